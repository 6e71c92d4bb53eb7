/* Worlds, handles, the clock, the event queue and forecasts. */
#include <stdio.h>

#include "arena.h"

TEST("an actor starts as the header says")
{
    static const int32_t bases[] = {10, 0, 0, 100, 0, 100, 10, 500, 500};
    begin("siege");
    dc_actor actor = ADD(.user = UINT64_MAX);
    for (int32_t attribute = 0; attribute < COUNT(bases); attribute++)
        IS(dc_attribute(world, actor, attribute), bases[attribute]);
    HOLDS(hp(actor) == 100 && about(actor)->id == actor && about(actor)->user == UINT64_MAX);
    OK(dc_set_user(world, actor, 7));
    OK(dc_set_vitals(world, actor, 5000, 9));
    reload();
    HOLDS(about(actor)->user == 7 && hp(actor) == 100 && about(actor)->shield == 9);
    fell(actor);
    IS(dc_set_vitals(world, actor, 1, DC_NONE), DC_ERROR_STATE);
}

TEST("a removed actor's handle is never valid again, and its timers go with it")
{
    begin("siege");
    dc_actor gone = join(HOSTILES);
    give(gone, "poison");
    cure(gone, "blind", 9000);
    OK(dc_remove_actor(world, gone));
    IS(dc_next_deadline(world), DC_FOREVER);
    for (int i = 0; i < 5; i++) {
        dc_actor heir = join(HOSTILES);
        HOLDS(heir != gone && !dc_get_actor(world, gone) && !about(heir)->status_count);
        IS(give(heir, "blind"), DC_REASON_NONE);
        OK(dc_remove_actor(world, heir));
        reload();
    }
}

TEST("a walk meets every actor once, even while they are being removed")
{
    begin("siege");
    for (int i = 0; i < 9; i++)
        fell(join(HOSTILES));
    int met = 0;
    for (dc_actor actor = DC_NOBODY; (actor = dc_next_actor(world, actor)); met++)
        OK(dc_remove_actor(world, actor));
    IS(met, 10);
    HOLDS(dc_next_actor(world, DC_NOBODY) == DC_NOBODY);
}

TEST("a world holds 100,000 actors, and their statuses end in order")
{
    enum { CROWD = 100000, STRIDE = 7919 };
    begin("siege");
    for (dc_time i = 0; i < CROWD; i++)
        AFFLICT(you, join(HOSTILES), "blind", .duration = 1 + i * STRIDE % CROWD);
    advance(CROWD);
    for (dc_time time = 1; time <= CROWD; time++)
        IS(dc_next_event(world)->time, time);
    HOLDS(!dc_next_event(world));
}

TEST("a scratch world is equal, separate, and without events or the original's hook")
{
    begin("off");
    force_rolls(1);
    dc_world *scratch = dc_world_new(NULL);
    HIT(DC_ENVIRONMENT, you, .amount = 5);
    OK(dc_world_copy(scratch, world));
    HOLDS(dc_world_hash(scratch) == dc_world_hash(world) && !dc_next_event(scratch));
    dc_hit hit = MAKE_HIT(DC_ENVIRONMENT, you, .amount = 5, .status = "blind");
    OK(dc_resolve(scratch, &hit, NULL));
    HOLDS(dc_get_actor(scratch, you)->hp == 90 && hp(you) == 95 && !rolls);
    HOLDS(dc_world_hash(scratch) != dc_world_hash(world));
    IS(dc_world_copy(world, world), DC_ERROR_ARGUMENT);
    dc_world_free(scratch);
}

TEST("a new world can take another's rules, and nothing else")
{
    begin("scaled");
    set(DC_SETTING_SPLASH_EDGE, 40);
    dc_status_def def = blank_status("soaked");
    define(&def);
    advance(100);
    dc_world *next = dc_world_new(&(dc_world_def){.size = sizeof(dc_world_def), .rules = world});
    HOLDS(dc_rules_hash(next) == dc_rules_hash(world) && dc_get_mode(next) == mode_id("scaled"));
    HOLDS(dc_now(next) == 0 && !dc_next_actor(next, DC_NOBODY));
    use_mode("full");
    HOLDS(dc_rules_hash(next) != dc_rules_hash(world));
    dc_world_free(next);
}

TEST("the clock runs forward, up to its limit")
{
    begin("siege");
    IS(dc_advance(world, -1), DC_ERROR_ARGUMENT);
    while (dc_now(world) < DC_MAX_TIME)
        advance(DC_MAX_SPAN);
    IS(dc_advance(world, 1), DC_ERROR_LIMIT);
    AFFLICT(you, you, "poison", .dose = DC_MAX_TICKS, .every = DC_MAX_SPAN, .step = 1);
    AFFLICT(you, you, "blind", .duration = DC_FOREVER);
    reload();
    IS(dc_next_deadline(world), DC_MAX_TIME + DC_MAX_SPAN);
}

TEST("an event lasts while the host answers it with more hits")
{
    begin("siege");
    dc_hit hit = MAKE_HIT(you, ADD(.team = HOSTILES, .max_hp = 100000), .amount = 1);
    OK(dc_resolve(world, &hit, NULL));
    int32_t expected = 1;
    for (const dc_event *each; (each = dc_next_event(world)); expected++) {
        for (int i = 0; i < 3 && hit.amount < 300; i++) {
            hit.amount++;
            OK(dc_resolve(world, &hit, NULL));
        }
        IS(each->amount, expected);
    }
    IS(expected, 301);
}

TEST("a forecast gives the trace, the chances, the fall and the reaction, and rolls nothing")
{
    begin("siege");
    dc_actor friend = join_fighting(FRIENDS);
    OK(dc_set_trait(world, friend, DC_TRAIT_RESISTANCE, status_id("blind"), 50));
    force_rolls(100);
    const dc_outcome *outcome =
        FORECAST(you, friend, SPLASH, .amount = 99, .status = "blind", .chance = 60);
    HOLDS(outcome->trace.amounts[DC_STAGE_APPLIED] == 99 && !outcome->felled);
    HOLDS(outcome->statuses[0].chance == 30 && outcome->statuses[0].refusal == DC_REASON_NONE);
    HOLDS(outcome->reaction == DC_REACTION_FORGIVES && outcome->hits == 1 && outcome->allowed == 3);
    HOLDS(FORECAST(you, friend, .amount = 100)->felled);
    cure(friend, "blind", 1);
    IS(FORECAST(you, friend, .status = "blind")->statuses[0].chance, 0);
    HOLDS(!rolls && !event_at(0) && hp(friend) == 100 && !held_against_you(friend));
}

TEST("each hit of a forecast action sees what those before it did")
{
    begin("siege");
    dc_actor friend = ADD(.team = FRIENDS, .shield = 10);
    dc_hit hits[] = {MAKE_HIT(you, friend, SPLASH, .amount = 60),
                     MAKE_HIT(you, friend, DISPLACEMENT, .amount = 60),
                     MAKE_HIT(you, friend, DOT, .amount = 60)};
    const dc_outcome *outcome;
    OK(dc_forecast_action(world, hits, COUNT(hits), &outcome));
    HOLDS(outcome->hp_lost == 50 && outcome->reaction == DC_REACTION_TURNS_HOSTILE);
    HOLDS(outcome->next->felled && outcome->next->relation == DC_RELATION_HOSTILE);
    IS(outcome->next->next->blocked, DC_REASON_DEAD);
    HOLDS(!outcome->next->next->next && !hates_you(friend));
}

TEST("the library's version is the header's and the package's")
{
    IS(dc_version(), DC_VERSION);
    char text[16];
    int length = snprintf(text, sizeof text, "%d.%d.%d", DC_VERSION_MAJOR, DC_VERSION_MINOR,
                          DC_VERSION_PATCH);
    HOLDS(!strncmp(PACKAGE_VERSION, text, (size_t)length));
}
