/* Lists the saves by loading each. A previous save belongs to the run that has its id. */
#include "store/saves/saved_runs.h"

#include "campaign/game.h"
#include "store/files/home.h"
#include "store/saves/scores.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

phrase saved_run_place(const game *game)
{
    phrase place;
    score so_far = score_of(game);
    text_format(place.text, sizeof place.text, "%s, turn %d", so_far.district, (int)so_far.turns);
    return place;
}

static saved_run *run_with_id(const saved_run_list *runs, uint64_t id)
{
    LIST_EACH (saved_run, each, *runs)
        if (each->loads && each->files.count == 1 && id != 0 && each->id == id &&
            !strstr(each->files.items[0], "/save.previous"))
            return each;
    return NULL;
}

static void add_save(saved_run_list *runs, shelf *shelf, const char *path, bool is_previous)
{
    problem problem;
    run_record record = {0};
    const save_extra extras[] = {{SAVE_RUN_KEY, &run_record_schema, &record}, {0}};
    game *game = save_read(path, shelf, extras, &problem);
    saved_run *run = game && is_previous ? run_with_id(runs, record.id) : NULL;
    if (!run) {
        LIST_PUSH(*runs, (saved_run){.id = record.id, .loads = game != NULL});
        run = &runs->items[runs->count - 1];
        if (game)
            text_format(run->about, sizeof run->about, "%s, seed %" PRIu64,
                        saved_run_place(game).text, game->seed);
        else
            text_format(run->about, sizeof run->about, "%s, which will not load",
                        strrchr(path, '/') + 1);
    }
    LIST_PUSH(run->files, duplicate_text(path));
    schema_release(&run_record_schema, &record);
    game_free(game);
}

saved_run_list saved_runs_find(shelf *shelf, bool latest_loads)
{
    static const char *const prefixes[] = {"/save-", "/save.previous-", "/save.previous.json"};
    saved_run_list runs = {0};
    path_list paths;
    problem ignored;
    char *directory = home_data_path("");
    file_list(directory, ".json", &paths, &ignored);
    int kinds = latest_loads ? COUNT_OF(prefixes) - 1 : COUNT_OF(prefixes);
    for (int kind = 0; kind < kinds; kind++)
        LIST_EACH (char *const, path, paths)
            if (strncmp(strrchr(*path, '/'), prefixes[kind], strlen(prefixes[kind])) == 0 &&
                file_is_there(*path))
                add_save(&runs, shelf, *path, kind > 0);
    path_list_free(&paths);
    free(directory);
    return runs;
}

void saved_runs_free(saved_run_list *runs)
{
    LIST_EACH (saved_run, each, *runs)
        path_list_free(&each->files);
    LIST_FREE(*runs);
}
