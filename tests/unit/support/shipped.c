/* Loads the data directory of the source tree, once in each test. */
#include "support/shipped.h"

#include "support/unit.h"

shelf *shipped_shelf(void)
{
    static shelf shelf;
    if (!shelf.request.directory)
        shelf.request.directory = unit_source_path("data");
    return &shelf;
}

const game_data *shipped_campaign(const char *id)
{
    problem problem;
    const game_data *data = shelf_get(shipped_shelf(), id, NULL, &problem);
    if (!data)
        ck_abort_msg("%s", problem.text);
    return data;
}

const game_data *shipped_data(void)
{
    static const game_data *classic;
    if (!classic)
        classic = shipped_campaign(CLASSIC);
    return classic;
}

content *data_load_content(const char *directory, const content_file_list *layers,
                           const dc_world *rules, problem *problem)
{
    path_list paths;
    tree_cache trees = {0};
    content_file_list files = {0};
    remarks remarks = {0};
    ck_assert(file_list(path_join(directory, "content").text, ".yaml", &paths, problem));
    LIST_EACH (char *const, path, paths) {
        const node *root = tree_cached(&trees, *path, problem);
        ck_assert_msg(root, "%s", problem->text);
        LIST_PUSH(files, (content_file){.root = root});
    }
    for (int32_t i = 0; layers && i < layers->count; i++)
        LIST_PUSH(files, layers->items[i]);
    content *content = content_files_read(&files, directory, rules, &remarks, problem);
    remarks_free(&remarks);
    LIST_FREE(files);
    tree_cache_free(&trees);
    path_list_free(&paths);
    return content;
}
