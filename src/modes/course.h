/* Courses of scripted boards: the tutorial and the puzzles. */
#ifndef MODES_COURSE_H
#define MODES_COURSE_H

#include "draw/preferences.h"
#include "modes/session.h"
#include "script/script.h"
#include "ui/journal.h"
#include "ui/page.h"

/* A lesson: a script that passes, with what to tell the player in its comments. docs/range.md
 * gives the marks. */

typedef struct passage {
    char text[MESSAGE_SIZE];
    char late[MESSAGE_SIZE]; /* of a step that must take no longer than its commands; or empty */
    action awaited;          /* or ACTION_NONE */
    int32_t first, end;      /* its statements */
} passage;

typedef struct lesson {
    char id[ID_SIZE]; /* "friends", of 3-friends.play */
    script script;
    int32_t scene_end; /* the statements before this one set the scene */
    LIST(passage) steps, warnings;
    passage hint; /* its text may be empty */
} lesson;

/* After a failure there is nothing to free. */
bool lesson_read(const char *path, lesson *lesson, problem *problem);
void lesson_free(lesson *lesson);

const char *lesson_title(const lesson *lesson);

/* Whether the player, and not the lesson, is to do what a statement does. */
bool lesson_leaves_to_player(const statement *statement);

/* A folder of lessons, played one at a time on the ordinary screen. The tutorial is one course, and
 * the puzzles are another. */

typedef struct course course;
typedef LIST(command) command_list;

/* What sets one course apart from another. */
typedef struct course_kind {
    const char *folder;                    /* of the data directory */
    const char *noun;                      /* "lesson" */
    const char *farewell_title, *farewell; /* after the last one */
    size_t size;                           /* of the struct that begins with the course */
    page *(*open_menu)(course *self);

    /* The rest is optional. */
    bool (*prepare)(course *self, problem *problem); /* once the lessons have been read */
    void (*on_change)(course *self);                 /* after a lesson begins, and each command */
    bool (*input)(course *self, input input);        /* goes first; true if handled */
    void (*hints)(course *self, pen *pen);           /* before the playing screen's */
    void (*release)(course *self);
} course_kind;

typedef struct course_entry {
    lesson lesson;
    bool passed;
    int32_t par; /* of a puzzle */
} course_entry;

struct course {
    practice practice;
    const course_kind *kind;
    LIST(course_entry) entries;
    int32_t current, step;
    int32_t step_began;  /* the turn */
    const char *failure; /* why the lesson is lost, or NULL */
    command_list played; /* since it began, until it was passed or lost */
    int32_t settled;     /* how many of those a new try keeps: the ones that passed a step */
    bool shows_hint;     /* in place of the step */
    phrase title;
};

/* Attaches a game of its own, which lasts until another is attached. It starts at the lesson with
 * this id or number, or at the first for NULL. After a failure, NULL, the interface is as it was.
 */
course *course_open(const course_kind *kind, ui *ui, const runner_setup *setup, const char *which,
                    problem *problem);

void course_go_to(course *self, int32_t index);

/* A page on which to choose an entry by its index, or COURSE_LEAVE. */
enum { COURSE_LEAVE = -2 };

typedef struct course_menu {
    page page;
    course *course;
} course_menu;

page *course_open_menu(course *self, layout layout, const char *title);

/* Takes back the last command, by playing the lesson again without it. */
void course_undo(course *self);

/* Whether the present lesson has reached its last step. */
bool course_is_passed(const course *self);

static inline const lesson *course_lesson(const course *self)
{
    return &self->entries.items[self->current].lesson;
}

/* course_open() for the lessons of the data directory. Leaving requests the title. Of the set-up it
 * takes the content, rules and data directory. */
bool tutorial_open(ui *ui, const runner_setup *setup, const char *lesson, problem *problem);

#define PUZZLES_DIRECTORY "puzzles"

/* As tutorial_open(). Without a name it shows the list, at the first that is not yet solved. */
bool puzzles_open(ui *ui, const runner_setup *setup, const char *puzzle, problem *problem);

#endif
