/* Saves: a game as JSON, its files on disk, and the runs that were set aside. */
#include "store/save.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "campaign/game.h"
#include "store/records.h"

/* ---- Encoding -------------------------------------------------------------------------------- */
/* A whole game as one JSON object: `game` holds its state by its schema, `world` holds the
 * library's snapshot in base64, and each of the caller's extras has a key of its own. Loading
 * reads the same parts, and then has the game check them and rebuild what is derived. */

/* Which content a game needs. A save without it is of the classic campaign. */
typedef struct provenance {
    char campaign[ID_SIZE];
    char *data; /* NULL for the game's own; this and the mods are as path_to_text() gives them */
    text_list mods;
} provenance;

static const field provenance_fields[] = {
    {FIELD(provenance, campaign, FIELD_NAME), .required = true},
    {FIELD(provenance, data, FIELD_TEXT)},
    {FIELD_LIST(provenance, mods, FIELD_TEXT)},
};
static const schema provenance_schema = SCHEMA(provenance, provenance_fields);

static const field run_record_fields[] = {
    {FIELD(run_record, id, FIELD_BITS)},
    {FIELD(run_record, data_hash, FIELD_BITS)},
    {FIELD(run_record, second_rules, FIELD_TEXT)},
};
const schema run_record_schema = SCHEMA(run_record, run_record_fields);

static json_t *provenance_json(const content *content)
{
    provenance made = {.data = content->directory ? path_to_text(content->directory) : NULL};
    memcpy(made.campaign, content->campaign_id, sizeof made.campaign);
    LIST_EACH (char *const, path, content->mods)
        LIST_PUSH(made.mods, path_to_text(*path));
    json_t *json = json_from_record(&provenance_schema, &made, NULL);
    schema_release(&provenance_schema, &made);
    return json;
}

buffer save_encode(const game *game, save_extras extras)
{
    json_t *root = json_begin(&save_format);
    json_put(root, "content", provenance_json(game->content));
    json_put(root, "game", json_from_record(&game_schema, game, game->content));
    json_put_world(root, "world", game->world);
    for (const save_extra *each = extras; each && each->name; each++)
        json_put(root, each->name, json_from_record(each->schema, each->record, game->content));
    return json_finish(root);
}

static bool read_world(const json_source *source, const json_t *root, game *game)
{
    game->world = or_abort(dc_world_new(NULL));
    dc_error error =
        world_from_text(game->world, json_string_value(json_object_get(root, "world")));
    return error == DC_OK || problem_at(source->problem, (origin){source->name, 0}, "world: %s",
                                        dc_describe(NULL, DC_NAMES_ERROR, (int32_t)error));
}

static bool read_game(const json_source *source, const json_t *root, const dc_world *rules,
                      game *game)
{
    enum { FIRST_WITH_BOARDS = 3 };
    if (!json_to_record(source, root, "game", &game_schema, game) ||
        !read_world(source, root, game))
        return false;
    bool is_old = json_integer_value(json_object_get(root, "version")) < FIRST_WITH_BOARDS;
    const char *fault = is_old ? game_upgrade(game, rules) : game_restore(game);
    return !fault ||
           problem_at(source->problem, (origin){source->name, 0}, "it is damaged: %s", fault);
}

static bool read_extras(const json_source *source, const json_t *root, save_extras extras)
{
    bool fine = true;
    for (const save_extra *each = extras; fine && each && each->name; each++)
        fine = !json_object_get(root, each->name) ||
               json_to_record(source, root, each->name, each->schema, each->record);
    for (const save_extra *each = extras; !fine && each->name; each++) {
        schema_release(each->schema, each->record);
        schema_preset(each->schema, each->record);
    }
    return fine;
}

/* Takes over the tree. Without content it only frees it. */
static game *decode(const json_source *source, json_t *root, const dc_world *rules,
                    save_extras extras)
{
    game *game = root && source->content ? game_blank(source->content) : NULL;
    bool fine = game && read_game(source, root, rules, game) && read_extras(source, root, extras);
    json_decref(root);
    if (!fine)
        game_free(game);
    return fine ? game : NULL;
}

game *save_decode(const char *name, const char *text, size_t size, const content *content,
                  save_extras extras, problem *problem)
{
    return decode(&(json_source){name, content, problem},
                  json_open(&save_format, name, text, size, problem), NULL, extras);
}

game *save_decode_over(const game *replaced, const char *text, problem *problem)
{
    return decode(&(json_source){"save", replaced->content, problem},
                  json_open(&save_format, "save", text, strlen(text), problem), replaced->world,
                  NULL);
}

static const game_data *find_data(shelf *shelf, const json_source *source, const json_t *root)
{
    provenance made = {.campaign = CLASSIC};
    const game_data *data = NULL;
    bool is_told = json_object_get(root, "content") != NULL;
    if (!is_told || json_to_record(source, root, "content", &provenance_schema, &made)) {
        if (made.data)
            path_from_text(made.data);
        LIST_EACH (char *, path, made.mods)
            path_from_text(*path);
        data = shelf_get_from(shelf, made.data, made.campaign, is_told ? &made.mods : NULL,
                              source->problem);
    }
    schema_release(&provenance_schema, &made);
    return data;
}

game *save_decode_from(shelf *shelf, const char *name, buffer text, save_extras extras,
                       problem *problem)
{
    json_t *root = json_open(&save_format, name, text.data, text.size, problem);
    json_source source = {.name = name, .problem = problem};
    const game_data *data = root ? find_data(shelf, &source, root) : NULL;
    source.content = data ? data->content : NULL;
    return decode(&source, root, data ? data->rules : NULL, extras);
}

/* The id of a save's run, which needs none of its content; 0 if it cannot be read. */
static uint64_t save_run_id(const char *path)
{
    problem ignored;
    run_record run = {0};
    json_t *root = json_open_file(&save_format, path, &ignored);
    json_to_record(&(json_source){path, NULL, &ignored}, root, SAVE_RUN_KEY, &run_record_schema,
                   &run);
    schema_release(&run_record_schema, &run);
    json_decref(root);
    return run.id;
}

/* ---- Files ----------------------------------------------------------------------------------- */
/* Keeps the player's save file and the one before it. Each write moves the latest save to the
 * previous slot. The first write of a run renames any save of another run, so none is
 * overwritten. */

filename save_path(save_slot slot)
{
    return home_data_path(slot == SAVE_LATEST ? "save.json" : "save.previous.json");
}

bool save_exists(save_slot slot)
{
    return file_is_there(save_path(slot).text);
}

game *save_read(const char *path, shelf *shelf, save_extras extras, problem *problem)
{
    buffer text;
    game *game = file_read(path, JSON_SIZE_LIMIT, &text, problem)
                     ? save_decode_from(shelf, path, text, extras, problem)
                     : NULL;
    free(text.data);
    return game;
}

/* The first write of a run. The other run's previous save may be its only one that loads, so it
 * is set aside only after the new save is on disk. */
static bool take_over(save_keeper *keeper, const char *latest, const char *previous, buffer text,
                      problem *problem)
{
    const filename aside = file_unused_name(latest);
    bool fine = file_replace(latest, file_is_there(latest) ? aside.text : NULL, text.data,
                             text.size, problem);
    if (!*keeper->aside && file_exists(aside.text))
        text_copy(keeper->aside, sizeof keeper->aside, aside.text);
    LIST_EACH (char *const, path, keeper->superseded)
        fine = fine && file_remove(*path, problem);
    keeper->owns_latest = fine && (!file_is_there(previous) || file_set_aside(previous, problem));
    return keeper->owns_latest;
}

bool save_adopt(save_keeper *keeper, uint64_t run_id, problem *problem)
{
    const filename previous = save_path(SAVE_PREVIOUS);
    uint64_t owner = save_run_id(previous.text);
    keeper->owns_latest = owner == 0 || owner == run_id || file_set_aside(previous.text, problem);
    return keeper->owns_latest;
}

bool save_write(save_keeper *keeper, const game *game, save_extras extras, problem *problem)
{
    const filename latest = save_path(SAVE_LATEST), previous = save_path(SAVE_PREVIOUS);
    buffer text = save_encode(game, extras);
    bool fine = keeper->owns_latest
                    ? file_replace(latest.text, previous.text, text.data, text.size, problem)
                    : take_over(keeper, latest.text, previous.text, text, problem);
    free(text.data);
    return fine;
}

bool save_finish(save_keeper *keeper, problem *problem)
{
    if (keeper->owns_latest && !(file_remove(save_path(SAVE_PREVIOUS).text, problem) &&
                                 file_remove(save_path(SAVE_LATEST).text, problem)))
        return false;
    LIST_EACH (char *const, path, keeper->superseded)
        if (!keeper->owns_latest && !file_remove(*path, problem))
            return false;
    keeper->owns_latest = false;
    return true;
}

/* ---- Saved runs ------------------------------------------------------------------------------ */
/* Lists the saves by loading each. A previous save belongs to the run that has its id. */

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
                        path_last_name(path));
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
    file_list(home_data_path("").text, ".json", &paths, &ignored);
    int kinds = latest_loads ? COUNT_OF(prefixes) - 1 : COUNT_OF(prefixes);
    for (int kind = 0; kind < kinds; kind++)
        LIST_EACH (char *const, path, paths)
            if (strncmp(strrchr(*path, '/'), prefixes[kind], strlen(prefixes[kind])) == 0 &&
                file_is_there(*path))
                add_save(&runs, shelf, *path, kind > 0);
    path_list_free(&paths);
    return runs;
}

void saved_runs_free(saved_run_list *runs)
{
    LIST_EACH (saved_run, each, *runs)
        path_list_free(&each->files);
    LIST_FREE(*runs);
}
