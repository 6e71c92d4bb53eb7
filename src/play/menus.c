/* The small menus that end in a command: orders, dealings, rewards, leaving, going down and giving
 * up. */
#include "play/play.h"

#include "campaign/boards.h"
#include "campaign/dealings.h"
#include "campaign/people.h"
#include "campaign/plan.h"
#include "campaign/progress.h"
#include "campaign/rewards.h"
#include "campaign/travel.h"
#include "screens/screens.h"
#include "sim/actor.h"
#include "ui/item_sheet.h"
#include "ui/page.h"
#include "ui/phrase.h"

static const struct order_text {
    char key;
    const char *name, *about;
    const char *question; /* for an order that needs a place */
} order_texts[ORDER_COUNT] = {
    [ORDER_FOLLOW] = {'f', "Follow me", "They keep near you and fight what comes.", NULL},
    [ORDER_HOLD] = {'h', "Hold here", "They keep their ground, and leave you room to throw.", NULL},
    [ORDER_ATTACK] = {'a', "Attack that", "They all go for the enemy that you point out.",
                      "Attack whom?"},
    [ORDER_FALL_BACK] = {'b', "Fall back",
                         "They break off and come back to you, after this turn's blows.", NULL},
    [ORDER_CLEAR] = {'c', "Clear the blast", "They get away from where you mean to throw.",
                     "Where will it land?"},
};

static void write_order(page *self, sheet *sheet)
{
    sheet_say(sheet, PLAIN(COLOUR_TEXT), "%s", order_texts[page_value(self)].about);
}

static void order_attack(ui *ui, void *context, point at)
{
    (void)context;
    act_command(ui, (command){VERB_ORDER, ORDER_ATTACK, at});
}

static void order_clear(ui *ui, void *context, point at)
{
    (void)context;
    act_command(ui, (command){VERB_ORDER, ORDER_CLEAR, at});
}

static point nearest_enemy(const game *game)
{
    point from = game_player(game)->at;
    point best = from;
    LIST_EACH (const actor, each, game->actors) {
        if (each->present && player_sees(game, each->at) &&
            guise_side(game, each) == SIDE_HOSTILE &&
            (point_equal(best, from) || point_squared(from, each->at) < point_squared(from, best)))
            best = each->at;
    }
    return best;
}

static void give_order(page *self, ui *ui, int32_t order)
{
    (void)self;
    if (order_texts[order].question)
        look_pick_place(ui, order_texts[order].question, nearest_enemy(ui->game),
                        order == ORDER_ATTACK ? order_attack : order_clear, NULL);
    else
        act_command(ui, (command){VERB_ORDER, order, NOWHERE});
}

void menus_open_orders(ui *ui)
{
    page *made = page_open(ui, sizeof *made, LAYOUT_MENU, "Orders take no time");
    made->low = true;
    made->write = write_order;
    made->choose = give_order;
    made->verb = "give the order";
    for (int32_t order = 0; order < ORDER_COUNT; order++) {
        entry *added =
            page_add_keyed(made, ui, order_texts[order].name, order, order_texts[order].key);
        if (order == ui->game->orders.kind)
            added->note = phrase_of("in force");
    }
}

typedef struct dealings {
    page page;
    dc_actor other;
    dealing offers[DEALING_LIMIT];
} dealings;

static void write_dealing(page *self, sheet *sheet)
{
    const dealings *menu = (dealings *)self;
    const game *game = sheet->ui->game;
    const creature *kind = guise_kind(game, game_actor(game, menu->other));
    const dealing *chosen = self->entries.count ? &menu->offers[page_value(self)] : NULL;
    if (chosen && chosen->refusal != ACCEPTED)
        sheet_say(sheet, PLAIN(COLOUR_WARNING), "%s", refusal_text(chosen->refusal));
    if (chosen && chosen->command.verb == VERB_BUY)
        item_sheet_write(sheet, chosen->command.what);
    else if (kind && kind->about)
        sheet_say(sheet, PLAIN(COLOUR_DIM), "%s", kind->about);
    if (!chosen)
        sheet_say(sheet, PLAIN(COLOUR_TEXT), "There is nothing to be said.");
}

static void deal(page *self, ui *ui, int32_t index)
{
    act_command(ui, ((dealings *)self)->offers[index].command);
}

void menus_open_dealings(ui *ui, const actor *neighbour)
{
    dealings *made = page_open(ui, sizeof *made, LAYOUT_MENU,
                               phrase_capitalised(phrase_name(ui->game, neighbour).text).text);
    made->other = neighbour->handle;
    made->page.write = write_dealing;
    made->page.choose = deal;
    made->page.opener = ACTION_TALK;
    int count = dealings_list(ui->game, neighbour, made->offers);
    for (int index = 0; index < count; index++) {
        entry *added = page_add_lettered(&made->page, ui, made->offers[index].text, index);
        if (made->offers[index].refusal != ACCEPTED)
            added->style = PLAIN(COLOUR_DIM);
    }
}

enum { PERK_NAME_WIDTH = 18 };

static void write_perk(sheet *sheet, int32_t row, colour ink)
{
    const perk *perk = &sheet->ui->game->content->perks.items[row];
    sheet_label(sheet, PERK_NAME_WIDTH, STYLE(ink, BOLD), perk->name);
    sheet_more(sheet, PLAIN(COLOUR_TEXT), "%s", perk->about ? perk->about : "");
}

static void write_offer(page *self, sheet *sheet)
{
    const game *game = sheet->ui->game;
    LIST_EACH (const entry, each, self->entries)
        write_perk(sheet, each->value, each->value == page_value(self) ? COLOUR_GOOD : COLOUR_DIM);
    if (game->perks.count == 0)
        return;
    sheet_gap(sheet);
    sheet_label(sheet, PERK_NAME_WIDTH, PLAIN(COLOUR_DIM), "You have");
    for (int32_t index = 0; index < game->perks.count; index++)
        sheet_more(sheet, PLAIN(COLOUR_DIM), "%s%s", index ? ", " : "",
                   game->content->perks.items[game->perks.items[index]].name);
}

static void write_perks(page *self, sheet *sheet)
{
    (void)self;
    const game *game = sheet->ui->game;
    LIST_EACH (const int32_t, each, game->perks)
        write_perk(sheet, *each, COLOUR_GOOD);
    sheet_gap(sheet);
    sheet_say(sheet, PLAIN(COLOUR_DIM),
              boards_are_played(game) ? "A fight that is won brings a choice of rewards."
                                      : "Each level brings a perk that changes how you throw.");
    if (campaign_progress(game)->outcome == RUN_GOING && !boards_are_played(game) &&
        levels_next_at(game) > campaign_progress(game)->experience)
        sheet_more(sheet, PLAIN(COLOUR_DIM), " You have %d of the %d experience for the next.",
                   campaign_progress(game)->experience, levels_next_at(game));
}

static void take_perk(page *self, ui *ui, int32_t perk)
{
    (void)self;
    act_command(ui, (command){VERB_PERK, perk, NOWHERE});
}

/* All of them at once, so that they can be compared. */
static void write_rewards(page *self, sheet *sheet)
{
    const game *game = sheet->ui->game;
    sheet_label(sheet, FIELD_WIDTH + 1, PLAIN(COLOUR_DIM), "Your belt");
    LIST_EACH (const rating, each, campaign_progress(game)->belt)
        sheet_more(sheet, PLAIN(COLOUR_DIM), "%s x%d  ",
                   phrase_short_name(game_item(game, each->of)->name).text, each->value);
    const reward_list *rewards = &campaign_progress(game)->rewards;
    for (int index = 0; index < rewards->count; index++) {
        const entry *each = &self->entries.items[index];
        reward offered = rewards->items[index];
        reward_words words;
        reward_describe(game, offered, &words);
        sheet_gap(sheet);
        sheet_label(sheet, 3, STYLE(COLOUR_KEY, BOLD), key_name(each->key).text);
        sheet_more(sheet, STYLE(COLOUR_TITLE, BOLD), "%s. ", each->text.text);
        sheet_more(sheet, PLAIN(COLOUR_TEXT), "%s", words.about);
        if (offered.kind != REWARD_KIND && offered.kind != REWARD_MORE)
            continue;
        sheet_label(sheet, 3, PLAIN(COLOUR_TEXT), "");
        item_sheet_write_numbers(sheet, offered.item);
    }
    sheet_gap(sheet);
    if (rewards->count < REWARD_CHOICES && boards_are_played(game))
        sheet_say(sheet, PLAIN(COLOUR_WARNING), "%s",
                  plan_site(game)->deaths > 0      ? "A death in this fight has cost you a choice."
                  : plan_site(game)->left_down > 0 ? "Leaving someone down has cost you a choice."
                                                   : "Little is left to offer.");
    if (self->entries.count == rewards->count)
        sheet_say(sheet, PLAIN(COLOUR_DIM), "To take none, close this and move on.");
}

static void take_reward(page *self, ui *ui, int32_t choice)
{
    (void)self;
    act_command(ui, (command){VERB_CHOOSE, choice, NOWHERE});
}

static void open_rewards(ui *ui)
{
    const reward_list *rewards = &campaign_progress(ui->game)->rewards;
    page *made = page_open(ui, sizeof *made, LAYOUT_DIALOG, "Choose one reward");
    made->write = write_rewards;
    made->choose = take_reward;
    for (int index = 0; index < rewards->count; index++) {
        reward_words words;
        reward_describe(ui->game, rewards->items[index], &words);
        page_add_keyed(made, ui, phrase_capitalised(words.title).text, index, 'A' + index);
    }
}

bool menus_have_an_offer(const game *game)
{
    int32_t perks[PERK_CHOICES];
    return campaign_progress(game)->outcome == RUN_GOING &&
           (campaign_progress(game)->rewards.count > 0 || levels_perk_offer(game, perks) > 0);
}

void menus_open_perks(ui *ui)
{
    const game *game = ui->game;
    if (campaign_progress(game)->rewards.count > 0) {
        open_rewards(ui);
        return;
    }
    int32_t offered[PERK_CHOICES];
    int count =
        campaign_progress(game)->outcome == RUN_GOING ? levels_perk_offer(game, offered) : 0;
    page *made =
        page_open(ui, sizeof *made, LAYOUT_MENU,
                  count ? phrase_of("Level %d: choose a perk", campaign_progress(game)->level).text
                        : "Perks");
    made->write = count ? write_offer : write_perks;
    made->choose = take_perk;
    made->opener = count ? ACTION_NONE : ACTION_PERKS; /* an offer may have opened unasked */
    /* This menu opens by itself and the choice is final, so its keys are capitals: none of them
     * walks. */
    for (int index = 0; index < count; index++)
        page_add_keyed(made, ui, game->content->perks.items[offered[index]].name, offered[index],
                       'A' + index);
    ui->drop_type_ahead |= count > 0;
}

/* Enter ends every throw, so it may well be on its way. */
static bool ignore_confirm(page *self, ui *ui, input input)
{
    (void)self;
    return ui_action(ui, input) == ACTION_CONFIRM;
}

static void hint_offer(page *self, ui *ui, pen *pen)
{
    (void)ui;
    char last = (char)('A' + self->entries.count - 1);
    pen_hint(pen, last == 'A' ? "A" : phrase_of("A-%c", last).text, "choose");
}

void menus_offer_perks(ui *ui)
{
    menus_open_perks(ui);
    page *menu = (page *)ui->screens.items[ui->screens.count - 1];
    menu->input = ignore_confirm;
    menu->hints = hint_offer;
    menu->verb = NULL;
}

static void write_fork(page *self, sheet *sheet)
{
    LIST_EACH (const entry, each, self->entries) {
        const district *way = &sheet->ui->game->content->districts.items[each->value];
        sheet_gap(sheet);
        sheet_say(sheet, STYLE(COLOUR_TITLE, BOLD), "%s. ", way->name);
        sheet_more(sheet, PLAIN(COLOUR_TEXT), "%s", way->offer ? way->offer : "");
        policy_page_write_orders(sheet, way);
    }
}

static void take_way(page *self, ui *ui, int32_t district)
{
    (void)self;
    act_command(ui, (command){VERB_LEAVE, district, NOWHERE});
}

/* The choice is final, so it is made as a perk's is. */
static void take_way_on(ui *ui)
{
    const game *game = ui->game;
    command leave = command_bare(VERB_LEAVE, NOWHERE);
    int32_t ways[FORK_LIMIT];
    bool may_fork = check_command(game, game_player(game), leave) == ACCEPTED &&
                    (!boards_are_played(game) || boards_is_last(game));
    int count = may_fork ? route_offers(game, ways) : 0;
    if (count < 2) {
        act_command(ui, leave);
        return;
    }
    page *made = page_open(
        ui, sizeof *made, LAYOUT_DIALOG,
        phrase_of("The way forks: district %d of %d", route_number(game) + 1, route_length(game))
            .text);
    made->write = write_fork;
    made->choose = take_way;
    made->input = ignore_confirm;
    made->hints = hint_offer;
    made->verb = NULL;
    for (int index = 0; index < count; index++)
        page_add_keyed(made, ui, game->content->districts.items[ways[index]].name, ways[index],
                       'A' + index);
    ui->drop_type_ahead = true;
}

static bool would_leave_anyone(const game *game)
{
    LIST_EACH (actor *const, each, game->living)
        if (people_would_be_left(game, *each))
            return true;
    return false;
}

static void write_leaving(page *self, sheet *sheet)
{
    (void)self;
    const game *game = sheet->ui->game;
    const stop *room = boards_side_room(game);
    LIST_EACH (actor *const, each, game->living)
        if (people_would_be_left(game, *each))
            sheet_say(sheet, STYLE(COLOUR_DANGER, BOLD), "%s will die if you go now.",
                      phrase_capitalised(phrase_name(game, *each).text).text);
    stakes stakes = campaign_stakes_of_leaving(game);
    if (stakes.loss != LOSS_NONE)
        sheet_say(sheet, STYLE(COLOUR_DANGER, BOLD),
                  "That breaks the town's nerve, and LOSES THE RUN.");
    else if (stakes.nerve != campaign_nerve(game))
        sheet_say(sheet, PLAIN(COLOUR_WARNING), "The town's nerve will fall from %d to %d.",
                  campaign_nerve(game), stakes.nerve);
    if (room && room->offer)
        sheet_say(sheet, PLAIN(COLOUR_TEXT), "%s", room->offer);
}

static void move_on(page *self, ui *ui, int32_t verb)
{
    (void)self;
    if (verb == VERB_LEAVE)
        take_way_on(ui);
    else if (verb == VERB_DETOUR)
        act_command(ui, command_bare(VERB_DETOUR, NOWHERE));
}

static void leave_or_ask(ui *ui)
{
    const game *game = ui->game;
    const actor *player = game_player(game);
    bool may_detour = check_command(game, player, command_bare(VERB_DETOUR, NOWHERE)) == ACCEPTED;
    bool may_leave = check_command(game, player, command_bare(VERB_LEAVE, NOWHERE)) == ACCEPTED;
    if (!may_leave || (!may_detour && !would_leave_anyone(game))) {
        take_way_on(ui);
        return;
    }
    page *made =
        page_open(ui, sizeof *made, LAYOUT_DIALOG, may_detour ? "A side room" : "Move on?");
    made->write = write_leaving;
    made->choose = move_on;
    page_add(made, "Stay a moment", VERB_WAIT);
    page_add_keyed(made, ui, may_detour ? "Pass it by" : "Leave them", VERB_LEAVE, 'A');
    if (may_detour)
        page_add_keyed(made, ui, "Go in", VERB_DETOUR, 'B');
}

static void take_reward_or_leave(page *self, ui *ui, int32_t choice)
{
    if (choice < campaign_progress(ui->game)->rewards.count)
        take_reward(self, ui, choice);
    else
        leave_or_ask(ui);
}

/* A reward that is still on offer is offered once more, now with the choice of none. */
void menus_leave(ui *ui)
{
    int32_t rewards = campaign_progress(ui->game)->rewards.count;
    if (rewards == 0) {
        leave_or_ask(ui);
        return;
    }
    menus_offer_perks(ui);
    page *offer = (page *)ui->screens.items[ui->screens.count - 1];
    offer->choose = take_reward_or_leave;
    page_add_keyed(offer, ui, "Take none, and move on", rewards, 'A' + rewards);
}

static void write_downed(page *self, sheet *sheet)
{
    const game *game = sheet->ui->game;
    const actor *player = game_player(game);
    refusal refusal = check_command(game, player, command_bare((verb)page_value(self), NOWHERE));
    const dc_wound *wound = dc_recap(game->world, player->handle, 0);
    sheet_say(sheet, STYLE(COLOUR_DANGER, BOLD), "%s%sYou will bleed out in %s.",
              wound ? phrase_capitalised(phrase_cause(game, &wound->cause).text).text : "",
              wound ? " felled you. " : "",
              phrase_turns(dc_time_left(game->world, player->handle, DC_TIMER_BLEEDOUT)).text);
    if (refusal != ACCEPTED)
        sheet_say(sheet, PLAIN(COLOUR_WARNING), "%s", refusal_text(refusal));
    else if (page_value(self) == VERB_WAIT)
        sheet_say(sheet, PLAIN(COLOUR_TEXT),
                  "One of the squad will come for you. Each enemy hit takes %s off. A revive "
                  "costs a little experience.",
                  phrase_setting(game->world, DC_SETTING_BLEEDOUT_PER_HIT).text);
    else
        sheet_say(sheet, PLAIN(COLOUR_TEXT),
                  "An ally drags you to the district's entrance. It is certain, works once in a "
                  "district, and costs much more experience.");
}

static void choose_when_downed(page *self, ui *ui, int32_t verb)
{
    (void)self;
    if (verb == VERB_WAIT)
        journey_begin(ui, JOURNEY_WAIT, NOWHERE);
    else
        act_command(ui, command_bare(VERB_RETREAT, NOWHERE));
}

static bool take_downed_input(page *self, ui *ui, input input)
{
    (void)self;
    menus_open_reference(ui, ui_action(ui, input));
    return false;
}

static void hint_downed(page *self, ui *ui, pen *pen)
{
    (void)self;
    pen_hint(pen, bindings_label(&ui->bindings, ACTION_WHY).text, "why");
}

void menus_open_downed(ui *ui)
{
    page *made = page_open(ui, sizeof *made, LAYOUT_DIALOG, "You are down");
    made->write = write_downed;
    made->choose = choose_when_downed;
    made->input = take_downed_input;
    made->hints = hint_downed;
    made->low = true;
    page_add(made, "Wait for rescue", VERB_WAIT)->key = ui->bindings.keys[ACTION_WAIT][0];
    entry *retreat = page_add(made, "Be dragged back", VERB_RETREAT);
    retreat->key = ui->bindings.keys[ACTION_RETREAT][0];
    if (check_command(ui->game, game_player(ui->game), command_bare(VERB_RETREAT, NOWHERE)) !=
        ACCEPTED)
        retreat->style = PLAIN(COLOUR_DIM);
    ui->drop_type_ahead = true;
}

static bool is_a_run(const ui *ui)
{
    return campaign_progress(ui->game)->outcome == RUN_GOING && !ui->guide;
}

static void write_abandon(page *self, sheet *sheet)
{
    (void)self;
    sheet_prose(sheet, PLAIN(COLOUR_TEXT),
                is_a_run(sheet->ui)
                    ? "The run ends here, and is scored as it stands. To come back to it another "
                      "time, press {save} instead."
                    : "Nothing here is saved.");
}

static void abandon(page *self, ui *ui, int32_t sure)
{
    (void)self;
    if (sure && is_a_run(ui))
        act_command(ui, command_bare(VERB_ABANDON, NOWHERE));
    else if (sure)
        ui_request(ui, (request){.type = REQUEST_TITLE});
}

void menus_open_abandon(ui *ui)
{
    bool run = is_a_run(ui);
    page *made = page_open(ui, sizeof *made, LAYOUT_DIALOG, run ? "Abandon the run?" : "Leave?");
    made->write = write_abandon;
    made->choose = abandon;
    page_add(made, "Keep playing", false);
    page_add(made, run ? "Abandon the run" : "Leave for the title menu", true)->key =
        ui->bindings.keys[ACTION_INSIST][0];
    ui->drop_type_ahead = true;
}

/* The menu that Escape opens */

enum { MENU_GUIDE, MENU_HELP, MENU_OPTIONS, MENU_TITLE, MENU_QUIT, MENU_ABANDON };

static void choose_item(page *self, ui *ui, int32_t item)
{
    (void)self;
    if (item == MENU_GUIDE)
        ui->guide->open_menu(ui->guide, ui);
    else if (item == MENU_HELP)
        help_open(ui);
    else if (item == MENU_OPTIONS)
        options_page_open(ui);
    else if (item == MENU_ABANDON)
        menus_open_abandon(ui);
    else
        ui_request(ui,
                   (request){.type = item == MENU_TITLE ? REQUEST_TITLE : REQUEST_SAVE_AND_EXIT});
}

void menus_open_main(ui *ui)
{
    bool run = ui->game && is_a_run(ui);
    page *made = page_open(ui, sizeof *made, LAYOUT_MENU, "Menu");
    made->choose = choose_item;
    if (ui->guide && ui->guide->open_menu)
        page_add_keyed(made, ui, phrase_capitalised(ui->guide->menu_name).text, MENU_GUIDE,
                       (uint8_t)ui->guide->menu_name[0]);
    page_add(made, "Help", MENU_HELP)->key = ui->bindings.keys[ACTION_HELP][0];
    page_add_keyed(made, ui, "Options", MENU_OPTIONS, 'o');
    if (ui->game)
        page_add_keyed(made, ui, run ? "Save and go to the title menu" : "Leave for the title menu",
                       MENU_TITLE, 'm');
    page_add_keyed(made, ui, run ? "Save and quit" : "Quit", MENU_QUIT, 'q');
    if (run)
        page_add_keyed(made, ui, "Abandon the run", MENU_ABANDON, 'a');
}

void menus_open_reference(ui *ui, action action)
{
    static void (*const pages[ACTION_COUNT + 1])(struct ui *) = {
        [ACTION_CANCEL] = menus_open_main,  [ACTION_WHY] = why_open,
        [ACTION_POLICY] = policy_page_open, [ACTION_MESSAGES] = help_open_messages,
        [ACTION_HELP] = help_open,          [ACTION_SCOREBOARD] = ending_open_scoreboard};
    if (pages[action])
        pages[action](ui);
}
