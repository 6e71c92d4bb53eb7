/* The side panel: the player, the squad, recent kills and whoever else is in sight, the most
 * urgent first. When rows run short, creatures of one kind share a row. */
#include "ui/view/panel.h"

#include <string.h>

#include "ai/ai.h"
#include "base/bounds.h"
#include "campaign/progress.h"
#include "sim/actors/actor.h"
#include "sim/actors/guise.h"
#include "sim/actors/pack.h"
#include "sim/actors/stats.h"
#include "ui/describe/phrase.h"
#include "ui/describe/sprite.h"
#include "ui/describe/status_info.h"
#include "ui/view/feed.h"

enum { BAR = 6, FEED_ROWS = 4, LISTED_LIMIT = 64 };

pen panel_take_row(ui *ui, rect *area)
{
    pen pen = pen_in(&ui->canvas, *area, 0);
    area->y += area->height > 0;
    area->height -= area->height > 0;
    return pen;
}

bool panel_scroll(ui *ui, input input)
{
    action action = ui_action(ui, input);
    int change = (action == ACTION_SCROLL_DOWN || input.type == INPUT_WHEEL_DOWN) -
                 (action == ACTION_SCROLL_UP || input.type == INPUT_WHEEL_UP);
    ui->panel->scroll += ui->panel->scroll + change >= 0 ? change : 0;
    return change != 0;
}

void panel_draw_heading(ui *ui, rect *area, const char *heading, const char *aside)
{
    pen pen = panel_take_row(ui, area);
    if (*aside)
        pen_right(&pen, PLAIN(COLOUR_DIM), phrase_of(" %s", aside).text);
    pen_text(&pen, STYLE(COLOUR_TITLE, BOLD), heading);
    if (pen.x + 1 < pen.end)
        canvas_rule(&ui->canvas, pen.x + 1, pen.y, pen.end - pen.x - 1);
}

/* The gauge shrinks to leave `spared` columns for the name. */
static void write_health(const ui *ui, pen *pen, const actor *actor, int bar, int spared)
{
    const game *game = ui->game;
    int32_t hp = guise_hp(game, actor);
    int32_t most = guise_max_hp(game, actor);
    if (actor_is_downed(game, actor)) {
        dc_time lifting = dc_time_left(game->world, actor->handle, DC_TIMER_REVIVE);
        dc_time left = dc_time_left(game->world, actor->handle, DC_TIMER_BLEEDOUT);
        pen_right(pen, STYLE(lifting ? COLOUR_CYAN : COLOUR_DANGER, BOLD),
                  lifting ? phrase_of(" up in %d", phrase_turn_count(lifting)).text
                          : phrase_of(" DOWN %d", phrase_turn_count(left)).text);
        return;
    }
    pen_right(pen, PLAIN(COLOUR_TEXT),
              actor == game_player(game) ? phrase_of(" %2d/%d", hp, most).text
                                         : phrase_of(" %2d", hp).text);
    bar = bar < pen->end - pen->x - spared - 1 ? bar : pen->end - pen->x - spared - 1;
    if (bar < 3)
        return;
    struct pen gauge = {pen->canvas, pen->end - bar, pen->y, pen->end};
    bool hostile = guise_side(game, actor) == SIDE_HOSTILE;
    pen_bar(&gauge, bar, hostile ? COLOUR_HOSTILE : colour_of_health(hp, most), hp, most);
    pen->end -= bar + 1;
}

/* A hit still counts at the instant that its timer ends, which is not shown as one turn more. */
static int turns_remembered(const game *game, const actor *actor)
{
    dc_time left = dc_forgets_in(game->world, actor->handle, game_player(game)->handle);
    dc_time timer = dc_get_setting(game->world, DC_SETTING_FRIEND_HIT_TIMER);
    return phrase_turn_count(left < timer ? left : timer);
}

/* " 2/3 14t": the hits that it holds against the player, how many it forgives, and the turns until
 * one is forgotten. " wary" is a friend or ally who would forgive no more, as outside a fight. */
static phrase patience_phrase(const game *game, const actor *actor, style *ink)
{
    dc_actor player = game_player(game)->handle;
    side side = guise_side(game, actor);
    int32_t allowed;
    int32_t hits = dc_friend_hits(game->world, actor->handle, player, &allowed);
    *ink = STYLE(hits >= allowed ? COLOUR_DANGER : COLOUR_WARNING, BOLD);
    if (actor->handle == player || !side_is_friendly(actor_side(game, actor)))
        return (phrase){""};
    if (hits > allowed || allowed == 0)
        return phrase_of(" wary");
    if (hits > 0 && allowed < DC_UNLIMITED_HITS)
        return phrase_of(" %d/%d %dt", hits, allowed, turns_remembered(game, actor));
    if (side == SIDE_ALLY)
        return (phrase){""};
    *ink = PLAIN(COLOUR_DIM);
    return allowed < DC_UNLIMITED_HITS ? phrase_of(" 0/%d", allowed) : (phrase){""};
}

static void draw_actor_row(ui *ui, rect *area, const actor *actor)
{
    const game *game = ui->game;
    side side = guise_side(game, actor);
    bool is_player = actor == game_player(game);
    pen pen = panel_take_row(ui, area);
    if (pen.x == pen.end)
        return;
    sprite_write(&pen, sprite_of_actor(ui, actor));
    pen.x++;
    int wider = (area->width - 25) / 3;
    const char *name = is_player ? "You" : guise_name(game, actor);
    style ink;
    phrase patience = patience_phrase(game, actor, &ink);
    write_health(ui, &pen, actor, (is_player ? BAR + 4 : BAR) + wider,
                 text_columns(name) + text_columns(patience.text));
    pen_right(&pen, ink, patience.text);
    bool turned = side != guise_team(game, actor);
    pen_text(&pen,
             is_player ? STYLE(COLOUR_BRIGHT, BOLD)
             : turned  ? STYLE(COLOUR_TEAM, BOLD)
                       : PLAIN(colour_of_side(side)),
             name);
}

/* Writes each status's name and turns left, on at most so many rows. */
static void draw_statuses(ui *ui, rect *area, const actor *actor, int rows)
{
    status_info statuses[STATUS_INFO_LIMIT];
    int count = status_info_list(ui, actor, statuses);
    pen pen = {0};
    for (int index = 0; index < count; index++) {
        const status_info *each = &statuses[index];
        phrase name = phrase_spaced(dc_name(ui->game->world, DC_NAMES_STATUS, each->status));
        phrase text = each->time_left > LONG_TIME
                          ? name
                          : phrase_of("%s %d", name.text, phrase_turn_count(each->time_left));
        int needed = text_columns(text.text) + (rows == 0 && index + 1 < count ? 3 : 0);
        if (pen.x + needed > pen.end && rows == 0) {
            pen_format(&pen, PLAIN(COLOUR_DIM), "+%d", count - index);
            return;
        }
        if (pen.x + needed > pen.end) {
            pen = panel_take_row(ui, area);
            pen.x += 3;
            rows--;
        }
        pen_text(&pen, PLAIN(each->overlay.colour), text.text);
        pen.x++;
    }
}

static void draw_resources(ui *ui, rect *area)
{
    const game *game = ui->game;
    const actor *player = game_player(game);
    int32_t gun = pack_gun(game, player);
    if (actor_max_mana(game, player) > 0) {
        pen pen = panel_take_row(ui, area);
        pen.x += 3;
        pen_right(
            &pen, PLAIN(COLOUR_MANA),
            phrase_of("mana %2d/%d", actor_mana(game, player), actor_max_mana(game, player)).text);
        if (campaign_progress(game)->outcome != RUN_NONE)
            pen_format(&pen, PLAIN(COLOUR_DIM), "level %d", campaign_progress(game)->level);
    }
    int32_t grenades = 0;
    PACK_EACH (each, game, player)
        if (game_item(game, each->item)->class == CLASS_GRENADE)
            grenades += each->count;
    if (gun == NO_REFERENCE && grenades == 0)
        return;
    pen pen = panel_take_row(ui, area);
    pen.x += 3;
    pen_right(&pen, PLAIN(grenades ? COLOUR_TEXT : COLOUR_DANGER),
              phrase_of(" %d grenade%s", grenades, phrase_plural(grenades)).text);
    dc_time reload = gun == NO_REFERENCE ? 0 : status_info_cooldown(game, gun);
    if (reload > 0)
        pen_format(&pen, PLAIN(COLOUR_WARNING), "reload %d", phrase_turn_count(reload));
    else if (gun != NO_REFERENCE)
        pen_text(&pen, PLAIN(COLOUR_DIM), game_item(game, gun)->name);
}

void panel_draw_player(ui *ui, rect *area, bool brief)
{
    const actor *player = game_player(ui->game);
    int32_t strikes = dc_get_actor(ui->game->world, player->handle)->strikes;
    draw_actor_row(ui, area, player);
    if (!brief)
        draw_resources(ui, area);
    if (!brief && strikes > 0) {
        pen pen = panel_take_row(ui, area);
        pen.x += 3;
        int limit = (int)dc_get_setting(ui->game->world, DC_SETTING_STRIKE_LIMIT);
        pen_text(&pen, STYLE(COLOUR_TEAM, BOLD),
                 strikes < limit ? phrase_of("strike %d of %d", strikes, limit).text
                                 : phrase_of("%d strikes", strikes).text);
    }
    draw_statuses(ui, area, player, brief ? 1 : 3);
}

typedef struct roster {
    struct listing {
        const actor *actor;
        int urgency;
        int times; /* more than 1 for a crowd of its kind */
    } items[LISTED_LIMIT];
    int32_t count;
} roster;

enum { URGENCY_HOSTILE = 1000, URGENCY_AGGRIEVED = 3000 };

/* First those who have turned, are down or were hit by the player; then enemies. Ties go to the
 * nearest. */
static int urgency_of(const game *game, const actor *each)
{
    const actor *player = game_player(game);
    side side = guise_side(game, each);
    int nearness = URGENCY_HOSTILE / 2 - point_squared(player->at, each->at);
    if (side != guise_team(game, each) || actor_is_downed(game, each) ||
        dc_friend_hits(game->world, each->handle, player->handle, NULL) > 0)
        return URGENCY_AGGRIEVED + nearness;
    return (side == SIDE_HOSTILE ? URGENCY_HOSTILE : 0) + nearness;
}

static void add_to_roster(roster *roll, const actor *each, int urgency)
{
    if (roll->count == LISTED_LIMIT)
        return;
    int slot = roll->count++;
    for (; slot > 0 && roll->items[slot - 1].urgency < urgency; slot--)
        roll->items[slot] = roll->items[slot - 1];
    roll->items[slot] = (struct listing){each, urgency, 1};
}

/* Kinds that go by one name, such as the militia and their wounded, make one crowd. */
static bool look_alike(const game *game, const actor *one, const actor *other)
{
    return one->kind != NO_REFERENCE && other->kind != NO_REFERENCE &&
           strcmp(guise_kind(game, one)->name, guise_kind(game, other)->name) == 0;
}

/* Merges rows into earlier ones of the same kind, from the end, until the list fits. */
static void fold_crowds(const game *game, roster *roll, int rows)
{
    for (int32_t index = roll->count - 1; index > 0 && roll->count > rows; index--) {
        const struct listing *last = &roll->items[index];
        for (int32_t other = index - 1; other >= 0; other--) {
            struct listing *each = &roll->items[other];
            if (each->urgency < URGENCY_AGGRIEVED && look_alike(game, each->actor, last->actor) &&
                guise_side(game, each->actor) == guise_side(game, last->actor)) {
                each->times += last->times;
                LIST_REMOVE(*roll, index);
                break;
            }
        }
    }
}

static void draw_crowd_row(ui *ui, rect *area, const roster *roll, const struct listing *crowd)
{
    bool rest = false;
    for (const struct listing *each = roll->items; each < crowd; each++)
        rest |= look_alike(ui->game, each->actor, crowd->actor);
    pen pen = panel_take_row(ui, area);
    style style = PLAIN(colour_of_side(guise_side(ui->game, crowd->actor)));
    sprite sprite = sprite_of_actor(ui, crowd->actor);
    pen_put(&pen, sprite.styles[0], sprite.codes[0]);
    pen.x += TILE_COLUMNS;
    pen_right(&pen, PLAIN(COLOUR_TEXT), phrase_of(rest ? " %d more" : " x%d", crowd->times).text);
    pen_text(&pen, style, guise_kind(ui->game, crowd->actor)->name);
}

/* Statuses are spelt out while there are rows to spare. */
static void draw_roster(ui *ui, rect *area, const roster *roll, int rows, bool with_statuses)
{
    int end = area->y + rows;
    for (int index = 0; index < roll->count && area->y < end; index++) {
        const struct listing *each = &roll->items[index];
        int left = roll->count - index;
        if (area->y + 1 == end && left > 1) {
            int more = 0;
            for (; each < roll->items + roll->count; each++)
                more += each->times;
            pen pen = panel_take_row(ui, area);
            pen_format(&pen, PLAIN(COLOUR_DIM), "   and %d more", more);
            return;
        }
        if (each->times > 1)
            draw_crowd_row(ui, area, roll, each);
        else
            draw_actor_row(ui, area, each->actor);
        if (with_statuses && each->times == 1 && area->y + left <= end)
            draw_statuses(ui, area, each->actor, 1);
    }
}

void panel_draw_company(ui *ui, rect *area)
{
    const game *game = ui->game;
    roster squad = {0};
    roster others = {0};
    LIST_EACH (const actor, each, game->actors) {
        if (!each->present || each == game_player(game))
            continue;
        if (guise_side(game, each) == SIDE_ALLY)
            add_to_roster(&squad, each, 0);
        else if (player_sees(game, each->at))
            add_to_roster(&others, each, urgency_of(game, each));
    }
    int wanted = others.count + (others.count > 0);
    if (squad.count > 0 && area->height > 1) {
        panel_draw_heading(ui, area, "Squad", phrase_spaced(order_names[game->orders.kind]).text);
        int spare = area->height - wanted;
        int needed = smaller(squad.count, wanted > 0 ? area->height * 2 / 3 : area->height);
        draw_roster(ui, area, &squad, spare > needed ? spare : needed, true);
    }
    int feed = smaller(area->height > 16 ? 2 * FEED_ROWS : FEED_ROWS,
                       area->height - 1 - smaller(wanted, area->height - 3));
    if (area->height >= (wanted > 0 ? 6 : 2))
        area->height -= feed_draw(ui, *area, feed);
    if (others.count > 0 && area->height > 1) {
        panel_draw_heading(ui, area, "In sight", "");
        fold_crowds(game, &others, area->height);
        draw_roster(ui, area, &others, area->height, true);
    }
}
