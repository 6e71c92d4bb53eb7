/* Turns the difference between two frames into one write.
 *
 * The sequences come from terminfo, but not through refresh(), which alone takes longer than a
 * whole turn of the game and sends colours for blanks. Curses believes that the screen stays empty.
 */
#ifndef TERM_PAINTER_H
#define TERM_PAINTER_H

#include "ui/draw/canvas.h"

typedef struct painter painter;

/* For the terminal that curses has been started on. */
painter *painter_new(void);
void painter_free(painter *painter);

int painter_colours(const painter *painter); /* 0 under NO_COLOR */

void painter_show(painter *painter, const canvas *canvas);

/* Clears the screen at the next frame, and sends all of it. */
void painter_forget(painter *painter);

/* Leaves the cursor and the attributes as curses believes them to be. Safe in a signal handler. */
void painter_rest(const painter *painter);

#endif
