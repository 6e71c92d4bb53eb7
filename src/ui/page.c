/* Menus and sheets over the map: their text, their keys and their drawing. */
#include "ui/page.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/bounds.h"
#include "base/text.h"
#include "campaign/progress.h"
#include "ui/phrase.h"

/* ---- Sheets ---------------------------------------------------------------------------------- */
/* Rows and wrapped paragraphs, clipped to the part of a sheet that is in view. */

pen sheet_row(sheet *sheet)
{
    return pen_in(sheet->canvas, sheet->area, sheet->rows++ - sheet->skip);
}

void sheet_gap(sheet *sheet)
{
    sheet->rows += sheet->rows > 0;
}

void sheet_heading(sheet *sheet, const char *text)
{
    sheet_gap(sheet);
    sheet_say(sheet, STYLE(COLOUR_TITLE, BOLD), "%s", text);
}

void sheet_label(sheet *sheet, int width, style style, const char *label)
{
    if (sheet->runs_on && *label) {
        sheet_more(sheet, style, "%s%s ", sheet->flow.x > sheet->left ? "  " : "", label);
        return;
    }
    pen row = sheet_row(sheet);
    pen_column(&row, width, style, label);
    sheet->left = sheet->area.x + width;
    sheet->flow = (pen){sheet->canvas, sheet->left, row.y, sheet->area.x + sheet->area.width};
}

static void flow(sheet *sheet, style style, const char *text)
{
    int before = sheet->flow.y;
    pen_flow(&sheet->flow, sheet->area, sheet->left, style, text);
    sheet->rows += sheet->flow.y - before;
}

__attribute__((format(printf, 3, 0))) static void flow_format(sheet *sheet, style style,
                                                              const char *format, va_list arguments)
{
    char text[4 * MESSAGE_SIZE];
    vsnprintf(text, sizeof text, format, arguments);
    flow(sheet, style, text);
}

void sheet_say(sheet *sheet, style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    sheet_label(sheet, 0, style, "");
    flow_format(sheet, style, format, arguments);
    va_end(arguments);
}

void sheet_more(sheet *sheet, style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    flow_format(sheet, style, format, arguments);
    va_end(arguments);
}

void sheet_field(sheet *sheet, const char *label, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    sheet_label(sheet, FIELD_WIDTH, PLAIN(COLOUR_DIM), label);
    flow_format(sheet, PLAIN(COLOUR_TEXT), format, arguments);
    va_end(arguments);
}

/* The action that the "{name}" at the front of a text stands for. */
static action action_in_braces(const char *text)
{
    char name[ID_SIZE];
    size_t length = strcspn(text, "}");
    if (!text[length] || length >= sizeof name)
        return ACTION_NONE;
    int found = text_find(action_names, text_copy(name, length, text + 1));
    return found < 0 ? ACTION_NONE : (action)found;
}

const char *sheet_prose_fault(const char *text)
{
    for (; text && (text = strchr(text, '{')); text++)
        if (action_in_braces(text) == ACTION_NONE)
            return text;
    return NULL;
}

/* A key's name and the punctuation round it wrap as one word. */
static void flow_key(sheet *sheet, style style, const char *before, action action,
                     const char *after)
{
    key_label key = bindings_label(&sheet->ui->bindings, action);
    const char *name = key.text[0] ? key.text : "(no key)";
    int width = text_columns(before) + text_columns(name) + (int)strcspn(after, " {\n");
    if (sheet->flow.x + width > sheet->flow.end) {
        sheet->flow.x = sheet->left;
        sheet->flow.y++;
        sheet->rows++;
    }
    flow(sheet, style, before);
    flow(sheet, STYLE(COLOUR_KEY, BOLD), name);
}

void sheet_prose(sheet *sheet, style style, const char *text)
{
    if (!text)
        return;
    sheet_label(sheet, 0, style, "");
    while (*text) {
        const char *before = *text == '(' ? "(" : "";
        const char *key = text + strlen(before);
        action action = *key == '{' ? action_in_braces(key) : ACTION_NONE;
        size_t length = action == ACTION_NONE ? 1 + strcspn(text + 1, "{") : strcspn(text, "}") + 1;
        if (length > 1 && text[length - 1] == '(' && text[length] == '{')
            length--;
        if (action == ACTION_NONE)
            sheet_more(sheet, style, "%.*s", (int)length, text);
        else
            flow_key(sheet, style, before, action, text + length);
        text += length;
    }
}

/* ---- Pages ----------------------------------------------------------------------------------- */
/* A page's entries and input. The page's own input function goes first, then the entries' keys,
 * the paging keys and the bound actions. */

enum { WHEEL_ROWS = 3 };

entry *page_add(page *page, const char *text, int32_t value)
{
    if (page->entries.count > 0 && page->entries.items[page->chosen].heading)
        page->chosen = page->entries.count;
    LIST_PUSH(page->entries, (entry){.text = phrase_of("%s", text), .value = value});
    return &page->entries.items[page->entries.count - 1];
}

static int entry_with_key(const page *page, int32_t key)
{
    for (int index = 0; key && index < page->entries.count; index++)
        if (page->entries.items[index].key == key)
            return index;
    return NO_REFERENCE;
}

static bool is_free(const page *page, const ui *ui, int32_t key)
{
    int bound = (int)ui_action(ui, input_key(key));
    bool steers = bound == NORTH || bound == SOUTH || bound == ACTION_CONFIRM ||
                  bound == ACTION_CANCEL || bound == ACTION_SAVE ||
                  (bound == (int)page->opener && bound != ACTION_NONE);
    return !steers && entry_with_key(page, key) == NO_REFERENCE;
}

entry *page_add_keyed(page *page, const ui *ui, const char *text, int32_t value, int32_t key)
{
    const char *spare = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    while (key != PRESS_NONE && !is_free(page, ui, key))
        key = *spare ? *spare++ : PRESS_NONE;
    entry *added = page_add(page, text, value);
    added->key = key;
    return added;
}

entry *page_add_lettered(page *page, const ui *ui, const char *text, int32_t value)
{
    return page_add_keyed(page, ui, text, value, 'a');
}

void page_add_heading(page *page, const char *text)
{
    page_add(page, text, NO_REFERENCE)->heading = true;
}

int32_t page_value(const page *page)
{
    return page->entries.count ? page->entries.items[page->chosen].value : NO_REFERENCE;
}

static void point_at_entry(page *page, int index)
{
    if (index != page->chosen)
        page->scroll = 0;
    page->chosen = index;
}

void page_point_at(page *page, int32_t value)
{
    for (int index = 0; index < page->entries.count; index++)
        if (page->entries.items[index].value == value && !page->entries.items[index].heading)
            point_at_entry(page, index);
}

/* A single step wraps round the ends of the list; a longer move stops at them. */
static void move_cursor(page *page, int steps)
{
    int count = page->entries.count;
    int way = steps < 0 ? -1 : 1;
    int index = page->chosen;
    for (int tried = 0, left = abs(steps); tried < count && left > 0; tried++) {
        index += way;
        if (abs(steps) > 1 && (index < 0 || index >= count))
            return;
        index = (index + count) % count;
        if (!page->entries.items[index].heading) {
            point_at_entry(page, index);
            left--;
        }
    }
}

/* The upper limit is applied in drawing, when the sheet's length is known. */
static void scroll_sheet(page *page, int rows)
{
    int64_t wanted = (int64_t)page->scroll + rows;
    page->scroll = wanted < 0 ? 0 : wanted > INT32_MAX ? INT32_MAX : (int)wanted;
}

static bool has_list(const page *page)
{
    return page->layout != LAYOUT_TABS && page->entries.count > 0;
}

static void move_down(page *page, int rows)
{
    if (has_list(page))
        move_cursor(page, rows);
    else
        scroll_sheet(page, rows);
}

static void leave(page *page, ui *ui)
{
    if (page->exit != REQUEST_NONE)
        ui_request(ui, (request){.type = page->exit});
    else
        ui_pop(ui);
}

static void choose(page *page, ui *ui)
{
    if (!page->choose || page->entries.count == 0) {
        leave(page, ui);
        return;
    }
    if (!page->stays)
        ui_pop(ui);
    page->choose(page, ui, page_value(page));
}

static void take_mouse(page *page, ui *ui, input input)
{
    int under = page_entry_at(page, input.at);
    int wheel = input.type == INPUT_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS;
    bool outside = !rect_contains(page->frame, input.at);
    if (input.type == INPUT_WHEEL_UP || input.type == INPUT_WHEEL_DOWN) {
        if (rect_contains(page->sheet_area, input.at))
            scroll_sheet(page, wheel);
        else
            move_down(page, wheel);
    } else if (input.type == INPUT_HOVER) {
        if (under != NO_REFERENCE && has_list(page))
            point_at_entry(page, under);
    } else if (input.type == INPUT_RIGHT_CLICK || outside ||
               rect_contains(page->close_area, input.at)) {
        leave(page, ui);
    } else if (under != NO_REFERENCE) {
        point_at_entry(page, under);
        if (page->choose)
            choose(page, ui);
    }
}

/* These keys keep their usual meaning here, though on the map they are diagonals. */
static bool take_paging_key(page *page, int32_t key)
{
    int screenful = (has_list(page) ? page->list_area : page->sheet_area).height - 1;
    if (key == PRESS_HOME || key == PRESS_END)
        move_down(page, key == PRESS_HOME ? -INT32_MAX : INT32_MAX);
    else if (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN || key == ' ')
        move_down(page, key == PRESS_PAGE_UP ? -screenful : screenful);
    else
        return false;
    return true;
}

static void take_action(page *page, ui *ui, int action)
{
    bool tabs = page->layout == LAYOUT_TABS;
    if (action == NORTH || action == SOUTH)
        move_down(page, action == NORTH ? -1 : 1);
    else if (action == ACTION_NEXT || (tabs && action == EAST))
        move_cursor(page, 1);
    else if (action == ACTION_PREVIOUS || (tabs && action == WEST))
        move_cursor(page, -1);
    else if (action == ACTION_SCROLL_UP || action == ACTION_SCROLL_DOWN)
        scroll_sheet(page, action == ACTION_SCROLL_UP ? -WHEEL_ROWS : WHEEL_ROWS);
    else if (action == ACTION_CONFIRM)
        choose(page, ui);
    else if (action == ACTION_CANCEL || (action == (int)page->opener && action != ACTION_NONE))
        leave(page, ui);
    else if (action == ACTION_SAVE && ui->game && campaign_progress(ui->game)->outcome == RUN_GOING)
        ui_request(ui, (request){.type = REQUEST_SAVE_AND_EXIT});
}

static void take_input(screen *self, ui *ui, input input)
{
    page *page = (struct page *)self;
    if (page->input && page->input(page, ui, input))
        return;
    int keyed = entry_with_key(page, input.key);
    if (input.type != INPUT_KEY) {
        take_mouse(page, ui, input);
    } else if (keyed != NO_REFERENCE) {
        point_at_entry(page, keyed);
        choose(page, ui);
    } else if (!take_paging_key(page, input.key)) {
        take_action(page, ui, (int)ui_action(ui, input));
    }
}

static void release(screen *self)
{
    page *page = (struct page *)self;
    if (page->release)
        page->release(page);
    LIST_FREE(page->entries);
}

void *page_open(ui *ui, size_t size, layout layout, const char *title)
{
    page *page = allocate(size);
    page->screen = (screen){.draw = page_draw,
                            .input = take_input,
                            .release = release,
                            .see_through = layout == LAYOUT_DIALOG || layout == LAYOUT_MENU};
    page->layout = layout;
    page->title = phrase_of("%s", title);
    page->verb = "choose";
    page->opener = ACTION_NONE;
    ui_push(ui, &page->screen);
    return page;
}

/* ---- Drawing --------------------------------------------------------------------------------- */
/* Lays out a page's list, sheet and hints. A sheet is written twice: first to count its rows,
 * then to draw those in view. */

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

static void write_sheet(page *page, sheet *sheet)
{
    if (page->write)
        page->write(page, sheet);
    else if (page->text)
        sheet_say(sheet, PLAIN(COLOUR_TEXT), "%s", page->text);
}

static int sheet_rows(page *page, ui *ui, int width)
{
    sheet trial = {.ui = ui, .canvas = &ui->canvas, .area = {.width = width}};
    write_sheet(page, &trial);
    return trial.rows;
}

void page_draw_sheet(page *page, ui *ui, rect area)
{
    int rows = sheet_rows(page, ui, area.width);
    page->sheet_area = area;
    page->scroll = clamp(page->scroll, 0, rows - area.height);
    sheet shown = {.ui = ui, .canvas = &ui->canvas, .area = area, .skip = page->scroll};
    write_sheet(page, &shown);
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

static void page_draw_hints(page *page, ui *ui, pen pen)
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
