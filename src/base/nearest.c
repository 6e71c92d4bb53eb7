/* The valid word nearest to a mistyped one, by edit distance. */
#include "base/nearest.h"

#include <string.h>

#include "base/bounds.h"
#include "base/text.h"

enum { LONGEST = 48, EDIT = ONE_SLIP, SWAP = 1 };

/* Swapped neighbours cost less than other slips, and so do letters left off the end. */
static int distance(const char *typed, const char *valid)
{
    int rows = (int)strnlen(typed, LONGEST);
    int columns = (int)strnlen(valid, LONGEST);
    int cost[LONGEST + 1][LONGEST + 1];
    for (int column = 0; column <= columns; column++)
        cost[0][column] = column * EDIT;
    for (int row = 1; row <= rows; row++) {
        char letter = text_lower(typed[row - 1]);
        cost[row][0] = row * EDIT;
        for (int column = 1; column <= columns; column++) {
            int best = cost[row - 1][column - 1] + (letter != text_lower(valid[column - 1])) * EDIT;
            best = smaller(best, cost[row - 1][column] + EDIT);
            best = smaller(best, cost[row][column - 1] + (row == rows ? SWAP : EDIT));
            if (row > 1 && column > 1 && letter == text_lower(valid[column - 2]) &&
                text_lower(typed[row - 2]) == text_lower(valid[column - 1]))
                best = smaller(best, cost[row - 2][column - 2] + SWAP);
            cost[row][column] = best;
        }
    }
    return cost[rows][columns];
}

void nearest_offer(nearest *search, const char *candidate)
{
    if (!*candidate)
        return;
    int found = distance(search->typed, candidate);
    if (!search->best || found < search->distance) {
        search->best = candidate;
        search->distance = found;
    }
}

void nearest_offer_all(nearest *search, const char *const *names)
{
    for (; *names; names++)
        nearest_offer(search, *names);
}
