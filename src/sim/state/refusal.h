/* Why a command cannot be carried out. */
#ifndef SIM_STATE_REFUSAL_H
#define SIM_STATE_REFUSAL_H

typedef enum refusal {
    ACCEPTED,
    REFUSED_OVER,
    REFUSED_DOWNED,
    REFUSED_FORBIDDEN, /* by a status, a cooldown too: see check_forbidding_status() */
    REFUSED_HELD,
    REFUSED_BLOCKED,
    REFUSED_DEADLY,
    REFUSED_NOT_CARRIED,
    REFUSED_WRONG_ITEM,
    REFUSED_NO_MANA,
    REFUSED_NO_SLOT,
    REFUSED_NO_PLACE,
    REFUSED_TOO_FAR,
    REFUSED_NO_LINE,
    REFUSED_NOBODY,
    REFUSED_NOT_DOWNED,
    REFUSED_BUSY,
    REFUSED_UNWILLING,
    REFUSED_TOO_DEAR,
    REFUSED_NO_PERK,
    REFUSED_NO_RETREAT,
    REFUSED_NOT_AT_EXIT,
    REFUSED_OBJECTIVE,
    REFUSED_NO_CAMPAIGN,
    REFUSED_NO_WAY,
    REFUSED_RECOVERING, /* the last action was so slow that this turn is lost */
    REFUSED_NO_REWARD,
    REFUSED_NO_USE, /* a second one would do nothing */
    REFUSED_SOLD_OUT,
    REFUSAL_COUNT
} refusal;

const char *refusal_text(refusal refusal); /* a sentence for the player */

#endif
