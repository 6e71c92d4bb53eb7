/* The range's tools, by menu, key or click. */
#ifndef MODES_RANGE_TOOLS_H
#define MODES_RANGE_TOOLS_H

#include "modes/range/sandbox.h"

void tools_open(sandbox *box);

/* A key that the player has bound to something else works only in the menu. */
bool tools_key_is_free(const ui *ui, int32_t key);

bool tools_use_key(sandbox *box, int32_t key); /* false if no tool has that key */

void tools_draw_hints(sandbox *box, pen pen);
bool tools_click(sandbox *box, point at); /* false if no hint is there */

#endif
