/* Structs read from YAML and written to it through a schema. */
#include "fixture.h"
#include "formats/json.h"
#include "formats/yaml_reader.h"

typedef struct crate {
    char label[8];
    int32_t weight, shade;
} crate;

typedef struct ship {
    char name[16];
    char *motto;
    bool armed;
    int32_t watch;
    uint32_t flags;
    LIST(int32_t) berths;
    LIST(crate) cargo, spares;
} ship;

static const char *const shades[] = {"red", "green", NULL};
static const field crate_fields[] = {
    {FIELD(crate, label, FIELD_NAME)},
    {FIELD(crate, weight, FIELD_TENTHS), .max = 100, .preset = 10},
    {FIELD(crate, shade, FIELD_CHOICE), .names = shades},
};
static const schema crate_schema = SCHEMA(crate, crate_fields);
static const field ship_fields[] = {
    {FIELD(ship, name, FIELD_NAME), .required = true},
    {FIELD(ship, motto, FIELD_TEXT), .max = 20},
    {FIELD(ship, armed, FIELD_BOOL), .preset = 1},
    {FIELD(ship, watch, FIELD_SPAN), .max = 9000},
    {FIELD(ship, flags, FIELD_FLAGS), .names = shades},
    {FIELD_LIST(ship, berths, FIELD_NUMBER), .min = 1, .max = 9},
    {FIELD_KEYED(ship, cargo), .record = &crate_schema},
    {FIELD_LIST(ship, spares, FIELD_RECORD), .record = &crate_schema},
};
static const schema ship_schema = SCHEMA(ship, ship_fields);

static ship *blank_ship(void)
{
    ship *ship = kept(allocate(sizeof *ship));
    schema_preset(&ship_schema, ship);
    return ship;
}

static bool load_ship(const char *path, ship *ship, problem *problem)
{
    tree file;
    bool fine =
        tree_load(path, &file, problem) &&
        reader_fill_record(&(reader){.problem = problem}, &ship_schema, ship, file.nodes.items);
    tree_free(&file);
    return fine;
}

static ship *ship_from(const char *text)
{
    problem problem;
    ship *ship = blank_ship();
    if (!load_ship(unit_scratch_file("ship.yaml", text), ship, &problem))
        ck_abort_msg("%s", problem.text);
    return ship;
}

TEST("what a file leaves out keeps its preset, and one value is a list")
{
    const ship *ship = ship_from("name: Gull\nberths: 4\nflags: green\n");
    ck_assert(ship->armed);
    ck_assert_ptr_null(ship->motto);
    ck_assert_int_eq(ship->berths.count, 1);
    ck_assert_uint_eq(ship->flags, 2);
}

TEST("a keyed row may be a mapping, a single value or its key alone")
{
    const ship *ship = ship_from("name: Gull\ncargo: {tar: {shade: green}, a: 2.5, A: }\n");
    ck_assert_int_eq(ship->cargo.items[0].shade, 1);
    ck_assert_int_eq(ship->cargo.items[1].weight, 25);
    ck_assert_str_eq(ship->cargo.items[2].label, "A");
    ck_assert_int_eq(ship->cargo.items[2].weight, 10);
    ck_assert_int_eq(ship_from("name: Gull\ncargo: [tar, rope]\n")->cargo.count, 2);
}

TEST("a block of text reads the same with or without a final newline")
{
    ck_assert_str_eq(ship_from("name: Gull\nmotto: |\r\n  one\r\n  two\r\n")->motto, "one\ntwo");
    ck_assert_str_eq(ship_from("name: Gull\nmotto: |\n  one\n  two")->motto, "one\ntwo");
}

static const char *const faults[] = {
    "\narmed: no\n",
    "name: Gull\nberths: [1, 10]\n",
    "name: Gull\nberths: [[1]]\n",
    "name: Gull\nmotto: far too long for the flag\n",
    "name: Gull\nmotto: \"\\e[2J\"\n",
    "name: Gull\ncargo: {tar: {shade: blue}}\n",
    "name: Gull\ncargo: {tar: {label: rope}}\n",
    "name: Gull\ncargo: {turpentine: 1}\n",
    "name: Gull\nspares: [tar]\n",
};

TEST_EACH("a value that its field does not allow is refused at its line", i, COUNT_OF(faults))
{
    problem problem;
    const char *path = unit_scratch_file("ship.yaml", faults[i]);
    ck_assert(!load_ship(path, blank_ship(), &problem));
    ck_assert_int_eq(problem.line, 2);
}

typedef struct rope {
    int32_t length;
} rope;

static const field rope_fields[] = {{FIELD(rope, length, FIELD_NUMBER)}};
static const retired_key rope_retired[] = {{"fathoms", "write `length`"}, {0}};
static const schema rope_schema = SCHEMA_RETIRING(rope, rope_fields, rope_retired);

TEST("a retired key is named with its line and what to write, and the rest is read")
{
    problem problem;
    problem_list warnings = {0};
    tree file;
    rope read = {0};
    ck_assert(
        tree_load(unit_scratch_file("rope.yaml", "\nFathoms: {a: 1}\nlength: 4"), &file, &problem));
    const reader reader = {.problem = &problem, .warnings = &warnings};
    ck_assert(reader_fill_record(&reader, &rope_schema, &read, file.nodes.items));
    ck_assert(read.length == 4 && warnings.count == 1);
    ASSERT_MENTIONS(warnings.items[0], "rope.yaml:2: warning: 'fathoms'");
    ASSERT_MENTIONS(warnings.items[0], "write `length`");
    LIST_FREE(warnings);
    tree_free(&file);
}

TEST("stored JSON that holds a retired key loads without it")
{
    problem problem;
    rope read = {0};
    json_t *root = kept(json_pack("{s{sisi}}", "rope", "fathoms", 2, "length", 4));
    ck_assert(
        json_to_record(&(json_source){"rope", NULL, &problem}, root, "rope", &rope_schema, &read));
    ck_assert_int_eq(read.length, 4);
}
