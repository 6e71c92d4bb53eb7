/* Files: reading them, replacing them safely, and where the player's are. */
#ifndef FORMATS_FILE_H
#define FORMATS_FILE_H

#include <limits.h>
#include <stdio.h>

#include "base/list.h"
#include "base/problem.h"

enum { MEBIBYTE = 1 << 20 };

/* Allocated bytes, followed by a zero byte. free() the data. */
typedef struct buffer {
    char *data;
    size_t size;
} buffer;

/* A path by value, as a phrase is. One that does not fit is cut to a length that no file has. */
typedef struct filename {
    char text[PATH_MAX + 1];
} filename;

__attribute__((format(printf, 1, 2))) filename path_format(const char *format, ...);
filename path_join(const char *directory, const char *name);
filename path_beside(const char *file, const char *name); /* as seen from that file's directory */
filename path_absolute(const char *path);

/* The end of a path: what follows its last slash; and of that, from the last dot on, or nothing. */
const char *path_last_name(const char *path);
const char *path_suffix(const char *path);

/* A path of "-" is standard input. A directory, or more than `limit` bytes, is a problem. */
bool file_read(const char *path, size_t limit, buffer *contents, problem *problem);

/* Writes beside the file, syncs, and renames over it, making directories as needed. With a
 * `previous` path the old contents are kept there. At every instant, and after any failure, `path`
 * holds the whole of either the old contents or the new. The file keeps its mode. */
bool file_replace(const char *path, const char *previous, const char *data, size_t size,
                  problem *problem);

/* False for a file that file_read() has read, under whatever name, and for any YAML file. */
bool file_may_be_written(const char *path, problem *problem);

/* A file that the user named for a command to write; "-" is standard output. If it is there
 * already the stream is held back until it is closed, when all the inputs are known. */
typedef struct output {
    FILE *stream;
    const char *path;
    bool is_held;
} output;

bool output_open(output *output, const char *path, problem *problem);
bool output_close(output *output, problem *problem);

/* fclose(), and false if anything could not be written. */
bool file_close(FILE *stream);

/* The length of the UTF-8 byte order mark that the text starts with: 3 or 0. */
size_t byte_order_mark_length(const char *text, size_t size);

bool file_exists(const char *path);
bool file_is_directory(const char *path);

/* Makes the directories that lead to a file, for their owner alone. */
bool file_make_parents(const char *path, problem *problem);

/* These two look through a symbolic link: to whether its file is there, and to remove that. */
bool file_is_there(const char *path);
bool file_remove(const char *path, problem *problem);

/* Makes the file's name in its directory last through a loss of power. */
bool file_sync_name(const char *path, problem *problem);

/* A path beside this one that nothing has: save.json gives save-1.json. */
filename file_unused_name(const char *path);
bool file_set_aside(const char *path, problem *problem); /* renames it to such a path */

typedef LIST(char *) path_list;

/* The paths in a directory that have this suffix in any letter case, or any for NULL, in byte
 * order. Hidden files are left out. */
bool file_list(const char *directory, const char *suffix, path_list *paths, problem *problem);
void path_list_free(path_list *paths);

/* A path may hold any byte. In its text, for free(), each that is not plain is written as %E9, and
 * so is % itself. The way back is made in place. */
char *path_to_text(const char *path);
void path_from_text(char *text);

/* Both ignore letter case. */
bool path_has_suffix(const char *path, const char *suffix); /* such as ".play" */
bool path_is_yaml(const char *path);                        /* it ends in .yaml or .yml */

/* The player's own directories, and the lock that keeps a second copy of the game out of them. */

/* A path under $XDG_DATA_HOME/dangerclose or $XDG_CONFIG_HOME/dangerclose. Nothing is made:
 * file_replace() and file_make_parents() do that. */
filename home_data_path(const char *name);
filename home_config_path(const char *name);

/* Release 1.0.0 honoured a relative XDG_DATA_HOME or XDG_CONFIG_HOME. False, with a warning, if it
 * has left a save, scores or preferences there. */
bool home_check_strays(problem *warning);

/* Returns the lock, or -1 if another copy holds it or it cannot be made. The kernel releases it
 * when the process ends, however it ends. */
int home_lock(problem *problem);
void home_unlock(int lock);

#endif
