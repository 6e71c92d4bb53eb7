/* What the store's tests share. */
#include "fixture.h"

#include <stdlib.h>

#include "campaign/campaign.h"
#include "campaign/game.h"
#include "store/rules.h"

/* A test is a process, so whatever this still points to is no leak. */
static LIST(void *) held;

void *kept(void *memory)
{
    LIST_PUSH(held, memory);
    return memory;
}

game *fresh_run(uint64_t seed)
{
    game *game = kept(game_new(shipped_data()->content, shipped_data()->rules, seed));
    campaign_begin(game, NULL);
    return game;
}

char *contents_of(const char *path)
{
    problem problem;
    buffer contents;
    if (!file_read(path, (size_t)64 * MEBIBYTE, &contents, &problem))
        ck_abort_msg("%s", problem.text);
    return kept(contents.data);
}

char *replaced(const char *text, const char *old, const char *new)
{
    const char *at = strstr(text, old);
    ck_assert_msg(at, "no %s", old);
    char *result = kept(allocate(strlen(text) + strlen(new) + 1));
    stpcpy(stpcpy(stpncpy(result, text, (size_t)(at - text)), new), at + strlen(old));
    return result;
}

char *repeated(const char *before, const char *text, int times, const char *after)
{
    char *result =
        kept(allocate(strlen(before) + strlen(text) * (size_t)times + strlen(after) + 1));
    char *end = stpcpy(result, before);
    for (int i = 0; i < times; i++)
        end = stpcpy(end, text);
    stpcpy(end, after);
    return result;
}

dc_world *rules_from(const char *text)
{
    problem problem;
    dc_world *world = kept(dc_world_new(NULL));
    if (!data_apply_rules(".", unit_scratch_file("rules.yaml", text), world, &problem))
        ck_abort_msg("%s", problem.text);
    return world;
}

problem rules_problem(const char *text)
{
    problem problem;
    dc_world *world = kept(dc_world_new(NULL));
    uint64_t before = dc_world_hash(world);
    ck_assert(!data_apply_rules(".", unit_scratch_file("rules.yaml", text), world, &problem));
    ck_assert_msg(dc_world_hash(world) == before, "a bad file changed the rules");
    return problem;
}

content *with_draft(const char *text, const dc_world *rules, problem *problem)
{
    tree draft;
    ck_assert(tree_parse("draft.yaml", text, strlen(text), &draft, problem));
    content *content = kept(data_load_content(
        unit_source_path("data"),
        &(content_file_list){&(content_file){draft.nodes.items, 1, true}, 1, 1}, rules, problem));
    tree_free(&draft);
    return content;
}

const content *content_with(const char *text)
{
    problem problem;
    const content *content = with_draft(text, shipped_data()->rules, &problem);
    ck_assert_msg(content, "%s", problem.text);
    return content;
}
