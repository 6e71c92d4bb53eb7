/* YAML forbids indenting with tabs, but people do it. */
#ifndef STORE_YAML_TABS_H
#define STORE_YAML_TABS_H

#include "store/files/file.h"

/* Gives the text with its indentation in spaces, or leaves `spaced` alone if it has no tab. A file
 * that indents some lines with tabs and others with spaces is ambiguous, and a problem. */
bool tabs_expand(const char *name, const char *text, size_t size, buffer *spaced, problem *problem);

#endif
