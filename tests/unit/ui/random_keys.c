/* Random keys, clicks, ticks and resizes in real runs. RANDOM_KEYS=1000000 makes it a soak. */
#include <stdlib.h>

#include "base/text.h"
#include "campaign/campaign.h"
#include "campaign/game.h"
#include "ui/driver.h"

enum { USUAL_KEYS = 12000, KEYS_A_RUN = 1000 };

static int32_t random_key(const ui *ui, random_stream *random)
{
    static const int32_t common[] = {
        '>',         '>',         '>',         'o',          't',          '1',      '2',
        'v',         'A',         'f',         'Y',          'a',          'b',      'c',
        PRESS_ENTER, PRESS_ENTER, PRESS_ENTER, PRESS_ESCAPE, PRESS_ESCAPE, PRESS_TAB};
    int kind = random_below(random, 10);
    if (kind < 5)
        return common[random_below(random, COUNT_OF(common))];
    if (kind < 9)
        return ui->bindings
            .keys[random_below(random, 8) ? random_below(random, ACTION_ABANDON) : ACTION_TILES][0];
    return random_below(random, 4) ? 1 + random_below(random, 0x180)
                                   : PRESS_UP + random_below(random, PRESS_F12 - PRESS_UP + 1);
}

static void act_at_random(ui *ui, random_stream *random)
{
    int kind = random_below(random, 100);
    point at = {random_below(random, ui->canvas.width + 2) - 1,
                random_below(random, ui->canvas.height + 2) - 1};
    bool small = ui->canvas.width < LEAST_WIDTH || ui->canvas.height < LEAST_HEIGHT;
    if (kind < 2)
        ui_resize(ui, 1 + random_below(random, 180), 1 + random_below(random, 60));
    else if (kind < 4 || (small && kind < 40))
        ui_resize(ui, LEAST_WIDTH, LEAST_HEIGHT);
    else if (kind < 16)
        ui_input(ui, (input){(input_type)(1 + random_below(random, INPUT_WHEEL_DOWN)), PRESS_NONE,
                             .at = at});
    else
        ui_input(ui, input_key(random_key(ui, random)));
    for (int ticks = random_below(random, 4); ticks > 0 && ui_next_tick(ui) != NO_TICK; ticks--) {
        ui_tick(ui, ui_next_tick(ui) * ticks);
        ui_draw(ui);
    }
}

static bool is_fit_to_show(const canvas *canvas)
{
    LIST_EACH (const cell, each, canvas->cells)
        if (each->code < ' ' ||
            (each->code >= 127 && (!canvas->unicode || text_is_control(each->code))) ||
            (each->ink == each->paper && each->ink != DEFAULT_SHADE))
            return false;
    return rect_contains((rect){0, 0, canvas->width, canvas->height}, canvas->cursor);
}

static game *on_boards(uint64_t seed)
{
    static game *current;
    const game_data *data = shipped_campaign(MAIN_CAMPAIGN);
    run_start start = run_start_default(seed);
    game_free(current);
    return current = campaign_new(data->content, data->rules, &start);
}

/* Returns the commands that its keys gave. */
static int play_at_random(int seed)
{
    static const int depths[] = {256, 16, 8, 0};
    random_stream random = random_from((uint64_t)seed, 0);
    game *game =
        seed % 2 ? on_boards((uint64_t)seed)
                 : campaign_at((uint64_t)seed, seed / 2 % shipped_data()->content->districts.count);
    ui *ui = show_game_on(game, (terminal_kind){depths[random_below(&random, 4)],
                                                random_below(&random, 2), random_below(&random, 2),
                                                NULL});
    for (int key = 0; key < KEYS_A_RUN; key++) {
        int commands = commands_given();
        uint64_t before = key % 16 ? 0 : game_hash(game);
        act_at_random(ui, &random);
        if (!is_fit_to_show(ui_draw(ui)))
            ck_abort_msg("seed %d, key %d:\n%s", seed, key, frame_text(ui));
        if (commands != commands_given() && game_check(game))
            ck_abort_msg("seed %d, key %d: %s", seed, key, game_check(game));
        point camera = ui->journal.map.camera;
        if (key % 4 == 0 && ui_draw(ui))
            ck_assert_msg(point_equal(camera, ui->journal.map.camera),
                          "the camera moved by itself");
        if (before && commands == commands_given())
            ck_assert_uint_eq(game_hash(game), before);
        if (ui_take_request(ui).type == REQUEST_TITLE)
            ui_attach(ui, game = on_boards((uint64_t)seed + (uint64_t)key), NULL);
    }
    return commands_given();
}

static int slice_count(void)
{
    return (int)(unit_count("RANDOM_KEYS", USUAL_KEYS) / KEYS_A_RUN);
}

TEST_EACH("random keys and resizes draw sound frames, and only commands change the game", seed,
          slice_count())
{
    ck_assert_int_gt(play_at_random(seed), 0);
}
