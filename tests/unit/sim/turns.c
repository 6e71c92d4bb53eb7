/* Moving, the order of events, and what statuses do to a command. */
#include "campaign/game.h"
#include "combat/movement.h"
#include "combat/use.h"
#include "sim/actor.h"
#include "sim/pack.h"
#include "sim/roster.h"
#include "sim/scene.h"

TEST("a refused command changes nothing")
{
    game *game = scene("#@~\n");
    const command refused[] = {moving(WEST),
                               moving(EAST),
                               moving(NORTH),
                               {VERB_MOVE, 99, NOWHERE},
                               {VERB_THROW, 9999, {0, 0}},
                               {VERB_FIRE, NO_REFERENCE, {2, 0}},
                               {VERB_ATTACK, NO_REFERENCE, {INT32_MIN, INT32_MAX}},
                               {VERB_REVIVE, NO_REFERENCE, {2, 0}},
                               {VERB_LEAVE, NO_REFERENCE, NOWHERE},
                               {VERB_COUNT, 0, NOWHERE}};
    uint64_t before = game_hash(game);
    for (int i = 0; i < COUNT_OF(refused); i++)
        ck_assert_int_ne(command_play(game, refused[i]), ACCEPTED);
    ck_assert(game_hash(game) == before);
}

TEST("a throw with no place is refused, since a recording could not say it")
{
    game *game = scene("@.\n");
    command throw = using(game, "healing", 0, 0);
    ck_assert_int_eq(check_command(game, game_player(game), throw), ACCEPTED);
    throw.at = NOWHERE;
    ck_assert_int_eq(command_play(game, throw), REFUSED_NO_PLACE);
}

TEST("a step into an enemy strikes, into an ally swaps, and onto loot takes it")
{
    game *game = scene("h@a\n");
    int32_t bomb = row_of(game, TABLE_ITEM, "bomb");
    const actor *ally = who(game, 2, 0);
    loot_drop(game, ally->at, bomb, 2);
    play(game, moving(WEST));
    ck_assert_int_eq(actor_hp(game, who(game, 0, 0)), 90);
    play(game, moving(EAST));
    ck_assert_int_eq(ally->at.x, 1);
    ck_assert_int_eq(pack_count(game, game_player(game), bomb), 2);
}

TEST_EACH("a frozen, sleeping or downed ally does not block a corridor", state, 3)
{
    game *game = scene("@a.\n");
    const actor *ally = who(game, 1, 0);
    if (state < 2) {
        afflict(game, ally, state ? "sleep" : "freeze", "");
    } else {
        dc_set_vitals(game->world, ally->handle, 1, DC_NONE);
        play(game, using(game, "squib", 2, 0));
        ck_assert(actor_is_downed(game, ally));
    }
    play(game, moving(EAST));
    ck_assert_int_eq(game_player(game)->at.x, 1);
}

TEST("an action takes the time that the core gives it")
{
    game *game = scene("@..\n");
    afflict(game, game_player(game), "heavy", "");
    play(game, moving(EAST));
    ck_assert_int_eq(game_now(game), 1500);
    play(game, (command){VERB_ORDER, ORDER_HOLD, NOWHERE});
    ck_assert_int_eq(game_now(game), 1500);
    ck_assert_int_eq(game->turns, 1);
}

TEST("a confused player walks the other way, and cannot travel")
{
    game *game = scene(".@.\n");
    afflict(game, game_player(game), "confuse", "");
    play(game, moving(EAST));
    ck_assert_int_eq(game_player(game)->at.x, 0);
    ck_assert(!compulsion_allows_steering(game, game_player(game)));
}

TEST("a shocked walker loses the fourth step")
{
    game *game = scene("@.....\n");
    afflict(game, game_player(game), "shock", "");
    for (int i = 0; i < 5; i++)
        play(game, moving(EAST));
    ck_assert_int_eq(game_player(game)->at.x, 4);
}

TEST("a berserk player goes for whoever is nearest, and is not blamed")
{
    game *game = scene("a..@.f\n");
    const actor *friend = who(game, 5, 0);
    afflict(game, game_player(game), "berserk", "");
    play(game, moving(WEST));
    wait_turns(game, 1);
    ck_assert_int_eq(actor_hp(game, friend), 80);
    ck_assert_int_eq(actor_side(game, friend), SIDE_FRIEND);
}

TEST("a sleeper can only wait")
{
    game *game = scene("@.\n");
    afflict(game, game_player(game), "sleep", "");
    ck_assert_int_eq(command_play(game, moving(EAST)), REFUSED_FORBIDDEN);
    ck_assert_int_eq(command_play(game, using(game, "bomb", 1, 0)), REFUSED_FORBIDDEN);
    wait_turns(game, 1);
}

TEST("a revive takes four turns beside the fallen")
{
    game *game = scene("@a..\n");
    const actor *ally = who(game, 1, 0);
    dc_set_vitals(game->world, ally->handle, 1, DC_NONE);
    play(game, using(game, "squib", 3, 0));
    play(game, (command){VERB_REVIVE, NO_REFERENCE, ally->at});
    wait_turns(game, 2);
    ck_assert(actor_is_downed(game, ally));
    wait_turns(game, 1);
    ck_assert_int_eq(actor_hp(game, ally), 30);
}

TEST("a creature changes phase on its first turn at its threshold, and keeps its HP")
{
    game *game = scene("@....\n");
    const actor *egg = add_creature(game, "egg", SIDE_HOSTILE, 4, 0);
    dc_set_vitals(game->world, egg->handle, 51, DC_NONE);
    wait_turns(game, 1);
    ck_assert_str_eq(game_kind(game, egg)->id, "egg");
    dc_set_vitals(game->world, egg->handle, 50, DC_NONE);
    wait_turns(game, 1);
    ck_assert_str_eq(game_kind(game, egg)->id, "post");
    ck_assert_int_eq(actor_hp(game, egg), 50);
    ck_assert_int_eq(dc_attribute(game->world, egg->handle, DC_DEFENSE), 0);
}

TEST("a stat that one of two kinds leaves out is the library's, and what was added to it stays")
{
    game *game = scene("@....\n");
    actor *changer = add_creature(game, "egg", SIDE_HOSTILE, 4, 0);
    stats_add(game, changer, &(stats){.attack = 3}, 1);
    roster_set_kind(game, changer, row_of(game, TABLE_CREATURE, "post"));
    ck_assert_int_eq(dc_attribute(game->world, changer->handle, DC_ATTACK), 7 + 3);
    roster_set_kind(game, changer, row_of(game, TABLE_CREATURE, "egg"));
    ck_assert_int_eq(dc_attribute(game->world, changer->handle, DC_ATTACK), 10 + 3);
}

TEST("a hostage is kept between its captor and the player, until the captor sleeps")
{
    game *game = scene("@.....n\n");
    actor *captor = add_creature(game, "post", SIDE_HOSTILE, 5, 0);
    const actor *hostage = who(game, 6, 0);
    int32_t grab = row_of(game, TABLE_ITEM, "test_grab");
    pack_give(game, captor, grab, 1);
    command_perform_overridden(game, captor, command_to_use(game, grab, hostage->at));
    wait_turns(game, 2);
    ck_assert_int_eq(hostage->at.x, 4);
    afflict(game, captor, "sleep", "");
    wait_turns(game, 1);
    ck_assert(hostage->held_by == DC_NOBODY);
}

TEST("every verb and every shape has a row in its table")
{
    for (int verb = 0; verb < VERB_COUNT; verb++)
        ck_assert_msg(verb_forms[verb].name && verb_forms[verb].perform, "verb %d", verb);
    for (int shape = 0; shape < SHAPE_COUNT; shape++)
        ck_assert_msg(shape_forms[shape].check && shape_forms[shape].deliver, "shape %d", shape);
}
