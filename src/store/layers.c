/* Finds and parses the layers. A layer is a YAML file or a folder of them, and may hold sections of
 * rules, of content and of overlays. The data directory's campaigns.yaml, and any mod, may also
 * declare `campaigns`, each `with` layers that apply only while it is played. The order is: the
 * shipped campaign's layers, the mods, and then what the mods give for that campaign. */
#include "store/layers.h"

#include <stdlib.h>
#include <string.h>

#include "store/rules/rules.h"
#include "store/values/fields.h"

enum { LIKE_LIMIT = 8, FOLDER_DEPTH = 4, FILE_LIMIT = 1000 };

typedef LIST(const node *) node_list;

typedef struct finder {
    layers *layers;
    problem *problem;
    int32_t level;
    node_list declarations; /* the keys under every `campaigns` */
    int32_t shipped;        /* how many of those are the data directory's */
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
        if (!text_equal(search.best, key->text))
            return problem_unknown(finder->problem, key->where, "section", &search);
    }
    LIST_PUSH(*files, (content_file){root, finder->level});
    return true;
}

static bool add_file(const finder *finder, const char *path, content_file_list *files)
{
    layers *layers = finder->layers;
    tree parsed;
    if (layers->trees.count == FILE_LIMIT)
        return problem_at(finder->problem, (origin){path, 0},
                          "the layers may hold at most %d files", FILE_LIMIT);
    LIST_PUSH(layers->paths, duplicate_text(path));
    if (!tree_load(layers->paths.items[layers->paths.count - 1], &parsed, finder->problem))
        return false;
    LIST_PUSH(layers->trees, parsed);
    return add_root(finder, parsed.nodes.items, files);
}

/* A folder's `campaigns` holds layers for `with` to name, so it is not read with the rest. */
static bool add_path(const finder *finder, const char *path, int depth, content_file_list *files)
{
    if (!file_is_directory(path))
        return add_file(finder, path, files);
    path_list inside;
    int32_t before = files->count;
    bool fine = file_list(path, "", &inside, finder->problem);
    LIST_EACH (char *const, each, inside) {
        bool descends = file_is_directory(*each) && depth < FOLDER_DEPTH &&
                        strcmp(strrchr(*each, '/'), "/campaigns") != 0;
        if (fine && (descends || path_is_yaml(*each)))
            fine = add_path(finder, *each, depth + 1, files);
    }
    path_list_free(&inside);
    if (fine && depth == 0 && files->count == before)
        return problem_at(finder->problem, (origin){path, 0}, "this folder holds no .yaml file");
    return fine;
}

static int32_t find_campaign(const layers *layers, const char *id)
{
    for (int32_t i = 0; i < layers->campaigns.count; i++)
        if (text_equal(layers->campaigns.items[i].id, id))
            return i;
    return NO_REFERENCE;
}

static bool read_text(const node *key, const char *name, char *text, size_t size, problem *problem)
{
    const node *given = node_key(value_of(key), name);
    return !given || node_text(value_of(given), name, text, size, problem);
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
        memcpy(added.name, added.id, sizeof added.name);
        LIST_PUSH(layers->campaigns, added);
    }
    int32_t index = find_campaign(layers, key->text);
    campaign_entry *entry = &layers->campaigns.items[index];
    const node *main = node_key(value_of(key), "main");
    int64_t is_main = 0;
    LIST_PUSH(finder->declarations, key);
    bool fine =
        node_has_only(value_of(key), key->text, keys, problem) &&
        read_text(key, "name", entry->name, sizeof entry->name, problem) &&
        read_text(key, "about", entry->about, sizeof entry->about, problem) &&
        (!main || node_quantity(value_of(main), "main", QUANTITY_SWITCH, 0, 1, &is_main, problem));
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
    LIST_EACH (const campaign_entry, each, finder->layers->campaigns)
        nearest_offer(&search, each->id);
    if (found == NO_REFERENCE)
        problem_unknown(finder->problem, where, "campaign", &search);
    return found;
}

/* Each item of `with` is a layer: written out, or a path from the file that names it. */
static bool add_with(finder *finder, const node *with)
{
    EACH_ITEM (item, with) {
        finder->level++;
        char *path = path_beside(item->where.file, item->text);
        bool fine = item->kind == NODE_MAPPING
                        ? add_root(finder, item, &finder->layers->files)
                        : node_is_word(item, "with", finder->problem) &&
                              add_path(finder, path, 0, &finder->layers->files);
        free(path);
        if (!fine)
            return false;
    }
    return true;
}

/* Adds what the shipped files, or else the mods, give for a campaign and for those that it is like.
 */
static bool add_campaign(finder *finder, int32_t campaign, bool shipped, int *models)
{
    for (int32_t i = 0; i < finder->declarations.count; i++) {
        const node *key = finder->declarations.items[i];
        const node *like = node_key(value_of(key), "like");
        const node *with = node_key(value_of(key), "with");
        if (find_campaign(finder->layers, key->text) != campaign)
            continue;
        if (like && ++*models > LIKE_LIMIT)
            return problem_at(finder->problem, like->where,
                              "'like' goes round in a circle, or through more than %d campaigns",
                              LIKE_LIMIT);
        int32_t model = like ? campaign_named(finder, value_of(like)->text, like->where) : 0;
        if (model < 0 || (like && !add_campaign(finder, model, shipped, models)) ||
            (with && shipped == (i < finder->shipped) && !add_with(finder, value_of(with))))
            return false;
    }
    return true;
}

static bool declare_shipped(finder *finder, const char *directory)
{
    content_file_list index = {0};
    char *path = path_join(directory, "campaigns.yaml");
    bool fine =
        !file_exists(path) || (add_file(finder, path, &index) && declare_all(finder, &index));
    finder->shipped = finder->declarations.count;
    LIST_FREE(index);
    free(path);
    return fine;
}

static bool put_in_order(finder *finder, const char *campaign, const content_file_list *mods)
{
    layers *layers = finder->layers;
    layers->chosen = !campaign    ? 0
                     : !*campaign ? layers->main
                                  : campaign_named(finder, campaign, NO_ORIGIN);
    finder->level = 0;
    if (layers->chosen < 0 || !add_campaign(finder, layers->chosen, true, &(int){0}))
        return false;
    int32_t below = finder->level;
    LIST_EACH (const content_file, each, *mods) {
        finder->level = below + each->level;
        LIST_PUSH(layers->files, (content_file){each->root, finder->level});
    }
    return add_campaign(finder, layers->chosen, false, &(int){0});
}

bool layers_read(layers *layers, const char *directory, const char *campaign,
                 const char *const *mods, int mod_count, problem *problem)
{
    finder finder = {.layers = layers, .problem = problem};
    content_file_list mod_files = {0};
    *layers = (struct layers){0};
    LIST_PUSH(layers->campaigns, (campaign_entry){CLASSIC, "Classic", ""});
    bool fine = declare_shipped(&finder, directory);
    for (int i = 0; fine && i < mod_count; i++) {
        finder.level = i + 1;
        fine = add_path(&finder, mods[i], 0, &mod_files);
    }
    fine = fine && declare_all(&finder, &mod_files) && put_in_order(&finder, campaign, &mod_files);
    LIST_FREE(mod_files);
    LIST_FREE(finder.declarations);
    return fine;
}

void layers_free(layers *layers)
{
    LIST_EACH (tree, each, layers->trees)
        tree_free(each);
    LIST_FREE(layers->trees);
    LIST_FREE(layers->files);
    LIST_FREE(layers->campaigns);
    path_list_free(&layers->paths);
}
