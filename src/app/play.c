/* The subcommands that use the screen. They differ only in what they open first. */
#include "app/app.h"
#include "campaign/campaign.h"
#include "modes/course.h"
#include "modes/range.h"
#include "modes/replay.h"
#include "modes/run.h"

enum {
    SCREEN_OPTIONS = OPTION_DATA | OPTION_MOD | OPTION_THEME | OPTION_NO_ANIMATION,
    GAME_OPTIONS = SCREEN_OPTIONS | OPTION_SEED | OPTION_MODE | OPTION_DIFFICULTY | OPTION_RULES |
                   OPTION_CAMPAIGN | OPTION_HERO,
};

static const char *operand(const app *app)
{
    return app->given->operand_count ? app->given->operands[0] : NULL;
}

static bool open_title_menu(app *app, problem *problem)
{
    (void)problem;
    title_menu_open(app);
    return true;
}

const subcommand title_subcommand = {
    .name = "",
    .summary = "a roguelike about grenades and friendly fire",
    .details = "Without a command, the title menu opens.\n"
               "'dangerclose COMMAND --help' describes a command; dangerclose(6) is the manual.",
    .accepts = GAME_OPTIONS,
    .open = open_title_menu,
    .opens_stored = true,
    .plays_main = true,
};

static bool open_new(app *app, problem *problem)
{
    run_start start = app_run_start(app);
    if (app->given->given & OPTION_DAILY) {
        if (app->given->given & OPTION_SEED)
            return problem_at(problem, NO_ORIGIN, "give either --daily or --seed");
        start.seed = daily_seed(time(NULL));
    }
    return check_campaign(app->given, app->data->content, problem) &&
           run_begin(&app->session, app->data, &start, problem);
}

const subcommand new_subcommand = {
    .name = "new",
    .summary = "start a new run",
    .details = "A run in progress is set aside, never lost.",
    .accepts = GAME_OPTIONS | OPTION_DAILY,
    .open = open_new,
    .plays_main = true,
};

const subcommand continue_subcommand = {
    .name = "continue",
    .summary = "go on with the run in progress",
    .details = "The run keeps the seed, difficulty, rules, data and mods that it began with.",
    .accepts = SCREEN_OPTIONS,
    .open = title_menu_resume,
    .opens_stored = true,
};

static bool open_tutorial(app *app, problem *problem)
{
    return tutorial_open(app->session.ui, &app->session.setup, operand(app), problem);
}

const subcommand tutorial_subcommand = {
    .name = "tutorial",
    .operands = "[LESSON]",
    .summary = "learn the rules in one-minute lessons",
    .details = "LESSON is the number or the name of the lesson to start at.",
    .accepts = SCREEN_OPTIONS,
    .open = open_tutorial,
};

static bool open_puzzle(app *app, problem *problem)
{
    return puzzles_open(app->session.ui, &app->session.setup, operand(app), problem);
}

const subcommand puzzle_subcommand = {
    .name = "puzzle",
    .operands = "[NAME]",
    .summary = "solve small boards in one to three turns",
    .details = "NAME is the number or the name of a puzzle. Without it they are listed.",
    .accepts = SCREEN_OPTIONS,
    .open = open_puzzle,
};

static bool open_range(app *app, problem *problem)
{
    return operand(app) ? range_open(app->session.ui, &app->session.setup, operand(app), problem)
                        : title_menu_open_range(app, problem);
}

const subcommand range_subcommand = {
    .name = "range",
    .operands = "[FILE]",
    .summary = "try any throw on anybody, under any rules",
    .details = "FILE is a script, whose first scenario sets the scene.",
    .accepts = GAME_OPTIONS,
    .open = open_range,
};

static bool open_replay(app *app, problem *problem)
{
    return viewer_open(&app->session, operand(app), REQUEST_QUIT, problem);
}

const subcommand replay_subcommand = {
    .name = "replay",
    .operands = "FILE",
    .summary = "watch a recording or a script",
    .details = "Space pauses, Right steps, Left goes back, + and - change the speed.\n"
               "t, k and d go to the next throw, team kill or district.\n"
               "PgUp and PgDn jump, Home and End go to the ends, [ and ] change the scenario.",
    .accepts = GAME_OPTIONS | OPTION_CAST,
    .open = open_replay,
    .opens_stored = true,
};
