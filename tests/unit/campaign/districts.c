/* The shipped districts, generated from many seeds. DISTRICT_SEEDS sets how many. */
#include <stdlib.h>
#include <string.h>

#include "campaign/game.h"
#include "campaign/plan.h"
#include "campaign/travel.h"
#include "campaign/trip.h"
#include "sim/ground.h"

enum { DISTRICTS = 6, USUAL_SEEDS = 1000, PEACEFUL_TILES = 10 };

static game *generated(uint64_t seed, int district)
{
    game *game = game_new(shipped_data()->content, shipped_data()->rules, seed);
    campaign_progress(game)->difficulty = game->content->campaign.difficulty;
    campaign_progress(game)->district =
        game->content->campaign.stages.items[district].districts.items[0];
    travel_build_district(game);
    return game;
}

/* A blast opens a cracked wall and clears a barrel, but no objective may depend on having one. */
static bool can_cross(const game *game, point at, bool blasting)
{
    const terrain *terrain = ground_terrain_at(game, at);
    return terrain && (!(terrain->traits & (TERRAIN_SOLID | TERRAIN_DEADLY)) ||
                       (terrain->traits & TERRAIN_DOOR) ||
                       (blasting && terrain->broken.becomes != NO_REFERENCE));
}

static bool *reach_from_entrance(const game *game, bool blasting)
{
    bool *reached = allocate((size_t)game->board.terrain.count * sizeof *reached);
    point_list queue = {0};
    LIST_PUSH(queue, campaign_progress(game)->entrance);
    reached[board_index(&game->board, campaign_progress(game)->entrance)] = true;
    for (int32_t head = 0; head < queue.count; head++)
        for (int way = 0; way < DIRECTION_COUNT; way++) {
            point next = point_step(queue.items[head], way);
            if (can_cross(game, next, blasting) && !reached[board_index(&game->board, next)]) {
                reached[board_index(&game->board, next)] = true;
                LIST_PUSH(queue, next);
            }
        }
    LIST_FREE(queue);
    return reached;
}

static bool is_within_reach(const game *game, const bool *reached, point at)
{
    for (int way = 0; way < DIRECTION_COUNT; way++)
        if (board_contains(&game->board, point_step(at, way)) &&
            reached[board_index(&game->board, point_step(at, way))])
            return true;
    return false;
}

static const char *site_fault(const game *game, const site *site, const bool *reached)
{
    bool has_quarry = false;
    if (!is_within_reach(game, reached, site->heart))
        return "a site cannot be reached";
    if (site->task == TASK_WORK && !(board_traits(&game->board, site->heart) & TERRAIN_GOAL))
        return "there is nothing to work";
    LIST_EACH (const point, breach, site->breaches)
        if (!is_within_reach(game, reached, *breach))
            return "a wave would be shut in";
    LIST_EACH (const spawn, each, site->spawns) {
        const creature *kind = &game->content->creatures.items[each->kind];
        has_quarry |= (kind->traits & CREATURE_UNIQUE) != 0;
        if (!is_within_reach(game, reached, each->at))
            return "a creature is shut in";
        if (kind->side == SIDE_HOSTILE &&
            point_within(each->at, campaign_progress(game)->entrance, PEACEFUL_TILES))
            return "an enemy waits at the entrance";
    }
    return site->task == TASK_SLAY && !has_quarry ? "there is nobody to slay" : NULL;
}

static const char *fault_on_foot(const game *game, const bool *reached)
{
    point exit = campaign_progress(game)->exit;
    LIST_EACH (const site, each, campaign_progress(game)->sites)
        if (site_fault(game, each, reached))
            return site_fault(game, each, reached);
    if (board_contains(&game->board, exit) && !(reached[board_index(&game->board, exit)] &&
                                                (board_traits(&game->board, exit) & TERRAIN_EXIT)))
        return "the exit cannot be reached";
    return NULL;
}

static const char *fault_with_powder(const game *game, const bool *reached)
{
    for (point at = {0, 0}; at.y < game->board.height; at.y++)
        for (at.x = 0; at.x < game->board.width; at.x++)
            if (can_cross(game, at, false) && !reached[board_index(&game->board, at)])
                return "some ground is cut off";
    return NULL;
}

static const char *district_fault(const game *game)
{
    bool *on_foot = reach_from_entrance(game, false);
    bool *with_powder = reach_from_entrance(game, true);
    const char *fault = fault_on_foot(game, on_foot);
    fault = fault ? fault : fault_with_powder(game, with_powder);
    free(on_foot);
    free(with_powder);
    return fault;
}

TEST_EACH("on every seed a district is connected and its objective can be met", district, DISTRICTS)
{
    long seeds = unit_count("DISTRICT_SEEDS", USUAL_SEEDS);
    ck_assert_int_eq(shipped_data()->content->campaign.stages.count, DISTRICTS);
    for (long seed = 1; seed <= seeds; seed++) {
        game *game = generated((uint64_t)seed, district);
        const char *fault = district_fault(game);
        if (fault)
            ck_abort_msg("%s, seed %ld: %s", plan_district(game)->id, seed, fault);
        game_free(game);
    }
}

static bool same_ground(const game *one, const game *other)
{
    return one->board.terrain.count == other->board.terrain.count &&
           memcmp(one->board.terrain.items, other->board.terrain.items,
                  (size_t)one->board.terrain.count) == 0;
}

TEST_EACH("a district depends on the seed, and not on what was played before", district, DISTRICTS)
{
    game *fresh = generated(7, district);
    game *other = generated(8, district);
    game *played = game_new(shipped_data()->content, shipped_data()->rules, 7);
    campaign_begin(played, NULL);
    wait_turns(played, 5);
    campaign_skip_to(played, campaign_progress(fresh)->district);
    ck_assert(same_ground(fresh, played));
    ck_assert(!same_ground(fresh, other));
    game_free(fresh);
    game_free(other);
    game_free(played);
}
