/* One creature's choice of its act. Throughout this folder, a function that takes a turn and
 * returns true has made the choice, if only to wait. */
#ifndef AI_TURN_H
#define AI_TURN_H

#include "ai/harm.h"
#include "ai/route.h"

enum {
    CHASE_EFFORT = 120, /* tiles searched for a way to someone in sight */
    MEMORY_TURNS = 16,  /* for which a creature looks for a foe that it has lost */
};

typedef struct turn {
    game *game;
    actor *self;
    mind *mind;
    const actor *foe; /* or NULL */
    side side;
    dc_time now;
    walker walker;
} turn;

bool turn_perform(turn *turn, command command);
bool turn_step(turn *turn, point step);
bool turn_approach(turn *turn, point goal, int effort); /* one step towards it */
bool turn_follow(turn *turn, const actor *leader);      /* false if it is close enough already */

static inline int turn_steps_to(const turn *turn, point at)
{
    return point_steps(turn->self->at, at);
}

/* Everyone whom the creature sees, and how much it minds harming each. */
scene turn_scene(const turn *turn);

/* How a creature fights: whom, with what, from where, and when it runs. */

/* Settles turn->foe, which starts as the nearest hostile in sight. */
void fight_choose_foe(turn *turn);

/* Uses the best attack or help that it has from where it stands. It needs no foe. */
bool fight_use_ability(turn *turn);

bool fight_flee(turn *turn); /* false unless it is timid or badly hurt */
bool fight_foe(turn *turn);  /* attacks, or else moves to the distance that it likes */

/* What a creature does besides fighting: first aid, errands, and the player's orders. */

bool aid_rescue(turn *turn);  /* goes to someone who is down, and revives them */
bool errands_run(turn *turn); /* outside the squad, when it has no foe to deal with */
bool orders_obey(turn *turn); /* the squad's answer to the player's orders */

#endif
