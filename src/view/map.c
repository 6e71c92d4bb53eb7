/* Draws the ground in layers, each over the last: terrain, the goal, zones and loot. */
#include "view/map.h"

#include "base/bounds.h"
#include "base/text.h"
#include "campaign/objective.h"
#include "combat/use.h"
#include "sim/actor.h"
#include "sim/ground.h"
#include "sim/pack.h"
#include "sim/senses.h"
#include "ui/phrase.h"
#include "view/frame.h"
#include "view/watch.h"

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
    return relation == DC_RELATION_SELF || relation_is_friendly(relation);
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

bool map_is_plain(const game *game, point tile)
{
    const terrain *terrain = ground_remembered_at(game, tile);
    const loot *loot = loot_at(game, tile);
    return !(terrain && terrain->traits) && !(loot && loot->seen) &&
           !(player_sees(game, tile) && game_zone_at(game, tile));
}

/* Drawing on tiles */

pen map_pen(ui *ui, point tile, int row)
{
    point at = frame_cell(ui, tile);
    int width = frame_shows(ui, tile) ? ui->frame->tile.x : 0;
    return (pen){&ui->canvas, at.x, at.y + row, at.x + width};
}

static void put_code(pen *pen, style style, uint32_t code)
{
    if (pen->x >= pen->end)
        return;
    cell *place = canvas_cell(pen->canvas, pen->x++, pen->y);
    cell made = canvas_make_cell(pen->canvas, style, code);
    if (made.paper == DEFAULT_SHADE && !(made.attributes & REVERSE))
        canvas_set_paper(pen->canvas, &made, place->paper);
    *place = made;
}

void map_write(pen *pen, style style, const char *text)
{
    while (*text) {
        uint32_t code = text_next(&text);
        put_code(pen, style, text_is_control(code) || code_columns(code) != 1 ? '?' : code);
    }
}

/* Which of a sprite's columns a cell of a tile shows, or -1. A sprite of two characters is a
 * pattern, and so is a lone one on a background of its own. Any other stands in the middle. */
static int sprite_column(const sprite *sprite, point size, int x, int y)
{
    if (size.y == 1 || (sprite->codes[1] && sprite->codes[1] != ' '))
        return x % TILE_COLUMNS;
    if (sprite->styles[0].paper != COLOUR_NONE)
        return (x + 2 * y) % 4 == 1 ? 0 : -1;
    return x == size.x / 2 - 1 && y == size.y / 2 ? 0 : -1;
}

void map_put(ui *ui, point tile, sprite sprite)
{
    point size = ui->frame->tile;
    ui->canvas.animated |= sprite.animated;
    for (int y = 0; y < size.y; y++) {
        pen pen = map_pen(ui, tile, y);
        for (int x = 0; pen.x < pen.end; x++) {
            int column = sprite_column(&sprite, size, x, y);
            uint32_t code = sprite.codes[column < 0 ? 1 : column];
            if (code)
                put_code(&pen, sprite.styles[column < 0 ? 1 : column], code);
            else
                pen.x++;
        }
    }
}

void map_clear(ui *ui, point tile)
{
    map_put(ui, tile, (sprite){.codes = {' ', ' '}});
}

bool map_is_free(const pen *pen)
{
    const cell *next = pen->x < pen->end ? canvas_cell(pen->canvas, pen->x, pen->y) : NULL;
    return next && !(next->attributes & (REVERSE | BOLD)) &&
           (next->code == ' ' || next->code == '*' || next->code == '.' || next->code == U'·');
}

void map_tint(ui *ui, point tile, int first_row, colour paper)
{
    for (int row = first_row; row < ui->frame->tile.y; row++)
        for (pen pen = map_pen(ui, tile, row); pen.x < pen.end; pen.x++)
            if (!(canvas_cell(&ui->canvas, pen.x, pen.y)->attributes & REVERSE))
                canvas_tint(&ui->canvas, pen.x, pen.y, paper);
}

void map_invert_top(ui *ui, point tile)
{
    for (pen pen = map_pen(ui, tile, 0); pen.x < pen.end; pen.x++)
        canvas_cell(&ui->canvas, pen.x, pen.y)->attributes |= REVERSE;
}

/* The ground */

/* An obstacle in the close view. Its edges are blank, so that it runs into no creature's tag. */
static void put_block(ui *ui, point tile, sprite look)
{
    map_tint(ui, tile, 0, COLOUR_ON_WALL);
    for (int row = 0; row < ui->frame->tile.y; row++) {
        pen pen = map_pen(ui, tile, row);
        for (pen.x++, pen.end--; pen.x < pen.end;)
            put_code(&pen, STYLE(look.styles[0].ink, BOLD), look.codes[0]);
    }
}

/* Floor that is not lit loses its dot where a darker colour cannot tell it, or would not be enough.
 * In the close view it is chequered, so that each creature's cells are seen to belong together, and
 * whatever is solid fills its tile. */
static void put_terrain(ui *ui, point tile, const terrain *terrain, sprite look, bool lit)
{
    bool is_close = frame_is_close(ui);
    bool stands_out = terrain->traits & (TERRAIN_EXIT | TERRAIN_GOAL);
    static const colour chequers[2][2] = {{COLOUR_ON_VOID, COLOUR_ON_STONE},
                                          {COLOUR_ON_PANEL, COLOUR_ON_CHEQUER}};
    style faded = {COLOUR_MEMORY, terrain->traits & TERRAIN_WALL ? COLOUR_ON_PANEL : COLOUR_NONE,
                   0};
    if (!lit && (is_close || ui->canvas.palette.colours == 0) && terrain->look.glyph[0] == '.')
        look.codes[0] = ' ';
    if (is_close && (terrain->traits & TERRAIN_SOLID) && look.codes[1] == ' ') {
        put_block(ui, tile, look);
        return;
    }
    for (int column = 0; column < TILE_COLUMNS; column++) {
        if (stands_out)
            look.styles[column].attributes = BOLD;
        else if (!lit && !is_close)
            look.styles[column] = faded;
    }
    if (is_close || lit || stands_out)
        map_tint(ui, tile, 0, is_close ? chequers[lit][(tile.x + tile.y) % 2] : COLOUR_ON_STONE);
    map_put(ui, tile, look);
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

static bool is_in_range(const game *game, int32_t aimed, point tile)
{
    return aimed == NO_REFERENCE ||
           aim_check(game, game_player(game), aimed, tile) != REFUSED_TOO_FAR;
}

/* Each kind of ground is looked up once a frame, as its colours go by name. */
static void draw_ground(ui *ui, bool exact, int32_t aimed)
{
    const game *game = ui->game;
    const board *board = &game->board;
    const frame *frame = ui->frame;
    view lit = lit_ground(ui, exact);
    sprite looks[GRID_NOTHING];
    bool prepared[GRID_NOTHING] = {false};
    for (int row = 0; row < frame->map.height / frame->tile.y; row++)
        for (int column = 0; column < frame->map.width / frame->tile.x; column++) {
            point tile = {frame->corner.x + column, frame->corner.y + row};
            int kind = board_contains(board, tile)
                           ? board->remembered.items[board_index(board, tile)]
                           : UNKNOWN_GROUND;
            if (kind == UNKNOWN_GROUND)
                continue;
            const terrain *terrain = &game->content->terrain.items[kind];
            if (!prepared[kind])
                looks[kind] = sprite_of_look(ui, &terrain->look);
            prepared[kind] = true;
            put_terrain(ui, tile, terrain, looks[kind],
                        (game->sees_all || view_has(&lit, tile)) && is_in_range(game, aimed, tile));
        }
}

static void draw_zones(ui *ui)
{
    const game *game = ui->game;

    LIST_EACH (const zone, each, game->zones) {
        if (!player_sees(game, each->at))
            continue;
        sprite shown = sprite_of_look(ui, &game->content->zones.items[each->kind].look);
        if (is_own_side(game, each) && !frame_is_close(ui)) {
            shown.codes[1] = '\'';
            shown.styles[1].ink = COLOUR_ALLY;
        }
        bool is_over_a_drop = board_traits(&game->board, each->at) & TERRAIN_DEADLY;
        if (frame_is_close(ui) && !is_over_a_drop)
            shown.codes[1] = ' '; /* so that it is strewn thinly, and buries no tag or mark */
        if (map_zone_spares_allies(game, each)) {
            shown.codes[1] = '+';
            shown.styles[0].paper = shown.styles[1].paper = COLOUR_ON_ALLY;
        }
        if (is_over_a_drop)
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
    pen pen = map_pen(ui, objective.goal, 0);
    if (objective.work > 1 && frame_is_close(ui)) {
        struct pen foot = map_pen(ui, objective.goal, 1);
        foot.x = foot.end - 2;
        map_write(&foot, gold, phrase_of("%dt", smaller(objective.work, 9)).text);
    }
    if (objective.has_goal && frame_is_close(ui))
        map_write(&pen, gold, "goal");
    else if (objective.has_goal && !ground_remembered_at(ui->game, objective.goal))
        map_write(&pen, gold, "> ");
}

void map_draw(ui *ui, bool exact, int32_t aimed)
{
    draw_ground(ui, exact, aimed);
    draw_goal(ui);
    draw_zones(ui);
    draw_loot(ui);
}
