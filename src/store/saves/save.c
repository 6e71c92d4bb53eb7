/* A whole game as one JSON object: `game` holds its state by its schema, `world` holds the
 * library's snapshot in base64, and each of the caller's extras has a key of its own. Loading
 * reads the same parts, and then has the game check them and rebuild what is derived. */
#include "store/saves/save.h"

#include <stdlib.h>
#include <string.h>

#include "campaign/game.h"
#include "sim/state/state.h"
#include "store/saves/migrations.h"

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

uint64_t save_run_id(const char *path)
{
    problem ignored;
    buffer text;
    run_record run = {0};
    json_t *root = file_read(path, JSON_SIZE_LIMIT, &text, &ignored)
                       ? json_open(&save_format, path, text.data, text.size, &ignored)
                       : NULL;
    json_to_record(&(json_source){path, NULL, &ignored}, root, SAVE_RUN_KEY, &run_record_schema,
                   &run);
    schema_release(&run_record_schema, &run);
    json_decref(root);
    free(text.data);
    return run.id;
}
