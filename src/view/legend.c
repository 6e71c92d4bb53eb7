/* Gathers the overlays of everyone whom the map shows, and writes each once, the gravest first. */
#include "view/legend.h"

#include <string.h>

#include "base/bounds.h"
#include "ui/phrase.h"
#include "ui/sprite.h"
#include "view/frame.h"

enum { LONGEST_CUT = 12, SHORTEST_CUT = 3 }; /* columns of a name, where all do not fit whole */

typedef struct legend {
    overlay items[SPRITE_OVERLAY_LIMIT];
    int32_t count;
} legend;

static void add_entry(legend *legend, const overlay *added)
{
    LIST_EACH (const overlay, each, *legend)
        if (strcmp(each->label, added->label) == 0)
            return;
    if (legend->count == COUNT_OF(legend->items))
        return;
    int slot = legend->count++;
    for (; slot > 0 && legend->items[slot - 1].gravity < added->gravity; slot--)
        legend->items[slot] = legend->items[slot - 1];
    legend->items[slot] = *added;
}

/* Returns its rows, with names cut to so many columns. Without a canvas it only counts them. */
static int write_legend(const ui *ui, canvas *canvas, rect area, int longest)
{
    legend legend = {.count = 0};
    LIST_EACH (const actor, each, ui->game->actors) {
        overlay own[SPRITE_OVERLAY_LIMIT];
        int count =
            each->present && player_knows(ui->game, each) ? sprite_overlays(ui, each, own) : 0;
        for (int index = 0; index < count; index++)
            add_entry(&legend, &own[index]);
    }
    int rows = 0;
    int column = area.width;
    LIST_EACH (const overlay, each, legend) {
        int width = 2 + smaller(text_columns(each->label), longest);
        if (column + width > area.width) {
            column = 0;
            rows++;
        }
        if (canvas) {
            pen pen = pen_in(canvas, area, rows - 1);
            pen.x += column;
            pen.end = smaller(pen.end, pen.x + width);
            if (frame_is_close(ui))
                pen_put(&pen, STYLE(each->colour, BOLD), sprite_chip_mark(ui, each, 0));
            else
                sprite_write_chip(ui, &pen, each);
            pen_format(&pen, PLAIN(COLOUR_TEXT), " %s", each->label);
        }
        column += width + (longest < ID_SIZE ? 1 : 2);
    }
    return rows;
}

int legend_rows(const ui *ui, int width)
{
    return write_legend(ui, NULL, (rect){.width = width}, ID_SIZE);
}

void legend_draw(ui *ui, rect area)
{
    if (area.height <= 0 || write_legend(ui, &ui->canvas, area, ID_SIZE) <= area.height)
        return;
    int longest = LONGEST_CUT;
    while (longest > SHORTEST_CUT && write_legend(ui, NULL, area, longest) > area.height)
        longest--;
    canvas_fill(&ui->canvas, area, PLAIN(COLOUR_NONE), ' ');
    write_legend(ui, &ui->canvas, area, longest);
}
