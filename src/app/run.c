/* dangerclose run: runs scripts without a terminal. */
#include <stdlib.h>

#include "app/options.h"
#include "script/runner.h"
#include "store/data.h"
#include "store/shelf.h"

static int run_logged(const options *given, runner_setup setup, const script *scripts)
{
    problem problem;
    output events = {0};
    if (given->events && !output_open(&events, given->events, &problem))
        return give_up(&problem);
    verdict verdict =
        tap_run(setup, scripts, given->operand_count, (tap_streams){stdout, stderr, events.stream});
    return !given->events || output_close(&events, &problem) ? status_of(verdict)
                                                             : give_up(&problem);
}

static int run_scripts(const options *given, const script *scripts)
{
    shelf shelf = {.request = options_data_request(given)};
    problem problem;
    run_start start;
    const game_data *data = options_script_data(given, &shelf, &problem);
    int status = data && options_start(given, data->content, &start, &problem)
                     ? run_logged(given, options_runner_setup(given, &shelf, data), scripts)
                     : give_up(&problem);
    shelf_print_remarks(&shelf);
    shelf_free(&shelf);
    return status;
}

static int run(const options *given)
{
    script *scripts = allocate((size_t)given->operand_count * sizeof *scripts);
    problem problem;
    int count = 0;
    while (count < given->operand_count &&
           script_read(given->operands[count], &scripts[count], &problem))
        count++;
    int status = count == given->operand_count ? run_scripts(given, scripts) : give_up(&problem);
    while (count > 0)
        script_free(&scripts[--count]);
    free(scripts);
    return status;
}

const subcommand run_subcommand = {
    .name = "run",
    .operands = "FILE...",
    .summary = "run scripts and recordings without a terminal",
    .details = "Prints TAP: one line for each scenario. A FILE of - is standard input.\n"
               "dangerclose-play(5) describes the language.",
    .accepts = OPTION_EVENTS | OPTION_SEED | OPTION_MODE | OPTION_DIFFICULTY | OPTION_RULES |
               OPTION_DATA | OPTION_MOD | OPTION_CAMPAIGN | OPTION_HERO,
    .run = run,
};
