/* Changing one value in the text of a YAML file that a person wrote. */
#ifndef FORMATS_YAML_EDIT_H
#define FORMATS_YAML_EDIT_H

#include "formats/file.h"

/* Gives `key` a value, which is YAML on one line. The key is at the top, or else under `section`,
 * and is added if need be. Every comment and all else stays byte for byte. The text must be blank
 * or one that tree_parse() accepts. False, with the text unchanged, if it is UTF-16 or the section
 * is an alias. */
bool yaml_edit(buffer *text, const char *section, const char *key, const char *value);

#endif
