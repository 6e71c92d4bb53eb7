/* What every subcommand starts from, and the loop that runs a session in the terminal. */
#ifndef APP_APP_H
#define APP_APP_H

#include "app/options.h"
#include "campaign/campaign.h"
#include "modes/session.h"
#include "term/terminal.h"

/* The program while it has the terminal: all that it has loaded, and what is being played. */
typedef struct app {
    session session;
    const options *given;
    shelf shelf;
    const game_data *data; /* of the campaign that the options ask for */
    run_start start;       /* as the options ask; use app_run_start() */
    skin skin;
    preferences preferences; /* as at the start */
    filename preferences_path;
    problem_list notices; /* about the player's files, until they have been told */
    terminal *terminal;
    bool over;
    int status;

    /* The memory behind session.exit_text. */
    char *exit_buffer;
    size_t exit_size;
} app;

/* Loads the data, takes the terminal, opens the first screen and plays; or with --cast, writes that
 * instead. Returns the exit status. */
int app_run(const options *given, app_opener *open_first);

/* What the options ask for. Without --seed, each call picks a new seed of at most nine digits. */
run_start app_run_start(const app *app);

/* The title menu: what it has to offer, and where each choice leads. */

/* Becomes the session's activity. */
void title_menu_open(app *app);

/* Starts what was asked for. If that fails, a notice says why and nothing else changes. */
void title_menu_follow(app *app, request request);

/* The standing scene, under the main campaign unless the options or the mods ask for another. */
bool title_menu_open_range(app *app, problem *problem);

/* Goes on with the latest save. If it will not load, the title says why and offers the one before.
 */
bool title_menu_resume(app *app, problem *problem);

#endif
