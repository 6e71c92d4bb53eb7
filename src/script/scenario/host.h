/* What a host gives the runner, and what it gets back for each statement. */
#ifndef SCRIPT_SCENARIO_HOST_H
#define SCRIPT_SCENARIO_HOST_H

#include "sim/state/state.h"
#include "store/shelf.h"

struct script_note;

/* Whatever it points to must outlive the runner. */
typedef struct runner_setup {
    const content *content;
    const dc_world *rules; /* each scenario starts under a copy */
    const char *data;      /* the data directory: for sample rules, and the look of the screen */

    /* The rest is optional. */
    shelf *shelf;                  /* for `load`, and the overlays of mods */
    const uint64_t *seed;          /* that scenarios start with, instead of 1 */
    const char *difficulty, *hero; /* of a `campaign` that names none */
    void *context;

    /* The game has been replaced, by a `fresh` one or by a reload. The old one is freed next. */
    void (*on_game)(void *context, game *game, bool fresh);

    /* game->events holds new events. One statement may cause several calls, or none. */
    void (*on_events)(void *context, const game *game);
    /* A statement says what it is about to do or test; see note.h. */
    void (*on_note)(void *context, const struct script_note *note);
    /* Has the last word on a roll. `forced` is the script's result, or 0; so is what it returns. */
    int32_t (*on_roll)(void *context, const dc_roll_info *roll, int32_t forced);
} runner_setup;

/* From best to worst. */
typedef enum verdict {
    VERDICT_FINE,
    VERDICT_FAILED, /* an expectation did not hold, or the game refused a command */
    VERDICT_BAD,    /* the statement makes no sense */
} verdict;

#endif
