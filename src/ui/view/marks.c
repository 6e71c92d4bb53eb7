/* A forecast drawn on the map: path, blast, chained bursts and where the pushed will land. */
#include "ui/view/marks.h"

#include "sim/actors/ground.h"
#include "sim/actors/guise.h"
#include "sim/actors/pack.h"
#include "ui/describe/phrase.h"
#include "ui/view/effects.h"
#include "ui/view/frame.h"
#include "ui/view/map.h"

/* A mark goes in the right column if the left shows loot, a zone or special ground. */
static void put_mark(ui *ui, point tile, style style, uint32_t mark)
{
    const game *game = ui->game;
    const terrain *terrain = ground_remembered_at(game, tile);
    const loot *loot = loot_at(game, tile);
    if (!map_is_bare(game, tile))
        return;
    bool kept = (terrain && terrain->traits) || (loot && loot->seen) ||
                (player_sees(game, tile) && game_zone_at(game, tile));
    map_put(ui, tile,
            (sprite){.codes = {kept ? 0 : mark, kept ? mark : ' '}, .styles = {style, style}});
}

static uint32_t path_mark(const ui *ui, point from, point to)
{
    static const uint32_t ascii[] = {'|', '/', '-', '\\'};
    if (ui->canvas.unicode)
        return U'•';
    return point_equal(from, to) ? '-' : ascii[point_direction(from, to) % COUNT_OF(ascii)];
}

static void draw_landing(ui *ui, const victim *victim)
{
    if (point_equal(victim->from, victim->lands))
        return;
    bool deadly = victim->falls_in != NO_REFERENCE;
    put_mark(ui, victim->lands, STYLE(colour_of_side(victim->side), BOLD | (deadly ? REVERSE : 0)),
             'x');
}

/* Somebody at risk is flagged in the overlay's column, unless an overlay has it. */
static void flag_victim(ui *ui, const victim *victim)
{
    const actor *who = game_actor(ui->game, victim->who);
    if (!who || victim->side == SIDE_HOSTILE || !victim->harmed)
        return;
    sprite flagged = sprite_of_actor(ui, who);
    flagged.codes[0] = 0;
    flagged.codes[1] = flagged.codes[1] == ' ' ? '!' : flagged.codes[1];
    flagged.styles[1] = STYLE(COLOUR_WARNING, BOLD | REVERSE);
    if (!point_equal(victim->stands, NOWHERE))
        map_put(ui, victim->stands, flagged);
}

/* An enemy is drawn bright on an amber or red background, where its own red would not show. */
static void tint_victim(ui *ui, const victim *victim, colour paper)
{
    const actor *who = game_actor(ui->game, victim->who);
    if (who && victim->side == SIDE_HOSTILE && paper != COLOUR_ON_BLAST &&
        ui->canvas.palette.shades[paper] != DEFAULT_SHADE) {
        sprite pale = sprite_of_actor(ui, who);
        pale.styles[0].ink = COLOUR_BRIGHT;
        pale.codes[1] = 0;
        map_put(ui, victim->stands, pale);
    }
    map_tint(ui, victim->stands, paper);
}

void marks_draw(ui *ui, const forecast *forecast, bool lit)
{
    bool warns = forecast->at_risk > 0;
    colour ink = lit ? COLOUR_DANGER : warns ? COLOUR_WARNING : COLOUR_BRIGHT;
    colour paper = lit ? COLOUR_ON_FUSE : warns ? COLOUR_ON_WARNING : COLOUR_ON_BLAST;
    point from = game_player(ui->game)->at;
    LIST_EACH (const point, each, forecast->path) {
        put_mark(ui, *each, PLAIN(ink), path_mark(ui, from, forecast->centre));
        if (forecast->area.count == 0)
            map_tint(ui, *each, paper);
    }
    LIST_EACH (const point, each, forecast->area) {
        put_mark(ui, *each, PLAIN(ink), '*');
        map_tint(ui, *each, paper);
    }
    LIST_EACH (const point, each, forecast->unseen)
        if (forecast->area.count > 0)
            put_mark(ui, *each, PLAIN(COLOUR_WARNING), '?');
    LIST_EACH (const point, each, forecast->chained)
        put_mark(ui, *each, STYLE(COLOUR_DANGER, BOLD | REVERSE), '!');
    LIST_EACH (const victim, each, forecast->victims) {
        if (!each->witness)
            tint_victim(ui, each, paper);
        draw_landing(ui, each);
    }
    LIST_EACH (const victim, each, forecast->victims)
        if (!lit)
            flag_victim(ui, each);
}

/* The brackets take the columns on either side of the tile's glyph, whatever else was there. */
void marks_draw_reticle(ui *ui, point tile, colour ink)
{
    style style = STYLE(ink, BOLD);
    map_put(ui, point_step(tile, WEST), (sprite){.codes = {0, '['}, .styles = {style, style}});
    map_put(ui, tile, (sprite){.codes = {0, ']'}, .styles = {style, style}});
}

/* Names the first non-hostile whom a lit fuse would fell, on the map's edge furthest from it. */
static void warn_of_fuse(ui *ui, const forecast *blast)
{
    const game *game = ui->game;
    rect map = ui->frame->map;
    LIST_EACH (const victim, each, blast->victims) {
        if (each->side == SIDE_HOSTILE || each->fate == FATE_STANDS)
            continue;
        pen pen = pen_in(&ui->canvas, map,
                         frame_cell(ui, blast->centre).y > map.height / 2 ? 0 : map.height - 1);
        pen_format(&pen, STYLE(COLOUR_DANGER, BOLD | REVERSE), " A lit fuse will %s %s in %s ",
                   each->fate == FATE_DOWNED ? "down" : "kill",
                   phrase_name(game, game_actor(game, each->who)).text,
                   phrase_turns(blast->fuse).text);
        return;
    }
}

const charge *marks_draw_fuses(ui *ui)
{
    const game *game = ui->game;
    forecast blast = {0};
    const charge *pressing = NULL;
    int32_t most_at_risk = 0;
    LIST_EACH (const charge, fuse, game->fuses) {
        if (!map_fuse_is_known(game, fuse) || ui->timeline->now < ui->timeline->landed)
            continue;
        forecast_fuse(game, fuse, &blast);
        marks_draw(ui, &blast, true);
        warn_of_fuse(ui, &blast);
        if (!pressing || blast.at_risk > most_at_risk ||
            (blast.at_risk == most_at_risk && fuse->bursts_at < pressing->bursts_at)) {
            pressing = fuse;
            most_at_risk = blast.at_risk;
        }
    }
    forecast_free(&blast);
    return pressing;
}
