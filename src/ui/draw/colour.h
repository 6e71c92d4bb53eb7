/* Named colours, and the themes that say what each name is on each kind of terminal. */
#ifndef UI_DRAW_COLOUR_H
#define UI_DRAW_COLOUR_H

#include "base/schema.h"
#include "content/tables.h"

typedef enum colour {
    COLOUR_NONE, /* the terminal's own */

    /* By meaning. Pages and panels use these, so that a theme can change them together. */
    COLOUR_TEXT,
    COLOUR_DIM,
    COLOUR_BRIGHT,
    COLOUR_BORDER,
    COLOUR_TITLE,
    COLOUR_KEY,
    COLOUR_GOOD,
    COLOUR_WARNING,
    COLOUR_DANGER,
    COLOUR_TEAM, /* harm done by one's own side */
    COLOUR_MANA,
    COLOUR_MEMORY,
    COLOUR_ALLY,
    COLOUR_FRIEND,
    COLOUR_NEUTRAL,
    COLOUR_HOSTILE,

    /* By hue, for content and overlays. */
    COLOUR_WHITE,
    COLOUR_GREY,
    COLOUR_DARK_GREY,
    COLOUR_RED,
    COLOUR_DARK_RED,
    COLOUR_ORANGE,
    COLOUR_AMBER,
    COLOUR_YELLOW,
    COLOUR_GOLD,
    COLOUR_LIME,
    COLOUR_GREEN,
    COLOUR_DARK_GREEN,
    COLOUR_PALE_GREEN,
    COLOUR_TEAL,
    COLOUR_CYAN,
    COLOUR_PALE_BLUE,
    COLOUR_BLUE,
    COLOUR_DARK_BLUE,
    COLOUR_VIOLET,
    COLOUR_PURPLE,
    COLOUR_MAGENTA,
    COLOUR_PINK,
    COLOUR_BROWN,
    COLOUR_TAN,
    COLOUR_GROUND,
    COLOUR_STONE,
    COLOUR_WOOD,
    COLOUR_SAND,
    COLOUR_MOSS,
    COLOUR_WATER,
    COLOUR_DEEP_WATER,

    /* Backgrounds. With 16 colours or fewer most are the terminal's own: never rely on one. */
    COLOUR_ON_WATER,
    COLOUR_ON_DEEP_WATER,
    COLOUR_ON_WOOD,
    COLOUR_ON_STONE,
    COLOUR_ON_WALL,
    COLOUR_ON_SAND,
    COLOUR_ON_MOSS,
    COLOUR_ON_FIRE,
    COLOUR_ON_GAS,
    COLOUR_ON_OIL,
    COLOUR_ON_FROST,
    COLOUR_ON_SMOKE,
    COLOUR_ON_VOID,
    COLOUR_ON_PANEL,
    COLOUR_ON_ALLY,
    COLOUR_ON_BLAST,
    COLOUR_ON_WARNING,
    COLOUR_ON_FUSE,
    COLOUR_ON_BUBBLE,
    COLOUR_ON_CHEQUER,
    COLOUR_ON_AIM,
    COLOUR_COUNT
} colour;

extern const char *const colour_names[]; /* "none", "text", "dark_grey" ... */

/* COLOUR_NONE for an empty or unknown name. */
colour colour_find(const char *name);

colour colour_of_side(side side);
colour colour_of_health(int32_t hp, int32_t most); /* danger, warning or good, by thirds */

enum { BOLD = 1 << 0, UNDERLINE = 1 << 1, REVERSE = 1 << 2 };

typedef struct style {
    uint8_t ink, paper; /* colour */
    uint8_t attributes;
} style;

#define STYLE(ink, attributes) ((struct style){(uint8_t)(ink), COLOUR_NONE, (uint8_t)(attributes)})
#define PLAIN(ink) STYLE(ink, 0)

enum { DEFAULT_SHADE = -1 };

/* One theme on one terminal: an index into the terminal's colours, or DEFAULT_SHADE, for each. */
typedef struct palette {
    int colours; /* 256, 16, 8 or 0 */
    int16_t shades[COLOUR_COUNT];
} palette;

typedef struct theme_entry {
    int32_t colour;
    LIST(int32_t) shades; /* with 256, 16 and 8 colours */
} theme_entry;

typedef struct theme {
    char id[ID_SIZE];
    char like[ID_SIZE]; /* an earlier theme, which has the colours that this one leaves out */
    LIST(theme_entry) colours;
} theme;

extern const schema theme_schema, theme_entry_schema;

#endif
