/* Checks, for the loader, the names that only the screen knows: colours, overlays and disguises. So
 * a mod gets one verdict, whether or not the command that loads it draws anything. */
#include "app/options.h"

#include "draw/skin.h"
#include "formats/words.h"

typedef struct inspection {
    const game_data *data;
    const skin *skin;
    problem_list *faults, *warnings;
} inspection;

static void check_colour(const inspection *inspection, const node *word)
{
    problem fault;
    if (*word->text && word_of_list(colour_names, "colour", word->text, word->where, &fault) < 0)
        problem_keep(inspection->faults, &fault);
}

static void report_unknown(const inspection *inspection, const node *word, const char *noun,
                           const nearest *search)
{
    problem fault;
    problem_unknown(&fault, word->where, noun, search);
    problem_keep(inspection->faults, &fault);
}

/* A status may name the overlay that it would have anyway, and then gets the general mark. */
static void check_overlay(const inspection *inspection, const node *status)
{
    const node *word = node_under(value_of(status), "overlay");
    nearest search = {.typed = word->text};
    if (!*word->text || text_equal(word->text, status->text) ||
        LIST_FIND(inspection->skin->overlays, word->text))
        return;
    LIST_EACH (const overlay, each, inspection->skin->overlays)
        nearest_offer(&search, each->id);
    report_unknown(inspection, word, "overlay", &search);
}

static void check_disguise(const inspection *inspection, const node *word)
{
    const content *content = inspection->data->content;
    nearest search = {.typed = word->text};
    if (!*word->text || LIST_FIND(inspection->skin->looks, word->text) ||
        content_find(content, TABLE_CREATURE, word->text) != NO_REFERENCE)
        return;
    LIST_EACH (const disguise, each, inspection->skin->looks)
        nearest_offer(&search, each->id);
    LIST_EACH (const creature, each, content->creatures)
        nearest_offer(&search, each->id);
    report_unknown(inspection, word, "look or creature", &search);
}

/* The `key` of an outfit is a disguise, and that of a special an item. */
static void check_affliction(const inspection *inspection, const node *status)
{
    const dc_world *rules = inspection->data->rules;
    const node *word = node_under(value_of(status), "key");
    dc_status_def def;
    problem fault;
    if (!*word->text ||
        dc_get_status_def(rules, dc_find(rules, DC_NAMES_STATUS, status->text), &def, sizeof def))
        return;
    if (def.type == DC_TYPE_OUTFIT)
        check_disguise(inspection, word);
    else if ((def.flags & DC_STATUS_ALLOWS) &&
             word_of_content(inspection->data->content, TABLE_ITEM, word->text, word->where,
                             &fault) < 0)
        problem_keep(inspection->faults, &fault);
}

/* A status shows the overlay that it names, or else the one of its own name. */
static void check_overlay_is_shown(const inspection *inspection, const node *id)
{
    const dc_world *rules = inspection->data->rules;
    const overlay *overlay = LIST_FIND(inspection->skin->overlays, id->text);
    dc_status_def def;
    if (!overlay || overlay - inspection->skin->overlays.items < inspection->skin->own_overlays)
        return;
    for (int32_t status = 0; status < dc_count(rules, DC_NAMES_STATUS); status++)
        if (dc_get_status_def(rules, status, &def, sizeof def) == DC_OK &&
            text_equal(*def.overlay ? def.overlay : def.name, id->text))
            return;
    problem_note(inspection->warnings, id->where,
                 "warning: no status shows this overlay; give one `overlay: %s`", id->text);
}

static void check_row(const inspection *inspection, const node *row)
{
    const node *afflictions = node_under(row, "statuses");
    check_colour(inspection, node_under(node_under(row, "look"), "colour"));
    check_colour(inspection, node_under(node_under(row, "look"), "background"));
    EACH_KEY (status, afflictions)
        check_affliction(inspection, status);
}

static void check_file(const inspection *inspection, const node *root)
{
    const node *statuses = node_under(root, "statuses");
    const node *overlays = node_under(root, "overlays");
    EACH_KEY (id, overlays)
        check_overlay_is_shown(inspection, id);
    EACH_KEY (status, statuses) {
        check_overlay(inspection, status);
        check_disguise(inspection, node_under(value_of(status), "look"));
    }
    for (int table = MENTION_TABLES; table < TABLE_COUNT; table++) {
        const node *rows = node_under(root, table_names[table]);
        EACH_KEY (id, rows)
            check_row(inspection, value_of(id));
    }
}

void inspect_looks(game_data *data, const char *directory, const content_file_list *files)
{
    bool is_chosen = data->content->directory != NULL;
    /* Data with no themes serves the commands that draw nothing. */
    if (!(is_chosen || files->items[files->count - 1].is_mod) ||
        !file_exists(path_join(directory, "themes.yaml").text))
        return;
    skin skin;
    problem fault;
    const inspection inspection = {data, &skin, &data->remarks.faults, &data->remarks.warnings};
    if (!skin_load(&skin, directory, data, &fault))
        problem_keep(inspection.faults, &fault);
    else
        LIST_EACH (const content_file, each, *files)
            if (is_chosen || each->is_mod)
                check_file(&inspection, each->root);
    skin_free(&skin);
}
