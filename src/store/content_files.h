/* The content, merged from the trees of its files. */
#ifndef STORE_CONTENT_FILES_H
#define STORE_CONTENT_FILES_H

#include "content/content.h"
#include "core/dangerclose.h"
#include "formats/yaml.h"

enum { CONTENT_VERSION = 1, CONTENT_ROW_LIMIT = 1000 };

/* The top of one file. A row that a lower level has defined is patched; within a level, a row may
 * be given once. Above level 0 a file may hold sections that are not content. */
typedef struct content_file {
    const node *root;
    int32_t level;
    bool is_mod;
} content_file;

typedef LIST(content_file) content_file_list;

/* Returns content that has passed content_check(), for content_free(), or NULL. The files are in
 * order of level. The directory is for a fault that has no line. */
content *content_files_read(const content_file_list *files, const char *directory,
                            const dc_world *rules, remarks *remarks, problem *problem);

/* What mod_check.c needs to tell whether the keys of a mod's row take effect. */
typedef struct mod_check {
    const content_file_list *files;
    const content *content;
    const dc_world *rules;
    remarks *remarks;
} mod_check;

/* A row that a mod adds may be a misspelt patch of one of the `older` rows before it. */
void mod_check_new_row(const mod_check *check, int table, const node *key, int32_t older);

/* The keys that a mod gives a row, when no later layer changes it. */
void mod_check_keys(const mod_check *check, int table, int32_t row, const node *key);

#endif
