/* The notes on what a turn does to a creature: harm, statuses, pushes and blame. */
#ifndef VIEW_BEFALL_H
#define VIEW_BEFALL_H

#include "view/notes.h"

/* Each push by its own way: those that come before its act, or the rest. */
void befall_note_pushes(notes *notes, bool before_act);

/* All but the pushes that come before its act. The notes must have a prospect. */
void befall_note_all(notes *notes);

/* Whether any offence that it takes in the turn has these event flags. The notes must have a
 * prospect. */
bool befall_takes_offence(const notes *notes, uint32_t flags);

/* Whether it turns on the player, for the action or for anything else in the turn. The victim may
 * be NULL. */
bool befall_turns(const prospect *prospect, const victim *victim);

bool befall_is_a_cure(const game_event *event);

/* The statuses that the player's action gives to all alike, which their entries leave out. */
phrase befall_statuses_of_all(const ui *ui, const outlook *outlook);

#endif
