/* Numbers, percentages, times and switches as people type them. */
#include "base/quantity.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/list.h"
#include "base/text.h"

enum { MOST_DECIMALS = 9 };

typedef struct unit {
    quantity kind;
    const char *name;
    int64_t worth;
} unit;

static const unit units[] = {
    {QUANTITY_NUMBER, "", 1},
    {QUANTITY_PERCENT, "", 1},
    {QUANTITY_PERCENT, "%", 1},
    {QUANTITY_TENTHS, "", 10},
    {QUANTITY_TIME, "", 1000},
    {QUANTITY_TIME, "ms", 1},
    {QUANTITY_TIME, "s", 1000},
    {QUANTITY_TIME, "sec", 1000},
    {QUANTITY_TIME, "second", 1000},
    {QUANTITY_TIME, "seconds", 1000},
    {QUANTITY_TIME, "secs", 1000},
    {QUANTITY_TIME, "msec", 1},
    {QUANTITY_TIME, "millisecond", 1},
    {QUANTITY_TIME, "milliseconds", 1},
    {QUANTITY_TIME, "min", 60000},
    {QUANTITY_TIME, "mins", 60000},
    {QUANTITY_TIME, "minute", 60000},
    {QUANTITY_TIME, "minutes", 60000},
    {QUANTITY_TIME, "hour", 3600000},
    {QUANTITY_TIME, "hours", 3600000},
    {QUANTITY_PERCENT, "percent", 1},
    {QUANTITY_TIME, "turn", QUANTITY_TURN},
    {QUANTITY_TIME, "turns", QUANTITY_TURN},
};

static const unit *find_unit(quantity kind, const char *name)
{
    for (int i = 0; i < COUNT_OF(units); i++)
        if (units[i].kind == kind && text_equal(units[i].name, name))
            return &units[i];
    return NULL;
}

/* Appends digits to a number; false if it overflows. */
static bool take_digits(const char *digits, size_t count, int64_t *number)
{
    for (size_t i = 0; i < count; i++) {
        if (*number > (INT64_MAX - (digits[i] - '0')) / 10)
            return false;
        *number = *number * 10 + (digits[i] - '0');
    }
    return true;
}

/* The worth of the digits after a point, which must come to a whole number. */
static bool take_decimals(const char *digits, size_t count, int64_t worth, int64_t *part)
{
    while (count > 0 && digits[count - 1] == '0')
        count--;
    if (count > MOST_DECIMALS || !take_digits(digits, count, part))
        return false;
    for (*part *= worth; count > 0; count--, *part /= 10)
        if (*part % 10 != 0)
            return false;
    return true;
}

static bool parse_unsigned(quantity kind, const char *text, int64_t *value)
{
    size_t digits = strspn(text, "0123456789");
    const char *fraction = text + digits + (text[digits] == '.');
    size_t decimals = strspn(fraction, "0123456789");
    const unit *unit = find_unit(kind, fraction + decimals + strspn(fraction + decimals, " \t"));
    int64_t whole = 0;
    int64_t part = 0;
    if (!unit || digits + decimals == 0 || !take_digits(text, digits, &whole) ||
        !take_decimals(fraction, decimals, unit->worth, &part) ||
        whole > (INT64_MAX - part) / unit->worth)
        return false;
    /* 1.000 is one to some people and a thousand to others. */
    if (kind == QUANTITY_NUMBER && decimals == 3)
        return false;
    *value = whole * unit->worth + part;
    return true;
}

static bool parse_switch(const char *text, int64_t *value)
{
    static const char *const names[] = {"no", "yes", "off", "on", "false", "true", "0", "1", NULL};
    int found = text_find(names, text);
    *value = found % 2;
    return found >= 0;
}

bool quantity_parse(quantity kind, const char *text, int64_t least, int64_t most, int64_t *value)
{
    int64_t found = 0;
    bool negative = text[0] == '-';
    if (kind == QUANTITY_SWITCH ? !parse_switch(text, &found)
                                : !parse_unsigned(kind, text + (negative || *text == '+'), &found))
        return false;
    found = negative ? -found : found;
    if (found < least || found > most)
        return false;
    *value = found;
    return true;
}

bool quantity_parse_bits(const char *text, int base, uint64_t *value)
{
    errno = 0;
    *value = strtoull(text, NULL, base);
    return *text && !text[strspn(text, base == 16 ? "0123456789abcdefABCDEF" : "0123456789")] &&
           errno == 0;
}

static phrase format_decimal(int64_t value, uint64_t worth, int places, const char *unit)
{
    uint64_t size = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    uint64_t part = size % worth;
    for (; places > 0 && part % 10 == 0; places--)
        part /= 10;
    phrase result;
    text_format(result.text, sizeof result.text, "%s%" PRIu64 "%s%.*" PRIu64 "%s",
                value < 0 ? "-" : "", size / worth, places ? "." : "", places, part, unit);
    return result;
}

phrase quantity_format(quantity kind, int64_t value)
{
    switch (kind) {
    case QUANTITY_SWITCH:
        return value ? (phrase){"yes"} : (phrase){"no"};
    case QUANTITY_TIME:
        return format_decimal(value, 1000, 3, "s");
    case QUANTITY_TENTHS:
        return format_decimal(value, 10, 1, "");
    default:
        return format_decimal(value, 1, 0, kind == QUANTITY_PERCENT ? "%" : "");
    }
}

phrase quantity_expected(quantity kind, int64_t least, int64_t most)
{
    static const char *const nouns[] = {
        [QUANTITY_NUMBER] = "a whole number",
        [QUANTITY_PERCENT] = "a whole percentage",
        [QUANTITY_TENTHS] = "a number with at most one decimal",
        [QUANTITY_TIME] = "a time, such as 500ms, 0.5s or 3 turns,",
    };
    phrase result = {"yes or no"};
    if (kind != QUANTITY_SWITCH)
        text_format(result.text, sizeof result.text, "%s from %s to %s", nouns[kind],
                    quantity_format(kind, least).text, quantity_format(kind, most).text);
    return result;
}
