/* The log under the map, and the kill feed. */
#include "view/log_view.h"

#include <string.h>

#include "base/bounds.h"
#include "campaign/boards.h"
#include "sim/actor.h"
#include "ui/phrase.h"
#include "view/panel.h"

/* ---- The log --------------------------------------------------------------------------------- */
/* Draws the newest messages at the bottom, with older ones dimmed above. If one turn's messages
 * do not fit, the least important are left out and counted: the player is never asked to page
 * through them. Quiet messages are only for the history. */

enum {
    ALWAYS_TOLD = 2,
    RANKS = 4,
    SHORTEST_START = 14 /* a wrapped message needs this many columns to start */
};

/* How important a message is. The lowest ranks are left out first, and news never is. */
static int rank_of(const message *message)
{
    static const int ranks[] = {[TONE_QUIET] = 0,
                                [TONE_PLAIN] = 1,
                                [TONE_GOOD] = 1,
                                [TONE_SPEECH] = 1,
                                [TONE_WARNING] = ALWAYS_TOLD,
                                [TONE_NEWS] = RANKS,
                                [TONE_DANGER] = ALWAYS_TOLD + 1,
                                [TONE_TEAM] = ALWAYS_TOLD + 1};
    return ranks[message->tone];
}

/* Some of the journal's messages, run together as one paragraph. */
typedef struct passage {
    const message *first, *end;
    const message *strict_before; /* those before it need a rank one higher */
    int rank;                     /* the least that is shown */
    bool fresh;
    bool tells_all;    /* even the quiet messages */
    key_label history; /* the key that shows what is left out */
} passage;

static bool is_shown(const passage *passage, const message *message)
{
    return (message->tone != TONE_QUIET || passage->tells_all) &&
           rank_of(message) >= passage->rank + (message < passage->strict_before);
}

/* A message that would be split starts a row of its own, if it can then be whole. */
static void flow_message(pen *pen, rect area, style style, const message *message, bool tidy)
{
    int columns = text_columns(message->text);
    if (pen->x > area.x)
        pen->x += 2;
    if (pen->x > area.x && pen->x + columns > pen->end &&
        (tidy || pen->x + SHORTEST_START > pen->end)) {
        pen->x = area.x;
        pen->y++;
    }
    pen_flow(pen, area, area.x, style, message->text);
    if (message->repeats > 1)
        pen_flow(pen, area, area.x, style, phrase_of(" (%d times)", message->repeats).text);
}

/* Returns its rows. Without a canvas it only counts them. */
static int flow_passage(canvas *canvas, rect area, int top, const passage *passage, bool tidy)
{
    pen pen = {canvas, area.x, top, area.x + area.width};
    int hidden = 0;
    for (const message *each = passage->first; each < passage->end; each++) {
        style style = passage->fresh ? tone_style(each->tone) : PLAIN(COLOUR_DIM);
        if (passage->fresh && canvas && canvas->palette.colours < 256)
            style.attributes |= BOLD; /* there is no dimmer grey for the old ones */
        if (is_shown(passage, each))
            flow_message(&pen, area, style, each, tidy);
        else
            hidden += each->tone != TONE_QUIET || passage->tells_all;
    }
    if (hidden > 0)
        pen_flow(&pen, area, area.x, PLAIN(COLOUR_DIM),
                 phrase_of("  (%s: %d more)", passage->history.text, hidden).text);
    return pen.y - top + (pen.x > area.x);
}

/* Leaves out messages, by rank and then oldest first, until the passage fits. */
static void thin_out(passage *passage, rect area)
{
    while (passage->rank < RANKS && flow_passage(NULL, area, 0, passage, false) > area.height) {
        if (passage->rank == RANKS - 1 && passage->strict_before + 1 >= passage->end)
            return;
        if (++passage->strict_before > passage->end) {
            passage->rank++;
            passage->strict_before = passage->first;
        }
    }
}

static passage fresh_passage(const ui *ui)
{
    const message_log *log = &ui->journal.log;
    const message *end = log->messages.items + log->messages.count;
    const message *first = end - smaller(log->fresh, log->messages.count);
    return (passage){.first = first,
                     .end = end,
                     .strict_before = first,
                     .fresh = true,
                     .tells_all = ui->guide && ui->guide->tells_all,
                     .history = bindings_label(&ui->bindings, ACTION_MESSAGES)};
}

int log_view_rows(const ui *ui, int width)
{
    if (ui->journal.log.messages.count == 0)
        return 0;
    passage fresh = fresh_passage(ui);
    fresh.rank = ALWAYS_TOLD;
    return flow_passage(NULL, (rect){.width = width}, 0, &fresh, false);
}

void log_view_draw(ui *ui, rect area)
{
    const journal *journal = &ui->journal;
    if (journal->log.messages.count == 0)
        return;
    const message *oldest = journal->log.messages.items;
    passage fresh = fresh_passage(ui);
    const message *first = fresh.first;
    int top = area.y + area.height;
    if (first < fresh.end) {
        bool tidy = flow_passage(NULL, area, 0, &fresh, true) <= area.height;
        if (!tidy)
            thin_out(&fresh, area);
        int rows = flow_passage(NULL, area, 0, &fresh, tidy);
        top -= rows < area.height ? rows : area.height;
        flow_passage(&ui->canvas, area, top, &fresh, tidy);
    }
    while (top > area.y && first > oldest) {
        passage older = {.first = first - 1, .end = first, .tells_all = fresh.tells_all};
        while (older.first > oldest && older.first[-1].turn == older.first->turn)
            older.first--;
        first = older.strict_before = older.first;
        top -= flow_passage(NULL, area, 0, &older, true);
        flow_passage(&ui->canvas, area, top, &older, true);
    }
}

/* ---- The kill feed --------------------------------------------------------------------------- */
/* The kill feed is read from the hit history each time. Identical kills share a row. */

enum { FEED_TURNS = 12, FEED_LIMIT = 8 };

typedef struct feed {
    struct kill {
        const hit_record *hit;
        int times;
    } items[FEED_LIMIT];
    int32_t count;
} feed;

/* An enemy who fells another is no news of the player's side. */
static bool fells_no_enemy(const game *game, const hit_record *hit)
{
    const actor *target = game_actor(game, hit->who);
    return target && guise_team(game, target) != SIDE_HOSTILE && hit_record_is_non_hostile(hit);
}

static bool is_team_kill(const game *game, const hit_record *hit)
{
    return hit->source[0] && relation_is_friendly(hit->relation) && fells_no_enemy(game, hit);
}

static void add_kill(feed *feed, const hit_record *hit, int most)
{
    LIST_EACH (struct kill, each, *feed)
        if (each->hit->relation == hit->relation && strcmp(each->hit->source, hit->source) == 0 &&
            strcmp(each->hit->target, hit->target) == 0 &&
            strcmp(each->hit->weapon, hit->weapon) == 0) {
            each->times++;
            return;
        }
    if (feed->count < most && feed->count < FEED_LIMIT)
        feed->items[feed->count++] = (struct kill){hit, 1};
}

static const char *without_article(const char *name)
{
    return strncmp(name, "the ", 4) == 0 ? name + 4 : name;
}

/* " frag" for a frag grenade; and if it must be short, " rifle" for a long rifle. */
static phrase weapon_label(const char *name, bool shortest)
{
    phrase plain = phrase_short_name(name);
    return phrase_of(" %s", shortest ? phrase_last_word(plain.text) : plain.text);
}

/* If the row is too long, the weapon's name is cut to one word or left out, and then the killer's
 * name is. No word is ever cut. */
static void draw_kill(ui *ui, pen pen, const struct kill *kill)
{
    const hit_record *hit = kill->hit;
    bool team = is_team_kill(ui->game, hit);
    style style = team ? tone_style(TONE_TEAM) : PLAIN(hit->by_player ? COLOUR_TEXT : COLOUR_DIM);
    const char *target = without_article(hit->target);
    const char *killer = hit->source[0] ? without_article(hit->source) : "____";
    phrase times = kill->times > 1 ? phrase_of(" x%d", kill->times) : (phrase){""};
    if (team)
        pen_text(&pen, style, "TEAM ");
    int room = pen.end - pen.x - 1 - text_columns(times.text);
    if (text_columns(killer) + text_columns(target) > room) {
        killer = phrase_last_word(killer);
        target = phrase_last_word(target);
    }
    room -= text_columns(target);
    killer = text_columns(killer) > room ? "" : killer;
    room -= text_columns(killer);
    phrase weapon = weapon_label(hit->weapon, false);
    if (text_columns(weapon.text) > room)
        weapon = weapon_label(hit->weapon, true);
    if (text_columns(weapon.text) <= room)
        pen_right(&pen, PLAIN(team ? COLOUR_TEAM : COLOUR_DIM), weapon.text);
    if (strcmp(hit->source, "the world") == 0)
        pen_format(&pen, style, "%s %s%s%s", target, hit->fate == FATE_KILLED ? "die" : "fall",
                   strcmp(target, "you") == 0 ? "" : "s", times.text);
    else
        pen_format(&pen, style, "%s%s%s%s", killer, canvas_pick(&ui->canvas, "»", ">"), target,
                   times.text);
}

/* Team kills are listed first and then the newest, so that those are shown when not all fit. */
int feed_draw(ui *ui, rect area, int most)
{
    const game *game = ui->game;
    bool follows_a_board =
        boards_are_played(game) && !boards_in_calm(game) && boards_turns(game) < game->turns;
    int turns = follows_a_board ? smaller(boards_turns(game), FEED_TURNS) : FEED_TURNS;
    feed feed = {.count = 0};
    for (int pass = 0; pass < 2; pass++)
        for (int32_t index = ui->journal.history.hits.count - 1; index >= 0; index--) {
            const hit_record *each = &ui->journal.history.hits.items[index];
            if (each->fate != FATE_STANDS && game->turns - each->turn < turns &&
                each->turn >= ui->panel->first_turn && fells_no_enemy(game, each) == (pass == 0))
                add_kill(&feed, each, most);
        }
    if (feed.count == 0)
        return 0;
    area = (rect){area.x, area.y + area.height - feed.count - 1, area.width, feed.count + 1};
    panel_draw_heading(ui, &area, "Kills", "");
    LIST_EACH (const struct kill, each, feed)
        draw_kill(ui, panel_take_row(ui, &area), each);
    return feed.count + 1;
}
