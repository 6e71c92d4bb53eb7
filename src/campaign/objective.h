/* What the player has been told to do next, and where. For the screen and the bots. */
#ifndef CAMPAIGN_OBJECTIVE_H
#define CAMPAIGN_OBJECTIVE_H

#include "campaign/progress.h"

typedef struct objective {
    char text[CAMPAIGN_TEXT]; /* "Townsfolk out 3/6", "Clear the pier: 4 left, 2 to come" */
    bool met;                 /* the way on is open */
    int32_t task;             /* TASK_NONE once it is met */
    bool failed;              /* a board's, so that all that is left is to beat the enemy */
    int32_t turns_left;       /* to hold for, to do it in, or of a calm; else -1 */
    bool has_goal;
    point goal;   /* where to go next, seen or not */
    int32_t work; /* the turns that it takes to work the goal, or 0 */
} objective;

objective objective_current(const game *game);

#endif
