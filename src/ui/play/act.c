/* Giving the player's commands, and taking in what comes of them. */
#include <string.h>

#include "campaign/campaign.h"
#include "sim/actors/actor.h"
#include "sim/actors/ground.h"
#include "ui/log/narrate.h"
#include "ui/screens/screens.h"
#include "ui/stage.h"

phrase refusal_phrase(const ui *ui, command command, refusal refusal)
{
    const game *game = ui->game;
    const actor *player = game_player(game);
    int32_t status =
        refusal == REFUSED_FORBIDDEN ? check_forbidding_status(game, player, command) : DC_NONE;
    int32_t item = status == DC_NONE ? NO_REFERENCE : command_item(game, player, command);
    if (item != NO_REFERENCE && item_rest(game, item) > 0)
        return phrase_of("Your %s will be ready in %s.", game_item(game, item)->name,
                         turns_phrase(item_rest(game, item)).text);
    if (status != DC_NONE)
        return phrase_of("Not while you are %s.", overlay_of(ui, status).word);
    const terrain *obstacle = refusal == REFUSED_BLOCKED && command.verb == VERB_MOVE &&
                                      compulsion_allows_steering(game, player)
                                  ? ground_remembered_at(game, point_step(player->at, command.what))
                                  : NULL;
    if (obstacle && (obstacle->traits & TERRAIN_SOLID))
        return phrase_of("The way is blocked: %s.", obstacle->name);
    return phrase_of("%s", refusal_text(refusal));
}

void ui_observe(ui *ui, int32_t first)
{
    stage *stage = ui->stage;
    if (first == 0)
        ui->journal.fresh = ui->journal.floaters.count = 0;
    stage->scroll = 0;
    keep_watch(ui, first);
    ui->drop_type_ahead |= stage->danger;
    narrate(ui, first);
    show_begin(ui, first);
}

/* The end of the run, a new district, a fall, or a perk, which waits for a quiet moment. */
static void open_what_is_due(ui *ui, command given, bool was_up)
{
    int32_t perks[PERK_CHOICES];
    if (game_is_over(ui->game)) {
        ui->drop_type_ahead = true;
        open_ending(ui);
        ui_request(ui, (request){.type = REQUEST_GAME_OVER});
    } else if (given.verb == VERB_LEAVE) {
        open_arrival(ui);
    } else if (was_up && campaign_progress(ui->game)->outcome == RUN_GOING &&
               actor_is_downed(ui->game, game_player(ui->game))) {
        open_downed(ui);
    } else if (campaign_progress(ui->game)->outcome != RUN_GOING ||
               !campaign_perk_offer(ui->game, perks)) {
        ui->stage->perk_due = false;
    } else if (!ui->stage->perk_due && ui->stage->foes.count == 0) {
        ui->stage->perk_due = ui->drop_type_ahead = true;
        open_perks(ui);
    }
}

/* Refusals in a row take each other's place, so that they do not push the news out of the log. */
void say_refusal(ui *ui, const char *reason)
{
    if (strcmp(reason, ui->stage->refusal.text) != 0)
        journal_retract(&ui->journal, ui->stage->refusal.text);
    ui->stage->refusal = phrase_of("%s", reason);
    ui->journal.fresh = 0;
    ui_say(ui, TONE_WARNING, "%s", reason);
}

static bool is_accepted(ui *ui, command command)
{
    refusal refusal = check_command(ui->game, game_player(ui->game), command);
    if (refusal != ACCEPTED)
        say_refusal(ui, refusal_phrase(ui, command, refusal).text);
    return refusal == ACCEPTED;
}

bool perform_command(ui *ui, command command)
{
    if (!is_accepted(ui, command))
        return false;
    if (ui->guide && ui->guide->before)
        ui->guide->before(ui->guide, ui, command);
    bool was_up = actor_is_up(ui->game, game_player(ui->game));
    command_play(ui->game, command);
    ui->stage->perk_due &= command.verb != VERB_PERK;
    ui_observe(ui, 0);
    if (ui->on_command)
        ui->on_command(ui->context, command);
    if (ui->guide && ui->guide->after)
        ui->guide->after(ui->guide, ui, command);
    open_what_is_due(ui, command, was_up);
    return true;
}

static bool has_neighbour(const game *game)
{
    for (int way = 0; way < DIRECTION_COUNT; way++)
        if (game_actor_at(game, point_step(game_player(game)->at, way)))
            return true;
    return false;
}

/* A step can be a blow, or a swap into a fire. One who is out of control is not asked. */
bool command_is_grave(ui *ui, command command)
{
    const game *game = ui->game;
    const actor *player = game_player(game);
    if (command.verb == VERB_WAIT || command.verb > VERB_USE ||
        (command.verb == VERB_MOVE &&
         (!has_neighbour(game) || (ui->stage->foes.count == 0 && game->zones.count == 0))))
        return false;
    if (dc_ask(game->world, player->handle, DC_ACT_ATTACK, NULL)->answer == DC_ANSWER_FORCED)
        return false;
    return forecast_command(game, player, command, &ui->stage->forecast) == ACCEPTED &&
           ui->stage->forecast.grave;
}

void ui_command(ui *ui, command command)
{
    bool awaits_rescue =
        command.verb == VERB_WAIT && actor_is_downed(ui->game, game_player(ui->game));
    if (command_is_grave(ui, command))
        open_prompt(ui, command, false);
    else if (awaits_rescue || (perform_command(ui, command) && command.verb == VERB_REVIVE))
        journey_begin(ui, JOURNEY_WAIT, NOWHERE);
}
