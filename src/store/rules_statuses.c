/* The statuses of a rules file: their keys, read and printed. */
#include "store/rules_parts.h"

#include <string.h>

#include "base/text.h"
#include "formats/words.h"

/* ---- Keys ------------------------------------------------------------------------------------ */
/* The keys of a status in a rules file: one table for reading and printing them. */

#define KEY(member, shape)                                                                         \
    .name = #member, .offset = offsetof(dc_status_def, member),                                    \
    .size = sizeof(((dc_status_def *)0)->member), .form = shape
#define QUANTITY(member, kind, from, to)                                                           \
    KEY(member, STATUS_QUANTITY), .quantity = (kind), .least = (from), .most = (to)
#define EFFECTS(key, shape, type, set)                                                             \
    .name = (key), .form = (shape), .effect = (type), .names = (set)
#define PERCENTS(key, type, set)                                                                   \
    EFFECTS(key, STATUS_EFFECTS, type, set), .quantity = QUANTITY_PERCENT,                         \
                                             .least = -DC_MAX_PERCENT, .most = DC_MAX_PERCENT
#define POINTS(key, type, from)                                                                    \
    EFFECTS(key, STATUS_EFFECTS, type, DC_NAMES_ATTRIBUTE), .quantity = QUANTITY_NUMBER,           \
                                                            .least = (from), .most = DC_MAX_AMOUNT

const status_key status_keys[] = {
    {KEY(description, STATUS_TEXT), .most = DC_TEXT_SIZE, .help = "one line for the player"},
    {KEY(aliases, STATUS_ALIASES), .help = "other names for it"},
    {KEY(type, STATUS_CHOICE), .names = DC_NAMES_STATUS_TYPE, .use = FOR_ALL},
    {KEY(stacking, STATUS_CHOICE), .names = DC_NAMES_STACKING, .use = FOR_ALL},
    {QUANTITY(cap, QUANTITY_NUMBER, 1, DC_MAX_INSTANCES), .use = FOR_CAPPED,
     .help = "how many may stack or queue, or add up under extend"},
    {QUANTITY(duration, QUANTITY_TIME, 1, DC_MAX_SPAN), .use = FOR_TIMED,
     .help = "a time or `forever`, unless whatever inflicts it gives its own"},
    {QUANTITY(amount, QUANTITY_NUMBER, 1, DC_MAX_AMOUNT), .use = FOR_DOSES,
     .help = "a dose's total HP"},
    {QUANTITY(every, QUANTITY_TIME, 1, DC_MAX_SPAN), .use = FOR_DOSES,
     .help = "the time between its ticks"},
    {QUANTITY(step, QUANTITY_NUMBER, 1, DC_MAX_AMOUNT), .use = FOR_DOSES,
     .help = "the HP of each tick"},
    {KEY(element, STATUS_CHOICE), .names = DC_NAMES_ELEMENT, .help = "of a dose's damage"},
    {PERCENTS("modifiers", DC_EFFECT_ATTRIBUTE, DC_NAMES_ATTRIBUTE),
     .help = "percent added to attributes; 0% takes one away"},
    {POINTS("adds", DC_EFFECT_ADDS, -DC_MAX_AMOUNT),
     .help = "points added to attributes, before the percentages"},
    {POINTS("sets", DC_EFFECT_SETS, 0),
     .help = "attributes that are exactly this; `none` takes one away"},
    {PERCENTS("elements", DC_EFFECT_ELEMENT, DC_NAMES_ELEMENT),
     .help = "+ for a weakness, - for a resistance"},
    {PERCENTS("resists", DC_EFFECT_RESISTANCE, DC_NAMES_STATUS),
     .help = "percent of resistance to other statuses"},
    {EFFECTS("prevents", STATUS_PREVENTS, DC_EFFECT_PREVENTS, DC_NAMES_STATUS),
     .help = "statuses that cannot be applied meanwhile"},
    {KEY(tags, STATUS_BITS), .names = DC_NAMES_TAG, .help = "from the list of tags"},
    {PERCENTS("resists_tags", DC_EFFECT_TAG_RESISTANCE, DC_NAMES_TAG),
     .help = "as `resists`, for every status with a tag"},
    {EFFECTS("prevents_tags", STATUS_PREVENTS, DC_EFFECT_PREVENTS_TAG, DC_NAMES_TAG),
     .help = "as `prevents`, likewise"},
    {QUANTITY(shield, QUANTITY_NUMBER, 0, DC_MAX_AMOUNT),
     .help = "it absorbs this much damage, and then ends"},
    {KEY(forbids, STATUS_BITS), .names = DC_NAMES_ACT},
    {QUANTITY(stumble_after, QUANTITY_NUMBER, 0, DC_MAX_AMOUNT),
     .help = "after this many steps in a row the next is lost"},
    {QUANTITY(raise_hp, QUANTITY_PERCENT, 0, 100),
     .help = "at 0 HP the actor stands again with this share"},
    {KEY(overlay, STATUS_TEXT), .most = DC_NAME_SIZE, .help = "its mark on the map"},
    {KEY(look, STATUS_TEXT), .most = DC_NAME_SIZE, .help = "what the actor is drawn as"},
    {KEY(flags, STATUS_BITS), .names = DC_NAMES_STATUS_FLAG, .help = "any of these:"},
    {0},
};

bool status_is_dose(const dc_status_def *def)
{
    return def->type == DC_TYPE_HEAL_OVER_TIME || def->type == DC_TYPE_DAMAGE_OVER_TIME;
}

bool status_key_applies(const status_key *key, const dc_status_def *def)
{
    if (key->use == FOR_CAPPED)
        return def->stacking == DC_STACKING_STACK || def->stacking == DC_STACKING_QUEUE ||
               def->stacking == DC_STACKING_EXTEND;
    return key->use != (status_is_dose(def) ? FOR_TIMED : FOR_DOSES);
}

_Static_assert(sizeof(dc_status_type) == sizeof(int32_t) && sizeof(dc_stacking) == sizeof(int32_t),
               "choices are copied as int32_t");

int64_t status_key_get(const status_key *key, const dc_status_def *def)
{
    const void *member = (const char *)def + key->offset;
    if (key->size == sizeof(int64_t))
        return *(const int64_t *)member;
    int32_t value = 0;
    memcpy(&value, member, sizeof value);
    return value;
}

static void status_key_set(const status_key *key, dc_status_def *def, int64_t value)
{
    void *member = (char *)def + key->offset;
    if (key->size == sizeof(int64_t))
        *(int64_t *)member = value;
    else
        memcpy(member, &(int32_t){(int32_t)value}, sizeof(int32_t));
}

/* The index of an effect, or -1. */
static int32_t status_find_effect(const dc_status_def *def, dc_effect_type type, int32_t id)
{
    for (int32_t i = 0; i < def->effect_count; i++)
        if (def->effects[i].type == type && def->effects[i].id == id)
            return i;
    return -1;
}

/* ---- Reading --------------------------------------------------------------------------------- */
/* Reads the `statuses` section in two passes. The first gives every new status an id; the second
 * starts from each status's definition, or from the one named by `like`, and sets the keys that
 * the file gives, by the table of keys. */

/* One status as it is being changed. */
typedef struct status_edit {
    dc_status_def def;
    const dc_world *world;
    problem *problem;
} status_edit;

/* The status that has this name or alias, or DC_NONE. dc_find also knows some spare names of
 * presets, such as `imp`, which a file may take for its own. */
static int32_t holder_of(const dc_world *world, const char *name)
{
    int32_t id = dc_find(world, DC_NAMES_STATUS, name);
    dc_status_def def;
    (void)dc_get_status_def(world, id, &def, sizeof def);
    bool holds = text_equal(def.name, name);
    for (int32_t i = 0; i < def.alias_count; i++)
        holds |= text_equal(def.aliases[i], name);
    return holds ? id : DC_NONE;
}

static bool read_aliases(status_edit *edit, const node *list)
{
    dc_status_def *def = &edit->def;
    def->alias_count = 0;
    if (!node_is_name_list(list, "aliases", edit->problem))
        return false;
    EACH_ITEM (word, list) {
        if (def->alias_count == DC_MAX_ALIASES)
            return problem_at(edit->problem, word->where, "a status may have at most %d aliases",
                              DC_MAX_ALIASES);
        if (!rules_read_new_name(word, "an alias", def->aliases[def->alias_count++], edit->problem))
            return false;
        int32_t owner = holder_of(edit->world, word->text);
        const char *name = dc_name(edit->world, DC_NAMES_STATUS, owner);
        if (owner != DC_NONE && strcmp(name, def->name) != 0)
            return problem_at(edit->problem, word->where, "'%s' already names the status %s",
                              word->text, name);
    }
    return true;
}

static bool read_choice(status_edit *edit, const status_key *key, const node *word)
{
    int32_t id = rules_read_name(word, key->name, edit->world, key->names, edit->problem);
    status_key_set(key, &edit->def, id);
    return id >= 0;
}

static bool read_bits(status_edit *edit, const status_key *key, const node *list)
{
    uint64_t bits = 0;
    EACH_ITEM (word, list) {
        int32_t bit = rules_read_name(word, key->name, edit->world, key->names, edit->problem);
        if (bit < 0)
            return false;
        bits |= UINT64_C(1) << bit;
    }
    status_key_set(key, &edit->def, (int64_t)bits);
    return true;
}

static bool read_quantity(status_edit *edit, const status_key *key, const node *word)
{
    int64_t value = DC_FOREVER;
    if (!(key->use == FOR_TIMED && text_equal(word->text, "forever")) &&
        !node_quantity(word, key->name, key->quantity, key->least, key->most, &value,
                       edit->problem))
        return false;
    status_key_set(key, &edit->def, value);
    return true;
}

static bool comes_after(dc_effect one, dc_effect other)
{
    return one.type != other.type ? one.type > other.type : one.id > other.id;
}

/* Effects are kept in order, so that the rules' hash does not depend on the order in a file. */
static bool set_effect(status_edit *edit, dc_effect effect, const node *word)
{
    dc_status_def *def = &edit->def;
    int32_t place = status_find_effect(def, effect.type, effect.id);
    if (place < 0 && def->effect_count == DC_MAX_EFFECTS)
        return problem_at(edit->problem, word->where, "a status may have at most %d effects",
                          DC_MAX_EFFECTS);
    if (place < 0)
        for (place = def->effect_count++; place && comes_after(def->effects[place - 1], effect);
             place--)
            def->effects[place] = def->effects[place - 1];
    def->effects[place] = effect;
    return true;
}

/* An id of DC_NONE removes every effect of the type. */
static void remove_effects(dc_status_def *def, dc_effect_type type, int32_t id)
{
    for (int32_t i = def->effect_count - 1; i >= 0; i--)
        if (def->effects[i].type == type && (id == DC_NONE || def->effects[i].id == id))
            list_remove(def->effects, &def->effect_count, i, sizeof *def->effects);
}

static bool read_prevented(status_edit *edit, const status_key *key, const node *list)
{
    remove_effects(&edit->def, key->effect, DC_NONE);
    EACH_ITEM (word, list) {
        int32_t id = rules_read_name(word, key->name, edit->world, key->names, edit->problem);
        if (id < 0 || !set_effect(edit, (dc_effect){key->effect, id, 0}, word))
            return false;
    }
    return true;
}

static bool read_effects(status_edit *edit, const status_key *key, const node *mapping)
{
    if (!node_is_mapping(mapping, key->name, edit->problem))
        return false;
    EACH_KEY (word, mapping) {
        int32_t id = rules_read_name(word, key->name, edit->world, key->names, edit->problem);
        int64_t value = 0;
        bool is_none = text_equal(value_of(word)->text, "none");
        if (id < 0 || (!is_none && !node_quantity(value_of(word), word->text, key->quantity,
                                                  key->least, key->most, &value, edit->problem)))
            return false;
        if (is_none || (value == 0 && key->effect != DC_EFFECT_SETS))
            remove_effects(&edit->def, key->effect, id);
        else if (!set_effect(edit, (dc_effect){key->effect, id, (int32_t)value}, word))
            return false;
    }
    return true;
}

static bool read_value(status_edit *edit, const status_key *key, const node *value)
{
    switch (key->form) {
    case STATUS_TEXT:
        return node_text(value, key->name, (char *)&edit->def + key->offset, (size_t)key->most,
                         edit->problem);
    case STATUS_ALIASES:
        return read_aliases(edit, value);
    case STATUS_CHOICE:
        return read_choice(edit, key, value);
    case STATUS_BITS:
        return read_bits(edit, key, value);
    case STATUS_QUANTITY:
        return read_quantity(edit, key, value);
    case STATUS_PREVENTS:
        return read_prevented(edit, key, value);
    default:
        return read_effects(edit, key, value);
    }
}

static bool read_key(status_edit *edit, const node *word)
{
    for (const status_key *key = status_keys; key->name; key++)
        if (text_equal(key->name, word->text))
            return read_value(edit, key, value_of(word));
    if (text_equal(word->text, "like"))
        return true;
    nearest search = {.typed = word->text};
    for (const status_key *key = status_keys; key->name; key++)
        nearest_offer(&search, key->name);
    nearest_offer(&search, "like");
    return problem_unknown(edit->problem, word->where, "key", &search);
}

/* Copies the definition that `like` names, except its name, aliases and description. */
static bool read_like(status_edit *edit, const node *word, const bool pending[DC_MAX_NAMES])
{
    int32_t model = rules_read_name(word, "like", edit->world, DC_NAMES_STATUS, edit->problem);
    if (model < 0)
        return false;
    if (pending[model])
        return problem_at(edit->problem, word->where,
                          "'%s' must be defined before a status that is like it", word->text);
    const dc_status_def own = edit->def;
    (void)dc_get_status_def(edit->world, model, &edit->def, sizeof own);
    memcpy(edit->def.name, own.name, sizeof own.name);
    memcpy(edit->def.description, own.description, sizeof own.description);
    memcpy(edit->def.aliases, own.aliases, sizeof own.aliases);
    edit->def.alias_count = own.alias_count;
    return true;
}

static bool check_complete(const status_edit *edit, const node *name)
{
    const dc_status_def *def = &edit->def;
    for (const status_key *key = status_keys; key->name; key++) {
        if (key->form != STATUS_QUANTITY || !status_key_applies(key, def))
            continue;
        if (status_key_get(key, def) < key->least)
            return problem_at(edit->problem, name->where, "%s needs '%s'", def->name, key->name);
    }
    return !status_is_dose(def) || def->amount <= (int64_t)def->step * DC_MAX_TICKS ||
           problem_at(edit->problem, name->where, "a dose may have at most %d ticks", DC_MAX_TICKS);
}

static bool read_status(const node *name, dc_world *world, bool pending[DC_MAX_NAMES],
                        problem *problem)
{
    status_edit edit = {.world = world, .problem = problem};
    int32_t id = word_of_rules(world, DC_NAMES_STATUS, name->text, name->where, problem);
    if (id < 0)
        return false;
    (void)dc_get_status_def(world, id, &edit.def, sizeof edit.def);
    const node *like = node_key(value_of(name), "like");
    if (like && !read_like(&edit, value_of(like), pending))
        return false;
    EACH_KEY (word, value_of(name))
        if (!read_key(&edit, word))
            return false;
    pending[id] = false;
    return check_complete(&edit, name) &&
           rules_accepted(dc_define_status(world, &edit.def, NULL), name, problem);
}

/* A new status needs `type` or `like`, so that a mistyped name is an error. */
static bool could_be_new(const node *name)
{
    return node_key(value_of(name), "type") || node_key(value_of(name), "like");
}

static bool add_blank(const node *name, dc_world *world, int32_t *id, problem *problem)
{
    if (!could_be_new(name))
        return rules_unknown(name, world, DC_NAMES_STATUS, "'type' or 'like'", problem);
    dc_status_def def;
    (void)dc_get_status_def(world, DC_NONE, &def, sizeof def);
    return node_text(name, "a status's name", def.name, sizeof def.name, problem) &&
           rules_accepted(dc_define_status(world, &def, id), name, problem);
}

/* Every new status gets its id first, so that any may resist or prevent any other. */
static bool declare_all(const node *statuses, dc_world *world, bool pending[DC_MAX_NAMES],
                        problem *problem)
{
    const node *named[DC_MAX_NAMES] = {0};
    EACH_KEY (name, statuses) {
        int32_t id = dc_find(world, DC_NAMES_STATUS, name->text);
        if (!node_is_mapping(value_of(name), name->text, problem))
            return false;
        bool is_new = id == DC_NONE || (could_be_new(name) && holder_of(world, name->text) != id);
        if (is_new && !add_blank(name, world, &id, problem))
            return false;
        if (named[id])
            return problem_at(problem, name->where,
                              "'%s' is repeated: '%s' on line %d is another name for it",
                              name->text, named[id]->text, named[id]->where.line);
        named[id] = name;
        pending[id] = is_new;
    }
    return true;
}

bool statuses_read(const node *statuses, dc_world *world, problem *problem)
{
    bool pending[DC_MAX_NAMES] = {0};
    if (!node_is_mapping(statuses, "statuses", problem) ||
        !declare_all(statuses, world, pending, problem))
        return false;
    EACH_KEY (name, statuses)
        if (!read_status(name, world, pending, problem))
            return false;
    return true;
}

/* ---- Printing -------------------------------------------------------------------------------- */
/* Prints the `statuses` section by the table of keys. An empty key is left out, unless
 * the base rules give it a value that reading the text back must clear. */

static const char *text_of(const status_key *key, const dc_status_def *def)
{
    return (const char *)def + key->offset;
}

static bool has_value(const status_key *key, const dc_status_def *def)
{
    if (key->form == STATUS_TEXT)
        return *text_of(key, def) != '\0';
    if (key->form == STATUS_ALIASES)
        return def->alias_count > 0;
    if (key->form != STATUS_EFFECTS && key->form != STATUS_PREVENTS)
        return status_key_get(key, def) != 0;
    for (int32_t i = 0; i < def->effect_count; i++)
        if (def->effects[i].type == key->effect)
            return true;
    return false;
}

static bool is_shown(const status_key *key, const dc_status_def *def, const dc_status_def *base)
{
    if (key->use == FOR_ANY)
        return has_value(key, def) || has_value(key, base);
    return status_key_applies(key, def) ||
           (has_value(key, def) && status_key_get(key, def) != status_key_get(key, base));
}

static void print_item(const char *text, int *count, FILE *out)
{
    (void)fputs((*count)++ ? ", " : "", out);
    node_print_text(text, out);
}

static void print_list(const dc_world *world, const status_key *key, const dc_status_def *def,
                       FILE *out)
{
    int count = 0;
    (void)fputc('[', out);
    for (int32_t i = 0; key->form == STATUS_ALIASES && i < def->alias_count; i++)
        print_item(def->aliases[i], &count, out);
    for (int32_t bit = 0; key->form == STATUS_BITS && bit < dc_count(world, key->names); bit++)
        if ((uint64_t)status_key_get(key, def) >> bit & 1)
            print_item(dc_name(world, key->names, bit), &count, out);
    for (int32_t i = 0; key->form == STATUS_PREVENTS && i < def->effect_count; i++)
        if (def->effects[i].type == key->effect)
            print_item(dc_name(world, key->names, def->effects[i].id), &count, out);
    (void)fputc(']', out);
}

static void print_effects(const dc_world *world, const status_key *key, const dc_status_def *def,
                          const dc_status_def *base, FILE *out)
{
    int count = 0;
    (void)fputc('{', out);
    for (int32_t id = 0; id < dc_count(world, key->names); id++) {
        int32_t place = status_find_effect(def, key->effect, id);
        if (place < 0 && status_find_effect(base, key->effect, id) < 0)
            continue;
        print_item(dc_name(world, key->names, id), &count, out);
        if (place < 0)
            (void)fputs(": none", out);
        else if (key->effect == DC_EFFECT_SETS)
            (void)fprintf(out, ": %d", def->effects[place].value);
        else
            (void)fprintf(out, ": %+d%s", def->effects[place].value,
                          key->quantity == QUANTITY_PERCENT ? "%" : "");
    }
    (void)fputc('}', out);
}

static void print_quantity(const status_key *key, int64_t value, FILE *out)
{
    (void)fputs(value == DC_FOREVER ? "forever" : quantity_format(key->quantity, value).text, out);
}

static void print_key(const dc_world *world, const status_key *key, const dc_status_def *def,
                      const dc_status_def *base, FILE *out)
{
    (void)fprintf(out, "    %s: ", key->name);
    if (key->form == STATUS_TEXT)
        node_print_text(text_of(key, def), out);
    else if (key->form == STATUS_CHOICE)
        node_print_text(dc_name(world, key->names, (int32_t)status_key_get(key, def)), out);
    else if (key->form == STATUS_QUANTITY)
        print_quantity(key, status_key_get(key, def), out);
    else if (key->form == STATUS_EFFECTS)
        print_effects(world, key, def, base, out);
    else
        print_list(world, key, def, out);
    (void)fputc('\n', out);
}

static void print_legend(FILE *out)
{
    (void)fputs(
        "\n# To add a status, give it a name and a `type`, or `like: poison`. The keys are:\n",
        out);
    for (const status_key *key = status_keys; key->name; key++) {
        (void)fprintf(out, "#   %-14s %s", key->name, key->help ? key->help : "");
        for (int32_t id = 0; !key->help && id < dc_count(NULL, key->names); id++)
            (void)fprintf(out, "%s%s", id ? ", " : "", dc_name(NULL, key->names, id));
        (void)fputc('\n', out);
    }
    for (int32_t bit = 0; bit < dc_count(NULL, DC_NAMES_STATUS_FLAG); bit++)
        (void)fprintf(out, "#     %-21s %s\n", dc_name(NULL, DC_NAMES_STATUS_FLAG, bit),
                      dc_describe(NULL, DC_NAMES_STATUS_FLAG, bit));
}

void statuses_print(const dc_world *world, const dc_world *base, FILE *out)
{
    print_legend(out);
    (void)fputs("statuses:\n", out);
    for (int32_t id = 0; id < dc_count(world, DC_NAMES_STATUS); id++) {
        dc_status_def def;
        dc_status_def before;
        (void)dc_get_status_def(world, id, &def, sizeof def);
        (void)dc_get_status_def(base, id < dc_count(base, DC_NAMES_STATUS) ? id : DC_NONE, &before,
                                sizeof before);
        (void)fputs("  ", out);
        node_print_text(def.name, out);
        (void)fputs(":\n", out);
        for (const status_key *key = status_keys; key->name; key++)
            if (is_shown(key, &def, &before))
                print_key(world, key, &def, &before, out);
    }
}
