/* Applies a snapshot's rules, or another world's teams, to a world that is in play.
 *
 * The two worlds may number their names differently, so each definition is translated by name. The
 * work is done on a copy of the rules alone, which replaces the world's only if all went well. No
 * rule lives here. */
#include "definitions.h"
#include "world.h"

static int32_t translate(const dc_world *to, const dc_world *from, dc_names names, int32_t id)
{
    return dc_find(to, names, dc_name(from, names, id));
}

static dc_error merge_names(dc_world *to, const dc_world *from)
{
    dc_error error = DC_OK;
    for (int set = 0; set < LABEL_SETS; set++)
        for (int32_t id = 0; id < from->tables.labels[set].count && !error; id++)
            error = dc_add_name(to, names_in(set), dc_name(from, names_in(set), id), NULL);
    return error;
}

static dc_error merge_modes(dc_world *to, const dc_world *from)
{
    dc_error error = DC_OK;
    for (int32_t id = 0; id < from->tables.modes.count && !error; id++) {
        dc_mode_def def = from->tables.modes.items[id];
        def.size = sizeof def;
        for (int32_t i = 0; i < def.role_count; i++)
            def.roles[i].role = translate(to, from, DC_NAMES_ROLE, def.roles[i].role);
        error = dc_define_mode(to, &def, id == from->mode ? &to->mode : NULL);
    }
    return error;
}

static dc_status_def translate_status(const dc_world *to, const dc_world *from, int32_t id)
{
    dc_status_def def = *def_of(from, id);
    def.size = sizeof def;
    def.element = translate(to, from, DC_NAMES_ELEMENT, def.element);
    for (dc_effect *each = def.effects; each < def.effects + def.effect_count; each++)
        each->id = translate(to, from, names_of_effect(each->type), each->id);
    def.tags = 0;
    for (int32_t tag = 0; tag < dc_count(from, DC_NAMES_TAG); tag++)
        def.tags |= (def_of(from, id)->tags >> tag & 1) << translate(to, from, DC_NAMES_TAG, tag);
    return def;
}

/* A status may name a later one, or take an alias from it. So all are first defined without their
 * effects and aliases, and then whole. */
static dc_error merge_statuses(dc_world *to, const dc_world *from, bool whole)
{
    dc_error error = DC_OK;
    for (int32_t id = 0; id < from->tables.statuses.count && !error; id++) {
        dc_status_def def = translate_status(to, from, id);
        if (!whole)
            def.effect_count = def.alias_count = 0;
        error = dc_define_status(to, &def, NULL);
    }
    return error;
}

static dc_error merge_rules(dc_world *to, const dc_world *from)
{
    memcpy(to->settings, from->settings, sizeof to->settings);
    dc_error error = merge_names(to, from);
    error = error ? error : merge_modes(to, from);
    error = error ? error : merge_statuses(to, from, false);
    return error ? error : merge_statuses(to, from, true);
}

dc_error dc_apply_rules(dc_world *world, const void *bytes, size_t size)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    const dc_world_def def = {sizeof def, world->memory.allocate, world->memory.context, world};
    dc_world *tuned = dc_world_new(&def);
    dc_world *merged = dc_world_new(&def);
    dc_error error = tuned && merged ? dc_world_load(tuned, bytes, size) : DC_ERROR_MEMORY;
    error = error ? error : merge_rules(merged, tuned);
    if (!error && !dci_world_take_rules(world, merged))
        error = DC_ERROR_MEMORY;
    if (!error)
        dci_definitions_refresh_actors(world);
    dc_world_free(tuned);
    dc_world_free(merged);
    return error;
}

dc_error dc_copy_teams(dc_world *world, const dc_world *from)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    if (!from || from == world)
        return DC_ERROR_ARGUMENT;
    const entry *modes = from->team_modes.items;
    for (int32_t i = 0; i < from->team_modes.count; i++)
        if (translate(world, from, DC_NAMES_MODE, (int32_t)modes[i].value) == DC_NONE)
            return DC_ERROR_NAME;
    if (!RESERVE(world, world->team_relations, from->team_relations.count) ||
        !RESERVE(world, world->team_modes, from->team_modes.count))
        return DC_ERROR_MEMORY;
    ASSIGN(world->team_relations, from->team_relations);
    ASSIGN(world->team_modes, from->team_modes);
    for (int32_t i = 0; i < from->team_modes.count; i++)
        world->team_modes.items[i].value =
            translate(world, from, DC_NAMES_MODE, (int32_t)modes[i].value);
    return DC_OK;
}
