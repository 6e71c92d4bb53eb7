/* Lists the recordings by what each says of itself. */
#include "modes/replay.h"

#include <stdlib.h>
#include <string.h>

#include "formats/file.h"
#include "script/recorder.h"
#include "ui/phrase.h"

/* A recording from before 1.2.0 gives at most its hero's id. */
static const char *hero_name(shelf *shelf, const recording_facts *facts)
{
    problem ignored;
    if (facts->hero_name[0])
        return facts->hero_name;
    const game_data *data =
        facts->release[0] ? shelf_get(shelf, facts->campaign, NULL, &ignored) : NULL;
    if (!data)
        return facts->hero;
    const content *content = data->content;
    int32_t hero = content_find(content, TABLE_HERO, facts->hero);
    if (!facts->hero[0] && content->campaign.heroes.count == 1)
        hero = content->campaign.heroes.items[0];
    return hero == NO_REFERENCE ? facts->hero : content->heroes.items[hero].name;
}

/* The game names a recording for when it began: 2031-05-17-101500-seed-42.play. */
static phrase date_of(const char *name)
{
    static const char form[] = "0000-00-00-000000";
    for (size_t i = 0; form[i]; i++)
        if (form[i] == '0' ? name[i] < '0' || name[i] > '9' : name[i] != form[i])
            return (phrase){""};
    return phrase_of("%.10s %.2s:%.2s", name, name + 11, name + 13);
}

filename cast_path_of(const char *recording)
{
    return path_format("%.*s.cast", (int)(path_suffix(recording) - recording), recording);
}

static replay_entry describe(shelf *shelf, const char *path)
{
    const recording_facts facts = recording_facts_of(path);
    const filename cast = cast_path_of(path);
    replay_entry entry = {.path = duplicate_text(path),
                          .cast = file_exists(cast.text) ? duplicate_text(cast.text) : NULL,
                          .date = date_of(path_last_name(path)),
                          .outcome = facts.outcome};
    text_copy(entry.hero, sizeof entry.hero, hero_name(shelf, &facts));
    memcpy(entry.campaign, facts.campaign, sizeof entry.campaign);
    memcpy(entry.release, facts.release, sizeof entry.release);
    return entry;
}

bool replays_find(shelf *shelf, replay_list *replays, problem *problem)
{
    path_list paths = {0};
    const filename directory = home_data_path(RECORDINGS_DIRECTORY);
    bool fine =
        !file_is_directory(directory.text) || file_list(directory.text, ".play", &paths, problem);
    for (int32_t i = paths.count - 1; i >= 0; i--)
        LIST_PUSH(*replays, describe(shelf, paths.items[i]));
    path_list_free(&paths);
    return fine;
}

void replays_free(replay_list *replays)
{
    LIST_EACH (replay_entry, each, *replays) {
        free(each->path);
        free(each->cast);
    }
    LIST_FREE(*replays);
}
