/* Runs scenarios one after another, each up to its first statement that is not fine, and prints
 * a line of TAP for each. A failure is followed by its explanation, as TAP comments. */
#include "script/tap.h"

#include <stdio.h>

#include "base/text.h"
#include "store/event_log.h"

typedef struct harness {
    runner *runner;
    tap_streams streams;
    int number;
    char title[LINE_SIZE];
} harness;

static void log_events(void *context, const game *game)
{
    const harness *harness = context;
    LIST_EACH (const game_event, event, game->events) {
        event_log_write(harness->streams.events, game, event, harness->title);
    }
}

/* A script with none counts as one, which fails. */
static int count_scenarios(const script *scripts, int count)
{
    int scenarios = 0;
    for (const script *script = scripts; script < scripts + count; script++)
        for (int32_t i = 0; i == 0 || i < script->statements.count;
             i = script_scenario_end(script, i))
            scenarios++;
    return scenarios;
}

/* In TAP a bare # would start a directive, such as SKIP. */
static void print_result(const harness *harness, verdict verdict)
{
    FILE *out = harness->streams.out;
    (void)fprintf(out, "%s %d - ", verdict == VERDICT_FINE ? "ok" : "not ok", harness->number);
    for (const char *letter = harness->title; *letter; letter++) {
        if (*letter == '#' || *letter == '\\')
            (void)fputc('\\', out);
        (void)fputc(*letter, out);
    }
    (void)fputc('\n', out);
}

static void report(const harness *harness, verdict verdict, const problem *problem)
{
    FILE *out = harness->streams.out;
    const char *caveat = runner_caveat(harness->runner);
    print_result(harness, verdict);
    if (verdict == VERDICT_FAILED)
        (void)fprintf(out, "# %s\n", problem->text);
    if (*caveat)
        (void)fprintf(out, "# %s\n", caveat);
    if (verdict == VERDICT_FAILED)
        runner_explain(harness->runner, "#   ", out);
    if (verdict != VERDICT_FINE)
        (void)fflush(out);
    if (verdict == VERDICT_BAD)
        (void)fprintf(harness->streams.errors, "%s\n", problem->text);
}

static verdict run_scenario(harness *harness, const script *script, int32_t first, problem *problem)
{
    const statement *statements = script->statements.items;
    int32_t end = script_scenario_end(script, first);
    bool expects = false;
    harness->number++;
    text_copy(harness->title, sizeof harness->title, statement_title(&statements[first]));
    for (int32_t i = first; i < end; i++) {
        verdict verdict = runner_step(harness->runner, script, i, problem);
        if (verdict != VERDICT_FINE)
            return verdict;
        expects |=
            statement_is_expectation(&statements[i]) || statement_begins(&statements[i], "refused");
    }
    if (expects)
        return VERDICT_FINE;
    problem_at(problem, (origin){script->name, statements[first].line},
               "this scenario expects nothing");
    return VERDICT_FAILED;
}

static verdict fail_empty_script(harness *harness, const script *script)
{
    problem problem;
    problem_at(&problem, (origin){script->name, 1}, "there is no scenario to run");
    harness->number++;
    text_copy(harness->title, sizeof harness->title, problem.text);
    print_result(harness, VERDICT_FAILED);
    (void)fflush(harness->streams.out);
    (void)fprintf(harness->streams.errors, "%s\n", problem.text);
    return VERDICT_FAILED;
}

static verdict run_script(harness *harness, const script *script)
{
    if (script->statements.count == 0)
        return fail_empty_script(harness, script);
    verdict worst = VERDICT_FINE;
    for (int32_t i = 0; i < script->statements.count; i = script_scenario_end(script, i)) {
        problem problem;
        verdict verdict = run_scenario(harness, script, i, &problem);
        report(harness, verdict, &problem);
        worst = verdict > worst ? verdict : worst;
    }
    return worst;
}

verdict tap_run(runner_setup setup, const script *scripts, int count, tap_streams streams)
{
    harness harness = {.streams = streams};
    setup.context = &harness;
    setup.on_game = NULL;
    setup.on_events = streams.events ? log_events : NULL;
    harness.runner = runner_new(&setup);
    (void)fprintf(streams.out, "1..%d\n", count_scenarios(scripts, count));
    verdict worst = VERDICT_FINE;
    for (int i = 0; i < count; i++) {
        verdict verdict = run_script(&harness, &scripts[i]);
        worst = verdict > worst ? verdict : worst;
    }
    runner_free(harness.runner);
    return worst;
}
