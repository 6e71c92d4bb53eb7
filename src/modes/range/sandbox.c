/* The scene's history: every change is kept as a statement. Undo restarts the game and runs all
 * the earlier statements again, so it needs no knowledge of what each one changed. */
#include "modes/range/sandbox.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "campaign/progress.h"
#include "script/syntax/wording.h"
#include "store/rules/rules.h"

enum { SMALL_WIDTH = 15, SMALL_HEIGHT = 11 }; /* a fight's board, with a wall round it */

sandbox *sandbox_new(const runner_setup *setup)
{
    sandbox *box = allocate(sizeof *box);
    box->seed = setup->seed ? *setup->seed : 1;
    box->setup = (runner_setup){.content = setup->content,
                                .rules = setup->rules,
                                .data = setup->data,
                                .shelf = setup->shelf,
                                .seed = &box->seed,
                                .difficulty = setup->difficulty};
    practice_init(&box->practice, box->setup);
    return box;
}

static void drop_changes(sandbox *box, int32_t count)
{
    while (box->changes.count > count)
        free(box->changes.items[--box->changes.count].text);
}

void sandbox_free(sandbox *box)
{
    drop_changes(box, 0);
    LIST_FREE(box->changes);
    runner_free(box->practice.runner);
    free(box);
}

const char *sandbox_sequel(const change *change)
{
    if (change->opens)
        return change->intends ? "open\nintend\n" : "open\n";
    return change->intends ? "intend\n" : "";
}

void sandbox_settle(sandbox *box)
{
    const game *game = runner_game(box->practice.runner);
    change added = {.opens = !game->board.is_open && game->board.width <= SMALL_WIDTH &&
                             game->board.height <= SMALL_HEIGHT &&
                             campaign_progress(game)->outcome == RUN_NONE};
    LIST_EACH (actor *const, each, game->living)
        added.intends |= (*each)->act.kind == ACT_UNDECIDED && (*each)->kind != NO_REFERENCE &&
                         *each != game_player(game);
    if (box->changes.count == 0 || !*sandbox_sequel(&added))
        return;
    change *last = &box->changes.items[box->changes.count - 1];
    last->opens |= added.opens;
    last->intends |= added.intends;
    runner_say(box->practice.runner, sandbox_sequel(&added), &(problem){0});
}

void sandbox_replay(const sandbox *box, runner *runner, int32_t count)
{
    problem problem;
    for (int32_t index = 0; index < count; index++) {
        runner_say(runner, box->changes.items[index].text, &problem);
        runner_say(runner, sandbox_sequel(&box->changes.items[index]), &problem);
        runner_forget_events(runner);
    }
}

void sandbox_rewind(sandbox *box, int32_t count)
{
    journal *journal = &box->practice.ui->journal;
    if (count < box->changes.count)
        hit_history_retract(&journal->history, box->changes.items[count].hits_seen);
    drop_changes(box, count);
    box->practice.live = false;
    runner_restart(box->practice.runner);
    sandbox_replay(box, box->practice.runner, count);
    sandbox_settle(box);
    box->practice.live = true;
    game *game = runner_game(box->practice.runner);
    ui_replace_game(box->practice.ui, game);
    while (journal->history.hits.count &&
           journal->history.hits.items[journal->history.hits.count - 1].turn > game->turns)
        journal->history.hits.count--;
}

/* A rules file is written out as what it changed, so that the scene depends on no other file. */
static char *statement_text(const statement *statement, const dc_world *before,
                            const dc_world *after)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = or_abort(open_memstream(&text, &size));
    if (statement->body) {
        (void)fprintf(out, "%s\n%send", statement->text, statement->body);
    } else if (before) {
        (void)fputs("rules\n", out);
        rules_print(after, before, out);
        (void)fputs("end", out);
    } else {
        (void)fputs(statement->text, out);
    }
    (void)fclose(out);
    return or_abort(text);
}

static dc_world *rules_of(const game *game)
{
    return or_abort(
        dc_world_new(&(dc_world_def){.size = sizeof(dc_world_def), .rules = game->world}));
}

bool sandbox_step(sandbox *box, const script *script, int32_t index, problem *problem)
{
    const statement *statement = &script->statements.items[index];
    if (statement_title(statement))
        return problem_at(problem, NO_ORIGIN, "the range holds one scenario");
    int64_t hits_seen = box->practice.ui ? box->practice.ui->journal.history.added : 0;
    dc_world *before =
        statement_begins(statement, "rules") ? rules_of(runner_game(box->practice.runner)) : NULL;
    bool fine = runner_step(box->practice.runner, script, index, problem) == VERDICT_FINE;
    if (fine && !statement_is_expectation(statement))
        LIST_PUSH(box->changes,
                  (change){.text = statement_text(statement, before,
                                                  runner_game(box->practice.runner)->world),
                           .hits_seen = hits_seen});
    else if (!fine && box->practice.ui)
        sandbox_rewind(box, box->changes.count);
    dc_world_free(before);
    return fine;
}

bool sandbox_say(sandbox *box, const char *text, problem *problem)
{
    script said;
    if (!script_parse("range", text, strlen(text), &said, problem))
        return false;
    bool fine = true;
    for (int32_t index = 0; fine && index < said.statements.count; index++)
        fine = sandbox_step(box, &said, index, problem);
    script_free(&said);
    sandbox_settle(box);
    return fine;
}

void sandbox_note(sandbox *box, command command)
{
    LIST_PUSH(
        box->changes,
        (change){.text = duplicate_text(
                     command_wording(runner_game(box->practice.runner)->content, command).text),
                 .hits_seen = box->hits_seen});
}
