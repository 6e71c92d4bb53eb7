/* Carries out a command: checks it, calls its verb's perform function, then answers the core's
 * events and sets off chain reactions. For the player it then runs the clock. */
#include "sim/turn/command.h"

#include "sim/actors/actor.h"
#include "sim/actors/senses.h"
#include "sim/combat/aftermath.h"
#include "sim/combat/blast.h"
#include "sim/turn/acts.h"
#include "sim/turn/check.h"
#include "sim/turn/clock.h"
#include "sim/turn/compulsion.h"

void command_perform_overridden(game *game, actor *actor, command command)
{
    verb_forms[command.verb].perform(game, actor, command);
    aftermath_take_events(game);
    blast_drain_queue(game);
}

static void act_and_react(game *game, command command)
{
    actor *player = game_player(game);
    int32_t overriding_status;
    int32_t fuses = game->fuses.count;
    command = compulsion_override(game, player, command, &overriding_status);
    if (overriding_status != DC_NONE)
        event_emit(game, EVENT_STUMBLED, player, NULL)->amount = overriding_status;
    command_perform_overridden(game, player, command);
    if (game->fuses.count > fuses)
        acts_react(game, &game->fuses.items[fuses]);
    senses_refresh_view(game);
}

void command_play_checked(game *game, command command)
{
    actor *player = game_player(game);
    event_clear_all(game);
    acts_choose(game);
    bool in_fight = senses_fight_is_on(game);
    if (!in_fight || player->ready_at < game_now(game))
        player->ready_at = game_now(game);
    dc_time was_ready_at = player->ready_at;
    act_and_react(game, command);
    if (player->ready_at == was_ready_at && command.verb != VERB_WAIT) {
        acts_choose(game);
        return;
    }
    game->turns += game->turns < TURN_LIMIT && (!in_fight || actor_is_recovering(game, player));
    if (!game_is_over(game))
        clock_run_to_player(game, in_fight);
}

refusal command_play(game *game, command command)
{
    refusal refusal = check_command(game, game_player(game), command);
    if (refusal == ACCEPTED)
        command_play_checked(game, command);
    return refusal;
}
