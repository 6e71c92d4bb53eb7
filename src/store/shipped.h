/* The shipped YAML files, parsed when the game was built, for a quick start. A tree is found by the
 * text that it came from, so an edited file is simply not among them. */
#ifndef STORE_SHIPPED_H
#define STORE_SHIPPED_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "base/hash.h"

typedef struct shipped_node {
    uint16_t line, text, span, kind;
} shipped_node;

typedef struct shipped_tree {
    uint64_t fingerprint;
    const unsigned char *text;
    const shipped_node *nodes; /* the first spans them all */
} shipped_tree;

/* parse_ahead.c writes this table. It ends with NULL nodes. */
extern const shipped_tree shipped_trees[];

static inline uint64_t shipped_fingerprint(const char *text, size_t size)
{
    uint64_t hash = hash_number(HASH_START, size);
    size_t done = 0;
    for (uint64_t word = 0; size - done >= sizeof word; done += sizeof word) {
        memcpy(&word, text + done, sizeof word);
        hash = hash_number(hash, word);
    }
    for (; done < size; done++)
        hash = hash_number(hash, (unsigned char)text[done]);
    return hash;
}

#endif
