/* What the store's tests share. Everything lasts until the test ends. */
#ifndef STORE_FIXTURE_H
#define STORE_FIXTURE_H

#include <string.h>

#include "support/shipped.h"
#include "support/unit.h"
#include "turn/command.h"

/* A run of the campaign at its first turn. */
game *fresh_run(uint64_t seed);

/* Returns the same memory, which the leak checker then leaves alone. */
void *kept(void *memory);

char *contents_of(const char *path);
char *replaced(const char *text, const char *old,
               const char *new); /* the first, which must exist */
char *repeated(const char *before, const char *text, int times, const char *after);

/* The library's rules under a file that must load, and the problem with one that must not. */
dc_world *rules_from(const char *text);
problem rules_problem(const char *text);

/* The shipped content under a draft, draft.yaml: NULL if it is refused, and one that must load. */
content *with_draft(const char *text, const dc_world *rules, problem *problem);
const content *content_with(const char *text);

#define ASSERT_MENTIONS(problem, word)                                                             \
    ck_assert_msg(strstr((problem).text, word), "%s", (problem).text)

#endif
