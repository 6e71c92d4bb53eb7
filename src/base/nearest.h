/* The valid word nearest to a mistyped one. */
#ifndef BASE_NEAREST_H
#define BASE_NEAREST_H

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
