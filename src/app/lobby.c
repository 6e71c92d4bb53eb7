/* The title menu: what it has to offer, and where each choice leads. */
#include "app/lobby.h"

#include "app/practice.h"
#include "base/text.h"
#include "modes/replay/viewer.h"
#include "modes/run/run.h"
#include "store/files/home.h"
#include "ui/screens/screens.h"

#include <stdlib.h>
#include <string.h>

typedef struct lobby {
    activity activity;
    char saved[128];
    score_table scores;
    path_list recordings;     /* the oldest first */
    LIST(const char *) names; /* of the recordings, the newest first */
} lobby;

static void release(activity *activity)
{
    lobby *self = (lobby *)activity;
    LIST_FREE(self->scores.scores);
    LIST_FREE(self->names);
    path_list_free(&self->recordings);
    free(self);
}

static const char *describe_save(lobby *self, const content *content)
{
    problem problem;
    if (!save_exists(SAVE_LATEST))
        return NULL;
    game *game = save_read(SAVE_LATEST, content, NULL, &problem);
    if (!game)
        return "the save will not load";
    score standing = score_of(game);
    game_free(game);
    return text_format(self->saved, sizeof self->saved, "%s, turn %d", standing.district,
                       (int)standing.turns);
}

static bool find_recordings(lobby *self, problem *problem)
{
    char *directory = home_data_path(RECORDINGS_DIRECTORY);
    bool fine =
        !file_is_directory(directory) || file_list(directory, ".play", &self->recordings, problem);
    for (int32_t i = self->recordings.count - 1; i >= 0; i--)
        LIST_PUSH(self->names, strrchr(self->recordings.items[i], '/') + 1);
    free(directory);
    return fine;
}

static void tell(session *session, const char *title, const problem *problem)
{
    if (problem->text[0])
        open_notice(session->ui, title, problem->text, NULL, 0);
}

void lobby_open(session *session)
{
    problem bad_scores = {0};
    problem bad_recordings = {0};
    lobby *self = allocate(sizeof *self);
    self->activity.release = release;
    ui_attach(session->ui, NULL, NULL);
    session_switch(session, &self->activity);
    scores_load(&self->scores, &bad_scores);
    find_recordings(self, &bad_recordings);
    title_setup setup = {
        .content = session->data.content,
        .rules = session->data.rules,
        .seed = session_seed(session),
        .difficulty = session->difficulty,
        .saved = describe_save(self, session->data.content),
        .scores = &self->scores,
        .replays = self->names.items,
        .replay_count = self->names.count,
    };
    open_title(session->ui, &setup);
    tell(session, "The scores cannot be read", &bad_scores);
    tell(session, "The recordings cannot be listed", &bad_recordings);
    tell(session, "Your preferences are not in use", &session->bad_preferences);
    session->bad_preferences.text[0] = '\0';
}

void lobby_offer_previous(session *session, const problem *problem)
{
    static const offer offers[] = {
        {"Load the previous save", REQUEST_PREVIOUS_SAVE},
        {"Back to the title", REQUEST_NONE},
    };
    char text[sizeof problem->text + 64];
    snprintf(text, sizeof text, "%s\n\nThat file is kept as it is.", problem->text);
    open_notice(session->ui, "The save will not load", text, offers, COUNT_OF(offers));
}

static bool watch(session *session, int32_t index, problem *problem)
{
    const path_list *paths = &((lobby *)session->activity)->recordings;
    return viewer_open(session, paths->items[paths->count - 1 - index], REQUEST_TITLE, problem);
}

static bool resume(session *session, problem *problem)
{
    switch (run_resume(session, SAVE_LATEST, problem)) {
    case RESUME_FAILED:
        return false;
    case RESUME_TRY_PREVIOUS:
        lobby_offer_previous(session, problem);
        return true;
    default:
        return true;
    }
}

static bool start(session *session, request request, problem *problem)
{
    switch (request.type) {
    case REQUEST_NEW_GAME:
        return run_begin(session, request.seed, request.difficulty, request.mode, problem);
    case REQUEST_CONTINUE:
        return resume(session, problem);
    case REQUEST_PREVIOUS_SAVE:
        return run_resume(session, SAVE_PREVIOUS, problem) == RESUMED;
    case REQUEST_TUTORIAL:
        return practice_tutorial(session, NULL, problem);
    case REQUEST_RANGE:
        return practice_range(session, NULL, problem);
    case REQUEST_REPLAY:
        return watch(session, request.index, problem);
    default:
        lobby_open(session);
        return true;
    }
}

void lobby_follow(session *session, request request)
{
    problem problem;
    if (!start(session, request, &problem))
        tell(session, "That cannot be opened", &problem);
}
