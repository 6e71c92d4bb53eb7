/* The widget behind every menu and page: a list of entries, a sheet of text that scrolls, or both.
 * Keys, letters, the wheel and clicks work the same on all of them. */
#ifndef UI_PAGES_PAGE_H
#define UI_PAGES_PAGE_H

#include "ui/describe/phrase.h"
#include "ui/describe/sprite.h"
#include "ui/pages/sheet.h"

typedef enum layout {
    LAYOUT_DIALOG, /* a box over the last screen: the sheet, then the list */
    LAYOUT_MENU,   /* the same, with the list first */
    LAYOUT_BESIDE, /* the whole screen, as are the rest: the list left of the sheet */
    LAYOUT_ABOVE,  /* the list above the sheet */
    LAYOUT_TABS,   /* the list along the top, if it has any entries */
} layout;

typedef struct entry {
    phrase text;
    phrase note;   /* against the right edge */
    sprite sprite; /* optional */
    style style;   /* zero for plain text */
    int32_t key;   /* chooses it at once; optional */
    int32_t value; /* the page's own */
    bool heading;  /* the cursor passes over it */
} entry;

typedef struct page page;

/* The first member of a struct from page_open(). All that its maker fills in is optional. */
struct page {
    screen screen;
    layout layout;
    phrase title;
    LIST(entry) entries;
    int chosen; /* the entry under the cursor */
    int scroll; /* of the sheet; too far means its end */

    void (*write)(page *self, sheet *sheet);
    void (*choose)(page *self, ui *ui, int32_t value); /* after the pop, unless it stays */
    bool (*input)(page *self, ui *ui, input input);    /* goes first; true if handled */
    void (*hints)(page *self, ui *ui, pen *pen);
    void (*release)(page *self);
    const char *verb;  /* what Enter does, for the hints; NULL for no such hint */
    bool stays;        /* when an entry is chosen */
    bool low;          /* a box sits at the foot of the screen, and leaves the map in view */
    request_type exit; /* if set, Escape asks for this and the page stays */
    action opener;     /* its key closes the page again */

    /* As last drawn. */
    rect frame, list_area, sheet_area, close_area;
    int first; /* the first entry in view */
};

/* Pushes a zeroed struct of `size` bytes that begins with a page, and returns it. */
void *page_open(ui *ui, size_t size, layout layout, const char *title);

/* The entry is good until the next is added. A lettered one takes the next free letter as its key;
 * so does a keyed one whose own key is taken. */
entry *page_add(page *page, const char *text, int32_t value);
entry *page_add_lettered(page *page, const ui *ui, const char *text, int32_t value);
entry *page_add_keyed(page *page, const ui *ui, const char *text, int32_t value, int32_t key);
void page_add_heading(page *page, const char *text);

/* The value under the cursor, or NO_REFERENCE; and putting the cursor on a value. */
int32_t page_value(const page *page);
void page_point_at(page *page, int32_t value);

#endif
