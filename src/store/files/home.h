/* The player's own directories, and the lock that keeps a second copy of the game out of them. */
#ifndef STORE_FILES_HOME_H
#define STORE_FILES_HOME_H

#include "base/problem.h"

/* A path under $XDG_DATA_HOME/dangerclose or $XDG_CONFIG_HOME/dangerclose, for free(). Nothing is
 * made: file_replace() and file_make_parents() do that. */
char *home_data_path(const char *name);
char *home_config_path(const char *name);

/* Release 1.0.0 honoured a relative XDG_DATA_HOME or XDG_CONFIG_HOME. True, with a warning, if it
 * has left a save, scores or preferences there. */
bool home_find_strays(problem *warning);

/* Returns the lock, or -1 if another copy holds it or it cannot be made. The kernel releases it
 * when the process ends, however it ends. */
int home_lock(problem *problem);
void home_unlock(int lock);

#endif
