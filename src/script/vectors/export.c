/* Runs a script's scenarios one after another, each with a draft that listens to the runner. */
#include "script/vectors/export.h"

#include "script/vectors/draft.h"

#include <stdio.h>
#include <string.h>

enum { VECTORS_VERSION = 1 };

typedef struct exporter {
    runner *runner;
    draft *draft;
    const script *script;
    FILE *out, *notes;
} exporter;

static void on_note(void *context, const script_note *note)
{
    draft_take_note(((exporter *)context)->draft, note);
}

static void on_events(void *context, const game *game)
{
    draft_take_events(((exporter *)context)->draft, game);
}

static int32_t on_roll(void *context, const dc_roll_info *roll, int32_t forced)
{
    return draft_take_roll(((exporter *)context)->draft, roll, forced);
}

static void write_vector(const exporter *exporter, const char *title)
{
    const char *slash = strrchr(exporter->script->name, '/');
    json_t *vector = json_pack("{si so so}", "version", VECTORS_VERSION, "name", json_text(title),
                               "file", json_text(slash ? slash + 1 : exporter->script->name));
    draft_finish(exporter->draft, vector);
    (void)json_dumpf(vector, exporter->out, JSON_COMPACT);
    (void)fputc('\n', exporter->out);
    json_decref(vector);
}

static verdict report(const exporter *exporter, verdict verdict, const problem *problem)
{
    (void)fprintf(exporter->notes, "%s\n", problem->text);
    return verdict;
}

static verdict export_scenario(const exporter *exporter, int32_t first)
{
    const script *script = exporter->script;
    const statement *statements = script->statements.items;
    const char *title = statement_title(&statements[first]);
    int32_t end = script_scenario_end(script, first);
    problem problem;
    for (int32_t i = first + 1; i < end; i++) {
        verdict verdict = runner_step(exporter->runner, script, i, &problem);
        if (verdict != VERDICT_FINE)
            return report(exporter, verdict, &problem);
        if (!draft_end_statement(exporter->draft, &statements[i], runner_game(exporter->runner))) {
            problem_at(&problem, (origin){script->name, statements[i].line},
                       "skipped '%.100s': '%.60s' needs the game's grid or content", title,
                       statements[i].text);
            return report(exporter, VERDICT_FINE, &problem);
        }
    }
    if (!draft_expects(exporter->draft)) {
        problem_at(&problem, (origin){script->name, statements[first].line},
                   "this scenario expects nothing");
        return report(exporter, VERDICT_FAILED, &problem);
    }
    write_vector(exporter, title);
    return VERDICT_FINE;
}

verdict export_vectors(runner_setup setup, const script *script, FILE *out, FILE *notes)
{
    exporter exporter = {.script = script, .out = out, .notes = notes};
    if (script->statements.count == 0) {
        problem problem;
        problem_at(&problem, (origin){script->name, 1}, "there is no scenario to export");
        return report(&exporter, VERDICT_FAILED, &problem);
    }
    setup.context = &exporter;
    setup.on_game = NULL;
    setup.on_events = on_events;
    setup.on_note = on_note;
    setup.on_roll = on_roll;
    exporter.runner = runner_new(&setup);
    verdict worst = VERDICT_FINE;
    for (int32_t i = 0; i < script->statements.count; i = script_scenario_end(script, i)) {
        runner_restart(exporter.runner);
        exporter.draft = draft_new(runner_game(exporter.runner));
        verdict verdict = export_scenario(&exporter, i);
        draft_free(exporter.draft);
        worst = verdict > worst ? verdict : worst;
    }
    runner_free(exporter.runner);
    return worst;
}
