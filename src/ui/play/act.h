/* Gives the player's commands to the game. Pop a menu first, as each may push a screen. */
#ifndef UI_PLAY_ACT_H
#define UI_PLAY_ACT_H

#include "sim/forecast/outlook.h"
#include "ui/describe/phrase.h"
#include "ui/state/ui_state.h"

/* What is remembered from one command to the next. */
typedef struct act {
    phrase refusal; /* the last that was logged */
    bool perk_due;  /* a perk or reward is on offer, and its menu has been opened once */
    int32_t last_grenade, last_spell; /* that the player aimed; NO_REFERENCE for none */
} act;

/* Gives a command that the player has seen no outlook of. It is shown first if it would harm a
 * non-hostile; and in a fight if it is more than a step, or a step into harm. A refusal is logged.
 */
void act_command(ui *ui, command command);

/* The same for one whose outlook is on the screen. Only if it is grave is the player asked. */
void act_commit(ui *ui, command command);

/* Gives a command without asking. False, and the reason logged, if it is refused. */
bool act_perform(ui *ui, command command);

bool act_needs_prompt(ui *ui, command command); /* as act_command() would judge it */
bool act_is_grave(const ui *ui, const outlook *outlook);

/* Narrates and animates game->events from index `first` on. */
void act_observe(ui *ui, int32_t first);

void act_refuse(ui *ui, const char *reason); /* logs why something cannot be done */
phrase act_refusal_phrase(const ui *ui, command command, refusal refusal);

#endif
