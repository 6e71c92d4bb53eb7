/* Writes the short notes that make up an entry of the roll, running on from row to row. */
#ifndef VIEW_NOTES_H
#define VIEW_NOTES_H

#include "turn/outlook.h"
#include "ui/phrase.h"
#include "ui/ui_state.h"

enum { NOTES_INDENT = 3 };

/* One entry as it is being written. Without a canvas, its pen only counts. */
typedef struct notes {
    ui *ui;
    const outlook *outlook;
    const actor *actor;
    const prospect *prospect; /* either may be NULL */
    const victim *victim;
    bool is_full, is_terse;
    rect area;
    pen pen;
    bool follows; /* another note on this row */
} notes;

/* A note is split only if it is longer than a row. */
void notes_add(notes *notes, style style, const char *text);
void notes_add_move(notes *notes, style style, const char *verb, point from, point to);

/* A long name gives way to its last word. */
const char *notes_name(const notes *notes, const actor *actor);

/* Enemies go by their tags, since several may have one name. */
phrase notes_called(const notes *notes, dc_actor who);

#endif
