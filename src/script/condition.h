/* Conditions on facts: reading `FIELD OP VALUE`, testing it and reporting a failure. */
#ifndef SCRIPT_CONDITION_H
#define SCRIPT_CONDITION_H

#include "formats/words.h"
#include "script/line.h"

typedef enum comparison { EQUAL, UNEQUAL, LESS, AT_MOST, MORE, AT_LEAST } comparison;

typedef struct condition {
    fact wanted;
    comparison comparison;
    int32_t kind; /* any creature of this kind will do; or NO_REFERENCE */
} condition;

static inline fact_type condition_attribute_type(int32_t attribute)
{
    return attribute == DC_MOVE_TIME || attribute == DC_ATTACK_TIME ? FACT_MILLISECONDS
                                                                    : FACT_NUMBER;
}

/* A copy of `like` with the value that comes next. Not for a text or an actor. */
fact condition_take_value(line *line, const fact *like);

/* The name of one of the facts. NULL on a bad line. */
const fact *condition_take_field(line *line, const fact *facts, int count);

/* [OP] VALUE, for a fact of this one's type. */
condition condition_take(line *line, const fact *like);
bool condition_holds(const game *game, const condition *condition, const fact *found);

/* Takes [OP] VALUE, and fails the line unless it is true of the fact, which may be NULL. */
void condition_expect(line *line, const char *subject, const fact *found);

/* The same for each FIELD [OP] VALUE that is left. There must be one. */
void condition_expect_each(line *line, const char *subject, const fact *facts, int count);

phrase condition_phrase(const scenario *scenario, const fact *fact);

#endif
