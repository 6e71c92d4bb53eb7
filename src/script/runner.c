/* Runs statements one at a time. Each is split into words and handed to its function in
 * statements/. After an action the game settles and its events are passed on; an expectation
 * changes nothing, but closes the window of events that it saw. */
#include "script/runner.h"

#include <stdlib.h>
#include <string.h>

#include "script/explain.h"
#include "script/scenario/take_command.h"
#include "script/statements/statements.h"
#include "sim/combat/aftermath.h"

struct runner {
    runner_setup setup;
    skin skin;              /* loaded when a scenario needs a screen */
    const content *skinned; /* whose layers it holds */
    scenario scenario;
};

runner *runner_new(const runner_setup *setup)
{
    runner *runner = allocate(sizeof *runner);
    runner->setup = *setup;
    runner->scenario.setup = &runner->setup;
    runner_restart(runner);
    return runner;
}

void runner_free(runner *runner)
{
    if (!runner)
        return;
    scenario_free(&runner->scenario);
    skin_free(&runner->skin);
    free(runner);
}

void runner_restart(runner *runner)
{
    scenario_restart(&runner->scenario);
}

game *runner_game(const runner *runner)
{
    return runner->scenario.game;
}

const char *runner_caveat(const runner *runner)
{
    return runner->scenario.caveat;
}

bool runner_is_recording(const runner *runner)
{
    return runner->scenario.is_recording;
}

void runner_note_events(runner *runner)
{
    scenario_note_events(&runner->scenario, true);
}

void runner_forget_events(runner *runner)
{
    scenario_empty_window(&runner->scenario);
}

void runner_explain(const runner *runner, const char *prefix, FILE *out)
{
    explain_scenario(&runner->scenario, prefix, out);
}

static void on_command(void *scenario, command command)
{
    (void)command;
    scenario_collect_events(scenario);
}

static void open_screen(runner *runner, line *line)
{
    scenario *scenario = line->scenario;
    if (runner->skinned != line->game->content) {
        skin_free(&runner->skin);
        runner->skinned = NULL;
        if (!line_check(line, skin_load(&runner->skin,
                                        data_directory_of(line->game->content, runner->setup.data),
                                        line->problem) &&
                                  skin_add_layers(&runner->skin, runner->setup.shelf,
                                                  line->game->content, line->problem)))
            return;
        runner->skinned = line->game->content;
    }
    scenario->ui =
        ui_new(&(ui_options){.skin = &runner->skin, .on_command = on_command, .context = scenario});
    ui_attach(scenario->ui, scenario->game, NULL);
}

static void act(line *line)
{
    scenario *scenario = line->scenario;
    if (scenario->window_closed)
        scenario_empty_window(scenario);
    event_clear_all(line->game);
    scenario->earlier_events = scenario->event_count;
    statements_dispatch(line);
    aftermath_settle(scenario->game);
    scenario_flush_events(scenario);
    if (scenario->window.failed)
        line_reject(line, "there is no room for a temporary file to keep so many events");
    if (scenario->window.count > EVENT_LIMIT)
        line_reject(line, "at most %d events may come before one block of expectations",
                    EVENT_LIMIT);
}

verdict runner_step(runner *runner, const script *script, int32_t index, problem *problem)
{
    const statement *statement = &script->statements.items[index];
    scenario *scenario = &runner->scenario;
    if (statement_title(statement)) {
        scenario_restart(scenario);
        return VERDICT_FINE;
    }
    line line = {
        scenario, scenario->game, statement, {script->name, statement->line}, .problem = problem};
    scenario->needs = statement->needs;
    scenario->statements_run++;
    if (statement->needs & NEEDS_SCREEN && !scenario->ui && !statement_begins(statement, "load"))
        open_screen(runner, &line);
    line_split(&line);
    if (statement_is_expectation(statement)) {
        scenario->window_closed = true;
        statements_dispatch(&line);
    } else {
        act(&line);
    }
    return line.verdict;
}

verdict runner_try(runner *runner, game *copy, const statement *expectation, problem *problem)
{
    line line = {
        &runner->scenario, copy, expectation, {"script", expectation->line}, .problem = problem};
    line_split(&line);
    statements_dispatch(&line);
    return line.verdict;
}

verdict runner_say(runner *runner, const char *text, problem *problem)
{
    script said;
    if (!script_parse("script", text, strlen(text), &said, problem))
        return VERDICT_BAD;
    verdict verdict = VERDICT_FINE;
    for (int32_t i = 0; i < said.statements.count && verdict == VERDICT_FINE; i++) {
        said.statements.items[i].needs |= NEEDS_EVENTS;
        verdict = runner_step(runner, &said, i, problem);
    }
    script_free(&said);
    return verdict;
}

bool runner_read_command(runner *runner, const char *text, command *command)
{
    problem ignored;
    line line = {&runner->scenario, runner_game(runner), &(statement){.text = text},
                 .problem = &ignored};
    line_split(&line);
    int found = take_verb(&line);
    if (found >= 0)
        *command = take_command(&line, (verb)found);
    return !line_is_bad(&line);
}
