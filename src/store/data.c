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

static bool apply_rules_file(const data_request *request, const char *name, game_data *data,
                             problem *problem)
{
    char *path = data_find_rules(request->directory, name);
    tree file;
    bool fine =
        tree_load(path, &file, problem) && rules_apply(file.nodes.items, data->rules, problem);
    data->mode_was_chosen |= fine && node_key(file.nodes.items, "mode");
    tree_free(&file);
    free(path);
    return fine;
}

static bool apply_request(const data_request *request, game_data *data, problem *problem)
{
    char *own = path_join(request->directory, "statuses.yaml");
    bool fine = request->is_for_host || !file_exists(own) || rules_load(own, data->rules, problem);
    free(own);
    LIST_EACH (const content_file, each, data->layers.files)
        fine = fine && rules_apply_layer(each->root, data->rules, problem);
    for (int i = 0; fine && i < request->rules_count; i++)
        fine = apply_rules_file(request, request->rules_files[i], data, problem);
    if (!fine || !request->mode)
        return fine;
    int32_t mode = word_of_rules(data->rules, DC_NAMES_MODE, request->mode, NO_ORIGIN, problem);
    data->mode_was_chosen = true;
    return mode >= 0 && dc_set_mode(data->rules, mode) == DC_OK;
}

bool data_load_but_content(const data_request *request, game_data *data, problem *problem)
{
    *data = (game_data){0};
    if (!file_is_directory(request->directory))
        return problem_at(problem, (origin){request->directory, 0},
                          "there is no data directory here");
    data->rules = or_abort(dc_world_new(NULL));
    /* Set here, so that it holds under any data. */
    dc_set_setting(data->rules, DC_SETTING_AID_MAKES_AMENDS, !request->is_for_host);
    bool fine = layers_read(&data->layers, request->directory, request->campaign, request->mods,
                            request->mod_count, problem) &&
                apply_request(request, data, problem);
    if (!fine)
        data_free(data);
    return fine;
}

dc_world *data_load_rules(const data_request *request, problem *problem)
{
    game_data data;
    if (!data_load_but_content(request, &data, problem))
        return NULL;
    layers_free(&data.layers);
    return data.rules;
}

dc_world *data_usual_rules(const char *directory, const content *content, problem *problem)
{
    return data_load_rules(&(data_request){.directory = directory,
                                           .campaign = content->campaign_id,
                                           .mods = (const char *const *)content->mods.items,
                                           .mod_count = content->mods.count},
                           problem);
}

content *data_load_content(const char *directory, const content_file_list *layers,
                           const dc_world *rules, problem *problem)
{
    char *folder = path_join(directory, "content");
    path_list paths;
    content_file_list files = {0};
    bool fine = file_list(folder, ".yaml", &paths, problem);
    tree *trees = allocate((size_t)paths.count * sizeof *trees);
    for (int i = 0; fine && i < paths.count; i++) {
        fine = tree_load(paths.items[i], &trees[i], problem);
        LIST_PUSH(files, (content_file){trees[i].nodes.items, 0});
    }
    for (int i = 0; layers && i < layers->count; i++)
        LIST_PUSH(files, layers->items[i]);
    content *content = fine ? content_files_read(&files, folder, rules, problem) : NULL;

    for (int i = 0; i < paths.count; i++)
        tree_free(&trees[i]);
    free(trees);
    LIST_FREE(files);
    path_list_free(&paths);
    free(folder);
    return content;
}

problem_list data_passed_over(const char *directory)
{
    char *folder = path_join(directory, "content");
    problem_list warnings = {0};
    problem warning;
    path_list paths;
    file_list(folder, "", &paths, &warning);
    LIST_EACH (char *const, path, paths)
        if (path_is_yaml(*path) && strcmp(strrchr(*path, '.'), ".yaml") != 0) {
            problem_at(&warning, (origin){*path, 0},
                       "warning: this is not read, since its name does not end in .yaml");
            LIST_PUSH(warnings, warning);
        }
    path_list_free(&paths);
    free(folder);
    return warnings;
}

bool data_load(const data_request *request, game_data *data, problem *problem)
{
    if (!data_load_but_content(request, data, problem))
        return false;
    content *content = data->content =
        data_load_content(request->directory, &data->layers.files, data->rules, problem);
    if (!content) {
        data_free(data);
        return false;
    }
    memcpy(content->campaign_id, data->layers.campaigns.items[data->layers.chosen].id, ID_SIZE);
    for (int i = 0; i < request->mod_count; i++)
        LIST_PUSH(content->mods, path_absolute(request->mods[i]));
    return true;
}

void data_free(game_data *data)
{
    if (data->content)
        content_free(data->content);
    dc_world_free(data->rules);
    layers_free(&data->layers);
    *data = (game_data){0};
}
