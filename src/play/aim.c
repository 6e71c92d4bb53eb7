/* The aiming screen, which shows the outlook of using an item where the cursor is. It chooses no
 * aim for the player, unless the difficulty has hints and one is asked for. */
#include "play/play.h"

#include "ai/ai.h"
#include "campaign/progress.h"
#include "combat/charge.h"
#include "combat/use.h"
#include "screens/screens.h"
#include "sim/actor.h"
#include "sim/pack.h"
#include "ui/item_sheet.h"
#include "view/frame.h"
#include "view/hints.h"
#include "view/panel.h"
#include "view/warning.h"

typedef struct aim {
    screen screen;
    int32_t item;
    point at;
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
    ui->panel->scroll = 0;
}

static bool has_hints(const game *game)
{
    const progress *run = campaign_progress(game);
    return run->outcome == RUN_GOING && game->content->difficulties.items[run->difficulty].hints;
}

static bool is_helpful(const item *item)
{
    return item->shape == SHAPE_SELF || (item->traits & ITEM_HELPFUL);
}

enum upshot { UPSHOT_NONE, UPSHOT_HELP, UPSHOT_PEACE, UPSHOT_HARM };

/* What a helpful item would do to someone. */
static enum upshot upshot_on(const game *game, int32_t row, const actor *each)
{
    charge charge = charge_prepare(game, game_player(game), row, each->at);
    const dc_outcome *outcome;
    dc_hit hit;
    charge_hit(game, &charge, each, &hit);
    if (dc_forecast(game->world, &hit, &outcome) != DC_OK)
        return UPSHOT_NONE;
    if (outcome->amends)
        return UPSHOT_PEACE;
    bool helps = outcome->healed + outcome->cured > 0;
    for (int32_t i = 0; i < outcome->status_count; i++)
        helps |= outcome->statuses[i].refusal == DC_REASON_NONE;
    return outcome->harmed ? UPSHOT_HARM : helps ? UPSHOT_HELP : UPSHOT_NONE;
}

enum tab_group { TAB_MEANT_FOR, TAB_HELPED, TAB_OTHERS, TAB_LAST };

/* A healing grenade is meant for an enemy in reach whom it burns, and then for those whom it helps.
 * A friend whom it burns and an enemy whom it helps come last, as the thrower of any grenade does.
 */
static enum tab_group tab_group(const game *game, int32_t row, const actor *each, bool is_beyond)
{
    const item *item = game_item(game, row);
    bool is_enemy = guise_side(game, each) == SIDE_HOSTILE;
    if (is_helpful(item) && item->class != CLASS_GRENADE)
        return is_enemy ? TAB_OTHERS : TAB_MEANT_FOR;
    if (each == game_player(game))
        return TAB_LAST;
    if (!is_helpful(item))
        return is_enemy && actor_is_up(game, each) ? TAB_MEANT_FOR : TAB_OTHERS;
    enum upshot upshot = is_beyond ? UPSHOT_NONE : upshot_on(game, row, each);
    if (upshot == UPSHOT_HARM)
        return is_enemy ? TAB_MEANT_FOR : TAB_LAST;
    if (upshot == UPSHOT_HELP)
        return is_enemy ? TAB_LAST : TAB_HELPED;
    return upshot == UPSHOT_PEACE ? TAB_HELPED : TAB_OTHERS;
}

/* Tab visits group after group, and in each first the nearest that the item can reach. */
static int64_t tab_order(const game *game, int32_t row, const actor *each)
{
    int64_t distance = point_squared(game_player(game)->at, each->at);
    int64_t is_beyond = aim_check(game, game_player(game), row, each->at) != ACCEPTED;
    int64_t group = tab_group(game, row, each, is_beyond);
    return (group << 49) + (is_beyond << 48) + (distance << 24) +
           board_index(&game->board, each->at);
}

/* The creature after the one at a place, or before it if `way` is -1; else the first. NOWHERE if
 * there is nobody. */
static point next_creature(const game *game, int32_t item, point from, int way, bool only_in_reach)
{
    const actor *here = game_actor_at(game, from);
    const actor *player = game_player(game);
    const actor *next = NULL;
    const actor *first = NULL;
    LIST_EACH (const actor, each, game->actors) {
        if (!each->present || !player_knows(game, each) ||
            (only_in_reach && aim_check(game, player, item, each->at) != ACCEPTED))
            continue;
        int64_t place = way * tab_order(game, item, each);
        if (!first || place < way * tab_order(game, item, first))
            first = each;
        if (here && player_knows(game, here) && place > way * tab_order(game, item, here) &&
            (!next || place < way * tab_order(game, item, next)))
            next = each;
    }
    return next ? next->at : first ? first->at : NOWHERE;
}

static void draw_aim_hints(ui *ui, const aim *aim, const outlook *outlook)
{
    pen pen = hints_begin(ui);
    command command = command_of(ui, aim);
    refusal refusal = check_command(ui->game, game_player(ui->game), command);
    if (outlook)
        warning_write(ui, &pen, outlook);
    else if (refusal == REFUSED_TOO_FAR)
        pen_format(&pen, STYLE(COLOUR_DANGER, BOLD), "That is out of reach: its range is %d.",
                   item_range(ui->game, game_player(ui->game), aim->item));
    else
        pen_text(&pen, STYLE(COLOUR_DANGER, BOLD), act_refusal_phrase(ui, command, refusal).text);
    pen.x += pen.x > 0 ? 2 : 0;
    if (outlook)
        hints_add(ui, &pen, ACTION_CONFIRM, verb_forms[command.verb].name);
    hints_add(ui, &pen, ACTION_CANCEL, "cancel");
    hints_add(ui, &pen, ACTION_NEXT, "next creature");
    if (has_hints(ui->game))
        hints_add(ui, &pen, ACTION_HINT, "hint");
    pen_hint(&pen, "arrows", "move");
}

/* What the item does takes the place of the log. */
static void draw_aim(screen *self, ui *ui)
{
    const aim *aim = (const struct aim *)self;
    const outlook *outlook = preview_draw_command(ui, command_of(ui, aim), aim->at, aim->item);
    item_sheet_write_brief(&(sheet){.ui = ui, .canvas = &ui->canvas, .area = ui->frame->log},
                           aim->item);
    draw_aim_hints(ui, aim, outlook);
}

static void confirm(ui *ui, const aim *aim)
{
    command command = command_of(ui, aim);
    const outlook *outlook = preview_take(ui, command);
    if (act_is_grave(ui, outlook)) {
        prompt_open(ui, command, true);
    } else if (outlook) {
        ui_pop(ui);
        act_perform(ui, command);
    }
}

/* Each press gives the next of the suggestions. */
static void take_hint(ui *ui, aim *aim)
{
    point_list aims = {0};
    int32_t next = 0;
    ai_suggest_aims(ui->game, aim->item, &aims);
    for (int32_t index = 0; index + 1 < aims.count; index++)
        next = point_equal(aims.items[index], aim->at) ? index + 1 : next;
    if (aims.count > 0)
        move_aim(ui, aim, aims.items[next]);
    LIST_FREE(aims);
}

static action key_of(const item *item)
{
    if (item->class == CLASS_WEAPON || item->class == CLASS_TRICK)
        return item->shape == SHAPE_TOUCH ? ACTION_ATTACK : ACTION_FIRE;
    return item->class == CLASS_GRENADE ? ACTION_THROW
           : item->class == CLASS_SPELL ? ACTION_CAST
                                        : ACTION_CONFIRM;
}

/* Another key of the belt tries that grenade at the same place. */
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
    } else if (action == ACTION_NEXT || action == ACTION_PREVIOUS) {
        move_aim(ui, aim,
                 next_creature(ui->game, aim->item, aim->at, action == ACTION_NEXT ? 1 : -1, true));
    } else if (action_is_belt(action)) {
        ui_pop(ui);
        aim_from_belt(ui, action, aim->at);
    } else if (action == ACTION_HINT && has_hints(ui->game)) {
        take_hint(ui, aim);
    } else if (action == ACTION_CONFIRM || action == key_of(game_item(ui->game, aim->item)) ||
               (input.type == INPUT_CLICK && point_equal(tile, aim->at))) {
        confirm(ui, aim);
    } else if (action == ACTION_CANCEL || input.type == INPUT_RIGHT_CLICK) {
        ui_pop(ui);
    } else if (input.type != INPUT_KEY && !point_equal(tile, aim->at)) {
        move_aim(ui, aim, tile);
    } else {
        menus_open_reference(ui, action);
    }
}

void aim_open(ui *ui, int32_t item, point start)
{
    const game *game = ui->game;
    const actor *player = game_player(game);
    const struct item *used = game_item(game, item);
    bool is_short = item_range(game, player, item) <= 1;
    point first = next_creature(game, item, NOWHERE, 1, is_short);
    bool is_alone = point_equal(first, NOWHERE) ||
                    (point_equal(first, player->at) &&
                     point_equal(next_creature(game, item, first, 1, is_short), first));
    /* Either it is refused and the reason is logged, or there is nobody else to give it to. */
    if (!actor_is_up(game, player) || check_item_use(game, player, item) != ACCEPTED ||
        (is_alone && used->shape == SHAPE_SELF)) {
        act_command(ui, command_to_use(game, item, player->at));
        return;
    }
    if (is_alone && used->shape == SHAPE_TOUCH && !(used->traits & ITEM_HELPFUL)) {
        act_refuse(ui, "There is nobody within reach.");
        return;
    }
    if (used->class == CLASS_GRENADE)
        ui->act->last_grenade = item;
    if (used->class == CLASS_SPELL)
        ui->act->last_spell = item;
    /* Nothing harmful is pointed at a friend for want of an enemy, and nothing at one out of reach.
     * Nothing helpful is pointed out of reach at all. */
    const actor *target = game_actor_at(game, first);
    bool stays = used->shape == SHAPE_AROUND || !target ||
                 ((guise_side(game, target) != SIDE_HOSTILE || is_helpful(used)) &&
                  ((used->shape != SHAPE_TOUCH && !is_helpful(used)) ||
                   aim_check(game, player, item, first) != ACCEPTED));
    aim *aim = allocate(sizeof *aim);
    *aim = (struct aim){{.draw = draw_aim, .input = take_aim_input}, item, player->at};
    move_aim(ui, aim, !point_equal(start, NOWHERE) ? start : stays ? player->at : first);
    ui_push(ui, &aim->screen);
}

void aim_from_belt(ui *ui, action key, point start)
{
    int32_t item = panel_belt_item(ui, key);
    if (item == NO_REFERENCE)
        act_refuse(ui, "Your belt holds nothing there.");
    else
        aim_open(ui, item, start);
}

void aim_or_use(ui *ui, int32_t item)
{
    const struct item *used = game_item(ui->game, item);
    if (used->class == CLASS_GEAR || (used->shape == SHAPE_SELF && used->class != CLASS_SUPPLY))
        act_command(ui, command_to_use(ui->game, item, NOWHERE));
    else
        aim_open(ui, item, NOWHERE);
}
