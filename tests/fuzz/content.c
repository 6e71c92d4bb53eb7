/* Content that is accepted, on top of the game's own, can be played. */
#include <stdlib.h>

#include "fuzz.h"
#include "store/content_files.h"

/* The shipped files' trees, parsed once, and room for the input's after them. */
static tree *shipped_trees(int *count)
{
    static path_list paths;
    static tree *trees;
    if (!trees) {
        problem problem;
        char *folder = path_join(fuzz_directory(), "content");
        fuzz_require(file_list(folder, ".yaml", &paths, &problem), problem.text);
        free(folder);
        trees = allocate((size_t)(paths.count + 1) * sizeof *trees);
        for (int i = 0; i < paths.count; i++)
            fuzz_require(tree_load(paths.items[i], &trees[i], &problem), problem.text);
    }
    *count = paths.count;
    return trees;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    problem problem;
    int count = 0;
    tree *trees = shipped_trees(&count);
    const content_files files = {"content", trees, count + 1, count};
    content *content = tree_parse("draft", (const char *)bytes, size, &trees[count], &problem)
                           ? content_files_read(&files, fuzz_data()->rules, &problem)
                           : NULL;
    tree_free(&trees[count]);
    if (content)
        fuzz_play_campaign(content, fuzz_data()->rules, content_hash(content));
    else
        fuzz_check_problem(&problem);
    content_free(content);
    return 0;
}
