/* Every screen over the map takes its outlook here, so this is the one place that decides what the
 * player is not told. */
#include "view/preview.h"

#include "campaign/tasks.h"
#include "combat/zone.h"
#include "sim/actor.h"
#include "sim/senses.h"
#include "turn/scratch.h"
#include "ui/phrase.h"
#include "view/effects.h"
#include "view/figure.h"
#include "view/frame.h"
#include "view/map.h"
#include "view/marks.h"
#include "view/panel.h"
#include "view/roll.h"

/* Leaves the outlook as though the player's action touched none but enemies and the player. */
static void withhold_warnings(const game *game, outlook *outlook)
{
    forecast *action = &outlook->action;
    for (int32_t i = action->victims.count - 1; i >= 0; i--) {
        const victim *each = &action->victims.items[i];
        if (each->side == SIDE_HOSTILE || each->is_user || each->helped)
            continue;
        for (int32_t k = outlook->prospects.count - 1; k > 0; k--)
            if (outlook->prospects.items[k].who == each->who)
                LIST_REMOVE(outlook->prospects, k);
        for (int32_t k = outlook->blows.count - 1; k >= 0; k--)
            if (outlook->blows.items[k].target == each->who &&
                outlook->blows.items[k].source == game_player(game)->handle)
                LIST_REMOVE(outlook->blows, k);
        LIST_REMOVE(action->victims, i);
    }
    action->at_risk = 0;
    action->grave = false;
}

/* Leaves what a nameless grenade does, but nothing to tell its thrower from one who waits. */
static void withhold_names(const game *game, outlook *outlook)
{
    LIST_EACH (prospect, each, outlook->prospects) {
        bool throws =
            each->act.kind == ACT_USE && game_item(game, each->act.item)->shape == SHAPE_LOB;
        if ((!throws && each->act.kind > ACT_REST) || !phrase_is_nameless(game, each->who))
            continue;
        each->act = (shown_act){.kind = ACT_WAIT, .item = NO_REFERENCE};
        each->result = RESULT_NONE;
    }
    LIST_EACH (blow, each, outlook->blows)
        if (each->item != NO_REFERENCE && game_item(game, each->item)->shape == SHAPE_LOB &&
            phrase_is_nameless(game, each->source))
            each->source = DC_NOBODY;
}

static void withhold(const game *game, outlook *outlook)
{
    if (phrase_withholds(game, WITHHOLDS_WARNINGS))
        withhold_warnings(game, outlook);
    withhold_names(game, outlook);
}

static int outcome_of(const game *end)
{
    stakes stakes = campaign_stakes_of_turn(end);
    return stakes.loss != LOSS_NONE        ? OUTCOME_RUN_LOST
           : stakes_fail_the_task(&stakes) ? OUTCOME_TASK_FAILS
                                           : OUTCOME_OTHER;
}

const outlook *preview_take(ui *ui, command command)
{
    preview *kept = ui->preview;
    if (!kept->is_fresh || kept->command.verb != command.verb ||
        kept->command.what != command.what || !point_equal(kept->command.at, command.at)) {
        kept->is_fresh = true;
        kept->command = command;
        kept->outlook.outcome_of = outcome_of;
        kept->refusal = outlook_take(ui->game, command, &kept->outlook);
        if (kept->refusal != ACCEPTED)
            return NULL;
        kept->stakes = campaign_stakes_of_turn(kept->outlook.end);
        withhold(ui->game, &kept->outlook);
        kept->goes_on = kept->outlook.acts_again && senses_fight_is_on(ui->game) &&
                        kept->stakes.loss == LOSS_NONE && !stakes_end_the_fight(&kept->stakes);
        if (kept->goes_on) {
            outlook_take_onward(ui->game, command, &kept->outlook, &kept->onward);
            if (tasks_will_help_anyone(kept->outlook.end))
                kept->onward.doubts |= DOUBT_INTERLUDE;
            kept->onward_stakes = campaign_stakes_of_turn(kept->onward.end);
            withhold(ui->game, &kept->onward);
        }
    }
    return kept->refusal == ACCEPTED ? &kept->outlook : NULL;
}

const outlook *preview_to_draw(const ui *ui, const outlook *taken)
{
    return taken && ui->preview->goes_on ? &ui->preview->onward : taken;
}

const stakes *preview_stakes(const ui *ui, const outlook *outlook)
{
    return outlook->then_waits ? &ui->preview->onward_stakes : &ui->preview->stakes;
}

const zone *preview_new_zone(const ui *ui, const outlook *outlook, point now, point then)
{
    const zone *old = player_sees(ui->game, now) ? game_zone_at(ui->game, now) : NULL;
    const zone *left = game_zone_at(outlook->end, then);
    if (!left || (old && old->kind == left->kind))
        return NULL;
    bool ends_with_fight =
        stakes_end_the_fight(preview_stakes(ui, outlook)) && zone_is_gone_by(left, DC_FOREVER);
    return ends_with_fight ? NULL : left;
}

const outlook *preview_of_waiting(ui *ui)
{
    const game *game = ui->game;
    bool is_afoot = game->board.is_open || game->fuses.count > 0 || senses_fight_is_on(game);
    return is_afoot && !effects_are_playing(ui->timeline)
               ? preview_to_draw(ui, preview_take(ui, command_bare(VERB_WAIT, NOWHERE)))
               : NULL;
}

bool preview_fights_on(const ui *ui, const outlook *outlook)
{
    return actor_is_up(outlook->end, game_player(outlook->end)) && senses_fight_is_on(ui->game) &&
           !stakes_end_the_fight(preview_stakes(ui, outlook));
}

static bool player_is_locked_out(const game *game)
{
    const actor *player = game_player(game);
    return actor_is_up(game, player) && actor_forbidden(game, player, DC_ACT_MOVE, NULL) &&
           actor_forbidden(game, player, DC_ACT_ATTACK, NULL);
}

bool preview_loses_turn(const ui *ui, const outlook *outlook)
{
    bool is_helpless = game_player(outlook->end)->held_by || player_is_locked_out(outlook->end);
    return (outlook->loses_turn || is_helpless) && preview_fights_on(ui, outlook);
}

phrase preview_lockout(const outlook *outlook)
{
    enum { MOST_COUNTED = 9 };
    game *later = scratch_copy(NULL, outlook->end, game_player(outlook->end));
    int turns = 0;
    for (; turns <= MOST_COUNTED && player_is_locked_out(later); turns++)
        world_or_abort(dc_advance(later->world, TURN));
    scratch_free(later);
    return turns > MOST_COUNTED ? phrase_of("many")
           : turns > 1          ? phrase_of("up to %d", turns)
                                : (phrase){""};
}

bool preview_loses_control(const ui *ui, const outlook *outlook)
{
    return !compulsion_forces_player(ui->game) && compulsion_forces_player(outlook->end) &&
           preview_fights_on(ui, outlook);
}

rect preview_draw(ui *ui, shown_scene scene)
{
    bool has_cursor = !point_equal(scene.cursor, NOWHERE);
    frame_prepare(ui, has_cursor ? scene.cursor : game_player(ui->game)->at);
    figure_deal_letters(ui);
    map_draw(ui, has_cursor, scene.aimed);
    marks_draw_ground(ui, scene.outlook);
    figure_draw_all(ui, scene.outlook);
    marks_draw_fuses(ui);
    if (has_cursor)
        marks_draw_cursor(ui, scene.cursor,
                          scene.is_refused                                     ? COLOUR_DANGER
                          : scene.outlook && scene.outlook->action.at_risk > 0 ? COLOUR_WARNING
                                                                               : COLOUR_BRIGHT);
    effects_draw(ui);
    frame_draw(ui);
    rect area = ui->frame->panel;
    panel_draw_player(ui, &area, scene);
    return area;
}

const outlook *preview_draw_command(ui *ui, command command, point cursor, int32_t aimed)
{
    bool is_refused = check_command(ui->game, game_player(ui->game), command) != ACCEPTED;
    const outlook *taken = is_refused ? preview_of_waiting(ui) : preview_take(ui, command);
    const outlook *shown = preview_to_draw(ui, taken);
    rect area = preview_draw(ui, (shown_scene){shown, cursor, aimed, is_refused});
    roll_draw(ui, area, &ui->frame->log, shown);
    return is_refused ? NULL : taken;
}
