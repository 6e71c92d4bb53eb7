/* One creature's turn. A function that returns true has used the turn up, if only by waiting. */
#ifndef AI_TURN_H
#define AI_TURN_H

#include "ai/move.h"

enum {
    CHASE_EFFORT = 120, /* tiles searched for a way to someone in sight */
    MEMORY_TURNS = 16,  /* for which it follows up a foe that it has lost */
};

typedef struct turn {
    game *game;
    actor *self;
    const temper *temper;
    const actor *foe; /* or NULL */
    side side;
    dc_time now;
    walker walker;
} turn;

static inline bool turn_has_habit(const turn *turn, unsigned habits)
{
    return turn->temper->habits & habits;
}

/* act.c */
bool turn_step(turn *turn, point step);
bool turn_approach(turn *turn, point goal, int effort);

/* fight.c */
void turn_choose_foe(turn *turn);
bool turn_use_ability(turn *turn); /* whatever it has that is worth using from where it stands */
bool turn_flee(turn *turn);
bool turn_fight(turn *turn);

/* squad.c */
bool turn_rescue(turn *turn);
bool turn_follow(turn *turn, const actor *leader);
bool turn_obey(turn *turn);

#endif
