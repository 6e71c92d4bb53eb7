/* forecast DATA COUNT: forecasts a frag so many times, on the fullest board that Breakwater ships:
 * 13 by 9 tiles, with 7 enemies and 14 creatures. */
#include <stdio.h>
#include <stdlib.h>

#include "campaign/game.h"
#include "combat/blast.h"
#include "sim/ground.h"
#include "sim/pack.h"
#include "sim/roster.h"
#include "sim/senses.h"
#include "store/data.h"
#include "turn/acts.h"
#include "turn/outlook.h"

enum { WIDTH = 13, HEIGHT = 9 };

static const point player_at = {4, 4}, aim = {7, 4};
static const point militia[] = {{6, 3}, {7, 5}, {9, 2}, {3, 6}, {8, 7}, {2, 2}};
static const point drowned[] = {{7, 4}, {7, 3}, {8, 5}, {10, 2}, {4, 5}, {9, 7}, {5, 1}};

static void add(game *game, const char *id, const point *places, int count)
{
    int32_t kind = content_find(game->content, TABLE_CREATURE, id);
    side side = (enum side)game->content->creatures.items[kind].side;
    for (int i = 0; i < count; i++)
        roster_spawn(game, kind, side, DC_NOBODY, places[i]);
}

static bool forecast_often(const game_data *data, long count)
{
    game *game = game_new(data->content, data->rules, 1);
    int32_t frag = content_find(data->content, TABLE_ITEM, "frag");
    ground_reset(game, WIDTH, HEIGHT, data->content->basics.floor);
    roster_place(game, game_player(game), player_at);
    pack_give(game, game_player(game), frag, 1);
    add(game, "militia", militia, COUNT_OF(militia));
    add(game, "drowned", drowned, COUNT_OF(drowned));
    senses_open_board(game);
    aftermath_settle(game);
    acts_choose(game);
    outlook outlook = {0};
    bool fine = true;
    for (; count > 0 && fine; count--)
        fine = outlook_take(game, command_to_use(game, frag, aim), &outlook) == ACCEPTED;
    outlook_free(&outlook);
    game_free(game);
    return fine;
}

int main(int argc, char **argv)
{
    game_data data = {0};
    problem problem;
    if (argc != 3) {
        fputs("usage: forecast DATA COUNT\n", stderr);
        return EXIT_FAILURE;
    }
    bool fine =
        data_load(&(data_request){.directory = argv[1], .campaign = "breakwater"}, &data, &problem);
    if (fine)
        fine = forecast_often(&data, strtol(argv[2], NULL, 10)) ||
               problem_at(&problem, NO_ORIGIN, "the throw is refused");
    data_free(&data);
    if (!fine)
        problem_print(&problem);
    return !fine;
}
