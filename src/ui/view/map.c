/* Draws the map in layers, each over the last: ground, the goal, zones, loot, creatures and lit
 * fuses. */
#include "ui/view/map.h"

#include <string.h>

#include "campaign/objective.h"
#include "sim/actors/actor.h"
#include "sim/actors/ground.h"
#include "sim/actors/senses.h"
#include "ui/describe/phrase.h"
#include "ui/view/effects.h"
#include "ui/view/frame.h"
#include "ui/view/watch.h"

enum { GLOW_STEPS = 6 };

const actor *map_actor_in_sight(const game *game, point at)
{
    const actor *there = game_actor_at(game, at);
    return there && player_knows(game, there) ? there : NULL;
}

bool map_fuse_is_known(const game *game, const charge *fuse)
{
    return player_sees(game, fuse->at) ||
           (fuse->cause.instigator == game_player(game)->handle && !fuse->stuck_to);
}

static bool is_own_side(const game *game, const zone *zone)
{
    dc_relation relation = dc_cause_relation(game->world, &zone->cause, game_player(game)->handle);
    return relation == DC_RELATION_SELF || relation == DC_RELATION_ALLY ||
           relation == DC_RELATION_FRIEND;
}

bool map_zone_spares_allies(const game *game, const zone *zone)
{
    const dc_world *world = game->world;
    dc_relation relation =
        dc_team_relation(world, zone->cause.team, actor_info(game, game_player(game))->team);
    dc_row row = dc_policy(world, dc_team_mode(world, zone->cause.team), relation, DC_KIND_DOT,
                           DC_ROLE_NONE);
    return is_own_side(game, zone) && row.damage == 0 && row.status == 0;
}

bool map_is_bare(const game *game, point tile)
{
    LIST_EACH (const charge, fuse, game->fuses)
        if (point_equal(fuse->at, tile) && map_fuse_is_known(game, fuse))
            return false;
    return !map_actor_in_sight(game, tile);
}

static cell *cells_of(ui *ui, point tile)
{
    point at = frame_cell(ui, tile);
    return canvas_cell(&ui->canvas, at.x, at.y);
}

void map_put(ui *ui, point tile, sprite sprite)
{
    if (!frame_shows(ui, tile))
        return;
    cell *cells = cells_of(ui, tile);
    ui->canvas.animated |= sprite.animated;
    for (int column = 0; column < TILE_COLUMNS; column++) {
        cell made = canvas_make_cell(&ui->canvas, sprite.styles[column], sprite.codes[column]);
        if (sprite.codes[column] == 0)
            continue;
        if (made.paper == DEFAULT_SHADE && !(made.attributes & REVERSE))
            canvas_set_paper(&ui->canvas, &made, cells[column].paper);
        cells[column] = made;
    }
}

void map_tint(ui *ui, point tile, colour paper)
{
    point at = frame_cell(ui, tile);
    for (int column = 0; column < TILE_COLUMNS && frame_shows(ui, tile); column++)
        if (!(canvas_cell(&ui->canvas, at.x + column, at.y)->attributes & REVERSE))
            canvas_tint(&ui->canvas, at.x + column, at.y, paper);
}

/* The cells of one kind of ground. They are made once a frame, not once a tile, as colours are
 * looked up by name. */
typedef struct tile_cells {
    cell lit[TILE_COLUMNS], dim[TILE_COLUMNS];
} tile_cells;

/* Without colour, bare ground that is out of sight loses its dot. */
static tile_cells prepare_terrain(const ui *ui, const terrain *terrain)
{
    const canvas *canvas = &ui->canvas;
    sprite look = sprite_of_look(ui, &terrain->look);
    bool vanishes = canvas->palette.colours == 0 && terrain->look.glyph[0] == '.';
    bool stands_out = terrain->traits & (TERRAIN_EXIT | TERRAIN_GOAL);
    style faded = {COLOUR_MEMORY, terrain->traits & TERRAIN_WALL ? COLOUR_ON_PANEL : COLOUR_NONE,
                   0};
    tile_cells made;
    for (int column = 0; column < TILE_COLUMNS; column++) {
        look.styles[column].attributes = stands_out ? BOLD : 0;
        if (look.styles[column].paper == COLOUR_NONE)
            look.styles[column].paper = COLOUR_ON_STONE;
        made.lit[column] = canvas_make_cell(canvas, look.styles[column], look.codes[column]);
        made.dim[column] = canvas_make_cell(canvas, faded, vanishes ? ' ' : look.codes[column]);
        if (stands_out)
            made.dim[column] = made.lit[column];
    }
    return made;
}

static void put_cells(ui *ui, point tile, const cell cells[TILE_COLUMNS])
{
    memcpy(cells_of(ui, tile), cells, TILE_COLUMNS * sizeof *cells);
}

void map_put_terrain(ui *ui, point tile)
{
    const terrain *terrain = ground_remembered_at(ui->game, tile);
    if (!terrain || !frame_shows(ui, tile))
        return;
    tile_cells made = prepare_terrain(ui, terrain);
    put_cells(ui, tile, made.lit);
}

static view recall_glow(const glow *glow)
{
    view lit = {.centre = glow->centre};
    for (int row = 0; row < glow->rows.count && row < COUNT_OF(lit.rows); row++)
        lit.rows[row] = (uint32_t)glow->rows.items[row];
    return lit;
}

static void keep_glow(glow *glow, const view *lit)
{
    glow->centre = lit->centre;
    glow->rows.count = 0;
    for (int row = 0; row < COUNT_OF(lit->rows); row++)
        LIST_PUSH(glow->rows, (int32_t)(lit->rows[row] & INT32_MAX));
}

/* With no enemy in sight, ground stays lit until the camera jumps or a few steps have passed. A
 * step then changes few cells, which matters on a slow connection. */
static view lit_ground(ui *ui, bool exact)
{
    const game *game = ui->game;
    glow *glow = &ui->journal.map.glow;
    view lit = recall_glow(glow);
    int steps = point_steps(game->view.centre, lit.centre);
    point shift = {game->view.centre.x - lit.centre.x, game->view.centre.y - lit.centre.y};
    if (exact || glow->rows.count == 0 || ui->canvas.palette.colours == 0 ||
        ui->watch->foes.count > 0 || steps > GLOW_STEPS ||
        actor_sight(game, game_player(game)) + steps > SIGHT_LIMIT) {
        lit = game->view;
    } else {
        for (int row = steps; row < COUNT_OF(lit.rows) - steps; row++) {
            uint32_t seen = game->view.rows[row];
            lit.rows[row + shift.y] |= shift.x < 0 ? seen >> -shift.x : seen << shift.x;
        }
    }
    keep_glow(glow, &lit);
    return lit;
}

static void draw_ground(ui *ui, const view *lit)
{
    const board *board = &ui->game->board;
    const frame *frame = ui->frame;
    tile_cells kinds[GRID_NOTHING];
    bool prepared[GRID_NOTHING] = {false};
    for (int row = 0; row < frame->map.height; row++)
        for (int column = 0; column < frame->map.width / TILE_COLUMNS; column++) {
            point tile = {frame->corner.x + column, frame->corner.y + row};
            int kind = board_contains(board, tile)
                           ? board->remembered.items[board_index(board, tile)]
                           : UNKNOWN_GROUND;
            if (kind == UNKNOWN_GROUND)
                continue;
            if (!prepared[kind])
                kinds[kind] = prepare_terrain(ui, &ui->game->content->terrain.items[kind]);
            prepared[kind] = true;
            put_cells(ui, tile, view_has(lit, tile) ? kinds[kind].lit : kinds[kind].dim);
        }
}

static void draw_zones(ui *ui)
{
    const game *game = ui->game;

    LIST_EACH (const zone, each, game->zones) {
        if (!player_sees(game, each->at))
            continue;
        sprite shown = sprite_of_look(ui, &game->content->zones.items[each->kind].look);
        if (is_own_side(game, each)) {
            shown.codes[1] = '\'';
            shown.styles[1].ink = COLOUR_ALLY;
        }
        if (map_zone_spares_allies(game, each)) {
            shown.codes[1] = '+';
            shown.styles[0].paper = shown.styles[1].paper = COLOUR_ON_ALLY;
        }

        if (board_traits(&game->board, each->at) & TERRAIN_DEADLY)
            shown.codes[0] = 0; /* a cloud must not hide a drop */
        map_put(ui, each->at, shown);
    }
}

static void draw_loot(ui *ui)
{
    LIST_EACH (const loot, each, ui->game->loot) {
        if (!each->seen)
            continue;
        sprite look = sprite_of_look(ui, &game_item(ui->game, each->item)->look);
        look.codes[1] = 0;
        map_put(ui, each->at, look);
    }
}

static void draw_goal(ui *ui)
{
    objective objective = objective_current(ui->game);
    style gold = STYLE(COLOUR_TITLE, BOLD);
    if (objective.has_goal && !ground_remembered_at(ui->game, objective.goal))
        map_put(ui, objective.goal, (sprite){.codes = {'?', ' '}, .styles = {gold, gold}});
}

/* On a plain background, so that it and its overlay read in fire, gas or water. */
static void draw_actor(ui *ui, const actor *actor)
{
    sprite sprite = sprite_of_actor(ui, actor);
    if (!(sprite.styles[0].attributes & REVERSE) && sprite.styles[0].paper == COLOUR_NONE)
        sprite.styles[0].paper = COLOUR_ON_STONE;
    map_put(ui, actor->at, sprite);
    if (dc_time_left(ui->game->world, actor->handle, DC_TIMER_BUBBLE) == 0)
        return;
    point left = point_step(actor->at, WEST);
    map_tint(ui, actor->at, COLOUR_ON_BUBBLE);
    if (map_is_bare(ui->game, left))
        map_put(ui, left,
                (struct sprite){.codes = {0, '('},
                                .styles = {[1] = {COLOUR_CYAN, COLOUR_ON_BUBBLE, BOLD}}});
}

/* If somebody stands on the fuse, only its countdown is drawn. */
static void draw_fuse(ui *ui, const charge *fuse)
{
    int turns = phrase_turn_count(fuse->bursts_at - game_now(ui->game));
    style style = STYLE(COLOUR_DANGER, BOLD | REVERSE);
    uint32_t glyph = sprite_of_look(ui, &game_item(ui->game, fuse->item)->look).codes[0];
    if (map_actor_in_sight(ui->game, fuse->at))
        glyph = 0;
    uint32_t count = turns > 9 ? '+' : (uint32_t)('0' + (turns > 0 ? turns : 0));
    map_put(ui, fuse->at,
            (sprite){.codes = {glyph == ' ' ? '(' : glyph, count}, .styles = {style, style}});
}

void map_draw(ui *ui, bool exact)
{
    const game *game = ui->game;
    const timeline *timeline = ui->timeline;
    view lit = lit_ground(ui, exact);
    draw_ground(ui, &lit);
    draw_goal(ui);
    draw_zones(ui);
    draw_loot(ui);
    LIST_EACH (const actor, each, game->actors)
        if (each->present && player_knows(game, each) && !effects_hide(timeline, each->handle))
            draw_actor(ui, each);
    LIST_EACH (const charge, fuse, game->fuses)
        if (map_fuse_is_known(game, fuse) && timeline->now >= timeline->landed)
            draw_fuse(ui, fuse);
}
