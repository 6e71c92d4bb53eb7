/* dangerclose check: validates files by loading them as the game does. A file's kind is guessed
 * from its top-level keys. Each rules file is loaded by itself; then the mods are loaded together,
 * under the rules of every good one. */
#include <stdio.h>
#include <string.h>

#include "app/options.h"
#include "base/text.h"
#include "draw/preferences.h"
#include "draw/skin.h"
#include "formats/words.h"
#include "store/data.h"
#include "store/rules.h"

enum { TELLING_KEYS = 12, FAR_FROM_ANY = 5 };

typedef LIST(const char *) name_list;

typedef struct checker {
    const options *given;
    name_list rules;   /* --rules, and then the good rules files, which content may draw on */
    name_list mods;    /* --mod, and then the files of content */
    tree_cache parsed; /* lent to the loader, since a pipe can be read only once */
    remarks told;
    bool failed;
} checker;

/* What came of loading each campaign. */
typedef struct survey {
    remarks remarks;  /* on those that must load: the main one, and those that the mods give */
    char suited[256]; /* the ids of those that load */
    bool suits_all;
} survey;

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

/* Prints those that have not been told yet. */
static void tell(problem_list *told, const problem_list *news)
{
    (void)fflush(stdout);
    LIST_EACH (const problem, each, *news) {
        int32_t before = told->count;
        problem_keep(told, each);
        if (told->count > before)
            problem_print(each);
    }
}

static void note_failure(survey *survey, const layers *layers, int32_t index, problem *fault)
{
    /* A fault that the main campaign has too needs no other named. */
    LIST_EACH (const problem, each, survey->remarks.faults)
        if (strcmp(each->text, fault->text) == 0)
            return;
    if (index != layers->main)
        problem_append(fault, " (in the campaign %s)", layers->campaigns.items[index].id);
    problem_keep(&survey->remarks.faults, fault);
}

static void survey_campaign(survey *survey, data_request request, const layers *layers,
                            int32_t index, bool must_load)
{
    problem fault;
    game_data data;
    request.campaign = layers->campaigns.items[index].id;
    bool loads = data_load(&request, &data, &fault);
    size_t used = strlen(survey->suited);
    if (loads && !strstr(survey->suited, ", ..."))
        text_append(survey->suited, sizeof survey->suited, "%s%s", used ? ", " : "",
                    used + 2 * (size_t)ID_SIZE < sizeof survey->suited ? request.campaign : "...");
    survey->suits_all &= loads;
    if (must_load) {
        if (!loads && !data.content)
            note_failure(survey, layers, index, &fault);
        LIST_EACH (problem, each, data.remarks.faults)
            note_failure(survey, layers, index, each);
        data.remarks.faults.count = 0;
        remarks_keep(&survey->remarks, &data.remarks);
    }
    data_free(&data);
}

/* With --campaign only that one is loaded. A whole data directory must load in every campaign. */
static survey survey_campaigns(const checker *checker, const data_request *request)
{
    bool is_whole = request->directory != checker->given->data;
    survey survey = {.suits_all = true};
    remarks ignored = {0};
    layers layers;
    problem fault;
    bool opens =
        layers_load(&layers, request, &ignored, &fault) || (layers.is_listed && !request->campaign);
    int32_t first = request->campaign ? layers.chosen : layers.main;
    if (opens)
        survey_campaign(&survey, *request, &layers, first, true);
    else
        problem_keep(&survey.remarks.faults, &fault);
    for (int32_t i = 0; opens && !request->campaign && i < layers.campaigns.count; i++)
        if (i != first)
            survey_campaign(&survey, *request, &layers, i,
                            is_whole || layers.campaigns.items[i].is_modded);
    remarks_free(&ignored);
    layers_free(&layers);
    return survey;
}

/* Loads a request, and gives its verdict on some of the files in it. */
static bool judge(checker *checker, data_request *request, const char *const *paths, int count,
                  const char *kind)
{
    request->cache = &checker->parsed;
    survey survey = survey_campaigns(checker, request);
    bool fine = survey.remarks.faults.count == 0;
    char verdict[2 * sizeof survey.suited];
    tell(&checker->told.warnings, &survey.remarks.warnings);
    tell(&checker->told.pitfalls, &survey.remarks.pitfalls);
    tell(&checker->told.faults, &survey.remarks.faults);
    text_format(verdict, sizeof verdict, survey.suits_all ? "%s" : "%s; it suits only %s", kind,
                survey.suited);
    for (int i = 0; fine && i < count; i++)
        report(checker, paths[i], verdict, NULL);
    if (!fine && survey.suited[0])
        complain("it suits only %s; --campaign checks one campaign alone", survey.suited);
    checker->failed |= !fine;
    remarks_free(&survey.remarks);
    return fine;
}

static void check_rules(checker *checker, const char *path)
{
    const char *files[OPTION_LIST_MAX + 1];
    data_request request = options_data_request(checker->given);
    memcpy(files, request.rules_files, (size_t)request.rules_count * sizeof *files);
    files[request.rules_count++] = path;
    request.rules_files = files;
    if (judge(checker, &request, &path, 1, "rules"))
        LIST_PUSH(checker->rules, path);
}

static void check_mods(checker *checker)
{
    data_request request = options_data_request(checker->given);
    int given = request.mod_count;
    request.rules_files = checker->rules.items;
    request.rules_count = checker->rules.count;
    request.mods = checker->mods.items;
    request.mod_count = checker->mods.count;
    judge(checker, &request, request.mods + given, request.mod_count - given, "content");
}

typedef enum file_kind { KIND_RULES, KIND_MOD, KIND_PREFERENCES, KIND_COUNT } file_kind;

static int distance_to(file_kind kind, const node *key)
{
    nearest search = {.typed = key->text};
    if (kind == KIND_RULES)
        nearest_offer_all(&search, rules_sections);
    else if (kind == KIND_MOD)
        layers_offer_sections(&search);
    else
        EACH_FIELD (each, &preferences_schema)
            nearest_offer(&search, each->name);
    return search.distance < FAR_FROM_ANY ? search.distance : FAR_FROM_ANY;
}

/* The kind of file whose top-level keys come nearest to this one's. */
static file_kind kind_of(const node *root)
{
    int distances[KIND_COUNT] = {0};
    int counted = 0;
    file_kind best = KIND_RULES;
    EACH_KEY (key, root) {
        if (++counted > TELLING_KEYS)
            break;
        for (file_kind kind = 0; kind < KIND_COUNT; kind++)
            distances[kind] += distance_to(kind, key);
    }
    for (file_kind kind = 0; kind < KIND_COUNT; kind++)
        best = distances[kind] < distances[best] ? kind : best;
    return best;
}

/* A theme may be one of the mods'. */
static void check_preferences(checker *checker, const node *root)
{
    problem fault;
    preferences read = {0};
    skin skin = {0};
    shelf shelf = {.request = options_data_request(checker->given)};
    const char *campaign = shelf.request.campaign ? shelf.request.campaign : MAIN_CAMPAIGN;
    const game_data *data = shelf_get(&shelf, campaign, NULL, &fault);
    bool fine = data && skin_load(&skin, checker->given->data, data, &fault) &&
                preferences_read(&read, root, &skin, &fault);
    report(checker, root->where.file, "preferences", fine ? NULL : &fault);
    schema_release(&preferences_schema, &read);
    skin_free(&skin);
    shelf_free(&shelf);
}

static void check_file(checker *checker, const char *path)
{
    problem fault;
    const node *root = NULL;
    if (path_has_suffix(path, ".play"))
        problem_at(&fault, (origin){path, 0}, "this is a script, which 'dangerclose run' checks");
    else
        root = tree_cached(&checker->parsed, path, &fault);
    if (!root) {
        report(checker, path, NULL, &fault);
        return;
    }
    file_kind kind = kind_of(root);
    if (kind == KIND_MOD)
        LIST_PUSH(checker->mods, path);
    else if (kind == KIND_PREFERENCES)
        check_preferences(checker, root);
    else
        check_rules(checker, path);
}

/* A mod may have a themes.yaml or a content/, but a data directory has both. */
static void check_directory(checker *checker, const char *directory)
{
    data_request request = options_data_request(checker->given);
    request.directory = directory;
    request.directory_was_chosen = true;
    if (file_exists(path_join(directory, "themes.yaml").text) &&
        file_exists(path_join(directory, "content").text))
        judge(checker, &request, &directory, 1, "data directory");
    else
        LIST_PUSH(checker->mods, directory);
}

static int check_all(const options *given)
{
    checker checker = {.given = given};
    path_list paths = {0};
    for (int i = 0; i < given->rules.count; i++)
        LIST_PUSH(checker.rules, given->rules.items[i]);
    for (int i = 0; i < given->mods.count; i++)
        LIST_PUSH(checker.mods, given->mods.items[i]);
    for (int i = 0; i < given->operand_count; i++) {
        LIST_PUSH(paths, duplicate_text(data_find_rules(given->data, given->operands[i]).text));
        if (file_is_directory(given->operands[i]))
            check_directory(&checker, given->operands[i]);
        else
            check_file(&checker, paths.items[i]);
    }
    if (checker.mods.count > 0)
        check_mods(&checker);
    LIST_FREE(checker.rules);
    LIST_FREE(checker.mods);
    tree_cache_free(&checker.parsed);
    remarks_free(&checker.told);
    path_list_free(&paths);
    return checker.failed ? EXIT_BAD_INPUT : EXIT_FINE;
}

const subcommand check_subcommand = {
    .name = "check",
    .operands = "FILE...",
    .summary = "validate rules and content files, and warn of policy pitfalls",
    .details = "A file's keys tell what it holds: rules, a mod or preferences. Each is loaded\n"
               "as the game would, and the mods together, under the rules files. They must\n"
               "suit the main campaign and their own, or else the one that --campaign names.\n"
               "A data directory is loaded as --data would load it, in every campaign.\n"
               "Warnings leave the exit status at 0; an error makes it 2.",
    .accepts = OPTION_RULES | OPTION_MODE | OPTION_DATA | OPTION_MOD | OPTION_CAMPAIGN,
    .run = check_all,
};
