/* Deploys everyone on a board, and brings on its waves.
 *
 * The ground comes from the generator, with whoever its piece has drawn in. The player is put near
 * the start, the player's people round about, and the enemies among those. Each is put on the free
 * tile that best suits it, of the largest stretch of ground that can be walked, so nobody is cut
 * off. A board has a random stream of its own: it depends on the seed and on who has come to it. */
#include "campaign/boards.h"

#include <stdlib.h>

#include "base/bounds.h"
#include "base/hash.h"
#include "campaign/mapgen.h"
#include "campaign/people.h"
#include "campaign/plan.h"
#include "campaign/sites.h"
#include "campaign/travel.h"
#include "combat/arrival.h"
#include "combat/zone.h"
#include "content/district.h"
#include "sim/actor.h"
#include "sim/ground.h"
#include "sim/roster.h"
#include "sim/senses.h"

enum { WAVE_GAP = 3 }; /* turns between waves that do not say when they come */

/* What counts against a tile, when one is picked. */
enum { COST_OF_A_STEP = 4, COST_OF_A_NEIGHBOUR = 3, COST_OF_A_WALL = 6, COST_OF_A_HAZARD = 40 };

const stop *boards_side_room(const game *game)
{
    const stop_list *ahead = &campaign_progress(game)->ahead;
    return ahead->count > 0 && ahead->items[0].optional ? ahead->items : NULL;
}

int32_t boards_count(const game *game)
{
    int32_t count = campaign_progress(game)->board;
    LIST_EACH (const stop, each, campaign_progress(game)->ahead)
        count += !each->optional;
    return count;
}

bool boards_is_last(const game *game)
{
    return boards_count(game) == campaign_progress(game)->board;
}

int32_t boards_turns(const game *game)
{
    dc_time turns = game_now(game) / TURN - campaign_progress(game)->phase_at / TURN;
    return (int32_t)(turns < TURN_LIMIT ? turns : TURN_LIMIT);
}

bool boards_in_calm(const game *game)
{
    return boards_are_played(game) && plan_site(game)->phase == SITE_DONE;
}

int32_t boards_calm_left(const game *game)
{
    if (!boards_in_calm(game) || (boards_is_last(game) && route_offer_count(game) > 1))
        return -1;
    int32_t left = plan_of(game)->calm - boards_turns(game);
    if (left > 0)
        return left;
    LIST_EACH (actor *const, each, game->living)
        if (actor_info(game, *each)->reviver)
            return -1;
    return actor_is_up(game, game_player(game)) ? 0 : -1;
}

typedef bool kind_test(const game *game, int32_t kind);

static int32_t count_in_wave(const game *game, const wave *wave, kind_test *is_such)
{
    reference_list kinds = {0};
    random_stream any = {0};
    int32_t count = 0;
    crowd_draw(game->content, travel_crowds(game), &any, &wave->crowd, &kinds);
    LIST_EACH (const int32_t, each, kinds)
        count += is_such(game, *each);
    LIST_FREE(kinds);
    return count;
}

int32_t boards_enemies_in_wave(const game *game, const wave *wave)
{
    return count_in_wave(game, wave, kind_is_enemy);
}

static int32_t count_to_come(const game *game, kind_test *is_such)
{
    const site *site = plan_site(game);
    int32_t count = 0;
    LIST_EACH (const arrival, each, game->arrivals)
        count += is_such(game, each->kind);
    if (!boards_are_played(game))
        return count;
    LIST_EACH (const spawn, each, site->spawns)
        count += is_such(game, each->kind);
    for (int32_t i = site->waves; i < site->stop.waves.count; i++)
        count += count_in_wave(game, &site->stop.waves.items[i], is_such);
    return count;
}

int32_t boards_enemies_to_come(const game *game)
{
    return count_to_come(game, kind_is_enemy);
}

static bool is_quarry(const game *game, int32_t kind)
{
    return creature_is_quarry(game_creature(game, kind));
}

bool boards_quarry_is_to_come(const game *game)
{
    return count_to_come(game, is_quarry) > 0;
}

/* Choosing tiles */

typedef struct deployment {
    game *game;
    const stop *stop;
    random_stream *random;
    point_list ground; /* that can be walked between */
} deployment;

/* Adds to `found` the ground that straight steps lead to from a tile. */
static void flood(const board *board, point from, bool *seen, point_list *found)
{
    seen[board_index(board, from)] = true;
    LIST_PUSH(*found, from);
    for (int32_t next = 0; next < found->count; next++)
        for (int way = 0; way < DIRECTION_COUNT; way += 2) {
            point at = point_step(found->items[next], way);
            if (traits_are_passable(board_traits(board, at)) && !seen[board_index(board, at)]) {
                seen[board_index(board, at)] = true;
                LIST_PUSH(*found, at);
            }
        }
}

static deployment begin_deployment(game *game, random_stream *random)
{
    const board *board = &game->board;
    deployment deployment = {game, &plan_site(game)->stop, random, {0}};
    bool *seen = allocate((size_t)board->terrain.count * sizeof *seen);
    point_list stretch = {0};
    LIST_RESERVE(stretch, board->terrain.count);
    for (point at = {0, 0}; at.y < board->height; at.y++)
        for (at.x = 0; at.x < board->width; at.x++) {
            stretch.count = 0;
            if (!seen[board_index(board, at)] && traits_are_open(board_traits(board, at)))
                flood(board, at, seen, &stretch);
            if (stretch.count > deployment.ground.count)
                LIST_COPY(deployment.ground, stretch);
        }
    LIST_FREE(stretch);
    free(seen);
    return deployment;
}

/* So many steps from a place, and if it may be, not beside anyone of the same camp. */
typedef struct wish {
    point from;
    int least, most;
    bool for_enemy;
} wish;

/* An enemy keeps off the squad too, unless that is whom it has come for. */
static bool crowds(const game *game, wish wish, const actor *beside)
{
    side team = actor_team(game, beside);
    if (!wish.for_enemy)
        return team != SIDE_HOSTILE;
    return team == SIDE_HOSTILE || (team == SIDE_ALLY && !point_equal(beside->at, wish.from));
}

static int cost_of_distance(wish wish, point at)
{
    int steps = point_steps(wish.from, at);
    return COST_OF_A_STEP * (larger(wish.least - steps, 0) + larger(steps - wish.most, 0));
}

/* What its neighbours add to the cost of each tile of the board. The caller frees it. */
static int *costs_of_company(const game *game, wish wish)
{
    const board *board = &game->board;
    int *costs = allocate((size_t)board->terrain.count * sizeof *costs);
    LIST_EACH (actor *const, each, game->living) {
        if (wish.most == 0 || !crowds(game, wish, *each))
            continue;
        for (int way = 0; way < DIRECTION_COUNT; way++)
            if (board_contains(board, point_step((*each)->at, way)))
                costs[board_index(board, point_step((*each)->at, way))] += COST_OF_A_NEIGHBOUR;
    }
    return costs;
}

static int cost_of_ground(const game *game, wish wish, point at)
{
    int cost = 0;
    if (point_steps(wish.from, at) > 1 &&
        !line_is_clear(&game->board, &game->board.terrain, wish.from, at, TERRAIN_WALL))
        cost += COST_OF_A_WALL;
    if (game_zone_at(game, at) || ground_terrain_at(game, at)->on_enter != NO_REFERENCE)
        cost += COST_OF_A_HAZARD;
    return cost;
}

/* NOWHERE if the board is full. */
static point pick_tile(const deployment *deployment, wish wish)
{
    const game *game = deployment->game;
    int *company = costs_of_company(game, wish);
    point best = NOWHERE;
    int least = INT32_MAX;
    int ties = 0;
    LIST_EACH (const point, at, deployment->ground) {
        int cost = cost_of_distance(wish, *at) + company[board_index(&game->board, *at)];
        if (cost > least || !traits_are_open(board_traits(&game->board, *at)) ||
            game_actor_at(game, *at) || arrival_at(game, *at))
            continue;
        cost += cost_of_ground(game, wish, *at);
        ties = cost < least ? 1 : ties + (cost == least);
        if (cost <= least && random_below(deployment->random, ties) == 0)
            best = *at;
        least = smaller(least, cost);
    }
    free(company);
    return best;
}

static wish wish_of_person(const deployment *deployment)
{
    return (wish){game_player(deployment->game)->at, 2, deployment->stop->spread, false};
}

/* How many enemies stand, or are marked, within two steps of a tile. */
static int pressure_on(const game *game, point at)
{
    int count = 0;
    LIST_EACH (actor *const, each, game->living)
        count += actor_team(game, *each) == SIDE_HOSTILE && point_steps((*each)->at, at) <= 2;
    LIST_EACH (const arrival, each, game->arrivals)
        count += point_steps(each->at, at) <= 2;
    return count;
}

/* Whoever is least beset, with those outside the squad ahead of it. The player is the last resort.
 */
static const actor *pick_prey(const deployment *deployment)
{
    const game *game = deployment->game;
    const actor *prey = game_player(game);
    int least = INT32_MAX;
    LIST_EACH (actor *const, each, game->living) {
        if (actor_is_player(game, *each) || actor_side(game, *each) == SIDE_HOSTILE)
            continue;
        int cost = 4 * pressure_on(game, (*each)->at) +
                   10 * (actor_team(game, *each) == SIDE_ALLY) +
                   random_below(deployment->random, 4);
        prey = cost < least ? *each : prey;
        least = smaller(least, cost);
    }
    return prey;
}

static wish wish_of_enemy(const deployment *deployment, int32_t kind, bool for_player)
{
    const creature *creature = game_creature(deployment->game, kind);
    point player = game_player(deployment->game)->at;
    point prey = for_player ? player : pick_prey(deployment)->at;
    int distance = creature->temper.distance;
    if (creature->traits & CREATURE_UNIQUE)
        return (wish){player, 4, 5, true};
    if (distance > 1)
        return (wish){prey, distance, distance + 1, true};
    if (random_percent(deployment->random, deployment->stop->tight))
        return (wish){prey, 1, 1, true};
    return (wish){prey, 2, for_player ? 2 : 3, true};
}

/* Deploying */

static void bring_on(game *game, spawn spawn)
{
    const site *site = plan_site(game);
    if (!board_contains(&game->board, spawn.at))
        return;
    if (!arrival_has_room(game, spawn.kind) &&
        !(game_creature(game, spawn.kind)->traits & CREATURE_UNIQUE)) {
        if (kind_is_enemy(game, spawn.kind))
            LIST_PUSH(plan_site(game)->spawns, (struct spawn){spawn.kind, ERRAND_STAY, spawn.at});
        return;
    }
    actor *added = people_spawn(game, spawn.kind, spawn.at, (errand)spawn.errand);
    if (added)
        added->standing.site = 1;
    if (added && spawn.errand == ERRAND_FLEE)
        added->mind.post = site->heart;
}

/* Where a piece has drawn one of the squad's kind with the errand `follow`, or NOWHERE. The member
 * takes the place of that creature. */
static point take_drawn_place(const game *game, const actor *member, spawn_list *drawn)
{
    for (int32_t i = 0; i < drawn->count && actor_team(game, member) == SIDE_ALLY; i++) {
        const spawn place = drawn->items[i];
        if (place.errand == ERRAND_FOLLOW && place.kind == member->kind) {
            LIST_REMOVE(*drawn, i);
            return place.at;
        }
    }
    return NOWHERE;
}

static void deploy_party(const deployment *deployment, const reference_list *party,
                         spawn_list *drawn)
{
    game *game = deployment->game;
    LIST_EACH (const int32_t, index, *party) {
        actor *member = &game->actors.items[*index];
        bool is_player = actor_is_player(game, member);
        point at = take_drawn_place(game, member, drawn);
        if (point_equal(at, NOWHERE))
            at = pick_tile(deployment, is_player
                                           ? (wish){campaign_progress(game)->entrance, 0, 1, false}
                                           : wish_of_person(deployment));
        if (is_player && point_equal(at, NOWHERE)) {
            at = campaign_progress(game)->entrance;
            ground_set_terrain(game, at, plan_district(game)->floor);
        }
        if (!point_equal(at, NOWHERE) && actor_info(game, member)->state != DC_STATE_DEAD)
            roster_place(game, member, at);
        member->ready_at = game_now(game);
    }
}

static void deploy_crowd(const deployment *deployment, const crowd *crowd)
{
    game *game = deployment->game;
    reference_list kinds = {0};
    crowd_draw(game->content, travel_crowds(game), deployment->random, crowd, &kinds);
    /* The fixed members of a crowd are drawn last, and the first of those come for the player. */
    for (int32_t i = kinds.count - 1; i >= 0; i--) {
        int32_t kind = kinds.items[i];
        wish wish =
            kind_is_enemy(game, kind)
                ? wish_of_enemy(deployment, kind, kinds.count - i <= deployment->stop->on_player)
                : wish_of_person(deployment);
        bring_on(game, (spawn){kind, ERRAND_STAY, pick_tile(deployment, wish)});
    }
    LIST_FREE(kinds);
}

static int steps_to_nearest_person(const game *game, point at)
{
    int least = INT32_MAX;
    LIST_EACH (actor *const, each, game->living)
        if (actor_team(game, *each) != SIDE_HOSTILE)
            least = smaller(least, point_steps((*each)->at, at));
    return least;
}

/* A disguise ends near its wearer's foe, so the wearer begins as far from everyone as it can. */
static void set_apart(const deployment *deployment, actor *disguised)
{
    game *game = deployment->game;
    point best = disguised->at;
    LIST_EACH (const point, at, deployment->ground)
        if (traits_are_open(board_traits(&game->board, *at)) && !game_actor_at(game, *at) &&
            steps_to_nearest_person(game, *at) > steps_to_nearest_person(game, best))
            best = *at;
    roster_place(game, disguised, best);
}

/* The party comes first, since it must fit, but keeps off the tiles of those whom a piece has
 * drawn. */
static void deploy_board(game *game, random_stream *random, const reference_list *party)
{
    deployment deployment = begin_deployment(game, random);
    spawn_list drawn = plan_site(game)->spawns;
    plan_site(game)->spawns = (spawn_list){0};
    for (int32_t i = deployment.ground.count - 1; i >= 0; i--)
        LIST_EACH (const spawn, each, drawn)
            if (point_equal(each->at, deployment.ground.items[i])) {
                LIST_REMOVE(deployment.ground, i);
                break;
            }
    deploy_party(&deployment, party, &drawn);
    LIST_EACH (const spawn, each, drawn)
        bring_on(game, *each);
    deploy_crowd(&deployment, &deployment.stop->people);
    deploy_crowd(&deployment, &deployment.stop->enemies);
    LIST_EACH (actor, each, game->actors)
        if (each->present && each->guise != NO_REFERENCE && actor_team(game, each) == SIDE_HOSTILE)
            set_apart(&deployment, each);
    LIST_FREE(drawn);
    LIST_FREE(deployment.ground);
}

static random_stream stream_of_board(const game *game)
{
    uint64_t lane = hash_text(HASH_START, plan_district(game)->id);
    return random_from(game->seed, hash_number(lane, (uint64_t)campaign_progress(game)->board));
}

/* One that the run has not met, while there is any. */
static int32_t pick_piece(game *game, const stop *stop, random_stream *random)
{
    reference_list *scenes = &campaign_progress(game)->scenes;
    reference_list fresh = {0};
    LIST_EACH (const int32_t, each, stop->pieces)
        if (!references_hold(scenes, *each))
            LIST_PUSH(fresh, *each);
    int32_t piece = crowd_pick(random, fresh.count > 0 ? &fresh : &stop->pieces);
    if (fresh.count > 0)
        LIST_PUSH(*scenes, piece);
    LIST_FREE(fresh);
    return piece;
}

static void drop_first_ahead(game *game)
{
    stop_list *ahead = &campaign_progress(game)->ahead;
    schema_release(&stop_schema, ahead->items);
    LIST_REMOVE(*ahead, 0);
}

static bool has_fresh_scene(const game *game, const stop *stop)
{
    LIST_EACH (const int32_t, each, stop->pieces)
        if (!references_hold(&campaign_progress(game)->scenes, *each))
            return true;
    return stop->pieces.count == 0;
}

void boards_line_up(game *game)
{
    progress *progress = campaign_progress(game);
    while (progress->ahead.count > 0)
        drop_first_ahead(game);
    progress->board = 0;
    if (!district_has_boards(plan_district(game)))
        return;
    random_stream random = stream_of_board(game);
    LIST_EACH (const stop, each, plan_district(game)->boards)
        if (!each->optional ||
            (random_percent(&random, each->chance) && has_fresh_scene(game, each))) {
            stop copy;
            schema_copy(&stop_schema, &copy, each);
            LIST_PUSH(progress->ahead, copy);
        }
}

void boards_pass_side_room(game *game)
{
    if (boards_side_room(game))
        drop_first_ahead(game);
}

/* Tells the core who is in a fight, the downed and the player too. */
static void look_around(game *game)
{
    LIST_EACH (actor *, each, game->living)
        senses_look_around(game, *each);
}

void boards_enter_next(game *game, const reference_list *party)
{
    progress *progress = campaign_progress(game);
    progress_add(&progress->board, 1);
    progress->phase_at = game_now(game);
    progress->tides = progress->rewards.count = 0;
    random_stream random = stream_of_board(game);
    int32_t piece = pick_piece(game, progress->ahead.items, &random);
    district_map map = mapgen_board(game, plan_district(game), progress->ahead.items, piece,
                                    travel_crowds(game), &random);
    if (point_equal(map.sites[0].heart, NOWHERE))
        map.sites[0].heart = map.entrance;
    progress->entrance = map.entrance;
    progress->exit = NOWHERE;
    sites_clear(game);
    sites_add(game, &map.sites[0], progress->ahead.items);
    drop_first_ahead(game);

    senses_open_board(game);
    game_event *event = event_emit(game, EVENT_BOARD, NULL, game_player(game));
    event->amount = progress->board;
    event->text = piece == NO_REFERENCE ? NULL : game->content->pieces.items[piece].news;
    deploy_board(game, &random, party);
    senses_refresh_view(game);
    look_around(game);
}

/* Waves */

/* A waiting creature that is to march comes at its tile, and any other among the player's people.
 */
static void mark_those_waiting(game *game)
{
    spawn_list *waiting = &plan_site(game)->spawns;
    if (waiting->count == 0)
        return;
    deployment deployment = begin_deployment(game, &game->random);
    bool for_player = deployment.stop->on_player > 0;
    for (int32_t i = waiting->count - 1; i >= 0; i--) {
        const spawn next = waiting->items[i];
        bool hostile = kind_is_enemy(game, next.kind);
        if (hostile && !arrival_has_room(game, next.kind) && sites_enemy_count(game, 0) > 0)
            continue;
        wish wish = next.errand == ERRAND_MARCH ? (struct wish){next.at, 0, 0, hostile}
                    : hostile                   ? wish_of_enemy(&deployment, next.kind, for_player)
                                                : wish_of_person(&deployment);
        bool is_marked = arrival_mark(
            game, (arrival){.kind = next.kind, .at = pick_tile(&deployment, wish), .site = 1});
        for_player &= !hostile;
        /* One that finds no room even on a board with no enemy on it or on the way never will. */
        if (is_marked || !hostile || game->arrivals.count == 0)
            LIST_REMOVE(*waiting, i);
    }
    LIST_FREE(deployment.ground);
}

void boards_send_wave(game *game, const wave *wave)
{
    site *site = plan_site(game);
    reference_list kinds = {0};
    crowd_draw(game->content, travel_crowds(game), &game->random, &wave->crowd, &kinds);
    for (int32_t i = 0; i < kinds.count; i++) {
        spawn waiting = {kinds.items[i], ERRAND_STAY, site->heart};
        if (wave->from_breach && site->breaches.count > 0)
            waiting = (spawn){kinds.items[i], ERRAND_MARCH,
                              site->breaches.items[i % site->breaches.count]};
        LIST_PUSH(site->spawns, waiting);
    }
    LIST_FREE(kinds);
    grant_news(game, wave->news);
    mark_those_waiting(game);
}

int32_t boards_turns_to_wave(const game *game, int32_t wave)
{
    const site *site = plan_site(game);
    int64_t comes_in = site->wave_at;
    for (int32_t i = site->waves; i <= wave; i++) {
        int32_t turn = site->stop.waves.items[i].turn;
        comes_in = turn > 0 ? turn : comes_in + WAVE_GAP;
    }
    return (int32_t)(comes_in - boards_turns(game) - 1);
}

void boards_send_due_waves(game *game)
{
    site *site = plan_site(game);
    mark_those_waiting(game);
    while (site->waves < site->stop.waves.count) {
        const wave *next = &site->stop.waves.items[site->waves];
        bool is_empty = sites_enemy_count(game, 0) + game->arrivals.count == 0;
        if (boards_turns_to_wave(game, site->waves) > 0 && !is_empty)
            break;
        site->waves++;
        site->wave_at = boards_turns(game) + 1;
        boards_send_wave(game, next);
    }
    LIST_EACH (actor *const, each, game->living)
        senses_join_fight(game, *each);
}

void boards_end_fight(game *game)
{
    site *site = plan_site(game);
    for (int32_t i = game->living.count - 1; i > 0; i--)
        if (actor_team(game, game->living.items[i]) == SIDE_HOSTILE)
            sites_drive_off(game, game->living.items[i]);
    zone_expire(game, DC_FOREVER); /* so that the calm neither harms nor heals */
    game->arrivals.count = site->spawns.count = 0;
    site->waves = site->stop.waves.count;
    campaign_progress(game)->phase_at = game_now(game);
    look_around(game);
}
