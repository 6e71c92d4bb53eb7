/* dangerclose show: lists the rules by name, or plays one on the board.
 *
 * A rule is a scenario in the data directory's `rules` folder, with the title "NAME: caption". */
#include <string.h>

#include "app/app.h"
#include "base/text.h"
#include "modes/replay.h"
#include "ui/phrase.h"

enum { LIST_WIDTH = 79, NAME_WIDTH = 24 };

typedef struct rule {
    phrase name;
    const char *title;
    const script *script;
    int32_t start; /* of its scenario */
} rule;

typedef struct catalogue {
    LIST(script) scripts;
    LIST(rule) rules; /* they point into the scripts */
} catalogue;

static void add_rules(catalogue *all, const script *script)
{
    for (int32_t i = 0; i < script->statements.count; i = script_scenario_end(script, i)) {
        const char *title = statement_title(&script->statements.items[i]);
        LIST_PUSH(all->rules,
                  ((rule){phrase_of("%.*s", (int)strcspn(title, ":"), title), title, script, i}));
    }
}

/* Free the catalogue whether it fails or not. */
static bool read_catalogue(const char *data, catalogue *all, problem *problem)
{
    const filename folder = path_join(data, "rules");
    path_list paths = {0};
    bool fine = file_list(folder.text, ".play", &paths, problem);
    for (int32_t i = 0; fine && i < paths.count; i++) {
        script read;
        fine = script_read(paths.items[i], &read, problem);
        if (fine)
            LIST_PUSH(all->scripts, read);
    }
    LIST_EACH (const script, each, all->scripts)
        add_rules(all, each);
    if (fine && all->rules.count == 0)
        fine = problem_at(problem, (origin){folder.text, 0}, "there is no scenario to show");
    path_list_free(&paths);
    return fine;
}

static void free_catalogue(catalogue *all)
{
    LIST_EACH (script, each, all->scripts)
        script_free(each);
    LIST_FREE(all->scripts);
    LIST_FREE(all->rules);
}

/* A setting's name, with its underscores, and a status's alias will do too. */
static const rule *find_rule(const catalogue *all, const char *typed)
{
    dc_world *presets = or_abort(dc_world_new(NULL));
    int32_t status = dc_find(presets, DC_NAMES_STATUS, typed);
    phrase name =
        phrase_of("%s", status == DC_NONE ? typed : dc_name(presets, DC_NAMES_STATUS, status));
    dc_world_free(presets);
    for (char *at; (at = strchr(name.text, '_'));)
        *at = '-';
    LIST_EACH (const rule, each, all->rules)
        if (text_equal(each->name.text, name.text))
            return each;
    return NULL;
}

/* One line, with as many words of the caption as fit. */
static void print_rule(const rule *rule, FILE *out)
{
    const char *caption = rule->title + strcspn(rule->title, ":");
    phrase line = phrase_of("  %-*s%s", NAME_WIDTH, rule->name.text, caption + (*caption == ':'));
    if (strlen(line.text) > LIST_WIDTH) {
        line.text[LIST_WIDTH - strlen("...")] = '\0';
        line = phrase_of("%.*s ...", (int)(strrchr(line.text, ' ') - line.text), line.text);
    }
    (void)fprintf(out, "%s\n", line.text);
}

static int list_rules(const catalogue *all)
{
    puts("'dangerclose show NAME' plays one of these rules on the board.");
    LIST_EACH (const rule, each, all->rules) {
        if (each->start == 0)
            printf("\nIn rules/%s:\n", phrase_of("%s", path_last_name(each->script->name)).text);
        print_rule(each, stdout);
    }
    return EXIT_FINE;
}

static int refuse(const catalogue *all, const char *typed)
{
    nearest search = {.typed = typed};
    LIST_EACH (const rule, each, all->rules)
        nearest_offer(&search, each->name.text);
    int status = complain_of_unknown("rule", &search);
    const char *heading = "These speak of it:\n";
    LIST_EACH (const rule, each, all->rules) {
        if (*typed && strcasestr(each->title, typed)) {
            (void)fputs(heading, stderr);
            heading = "";
            print_rule(each, stderr);
        }
    }
    return status;
}

static bool open_rule(app *app, problem *problem)
{
    catalogue all = {0};
    const char *name = app->given->operands[0];
    bool fine = read_catalogue(app->given->data, &all, problem);
    const rule *found = find_rule(&all, name);
    fine =
        fine && (found ? viewer_open_rule(&app->session, found->script->name, found->start, problem)
                       : problem_at(problem, NO_ORIGIN, "the rule has gone from its file"));
    free_catalogue(&all);
    return fine;
}

/* The list, and a wrong name, need no terminal. */
static int show(const options *given)
{
    catalogue all = {0};
    problem problem;
    int status = EXIT_BAD_INPUT;
    if (!read_catalogue(given->data, &all, &problem))
        problem_print(&problem);
    else if (given->operand_count == 0)
        status = list_rules(&all);
    else if (!find_rule(&all, given->operands[0]))
        status = refuse(&all, given->operands[0]);
    else
        status = app_run(given, open_rule);
    free_catalogue(&all);
    return status;
}

const subcommand show_subcommand = {
    .name = "show",
    .operands = "[RULE]",
    .summary = "watch one rule at work on the board",
    .details = "RULE is a name from rules.md, such as revive-bubble, or that of a status.\n"
               "Without it they are listed. Space pauses, Right steps, Left goes back,\n"
               "and [ and ] go to the rules before and after it.",
    .accepts = OPTION_DATA | OPTION_THEME | OPTION_NO_ANIMATION,
    .run = show,
};
