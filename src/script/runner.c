/* Runs scenarios, and reports on them in TAP with an account of each failure. */
#include "script/runner.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "combat/blast.h"
#include "play/ui.h"
#include "script/expect.h"
#include "script/line.h"
#include "script/script.h"
#include "script/statements.h"
#include "sim/actor.h"
#include "sim/ground.h"
#include "store/event_log.h"

/* ---- Running --------------------------------------------------------------------------------- */
/* Runs statements one at a time. Each is split into words and handed to its function by
 * statements.c. After an action the game settles and its events are passed on; an expectation
 * changes nothing, but closes the window of events that it saw. */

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
                                        shelf_find(runner->setup.shelf, line->game->content),
                                        line->problem)))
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

/* ---- Explaining ------------------------------------------------------------------------------ */
/* Prints what a reader needs to understand a failed scenario: the recent events, the part of the
 * map around the player, the actors and, if there is one, the screen. */

enum { SHOWN_WIDTH = 72, SHOWN_HEIGHT = 24, SHOWN_ACTORS = 12 };

static void show_events(const scenario *scenario, const char *prefix, FILE *out)
{
    int64_t count = scenario->event_count;
    (void)fprintf(out, "%s%s\n", prefix, count ? "recent events:" : "no events so far");
    for (int64_t i = count > RECENT_EVENTS ? count - RECENT_EVENTS : 0; i < count; i++)
        (void)fprintf(out, "%s  %s\n", prefix,
                      expect_event_wording(scenario, &scenario->recent[i % RECENT_EVENTS]).text);
}

static int actor_mark(const game *game, const actor *actor)
{
    const creature *kind = game_kind(game, actor);
    if (actor == game_player(game))
        return '@';
    if (kind)
        return kind->look.glyph[0];
    return (unsigned char)actor->name[0] < 0x80 ? actor->name[0] : '?';
}

static int tile_mark(const game *game, point at)
{
    const actor *actor = game_actor_at(game, at);
    const terrain *terrain = ground_terrain_at(game, at);
    if (actor)
        return actor_mark(game, actor);
    return terrain->symbol[0] ? terrain->symbol[0] : terrain->look.glyph[0];
}

/* The start of a stretch of so many tiles that holds the centre and stays within the size. */
static int stretch_start(int centre, int length, int size)
{
    int start = centre - length / 2;
    start = start + length > size ? size - length : start;
    return start < 0 ? 0 : start;
}

/* Around the player; of a bare floor, only as far as anyone stands. */
static rect shown_area(const game *game)
{
    const board *board = &game->board;
    point player = game_player(game)->at;
    rect area = {stretch_start(player.x, SHOWN_WIDTH, board->width),
                 stretch_start(player.y, SHOWN_HEIGHT, board->height), 1, 1};
    for (point at = {area.x, area.y}; at.y < area.y + SHOWN_HEIGHT; at.y++) {
        for (at.x = area.x; at.x < area.x + SHOWN_WIDTH && board_contains(board, at); at.x++) {
            if (board->width == OPEN_FLOOR && !game_actor_at(game, at))
                continue;
            area.width = at.x - area.x < area.width ? area.width : at.x - area.x + 1;
            area.height = at.y - area.y + 1;
        }
    }
    return area;
}

static void show_map(const game *game, const char *prefix, FILE *out)
{
    rect area = shown_area(game);
    (void)fprintf(out, "%smap from %d,%d at turn %d:\n", prefix, area.x, area.y, game->turns);
    for (point at = {area.x, area.y}; at.y < area.y + area.height; at.y++) {
        (void)fprintf(out, "%s  ", prefix);
        for (at.x = area.x; at.x < area.x + area.width; at.x++)
            (void)fputc(tile_mark(game, at), out);
        (void)fputc('\n', out);
    }
}

static void show_actors(const game *game, const char *prefix, FILE *out)
{
    for (int32_t i = 0; i < game->actors.count && i < SHOWN_ACTORS; i++) {
        const actor *actor = &game->actors.items[i];
        const dc_actor_info *info = dc_get_actor(game->world, actor->handle);
        (void)fprintf(out, "%s  %c %s side=%s at=%d,%d hp=%d/%d state=%s", prefix,
                      actor_mark(game, actor), actor_wording(game, actor).text,
                      side_names[actor_side(game, actor)], actor->at.x, actor->at.y, info->hp,
                      actor_max_hp(game, actor),
                      dc_name(NULL, DC_NAMES_STATE, (int32_t)info->state));
        dc_status_view view;
        for (int32_t j = 0; dc_view_status(game->world, actor->handle, j, &view, sizeof view); j++)
            (void)fprintf(out, " %s", text_copy(view.name, sizeof view.name, view.name));
        (void)fputc('\n', out);
    }
}

static void show_screen(ui *ui, const char *prefix, FILE *out)
{
    char *frame = canvas_to_text(ui_draw(ui));
    (void)fprintf(out, "%sscreen:\n", prefix);
    for (const char *row = frame; *row;) {
        size_t length = strcspn(row, "\n");
        (void)fprintf(out, "%s  %.*s\n", prefix, (int)length, row);
        row += length + (row[length] != '\0');
    }
    free(frame);
}

/* Each line comes after the prefix. */
static void explain_scenario(const scenario *scenario, const char *prefix, FILE *out)
{
    if (scenario->agreed_turn >= 0)
        (void)fprintf(out, "%sthe hash last agreed at turn %d\n", prefix, scenario->agreed_turn);
    show_events(scenario, prefix, out);
    show_map(scenario->game, prefix, out);
    show_actors(scenario->game, prefix, out);
    if (scenario->ui)
        show_screen(scenario->ui, prefix, out);
}

/* ---- TAP ------------------------------------------------------------------------------------- */
/* Runs scenarios one after another, each up to its first statement that is not fine, and prints
 * a line of TAP for each. A failure is followed by its explanation, as TAP comments. */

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
        explain_scenario(&harness->runner->scenario, "#   ", out);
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
