/* Sight, lines and the shape of a blast. */
#include "combat/blast.h"
#include "combat/charge.h"
#include "sim/ground.h"
#include "sim/roster.h"
#include "sim/scene.h"

enum { SIZE = 15, MIDDLE = SIZE / 2 };

static point turned(point at, int symmetry)
{
    point flipped = {symmetry & 1 ? SIZE - 1 - at.x : at.x, symmetry & 2 ? SIZE - 1 - at.y : at.y};
    return symmetry & 4 ? (point){flipped.y, flipped.x} : flipped;
}

static point tile(int index)
{
    return (point){index % SIZE, index / SIZE};
}

/* The same scattered walls for one seed, under one of the eight symmetries. */
static game *ruins(uint64_t seed, int symmetry)
{
    game *game = scene("@\n");
    random_stream random = random_from(seed, 0);
    ground_reset(game, SIZE, SIZE, game->content->basics.floor);
    roster_place(game, game_player(game), (point){MIDDLE, MIDDLE});
    for (int i = 0; i < SIZE * SIZE; i++)
        if (random_percent(&random, 18) && i != SIZE * SIZE / 2)
            ground_set_terrain(game, turned(tile(i), symmetry), game->content->basics.wall);
    return game;
}

TEST_EACH("sight is symmetric, and shadows agree with lines", seed, 5)
{
    static view views[SIZE * SIZE];
    const board *board = &ruins((uint64_t)seed, 0)->board;
    for (int i = 0; i < SIZE * SIZE; i++)
        view_cast(&views[i], board, tile(i), 9);
    int seen = 0;
    for (int from = 0; from < SIZE * SIZE; from++)
        for (int to = 0; to < SIZE * SIZE; to++) {
            if (board_traits(board, tile(from)) || board_traits(board, tile(to)))
                continue;
            bool clear =
                point_within(tile(from), tile(to), 9) &&
                line_is_clear(board, &board->terrain, tile(from), tile(to), TERRAIN_OPAQUE);
            if (view_has(&views[from], tile(to)) != clear ||
                view_has(&views[to], tile(from)) != clear)
                ck_abort_msg("tiles %d and %d disagree", from, to);
            seen += clear;
        }
    ck_assert_int_gt(seen, 1000);
}

TEST_EACH("a blast's footprint is the same under all eight rotations and mirrorings", seed, 20)
{
    bool reached[SIZE * SIZE];
    for (int symmetry = 0; symmetry < 8; symmetry++) {
        game *game = ruins((uint64_t)seed, symmetry);
        const actor *player = game_player(game);
        charge blast =
            charge_prepare(game, player, row_of(game, TABLE_ITEM, "wide_squib"), player->at);
        for (int i = 0; i < SIZE * SIZE; i++) {
            bool reaches = charge_reaches(game, &blast, turned(tile(i), symmetry));
            if (symmetry > 0 && reaches != reached[i])
                ck_abort_msg("tile %d differs under symmetry %d", i, symmetry);
            reached[i] = reaches;
        }
    }
}

TEST_EACH("whatever is in plain view, a traced line arrives at", seed, 5)
{
    const board *board = &ruins((uint64_t)seed, 0)->board;
    point from = {MIDDLE, MIDDLE};
    point tiles[LINE_LIMIT];
    for (int i = 0; i < SIZE * SIZE; i++) {
        int length = point_steps(from, tile(i));
        if (length > 0 && line_is_clear(board, &board->terrain, from, tile(i), TERRAIN_WALL) &&
            (line_trace(board, from, tile(i), length, TERRAIN_WALL, tiles) != length ||
             !point_equal(tiles[length - 1], tile(i))))
            ck_abort_msg("the line to tile %d ends short", i);
    }
}

TEST("distances are Euclidean, to the nearest tenth")
{
    for (int x = 0; x < BOARD_LIMIT; x++)
        for (int y = 0; y <= x; y++) {
            int twice = 2 * point_tenths((point){0, 0}, (point){x, y});
            int square = 400 * (x * x + y * y);
            if ((twice + 1) * (twice + 1) <= square ||
                (x > 0 && (twice - 1) * (twice - 1) > square))
                ck_abort_msg("%d,%d", x, y);
        }
    ck_assert_int_eq(point_tenths((point){0, 0}, (point){2, 1}), 22);
}

TEST("the player remembers ground as it was when last seen")
{
    game *game = scene("@..+..\n");
    ck_assert_ptr_null(ground_remembered_at(game, (point){4, 0}));
    for (int i = 0; i < 3; i++)
        play(game, moving(EAST));
    ck_assert(player_sees(game, (point){5, 0}));
    afflict(game, game_player(game), "blind", "");
    ground_set_terrain(game, (point){5, 0}, game->content->basics.wall);
    aftermath_settle(game);
    ck_assert(!player_sees(game, (point){5, 0}));
    ck_assert_str_eq(ground_remembered_at(game, (point){5, 0})->id, "floor");
}

TEST("whoever sees a hostile is in combat, and leaves it once the grace has passed")
{
    game *game = scene("@........\n");
    const actor *friend = add_creature(game, "post", SIDE_FRIEND, 2, 0);
    ck_assert_int_eq(dc_time_left(game->world, friend->handle, DC_TIMER_COMBAT), 0);
    actor *enemy = add_creature(game, "post", SIDE_HOSTILE, 6, 0);
    ck_assert(dc_time_left(game->world, friend->handle, DC_TIMER_COMBAT) == DC_FOREVER);
    roster_lift(game, enemy);
    wait_turns(game, 5);
    ck_assert_int_eq(dc_time_left(game->world, friend->handle, DC_TIMER_COMBAT), 500);
}
