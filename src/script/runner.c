/* The table of statements, and the life of the game that they act on. */
#include "script/runner.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "campaign/game.h"
#include "script/statements.h"
#include "sim/actors/ground.h"
#include "sim/actors/roster.h"
#include "sim/combat/aftermath.h"
#include "store/saves/save.h"

static void do_roll(line *line);
static void do_reload(line *line);
static void do_refused(line *line);

const statement_form statement_forms[] = {
    {"scenario", NULL, SETS_UP}, /* its title is not split into words */
    {"seed", do_seed, SETS_UP},
    {"mode", do_mode, SETS_UP},
    {"set", do_set, SETS_UP},
    {"rules", do_rules, SETS_UP},
    {"map", do_map, SETS_UP},
    {"terrain", do_terrain, SETS_UP},
    {"zone", do_zone, SETS_UP},
    {"loot", do_loot, SETS_UP},
    {"campaign", do_campaign, SETS_UP},
    {"district", do_district, SETS_UP},
    {"recorded", do_recorded, SETS_UP},
    {"teams", do_teams, SETS_UP},
    {"actor", do_actor, SETS_UP},
    {"adjust", do_adjust, SETS_UP},
    {"remove", do_remove, SETS_UP},
    {"give", do_give, SETS_UP},
    {"grant", do_grant, SETS_UP},

    {"refused", do_refused, ACTS},
    {"keys", do_keys, ACTS},
    {"roll", do_roll, ACTS},

    {"hit", do_hit, ACTS},
    {"heal", do_heal, ACTS},
    {"afflict", do_afflict, ACTS},
    {"cure", do_cure, ACTS},
    {"invulnerable", do_invulnerable, ACTS},
    {"combat", do_combat, ACTS},
    {"join", do_join, ACTS},
    {"witness", do_witness, ACTS},
    {"amends", do_amends, MAY_BE_REFUSED},
    {"start-revive", do_start_revive, MAY_BE_REFUSED},
    {"stop-revive", do_stop_revive, MAY_BE_REFUSED},
    {"attempt", do_attempt, ACTS},
    {"advance", do_advance, ACTS},
    {"reload", do_reload, ACTS},

    {"expect", do_expect, ACTS},
    {NULL, NULL, ACTS},
};

bool statement_is_set_up(const statement *statement)
{
    for (const statement_form *form = statement_forms; form->class == SETS_UP; form++)
        if (statement_begins(statement, form->name))
            return true;
    return false;
}

static int32_t force_roll(void *context, const dc_roll_info *roll)
{
    runner *runner = context;
    for (int32_t i = 0; i < runner->rolls.count; i++) {
        forced_roll forced = runner->rolls.items[i];
        if (forced.purpose == roll->purpose) {
            LIST_REMOVE(runner->rolls, i);
            return forced.result;
        }
    }
    return 0;
}

static void do_roll(line *line)
{
    forced_roll forced = {.purpose = take_rule_word(line, DC_NAMES_PURPOSE)};
    bool is_percent = forced.purpose == DC_PURPOSE_STATUS || forced.purpose == DC_PURPOSE_HIT;
    forced.result = take_number(line, "roll", 1, is_percent ? 100 : DC_MAX_AMOUNT);
    if (line->runner->rolls.count == ROLL_LIMIT)
        line_reject(line, "at most %d forced rolls may be waiting", ROLL_LIMIT);
    if (line_is_whole(line))
        LIST_PUSH(line->runner->rolls, forced);
}

static void replace_game(runner *runner, game *next, bool fresh)
{
    game *old = runner->game;
    runner->game = next;
    dc_set_roll_hook(next->world, force_roll, runner);
    if (runner->ui)
        ui_replace_game(runner->ui, next);
    if (runner->setup.on_game)
        runner->setup.on_game(runner->setup.context, next, fresh);
    if (old)
        game_free(old);
}

static void do_reload(line *line)
{
    if (!line_is_whole(line))
        return;
    problem why;
    buffer saved = save_encode(line->game, NULL);
    game *loaded = save_decode("save", saved.data, saved.size, line->game->content, NULL, &why);
    free(saved.data);
    if (loaded)
        replace_game(line->runner, line->game = loaded, false);
    else
        line_fail(line, "the saved game does not load: %s", why.text + why.cause);
}

static void forget_scenario(runner *runner)
{
    if (runner->ui)
        ui_free(runner->ui);
    runner->ui = NULL;
    cast_free(&runner->cast);
    runner_forget_events(runner);
    runner->rolls.count = 0;
    runner->event_count = 0;
    runner->caveat = NULL;
    runner->agreed_turn = -1;
}

void runner_restart(runner *runner)
{
    const runner_setup *setup = &runner->setup;
    game *fresh = game_new(setup->content, setup->rules, setup->seed ? *setup->seed : 1);
    ground_reset(fresh, OPEN_FLOOR, OPEN_FLOOR, setup->content->basics.floor);
    roster_place(fresh, game_player(fresh), (point){OPEN_START, OPEN_START});
    aftermath_settle(fresh);
    forget_scenario(runner);
    cast_add(&runner->cast, "you", game_player(fresh)->handle);
    replace_game(runner, fresh, true);
}

runner *runner_new(const runner_setup *setup)
{
    runner *runner = allocate(sizeof *runner);
    runner->setup = *setup;
    runner_restart(runner);
    return runner;
}

void runner_free(runner *runner)
{
    if (!runner)
        return;
    forget_scenario(runner);
    game_free(runner->game);
    skin_free(&runner->skin);
    LIST_FREE(runner->rolls);
    LIST_FREE(runner->window.events);
    for (int party = 0; party < PARTIES; party++) {
        LIST_FREE(runner->window.chains[party].buckets);
        LIST_FREE(runner->window.chains[party].links);
    }
    free(runner);
}

game *runner_game(const runner *runner)
{
    return runner->game;
}

const char *runner_caveat(const runner *runner)
{
    return runner->caveat;
}

void runner_forget_events(runner *runner)
{
    window *window = &runner->window;
    window->events.count = 0;
    for (int party = 0; party < PARTIES; party++)
        window->chains[party].links.count = 0;
    window->closed = false;
}

static void note_events(runner *runner, bool keep)
{
    window *window = &runner->window;
    LIST_EACH (const game_event, event, runner->game->events) {
        runner->recent[runner->event_count++ % RECENT_EVENTS] = *event;
        if (keep && window->events.count <= EVENT_LIMIT)
            LIST_PUSH(window->events, *event);
    }
}

void runner_note_events(runner *runner)
{
    note_events(runner, true);
}

void runner_collect(runner *runner)
{
    note_events(runner, (runner->needs & NEEDS_EVENTS) != 0);
    if (runner->setup.on_events)
        runner->setup.on_events(runner->setup.context, runner->game);
}

void runner_flush(runner *runner)
{
    if (runner->ui)
        ui_observe(runner->ui, 0);
    runner_collect(runner);
    event_clear_all(runner->game);
}

void limit_events(line *line, int64_t first)
{
    if (line->runner->event_count - first > EVENT_LIMIT)
        line_reject(line, "one statement may bring at most %d events", EVENT_LIMIT);
}

void line_answer(line *line, dc_error error)
{
    if (error != DC_OK && error != DC_ERROR_STATE)
        line_reject(line, "the rules refuse this: %s",
                    dc_describe(NULL, DC_NAMES_ERROR, (int32_t)error));
    else if (line->must_be_refused && error == DC_OK)
        line_fail(line, "expected a refusal, but the rules allowed it");
}

static void reject_keyword(line *line, const char *keyword)
{
    nearest search = {.typed = keyword};
    for (const statement_form *form = statement_forms; form->name; form++)
        nearest_offer(&search, form->name);
    for (int i = 0; i < VERB_COUNT; i++)
        nearest_offer(&search, verb_forms[i].name);
    line_reject_unknown(line, "statement", &search);
}

static void dispatch(line *line)
{
    const char *keyword = take_word(line, "statement");
    const statement_form *form = statement_forms;
    while (form->name && !(form->run && words_match(form->name, keyword)))
        form++;
    if (line_is_bad(line))
        return;
    if (form->name && line->must_be_refused && form->class != MAY_BE_REFUSED)
        line_reject(line, "'%s' is no command, so it cannot be refused", form->name);
    else if (form->name)
        form->run(line);
    else if (find_verb(keyword) >= 0)
        do_command(line, (verb)find_verb(keyword));
    else
        reject_keyword(line, keyword);
}

static void do_refused(line *line)
{
    line->must_be_refused = true;
    dispatch(line);
}

static void act(line *line)
{
    runner *runner = line->runner;
    if (runner->window.closed)
        runner_forget_events(runner);
    event_clear_all(line->game);
    dispatch(line);
    aftermath_settle(line->game);
    runner_flush(runner);
    if (runner->window.events.count > EVENT_LIMIT)
        line_reject(line, "at most %d events may come before one block of expectations",
                    EVENT_LIMIT);
}

static verdict carry_out(runner *runner, const char *file, const statement *statement,
                         problem *problem)
{
    if (statement_title(statement)) {
        runner_restart(runner);
        return VERDICT_FINE;
    }
    line line; /* too large to zero for each statement */
    line.runner = runner;
    line.game = runner->game;
    line.statement = statement;
    line.where = (origin){file, statement->line};
    line.problem = problem;
    line.verdict = VERDICT_FINE;
    line.must_be_refused = false;
    if (runner->needs & NEEDS_SCREEN)
        screen_prepare(&line);
    line_split(&line);
    if (statement_is_expectation(statement)) {
        runner->window.closed = true;
        dispatch(&line);
    } else {
        act(&line);
    }
    return line.verdict;
}

verdict runner_step(runner *runner, const script *script, int32_t index, problem *problem)
{
    const statement *statement = &script->statements.items[index];
    runner->needs = statement->needs;
    return carry_out(runner, script->name, statement, problem);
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
