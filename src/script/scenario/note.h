/* What a statement tells its host about its meaning, so that the host need not read its words. A
 * statement that needs the game, and not only the rules, gives no note. */
#ifndef SCRIPT_SCENARIO_NOTE_H
#define SCRIPT_SCENARIO_NOTE_H

#include "script/scenario/line.h"
#include "store/values/fact.h"

/* Each comes before the statement has its effect. */
typedef enum note_type {
    NOTE_STEP,      /* a call to the rules, and its arguments */
    NOTE_CLOCK,     /* time will pass: that much, or until the game is over */
    NOTE_NEWCOMER,  /* an actor has been added, and will be set up */
    NOTE_ACTOR,     /* an actor will be changed, and perhaps its pets */
    NOTE_SUBJECT,   /* what the conditions that follow are about */
    NOTE_FIELD,     /* the next condition is on this field, of the fact */
    NOTE_CONDITION, /* the name is an operator, and the fact is the wanted value */
} note_type;

typedef struct script_note {
    note_type type;
    const char *name;
    const fact *facts; /* up to one with no name */
    const dc_hit *hit; /* of a step with a cause; otherwise NULL */
    const line *line;
} script_note;

/* None is sent once the line has gone wrong. */
void note_send(const line *line, note_type type, const char *name, const fact *facts);
void note_probe(const line *line, const char *name, const dc_hit *hit);

/* The condition that a count is at least 1, or if not `wanted` that it is 0. */
void note_any(const line *line, const char *field, bool wanted);

#define NOTE(line, type, name, ...) note_send(line, type, name, (const fact[]){__VA_ARGS__, {0}})

static inline fact actor_fact(const char *name, dc_actor actor)
{
    return (fact){name, (int64_t)actor, .type = FACT_ACTOR};
}

static inline fact word_fact(const char *name, dc_names names, int64_t id)
{
    return (fact){name, id, FACT_RULE_WORD, .set = (int)names};
}

static inline fact time_fact(const char *name, dc_time time)
{
    return (fact){name, time, .type = FACT_TIME};
}

static inline fact text_fact(const char *name, const char *text)
{
    return (fact){name, .type = FACT_TEXT, .text = text};
}

#endif
