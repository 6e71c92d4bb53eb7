/* Keeps the interface's skin in step with the content that is being played, and tells what the
 * loader had to say of it. */
#include "modes/session.h"

enum { REMARKS_TOLD = 3 };

bool session_dress(session *session, const content *content, problem *problem)
{
    skin next;
    if (!session->skin || session->skinned == content)
        return true;
    if (!skin_load(&next, data_directory_of(content, session->setup.data), problem))
        return false;
    bool fine = skin_add_layers(&next, session->setup.shelf, content, problem);
    skin_free(fine ? session->skin : &next);
    if (fine) {
        *session->skin = next;
        session->skinned = content;
    }
    return fine;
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
