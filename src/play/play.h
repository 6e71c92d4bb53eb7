/* Keys turned into commands, by what the player is doing. */
#ifndef PLAY_PLAY_H
#define PLAY_PLAY_H

#include "base/quantity.h"
#include "turn/outlook.h"
#include "ui/ui_state.h"

/* Gives the player's commands to the game. Pop a menu first, as each may push a screen. */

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

/* The aiming screen. */

void aim_open(ui *ui, int32_t item, point start); /* NOWHERE for the first in Tab's order */
void aim_from_belt(ui *ui, action key, point start);

/* Aims an item of the player's, or uses it at once if it needs no aim. */
void aim_or_use(ui *ui, int32_t item);

/* The player's pack. */

void inventory_open(ui *ui);

/* Journeys: many turns from one key. */

typedef enum journey_type {
    JOURNEY_EXPLORE,
    JOURNEY_TRAVEL,
    JOURNEY_WAIT, /* for a rescue, or for a revive to end */
} journey_type;

typedef struct journey {
    journey_type type;
    point goal;
    int steps;
    int waited;      /* turns in a row, for someone to catch up */
    bool goes_ahead; /* the last journey stopped for someone who could not, so this one does not */
    point_list route;
} journey;

void journey_begin(ui *ui, journey_type type, point goal); /* and takes its first step */
void journey_step(ui *ui);                                 /* while ui->on_journey */

/* The look cursor. */

void look_open(ui *ui, point start); /* NOWHERE for the nearest thing of interest */

/* Lets the player choose a tile with the cursor. Nothing is called if that is cancelled. */
typedef void place_taker(ui *ui, void *context, point at);
void look_pick_place(ui *ui, const char *question, point start, place_taker *take, void *context);

/* The small menus that end in a command. */

void menus_open_orders(ui *ui);
void menus_open_dealings(ui *ui, const actor *neighbour);
bool menus_have_an_offer(const game *game); /* of a reward or a perk */
void menus_open_perks(ui *ui);              /* or the rewards, if any are on offer */
void menus_offer_perks(ui *ui); /* unasked, so that keys meant for the map must not answer it */
void menus_open_downed(ui *ui);
void menus_open_abandon(ui *ui);
void menus_open_main(ui *ui); /* the one that Escape opens */

/* Opens help, why, policy or messages if the action asks for one of them. */
void menus_open_reference(ui *ui, action action);

/* Leaves the board or the district. It asks first about a reward, anyone who would be left to die,
 * a side room and a fork. */
void menus_leave(ui *ui);

/* Choosing a grenade or a spell to aim. */

void picker_open(ui *ui, item_class class);

/* What aims a grenade or a spell from the map: its key on the belt, or else "ta" or "zb". */
phrase picker_keys(const ui *ui, int32_t item);

/* A command's outlook, and the question whether to give it. */

/* With `over_aim`, going ahead also closes the aiming screen under it. */
void prompt_open(ui *ui, command command, bool over_aim);

/* The playing screen, at the bottom of the stack while there is a game. */

void play_open(ui *ui);

#endif
