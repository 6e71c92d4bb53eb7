/* What the title menu's entries share: a session, and a scripted scene to play in. */
#ifndef MODES_SESSION_H
#define MODES_SESSION_H

#include <signal.h>
#include <stdio.h>

#include "script/runner.h"

/* What the program lends to whatever is being played. src/app fills in a session and calls the
 * current activity's hooks from its loop, so nothing here knows of the terminal or the options. */

typedef struct activity activity;

/* What is being played. It is the first member of a larger struct, and every hook is optional. */
struct activity {
    void (*on_command)(activity *self, command command);
    void (*after_frame)(activity *self); /* for slow work: the player is reading, not waiting */
    int (*next_tick)(activity *self);    /* like ui_next_tick() */
    void (*tick)(activity *self, int elapsed);
    bool (*save)(activity *self, problem *problem); /* false if leaving now would lose something */
    void (*on_game_over)(activity *self);
    void (*release)(activity *self);
};

typedef struct session {
    ui *ui;
    runner_setup setup;      /* the content, the rules and the data directory; no callbacks */
    skin *skin;              /* the interface's */
    const content *skinned;  /* whose layers it holds */
    const content *remarked; /* whose faults and warnings the log has been told */
    remarks told;            /* all of those, to be printed whole at the end */
    const volatile sig_atomic_t *must_end; /* optional: once it is set, long work should stop */
    activity *activity;                    /* or NULL */
    bool needs_redraw;                     /* set by after_frame() when it has changed the screen */
    FILE *exit_text;                       /* printed once the terminal has been restored */
} session;

/* Releases the current activity, whose screens must be closed already. `next` may be NULL. */
static inline void session_switch(session *session, activity *next)
{
    if (session->activity && session->activity->release)
        session->activity->release(session->activity);
    session->activity = next;
}

/* Makes the skin that of some content's layers. After a failure it is as it was. */
bool session_dress(session *session, const content *content, problem *problem);

/* Before each frame: puts the faults and warnings of a game's mods in its log, when it is new. */
void session_tell_remarks(session *session);

/* What the tutorial and the range share: a game that is never saved or scored, set up by script
 * statements and played on the ordinary screen. */

typedef struct practice {
    guide guide; /* first, so that its hooks can cast it to the struct around it */
    ui *ui;      /* NULL until practice_attach() */
    runner *runner;
    bool live; /* the runner's events are shown; false while a scene is being set or rebuilt */
} practice;

/* Makes the runner, which the caller frees. The set-up's own callbacks are not used. */
void practice_init(practice *practice, runner_setup setup);

/* Puts the runner's game and the guide on the screen. */
void practice_attach(practice *practice, ui *ui);

#endif
