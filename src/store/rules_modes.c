/* Reads and prints the `modes` section. A mode is a table of percentages, with a row for each
 * relation or role and a cell for each kind of hit. Reading starts from the mode's present
 * definition, or from the one named by `like`, and overwrites only the cells that the file
 * gives. */
#include <string.h>

#include "base/text.h"
#include "formats/words.h"
#include "store/rules_parts.h"

static const char *const mode_keys[] = {
    "like", "description", "friendlies_break_revives", "self", "ally", "friend", "roles", NULL};

static bool read_percent(const node *word, const char *name, int32_t most, int32_t *percent,
                         problem *problem)
{
    int64_t value = *percent;
    bool fine = node_quantity(word, name, QUANTITY_PERCENT, 0, most, &value, problem);
    *percent = (int32_t)value;
    return fine;
}

static bool read_part(const node *cell, const char *name, int32_t *percent, problem *problem)
{
    const node *key = node_key(cell, name);
    return !key || read_percent(value_of(key), name, DC_MAX_PERCENT, percent, problem);
}

static bool read_edge(const node *key, int32_t *edge, problem *problem)
{
    if (!text_equal(value_of(key)->text, "default"))
        return read_percent(value_of(key), "edge", 100, edge, problem);
    *edge = DC_NONE;
    return true;
}

static bool read_cell(const node *key, dc_row *row, problem *problem)
{
    static const char *const parts[] = {"damage", "status", "knockback", "edge", NULL};
    const node *cell = value_of(key);
    if (cell->kind != NODE_MAPPING) {
        bool fine = read_percent(cell, key->text, DC_MAX_PERCENT, &row->damage, problem);
        row->status = row->knockback = row->damage;
        return fine;
    }
    const node *edge = node_key(cell, "edge");
    return node_has_only(cell, key->text, parts, problem) &&
           read_part(cell, "damage", &row->damage, problem) &&
           read_part(cell, "status", &row->status, problem) &&
           read_part(cell, "knockback", &row->knockback, problem) &&
           (!edge || read_edge(edge, &row->edge, problem));
}

static bool read_rows(const node *key, dc_row rows[DC_KINDS], problem *problem)
{
    if (value_of(key)->kind != NODE_MAPPING) {
        for (int kind = 0; kind < DC_KINDS; kind++)
            if (!read_cell(key, &rows[kind], problem))
                return false;
        return true;
    }
    EACH_KEY (cell, value_of(key)) {
        int32_t kind = word_of_rules(NULL, DC_NAMES_KIND, cell->text, cell->where, problem);
        if (kind < 0 || !read_cell(cell, &rows[kind], problem))
            return false;
    }
    return true;
}

/* Where the role's rows are, or where they belong. Keeping them in order of id makes the rules'
 * hash independent of the order in a file. */
static int32_t place_of_role(const dc_mode_def *def, int32_t role)
{
    int32_t place = 0;
    while (place < def->role_count && def->roles[place].role < role)
        place++;
    return place;
}

static const dc_row *rows_of_role(const dc_mode_def *def, int32_t role)
{
    int32_t place = place_of_role(def, role);
    return place < def->role_count && def->roles[place].role == role ? def->roles[place].rows
                                                                     : NULL;
}

static bool removes(const node *key)
{
    return text_equal(value_of(key)->text, "none");
}

static bool read_role(const node *key, const dc_world *world, dc_mode_def *def, problem *problem)
{
    int32_t role = word_of_rules(world, DC_NAMES_ROLE, key->text, key->where, problem);
    if (role == DC_ROLE_NONE)
        return problem_at(problem, key->where, "those with no role take the ally and friend rows");
    if (role < 0)
        return false;
    int32_t place = place_of_role(def, role);
    dc_role_rows *entry = &def->roles[place];
    if (removes(key)) {
        if (rows_of_role(def, role))
            list_remove(def->roles, &def->role_count, place, sizeof *entry);
        return true;
    }
    if (!rows_of_role(def, role)) {
        if (def->role_count == DC_MAX_ROLE_ROWS)
            return problem_at(problem, key->where, "a mode may have rows for at most %d roles",
                              DC_MAX_ROLE_ROWS);
        memmove(entry + 1, entry, (size_t)(def->role_count++ - place) * sizeof *entry);
        entry->role = role;
        memcpy(entry->rows, def->rows[DC_RELATION_ALLY], sizeof entry->rows);
    }
    return read_rows(key, entry->rows, problem);
}

static bool read_roles(const node *roles, const dc_world *world, dc_mode_def *def, problem *problem)
{
    if (!node_is_mapping(roles, "roles", problem))
        return false;
    EACH_KEY (key, roles)
        if (!read_role(key, world, def, problem))
            return false;
    return true;
}

static bool read_table(const node *mode, const dc_world *world, dc_mode_def *def, problem *problem)
{
    for (int32_t relation = 0; relation < DC_SHIELDED_RELATIONS; relation++) {
        const node *key = node_key(mode, dc_name(NULL, DC_NAMES_RELATION, relation));
        if (key && !read_rows(key, def->rows[relation], problem))
            return false;
    }
    const node *roles = node_key(mode, "roles");
    return !roles || read_roles(value_of(roles), world, def, problem);
}

static bool read_details(const node *mode, dc_mode_def *def, problem *problem)
{
    const node *description = node_key(mode, "description");
    const node *breaks = node_key(mode, "friendlies_break_revives");
    int64_t value = def->friendlies_break_revives;
    if (breaks &&
        !node_quantity(value_of(breaks), breaks->text, QUANTITY_SWITCH, 0, 1, &value, problem))
        return false;
    def->friendlies_break_revives = value != 0;
    return !description || node_text(value_of(description), "description", def->description,
                                     sizeof def->description, problem);
}

/* A new mode needs `like` or all three rows, so that a mistyped name is an error. */
static bool start_mode(const node *key, const dc_world *world, dc_mode_def *def, problem *problem)
{
    const node *mode = value_of(key);
    const node *like = node_key(mode, "like");
    int32_t id = dc_find(world, DC_NAMES_MODE, key->text);
    if (id == DC_NONE && !like &&
        !(node_key(mode, "self") && node_key(mode, "ally") && node_key(mode, "friend")))
        return rules_unknown(key, world, DC_NAMES_MODE, "'like', or 'self', 'ally' and 'friend'",
                             problem);
    int32_t model =
        like ? rules_read_name(value_of(like), "like", world, DC_NAMES_MODE, problem) : id;
    if (like && model < 0)
        return false;
    (void)dc_get_mode_def(world, model, def, sizeof *def);
    text_copy(def->description, sizeof def->description, dc_describe(world, DC_NAMES_MODE, id));
    return word_text("a mode's name", id == DC_NONE ? key->text : dc_name(world, DC_NAMES_MODE, id),
                     def->name, sizeof def->name, key->where, problem);
}

bool modes_read(const node *modes, dc_world *world, problem *problem)
{
    if (!node_is_mapping(modes, "modes", problem))
        return false;
    EACH_KEY (key, modes) {
        dc_mode_def def = {0};
        if (!node_has_only(value_of(key), key->text, mode_keys, problem) ||
            !start_mode(key, world, &def, problem) || !read_details(value_of(key), &def, problem) ||
            !read_table(value_of(key), world, &def, problem) ||
            !rules_accepted(dc_define_mode(world, &def, NULL), key, problem))
            return false;
    }
    return true;
}

/* `under` is the row that this text will override when it is read back. */
static void print_cell(dc_row row, dc_row under, FILE *out)
{
    bool has_edge = row.edge != DC_NONE || under.edge != DC_NONE;
    if (!has_edge && row.status == row.damage && row.knockback == row.damage) {
        (void)fprintf(out, "%d%%", row.damage);
        return;
    }
    (void)fprintf(out, "{damage: %d%%, status: %d%%, knockback: %d%%", row.damage, row.status,
                  row.knockback);
    if (has_edge)
        (void)fprintf(out, ", edge: %s",
                      row.edge == DC_NONE ? "default"
                                          : quantity_format(QUANTITY_PERCENT, row.edge).text);
    (void)fputc('}', out);
}

static void print_rows(const dc_row rows[DC_KINDS], const dc_row under[DC_KINDS], FILE *out)
{
    for (int32_t kind = 0; kind < DC_KINDS; kind++) {
        (void)fprintf(out, "%s%s: ", kind ? ", " : ": {", dc_name(NULL, DC_NAMES_KIND, kind));
        print_cell(rows[kind], under[kind], out);
    }
    (void)fputs("}\n", out);
}

static void print_roles(const dc_world *world, const dc_mode_def *def, const dc_mode_def *base,
                        FILE *out)
{
    if (def->role_count || base->role_count)
        (void)fputs("    roles:\n", out);
    for (const dc_role_rows *gone = base->roles; gone < base->roles + base->role_count; gone++)
        if (!rows_of_role(def, gone->role)) {
            (void)fputs("      ", out);
            node_print_text(dc_name(world, DC_NAMES_ROLE, gone->role), out);
            (void)fputs(": none\n", out);
        }
    for (const dc_role_rows *each = def->roles; each < def->roles + def->role_count; each++) {
        const dc_row *under = rows_of_role(base, each->role);
        (void)fputs("      ", out);
        node_print_text(dc_name(world, DC_NAMES_ROLE, each->role), out);
        print_rows(each->rows, under ? under : def->rows[DC_RELATION_ALLY], out);
    }
}

static void print_mode(const dc_world *world, const dc_mode_def *def, const dc_mode_def *base,
                       FILE *out)
{
    (void)fputs("  ", out);
    node_print_text(def->name, out);
    (void)fputs(":\n    description: ", out);
    node_print_text(def->description, out);
    (void)fprintf(out, "\n    friendlies_break_revives: %s\n",
                  quantity_format(QUANTITY_SWITCH, def->friendlies_break_revives).text);
    for (int32_t relation = 0; relation < DC_SHIELDED_RELATIONS; relation++) {
        (void)fprintf(out, "    %s", dc_name(NULL, DC_NAMES_RELATION, relation));
        print_rows(def->rows[relation], base->rows[relation], out);
    }
    print_roles(world, def, base, out);
}

void modes_print(const dc_world *world, const dc_world *base, FILE *out)
{
    (void)fputs(
        "\n# How much of a hit reaches its instigator, an ally or a friend, by kind of hit.\n"
        "# One percentage may stand for a whole row, and a cell may be spelled out:\n"
        "#   splash: {damage: 65%, status: 50%, knockback: 0%, edge: 10%}\n"
        "# The rows under `roles` replace the ally and friend rows for a target of that "
        "role.\n# To add a mode, give it a name and `like: siege`, then what differs.\n"
        "modes:\n",
        out);
    for (int32_t id = 0; id < dc_count(world, DC_NAMES_MODE); id++) {
        dc_mode_def def;
        dc_mode_def before = {0};
        (void)dc_get_mode_def(world, id, &def, sizeof def);
        (void)dc_get_mode_def(base, dc_find(base, DC_NAMES_MODE, def.name), &before, sizeof before);
        print_mode(world, &def, &before, out);
    }
}
