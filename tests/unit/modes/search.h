/* Tries everything that a player could do in a puzzle, on scratch games. */
#ifndef UNIT_MODES_SEARCH_H
#define UNIT_MODES_SEARCH_H

#include "modes/course.h"

enum { SEARCH_TURNS = 4 }; /* at most */

/* Fill in the first two members, and zero the rest. */
typedef struct search {
    runner *runner; /* whose game is the puzzle as it begins */
    const lesson *puzzle;

    command line[SEARCH_TURNS]; /* the solution that was last found */
    int64_t tried, rolled;      /* turns played, and those of them in which chance had a part */
    game *scenes[SEARCH_TURNS];
} search;

/* Every command that takes a turn and would be accepted. Free the list. */
command_list search_commands(const game *scene);

/* The throws, shots and spells that deal the enemy the most damage in the first turn, overkill
 * included. Free the list. */
command_list search_greediest(search *search);

/* Whether the puzzle can be solved within so many turns; with this first command, if one is given.
 */
bool search_solves(search *search, int turns, const command *first);

void search_free(search *search);

#endif
