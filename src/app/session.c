/* Sets up a sitting at the terminal, and takes it down again. */
#include "app/session.h"

#include "app/loop.h"
#include "base/random.h"
#include "base/text.h"
#include "store/files/home.h"
#include "store/yaml/tree.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { FRESH_SEEDS = 999999999 };

static bool load_data(session *session, problem *problem)
{
    const options *given = session->given;
    data_request request = options_data_request(given);
    return data_load(&request, &session->data, problem) &&
           options_difficulty(given, session->data.content, &session->difficulty, problem);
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

/* Bad preferences never keep anybody from playing. */
static void load_preferences(session *session)
{
    preferences *chosen = &session->preferences;
    char *path = home_config_path("preferences.yaml");
    preferences_load(chosen, path, &session->bad_preferences);
    if (!skin_theme(&session->skin, chosen->theme)) {
        check_theme(&session->skin, chosen->theme, origin_of_theme(path),
                    &session->bad_preferences);
        schema_release(&preferences_schema, chosen);
        schema_preset(&preferences_schema, chosen);
    }
    if (session->bad_preferences.text[0])
        problem_print(&session->bad_preferences);
    free(path);
}

static bool load_look(session *session, problem *problem)
{
    const options *given = session->given;
    if (!skin_load(&session->skin, given->data, problem))
        return false;
    load_preferences(session);
    if (given->given & OPTION_NO_ANIMATION)
        session->preferences.animation = false;
    if (!given->theme)
        return true;
    text_copy(session->preferences.theme, sizeof session->preferences.theme, given->theme);
    return check_theme(&session->skin, given->theme, NO_ORIGIN, problem);
}

static void pass_command_on(void *context, command command)
{
    activity *activity = ((session *)context)->activity;
    if (activity && activity->on_command)
        activity->on_command(activity, command);
}

static bool open_screen(session *session, problem *problem)
{
    session->terminal = terminal_open(session->preferences.mouse, problem);
    if (!session->terminal)
        return false;
    session->ui = ui_new(&(ui_options){
        .skin = &session->skin,
        .preferences = &session->preferences,
        .colours = terminal_colours(session->terminal),
        .unicode = terminal_is_unicode(),
        .on_command = pass_command_on,
        .context = session,
    });
    point size = terminal_size();
    ui_resize(session->ui, size.x, size.y);
    return true;
}

static void close_session(session *session)
{
    if (session->ui) {
        ui_attach(session->ui, NULL, NULL);
        session_switch(session, NULL);
        ui_free(session->ui);
    }
    terminal_close(session->terminal);
    fclose(session->farewell);
    /* After a hang-up there is nobody to tell, and that is no failure. */
    if (isatty(STDOUT_FILENO))
        fputs(session->farewell_text, session->status == EXIT_FINE ? stdout : stderr);
    clearerr(stdout);
    free(session->farewell_text);
    schema_release(&preferences_schema, &session->preferences);
    skin_free(&session->skin);
    data_free(&session->data);
}

int session_run(const options *given, session_opener *open_first)
{
    session session = {.given = given, .difficulty = NO_REFERENCE};
    session.farewell = or_abort(open_memstream(&session.farewell_text, &session.farewell_size));
    problem problem;
    bool started = load_data(&session, &problem) && load_look(&session, &problem) &&
                   open_screen(&session, &problem) && open_first(&session, &problem);
    if (started)
        loop_run(&session);
    close_session(&session);
    if (!started)
        problem_print(&problem);
    return started ? session.status : EXIT_BAD_INPUT;
}

void session_switch(session *session, activity *next)
{
    if (session->activity && session->activity->release)
        session->activity->release(session->activity);
    session->activity = next;
}

uint64_t session_seed(const session *session)
{
    if (session->given->given & OPTION_SEED)
        return session->given->seed;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    random_stream stream = random_from((uint64_t)now.tv_sec, (uint64_t)now.tv_nsec);
    return (uint64_t)random_between(&stream, 1, FRESH_SEEDS);
}
