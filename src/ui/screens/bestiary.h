/* The creatures that the player's runs have met. */
#ifndef UI_SCREENS_BESTIARY_H
#define UI_SCREENS_BESTIARY_H

#include "ui/screens/title.h"

void bestiary_open(ui *ui, const title_setup *setup); /* the set-up must outlive the page */

#endif
