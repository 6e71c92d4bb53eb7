/* Text as people type it, and the nearest known word to a mistyped one. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TEXT_REPLACEMENT = 0xFFFD };

/* Both ignore ASCII letter case, whatever the locale. */
bool text_equal(const char *one, const char *other);
int text_find(const char *const *names, const char *name); /* `names` ends with NULL; -1 if none */

/* The row with this id, or NULL, in a list whose rows begin with their ids. Case is ignored. */
#define LIST_FIND(list, id) rows_find((list).items, (list).count, sizeof *(list).items, (id))
void *rows_find(const void *rows, int32_t count, size_t size, const char *id);

static inline char text_lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? (char)(letter - 'A' + 'a') : letter;
}

/* Takes one character off the front. A byte that is not UTF-8 gives TEXT_REPLACEMENT; the end
 * gives 0, and is not passed. */
uint32_t text_next(const char **text);

/* Writes one character, terminated, and returns its length in bytes. */
int text_encode(uint32_t character, char bytes[5]);

/* Whether a terminal would act on it rather than show it. TEXT_REPLACEMENT counts. */
bool text_is_control(uint32_t character);

/* Valid UTF-8 with no control character, not even a tab or newline. */
bool text_is_plain(const char *text);

/* The first character that is not plain, or else the end. */
const char *text_past_plain(const char *text);

/* Copies as many whole characters as fit, with '?' for each that is not plain. Returns `to`, which
 * may be `from`. */
char *text_copy(char *to, size_t size, const char *from);

/* snprintf() and then text_copy(): the result is plain, and fits. */
__attribute__((format(printf, 3, 4))) char *text_format(char *to, size_t size, const char *format,
                                                        ...);

/* The same, at the end of the text that is there. */
__attribute__((format(printf, 3, 4))) void text_append(char *to, size_t size, const char *format,
                                                       ...);

/* The first character that a reader would miss or mistake, or else the end: an invisible one, a
 * double of an ASCII sign, or a Greek or Cyrillic letter beside a Latin one. */
const char *text_first_deceptive(const char *text);

/* The valid word nearest to a mistyped one. */

enum { ONE_SLIP = 2 }; /* the distance of one wrong, missing or extra letter */

/* Start with {.typed = word}, then offer each valid word. The first of equals wins. */
typedef struct nearest {
    const char *typed;
    const char *best; /* NULL until something is offered */
    int distance;
} nearest;

/* The candidate must outlive the search. An empty one is passed over. */
void nearest_offer(nearest *search, const char *candidate);
void nearest_offer_all(nearest *search, const char *const *names); /* ends with NULL */

#endif
