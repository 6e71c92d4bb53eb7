/* dangerclose check: validates rules, content and whole data directories. A file's kind is guessed
 * from its top-level keys. Content is checked last, against the rules of every good rules file. */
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
    const char *data;
    const dc_world *base;
    dc_world *combined; /* with every good rules file applied: what content may mention */
    LIST(tree) drafts;  /* content files, which are checked together at the end */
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
        (void)rules_apply(root, checker->combined, &fault);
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
    if (kind == &content_schema) {
        LIST_PUSH(checker->drafts, file);
        return;
    }
    if (kind == &preferences_schema)
        report(checker, path, "preferences",
               preferences_check(file.nodes.items, &fault) ? NULL : &fault);
    else if (kind == &skin_schema)
        report(checker, path, "themes or overlays",
               skin_check(file.nodes.items, &fault) ? NULL : &fault);
    else
        check_rules(checker, file.nodes.items);
    tree_free(&file);
}

static void check_drafts(checker *checker)
{
    problem fault;
    content *content = data_load_content(checker->data, checker->drafts.items,
                                         checker->drafts.count, checker->combined, &fault);
    if (!content)
        report(checker, NULL, NULL, &fault);
    LIST_EACH (tree, each, checker->drafts) {
        if (content)
            report(checker, each->nodes.items->where.file, "content", NULL);
        tree_free(each);
    }
    content_free(content);
    LIST_FREE(checker->drafts);
}

static void check_directory(checker *checker, const options *given, const char *directory)
{
    problem fault;
    data_request request = options_data_request(given);
    request.directory = directory;
    game_data data;
    skin skin;
    bool fine = data_load(&request, &data, &fault) && skin_load(&skin, directory, &fault);
    if (fine)
        skin_free(&skin);
    data_free(&data);
    report(checker, directory, "data directory", fine ? NULL : &fault);
}

static int check_all(const options *given)
{
    problem fault;
    const data_request request = options_data_request(given);
    dc_world *base = data_load_rules(&request, &fault);
    if (!base) {
        problem_print(&fault);
        return EXIT_BAD_INPUT;
    }
    checker checker = {.data = given->data, .base = base, .combined = copy_of(base)};
    path_list paths = {0};
    for (int i = 0; i < given->operand_count; i++) {
        LIST_PUSH(paths, data_find_rules(given->data, given->operands[i]));
        if (file_is_directory(paths.items[i]))
            check_directory(&checker, given, paths.items[i]);
        else
            check_file(&checker, paths.items[i]);
    }
    if (checker.drafts.count)
        check_drafts(&checker);
    path_list_free(&paths);
    dc_world_free(checker.combined);
    dc_world_free(base);
    return checker.failed ? EXIT_BAD_INPUT : EXIT_FINE;
}

const subcommand check_subcommand = {
    .name = "check",
    .operands = "FILE...",
    .summary = "validate rules and content files, and warn of policy pitfalls",
    .details = "A file's keys tell what it holds: rules, content, preferences, themes or\n"
               "overlays. Content files are checked together, on top of the game's own, and may\n"
               "mention what the rules files add. Any other file is checked by itself, and a\n"
               "directory as --data would load it.\n"
               "Warnings leave the exit status at 0; an error makes it 2.",
    .accepts = OPTION_RULES | OPTION_MODE | OPTION_DATA,
    .run = check_all,
};
