/* One vector, written down while its scenario runs. */
#ifndef SCRIPT_VECTORS_DRAFT_H
#define SCRIPT_VECTORS_DRAFT_H

#include "script/scenario/note.h"
#include "store/json/json.h"

typedef struct draft draft;

/* For a scenario that has just begun with this game. */
draft *draft_new(const game *game);
void draft_free(draft *draft);

/* What the runner tells its host during a statement. */
void draft_take_note(draft *draft, const script_note *note);
void draft_take_events(draft *draft, const game *game);
int32_t draft_take_roll(draft *draft, const dc_roll_info *roll, int32_t forced);

/* Call it after each statement that was fine. False if a vector cannot say what that one did. */
bool draft_end_statement(draft *draft, const statement *statement, const game *game);

/* Whether it has a check, or a step that must be refused. */
bool draft_expects(const draft *draft);

/* Adds the topics, rules, teams, actors and steps of a draft that expects something. */
void draft_finish(draft *draft, json_t *vector);

#endif
