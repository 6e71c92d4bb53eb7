/* The sentence that the player reads for each refusal. */
#include "sim/state/refusal.h"

const char *refusal_text(refusal refusal)
{
    static const char *const texts[REFUSAL_COUNT] = {
        [ACCEPTED] = "",
        [REFUSED_OVER] = "The run is over.",
        [REFUSED_DOWNED] = "You are down.",
        [REFUSED_FORBIDDEN] = "You cannot do that just now.",
        [REFUSED_HELD] = "You are held fast.",
        [REFUSED_BLOCKED] = "The way is blocked.",
        [REFUSED_DEADLY] = "That step would be your last.",
        [REFUSED_NOT_CARRIED] = "You have none.",
        [REFUSED_WRONG_ITEM] = "It is not used that way.",
        [REFUSED_NO_MANA] = "You have too little mana.",
        [REFUSED_NO_SLOT] = "Take something off first.",
        [REFUSED_NO_PLACE] = "That needs somewhere to aim.",
        [REFUSED_TOO_FAR] = "That is out of reach.",
        [REFUSED_NO_LINE] = "There is a wall in the way.",
        [REFUSED_NOBODY] = "You see nobody there.",
        [REFUSED_NOT_DOWNED] = "Nobody there needs lifting.",
        [REFUSED_BUSY] = "A revive is already under way.",
        [REFUSED_UNWILLING] = "They will not have it.",
        [REFUSED_TOO_DEAR] = "You cannot afford it.",
        [REFUSED_NO_PERK] = "That perk is not on offer.",
        [REFUSED_NO_RETREAT] = "Nobody can drag you back.",
        [REFUSED_NOT_AT_EXIT] = "You are not at the way out.",
        [REFUSED_OBJECTIVE] = "Your work here is not done.",
        [REFUSED_NO_CAMPAIGN] = "That belongs to a campaign.",
        [REFUSED_NO_WAY] = "No way leads there from here.",
        [REFUSED_RECOVERING] = "You are too slow to act this turn. Wait.",
        [REFUSED_NO_REWARD] = "No such reward is on offer.",
        [REFUSED_NO_USE] = "You have that already.",
        [REFUSED_SOLD_OUT] = "They have none left.",
    };
    return texts[refusal];
}
