/* Named values, and the conditions that expectations put on them. */
#ifndef SCRIPT_FACT_H
#define SCRIPT_FACT_H

#include "script/line.h"
#include "store/event_log.h"

/* How a fact's number is to be read. */
typedef enum fact_type {
    FACT_NUMBER,
    FACT_MILLISECONDS, /* a number, for which a time with its unit may stand */
    FACT_TIME,
    FACT_SWITCH,
    FACT_ACTOR,
    FACT_PLACE,        /* see place_number() */
    FACT_RULE_WORD,    /* an id in `set`, a dc_names; -1 is `none` */
    FACT_CONTENT_WORD, /* a row of `set`, a table; -1 is `none` */
    FACT_CHOICE,       /* an index into `names` */
    FACT_TEXT,
} fact_type;

typedef struct fact {
    const char *name;
    int64_t number;
    fact_type type;
    int set;
    const char *const *names;
    const char *text;
} fact;

typedef enum comparison { EQUAL, UNEQUAL, LESS, AT_MOST, MORE, AT_LEAST } comparison;

typedef struct condition {
    fact wanted;
    comparison comparison;
    int32_t kind; /* any creature of this kind will do; or NO_REFERENCE */
} condition;

static inline int64_t place_number(point at)
{
    return at.x < 0 ? -1 : (int64_t)at.y << 32 | at.x;
}

static inline fact_type attribute_type(int32_t attribute)
{
    return attribute == DC_MOVE_TIME || attribute == DC_ATTACK_TIME ? FACT_MILLISECONDS
                                                                    : FACT_NUMBER;
}

/* A value for a fact of this one's type, which is no text and no actor. */
int64_t take_fact_value(line *line, const fact *like);

/* The name of one of the facts. NULL on a bad line. */
const fact *take_fact(line *line, const fact *facts, int count);

/* [OP] VALUE, for a fact of this one's type. */
condition take_condition(line *line, const fact *like);
bool condition_holds(const game *game, const condition *condition, const fact *found);

/* Takes [OP] VALUE, and fails the line unless it is true of the fact, which may be NULL. */
void expect_fact(line *line, const char *subject, const fact *found);

/* The same for each FIELD [OP] VALUE that is left. There must be one. */
void expect_facts(line *line, const char *subject, const fact *facts, int count);

phrase fact_phrase(const runner *runner, const fact *fact);

/* An event's value for a key. False, with only the name and type filled in, if the event lacks the
 * key or is NULL. */
bool event_fact(const game *game, const game_event *event, const event_key *key, fact *found);

#endif
