/* Settings, modes and statuses as JSON. A status has the keys of a rules file, less those that
 * only say how it is shown. */
#include "vectors/rulebook.h"

#include "store/rules_parts.h"

bool rulebook_gather(terms *terms, const dc_world *rules)
{
    bool added = false;
    dc_status_def def;
    terms->modes[dc_get_mode(rules)] = true;
    for (int32_t id = 0; dc_get_status_def(rules, id, &def, sizeof def) == DC_OK; id++) {
        for (int32_t i = 0; terms->statuses[id] && i < def.effect_count; i++) {
            const dc_effect *effect = &def.effects[i];
            if (effect->type != DC_EFFECT_RESISTANCE && effect->type != DC_EFFECT_PREVENTS)
                continue;
            added |= !terms->statuses[effect->id];
            terms->statuses[effect->id] = true;
        }
    }
    return added;
}

static json_t *settings_json(const dc_world *rules)
{
    json_t *settings = json_object();
    const dc_setting_info *about;
    for (dc_setting id = 0; (about = dc_about_setting(id)); id++) {
        int64_t value = dc_get_setting(rules, id);
        json_put(settings, about->name,
                 about->unit == DC_UNIT_SWITCH ? json_boolean(value) : json_integer(value));
    }
    return settings;
}

static json_t *rows_json(const dc_row rows[DC_KINDS])
{
    json_t *kinds = json_object();
    for (int32_t kind = 0; kind < DC_KINDS; kind++) {
        json_t *row = json_pack("{si si si}", "damage", rows[kind].damage, "status",
                                rows[kind].status, "knockback", rows[kind].knockback);
        if (rows[kind].edge != DC_NONE)
            json_put(row, "edge", json_integer(rows[kind].edge));
        json_put(kinds, dc_name(NULL, DC_NAMES_KIND, kind), row);
    }
    return kinds;
}

static json_t *mode_json(const dc_world *rules, const dc_mode_def *def)
{
    json_t *mode = json_object();
    json_t *roles = json_object();
    for (int32_t relation = 0; relation < DC_SHIELDED_RELATIONS; relation++)
        json_put(mode, dc_name(NULL, DC_NAMES_RELATION, relation), rows_json(def->rows[relation]));
    for (const dc_role_rows *each = def->roles; each < def->roles + def->role_count; each++)
        json_put(roles, dc_name(rules, DC_NAMES_ROLE, each->role), rows_json(each->rows));
    json_put(mode, "roles", roles);
    json_put(mode, "friendlies_break_revives", json_boolean(def->friendlies_break_revives));
    return mode;
}

static json_t *bits_json(const dc_world *rules, dc_names names, uint64_t bits)
{
    json_t *list = json_array();
    for (int32_t bit = 0; bit < dc_count(rules, names); bit++)
        if (bits >> bit & 1)
            json_append(list, json_text(dc_name(rules, names, bit)));
    return list;
}

/* NULL if the status has no effect of this key's type. */
static json_t *effects_json(const dc_world *rules, const status_key *key, const dc_status_def *def)
{
    bool is_list = key->form == STATUS_PREVENTS;
    json_t *effects = NULL;
    for (const dc_effect *each = def->effects; each < def->effects + def->effect_count; each++) {
        if (each->type != key->effect)
            continue;
        const char *name = dc_name(rules, key->names, each->id);
        if (!effects)
            effects = is_list ? json_array() : json_object();
        if (is_list)
            json_append(effects, json_text(name));
        else
            json_put(effects, name, json_integer(each->value));
    }
    return effects;
}

/* NULL for a key that is left out. */
static json_t *key_json(const dc_world *rules, const status_key *key, const dc_status_def *def)
{
    if (key->form == STATUS_TEXT || key->form == STATUS_ALIASES || !status_key_applies(key, def))
        return NULL;
    if (key->form == STATUS_EFFECTS || key->form == STATUS_PREVENTS)
        return effects_json(rules, key, def);
    int64_t value = status_key_get(key, def);
    if (value == 0 && key->use == FOR_ANY)
        return NULL;
    if (key->form == STATUS_CHOICE)
        return json_text(dc_name(rules, key->names, (int32_t)value));
    return key->form == STATUS_BITS ? bits_json(rules, key->names, (uint64_t)value)
                                    : terms_time(value);
}

static json_t *status_json(const dc_world *rules, const dc_status_def *def)
{
    json_t *status = json_object();
    for (const status_key *key = status_keys; key->name; key++) {
        json_t *value = key_json(rules, key, def);
        if (value)
            json_put(status, key->name, value);
    }
    return status;
}

json_t *rulebook_json(const terms *terms, const dc_world *rules)
{
    json_t *modes = json_object();
    json_t *statuses = json_object();
    dc_mode_def mode;
    dc_status_def status;
    for (int32_t id = 0; dc_get_mode_def(rules, id, &mode, sizeof mode) == DC_OK; id++)
        if (terms->modes[id])
            json_put(modes, mode.name, mode_json(rules, &mode));
    for (int32_t id = 0; dc_get_status_def(rules, id, &status, sizeof status) == DC_OK; id++)
        if (terms->statuses[id])
            json_put(statuses, status.name, status_json(rules, &status));
    return json_pack("{so so so so}", "settings", settings_json(rules), "mode",
                     json_text(dc_name(rules, DC_NAMES_MODE, dc_get_mode(rules))), "modes", modes,
                     "statuses", statuses);
}
