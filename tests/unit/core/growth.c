/* Hosts built against a later release, whose structs have gained a member. */
#include "arena.h"

#define LATER(type)                                                                                \
    struct {                                                                                       \
        type known;                                                                                \
        int64_t added;                                                                             \
    }

TEST("a later host makes a world and an actor, unless it sets what this release lacks")
{
    LATER(dc_world_def) world_def = {{.size = sizeof world_def}, 0};
    begin_with(&world_def.known, "siege");
    world_def.added = 1;
    HOLDS(!dc_world_new(&world_def.known));

    LATER(dc_actor_def) def = {{.size = sizeof def, .shield = 7}, 0};
    dc_actor actor = DC_NOBODY;
    OK(dc_add_actor(world, &def.known, &actor));
    IS(about(actor)->shield, 7);
    def.added = 1;
    IS(dc_add_actor(world, &def.known, NULL), DC_ERROR_ARGUMENT);
}

TEST("a later host's hits are filled in, resolved, and forecast as an array")
{
    begin("siege");
    dc_actor grunt = join(HOSTILES);
    LATER(dc_hit) hits[2];
    memset(hits, 1, sizeof hits);
    for (int i = 0; i < COUNT(hits); i++) {
        dc_hit_init(&hits[i].known, sizeof *hits);
        HOLDS(hits[i].known.self_percent == DC_NONE && hits[i].added == 0);
        hits[i].known.cause = dc_cause_of(world, you, NULL);
        hits[i].known.target = grunt;
        hits[i].known.amount = 10 + i;
    }
    const dc_outcome *outcome = NULL;
    OK(dc_forecast_action(world, &hits->known, COUNT(hits), &outcome));
    IS(outcome->hp_lost, 10);
    IS(outcome->next->hp_lost, 11);
    OK(dc_resolve(world, &hits->known, NULL));
    hits->added = 1;
    IS(dc_resolve(world, &hits->known, NULL), DC_ERROR_ARGUMENT);
    IS(hp(grunt), 90);
}

TEST("a later host reads a definition and hands it back unchanged")
{
    begin("roles");
    uint64_t before = dc_rules_hash(world);
    LATER(dc_status_def) status = {.added = 1};
    OK(dc_get_status_def(world, status_id("zombie"), &status.known, sizeof status));
    HOLDS(status.known.size == sizeof status && status.added == 0);
    OK(dc_define_status(world, &status.known, NULL));
    LATER(dc_mode_def) mode = {.added = 1};
    OK(dc_get_mode_def(world, dc_get_mode(world), &mode.known, sizeof mode));
    HOLDS(mode.known.size == sizeof mode && mode.added == 0);
    OK(dc_define_mode(world, &mode.known, NULL));
    HOLDS(dc_rules_hash(world) == before);
    HOLDS(definition("zombie").size == sizeof(dc_status_def));

    status.added = mode.added = 1;
    IS(dc_define_status(world, &status.known, NULL), DC_ERROR_ARGUMENT);
    IS(dc_define_mode(world, &mode.known, NULL), DC_ERROR_ARGUMENT);
}

TEST("a later host sees an actor's statuses")
{
    begin("siege");
    give(you, "blind");
    LATER(dc_status_view) shown = {.added = 1};
    HOLDS(dc_view_status(world, you, 0, &shown.known, sizeof shown) && shown.added == 0);
    SAME_TEXT(shown.known.name, "blind");
    LATER(dc_status_state) state = {.added = 1};
    HOLDS(dc_inspect_status(world, you, 0, &state.known, sizeof state) && state.added == 0);
    IS(state.known.time_left, 10000);
}

TEST("a size that no release has is refused before anything past it is touched")
{
    begin("siege");
    dc_hit hit = MAKE_HIT(you, you, .amount = 1);
    hit.size = SIZE_MAX;
    IS(dc_resolve(world, &hit, NULL), DC_ERROR_ARGUMENT);
    dc_status_def def;
    IS(dc_get_status_def(world, 0, &def, SIZE_MAX), DC_ERROR_ARGUMENT);
    IS(dc_get_status_def(world, 0, &def, offsetof(dc_status_def, tags) - 1), DC_ERROR_ARGUMENT);
}
