/* A step of the build: prints the table of shipped.h, for the files that it is given. */
#include <inttypes.h>
#include <stdlib.h>

#include "store/shipped.h"
#include "store/tree.h"

static void print_tree(const tree *tree, uint64_t fingerprint)
{
    (void)printf("{UINT64_C(%" PRIu64 "), (const unsigned char[]){", fingerprint);
    LIST_EACH (const char, byte, tree->text)
        (void)printf("%d,%s", (unsigned char)*byte, *byte ? "" : "\n");
    (void)puts("}, (const shipped_node[]){");
    LIST_EACH (const node, each, tree->nodes)
        (void)printf("{%d,%td,%d,%d},\n", each->where.line, each->text - tree->text.items,
                     each->span, (int)each->kind);
    (void)puts("}},");
}

/* A file that is faulty or large is left for the game to read, and to report. */
static void print_file(const char *path)
{
    problem problem;
    buffer text;
    tree tree = {0};
    if (file_read(path, UINT16_MAX - 1, &text, &problem) &&
        tree_parse(path, text.data, text.size, &tree, &problem) && tree.text.count <= UINT16_MAX &&
        tree.nodes.count <= UINT16_MAX)
        print_tree(&tree, shipped_fingerprint(text.data, text.size));
    tree_free(&tree);
    free(text.data);
}

int main(int count, char **paths)
{
    (void)puts("#include \"store/shipped.h\"\nconst shipped_tree shipped_trees[] = {");
    for (int i = 1; i < count; i++)
        print_file(paths[i]);
    (void)puts("{0}};");
    return fflush(stdout) != 0 || ferror(stdout);
}
