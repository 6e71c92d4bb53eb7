/* A lesson: a script that passes, with what to tell the player in its comments. docs/range.md
 * gives the marks. */
#ifndef MODES_TUTORIAL_LESSON_H
#define MODES_TUTORIAL_LESSON_H

#include "script/syntax/script.h"
#include "ui/journal/journal.h"
#include "ui/keys/preferences.h"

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

/* How many commands a passage has. */
int32_t lesson_commands(const lesson *lesson, const passage *passage);

/* Whether the player, and not the lesson, is to do what a statement does. */
bool lesson_leaves_to_player(const statement *statement);

#endif
