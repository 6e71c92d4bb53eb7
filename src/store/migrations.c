/* Every migration of stored JSON. Each step rewrites a file's tree from one version to the next, so
 * that the readers know only the newest. A file may be damaged: a step passes over whatever is not
 * as it expects, and the reader then says what is wrong. */
#include "store/save.h"

#include <glob.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"

/* Under version 1 aid always made amends, and there was no setting for it. */
static void save_to_2(json_t *root)
{
    dc_world *world = or_abort(dc_world_new(NULL));
    if (world_from_text(world, json_string_value(json_object_get(root, "world"))) == DC_OK) {
        dc_set_setting(world, DC_SETTING_AID_MAKES_AMENDS, 1);
        json_put_world(root, "world", world);
    }
    dc_world_free(world);
}

/* Version 2 wrote ? for each byte of a path that is not plain, which is how a pattern says it. */
static json_t *mod_path_to_3(const char *path)
{
    glob_t found = {0};
    bool is_mended = strchr(path, '?') && !file_exists(path) &&
                     glob(path, GLOB_NOESCAPE, NULL, &found) == 0 && found.gl_pathc == 1;
    char *text = path_to_text(is_mended ? found.gl_pathv[0] : path);
    json_t *mended = json_text(text);
    free(text);
    globfree(&found);
    return mended;
}

/* A run had no id. Its saves share a recording, whose name no other run has. */
static void name_the_run(json_t *root)
{
    const char *path =
        json_string_value(json_object_get(json_object_get(root, "recording"), "path"));
    const char *name = path ? strrchr(path, '/') : NULL;
    if (name)
        json_put(root, "run",
                 json_pack("{so}", "id", json_sprintf("%" PRIu64, hash_text(HASH_START, name))));
}

/* Whoever waited ahead with a grudge had been counted as wronged. */
static void mark_the_wronged(json_t *root)
{
    const json_t *actors = json_object_get(json_object_get(root, "game"), "actors");
    for (size_t i = 0; i < json_array_size(actors); i++) {
        json_t *standing = json_object_get(json_array_get(actors, i), "standing");
        if (json_is_true(json_object_get(standing, "aggrieved")))
            json_put(standing, "wronged", json_true());
        json_object_del(standing, "aggrieved");
    }
}

/* What needs the content is left to game_upgrade(). */
static void save_to_3(json_t *root)
{
    json_t *mods = json_object_get(json_object_get(root, "content"), "mods");
    for (size_t i = 0; i < json_array_size(mods); i++)
        if (json_is_string(json_array_get(mods, i)))
            json_array_set_new(mods, i, mod_path_to_3(json_string_value(json_array_get(mods, i))));
    name_the_run(root);
    mark_the_wronged(root);
}

static void migrate_save(json_t *root, int version)
{
    if (version < 2)
        save_to_2(root);
    if (version < 3)
        save_to_3(root);
}

/* Version 1 knew only one campaign and one hero. */
static void migrate_scores(json_t *root, int version)
{
    const json_t *scores = json_object_get(json_object_get(root, "table"), "scores");
    for (size_t i = 0; version < 2 && i < json_array_size(scores); i++) {
        json_t *score = json_array_get(scores, i);
        if (json_is_object(score)) {
            json_put(score, "campaign", json_text(CLASSIC));
            json_put(score, "hero", json_text("grenadier"));
        }
    }
}

/* Raise a version once in a release that changes its schema, so that older ones refuse by name. */
const json_format save_format = {"dangerclose-save", 3, migrate_save};
const json_format scores_format = {"dangerclose-scores", 2, migrate_scores};
const json_format profile_format = {"dangerclose-profile", 1, NULL};
