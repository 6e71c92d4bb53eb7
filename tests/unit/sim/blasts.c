/* Throws, fuses, chain reactions and who answers for them. */
#include "campaign/game.h"
#include "sim/actor.h"
#include "sim/ground.h"
#include "sim/pack.h"
#include "sim/scene.h"
#include "store/save.h"

TEST("a fuse bursts when its time is up, with falloff")
{
    game *game = scene("@...hhhh\n");
    play(game, using(game, "bomb", 4, 0));
    ck_assert_int_eq(actor_hp(game, who(game, 4, 0)), 100);
    wait_turns(game, 1);
    ck_assert_int_eq(actor_hp(game, who(game, 4, 0)), 60);
    ck_assert_int_eq(actor_hp(game, who(game, 5, 0)), 75);
    ck_assert_int_eq(actor_hp(game, who(game, 6, 0)), 90);
    ck_assert_int_eq(actor_hp(game, who(game, 7, 0)), 100);
    ck_assert_int_eq(pack_count(game, game_player(game), row_of(game, TABLE_ITEM, "bomb")), 0);
}

TEST("a wall stops a blast, and so does a creature that gives cover")
{
    game *game = scene("....h\n"
                       "....#\n"
                       "@....\n"
                       ".....\n"
                       "....h\n");
    const actor *hatch = add_creature(game, "hatch", SIDE_HOSTILE, 4, 3);
    play(game, using(game, "squib", 4, 2));
    ck_assert_int_eq(actor_hp(game, hatch), 75);
    ck_assert_int_eq(actor_hp(game, who(game, 4, 0)), 100);
    ck_assert_int_eq(actor_hp(game, who(game, 4, 4)), 100);
}

TEST("a known wall refuses a throw, and an unknown one drops it short")
{
    game *game = scene("@.....\n");
    afflict(game, game_player(game), "blind", "");
    ground_set_terrain(game, (point){4, 0}, game->content->basics.wall);
    play(game, using(game, "bomb", 5, 0));
    ck_assert_int_eq(game->fuses.items[0].at.x, 3);
    game = scene("@.#...\n");
    ck_assert_int_eq(command_play(game, using(game, "bomb", 5, 0)), REFUSED_NO_LINE);
}

TEST("an attack modifier counts when the grenade is thrown, not when it bursts")
{
    game *game = scene("@...h\n");
    afflict(game, game_player(game), "focus", "");
    play(game, using(game, "bomb", 4, 0));
    ck_assert(!has_status(game, game_player(game), "focus"));
    wait_turns(game, 1);
    ck_assert_int_eq(actor_hp(game, who(game, 4, 0)), 40);
}

TEST("a grenade is credited to its thrower after a save and the thrower's death")
{
    game *before = scene("@...h..h\n");
    actor *thrower = who(before, 7, 0);
    int32_t bomb = row_of(before, TABLE_ITEM, "bomb");
    pack_give(before, thrower, bomb, 1);
    command_perform_overridden(before, thrower, command_to_use(before, bomb, (point){1, 0}));
    problem problem;
    buffer saved = save_encode(before, NULL);
    game *game = save_decode("save", saved.data, saved.size, before->content, NULL, &problem);
    ck_assert_ptr_nonnull(game);
    dc_set_vitals(game->world, thrower->handle, 1, DC_NONE);
    play(game, using(game, "squib", 7, 0));
    ck_assert_ptr_null(who(game, 7, 0));
    wait_turns(game, 1);
    const dc_event *wound = rule_event(game, DC_EVENT_DAMAGE, game_player(game));
    ck_assert(wound && wound->cause.instigator == thrower->handle);
    ck_assert_str_eq(wound->cause.source, "bomb");
    free(saved.data);
    game_free(game);
}

TEST("in a room packed with barrels and bloaters each bursts once, all credited to the thrower")
{
    game *game = scene("@......0.0.0.0.0.0.0\n"
                       "........0.0.0.0.0.0.\n"
                       ".......0.0.0.0.0.0.0\n");
    int primed = 20;
    for (int y = 0; y < 3; y++)
        for (int x = 7; x < 20; x++)
            if (!board_traits(&game->board, (point){x, y}))
                primed += add_creature(game, "balloon", SIDE_HOSTILE, x, y) != NULL;
    play(game, using(game, "squib", 6, 1));
    ck_assert_int_eq(count_events(game, EVENT_BURST), 1 + primed);
    ck_assert_int_eq(dc_get_actor(game->world, game_player(game)->handle)->kills, primed - 20);
}

TEST("a blast and the barrel that it sets off are one offence")
{
    game *game = scene("@...f0\n");
    const actor *friend = who(game, 4, 0);
    dc_set_combat(game->world, friend->handle, true);
    dc_set_setting(game->world, DC_SETTING_FRIEND_HIT_GAP, 0);
    play(game, using(game, "squib", 4, 0));
    ck_assert_int_eq(actor_hp(game, friend), 100 - 40 - 13);
    ck_assert_int_eq(dc_friend_hits(game->world, friend->handle, game_player(game)->handle, NULL),
                     1);
}

TEST("a neutral who sees a killing turns, and one behind a wall does not")
{
    game *game = scene("@...n...#.\n");
    const actor *witness = add_creature(game, "post", SIDE_NEUTRAL, 7, 0);
    const actor *unaware = add_creature(game, "post", SIDE_NEUTRAL, 9, 0);
    dc_set_vitals(game->world, who(game, 4, 0)->handle, 1, DC_NONE);
    command throw = using(game, "squib", 4, 0);
    ck_assert(victim_in(foresee(game, throw), witness)->witness);
    play(game, throw);
    ck_assert_int_eq(actor_side(game, witness), SIDE_HOSTILE);
    ck_assert_int_eq(actor_side(game, unaware), SIDE_NEUTRAL);
}

TEST("perks change the range, fuse, strength and self percentage of a throw")
{
    game *game = scene("@........h\n");
    ck_assert_int_eq(command_play(game, using(game, "bomb", 9, 0)), REFUSED_TOO_FAR);
    LIST_PUSH(game->perks, row_of(game, TABLE_PERK, "test_reach"));
    play(game, using(game, "bomb", 9, 0));
    ck_assert_int_eq(actor_hp(game, who(game, 9, 0)), 40);
    play(game, using(game, "squib", 0, 0));
    ck_assert_int_eq(actor_hp(game, game_player(game)), 94);
}

TEST("a shaped charge spares the half that faces the thrower")
{
    game *game = scene("@..hhh\n");
    LIST_PUSH(game->perks, row_of(game, TABLE_PERK, "test_shaped"));
    play(game, using(game, "squib", 4, 0));
    ck_assert_int_eq(actor_hp(game, who(game, 3, 0)), 100);
    ck_assert_int_eq(actor_hp(game, who(game, 5, 0)), 75);
}

TEST("a sticky grenade goes where its enemy goes")
{
    game *game = scene("@...h..\n");
    actor *enemy = who(game, 4, 0);
    LIST_PUSH(game->perks, row_of(game, TABLE_PERK, "test_sticky"));
    play(game, using(game, "bomb", 4, 0));
    command_perform_overridden(game, enemy, moving(EAST));
    wait_turns(game, 1);
    ck_assert_int_eq(actor_hp(game, enemy), 60);
}

TEST_EACH("thrift returns a grenade for three kills, unless it hurt a friendly", hurts_ally, 2)
{
    game *game = scene(hurts_ally ? "@..hhha\n" : "@..hhh.\n");
    for (int x = 3; x <= 5; x++)
        dc_set_vitals(game->world, who(game, x, 0)->handle, 1, DC_NONE);
    LIST_PUSH(game->perks, row_of(game, TABLE_PERK, "test_thrift"));
    command throw = using(game, "squib", 4, 0);
    play(game, throw);
    ck_assert_int_eq(pack_count(game, game_player(game), throw.what), !hurts_ally);
}
