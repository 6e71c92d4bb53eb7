/* All that the sim asks of the layers above it. campaign/game.c fills in every hook. */
#ifndef SIM_STATE_HOOKS_H
#define SIM_STATE_HOOKS_H

#include "sim/state/refusal.h"
#include "sim/state/state.h"

struct command;

typedef struct sim_hooks {
    /* Gives a standing creature its act, through acts_commit(). If it gives none, it waits. */
    void (*decide)(game *game, actor *self);

    /* A creature has arrived or been summoned. It may change that actor and nothing else, since it
     * is called in a forecast too. */
    void (*on_arrival)(game *game, actor *newcomer);

    /* What happened. None of these is called in a forecast. */
    void (*on_rule_event)(game *game, const game_event *event); /* after the sim has answered it */
    void (*on_provoked)(game *game, actor *self, point from);
    void (*on_noise)(game *game, point at, int tiles);
    void (*on_turn_end)(game *game); /* before the player's next turn, while is_in_run() */

    /* The player's commands that are not the sim's own. Performing returns the ms taken. */
    refusal (*check_host_verb)(const game *game, struct command command);
    int32_t (*perform_host_verb)(game *game, struct command command);

    bool (*is_in_run)(const game *game);
    bool (*is_run_over)(const game *game);
    int (*sight_limit)(const game *game);                   /* tiles, for everyone; 0 for none */
    int32_t (*first_name)(const game *game, int32_t count); /* which given name to try first */
} sim_hooks;

#endif
