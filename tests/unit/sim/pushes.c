/* Knockback, collisions and falls. */
#include "combat/blast.h"
#include "sim/actor.h"
#include "sim/pack.h"
#include "sim/scene.h"
#include "turn/clock.h"

TEST("a push cut short by a wall hurts for each tile that is left")
{
    game *game = scene("@..h.#\n");
    const actor *enemy = who(game, 3, 0);
    play(game, using(game, "thumper", 3, 0));
    ck_assert_int_eq(enemy->at.x, 4);
    ck_assert_int_eq(actor_hp(game, enemy), 85);
    ck_assert_int_eq(rule_event(game, DC_EVENT_DAMAGE, enemy)->kind, DC_KIND_DISPLACEMENT);
}

TEST("those in front are pushed first, so a file of them does not collide")
{
    game *game = scene("@...hh......\n");
    const actor *near = who(game, 4, 0);
    const actor *far = who(game, 5, 0);
    play(game, using(game, "thumper", 3, 0));
    ck_assert_int_eq(far->at.x, 6);  /* 4 at a quarter */
    ck_assert_int_eq(near->at.x, 5); /* 4 at five eighths is 3, and the other is in the way */
    ck_assert_int_eq(actor_hp(game, far), 90);
}

TEST("a friend whom an enemy slams into a wall does not blame the player")
{
    game *game = scene("@...#f..h\n");
    actor *enemy = who(game, 8, 0);
    const actor *friend = who(game, 5, 0);
    int32_t thumper = row_of(game, TABLE_ITEM, "thumper");
    pack_give(game, enemy, thumper, 1);
    command_perform_overridden(game, enemy, command_to_use(game, thumper, friend->at));
    ck_assert(rule_event(game, DC_EVENT_DAMAGE, friend)->cause.instigator == enemy->handle);
    ck_assert_int_eq(dc_friend_hits(game->world, friend->handle, game_player(game)->handle, NULL),
                     0);
    ck_assert_int_eq(actor_side(game, friend), SIDE_FRIEND);
}

TEST("drowning is forecast, credited and counted as a strike")
{
    game *game = scene("@..n~\n");
    const actor *neutral = who(game, 3, 0);
    command throw = using(game, "thumper", 3, 0);
    const forecast *forecast = foresee(game, throw);
    ck_assert(forecast->grave);
    ck_assert_int_eq(victim_in(forecast, neutral)->fate, FATE_KILLED);
    ck_assert_int_eq(victim_in(forecast, neutral)->falls_in,
                     content_terrain_of(game->content, '~'));
    play(game, throw);
    ck_assert(!neutral->present);
    ck_assert_int_eq(dc_get_actor(game->world, game_player(game)->handle)->strikes, 1);
}

TEST("an ally who is pushed in is left downed on the bank")
{
    game *game = scene("@..a~\n");
    play(game, using(game, "thumper", 3, 0));
    ck_assert(actor_is_downed(game, who(game, 3, 0)));
}

TEST("a swimmer is pushed into deep water unharmed, but not off a ledge")
{
    game *game = scene("@...~~~~~\n");
    const actor *fish = add_creature(game, "fish", SIDE_HOSTILE, 3, 0);
    command_perform_overridden(game, game_player(game), using(game, "thumper", 3, 0));
    ck_assert_int_eq(fish->at.x, 7);
    game = scene("@...:\n");
    fish = add_creature(game, "fish", SIDE_HOSTILE, 3, 0);
    command_perform_overridden(game, game_player(game), using(game, "thumper", 3, 0));
    ck_assert(!fish->present);
}

TEST("under a policy that removes the push nobody moves")
{
    game *game = scene("@..a~\n");
    dc_set_mode(game->world, dc_find(game->world, DC_NAMES_MODE, "off"));
    play(game, using(game, "thumper", 3, 0));
    ck_assert(actor_is_up(game, who(game, 3, 0)));
}

TEST("a pull stops at the puller's feet")
{
    game *game = scene("@....h\n");
    play(game, using(game, "hook", 5, 0));
    ck_assert_int_eq(actor_hp(game, who(game, 1, 0)), 100);
}

TEST("someone flung into a barrel sets it off")
{
    game *game = scene("@..h..0\n");
    play(game, using(game, "thumper", 3, 0));
    ck_assert_int_eq(actor_hp(game, who(game, 5, 0)), 100 - 10 - 13);
}

TEST_EACH("a death by the dose that turned her is murder, whether or not the log was cleared",
          clear, 2)
{
    game *game = scene("@..n.\n");
    const actor *witness = add_creature(game, "post", SIDE_NEUTRAL, 4, 0);
    const actor *victim = who(game, 3, 0);
    dc_affliction poison = {dc_find(game->world, DC_NAMES_STATUS, "poison"), 100, .every = TURN,
                            .amount = 100, .step = 100};
    dc_hit hit;
    dc_hit_init(&hit, sizeof hit);
    hit.cause = dc_cause_of(game->world, game_player(game)->handle, NULL);
    hit.cause.action = dc_new_action(game->world);
    hit.target = victim->handle;
    hit.statuses = &poison;
    hit.status_count = 1;
    ck_assert_int_eq(dc_resolve(game->world, &hit, NULL), DC_OK);
    aftermath_settle(game);
    if (clear)
        event_clear_all(game);
    clock_advance(game, TURN);
    ck_assert(!victim->present);
    ck_assert_int_eq(actor_side(game, witness), SIDE_HOSTILE);
}

TEST("angering a neutral with the blast that drowns her does not hide it from witnesses")
{
    game *game = scene("@..n~\n"
                       ".....\n"
                       ".....\n"
                       ".....\n");
    const actor *witness = add_creature(game, "post", SIDE_NEUTRAL, 0, 3);
    play(game, using(game, "thumper", 3, 0));
    ck_assert_int_eq(actor_side(game, witness), SIDE_HOSTILE);
}
