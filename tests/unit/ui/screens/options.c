/* The Escape menu, the options, and what they do to the preferences file. */
#include "screens/screens.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "formats/file.h"
#include "ui/screens/desk.h"

static void assert_file_holds(const char *path, const char *expected)
{
    buffer text;
    ck_assert(file_read(path, MEBIBYTE, &text, &(problem){0}));
    ck_assert_str_eq(text.data, expected);
    free(text.data);
}

/* At the options, with a file that holds this text; or with none yet, for NULL. */
static desk *at_options(const char *text)
{
    desk *desk = desk_scene("map\n@...\nend\n");
    static char path[1024];
    text_copy(path, sizeof path,
              text ? unit_scratch_file("preferences.yaml", text)
                   : unit_scratch_path("new/preferences.yaml"));
    desk->ui->display.path = path;
    press(desk, "<Esc>o");
    return desk;
}

/* The theme becomes `light`, and F2 the key for waiting. */
#define THEME "t"
#define KEY "e<Enter>u<F2>"

static const struct {
    const char *before, *keys, *after;
} edits[] = {
    {NULL, THEME KEY, "theme: light\nkeys:\n  wait: [F2]\n"},
    {"", "a", "animation: yes\n"},
    {"# mine", THEME, "# mine\ntheme: light\n"},
    {"---\n# mine\n", KEY, "---\n# mine\nkeys:\n  wait: [F2]\n"},
    {"\xEF\xBB\xBF# caf\xC3\xA9\r\nTheme:   'dark'  # easy\r\n\r\nmouse: no\r\n", THEME KEY,
     "\xEF\xBB\xBF# caf\xC3\xA9\r\nTheme:   light  # easy\r\n\r\nmouse: no\r\nkeys:\r\n  wait: "
     "[F2]\r\n"},
    {"mouse: no # why", THEME, "mouse: no # why\ntheme: light"},
    {"theme: # none yet\nfuture: {theme: x}\n", THEME,
     "theme: light # none yet\nfuture: {theme: x}\n"},
    {"keys:\n\tlook: v # mine\n# end\n", KEY THEME,
     "keys:\n\tlook: v # mine\n\twait: [F2]\n# end\n"},
    {"keys: # none\nmouse: no\n", KEY, "keys: # none\n  wait: [F2]\nmouse: no\n"},
    {"keys: ~\n", KEY, "keys: {wait: [F2]}\n"},
    {"keys: {look: F3}\n", KEY, "keys: {wait: [F2], look: F3}\n"},
    {"keys:\n  wait:\n  - \"#\" # one\n  - F4\n  look: F3\n", KEY,
     "keys:\n  wait: [F2] # one\n\n  look: F3\n"},
    {"keys:\n  look:\n    - F3\n", THEME, "keys:\n  look:\n    - F3\ntheme: light\n"},
    {"{\"theme\": \"dark\"}", THEME KEY, "{keys: {wait: [F2]}, \"theme\": light}"},
    {"  mouse: no\n...\n", KEY, "  mouse: no\n  keys:\n    wait: [F2]\n...\n"},
};

TEST_EACH("an option changes its own value in the file, and nothing else", row, COUNT_OF(edits))
{
    desk *desk = at_options(edits[row].before);
    press(desk, edits[row].keys);
    assert_hides(desk, "Not kept");
    assert_file_holds(desk->ui->display.path, edits[row].after);
}

static const char *const untouchable[] = {"theme: [dark\n", "version: 2\n", "just words\n",
                                          "theme: &same dark\nother: *same\n"};

TEST_EACH("a file that cannot be changed safely is left, and the screen says so", row,
          COUNT_OF(untouchable))
{
    desk *desk = at_options(untouchable[row]);
    press(desk, THEME);
    assert_shows(desk, "< light >");
    assert_shows(desk, "Not kept");
    assert_file_holds(desk->ui->display.path, untouchable[row]);
}

TEST("each option holds at once, by mouse too, and at the next start")
{
    preferences kept;
    problem problem;
    desk *desk = at_options("future: 1\n");
    desk->ui->display.has_unicode = desk->ui->display.wants_unicode = true;
    click_on(desk, "Theme");
    click_on(desk, "Animation");
    click_on(desk, "Tiles");
    click_on(desk, "Symbols");
    ck_assert(desk->ui->animation && desk->ui->small_tiles && !desk->ui->canvas.unicode);
    ck_assert(!preferences_load(&kept, desk->ui->display.path, &desk->skin, &problem));
    ck_assert_int_eq(problem.line, 1);
    ck_assert_str_eq(kept.theme, "light");
    ck_assert(kept.animation && kept.tiles == TILES_SMALL && !kept.unicode);
    schema_release(&preferences_schema, &kept);
}

TEST("whatever key is chosen, no action is left without one, and the next start has the same")
{
    desk *desk = at_options(NULL);
    press(desk, "e");
    for (int32_t key = ' '; key <= '~'; key++) {
        preferences kept;
        problem problem;
        bindings next;
        press(desk, key % 2 ? "<Down><Enter><Enter>" : "<Down><Enter><Down><Enter>");
        ui_input(desk->ui, input_key(key));
        ck_assert_msg(preferences_load(&kept, desk->ui->display.path, &desk->skin, &problem), "%s",
                      problem.text);
        bindings_make(&next, &kept);
        schema_release(&preferences_schema, &kept);
        ck_assert_mem_eq(&next, &desk->ui->bindings, sizeof next);
        for (int action = 0; action < ACTION_COUNT; action++)
            ck_assert_int_ne(next.keys[action][0], PRESS_NONE);
        if (key % 8 == 7)
            press(desk, "<Up><Up><Up><Up><Up><Up><Up><Up>");
    }
}

TEST("a key that is another action's only one is swapped, and the usual keys come back")
{
    desk *desk = at_options(NULL);
    const bindings usual = desk->ui->bindings;
    press(desk, "e<Down><Enter>af");
    assert_shows(desk, "with no key");
    press(desk, "<Enter>uf");
    ck_assert_int_eq(bindings_action(&desk->ui->bindings, 'f'), ACTION_THROW);
    ck_assert_int_eq(bindings_action(&desk->ui->bindings, 't'), ACTION_FIRE);
    press(desk, "<Enter>g");
    ck_assert_mem_eq(&usual, &desk->ui->bindings, sizeof usual);
}

TEST("the options say when a flag will win again")
{
    desk *desk = at_options(NULL);
    assert_hides(desk, "--theme");
    desk->ui->display.theme_was_given = true;
    assert_shows(desk, "--theme wins");
}

TEST("in a run the menu saves and quits")
{
    desk *desk = desk_scene("campaign\n");
    press(desk, "<Esc>");
    click_on(desk, "Save and quit");
    ck_assert_int_eq(ui_take_request(desk->ui).type, REQUEST_SAVE_AND_EXIT);
}
