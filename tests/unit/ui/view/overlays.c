/* Overlays and allegiance, with colour and without. */
#include <locale.h>
#include <string.h>

#include "turn/sim.h"
#include "ui/driver.h"
#include "ui/phrase.h"
#include "ui/sprite.h"

static const char pair[] = "@.h.a\n";

static bool shows_no_overlay(const char *status)
{
    return !strcmp(status, "death") || !strcmp(status, "cooldown") || !strcmp(status, "outfit");
}

TEST("without colour, each status but three has a mark of its own on the map")
{
    char marks[128] = {0};
    int shown = 0;
    for (int32_t status = 0; status < dc_count(shipped_data()->rules, DC_NAMES_STATUS); status++) {
        const char *name = dc_name(shipped_data()->rules, DC_NAMES_STATUS, status);
        game *game = scene(pair);
        ui *ui = show_game(game);
        if (shows_no_overlay(name)) {
            ck_assert_str_eq(status_info_overlay(ui, status).mark, "");
            continue;
        }
        afflict(game, who(game, 2, 0), name, "");
        uint32_t mark = tile_cells(ui, 2, 0)[1].code;
        ck_assert_msg(mark > ' ' && mark < 127 && !marks[mark]++, "%s has the mark %c", name, mark);
        shown++;
    }
    ck_assert_int_ge(shown, 31);
}

TEST("without colour, the four sides differ")
{
    ui *ui = show_game(scene("@afnh\n"));
    for (int one = 1; one <= SIDE_COUNT; one++)
        for (int other = 1; other < one; other++) {
            uint32_t attributes = tile_cells(ui, one, 0)->attributes;
            ck_assert_int_ne(attributes, tile_cells(ui, other, 0)->attributes);
        }
}

TEST("without animation the gravest of several shows, marked as one of several")
{
    game *game = scene(pair);
    ui *ui = show_game(game);
    afflict(game, who(game, 2, 0), "slow", "");
    ck_assert_int_eq(tile_cells(ui, 2, 0)[1].attributes & UNDERLINE, 0);
    afflict(game, who(game, 2, 0), "confuse", "");
    afflict(game, who(game, 2, 0), "protect", "");
    ck_assert_int_eq(tile_cells(ui, 2, 0)[1].code, '?');
    ck_assert_int_eq(tile_cells(ui, 2, 0)[1].attributes & UNDERLINE, UNDERLINE);
    ck_assert_int_eq(ui_next_tick(ui), NO_TICK);
}

TEST("with animation several take turns, and poison's bubbles rise")
{
    game *game = scene(pair);
    ui *ui =
        show_game_on(game, (terminal_kind){.colours = 256, .unicode = true, .animation = true});
    afflict(game, who(game, 2, 0), "poison", "");
    afflict(game, who(game, 2, 0), "blind", "");
    static const uint32_t marks[] = {0xB0, 0x2218, 0xB0, 0x2592, 0x2592, 0x2592};
    for (int beat = 0; beat < COUNT_OF(marks); beat++) {
        ck_assert_uint_eq(tile_cells(ui, 2, 0)[1].code, marks[beat]);
        ui_tick(ui, ui_next_tick(ui));
    }
}

TEST("with nothing to animate, no tick is asked for")
{
    game *game = scene(pair);
    ui *ui = show_game_on(game, (terminal_kind){.colours = 256, .animation = true});
    afflict(game, who(game, 2, 0), "confuse", "");
    press_keys(ui, ".");
    ui_draw(ui);
    ck_assert_int_eq(ui_next_tick(ui), NO_TICK);
}

TEST("a zombie is tinted, and the tiny and the disguised change their glyph")
{
    game *game = scene("@hhh\n");
    ui *ui = show_game_on(game, (terminal_kind){.colours = 256});
    afflict(game, who(game, 1, 0), "zombie", "");
    afflict(game, who(game, 2, 0), "tiny", "");
    afflict(game, who(game, 3, 0), "outfit", "wolf");
    ck_assert_int_eq(tile_cells(ui, 1, 0)[1].ink, ui->canvas.palette.shades[COLOUR_PALE_GREEN]);
    ck_assert_str_eq(tile_text(ui, 2, 0), "t`");
    ck_assert_str_eq(tile_text(ui, 3, 0), "w ");
}

TEST("a harmful status that the skin does not know shows a mark that is no letter")
{
    game *game = scene(pair);
    dc_status_def def;
    dc_get_status_def(game->world, DC_NONE, &def, sizeof def);
    memcpy(def.name, "queasy", sizeof "queasy");
    ck_assert_int_eq(dc_define_status(game->world, &def, NULL), DC_OK);
    game_bind(game);
    afflict(game, who(game, 2, 0), "queasy", "");
    ck_assert_int_eq(tile_cells(show_game(game), 2, 0)[1].code, '3');
}

TEST("look lists every status with its time left and its source")
{
    game *game = scene("@...h\n");
    give(game, "dart", 1);
    force_rolls(game, (const int32_t[]){1, 0});
    ui *ui = show_game(game);
    afflict(game, who(game, 4, 0), "slow", "");
    press_keys(ui, "t<Enter><Enter>x");
    assert_shown(ui, "& blind 1 turn, from your");
    assert_shown(ui, "< slow for a long time,");
}

TEST("a look whose unicode form is wide is drawn by its glyph")
{
    ck_assert_ptr_nonnull(setlocale(LC_CTYPE, "C.UTF-8"));
    ui *ui = show_game_on(scene(pair), (terminal_kind){.unicode = true});
    ck_assert_uint_eq(sprite_of_look(ui, &(appearance){.glyph = "o", .unicode = "•"}).codes[0],
                      U'•');
    ck_assert_uint_eq(sprite_of_look(ui, &(appearance){.glyph = "o", .unicode = "💣"}).codes[0],
                      'o');
}
