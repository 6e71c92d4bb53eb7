/* Creatures mind their own side's skin. */
#include "ai/yard.h"
#include "combat/charge.h"
#include "combat/use.h"
#include "sim/actor.h"

static void set_mode(game *game, const char *mode)
{
    dc_set_mode(game->world, dc_find(game->world, DC_NAMES_MODE, mode));
}

static int64_t harm_to_others(const game *game, const actor *actor)
{
    const dc_actor_info *info = info_of(game, actor);
    return info->team_damage + info->neutral_damage + info->self_damage;
}

TEST_EACH("in any crowd, a sane ally throws at enemies and never at anyone else", mode, 6)
{
    int64_t damage = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        random_stream random = random_from(seed, 0);
        game *game = open_ground(11, 11, 0, 0);
        dc_set_mode(game->world, mode);
        actor *lobber = add_creature(game, "lobber", SIDE_ALLY, 2, 2);
        for (int count = 0; count < 14; count++) {
            point at = {random_between(&random, 1, 7), random_between(&random, 1, 7)};
            if (!game_actor_at(game, at))
                add_target(game, (side)(count % SIDE_COUNT), at.x, at.y);
        }
        wait_turns(game, 6);
        ck_assert_msg(harm_to_others(game, lobber) == 0, "seed %d", (int)seed);
        damage += info_of(game, lobber)->damage;
    }
    ck_assert_int_gt(damage, 1000);
}

TEST_EACH("an ally throws beside a barrel only if it would reach no friend", friend, 2)
{
    game *game = yard("############\n"
                      "#@.....h0..#\n"
                      "############\n");
    actor *lobber = add_creature(game, "lobber", SIDE_ALLY, 2, 1);
    if (friend)
        add_target(game, SIDE_FRIEND, 10, 1);
    wait_turns(game, 1);
    ck_assert_int_eq(harm_to_others(game, lobber), 0);
    ck_assert_int_eq(count_events(game, EVENT_BURST), friend ? 0 : 2);
}

TEST_EACH("an ally shoots past the squad only where the mode lets the shot pass", full, 2)
{
    game *game = yard("########\n"
                      "#@..a.h#\n"
                      "########\n");
    set_mode(game, full ? "full" : "siege");
    actor *gunman = add_creature(game, "gunman", SIDE_ALLY, 2, 1);
    wait_turns(game, 1);
    ck_assert_int_eq(actor_hp(game, who(game, 6, 1)), full ? 100 : 90);
    ck_assert_int_eq(harm_to_others(game, gunman), 0);
}

TEST_EACH("an ally holds a shot whose miss would fly on into a friend", may_miss, 2)
{
    game *game = scene("#########\n"
                       "#@....hf#\n"
                       "#########\n");
    add_creature(game, "gunman", SIDE_ALLY, 2, 1);
    set_attribute(game, who(game, 6, 1), DC_EVASION, may_miss ? 10 : 0);
    wait_turns(game, 1);
    ck_assert_int_eq(count_events(game, EVENT_USED), !may_miss);
}

TEST("a shooter whose line is blocked finds another")
{
    game *game = yard(".........\n"
                      ".........\n"
                      "@...f.h..\n"
                      ".........\n"
                      ".........\n");
    actor *gunman = add_creature(game, "gunman", SIDE_ALLY, 2, 2);
    wait_turns(game, 6);
    ck_assert_int_gt(info_of(game, gunman)->damage, 0);
    ck_assert_int_eq(harm_to_others(game, gunman), 0);
}

TEST_EACH("only a reckless enemy bombs its own to get at the squad", reckless, 2)
{
    game *game = yard("##########\n"
                      "#@h......#\n"
                      "##########\n");
    actor *thrower = add_creature(game, reckless ? "madcap" : "lobber", SIDE_HOSTILE, 7, 1);
    wait_turns(game, 1);
    ck_assert_int_eq(info_of(game, thrower)->team_damage > 0, reckless);
}

TEST("a healer tends the hurt, and leaves a zombie alone")
{
    game *game = yard("@.a\n"
                      "..a\n");
    add_creature(game, "nurse", SIDE_ALLY, 1, 0);
    set_hp(game, who(game, 2, 0), 20);
    set_hp(game, who(game, 2, 1), 50);
    afflict(game, who(game, 2, 0), "zombie", "");
    wait_turns(game, 8);
    ck_assert_int_eq(actor_hp(game, who(game, 2, 0)), 20);
    ck_assert_int_gt(actor_hp(game, who(game, 2, 1)), 50);
}

TEST("a friend who has turned goes for the player, past the nearer squad")
{
    game *game = yard("........\n"
                      "@....a..\n"
                      "........\n");
    actor *friend = add_creature(game, "brawler", SIDE_FRIEND, 7, 1);
    play(game, using(game, "dart", 7, 1));
    play(game, using(game, "wide_squib", 7, 0));
    ck_assert_int_eq(actor_side(game, friend), SIDE_HOSTILE);
    wait_turns(game, 10);
    ck_assert_int_gt(info_of(game, friend)->damage, 0);
}

TEST("a hunter passes the strong for the weak")
{
    game *game = yard("...a...\n"
                      ".......\n"
                      "......@\n");
    add_creature(game, "wolf", SIDE_HOSTILE, 0, 2);
    set_hp(game, game_player(game), 50);
    wait_turns(game, 12);
    ck_assert_int_lt(actor_hp(game, game_player(game)), 50);
    ck_assert_int_eq(actor_hp(game, who(game, 3, 0)), 100);
}

TEST_EACH("the chain that creatures weigh jumps over a gap, and not through a wall", walled, 2)
{
    game *game = yard(walled ? "#######\n"
                               "#@..h#f\n"
                               "#######\n"
                             : "#######\n"
                               "#@..h.f\n"
                               "#######\n");
    actor *caster = add_creature(game, "gunman", SIDE_ALLY, 2, 1);
    int32_t bolt = row_of(game, TABLE_ITEM, "bolt");
    charge charge = charge_prepare(game, caster, bolt, (point){4, 1});
    const actor *links[] = {who(game, 4, 1)};
    ck_assert_ptr_eq(chain_next_link(game, &charge, (point){4, 1}, links, 1),
                     walled ? NULL : who(game, 6, 1));
}
