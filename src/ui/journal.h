/* What the screen remembers: messages and hits. */
#ifndef UI_JOURNAL_H
#define UI_JOURNAL_H

#include "base/list.h"
#include "draw/canvas.h"
#include "turn/forecast.h"

/* The messages that the player has been shown. */

enum { MESSAGE_LIMIT = 200, MESSAGE_SIZE = 1024 };

typedef enum tone {
    TONE_PLAIN,
    TONE_QUIET,
    TONE_GOOD,
    TONE_WARNING,
    TONE_DANGER,
    TONE_TEAM,
    TONE_SPEECH,
    TONE_NEWS,
} tone;

style tone_style(tone tone);

typedef struct message {
    char *text;
    int32_t tone;
    int32_t turn;
    int32_t repeats; /* from 1 */
} message;

typedef struct message_log {
    LIST(message) messages; /* the oldest first */
    int32_t fresh;          /* how many of the last messages came since the player's last command */
} message_log;

/* Adds a message, or counts it if it repeats a fresh one or the last. */
void message_log_add(message_log *log, int32_t turn, tone tone, const char *text);

/* Removes the last message, if it has this text. */
void message_log_retract(message_log *log, const char *text);

/* The recent hits, which the why screen and the kill feed show. */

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

/* The part of the interface that is saved with the game, so that a loaded game shows the same
 * screen. */

/* Ground that was in sight a few steps ago and is still drawn lit: the rows of a view, if any. */
typedef struct glow {
    point centre;
    LIST(int32_t) rows;
} glow;

typedef struct map_memory {
    point camera; /* the tile at the middle of the map */
    glow glow;
} map_memory;

typedef enum half { HALF_NONE, HALF_FIRST, HALF_SECOND } half;

/* How one half of a campaign that is played twice came out. */
typedef struct half_result {
    char mode[ID_SIZE];
    bool won;
    int32_t saved;
    char death[2 * LABEL_SIZE]; /* the first that the squad caused, as the screen told it */
    LIST(int32_t) deeds;        /* by deed */
} half_result;

typedef struct journal {
    message_log log;
    hit_history history;
    map_memory map;
    int32_t half;      /* that is being played */
    half_result first; /* during the second */
} journal;

/* A zeroed journal is empty, and schema_release() frees one. */
extern const schema journal_schema;

#endif
