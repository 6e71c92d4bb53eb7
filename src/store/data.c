/* Loads a data directory. The rules come first, since the content names their statuses, elements
 * and roles; then every file in content/ is parsed, and content_files.c merges them. */
#include "store/data.h"

#include <string.h>

#include "base/text.h"
#include "formats/words.h"
#include "store/content_files.h"
#include "store/rules.h"

/* False if there is no such sample. */
static bool find_sample(const char *directory, const char *name, filename *sample)
{
    char relative[128];
    text_format(relative, sizeof relative, "rules/%s%s", name, strchr(name, '.') ? "" : ".yaml");
    for (char *letter = relative; *letter; letter++)
        *letter = text_lower(*letter);
    *sample = path_join(directory, relative);
    return !strchr(name, '/') && file_exists(sample->text);
}

filename data_find_rules(const char *directory, const char *name)
{
    filename sample;
    bool is_file = file_exists(name) && !file_is_directory(name);
    return !is_file && find_sample(directory, name, &sample) ? sample : path_format("%s", name);
}

/* Of printed rules only the edits count: then `root` is made to point into `edits`, which starts
 * zeroed and needs tree_free(). */
static bool keep_edits(const data_request *request, const node **root, const dc_world *target,
                       tree *edits, problem *problem)
{
    const node *key = node_key(*root, RULES_PRINTED_FROM);
    if (!key)
        return true;
    if (!node_is_word(value_of(key), key->text, problem))
        return false;
    const data_request plain = {.directory = request->directory,
                                .campaign = value_of(key)->text,
                                .mods = request->mods,
                                .mod_count = request->mod_count,
                                .forgives = true};
    struct problem why;
    dc_world *printed = data_load_rules(&plain, &why);
    if (!printed)
        return problem_at(problem, key->where, "%s", why.text + (why.line ? 0 : why.cause));
    *edits = rules_edits(*root, printed, target);
    *root = edits->nodes.items;
    dc_world_free(printed);
    return true;
}

bool data_apply_tree(const char *directory, const node *root, dc_world *world, problem *problem)
{
    tree edits = {0};
    bool fine =
        keep_edits(&(data_request){.directory = directory}, &root, world, &edits, problem) &&
        rules_apply(root, world, problem);
    tree_free(&edits);
    return fine;
}

bool data_apply_rules(const char *directory, const char *name, dc_world *world, problem *problem)
{
    const filename path = data_find_rules(directory, name);
    tree file;
    bool fine = tree_load(path.text, &file, problem) &&
                data_apply_tree(directory, file.nodes.items, world, problem);
    tree_free(&file);
    return fine;
}

static bool holds_rules(const node *root)
{
    EACH_KEY (key, root)
        if (!is_version(key) && text_find(rules_sections, key->text) >= 0)
            return true;
    return false;
}

typedef bool rules_applier(const node *root, dc_world *world, problem *problem);

/* A file of the player's own, be it a mod's or a rules file. */
static bool apply_advised(const data_request *request, game_data *data, const node **root,
                          rules_applier *apply, problem *problem)
{
    tree edits = {0};
    if (!keep_edits(request, root, data->rules, &edits, problem))
        return false;
    if (edits.nodes.count > 0)
        LIST_PUSH(data->edits, edits);
    dc_world *before = rules_copy(data->rules);
    bool fine = apply(*root, data->rules, problem);
    if (fine)
        rules_advise(*root, before, data->rules, &data->remarks);
    dc_world_free(before);
    return fine;
}

static bool apply_layers(const data_request *request, game_data *data, problem *problem)
{
    data_request unmodded = *request; /* since a mod cannot be compared with itself */
    unmodded.mod_count = 0;
    const filename path = path_join(request->directory, "statuses.yaml");
    const node *own = NULL;
    bool fine =
        !file_exists(path.text) || ((own = tree_cached(request->cache, path.text, problem)) &&
                                    rules_apply(own, data->rules, problem));
    LIST_EACH (content_file, each, data->layers.files)
        if (fine && holds_rules(each->root))
            fine = each->is_mod
                       ? apply_advised(&unmodded, data, &each->root, rules_apply_layer, problem)
                       : rules_apply_layer(each->root, data->rules, problem);
    data->layers_hash = dc_rules_hash(data->rules);
    return fine;
}

static bool apply_request(const data_request *request, game_data *data, content_file_list *files,
                          problem *problem)
{
    for (int i = 0; i < request->rules_count; i++) {
        const filename path = data_find_rules(request->directory, request->rules_files[i]);
        const node *root = tree_cached(request->cache, path.text, problem);
        if (!root || !apply_advised(request, data, &root, rules_apply, problem))
            return false;
        data->mode_was_chosen |= node_key(root, "mode") != NULL;
        LIST_PUSH(*files, (content_file){root, INT32_MAX, true});
    }
    if (!request->mode)
        return true;
    int32_t mode = word_of_rules(data->rules, DC_NAMES_MODE, request->mode, NO_ORIGIN, problem);
    data->mode_was_chosen = true;
    return mode >= 0 && dc_set_mode(data->rules, mode) == DC_OK;
}

/* Lists the directory's own files and then the layers, and merges them. */
static bool read_content(const data_request *request, game_data *data, content_file_list *files,
                         problem *problem)
{
    const filename folder = path_join(request->directory, "content");
    path_list paths;
    bool fine = file_list(folder.text, NULL, &paths, problem);
    for (int i = 0; fine && i < paths.count; i++) {
        const char *path = paths.items[i];
        if (strcmp(path_suffix(path), ".yaml") == 0) {
            const node *root = tree_cached(request->cache, path, problem);
            LIST_PUSH(*files, (content_file){.root = root});
            fine = root != NULL;
        } else if (path_is_yaml(path)) {
            problem_note(&data->remarks.warnings, (origin){path, 0},
                         "warning: this is not read, since its name does not end in .yaml");
        }
    }
    LIST_EACH (const content_file, each, data->layers.files)
        LIST_PUSH(*files, *each);
    if (fine)
        data->content =
            content_files_read(files, folder.text, data->rules, &data->remarks, problem);
    path_list_free(&paths);
    return data->content != NULL;
}

static const node *last_plan_key(const content_file_list *files, const char *name)
{
    const node *key = NULL;
    LIST_EACH (const content_file, each, *files) {
        const node *given = node_key(node_under(each->root, "campaign"), name);
        key = given ? given : key;
    }
    return key;
}

/* `first_under` names a sample, or else a file beside the one that gives it: never one that happens
 * to be in the working directory. */
static void make_first_rules(const char *directory, game_data *data, const content_file_list *files)
{
    campaign_plan *plan = &data->content->campaign;
    const char *name = plan->first_under;
    const node *key = last_plan_key(files, "first_under");
    const node *withholds = last_plan_key(files, "first_withholds");
    if (withholds && plan->first_withholds && !*name)
        problem_note(&data->remarks.faults, withholds->where,
                     "first_withholds has no effect without first_under");
    if (!key || !*name)
        return;
    problem why;
    filename path;
    if (!find_sample(directory, name, &path))
        path = path_beside(key->where.file, name);
    data->first_rules = rules_copy(data->rules);
    if (!data_apply_rules(directory, path.text, data->first_rules, &why)) {
        problem_note(&data->remarks.faults, key->where,
                     "first_under must name sample rules, or a rules file beside this one: %s",
                     why.text);
        dc_world_free(data->first_rules);
        data->first_rules = NULL;
    } else {
        text_copy(plan->first_mode, sizeof plan->first_mode,
                  dc_name(data->first_rules, DC_NAMES_MODE, dc_get_mode(data->first_rules)));
    }
}

static void note_sources(const data_request *request, game_data *data)
{
    content *content = data->content;
    memcpy(content->campaign_id, data->layers.campaigns.items[data->layers.chosen].id, ID_SIZE);
    for (int i = 0; i < request->mod_count; i++)
        LIST_PUSH(content->mods, duplicate_text(path_absolute(request->mods[i]).text));
    if (request->directory_was_chosen)
        content->directory = duplicate_text(path_absolute(request->directory).text);
}

bool data_is_faultless(const game_data *data, problem *problem)
{
    if (data->remarks.faults.count > 0)
        *problem = data->remarks.faults.items[0];
    return data->remarks.faults.count == 0;
}

bool data_load(const data_request *given, game_data *data, problem *problem)
{
    data_request request = *given;
    tree_cache parsed = {0};
    content_file_list files = {0};
    content_file_list rules_files = {0};
    *data = (game_data){.rules = or_abort(dc_world_new(NULL))};
    request.cache = given->cache ? given->cache : &parsed;
    /* Set here, so that it holds under any data. */
    dc_set_setting(data->rules, DC_SETTING_AID_MAKES_AMENDS, 1);
    bool fine = layers_load(&data->layers, given, &data->remarks, problem) &&
                apply_layers(&request, data, problem) &&
                apply_request(&request, data, &rules_files, problem) &&
                (request.rules_only || read_content(&request, data, &files, problem));
    if (data->content) {
        note_sources(&request, data);
        make_first_rules(request.directory, data, &files);
        LIST_EACH (const content_file, each, rules_files)
            LIST_PUSH(files, *each);
        if (request.inspect)
            request.inspect(data, request.directory, &files);
    }
    LIST_FREE(rules_files);
    LIST_FREE(files);
    tree_cache_free(&parsed);
    return fine && (request.forgives || data_is_faultless(data, problem));
}

dc_world *data_load_rules(const data_request *request, problem *problem)
{
    game_data data;
    data_request alone = *request;
    alone.rules_only = true;
    dc_world *rules = data_load(&alone, &data, problem) ? rules_copy(data.rules) : NULL;
    data_free(&data);
    return rules;
}

dc_world *data_usual_rules(const char *directory, const content *content, problem *problem)
{
    return data_load_rules(&(data_request){.directory = data_directory_of(content, directory),
                                           .campaign = content->campaign_id,
                                           .mods = (const char *const *)content->mods.items,
                                           .mod_count = content->mods.count,
                                           .forgives = true},
                           problem);
}

void data_free(game_data *data)
{
    content_free(data->content);
    dc_world_free(data->rules);
    dc_world_free(data->first_rules);
    remarks_free(&data->remarks);
    LIST_EACH (tree, each, data->edits)
        tree_free(each);
    LIST_FREE(data->edits);
    layers_free(&data->layers);
    *data = (game_data){0};
}
