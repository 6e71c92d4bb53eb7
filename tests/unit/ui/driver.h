/* Drives the interface without a terminal, over the small scenes of the engine's tests. */
#ifndef TESTS_UI_DRIVER_H
#define TESTS_UI_DRIVER_H

#include "play/ui.h"
#include "sim/scene.h"

typedef struct terminal_kind {
    int colours;
    bool unicode, animation;
    const char *theme; /* or NULL */
} terminal_kind;

const skin *shipped_skin(void);

/* An interface on a game. It lasts until the next; show_game() is ASCII, still and colourless. */
ui *show_game_on(game *game, terminal_kind kind);
ui *show_game(game *game);

/* A run on the game's own content, which lasts until the next. */
game *campaign_at(uint64_t seed, int32_t district);

/* How many commands the latest interface has reported, as to a recorder. */
int commands_given(void);

void give(game *game, const char *item, int count);
void set_mode(game *game, const char *mode);
void press_keys(ui *ui, const char *keys);            /* as in a script: "ta<Tab><Enter>" */
void point_at(ui *ui, input_type type, int x, int y); /* the mouse, on a tile */

/* The frame as text, which lasts until the next; and the two cells of one tile in a new frame. */
const char *frame_text(ui *ui);
const cell *tile_cells(ui *ui, int x, int y);
const char *tile_text(ui *ui, int x, int y);

#define assert_shown(ui, text) assert_frame(ui, text, true, __FILE__, __LINE__)
#define assert_not_shown(ui, text) assert_frame(ui, text, false, __FILE__, __LINE__)
void assert_frame(ui *ui, const char *text, bool shown, const char *file, int line);

#endif
