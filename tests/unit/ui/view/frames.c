/* Whole frames: their layout, on every size of terminal and in every palette. */
#include <string.h>

#include "base/text.h"
#include "sim/actor.h"
#include "ui/driver.h"
#include "view/frame.h"

/* The keys that open each part of the playing screen. */
static const char *const openings[] = {
    "", "t", "t<Enter>", "t<Enter>l<Enter>", "x", "t<Enter><Enter>", "Z", "vl"};

static ui *skirmish(terminal_kind kind)
{
    game *game = scene("##########\n"
                       "#......,,~\n"
                       "#@...h.n,~\n"
                       "#.a...0..~\n"
                       "##########\n");
    text_copy(who(game, 5, 2)->name, ID_SIZE, "Grim");
    text_copy(who(game, 7, 2)->name, ID_SIZE, "Nan");
    text_copy(who(game, 2, 3)->name, ID_SIZE, "Mara");
    afflict(game, who(game, 2, 3), "blind", "");
    give(game, "bomb", 2);
    return show_game_on(game, kind);
}

TEST_EACH("every size from 1x1 up is drawn, and a small one says what it needs", index,
          COUNT_OF(openings))
{
    ui *ui = skirmish((terminal_kind){256, true, false, NULL});
    press_keys(ui, openings[index]);
    char *before = duplicate_text(frame_text(ui));
    for (int width = 1; width < 200; width += width < 4 || abs(width - 80) < 3 ? 1 : 19)
        for (int height = 1; height < 70; height += height < 4 || abs(height - 24) < 3 ? 1 : 9) {
            ui_resize(ui, width, height);
            bool small = width < LEAST_WIDTH || height < LEAST_HEIGHT;
            if (width > 11)
                ck_assert_int_eq(strstr(frame_text(ui), "Needs 80x24") != NULL, small);
            ck_assert(rect_contains((rect){0, 0, width, height}, ui_draw(ui)->cursor));
        }
    ui_resize(ui, LEAST_WIDTH, LEAST_HEIGHT);
    ck_assert_str_eq(frame_text(ui), before);
    free(before);
}

TEST("a larger terminal shows more map, more log and a wider panel")
{
    ui *ui = skirmish((terminal_kind){0});
    ui_draw(ui);
    frame small = *ui->frame;
    ui_resize(ui, 140, 45);
    ui_draw(ui);
    frame large = *ui->frame;
    ck_assert(large.map.width > small.map.width && large.map.height > small.map.height);
    ck_assert(large.log.height > small.log.height && large.panel.width > small.panel.width);
}

TEST("each frame leaves the cursor on the player, the target or the menu item")
{
    ui *ui = skirmish((terminal_kind){0});
    const canvas *canvas = ui_draw(ui);
    ck_assert_int_eq(canvas_cell(canvas, canvas->cursor.x, canvas->cursor.y)->code, '@');
    press_keys(ui, "x");
    ck_assert(point_equal(ui_draw(ui)->cursor, frame_cell(ui, (point){5, 2})));
    press_keys(ui, "<Esc>t");
    ui_draw(ui);
    ck_assert_int_eq(canvas_cell(canvas, canvas->cursor.x, canvas->cursor.y)->code, 'b');
    press_keys(ui, "<Enter>");
    point_at(ui, INPUT_HOVER, 4, 1);
    ck_assert(point_equal(ui_draw(ui)->cursor, frame_cell(ui, (point){4, 1})));
}

static const char *const themes[] = {"dark", "light", "colour-blind"};
static const int depths[] = {256, 16, 8};

/* The terminal's own background is taken to be black, or white for the light theme. */
TEST_EACH("no ink is the colour of the background, in any palette", index, 9)
{
    bool light = index / 3 == 1;
    const theme *theme = skin_theme(shipped_skin(), themes[index / 3]);
    ck_assert_ptr_nonnull(theme);
    canvas canvas = {.palette = skin_palette(shipped_skin(), theme, depths[index % 3])};
    for (int ink = 0; ink < COLOUR_ON_WATER; ink++) {
        int shade = canvas.palette.shades[ink];
        ck_assert_int_lt(shade, depths[index % 3]);
        ck_assert_msg(light ? shade != 7 && shade != 15 && shade != 231
                            : shade != 0 && shade != 8 && shade != 16,
                      "%s is %d", colour_names[ink], shade);
        for (int paper = COLOUR_ON_WATER; paper < COLOUR_COUNT; paper++) {
            cell made = canvas_make_cell(&canvas, (style){(uint8_t)ink, (uint8_t)paper, 0}, 'x');
            ck_assert(made.paper == DEFAULT_SHADE ||
                      (made.ink != made.paper && made.ink != DEFAULT_SHADE));
        }
    }
}

TEST_EACH("without colour or UTF-8 a frame is plain ASCII", index, COUNT_OF(openings))
{
    ui *ui = skirmish((terminal_kind){0});
    press_keys(ui, openings[index]);
    LIST_EACH (const cell, each, ui_draw(ui)->cells)
        ck_assert(each->code >= ' ' && each->code < 127 && each->ink == DEFAULT_SHADE &&
                  each->paper == DEFAULT_SHADE);
}

TEST("a saved journal brings back the same screen")
{
    ui *ui = skirmish((terminal_kind){0});
    press_keys(ui, "t<Enter><Enter>Y.");
    char *before = duplicate_text(frame_text(ui));
    journal saved = ui->journal;
    ui->journal = (journal){0};
    ui_attach(ui, ui->game, &saved);
    ck_assert_str_eq(frame_text(ui), before);
    free(before);
}

static void assert_colours_exist(const appearance *look, const char *id)
{
    ck_assert_msg(!*look->colour || colour_find(look->colour), "%s: %s", id, look->colour);
    ck_assert_msg(!*look->background || colour_find(look->background), "%s: %s", id,
                  look->background);
}

TEST("every colour that the content names is one that the themes know")
{
    const content *content = shipped_data()->content;
    LIST_EACH (const terrain, each, content->terrain)
        assert_colours_exist(&each->look, each->id);
    LIST_EACH (const zone_kind, each, content->zones)
        assert_colours_exist(&each->look, each->id);
    LIST_EACH (const item, each, content->items)
        assert_colours_exist(&each->look, each->id);
    LIST_EACH (const creature, each, content->creatures)
        assert_colours_exist(&each->look, each->id);
}

TEST("no creature's name or card is cut off at 80x24")
{
    LIST_EACH (const creature, each, shipped_data()->content->creatures) {
        game *game = scene("@.....\n");
        actor *shown = add_creature(game, each->id, (side)each->side, 3, 0);
        ui *ui = show_game_on(game, (terminal_kind){.unicode = true});
        assert_shown(ui, actor_name(game, shown));
        press_keys(ui, "x");
        assert_not_shown(ui, "…");
    }
}

TEST("each item's numbers, and what it does to each side, fit under the map")
{
    const content *content = shipped_data()->content;
    LIST_EACH (const item, each, content->items) {
        if (each->class != CLASS_GRENADE && each->class != CLASS_SPELL)
            continue;
        game *game = scene("@.....\n");
        set_mode(game, "roles");
        give(game, each->id, 12);
        ui *ui = show_game_on(game, (terminal_kind){.unicode = true});
        press_keys(ui, each->class == CLASS_GRENADE ? "t" : "z");
        assert_shown(ui, each->name);
        assert_not_shown(ui, "…");
        if (!(each->traits & ITEM_HELPFUL))
            assert_shown(ui, "Neutrals");
    }
}
