/* The aiming screen. It starts on the best aim that the AI suggests, and asks the game for a new
 * forecast each time that the cursor moves. */
#include "ui/play/aim.h"

#include <stdlib.h>

#include "ai/ai.h"
#include "base/bounds.h"
#include "campaign/objective.h"
#include "sim/actors/actor.h"
#include "sim/actors/pack.h"
#include "sim/combat/aim.h"
#include "sim/combat/charge.h"
#include "sim/combat/perks.h"
#include "ui/pages/item_sheet.h"
#include "ui/play/act.h"
#include "ui/play/prompt.h"
#include "ui/screens/help.h"
#include "ui/view/frame.h"
#include "ui/view/hints.h"
#include "ui/view/map.h"
#include "ui/view/marks.h"
#include "ui/view/panel.h"
#include "ui/view/victims.h"
#include "ui/view/watch.h"

enum { ABOUT_ROWS = 16 }; /* for the item's description, on a terminal that has them to spare */

typedef struct aim {
    screen screen;
    int32_t item;
    point at;
    point_list offers; /* the suggested aims, then whoever else is in reach */
    int offer;
    refusal refusal;
    forecast forecast;
} aim;

static command command_of(const ui *ui, const aim *aim)
{
    if (aim->item == pack_melee_item(ui->game, game_player(ui->game)))
        return (command){VERB_ATTACK, NO_REFERENCE, aim->at};
    return command_to_use(ui->game, aim->item, aim->at);
}

static void move_aim(ui *ui, aim *aim, point to)
{
    if (!board_contains(&ui->game->board, to))
        return;
    aim->at = to;
    aim->refusal =
        forecast_command(ui->game, game_player(ui->game), command_of(ui, aim), &aim->forecast);
    ui->panel->scroll = 0;
}

rect aim_draw_scene(ui *ui, const forecast *forecast, point at, bool possible)
{
    rect area = ui->frame->panel;
    map_draw(ui, true);
    marks_draw_fuses(ui);
    if (possible)
        marks_draw(ui, forecast, false);
    marks_draw_reticle(ui, at,
                       !possible                         ? COLOUR_DANGER
                       : forecast_is_all_clear(forecast) ? COLOUR_GOOD
                                                         : COLOUR_WARNING);
    frame_draw(ui);
    panel_draw_player(ui, &area, true);
    return area;
}

static void draw_numbers(ui *ui, rect *area, const aim *aim)
{
    const game *game = ui->game;
    const item *item = game_item(game, aim->item);
    bool counted = item->class == CLASS_GRENADE || item->class == CLASS_SUPPLY;
    panel_draw_heading(ui, area, phrase_capitalised(item->name).text,
                       counted ? phrase_item_supply(game, aim->item).text : "");
    if (item->shape != SHAPE_LOB || aim->refusal != ACCEPTED)
        return;
    phrase fittings = phrase_perks(game, aim->item);
    perk_list perks;
    perks_list(&perks, game, game_player(game), aim->item);
    if (text_columns(fittings.text) > area->width * 3 / 2) /* it might not wrap into two rows */
        fittings = phrase_of("%s and %d more", perks.items[0]->name, perks.count - 1);
    if (*fittings.text) {
        int rows = pen_paragraph(&ui->canvas, (rect){area->x, area->y, area->width, 2}, 0,
                                 PLAIN(COLOUR_MANA), fittings.text);
        area->y += smaller(rows, 2);
        area->height -= smaller(rows, 2);
    }
    pen pen = panel_take_row(ui, area);
    pen_format(&pen, PLAIN(COLOUR_DIM), "radius %s, ", phrase_tenths(aim->forecast.radius).text);
    if (aim->forecast.fuse > 0)
        pen_format(&pen, PLAIN(COLOUR_WARNING), "fuse %s", phrase_turns(aim->forecast.fuse).text);
    else
        pen_text(&pen, PLAIN(COLOUR_DIM), "on impact");
    if (aim->forecast.fuse > 0 && aim->forecast.victims.count > 0 && area->height > 10) {
        pen = panel_take_row(ui, area);
        pen_text(&pen, PLAIN(COLOUR_DIM),
                 !aim->forecast.bursts_later ? "When it bursts:" : "If nobody moves:");
    }
}

static action key_of(const item *item)
{
    if (item->class == CLASS_WEAPON || item->class == CLASS_TRICK)
        return item->shape == SHAPE_TOUCH ? ACTION_ATTACK : ACTION_FIRE;
    return item->class == CLASS_GRENADE ? ACTION_THROW
           : item->class == CLASS_SPELL ? ACTION_CAST
                                        : ACTION_CONFIRM;
}

static void draw_aim_hints(ui *ui, const aim *aim)
{
    pen pen = hints_begin(ui);
    phrase risk = victims_risk(&aim->forecast);
    if (aim->refusal != ACCEPTED)
        pen_text(&pen, STYLE(COLOUR_DANGER, BOLD),
                 act_refusal_phrase(ui, command_of(ui, aim), aim->refusal).text);
    else if (*risk.text)
        pen_format(&pen, STYLE(COLOUR_WARNING, BOLD | REVERSE), " %s ", risk.text);
    else if (!forecast_is_all_clear(&aim->forecast))
        pen_text(&pen, STYLE(COLOUR_WARNING, BOLD), victims_doubt(ui->game, &aim->forecast).text);
    else
        pen_text(&pen, PLAIN(COLOUR_GOOD), "No friendly at risk");
    pen.x += 2;
    if (aim->refusal == ACCEPTED)
        hints_add(ui, &pen, ACTION_CONFIRM, verb_forms[command_of(ui, aim).verb].name);
    if (aim->offers.count > 1)
        hints_add(ui, &pen, ACTION_NEXT, "next aim");
    hints_add(ui, &pen, ACTION_CANCEL, "cancel");
    pen_hint(&pen, "arrows", "move");
}

static void draw_aim(screen *self, ui *ui)
{
    const aim *aim = (const struct aim *)self;
    frame_prepare(ui, aim->at);
    rect area = aim_draw_scene(ui, &aim->forecast, aim->at, aim->refusal == ACCEPTED);
    draw_numbers(ui, &area, aim);
    if (area.height >= ABOUT_ROWS + 12) {
        area.height -= ABOUT_ROWS + 1;
        rect below = {area.x, area.y + area.height + 1, area.width, ABOUT_ROWS};
        item_sheet_write(&(sheet){.ui = ui, .canvas = &ui->canvas, .area = below}, aim->item);
    }
    if (aim->refusal == ACCEPTED)
        victims_draw(ui, area, &aim->forecast);
    draw_aim_hints(ui, aim);
}

static void confirm(ui *ui, const aim *aim)
{
    command command = command_of(ui, aim);
    if (aim->refusal != ACCEPTED)
        return;
    if (act_needs_prompt(ui, command, true)) {
        prompt_open(ui, command, true);
        return;
    }
    ui_pop(ui);
    act_perform(ui, command);
}

static void take_aim_input(screen *self, ui *ui, input input)
{
    aim *aim = (struct aim *)self;
    input = hints_resolve(ui, input);
    action action = ui_action(ui, input);
    point tile = frame_tile(ui, input);
    if (panel_scroll(ui, input))
        return;
    if (action_is_direction(action)) {
        move_aim(ui, aim, point_step(aim->at, (int)action));
    } else if ((action == ACTION_NEXT || action == ACTION_PREVIOUS) && aim->offers.count > 0) {
        aim->offer += action == ACTION_NEXT ? 1 : aim->offers.count - 1;
        aim->offer %= aim->offers.count;
        move_aim(ui, aim, aim->offers.items[aim->offer]);
    } else if (action == ACTION_CONFIRM || action == key_of(game_item(ui->game, aim->item)) ||
               (input.type == INPUT_CLICK && point_equal(tile, aim->at))) {
        confirm(ui, aim);
    } else if (action == ACTION_CANCEL || input.type == INPUT_RIGHT_CLICK) {
        ui_pop(ui);
    } else if (input.type != INPUT_KEY && !point_equal(tile, aim->at)) {
        move_aim(ui, aim, tile);
    } else {
        help_open_reference(ui, action);
    }
}

static void release_aim(screen *self)
{
    aim *aim = (struct aim *)self;
    LIST_FREE(aim->offers);
    forecast_free(&aim->forecast);
}

static bool is_offered(const aim *aim, point at)
{
    LIST_EACH (const point, each, aim->offers)
        if (point_equal(*each, at))
            return true;
    return false;
}

/* Tab offers the AI's suggested aims and, for a touch or a helpful item, everyone in reach. A
 * supply is offered to the player first. */
static void gather_offers(const ui *ui, aim *aim)
{
    const game *game = ui->game;
    const actor *player = game_player(game);
    const item *item = game_item(game, aim->item);
    if (item->class == CLASS_SUPPLY && item->shape == SHAPE_SELF)
        LIST_PUSH(aim->offers, player->at);
    else
        ai_suggest_aims(game, aim->item, &aim->offers);
    if (item->shape != SHAPE_TOUCH && item->shape != SHAPE_SELF && !(item->traits & ITEM_HELPFUL))
        return;
    LIST_EACH (const actor, each, game->actors)
        if (each->present && player_sees(game, each->at) && !is_offered(aim, each->at) &&
            item->shape != SHAPE_AROUND &&
            check_command(game, player, command_to_use(game, aim->item, each->at)) == ACCEPTED)
            LIST_PUSH(aim->offers, each->at);
}

/* The nearest enemy, however far off, or else the goal. */
static point place_of_interest(const ui *ui)
{
    point from = game_player(ui->game)->at;
    point best = NOWHERE;
    LIST_EACH (const dc_actor, each, ui->watch->foes) {
        const actor *foe = game_actor(ui->game, *each);
        if (foe && player_sees(ui->game, foe->at) &&
            (point_equal(best, NOWHERE) ||
             point_squared(from, foe->at) < point_squared(from, best)))
            best = foe->at;
    }
    return point_equal(best, NOWHERE) ? objective_current(ui->game).goal : best;
}

/* With nobody to aim at, it starts where it would harm nobody, rather than at the player's feet. */
static void aim_harmlessly(ui *ui, aim *aim)
{
    const actor *player = game_player(ui->game);
    point interest = place_of_interest(ui);
    bool aimless = point_equal(interest, NOWHERE) || point_equal(interest, player->at);
    int first = aimless ? EAST : (int)point_direction(player->at, interest);
    for (int turn = 0; turn < DIRECTION_COUNT; turn++) {
        point step = direction_steps[(first + turn) % DIRECTION_COUNT];
        for (int tiles = item_range(ui->game, player, aim->item); tiles > 1; tiles--) {
            point at = {player->at.x + step.x * tiles, player->at.y + step.y * tiles};
            if (!player_sees(ui->game, at))
                continue;
            move_aim(ui, aim, at);
            if (aim->refusal == ACCEPTED && aim->forecast.at_risk == 0)
                return;
        }
    }
    move_aim(ui, aim, player->at);
}

void aim_open(ui *ui, int32_t item, point start)
{
    const game *game = ui->game;
    const actor *player = game_player(game);
    command on_self = command_to_use(game, item, player->at);
    if (!actor_is_up(game, player) || check_item_use(game, player, item) != ACCEPTED) {
        act_command(ui, on_self); /* it is refused, and the reason is logged */
        return;
    }
    aim *aim = allocate(sizeof *aim);
    aim->screen = (screen){draw_aim, take_aim_input, .release = release_aim};
    aim->item = item;
    if (game_item(game, item)->class == CLASS_GRENADE)
        ui->act->last_grenade = item;
    if (game_item(game, item)->class == CLASS_SPELL)
        ui->act->last_spell = item;
    aim->at = player->at;
    gather_offers(ui, aim);
    int32_t shape = game_item(game, item)->shape;
    if (aim->offers.count == 0 ? shape == SHAPE_TOUCH
                               : aim->offers.count == 1 && shape == SHAPE_SELF) {
        release_aim(&aim->screen);
        free(aim);
        if (shape == SHAPE_SELF)
            act_command(ui, on_self); /* there is nobody else to give it to */
        else
            act_refuse(ui, "There is nobody within reach.");
        return;
    }
    if (!point_equal(start, NOWHERE))
        move_aim(ui, aim, start);
    else if (aim->offers.count > 0)
        move_aim(ui, aim, aim->offers.items[0]);
    else
        aim_harmlessly(ui, aim);
    ui_push(ui, &aim->screen);
}

void aim_or_use(ui *ui, int32_t item)
{
    const struct item *used = game_item(ui->game, item);
    if (used->class == CLASS_GEAR || (used->shape == SHAPE_SELF && used->class != CLASS_SUPPLY))
        act_command(ui, command_to_use(ui->game, item, NOWHERE));
    else
        aim_open(ui, item, NOWHERE);
}
