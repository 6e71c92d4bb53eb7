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

const char *lesson_title(const lesson *lesson);

/* Whether the player, and not the lesson, is to do what a statement does. */
bool lesson_leaves_to_player(const statement *statement);

/* A folder of lessons, played one at a time on the ordinary screen. The tutorial is one course, and
 * the puzzles are another. */

typedef struct course course;
typedef LIST(command) command_list;

typedef struct course_entry {
    lesson lesson;
    bool passed; /* a puzzle, in any game so far */
    int32_t par; /* of a puzzle */
} course_entry;

struct course {
    practice practice;
    bool are_puzzles;
    LIST(course_entry) entries;
    int32_t current, step;
    int32_t step_began;  /* the turn */
    const char *failure; /* why the lesson is lost, or NULL */
    command_list played; /* since it began, until it was passed or lost */
    int32_t settled;     /* how many of those a new try keeps: the ones that passed a step */
    bool shows_hint;     /* in place of the step */
    phrase title;
    problem damage; /* to the profile; empty once it has been told */
};

void course_go_to(course *self, int32_t index);

static inline const lesson *course_lesson(const course *self)
{
    return &self->entries.items[self->current].lesson;
}

/* Attaches a game of its own, which lasts until another is attached; leaving requests the title. It
 * starts at the lesson with this id or number, or at the first for NULL. Of the set-up it takes the
 * content, rules and data directory. After a failure the interface is as it was. */
bool tutorial_open(ui *ui, const runner_setup *setup, const char *lesson, problem *problem);

#define PUZZLES_DIRECTORY "puzzles"

/* As tutorial_open(). Without a name it shows the list, at the first that is not yet solved. */
bool puzzles_open(ui *ui, const runner_setup *setup, const char *puzzle, problem *problem);

#endif
