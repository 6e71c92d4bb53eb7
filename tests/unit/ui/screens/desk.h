/* An interface over the shipped data, worked by its keys and read from its frame. */
#ifndef UNIT_UI_SCREENS_DESK_H
#define UNIT_UI_SCREENS_DESK_H

#include "play/ui.h"
#include "script/runner.h"
#include "store/data.h"
#include "support/unit.h"

typedef struct desk {
    game_data data;
    skin skin;
    runner_setup setup;
    runner *runner; /* behind desk_scene() */
    ui *ui;
    char *frame;
} desk;

/* With no screen open. `rules` is a rules file, or NULL. It lasts until the test ends. */
desk *desk_new(const char *rules);

/* The playing screen, on the game that these statements make. */
desk *desk_scene(const char *statements);
void desk_say(desk *desk, const char *statements);

void press(desk *desk, const char *keys);
const char *frame_of(desk *desk); /* good until the next call */

/* Clicks on the first place where the frame shows this text. */
void click_on(desk *desk, const char *text);

/* The words at the cursor, up to the next wide gap. */
const char *at_cursor(desk *desk);

/* Both find text that has been wrapped over several rows, too. */
#define assert_shows(desk, text)                                                                   \
    ck_assert_msg(shows(desk, text), "no \"%s\" in\n%s", text, (desk)->frame)
#define assert_hides(desk, text)                                                                   \
    ck_assert_msg(!shows(desk, text), "\"%s\" in\n%s", text, (desk)->frame)
bool shows(desk *desk, const char *text);

/* Nothing in the frame ends in an ellipsis. */
void assert_uncut(desk *desk);

#endif
