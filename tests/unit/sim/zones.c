/* Fire, oil and water. */
#include "combat/zone.h"
#include "sim/actor.h"
#include "sim/ground.h"
#include "sim/roster.h"
#include "sim/scene.h"

static void lay(game *game, const char *kind, int x)
{
    dc_cause cause = dc_cause_of(game->world, DC_ENVIRONMENT, NULL);
    zone_place(game, (point){x, 0}, row_of(game, TABLE_ZONE, kind), &cause);
}

TEST("a fire burns each turn in its thrower's name, and goes out on time")
{
    game *game = scene("@...h\n");
    const actor *enemy = who(game, 4, 0);
    play(game, using(game, "torch", 4, 0));
    wait_turns(game, 2);
    ck_assert_int_eq(rule_event(game, DC_EVENT_DAMAGE, enemy)->kind, DC_KIND_DOT);
    ck_assert_ptr_nonnull(game_zone_at(game, enemy->at));
    wait_turns(game, 1);
    ck_assert_int_eq(game->zones.count, 0);
    ck_assert_int_eq(dc_get_actor(game->world, game_player(game)->handle)->damage, 8 + 3 * 4);
}

TEST("fire runs along oil and wood a tile a turn, and keeps its owner")
{
    game *game = scene("@.....=h\n");
    const actor *enemy = who(game, 7, 0);
    lay(game, "test_oil", 5);
    lay(game, "test_oil", 7);
    play(game, using(game, "torch", 3, 0));
    ck_assert_str_eq(ground_terrain_at(game, (point){6, 0})->id, "stall");
    wait_turns(game, 1);
    ck_assert_str_eq(ground_terrain_at(game, (point){6, 0})->id, "floor");
    wait_turns(game, 2);
    ck_assert(rule_event(game, DC_EVENT_DAMAGE, enemy)->cause.instigator ==
              game_player(game)->handle);
}

TEST("walking, swapping and being pushed all meet what lies on a tile")
{
    game *game = scene("@ah.....\n");
    actor *player = game_player(game);
    const actor *ally = who(game, 1, 0);
    const actor *enemy = who(game, 2, 0);
    lay(game, "test_fire", 0);
    lay(game, "test_fire", 4);
    command_perform_overridden(game, player, moving(EAST));
    ck_assert_int_eq(actor_hp(game, ally), 97); /* the player's doing, so 65% of 4 */
    command_perform_overridden(game, player, using(game, "thumper", 2, 0));
    ck_assert_int_eq(actor_hp(game, enemy), 96);
    game = scene("@.\n");
    lay(game, "test_fire", 1);
    command_perform_overridden(game, game_player(game), moving(EAST));
    ck_assert_int_eq(actor_hp(game, game_player(game)), 96);
}

TEST("the map's own fire angers nobody")
{
    game *game = scene("@.n\n");
    lay(game, "test_fire", 2);
    wait_turns(game, 3);
    ck_assert_int_eq(actor_hp(game, who(game, 2, 0)), 88);
    ck_assert_int_eq(actor_side(game, who(game, 2, 0)), SIDE_NEUTRAL);
}

TEST("frost puts a fire out, and water both refuses it and quenches whoever wades in")
{
    game *game = scene("@,...\n");
    lay(game, "test_fire", 1);
    lay(game, "test_fire", 4);
    ck_assert_int_eq(game->zones.count, 1);
    play(game, using(game, "snowball", 4, 0));
    ck_assert_int_eq(game->zones.count, 0);
    afflict(game, game_player(game), "burn", "");
    play(game, moving(EAST));
    ck_assert(!has_status(game, game_player(game), "burn"));
}

TEST("water carries lightning three tiles, as splash")
{
    game *game = scene("@..h,,aa\n");
    for (int x = 3; x < 8; x++)
        ground_set_terrain(game, (point){x, 0}, content_terrain_of(game->content, ','));
    roster_set_kind(game, game_player(game), row_of(game, TABLE_CREATURE, "post"));
    play(game, using(game, "bolt", 3, 0));
    ck_assert_int_eq(actor_hp(game, who(game, 3, 0)), 90);
    ck_assert_int_eq(actor_hp(game, who(game, 6, 0)), 97); /* half of 10, then 65% */
    ck_assert_int_eq(actor_hp(game, who(game, 7, 0)), 100);
}
