/* What the player has been told to do next, and where. For the screen and the bots. */
#ifndef CAMPAIGN_OBJECTIVE_H
#define CAMPAIGN_OBJECTIVE_H

#include "campaign/progress.h"

typedef struct objective {
    char text[CAMPAIGN_TEXT]; /* at most 24 columns: "Townsfolk out 3/6" */
    bool met;                 /* the exit is open */
    bool has_goal;
    point goal; /* where to go next, seen or not */
} objective;

objective objective_current(const game *game);

#endif
