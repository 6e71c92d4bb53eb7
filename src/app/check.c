/* dangerclose check: validates rules, content and whole data directories. A file's kind is guessed
 * from its top-level keys. Content is checked last, as mods, under the rules of every good rules
 * file. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/subcommands.h"
#include "base/text.h"
#include "store/data.h"
#include "store/rules/rules.h"
#include "store/values/fields.h"
#include "ui/draw/skin.h"
#include "ui/keys/preferences.h"

enum { TELLING_KEYS = 12, FAR_FROM_ANY = 5 };

typedef struct checker {
    const options *given;
    const dc_world *base;
    skin skin;
    option_list rules; /* the good rules files, which content may draw on */
    LIST(const char *)
    mods; /* --mod, and then the files of content, which are checked together at the end */
    bool failed;
} checker;

static void report(checker *checker, const char *path, const char *kind, const problem *fault)
{
    char name[sizeof fault->text];
    if (fault) {
        (void)fflush(stdout);
        problem_print(fault);
        checker->failed = true;
    } else {
        (void)printf("%s: ok (%s)\n", text_copy(name, sizeof name, path), kind);
    }
}

static dc_world *copy_of(const dc_world *rules)
{
    return or_abort(dc_world_new(&(dc_world_def){.size = sizeof(dc_world_def), .rules = rules}));
}

static void check_rules(checker *checker, const node *root)
{
    problem fault;
    dc_world *rules = copy_of(checker->base);
    bool fine = rules_apply(root, rules, &fault);
    if (fine) {
        problem_list advice = rules_advise(root, checker->base, rules);
        (void)fflush(stdout);
        LIST_EACH (const problem, each, advice)
            problem_print(each);
        LIST_FREE(advice);
        if (checker->rules.count < OPTION_LIST_MAX)
            checker->rules.items[checker->rules.count++] = root->where.file;
    }
    report(checker, root->where.file, "rules", fine ? NULL : &fault);
    dc_world_free(rules);
}

/* The kind of file whose top-level keys come nearest to this one's; NULL for rules. */
static const schema *kind_of(const node *root)
{
    static const schema *const kinds[] = {NULL, &content_schema, &preferences_schema, &skin_schema};
    int best = 0;
    int least = 0;
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        int distance = 0;
        int counted = 0;
        EACH_KEY (key, root) {
            if (++counted > TELLING_KEYS)
                break;
            nearest search = {.typed = key->text};
            if (kinds[kind])
                EACH_FIELD (each, kinds[kind])
                    nearest_offer(&search, each->name);
            else
                nearest_offer_all(&search, rules_sections);
            if (!is_version(key))
                distance += search.distance < FAR_FROM_ANY ? search.distance : FAR_FROM_ANY;
        }
        if (kind == 0 || distance < least) {
            best = kind;
            least = distance;
        }
    }
    return kinds[best];
}

/* Whether a file holds what no rules file, preferences or theme file could by itself. */
static bool is_mod(const node *root)
{
    bool has_look =
        node_key(root, "overlays") || node_key(root, "themes") || node_key(root, "looks");
    EACH_KEY (key, root) {
        EACH_FIELD (section, &content_schema)
            if (text_equal(key->text, section->name))
                return true;
        if (text_equal(key->text, "campaigns") ||
            (has_look && !is_version(key) && text_find(rules_sections, key->text) >= 0))
            return true;
    }
    return kind_of(root) == &content_schema;
}

static void check_preferences(checker *checker, const node *root)
{
    problem fault;
    preferences read;
    bool fine = preferences_read(&read, root, &checker->skin, &fault);
    schema_release(&preferences_schema, &read);
    report(checker, root->where.file, "preferences", fine ? NULL : &fault);
}

static void check_file(checker *checker, const char *path)
{
    problem fault;
    tree file;
    const char *suffix = strrchr(path, '.');
    if (suffix && text_equal(suffix, ".play")) {
        problem_at(&fault, (origin){path, 0}, "this is a script, which 'dangerclose run' checks");
        report(checker, path, NULL, &fault);
        return;
    }
    if (!tree_load(path, &file, &fault)) {
        report(checker, path, NULL, &fault);
        return;
    }
    const schema *kind = kind_of(file.nodes.items);
    if (is_mod(file.nodes.items))
        LIST_PUSH(checker->mods, path);
    else if (kind == &preferences_schema)
        check_preferences(checker, file.nodes.items);
    else if (kind == &skin_schema)
        report(checker, path, "themes or overlays",
               skin_check(file.nodes.items, &fault) ? NULL : &fault);
    else
        check_rules(checker, file.nodes.items);
    tree_free(&file);
}

/* Loads one campaign as the game would, with its skin. */
static bool loads(const data_request *request, const char *campaign, problem *fault)
{
    shelf shelf = {.request = *request};
    skin skin = {0};
    const game_data *data = shelf_get(&shelf, campaign, NULL, fault);
    bool fine = data && skin_load(&skin, request->directory, fault) &&
                skin_add_layers(&skin, &shelf, data->content, fault);
    skin_free(&skin);
    shelf_free(&shelf);
    return fine;
}

/* Every campaign must load, unless --campaign names one. */
static bool all_load(const data_request *request, problem *fault)
{
    layers layers;
    if (request->campaign)
        return loads(request, request->campaign, fault);
    bool fine =
        layers_read(&layers, request->directory, NULL, request->mods, request->mod_count, fault);
    LIST_EACH (const campaign_entry, each, layers.campaigns) {
        problem inner;
        if (!fine || loads(request, each->id, &inner))
            continue;
        *fault = inner;
        if (each > layers.campaigns.items)
            text_format(fault->text, sizeof fault->text, "%s (in the campaign %s)", inner.text,
                        each->id);
        fine = false;
    }
    layers_free(&layers);
    return fine;
}

static void check_mods(checker *checker)
{
    problem fault;
    data_request request = options_data_request(checker->given);
    request.rules_files = checker->rules.items;
    request.rules_count = checker->rules.count;
    request.mods = checker->mods.items;
    request.mod_count = checker->mods.count;
    if (!all_load(&request, &fault))
        report(checker, NULL, NULL, &fault);
    else
        for (int32_t i = checker->given->mods.count; i < checker->mods.count; i++)
            report(checker, checker->mods.items[i], "content", NULL);
}

/* A folder with neither themes.yaml nor content/ can only be a mod. */
static void check_directory(checker *checker, const char *directory)
{
    problem fault;
    data_request request = options_data_request(checker->given);
    char *themes = path_join(directory, "themes.yaml");
    char *content = path_join(directory, "content");
    request.directory = directory;
    if (!file_exists(themes) && !file_exists(content)) {
        LIST_PUSH(checker->mods, directory);
    } else {
        problem_list warnings = data_passed_over(directory);
        LIST_EACH (const problem, each, warnings)
            problem_print(each);
        LIST_FREE(warnings);
        report(checker, directory, "data directory", all_load(&request, &fault) ? NULL : &fault);
    }
    free(content);
    free(themes);
}

static void check_operands(checker *checker)
{
    const options *given = checker->given;
    path_list paths = {0};
    for (int i = 0; i < given->mods.count; i++)
        LIST_PUSH(checker->mods, given->mods.items[i]);
    for (int i = 0; i < given->operand_count; i++) {
        LIST_PUSH(paths, data_find_rules(given->data, given->operands[i]));
        if (file_is_directory(paths.items[i]))
            check_directory(checker, paths.items[i]);
        else
            check_file(checker, paths.items[i]);
    }
    if (checker->mods.count > 0)
        check_mods(checker);
    LIST_FREE(checker->mods);
    path_list_free(&paths);
}

static int check_all(const options *given)
{
    problem fault;
    const data_request request = options_data_request(given);
    dc_world *base = data_load_rules(&request, &fault);
    checker checker = {.given = given, .base = base, .rules = given->rules};
    if (base && skin_load(&checker.skin, given->data, &fault))
        check_operands(&checker);
    else
        report(&checker, NULL, NULL, &fault);
    skin_free(&checker.skin);
    dc_world_free(base);
    return checker.failed ? EXIT_BAD_INPUT : EXIT_FINE;
}

const subcommand check_subcommand = {
    .name = "check",
    .operands = "FILE...",
    .summary = "validate rules and content files, and warn of policy pitfalls",
    .details = "A file's keys tell what it holds: rules, content, preferences, themes or\n"
               "overlays. Content files and mods are checked together, as --mod would load them\n"
               "into each campaign, and may mention what the rules files add. Any other file is\n"
               "checked by itself, and a data directory as --data would load it.\n"
               "Warnings leave the exit status at 0; an error makes it 2.",
    .accepts = OPTION_RULES | OPTION_MODE | OPTION_DATA | OPTION_MOD | OPTION_CAMPAIGN,
    .run = check_all,
};
