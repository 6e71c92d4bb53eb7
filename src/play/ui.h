/* The interface: a stack of screens that turn input into commands and draw into a canvas.
 *
 * A program makes one, attaches a game, and then loops: ui_draw(), show the canvas, wait for input
 * or for ui_next_tick(), ui_input() or ui_tick(), ui_take_request(). */
#ifndef PLAY_UI_H
#define PLAY_UI_H

#include "ui/ui_state.h"

typedef struct ui_options {
    const skin *skin;               /* must outlive the interface */
    const preferences *preferences; /* NULL for the defaults, without animation; not kept */
    int colours;                    /* how many the terminal has; 0 for none */
    bool unicode;                   /* the locale is UTF-8 */

    /* Optional: told of each accepted command, once it has been carried out and narrated. */
    void (*on_command)(void *context, command command);
    void *context;
} ui_options;

ui *ui_new(const ui_options *options); /* at 80x24, with no screen */
void ui_free(ui *ui);

/* Drops every screen, the guide and the journal, and opens the playing screen on a game, or nothing
 * if that is NULL. A saved journal, unless NULL, is moved in and left empty. Events that the game
 * holds are not narrated: call ui_observe() for a new run's briefing. */
void ui_attach(ui *ui, game *game, journal *saved);

/* Carries on with another copy of the game, after an undo or a reload. Screens, guide and journal
 * stay. */
void ui_replace_game(ui *ui, game *game);

/* Narrates and shows game->events from index `first` on: for what was done to the game without
 * act_command(), as by a script. */
void ui_observe(ui *ui, int32_t first);

void ui_resize(ui *ui, int width, int height);

/* Without animation, a journey that the input starts is finished before this returns. */
void ui_input(ui *ui, input input);

const canvas *ui_draw(ui *ui);

/* The ms until ui_tick() has something to do, or NO_TICK. */
int ui_next_tick(const ui *ui);
void ui_tick(ui *ui, int elapsed);

/* REQUEST_NONE when there is none. */
request ui_take_request(ui *ui);

#endif
