/* The limit on falls, and what shortens a bleed-out. */
#include "arena.h"

static void fall_and_rise(dc_actor actor)
{
    fell(actor);
    OK(dc_revive(world, DC_ENVIRONMENT, actor));
    OK(dc_set_invulnerable(world, actor, 0));
}

TEST("by default falls are counted, and change nothing")
{
    begin("siege");
    for (int i = 0; i < 5; i++)
        fall_and_rise(you);
    IS(about(you)->falls, 5);
    IS(dc_time_left(world, you, DC_TIMER_NEXT_BLEEDOUT), 20000);
    IS(dc_time_left(world, join(HOSTILES), DC_TIMER_NEXT_BLEEDOUT), 0);
}

TEST("the fall that reaches the limit kills, and ends every status")
{
    begin("siege");
    set(DC_SETTING_FALL_LIMIT, 3);
    dc_status_def curse = blank_status("curse");
    curse.flags = DC_STATUS_OUTLASTS_DOWNING;
    define(&curse);
    fall_and_rise(you);
    IS(dc_time_left(world, you, DC_TIMER_NEXT_BLEEDOUT), 20000);
    fall_and_rise(you);
    reload();
    IS(dc_time_left(world, you, DC_TIMER_NEXT_BLEEDOUT), 0);
    give(you, "curse");
    IS(FORECAST(DC_ENVIRONMENT, you, .amount = 500)->state, DC_STATE_DEAD);
    IS(HIT(DC_ENVIRONMENT, you, .amount = 500)->state, DC_STATE_DEAD);
    SAME_TEXT(story(), "damage status_off killed");
    IS(event(DC_EVENT_KILLED)->flags, DC_EVENT_LAST_FALL);
    OK(dc_respawn(world, you));
    IS(about(you)->falls, 0);
}

TEST("each earlier fall shortens the bleed-out, and one that leaves no time kills")
{
    begin("siege");
    set(DC_SETTING_BLEEDOUT_PER_FALL, 10000);
    fall_and_rise(you);
    fell(you);
    IS(dc_time_left(world, you, DC_TIMER_BLEEDOUT), 10000);
    IS(dc_time_left(world, you, DC_TIMER_NEXT_BLEEDOUT), 0);
    OK(dc_set_falls(world, you, 0));
    IS(dc_time_left(world, you, DC_TIMER_BLEEDOUT), 10000);
    IS(dc_time_left(world, you, DC_TIMER_NEXT_BLEEDOUT), 20000);
    IS(dc_set_falls(world, you, -1), DC_ERROR_ARGUMENT);
    set(DC_SETTING_BLEEDOUT_PER_FALL, DC_MAX_SPAN);
    OK(dc_set_falls(world, you, DC_MAX_AMOUNT));
    IS(dc_time_left(world, you, DC_TIMER_NEXT_BLEEDOUT), 0);
}

TEST("being raised by a status is no fall, even at the limit")
{
    begin("siege");
    set(DC_SETTING_FALL_LIMIT, 1);
    give(you, "autoraise");
    HOLDS(HIT(DC_ENVIRONMENT, you, .amount = 500)->raised);
    IS(about(you)->falls, 0);
    IS(HIT(DC_ENVIRONMENT, you, .amount = 500)->state, DC_STATE_DEAD);
}
