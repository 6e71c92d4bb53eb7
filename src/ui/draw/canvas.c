/* The grid of cells, with its lines and boxes. */
#include "ui/draw/canvas.h"

#include <string.h>

#include "base/text.h"

void canvas_resize(canvas *canvas, int width, int height)
{
    canvas->width = width > 0 ? width : 1;
    canvas->height = height > 0 ? height : 1;
    LIST_RESERVE(canvas->cells, canvas->width * canvas->height);
    canvas->cells.count = canvas->width * canvas->height;
    canvas_clear(canvas);
}

void canvas_clear(canvas *canvas)
{
    cell *first_row = canvas->cells.items;
    for (int x = 0; x < canvas->width; x++)
        first_row[x] = (cell){' ', DEFAULT_SHADE, DEFAULT_SHADE, 0};
    for (int y = 1; y < canvas->height; y++)
        memcpy(canvas_cell(canvas, 0, y), first_row, (size_t)canvas->width * sizeof(cell));
    canvas->cursor = (point){0, 0};
}

void canvas_free(canvas *canvas)
{
    LIST_FREE(canvas->cells);
}

char *canvas_to_text(const canvas *canvas)
{
    char *text = allocate((size_t)canvas->cells.count * 4 + (size_t)canvas->height + 1);
    char *end = text;
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++)
            if (canvas_cell(canvas, x, y)->code != WIDE_TAIL)
                end += text_encode(canvas_cell(canvas, x, y)->code, end);
        while (end > text && end[-1] == ' ')
            end--;
        *end++ = '\n';
    }
    *end = '\0';
    return text;
}

static bool holds(const canvas *canvas, int x, int y)
{
    return (unsigned)x < (unsigned)canvas->width && (unsigned)y < (unsigned)canvas->height;
}

/* Ink that would vanish gives way: the terminal's own may be any colour, the paper's included. */
void cell_set_paper(const canvas *canvas, cell *cell, int16_t paper)
{
    int16_t bright = canvas->palette.shades[COLOUR_BRIGHT];
    if (paper != DEFAULT_SHADE && (cell->ink == DEFAULT_SHADE || cell->ink == paper))
        cell->ink = bright;
    cell->paper = cell->ink == paper ? DEFAULT_SHADE : paper;
}

cell canvas_make_cell(const canvas *canvas, style style, uint32_t code)
{
    const int16_t *shades = canvas->palette.shades;
    cell made = {code, shades[style.ink], DEFAULT_SHADE, style.attributes};
    if (code >= 0x7f && !canvas->unicode)
        made.code = '?';
    /* Blanks that look alike are alike, so the terminal is not sent changes that nobody sees. */
    if (code == ' ' && shades[style.paper] == DEFAULT_SHADE &&
        !(style.attributes & (UNDERLINE | REVERSE))) {
        made.ink = DEFAULT_SHADE;
        made.attributes = 0;
    }
    cell_set_paper(canvas, &made, shades[style.paper]);
    return made;
}

/* Half of a wide character cannot be shown, so the other half goes with it. */
static void break_wide(canvas *canvas, int x, int y)
{
    cell *place = canvas_cell(canvas, x, y);
    if (place->code == WIDE_TAIL && x > 0)
        place[-1].code = ' ';
    else if (x + 1 < canvas->width && place[1].code == WIDE_TAIL)
        place[1].code = ' ';
}

void canvas_put(canvas *canvas, int x, int y, style style, uint32_t code)
{
    if (!holds(canvas, x, y))
        return;
    break_wide(canvas, x, y);
    *canvas_cell(canvas, x, y) = canvas_make_cell(canvas, style, code);
}

typedef struct span {
    int first, end; /* columns */
} span;

/* The part of a row's span that is on the canvas, made ready to be written over. */
static span open_span(canvas *canvas, int x, int y, int width)
{
    span span = {x < 0 ? 0 : x, x + width < canvas->width ? x + width : canvas->width};
    if (span.first >= span.end || !holds(canvas, span.first, y))
        return (struct span){0, 0};
    break_wide(canvas, span.first, y);
    break_wide(canvas, span.end - 1, y);
    return span;
}

void canvas_put_ascii(canvas *canvas, int x, int y, style style, const char *text, int count)
{
    span span = open_span(canvas, x, y, count);
    cell blank = canvas_make_cell(canvas, style, ' ');
    cell letter = canvas_make_cell(canvas, style, '?');
    for (int column = span.first; column < span.end; column++) {
        letter.code = (uint32_t)text[column - x];
        *canvas_cell(canvas, column, y) = letter.code == ' ' ? blank : letter;
    }
}

void canvas_tint(canvas *canvas, int x, int y, colour paper)
{
    if (holds(canvas, x, y) && canvas->palette.shades[paper] != DEFAULT_SHADE)
        cell_set_paper(canvas, canvas_cell(canvas, x, y), canvas->palette.shades[paper]);
}

void canvas_fill(canvas *canvas, rect area, style style, uint32_t code)
{
    cell made = canvas_make_cell(canvas, style, code);
    for (int y = area.y; y < area.y + area.height; y++) {
        span span = open_span(canvas, area.x, y, area.width);
        for (int x = span.first; x < span.end; x++)
            *canvas_cell(canvas, x, y) = made;
    }
}

void canvas_rule(canvas *canvas, int x, int y, int width)
{
    canvas_fill(canvas, (rect){x, y, width, 1}, PLAIN(COLOUR_BORDER), canvas->unicode ? U'─' : '-');
}

void canvas_upright(canvas *canvas, int x, int y, int height)
{
    canvas_fill(canvas, (rect){x, y, 1, height}, PLAIN(COLOUR_BORDER),
                canvas->unicode ? U'│' : '|');
}

rect canvas_box(canvas *canvas, rect area, const char *title)
{
    static const uint32_t corners[] = {U'┌', U'┐', U'└', U'┘'};
    int right = area.x + area.width - 1;
    int bottom = area.y + area.height - 1;
    canvas_fill(canvas, area, PLAIN(COLOUR_NONE), ' ');
    canvas_rule(canvas, area.x, area.y, area.width);
    canvas_rule(canvas, area.x, bottom, area.width);
    canvas_upright(canvas, area.x, area.y, area.height);
    canvas_upright(canvas, right, area.y, area.height);
    for (int corner = 0; corner < COUNT_OF(corners); corner++)
        canvas_put(canvas, corner & 1 ? right : area.x, corner & 2 ? bottom : area.y,
                   PLAIN(COLOUR_BORDER), canvas->unicode ? corners[corner] : '+');
    if (title) {
        pen pen = {canvas, area.x + 2, area.y, right - 1};
        pen_format(&pen, STYLE(COLOUR_TITLE, BOLD), " %s ", title);
    }
    return (rect){area.x + 2, area.y + 1, area.width - 4, area.height - 2};
}
