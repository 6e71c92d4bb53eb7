/* Takes the next words of a line as a name, a number, an actor or a place. */
#ifndef SCRIPT_SCENARIO_TAKE_H
#define SCRIPT_SCENARIO_TAKE_H

#include "base/quantity.h"
#include "script/scenario/line.h"

/* Letter case is ignored, and - is as good as _. */
bool take_words_match(const char *one, const char *other);

/* Takes the next word if it is this one. */
bool take_if(line *line, const char *wanted);

/* `noun` says in a message what was wanted. The ids are -1 on a bad line. */
char *take_word(line *line, const char *noun);
int take_choice(line *line, const char *const *names, const char *noun);
int32_t take_rule_word(line *line, dc_names names);
int32_t take_content(line *line, table table);
int64_t take_quantity(line *line, quantity kind, const char *noun, int64_t least, int64_t most);
int32_t take_number(line *line, const char *noun, int32_t least, int32_t most);
int32_t take_percent(line *line, const char *noun, int32_t least, int32_t most);
dc_time take_span(line *line, const char *noun, dc_time least); /* or `forever` */
bool take_switch(line *line, const char *noun);
uint64_t take_bits(line *line, const char *noun, int base);

/* The KEY= of a KEY=VALUE, as an index into `keys`; -1 at the end. `given` gathers a bit for each,
 * and one that comes twice is rejected. */
int take_key(line *line, const char *const *keys, uint32_t *given);
void take_equals(line *line, const char *key);

/* Of a key such as resist.sleep: takes "resist" and leaves "sleep" to be taken next. */
bool take_prefix(line *line, const char *prefix);

/* `world`, or anyone who is or was in the scenario. */
dc_actor take_handle(line *line);

/* Someone in the game; on a bad line, the player. */
actor *take_actor(line *line);

/* The same, or DC_ENVIRONMENT for `world`. */
dc_actor take_instigator(line *line);

/* X,Y or an actor's name. A tile must be on the board; a place may be beyond it. */
point take_place(line *line);
point take_tile(line *line);

#endif
