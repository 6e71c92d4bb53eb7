/* Each creature has one entry. Those whom the player's action touches come first, under a heading
 * of their own. Each is as long as there is room for. A roll that is too long runs on under the map
 * while an action is tried, and if the terse entries still do not fit, it scrolls. */
#include "view/roll.h"

#include "base/bounds.h"
#include "campaign/boards.h"
#include "combat/charge.h"
#include "sim/actor.h"
#include "sim/ground.h"
#include "sim/pack.h"
#include "sim/senses.h"
#include "ui/phrase.h"
#include "view/befall.h"
#include "view/entry.h"
#include "view/frame.h"
#include "view/hints.h"
#include "view/log_view.h"
#include "view/map.h"
#include "view/panel.h"
#include "view/warning.h"

enum { FEED_ROWS = 4 };
enum { PLAIN_THREAT = 13 }; /* tiles: a burst of radius 2 */

typedef enum section { SECTION_HIT, SECTION_TOUCHED, SECTION_IDLE } section;

typedef struct listing {
    const actor *actor;
    section section;
    int place; /* the lowest are listed first */
    length length;
    int rows;
    int rows_at[FULL + 1]; /* each length that has been tried */
} listing;

static void take_rows(rect *area, int rows)
{
    rows = smaller(rows, area->height);
    area->y += rows;
    area->height -= rows;
}

void roll_draw_own_notes(ui *ui, rect *area, const outlook *outlook)
{
    take_rows(area, entry_write_own(ui, *area, outlook));
}

typedef LIST(listing) listing_list;

static section section_of(const outlook *outlook, const actor *actor)
{
    const prospect *prospect = outlook ? outlook_prospect(outlook, actor->handle) : NULL;
    if (!prospect)
        return SECTION_IDLE;
    const victim *victim = forecast_victim(&outlook->action, actor->handle);
    if (victim && (victim->harmed || victim->helped))
        return SECTION_HIT;
    LIST_EACH (const blow, each, outlook->blows)
        if (each->target == actor->handle || each->source == actor->handle)
            return SECTION_TOUCHED;
    return victim || prospect->act.kind > ACT_STEP || prospect->reacts ||
                   prospect->result == RESULT_FOILED || prospect->state_after != DC_STATE_UP
               ? SECTION_TOUCHED
               : SECTION_IDLE;
}

/* By section, then those who would turn or fall for the player's action, then in the order of the
 * acts, with the enemy last. */
static int place_of(const game *game, const outlook *outlook, const listing *entry)
{
    const victim *victim = outlook ? forecast_victim(&outlook->action, entry->actor->handle) : NULL;
    bool is_grave = victim && victim->side != SIDE_HOSTILE &&
                    (victim->response == RESPONSE_TURNS || victim->fate != FATE_STANDS);
    const prospect *prospect = outlook ? outlook_prospect(outlook, entry->actor->handle) : NULL;
    side side = guise_side(game, entry->actor);
    int group = (int)entry->section * 3 + (is_grave ? 0 : 1 + (side == SIDE_HOSTILE));
    return group * (ACTOR_LIMIT + SIDE_COUNT) +
           (prospect && prospect->order > 0 ? prospect->order : ACTOR_LIMIT + (int)side);
}

static void gather(const game *game, const outlook *outlook, listing_list *roll)
{
    for (int32_t i = 1; i < game->actors.count; i++) {
        const actor *each = &game->actors.items[i];
        if (!each->present || !player_knows(game, each))
            continue;
        listing fresh = {.actor = each, .section = section_of(outlook, each)};
        fresh.place = place_of(game, outlook, &fresh);
        int32_t slot = roll->count;
        LIST_PUSH(*roll, fresh);
        for (; slot > 0 && roll->items[slot - 1].place > fresh.place; slot--)
            roll->items[slot] = roll->items[slot - 1];
        roll->items[slot] = fresh;
    }
}

/* Makes entries as long as will fit, and returns the rows that are left over or wanting. All begin
 * at the greatest length that all can have, and the first are lengthened first. */
static int share_rows(ui *ui, rect area, const outlook *outlook, listing_list *roll)
{
    rect trial = {area.x, area.y, area.width, 0};
    int spare = -1;
    int common = FULL + 1;
    while (spare < 0 && common > TERSE) {
        common--;
        spare = area.height;
        LIST_EACH (listing, each, *roll) {
            each->length = (length)common;
            spare -= each->rows = each->rows_at[common] =
                entry_write(ui, trial, outlook, each->actor, each->length);
        }
    }
    for (int longer = common + 1; longer <= FULL; longer++)
        LIST_EACH (listing, each, *roll) {
            int more = each->rows_at[longer] - each->rows;
            if (more <= 0 || more <= spare) {
                spare -= more;
                each->rows += more;
                each->length = (length)longer;
            }
        }
    return spare;
}

static void say(ui *ui, rect *area, colour ink, const char *text)
{
    take_rows(area, pen_paragraph(&ui->canvas, *area, 0, PLAIN(ink), text));
}

static bool is_certain(const outlook *outlook)
{
    LIST_EACH (const prospect, each, outlook->prospects)
        if (each->odds < 100)
            return false;
    return outlook->doubts == 0;
}

static void draw_stakes(ui *ui, rect *area, const outlook *outlook)
{
    static const char *const losses[] = {[LOSS_NONE] = "by a roll",
                                         [LOSS_DIED] = "you die",
                                         [LOSS_NERVE] = "no nerve",
                                         [LOSS_NO_RESCUER] = "no rescuer",
                                         [LOSS_FLOOD] = "the flood"};
    const stakes *stakes = preview_stakes(ui, outlook);
    if (outlook->outcome_odds[OUTCOME_RUN_LOST] > 0)
        say(ui, area, COLOUR_DANGER,
            phrase_of("RUN LOST%s: %s", warning_odds(outlook, OUTCOME_RUN_LOST).text,
                      losses[stakes->loss])
                .text);
    if (stakes->is_on_the_brink)
        say(ui, area, COLOUR_DANGER, "RUN LOST if the fallen die");
    if (outlook->outcome_odds[OUTCOME_TASK_FAILS] > 0)
        say(ui, area, COLOUR_DANGER,
            phrase_of("The task FAILS%s", warning_odds(outlook, OUTCOME_TASK_FAILS).text).text);
    if (stakes->moves_on && stakes->loss == LOSS_NONE)
        say(ui, area, COLOUR_WARNING,
            boards_side_room(ui->game) ? "The party moves on, past the side room"
                                       : "The party moves on");
    else if (stakes_end_the_fight(stakes))
        say(ui, area, stakes->costs_a_choice ? COLOUR_WARNING : COLOUR_GOOD,
            phrase_of("The fight %s%s%s", stakes->fight == FIGHT_WON ? "is won" : "ends",
                      stakes->costs_a_choice ? ", with a choice less" : "",
                      is_certain(outlook) ? "" : "?")
                .text);
    if (stakes->runs_over && stakes->loss == LOSS_NONE)
        say(ui, area, COLOUR_WARNING, "Overtime if anyone is down");
    if (stakes->abandoned)
        say(ui, area, COLOUR_DANGER, warning_abandonment(ui, outlook).text);
    if (stakes->costs_reward)
        say(ui, area, COLOUR_DANGER, "Too many strikes: NO REWARD");
    if (stakes->lifts)
        say(ui, area, COLOUR_TEXT, "The fallen are then lifted");
}

/* Names whatever marks the most ground, if that is more than a glance can trace to its source. */
static void draw_widest_threat(ui *ui, rect *area, const outlook *outlook)
{
    const prospect *widest = NULL;
    int most = PLAIN_THREAT;
    LIST_EACH (const prospect, each, outlook->prospects) {
        int tiles = 0;
        LIST_EACH (const traced_tile, tile, outlook->end->trace.tiles)
            tiles += tile->by == each->who && tile->use == TILE_REACHED &&
                     !points_hold(&outlook->action.area, tile->at);
        widest = tiles > most ? each : widest;
        most = larger(most, tiles);
    }
    if (!widest || phrase_is_nameless(ui->game, widest->who))
        return;
    bool is_act = widest->result == RESULT_DONE && widest->act.kind == ACT_USE;
    say(ui, area, COLOUR_DANGER,
        phrase_of("x: %s, from %s",
                  is_act ? phrase_short_name(game_item(ui->game, widest->act.item)->name).text
                         : "a blast",
                  entry_tag(ui, outlook, widest->who).text)
            .text);
}

/* The status that lengthens the action, or DC_NONE. None lengthens a supply, a revive or a wait. */
static int32_t slowing_status(const ui *ui, const forecast *action)
{
    const game *game = ui->game;
    if (action->item != NO_REFERENCE && game_item(game, action->item)->class != CLASS_SUPPLY)
        return status_info_altering(game, game_player(game), DC_ATTACK_TIME, RAISES);
    if (ui->preview->command.verb == VERB_MOVE)
        return status_info_altering(game, game_player(game), DC_MOVE_TIME, RAISES);
    return DC_NONE;
}

/* One who is hurried begins a turn counting on two acts. */
static bool expects_second_act(const ui *ui)
{
    const game *game = ui->game;
    return ui->preview->command.verb != VERB_WAIT && game_turn_end(game) - game_now(game) == TURN &&
           status_info_altering(game, game_player(game), DC_ATTACK_TIME, LOWERS) != DC_NONE;
}

/* Whether the action is slow, and which status makes it so. */
static void draw_pace(ui *ui, rect *area, const outlook *outlook)
{
    const game *game = ui->game;
    const actor *later = game_player(outlook->end);
    int32_t status = slowing_status(ui, &outlook->action);
    phrase cause =
        phrase_capitalised(status == DC_NONE ? "too slow" : status_info_overlay(ui, status).label);
    if (!senses_fight_is_on(game) || stakes_end_the_fight(preview_stakes(ui, outlook)))
        return;
    if (preview_loses_turn(ui, outlook))
        say(ui, area, COLOUR_DANGER,
            outlook->loses_turn ? phrase_of("%s: you lose a turn", cause.text).text
                                : "You are left helpless");
    else if (preview_loses_control(ui, outlook))
        say(ui, area, COLOUR_DANGER, "You lose all CONTROL");
    else if (!outlook->acts_again && actor_is_up(outlook->end, later) &&
             later->ready_at > game_now(outlook->end))
        say(ui, area, COLOUR_WARNING, phrase_of("%s: runs into next turn", cause.text).text);
    else if (!ui->preview->outlook.acts_again && expects_second_act(ui))
        say(ui, area, COLOUR_WARNING, "Takes the whole turn");
}

/* The grenades that a status will keep on the belt next turn, unless the whole turn is lost. */
static void draw_barred_grenades(ui *ui, rect *area, const outlook *outlook)
{
    const game *end = outlook->end;
    const item *first = NULL;
    int more = -1;
    if (!preview_fights_on(ui, outlook) || preview_loses_turn(ui, outlook))
        return;
    PACK_EACH (held, end, game_player(end)) {
        const item *item = game_item(end, held->item);
        if (item->class == CLASS_GRENADE &&
            actor_forbidden(end, game_player(end), item_act(item), NULL) && ++more == 0)
            first = item;
    }
    if (first)
        say(ui, area, COLOUR_WARNING,
            phrase_of("Next turn: no %s%s", phrase_short_name(first->name).text,
                      more > 0 ? phrase_of(" +%d", more).text : "")
                .text);
}

/* A status may lose the player's action, or make another of it. */
static void draw_stumble(ui *ui, rect *area)
{
    const prospect *player = &ui->preview->outlook.prospects.items[0];
    if (player->status == DC_NONE)
        return;
    bool is_lost =
        ui->preview->command.verb == VERB_MOVE &&
        dc_ask(ui->game->world, player->who, DC_ACT_MOVE, NULL)->answer == DC_ANSWER_LOST;
    say(ui, area, COLOUR_DANGER,
        phrase_of("%s: %s", phrase_capitalised(status_info_overlay(ui, player->status).label).text,
                  is_lost ? "the step is LOST" : "not as you ask")
            .text);
}

/* Names the first thing on these tiles that bursts, and counts the rest. */
static void name_bursts(ui *ui, rect *area, const char *heading, const point_list *tiles)
{
    const terrain *first = NULL;
    int more = -1;
    LIST_EACH (const point, at, *tiles) {
        const terrain *terrain = ground_remembered_at(ui->game, *at);
        if (terrain && terrain->broken.burst != NO_REFERENCE && ++more == 0)
            first = terrain;
    }
    if (first)
        say(ui, area, COLOUR_WARNING,
            phrase_of("%s: %s%s", heading, first->name,
                      more > 0 ? phrase_of(" +%d", more).text : "")
                .text);
}

/* What the action bursts itself. What a fire or another act bursts in the same turn may be none of
 * its doing, and is named by the mark that its blast has on the map. */
static void draw_things_set_off(ui *ui, rect *area, const outlook *outlook)
{
    point_list later = {0};
    LIST_EACH (const traced_tile, tile, outlook->end->trace.tiles)
        if (tile->use == TILE_SETS_OFF && !points_hold(&outlook->action.chained, tile->at))
            points_add(&later, tile->at);
    name_bursts(ui, area, "Sets off", &outlook->action.chained);
    name_bursts(ui, area, "x", &later);
    LIST_FREE(later);
}

/* What the outlook holds that belongs to no creature, and why it may be wrong. */
static void draw_remarks(ui *ui, rect *area, const outlook *outlook)
{
    const game *game = ui->game;
    const forecast *action = &outlook->action;
    draw_stumble(ui, area);
    if (outlook->then_waits && ui->preview->outlook.prospects.items[0].state_after == DC_STATE_UP)
        say(ui, area, COLOUR_GOOD, "Quick: you act again first. If you then wait:");
    draw_stakes(ui, area, outlook);
    if (phrase_withholds(game, WITHHOLDS_NAMES | WITHHOLDS_WARNINGS))
        say(ui, area, COLOUR_VIOLET, "Old game: it hides things");
    if (outlook->doubts & DOUBT_BLIND)
        say(ui, area, COLOUR_WARNING, "Blind: this may be wrong");
    else if (outlook->doubts & DOUBT_UNSEEN)
        say(ui, area, COLOUR_DIM, "As far as you can see");
    if (outlook->doubts & DOUBT_INTERLUDE)
        say(ui, area, COLOUR_WARNING, "Plans change first: this may be wrong");
    draw_pace(ui, area, outlook);
    draw_barred_grenades(ui, area, outlook);
    if (action->bursts_later)
        say(ui, area, COLOUR_WARNING,
            phrase_of("It bursts in %s", phrase_turns(action->fuse).text).text);
    draw_widest_threat(ui, area, outlook);
    if (action->clears != NO_REFERENCE)
        say(ui, area, COLOUR_GOOD,
            phrase_of("Breaks the %s", game->content->terrain.items[action->clears].name).text);
    draw_things_set_off(ui, area, outlook);
    LIST_EACH (const game_event, event, outlook->end->events)
        if (event->type == EVENT_TOILED && event->source == game_player(game)->handle)
            say(ui, area, COLOUR_TEXT,
                phrase_of("Then %d more turn%s of work", event->amount,
                          phrase_plural(event->amount))
                    .text);
    LIST_EACH (const charge, fuse, game->fuses)
        if (map_fuse_is_known(game, fuse))
            say(ui, area, COLOUR_DANGER,
                phrase_of("Lit: %s, %dt", phrase_cause(game, &fuse->cause).text,
                          phrase_turn_count(fuse->bursts_at - game_now(game)))
                    .text);
    phrase statuses = befall_statuses_of_all(ui, outlook);
    if (*statuses.text)
        say(ui, area, COLOUR_BRIGHT, statuses.text);
}

/* One that comes up on a tile that is taken now is placed by whoever has it. */
static phrase newcomers_of(ui *ui, const outlook *outlook)
{
    phrase names = {""};
    LIST_EACH (const prospect, each, outlook->prospects) {
        if (!point_equal(each->stands, NOWHERE))
            continue;
        const actor *there = map_actor_in_sight(ui->game, each->ends);
        names = phrase_of("%s%s%s", names.text, *names.text ? ", " : "New: ",
                          guise_name(outlook->end, game_actor(outlook->end, each->who)));
        if (there)
            names =
                phrase_of("%s where %s %s", names.text, entry_tag(ui, outlook, there->handle).text,
                          actor_is_player(ui->game, there) ? "were" : "was");
        if (each->state_after == DC_STATE_DEAD)
            names = phrase_of("%s (dies)", names.text);
    }
    return names;
}

static phrase heading_of(const ui *ui, const outlook *outlook, bool hits)
{
    command command = ui->preview->command;
    int32_t item = outlook ? outlook->action.item : NO_REFERENCE;
    if (!outlook)
        return phrase_of("In sight");
    if (hits && item != NO_REFERENCE)
        return phrase_of("Your %s hits", phrase_short_name(game_item(ui->game, item)->name).text);
    LIST_EACH (const game_event, event, outlook->end->events)
        if ((event->type == EVENT_TOILED || event->type == EVENT_WORKED) &&
            event->source == game_player(ui->game)->handle)
            return phrase_of("If you work at it");
    if (command.verb == VERB_MOVE)
        return phrase_of("If you step %s", direction_words[command.what]);
    if (command.verb == VERB_USE)
        return phrase_of("If you use it");
    return phrase_of("If you %s", verb_forms[command.verb].name);
}

static void draw_scroll_hints(ui *ui, pen pen, int above, int below, bool are_idle)
{
    if (above > 0)
        hints_add(ui, &pen, ACTION_SCROLL_UP, phrase_of("%d above", above).text);
    if (below > 0)
        hints_add(ui, &pen, ACTION_SCROLL_DOWN,
                  phrase_of("%d %s", below, are_idle ? "untouched" : "more").text);
}

static int shortest_rows(ui *ui, rect area, const outlook *outlook, const listing *entry)
{
    return entry_write(ui, (rect){area.x, area.y, area.width, 0}, outlook, entry->actor, TERSE);
}

/* How many entries stay in the panel. The last go to `spill` until the others can be brief, unless
 * the panel would have to scroll even so. It goes by the rows that share_rows() has counted. */
static int count_kept(ui *ui, rect area, rect spill, const outlook *outlook,
                      const listing_list *roll)
{
    int brief = 0;
    int terse = 0;
    int kept = roll->count;
    LIST_EACH (const listing, each, *roll) {
        brief += each->rows_at[BRIEF];
        terse += each->rows_at[TERSE];
    }
    for (; brief > area.height && kept > 1; kept--) {
        const listing *last = &roll->items[kept - 1];
        spill.height -= shortest_rows(ui, spill, outlook, last);
        if (spill.height < 0)
            break;
        brief -= last->rows_at[BRIEF];
        terse -= last->rows_at[TERSE];
    }
    return terse > area.height ? roll->count : kept;
}

/* Draws as many entries as fit, from `first` on, and returns the first that is left. */
static int draw_spill(ui *ui, rect *spill, const outlook *outlook, listing_list *roll, int first)
{
    listing_list part = {.items = roll->items + first};
    for (int room = spill->height; first + part.count < roll->count; part.count++) {
        room -= shortest_rows(ui, *spill, outlook, &part.items[part.count]);
        if (room < 0)
            break;
    }
    if (part.count > 0)
        canvas_fill(&ui->canvas, *spill, PLAIN(COLOUR_NONE), ' ');
    share_rows(ui, *spill, outlook, &part);
    LIST_EACH (const listing, each, part)
        take_rows(spill, entry_write(ui, *spill, outlook, each->actor, each->length));
    return first + part.count;
}

/* Returns whether those whom the player hits are set apart. They are not, if the row that this
 * takes would fold anyone away. */
static bool draw_entries(ui *ui, rect *area, rect *spill, const outlook *outlook,
                         listing_list *roll)
{
    bool hits = roll->items[0].section == SECTION_HIT;
    bool is_divided = hits && roll->items[roll->count - 1].section != SECTION_HIT;
    rect room = {area->x, area->y, area->width, area->height - is_divided};
    int wanting = -share_rows(ui, room, outlook, roll);
    listing_list kept = {.items = roll->items,
                         .count = count_kept(ui, room, *spill, outlook, roll)};
    if (kept.count < roll->count) {
        wanting = -share_rows(ui, room, outlook, &kept);
    } else if (is_divided && wanting == 1) {
        hits = false;
        wanting = 0;
    }
    int last_start = 0;
    for (int freed = 0; wanting > 0 && freed <= wanting && last_start < roll->count - 1;)
        freed += roll->items[last_start++].rows;
    int index = ui->panel->scroll = smaller(ui->panel->scroll, last_start);
    pen footer = pen_in(&ui->canvas, *area, area->height - 1);
    area->height -= wanting > 0 && area->height > 0;
    for (; index < kept.count; index++) {
        const listing *each = &roll->items[index];
        if (hits && index > 0 && each[-1].section == SECTION_HIT && each->section != SECTION_HIT)
            panel_draw_heading(ui, area, "The others", "");
        bool is_cut = each->rows > area->height;
        take_rows(area, entry_write(ui, *area, outlook, each->actor, each->length));
        if (is_cut)
            break;
    }
    index = draw_spill(ui, spill, outlook, roll, index);
    if (wanting <= 0)
        return hits;
    draw_scroll_hints(ui, footer, ui->panel->scroll, roll->count - index,
                      outlook && index < roll->count && roll->items[index].section == SECTION_IDLE);
    *area = (rect){area->x, footer.y + 1, area->width, 0};
    return hits;
}

void roll_draw(ui *ui, rect area, rect *spill, const outlook *outlook)
{
    listing_list roll = {0};
    gather(ui->game, outlook, &roll);
    rect head = area;
    take_rows(&area, roll.count > 0 || outlook);
    phrase newcomers = outlook ? newcomers_of(ui, outlook) : (phrase){""};
    int kept =
        smaller(pen_paragraph(NULL, area, 0, PLAIN(COLOUR_NONE), newcomers.text), area.height);
    if (outlook)
        draw_remarks(ui, &area, outlook);
    kept = smaller(kept, area.height);
    area.height -= kept;
    bool hits = roll.count > 0 && draw_entries(ui, &area, spill, outlook, &roll);
    if (roll.count > 0 || outlook)
        panel_draw_heading(ui, &head, heading_of(ui, outlook, hits).text,
                           outlook && ui->game->orders.kind == ORDER_FOLLOW
                               ? ""
                               : phrase_spaced(order_names[ui->game->orders.kind]).text);
    area.height += kept;
    if (kept > 0)
        say(ui, &area, COLOUR_YELLOW, newcomers.text);
    if (area.height > 0 && !ui->frame->shows_place) {
        pen foot = pen_in(&ui->canvas, area, area.height - 1);
        area.height--;
        pen_right(&foot, PLAIN(COLOUR_TITLE), frame_place(ui).text);
    }
    if (area.height > 2)
        feed_draw(ui, area, smaller(area.height - 2, FEED_ROWS));
    LIST_FREE(roll);
}
