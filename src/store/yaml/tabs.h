/* YAML forbids indenting with tabs, but people do it. */
#ifndef STORE_YAML_TABS_H
#define STORE_YAML_TABS_H

#include "store/files/file.h"

/* Gives a copy of the text with its indentation in spaces. A file that indents some lines with
 * tabs and others with spaces is ambiguous, and a problem; then there is nothing to free. */
bool tabs_expand(const char *name, const char *text, size_t size, buffer *spaced, problem *problem);

#endif
