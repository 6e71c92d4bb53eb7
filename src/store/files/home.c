/* Finds the player's data and configuration directories by the XDG variables, or else under the
 * home directory. flock() on a file there keeps a second copy of the game out. */
#include "store/files/home.h"

#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "store/files/file.h"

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
