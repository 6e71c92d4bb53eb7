/* Carries out a command: checks it, calls its verb's perform function, then answers the core's
 * events and sets off chain reactions. For the player it then runs the clock. */
#include "sim/turn/command.h"

#include "sim/actors/senses.h"
#include "sim/combat/aftermath.h"
#include "sim/combat/blast.h"
#include "sim/turn/check.h"
#include "sim/turn/clock.h"

void command_perform_overridden(game *game, actor *actor, command command)
{
    verb_forms[command.verb].perform(game, actor, command);
    aftermath_take_events(game);
    blast_drain_queue(game);
}

refusal command_perform(game *game, actor *actor, command command)
{
    int32_t overriding_status;
    refusal refusal = check_and_override(game, actor, &command, &overriding_status);
    if (refusal != ACCEPTED)
        return refusal;
    if (overriding_status != DC_NONE)
        event_emit(game, EVENT_STUMBLED, actor, NULL)->amount = overriding_status;
    command_perform_overridden(game, actor, command);
    return ACCEPTED;
}

refusal command_play(game *game, command command)
{
    actor *player = game_player(game);
    refusal refusal = check_command(game, player, command);
    if (refusal != ACCEPTED)
        return refusal;
    event_clear_all(game);
    player->ready_at = game_now(game);
    command_perform(game, player, command);
    senses_refresh_view(game);
    if (player->ready_at > game_now(game)) {
        game->turns += game->turns < TURN_LIMIT;
        clock_run_to_player(game);
    }
    return ACCEPTED;
}
