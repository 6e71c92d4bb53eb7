/* The fixed sets of names. */
#ifndef CORE_VOCABULARY_H
#define CORE_VOCABULARY_H

#include "world.h"

typedef struct term {
    const char *name, *description;
} term;

/* 0 for a set that is not in vocabulary.c. */
int32_t dci_vocabulary_count(dc_names names);

/* The id must be below that count. */
term dci_vocabulary_term(dc_names names, int32_t id);

#endif
