/* Loads a YAML file that one schema describes. The schema's `version` field, if it has one,
 * gives the newest version that this release reads. */
#include "store/yaml/document.h"

#include <string.h>

#include "store/values/fields.h"
#include "store/yaml/reader.h"

bool document_read(const node *root, const schema *schema, void *record, record_check *check,
                   void *context, problem *problem)
{
    const reader reader = {.problem = problem, .check = check, .context = context};
    int newest = 1;
    EACH_FIELD (each, schema)
        if (strcmp(each->name, "version") == 0)
            newest = (int)each->max;
    return node_version_is_known(root, newest, problem) &&
           reader_fill_record(&reader, schema, record, root);
}

bool document_load(const char *path, const schema *schema, void *record, record_check *check,
                   void *context, problem *problem)
{
    tree tree;
    bool fine = tree_load(path, &tree, problem) &&
                document_read(tree.nodes.items, schema, record, check, context, problem);
    tree_free(&tree);
    return fine;
}

bool document_patch(const node *root, const schema *schema, void *record, record_check *check,
                    void *context, problem *problem)
{
    const reader reader = {.problem = problem, .check = check, .context = context, .patches = true};
    EACH_FIELD (each, schema) {
        const node *key = node_key(root, each->name);
        if (key && !reader_fill_field(&reader, each, record, value_of(key)))
            return false;
    }
    return true;
}
