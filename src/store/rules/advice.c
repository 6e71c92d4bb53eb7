/* Warnings about a valid rules file: a mode that the library finds risky, a new name that is one
 * letter from an existing one, and a key that its status does not use. */
#include "store/rules/rules.h"

#include "store/rules/status_keys.h"

enum { LIKELY_SLIP = 2 }; /* one letter wrong, by the measure of nearest.h */

static const node *section_of(const node *root, const char *name)
{
    static const node nothing = {.text = "", .span = 1};
    const node *key = node_key(root, name);
    return key ? value_of(key) : &nothing;
}

/* Warns only of modes that the file names, and of the mode in force. */
static void advise_on_mode(const node *root, const dc_world *world, int32_t mode,
                           problem_list *advice)
{
    const char *name = dc_name(world, DC_NAMES_MODE, mode);
    const node *key = node_key(section_of(root, "modes"), name);
    if (!key && mode != dc_get_mode(world))
        return;
    for (int32_t bit = 0; bit < dc_count(NULL, DC_NAMES_WARNING); bit++)
        if (dc_check_mode(world, mode) >> bit & 1) {
            problem warning;
            problem_at(&warning, (key ? key : root)->where, "warning: mode %s: %s [%s]", name,
                       dc_describe(NULL, DC_NAMES_WARNING, bit),
                       dc_name(NULL, DC_NAMES_WARNING, bit));
            LIST_PUSH(*advice, warning);
        }
}

static void advise_on_name(const node *key, const dc_world *before, dc_names names,
                           problem_list *advice)
{
    nearest search = {.typed = key->text};
    for (int32_t id = 0; id < dc_count(before, names); id++)
        nearest_offer(&search, dc_name(before, names, id));
    if (dc_find(before, names, key->text) != DC_NONE || search.distance > LIKELY_SLIP)
        return;
    problem warning;
    problem_at(&warning, key->where, "warning: this adds '%s' and leaves '%s' as it is", key->text,
               search.best);
    LIST_PUSH(*advice, warning);
}

static void advise_on_keys(const node *name, const dc_world *world, problem_list *advice)
{
    dc_status_def def;
    if (dc_get_status_def(world, dc_find(world, DC_NAMES_STATUS, name->text), &def, sizeof def))
        return;
    for (const status_key *key = status_keys; key->name; key++) {
        const node *given = node_key(value_of(name), key->name);
        if (!given || status_key_applies(key, &def))
            continue;
        problem warning;
        problem_at(&warning, given->where, "warning: '%s' does nothing, as the %s of %s is %s",
                   key->name, key->use == FOR_CAPPED ? "stacking" : "type", def.name,
                   key->use == FOR_CAPPED ? dc_name(NULL, DC_NAMES_STACKING, (int32_t)def.stacking)
                                          : dc_name(NULL, DC_NAMES_STATUS_TYPE, (int32_t)def.type));
        LIST_PUSH(*advice, warning);
    }
}

problem_list rules_advise(const node *root, const dc_world *before, const dc_world *after)
{
    problem_list advice = {0};
    EACH_KEY (name, section_of(root, "modes"))
        advise_on_name(name, before, DC_NAMES_MODE, &advice);
    for (int32_t mode = 0; mode < dc_count(after, DC_NAMES_MODE); mode++)
        advise_on_mode(root, after, mode, &advice);
    EACH_KEY (name, section_of(root, "statuses")) {
        advise_on_name(name, before, DC_NAMES_STATUS, &advice);
        advise_on_keys(name, after, &advice);
    }
    return advice;
}
