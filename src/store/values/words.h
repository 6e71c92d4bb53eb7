/* Looks up what people type among the names of the rules and the content. A word that is not
 * there gives -1 and a problem that offers the nearest. */
#ifndef STORE_VALUES_WORDS_H
#define STORE_VALUES_WORDS_H

#include "base/problem.h"
#include "base/quantity.h"
#include "content/content.h"
#include "core/dangerclose.h"

int32_t word_of_rules(const dc_world *world, dc_names names, const char *word, origin where,
                      problem *problem);
int32_t word_of_content(const content *content, int table, const char *word, origin where,
                        problem *problem);
int32_t word_of_list(const char *const *names, const char *noun, const char *word, origin where,
                     problem *problem);

/* quantity_parse(), with a problem that says what `key` must be. */
bool word_quantity(quantity kind, const char *key, const char *word, int64_t least, int64_t most,
                   int64_t *value, origin where, problem *problem);

/* Copies text that must be plain and must fit. */
bool word_text(const char *key, const char *word, char *text, size_t size, origin where,
               problem *problem);

/* A setting's value, in its own unit and range. */
quantity setting_quantity(dc_setting setting);
bool word_setting(dc_setting setting, const char *word, int64_t *value, origin where,
                  problem *problem);

#endif
