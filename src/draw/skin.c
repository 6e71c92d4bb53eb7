/* Reads the themes and overlays, and turns a theme into a palette. */
#include "draw/skin.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "formats/words.h"
#include "formats/yaml_reader.h"

enum { SKIN_VERSION = 1 };

static const int depths[] = {256, 16, 8}; /* in the order of a theme's shades */

static const field overlay_fields[] = {
    {FIELD(overlay, id, FIELD_NAME)},
    {FIELD(overlay, mark, FIELD_NAME), .required = true},
    {FIELD(overlay, frames, FIELD_NAME)},
    {FIELD(overlay, symbols, FIELD_NAME)},
    {FIELD(overlay, picture, FIELD_NAME)},
    {FIELD(overlay, colour, FIELD_CHOICE), .names = colour_names, .preset = COLOUR_TEXT},
    {FIELD(overlay, tint, FIELD_CHOICE), .names = colour_names},
    {FIELD(overlay, gravity, FIELD_NUMBER), .max = 100, .preset = 50},
    {FIELD(overlay, word, FIELD_NAME)},
    {FIELD(overlay, label, FIELD_NAME)},
};

static const field disguise_fields[] = {
    {FIELD(disguise, id, FIELD_NAME)},
    {FIELD(disguise, glyph, FIELD_NAME), .required = true},
};

static const retired_key disguise_retired[] = {
    {"colour", "a creature has the colour of its side; give the status's overlay a `tint`"}, {0}};

static const schema overlay_schema = SCHEMA(overlay, overlay_fields);
static const schema disguise_schema = SCHEMA_RETIRING(disguise, disguise_fields, disguise_retired);

static const field skin_fields[] = {
    {FIELD(skin, version, FIELD_NUMBER), .min = 1, .max = SKIN_VERSION, .preset = SKIN_VERSION},
    {FIELD_KEYED(skin, themes), .record = &theme_schema},
    {FIELD_KEYED(skin, overlays), .record = &overlay_schema},
    {FIELD_KEYED(skin, looks), .record = &disguise_schema},
};

static const schema skin_schema = SCHEMA(skin, skin_fields);

static bool check_shades(const theme_entry *entry, origin where, problem *problem)
{
    bool fits = entry->shades.count == COUNT_OF(depths);
    for (int depth = 0; fits && depth < COUNT_OF(depths); depth++)
        fits = entry->shades.items[depth] < depths[depth];
    return fits ||
           problem_at(problem, where, "%s needs three shades: below 256, below 16 and below 8",
                      colour_names[entry->colour]);
}

static bool check_theme(const skin *skin, const theme *theme, origin where, problem *problem)
{
    const struct theme *base = skin_theme(skin, theme->like);
    return !theme->like[0] || (base && base < theme) ||
           problem_value(problem, where, "like", "an earlier theme", theme->like);
}

static bool is_visible_ascii(const char *text)
{
    while (*text > ' ' && *text < 0x7f)
        text++;
    return !*text;
}

static bool check_overlay(const skin *skin, const overlay *overlay, origin where, problem *problem)
{
    if (!overlay->mark[0] || !is_visible_ascii(overlay->mark) || !is_visible_ascii(overlay->frames))
        return problem_at(problem, where, "a mark and its frames must be visible ASCII characters");
    /* A mod may take any letter, even one that the game's own overlays use. */
    int32_t first = isalpha((uint8_t)overlay->mark[0]) ? skin->own_overlays : 0;
    for (int32_t index = first; index < skin->overlays.count; index++) {
        const struct overlay *other = &skin->overlays.items[index];
        if (other != overlay && other->mark[0] == overlay->mark[0])
            return problem_at(problem, where, "'%s' is already the mark of %s", overlay->mark,
                              other->id);
    }
    return true;
}

static bool check_record(void *skin, const schema *schema, void *record, origin where,
                         problem *problem)
{
    if (schema == &theme_entry_schema)
        return check_shades(record, where, problem);
    if (schema == &theme_schema)
        return check_theme(skin, record, where, problem);
    return schema != &overlay_schema || check_overlay(skin, record, where, problem);
}

static bool load_file(skin *skin, const char *directory, const char *name, problem *problem)
{
    const filename path = path_join(directory, name);
    const reader reader = {.problem = problem, .check = check_record, .context = skin};
    tree file;
    bool fine = tree_load(path.text, &file, problem) &&
                node_version_is_known(file.nodes.items, SKIN_VERSION, problem) &&
                reader_fill_record(&reader, &skin_schema, skin, file.nodes.items);
    tree_free(&file);
    return fine && (skin->themes.count > 0 ||
                    problem_at(problem, (origin){path.text, 0}, "there is no theme"));
}

static bool add_layers(skin *skin, const layers *layers, problem *problem)
{
    const reader reader = {
        .problem = problem, .check = check_record, .context = skin, .patches = true};
    LIST_EACH (const content_file, file, layers->files)
        EACH_FIELD (section, &skin_schema) {
            const node *key = node_key(file->root, section->name);
            if (key && !reader_fill_field(&reader, section, skin, value_of(key)))
                return false;
        }
    return true;
}

bool skin_load(skin *skin, const char *directory, const game_data *data, problem *problem)
{
    schema_preset(&skin_schema, skin);
    bool fine = load_file(skin, directory, "themes.yaml", problem) &&
                load_file(skin, directory, "overlays.yaml", problem);
    skin->own_overlays = skin->overlays.count;
    if (fine && (!data || add_layers(skin, &data->layers, problem)))
        return true;
    skin_free(skin);
    return false;
}

void skin_free(skin *skin)
{
    schema_release(&skin_schema, skin);
}

/* "Color blind" and "colour-blind" come to the same. */
static phrase without_spelling(const char *id)
{
    phrase plain = {""};
    for (size_t used = 0; *id && used + 1 < sizeof plain.text; id++) {
        bool silent =
            text_lower(*id) == 'u' && used >= 4 && strcmp(plain.text + used - 4, "colo") == 0;
        if (!silent && !strchr("-_ ", *id))
            plain.text[used++] = text_lower(*id);
    }
    return plain;
}

const theme *skin_theme(const skin *skin, const char *id)
{
    const theme *alike = NULL;
    LIST_EACH (const theme, each, skin->themes) {
        if (!*id || text_equal(each->id, id))
            return each;
        if (!alike && strcmp(without_spelling(each->id).text, without_spelling(id).text) == 0)
            alike = each;
    }
    return alike;
}

bool skin_has_theme(const skin *skin, const char *id, origin where, problem *problem)
{
    nearest search = {.typed = id};
    if (skin_theme(skin, id))
        return true;
    LIST_EACH (const theme, each, skin->themes)
        nearest_offer(&search, each->id);
    return problem_unknown(problem, where, "theme", &search);
}

palette skin_palette(const skin *skin, const theme *theme, int colours)
{
    int depth = 0;
    while (depth < COUNT_OF(depths) && colours < depths[depth])
        depth++;
    palette made = {.colours = depth < COUNT_OF(depths) ? depths[depth] : 0};
    bool set[COLOUR_COUNT] = {[COLOUR_NONE] = true};
    for (int index = 0; index < COLOUR_COUNT; index++)
        made.shades[index] = DEFAULT_SHADE;
    for (; theme && made.colours; theme = theme->like[0] ? skin_theme(skin, theme->like) : NULL)
        LIST_EACH (const theme_entry, entry, theme->colours) {
            if (!set[entry->colour])
                made.shades[entry->colour] = (int16_t)entry->shades.items[depth];
            set[entry->colour] = true;
        }
    return made;
}
