/* What a creature outside the squad does when it has no foe to deal with. */
#ifndef AI_ERRANDS_H
#define AI_ERRANDS_H

#include "ai/turn.h"

typedef struct errand_row {
    bool (*run)(turn *turn);
    bool follows_player; /* in place of `run`, unless it has turned hostile */
    bool ignores_foes;   /* it comes before fighting, unless it has turned hostile */
    bool leaves_post;    /* a guard may chase a foe however far from the post */
} errand_row;

const errand_row *errands_row(const turn *turn);
bool errands_run(turn *turn);

#endif
