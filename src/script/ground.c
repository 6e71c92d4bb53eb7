/* The statements that lay out the ground and what lies on it. `map` measures its rows, checks
 * every symbol, and only then replaces the board and puts the named actors back on it. */
#include <string.h>

#include "campaign/progress.h"
#include "combat/zone.h"
#include "script/line.h"
#include "script/statements.h"
#include "sim/ground.h"
#include "sim/pack.h"
#include "sim/roster.h"
#include "sim/senses.h"

enum { LOOT_LIMIT = 9999, PLAYER_MARK = '@' };

typedef struct map_row {
    const char *start;
    int indent, length; /* the length leaves out trailing blanks */
    int line;
} map_row;

typedef struct drawing {
    map_row rows[BOARD_LIMIT];
    int width, height;
    int indent; /* that all the rows share */
    point player;
} drawing;

static map_row measure_row(const char *start, int line)
{
    size_t length = strcspn(start, "\n");
    while (length > 0 && strchr(BLANKS, start[length - 1]))
        length--;
    return (map_row){start, (int)strspn(start, BLANKS), (int)length, line};
}

static void find_rows(line *line, drawing *map)
{
    int number = line->where.line;
    int right = 0;
    for (const char *text = line->statement->body; *text; text = strchr(text, '\n') + 1) {
        map_row row = measure_row(text, ++number);
        if (row.length == 0)
            continue;
        if (map->height == 0 || row.indent < map->indent)
            map->indent = row.indent;
        if (map->height++ == BOARD_LIMIT)
            break;
        map->rows[map->height - 1] = row;
        right = row.length > right ? row.length : right;
    }
    map->width = right - map->indent;
    if (map->height == 0 || map->height > BOARD_LIMIT || map->width > BOARD_LIMIT)
        line_reject(line, "a map is from 1 to %d tiles a side", BOARD_LIMIT);
}

static char symbol_at(const drawing *map, point at)
{
    const map_row *row = &map->rows[at.y];
    return *(map->indent + at.x < row->length ? &row->start[map->indent + at.x] : " ");
}

/* What is not drawn is wall. */
static int32_t terrain_of(const content *content, char symbol)
{
    if (symbol == PLAYER_MARK)
        return content->basics.floor;
    return symbol == ' ' ? content->basics.wall : content_terrain_of(content, symbol);
}

static void reject_symbol(line *line, char symbol)
{
    char known[GRID_NOTHING + 2] = {PLAYER_MARK};
    size_t count = 1;
    LIST_EACH (const terrain, each, line->game->content->terrain) {
        if (each->symbol[0] && count <= GRID_NOTHING)
            known[count++] = each->symbol[0];
    }
    if (symbol == '\t')
        line_reject(line, "a tab inside a map has no width; indent every row alike");
    else
        line_reject(line, "'%c' stands for no terrain; a map may hold %s", symbol, known);
}

static void check_symbols(line *line, drawing *map)
{
    for (point at = {0, 0}; at.y < map->height && !line_is_bad(line); at.y++) {
        line->where.line = map->rows[at.y].line;
        for (at.x = 0; at.x < map->width; at.x++) {
            char symbol = symbol_at(map, at);
            if (terrain_of(line->game->content, symbol) == NO_REFERENCE)
                reject_symbol(line, symbol);
            if (symbol == PLAYER_MARK && !point_equal(map->player, NOWHERE))
                line_reject(line, "a map has one '%c' at most", PLAYER_MARK);
            if (symbol == PLAYER_MARK)
                map->player = at;
        }
    }
    line->where.line = line->statement->line;
}

static void paint(game *game, const drawing *map)
{
    ground_reset(game, map->width, map->height, game->content->basics.wall);
    for (point at = {0, 0}; at.y < map->height; at.y++)
        for (at.x = 0; at.x < map->width; at.x++)
            ground_set_terrain(game, at, terrain_of(game->content, symbol_at(map, at)));
}

/* Puts the named actors on the new board: on their pinned tiles if those are free, or anywhere. */
static void place_actors(line *line, bool pinned_only)
{
    game *game = line->game;
    LIST_EACH (named_actor *const, entry, line->scenario->names.in_order) {
        const named_actor *each = *entry;
        actor *actor = game_actor(game, each->handle);
        if (!actor || actor->present ||
            dc_get_actor(game->world, each->handle)->state == DC_STATE_DEAD)
            continue;
        if (!pinned_only)
            placement_anywhere(line, actor);
        else if (!(board_traits(&game->board, each->pin) & TERRAIN_SOLID) &&
                 !game_actor_at(game, each->pin))
            roster_place(game, actor, each->pin);
    }
}

static bool has_room(const content *content, const drawing *map)
{
    for (point at = {0, 0}; at.y < map->height; at.y++)
        for (at.x = 0; at.x < map->width; at.x++)
            if (!(content->terrain.items[terrain_of(content, symbol_at(map, at))].traits &
                  (TERRAIN_SOLID | TERRAIN_DEADLY)))
                return true;
    return false;
}

static void do_map(line *line)
{
    drawing map = {.player = NOWHERE};
    if (!line->statement->body)
        line_reject(line, "'map' stands alone on its line, above the rows");
    else if (campaign_progress(line->game)->outcome != RUN_NONE)
        line_reject(line, "a campaign draws its own maps");
    else
        find_rows(line, &map);
    check_symbols(line, &map);
    if (!line_is_bad(line) && !has_room(line->game->content, &map))
        line_reject(line, "this map has no ground to stand on");
    if (!line_is_whole(line))
        return;
    paint(line->game, &map);
    line->scenario->tiles_tried = 0;
    if (!point_equal(map.player, NOWHERE))
        placement_pin(line, game_player(line->game), map.player);
    place_actors(line, true);
    place_actors(line, false);
}

static void do_terrain(line *line)
{
    int32_t terrain = take_content(line, TABLE_TERRAIN);
    point at = take_tile(line);
    if (!line_is_whole(line))
        return;
    if (game_actor_at(line->game, at) &&
        line->game->content->terrain.items[terrain].traits & TERRAIN_SOLID)
        line_reject(line, "somebody stands at %d,%d", at.x, at.y);
    else
        ground_set_terrain(line->game, at, terrain);
}

static void do_zone(line *line)
{
    static const char *const keys[] = {"by", NULL};
    int32_t kind = take_content(line, TABLE_ZONE);
    point at = take_tile(line);
    uint32_t given = 0;
    dc_actor by = take_key(line, keys, &given) >= 0 ? take_instigator(line) : DC_ENVIRONMENT;
    if (!line_is_whole(line))
        return;
    dc_cause cause =
        dc_cause_of(line->game->world, by, line->game->content->zones.items[kind].name);
    zone_place(line->game, at, kind, &cause);
}

static void do_loot(line *line)
{
    int32_t item = take_content(line, TABLE_ITEM);
    point at = take_tile(line);
    int32_t count = line_has_more(line) ? take_number(line, "count", 1, LOOT_LIMIT) : 1;
    if (line_is_whole(line))
        loot_drop(line->game, at, item, count);
}

static void do_open(line *line)
{
    if (line_is_whole(line))
        senses_open_board(line->game);
}

const statement_form ground_statements[] = {
    {"map", do_map, SETS_UP},   {"open", do_open, SETS_UP}, {"terrain", do_terrain, SETS_UP},
    {"zone", do_zone, SETS_UP}, {"loot", do_loot, SETS_UP}, {0},
};
