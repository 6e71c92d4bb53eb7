/* One rescuer, who weighs the danger. */
#include "ai/yard.h"
#include "sim/actor.h"

TEST("the medic goes, though others are nearer, and they hold their places")
{
    game *game = open_ground(15, 5, 1, 2);
    actor *near = add_creature(game, "brawler", SIDE_ALLY, 3, 2);
    actor *nurse = add_creature(game, "nurse", SIDE_ALLY, 8, 0);
    actor *fallen = add_creature(game, "brawler", SIDE_ALLY, 5, 4);
    order_squad(game, ORDER_HOLD, NOWHERE);
    strike_down(game, fallen);
    wait_turns(game, 5);
    ck_assert(info_of(game, fallen)->reviver == nurse->handle);
    wait_turns(game, 8);
    ck_assert(actor_is_up(game, fallen));
    ck_assert(point_equal(near->at, (point){3, 2}));
}

TEST("of two who are equally near, only one goes")
{
    game *game = open_ground(13, 5, 6, 0);
    actor *left = add_creature(game, "brawler", SIDE_ALLY, 1, 4);
    actor *right = add_creature(game, "brawler", SIDE_ALLY, 11, 4);
    actor *fallen = add_creature(game, "brawler", SIDE_ALLY, 6, 4);
    order_squad(game, ORDER_HOLD, NOWHERE);
    strike_down(game, fallen);
    wait_turns(game, 14);
    ck_assert(actor_is_up(game, fallen));
    ck_assert_int_eq((left->at.x != 1) + (right->at.x != 11), 1);
}

TEST("another goes when the medic cannot")
{
    game *game = open_ground(9, 5, 0, 2);
    add_creature(game, "brawler", SIDE_ALLY, 6, 2);
    afflict(game, add_creature(game, "nurse", SIDE_ALLY, 1, 2), "sleep", "");
    strike_down(game, game_player(game));
    wait_turns(game, 14);
    ck_assert(actor_is_up(game, game_player(game)));
}

TEST("another goes while the medic is pinned")
{
    game *game = open_ground(12, 5, 0, 2);
    add_creature(game, "brawler", SIDE_ALLY, 2, 2);
    add_creature(game, "nurse", SIDE_ALLY, 10, 2);
    set_attribute(game, add_creature(game, "post", SIDE_HOSTILE, 11, 2), DC_ATTACK, 1);
    strike_down(game, game_player(game));
    wait_turns(game, 12);
    ck_assert(actor_is_up(game, game_player(game)));
}

TEST("a rescuer stays on its knees until the revive is done, however far the player is")
{
    game *game = open_ground(15, 3, 0, 1);
    actor *fallen = add_creature(game, "brawler", SIDE_ALLY, 9, 1);
    add_creature(game, "nurse", SIDE_ALLY, 8, 1);
    strike_down(game, fallen);
    wait_turns(game, (int)(dc_get_setting(game->world, DC_SETTING_REVIVE_TIME) / TURN));
    ck_assert(actor_is_up(game, fallen));
}

TEST("the player is lifted first")
{
    game *game = open_ground(9, 5, 0, 2);
    actor *fallen = add_creature(game, "brawler", SIDE_ALLY, 5, 2);
    add_creature(game, "nurse", SIDE_ALLY, 4, 2);
    strike_down(game, fallen);
    strike_down(game, game_player(game));
    wait_turns(game, 5);
    ck_assert(info_of(game, game_player(game))->reviver);
    ck_assert(actor_is_downed(game, fallen));
}

TEST("a rescuer waits for the grenade beside the fallen to go off")
{
    game *game = open_ground(15, 7, 0, 3);
    actor *fallen = add_creature(game, "brawler", SIDE_ALLY, 7, 3);
    actor *nurse = add_creature(game, "nurse", SIDE_ALLY, 3, 3);
    strike_down(game, fallen);
    light_bomb(game, game_player(game), (point){7, 4}, 5);
    wait_turns(game, 5);
    ck_assert(actor_is_downed(game, fallen));
    wait_turns(game, 12);
    ck_assert(actor_is_up(game, fallen));
    ck_assert_int_eq(actor_hp(game, nurse), 100);
}

TEST("a rescuer deals with the foe at its elbow before it kneels")
{
    game *game = open_ground(9, 5, 0, 2);
    actor *fallen = add_creature(game, "brawler", SIDE_ALLY, 3, 2);
    add_creature(game, "nurse", SIDE_ALLY, 4, 2);
    actor *foe = add_creature(game, "post", SIDE_HOSTILE, 5, 2);
    set_hp(game, foe, 10);
    strike_down(game, fallen);
    wait_turns(game, 2);
    ck_assert(!actor_is_up(game, foe) && !info_of(game, fallen)->reviver);
    wait_turns(game, 1);
    ck_assert(info_of(game, fallen)->reviver);
}

TEST("nobody lifts an ally who has turned")
{
    game *game = open_ground(9, 5, 0, 2);
    actor *turncoat = add_creature(game, "post", SIDE_ALLY, 7, 2);
    dc_set_setting(game->world, DC_SETTING_ALLY_HITS_OUT_OF_COMBAT, 0);
    play(game, using(game, "squib", 7, 2));
    ck_assert_int_eq(actor_side(game, turncoat), SIDE_HOSTILE);
    strike_down(game, turncoat);
    add_creature(game, "nurse", SIDE_ALLY, 6, 2);
    wait_turns(game, 10);
    ck_assert(!actor_is_up(game, turncoat));
}
