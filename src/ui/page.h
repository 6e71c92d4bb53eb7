/* Menus and sheets over the map: their text, their keys and their drawing. */
#ifndef UI_PAGE_H
#define UI_PAGE_H

#include "ui/sprite.h"
#include "ui/ui_state.h"

/* Text of any length, written downwards in rows and paragraphs, of which an area shows a part. */

/* Fill in the first four. With an area of no height it draws nothing, and still counts rows. */
typedef struct sheet {
    const ui *ui;
    canvas *canvas;
    rect area;
    int skip;     /* rows that have scrolled off the top */
    int rows;     /* written so far */
    pen flow;     /* where the last paragraph ended */
    int left;     /* where its later rows begin */
    bool runs_on; /* a label continues the paragraph, and begins no new one */
} sheet;

/* A pen at the start of a new row, which does not wrap. */
pen sheet_row(sheet *sheet);

/* A blank row, unless it would be the first. */
void sheet_gap(sheet *sheet);
void sheet_heading(sheet *sheet, const char *text);

/* A new paragraph, and more of the same paragraph. */
__attribute__((format(printf, 3, 4))) void sheet_say(sheet *sheet, style style, const char *format,
                                                     ...);
__attribute__((format(printf, 3, 4))) void sheet_more(sheet *sheet, style style, const char *format,
                                                      ...);

/* Begins a paragraph that hangs beside a label so many columns wide. */
void sheet_label(sheet *sheet, int width, style style, const char *label);

/* A dim label, and plain text beside it. */
enum { FIELD_WIDTH = 10 };
__attribute__((format(printf, 3, 4))) void sheet_field(sheet *sheet, const char *label,
                                                       const char *format, ...);

/* A paragraph in which "{throw}" stands for the key that is bound to that action. NULL is empty. */
void sheet_prose(sheet *sheet, style style, const char *text);

/* The first "{" in such a text that names no action, or NULL. */
const char *sheet_prose_fault(const char *text);

/* The widget behind every menu and page: a list of entries, a sheet of text that scrolls, or both.
 * Keys, letters, the wheel and clicks work the same on all of them. */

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

    void *context;
    const char *text; /* the sheet of a page that has no `write` */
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

/* Draws a page. The parts are for a page that lays itself out. */

void page_draw(screen *self, ui *ui);
void page_draw_list(page *page, ui *ui, rect area);
void page_draw_sheet(page *page, ui *ui, rect area);
int page_entry_at(const page *page, point at); /* or NO_REFERENCE */

#endif
