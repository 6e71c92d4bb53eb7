/* One statement as it runs: its verdict, and taking words, values and commands from it. */
#ifndef SCRIPT_LINE_H
#define SCRIPT_LINE_H

#include "base/quantity.h"
#include "formats/words.h"
#include "script/scenario.h"
#include "script/script.h"
#include "turn/command.h"

/* One statement as words, which the take_ functions take from the left.
 *
 * The first bad word marks the line as bad, and every later take_ function then returns a
 * harmless value. So a statement takes all its words first, and acts only if line_is_whole(). */

enum { WORD_LIMIT = 256 };

typedef struct word {
    char *text;
    bool is_operator; /* = != < <= > >=, which are words even without blanks around them */
} word;

typedef struct line {
    scenario *scenario;
    game *game;
    const statement *statement;
    origin where;
    problem *problem;
    verdict verdict;
    bool must_be_refused;
    int next, count;
    word words[WORD_LIMIT];
    char letters[LINE_SIZE + WORD_LIMIT + 1];
} line;

/* Fills in the words from the statement. Call it once, on a line with no words yet. */
void line_split(line *line);

/* To reject a statement is to say that it makes no sense; to fail it, that it does not hold. */
__attribute__((format(printf, 2, 3))) void line_reject(line *line, const char *format, ...);
__attribute__((format(printf, 2, 3))) void line_fail(line *line, const char *format, ...);
void line_reject_unknown(line *line, const char *noun, const nearest *search);

/* For a call that fills in line->problem when it fails. Returns `succeeded`. */
bool line_check(line *line, bool succeeded);

bool line_is_bad(const line *line);
bool line_has_more(const line *line);
bool line_has_operand(const line *line); /* a word that is no KEY=VALUE */
bool line_has_operator(const line *line);
const char *line_peek(const line *line); /* "" at the end */

/* Rejects any word that is left over. True if all is well. */
bool line_is_whole(line *line);

/* Rejects the line for an error of the library's. DC_ERROR_STATE counts as a refusal instead. */
void line_answer(line *line, dc_error error);

/* Passes the game's events on, and rejects a statement that has caused too many. */
void line_flush_events(line *line);

/* What a statement tells its host about its meaning, so that the host need not read its words. A
 * statement that needs the game, and not only the rules, gives no note. */

/* Each comes before the statement has its effect. */
typedef enum note_type {
    NOTE_STEP,      /* a call to the rules, and its arguments */
    NOTE_DETAIL,    /* one more argument of that call, under this name */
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

/* Takes the next words of a line as a name, a number, an actor or a place. */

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

/* Takes the next words of a line as a command of the player's. */

/* -1 on a bad line. */
int take_verb(line *line);

/* The words that follow the verb. */
command take_command(line *line, verb verb);

/* Where the actors of a scenario stand. */

/* Whether placement_pin() may use a tile. If not, the line is rejected. */
bool placement_may_pin(line *line, const actor *actor, point at);

/* Puts an actor on a tile that the script chose. An unpinned actor there is moved elsewhere. */
void placement_pin(line *line, actor *actor, point at);

/* Puts an actor on the next free ground. It stays off the board if there is none. */
void placement_anywhere(line *line, actor *actor);

#endif
