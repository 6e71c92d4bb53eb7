/* How things look: the themes and the status overlays of the data directory. */
#ifndef DRAW_SKIN_H
#define DRAW_SKIN_H

#include "base/problem.h"
#include "draw/canvas.h"
#include "store/shelf.h"

enum { OVERLAY_FRAMES = 4, PICTURE_COLUMNS = 3 };

/* What a status shows beside or above whoever has it. */
typedef struct overlay {
    char id[ID_SIZE];
    char mark[2];                         /* ASCII, and no other overlay's in its file */
    char frames[OVERLAY_FRAMES + 1];      /* shown in turn when it is animated; optional */
    char symbols[4 * OVERLAY_FRAMES + 1]; /* the mark and its frames in a UTF-8 locale; optional */
    char picture[4 * PICTURE_COLUMNS * OVERLAY_FRAMES +
                 1]; /* its frames in the close view; optional */
    int32_t colour;
    int32_t tint;        /* of the creature itself, or COLOUR_NONE */
    int32_t gravity;     /* the gravest is shown first */
    char word[ID_SIZE];  /* "poisoned" */
    char label[ID_SIZE]; /* "poison"; optional in a file, where the status's name will do */
} overlay;

/* What a status's `look` draws a creature as. */
typedef struct disguise {
    char id[ID_SIZE];
    char glyph[2];
} disguise;

typedef struct skin {
    int32_t version;
    LIST(theme) themes;
    LIST(overlay) overlays;
    LIST(disguise) looks;
    int32_t own_overlays; /* how many the data directory has, once it is read */
} skin;

/* Reads themes.yaml and overlays.yaml, and then the layers of the data, unless that is NULL.
 * After a failure there is nothing to free. */
bool skin_load(skin *skin, const char *directory, const game_data *data, problem *problem);
void skin_free(skin *skin);

/* NULL when there is none of that name; an empty name gives the first theme. */
const theme *skin_theme(const skin *skin, const char *id);
bool skin_has_theme(const skin *skin, const char *id, origin where, problem *problem);

/* `colours` is how many the terminal has. */
palette skin_palette(const skin *skin, const theme *theme, int colours);

#endif
