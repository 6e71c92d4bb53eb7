/* Keeps every set of data that has been loaded, since games point into it. */
#include "store/shelf.h"

#include <stdlib.h>
#include <string.h>

enum { SHELF_LIMIT = 64, MOD_LIMIT = 32 };

static const char *file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* The absolute path of the mod to use for one that is named, for free(); NULL if there is none. */
static char *find_mod(const shelf *shelf, const char *named)
{
    if (file_exists(named))
        return path_absolute(named);
    for (int i = 0; i < shelf->request.mod_count; i++) {
        char *given = path_absolute(shelf->request.mods[i]);
        if (strcmp(file_name(given), file_name(named)) == 0)
            return given;
        free(given);
    }
    return NULL;
}

static bool find_mods(const shelf *shelf, const text_list *named, path_list *found,
                      problem *problem)
{
    if (!named) {
        for (int i = 0; i < shelf->request.mod_count; i++)
            LIST_PUSH(*found, path_absolute(shelf->request.mods[i]));
        return true;
    }
    if (named->count > MOD_LIMIT)
        return problem_at(problem, NO_ORIGIN, "there may be %d mods at most", MOD_LIMIT);
    for (int i = 0; i < named->count; i++) {
        char *path = find_mod(shelf, named->items[i]);
        if (!path)
            return problem_at(
                problem, NO_ORIGIN,
                "the mod %s is missing; put it back, or give its new place with --mod",
                named->items[i]);
        LIST_PUSH(*found, path);
    }
    return true;
}

static bool is_made_of(const game_data *data, const data_request *request)
{
    const content *content = data->content;
    for (int32_t i = 0; i < content->mods.count && i < request->mod_count; i++)
        if (strcmp(content->mods.items[i], request->mods[i]) != 0)
            return false;
    return content->mods.count == request->mod_count &&
           (content->directory ? strcmp(content->directory, request->directory) == 0
                               : !request->directory_was_chosen) &&
           (*request->campaign ? text_equal(content->campaign_id, request->campaign)
                               : data->layers.chosen == data->layers.main);
}

static const game_data *load(shelf *shelf, const data_request *request, problem *problem)
{
    LIST_EACH (game_data *const, each, shelf->loaded)
        if (is_made_of(*each, request))
            return request->forgives || data_is_faultless(*each, problem) ? *each : NULL;
    if (shelf->loaded.count == SHELF_LIMIT) {
        problem_at(problem, NO_ORIGIN, "at most %d sets of campaign and mods may be loaded",
                   SHELF_LIMIT);
        return NULL;
    }
    game_data *data = allocate(sizeof *data);
    if (!data_load(request, data, problem)) {
        free(data);
        return NULL;
    }
    LIST_PUSH(shelf->loaded, data);
    return data;
}

const game_data *shelf_get_from(shelf *shelf, const char *directory, const char *campaign,
                                const text_list *mods, problem *problem)
{
    data_request request = shelf->request;
    if (directory && file_is_directory(directory)) {
        request.directory = directory;
        request.directory_was_chosen = true;
    } else if (directory && !request.directory_was_chosen) {
        problem_at(
            problem, NO_ORIGIN,
            "the data directory %s is missing; put it back, or give its new place with --data",
            directory);
        return NULL;
    }
    path_list found = {0};
    char *absolute = request.directory_was_chosen ? path_absolute(request.directory) : NULL;
    bool has_mods = find_mods(shelf, mods, &found, problem);
    request.directory = absolute ? absolute : request.directory;
    request.campaign = campaign ? campaign : CLASSIC;
    request.mods = (const char *const *)found.items;
    request.mod_count = found.count;
    request.forgives |= mods || directory;
    const game_data *data = has_mods ? load(shelf, &request, problem) : NULL;
    path_list_free(&found);
    free(absolute);
    return data;
}

const game_data *shelf_get(shelf *shelf, const char *campaign, const text_list *mods,
                           problem *problem)
{
    return shelf_get_from(shelf, NULL, campaign, mods, problem);
}

void shelf_print_remarks(const shelf *shelf)
{
    remarks all = {0};
    LIST_EACH (game_data *const, each, shelf->loaded)
        remarks_keep(&all, &(*each)->remarks);
    remarks_print(&all);
    remarks_free(&all);
}

const game_data *shelf_find(const shelf *shelf, const content *content)
{
    for (int32_t i = 0; shelf && i < shelf->loaded.count; i++)
        if (shelf->loaded.items[i]->content == content)
            return shelf->loaded.items[i];
    return NULL;
}

void shelf_free(shelf *shelf)
{
    LIST_EACH (game_data *, each, shelf->loaded) {
        data_free(*each);
        free(*each);
    }
    LIST_FREE(shelf->loaded);
}
