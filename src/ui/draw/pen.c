/* A pen writes one character at a time and measures it in columns. Text in a row is cut with an
 * ellipsis; flowing text wraps between words. */
#include "ui/draw/pen.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

#include "base/text.h"

/* The next character as it is shown. */
static uint32_t next_shown(const char **text)
{
    uint32_t code = text_next(text);
    return text_is_control(code) ? '?' : code;
}

/* A character that the locale does not know, as when there is no terminal, takes one column. */
int code_columns(uint32_t code)
{
    int columns = code < 0x80 ? 1 : wcwidth((wchar_t)code);
    return columns < 0 ? 1 : columns;
}

static int span_columns(const char *text, const char *end)
{
    int columns = 0;
    while (text < end)
        columns += code_columns(next_shown(&text));
    return columns;
}

int text_columns(const char *text)
{
    return span_columns(text, text + strlen(text));
}

pen pen_in(canvas *canvas, rect area, int row)
{
    bool inside = row >= 0 && row < area.height;
    return (pen){canvas, area.x, area.y + row, inside ? area.x + area.width : area.x};
}

void pen_put(pen *pen, style style, uint32_t code)
{
    int columns = code_columns(code);
    if (columns == 0 || pen->x + columns > pen->end)
        return;
    canvas *canvas = pen->canvas;
    rect whole = {0, 0, canvas->width - 1, canvas->height};
    bool wide = columns == 2 && canvas->unicode && rect_contains(whole, (point){pen->x, pen->y});
    if (columns == 2)
        canvas_put(canvas, pen->x + 1, pen->y, style, '?');
    canvas_put(canvas, pen->x, pen->y, style, columns == 2 && !wide ? '?' : code);
    if (wide)
        canvas_cell(canvas, pen->x + 1, pen->y)->code = WIDE_TAIL;
    pen->x += columns;
}

void pen_text(pen *pen, style style, const char *text)
{
    bool cut = pen->x + text_columns(text) > pen->end;
    int limit = cut ? pen->end - 1 : pen->end;
    while (*text) {
        uint32_t code = next_shown(&text);
        if (pen->x + code_columns(code) > limit)
            break;
        pen_put(pen, style, code);
    }
    if (cut)
        pen_put(pen, style, pen->canvas->unicode ? U'…' : '~');
}

void pen_format(pen *pen, style style, const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    pen_text(pen, style, text);
}

void pen_column(pen *pen, int width, style style, const char *text)
{
    struct pen column = *pen;
    if (column.x + width < column.end)
        column.end = column.x + width;
    pen_text(&column, style, text);
    while (column.x < column.end)
        pen_put(&column, style, ' ');
    pen->x = column.x;
}

void pen_right(pen *pen, style style, const char *text)
{
    struct pen right = *pen;
    int start = pen->end - text_columns(text);
    if (start > pen->x)
        right.x = start;
    pen->end = right.x;
    pen_text(&right, style, text);
}

void pen_bar(pen *pen, int width, colour ink, int32_t value, int32_t most)
{
    int filled = value >= most ? width : 1 + (int)((int64_t)value * (width - 1) / most);
    if (value <= 0)
        filled = 0;
    bool unicode = pen->canvas->unicode;
    for (int column = 0; column < filled; column++)
        pen_put(pen, PLAIN(ink), unicode ? U'■' : '#');
    for (int column = filled; column < width; column++)
        pen_put(pen, PLAIN(COLOUR_BORDER), unicode ? U'·' : '-');
}

void pen_hint(pen *pen, const char *key, const char *does)
{
    if (!*key || pen->x + text_columns(key) + 1 + text_columns(does) > pen->end)
        return;
    pen_text(pen, STYLE(COLOUR_KEY, BOLD), key);
    pen->x++;
    pen_text(pen, PLAIN(COLOUR_DIM), does);
    pen->x += 2;
}

static void start_row(pen *pen, int left)
{
    pen->x = left;
    pen->y++;
}

/* A word that is longer than a whole row is broken where the row ends. */
static void flow_word(pen *pen, rect clip, int left, style style, const char *word, const char *end)
{
    if (pen->x > left && pen->x + span_columns(word, end) > pen->end)
        start_row(pen, left);
    while (word < end) {
        uint32_t code = next_shown(&word);
        if (pen->x > left && pen->x + code_columns(code) > pen->end)
            start_row(pen, left);
        if (pen->canvas && rect_contains(clip, (point){pen->x, pen->y}))
            pen_put(pen, style, code);
        else
            pen->x += code_columns(code);
    }
}

void pen_flow(pen *pen, rect clip, int left, style style, const char *text)
{
    while (*text) {
        size_t length = strcspn(text, " \n");
        if (length)
            flow_word(pen, clip, left, style, text, text + length);
        else if (*text == ' ' && pen->x < pen->end)
            flow_word(pen, clip, left, style, text, text + 1);
        else if (*text == '\n' && text[1])
            start_row(pen, left);
        text += length ? length : 1;
    }
}

int pen_paragraph(canvas *canvas, rect area, int skip, style style, const char *text)
{
    if (!text || !*text)
        return 0;
    pen pen = {canvas, area.x, area.y - skip, area.x + area.width};
    pen_flow(&pen, area, area.x, style, text);
    return pen.y - (area.y - skip) + 1;
}
