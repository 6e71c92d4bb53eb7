/* Files: reading them, replacing them safely, and where the player's are. */
#include "formats/file.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"

/* ---- Reading and writing --------------------------------------------------------------------- */
/* Reads and replaces whole files. A replacement is written to NAME.tmp, synced, and renamed over
 * NAME, and then the directory is synced; so a crash leaves either the old file or the new. */

enum { FIRST_READ = 16384, COPY_LIMIT = 256 * MEBIBYTE };

/* Every file that the program has read, so that no output takes the place of one. */
typedef struct identity {
    dev_t device;
    ino_t inode;
} identity;
static LIST(identity) inputs;

static bool is_input(const struct stat *about)
{
    LIST_EACH (const identity, each, inputs)
        if (each->device == about->st_dev && each->inode == about->st_ino)
            return true;
    return false;
}

static char *concatenate(const char *first, const char *second, const char *third)
{
    size_t size = strlen(first) + strlen(second) + strlen(third) + 1;
    char *joined = allocate(size);
    (void)snprintf(joined, size, "%s%s%s", first, second, third);
    return joined;
}

char *path_join(const char *directory, const char *name)
{
    size_t length = strlen(directory);
    return concatenate(directory, length && directory[length - 1] == '/' ? "" : "/", name);
}

char *path_beside(const char *file, const char *name)
{
    char *copy = duplicate_text(file);
    char *path = name[0] == '/' ? duplicate_text(name) : path_join(dirname(copy), name);
    free(copy);
    return path;
}

char *path_absolute(const char *path)
{
    char *absolute = realpath(path, NULL);
    return absolute ? absolute : duplicate_text(path);
}

char *path_to_text(const char *path)
{
    char *text = allocate(3 * strlen(path) + 1);
    char *to = text;
    for (const char *next = path; *path;) {
        bool is_plain = !text_is_control(text_next(&next)) && *path != '%';
        for (; path < next; path++)
            to += is_plain ? snprintf(to, 2, "%c", *path)
                           : snprintf(to, 4, "%%%02X", (unsigned char)*path);
    }
    return text;
}

void path_from_text(char *text)
{
    char *to = text;
    for (const char *from = text; *from; from++) {
        bool is_code =
            *from == '%' && isxdigit((unsigned char)from[1]) && isxdigit((unsigned char)from[2]);
        *to++ = (char)(is_code ? strtol((char[]){from[1], from[2], '\0'}, NULL, 16) : *from);
        from += is_code ? 2 : 0;
    }
    *to = '\0';
}

bool path_has_suffix(const char *path, const char *suffix)
{
    const char *dot = strrchr(path, '.');
    return dot && text_equal(dot, suffix);
}

bool path_is_yaml(const char *path)
{
    return path_has_suffix(path, ".yaml") || path_has_suffix(path, ".yml");
}

/* Where symbolic links lead, whether or not a file is there; for free(). */
static char *behind_links(const char *path)
{
    enum { LINK_LIMIT = 16 };
    char *found = duplicate_text(path);
    char target[PATH_MAX];
    ssize_t length;
    for (int links = 0;
         links < LINK_LIMIT && (length = readlink(found, target, sizeof target - 1)) > 0; links++) {
        target[length] = '\0';
        char *next = path_beside(found, target);
        free(found);
        found = next;
    }
    return found;
}

bool file_is_there(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_remove(const char *path, problem *problem)
{
    char *file = behind_links(path);
    bool fine = unlink(file) == 0 || errno == ENOENT || problem_system(problem, path, "remove it");
    free(file);
    return fine;
}

bool file_exists(const char *path)
{
    struct stat about;
    return lstat(path, &about) == 0;
}

bool file_is_directory(const char *path)
{
    struct stat about;
    return stat(path, &about) == 0 && S_ISDIR(about.st_mode);
}

/* Stops one byte past the limit, since a pipe or a device may have no end. */
static bool read_up_to(int descriptor, size_t limit, buffer *contents)
{
    size_t capacity = 0;
    while (contents->size <= limit) {
        if (contents->size == capacity) {
            capacity = capacity ? capacity * 2 : FIRST_READ;
            capacity = capacity > limit ? limit + 1 : capacity;
            contents->data = or_abort(realloc(contents->data, capacity + 1));
        }
        ssize_t got = read(descriptor, contents->data + contents->size, capacity - contents->size);
        if (got == 0)
            break;
        if (got < 0 && errno != EINTR)
            return false;
        contents->size += got > 0 ? (size_t)got : 0;
    }
    contents->data[contents->size] = '\0';
    return true;
}

bool file_read(const char *path, size_t limit, buffer *contents, problem *problem)
{
    *contents = (buffer){0};
    int descriptor = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return problem_system(problem, path, "open it");
    struct stat about;
    if (fstat(descriptor, &about) == 0 && S_ISREG(about.st_mode) && !is_input(&about))
        LIST_PUSH(inputs, (identity){about.st_dev, about.st_ino});
    bool fine = read_up_to(descriptor, limit, contents) || problem_system(problem, path, "read it");
    (void)close(descriptor);
    if (fine && contents->size > limit)
        fine = problem_at(problem, (origin){path, 0}, "it is larger than the limit of %zu MiB",
                          limit / MEBIBYTE);
    if (!fine) {
        free(contents->data);
        *contents = (buffer){0};
    }
    return fine;
}

size_t byte_order_mark_length(const char *text, size_t size)
{
    return size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

bool file_make_parents(const char *path, problem *problem)
{
    char *partial = duplicate_text(path);
    bool fine = true;
    for (char *slash = partial; fine && *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (!file_is_directory(partial) && mkdir(partial, 0700) != 0 && errno != EEXIST)
            fine = problem_system(problem, partial, "make the directory");
        *slash = '/';
    }
    free(partial);
    return fine;
}

static bool write_all(int descriptor, const char *data, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t wrote = write(descriptor, data + done, size - done);
        if (wrote < 0 && errno != EINTR)
            return false;
        done += wrote > 0 ? (size_t)wrote : 0;
    }
    return true;
}

/* Unlinks first: a file left by a crash may be a hard link to a good file. The new file is as
 * private as its model, if there is one. */
static bool write_synced(const char *path, const char *model, const char *data, size_t size)
{
    struct stat old;
    bool has_model = stat(model, &old) == 0;
    (void)unlink(path);
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, has_model ? 0600 : 0666);
    if (descriptor < 0)
        return false;
    if (has_model) /* which a file system without modes refuses, at no loss */
        (void)fchmod(descriptor, old.st_mode & 0777);
    if (write_all(descriptor, data, size) && fsync(descriptor) == 0)
        return close(descriptor) == 0;
    int cause = errno;
    (void)close(descriptor);
    errno = cause;
    return false;
}

bool file_sync_name(const char *path, problem *problem)
{
    char *copy = duplicate_text(path);
    int descriptor = open(dirname(copy), O_RDONLY | O_CLOEXEC);
    bool fine = (descriptor >= 0 && (fsync(descriptor) == 0 || errno == EINVAL)) ||
                problem_system(problem, path, "sync its directory");
    if (descriptor >= 0)
        (void)close(descriptor);
    free(copy);
    return fine;
}

static bool copy_synced(const char *from, const char *to, problem *problem)
{
    buffer old;
    bool fine =
        file_read(from, COPY_LIMIT, &old, problem) && write_synced(to, from, old.data, old.size);
    free(old.data);
    return fine;
}

/* Hard-links the old file as `previous`, or where links are refused copies it, so that `path` never
 * goes missing. */
static bool keep_previous(const char *path, const char *previous, problem *problem)
{
    char *kept = behind_links(previous);
    char *spare = concatenate(kept, ".tmp", "");
    (void)unlink(spare);
    bool fine = ((link(path, spare) == 0 || copy_synced(path, spare, problem)) &&
                 rename(spare, kept) == 0) ||
                problem_system(problem, previous, "write it");
    (void)unlink(spare);
    free(spare);
    free(kept);
    return fine;
}

static bool replace(const char *path, const char *previous, const char *data, size_t size,
                    problem *problem)
{
    char *temporary = concatenate(path, ".tmp", "");
    const char *model = previous && !file_is_there(path) ? previous : path;
    bool fine =
        (write_synced(temporary, model, data, size) || problem_system(problem, path, "write it")) &&
        (!previous || !file_exists(path) || keep_previous(path, previous, problem)) &&
        (rename(temporary, path) == 0 || problem_system(problem, path, "replace it"));
    if (!fine)
        (void)unlink(temporary);
    free(temporary);
    return fine && file_sync_name(path, problem);
}

bool file_replace(const char *path, const char *previous, const char *data, size_t size,
                  problem *problem)
{
    char *file = behind_links(path);
    bool fine = file_make_parents(path, problem) && replace(file, previous, data, size, problem);
    free(file);
    return fine;
}

bool file_may_be_written(const char *path, problem *problem)
{
    struct stat about;
    if (stat(path, &about) == 0 && (is_input(&about) || path_is_yaml(path)))
        return problem_at(problem, (origin){path, 0},
                          "this is an input, and is not written over; name another file");
    return true;
}

bool output_open(output *output, const char *path, problem *problem)
{
    struct stat about;
    *output = (struct output){.path = path};
    if (strcmp(path, "-") == 0) {
        output->stream = stdout;
        return true;
    }
    /* As after `--events *.play`, where the name of the log was forgotten. */
    if (path_has_suffix(path, ".play"))
        return problem_at(problem, (origin){path, 0}, "the file to write must not be a script");
    if (!file_may_be_written(path, problem))
        return false;
    output->is_held = stat(path, &about) == 0 && S_ISREG(about.st_mode);
    output->stream = output->is_held ? tmpfile() : fopen(path, "w");
    return output->stream || problem_system(problem, path, "write it");
}

bool file_close(FILE *stream)
{
    bool whole = !ferror(stream);
    return fclose(stream) == 0 && whole;
}

static bool copy_stream(FILE *from, const char *path)
{
    char block[BUFSIZ];
    FILE *to = !ferror(from) && fseek(from, 0, SEEK_SET) == 0 ? fopen(path, "w") : NULL;
    for (size_t got; to && (got = fread(block, 1, sizeof block, from)) > 0;)
        (void)fwrite(block, 1, got, to);
    return to && file_close(to);
}

bool output_close(output *output, problem *problem)
{
    if (output->stream == stdout)
        return true;
    if (output->is_held && !file_may_be_written(output->path, problem)) {
        (void)fclose(output->stream);
        return false;
    }
    bool copied = !output->is_held || copy_stream(output->stream, output->path);
    return (file_close(output->stream) && copied) ||
           problem_system(problem, output->path, "write it");
}

char *file_unused_name(const char *path)
{
    const char *dot = strrchr(path, '.');
    const char *suffix = dot && !strchr(dot, '/') ? dot : "";
    char *stem = or_abort(strndup(path, strlen(path) - strlen(suffix)));
    char *name = NULL;
    for (unsigned count = 1; !name || file_exists(name); count++) {
        char number[16];
        (void)snprintf(number, sizeof number, "-%u", count);
        free(name);
        name = concatenate(stem, number, suffix);
    }
    free(stem);
    return name;
}

char *file_set_aside(const char *path, problem *problem)
{
    char *name = file_unused_name(path);
    if (rename(path, name) == 0)
        return name;
    problem_system(problem, path, "set it aside");
    free(name);
    return NULL;
}

static bool is_listed(const char *name, const char *suffix)
{
    size_t length = strlen(name);
    return name[0] != '.' && length >= strlen(suffix) &&
           strcmp(name + length - strlen(suffix), suffix) == 0;
}

static int compare_paths(const void *one, const void *other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

bool file_list(const char *directory, const char *suffix, path_list *paths, problem *problem)
{
    *paths = (path_list){0};
    DIR *listing = opendir(directory);
    if (!listing)
        return problem_system(problem, directory, "open the directory");
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (is_listed(entry->d_name, suffix))
            LIST_PUSH(*paths, path_join(directory, entry->d_name));
    (void)closedir(listing);
    if (paths->count)
        qsort(paths->items, (size_t)paths->count, sizeof *paths->items, compare_paths);
    return true;
}

void path_list_free(path_list *paths)
{
    for (int32_t i = 0; i < paths->count; i++)
        free(paths->items[i]);
    LIST_FREE(*paths);
}

/* ---- The player's folders -------------------------------------------------------------------- */
/* Finds the player's data and configuration directories by the XDG variables, or else under the
 * home directory. flock() on a file there keeps a second copy of the game out. */

static const char *home_directory(void)
{
    const char *home = getenv("HOME");
    if (home && *home)
        return home;
    const struct passwd *user = getpwuid(getuid());
    return user ? user->pw_dir : ".";
}

static char *home_path(const char *variable, const char *usual, const char *name)
{
    const char *chosen = getenv(variable);
    char *base =
        chosen && *chosen == '/' ? duplicate_text(chosen) : path_join(home_directory(), usual);
    char *directory = path_join(base, "dangerclose");
    char *path = path_join(directory, name);
    free(base);
    free(directory);
    return path;
}

char *home_data_path(const char *name)
{
    return home_path("XDG_DATA_HOME", ".local/share", name);
}

char *home_config_path(const char *name)
{
    return home_path("XDG_CONFIG_HOME", ".config", name);
}

bool home_find_strays(problem *warning)
{
    static const struct {
        const char *variable, *file;
        char *(*proper)(const char *name);
    } places[] = {
        {"XDG_DATA_HOME", "dangerclose/save.json", home_data_path},
        {"XDG_DATA_HOME", "dangerclose/save.previous.json", home_data_path},
        {"XDG_DATA_HOME", "dangerclose/scores.json", home_data_path},
        {"XDG_CONFIG_HOME", "dangerclose/preferences.yaml", home_config_path},
    };
    bool found = false;
    for (int i = 0; i < COUNT_OF(places) && !found; i++) {
        const char *chosen = getenv(places[i].variable);
        if (!chosen || !*chosen || *chosen == '/')
            continue;
        char *stray = path_join(chosen, places[i].file);
        char *proper = places[i].proper("");
        found = file_exists(stray);
        if (found)
            problem_at(warning, (origin){stray, 0},
                       "a relative %s is ignored; move this and the files beside it to %s, or make "
                       "the path absolute",
                       places[i].variable, proper);
        free(proper);
        free(stray);
    }
    return found;
}

static int lock_file(const char *path, problem *problem)
{
    int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0)
        return lock;
    if (errno == EWOULDBLOCK)
        problem_at(problem, NO_ORIGIN, "another copy of the game is already running, and holds %s",
                   path);
    else
        problem_system(problem, path, "lock it");
    home_unlock(lock);
    return -1;
}

int home_lock(problem *problem)
{
    char *path = home_data_path("lock");
    int lock = file_make_parents(path, problem) ? lock_file(path, problem) : -1;
    free(path);
    return lock;
}

void home_unlock(int lock)
{
    if (lock >= 0)
        (void)close(lock);
}
