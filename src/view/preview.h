/* The outlook that the screen shows, and the scene that is drawn from it. */
#ifndef VIEW_PREVIEW_H
#define VIEW_PREVIEW_H

#include "campaign/campaign.h"
#include "turn/outlook.h"
#include "ui/phrase.h"
#include "ui/ui_state.h"

/* How the outlook's `outcome_odds` are sorted. */
typedef enum outcome { OUTCOME_OTHER, OUTCOME_TASK_FAILS, OUTCOME_RUN_LOST } outcome;

/* It is taken once for each key, however many frames are drawn. */
typedef struct preview {
    outlook outlook;
    outlook onward; /* of a quick action and then a wait, if `goes_on` */
    bool goes_on;
    stakes stakes, onward_stakes;
    command command;
    refusal refusal;
    bool is_fresh; /* cleared by whatever may have changed the game */
} preview;

/* NULL if the command is refused. It lasts until another is taken. */
const outlook *preview_take(ui *ui, command command);

/* What is drawn for the outlook last taken: the same, or after a quick action the end of the turn
 * if the player then waits. Warnings and questions take from it what the action goes on to do, such
 * as its fire, and who turns. The rest of them stay with the action itself. */
const outlook *preview_to_draw(const ui *ui, const outlook *taken);

/* What is won or lost by the end of the outlook last taken, or of the one drawn for it. */
const stakes *preview_stakes(const ui *ui, const outlook *outlook);

/* The zone that the turn leaves at `then`, unless one of its kind is seen at `now`; else NULL. */
const zone *preview_new_zone(const ui *ui, const outlook *outlook, point now, point then);

/* What is drawn for a wait; or NULL if nothing is afoot, or the last turn is still playing out. */
const outlook *preview_of_waiting(ui *ui);

/* Whether the fight goes on, with the player standing. */
bool preview_fights_on(const ui *ui, const outlook *outlook);

/* The same, but unable to act in its next turn. */
bool preview_loses_turn(const ui *ui, const outlook *outlook);

/* The same, but newly forced to attack, whatever key is pressed. */
bool preview_loses_control(const ui *ui, const outlook *outlook);

/* For how many turns statuses will then stop both steps and blows, unless a blow or a cure ends
 * them: "up to 3" or "many". Empty for one turn or none. */
phrase preview_lockout(const outlook *outlook);

typedef struct shown_scene {
    const outlook *outlook; /* or NULL */
    point cursor;           /* or NOWHERE */
    int32_t aimed;          /* the item whose range is shown, or NO_REFERENCE */
    bool is_refused;        /* what the cursor points at */
} shown_scene;

/* Draws all of the playing screen but its hints and the foot of its panel, which is returned. */
rect preview_draw(ui *ui, shown_scene scene);

/* The same with the roll, for a command that the player is weighing. If it is refused, a wait is
 * shown and NULL returned. */
const outlook *preview_draw_command(ui *ui, command command, point cursor, int32_t aimed);

#endif
