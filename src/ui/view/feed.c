/* The kill feed is read from the hit history each time. Identical kills share a row. */
#include "ui/view/feed.h"

#include <string.h>

#include "ui/describe/phrase.h"
#include "ui/view/panel.h"

enum { FEED_TURNS = 12, FEED_LIMIT = 8 };

typedef struct feed {
    struct kill {
        const hit_record *hit;
        int times;
    } items[FEED_LIMIT];
    int32_t count;
} feed;

static bool is_team_kill(const hit_record *hit)
{
    return hit->source[0] &&
           (hit->relation == DC_RELATION_ALLY || hit->relation == DC_RELATION_FRIEND);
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

static const char *last_word(const char *name)
{
    return strrchr(name, ' ') ? strrchr(name, ' ') + 1 : name;
}

/* " frag" for a frag grenade; and if it must be short, " rifle" for a long rifle. */
static phrase weapon_label(const char *name, bool shortest)
{
    phrase plain = phrase_short_name(name);
    return phrase_of(" %s", shortest ? last_word(plain.text) : plain.text);
}

/* If the row is too long, the weapon's name is cut to one word or left out, and then the killer's
 * name is. No word is ever cut. */
static void draw_kill(ui *ui, pen pen, const struct kill *kill)
{
    const hit_record *hit = kill->hit;
    bool team = is_team_kill(hit);
    style style = team ? tone_style(TONE_TEAM) : PLAIN(hit->by_player ? COLOUR_TEXT : COLOUR_DIM);
    const char *target = without_article(hit->target);
    const char *killer = hit->source[0] ? without_article(hit->source) : "____";
    phrase times = kill->times > 1 ? phrase_of(" x%d", kill->times) : (phrase){""};
    if (team)
        pen_text(&pen, style, "TEAM ");
    int room = pen.end - pen.x - 1 - text_columns(times.text);
    if (text_columns(killer) + text_columns(target) > room) {
        killer = last_word(killer);
        target = last_word(target);
    }
    room -= text_columns(target);
    killer = text_columns(killer) > room ? "" : killer;
    room -= text_columns(killer);
    phrase weapon = weapon_label(hit->weapon, false);
    if (text_columns(weapon.text) > room)
        weapon = weapon_label(hit->weapon, true);
    if (text_columns(weapon.text) <= room)
        pen_right(&pen, PLAIN(team ? COLOUR_TEAM : COLOUR_DIM), weapon.text);
    pen_format(&pen, style, "%s%s%s%s", killer, canvas_pick(&ui->canvas, "»", ">"), target,
               times.text);
}

/* Kills of non-hostiles are listed first, so that they are shown when not all fit. */
int feed_draw(ui *ui, rect area, int most)
{
    feed feed = {.count = 0};
    for (int pass = 0; pass < 2; pass++)
        for (int32_t index = ui->journal.history.hits.count - 1; index >= 0; index--) {
            const hit_record *each = &ui->journal.history.hits.items[index];
            if (each->fate != FATE_STANDS && ui->game->turns - each->turn < FEED_TURNS &&
                hit_record_is_non_hostile(each) == (pass == 0))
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
