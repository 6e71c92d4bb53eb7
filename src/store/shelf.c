/* Keeps every set of data that has been loaded, since games point into it. */
#include "store/shelf.h"

#include <stdlib.h>
#include <string.h>

enum { SHELF_LIMIT = 64, MOD_LIMIT = 32 };

/* The path of the mod to use for one that is named; NULL if there is none. */
static const char *find_mod(const shelf *shelf, const char *named)
{
    if (file_exists(named))
        return named;
    for (int i = 0; i < shelf->request.mod_count; i++)
        if (strcmp(path_last_name(path_absolute(shelf->request.mods[i]).text),
                   path_last_name(named)) == 0)
            return shelf->request.mods[i];
    return NULL;
}

static bool find_mods(const shelf *shelf, const text_list *named, path_list *found,
                      problem *problem)
{
    if (named && named->count > MOD_LIMIT)
        return problem_at(problem, NO_ORIGIN, "there may be %d mods at most", MOD_LIMIT);
    for (int i = 0; i < (named ? named->count : shelf->request.mod_count); i++) {
        const char *path = named ? find_mod(shelf, named->items[i]) : shelf->request.mods[i];
        if (named && !path)
            return problem_at(
                problem, NO_ORIGIN,
                "the mod %s is missing; put it back, or give its new place with --mod",
                named->items[i]);
        LIST_PUSH(*found, duplicate_text(path_absolute(path).text));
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
        data_free(data);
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
    const filename absolute = path_absolute(request.directory);
    bool has_mods = find_mods(shelf, mods, &found, problem);
    request.directory = request.directory_was_chosen ? absolute.text : request.directory;
    request.campaign = campaign ? campaign : CLASSIC;
    request.mods = (const char *const *)found.items;
    request.mod_count = found.count;
    request.forgives |= mods || directory;
    const game_data *data = has_mods ? load(shelf, &request, problem) : NULL;
    path_list_free(&found);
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
