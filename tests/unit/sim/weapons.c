/* Blows, shots, spells and supplies. */
#include "sim/actor.h"
#include "sim/roster.h"
#include "sim/scene.h"

static game *with_mana(game *game)
{
    roster_set_kind(game, game_player(game), row_of(game, TABLE_CREATURE, "post"));
    return game;
}

TEST("a miss flies on and hits whoever is behind, as the forecast warned")
{
    game *game = scene("@.h.n\n");
    const actor *neutral = who(game, 4, 0);
    set_attribute(game, game_player(game), DC_ACCURACY, 80);
    command shot = using(game, "gun", 2, 0);
    ck_assert_int_eq(victim_in(foresee(game, shot), who(game, 2, 0))->chance, 80);
    ck_assert_int_eq(victim_in(foresee(game, shot), neutral)->chance, 16);
    force_rolls(game, (const int32_t[]){81, 80, 0});
    play(game, shot);
    ck_assert_int_eq(actor_hp(game, who(game, 2, 0)), 100);
    ck_assert_int_eq(actor_hp(game, neutral), 90);
}

TEST("a shot passes an ally, out loud, and stops in the first that it hits")
{
    game *game = scene("@ahh\n");
    play(game, using(game, "gun", 3, 0));
    ck_assert_ptr_nonnull(rule_event(game, DC_EVENT_BLOCKED_FRIENDLY, who(game, 1, 0)));
    ck_assert_int_eq(actor_hp(game, who(game, 2, 0)), 90);
    ck_assert_int_eq(actor_hp(game, who(game, 3, 0)), 100);
}

TEST("a gun must be reloaded")
{
    game *game = scene("@.h\n");
    command shot = using(game, "gun", 2, 0);
    play(game, shot);
    wait_turns(game, 1);
    ck_assert_int_eq(command_play(game, shot), REFUSED_FORBIDDEN);
    ck_assert_str_eq(dc_name(game->world, DC_NAMES_STATUS,
                             check_forbidding_status(game, game_player(game), shot)),
                     "cooldown");
    wait_turns(game, 1);
    play(game, shot);
}

TEST("a pierce hits everyone in its line that the policy lets it")
{
    game *game = scene("@hafh\n");
    play(game, using(game, "spear", 1, 0));
    ck_assert_int_eq(actor_hp(game, who(game, 2, 0)), 100);
    ck_assert_int_eq(actor_hp(game, who(game, 3, 0)), 90);
    ck_assert_int_eq(actor_hp(game, who(game, 4, 0)), 90);
}

TEST("a cone reaches what is ahead and not what is beside")
{
    game *game = scene("@h..h\n"
                       "hh...\n");
    play(game, using(game, "scatter", 2, 0));
    ck_assert_int_eq(actor_hp(game, who(game, 1, 0)), 84); /* 20 at 10 of 35 tenths */
    ck_assert_int_eq(actor_hp(game, who(game, 1, 1)), 86);
    ck_assert_int_eq(actor_hp(game, who(game, 0, 1)), 100);
    ck_assert_int_eq(actor_hp(game, who(game, 4, 0)), 100);
}

TEST("a chain skips allies, takes in friends, and stops after its jumps")
{
    game *game = with_mana(scene("@..hafhh\n"));
    play(game, using(game, "bolt", 3, 0));
    ck_assert_int_eq(actor_hp(game, who(game, 4, 0)), 100);
    ck_assert_int_eq(actor_hp(game, who(game, 5, 0)), 90);
    ck_assert_int_eq(actor_hp(game, who(game, 6, 0)), 90);
    ck_assert_int_eq(actor_hp(game, who(game, 7, 0)), 100);
}

TEST("spells cost mana, which comes back with time")
{
    game *game = with_mana(scene("@..h\n"));
    command bolt = using(game, "bolt", 3, 0);
    play(game, bolt);
    play(game, bolt);
    ck_assert_int_eq(actor_mana(game, game_player(game)), 3);
    ck_assert_int_eq(command_play(game, bolt), REFUSED_NO_MANA);
    wait_turns(game, 2);
    play(game, bolt);
}

TEST("summons belong to their summoner and leave when their time is up")
{
    game *game = scene(".@.\n");
    play(game, using(game, "whistle", -1, -1));
    ck_assert(dc_get_actor(game->world, who(game, 0, 0)->handle)->owner ==
              game_player(game)->handle);
    ck_assert_int_eq(actor_side(game, who(game, 2, 0)), SIDE_ALLY);
    wait_turns(game, 4);
    ck_assert_int_eq(game->living.count, 1);
}

TEST("a supply heals and cures a neighbour, and is used up")
{
    game *game = scene("@a\n");
    const actor *ally = who(game, 1, 0);
    dc_set_vitals(game->world, ally->handle, 50, DC_NONE);
    afflict(game, ally, "blind", "");
    command aid = using(game, "salve", 1, 0);
    play(game, aid);
    ck_assert_int_eq(actor_hp(game, ally), 60);
    ck_assert(!has_status(game, ally, "blind"));
    ck_assert_int_eq(command_play(game, aid), REFUSED_NOT_CARRIED);
}

TEST("some items work only while a status allows them")
{
    game *game = scene("@..\n");
    command signal = using(game, "signal", 2, 0);
    ck_assert_int_eq(command_play(game, signal), REFUSED_FORBIDDEN);
    afflict(game, game_player(game), "special", "signal");
    play(game, signal);
}

TEST("a leap closes the distance, and a drain heals by what it took")
{
    game *game = scene("@...h\n");
    dc_set_vitals(game->world, game_player(game)->handle, 50, DC_NONE);
    play(game, using(game, "test_leap", 4, 0));
    ck_assert_int_eq(actor_hp(game, who(game, 3, 0)), 60);
}

TEST("gear takes a slot, and taking it off leaves the stats as they were")
{
    game *game = scene("@\n");
    dc_actor player = game_player(game)->handle;
    int32_t blind = dc_find(game->world, DC_NAMES_STATUS, "blind");
    command helm = using(game, "helm", -1, -1);
    command visor = using(game, "visor", -1, -1);
    ck_assert_int_eq(dc_attribute(game->world, player, DC_DEFENSE), 3);
    ck_assert_int_eq(command_play(game, visor), REFUSED_NO_SLOT);
    play(game, helm);
    ck_assert_int_eq(dc_attribute(game->world, player, DC_MAX_HP), 100);
    ck_assert_int_eq(dc_resistance(game->world, player, blind), 0);
    play(game, visor);
    ck_assert_int_eq(dc_resistance(game->world, player, blind), 80);
}
