/* Who runs from fuses and zones, and what stops them. */
#include "ai/yard.h"
#include "combat/charge.h"
#include "combat/zone.h"
#include "sim/actor.h"
#include "sim/ground.h"

TEST_EACH("an ally is clear of a blast from wherever it stood in it", place, 25)
{
    game *game = open_ground(15, 11, 1, 5);
    actor *ally = add_creature(game, "brawler", SIDE_ALLY, 5 + place % 5, 3 + place / 5);
    order_squad(game, ORDER_HOLD, (point){7, 5});
    light_bomb(game, game_player(game), (point){7, 5}, 3);
    wait_turns(game, 4);
    ck_assert_int_eq(game->fuses.count, 0);
    ck_assert_int_eq(actor_hp(game, ally), 100);
}

TEST("among any walls, an ally is clear of a blast whenever it had a way out")
{
    int escapes = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        random_stream random = random_from(seed, 0);
        game *game = open_ground(11, 11, 0, 0);
        const point centre = {5, 5};
        const point start = point_step(centre, random_below(&random, DIRECTION_COUNT));
        for (int wall = 0; wall < 45; wall++) {
            point at = {random_between(&random, 1, 10), random_between(&random, 1, 10)};
            if (!point_equal(at, centre) && !point_equal(at, start))
                ground_set_terrain(game, at, game->content->basics.wall);
        }
        actor *ally = add_creature(game, "brawler", SIDE_ALLY, start.x, start.y);
        light_bomb(game, game_player(game), centre, 2);
        bool way_out = false;
        for (int ways = 0; ways < DIRECTION_COUNT * DIRECTION_COUNT; ways++) {
            point first = point_step(start, ways / DIRECTION_COUNT);
            point second = point_step(first, ways % DIRECTION_COUNT);
            way_out |= !board_traits(&game->board, first) && !board_traits(&game->board, second) &&
                       !charge_reaches(game, game->fuses.items, second);
        }
        wait_turns(game, 2);
        ck_assert_msg(!way_out || actor_hp(game, ally) == 100, "seed %d", (int)seed);
        escapes += way_out;
    }
    ck_assert_int_gt(escapes, 200);
}

TEST("a follower waits for a grenade in the corridor to go off, and then comes on")
{
    game *game = scene("################\n"
                       "#@.............#\n"
                       "################\n");
    actor *ally = add_creature(game, "brawler", SIDE_ALLY, 12, 1);
    light_bomb(game, game_player(game), (point){7, 1}, 6);
    wait_turns(game, 6);
    ck_assert_int_eq(actor_hp(game, ally), 100);
    ck_assert_int_gt(ally->at.x, 9);
    wait_turns(game, 14);
    ck_assert_int_le(ally->at.x, 3);
}

TEST("an ally does not charge at a foe who stands on a live grenade")
{
    game *game = open_ground(15, 9, 1, 4);
    actor *ally = add_creature(game, "brawler", SIDE_ALLY, 2, 4);
    actor *foe = add_creature(game, "post", SIDE_HOSTILE, 7, 4);
    light_bomb(game, game_player(game), foe->at, 6);
    wait_turns(game, 6);
    ck_assert_int_eq(actor_hp(game, foe), 60);
    ck_assert_int_eq(actor_hp(game, ally), 100);
}

TEST("an ally runs from the barrel that a fuse will set off")
{
    game *game = scene("...........\n"
                       "...........\n"
                       "@.....0....\n"
                       "...........\n"
                       "...........\n");
    actor *ally = add_creature(game, "brawler", SIDE_ALLY, 7, 1);
    order_squad(game, ORDER_HOLD, NOWHERE);
    light_bomb(game, game_player(game), (point){4, 2}, 3);
    wait_turns(game, 3);
    ck_assert_int_eq(count_events(game, EVENT_BURST), 2);
    ck_assert_int_eq(actor_hp(game, ally), 100);
}

TEST("an ally stays in a blast that the mode makes harmless to it")
{
    game *game = open_ground(15, 9, 1, 4);
    dc_set_mode(game->world, dc_find(game->world, DC_NAMES_MODE, "off"));
    actor *ally = add_creature(game, "brawler", SIDE_ALLY, 6, 4);
    order_squad(game, ORDER_HOLD, NOWHERE);
    light_bomb(game, game_player(game), (point){7, 4}, 3);
    wait_turns(game, 3);
    ck_assert(point_equal(ally->at, (point){6, 4}));
}

TEST_EACH("friends run from the player's fuse only when they are warned", warned, 2)
{
    game *game = open_ground(15, 9, 1, 4);
    actor *friend = add_creature(game, "brawler", SIDE_FRIEND, 6, 4);
    light_bomb(game, game_player(game), (point){7, 4}, 3);
    game->fuses.items->traits = warned ? PERK_WARNING : 0;
    wait_turns(game, 3);
    ck_assert_int_eq(actor_hp(game, friend) == 100, warned);
}

TEST("a wary enemy runs from a fuse, and a dull one does not")
{
    game *game = open_ground(30, 9, 0, 4);
    actor *wary = add_creature(game, "sentry", SIDE_HOSTILE, 20, 3);
    actor *dull = add_creature(game, "brawler", SIDE_HOSTILE, 20, 5);
    light_bomb(game, game_player(game), (point){20, 4}, 3);
    wait_turns(game, 3);
    ck_assert_int_eq(actor_hp(game, wary), 100);
    ck_assert_int_lt(actor_hp(game, dull), 100);
}

TEST("a follower goes round a fire")
{
    game *game = open_ground(13, 7, 1, 3);
    actor *ally = add_creature(game, "brawler", SIDE_ALLY, 8, 3);
    dc_cause cause = dc_cause_of(game->world, DC_ENVIRONMENT, NULL);
    for (int y = 1; y <= 5; y++)
        zone_place(game, (point){6, y}, row_of(game, TABLE_ZONE, "test_fire"), &cause);
    LIST_EACH (zone, each, game->zones)
        each->ends_at = (dc_time)100 * TURN;
    wait_turns(game, 10);
    ck_assert_int_le(point_steps(ally->at, game_player(game)->at), 2);
    ck_assert_int_eq(actor_hp(game, ally), 100);
}

TEST("an ally steps out of a fire")
{
    game *game = open_ground(9, 5, 1, 2);
    actor *ally = add_creature(game, "brawler", SIDE_ALLY, 3, 2);
    dc_cause cause = dc_cause_of(game->world, DC_ENVIRONMENT, NULL);
    zone_place(game, ally->at, row_of(game, TABLE_ZONE, "test_fire"), &cause);
    wait_turns(game, 1);
    ck_assert_ptr_null(game_zone_at(game, ally->at));
}
