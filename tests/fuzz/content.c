/* Content that is accepted, as a layer on top of the game's own, can be played. */
#include <stdlib.h>

#include "fuzz.h"
#include "store/content_files.h"

/* The shipped files, parsed once, and room for the input's after them. */
static content_file_list *shipped_files(void)
{
    static path_list paths;
    static tree *trees;
    static content_file_list files;
    if (!trees) {
        problem problem;
        const filename folder = path_join(fuzz_directory(), "content");
        fuzz_require(file_list(folder.text, ".yaml", &paths, &problem), problem.text);
        trees = allocate((size_t)paths.count * sizeof *trees);
        for (int i = 0; i < paths.count; i++) {
            fuzz_require(tree_load(paths.items[i], &trees[i], &problem), problem.text);
            LIST_PUSH(files, (content_file){.root = trees[i].nodes.items});
        }
        LIST_PUSH(files, (content_file){NULL, 1, true});
    }
    return &files;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    problem problem;
    tree draft;
    content_file_list *files = shipped_files();
    content *content = NULL;
    if (tree_parse("draft", (const char *)bytes, size, &draft, &problem)) {
        files->items[files->count - 1].root = draft.nodes.items;
        remarks remarks = {0};
        content = content_files_read(files, "content", fuzz_data()->rules, &remarks, &problem);
        remarks_free(&remarks);
    }
    tree_free(&draft);
    if (content)
        fuzz_play_campaign(content, fuzz_data()->rules, content_hash(content));
    else
        fuzz_check_problem(&problem);
    content_free(content);
    return 0;
}
