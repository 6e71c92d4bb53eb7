/* Keys in, frames out. */
#include "ui/driver.h"

#include <string.h>

#include "base/text.h"
#include "campaign/campaign.h"
#include "campaign/game.h"
#include "combat/blast.h"
#include "sim/pack.h"
#include "view/frame.h"
#include "view/preview.h"

static int commands;

const skin *shipped_skin(void)
{
    static skin skin;
    problem problem;
    if (skin.themes.count == 0 && !skin_load(&skin, unit_source_path("data"), NULL, &problem))
        ck_abort_msg("%s", problem.text);
    return &skin;
}

static void count_command(void *context, command command)
{
    (void)context;
    (void)command;
    commands++;
}

int commands_given(void)
{
    return commands;
}

ui *show_game_on(game *game, terminal_kind kind)
{
    static ui *current;
    preferences chosen = {.animation = kind.animation, .unicode = true};
    text_copy(chosen.theme, sizeof chosen.theme, kind.theme ? kind.theme : "");
    ui_free(current);
    current = ui_new(
        &(ui_options){shipped_skin(), &chosen, kind.colours, kind.unicode, count_command, NULL});
    commands = 0;
    aftermath_settle(game);
    ui_attach(current, game, NULL);
    return current;
}

ui *show_game(game *game)
{
    return show_game_on(game, (terminal_kind){0});
}

game *campaign_at(uint64_t seed, int32_t district)
{
    static game *current;
    game_free(current);
    current = game_new(shipped_data()->content, shipped_data()->rules, seed);
    campaign_begin(current, NULL);
    if (district > 0)
        campaign_skip_to(current, district);
    return current;
}

void give(game *game, const char *item, int count)
{
    pack_give(game, game_player(game), row_of(game, TABLE_ITEM, item), count);
}

void set_mode(game *game, const char *mode)
{
    ck_assert_int_eq(dc_set_mode(game->world, dc_find(game->world, DC_NAMES_MODE, mode)), DC_OK);
}

void press_keys(ui *ui, const char *keys)
{
    for (input next; input_read(&keys, &next);) {
        ui_draw(ui);
        ui_input(ui, next);
    }
    ck_assert_str_eq(keys, "");
}

void point_at(ui *ui, input_type type, int x, int y)
{
    ui_draw(ui);
    ui_input(ui, (input){type, PRESS_NONE, .at = frame_cell(ui, (point){x, y})});
}

const char *frame_text(ui *ui)
{
    static char *text;
    free(text);
    ui->preview->is_fresh = false; /* a test may have changed the game itself */
    return text = canvas_to_text(ui_draw(ui));
}

const cell *tile_cells(ui *ui, int x, int y)
{
    ui->preview->is_fresh = false;
    const canvas *canvas = ui_draw(ui);
    ck_assert_msg(frame_shows(ui, (point){x, y}), "%d,%d is off the map", x, y);
    point at = frame_cell(ui, (point){x, y});
    return canvas_cell(canvas, at.x, at.y);
}

const char *tile_text(ui *ui, int x, int y)
{
    static char text[10];
    const cell *cells = tile_cells(ui, x, y);
    text_encode(cells[1].code, text + text_encode(cells[0].code, text));
    return text;
}

void assert_frame(ui *ui, const char *text, bool shown, const char *file, int line)
{
    const char *frame = frame_text(ui);
    ck_assert_msg((strstr(frame, text) != NULL) == shown, "%s:%d: \"%s\" is %s\n%s", file, line,
                  text, shown ? "missing from" : "in", frame);
}
