/* Finds and parses the layers. A layer is a YAML file or a folder of them, and may hold sections of
 * rules, of content and of overlays. The data directory's campaigns.yaml, and any mod, may also
 * declare `campaigns`, each `with` layers that apply only while it is played. The order is: the
 * shipped campaign's layers, the mods, and then what the mods give for that campaign. */
#include "store/layers.h"

#include <string.h>

#include "formats/words.h"
#include "store/data.h"
#include "store/rules.h"

enum { LIKE_LIMIT = 8, FOLDER_DEPTH = 4, FILE_LIMIT = 1000 };

/* A key under some file's `campaigns`. */
typedef struct declaration {
    const node *key;
    int32_t campaign;
    bool is_shipped;
} declaration;

typedef struct finder {
    layers *layers;
    tree_cache *trees;
    content_file_list mods;
    LIST(declaration) declarations;
    remarks *remarks;
    problem *problem;
    int32_t level;
    bool is_shipped;    /* what is being read is the data directory's */
    bool is_under_with; /* it is a mod's layer for one campaign: too late to declare any */
    int file_count;
    path_list held; /* the `campaigns` folders of the mods */
} finder;

void layers_offer_sections(nearest *search)
{
    static const char *const others[] = {"themes", "overlays", "looks", "campaigns", NULL};
    nearest_offer_all(search, rules_sections);
    nearest_offer_all(search, others);
    EACH_FIELD (each, &content_schema)
        nearest_offer(search, each->name);
}

static bool add_root(const finder *finder, const node *root, content_file_list *files)
{
    if (!node_version_is_known(root, CONTENT_VERSION, finder->problem))
        return false;
    EACH_KEY (key, root) {
        nearest search = {.typed = key->text};
        layers_offer_sections(&search);
        if (!text_equal(search.best, key->text) &&
            !field_is_retired(&content_schema, key->text, key->where, NULL))
            return problem_unknown(finder->problem, key->where, "section", &search);
    }
    bool is_a_mod = false;
    LIST_EACH (const content_file, each, finder->mods)
        is_a_mod |= each->root == root;
    if (finder->is_under_with && !is_a_mod && node_key(root, "campaigns"))
        problem_note(&finder->remarks->faults, node_key(root, "campaigns")->where,
                     "'campaigns' is not read under 'with'; write it at the top of the mod");
    LIST_PUSH(*files, (content_file){root, finder->level, !finder->is_shipped});
    return true;
}

static bool add_file(finder *finder, const char *path, content_file_list *files)
{
    if (++finder->file_count > FILE_LIMIT)
        return problem_at(finder->problem, (origin){path, 0},
                          "the layers may hold at most %d files", FILE_LIMIT);
    const node *root = tree_cached(finder->trees, path, finder->problem);
    return root && add_root(finder, root, files);
}

/* As Notepad saves it. */
static bool is_yaml_as_text(const char *path)
{
    return path_has_suffix(path, ".txt") &&
           path_is_yaml(path_format("%.*s", (int)(path_suffix(path) - path), path).text);
}

static bool add_path(finder *finder, const char *path, int depth, content_file_list *files);

/* A folder's `campaigns` holds layers for `with` to name, so it is not read with the rest. */
static bool add_entry(finder *finder, const char *path, int depth, content_file_list *files)
{
    bool is_folder = file_is_directory(path);
    if (is_folder && strcmp(path_last_name(path), "campaigns") == 0) {
        if (files == &finder->mods)
            LIST_PUSH(finder->held, duplicate_text(path));
        return true;
    }
    if (is_folder ? depth <= FOLDER_DEPTH : path_is_yaml(path))
        return add_path(finder, path, depth, files);
    if (is_folder)
        problem_note(&finder->remarks->warnings, (origin){path, 0},
                     "warning: this is not read, since it is more than %d folders down",
                     FOLDER_DEPTH);
    else if (is_yaml_as_text(path))
        problem_note(&finder->remarks->warnings, (origin){path, 0},
                     "warning: this is not read, since its name does not end in .yaml");
    return true;
}

static bool add_path(finder *finder, const char *path, int depth, content_file_list *files)
{
    if (!file_is_directory(path))
        return add_file(finder, path, files);
    path_list inside;
    int32_t before = files->count;
    bool fine = file_list(path, NULL, &inside, finder->problem);
    LIST_EACH (char *const, each, inside)
        fine = fine && add_entry(finder, *each, depth + 1, files);
    path_list_free(&inside);
    if (fine && depth == 0 && files->count == before)
        return problem_at(finder->problem, (origin){path, 0}, "this folder holds no .yaml file");
    return fine;
}

static int32_t find_campaign(const layers *layers, const char *id)
{
    const campaign_entry *found = LIST_FIND(layers->campaigns, id);
    return found ? (int32_t)(found - layers->campaigns.items) : NO_REFERENCE;
}

static bool read_text(const node *key, const char *name, char *text, size_t size, problem *problem)
{
    const node *given = node_key(value_of(key), name);
    return !given || node_text(value_of(given), name, text, size, problem);
}

/* Only what gives it a name or a model shows that a campaign is meant to be new. */
static void check_new_campaign(const finder *finder, const node *key)
{
    nearest search = {.typed = key->text};
    LIST_EACH (const campaign_entry, each, finder->layers->campaigns)
        if (!each->is_modded)
            nearest_offer(&search, each->id);
    if (search.best && search.distance <= ONE_SLIP && !node_key(value_of(key), "name") &&
        !node_key(value_of(key), "like"))
        problem_note(&finder->remarks->faults, key->where,
                     "unknown campaign '%s'; did you mean '%s'? (A new one needs a 'name'.)",
                     key->text, search.best);
}

static bool declare(finder *finder, const node *key)
{
    static const char *const keys[] = {"name", "about", "main", "like", "with", NULL};
    layers *layers = finder->layers;
    problem *problem = finder->problem;
    if (find_campaign(layers, key->text) == NO_REFERENCE) {
        campaign_entry added = {0};
        if (!node_text(key, "a campaign's id", added.id, sizeof added.id, problem))
            return false;
        if (!finder->is_shipped)
            check_new_campaign(finder, key);
        memcpy(added.name, added.id, sizeof added.name);
        LIST_PUSH(layers->campaigns, added);
    }
    int32_t index = find_campaign(layers, key->text);
    campaign_entry *entry = &layers->campaigns.items[index];
    const node *main = node_key(value_of(key), "main");
    int64_t is_main = 0;
    entry->is_modded = !finder->is_shipped;
    LIST_PUSH(finder->declarations, (declaration){key, index, finder->is_shipped});
    bool fine =
        node_has_only(value_of(key), key->text, keys, problem) &&
        read_text(key, "name", entry->name, sizeof entry->name, problem) &&
        read_text(key, "about", entry->about, sizeof entry->about, problem) &&
        (!main || node_quantity(value_of(main), "main", QUANTITY_SWITCH, 0, 1, &is_main, problem));
    if (fine && main && !is_main && layers->main == index && index > 0)
        problem_note(&finder->remarks->faults, main->where,
                     "some campaign must be the main one; write `main: yes` under another");
    layers->main = is_main ? index : layers->main;
    return fine;
}

static bool declare_all(finder *finder, const content_file_list *files)
{
    LIST_EACH (const content_file, file, *files) {
        const node *section = node_key(file->root, "campaigns");
        if (!section)
            continue;
        if (!node_is_mapping(value_of(section), "campaigns", finder->problem))
            return false;
        EACH_KEY (key, value_of(section))
            if (!declare(finder, key))
                return false;
    }
    return true;
}

static int32_t campaign_named(const finder *finder, const char *id, origin where)
{
    nearest search = {.typed = id};
    int32_t found = find_campaign(finder->layers, id);
    if (found != NO_REFERENCE)
        return found;
    LIST_EACH (const campaign_entry, each, finder->layers->campaigns)
        nearest_offer(&search, each->id);
    problem_unknown(finder->problem, where, "campaign", &search);
    return NO_REFERENCE;
}

/* Each item of `with` is a layer: written out, or a path from the file that names it. */
static bool add_with(finder *finder, const node *with)
{
    EACH_ITEM (item, with) {
        finder->level++;
        bool fine = item->kind == NODE_MAPPING
                        ? add_root(finder, item, &finder->layers->files)
                        : node_is_word(item, "with", finder->problem) &&
                              add_path(finder, path_beside(item->where.file, item->text).text, 0,
                                       &finder->layers->files);
        if (!fine)
            return false;
    }
    return true;
}

/* Adds what the shipped files, or else the mods, give for a campaign and for those that it is like.
 */
static bool add_campaign(finder *finder, int32_t campaign, int *models)
{
    LIST_EACH (const declaration, each, finder->declarations) {
        if (each->campaign != campaign)
            continue;
        const node *like = node_key(value_of(each->key), "like");
        if (like && ++*models > LIKE_LIMIT)
            return problem_at(finder->problem, like->where,
                              "'like' goes round in a circle, or through more than %d campaigns",
                              LIKE_LIMIT);
        int32_t model = like ? campaign_named(finder, value_of(like)->text, like->where) : 0;
        if (model < 0 || (like && !add_campaign(finder, model, models)) ||
            (each->is_shipped == finder->is_shipped &&
             !add_with(finder, node_under(value_of(each->key), "with"))))
            return false;
    }
    return true;
}

static bool add_layers(finder *finder, const char *campaign)
{
    layers *layers = finder->layers;
    finder->level = 0;
    finder->is_shipped = true;
    layers->chosen = !campaign    ? 0
                     : !*campaign ? layers->main
                                  : campaign_named(finder, campaign, NO_ORIGIN);
    if (layers->chosen < 0 || !add_campaign(finder, layers->chosen, &(int){0}))
        return false;
    int32_t below = finder->level;
    LIST_EACH (const content_file, each, finder->mods) {
        finder->level = below + each->level;
        LIST_PUSH(layers->files, (content_file){each->root, finder->level, true});
    }
    finder->is_shipped = false;
    finder->is_under_with = true;
    return add_campaign(finder, layers->chosen, &(int){0});
}

/* Whether some `with` has this name in its path, or ends at the folder that holds it. */
static bool is_named_by_with(const finder *finder, const char *name)
{
    LIST_EACH (const declaration, each, finder->declarations) {
        const node *with = node_under(value_of(each->key), "with");
        EACH_ITEM (item, with) {
            const char *rest = each->is_shipped ? NULL : strstr(item->text, "campaigns");
            if (rest && (strstr(rest, name) || strlen(rest) <= strlen("campaigns/")))
                return true;
        }
    }
    return false;
}

static void check_held_back(const finder *finder, const char *folder)
{
    path_list inside;
    problem ignored;
    file_list(folder, NULL, &inside, &ignored);
    LIST_EACH (char *const, path, inside)
        if (path_is_yaml(*path) && !is_named_by_with(finder, strrchr(*path, '/')))
            problem_note(&finder->remarks->warnings, (origin){*path, 0},
                         "warning: this is not read, since no campaign's 'with' names it");
    path_list_free(&inside);
}

bool layers_load(layers *layers, const data_request *request, remarks *remarks, problem *problem)
{
    finder finder = {layers, request->cache ? request->cache : &layers->trees, .remarks = remarks,
                     .problem = problem, .is_shipped = true};
    content_file_list index = {0};
    const filename path = path_join(request->directory, "campaigns.yaml");
    *layers = (struct layers){0};
    if (!file_is_directory(request->directory))
        return problem_at(problem, (origin){request->directory, 0},
                          "there is no data directory here");
    LIST_PUSH(layers->campaigns, (campaign_entry){.id = CLASSIC, .name = "Classic"});
    bool fine = !file_exists(path.text) ||
                (add_file(&finder, path.text, &index) && declare_all(&finder, &index));
    finder.is_shipped = false;
    for (int i = 0; fine && i < request->mod_count; i++) {
        finder.level = i + 1;
        fine = add_path(&finder, request->mods[i], 0, &finder.mods);
    }
    fine = fine && declare_all(&finder, &finder.mods);
    LIST_EACH (char *const, folder, finder.held)
        check_held_back(&finder, *folder);
    layers->is_listed = fine;
    fine = fine && add_layers(&finder, request->campaign);
    path_list_free(&finder.held);
    LIST_FREE(index);
    LIST_FREE(finder.mods);
    LIST_FREE(finder.declarations);
    return fine;
}

void layers_free(layers *layers)
{
    tree_cache_free(&layers->trees);
    LIST_FREE(layers->files);
    LIST_FREE(layers->campaigns);
}
