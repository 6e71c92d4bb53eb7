/* A forecast as a list in the panel. */
#ifndef UI_VIEW_VICTIMS_H
#define UI_VIEW_VICTIMS_H

#include "ui/describe/phrase.h"
#include "ui/state/ui_state.h"

/* Starts at the victim that the panel is scrolled to. True if some are hidden. */
bool victims_draw(ui *ui, rect area, const forecast *forecast);

phrase victims_risk(const forecast *forecast); /* "2 FRIENDLIES IN BLAST"; empty if none */

/* Why a forecast with nobody at risk is still no all-clear: "May set off harm to Fern". */
phrase victims_doubt(const game *game, const forecast *forecast);

#endif
