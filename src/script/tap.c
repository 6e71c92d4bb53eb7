/* Runs scenarios one after another, and prints TAP. */
#include "script/tap.h"

#include "base/text.h"
#include "store/event_log.h"

typedef struct session {
    runner *runner;
    tap_streams streams;
    int number;
    char title[LINE_SIZE];
} session;

static void log_events(void *context, const game *game)
{
    const session *session = context;
    LIST_EACH (const game_event, event, game->events) {
        event_log_write(session->streams.events, game, event, session->title);
    }
}

static int count_scenarios(const script *scripts, int count)
{
    int scenarios = 0;
    for (const script *script = scripts; script < scripts + count; script++)
        for (int32_t i = 0; i < script->statements.count; i = script_scenario_end(script, i))
            scenarios++;
    return scenarios;
}

/* In TAP a bare # would start a directive, such as SKIP. */
static void print_result(const session *session, verdict verdict)
{
    FILE *out = session->streams.out;
    (void)fprintf(out, "%s %d - ", verdict == VERDICT_FINE ? "ok" : "not ok", session->number);
    for (const char *letter = session->title; *letter; letter++) {
        if (*letter == '#' || *letter == '\\')
            (void)fputc('\\', out);
        (void)fputc(*letter, out);
    }
    (void)fputc('\n', out);
}

static void report(const session *session, verdict verdict, const problem *problem)
{
    FILE *out = session->streams.out;
    const char *caveat = runner_caveat(session->runner);
    print_result(session, verdict);
    if (verdict == VERDICT_FAILED)
        (void)fprintf(out, "# %s\n", problem->text);
    if (caveat)
        (void)fprintf(out, "# %s\n", caveat);
    if (verdict == VERDICT_FAILED)
        runner_explain(session->runner, "#   ", out);
    if (verdict != VERDICT_FINE)
        (void)fflush(out);
    if (verdict == VERDICT_BAD)
        (void)fprintf(session->streams.errors, "%s\n", problem->text);
}

static verdict run_scenario(session *session, const script *script, int32_t first, problem *problem)
{
    const statement *statements = script->statements.items;
    int32_t end = script_scenario_end(script, first);
    bool expects = false;
    session->number++;
    text_copy(session->title, sizeof session->title, statement_title(&statements[first]));
    for (int32_t i = first; i < end; i++) {
        verdict verdict = runner_step(session->runner, script, i, problem);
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

static verdict run_script(session *session, const script *script)
{
    verdict worst = VERDICT_FINE;
    for (int32_t i = 0; i < script->statements.count; i = script_scenario_end(script, i)) {
        problem problem;
        verdict verdict = run_scenario(session, script, i, &problem);
        report(session, verdict, &problem);
        worst = verdict > worst ? verdict : worst;
    }
    return worst;
}

verdict tap_run(runner_setup setup, const script *scripts, int count, tap_streams streams)
{
    int scenarios = count_scenarios(scripts, count);
    if (scenarios == 0) {
        problem problem;
        problem_at(&problem, (origin){scripts->name, 1}, "there is no scenario to run");
        (void)fputs("Bail out! No scenario\n", streams.out);
        (void)fprintf(streams.errors, "%s\n", problem.text);
        return VERDICT_FAILED;
    }
    session session = {.streams = streams};
    setup.context = &session;
    setup.on_game = NULL;
    setup.on_events = streams.events ? log_events : NULL;
    session.runner = runner_new(&setup);
    (void)fprintf(streams.out, "1..%d\n", scenarios);
    verdict worst = VERDICT_FINE;
    for (int i = 0; i < count; i++) {
        verdict verdict = run_script(&session, &scripts[i]);
        worst = verdict > worst ? verdict : worst;
    }
    runner_free(session.runner);
    return worst;
}
