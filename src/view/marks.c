/* What the turn will do to each tile: the player's blast, what others will strike, and who will
 * stand there. Each has a background and, for terminals without one, a character in cells of its
 * own, so that none hides another. */
#include "view/marks.h"

#include "base/bounds.h"
#include "combat/use.h"
#include "sim/actor.h"
#include "ui/phrase.h"
#include "view/effects.h"
#include "view/figure.h"
#include "view/frame.h"
#include "view/map.h"
#include "view/preview.h"

/* A mark takes the free cell nearest to one end of a row of its tile. In a small tile it may
 * cover anything but the first column of special ground. */
static void put_mark(ui *ui, point tile, int row, style style, const char *mark)
{
    pen pen = map_pen(ui, tile, smaller(row, ui->frame->tile.y - 1));
    if (frame_is_close(ui))
        pen.x = pen.end - text_columns(mark) - (ui->frame->tile.y - 2);
    else if (!map_is_plain(ui->game, tile))
        pen.x++;
    if (frame_shows(ui, tile))
        map_write(&pen, style, mark);
}

static void draw_action(ui *ui, const forecast *action)
{
    bool warns = action->at_risk > 0;
    style ink = PLAIN(warns ? COLOUR_WARNING : COLOUR_BRIGHT);
    colour paper = warns ? COLOUR_ON_WARNING : COLOUR_ON_BLAST;
    const char *spark = frame_is_close(ui) ? "* * " : "*";
    if (action->area.count == 0)
        LIST_EACH (const point, each, action->path) {
            put_mark(ui, *each, 0, ink, spark);
            map_tint(ui, *each, 0, paper);
        }
    LIST_EACH (const point, each, action->area) {
        put_mark(ui, *each, 0, ink, spark);
        map_tint(ui, *each, 0, paper);
    }
    LIST_EACH (const point, each, action->unseen)
        if (action->area.count > 0)
            put_mark(ui, *each, 0, PLAIN(COLOUR_DIM), spark);
    LIST_EACH (const point, each, action->chained)
        put_mark(ui, *each, 0, STYLE(COLOUR_DANGER, BOLD | REVERSE), spark);
}

/* A blank keeps it from running into the tag of a creature on the next tile. */
static const char *threat_mark(const ui *ui)
{
    return frame_is_close(ui) ? "x " : "x";
}

static bool has_ghost(const outlook *outlook, point at)
{
    LIST_EACH (const prospect, each, outlook->prospects)
        if (point_equal(each->ends, at) && !point_equal(each->stands, at))
            return true;
    return false;
}

/* The mark goes above a ghost, which would hide it, and gives way there only to a long word. Where
 * it lies in the player's blast too, the tint takes only the lower half of the tile. */
static void draw_threat(ui *ui, const outlook *outlook, point at, bool is_ours)
{
    bool is_shared = points_hold(&outlook->action.area, at);
    bool is_above = has_ghost(outlook, at);
    put_mark(ui, at, is_above ? 0 : 1, STYLE(is_ours ? COLOUR_ALLY : COLOUR_DANGER, BOLD),
             is_above ? "x" : threat_mark(ui));
    if (!is_ours && (!is_shared || frame_is_close(ui)))
        map_tint(ui, at, is_shared ? ui->frame->tile.y / 2 : 0, COLOUR_ON_FUSE);
}

/* A throw only passes over the tiles on its way. */
static void draw_threats(ui *ui, const outlook *outlook)
{
    const game *game = ui->game;
    LIST_EACH (const traced_tile, each, outlook->end->trace.tiles) {
        const prospect *by = outlook_prospect(outlook, each->by);
        const item *used = by && by->act.kind == ACT_USE ? game_item(game, by->act.item) : NULL;
        bool is_shown_already =
            each->by == game_player(game)->handle && points_hold(&outlook->action.area, each->at);
        bool strikes = used && !shape_of(used)->is_thrown && !(used->traits & ITEM_HELPFUL);
        if (each->use == TILE_REACHED && !is_shown_already)
            draw_threat(ui, outlook, each->at, used && (used->traits & ITEM_HELPFUL));
        else if (each->use == TILE_CROSSED && strikes)
            draw_threat(ui, outlook, each->at, by->side != SIDE_HOSTILE);
    }
}

/* A fuse that outlasts the turn is in no trace. */
static void draw_long_fuses(ui *ui, const outlook *outlook)
{
    forecast blast = {0};
    LIST_EACH (const charge, fuse, ui->game->fuses) {
        if (!map_fuse_is_known(ui->game, fuse) || fuse->bursts_at <= game_now(outlook->end))
            continue;
        forecast_fuse(ui->game, fuse, &blast);
        LIST_EACH (const point, each, blast.area)
            put_mark(ui, *each, 1, PLAIN(COLOUR_DIM), threat_mark(ui));
    }
    forecast_free(&blast);
}

/* "(cz)": somebody will be here. A word above says how, unless it is by a step. */
static void draw_ghost(ui *ui, point at, sprite tag, const char *how)
{
    style ink = PLAIN(tag.styles[1].ink);
    if (!frame_is_close(ui)) {
        if (*how)
            map_put(ui, at, (sprite){.codes = {'(', tag.codes[0]}, .styles = {ink, ink}});
        return;
    }
    pen above = map_pen(ui, at, 0);
    pen pen = map_pen(ui, at, 1);
    above.x = pen.x += (ui->frame->tile.x - 4) / 2;
    map_write(&above, STYLE(COLOUR_YELLOW, BOLD), how);
    map_write(&pen, ink, "(");
    map_write(&pen, ink, sprite_text(tag).text);
    map_write(&pen, ink, ")");
}

static void draw_arrival(ui *ui, point at, const creature *kind, bool dies)
{
    uint32_t glyph = sprite_glyph_of_look(ui, &kind->look);
    style ink = PLAIN(colour_of_side((side)kind->side));
    draw_ghost(ui, at,
               (sprite){.codes = {frame_is_close(ui) ? ' ' : glyph, glyph}, .styles = {ink, ink}},
               dies ? "dies" : "new");
}

static bool is_pushed(const outlook *outlook, dc_actor who)
{
    LIST_EACH (const game_event, event, outlook->end->events)
        if (event->target == who && (event->type == EVENT_PUSHED || event->type == EVENT_FELL))
            return true;
    return false;
}

static void draw_final_places(ui *ui, const outlook *outlook)
{
    LIST_EACH (const prospect, each, outlook->prospects) {
        const actor *later = game_actor(outlook->end, each->who);
        if (point_equal(each->stands, NOWHERE) && later->kind != NO_REFERENCE)
            draw_arrival(ui, each->ends, guise_kind(outlook->end, later),
                         each->state_after == DC_STATE_DEAD);
        if (point_equal(each->stands, NOWHERE) || point_equal(each->stands, each->ends))
            continue;
        const victim *hit = forecast_victim(&outlook->action, each->who);
        bool falls = hit && hit->falls_in != NO_REFERENCE;
        draw_ghost(ui, each->ends, figure_tag(ui, game_actor(ui->game, each->who), outlook),
                   falls                           ? "fall"
                   : is_pushed(outlook, each->who) ? "push"
                                                   : "");
    }
}

void marks_draw_new_zone(ui *ui, const outlook *outlook, point at)
{
    const zone *zone = preview_new_zone(ui, outlook, at, at);
    if (!zone || points_hold(&outlook->action.area, at))
        return;
    sprite look = sprite_of_look(ui, &ui->game->content->zones.items[zone->kind].look);
    sprite mark = {.codes = {'(', look.codes[0]}};
    pen pen = map_pen(ui, at, 0);
    map_write(&pen, STYLE(look.styles[0].ink, BOLD), phrase_of("%s)", sprite_text(mark).text).text);
}

void marks_draw_ground(ui *ui, const outlook *outlook)
{
    if (!outlook)
        return;
    LIST_EACH (const zone, each, outlook->end->zones)
        marks_draw_new_zone(ui, outlook, each->at);
    draw_long_fuses(ui, outlook);
    draw_action(ui, &outlook->action);
    draw_threats(ui, outlook);
    draw_final_places(ui, outlook);
}

/* If somebody stands on a fuse, the ground that it threatens and the panel tell of it. */
void marks_draw_fuses(ui *ui)
{
    const game *game = ui->game;
    style style = STYLE(COLOUR_DANGER, BOLD | REVERSE);
    LIST_EACH (const charge, fuse, game->fuses) {
        int turns = clamp(phrase_turn_count(fuse->bursts_at - game_now(game)), 0, 9);
        if (!map_fuse_is_known(game, fuse) || effects_are_playing(ui->timeline) ||
            map_actor_in_sight(game, fuse->at))
            continue;
        pen pen = map_pen(ui, fuse->at, 0);
        map_write(&pen, style, phrase_of(frame_is_close(ui) ? "lit%d" : "Q%d", turns).text);
    }
}

/* `column` counts from the tile's left, and may be just outside it. Returns whether it was free. */
static bool put_bracket(ui *ui, point tile, int row, int column, style ink)
{
    int width = ui->frame->tile.x;
    tile.x += (column >= width) - (column < 0);
    pen pen = map_pen(ui, tile, row);
    pen.x += (column + width) % width;
    if (!map_is_free(&pen))
        return false;
    map_write(&pen, ink, column > 0 ? "]" : "[");
    return true;
}

static bool put_brackets(ui *ui, point tile, int left, int right, style ink)
{
    int count = 0;
    for (int row = 0; row < ui->frame->tile.y; row++)
        count += put_bracket(ui, tile, row, left, ink) + put_bracket(ui, tile, row, right, ink);
    return count > 0;
}

/* The brackets take cells that are free: the tile's own, or else those beside it. If the close view
 * has neither, one takes the cell before the act, from a blast's mark or the least grave overlay.
 */
void marks_draw_cursor(ui *ui, point tile, colour colour)
{
    style ink = STYLE(colour, BOLD);
    bool is_close = frame_is_close(ui);
    int width = ui->frame->tile.x;
    if (!frame_shows(ui, tile))
        return;
    map_tint(ui, tile, 0, COLOUR_ON_AIM);
    if (!put_brackets(ui, tile, is_close ? 0 : -1, width - 1, ink) && is_close &&
        !put_brackets(ui, tile, -1, width, ink)) {
        pen pen = map_pen(ui, tile, 0);
        pen.x = pen.end - (ui->canvas.unicode ? 2 : 3);
        map_write(&pen, ink, "]");
    }
    if (ui->canvas.palette.shades[COLOUR_ON_AIM] == DEFAULT_SHADE && is_close)
        map_invert_top(ui, tile);
}
