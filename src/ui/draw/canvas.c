/* A grid of cells. Each style is turned into the terminal's shades as it is drawn, so the
 * terminal only has to copy the cells. */
#include "ui/draw/canvas.h"

#include "base/text.h"
#include "ui/draw/pen.h"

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
    LIST_EACH (cell, each, canvas->cells)
        *each = (cell){' ', DEFAULT_SHADE, DEFAULT_SHADE, 0};
    canvas->animated = false;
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

/* The terminal's default ink may be any colour, so it is never used on a coloured background. */
void canvas_set_paper(const canvas *canvas, cell *cell, int16_t paper)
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

    canvas_set_paper(canvas, &made, shades[style.paper]);
    return made;
}

/* Overwriting one half of a wide character blanks the other half. */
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

void canvas_tint(canvas *canvas, int x, int y, colour paper)
{
    if (holds(canvas, x, y) && canvas->palette.shades[paper] != DEFAULT_SHADE)
        canvas_set_paper(canvas, canvas_cell(canvas, x, y), canvas->palette.shades[paper]);
}

void canvas_fill(canvas *canvas, rect area, style style, uint32_t code)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            canvas_put(canvas, x, y, style, code);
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
