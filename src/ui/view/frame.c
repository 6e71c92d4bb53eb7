/* Divides the canvas into map, panel, guide, log and hints. The camera does not follow each
 * step: it jumps when the player nears an edge, or when somebody important would be off the map. */
#include "ui/view/frame.h"

#include "base/bounds.h"
#include "campaign/objective.h"
#include "campaign/progress.h"
#include "campaign/route.h"
#include "campaign/travel.h"
#include "sim/actors/actor.h"
#include "sim/actors/guise.h"
#include "sim/actors/senses.h"
#include "ui/describe/phrase.h"
#include "ui/describe/sprite.h"
#include "ui/view/legend.h"
#include "ui/view/log_view.h"
#include "ui/view/watch.h"

enum {
    PANEL_LEAST = 25,
    PANEL_MOST = 39,
    LOG_LEAST = 4,
    LOG_MOST = 9,
    LOG_BESIDE_GUIDE = 2,
    LOG_GROWTH = 3,
    MAP_LEAST = 11,
    ELBOW_ROOM = 2, /* tiles round whoever is in sight, for a blast to be seen whole */
    SLACK = 3, /* tiles that the player can always walk from the middle before the camera jumps */
};

static void lay_out(const ui *ui, frame *frame)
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
    frame->hints = (rect){0, height - 1, width, 1};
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

void frame_prepare(ui *ui, point focus)
{
    const game *game = ui->game;
    frame *frame = ui->frame;
    point *camera = &ui->journal.map.camera;
    point at = game_player(game)->at;
    int sight = actor_sight(game, game_player(game));
    lay_out(ui, frame);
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
    ui->canvas.cursor = frame_cell(ui, focus);
    if (!frame_shows(ui, focus))
        ui->canvas.cursor = (point){0, 0};
}

point frame_cell(const ui *ui, point tile)
{
    point corner = ui->frame->corner;
    return (point){(tile.x - corner.x) * TILE_COLUMNS, tile.y - corner.y};
}

point frame_tile(const ui *ui, input input)
{
    if (input.type == INPUT_KEY)
        return NOWHERE;
    const frame *frame = ui->frame;
    point cell = input.at;
    point tile = {frame->corner.x + cell.x / TILE_COLUMNS, frame->corner.y + cell.y};
    return rect_contains(frame->map, cell) && board_contains(&ui->game->board, tile) ? tile
                                                                                     : NOWHERE;
}

bool frame_shows(const ui *ui, point tile)
{
    return rect_contains(ui->frame->map, frame_cell(ui, tile));
}

static void write_objective(ui *ui, pen *pen)
{
    static const char *const arrows[] = {"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};
    static const char *const bearings[] = {"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    objective objective = objective_current(ui->game);
    point at = game_player(ui->game)->at;
    style style = PLAIN(objective.met ? COLOUR_GOOD : COLOUR_TEXT);
    if (!*objective.text)
        return;
    pen->x++;
    pen_format(pen, style, " %s ", objective.text);
    if (objective.has_goal && !point_equal(at, objective.goal)) {
        direction way = point_direction(at, objective.goal);
        pen_format(pen, STYLE(COLOUR_TITLE, BOLD), "%s ",
                   canvas_pick(&ui->canvas, arrows[way], bearings[way]));
    }
}

static void draw_rule(ui *ui)
{
    const game *game = ui->game;
    const frame *frame = ui->frame;
    canvas *canvas = &ui->canvas;
    canvas_upright(canvas, frame->map.width, 0, frame->rule);
    canvas_rule(canvas, 0, frame->rule, canvas->width);
    canvas_put(canvas, frame->map.width, frame->rule, PLAIN(COLOUR_BORDER),
               canvas->unicode ? U'┴' : '+');
    pen left = {canvas, 1, frame->rule, frame->map.width};
    if (ui->guide && ui->guide->title)
        pen_format(&left, STYLE(COLOUR_TITLE, BOLD), " %s ", ui->guide->title);
    else if (campaign_progress(game)->outcome != RUN_NONE && route_length(game) == 1)
        pen_format(&left, STYLE(COLOUR_TITLE, BOLD), " %s ",
                   game->content->districts.items[campaign_progress(game)->district].name);
    else if (campaign_progress(game)->outcome != RUN_NONE)
        pen_format(&left, STYLE(COLOUR_TITLE, BOLD), " %s %d/%d ",
                   game->content->districts.items[campaign_progress(game)->district].name,
                   route_number(game), route_length(game));
    write_objective(ui, &left);
    pen right = {canvas, frame->panel.x + 1, frame->rule, canvas->width - 1};
    pen_right(&right, PLAIN(COLOUR_TEXT), phrase_of(" turn %d ", game->turns).text);
    phrase mode = phrase_of(" %s ", dc_name(game->world, DC_NAMES_MODE, dc_get_mode(game->world)));
    right.x = clamp(right.end - text_columns(mode.text), left.x, right.x);
    pen_text(&right, PLAIN(COLOUR_TEAM), mode.text);
}

void frame_draw(ui *ui)
{
    draw_rule(ui);
    legend_draw(ui, ui->frame->legend);
    if (ui->guide && ui->guide->draw)
        ui->guide->draw(ui->guide, ui, ui->frame->guide);
    log_view_draw(ui, ui->frame->log);
}
