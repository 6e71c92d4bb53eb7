/* Levels and perks, going down, and who and what comes to the next district. */
#include <string.h>

#include "campaign/people.h"
#include "campaign/trip.h"
#include "sim/actor.h"
#include "sim/roster.h"
#include "turn/command.h"

static void reach_experience(game *game, int32_t experience)
{
    campaign_progress(game)->experience = experience;
    wait_turns(game, 1);
}

TEST("a level comes at its threshold, and strengthens the whole squad")
{
    game *game = trip("plain");
    reach_experience(game, 99);
    ck_assert_int_eq(campaign_progress(game)->level, 1);
    reach_experience(game, 100);
    ck_assert_int_eq(count_events(game, EVENT_LEVEL), 1);
    ck_assert_int_eq(actor_hp(game, game_player(game)), 110);
    ck_assert_int_eq(actor_max_hp(game, first_of(game, "pup")), 110);
    reach_experience(game, 10000);
    ck_assert_int_eq(campaign_progress(game)->level, 4);
}

TEST("each level offers three new perks, of which one may be taken in no time")
{
    game *game = trip("plain");
    int32_t offer[PERK_CHOICES];
    ck_assert_int_eq(levels_perk_offer(game, offer), 0);
    reach_experience(game, 400);
    int32_t turns = game->turns;
    for (int level = 2; level <= 4; level++) {
        ck_assert_int_eq(levels_perk_offer(game, offer), 3);
        ck_assert(offer[0] != offer[1] && offer[1] != offer[2] && offer[0] != offer[2]);
        LIST_EACH (const int32_t, taken, game->perks)
            ck_assert_int_eq(command_play(game, (command){VERB_PERK, *taken, NOWHERE}),
                             REFUSED_NO_PERK);
        play(game, (command){VERB_PERK, offer[1], NOWHERE});
    }
    ck_assert_int_eq(command_play(game, (command){VERB_PERK, offer[0], NOWHERE}), REFUSED_NO_PERK);
    ck_assert_int_eq(game->perks.count, 3);
    ck_assert_int_eq(game->turns, turns);
}

TEST("waiting for a rescue costs a little experience")
{
    game *game = trip("plain");
    reach_experience(game, 80);
    wound(game, NULL, game_player(game), 100);
    ck_assert(actor_is_downed(game, game_player(game)));
    wait_turns(game, 10);
    ck_assert(actor_is_up(game, game_player(game)));
    ck_assert_int_eq(campaign_progress(game)->experience, 80 - 10);
}

TEST("being dragged back costs more, and can be done once in each district")
{
    game *game = trip("plain");
    const actor *player = game_player(game);
    ck_assert_int_eq(command_play(game, plain_command(VERB_RETREAT)), REFUSED_NOT_DOWNED);
    reach_experience(game, 80);
    jump_to(game, heart_of(game));
    wound(game, NULL, player, 100);
    play(game, plain_command(VERB_RETREAT));
    ck_assert(actor_is_up(game, player) &&
              point_equal(player->at, campaign_progress(game)->entrance));
    ck_assert_int_le(point_steps(first_of(game, "mate")->at, player->at), 2);
    ck_assert_int_eq(campaign_progress(game)->experience, 80 - 50);

    wait_turns(game, 4);
    wound(game, NULL, player, 100);
    ck_assert_int_eq(command_play(game, plain_command(VERB_RETREAT)), REFUSED_NO_RETREAT);
    wait_turns(game, 14);
    move_on(game);
    wound(game, NULL, game_player(game), 1000);
    play(game, plain_command(VERB_RETREAT));
}

TEST("losing experience never loses a level")
{
    game *game = trip("plain");
    reach_experience(game, 100);
    wound(game, NULL, game_player(game), 1000);
    play(game, plain_command(VERB_RETREAT));
    ck_assert_int_eq(campaign_progress(game)->experience, 50);
    ck_assert_int_eq(campaign_progress(game)->level, 2);
}

TEST("the squad comes to the next district with its wounds, and the pet keeps its owner")
{
    game *game = trip("plain");
    do_task(game);
    wound(game, NULL, first_of(game, "mate"), 50);
    jump_to(game, campaign_progress(game)->exit);
    wound(game, NULL, first_of(game, "pup"), 100);
    play(game, plain_command(VERB_LEAVE));
    const actor *pup = first_of(game, "pup");
    ck_assert_int_eq(actor_hp(game, first_of(game, "mate")), 50 + 10);
    ck_assert_int_eq(actor_hp(game, pup), 30);
    ck_assert_int_le(point_steps(pup->at, campaign_progress(game)->entrance), 2);
    ck_assert(dc_get_actor(game->world, pup->handle)->owner == game_player(game)->handle);
    ck_assert_int_eq(actor_side(game, pup), SIDE_ALLY);
}

TEST("a volunteer joins when its site is won, as strong as the squad has grown")
{
    game *game = trip("plain");
    reach_experience(game, 100);
    move_on(game);
    do_task(game);
    ck_assert_int_eq(count_events(game, EVENT_RECRUITED), 1);
    move_on(game);
    ck_assert_int_eq(actor_side(game, first_of(game, "joiner")), SIDE_ALLY);
    ck_assert_int_eq(actor_max_hp(game, first_of(game, "joiner")), 110);
}

TEST("the saved pay a bounty and take up arms, less one for each who was wronged")
{
    game *game = trip("plain");
    move_on(game);
    ck_assert_int_eq(carried(game, "coin"), 20 + 2 * 5);
    ck_assert_int_eq(count_of(game, "guard"), 2);

    game = trip("plain");
    kill_off(game, game_player(game), add_neighbour(game, "folk"));
    move_on(game);
    ck_assert_int_eq(campaign_progress(game)->saved, 2);
    ck_assert_int_eq(count_of(game, "guard"), 1);
}

TEST("the mustered keep their names")
{
    game *game = trip("plain");
    do_task(game);
    const actor met = *first_of(game, "guard");
    int namesakes = 0;
    move_on(game);
    LIST_EACH (actor *const, each, game->living)
        namesakes += strcmp((*each)->name, met.name) == 0 && (*each)->standing.mustered;
    ck_assert_int_eq(namesakes, 1);
}

TEST_EACH("a follower is saved only if it is near the exit", brought, 2)
{
    game *game = trip("plain");
    move_on(game);
    do_task(game);
    int32_t saved = campaign_progress(game)->saved;
    if (brought)
        roster_place(game, first_of(game, "folk"),
                     point_step(campaign_progress(game)->exit, NORTH));
    move_on(game);
    ck_assert_int_eq(campaign_progress(game)->saved, saved + brought);
}

TEST_EACH("three strikes cost the next resupply and no more; two cost nothing", spawn, 2)
{
    game *game = trip("plain");
    for (int strike = 0; strike < 2 + spawn; strike++)
        kill_off(game, game_player(game), add_neighbour(game, "folk"));
    ck_assert(was_said(game, "struck out") == spawn);
    move_on(game);
    ck_assert(was_said(game, spawn ? "withheld" : "resupplied"));
    ck_assert_int_eq(carried(game, "pebble"), spawn ? 0 : 4);
    move_on(game);
    ck_assert_int_eq(carried(game, "pebble"), spawn ? 4 : 8);
}
