/* One statement as words, which take.h takes from the left.
 *
 * The first bad word marks the line as bad, and every later take_ function then returns a
 * harmless value. So a statement takes all its words first, and acts only if line_is_whole(). */
#ifndef SCRIPT_SCENARIO_LINE_H
#define SCRIPT_SCENARIO_LINE_H

#include "script/scenario/scenario.h"
#include "script/syntax/script.h"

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

#endif
