/* Quantities, near misses and unsafe text, as people type them. */
#include "base/text.h"
#include "fixture.h"

static const struct {
    quantity kind;
    const char *text;
    int64_t value;
} readable[] = {
    {QUANTITY_NUMBER, "+12", 12},     {QUANTITY_NUMBER, "-7", -7},
    {QUANTITY_NUMBER, "007", 7},      {QUANTITY_NUMBER, "3.0", 3},
    {QUANTITY_PERCENT, "35%", 35},    {QUANTITY_PERCENT, "35 %", 35},
    {QUANTITY_PERCENT, "35", 35},     {QUANTITY_TENTHS, "2.5", 25},
    {QUANTITY_TIME, "500ms", 500},    {QUANTITY_TIME, "0.5s", 500},
    {QUANTITY_TIME, ".5", 500},       {QUANTITY_TIME, "0.500000000000000000000 S", 500},
    {QUANTITY_TIME, "1 turn", 500},   {QUANTITY_TIME, "3 Turns", 1500},
    {QUANTITY_TIME, "2 min", 120000}, {QUANTITY_TIME, "1.001", 1001},
    {QUANTITY_SWITCH, "Yes", 1},      {QUANTITY_SWITCH, "off", 0},
};

TEST_EACH("a quantity reads as typed, and again as it is written", i, COUNT_OF(readable))
{
    int64_t value = -1;
    quantity kind = readable[i].kind;
    ck_assert(quantity_parse(kind, readable[i].text, INT64_MIN, INT64_MAX, &value));
    ck_assert_int_eq(value, readable[i].value);
    ck_assert(quantity_parse(kind, quantity_format(kind, value).text, value, value, &value));
}

static const struct {
    quantity kind;
    const char *text;
} unclear[] = {
    {QUANTITY_NUMBER, ""},      {QUANTITY_NUMBER, "-"},
    {QUANTITY_NUMBER, "."},     {QUANTITY_NUMBER, "1,000"},
    {QUANTITY_NUMBER, "1.000"}, {QUANTITY_NUMBER, "1e3"},
    {QUANTITY_NUMBER, "35%"},   {QUANTITY_NUMBER, "99999999999999999999"},
    {QUANTITY_PERCENT, "0.35"}, {QUANTITY_PERCENT, "35s"},
    {QUANTITY_TENTHS, "2.55"},  {QUANTITY_TIME, "0.5ms"},
    {QUANTITY_TIME, "5m"},      {QUANTITY_TIME, "9223372036854776s"},
    {QUANTITY_SWITCH, "maybe"},
};

TEST_EACH("an unclear or huge quantity is refused", i, COUNT_OF(unclear))
{
    int64_t value = 0;
    ck_assert(!quantity_parse(unclear[i].kind, unclear[i].text, INT64_MIN, INT64_MAX, &value));
}

TEST("a seed takes all 64 bits and no more")
{
    uint64_t seed = 0;
    ck_assert(quantity_parse_bits("18446744073709551615", 10, &seed));
    ck_assert_uint_eq(seed, UINT64_MAX);
    ck_assert(!quantity_parse_bits("18446744073709551616", 10, &seed));
    ck_assert(!quantity_parse_bits("", 10, &seed));
    ck_assert(!quantity_parse_bits("1f", 10, &seed));
    ck_assert(quantity_parse_bits("1F", 16, &seed));
    ck_assert_uint_eq(seed, 31);
}

TEST("the nearest word allows for swapped, wrong and missing letters")
{
    static const char *const words[] = {"slow", "sleep", "poison", "position", "paralysis", NULL};
    static const char *const slips[][2] = {
        {"posion", "poison"}, {"SLEAP", "sleep"}, {"paraly", "paralysis"}};
    for (int i = 0; i < COUNT_OF(slips); i++) {
        nearest search = {.typed = slips[i][0]};
        nearest_offer_all(&search, words);
        ck_assert_str_eq(search.best, slips[i][1]);
    }
}

TEST("text is cut between characters")
{
    char text[4];
    ck_assert_str_eq(text_copy(text, sizeof text, "Zoë"), "Zo");
}

TEST("control characters and broken UTF-8 become question marks")
{
    char text[32];
    ck_assert_str_eq(text_copy(text, sizeof text, "\x1b[2J é \xc2\x9b \xff \xc0\x80"),
                     "?[2J é ? ? ??");
}

TEST("a problem keeps a name with escapes and format codes as text")
{
    problem problem;
    problem_at(&problem, (origin){"a\x1b.yaml", 3}, "%s", "%n\x1b[31m\n");
    ck_assert_str_eq(problem.text, "a?.yaml:3: %n?[31m?");
}
