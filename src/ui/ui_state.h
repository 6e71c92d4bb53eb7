/* The `ui` struct, and what it asks of its host. */
#ifndef UI_UI_STATE_H
#define UI_UI_STATE_H

#include "campaign/campaign.h"
#include "draw/canvas.h"
#include "draw/preferences.h"
#include "draw/skin.h"
#include "turn/command.h"
#include "ui/journal.h"

/* What the interface asks of the program around it, which owns the games and the files. */

typedef enum request_type {
    REQUEST_NONE,
    REQUEST_NEW_GAME, /* start, content */
    REQUEST_CONTINUE,
    REQUEST_PREVIOUS_SAVE,
    REQUEST_OTHER_RUN, /* index */
    REQUEST_TUTORIAL,
    REQUEST_PUZZLES,
    REQUEST_RANGE,
    REQUEST_REPLAY,    /* index */
    REQUEST_GAME_OVER, /* the run has just ended, and the end screen is open */
    REQUEST_TITLE,
    REQUEST_SAVE_AND_EXIT,
    REQUEST_QUIT,
} request_type;

typedef struct request {
    request_type type;
    run_start start;
    const struct content *content; /* of the campaign */
    int32_t index;
} request;

/* What every part of the interface shares: the game, the canvas, the journal and the stack of
 * screens. The top screen gets the input. */

enum { LEAST_WIDTH = 80, LEAST_HEIGHT = 24, NO_TICK = -1 };

typedef struct ui ui;
typedef struct screen screen;

/* The first member of a struct from allocate(), which the interface frees once it is popped. */
struct screen {
    void (*draw)(screen *self, ui *ui); /* on ui->canvas, which is at least 80x24 */
    void (*input)(screen *self, ui *ui, input input);
    void (*release)(screen *self); /* optional: frees what the struct points to */
    bool see_through;              /* the screens under it are drawn first */
    bool takes_text;               /* so it is given what is pasted */
};

/* Extends the playing screen for a lesson, the range or a replay. Every member is optional. */
typedef struct guide guide;
struct guide {
    const char *title; /* shown instead of the district's name */
    int rows;          /* that it takes between the map and the log */
    bool only_shows;   /* the player watches, and gives no commands */
    bool tells_all;    /* the log leaves nothing to the history */
    void (*draw)(guide *self, ui *ui, rect area);

    /* Gets the playing screen's input first, and returns true if it has handled it. */
    bool (*input)(guide *self, ui *ui, input input);

    /* For a replay: the command that comes next, whose outlook is shown. False if there is none. */
    bool (*next_command)(guide *self, command *next);

    /* A page of its own, which heads the Escape menu under this name. */
    const char *menu_name;
    void (*open_menu)(guide *self, ui *ui);

    /* Writes the last row, and returns true to omit the usual hints. */
    bool (*hints)(guide *self, ui *ui, pen *pen);

    /* Around each accepted command. Afterwards the game holds the command's events. */
    void (*before)(guide *self, ui *ui, command command);
    void (*after)(guide *self, ui *ui, command command);
    void (*release)(guide *self); /* frees it, when it is replaced or the interface is freed */
};

/* What the canvas's palette and symbols follow from, and where the options are kept. */
typedef struct display {
    char theme[ID_SIZE];
    int colours;
    bool wants_unicode, has_unicode;
    const char *path;                          /* of the preferences; NULL keeps nothing */
    bool theme_was_given, stillness_was_given; /* on the command line */
} display;

struct ui {
    game *game; /* not owned; NULL until one is attached */
    const skin *skin;
    display display;
    canvas canvas;
    bindings bindings;
    journal journal;
    bool animation;
    bool small_tiles; /* even in a fight */

    /* Set when danger appears and before a prompt. Whoever reads the keyboard throws away the keys
     * that are waiting, and clears it. */
    bool drop_type_ahead;

    /* The rest is private to src/ui. */
    void (*on_command)(void *context, command command);
    void *context;
    request request;
    guide *guide;
    LIST(screen *) screens, popped;
    int64_t clock;   /* ms of animation since the last input */
    bool on_journey; /* a journey is under way; a key or a new screen ends it */

    /* Each of these belongs to the module that defines it, in view/ or play/. */
    struct frame *frame;
    struct hints *hints;
    struct panel *panel;
    struct preview *preview;
    struct timeline *timeline;
    struct watch *watch;
    struct journey *journey;
    struct act *act;
};

/* A line for the log. */
__attribute__((format(printf, 3, 4))) void ui_say(ui *ui, tone tone, const char *format, ...);

void ui_push(ui *ui, screen *screen);
void ui_pop(ui *ui); /* the top one; it is freed after the input has been handled */
void ui_request(ui *ui, request request);
void ui_set_guide(ui *ui, guide *guide); /* or NULL */

const theme *ui_theme(const ui *ui);
void ui_apply_display(ui *ui); /* after a change to ui->display */

/* What a key is bound to; ACTION_NONE for the mouse. */
action ui_action(const ui *ui, input input);

#endif
