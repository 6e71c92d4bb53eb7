/* Finds names, and adds to a world's.
 *
 * Every set of names has the ids 0 to count - 1. A world owns its statuses, modes and labels
 * (the plain names of roles, elements, attributes, purposes and tags); the fixed sets are in
 * vocabulary.c and settings.c. Names compare without regard to ASCII case. No rule lives here. */
#include "names.h"

#include "stored.h"
#include "vocabulary.h"

bool dci_names_is_text(const char *text, size_t size)
{
    for (size_t i = 0; i < size; i++)
        if ((unsigned char)text[i] < ' ' || text[i] == '\x7f')
            return text[i] == '\0';
    return false;
}

bool dci_names_is_valid(const char *name)
{
    return name && *name && dci_names_is_text(name, DC_NAME_SIZE);
}

static int lower_case(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool dci_names_equal(const char *one, const char *other)
{
    for (; lower_case(*one) == lower_case(*other); one++, other++)
        if (!*one)
            return true;
    return false;
}

void dci_names_copy(char *to, size_t size, const char *text)
{
    size_t length = strlen(text);
    if (length >= size) {
        length = size - 1;
        while (length > 0 && (text[length] & 0xc0) == 0x80)
            length--;
    }
    copy_bytes(to, text, length);
    memset(to + length, 0, size - length);
}

static bool is_label_set(const dc_world *world, dc_names names)
{
    return world &&
           (names == DC_NAMES_ROLE || names == DC_NAMES_ELEMENT || names == DC_NAMES_ATTRIBUTE ||
            names == DC_NAMES_PURPOSE || names == DC_NAMES_TAG);
}

int32_t dc_count(const dc_world *world, dc_names names)
{
    if (is_label_set(world, names))
        return world->tables.labels[set_of(names)].count;
    if (world && names == DC_NAMES_STATUS)
        return world->tables.statuses.count;
    if (world && names == DC_NAMES_MODE)
        return world->tables.modes.count;
    return names == DC_NAMES_SETTING ? SETTING_COUNT : dci_vocabulary_count(names);
}

static term term_of(const dc_world *world, dc_names names, int32_t id)
{
    if (!within(id, 0, dc_count(world, names) - 1))
        return (term){"", ""};
    if (is_label_set(world, names))
        return (term){world->tables.labels[set_of(names)].items[id].text, ""};
    if (world && names == DC_NAMES_STATUS)
        return (term){def_of(world, id)->name, def_of(world, id)->description};
    if (world && names == DC_NAMES_MODE)
        return (term){world->tables.modes.items[id].name,
                      world->tables.modes.items[id].description};
    if (names != DC_NAMES_SETTING)
        return dci_vocabulary_term(names, id);
    const dc_setting_info *about = dc_about_setting((dc_setting)id);
    return (term){about->name, about->description};
}

const char *dc_name(const dc_world *world, dc_names names, int32_t id)
{
    return term_of(world, names, id).name;
}

const char *dc_describe(const dc_world *world, dc_names names, int32_t id)
{
    return term_of(world, names, id).description;
}

static bool is_called(const dc_status_def *def, const char *name)
{
    for (int32_t i = 0; i < def->alias_count; i++)
        if (dci_names_equal(def->aliases[i], name))
            return true;
    return dci_names_equal(def->name, name);
}

static bool answers_to(const dc_world *world, dc_names names, int32_t id, const char *name)
{
    if (world && names == DC_NAMES_STATUS)
        return is_called(def_of(world, id), name);
    return dci_names_equal(dc_name(world, names, id), name) ||
           (names == DC_NAMES_SETTING &&
            dci_names_equal(dc_about_setting((dc_setting)id)->creation_kit_name, name));
}

int32_t dci_names_find(const dc_world *world, dc_names names, const char *name)
{
    int32_t count = name && *name ? dc_count(world, names) : 0;
    for (int32_t id = 0; id < count; id++)
        if (answers_to(world, names, id, name))
            return id;
    return DC_NONE;
}

/* These are no aliases, so a host's own status may take one. */
static const struct {
    const char *name, *preset;
} spare_names[] = {{"shrink", "tiny"},
                   {"imp", "tiny"},
                   {"freezing", "freeze"},
                   {"regenerate", "regen"},
                   {"instant_death", "death"}};

int32_t dc_find(const dc_world *world, dc_names names, const char *name)
{
    int32_t id = dci_names_find(world, names, name);
    if (id != DC_NONE || names != DC_NAMES_STATUS || !name)
        return id;
    for (int32_t i = 0; i < LENGTH(spare_names); i++)
        if (dci_names_equal(spare_names[i].name, name))
            return dci_names_find(world, names, spare_names[i].preset);
    return DC_NONE;
}

static int32_t most_labels(dc_names names)
{
    if (names == DC_NAMES_TAG)
        return DC_MAX_TAGS;
    return names == DC_NAMES_ATTRIBUTE ? DC_MAX_ATTRIBUTES : DC_MAX_NAMES;
}

dc_error dc_add_name(dc_world *world, dc_names names, const char *name, int32_t *id)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    if (!is_label_set(world, names) || !dci_names_is_valid(name))
        return DC_ERROR_ARGUMENT;
    labels *set = &world->tables.labels[set_of(names)];
    int32_t found = dc_find(world, names, name);
    if (found == DC_NONE) {
        label added;
        dci_names_copy(added.text, sizeof added.text, name);
        if (set->count >= most_labels(names))
            return DC_ERROR_LIMIT;
        if (!RESERVE(world, *set, set->count + 1))
            return DC_ERROR_MEMORY;
        found = set->count;
        APPEND(*set, added);
        stamp_tables(world, dci_codec_hash(&added, dci_stored_label) + (uint64_t)names);
    }
    if (id)
        *id = found;
    return DC_OK;
}
