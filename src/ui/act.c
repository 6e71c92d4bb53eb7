/* Giving the player's commands, and taking in what comes of them. */
#include "game/campaign/campaign.h"
#include "ui/narrate.h"
#include "ui/screens/screens.h"
#include "ui/stage.h"

phrase refusal_phrase(const game *game, command command, refusal refusal)
{
    const actor *player = game_player(game);
    int32_t status = refusal == REFUSED_FORBIDDEN ? game_forbidder(game, player, command) : DC_NONE;
    int32_t item = status == DC_NONE ? NO_REFERENCE : command_item(game, player, command);
    if (item != NO_REFERENCE && item_rest(game, item) > 0)
        return phrase_of("Your %s will be ready in %s.", game_item(game, item)->name,
                         turns_phrase(item_rest(game, item)).text);
    if (status != DC_NONE)
        return phrase_of("You cannot: %s stops you.",
                         spaced(dc_name(game->world, DC_NAMES_STATUS, status)).text);
    return phrase_of("%s", refusal_text(refusal));
}

static bool was_in_sight(const stage *stage, int32_t known, dc_actor who)
{
    for (int32_t index = 0; index < known; index++)
        if (stage->foes.items[index] == who)
            return true;
    return false;
}

/* Returns whether an enemy has come into sight. */
static bool count_foes(ui *ui)
{
    const game *game = ui->game;
    stage *stage = ui->stage;
    int32_t known = stage->foes.count;
    bool fresh = false;
    LIST_EACH (const actor, each, game->actors)
        if (each->present && player_sees(game, each->at) &&
            actor_side(game, each) == SIDE_HOSTILE && actor_is_up(game, each)) {
            fresh = fresh || !was_in_sight(stage, known, each->handle);
            LIST_PUSH(stage->foes, each->handle);
        }
    stage->foes.count -= known;
    for (int32_t index = 0; index < stage->foes.count; index++)
        stage->foes.items[index] = stage->foes.items[known + index];
    return fresh;
}

void keep_watch(ui *ui)
{
    const game *game = ui->game;
    const actor *player = game_player(game);
    stage *stage = ui->stage;
    int32_t hp = actor_hp(game, player);
    bool failing = hp < stage->hp && health_colour(hp, actor_max_hp(game, player)) == COLOUR_DANGER;
    int32_t sightings = 0;
    LIST_EACH (const loot, each, game->loot)
        sightings += each->seen;
    stage->danger = count_foes(ui) || failing;
    stage->alarmed = stage->danger || hp < stage->hp || sightings > stage->loot_seen;
    stage->loot_seen = sightings;
    stage->hp = hp;
}

static bool is_threat(const game *game, const game_event *event)
{
    return event->type == EVENT_FUSE_LIT && event->seen &&
           event->source != game_player(game)->handle;
}

static bool is_news(const game_event *event)
{
    return event->type >= EVENT_PHASE && event->type != EVENT_LEVEL;
}

void ui_observe(ui *ui, int32_t first)
{
    const game *game = ui->game;
    stage *stage = ui->stage;
    if (first == 0)
        ui->journal.fresh = ui->journal.floaters.count = 0;
    stage->scroll = 0;
    keep_watch(ui);
    for (int32_t index = first; index < game->events.count; index++) {
        const game_event *event = &game->events.items[index];
        stage->danger |= is_threat(game, event);
        stage->alarmed |= stage->danger || is_news(event);
        if (event->type == EVENT_DISTRICT) {
            ui->journal.camera = NOWHERE;
            stage->glow = game->view;
        }
    }
    ui->drop_type_ahead |= stage->danger;
    narrate(ui, first);
    show_begin(ui, first);
}

/* The end of the run, a fall, or a perk that has fallen due, which waits for a quiet moment. */
static void open_what_is_due(ui *ui, bool was_up)
{
    int32_t perks[PERK_CHOICES];
    if (game_is_over(ui->game)) {
        ui->drop_type_ahead = true;
        open_ending(ui);
        ui_request(ui, (request){.type = REQUEST_GAME_OVER});
    } else if (was_up && ui->game->progress.outcome == RUN_GOING &&
               actor_is_downed(ui->game, game_player(ui->game))) {
        open_downed(ui);
    } else if (ui->game->progress.outcome != RUN_GOING || !campaign_perk_offer(ui->game, perks)) {
        ui->stage->perk_due = false;
    } else if (!ui->stage->perk_due && ui->stage->foes.count == 0) {
        ui->stage->perk_due = ui->drop_type_ahead = true;
        open_perks(ui);
    }
}

void say_refusal(ui *ui, const char *reason)
{
    ui->journal.fresh = 0;
    ui_say(ui, TONE_WARNING, "%s", reason);
}

static bool is_accepted(ui *ui, command command)
{
    refusal refusal = game_check(ui->game, game_player(ui->game), command);
    if (refusal != ACCEPTED)
        say_refusal(ui, refusal_phrase(ui->game, command, refusal).text);
    return refusal == ACCEPTED;
}

bool perform_command(ui *ui, command command)
{
    if (!is_accepted(ui, command))
        return false;
    if (ui->guide && ui->guide->before)
        ui->guide->before(ui->guide, ui, command);
    bool was_up = actor_is_up(ui->game, game_player(ui->game));
    game_command(ui->game, command);
    ui->stage->perk_due &= command.verb != VERB_PERK;
    ui_observe(ui, 0);
    if (ui->on_command)
        ui->on_command(ui->context, command);
    if (ui->guide && ui->guide->after)
        ui->guide->after(ui->guide, ui, command);
    open_what_is_due(ui, was_up);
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
    return game_forecast(game, player, command, &ui->stage->forecast) == ACCEPTED &&
           ui->stage->forecast.grave;
}

void ui_command(ui *ui, command command)
{
    if (command_is_grave(ui, command))
        open_prompt(ui, command, false);
    else if (command.verb == VERB_WAIT && actor_is_downed(ui->game, game_player(ui->game)))
        journey_begin(ui, JOURNEY_WAIT, NOWHERE);
    else if (perform_command(ui, command) && command.verb == VERB_REVIVE)
        journey_begin(ui, JOURNEY_WAIT, NOWHERE);
}
