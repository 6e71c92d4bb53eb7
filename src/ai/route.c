/* Ways across the board, for someone who knows some of it and fears some of it. */
#include "ai/route.h"

#include <stddef.h>
#include <string.h>

#include "ai/habits.h"
#include "combat/charge.h"
#include "sim/roster.h"
#include "sim/senses.h"
#include "turn/acts.h"

/* Walkers. Decides which fuses and zones a walker knows of and heeds, and forecasts what each would
 * do to it at a place. Routes and steps are built on walker_can_enter() and walker_fears(). */

enum {
    FUSE_NOTICE = 5,     /* tiles beyond a blast's edge, within which a fuse matters to a walk */
    FUSE_EARSHOT = 2,    /* the same, within which it is heard */
    NEGLIGIBLE_HARM = 1, /* harm that nobody goes out of their way for */
};

/* The player knows only of fuses that they lit or can see. A creature also hears near ones. */
static bool knows_of_fuse(const game *game, const actor *self, const charge *fuse)
{
    if (!point_within(self->at, fuse->at, fuse->radius / 10 + FUSE_NOTICE))
        return false;
    bool heard = self != game_player(game) &&
                 point_within(self->at, fuse->at, fuse->radius / 10 + FUSE_EARSHOT);
    return heard || fuse->cause.instigator == self->handle || actor_sees(game, self, fuse->at);
}

static bool is_safe_to_kneel(const game *game, const actor *self)
{
    dc_mode_def mode;
    dc_get_mode_def(game->world, dc_team_mode(game->world, actor_info(game, self)->team), &mode,
                    sizeof mode);
    return !mode.friendlies_break_revives;
}

static bool is_near_the_fallen(const game *game, const actor *self)
{
    EACH_NEAR (each, game, self->at, FUSE_NOTICE)
        if (point_steps((*each)->at, self->at) <= FUSE_NOTICE && actor_is_downed(game, *each) &&
            actors_are_friendly(game, self, *each))
            return true;
    return false;
}

static bool is_trusted(const walker *walker, const dc_cause *cause)
{
    return walker->trusts && relation_is_friendly(dc_cause_relation(walker->game->world, cause,
                                                                    walker->self->handle));
}

void walker_init(walker *walker, const game *game, const actor *self)
{
    const board *board = &game->board;
    memset(walker, 0, offsetof(struct walker, fuses));
    walker->fuses.count = 0;
    walker->game = game;
    walker->self = self;
    walker->ground = self == game_player(game) ? board->remembered.items : board->terrain.items;
    if ((board_traits(board, self->at) & TERRAIN_WET) && habits_give(game, self, KEEPS_TO_WATER))
        walker->needs = TERRAIN_WET;
    walker->trusts = (actor_info(game, self)->patient && is_safe_to_kneel(game, self)) ||
                     (game->fuses.count > 0 && habits_give(game, self, KNEELS_AT_ONCE) &&
                      is_near_the_fallen(game, self));
    walker->heeds_zones = game->zones.count > 0 && (actor_team(game, self) != SIDE_HOSTILE ||
                                                    habits_give(game, self, HEEDS_DANGER));
    LIST_EACH (const charge, fuse, game->fuses)
        if (acts_heeds_fuse(game, self, fuse) && !is_trusted(walker, &fuse->cause) &&
            knows_of_fuse(game, self, fuse))
            blasts_add(&walker->fuses, game, self, fuse);
}

static bool is_revive_at(const walker *walker, point at)
{
    const actor *other = game_actor_at(walker->game, at);
    return other && other != walker->self && actor_patient(walker->game, other) &&
           player_knows(walker->game, other);
}

bool walker_can_enter(const walker *walker, point at)
{
    const board *board = &walker->game->board;
    if (!board_contains(board, at) || (walker->spares_revives && is_revive_at(walker, at)))
        return false;
    uint8_t terrain = walker->ground[board_index(board, at)];
    if (terrain == UNKNOWN_GROUND)
        return walker->ventures;
    unsigned traits = board->traits[terrain];
    if (traits & TERRAIN_SOLID)
        return (traits & TERRAIN_DOOR) && !walker->needs;
    return (traits & walker->needs) == walker->needs &&
           (!(traits & TERRAIN_DEADLY) || actor_can_stand(walker->game, walker->self, traits));
}

int walker_zone_harm(walker *walker, point at)
{
    const zone *zone = walker->heeds_zones ? game_zone_at(walker->game, at) : NULL;
    if (!zone || is_trusted(walker, &zone->cause))
        return 0;
    const struct zone *last = walker->last_zone;
    if (!last || last->kind != zone->kind || last->cause.instigator != zone->cause.instigator) {
        walker->last_zone = zone;
        walker->last_zone_harm = harm_of_zone(walker->game, zone, walker->self);
    }
    if (walker->last_zone_harm <= 0)
        return 0;
    bool felt = point_steps(walker->self->at, at) <= 1;
    bool recalled = walker->recalls && zone->ends_at == 0 &&
                    walker->ground[board_index(&walker->game->board, at)] != UNKNOWN_GROUND;
    return felt || recalled || actor_sees(walker->game, walker->self, at) ? walker->last_zone_harm
                                                                          : 0;
}

int walker_fuse_harm(const walker *walker, point at)
{
    int harm = 0;
    LIST_EACH (const charge, fuse, walker->fuses)
        if (charge_reaches(walker->game, fuse, at))
            harm += harm_of_charge(walker->game, fuse, walker->self, at).body +
                    harm_of_lingering(walker->game, fuse, walker->self);
    return harm;
}

bool walker_fears(walker *walker, point at)
{
    return walker_zone_harm(walker, at) > NEGLIGIBLE_HARM || walker_fuse_harm(walker, at) > 0;
}

/* Routes. Straight walks, and A* searches. Step costs are small whole numbers, so the search's
 * queue is a ring of buckets, one for each estimated cost. Every search has a number, and a tile's
 * visit counts only if it bears that number, so nothing is cleared between searches. */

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
    search search = {walker, &walker->game->board, walker->game->ai, goal, 2, 0, 0};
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
