/* The playing screen. It draws the views, chooses the hints that suit the moment, and turns each
 * key or click into a command or another screen. */
#include "play/play.h"

#include "campaign/boards.h"
#include "campaign/dealings.h"
#include "campaign/objective.h"
#include "campaign/people.h"
#include "campaign/progress.h"
#include "screens/screens.h"
#include "sim/actor.h"
#include "sim/pack.h"
#include "sim/senses.h"
#include "ui/phrase.h"
#include "view/card.h"
#include "view/effects.h"
#include "view/frame.h"
#include "view/hints.h"
#include "view/map.h"
#include "view/panel.h"
#include "view/roll.h"
#include "view/watch.h"

static bool is_possible(const ui *ui, verb verb, point at)
{
    return check_command(ui->game, game_player(ui->game), command_bare(verb, at)) == ACCEPTED;
}

static bool is_down(const ui *ui, const actor *other)
{
    return actor_is_downed(ui->game, other);
}

static bool can_revive(const ui *ui, const actor *other)
{
    return actor_is_downed(ui->game, other) && is_possible(ui, VERB_REVIVE, other->at);
}

static bool can_deal(const ui *ui, const actor *other)
{
    dealing dealings[DEALING_LIMIT];
    return campaign_progress(ui->game)->outcome == RUN_GOING &&
           dealings_list(ui->game, other, dealings);
}

static bool is_stranger(const ui *ui, const actor *other)
{
    return guise_side(ui->game, other) != SIDE_ALLY && can_deal(ui, other);
}

/* In a fight, talking is suggested only for someone who might be won back. */
static bool suggests_talking(const ui *ui, const actor *other)
{
    return (ui->watch->foes.count == 0 || guise_side(ui->game, other) == SIDE_HOSTILE) &&
           is_stranger(ui, other);
}

/* Returns how many neighbours pass a test, and the first of them. */
static int find_neighbours(const ui *ui, bool (*test)(const struct ui *, const actor *),
                           const actor **first)
{
    int count = 0;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        const actor *other = game_actor_at(ui->game, point_step(game_player(ui->game)->at, way));
        if (other && test(ui, other) && count++ == 0 && first)
            *first = other;
    }
    return count;
}

static void draw_downed_hints(ui *ui, pen *pen)
{
    pen_text(pen, STYLE(COLOUR_DANGER, BOLD | REVERSE), " YOU ARE DOWN ");
    pen->x += 2;
    hints_add(ui, pen, ACTION_WAIT, "wait for rescue");
    if (is_possible(ui, VERB_RETREAT, NOWHERE))
        hints_add(ui, pen, ACTION_RETREAT, "be dragged back");
    hints_add(ui, pen, ACTION_WHY, "why");
}

static bool knows_a_spell(const game *game)
{
    PACK_EACH (each, game, game_player(game))
        if (game_item(game, each->item)->class == CLASS_SPELL)
            return true;
    return false;
}

/* Time that is owed is forgotten once the fight is over. */
static bool is_too_slow(const game *game)
{
    return actor_is_recovering(game, game_player(game)) && senses_fight_is_on(game);
}

/* Warns of anything that will change what a movement key does. After a win no step is needed, so
 * being unable to take one is no news. */
static void write_move_warning(ui *ui, pen *pen)
{
    const game *game = ui->game;
    const actor *player = game_player(game);
    dc_verdict move = *dc_ask(game->world, player->handle, DC_ACT_MOVE, NULL);
    dc_verdict attack = *dc_ask(game->world, player->handle, DC_ACT_ATTACK, NULL);
    bool forced = attack.answer == DC_ANSWER_FORCED;
    phrase move_warning = {""};
    if (move.answer == DC_ANSWER_FORBIDDEN && boards_in_calm(game) &&
        is_possible(ui, VERB_LEAVE, NOWHERE))
        return;
    if (forced || (move.answer != DC_ANSWER_ALLOWED && move.status != DC_NONE))
        move_warning =
            phrase_of("%s: %s", status_info_overlay(ui, forced ? attack.status : move.status).word,
                      forced                              ? "you go for the nearest"
                      : move.answer == DC_ANSWER_REVERSED ? "steps are reversed"
                      : move.answer == DC_ANSWER_LOST     ? "the next step is lost"
                                                          : "you cannot move");
    else if (player->held_by)
        move_warning = phrase_of("held: you can only wait");
    else if (is_too_slow(game))
        move_warning = phrase_of("too slow: you can only wait");
    else if (player->ready_at > game_now(game) && senses_fight_is_on(game))
        move_warning = phrase_of("part of this turn is spent");
    if (*move_warning.text) {
        pen_text(pen, PLAIN(COLOUR_WARNING), phrase_capitalised(move_warning.text).text);
        pen->x += 2;
    }
    if (move.answer == DC_ANSWER_FORBIDDEN || forced || player->held_by)
        hints_add(ui, pen, ACTION_WAIT, "wait");
}

static bool is_holding_the_goal(const game *game)
{
    objective objective = objective_current(game);
    return objective.has_goal && !objective.met &&
           point_equal(game_player(game)->at, objective.goal);
}

static bool may(const game *game, dc_act act)
{
    const actor *player = game_player(game);
    return !player->held_by && !is_too_slow(game) && !actor_forbidden(game, player, act, NULL);
}

/* Only for keys that would work now. */
static void draw_usual_hints(ui *ui, pen *pen)
{
    const game *game = ui->game;
    bool fighting = senses_fight_is_on(game);
    int32_t slots = 0;
    LIST_EACH (const int32_t, each, ui->panel->belt)
        if (pack_count(game, game_player(game), *each) > 0)
            slots = ui->panel->belt.count;
    if (may(game, DC_ACT_ATTACK) && slots > 1)
        pen_hint(pen,
                 phrase_of("%s-%s", bindings_label(&ui->bindings, ACTION_BELT).text,
                           bindings_label(&ui->bindings, ACTION_BELT + slots - 1).text)
                     .text,
                 "throw");
    else if (may(game, DC_ACT_ATTACK) && slots == 1)
        pen_hint(pen, bindings_label(&ui->bindings, ACTION_BELT).text, "throw");
    if (fighting)
        hints_add(ui, pen, ACTION_WAIT, "wait");
    if (fighting && (may(game, DC_ACT_MOVE) || may(game, DC_ACT_ATTACK)))
        hints_add(ui, pen, ACTION_PREVIEW, "try step");
    if (may(game, DC_ACT_ATTACK) && pack_gun(game, game_player(game)) != NO_REFERENCE)
        hints_add(ui, pen, ACTION_FIRE, "fire");
    if (may(game, DC_ACT_CAST) && knows_a_spell(game))
        hints_add(ui, pen, ACTION_CAST, "cast");
    if (may(game, DC_ACT_OTHER))
        hints_add(ui, pen, ACTION_INVENTORY, "items");
    if (may(game, DC_ACT_OTHER) && fighting && !ui->guide && people_rescuer(game))
        hints_add(ui, pen, ACTION_ORDERS, "orders");
    if (fighting || game->board.is_open || !may(game, DC_ACT_TRAVEL)) {
        hints_add(ui, pen, ACTION_WAIT, "wait");
        return;
    }
    hints_add(ui, pen, ACTION_EXPLORE, "explore");
    if (is_holding_the_goal(game))
        hints_add(ui, pen, ACTION_WAIT, "hold on");
    else if (campaign_progress(game)->outcome == RUN_GOING && !is_possible(ui, VERB_LEAVE, NOWHERE))
        hints_add(ui, pen, ACTION_TRAVEL, "to goal");
}

/* The most urgent hints come first, as those that do not fit are left out. */
static void draw_hints(ui *ui)
{
    const game *game = ui->game;
    pen pen = hints_begin(ui);
    if (ui->guide && ui->guide->hints && ui->guide->hints(ui->guide, ui, &pen))
        return;
    struct pen last = pen;
    last.x = pen.end - text_columns(bindings_label(&ui->bindings, ACTION_HELP).text) -
             text_columns(bindings_label(&ui->bindings, ACTION_CANCEL).text) - 12;
    pen.end = last.x - 2;
    hints_add(ui, &last, ACTION_CANCEL, "menu");
    hints_add(ui, &last, ACTION_HELP, "help");
    if (actor_is_downed(game, game_player(game))) {
        draw_downed_hints(ui, &pen);
        return;
    }
    write_move_warning(ui, &pen);
    if (actor_patient(game, game_player(game)))
        hints_add(ui, &pen, ACTION_WAIT, "keep lifting");
    if (find_neighbours(ui, can_revive, NULL))
        hints_add(ui, &pen, ACTION_REVIVE, "revive");
    if (menus_have_an_offer(game))
        hints_add(ui, &pen, ACTION_PERKS,
                  boards_are_played(game) ? "choose a reward" : "choose a perk");
    if (is_possible(ui, VERB_LEAVE, NOWHERE))
        hints_add(ui, &pen, ACTION_TRAVEL,
                  boards_are_played(game) ? "move on" : "leave the district");
    if (may(game, DC_ACT_OTHER) && find_neighbours(ui, suggests_talking, NULL))
        hints_add(ui, &pen, ACTION_TALK, "talk");
    draw_usual_hints(ui, &pen);
    hints_add(ui, &pen, ACTION_LOOK, "look");
    hints_add(ui, &pen, ACTION_WHY, "why");
}

/* What a click on a neighbouring tile would do, unless it opens a menu; else a wait. */
static command command_at(const ui *ui, point tile)
{
    const actor *player = game_player(ui->game);
    const actor *other = map_actor_in_sight(ui->game, tile);
    if (point_equal(tile, NOWHERE) || point_steps(player->at, tile) != 1 ||
        (other && guise_side(ui->game, other) != SIDE_HOSTILE && suggests_talking(ui, other) &&
         !can_revive(ui, other)))
        return command_bare(VERB_WAIT, NOWHERE);
    if (other && can_revive(ui, other))
        return command_bare(VERB_REVIVE, tile);
    return (command){VERB_MOVE, (int32_t)point_direction(player->at, tile), NOWHERE};
}

/* In a fight, the mouse over a neighbouring tile shows the outlook of a click there. */
static void draw_play(screen *self, ui *ui)
{
    (void)self;
    point hover = ui->panel->hover;
    command pointed = command_at(ui, hover);
    if (ui->guide && ui->guide->next_command && ui->guide->next_command(ui->guide, &pointed))
        hover = pointed.at;
    bool tries = pointed.verb != VERB_WAIT && senses_fight_is_on(ui->game) &&
                 !effects_are_playing(ui->timeline) && preview_take(ui, pointed);
    const outlook *outlook =
        tries ? preview_to_draw(ui, preview_take(ui, pointed)) : preview_of_waiting(ui);
    rect area =
        preview_draw(ui, (shown_scene){outlook, tries ? hover : NOWHERE, NO_REFERENCE, false});
    if (!tries && card_has_news(ui->game, hover))
        card_draw(ui, area, hover);
    else
        roll_draw(ui, area, &(rect){0}, outlook);
    draw_hints(ui);
}

static void revive_there(ui *ui, void *context, point at)
{
    (void)context;
    act_command(ui, command_bare(VERB_REVIVE, at));
}

static void talk_there(ui *ui, void *context, point at)
{
    (void)context;
    const actor *other = map_actor_in_sight(ui->game, at);
    if (other && point_steps(at, game_player(ui->game)->at) == 1 && can_deal(ui, other))
        menus_open_dealings(ui, other);
    else
        act_command(ui, command_bare(VERB_TALK, at));
}

static bool is_being_lifted(const ui *ui, const actor *other)
{
    return actor_info(ui->game, other)->reviver != DC_NOBODY;
}

static dc_time time_to_live(const game *game, const actor *fallen)
{
    return dc_time_left(game->world, fallen->handle, DC_TIMER_BLEEDOUT);
}

/* Of the neighbours who can be revived, starting from one of them. */
static const actor *nearest_to_death(const ui *ui, const actor *worst)
{
    const game *game = ui->game;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        const actor *other = game_actor_at(game, point_step(game_player(game)->at, way));
        if (other && can_revive(ui, other) && time_to_live(game, other) < time_to_live(game, worst))
            worst = other;
    }
    return worst;
}

static void revive(ui *ui)
{
    const actor *fallen = NULL;
    int count = find_neighbours(ui, can_revive, &fallen);
    if (count == 1)
        revive_there(ui, NULL, fallen->at);
    else if (count > 1)
        look_pick_place(ui, "Revive whom?", nearest_to_death(ui, fallen)->at, revive_there, NULL);
    else if (find_neighbours(ui, is_being_lifted, &fallen))
        act_refuse(ui, phrase_lifting(ui->game, fallen).text);
    else if (find_neighbours(ui, is_down, &fallen))
        act_command(ui, command_bare(VERB_REVIVE, fallen->at)); /* refused, with the reason */
    else
        act_refuse(ui, "Nobody beside you needs lifting.");
}

/* Squad members are nearly always adjacent, so strangers are preferred. */
static void talk(ui *ui)
{
    const actor *other = NULL;
    int count = find_neighbours(ui, is_stranger, &other);
    count = count > 0 ? count : find_neighbours(ui, can_deal, &other);
    if (count == 0)
        act_refuse(ui, "There is nobody beside you to talk to.");
    else if (count == 1)
        menus_open_dealings(ui, other);
    else
        look_pick_place(ui, "Talk to whom?", other->at, talk_there, NULL);
}

/* If the one at the goal is being lifted, whoever else in sight has least time left. */
static point past_the_lifted(const ui *ui, point goal)
{
    const game *game = ui->game;
    const actor *there = game_actor_at(game, goal);
    const actor *worst = NULL;
    if (!there || !is_being_lifted(ui, there))
        return goal;
    LIST_EACH (actor *const, each, game->living)
        if (actor_is_downed(game, *each) && !is_being_lifted(ui, *each) &&
            side_is_friendly(guise_side(game, *each)) && player_sees(game, (*each)->at) &&
            (!worst || time_to_live(game, *each) < time_to_live(game, worst)))
            worst = *each;
    return worst ? worst->at : goal;
}

static void travel(ui *ui)
{
    const game *game = ui->game;
    objective objective = objective_current(game);
    point at = game_player(game)->at;
    if (is_possible(ui, VERB_LEAVE, NOWHERE) || !objective.has_goal ||
        (objective.met && point_equal(at, objective.goal)))
        menus_leave(ui);
    else if (is_holding_the_goal(game))
        act_refuse(
            ui,
            phrase_of("This is the place. Wait here (%s), or seek out the enemies that are left.",
                      bindings_label(&ui->bindings, ACTION_WAIT).text)
                .text);
    else
        journey_begin(ui, JOURNEY_TRAVEL, past_the_lifted(ui, objective.goal));
}

/* Walking into someone who is down revives them, unless an enemy is in sight: swapping places
 * may then be the only way out. */
static void walk(ui *ui, direction way)
{
    const actor *player = game_player(ui->game);
    const actor *other = game_actor_at(ui->game, point_step(player->at, (int)way));
    if (other && ui->watch->foes.count == 0 && compulsion_allows_steering(ui->game, player) &&
        can_revive(ui, other))
        revive_there(ui, NULL, other->at);
    else
        act_command(ui, (command){VERB_MOVE, (int32_t)way, NOWHERE});
}

static void aim_weapon(ui *ui, int32_t item, point start)
{
    if (item == NO_REFERENCE)
        act_refuse(ui, "You have no gun.");
    else
        aim_open(ui, item, start);
}

static void click(ui *ui, point tile, bool is_previewed)
{
    const game *game = ui->game;
    const actor *player = game_player(game);
    const actor *other = map_actor_in_sight(game, tile);
    command pointed = command_at(ui, tile);
    if (other == player && !boards_are_played(game) && is_possible(ui, VERB_LEAVE, NOWHERE))
        travel(ui);
    else if (other == player)
        act_command(ui, command_bare(VERB_WAIT, NOWHERE));
    else if (pointed.verb != VERB_WAIT && is_previewed)
        act_commit(ui, pointed);
    else if (pointed.verb != VERB_WAIT)
        act_command(ui, pointed);
    else if (other && point_steps(player->at, tile) == 1)
        menus_open_dealings(ui, other);
    else if (other && guise_side(game, other) == SIDE_HOSTILE)
        aim_weapon(ui, pack_gun(game, player), tile);
    else
        journey_begin(ui, JOURNEY_TRAVEL, tile);
}

static void take_mouse(ui *ui, input input)
{
    point tile = frame_tile(ui, input);
    bool is_previewed = point_equal(tile, ui->panel->hover) && senses_fight_is_on(ui->game);
    ui->panel->hover = NOWHERE;
    if (input.type == INPUT_HOVER)
        ui->panel->hover = tile;
    else if (input.type == INPUT_CLICK && !point_equal(tile, NOWHERE))
        click(ui, tile, is_previewed);
    else if (input.type == INPUT_RIGHT_CLICK && !point_equal(tile, NOWHERE))
        look_open(ui, tile);
}

static void take_action(ui *ui, action action)
{
    static void (*const openers[ACTION_COUNT + 1])(struct ui *) = {
        [ACTION_REVIVE] = revive,
        [ACTION_TALK] = talk,
        [ACTION_TRAVEL] = travel,
        [ACTION_ORDERS] = menus_open_orders,
        [ACTION_INVENTORY] = inventory_open,
        [ACTION_PERKS] = menus_open_perks,
        [ACTION_ABANDON] = menus_open_abandon};
    const actor *player = game_player(ui->game);
    if (openers[action])
        openers[action](ui);
    else if (action_is_direction(action))
        walk(ui, (direction)action);
    else if (action == ACTION_WAIT || action == ACTION_RETREAT)
        act_command(ui, command_bare(action == ACTION_WAIT ? VERB_WAIT : VERB_RETREAT, NOWHERE));
    else if (action == ACTION_THROW || action == ACTION_CAST)
        picker_open(ui, action == ACTION_THROW ? CLASS_GRENADE : CLASS_SPELL);
    else if (action_is_belt(action))
        aim_from_belt(ui, action, NOWHERE);
    else if (action == ACTION_PREVIEW)
        prompt_open(ui, command_bare(VERB_WAIT, NOWHERE), false);
    else if (action == ACTION_FIRE)
        aim_weapon(ui, pack_gun(ui->game, player), NOWHERE);
    else if (action == ACTION_ATTACK)
        aim_weapon(ui, pack_melee_item(ui->game, player), NOWHERE);
    else if (action == ACTION_EXPLORE)
        journey_begin(ui, JOURNEY_EXPLORE, NOWHERE);
    else if (action == ACTION_LOOK || action == ACTION_NEXT)
        look_open(ui, NOWHERE);
    else if (action == ACTION_SAVE)
        ui_request(ui, (request){.type = REQUEST_SAVE_AND_EXIT});
    else
        menus_open_reference(ui, action);
}

static void take_play_input(screen *self, ui *ui, input input)
{
    (void)self;
    input = hints_resolve(ui, input);
    if ((ui->guide && ui->guide->input && ui->guide->input(ui->guide, ui, input)) ||
        panel_scroll(ui, input))
        return;
    if (input.type != INPUT_KEY) {
        take_mouse(ui, input);
        return;
    }
    ui->panel->hover = NOWHERE;
    take_action(ui, ui_action(ui, input));
}

void play_open(ui *ui)
{
    screen *play = allocate(sizeof *play);
    *play = (screen){.draw = draw_play, .input = take_play_input};
    ui_push(ui, play);
}
