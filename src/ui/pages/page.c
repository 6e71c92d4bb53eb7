/* A page's entries and input. The page's own input function goes first, then the entries' keys,
 * the paging keys and the bound actions. */
#include "ui/pages/page.h"

#include "campaign/progress.h"
#include "ui/pages/page_draw.h"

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
