/* Modes: the tables that say how much of a hit reaches the instigator and its own side.
 *
 * dci_policy_row picks the row for a hit: the row of the target's role if the mode has one, or
 * else that of the relation. hit.c applies it. The modes that every world starts with are in
 * presets.c.
 *
 * Rules: "The policy" in docs/rules.md. */
#include "policy.h"

#include "growth.h"
#include "names.h"
#include "stored.h"
#include "teams.h"

static const dc_row full_row = {100, 100, 100, DC_NONE};

static bool is_mode(const dc_world *world, int32_t mode)
{
    return within(mode, 0, world->tables.modes.count - 1);
}

static bool are_valid_rows(const dc_row *rows)
{
    for (const dc_row *row = rows; row < rows + DC_KINDS; row++)
        if (!within(row->damage, 0, DC_MAX_PERCENT) || !within(row->status, 0, DC_MAX_PERCENT) ||
            !within(row->knockback, 0, DC_MAX_PERCENT) || !within(row->edge, DC_NONE, 100))
            return false;
    return true;
}

static const dc_role_rows *rows_for_role(const dc_mode_def *def, int32_t role)
{
    for (int32_t i = 0; i < def->role_count; i++)
        if (def->roles[i].role == role)
            return &def->roles[i];
    return NULL;
}

bool dci_policy_is_valid_mode(const dc_world *world, const dc_mode_def *def)
{
    if (!dci_names_is_valid(def->name) ||
        !dci_names_is_text(def->description, sizeof def->description) ||
        !within(def->role_count, 0, DC_MAX_ROLE_ROWS))
        return false;
    for (int relation = 0; relation < DC_SHIELDED_RELATIONS; relation++)
        if (!are_valid_rows(def->rows[relation]))
            return false;
    for (const dc_role_rows *each = def->roles; each < def->roles + def->role_count; each++)
        if (!within(each->role, DC_ROLE_NONE + 1, world->tables.labels[DC_NAMES_ROLE].count - 1) ||
            rows_for_role(def, each->role) != each || !are_valid_rows(each->rows))
            return false;
    return true;
}

static dc_mode_def blank_mode(void)
{
    dc_mode_def def = {0};
    for (int relation = 0; relation < DC_SHIELDED_RELATIONS; relation++)
        for (int kind = 0; kind < DC_KINDS; kind++)
            def.rows[relation][kind] = full_row;
    return def;
}

dc_error dc_get_mode_def(const dc_world *world, int32_t mode, dc_mode_def *def, size_t size)
{
    if (mode != DC_NONE && !is_mode(world, mode))
        return DC_ERROR_ARGUMENT;
    dc_mode_def own = mode == DC_NONE ? blank_mode() : world->tables.modes.items[mode];
    own.size = size;
    return dci_growth_give(GROWING_MODE_DEF, &own, def, size) ? DC_OK : DC_ERROR_ARGUMENT;
}

dc_error dc_define_mode(dc_world *world, const dc_mode_def *def, int32_t *mode)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    dc_mode_def own;
    if (!dci_growth_take(GROWING_MODE_DEF, &own, def) || !dci_policy_is_valid_mode(world, &own))
        return DC_ERROR_ARGUMENT;
    rule_tables *tables = &world->tables;
    int32_t id = dc_find(world, DC_NAMES_MODE, own.name);
    if (id == DC_NONE) {
        if (tables->modes.count >= DC_MAX_NAMES)
            return DC_ERROR_LIMIT;
        if (!RESERVE(world, tables->modes, tables->modes.count + 1))
            return DC_ERROR_MEMORY;
        id = tables->modes.count++;
    }
    tables->modes.items[id] = own;
    stamp_tables(world, dci_codec_hash(&own, dci_stored_mode));
    if (mode)
        *mode = id;
    return DC_OK;
}

int32_t dc_get_mode(const dc_world *world)
{
    return world->mode;
}

dc_error dc_set_mode(dc_world *world, int32_t mode)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    if (!is_mode(world, mode))
        return DC_ERROR_ARGUMENT;
    world->mode = mode;
    return DC_OK;
}

dc_error dc_set_team_mode(dc_world *world, int32_t team, int32_t mode)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    if (team < 0 || (mode != DC_NONE && !is_mode(world, mode)))
        return DC_ERROR_ARGUMENT;
    if (!RESERVE(world, world->team_modes, world->team_modes.count + 1))
        return DC_ERROR_MEMORY;
    dci_array_put_sorted(&world->team_modes, (entry){(uint64_t)team, mode}, mode != DC_NONE);
    return DC_OK;
}

int32_t dc_team_mode(const dc_world *world, int32_t team)
{
    const entry *own = find_sorted(&world->team_modes, (uint64_t)team);
    return own ? (int32_t)own->value : world->mode;
}

bool dci_policy_breaks_revives(const dc_world *world, int32_t team)
{
    return world->tables.modes.items[dc_team_mode(world, team)].friendlies_break_revives;
}

dc_row dci_policy_row(const dc_world *world, int32_t mode, dc_relation relation, dc_kind kind,
                      int32_t *role)
{
    const dc_mode_def *def = &world->tables.modes.items[mode];
    const dc_role_rows *own = is_friendly(relation) ? rows_for_role(def, *role) : NULL;
    dc_row row = full_row;
    if (own)
        row = own->rows[kind];
    else if (relation == DC_RELATION_SELF || is_friendly(relation))
        row = def->rows[relation][kind];
    if (row.edge == DC_NONE)
        row.edge = (int32_t)world->settings[DC_SETTING_SPLASH_EDGE];
    *role = own ? *role : DC_ROLE_NONE;
    return row;
}

dc_row dc_policy(const dc_world *world, int32_t mode, dc_relation relation, dc_kind kind,
                 int32_t role)
{
    if (!is_mode(world, mode) || !within(relation, 0, DC_RELATION_NONE) ||
        !within(kind, 0, DC_KINDS - 1) || !is_label(world, DC_NAMES_ROLE, role))
        return (dc_row){0};
    return dci_policy_row(world, mode, relation, kind, &role);
}

bool dc_may_strike(const dc_world *world, const dc_cause *cause, dc_actor target)
{
    const actor_record *self = find_actor(world, target);
    if (!self || self->info.state == DC_STATE_DEAD || check_cause(cause) != DC_OK)
        return false;
    int32_t role = self->info.role;
    event_context context = dci_teams_context(world, cause, self);
    int32_t mode = dc_team_mode(world, team_behind(&context));
    return dci_policy_row(world, mode, context.relation, DC_KIND_DIRECT, &role).damage > 0;
}

static uint32_t check_rows(const dc_row *rows)
{
    uint32_t warnings = 0;
    for (const dc_row *row = rows; row < rows + DC_KINDS; row++) {
        if (row->damage == 0 && row->knockback > 0)
            warnings |= DC_WARNING_PUSH_WITHOUT_DAMAGE;
        if (row->damage == 0 && row->status > 0)
            warnings |= DC_WARNING_STATUS_WITHOUT_DAMAGE;
    }
    return warnings;
}

uint32_t dc_check_mode(const dc_world *world, int32_t mode)
{
    if (!is_mode(world, mode))
        return 0;
    const dc_mode_def *def = &world->tables.modes.items[mode];
    uint32_t warnings =
        check_rows(def->rows[DC_RELATION_ALLY]) | check_rows(def->rows[DC_RELATION_FRIEND]);
    bool splashes = def->rows[DC_RELATION_ALLY][DC_KIND_SPLASH].damage > 0;
    for (int32_t i = 0; i < def->role_count; i++) {
        warnings |= check_rows(def->roles[i].rows);
        splashes |= def->roles[i].rows[DC_KIND_SPLASH].damage > 0;
    }
    if (splashes && world->settings[DC_SETTING_REVIVE_BUBBLE] == 0)
        warnings |= DC_WARNING_SPLASH_WITHOUT_BUBBLE;
    return warnings;
}
