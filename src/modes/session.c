/* Keeps the interface's skin in step with the content that is being played. */
#include "modes/session.h"

bool session_dress(session *session, const content *content, problem *problem)
{
    skin next;
    if (!session->skin || session->skinned == content)
        return true;
    if (!skin_load(&next, session->setup.data, problem))
        return false;
    bool fine = skin_add_layers(&next, session->setup.shelf, content, problem);
    skin_free(fine ? session->skin : &next);
    if (fine) {
        *session->skin = next;
        session->skinned = content;
    }
    return fine;
}
