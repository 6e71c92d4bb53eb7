/* The recent hits, which the why screen and the kill feed show. */
#ifndef UI_JOURNAL_HIT_HISTORY_H
#define UI_JOURNAL_HIT_HISTORY_H

#include "sim/forecast/forecast.h"

enum { HIT_HISTORY_LIMIT = 60, LABEL_SIZE = 72 };

/* One hit that the player saw. It holds names, as the actors may be gone. */
typedef struct hit_record {
    int32_t turn;
    /* "you", "Mara", "the drowned", "something". The source is empty if the hit is unattributed. */
    char source[LABEL_SIZE], target[LABEL_SIZE];
    char weapon[ID_SIZE]; /* or the status that ticked; may be empty */
    char mode[ID_SIZE];
    char role[ID_SIZE];         /* whose policy row it was; empty for the relation's */
    char element[ID_SIZE];      /* empty for none */
    char statuses[LABEL_SIZE];  /* that landed: "burn, blind" */
    char perks[2 * LABEL_SIZE]; /* of the player's, that changed the grenade or added this rider */
    int32_t perk_percent;       /* that they added to its base */
    bool rider;
    int32_t relation, kind; /* dc_relation, dc_kind */
    int32_t base, after_falloff, after_policy, after_gates, after_element, after_defense,
        after_shield, applied;
    int32_t policy, element_factor; /* percent */
    int32_t gate;                   /* dc_reason */
    bool blocked, healed;
    bool by_player;
    int32_t push;
    int32_t fate;          /* fate */
    int32_t response;      /* response */
    int32_t hits, allowed; /* with a response */
    int32_t offence;       /* dc_offence */
    dc_actor who;          /* the target */
    bool in_combat;        /* the allowance was that of a fight */
    bool witnessed;        /* it was not hit, but responded to a killing; the amounts are 0 */
} hit_record;

typedef struct hit_history {
    LIST(hit_record) hits; /* the oldest first */
    int64_t added;         /* how many were ever added, including those since dropped; not saved */
} hit_history;

/* When the history is full, the least important hit for its age is dropped. */
void hit_history_add(hit_history *history, const hit_record *hit);

/* Removes the hits that were added since `history->added` had this value. */
void hit_history_retract(hit_history *history, int64_t added);

/* Whether the target was the source itself, or its ally, its friend or a neutral. */
bool hit_record_is_non_hostile(const hit_record *hit);

#endif
