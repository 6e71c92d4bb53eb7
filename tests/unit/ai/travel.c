/* The player's travel and explore. */
#include "ai/ai.h"
#include "ai/yard.h"
#include "combat/zone.h"
#include "sim/ground.h"

static void spill(game *game, const char *kind, point at)
{
    dc_cause cause = dc_cause_of(game->world, DC_ENVIRONMENT, NULL);
    zone_place(game, at, row_of(game, TABLE_ZONE, kind), &cause);
}

static void travel(game *game, point goal, int steps)
{
    point_list route = {0};
    for (direction way; steps > 0 && ai_travel(game, goal, &route, &way); steps--)
        play(game, moving(way));
    free(route.items);
}

TEST("travel does not dither between two ways that each have a slick round the corner")
{
    game *game = scene("...@...\n"
                       ".#####.\n"
                       ".#####.\n"
                       ".#####.\n"
                       ".......\n");
    LIST_COPY(game->board.remembered, game->board.terrain);
    spill(game, "test_tar", (point){0, 3});
    spill(game, "test_tar", (point){6, 3});
    travel(game, (point){3, 4}, 8);
    ck_assert(point_equal(game_player(game)->at, (point){3, 4}));
}

TEST("travel stops short of a fire")
{
    game *game = scene("@.....\n");
    spill(game, "test_fire", (point){3, 0});
    travel(game, (point){5, 0}, 3);
    ck_assert_int_eq(game_player(game)->at.x, 2);
}

TEST("explore goes on until all that can be reached is known")
{
    game *game = scene("@..#......\n"
                       "...#.####.\n"
                       "...+.#....\n");
    int steps = 0;
    for (direction way; ai_explore(game, &way); steps++) {
        ck_assert_int_lt(steps, 30);
        play(game, moving(way));
    }
    ck_assert_ptr_nonnull(ground_remembered_at(game, (point){6, 2}));
}
