/* Prints what a reader needs to understand a failed scenario: the recent events, the part of the
 * map around the player, the actors and, if there is one, the screen. */
#include "script/explain.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "script/expect/expect_event.h"
#include "script/syntax/wording.h"
#include "sim/actors/actor.h"
#include "sim/actors/ground.h"

enum { SHOWN_WIDTH = 72, SHOWN_HEIGHT = 24, SHOWN_ACTORS = 12 };

static void show_events(const scenario *scenario, const char *prefix, FILE *out)
{
    int64_t count = scenario->event_count;
    (void)fprintf(out, "%s%s\n", prefix, count ? "recent events:" : "no events so far");
    for (int64_t i = count > RECENT_EVENTS ? count - RECENT_EVENTS : 0; i < count; i++)
        (void)fprintf(out, "%s  %s\n", prefix,
                      expect_event_wording(scenario, &scenario->recent[i % RECENT_EVENTS]).text);
}

static int actor_mark(const game *game, const actor *actor)
{
    const creature *kind = game_kind(game, actor);
    if (actor == game_player(game))
        return '@';
    if (kind)
        return kind->look.glyph[0];
    return (unsigned char)actor->name[0] < 0x80 ? actor->name[0] : '?';
}

static int tile_mark(const game *game, point at)
{
    const actor *actor = game_actor_at(game, at);
    const terrain *terrain = ground_terrain_at(game, at);
    if (actor)
        return actor_mark(game, actor);
    return terrain->symbol[0] ? terrain->symbol[0] : terrain->look.glyph[0];
}

/* The start of a stretch of so many tiles that holds the centre and stays within the size. */
static int stretch_start(int centre, int length, int size)
{
    int start = centre - length / 2;
    start = start + length > size ? size - length : start;
    return start < 0 ? 0 : start;
}

/* Around the player; of a bare floor, only as far as anyone stands. */
static rect shown_area(const game *game)
{
    const board *board = &game->board;
    point player = game_player(game)->at;
    rect area = {stretch_start(player.x, SHOWN_WIDTH, board->width),
                 stretch_start(player.y, SHOWN_HEIGHT, board->height), 1, 1};
    for (point at = {area.x, area.y}; at.y < area.y + SHOWN_HEIGHT; at.y++) {
        for (at.x = area.x; at.x < area.x + SHOWN_WIDTH && board_contains(board, at); at.x++) {
            if (board->width == OPEN_FLOOR && !game_actor_at(game, at))
                continue;
            area.width = at.x - area.x < area.width ? area.width : at.x - area.x + 1;
            area.height = at.y - area.y + 1;
        }
    }
    return area;
}

static void show_map(const game *game, const char *prefix, FILE *out)
{
    rect area = shown_area(game);
    (void)fprintf(out, "%smap from %d,%d at turn %d:\n", prefix, area.x, area.y, game->turns);
    for (point at = {area.x, area.y}; at.y < area.y + area.height; at.y++) {
        (void)fprintf(out, "%s  ", prefix);
        for (at.x = area.x; at.x < area.x + area.width; at.x++)
            (void)fputc(tile_mark(game, at), out);
        (void)fputc('\n', out);
    }
}

static void show_actors(const game *game, const char *prefix, FILE *out)
{
    for (int32_t i = 0; i < game->actors.count && i < SHOWN_ACTORS; i++) {
        const actor *actor = &game->actors.items[i];
        const dc_actor_info *info = dc_get_actor(game->world, actor->handle);
        (void)fprintf(out, "%s  %c %s side=%s at=%d,%d hp=%d/%d state=%s", prefix,
                      actor_mark(game, actor), actor_wording(game, actor).text,
                      side_names[actor_side(game, actor)], actor->at.x, actor->at.y, info->hp,
                      actor_max_hp(game, actor),
                      dc_name(NULL, DC_NAMES_STATE, (int32_t)info->state));
        dc_status_view view;
        for (int32_t j = 0; dc_view_status(game->world, actor->handle, j, &view, sizeof view); j++)
            (void)fprintf(out, " %s", text_copy(view.name, sizeof view.name, view.name));
        (void)fputc('\n', out);
    }
}

static void show_screen(ui *ui, const char *prefix, FILE *out)
{
    char *frame = canvas_to_text(ui_draw(ui));
    (void)fprintf(out, "%sscreen:\n", prefix);
    for (const char *row = frame; *row;) {
        size_t length = strcspn(row, "\n");
        (void)fprintf(out, "%s  %.*s\n", prefix, (int)length, row);
        row += length + (row[length] != '\0');
    }
    free(frame);
}

void explain_scenario(const scenario *scenario, const char *prefix, FILE *out)
{
    if (scenario->agreed_turn >= 0)
        (void)fprintf(out, "%sthe hash last agreed at turn %d\n", prefix, scenario->agreed_turn);
    show_events(scenario, prefix, out);
    show_map(scenario->game, prefix, out);
    show_actors(scenario->game, prefix, out);
    if (scenario->ui)
        show_screen(scenario->ui, prefix, out);
}
