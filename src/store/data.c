/* Loads a data directory. The rules come first, since the content names their statuses, elements
 * and roles; then every file in content/ is parsed, and content_files.c merges them. */
#include "store/data.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "store/content_files.h"
#include "store/rules/rules.h"
#include "store/values/words.h"

char *data_find_rules(const char *directory, const char *name)
{
    if (file_exists(name) || strchr(name, '/'))
        return duplicate_text(name);
    char relative[128];
    text_format(relative, sizeof relative, "rules/%s%s", name, strchr(name, '.') ? "" : ".yaml");
    for (char *letter = relative; *letter; letter++)
        *letter = text_lower(*letter);
    char *sample = path_join(directory, relative);
    if (file_exists(sample))
        return sample;
    free(sample);
    return duplicate_text(name);
}

bool data_apply_rules(const char *directory, const char *name, dc_world *world, problem *problem)
{
    char *path = data_find_rules(directory, name);
    bool fine = rules_load(path, world, problem);
    free(path);
    return fine;
}

static bool apply_request(const data_request *request, dc_world *world, problem *problem)
{
    char *own = path_join(request->directory, "statuses.yaml");
    bool fine = !file_exists(own) || rules_load(own, world, problem);
    free(own);
    for (int i = 0; fine && i < request->rules_count; i++)
        fine = data_apply_rules(request->directory, request->rules_files[i], world, problem);
    if (!fine || !request->mode)
        return fine;
    int32_t mode = word_of_rules(world, DC_NAMES_MODE, request->mode, NO_ORIGIN, problem);
    return mode >= 0 && dc_set_mode(world, mode) == DC_OK;
}

dc_world *data_load_rules(const data_request *request, problem *problem)
{
    if (!file_is_directory(request->directory)) {
        problem_at(problem, (origin){request->directory, 0}, "there is no data directory here");
        return NULL;
    }
    dc_world *world = or_abort(dc_world_new(NULL));
    dc_set_setting(world, DC_SETTING_AID_MAKES_AMENDS,
                   1); /* here, so that it holds under any data */
    if (apply_request(request, world, problem))
        return world;
    dc_world_free(world);
    return NULL;
}

content *data_load_content(const char *directory, const tree *drafts, int draft_count,
                           const dc_world *rules, problem *problem)
{
    char *folder = path_join(directory, "content");
    path_list paths;
    bool fine = file_list(folder, ".yaml", &paths, problem);
    tree *trees = allocate((size_t)(paths.count + draft_count) * sizeof *trees);
    for (int i = 0; fine && i < paths.count; i++)
        fine = tree_load(paths.items[i], &trees[i], problem);
    for (int i = 0; i < draft_count; i++)
        trees[paths.count + i] = drafts[i];
    const content_files files = {folder, trees, paths.count + draft_count, paths.count};
    content *content = fine ? content_files_read(&files, rules, problem) : NULL;
    for (int i = 0; i < paths.count; i++)
        tree_free(&trees[i]);
    free(trees);
    path_list_free(&paths);
    free(folder);
    return content;
}

bool data_load(const data_request *request, game_data *data, problem *problem)
{
    *data = (game_data){.rules = data_load_rules(request, problem)};
    if (data->rules)
        data->content = data_load_content(request->directory, NULL, 0, data->rules, problem);
    if (!data->content)
        data_free(data);
    return data->content != NULL;
}

void data_free(game_data *data)
{
    if (data->content)
        content_free(data->content);
    dc_world_free(data->rules);
    *data = (game_data){0};
}
