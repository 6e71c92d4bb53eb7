/* Files: reading them, replacing them safely, and where the player's are. */
#include "formats/file.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"

/* ---- Reading and writing --------------------------------------------------------------------- */
/* Reads and replaces whole files. A replacement is written to NAME.tmp, synced, and renamed over
 * NAME, and then the directory is synced; so a crash leaves either the old file or the new. */

enum { COPY_LIMIT = 256 * MEBIBYTE };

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

filename path_format(const char *format, ...)
{
    filename path;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

filename path_join(const char *directory, const char *name)
{
    return path_format(*directory && !*path_last_name(directory) ? "%s%s" : "%s/%s", directory,
                       name);
}

const char *path_last_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

filename path_beside(const char *file, const char *name)
{
    int directory = *name == '/' ? 0 : (int)(path_last_name(file) - file);
    return path_format("%s%.*s%s", directory || *name == '/' ? "" : "./", directory, file, name);
}

filename path_absolute(const char *path)
{
    filename absolute;
    return realpath(path, absolute.text) ? absolute : path_format("%s", path);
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

const char *path_suffix(const char *path)
{
    const char *dot = strrchr(path_last_name(path), '.');
    return dot ? dot : strchr(path, '\0');
}

bool path_has_suffix(const char *path, const char *suffix)
{
    return text_equal(path_suffix(path), suffix);
}

bool path_is_yaml(const char *path)
{
    return path_has_suffix(path, ".yaml") || path_has_suffix(path, ".yml");
}

/* Where symbolic links lead, whether or not a file is there. */
static filename behind_links(const char *path)
{
    enum { LINK_LIMIT = 16 };
    filename found = path_format("%s", path);
    char target[PATH_MAX];
    ssize_t length;
    for (int links = 0;
         links < LINK_LIMIT && (length = readlink(found.text, target, sizeof target - 1)) > 0;
         links++) {
        target[length] = '\0';
        found = path_beside(found.text, target);
    }
    return found;
}

bool file_is_there(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_remove(const char *path, problem *problem)
{
    return unlink(behind_links(path).text) == 0 || errno == ENOENT ||
           problem_system(problem, path, "remove it");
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

bool file_close(FILE *stream)
{
    bool whole = !ferror(stream);
    return fclose(stream) == 0 && whole;
}

/* Closes `to`. It stops soon after the limit, since a pipe or a device may have no end. */
static bool copy_stream(FILE *from, FILE *to, size_t limit)
{
    char block[BUFSIZ];
    for (size_t got, done = 0; done <= limit && (got = fread(block, 1, sizeof block, from)) > 0;
         done += got)
        (void)fwrite(block, 1, got, to);
    return file_close(to) && !ferror(from);
}

bool file_read(const char *path, size_t limit, buffer *contents, problem *problem)
{
    *contents = (buffer){0};
    FILE *in = strcmp(path, "-") == 0 ? fdopen(dup(STDIN_FILENO), "r") : fopen(path, "r");
    if (!in)
        return problem_system(problem, path, "open it");
    struct stat about;
    if (fstat(fileno(in), &about) == 0 && S_ISREG(about.st_mode) && !is_input(&about))
        LIST_PUSH(inputs, (identity){about.st_dev, about.st_ino});
    bool fine =
        copy_stream(in, or_abort(open_memstream(&contents->data, &contents->size)), limit) ||
        problem_system(problem, path, "read it");
    (void)fclose(in);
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
    for (const char *slash = path; *slash && (slash = strchr(slash + 1, '/'));) {
        const filename parent = path_format("%.*s", (int)(slash - path), path);
        if (!file_is_directory(parent.text) && mkdir(parent.text, 0700) != 0 && errno != EEXIST)
            return problem_system(problem, parent.text, "make the directory");
    }
    return true;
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
    int descriptor = open(path_beside(path, ".").text, O_RDONLY | O_CLOEXEC);
    bool fine = (descriptor >= 0 && (fsync(descriptor) == 0 || errno == EINVAL)) ||
                problem_system(problem, path, "sync its directory");
    if (descriptor >= 0)
        (void)close(descriptor);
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
    const filename kept = behind_links(previous), spare = path_format("%s.tmp", kept.text);
    (void)unlink(spare.text);
    bool fine = ((link(path, spare.text) == 0 || copy_synced(path, spare.text, problem)) &&
                 rename(spare.text, kept.text) == 0) ||
                problem_system(problem, previous, "write it");
    (void)unlink(spare.text);
    return fine;
}

static bool replace(const char *path, const char *previous, const char *data, size_t size,
                    problem *problem)
{
    const filename temporary = path_format("%s.tmp", path);
    const char *model = previous && !file_is_there(path) ? previous : path;
    bool fine = (write_synced(temporary.text, model, data, size) ||
                 problem_system(problem, path, "write it")) &&
                (!previous || !file_exists(path) || keep_previous(path, previous, problem)) &&
                (rename(temporary.text, path) == 0 || problem_system(problem, path, "replace it"));
    if (!fine)
        (void)unlink(temporary.text);
    return fine && file_sync_name(path, problem);
}

bool file_replace(const char *path, const char *previous, const char *data, size_t size,
                  problem *problem)
{
    return file_make_parents(path, problem) &&
           replace(behind_links(path).text, previous, data, size, problem);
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

static bool write_held(FILE *held, const char *path)
{
    FILE *to = !ferror(held) && fseek(held, 0, SEEK_SET) == 0 ? fopen(path, "w") : NULL;
    return to && copy_stream(held, to, SIZE_MAX);
}

bool output_close(output *output, problem *problem)
{
    if (output->stream == stdout)
        return true;
    if (output->is_held && !file_may_be_written(output->path, problem)) {
        (void)fclose(output->stream);
        return false;
    }
    bool copied = !output->is_held || write_held(output->stream, output->path);
    return (file_close(output->stream) && copied) ||
           problem_system(problem, output->path, "write it");
}

filename file_unused_name(const char *path)
{
    const char *suffix = path_suffix(path);
    for (unsigned count = 1;; count++) {
        filename name = path_format("%.*s-%u%s", (int)(suffix - path), path, count, suffix);
        if (!file_exists(name.text))
            return name;
    }
}

bool file_set_aside(const char *path, problem *problem)
{
    return rename(path, file_unused_name(path).text) == 0 ||
           problem_system(problem, path, "set it aside");
}

/* The program never sets LC_COLLATE, so alphasort() goes by bytes. */
bool file_list(const char *directory, const char *suffix, path_list *paths, problem *problem)
{
    *paths = (path_list){0};
    struct dirent **entries;
    int count = scandir(directory, &entries, NULL, alphasort);
    if (count < 0)
        return problem_system(problem, directory, "open the directory");
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (*name != '.' && (!suffix || path_has_suffix(name, suffix)))
            LIST_PUSH(*paths, duplicate_text(path_join(directory, name).text));
        free(entries[i]);
    }
    free(entries);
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

static filename home_path(const char *variable, const char *usual, const char *name)
{
    const char *chosen = getenv(variable);
    const filename base =
        chosen && *chosen == '/' ? path_join(chosen, "") : path_join(home_directory(), usual);
    return path_format("%sdangerclose/%s", base.text, name);
}

filename home_data_path(const char *name)
{
    return home_path("XDG_DATA_HOME", ".local/share/", name);
}

filename home_config_path(const char *name)
{
    return home_path("XDG_CONFIG_HOME", ".config/", name);
}

bool home_check_strays(problem *warning)
{
    static const struct {
        const char *variable, *file;
        filename (*proper)(const char *name);
    } places[] = {
        {"XDG_DATA_HOME", "dangerclose/save.json", home_data_path},
        {"XDG_DATA_HOME", "dangerclose/save.previous.json", home_data_path},
        {"XDG_DATA_HOME", "dangerclose/scores.json", home_data_path},
        {"XDG_CONFIG_HOME", "dangerclose/preferences.yaml", home_config_path},
    };
    for (int i = 0; i < COUNT_OF(places); i++) {
        const char *chosen = getenv(places[i].variable);
        if (!chosen || !*chosen || *chosen == '/')
            continue;
        const filename stray = path_join(chosen, places[i].file);
        if (file_exists(stray.text))
            return problem_at(
                warning, (origin){stray.text, 0},
                "a relative %s is ignored; move this and the files beside it to %s, or make "
                "the path absolute",
                places[i].variable, places[i].proper("").text);
    }
    return true;
}

int home_lock(problem *problem)
{
    const filename path = home_data_path("lock");
    if (!file_make_parents(path.text, problem))
        return -1;
    int lock = open(path.text, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0)
        return lock;
    if (errno == EWOULDBLOCK)
        problem_at(problem, NO_ORIGIN, "another copy of the game is already running, and holds %s",
                   path.text);
    else
        problem_system(problem, path.text, "lock it");
    home_unlock(lock);
    return -1;
}

void home_unlock(int lock)
{
    if (lock >= 0)
        (void)close(lock);
}
