/* Keeps the player's save file and the one before it. Each write moves the latest save to the
 * previous slot. The first write of a run renames any save of another run, so none is
 * overwritten. */
#include "store/saves/save.h"

#include <stdlib.h>

#include "base/text.h"
#include "store/files/home.h"
#include "store/json/json.h"

char *save_path(save_slot slot)
{
    return home_data_path(slot == SAVE_LATEST ? "save.json" : "save.previous.json");
}

bool save_exists(save_slot slot)
{
    char *path = save_path(slot);
    bool exists = file_is_there(path);
    free(path);
    return exists;
}

game *save_read(const char *path, shelf *shelf, save_extras extras, problem *problem)
{
    buffer text;
    game *game = file_read(path, JSON_SIZE_LIMIT, &text, problem)
                     ? save_decode_from(shelf, path, text, extras, problem)
                     : NULL;
    free(text.data);
    return game;
}

/* The first write of a run. The other run's previous save may be its only one that loads, so it
 * is set aside only after the new save is on disk. */
static bool take_over(save_keeper *keeper, const char *latest, const char *previous, buffer text,
                      problem *problem)
{
    char *aside = file_is_there(latest) ? file_unused_name(latest) : NULL;
    bool fine = file_replace(latest, aside, text.data, text.size, problem);
    if (aside && !*keeper->aside && file_exists(aside))
        text_copy(keeper->aside, sizeof keeper->aside, aside);
    free(aside);
    LIST_EACH (char *const, path, keeper->superseded)
        fine = fine && file_remove(*path, problem);
    if (fine && file_is_there(previous)) {
        aside = file_set_aside(previous, problem);
        fine = aside != NULL;
        free(aside);
    }
    keeper->owns_latest = fine;
    return fine;
}

bool save_adopt(save_keeper *keeper, uint64_t run_id, problem *problem)
{
    char *previous = save_path(SAVE_PREVIOUS);
    uint64_t owner = save_run_id(previous);
    bool is_stray = owner != 0 && owner != run_id;
    char *aside = is_stray ? file_set_aside(previous, problem) : NULL;
    keeper->owns_latest = !is_stray || aside;
    free(aside);
    free(previous);
    return keeper->owns_latest;
}

bool save_write(save_keeper *keeper, const game *game, save_extras extras, problem *problem)
{
    char *latest = save_path(SAVE_LATEST);
    char *previous = save_path(SAVE_PREVIOUS);
    buffer text = save_encode(game, extras);
    bool fine = keeper->owns_latest ? file_replace(latest, previous, text.data, text.size, problem)
                                    : take_over(keeper, latest, previous, text, problem);
    free(text.data);
    free(previous);
    free(latest);
    return fine;
}

static bool remove_slot(save_slot slot, problem *problem)
{
    char *path = save_path(slot);
    bool fine = file_remove(path, problem);
    free(path);
    return fine;
}

bool save_finish(save_keeper *keeper, problem *problem)
{
    if (keeper->owns_latest &&
        !(remove_slot(SAVE_PREVIOUS, problem) && remove_slot(SAVE_LATEST, problem)))
        return false;
    LIST_EACH (char *const, path, keeper->superseded)
        if (!keeper->owns_latest && !file_remove(*path, problem))
            return false;
    keeper->owns_latest = false;
    return true;
}
