/* One statement as words, taken from the left.
 *
 * The first bad word spoils the line, and every later taker then returns a harmless value. So a
 * statement takes all that it wants, and acts only if line_is_whole(). */
#ifndef SCRIPT_LINE_H
#define SCRIPT_LINE_H

#include "base/quantity.h"
#include "script/runner.h"

#define BLANKS " \t\v\f"

enum { WORD_LIMIT = 256 };

typedef struct word {
    char *text;
    bool is_operator; /* = != < <= > >=, which are words even without blanks around them */
} word;

typedef struct line {
    runner *runner;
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

/* The length of the quoted text that starts here, quotes included; 0 if it is never closed. */
size_t quoted_length(const char *text);

/* Fills in the words from the statement. */
void line_split(line *line);

/* The statement makes no sense; or it does, and does not hold. The first complaint stands, except
 * that nonsense outranks failure. */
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

/* Letter case is ignored, and - is as good as _. */
bool words_match(const char *one, const char *other);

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

#endif
