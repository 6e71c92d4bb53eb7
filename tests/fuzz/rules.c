/* Rules that are accepted can be played under, and print as a file that reads back the same. */
#include "store/rules.h"

#include <stdlib.h>

#include "fuzz.h"

static dc_world *rules_from(const char *text, size_t size, problem *problem)
{
    tree tree;
    if (!tree_parse("rules", text, size, &tree, problem))
        return NULL;
    const dc_world *base = fuzz_data()->rules;
    dc_world *world = dc_world_new(&(dc_world_def){.size = sizeof(dc_world_def), .rules = base});
    if (rules_apply(tree.nodes.items, world, problem)) {
        remarks remarks = {0};
        rules_advise(tree.nodes.items, base, world, &remarks);
        remarks_free(&remarks);
    } else {
        fuzz_require(dc_rules_hash(world) == dc_rules_hash(base), "a bad file changes nothing");
        dc_world_free(world);
        world = NULL;
    }
    tree_free(&tree);
    return world;
}

static void require_round_trip(const dc_world *world)
{
    buffer text = {0};
    FILE *out = open_memstream(&text.data, &text.size);
    rules_print(world, fuzz_data()->rules, out);
    (void)fclose(out);
    problem problem;
    dc_world *again = rules_from(text.data, text.size, &problem);
    fuzz_require(again, problem.text);
    fuzz_require(dc_rules_hash(again) == dc_rules_hash(world), "printed rules read back the same");
    dc_world_free(again);
    free(text.data);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    problem problem;
    dc_world *world = rules_from((const char *)bytes, size, &problem);
    if (world) {
        require_round_trip(world);
        fuzz_play_campaign(fuzz_data()->content, world, dc_rules_hash(world));
        fuzz_play_world(world);
    } else {
        fuzz_check_problem(&problem);
    }
    dc_world_free(world);
    return 0;
}
