/* dangerclose simulate: turns the options into a study. */
#include <string.h>

#include "app/options.h"
#include "formats/words.h"
#include "study/study.h"

enum { DEFAULT_GAMES = 100, DEFAULT_MAX_TURNS = 6000 };

static option_list or_else(const option_list *given, const char *otherwise)
{
    return given->count > 0 ? *given : (option_list){{otherwise}, 1};
}

static bool add_trial(study *study, const options *given, const char *bot, const char *rules,
                      const char *mode, problem *problem)
{
    int32_t kind = word_of_list(bot_names, "bot", bot, NO_ORIGIN, problem);
    if (kind < 0)
        return false;
    data_request request = options_data_request(given);
    request.rules_files = &rules;
    request.rules_count = strcmp(rules, OWN_RULES) != 0;
    request.mode = mode;
    request.rules_only = true;
    game_data data;
    bool loads = data_load(&request, &data, problem);
    trial added = {.bot = (bot_kind)kind,
                   .rules_name = rules,
                   .rules = data.rules,
                   .mode_was_chosen = data.mode_was_chosen};
    if (loads)
        remarks_keep(&study->data.remarks, &data.remarks);
    data.rules = NULL;
    data_free(&data);
    while (added.baseline < study->trials.count && trial_baseline(study, &added)->bot != added.bot)
        added.baseline++;
    LIST_PUSH(study->trials, added);
    return loads;
}

static bool add_trials(study *study, const options *given, problem *problem)
{
    option_list bots = or_else(&given->bots, bot_names[BOT_CAREFUL]);
    option_list rules = or_else(&given->rules, OWN_RULES);
    option_list modes = or_else(&given->modes, NULL);
    for (int bot = 0; bot < bots.count; bot++)
        for (int file = 0; file < rules.count; file++)
            for (int mode = 0; mode < modes.count; mode++)
                if (!add_trial(study, given, bots.items[bot], rules.items[file], modes.items[mode],
                               problem))
                    return false;
    return true;
}

static bool set_up(study *study, const options *given, problem *problem)
{
    if (study->start.seed > UINT64_MAX - (uint64_t)(study->games - 1))
        return problem_at(problem, NO_ORIGIN, "the last game's seed would be too large");
    data_request own = options_data_request(given);
    own.rules_count = 0;
    return data_load(&own, &study->data, problem) &&
           check_campaign(given, study->data.content, problem) &&
           options_start(given, study->data.content, &study->start, problem) &&
           add_trials(study, given, problem);
}

static int simulate(const options *given)
{
    study study = {
        .start = run_start_default(given->given & OPTION_SEED ? given->seed : 1),
        .games = given->games ? (int64_t)given->games : DEFAULT_GAMES,
        .max_turns = given->max_turns ? (int32_t)given->max_turns : DEFAULT_MAX_TURNS,
        .jobs = given->jobs ? (int)given->jobs : 1,
        .audit = given->given & OPTION_AUDIT,
        .record = given->record,
    };
    problem problem;
    bool ready = set_up(&study, given, &problem);
    remarks_print(&study.data.remarks);
    if (!ready)
        problem_print(&problem);
    bool played = ready && study_play(&study);
    if (played)
        (given->given & OPTION_JSON ? study_print_json : study_print_table)(&study);
    study_release(&study);
    LIST_EACH (trial, each, study.trials)
        dc_world_free(each->rules);
    LIST_FREE(study.trials);
    data_free(&study.data);
    return played ? EXIT_FINE : EXIT_BAD_INPUT;
}

const subcommand simulate_subcommand = {
    .name = "simulate",
    .summary = "let bots play, and compare policies on the same seeds",
    .details = "The bots are careful (the default), planner, saint, tactless, lazy, reckless,\n"
               "no-grenades, frag-only and random. Each plays 100 games from seed 1, of at most\n"
               "6000 turns, unless told otherwise. Each --rules FILE is a policy of its own,\n"
               "and `--rules default` is the campaign's:\n"
               "\n"
               "  dangerclose simulate --games 200 --bot careful,reckless --mode siege,off,full\n"
               "  dangerclose simulate --campaign harbor --rules harbor-before --rules default",
    .accepts = OPTION_GAMES | OPTION_SEED | OPTION_BOTS | OPTION_MODES | OPTION_DIFFICULTY |
               OPTION_RULES | OPTION_DATA | OPTION_JOBS | OPTION_MAX_TURNS | OPTION_JSON |
               OPTION_RECORD | OPTION_AUDIT | OPTION_MOD | OPTION_CAMPAIGN | OPTION_HERO,
    .run = simulate,
    .plays_main = true,
};
