/* The one line that warns of an action before it is confirmed. */
#ifndef VIEW_WARNING_H
#define VIEW_WARNING_H

#include "ui/phrase.h"
#include "view/preview.h"

/* "HITS Ada and 2 more", and whatever else is grave about the turn, the worst first. */
void warning_write(ui *ui, pen *pen, const outlook *outlook);

/* "Edda is LEFT TO DIE", if the party moves on without someone; else empty. */
phrase warning_abandonment(const ui *ui, const outlook *outlook);

/* What follows an outcome's words: its chance, or a query if the outlook itself may be wrong. */
phrase warning_odds(const outlook *outlook, outcome outcome);

#endif
