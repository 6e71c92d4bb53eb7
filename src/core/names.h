/* Checking, comparing and copying names and texts. */
#ifndef CORE_NAMES_H
#define CORE_NAMES_H

#include "world.h"

/* Whether it ends within `size` bytes and has no control characters. */
bool dci_names_is_text(const char *text, size_t size);

/* Whether it is such a text, not empty, that fits DC_NAME_SIZE. */
bool dci_names_is_valid(const char *name);

/* Ignores ASCII case. */
bool dci_names_equal(const char *one, const char *other);

/* As dc_find, but by names and aliases alone: the spare names of presets find nothing. */
int32_t dci_names_find(const dc_world *world, dc_names names, const char *name);

/* Cuts the text to fit, between UTF-8 characters, and fills the rest with zeros. */
void dci_names_copy(char *to, size_t size, const char *text);

#endif
