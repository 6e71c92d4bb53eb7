/* Straight walks, and A* with a ring of buckets for its queue. */
#include "ai/route.h"

#include <string.h>

#include "ai/cache.h"
#include "sim/actors/senses.h"

enum {
    /* Steps that a detour is worth. With a step, both must fit in the ring. */
    CROWD_TOLL = 3,
    DANGER_TOLL = 10,
    CROWD_NOTICE = 3, /* steps; whoever is further off will have moved */
};

_Static_assert(3 + CROWD_TOLL + DANGER_TOLL < SEARCH_BUCKETS, "a step must not lap the ring");

static int sign(int number)
{
    return (number > 0) - (number < 0);
}

static bool run_is_open(walker *walker, point *at, point stride, int steps, bool careful)
{
    const board *board = &walker->game->board;
    for (; steps > 0; steps--) {
        *at = (point){at->x + stride.x, at->y + stride.y};
        if (!walker_can_tread(walker, walker->ground[board_index(board, *at)]) ||
            (careful && walker_fears(walker, *at)))
            return false;
    }
    return true;
}

/* One run and then the other, stopping short of the last tile. */
static bool runs_are_open(walker *walker, point first, int first_steps, point second,
                          int second_steps, bool careful, point *step)
{
    point at = walker->self->at;
    *step = (point){at.x + first.x, at.y + first.y};
    return first_steps > 0 &&
           run_is_open(walker, &at, first, first_steps - (second_steps == 0), careful) &&
           run_is_open(walker, &at, second, second_steps - 1, careful);
}

bool route_straight(walker *walker, point goal, bool careful, point *step)
{
    point from = walker->self->at;
    int across = abs(goal.x - from.x);
    int down = abs(goal.y - from.y);
    point slant = {sign(goal.x - from.x), sign(goal.y - from.y)};
    point along = across > down ? (point){slant.x, 0} : (point){0, slant.y};
    int slant_steps = across > down ? down : across;
    int along_steps = abs(across - down);
    careful = careful && (walker->heeds_zones || walker->fuses.count > 0);
    return board_contains(&walker->game->board, goal) &&
           (runs_are_open(walker, along, along_steps, slant, slant_steps, careful, step) ||
            runs_are_open(walker, slant, slant_steps, along, along_steps, careful, step));
}

typedef struct search {
    walker *walker;
    const board *board;
    ai_cache *cache;
    visit *visits;
    point goal; /* NOWHERE when any wanted tile will do */
    int greed;  /* above 1 it looks at far fewer tiles, and may miss the shortest way by a step */
    int bucket; /* the estimate of the tiles that are being taken */
    int waiting;
} search;

static visit *visit_at(const search *search, point at)
{
    return &search->visits[board_index(search->board, at)];
}

static int steps_left(const search *search, point at)
{
    return search->goal.x < 0 ? 0 : search->greed * point_steps(at, search->goal);
}

static inline void enqueue(search *search, point at, uint32_t cost)
{
    uint32_t estimate = cost + (uint32_t)steps_left(search, at);
    point_list *bucket = &search->cache->buckets[estimate % SEARCH_BUCKETS];
    LIST_PUSH(*bucket, at);
    search->bucket = (int)estimate < search->bucket ? (int)estimate : search->bucket;
    search->waiting++;
}

static search search_begin(walker *walker, point goal)
{
    search search = {walker, &walker->game->board, ai_cache_of(walker->game), NULL, goal, 2, 0, 0};
    ai_cache *cache = search.cache;
    int32_t tiles = search.board->width * search.board->height;
    if (cache->visits.count < tiles || ++cache->search == 0) {
        LIST_RESERVE(cache->visits, tiles);
        memset(cache->visits.items, 0, (size_t)cache->visits.capacity * sizeof(visit));
        cache->visits.count = tiles;
        cache->search = 1;
    }
    for (int bucket = 0; bucket < SEARCH_BUCKETS; bucket++)
        cache->buckets[bucket].count = 0;
    search.bucket = steps_left(&search, walker->self->at);
    if (walker->self == game_player(walker->game))
        search.greed = 1;
    search.visits = cache->visits.items;
    *visit_at(&search, walker->self->at) = (visit){.search = cache->search};
    enqueue(&search, walker->self->at, 0);
    return search;
}

static bool search_take(search *search, point *at)
{
    while (search->waiting > 0) {
        point_list *bucket = &search->cache->buckets[(unsigned)search->bucket % SEARCH_BUCKETS];
        if (bucket->count == 0) {
            search->bucket++;
            continue;
        }
        *at = bucket->items[--bucket->count];
        search->waiting--;
        visit *visit = visit_at(search, *at);
        if (!visit->settled) {
            visit->settled = true;
            return true;
        }
    }
    return false;
}

static uint32_t toll_at(walker *walker, point at)
{
    const game *game = walker->game;
    bool crowded = game_actor_at(game, at) && point_steps(at, walker->self->at) <= CROWD_NOTICE &&
                   actor_sees(game, walker->self, at);
    return (crowded ? CROWD_TOLL : 0U) + (walker_fears(walker, at) ? DANGER_TOLL : 0U);
}

/* False if it cannot be entered. */
static inline bool first_visit(const search *search, visit *there, point at, uint32_t number)
{
    walker *walker = search->walker;
    const board *board = search->board;
    ptrdiff_t index = there - search->visits;
    *there = (visit){.search = number};
    if (point_equal(at, search->goal))
        return true;
    if (!walker_can_tread(walker, walker->ground[index]))
        return false;
    if (board->occupants.items[index] | board->zones.items[index] | walker->fuses.count)
        there->toll = (uint8_t)toll_at(walker, at);
    return true;
}

/* The last neighbour to be queued is the first to be taken: so it is the one that faces the goal,
 * and routes come out straight. */
static void search_spread(search *search, point from)
{
    static const unsigned turns[DIRECTION_COUNT] = {4, 3, 5, 2, 6, 1, 7, 0};
    /* A bit for each way that does not end beside the tile before, by the step that came from it.
     */
    static const unsigned ways_on[DIRECTION_COUNT] = {0x83, 0x8f, 0x0e, 0x3e,
                                                      0x38, 0xf8, 0xe0, 0xe3};
    const int32_t width = search->board->width;
    visit *here = visit_at(search, from);
    const uint32_t number = here->search;
    const uint32_t cost = here->cost + 1;
    const unsigned open = cost == 1 ? ~0U : ways_on[here->way];
    unsigned facing = search->goal.x < 0 ? here->way : point_direction(from, search->goal);
    for (int turn = 0; turn < DIRECTION_COUNT; turn++) {
        unsigned way = (facing + turns[turn]) % DIRECTION_COUNT;
        point at = point_step(from, (int)way);
        if (!(open >> way & 1) || !board_contains(search->board, at))
            continue;
        visit *there = &search->visits[at.y * width + at.x];
        if (there->search == number ? there->cost > cost + there->toll
                                    : first_visit(search, there, at, number)) {
            there->cost = cost + there->toll;
            there->way = (uint8_t)way;
            enqueue(search, at, there->cost);
        }
    }
}

static const point_list *search_retrace(const search *search, point end)
{
    point_list *route = &search->cache->route;
    route->count = 0;
    for (point at = end; !point_equal(at, search->walker->self->at);
         at = point_step(at, (visit_at(search, at)->way + 4) % DIRECTION_COUNT))
        LIST_PUSH(*route, at);
    for (int front = 0, back = route->count - 1; front < back; front++, back--) {
        point swapped = route->items[front];
        route->items[front] = route->items[back];
        route->items[back] = swapped;
    }
    return route;
}

const point_list *route_to(walker *walker, point goal, int effort)
{
    point best = walker->self->at;
    search search = search_begin(walker, goal);
    for (point at; goal.x >= 0 && effort > 0 && search_take(&search, &at); effort--) {
        if (point_squared(at, goal) < point_squared(best, goal))
            best = at;
        if (point_equal(at, goal))
            break;
        search_spread(&search, at);
    }
    return search_retrace(&search, best);
}

const point_list *route_to_nearest(walker *walker, tile_test *wanted, const void *context,
                                   int effort)
{
    search search = search_begin(walker, NOWHERE);
    for (point at; effort > 0 && search_take(&search, &at); effort--) {
        if (!point_equal(at, walker->self->at) && wanted(walker, at, context))
            return search_retrace(&search, at);
        search_spread(&search, at);
    }
    return NULL;
}
