/* Rows and wrapped paragraphs, clipped to the part of a sheet that is in view. */
#include "ui/pages/sheet.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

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

/* A key's name and the punctuation after it wrap as one word. */
static void flow_key(sheet *sheet, action action, const char *after)
{
    key_label key = bindings_label(&sheet->ui->bindings, action);
    const char *name = key.text[0] ? key.text : "(no key)";
    if (sheet->flow.x + text_columns(name) + (int)strcspn(after, " {\n") > sheet->flow.end) {
        sheet->flow.x = sheet->left;
        sheet->flow.y++;
        sheet->rows++;
    }
    flow(sheet, STYLE(COLOUR_KEY, BOLD), name);
}

void sheet_prose(sheet *sheet, style style, const char *text)
{
    if (!text)
        return;
    sheet_label(sheet, 0, style, "");
    while (*text) {
        action action = *text == '{' ? action_in_braces(text) : ACTION_NONE;
        size_t length = action == ACTION_NONE ? 1 + strcspn(text + 1, "{") : strcspn(text, "}") + 1;
        if (action == ACTION_NONE)
            sheet_more(sheet, style, "%.*s", (int)length, text);
        else
            flow_key(sheet, action, text + length);
        text += length;
    }
}
