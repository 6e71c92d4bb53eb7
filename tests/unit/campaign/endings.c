/* The ending tells who lived and who still trusts the player. */
#include <string.h>

#include "campaign/campaign.h"
#include "campaign/trip.h"
#include "sim/actor.h"
#include "turn/command.h"

static const ending *told(const game *game)
{
    static ending ending;
    ending_describe(game, &ending);
    return &ending;
}

static const ending *win(game *game)
{
    while (!game_is_over(game))
        move_on(game);
    ck_assert_int_eq(campaign_progress(game)->outcome, RUN_WON);
    return told(game);
}

static bool tells(const ending *ending, const char *line)
{
    for (int i = 0; i < ending->line_count; i++)
        if (strcmp(ending->lines[i], line) == 0)
            return true;
    return false;
}

TEST("a clean win tells of everyone in the squad")
{
    const ending *ending = win(trip("plain"));
    ck_assert_str_eq(ending->title, "Together");
    ck_assert(tells(ending, "mate lives.") && tells(ending, "pup wags."));
    ck_assert(tells(ending, "People saved: 2. Wronged by your own hand: 0."));
}

TEST("those who fell in the first district are remembered in the last")
{
    game *game = trip("plain");
    kill_off(game, NULL, first_of(game, "mate"));
    kill_off(game, NULL, first_of(game, "pup"));
    const ending *ending = win(game);
    ck_assert_str_eq(ending->title, "Alone");
    ck_assert(tells(ending, "mate fell.") && tells(ending, "pup is mourned."));
}

TEST("an ally who turned is left behind, and the ending says so")
{
    game *game = trip("plain");
    const actor *mate = first_of(game, "mate");
    while (actor_side(game, mate) == SIDE_ALLY) {
        wait_turns(game, 1);
        wound(game, game_player(game), mate, 1);
    }
    move_on(game);
    ck_assert_ptr_null(first_of(game, "mate"));
    const ending *ending = win(game);
    ck_assert_str_eq(ending->title, "Guilty");
    ck_assert(tells(ending, "mate is estranged."));
}

TEST_EACH("someone who turned was wronged, whether or not they outlive the run", dies, 2)
{
    game *game = trip("plain");
    const actor *folk = add_neighbour(game, "folk");
    wound(game, game_player(game), folk, 1);
    if (dies)
        kill_off(game, NULL, folk);
    play(game, plain_command(VERB_ABANDON));
    ck_assert(tells(told(game), "People saved: 0. Wronged by your own hand: 1."));
}

TEST("an abandoned run promises nobody a future, and scores its experience by the difficulty")
{
    game *game = trip("doubled");
    do_task(game);
    play(game, plain_command(VERB_ABANDON));
    ck_assert_int_eq(campaign_progress(game)->outcome, RUN_ABANDONED);
    ck_assert_str_eq(told(game)->title, "Lost");
    ck_assert(!tells(told(game), "mate lives."));
    ck_assert_int_eq(told(game)->score, 2 * (4 * 5 + 20));
}
