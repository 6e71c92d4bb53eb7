/* What the title menu's entries share: a session, and a scripted scene to play in. */
#include "modes/session.h"
#include "play/ui.h"

/* ---- Sessions -------------------------------------------------------------------------------- */
/* Keeps the interface's skin in step with the content that is being played, and tells what the
 * loader had to say of it. */

enum { REMARKS_TOLD = 3 };

bool session_dress(session *session, const content *content, problem *problem)
{
    skin next;
    if (!session->skin || session->skinned == content)
        return true;
    if (!skin_load(&next, data_directory_of(content, session->setup.data),
                   shelf_find(session->setup.shelf, content), problem))
        return false;
    skin_free(session->skin);
    *session->skin = next;
    session->skinned = content;
    return true;
}

/* The log is narrow, so a file goes by its name alone. */
static void tell(ui *ui, tone tone, const problem_list *list)
{
    for (int32_t i = 0; i < list->count && i < REMARKS_TOLD; i++) {
        const problem *each = &list->items[i];
        const char *name = each->text + each->cause;
        while (name > each->text && name[-1] != '/')
            name--;
        ui_say(ui, tone, "%s", name);
    }
    if (list->count > REMARKS_TOLD)
        ui_say(ui, tone, "'dangerclose check' lists %d more.", (int)list->count - REMARKS_TOLD);
}

void session_tell_remarks(session *session)
{
    const content *content = session->ui->game ? session->ui->game->content : NULL;
    const game_data *data =
        content != session->remarked ? shelf_find(session->setup.shelf, content) : NULL;
    session->remarked = content;
    if (!data)
        return;
    remarks_keep(&session->told, &data->remarks);
    tell(session->ui, TONE_WARNING, &data->remarks.warnings);
    tell(session->ui, TONE_DANGER, &data->remarks.faults);
}

/* ---- Practice -------------------------------------------------------------------------------- */
/* Keeps the screen in step with a script runner: it follows the runner to each new game, and shows
 * the events of each statement. */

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
