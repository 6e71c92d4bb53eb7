/* Keeps the screen in step with a script runner: it follows the runner to each new game, and shows
 * the events of each statement. */
#include "modes/practice.h"

static void on_game(void *context, game *game, bool fresh)
{
    (void)fresh;
    const practice *self = context;
    if (self->ui)
        ui_replace_game(self->ui, game);
}

/* A statement without events must not make the last statement's messages look old. */
static void on_events(void *context, const game *game)
{
    const practice *self = context;
    if (self->live && (game->events.count > 0 || self->ui->journal.log.fresh == 0))
        ui_observe(self->ui, 0);
}

void practice_init(practice *practice, runner_setup setup)
{
    setup.context = practice;
    setup.on_game = on_game;
    setup.on_events = on_events;
    practice->runner = runner_new(&setup);
}

void practice_attach(practice *practice, ui *ui)
{
    ui_attach(ui, runner_game(practice->runner), NULL);
    ui_set_guide(ui, &practice->guide);
    practice->ui = ui;
    practice->live = true;
}
