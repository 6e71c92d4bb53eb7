/* The layout of the playing screen, and its camera. */
#ifndef VIEW_FRAME_H
#define VIEW_FRAME_H

#include "ui/phrase.h"
#include "ui/ui_state.h"

/* Where the parts of the playing screen lie on the canvas. */
typedef struct frame {
    rect map, legend, panel, guide, log, hints;
    int usual_height; /* of the map, when neither the legend nor the log takes rows from it */
    int rule;         /* the row between the map and what is under it */
    point tile;       /* the columns and rows of one */
    point corner;     /* the tile at the map's top left */
    bool shows_turn;  /* the rule had room for it; else it is left to the panel */
    bool shows_place; /* likewise */
} frame;

/* Lays the screen out, and moves the camera if it must to show `focus`. */
void frame_prepare(ui *ui, point focus);
point frame_cell(const ui *ui, point tile);  /* its top left, maybe outside the map */
point frame_tile(const ui *ui, input input); /* under the mouse; NOWHERE for a key or off the map */
bool frame_shows(const ui *ui, point tile);

static inline bool frame_is_close(const ui *ui)
{
    return ui->frame->tile.y > 1;
}

phrase frame_place(const ui *ui); /* " Fish Market 1/3 ", or empty */

/* Draws the dividing lines (with the district, objective, mode and turn), the guide and the log. */
void frame_draw(ui *ui);

#endif
