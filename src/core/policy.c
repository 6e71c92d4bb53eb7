/* Modes: the tables that say how much of a hit reaches the instigator's own side. */
#include "core/internal.h"

/* A preset's row has one percentage for damage, status and knockback alike. */
static const struct preset {
    const char *name, *description;
    int32_t percents[DC_SHIELDED_RELATIONS][DC_KINDS]; /* self, ally, friend */
    bool spares_roles, friendlies_break_revives;
} presets[] = {
    {"off", "Nothing of yours harms an ally or a friend", .percents = {{50, 50, 50, 50}, {0}, {0}}},
    {"full", "Everyone takes everything, you included",
     .percents = {{100, 100, 100, 100}, {100, 100, 100, 100}, {100, 100, 100, 100}},
     .friendlies_break_revives = true},
    {"scaled", "Allies, friends and you take half",
     .percents = {{50, 50, 50, 50}, {50, 50, 50, 50}, {50, 50, 50, 50}}},
    {"split", "Shots pass allies and friends; blasts, fires and falls do not",
     .percents = {{50, 50, 50, 50}, {0, 100, 100, 100}, {0, 100, 100, 100}},
     .friendlies_break_revives = true},
    {"roles", "Medics, pets and summons are safe; everyone else takes it all",
     .percents = {{50, 50, 50, 50}, {100, 100, 100, 100}, {100, 100, 100, 100}},
     .spares_roles = true},
    {"siege", "Shots pass allies and blasts are softened; friends take it all",
     .percents = {{50, 50, 50, 50}, {0, 65, 65, 65}, {100, 100, 100, 100}}},
};

static dc_row even_row(int32_t percent)
{
    return (dc_row){percent, percent, percent, DC_NONE};
}

static void spare_role(dc_mode_def *def, int32_t role)
{
    dc_role_rows *spared = &def->roles[def->role_count++];
    spared->role = role;
    for (int kind = 0; kind < DC_KINDS; kind++)
        spared->rows[kind] = even_row(0);
}

static bool add_preset(dc_world *world, const struct preset *preset)
{
    dc_mode_def def = {.size = sizeof def,
                       .friendlies_break_revives = preset->friendlies_break_revives};
    dci_copy_text(def.name, sizeof def.name, preset->name);
    dci_copy_text(def.description, sizeof def.description, preset->description);
    for (int relation = 0; relation < DC_SHIELDED_RELATIONS; relation++)
        for (int kind = 0; kind < DC_KINDS; kind++)
            def.rows[relation][kind] = even_row(preset->percents[relation][kind]);
    for (int32_t role = DC_ROLE_MEDIC; preset->spares_roles && role <= DC_ROLE_SUMMON; role++)
        spare_role(&def, role);
    return dc_define_mode(world, &def, NULL) == DC_OK;
}

bool dci_add_preset_modes(dc_world *world)
{
    for (int32_t i = 0; i < LENGTH(presets); i++)
        if (!add_preset(world, &presets[i]))
            return false;
    world->mode = dc_find(world, DC_NAMES_MODE, "siege");
    return true;
}

static bool is_mode(const dc_world *world, int32_t mode)
{
    return within(mode, 0, world->tables.modes.count - 1);
}

static bool are_sound_rows(const dc_row *rows)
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

bool dci_is_sound_mode(const dc_world *world, const dc_mode_def *def)
{
    if (!dci_is_name(def->name) || !dci_is_text(def->description, sizeof def->description) ||
        !within(def->role_count, 0, DC_MAX_ROLE_ROWS))
        return false;
    for (int relation = 0; relation < DC_SHIELDED_RELATIONS; relation++)
        if (!are_sound_rows(def->rows[relation]))
            return false;
    for (const dc_role_rows *each = def->roles; each < def->roles + def->role_count; each++)
        if (!within(each->role, DC_ROLE_NONE + 1, world->tables.roles.count - 1) ||
            rows_for_role(def, each->role) != each || !are_sound_rows(each->rows))
            return false;
    return true;
}

static dc_mode_def blank_mode(void)
{
    dc_mode_def def = {0};
    for (int relation = 0; relation < DC_SHIELDED_RELATIONS; relation++)
        for (int kind = 0; kind < DC_KINDS; kind++)
            def.rows[relation][kind] = even_row(100);
    return def;
}

dc_error dc_get_mode_def(const dc_world *world, int32_t mode, dc_mode_def *def, size_t size)
{
    if (mode != DC_NONE && !is_mode(world, mode))
        return DC_ERROR_ARGUMENT;
    dc_mode_def own = mode == DC_NONE ? blank_mode() : world->tables.modes.items[mode];
    own.size = size;
    return dci_give_struct(GROWING_MODE_DEF, &own, def, size) ? DC_OK : DC_ERROR_ARGUMENT;
}

dc_error dc_define_mode(dc_world *world, const dc_mode_def *def, int32_t *mode)
{
    dc_mode_def own;
    if (!dci_take_struct(GROWING_MODE_DEF, &own, def) || !dci_is_sound_mode(world, &own))
        return DC_ERROR_ARGUMENT;
    tables *tables = &world->tables;
    int32_t id = dc_find(world, DC_NAMES_MODE, own.name);
    if (id == DC_NONE) {
        if (tables->modes.count >= DC_MAX_NAMES)
            return DC_ERROR_LIMIT;
        if (!RESERVE(world, tables->modes, tables->modes.count + 1))
            return DC_ERROR_MEMORY;
        id = tables->modes.count++;
    }
    tables->modes.items[id] = own;
    tables->stamp = dci_stamp_mode(tables->stamp, &own);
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
    if (!is_mode(world, mode))
        return DC_ERROR_ARGUMENT;
    world->mode = mode;
    return DC_OK;
}

dc_row dci_row(const dc_world *world, int32_t mode, dc_relation relation, dc_kind kind,
               int32_t *role)
{
    const dc_mode_def *def = &world->tables.modes.items[mode];
    const dc_role_rows *own = is_friendly(relation) ? rows_for_role(def, *role) : NULL;
    dc_row row = even_row(100);
    if (own)
        row = own->rows[kind];
    else if (relation < DC_SHIELDED_RELATIONS)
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
        !within(kind, 0, DC_KINDS - 1) || !within(role, 0, world->tables.roles.count - 1))
        return (dc_row){0};
    return dci_row(world, mode, relation, kind, &role);
}

bool dc_may_strike(const dc_world *world, const dc_cause *cause, dc_actor target)
{
    const actor *self = find_actor(world, target);
    if (!self || self->info.state == DC_STATE_DEAD || check_cause(cause) != DC_OK)
        return false;
    int32_t role = self->info.role;
    dc_relation relation = dci_origin(world, cause, self).relation;
    return dci_row(world, world->mode, relation, DC_KIND_DIRECT, &role).damage > 0;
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
