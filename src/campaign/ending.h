/* The end of a run: who lived, who still trusts the player, and the score. */
#ifndef CAMPAIGN_ENDING_H
#define CAMPAIGN_ENDING_H

#include "campaign/progress.h"

enum { ENDING_LINES = 20 };

typedef struct ending {
    char title[CAMPAIGN_TEXT];
    char lines[ENDING_LINES][CAMPAIGN_TEXT];
    int line_count;
    int32_t score;
} ending;

/* Ends the run. */
void ending_reach(game *game, run_outcome outcome);

/* Outside a run it is empty. */
void ending_describe(const game *game, ending *ending);

#endif
