/* A bot's memory, and its choice of one command. A function that returns true has made it. */
#ifndef STUDY_BOTS_PLAN_H
#define STUDY_BOTS_PLAN_H

#include "ai/aim.h"
#include "ai/step.h"
#include "study/bots/bot.h"

/* Something seen that is worth a detour. */
typedef struct call {
    dc_actor who; /* nobody, for loot */
    point at;
    bool greeted, done;
} call;

struct bot {
    bot_kind kind;
    random_stream random;
    int32_t district;
    int32_t turn, free_commands; /* how many it has given on this turn */

    point goal;
    point_list route;
    int32_t walked; /* steps of the route */
    mind chase;

    LIST(call) calls;
    int32_t calling; /* turns spent on the present call */
    int32_t idle;    /* turns with a foe in sight and no blow struck */
    int32_t rested;  /* turns spent waiting since the last fight */
    forecast forecast;
    point_list aims;
};

typedef struct plan {
    bot *bot;
    const game *game;  /* as the player remembers it */
    const game *whole; /* only for what the player is told */
    const actor *self;
    scene scene;
    walker walker;
    int health; /* percent */
    command command;
} plan;

/* bot.c */
bool plan_try(plan *plan, command command); /* if the game would accept it */
bool plan_step(plan *plan, point step);
bool plan_wait(plan *plan);

/* combat.c */
bool plan_orders(plan *plan);
bool plan_use_item(plan *plan); /* the best weapon, grenade, spell or supply, if any is worth it */
bool plan_footwork(plan *plan);
bool plan_may_throw(const plan *plan, int32_t grenade); /* this kind of bot would ever */

/* breach.c */
bool plan_breach(plan *plan);

/* errands.c */
void plan_notice_calls(plan *plan);
bool plan_make_amends(plan *plan);
bool plan_rescue(plan *plan);
bool plan_kneel_at_once(plan *plan); /* for a hero with that habit */
bool plan_errands(plan *plan);

/* journey.c */
bool plan_walk_to(plan *plan, point goal);
bool plan_journey(plan *plan);

#endif
