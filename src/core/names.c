/* Looking names up, and adding to a world's. */
#include "core/internal.h"

#include "base/hash.h"

bool dci_is_text(const char *text, size_t size)
{
    for (size_t i = 0; i < size; i++)
        if ((unsigned char)text[i] < ' ' || text[i] == '\x7f')
            return text[i] == '\0';
    return false;
}

bool dci_is_name(const char *name)
{
    return name && *name && dci_is_text(name, DC_NAME_SIZE);
}

static int folded(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool dci_same_name(const char *one, const char *other)
{
    for (; folded(*one) == folded(*other); one++, other++)
        if (!*one)
            return true;
    return false;
}

/* Cuts between UTF-8 characters. */
void dci_copy_text(char *to, size_t size, const char *text)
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

/* NULL unless the set is one of plain names that belongs to the world. */
static labels *labels_of(const dc_world *world, dc_names names)
{
    bool plain = world && within(names, DC_NAMES_ROLE, DC_NAMES_PURPOSE);
    if (!plain)
        return NULL;
    const tables *tables = &world->tables;
    const labels *sets[] = {&tables->roles, &tables->elements, &tables->attributes,
                            &tables->purposes};
    return (labels *)sets[names - DC_NAMES_ROLE];
}

int32_t dc_count(const dc_world *world, dc_names names)
{
    const labels *set = labels_of(world, names);
    if (set)
        return set->count;
    if (world && names == DC_NAMES_STATUS)
        return world->tables.statuses.count;
    if (world && names == DC_NAMES_MODE)
        return world->tables.modes.count;
    return names == DC_NAMES_SETTING ? SETTING_COUNT : dci_count_terms(names);
}

static term term_of(const dc_world *world, dc_names names, int32_t id)
{
    if (!within(id, 0, dc_count(world, names) - 1))
        return (term){"", ""};
    const labels *set = labels_of(world, names);
    if (set)
        return (term){set->items[id].text, ""};
    if (world && names == DC_NAMES_STATUS)
        return (term){def_of(world, id)->name, def_of(world, id)->description};
    if (world && names == DC_NAMES_MODE)
        return (term){world->tables.modes.items[id].name,
                      world->tables.modes.items[id].description};
    if (names != DC_NAMES_SETTING)
        return dci_term(names, id);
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
        if (dci_same_name(def->aliases[i], name))
            return true;
    return dci_same_name(def->name, name);
}

static bool answers_to(const dc_world *world, dc_names names, int32_t id, const char *name)
{
    if (world && names == DC_NAMES_STATUS)
        return is_called(def_of(world, id), name);
    return dci_same_name(dc_name(world, names, id), name) ||
           (names == DC_NAMES_SETTING &&
            dci_same_name(dc_about_setting((dc_setting)id)->creation_kit_name, name));
}

int32_t dc_find(const dc_world *world, dc_names names, const char *name)
{
    int32_t count = name && *name ? dc_count(world, names) : 0;
    for (int32_t id = 0; id < count; id++)
        if (answers_to(world, names, id, name))
            return id;
    return DC_NONE;
}

dc_error dc_add_name(dc_world *world, dc_names names, const char *name, int32_t *id)
{
    labels *set = labels_of(world, names);
    if (!set || !dci_is_name(name))
        return DC_ERROR_ARGUMENT;
    int32_t found = dc_find(world, names, name);
    if (found == DC_NONE) {
        label added;
        dci_copy_text(added.text, sizeof added.text, name);
        if (set->count >= (names == DC_NAMES_ATTRIBUTE ? DC_MAX_ATTRIBUTES : DC_MAX_NAMES))
            return DC_ERROR_LIMIT;
        if (!RESERVE(world, *set, set->count + 1))
            return DC_ERROR_MEMORY;
        found = set->count;
        APPEND(*set, added);
        world->tables.stamp = hash_text(hash_number(world->tables.stamp, names), added.text);
    }
    if (id)
        *id = found;
    return DC_OK;
}

bool dci_add_preset_names(dc_world *world)
{
    static const char *const presets[][DC_ATTACK_TIME + 2] = {
        [DC_NAMES_ROLE] = {"none", "medic", "pet", "summon"},
        [DC_NAMES_ELEMENT] = {"none", "fire", "ice", "lightning"},
        [DC_NAMES_ATTRIBUTE] = {"attack", "defense", "magic_defense", "accuracy", "evasion",
                                "max_hp", "sight", "move_time", "attack_time"},
        [DC_NAMES_PURPOSE] = {"status", "hit"},
    };
    for (int32_t names = 0; names < LENGTH(presets); names++)
        for (const char *const *name = presets[names]; *name; name++)
            if (dc_add_name(world, (dc_names)names, *name, NULL) != DC_OK)
                return false;
    return true;
}
