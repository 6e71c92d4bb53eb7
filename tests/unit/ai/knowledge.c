/* Creatures see, hear and remember, and know nothing else. */
#include "ai/yard.h"
#include "sim/actor.h"
#include "sim/ground.h"
#include "sim/roster.h"

static const char two_rooms[] = "......#........\n"
                                "@.....#........\n"
                                "......#........\n"
                                "......#........\n"
                                "......#........\n"
                                "...............\n";

TEST("an enemy does not come for a player whom it has neither seen nor heard")
{
    game *game = scene(two_rooms);
    actor *enemy = add_creature(game, "brawler", SIDE_HOSTILE, 7, 1);
    for (int step = 0; step < 5; step++)
        play(game, moving(EAST));
    wait_turns(game, 10);
    ck_assert(point_equal(enemy->at, (point){7, 1}));
}

TEST("an enemy goes to a noise, not to whoever made it")
{
    game *game = open_ground(30, 15, 0, 7);
    actor *enemy = add_creature(game, "brawler", SIDE_HOSTILE, 7, 14);
    set_attribute(game, enemy, DC_SIGHT, 2);
    play(game, using(game, "banger", 7, 7));
    wait_turns(game, 7);
    ck_assert(point_equal(enemy->at, (point){7, 7}));
}

TEST_EACH("a wall halves the reach of a noise", near, 2)
{
    game *game = scene(two_rooms);
    const point post = {near ? 9 : 10, 1};
    actor *enemy = add_creature(game, "brawler", SIDE_HOSTILE, post.x, post.y);
    play(game, using(game, "banger", 5, 1));
    wait_turns(game, 1);
    ck_assert_int_eq(!point_equal(enemy->at, post), near);
}

TEST("an enemy goes to where it last saw its foe, and then goes home")
{
    game *game = open_ground(40, 3, 0, 1);
    actor *enemy = add_creature(game, "brawler", SIDE_HOSTILE, 7, 1);
    wait_turns(game, 1);
    roster_place(game, game_player(game), (point){39, 1});
    wait_turns(game, 6);
    ck_assert(point_equal(enemy->at, (point){0, 1}));
    wait_turns(game, 10);
    ck_assert(point_equal(enemy->at, (point){7, 1}));
}

TEST("a pack rouses its fellows within earshot, and no others")
{
    game *game = open_ground(30, 3, 0, 1);
    add_creature(game, "wolf", SIDE_HOSTILE, 8, 1);
    actor *near = add_creature(game, "brawler", SIDE_HOSTILE, 13, 1);
    actor *far = add_creature(game, "brawler", SIDE_HOSTILE, 22, 1);
    wait_turns(game, 3);
    ck_assert_int_lt(near->at.x, 13);
    ck_assert_int_eq(far->at.x, 22);
}

TEST("an enemy shot from beyond its sight comes to look")
{
    game *game = open_ground(12, 3, 0, 1);
    actor *enemy = add_creature(game, "brawler", SIDE_HOSTILE, 7, 1);
    set_attribute(game, enemy, DC_SIGHT, 2);
    play(game, using(game, "gun", 7, 1));
    wait_turns(game, 8);
    ck_assert_int_gt(info_of(game, enemy)->damage, 0);
}

TEST_EACH("a blind ally hears a fuse that is near, but cannot see the barrel beside it", barrel, 2)
{
    game *game = open_ground(15, 9, 1, 4);
    actor *ally = add_creature(game, "brawler", SIDE_ALLY, barrel ? 3 : 5, 4);
    if (barrel)
        ground_set_terrain(game, (point){5, 4}, row_of(game, TABLE_TERRAIN, "barrel"));
    order_squad(game, ORDER_HOLD, NOWHERE);
    afflict(game, ally, "blind", "");
    light_bomb(game, game_player(game), (point){7, 4}, 3);
    wait_turns(game, 3);
    ck_assert_int_eq(actor_hp(game, ally) < 100, barrel);
}

TEST_EACH("a thrower's aim is the same whoever hides beyond its sight", hidden, SIDE_COUNT)
{
    point aims[2];
    for (int round = 0; round < 2; round++) {
        game *game = open_ground(12, 5, 0, 2);
        set_attribute(game, add_creature(game, "lobber", SIDE_ALLY, 1, 2), DC_SIGHT, 5);
        add_target(game, SIDE_HOSTILE, 6, 2);
        if (round)
            add_target(game, (side)hidden, 7, 3);
        wait_turns(game, 1);
        ck_assert_int_eq(game->events.items->type, EVENT_USED);
        aims[round] = game->events.items->at;
    }
    ck_assert(point_equal(aims[0], aims[1]));
}

TEST("a guard is not drawn far from its post")
{
    game *game = open_ground(12, 3, 0, 1);
    actor *guard = add_creature(game, "sentry", SIDE_HOSTILE, 8, 1);
    wait_turns(game, 5);
    ck_assert_int_eq(guard->at.x, 8);
    for (int step = 0; step < 3; step++)
        play(game, moving(EAST));
    wait_turns(game, 6);
    ck_assert_int_gt(info_of(game, guard)->damage, 0);
}

TEST("the timid run from an enemy")
{
    game *game = open_ground(20, 5, 0, 0);
    actor *coward = add_creature(game, "coward", SIDE_NEUTRAL, 8, 2);
    actor *enemy = add_creature(game, "post", SIDE_HOSTILE, 6, 2);
    wait_turns(game, 6);
    ck_assert_int_gt(point_steps(coward->at, enemy->at), 5);
}
