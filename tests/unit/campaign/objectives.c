/* Sites, tasks, waves, the tide, the boss, and how a run is won or lost. */
#include "campaign/objective.h"
#include "campaign/trip.h"
#include "sim/actor.h"
#include "sim/roster.h"

TEST("a site's creatures appear only as it comes into view, with its news")
{
    game *game = trip("plain");
    ck_assert_int_eq(count_of(game, "lump"), 0);
    jump_to(game, heart_of(game));
    ck_assert(was_said(game, "sighted"));
    ck_assert_int_eq(count_of(game, "lump"), 2);
    ck_assert_int_eq(count_of(game, "guard"), 1);
}

TEST("a site's enemies wait until one of them is seen, so no fight starts out of sight")
{
    game *game = trip("plain");
    const site *post = &campaign_progress(game)->sites.items[1];
    point guard = post->spawns.items[0].at;
    ck_assert_int_eq(post->spawns.items[0].kind, row_of(game, TABLE_CREATURE, "guard"));
    set_attribute(game, game_player(game), DC_SIGHT, 2);
    jump_to(game, guard);
    ck_assert_int_eq(count_of(game, "guard"), 1);
    ck_assert_int_eq(count_of(game, "lump"), 0);
    jump_to(game, heart_of(game));
    ck_assert_int_eq(count_of(game, "lump"), 2);
}

TEST("the exit stays shut until the task is done")
{
    game *game = trip("plain");
    ck_assert_int_eq(command_play(game, plain_command(VERB_LEAVE)), REFUSED_NOT_AT_EXIT);
    ck_assert(point_equal(objective_current(game).goal, heart_of(game)));
    jump_to(game, campaign_progress(game)->exit);
    ck_assert_int_eq(command_play(game, plain_command(VERB_LEAVE)), REFUSED_OBJECTIVE);
    do_task(game);
    ck_assert(was_said(game, "open"));
    ck_assert(point_equal(objective_current(game).goal, campaign_progress(game)->exit));
    move_on(game);
    ck_assert_int_eq(campaign_progress(game)->district, row_of(game, TABLE_DISTRICT, "sluice"));
}

TEST("a post is secured when its last enemy falls, and pays once")
{
    game *game = trip("plain");
    jump_to(game, heart_of(game));
    kill_off(game, NULL, first_of(game, "lump"));
    wait_turns(game, 1);
    ck_assert(!objective_current(game).met);
    kill_off(game, NULL, first_of(game, "lump"));
    wait_turns(game, 1);
    ck_assert(was_said(game, "secured"));
    wait_turns(game, 3);
    ck_assert_int_eq(campaign_progress(game)->experience, 2 * 5 + 20);
    ck_assert_int_eq(carried(game, "salve"), 1);
}

TEST_EACH("a post keeps its gift if one of its people was killed or is still angry", wrong, 3)
{
    enum { KILLED, ANGERED, APPEASED };
    game *game = trip("plain");
    jump_to(game, heart_of(game));
    const actor *player = game_player(game);
    const actor *folk = first_of(game, "folk");
    wound(game, player, folk, wrong == KILLED ? 100 : 1);
    if (wrong == APPEASED)
        play(game, using(game, "balm", folk->at.x, folk->at.y));
    kill_all(game, "lump");
    wait_turns(game, 1);
    ck_assert(was_said(game, wrong == APPEASED ? "secured" : "spurned"));
    ck_assert_int_eq(carried(game, "salve"), wrong == APPEASED);
}

TEST("an enemy in sight holds a post up for as long as it stands, but one far off does not")
{
    game *game = trip("plain");
    jump_to(game, heart_of(game));
    kill_off(game, NULL, first_of(game, "lump"));
    actor *last = first_of(game, "lump");
    roster_place(game, last, point_step(point_step(heart_of(game), NORTH), NORTH));
    wait_turns(game, 30);
    ck_assert(!objective_current(game).met);
    roster_place(game, last, campaign_progress(game)->exit);
    wait_turns(game, 10);
    ck_assert(objective_current(game).met);
}

TEST("a lever brings its waves one after another, and the task waits for the last")
{
    game *game = trip("plain");
    move_on(game);
    jump_to(game, heart_of(game));
    ck_assert_int_eq(count_of(game, "lump"), 0);
    work_lever(game);
    ck_assert(was_said(game, "first"));
    wait_turns(game, 5);
    ck_assert_int_eq(count_of(game, "lump"), 3);
    ck_assert_str_eq(objective_current(game).text, "Hold: wave 1 of 2");
    kill_all(game, "lump");
    wait_turns(game, 1);
    ck_assert(was_said(game, "second"));
    ck_assert(objective_current(game).met);
}

TEST("a wave that is left standing is joined by the next after 30 turns")
{
    game *game = trip("plain");
    move_on(game);
    work_lever(game);
    wait_turns(game, 29);
    ck_assert_int_eq(count_of(game, "lump"), 3);
    wait_turns(game, 1);
    ck_assert_int_eq(count_of(game, "lump"), 4);
}

TEST("the tide comes on time, grows each time, and is worth nothing")
{
    game *game = trip("plain");
    wait_turns(game, 99);
    ck_assert_int_eq(count_of(game, "lump"), 0);
    wait_turns(game, 1);
    ck_assert(was_said(game, "tide"));
    ck_assert_int_eq(count_of(game, "lump"), 1);
    wait_turns(game, 10);
    ck_assert_int_eq(count_of(game, "lump"), 1 + 2);
    ck_assert_int_eq(actor_max_hp(game, first_of(game, "lump")), 10000);
    kill_off(game, NULL, first_of(game, "lump"));
    ck_assert_int_eq(actor_max_hp(game, first_of(game, "lump")), 10007);
    kill_all(game, "lump");
    ck_assert_int_eq(campaign_progress(game)->experience, 0);
    ck_assert_int_eq(game->loot.count, 0);
}

TEST("the last tide ends the run, after three warnings")
{
    game *game = trip("plain");
    wait_turns(game, 100);
    ck_assert(!was_said(game, "rising"));
    for (int warning = 0; warning < 3; warning++) {
        wait_turns(game, 10);
        ck_assert(was_said(game, "rising"));
        kill_all(game, "lump");
    }
    wait_turns(game, 10);
    ck_assert(was_said(game, "flooded"));
    ck_assert_int_eq(campaign_progress(game)->outcome, RUN_LOST);
}

TEST("the boss changes phase at its threshold, keeps its wounds, and must die for the win")
{
    game *game = trip("plain");
    move_on(game);
    move_on(game);
    jump_to(game, heart_of(game));
    const actor *boss = first_of(game, "chief");
    wound(game, NULL, boss, 499);
    wait_turns(game, 1);
    ck_assert_int_eq(count_events(game, EVENT_PHASE), 0);
    wound(game, NULL, boss, 1);
    wait_turns(game, 1);
    ck_assert(was_said(game, "cornered"));
    ck_assert_ptr_eq(first_of(game, "chief_cornered"), boss);
    ck_assert_int_eq(actor_hp(game, boss), 500);
    wait_turns(game, 2);
    ck_assert_int_eq(count_of(game, "lump"), 1);
    ck_assert(!game_is_over(game));
    kill_off(game, NULL, boss);
    wait_turns(game, 1);
    ck_assert_int_eq(campaign_progress(game)->outcome, RUN_WON);
    ck_assert_int_eq(command_play(game, plain_command(VERB_WAIT)), REFUSED_OVER);
}

TEST("going down with no ally standing loses the run")
{
    game *game = trip("plain");
    kill_off(game, NULL, first_of(game, "mate"));
    wound(game, NULL, first_of(game, "pup"), 100);
    wait_turns(game, 1);
    ck_assert(!game_is_over(game));
    wound(game, NULL, game_player(game), 100);
    wait_turns(game, 1);
    ck_assert_int_eq(campaign_progress(game)->outcome, RUN_LOST);
}

TEST("a difficulty scales enemies, supplies and the squad, and leaves people as they are")
{
    game *game = trip("doubled");
    ck_assert_int_eq(actor_hp(game, game_player(game)), 120);
    ck_assert_int_eq(actor_hp(game, first_of(game, "mate")), 120);
    jump_to(game, heart_of(game));
    ck_assert_int_eq(count_of(game, "lump"), 4);
    ck_assert_int_eq(count_of(game, "guard"), 1);
    move_on(game);
    ck_assert_int_eq(carried(game, "pebble"), 2);
}

TEST("a site is not held while the player is away from it")
{
    game *game = trip("plain");
    jump_to(game, heart_of(game));
    jump_to(game, campaign_progress(game)->entrance);
    kill_all(game, "lump");
    wait_turns(game, 1);
    ck_assert(!objective_current(game).met);
    jump_to(game, heart_of(game));
    ck_assert(objective_current(game).met);
}
