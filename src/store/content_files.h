/* The content, merged from the trees of its files. */
#ifndef STORE_CONTENT_FILES_H
#define STORE_CONTENT_FILES_H

#include "content/content.h"
#include "core/dangerclose.h"
#include "store/yaml/tree.h"

enum { CONTENT_VERSION = 1, CONTENT_ROW_LIMIT = 1000 };

typedef struct content_files {
    const char *directory; /* for a fault that has no line */
    const tree *trees;
    int count;
    int first_draft; /* from this tree on, a definition replaces an earlier file's */
} content_files;

/* Returns content that has passed content_check(), for content_free(), or NULL. */
content *content_files_read(const content_files *files, const dc_world *rules, problem *problem);

#endif
