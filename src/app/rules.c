/* dangerclose rules: prints the rules in force. */
#include "store/rules/rules.h"

#include "app/subcommands.h"
#include "store/data.h"

static int print_rules(const options *given)
{
    const data_request asked = options_data_request(given);
    const data_request plain = {.directory = given->data};
    problem problem;
    dc_world *base = data_load_rules(&plain, &problem);
    dc_world *rules = base ? data_load_rules(&asked, &problem) : NULL;
    int status = rules ? EXIT_FINE : EXIT_BAD_INPUT;
    if (rules)
        rules_print(rules, base, stdout);
    else
        problem_print(&problem);
    dc_world_free(rules);
    dc_world_free(base);
    return status;
}

const subcommand rules_subcommand = {
    .name = "rules",
    .summary = "print the rules in force, as a file that --rules reads back",
    .details = "Every setting, mode and status is printed as commented YAML. To try a change:\n"
               "\n"
               "  dangerclose rules > mine.yaml    then edit it\n"
               "  dangerclose check mine.yaml\n"
               "  dangerclose new --rules mine.yaml",
    .accepts = OPTION_RULES | OPTION_MODE | OPTION_DATA,
    .run = print_rules,
};
