/* Warnings about a valid rules file: a mode that the library finds risky, a new name that is one
 * letter from an existing one, a key that its status does not use, and a modifier that may have
 * been meant as points. */
#include "store/rules/rules.h"

#include <string.h>

#include "store/rules/status_keys.h"

/* Warns only of modes that the file names, and of the mode in force. */
static void advise_on_mode(const node *root, const dc_world *world, int32_t mode,
                           problem_list *advice)
{
    const char *name = dc_name(world, DC_NAMES_MODE, mode);
    const node *key = node_key(node_under(root, "modes"), name);
    if (!key && mode != dc_get_mode(world))
        return;
    for (int32_t bit = 0; bit < dc_count(NULL, DC_NAMES_WARNING); bit++)
        if (dc_check_mode(world, mode) >> bit & 1)
            problem_note(advice, (key ? key : root)->where, "warning: mode %s: %s [%s]", name,
                         dc_describe(NULL, DC_NAMES_WARNING, bit),
                         dc_name(NULL, DC_NAMES_WARNING, bit));
}

static void advise_on_name(const node *key, const dc_world *before, dc_names names,
                           problem_list *advice)
{
    nearest search = {.typed = key->text};
    for (int32_t id = 0; id < dc_count(before, names); id++)
        nearest_offer(&search, dc_name(before, names, id));
    if (dc_find(before, names, key->text) == DC_NONE && search.distance <= ONE_SLIP)
        problem_note(advice, key->where, "warning: this adds '%s' and leaves '%s' as it is",
                     key->text, search.best);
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
        problem_note(advice, given->where, "warning: '%s' does nothing, as the %s of %s is %s",
                     key->name, key->use == FOR_CAPPED ? "stacking" : "type", def.name,
                     key->use == FOR_CAPPED
                         ? dc_name(NULL, DC_NAMES_STACKING, (int32_t)def.stacking)
                         : dc_name(NULL, DC_NAMES_STATUS_TYPE, (int32_t)def.type));
    }
}

static void advise_on_modifiers(const node *name, problem_list *advice)
{
    const node *modifiers = node_under(value_of(name), "modifiers");
    EACH_KEY (key, modifiers) {
        const char *value = value_of(key)->text;
        if (!strchr(value, '%') && strpbrk(value, "123456789"))
            problem_note(advice, key->where,
                         "warning: %s is read as %s%% of %s; write the %% sign, or for points "
                         "write `adds: {%s: %s}`",
                         value, value, key->text, key->text, value);
    }
}

void rules_advise(const node *root, const dc_world *before, const dc_world *after, remarks *remarks)
{
    const node *modes = node_under(root, "modes");
    const node *statuses = node_under(root, "statuses");
    EACH_KEY (name, modes)
        advise_on_name(name, before, DC_NAMES_MODE, &remarks->warnings);
    for (int32_t mode = 0; mode < dc_count(after, DC_NAMES_MODE); mode++)
        advise_on_mode(root, after, mode, &remarks->pitfalls);
    EACH_KEY (name, statuses) {
        advise_on_name(name, before, DC_NAMES_STATUS, &remarks->warnings);
        advise_on_keys(name, after, &remarks->warnings);
        advise_on_modifiers(name, &remarks->warnings);
    }
}
