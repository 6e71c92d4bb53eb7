/* What the player has been told and has seen land. It is saved with the game. */
#ifndef UI_JOURNAL_JOURNAL_H
#define UI_JOURNAL_JOURNAL_H

#include "sim/forecast/forecast.h"
#include "ui/draw/colour.h"

enum { JOURNAL_MESSAGES = 200, JOURNAL_HITS = 60, LABEL_SIZE = 72, MESSAGE_SIZE = 1024 };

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

/* One hit that the player saw, in names rather than ids, so that it outlasts who was in it. */
typedef struct hit_record {
    int32_t turn;
    char source[LABEL_SIZE], target[LABEL_SIZE]; /* "you", "Mara", "the drowned", "something" */
    char weapon[ID_SIZE];                        /* or the status that ticked; may be empty */
    char mode[ID_SIZE];
    char role[ID_SIZE];        /* whose policy row it was; empty for the relation's */
    char element[ID_SIZE];     /* empty for none */
    char statuses[LABEL_SIZE]; /* that landed: "burn, blind" */
    int32_t relation, kind;    /* dc_relation, dc_kind */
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
    bool in_combat;        /* the target, as it responded */
    bool witnessed;        /* it was not hit, but responded to a killing; the amounts are 0 */
} hit_record;

/* What the last command did to somebody, as it floats over the map. */
typedef struct floater {
    point at;
    int32_t amount; /* HP gained; negative for HP lost, and 0 for a hit that was blocked */
    int32_t tone;
} floater;

/* Ground that was in sight a few steps ago and is still drawn lit: the rows of a view, or none. */
typedef struct glow {
    point centre;
    LIST(int32_t) rows;
} glow;

typedef struct journal {
    LIST(message) messages; /* the oldest first, in both */
    LIST(hit_record) hits;
    int64_t hits_added; /* those that have made room included; not saved */
    LIST(floater) floaters;
    int32_t fresh; /* how many of the last messages came since the player's last command */
    point camera;  /* the tile at the middle of the map */
    glow glow;
} journal;

/* A zeroed journal is empty, and schema_release() frees one. */
extern const schema journal_schema;

/* Adds a message, or counts it if it repeats the last. */
void journal_add(journal *journal, int32_t turn, tone tone, const char *text);

/* Takes the last message back, if it says this. */
void journal_retract(journal *journal, const char *text);

/* When the record is full, the hit that has least to explain makes room. */
void journal_add_hit(journal *journal, const hit_record *hit);

/* Takes back the hits that have come since `hits_added` was so many. */
void journal_retract_hits(journal *journal, int64_t added);

#endif
