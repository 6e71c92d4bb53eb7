/* What a creature does besides fighting: first aid, errands, and the player's orders. */
#ifndef AI_DUTIES_H
#define AI_DUTIES_H

#include "ai/turn.h"

/* Helping one's own side. */

bool aid_rescue(turn *turn); /* goes to someone who is down, and revives them */

/* What a creature outside the squad does when it has no foe to deal with. */

typedef struct errand_row {
    bool (*run)(turn *turn);
    bool follows_player; /* in place of `run`, unless it has turned hostile */
    bool ignores_foes;   /* it comes before fighting, unless it has turned hostile */
    bool leaves_post;    /* a guard may chase a foe however far from the post */
} errand_row;

const errand_row *errands_row(const turn *turn);
bool errands_run(turn *turn);

/* The squad's answer to the player's orders. */

bool orders_obey(turn *turn);

#endif
