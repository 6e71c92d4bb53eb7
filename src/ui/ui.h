/* The interface: a stack of screens that turn input into commands and draw into a canvas.
 *
 * A program makes one, attaches a game, and then loops: ui_draw(), show the canvas, wait for input
 * or for ui_next_tick(), ui_input() or ui_tick(), ui_take_request(). */
#ifndef UI_UI_H
#define UI_UI_H

#include "sim/turn/command.h"
#include "ui/draw/canvas.h"
#include "ui/draw/skin.h"
#include "ui/journal/journal.h"
#include "ui/keys/preferences.h"
#include "ui/state/request.h"

enum { LEAST_WIDTH = 80, LEAST_HEIGHT = 24, NO_TICK = -1 };

typedef struct ui ui;
typedef struct screen screen;

/* The first member of a struct from allocate(), which the interface frees once it is popped. */
struct screen {
    void (*draw)(screen *self, ui *ui); /* on ui->canvas, which is at least 80x24 */
    void (*input)(screen *self, ui *ui, input input);
    void (*release)(screen *self); /* optional: frees what the struct points to */
    bool see_through;              /* the screens under it are drawn first */
};

/* Rides along with the playing screen: a lesson, the range, a replay. Every member is optional. */
typedef struct guide guide;
struct guide {
    const char *title; /* stands in for the district's name */
    int rows;          /* that it takes between the map and the log */
    bool only_shows;   /* the game is not the player's to command */
    void (*draw)(guide *self, ui *ui, rect area);

    /* Sees the playing screen's input first, and returns true to keep it. */
    bool (*input)(guide *self, ui *ui, input input);
    bool (*hints)(guide *self, ui *ui, pen *pen); /* writes the last row; true if nobody else may */

    /* Around each accepted command. Afterwards the game holds the command's events. */
    void (*before)(guide *self, ui *ui, command command);
    void (*after)(guide *self, ui *ui, command command);
    void (*release)(guide *self); /* frees it, when it is replaced or the interface is freed */
};

typedef struct ui_options {
    const skin *skin;               /* must outlive the interface */
    const preferences *preferences; /* NULL for the defaults, without animation; not kept */
    int colours;                    /* how many the terminal has; 0 for none */
    bool unicode;                   /* the locale is UTF-8 */

    /* Optional: told of each accepted command, once it has been carried out and narrated. */
    void (*on_command)(void *context, command command);
    void *context;
} ui_options;

struct ui {
    game *game; /* not owned; NULL until one is attached */
    const skin *skin;
    canvas canvas;
    bindings bindings;
    journal journal;
    bool animation;

    /* Set when danger appears and before a prompt. Whoever reads the keyboard throws away the keys
     * that are waiting, and clears it. */
    bool drop_type_ahead;

    /* The rest is private to src/ui. */
    void (*on_command)(void *context, command command);
    void *context;
    request request;
    guide *guide;
    LIST(screen *) screens, popped;
    struct stage *stage;
};

/* For the program */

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
 * ui_command(), as by a script. */
void ui_observe(ui *ui, int32_t first);

void ui_resize(ui *ui, int width, int height);

/* Without animation, all that an input sets going (explore, waiting for rescue) ends within it. */
void ui_input(ui *ui, input input);

const canvas *ui_draw(ui *ui);

/* The ms until ui_tick() has something to do, or NO_TICK. */
int ui_next_tick(const ui *ui);
void ui_tick(ui *ui, int elapsed);

/* REQUEST_NONE when there is none. */
request ui_take_request(ui *ui);

/* A line for the log. */
__attribute__((format(printf, 3, 4))) void ui_say(ui *ui, tone tone, const char *format, ...);

/* For screens */

void ui_push(ui *ui, screen *screen);
void ui_pop(ui *ui); /* the top one, which stays good until the input has been handled */
void ui_request(ui *ui, request request);
void ui_set_guide(ui *ui, guide *guide); /* or NULL */

/* What a key is bound to; ACTION_NONE for the mouse. */
action ui_action(const ui *ui, input input);

/* A hint on the playing screen's last row, which a click can press. */
void hints_add(ui *ui, pen *pen, action action, const char *does);

/* Pop a menu before any of the calls below, as each may push a screen. */

/* Gives the player's command, after the prompt if its forecast is grave. A refusal is logged. */
void ui_command(ui *ui, command command);

/* Aims an item of the player's, and then commands its use. One that needs no aim is used. */
void ui_aim(ui *ui, int32_t item);

/* Lets the player choose a tile with the look cursor. Nothing is called if that is cancelled. */
typedef void place_taker(ui *ui, void *context, point at);
void ui_pick_place(ui *ui, const char *question, point start, place_taker *take, void *context);

#endif
