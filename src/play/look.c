/* A cursor that shows the card of the tile under it. Confirming travels there, or passes the
 * tile to whoever asked for a place. */
#include "play/play.h"

#include "screens/screens.h"
#include "sim/actor.h"
#include "sim/pack.h"
#include "ui/phrase.h"
#include "view/card.h"
#include "view/frame.h"
#include "view/hints.h"
#include "view/map.h"
#include "view/panel.h"

typedef struct look {
    screen screen;
    point at;
    phrase question; /* empty when it only looks */
    place_taker *take;
    void *context;
} look;

static bool may_travel(const ui *ui)
{
    return !ui->guide || !ui->guide->only_shows;
}

static void draw_look(screen *self, ui *ui)
{
    const look *look = (const struct look *)self;
    rect area =
        preview_draw(ui, (shown_scene){preview_of_waiting(ui), look->at, NO_REFERENCE, false});
    bool longer = card_draw(ui, area, look->at);
    pen pen = hints_begin(ui);
    pen_text(&pen, STYLE(COLOUR_TITLE, BOLD), look->take ? look->question.text : "Look");
    pen.x += 2;
    if (look->take || may_travel(ui))
        hints_add(ui, &pen, ACTION_CONFIRM, look->take ? "choose" : "go there");
    hints_add(ui, &pen, ACTION_CANCEL, look->take ? "cancel" : "back");
    hints_add(ui, &pen, ACTION_NEXT, "next");
    if (longer)
        hints_add(ui, &pen, ACTION_SCROLL_DOWN, "read on");
    pen_hint(&pen, "arrows", "move");
}

/* Tab visits enemies, other people, then things, and of each the nearest first. */
static int64_t tab_order(const game *game, point at)
{
    const actor *there = map_actor_in_sight(game, at);
    int64_t group = !there ? 2 : guise_side(game, there) != SIDE_HOSTILE;
    int64_t distance = point_squared(game_player(game)->at, at);
    return ((distance == 0 ? 3 : group) << 48) + (distance << 24) + board_index(&game->board, at);
}

static point next_of_interest(const game *game, point from, int way)
{
    point centre = game_player(game)->at;
    int64_t here = way * tab_order(game, from);
    point next = from;
    point first = from;
    int64_t next_place = INT64_MAX;
    int64_t first_place = INT64_MAX;
    for (int y = centre.y - SIGHT_LIMIT; y <= centre.y + SIGHT_LIMIT; y++)
        for (int x = centre.x - SIGHT_LIMIT; x <= centre.x + SIGHT_LIMIT; x++) {
            point at = {x, y};
            if (!player_sees(game, at) ||
                (map_is_bare(game, at) && !loot_at(game, at) &&
                 !(board_traits(&game->board, at) & (TERRAIN_EXIT | TERRAIN_GOAL))))
                continue;
            int64_t place = way * tab_order(game, at);
            if (place < first_place) {
                first_place = place;
                first = at;
            }
            if (place > here && place < next_place) {
                next_place = place;
                next = at;
            }
        }
    return next_place == INT64_MAX ? first : next;
}

static void move_look(ui *ui, look *look, point to)
{
    if (!board_contains(&ui->game->board, to) || point_equal(to, look->at))
        return;
    look->at = to;
    ui->panel->scroll = 0;
}

static void take_look_input(screen *self, ui *ui, input input)
{
    look *look = (struct look *)self;
    input = hints_resolve(ui, input);
    action action = ui_action(ui, input);
    point tile = frame_tile(ui, input);
    if (panel_scroll(ui, input))
        return;
    if (action_is_direction(action)) {
        move_look(ui, look, point_step(look->at, (int)action));
    } else if (action == ACTION_NEXT || action == ACTION_PREVIOUS) {
        move_look(ui, look, next_of_interest(ui->game, look->at, action == ACTION_NEXT ? 1 : -1));
    } else if (action == ACTION_CONFIRM ||
               (input.type == INPUT_CLICK && point_equal(tile, look->at))) {
        ui_pop(ui);
        if (look->take)
            look->take(ui, look->context, look->at);
        else if (may_travel(ui))
            journey_begin(ui, JOURNEY_TRAVEL, look->at);
    } else if (action == ACTION_CANCEL || action == ACTION_LOOK ||
               input.type == INPUT_RIGHT_CLICK) {
        ui_pop(ui);
    } else if (input.type != INPUT_KEY) {
        move_look(ui, look, tile);
    } else {
        menus_open_reference(ui, action);
    }
}

void look_pick_place(ui *ui, const char *question, point start, place_taker *take, void *context)
{
    look *look = allocate(sizeof *look);
    point at = board_contains(&ui->game->board, start) ? start : game_player(ui->game)->at;
    *look = (struct look){
        .at = at, .question = phrase_of("%s", question), .take = take, .context = context};
    look->screen = (screen){.draw = draw_look, .input = take_look_input};
    ui->panel->scroll = 0;
    ui_push(ui, &look->screen);
}

void look_open(ui *ui, point start)
{
    if (point_equal(start, NOWHERE))
        start = next_of_interest(ui->game, game_player(ui->game)->at, 1);
    look_pick_place(ui, "", start, NULL, NULL);
}
