/* Every migration of stored JSON. Each step rewrites a file's tree from one version to the next, so
 * that the readers know only the newest. A file may be damaged: a step passes over whatever is not
 * as it expects, and the reader then says what is wrong. */
#include "store/saves/migrations.h"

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

static void save_to_3(json_t *root)
{
    (void)root;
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
