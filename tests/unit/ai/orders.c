/* The squad's orders, and that nobody blocks the way. */
#include "ai/ai.h"
#include "ai/yard.h"
#include "sim/actor.h"

static int steps_from_player(const game *game, const actor *actor)
{
    return point_steps(actor->at, game_player(game)->at);
}

TEST("follow: an ally comes round walls and through a door")
{
    game *game = yard("@...#.....\n"
                      "....#.###.\n"
                      "....#.#...\n"
                      "....+.#...\n");
    actor *ally = add_creature(game, "brawler", SIDE_ALLY, 8, 3);
    wait_turns(game, 16);
    ck_assert_int_le(steps_from_player(game, ally), 2);
}

TEST("hold: an ally stays behind until it is told to follow")
{
    game *game = open_ground(20, 3, 2, 1);
    actor *ally = add_creature(game, "brawler", SIDE_ALLY, 1, 1);
    order_squad(game, ORDER_HOLD, NOWHERE);
    for (int step = 0; step < 10; step++)
        play(game, moving(EAST));
    ck_assert_int_eq(ally->at.x, 1);
    order_squad(game, ORDER_FOLLOW, NOWHERE);
    wait_turns(game, 10);
    ck_assert_int_le(steps_from_player(game, ally), 2);
}

TEST("hold: an ally goes to the place, and is not drawn off by a foe")
{
    game *game = open_ground(15, 3, 0, 1);
    actor *ally = add_creature(game, "brawler", SIDE_ALLY, 1, 1);
    add_creature(game, "post", SIDE_HOSTILE, 9, 1);
    order_squad(game, ORDER_HOLD, (point){5, 1});
    wait_turns(game, 10);
    ck_assert_int_le(point_steps(ally->at, (point){5, 1}), 1);
}

TEST("attack: an ally passes a nearer foe for the one pointed out, and follows when it is dead")
{
    game *game = yard("...h....\n"
                      "........\n"
                      "........\n"
                      "@......h\n");
    actor *ally = add_creature(game, "brawler", SIDE_ALLY, 1, 3);
    actor *target = who(game, 7, 3);
    set_hp(game, target, 10);
    order_squad(game, ORDER_ATTACK, target->at);
    wait_turns(game, 7);
    ck_assert(!actor_is_up(game, target));
    ck_assert_int_eq(info_of(game, ally)->damage, 10);
    wait_turns(game, 7);
    ck_assert_int_lt(actor_hp(game, who(game, 3, 0)), 100);
}

TEST("fall back: an ally leaves a melee, at the price of a free blow")
{
    game *game = open_ground(10, 3, 0, 1);
    actor *ally = add_creature(game, "brawler", SIDE_ALLY, 6, 1);
    add_creature(game, "post", SIDE_HOSTILE, 7, 1);
    order_squad(game, ORDER_FALL_BACK, NOWHERE);
    wait_turns(game, 6);
    ck_assert_int_le(steps_from_player(game, ally), 2);
    ck_assert_int_eq(actor_hp(game, ally), 93);
}

TEST("clear: the squad leaves the place, keeps out while the order stands, and then returns")
{
    game *game = open_ground(15, 11, 0, 5);
    actor *foe = add_creature(game, "post", SIDE_HOSTILE, 6, 5);
    actor *one = add_creature(game, "brawler", SIDE_ALLY, 5, 5);
    actor *other = add_creature(game, "brawler", SIDE_ALLY, 6, 4);
    order_squad(game, ORDER_CLEAR, foe->at);
    wait_turns(game, 3);
    play(game, using(game, "squib", 6, 5));
    ck_assert_int_eq(info_of(game, game_player(game))->team_damage, 0);
    wait_turns(game, 8);
    ck_assert_int_eq(point_steps(one->at, foe->at), 1);
    ck_assert_int_eq(point_steps(other->at, foe->at), 1);
}

TEST("a friend takes no orders")
{
    game *game = open_ground(10, 3, 0, 1);
    actor *friend = add_creature(game, "brawler", SIDE_FRIEND, 6, 1);
    add_creature(game, "post", SIDE_HOSTILE, 7, 1);
    order_squad(game, ORDER_FALL_BACK, NOWHERE);
    wait_turns(game, 4);
    ck_assert_int_eq(friend->at.x, 6);
}

static const char *const helpless[] = {"freeze", "sleep", "stone", NULL};

static void disable(game *game, const actor *actor, const char *status)
{
    if (status)
        afflict(game, actor, status, "");
    else
        strike_down(game, actor);
}

TEST_EACH("a corridor stays open to the player past a frozen, sleeping or downed ally", how, 4)
{
    game *game = yard("#######\n"
                      "#@....#\n"
                      "#######\n");
    disable(game, add_creature(game, "brawler", SIDE_ALLY, 2, 1), helpless[how]);
    for (int step = 0; step < 4; step++)
        play(game, moving(EAST));
    ck_assert_int_eq(game_player(game)->at.x, 5);
}

TEST_EACH("a doorway stays open to a follower past a frozen, sleeping or downed ally", how, 4)
{
    game *game = yard(".....#...\n"
                      "@........\n"
                      ".....#...\n");
    actor *follower = add_creature(game, "brawler", SIDE_FRIEND, 8, 1);
    follower->mind.errand = ERRAND_FOLLOW;
    disable(game, add_creature(game, "brawler", SIDE_ALLY, 5, 1), helpless[how]);
    wait_turns(game, 10);
    ck_assert_int_le(steps_from_player(game, follower), 2);
}

TEST("a brawler gets past a shooter of its own side in a corridor")
{
    game *game = yard("##########\n"
                      "#@.....h.#\n"
                      "##########\n");
    add_creature(game, "gunman", SIDE_ALLY, 3, 1);
    actor *brawler = add_creature(game, "brawler", SIDE_ALLY, 2, 1);
    wait_turns(game, 8);
    ck_assert_int_gt(info_of(game, brawler)->damage, 0);
}
