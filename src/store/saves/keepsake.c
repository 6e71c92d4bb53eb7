/* Loads and stores a keepsake. Each store turns the file into the backup, if it is sound. While the
 * file belongs to a later release, this one keeps its own beside it, as NAME.vVERSION.json. */
#include "store/saves/keepsake.h"

#include "base/text.h"
#include "store/files/home.h"

#include <stdlib.h>

typedef struct places {
    char *file, *backup;
    bool beside_later;
} places;

static char *path_of(const keepsake *keepsake, bool versioned, const char *suffix)
{
    char name[64];
    if (versioned)
        return home_data_path(text_format(name, sizeof name, "%s.v%d%s", keepsake->name,
                                          keepsake->format->version, suffix));
    return home_data_path(text_format(name, sizeof name, "%s%s", keepsake->name, suffix));
}

static void places_free(places *places)
{
    free(places->file);
    free(places->backup);
}

static places places_of(const keepsake *keepsake)
{
    places usual = {path_of(keepsake, false, ".json"), path_of(keepsake, false, ".previous.json"),
                    false};
    if (!json_file_is_later(keepsake->format, usual.file) &&
        !json_file_is_later(keepsake->format, usual.backup))
        return usual;
    places_free(&usual);
    return (places){path_of(keepsake, true, ".json"), path_of(keepsake, true, ".previous.json"),
                    true};
}

static bool load_from(const keepsake *keepsake, const char *path, void *record, problem *problem)
{
    buffer text;
    json_t *root = file_read(path, JSON_SIZE_LIMIT, &text, problem)
                       ? json_open(keepsake->format, path, text.data, text.size, problem)
                       : NULL;
    const json_source source = {.name = path, .problem = problem};
    schema_preset(keepsake->schema, record);
    bool fine = root && json_to_record(&source, root, keepsake->key, keepsake->schema, record);
    if (!fine) {
        schema_release(keepsake->schema, record);
        schema_preset(keepsake->schema, record);
    }
    json_decref(root);
    free(text.data);
    return fine;
}

bool keepsake_load(const keepsake *keepsake, void *record, problem *problem)
{
    places places = places_of(keepsake);
    struct problem fault;
    struct problem ignored;
    bool loaded = load_from(keepsake, places.file, record, &fault);
    bool restored = !loaded && load_from(keepsake, places.backup, record, &ignored);
    bool damaged = !loaded && file_is_there(places.file);
    if (damaged)
        problem_at(problem, (origin){places.file, fault.line}, "%s%s", fault.text + fault.cause,
                   restored ? "; its backup is used instead" : "");
    else if (places.beside_later)
        problem_at(problem, NO_ORIGIN,
                   "%s.json is from a newer Danger Close and is left alone; this release uses %s",
                   keepsake->name, places.file);
    places_free(&places);
    return !damaged && !places.beside_later;
}

bool keepsake_store(const keepsake *keepsake, const void *record, problem *problem)
{
    places places = places_of(keepsake);
    void *old = allocate(keepsake->schema->size);
    char *aside =
        load_from(keepsake, places.file, old, problem) ? NULL : file_unused_name(places.file);
    schema_free(keepsake->schema, old);

    json_t *root = json_begin(keepsake->format);
    json_put(root, keepsake->key, json_from_record(keepsake->schema, record, NULL));
    buffer text = json_finish(root);
    bool fine =
        file_replace(places.file, aside ? aside : places.backup, text.data, text.size, problem);
    free(text.data);
    free(aside);
    places_free(&places);
    return fine;
}
