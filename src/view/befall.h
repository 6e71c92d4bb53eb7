/* The notes on what a turn does to a creature: harm, statuses, pushes and blame. */
#ifndef VIEW_BEFALL_H
#define VIEW_BEFALL_H

#include "view/notes.h"

/* Each push by its own way: those that come before its act, or the rest. */
void befall_note_pushes(notes *notes, bool before_act);

/* All but the pushes that come before its act. The notes must have a prospect. */
void befall_note_all(notes *notes);

/* The first offence that it takes in the turn, or NULL. The notes must have a prospect. */
const dc_event *befall_offence(const notes *notes);

bool befall_is_a_cure(const game_event *event);

/* The statuses that the player's action gives to all alike, which their entries leave out. */
phrase befall_statuses_of_all(const ui *ui, const outlook *outlook);

#endif
