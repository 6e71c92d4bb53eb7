/* Reads the statuses of a rules file. */
#include <string.h>

#include "base/text.h"
#include "store/files/words.h"
#include "store/rules/parts.h"
#include "store/rules/status_keys.h"

/* One status as it is being changed. */
typedef struct draft {
    dc_status_def def;
    const dc_world *world;
    problem *problem;
} draft;

static bool read_aliases(draft *draft, const node *list)
{
    dc_status_def *def = &draft->def;
    def->alias_count = 0;
    EACH_ITEM (word, list) {
        if (def->alias_count == DC_MAX_ALIASES)
            return problem_at(draft->problem, word->where, "a status may have at most %d aliases",
                              DC_MAX_ALIASES);
        if (!node_text(word, "an alias", def->aliases[def->alias_count++], DC_NAME_SIZE,
                       draft->problem))
            return false;
        int32_t owner = dc_find(draft->world, DC_NAMES_STATUS, word->text);
        const char *name = dc_name(draft->world, DC_NAMES_STATUS, owner);
        if (owner != DC_NONE && strcmp(name, def->name) != 0)
            return problem_at(draft->problem, word->where, "'%s' already names the status %s",
                              word->text, name);
    }
    return true;
}

static bool read_choice(draft *draft, const status_key *key, const node *word)
{
    int32_t id = rules_read_name(word, key->name, draft->world, key->names, draft->problem);
    status_key_set(key, &draft->def, id);
    return id >= 0;
}

static bool read_bits(draft *draft, const status_key *key, const node *list)
{
    int64_t bits = 0;
    EACH_ITEM (word, list) {
        int32_t bit = rules_read_name(word, key->name, draft->world, key->names, draft->problem);
        if (bit < 0)
            return false;
        bits |= INT64_C(1) << bit;
    }
    status_key_set(key, &draft->def, bits);
    return true;
}

static bool read_quantity(draft *draft, const status_key *key, const node *word)
{
    int64_t value = DC_FOREVER;
    if (!(key->use == FOR_TIMED && text_equal(word->text, "forever")) &&
        !node_quantity(word, key->name, key->quantity, key->least, key->most, &value,
                       draft->problem))
        return false;
    status_key_set(key, &draft->def, value);
    return true;
}

static bool comes_after(dc_effect one, dc_effect other)
{
    return one.type != other.type ? one.type > other.type : one.id > other.id;
}

/* Effects are kept in order, so that the rules' hash does not depend on the order in a file. */
static bool set_effect(draft *draft, dc_effect effect, const node *word)
{
    dc_status_def *def = &draft->def;
    int32_t place = status_find_effect(def, effect.type, effect.id);
    if (place < 0 && def->effect_count == DC_MAX_EFFECTS)
        return problem_at(draft->problem, word->where, "a status may have at most %d effects",
                          DC_MAX_EFFECTS);
    if (place < 0)
        for (place = def->effect_count++; place && comes_after(def->effects[place - 1], effect);
             place--)
            def->effects[place] = def->effects[place - 1];
    def->effects[place] = effect;
    return true;
}

/* With DC_NONE for the id, all of the type. */
static void remove_effects(dc_status_def *def, dc_effect_type type, int32_t id)
{
    for (int32_t i = def->effect_count - 1; i >= 0; i--)
        if (def->effects[i].type == type && (id == DC_NONE || def->effects[i].id == id))
            list_remove(def->effects, &def->effect_count, i, sizeof *def->effects);
}

static bool read_prevented(draft *draft, const status_key *key, const node *list)
{
    remove_effects(&draft->def, key->effect, DC_NONE);
    EACH_ITEM (word, list) {
        int32_t id = rules_read_name(word, key->name, draft->world, key->names, draft->problem);
        if (id < 0 || !set_effect(draft, (dc_effect){key->effect, id, 0}, word))
            return false;
    }
    return true;
}

static bool read_effects(draft *draft, const status_key *key, const node *mapping)
{
    if (key->effect == DC_EFFECT_PREVENTS)
        return read_prevented(draft, key, mapping);
    if (!node_is_mapping(mapping, key->name, draft->problem))
        return false;
    EACH_KEY (word, mapping) {
        int32_t id = rules_read_name(word, key->name, draft->world, key->names, draft->problem);
        int64_t value = 0;
        if (id < 0 || !node_quantity(value_of(word), word->text, QUANTITY_PERCENT, -DC_MAX_PERCENT,
                                     DC_MAX_PERCENT, &value, draft->problem))
            return false;
        if (value == 0)
            remove_effects(&draft->def, key->effect, id);
        else if (!set_effect(draft, (dc_effect){key->effect, id, (int32_t)value}, word))
            return false;
    }
    return true;
}

static bool read_value(draft *draft, const status_key *key, const node *value)
{
    switch (key->form) {
    case STATUS_TEXT:
        return node_text(value, key->name, (char *)&draft->def + key->offset, (size_t)key->most,
                         draft->problem);
    case STATUS_ALIASES:
        return read_aliases(draft, value);
    case STATUS_CHOICE:
        return read_choice(draft, key, value);
    case STATUS_BITS:
        return read_bits(draft, key, value);
    case STATUS_QUANTITY:
        return read_quantity(draft, key, value);
    default:
        return read_effects(draft, key, value);
    }
}

static bool read_key(draft *draft, const node *word)
{
    for (const status_key *key = status_keys; key->name; key++)
        if (text_equal(key->name, word->text))
            return read_value(draft, key, value_of(word));
    if (text_equal(word->text, "like"))
        return true;
    nearest search = {.typed = word->text};
    for (const status_key *key = status_keys; key->name; key++)
        nearest_offer(&search, key->name);
    nearest_offer(&search, "like");
    return problem_unknown(draft->problem, word->where, "key", &search);
}

/* Takes all but the model's names and description. */
static bool read_like(draft *draft, const node *word, const bool pending[DC_MAX_NAMES])
{
    int32_t model = rules_read_name(word, "like", draft->world, DC_NAMES_STATUS, draft->problem);
    if (model < 0)
        return false;
    if (pending[model])
        return problem_at(draft->problem, word->where,
                          "'%s' must be defined before a status that is like it", word->text);
    const dc_status_def own = draft->def;
    (void)dc_get_status_def(draft->world, model, &draft->def, sizeof own);
    memcpy(draft->def.name, own.name, sizeof own.name);
    memcpy(draft->def.description, own.description, sizeof own.description);
    memcpy(draft->def.aliases, own.aliases, sizeof own.aliases);
    draft->def.alias_count = own.alias_count;
    return true;
}

static bool check_complete(const draft *draft, const node *name)
{
    const dc_status_def *def = &draft->def;
    for (const status_key *key = status_keys; key->name; key++) {
        if (key->form != STATUS_QUANTITY || !status_key_applies(key, def))
            continue;
        if (status_key_get(key, def) < key->least)
            return problem_at(draft->problem, name->where, "%s needs '%s'", def->name, key->name);
    }
    return !status_is_dose(def) || def->amount <= (int64_t)def->step * DC_MAX_TICKS ||
           problem_at(draft->problem, name->where, "a dose may have at most %d ticks",
                      DC_MAX_TICKS);
}

static bool read_status(const node *name, dc_world *world, bool pending[DC_MAX_NAMES],
                        problem *problem)
{
    draft draft = {.world = world, .problem = problem};
    int32_t id = word_of_rules(world, DC_NAMES_STATUS, name->text, name->where, problem);
    if (id < 0)
        return false;
    (void)dc_get_status_def(world, id, &draft.def, sizeof draft.def);
    const node *like = node_key(value_of(name), "like");
    if (like && !read_like(&draft, value_of(like), pending))
        return false;
    EACH_KEY (word, value_of(name))
        if (!read_key(&draft, word))
            return false;
    pending[id] = false;
    return check_complete(&draft, name) &&
           rules_accepted(dc_define_status(world, &draft.def, NULL), name, problem);
}

/* A new status must show that it is meant to be one, or a mistyped name would quietly make it. */
static bool add_blank(const node *name, dc_world *world, int32_t *id, problem *problem)
{
    if (!node_key(value_of(name), "type") && !node_key(value_of(name), "like"))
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
        bool is_new = id == DC_NONE;
        if (!node_is_mapping(value_of(name), name->text, problem) ||
            (is_new && !add_blank(name, world, &id, problem)))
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
