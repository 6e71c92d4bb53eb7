/* Divides the canvas into map, panel, guide, log and hints. With small tiles the camera does not
 * follow each step: it jumps when the player nears an edge, or when somebody important would be off
 * the map. */
#include "view/frame.h"

#include "base/bounds.h"
#include "campaign/boards.h"
#include "campaign/objective.h"
#include "campaign/progress.h"
#include "campaign/travel.h"
#include "sim/actor.h"
#include "sim/senses.h"
#include "ui/phrase.h"
#include "ui/sprite.h"
#include "view/effects.h"
#include "view/hints.h"
#include "view/legend.h"
#include "view/log_view.h"
#include "view/watch.h"

enum {
    PANEL_LEAST = 25,
    PANEL_MOST = 39,
    CLOSE_PANEL_LEAST = 27,
    CLOSE_PANEL_MOST = 55,
    CLOSE_ACROSS = 13, /* tiles that the close view has room for */
    CLOSE_DOWN = 9,
    TILE_ROWS_MOST = 5,
    LOG_LEAST = 4,
    LOG_MOST = 9,
    LOG_BESIDE_GUIDE = 2,
    LOG_GROWTH = 3,
    MAP_LEAST = 11,
    ELBOW_ROOM = 2, /* tiles round whoever is in sight, for a blast to be seen whole */
    SLACK = 3, /* tiles that the player can always walk from the middle before the camera jumps */
};

static void lay_out_small(const ui *ui, frame *frame)
{
    int width = ui->canvas.width;
    int height = ui->canvas.height;
    int panel = clamp(PANEL_LEAST + (width - LEAST_WIDTH) / 3, PANEL_LEAST, PANEL_MOST);
    int map_width = (width - panel - 1) / TILE_COLUMNS * TILE_COLUMNS;
    int guide = ui->guide ? clamp(ui->guide->rows, 0, height - MAP_LEAST - LOG_LEAST) : 0;
    int log = clamp(LOG_LEAST + (height - LEAST_HEIGHT) / 4, LOG_LEAST, LOG_MOST);
    log = clamp(log - guide / 2, LOG_BESIDE_GUIDE, log);
    frame->usual_height = height - 2 - log - guide;

    /* The legend, and then what the log must tell, may take rows from the foot of the map. */
    int spare = frame->usual_height > MAP_LEAST ? frame->usual_height - MAP_LEAST : 1;
    int legend = smaller(legend_rows(ui, map_width), spare);
    log = clamp(log_view_rows(ui, width), log, log + smaller(spare - legend, LOG_GROWTH));
    frame->rule = height - 2 - log - guide;
    frame->map = (rect){0, 0, map_width, frame->rule - legend};
    frame->legend = (rect){0, frame->map.height, map_width, legend};
    frame->panel = (rect){map_width + 1, 0, width - map_width - 1, frame->rule};
    frame->guide = (rect){0, frame->rule + 1, width, guide};
    frame->log = (rect){0, frame->rule + 1 + guide, width, log};
    frame->tile = (point){TILE_COLUMNS, 1};
}

/* The panel runs down beside the log, unless a guide needs the whole width. The log has the rows
 * that a small board leaves. */
static void lay_out_close(const ui *ui, frame *frame, int tiles_down)
{
    int width = ui->canvas.width;
    int height = ui->canvas.height;
    int guide = ui->guide ? clamp(ui->guide->rows, 0, height - MAP_LEAST - LOG_LEAST) : 0;
    int rows = height - 2 - (guide ? guide + 1 : LOG_LEAST);
    int scale =
        clamp(smaller(rows / CLOSE_DOWN, (width - 1 - CLOSE_PANEL_LEAST) / CLOSE_ACROSS / 2), 2,
              TILE_ROWS_MOST);
    frame->tile = (point){2 * scale, scale};
    int panel =
        clamp(width - 1 - CLOSE_ACROSS * frame->tile.x, CLOSE_PANEL_LEAST, CLOSE_PANEL_MOST);
    int map_width = (width - 1 - panel) / frame->tile.x * frame->tile.x;
    frame->rule = frame->usual_height =
        smaller(rows / scale, guide && tiles_down < CLOSE_DOWN ? CLOSE_DOWN : tiles_down) * scale;
    int below = height - 2 - frame->rule - guide;
    int legend = smaller(legend_rows(ui, guide ? width : map_width), below - 1);
    frame->map = (rect){0, 0, map_width, frame->rule};
    frame->panel =
        (rect){map_width + 1, 0, width - map_width - 1, guide ? frame->rule : height - 1};
    frame->guide = (rect){0, frame->rule + 1, width, guide};
    frame->legend = (rect){0, frame->rule + 1 + guide, guide ? width : map_width, legend};
    frame->log = (rect){0, frame->legend.y + legend, frame->legend.width, below - legend};
}

static rect widened(rect box, point at)
{
    if (box.width == 0)
        return (rect){at.x, at.y, 1, 1};
    int left = smaller(box.x, at.x);
    int top = smaller(box.y, at.y);
    return (rect){left, top, (at.x < box.x + box.width ? box.x + box.width : at.x + 1) - left,
                  (at.y < box.y + box.height ? box.y + box.height : at.y + 1) - top};
}

/* All of the board but its outer walls. */
static rect stage_of(const board *board)
{
    rect box = {0};
    for (point at = {0, 0}; at.y < board->height; at.y++)
        for (at.x = 0; at.x < board->width; at.x++)
            if (!(board_traits(board, at) & TERRAIN_WALL))
                box = widened(box, at);
    return box;
}

static rect crowd_of(const game *game)
{
    rect box = widened((rect){0}, game_player(game)->at);
    LIST_EACH (actor *const, each, game->living)
        if (player_knows(game, *each))
            box = widened(box, (*each)->at);
    return box;
}

static bool fits_close(const ui *ui, frame *frame, rect box, int tiles_down)
{
    lay_out_close(ui, frame, tiles_down);
    return box.width * frame->tile.x <= frame->map.width &&
           box.height * frame->tile.y <= frame->map.height;
}

/* One axis of the close view's corner. It stays put while it shows the box and the focus. */
static int settle(int corner, int tiles, int low, int span, int focus, bool recentres)
{
    if (recentres || low < corner || low + span > corner + tiles)
        corner = low - (tiles - span) / 2;
    return clamp(corner, focus - tiles + 1, focus);
}

/* The close view shows the whole of an open board or a lesson, or else everyone in a fight. False
 * if there is no such thing, or it does not fit. */
static bool prepare_close(ui *ui, point focus)
{
    const game *game = ui->game;
    frame *frame = ui->frame;
    bool was_close = frame_is_close(ui);
    bool is_staged = game->board.is_open || ui->guide;
    if (ui->small_tiles || (!is_staged && !senses_fight_is_on(game) &&
                            !(was_close && effects_are_playing(ui->timeline))))
        return false;
    rect box = is_staged ? stage_of(&game->board) : (rect){0};
    bool is_whole = is_staged && fits_close(ui, frame, box, box.height);
    if (!is_whole) {
        box = crowd_of(game);
        if (!(game->board.is_open || senses_fight_is_on(game) || was_close) ||
            !fits_close(ui, frame, box, BOARD_LIMIT))
            return false;
    }
    frame->corner = (point){settle(frame->corner.x, frame->map.width / frame->tile.x, box.x,
                                   box.width, focus.x, is_whole || !was_close),
                            settle(frame->corner.y, frame->map.height / frame->tile.y, box.y,
                                   box.height, focus.y, is_whole || !was_close)};
    return true;
}

/* One axis of the camera. */
typedef struct reach {
    int tiles, board; /* the map's size in tiles, and the board's */
    int player, focus;
    int low, high; /* the bounds of all that should be shown */
} reach;

/* Returns the camera's new middle on one axis. It stays while the player is clear of the edges
 * and the others have room round them. A jump goes one tile past the player, in the direction of
 * travel. */
static int aim_camera(int middle, reach reach, int sight, int slack)
{
    int before = reach.tiles / 2;
    int after = reach.tiles - 1 - before;
    if (reach.board <= reach.tiles)
        return reach.board / 2;
    int margin = clamp(after - slack, 2, sight > after / 2 ? sight : after / 2);
    int room = clamp((reach.tiles - 1 - (reach.high - reach.low)) / 2, 0, ELBOW_ROOM);
    int low = reach.low - room;
    int high = reach.high + room;
    bool fits = high - low < reach.tiles;
    int lead = (reach.player > middle + after - margin) - (reach.player < middle - before + margin);
    if (middle < 0)
        middle = reach.player;
    else if (lead != 0)
        middle = reach.player + lead;
    if (fits && (low < middle - before || high > middle + after))
        middle = clamp((reach.player + (low + high) / 2) / 2, high - after, low + before);
    if (reach.focus < middle - before || reach.focus > middle + after)
        middle = reach.focus;
    return clamp(middle, 0, reach.board - 1);
}

static void include(reach *across, reach *down, point at)
{
    across->low = at.x < across->low ? at.x : across->low;
    across->high = at.x > across->high ? at.x : across->high;
    down->low = at.y < down->low ? at.y : down->low;
    down->high = at.y > down->high ? at.y : down->high;
}

static void prepare_small(ui *ui, point focus)
{
    const game *game = ui->game;
    frame *frame = ui->frame;
    point *camera = &ui->journal.map.camera;
    point at = game_player(game)->at;
    int sight = actor_sight(game, game_player(game));
    lay_out_small(ui, frame);
    reach across = {frame->map.width / TILE_COLUMNS, game->board.width, at.x, focus.x, at.x, at.x};
    reach down = {frame->map.height, game->board.height, at.y, focus.y, at.y, at.y};
    include(&across, &down, focus);
    LIST_EACH (const actor, each, game->actors)
        if (each->present && player_knows(game, each) &&
            (guise_side(game, each) != SIDE_ALLY || !actor_is_up(game, each)))
            include(&across, &down, each->at);
    /* Far from the player, the cursor alone leads the camera. */
    if (across.high - across.low >= across.tiles || down.high - down.low >= down.tiles) {
        across.player = focus.x;
        down.player = focus.y;
    }
    int slack = ui->watch->foes.count > 0 ? SLACK - 1 : SLACK;
    point before = *camera;
    /* The camera is kept for the usual height, so that the ground stays put as rows come and go. */
    int lost = frame->usual_height / 2 - down.tiles / 2;
    camera->y = camera->y < 0 ? camera->y : clamp(camera->y - lost, 0, INT32_MAX);
    /* Making room for others may bring the player to an edge, which a second pass corrects. */
    for (int look = 0; look < 2; look++)
        *camera = (point){aim_camera(camera->x, across, sight, slack),
                          aim_camera(camera->y, down, sight, slack)};
    frame->corner = (point){camera->x - across.tiles / 2, camera->y - down.tiles / 2};
    camera->y += lost;
    if (!point_equal(before, *camera))
        ui->journal.map.glow.rows.count = 0;
}

void frame_prepare(ui *ui, point focus)
{
    if (!prepare_close(ui, focus))
        prepare_small(ui, focus);
    ui->frame->hints = (rect){0, ui->canvas.height - 1, ui->canvas.width, 1};
    ui->hints->count = 0;
    ui->canvas.cursor = frame_cell(ui, focus);
    if (frame_is_close(ui))
        ui->canvas.cursor =
            (point){ui->canvas.cursor.x + ui->frame->tile.y - 1, ui->canvas.cursor.y + 1};
    if (!frame_shows(ui, focus))
        ui->canvas.cursor = (point){0, 0};
}

point frame_cell(const ui *ui, point tile)
{
    point corner = ui->frame->corner;
    return (point){(tile.x - corner.x) * ui->frame->tile.x,
                   (tile.y - corner.y) * ui->frame->tile.y};
}

point frame_tile(const ui *ui, input input)
{
    if (input.type == INPUT_KEY || !rect_contains(ui->frame->map, input.at))
        return NOWHERE;
    const frame *frame = ui->frame;
    point cell = input.at;
    point tile = {frame->corner.x + cell.x / frame->tile.x,
                  frame->corner.y + cell.y / frame->tile.y};
    return board_contains(&ui->game->board, tile) ? tile : NOWHERE;
}

bool frame_shows(const ui *ui, point tile)
{
    return rect_contains(ui->frame->map, frame_cell(ui, tile));
}

/* On a board the goal is in plain view. Elsewhere an arrow points to it. */
static phrase objective_phrase(const ui *ui, const objective *objective)
{
    point at = game_player(ui->game)->at;
    bool points = objective->has_goal && !point_equal(at, objective->goal) && !frame_is_close(ui);
    if (!*objective->text)
        return (phrase){""};
    return phrase_of(" %s %s%s", objective->text,
                     points ? phrase_bearing(&ui->canvas, at, objective->goal, true).text : "",
                     points ? " " : "");
}

phrase frame_place(const ui *ui)
{
    const game *game = ui->game;
    const progress *run = campaign_progress(game);
    if (ui->guide && ui->guide->title)
        return phrase_of(" %s ", ui->guide->title);
    if (run->outcome == RUN_NONE)
        return (phrase){""};
    const char *name = game->content->districts.items[run->district].name;
    if (boards_are_played(game))
        return phrase_of(" %s %d/%d ", name, run->board, boards_count(game));
    return route_length(game) == 1
               ? phrase_of(" %s ", name)
               : phrase_of(" %s %d/%d ", name, route_number(game), route_length(game));
}

/* The objective always has room. The place, the turn and the mode are written if they fit. */
static void draw_rule(ui *ui)
{
    const game *game = ui->game;
    const frame *frame = ui->frame;
    canvas *canvas = &ui->canvas;
    bool is_cut_short = frame->panel.height > frame->rule;
    int end = is_cut_short ? frame->map.width : canvas->width;
    canvas_upright(canvas, frame->map.width, 0, frame->panel.height);
    canvas_rule(canvas, 0, frame->rule, end);
    canvas_put(canvas, frame->map.width, frame->rule, PLAIN(COLOUR_BORDER),
               !canvas->unicode ? '+'
               : is_cut_short   ? U'┤'
                                : U'┴');
    objective objective = objective_current(game);
    phrase task = objective_phrase(ui, &objective);
    phrase place = frame_place(ui);
    pen left = {canvas, 1, frame->rule, end};
    ui->frame->shows_place =
        !*place.text || text_columns(place.text) + text_columns(task.text) < end - 1;
    if (ui->frame->shows_place) {
        pen_text(&left, STYLE(COLOUR_TITLE, BOLD), place.text);
        left.x++;
    }
    pen_text(&left,
             STYLE(objective.failed ? COLOUR_WARNING
                   : objective.met  ? COLOUR_GOOD
                                    : COLOUR_BRIGHT,
                   BOLD),
             task.text);
    const phrase asides[] = {
        phrase_of(" turn %d ", game->turns),
        phrase_of(" %s ", dc_name(game->world, DC_NAMES_MODE, dc_get_mode(game->world)))};
    pen right = {canvas, left.x, frame->rule, end - 1};
    ui->frame->shows_turn = text_columns(asides[0].text) <= right.end - right.x;
    for (int index = 0; index < COUNT_OF(asides); index++)
        if (text_columns(asides[index].text) <= right.end - right.x)
            pen_right(&right, PLAIN(index == 0 ? COLOUR_TEXT : COLOUR_TEAM), asides[index].text);
}

void frame_draw(ui *ui)
{
    draw_rule(ui);
    legend_draw(ui, ui->frame->legend);
    if (ui->guide && ui->guide->draw)
        ui->guide->draw(ui->guide, ui, ui->frame->guide);
    log_view_draw(ui, ui->frame->log);
}
