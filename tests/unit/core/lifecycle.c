/* Standing, killing outright, respawning, and the statuses that outlast a downing. */
#include "arena.h"

static void make_lasting(const char *status)
{
    dc_status_def def = definition(status);
    def.flags |= DC_STATUS_OUTLASTS_DOWNING;
    define(&def);
}

static dc_error slay(dc_actor source, dc_actor target)
{
    dc_cause cause = dc_cause_of(world, source, "pit");
    forget();
    return dc_kill(world, target, &cause);
}

TEST("the downed, summons and statues are not standing, and sleepers are")
{
    begin("siege");
    dc_actor ally = join(ALLIES);
    give(ally, "sleep");
    HOLDS(dc_is_standing(world, ally));
    give(ally, "stone");
    HOLDS(!dc_is_standing(world, ally) && !dc_is_standing(world, join_downed(ALLIES)));
    HOLDS(!dc_is_standing(world, ADD(.owner = you, .role = DC_ROLE_SUMMON)));
    HOLDS(!dc_is_standing(world, DC_NOBODY));
    IS(give(you, "stone"), DC_REASON_RISKY);
    join(ALLIES);
    IS(give(you, "stone"), DC_REASON_NONE);
}

TEST("a kill passes the policy, the gates and autoraise, and is scored")
{
    begin("off");
    dc_actor ally = ADD(.team = ALLIES, .flags = DC_ACTOR_REVIVABLE, .shield = 50);
    give(ally, "autoraise");
    OK(dc_set_invulnerable(world, ally, DC_FOREVER));
    OK(slay(you, ally));
    SAME_TEXT(story(), "status_off killed strike");
    HOLDS(about(ally)->state == DC_STATE_DEAD && hp(ally) == 0);
    HOLDS(about(you)->team_kills == 1 && about(you)->team_damage == 100);
    SAME_TEXT(dc_recap(world, ally, 0)->cause.source, "pit");
    IS(slay(you, ally), DC_ERROR_STATE);
    IS(slay(you, DC_NOBODY), DC_ERROR_ACTOR);
    IS(dc_kill(world, you, NULL), DC_ERROR_ARGUMENT);
}

TEST("killing the downed ends the revive and scores nothing more")
{
    begin("siege");
    dc_actor patient = join_downed(ALLIES);
    OK(dc_start_revive(world, you, patient));
    OK(slay(you, patient));
    SAME_TEXT(story(), "revive_cancelled killed");
    IS(event(DC_EVENT_KILLED)->flags, DC_EVENT_WAS_DOWNED);
    HOLDS(about(you)->strikes == 0 && dc_next_deadline(world) == DC_FOREVER);
}

TEST_EACH("a respawn from any state keeps handle, score and strikes, and nothing else", state, 3)
{
    begin("full");
    make_lasting("weaken");
    HIT(you, join(FRIENDS), .amount = 100);
    HIT(DC_ENVIRONMENT, you, .amount = 10, .status = "weaken");
    if (state == DC_STATE_DOWNED)
        fell(you);
    if (state == DC_STATE_DEAD)
        OK(slay(DC_ENVIRONMENT, you));
    OK(dc_respawn(world, you));
    IS(event(DC_EVENT_RESPAWNED)->amount, 100);
    HOLDS(about(you)->state == DC_STATE_UP && hp(you) == 100 && !about(you)->status_count);
    HOLDS(about(you)->strikes == 1 && about(you)->team_kills == 1 && !dc_recap(world, you, 0));
    IS(dc_next_deadline(world), DC_FOREVER);
    IS(dc_respawn(world, DC_NOBODY), DC_ERROR_ACTOR);
}

TEST("a status that outlasts downing runs on, through a save and a revive, until death")
{
    begin("siege");
    make_lasting("fear");
    give(you, "fear");
    give(you, "blind");
    fell(you);
    HOLDS(has(you, "fear") && !has(you, "blind"));
    reload();
    advance(4000);
    OK(dc_revive(world, DC_ENVIRONMENT, you));
    IS(instance(you, 0).time_left, 6000);
    OK(slay(DC_ENVIRONMENT, you));
    HOLDS(!has(you, "fear"));

    dc_actor grunt = join(HOSTILES);
    give(grunt, "fear");
    fell(grunt);
    HOLDS(!has(grunt, "fear"));
}

TEST("each tick of a dose that outlasts downing shortens the bleed-out")
{
    begin("siege");
    make_lasting("poison");
    give(you, "poison");
    fell(you);
    advance(3999); /* three ticks take 15 s of the 20, and the fourth takes the rest */
    IS(dc_time_left(world, you, DC_TIMER_BLEEDOUT), 1001);
    advance(1);
    HOLDS(about(you)->state == DC_STATE_DEAD && !has(you, "poison"));
}

TEST("a patient with many statuses can bleed out in the step that fells its reviver")
{
    begin("siege");
    dc_status_def def = blank_status("mark");
    def.flags = DC_STATUS_OUTLASTS_DOWNING;
    def.stacking = DC_STACKING_STACK;
    def.cap = DC_MAX_INSTANCES;
    define(&def);
    set(DC_SETTING_BLEEDOUT, 100);
    for (int i = 0; i < DC_MAX_INSTANCES; i++)
        give(you, "mark");
    fell(you);
    dc_actor medic = ADD(.team = ALLIES, .hp = 1);
    give(medic, "poison");
    OK(dc_start_revive(world, medic, you));
    reload(); /* which leaves no spare room for events */
    advance(1500);
    IS(seen(DC_EVENT_STATUS_OFF), DC_MAX_INSTANCES + 1);
}

TEST("events count up across a save, and carry the user words of the removed")
{
    begin("siege");
    dc_actor grunt = ADD(.team = HOSTILES, .user = 71);
    OK(dc_set_user(world, you, 70));
    HIT(you, grunt, .amount = 100);
    OK(dc_remove_actor(world, grunt));
    HOLDS(event(DC_EVENT_DAMAGE)->id == 1 && event(DC_EVENT_KILLED)->id == 2);
    HOLDS(event(DC_EVENT_KILLED)->user == 71 && event(DC_EVENT_KILLED)->instigator_user == 70);
    FORECAST(you, you, .amount = 1);
    reload();
    HIT(DC_ENVIRONMENT, you, .amount = 1);
    HOLDS(event(DC_EVENT_DAMAGE)->id == 3 && event(DC_EVENT_DAMAGE)->instigator_user == 0);
}

TEST("an owner's pets are walked once each, in an order that a save keeps")
{
    begin("siege");
    dc_actor pets[] = {join(ALLIES), join(ALLIES), join(ALLIES)};
    OK(dc_set_owner(world, pets[2], you));
    OK(dc_set_owner(world, pets[0], you));
    OK(dc_set_owner(world, pets[1], you));
    dc_actor grandchild = ADD(.owner = pets[0]);
    dc_actor walk[5] = {DC_NOBODY};
    for (int i = 1; i < COUNT(walk); i++)
        walk[i] = dc_next_pet(world, you, walk[i - 1]);
    HOLDS(walk[1] + walk[2] + walk[3] == pets[0] + pets[1] + pets[2] && !walk[4]);
    reload();
    for (int i = 1; i < COUNT(walk); i++)
        HOLDS(dc_next_pet(world, you, walk[i - 1]) == walk[i]);
    HOLDS(!dc_next_pet(world, you, grandchild) && !dc_next_pet(world, DC_NOBODY, DC_NOBODY));
}
