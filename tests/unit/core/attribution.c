/* The scoreboard, the recap and strikes. */
#include "arena.h"

TEST("the scoreboard keeps hostiles, friendlies, neutrals and oneself apart, in HP lost")
{
    begin("full");
    HIT(you, ADD(.team = HOSTILES, .hp = 1, .shield = 9), .amount = 50);
    HIT(you, ADD(.team = ALLIES, .hp = 2), .amount = 50);
    HIT(you, ADD(.team = FRIENDS, .hp = 4), .amount = 50);
    HIT(you, ADD(.team = NEUTRALS, .hp = 8), .amount = 50);
    HIT(you, you, .amount = 500);
    const dc_actor_info *score = about(you);
    HOLDS(score->damage == 1 && score->kills == 1);
    HOLDS(score->team_damage == 6 && score->team_kills == 2);
    HOLDS(score->neutral_damage == 8 && score->neutral_kills == 1);
    HOLDS(score->self_damage == 100 && score->blocked_hits == 0);
    IS(score->strikes, 3);
}

TEST("the hit that angers is scored by the relation before it")
{
    begin("siege");
    dc_actor friend = join(FRIENDS);
    HIT(you, friend, .amount = 3);
    HIT(you, friend, .amount = 5);
    HOLDS(about(you)->team_damage == 3 && about(you)->damage == 5);
}

TEST("a team kill counts once for each downing")
{
    begin("full");
    dc_actor ally = join_fighting(ALLIES);
    HIT(you, ally, .amount = 100);
    IS(event(DC_EVENT_DOWNED)->flags, DC_EVENT_TEAM_KILL);
    OK(dc_revive(world, you, ally));
    advance(2000);
    HIT(you, ally, .amount = 100);
    advance(20000);
    IS(about(ally)->state, DC_STATE_DEAD);
    HOLDS(about(you)->team_kills == 2 && about(you)->strikes == 2 && about(you)->kills == 0);
}

TEST("finishing off the downed is no second kill")
{
    begin("siege");
    dc_actor grunt = join_downed(HOSTILES);
    for (int i = 0; i < 4; i++)
        HIT(you, grunt, .amount = 10);
    IS(event(DC_EVENT_KILLED)->flags, DC_EVENT_WAS_DOWNED);
    HOLDS(about(you)->kills == 0 && about(you)->damage == 0);
}

TEST("the recap holds the five latest wounds, with cause, amount and relation")
{
    begin("full");
    dc_actor sources[] = {join(ALLIES), join(HOSTILES)};
    for (int32_t amount = 1; amount <= 7; amount++) {
        advance(10);
        HIT(sources[amount % 2], you, SPLASH, .amount = amount);
    }
    HEAL(you, you, .amount = 5);
    reload();
    for (int32_t i = 0; i < 5; i++) {
        const dc_wound *wound = dc_recap(world, you, i);
        IS(wound->amount, 7 - i);
        IS(wound->time, 10 * (7 - i));
        IS(wound->relation, i % 2 ? DC_RELATION_ALLY : DC_RELATION_HOSTILE);
        IS(wound->kind, DC_KIND_SPLASH);
        IS(wound->status, DC_NONE);
        HOLDS(wound->cause.instigator == sources[(7 - i) % 2]);
        SAME_TEXT(wound->cause.source, "frag grenade");
    }
    HOLDS(!dc_recap(world, you, 5) && !dc_recap(world, you, -1));
}

TEST("the recap's length is a setting")
{
    begin("siege");
    for (int32_t length = 2; length <= 8; length += 6) {
        set(DC_SETTING_RECAP_WOUNDS, length);
        for (int32_t amount = 1; amount <= 9; amount++)
            HIT(DC_ENVIRONMENT, you, .amount = amount);
        for (int32_t i = 0; i < length; i++)
            IS(dc_recap(world, you, i)->amount, 9 - i);
        HOLDS(!dc_recap(world, you, length));
    }
    set(DC_SETTING_RECAP_WOUNDS, 1);
    HOLDS(!dc_recap(world, you, 1));
    reload();
    IS(dc_recap(world, you, 0)->amount, 9);
}

TEST("the third strike emits an event, and the host can clear them")
{
    begin("full");
    for (int32_t strike = 1; strike <= 4; strike++) {
        HIT(you, join(strike % 2 ? ALLIES : NEUTRALS), .amount = 100);
        HOLDS(event(DC_EVENT_STRIKE)->target == you);
        IS(event(DC_EVENT_STRIKE)->hits, strike);
        IS(seen(DC_EVENT_STRIKE_LIMIT), strike == 3);
    }
    OK(dc_clear_strikes(world, you));
    IS(about(you)->strikes, 0);
    set(DC_SETTING_STRIKE_LIMIT, 1);
    HIT(you, join(FRIENDS), .amount = 100);
    IS(event(DC_EVENT_STRIKE_LIMIT)->allowed, 1);
}

TEST("killing someone is a strike for whoever provoked it, and for nobody else")
{
    begin("siege");
    dc_actor second = ADD(.team = ALLIES, .flags = DC_ACTOR_PLAYER);
    dc_actor victims[] = {join(NEUTRALS), join(NEUTRALS)};
    HIT(you, victims[0], .amount = 1);
    HIT(you, victims[1], .amount = 1);
    reload();
    HIT(you, join(HOSTILES), .amount = 100);
    HIT(second, victims[0], .amount = 100);
    HOLDS(about(you)->strikes == 0 && about(second)->strikes == 0);
    HIT(you, victims[1], .amount = 100);
    HOLDS(about(you)->strikes == 1 && about(you)->kills == 2);
}

TEST("a kill by poison names the poisoner, after a save and after its death")
{
    begin("siege");
    dc_actor poisoner = join(HOSTILES);
    AFFLICT(poisoner, you, "poison", .dose = 100, .every = 1000, .step = 50);
    reload();
    fell(poisoner);
    advance(2000);
    const dc_event *downed = event(DC_EVENT_DOWNED);
    HOLDS(downed->cause.instigator == poisoner);
    SAME_TEXT(downed->cause.source, "dart");
    HOLDS(downed->kind == DC_KIND_DOT && downed->relation == DC_RELATION_HOSTILE);
    IS(downed->status, status_id("poison"));
    IS(dc_recap(world, you, 0)->status, status_id("poison"));
    HOLDS(about(poisoner)->kills == 1 && about(poisoner)->damage == 100);
}

TEST("throw, save, load, kill the thrower, detonate: the credit is right")
{
    begin("siege");
    dc_actor thrower = join(FRIENDS);
    dc_hit fuse = MAKE_HIT(thrower, join(HOSTILES), SPLASH, .amount = 100);
    reload();
    fell(thrower);
    resolve(fuse);
    IS(about(thrower)->kills, 1);
}

TEST("a push to a drowning is forecast, credited and resented like any hit")
{
    begin("siege");
    dc_actor friend = ADD(.team = FRIENDS, .flags = DC_ACTOR_REVIVABLE);
    dc_hit drowning = MAKE_HIT(you, friend, DISPLACEMENT, .flags = DC_HIT_LETHAL);
    HOLDS(forecast(drowning)->felled);
    IS(resolve(drowning)->reaction, DC_REACTION_TURNS_HOSTILE);
    HOLDS(about(you)->team_kills == 1 && about(you)->team_damage == 100);
}

TEST("every event of a harmful hit names instigator, source and relation")
{
    begin("siege");
    advance(42);
    dc_actor friend = join(FRIENDS);
    HIT(you, friend, SPLASH, .amount = 5, .push = 1, .status = "blind", .action = 9);
    SAME_TEXT(story(), "damage knockback status_on turned_hostile");
    for (int i = 0; event_at(i); i++) {
        const dc_event *each = event_at(i);
        HOLDS(each->cause.instigator == you && each->cause.action == 9 && each->target == friend);
        HOLDS(each->relation == DC_RELATION_FRIEND && each->kind == DC_KIND_SPLASH);
        SAME_TEXT(each->cause.source, "frag grenade");
        IS(each->time, 42);
    }
}

TEST("the policy's blocks and the gates' are all counted")
{
    begin("siege");
    dc_actor grunt = join(HOSTILES);
    OK(dc_set_invulnerable(world, grunt, 1));
    HIT(you, grunt, .amount = 1);
    HIT(you, join(ALLIES), DIRECT, .amount = 1);
    HIT(you, join_downed(ALLIES), SPLASH, .amount = 1);
    IS(about(you)->blocked_hits, 3);
}
