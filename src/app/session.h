/* One sitting at the terminal: what is loaded, what is being played, and the loop that runs it. */
#ifndef APP_SESSION_H
#define APP_SESSION_H

#include "app/options.h"
#include "script/runner.h"
#include "term/terminal.h"
#include "ui/ui.h"

#include <stdio.h>

typedef struct session session;
typedef struct activity activity;

/* What is being played. It is the first member of a larger struct, and every hook is optional. */
struct activity {
    void (*on_command)(activity *self, command command);
    void (*after_frame)(activity *self); /* slow work belongs here, where nobody waits for it */
    int (*next_tick)(activity *self);    /* these two are like the interface's own */
    void (*tick)(activity *self, int elapsed);
    bool (*save)(activity *self, problem *problem); /* false if leaving now would lose something */
    void (*on_game_over)(activity *self);
    void (*release)(activity *self);
};

struct session {
    const options *given;
    game_data data;
    int32_t difficulty; /* the one asked for, or NO_REFERENCE */
    skin skin;
    preferences preferences;
    problem bad_preferences; /* empty once the player has been told, or if they are good */
    terminal *terminal;
    ui *ui;
    activity *activity; /* or NULL */
    bool stale;         /* set it after a frame, to have another drawn */
    bool over;
    int status;

    /* What is written here is printed once the screen has been given back. */
    FILE *farewell;
    char *farewell_text;
    size_t farewell_size;
};

/* Opens the first screen. */
typedef bool session_opener(session *session, problem *problem);

/* Loads the data, takes the terminal, opens the first screen and plays. Returns the exit status. */
int session_run(const options *given, session_opener *open_first);

/* Ends the present activity, whose screens must be gone. The next, which may be NULL, takes over.
 */
void session_switch(session *session, activity *next);

/* The seed that was asked for, or else a fresh one that is short enough to pass on. */
uint64_t session_seed(const session *session);

#endif
