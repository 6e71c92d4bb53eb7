/* Lays out a page's list, sheet and hints. A sheet is written twice: first to count its rows,
 * then to draw those in view. */
#include "ui/pages/page_draw.h"

#include "base/bounds.h"

enum {
    DIALOG_WIDTH = 64,
    PAGE_WIDTH = 110, /* longer lines are hard to read */
    LIST_WIDTH = 31,  /* beside a sheet */
    SHEET_ROWS = 13,  /* under a list */
};

/* In the margin to the right of an area that shows only some of its rows. */
static void draw_scroll_bar(canvas *canvas, rect area, int first, int rows)
{
    if (rows <= area.height || area.height < 2)
        return;
    int x = area.x + area.width;
    if (first > 0)
        canvas_put(canvas, x, area.y, STYLE(COLOUR_KEY, BOLD), canvas->unicode ? U'▲' : '^');
    if (first + area.height < rows)
        canvas_put(canvas, x, area.y + area.height - 1, STYLE(COLOUR_KEY, BOLD),
                   canvas->unicode ? U'▼' : 'v');
}

static int sheet_rows(page *page, ui *ui, int width)
{
    sheet trial = {.ui = ui, .canvas = &ui->canvas, .area = {.width = width}};
    if (page->write)
        page->write(page, &trial);
    return trial.rows;
}

void page_draw_sheet(page *page, ui *ui, rect area)
{
    int rows = sheet_rows(page, ui, area.width);
    page->sheet_area = area;
    page->scroll = clamp(page->scroll, 0, rows - area.height);
    sheet shown = {.ui = ui, .canvas = &ui->canvas, .area = area, .skip = page->scroll};
    if (page->write)
        page->write(page, &shown);
    draw_scroll_bar(&ui->canvas, area, page->scroll, rows);
}

static void draw_entry(const entry *entry, pen pen, bool chosen, bool keyed)
{
    style text = entry->style.ink ? entry->style : PLAIN(COLOUR_TEXT);
    style note = entry->style.ink ? entry->style : PLAIN(COLOUR_DIM);
    if (chosen)
        text = note = STYLE(entry->style.ink ? entry->style.ink : COLOUR_BRIGHT, REVERSE);
    if (keyed)
        pen_column(&pen, 2, STYLE(COLOUR_KEY, BOLD), entry->key ? key_name(entry->key).text : "");
    if (entry->sprite.codes[0])
        sprite_write(&pen, entry->sprite);
    if (chosen)
        pen.canvas->cursor = (point){pen.x, pen.y};
    pen_put(&pen, text, ' ');
    pen_right(&pen, note, entry->note.text[0] ? phrase_of(" %s ", entry->note.text).text : "");
    pen_column(&pen, pen.end - pen.x, text, entry->text.text);
}

void page_draw_list(page *page, ui *ui, rect area)
{
    int count = page->entries.count;
    bool keyed = false;
    LIST_EACH (const entry, each, page->entries)
        keyed |= each->key != PRESS_NONE;
    bool under_heading = page->chosen > 0 && page->entries.items[page->chosen - 1].heading;
    page->list_area = area;
    page->first = clamp(page->first, page->chosen - area.height + 1, page->chosen - under_heading);
    page->first = clamp(page->first, 0, count - area.height);
    for (int index = page->first; index < smaller(count, page->first + area.height); index++) {
        const entry *each = &page->entries.items[index];
        pen pen = pen_in(&ui->canvas, area, index - page->first);
        if (each->heading)
            pen_text(&pen, STYLE(COLOUR_TITLE, BOLD), each->text.text);
        else
            draw_entry(each, pen, index == page->chosen, keyed);
    }
    draw_scroll_bar(&ui->canvas, area, page->first, count);
}

static int tabs_width(const page *page, int first, int last)
{
    int width = 0;
    for (int index = first; index <= last; index++)
        width += text_columns(page->entries.items[index].text.text) + 3;
    return width;
}

static void draw_tabs(page *page, ui *ui, rect area)
{
    pen pen = pen_in(&ui->canvas, area, 0);
    page->list_area = area;
    page->first = 0;
    while (page->first < page->chosen && tabs_width(page, page->first, page->chosen) > area.width)
        page->first++;
    for (int index = page->first; index < page->entries.count; index++, pen.x++) {
        bool chosen = index == page->chosen;
        if (chosen)
            ui->canvas.cursor = (point){pen.x, pen.y};
        pen_format(&pen, chosen ? STYLE(COLOUR_BRIGHT, REVERSE) : PLAIN(COLOUR_TEXT), " %s ",
                   page->entries.items[index].text.text);
    }
}

int page_entry_at(const page *page, point at)
{
    if (!rect_contains(page->list_area, at))
        return NO_REFERENCE;
    int index = page->first + at.y - page->list_area.y;
    while (page->layout == LAYOUT_TABS && index < page->entries.count &&
           page->list_area.x + tabs_width(page, page->first, index) <= at.x)
        index++;
    return index < page->entries.count && !page->entries.items[index].heading ? index
                                                                              : NO_REFERENCE;
}

void page_draw_hints(page *page, ui *ui, pen pen)
{
    const bindings *keys = &ui->bindings;
    bool tabs = page->layout == LAYOUT_TABS;
    bool listed = !tabs && page->entries.count > 0;
    if (page->choose && page->verb && page->entries.count > 0)
        pen_hint(&pen, bindings_label(keys, ACTION_CONFIRM).text, page->verb);
    if (page->hints)
        page->hints(page, ui, &pen);
    if (tabs && page->entries.count > 1)
        pen_hint(&pen, bindings_label(keys, ACTION_NEXT).text, "next page");
    if (listed && !page->choose)
        pen_hint(&pen, "Up Down", "pick one");
    if (sheet_rows(page, ui, page->sheet_area.width) > page->sheet_area.height) {
        phrase both = phrase_of("%s %s", bindings_label(keys, ACTION_SCROLL_UP).text,
                                bindings_label(keys, ACTION_SCROLL_DOWN).text);
        pen_hint(&pen, listed ? both.text : "Up Down", "scroll");
    }
    int start = pen.x;
    pen_hint(&pen, bindings_label(keys, ACTION_CANCEL).text,
             page->exit == REQUEST_NONE ? "close" : "leave");
    page->close_area = (rect){start, pen.y, pen.x - start, 1};
}

/* Takes rows off the top of an area. */
static rect cut_rows(rect *area, int rows)
{
    rect top = {area->x, area->y, area->width, rows};
    area->y += rows;
    area->height -= rows;
    return top;
}

static void cut_rule(canvas *canvas, rect *area)
{
    canvas_rule(canvas, area->x, cut_rows(area, 1).y, area->width);
}

/* Returns the inside, less the row for the hints and the gap above it. */
static rect draw_frame(page *page, ui *ui, int width, int height, int gap)
{
    canvas *canvas = &ui->canvas;
    int spare = canvas->height - height;
    page->frame = (rect){(canvas->width - width) / 2, page->low ? spare : spare / 2, width, height};
    rect inside = canvas_box(canvas, page->frame, page->title.text);
    inside.height -= 1 + gap;
    canvas->cursor = (point){inside.x, inside.y};
    return inside;
}

/* The most that any entry's sheet needs, so that the box stays put as the cursor moves. */
static int tallest_sheet(page *page, ui *ui, int width)
{
    int chosen = page->chosen;
    int most = sheet_rows(page, ui, width);
    for (page->chosen = 0; page->chosen < page->entries.count; page->chosen++) {
        int rows = page->entries.items[page->chosen].heading ? 0 : sheet_rows(page, ui, width);
        most = rows > most ? rows : most;
    }
    page->chosen = chosen;
    return most;
}

static void draw_box(page *page, ui *ui)
{
    int room = ui->canvas.height - 5;
    int width = page->low ? ui->canvas.width : DIALOG_WIDTH;
    int text = tallest_sheet(page, ui, width - 4);
    int list = smaller(page->entries.count, room - smaller(text, room / 2));
    int gap = text > 0 && list > 0;
    text = smaller(text, room - list);
    rect inside = draw_frame(page, ui, width, list + gap + text + 4, 1);
    if (page->layout == LAYOUT_MENU)
        page_draw_list(page, ui, cut_rows(&inside, list));
    else
        page_draw_sheet(page, ui, cut_rows(&inside, text));
    cut_rows(&inside, gap);
    if (page->layout == LAYOUT_MENU)
        page_draw_sheet(page, ui, inside);
    else
        page_draw_list(page, ui, inside);
}

static void draw_whole(page *page, ui *ui)
{
    canvas *canvas = &ui->canvas;
    rect inside = draw_frame(page, ui, smaller(canvas->width, PAGE_WIDTH), canvas->height, 1);
    canvas_rule(canvas, inside.x, inside.y + inside.height, inside.width);
    if (page->entries.count > 0 && page->layout == LAYOUT_BESIDE) {
        page_draw_list(page, ui, (rect){inside.x, inside.y, LIST_WIDTH, inside.height});
        canvas_upright(canvas, inside.x + LIST_WIDTH + 1, inside.y, inside.height);
        inside.x += LIST_WIDTH + 3;
        inside.width -= LIST_WIDTH + 3;
    } else if (page->entries.count > 0 && page->layout == LAYOUT_ABOVE) {
        int text = smaller(tallest_sheet(page, ui, inside.width), SHEET_ROWS);
        int list = smaller(page->entries.count, inside.height - 1 - text);
        page_draw_list(page, ui, cut_rows(&inside, list));
        cut_rule(canvas, &inside);
    } else if (page->entries.count > 0) {
        draw_tabs(page, ui, cut_rows(&inside, 1));
        cut_rule(canvas, &inside);
    }
    page_draw_sheet(page, ui, inside);
}

void page_draw(screen *self, ui *ui)
{
    page *page = (struct page *)self;
    if (self->see_through)
        draw_box(page, ui);
    else
        draw_whole(page, ui);
    rect frame = page->frame;
    page_draw_hints(
        page, ui,
        (pen){&ui->canvas, frame.x + 2, frame.y + frame.height - 2, frame.x + frame.width - 2});
}
