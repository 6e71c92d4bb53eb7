/* Straight walks, and A* searches. Step costs are small whole numbers, so the search's queue is a
 * ring of buckets, one for each estimated cost. Every search has a number, and a tile's visit
 * counts only if it bears that number, so nothing is cleared between searches. */
#include "ai/route.h"

#include <string.h>

#include "ai/cache.h"
#include "sim/actors/senses.h"

enum {
    /* The extra steps that it would take to avoid a person, and a danger. */
    CROWD_TOLL = 3,
    DANGER_TOLL = 10,
    CROWD_NOTICE = 3, /* steps; anyone further off will have moved by the time it gets there */
};

_Static_assert(3 + CROWD_TOLL + DANGER_TOLL < SEARCH_BUCKETS, "a step must not lap the ring");

static int sign(int number)
{
    return (number > 0) - (number < 0);
}

/* Walks a line that bends once, taking its diagonal steps first or last. The goal is not checked.
 */
static bool walk_is_open(walker *walker, point goal, bool diagonal_first, bool careful, point *step)
{
    for (point at = walker->self->at;;) {
        int across = abs(goal.x - at.x);
        int down = abs(goal.y - at.y);
        point next = {at.x + (diagonal_first || across >= down ? sign(goal.x - at.x) : 0),
                      at.y + (diagonal_first || down >= across ? sign(goal.y - at.y) : 0)};
        if (point_equal(at, walker->self->at))
            *step = next;
        if (point_equal(next, goal))
            return true;
        if (!walker_can_enter(walker, next) || (careful && walker_fears(walker, next)))
            return false;
        at = next;
    }
}

bool route_straight(walker *walker, point goal, bool careful, point *step)
{
    return board_contains(&walker->game->board, goal) && !point_equal(walker->self->at, goal) &&
           (walk_is_open(walker, goal, false, careful, step) ||
            walk_is_open(walker, goal, true, careful, step));
}

typedef struct search {
    walker *walker;
    const board *board;
    ai_cache *cache;
    point goal; /* NOWHERE when any wanted tile will do */
    int greed;  /* above 1 it looks at far fewer tiles, and may miss the shortest way by a step */
    int bucket; /* the lowest estimated cost that may be in the queue */
    int waiting;
} search;

static visit *visit_at(const search *search, point at)
{
    return &search->cache->visits.items[board_index(search->board, at)];
}

static int steps_left(const search *search, point at)
{
    return search->goal.x < 0 ? 0 : search->greed * point_steps(at, search->goal);
}

static void enqueue(search *search, point at, uint32_t cost)
{
    uint32_t estimate = cost + (uint32_t)steps_left(search, at);
    point_list *bucket = &search->cache->buckets[estimate % SEARCH_BUCKETS];
    LIST_PUSH(*bucket, at);
    search->bucket = (int)estimate < search->bucket ? (int)estimate : search->bucket;
    search->waiting++;
}

static search search_begin(walker *walker, point goal)
{
    search search = {walker, &walker->game->board, ai_cache_of(walker->game), goal, 2, 0, 0};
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

static uint8_t toll_at(walker *walker, point at)
{
    const game *game = walker->game;
    bool crowded = game_actor_at(game, at) && point_steps(at, walker->self->at) <= CROWD_NOTICE &&
                   actor_sees(game, walker->self, at);
    return (uint8_t)((crowded ? CROWD_TOLL : 0) + (walker_fears(walker, at) ? DANGER_TOLL : 0));
}

/* Queues the neighbours of a tile. The last to be queued is the first to be taken, so the one that
 * faces the goal goes last, and routes come out straight. */
static void search_spread(search *search, point from)
{
    static const unsigned turns[DIRECTION_COUNT] = {4, 3, 5, 2, 6, 1, 7, 0};
    const visit here = *visit_at(search, from);
    unsigned facing = search->goal.x < 0 ? here.way : point_direction(from, search->goal);
    for (int turn = 0; turn < DIRECTION_COUNT; turn++) {
        unsigned way = (facing + turns[turn]) % DIRECTION_COUNT;
        point at = point_step(from, (int)way);
        if (!board_contains(search->board, at))
            continue;
        visit *there = visit_at(search, at);
        if (there->search != here.search) {
            *there = (visit){.search = here.search};
            if (point_equal(at, search->goal))
                there->cost = UINT32_MAX;
            else if (walker_can_enter(search->walker, at))
                *there = (visit){
                    .search = here.search, .cost = UINT32_MAX, .toll = toll_at(search->walker, at)};
        }
        if (here.cost + 1 + there->toll < there->cost) {
            there->cost = here.cost + 1 + there->toll;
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
