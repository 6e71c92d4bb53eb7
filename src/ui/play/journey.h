/* Journeys: many turns from one key. */
#ifndef UI_PLAY_JOURNEY_H
#define UI_PLAY_JOURNEY_H

#include "ui/state/ui_state.h"

typedef enum journey_type {
    JOURNEY_EXPLORE,
    JOURNEY_TRAVEL,
    JOURNEY_WAIT, /* for a rescue, or for a revive to end */
} journey_type;

typedef struct journey {
    journey_type type;
    point goal;
    int steps;
    int waited;      /* turns in a row, for someone to catch up */
    bool goes_ahead; /* the last journey stopped for someone who could not, so this one does not */
    point_list route;
} journey;

void journey_begin(ui *ui, journey_type type, point goal); /* and takes its first step */
void journey_step(ui *ui);                                 /* while ui->on_journey */

#endif
