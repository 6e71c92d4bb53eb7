/* Loads the data, the skin and the preferences, opens the terminal and runs the loop. Afterwards
 * it restores the terminal, and only then prints what the activities left for the player to read.
 */
#include "app/app.h"

#include "app/loop.h"
#include "base/random.h"
#include "base/text.h"
#include "store/files/home.h"
#include "store/yaml/tree.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { FRESH_SEEDS = 999999999 };

static bool load_data(app *app, problem *problem)
{
    const options *given = app->given;
    data_request request = options_data_request(given);
    if (!data_load(&request, &app->data, problem))
        return false;
    app->session.setup = options_runner_setup(given, &app->data);
    app->session.has_rules_files = given->rules.count > 0;
    return options_difficulty(given, app->data.content, &app->start.difficulty, problem);
}

static bool check_theme(const skin *skin, const char *name, origin where, problem *problem)
{
    if (skin_theme(skin, name))
        return true;
    nearest search = {.typed = name};
    LIST_EACH (const theme, each, skin->themes)
        nearest_offer(&search, each->id);
    return problem_unknown(problem, where, "theme", &search);
}

static origin origin_of_theme(const char *path)
{
    tree file;
    problem ignored;
    origin where = {path, 0};
    if (tree_load(path, &file, &ignored)) {
        const node *key = node_key(file.nodes.items, "theme");
        where.line = key ? key->where.line : 0;
        tree_free(&file);
    }
    return where;
}

/* Bad preferences are reported, and the defaults are used. */
static void load_preferences(app *app)
{
    preferences *chosen = &app->preferences;
    char *path = home_config_path("preferences.yaml");
    preferences_load(chosen, path, &app->bad_preferences);
    if (!skin_theme(&app->skin, chosen->theme)) {
        check_theme(&app->skin, chosen->theme, origin_of_theme(path), &app->bad_preferences);
        schema_release(&preferences_schema, chosen);
        schema_preset(&preferences_schema, chosen);
    }
    if (app->bad_preferences.text[0])
        problem_print(&app->bad_preferences);
    free(path);
}

static bool load_look(app *app, problem *problem)
{
    const options *given = app->given;
    if (!skin_load(&app->skin, given->data, problem))
        return false;
    load_preferences(app);
    if (given->given & OPTION_NO_ANIMATION)
        app->preferences.animation = false;
    if (!given->theme)
        return true;
    text_copy(app->preferences.theme, sizeof app->preferences.theme, given->theme);
    return check_theme(&app->skin, given->theme, NO_ORIGIN, problem);
}

static void pass_command_on(void *context, command command)
{
    activity *activity = ((app *)context)->session.activity;
    if (activity && activity->on_command)
        activity->on_command(activity, command);
}

static bool open_screen(app *app, problem *problem)
{
    app->terminal = terminal_open(app->preferences.mouse, problem);
    if (!app->terminal)
        return false;
    app->session.ui = ui_new(&(ui_options){
        .skin = &app->skin,
        .preferences = &app->preferences,
        .colours = terminal_colours(app->terminal),
        .unicode = terminal_is_unicode(),
        .on_command = pass_command_on,
        .context = app,
    });
    point size = terminal_size();
    ui_resize(app->session.ui, size.x, size.y);
    return true;
}

static void close_app(app *app)
{
    if (app->session.ui) {
        ui_attach(app->session.ui, NULL, NULL);
        session_switch(&app->session, NULL);
        ui_free(app->session.ui);
    }
    terminal_close(app->terminal);
    fclose(app->session.exit_text);
    /* After a hang-up the terminal is gone, so a failed write is not an error. */
    if (isatty(STDOUT_FILENO))
        fputs(app->exit_buffer, app->status == EXIT_FINE ? stdout : stderr);
    clearerr(stdout);
    free(app->exit_buffer);
    schema_release(&preferences_schema, &app->preferences);
    skin_free(&app->skin);
    data_free(&app->data);
}

int app_run(const options *given, app_opener *open_first)
{
    app app = {.given = given, .start = run_start_default(given->seed)};
    app.session.exit_text = or_abort(open_memstream(&app.exit_buffer, &app.exit_size));
    problem problem;
    bool started = load_data(&app, &problem) && load_look(&app, &problem) &&
                   open_screen(&app, &problem) && open_first(&app, &problem);
    if (started)
        loop_run(&app);
    close_app(&app);
    if (!started)
        problem_print(&problem);
    return started ? app.status : EXIT_BAD_INPUT;
}

static uint64_t fresh_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    random_stream stream = random_from((uint64_t)now.tv_sec, (uint64_t)now.tv_nsec);
    return (uint64_t)random_between(&stream, 1, FRESH_SEEDS);
}

run_start app_run_start(const app *app)
{
    run_start start = app->start;
    if (!(app->given->given & OPTION_SEED))
        start.seed = fresh_seed();
    return start;
}
