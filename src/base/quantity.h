/* Numbers, percentages, times and switches as people type them. */
#ifndef BASE_QUANTITY_H
#define BASE_QUANTITY_H

#include <stdbool.h>
#include <stdint.h>

enum { QUANTITY_TURN = 500 }; /* ms */

/* Letter case is ignored, and blanks may stand before a unit. */
typedef enum quantity {
    QUANTITY_NUMBER,  /* 12, +12, -12 */
    QUANTITY_PERCENT, /* 35, 35% */
    QUANTITY_TENTHS,  /* 2.5, which gives 25 */
    QUANTITY_TIME,    /* 500ms, 0.5s, 0.5, 1 turn, 2 min: gives whole ms */
    QUANTITY_SWITCH,  /* yes, on, true, 1; no, off, false, 0 */
} quantity;

/* False unless the whole text is such a quantity, from `least` to `most`. */
bool quantity_parse(quantity kind, const char *text, int64_t least, int64_t most, int64_t *value);

/* Digits in base 10 or 16 and nothing else, up to 64 bits: a seed or a hash. */
bool quantity_parse_bits(const char *text, int base, uint64_t *value);

/* Short text by value, so that `name_of(game, who).text` can be an argument. */
typedef struct phrase {
    char text[128];
} phrase;

/* As quantity_parse() reads it back: "35%", "1.2s", "yes". */
phrase quantity_format(quantity kind, int64_t value);

/* What would have been accepted: "a percentage from 0% to 100%". */
phrase quantity_expected(quantity kind, int64_t least, int64_t most);

#endif
