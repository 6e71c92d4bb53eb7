/* Finds actors by name, and finds them room. */
#include "script/cast.h"

#include <string.h>

#include "base/hash.h"
#include "base/text.h"
#include "campaign/campaign.h"
#include "script/statements.h"
#include "script/wording.h"
#include "sim/actors/ground.h"
#include "sim/actors/roster.h"

enum {
    FIRST_SLOTS = 16,
    ELBOW_ROOM = 3, /* tiles from the player to the first seat, so that it can step freely */
};

void cast_free(cast *cast)
{
    LIST_FREE(cast->members);
    LIST_FREE(cast->slots);
    cast->next_tile = 0;
}

/* The slot that holds a name, or the empty one where it belongs. */
static int32_t *slot_of(const cast *cast, const char *name)
{
    uint64_t hash = HASH_START;
    for (const char *letter = name; *letter; letter++)
        hash = hash_number(hash, (unsigned char)text_lower(*letter));
    for (;; hash++) {
        int32_t *slot = &cast->slots.items[hash % (uint64_t)cast->slots.count];
        if (*slot == 0 || text_equal(cast->members.items[*slot - 1].name, name))
            return slot;
    }
}

static void grow_slots(cast *cast)
{
    int32_t count = cast->slots.count ? 2 * cast->slots.count : FIRST_SLOTS;
    LIST_RESERVE(cast->slots, count);
    cast->slots.count = count;
    memset(cast->slots.items, 0, (size_t)count * sizeof *cast->slots.items);
    for (int32_t i = 0; i < cast->members.count; i++)
        *slot_of(cast, cast->members.items[i].name) = i + 1;
}

void cast_add(cast *cast, const char *name, dc_actor handle)
{
    if (2 * cast->members.count >= cast->slots.count)
        grow_slots(cast);
    member added = {.handle = handle, .pin = NOWHERE};
    text_copy(added.name, sizeof added.name, name);
    LIST_PUSH(cast->members, added);
    *slot_of(cast, added.name) = cast->members.count;
}

member *cast_find(const cast *cast, const char *name)
{
    phrase plain;
    int32_t found = *slot_of(cast, text_copy(plain.text, sizeof plain.text, name));
    return found ? &cast->members.items[found - 1] : NULL;
}

/* The kind in KIND or KIND.N, or NO_REFERENCE. */
static int32_t read_kind(const content *content, const char *name, int64_t *ordinal)
{
    phrase id;
    char *dot = strrchr(text_copy(id.text, sizeof id.text, name), '.');
    *ordinal = 1;
    if (dot && quantity_parse(QUANTITY_NUMBER, dot + 1, 1, ACTOR_LIMIT, ordinal))
        *dot = '\0';
    return content_find(content, TABLE_CREATURE, id.text);
}

dc_actor find_handle(const line *line, const char *name)
{
    const member *member = cast_find(&line->runner->cast, name);
    if (member)
        return member->handle;
    LIST_EACH (const actor, each, line->game->actors) {
        if (each->name[0] && text_equal(each->name, name))
            return each->handle;
    }
    int64_t ordinal;
    int32_t kind = read_kind(line->game->content, name, &ordinal);
    LIST_EACH (const actor, each, line->game->actors) {
        if (kind != NO_REFERENCE && each->kind == kind && --ordinal == 0)
            return each->handle;
    }
    return DC_NOBODY;
}

bool names_a_kind(const line *line, const char *name)
{
    int64_t ordinal;
    return read_kind(line->game->content, name, &ordinal) != NO_REFERENCE;
}

void offer_actors(const line *line, nearest *search)
{
    LIST_EACH (const actor, each, line->game->actors) {
        const creature *kind = game_kind(line->game, each);
        nearest_offer(search, each->name[0] || !kind ? each->name : kind->id);
    }
    nearest_offer(search, "you");
}

/* In a campaign the lack of some creature is the game's doing, not a slip of the pen. */
static void report_stranger(line *line, const char *name)
{
    nearest search = {.typed = name};
    if (campaign_progress(line->game)->outcome != RUN_NONE && names_a_kind(line, name)) {
        line_fail(line, "there is no %.60s here", name);
        return;
    }
    offer_actors(line, &search);
    nearest_offer(&search, "world");
    line_reject_unknown(line, "actor", &search);
}

dc_actor take_handle(line *line)
{
    if (take_if(line, "world"))
        return DC_ENVIRONMENT;
    const char *name = take_word(line, "actor's name");
    dc_actor handle = find_handle(line, name);
    if (handle == DC_NOBODY)
        report_stranger(line, name);
    return handle;
}

actor *take_actor(line *line)
{
    const char *name = line_peek(line);
    dc_actor handle = take_handle(line);
    actor *found = game_actor(line->game, handle);
    if (handle == DC_ENVIRONMENT)
        line_reject(line, "'world' is the environment, and an actor must stand here");
    else if (!found)
        line_fail(line, "%.60s is no longer in the game", name);
    return found ? found : game_player(line->game);
}

dc_actor take_instigator(line *line)
{
    return take_if(line, "world") ? DC_ENVIRONMENT : take_actor(line)->handle;
}

static bool read_point(char *text, point *at)
{
    char *comma = strchr(text, ',');
    int64_t x = 0;
    int64_t y = 0;
    if (!comma)
        return false;
    *comma = '\0';
    bool fine = quantity_parse(QUANTITY_NUMBER, text, 0, INT16_MAX, &x) &&
                quantity_parse(QUANTITY_NUMBER, comma + 1, 0, INT16_MAX, &y);
    *comma = ',';
    *at = (point){(int32_t)x, (int32_t)y};
    return fine;
}

point take_place(line *line)
{
    const char *next = line_peek(line);
    if (!strchr("0123456789+-,", next[0]) ||
        (!strchr(next, ',') && find_handle(line, next) != DC_NOBODY))
        return take_actor(line)->at;
    char *typed = take_word(line, "place");
    point at = {0, 0};
    if (!read_point(typed, &at))
        line_reject(line, "a place is X,Y from 0,0 at the top left, or a name, not '%.60s'", typed);
    return at;
}

point take_tile(line *line)
{
    const board *board = &line->game->board;
    point at = take_place(line);
    if (board_contains(board, at))
        return at;
    line_reject(line, "%d,%d is off the map, which ends at %d,%d", at.x, at.y, board->width - 1,
                board->height - 1);
    return (point){0, 0};
}

static member *member_of(const line *line, const actor *actor)
{
    bool is_player = actor == game_player(line->game);
    member *member = cast_find(&line->runner->cast, is_player ? "you" : actor->name);
    return member && member->handle == actor->handle ? member : NULL;
}

void cast_seat(line *line, actor *actor)
{
    game *game = line->game;
    const board *board = &game->board;
    int32_t tiles = board->width * board->height;
    point origin = game_player(game)->at;
    int32_t first = board_contains(board, origin) ? board_index(board, origin) + ELBOW_ROOM : 0;
    if (board->width == OPEN_FLOOR)
        first += board->width; /* a row down, out of the player's way */
    for (int32_t *tried = &line->runner->cast.next_tile; *tried < tiles; ++*tried) {
        int32_t tile = (first + *tried) % tiles;
        point at = {tile % board->width, tile / board->width};
        if (!(board_traits(board, at) & (TERRAIN_SOLID | TERRAIN_DEADLY)) &&
            !game_actor_at(game, at)) {
            roster_place(game, actor, at);
            return;
        }
    }
}

bool cast_may_pin(line *line, const actor *actor, point at)
{
    const struct actor *there = game_actor_at(line->game, at);
    const member *holder = there ? member_of(line, there) : NULL;
    if (board_traits(&line->game->board, at) & TERRAIN_SOLID)
        line_reject(line, "nobody can stand in the %s at %d,%d",
                    ground_terrain_at(line->game, at)->name, at.x, at.y);
    else if (there && there != actor && (!holder || !point_equal(holder->pin, NOWHERE)))
        line_reject(line, "%s already stands at %d,%d", actor_wording(line->game, there).text, at.x,
                    at.y);
    return !line_is_bad(line);
}

void cast_pin(line *line, actor *actor, point at)
{
    struct actor *there = game_actor_at(line->game, at);
    member *member = member_of(line, actor);
    if (member)
        member->pin = at;
    if (there == actor)
        return;
    if (there)
        roster_lift(line->game, there);
    roster_place(line->game, actor, at);
    if (there)
        cast_seat(line, there);
}

phrase handle_phrase(const runner *runner, dc_actor handle)
{
    const actor *actor = game_actor(runner->game, handle);
    phrase result = {"nobody"};
    if (handle == DC_ENVIRONMENT)
        return (phrase){"world"};
    if (actor) {
        text_copy(result.text, sizeof result.text, actor_wording(runner->game, actor).text);
        return result;
    }
    LIST_EACH (const member, each, runner->cast.members) {
        if (each->handle == handle)
            text_copy(result.text, sizeof result.text, each->name);
    }
    return result;
}
