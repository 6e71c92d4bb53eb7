/* Checking, reading and changing status definitions. */
#include "core/internal.h"

enum {
    STATUS_FLAGS = 2 * DC_STATUS_KNOCKS_OUT_ON_EXPIRY - 1,
    ALL_ACTS = (2 << DC_ACT_SPECIAL) - 1,
    BLANK_DURATION = 10000,
};

bool dci_is_sound_dose(int32_t amount, dc_time every, int32_t step)
{
    return within(amount, 1, DC_MAX_AMOUNT) && within(every, 1, DC_MAX_SPAN) &&
           within(step, 1, DC_MAX_AMOUNT) && ticks_in(amount, step) <= DC_MAX_TICKS;
}

static bool is_sound_effect(const dc_world *world, const dc_effect *effect, int32_t statuses)
{
    int32_t ids = effect->type == DC_EFFECT_ATTRIBUTE ? world->tables.attributes.count
                  : effect->type == DC_EFFECT_ELEMENT ? world->tables.elements.count
                                                      : statuses;
    return within(effect->type, 0, DC_EFFECT_PREVENTS) && within(effect->id, 0, ids - 1) &&
           within(effect->value, -DC_MAX_PERCENT, DC_MAX_PERCENT);
}

static bool has_sound_words(const dc_status_def *def)
{
    if (!within(def->alias_count, 0, DC_MAX_ALIASES))
        return false;
    for (int32_t i = 0; i < def->alias_count; i++)
        if (!dci_is_name(def->aliases[i]))
            return false;
    return dci_is_name(def->name) && dci_is_text(def->description, sizeof def->description) &&
           dci_is_text(def->overlay, sizeof def->overlay) &&
           dci_is_text(def->look, sizeof def->look);
}

static bool has_sound_size(const dc_status_def *def)
{
    bool capped = def->stacking == DC_STACKING_STACK || def->stacking == DC_STACKING_QUEUE;
    return (!capped || within(def->cap, 1, DC_MAX_INSTANCES)) &&
           (is_dose(def) ? dci_is_sound_dose(def->amount, def->every, def->step)
                         : def->duration > 0 && is_span(def->duration));
}

bool dci_is_sound_status(const dc_world *world, const dc_status_def *def, int32_t statuses)
{
    if (!within(def->effect_count, 0, DC_MAX_EFFECTS))
        return false;
    for (int32_t i = 0; i < def->effect_count; i++)
        if (!is_sound_effect(world, &def->effects[i], statuses))
            return false;
    return has_sound_words(def) && within(def->type, 0, DC_TYPE_OUTFIT) &&
           within(def->stacking, 0, DC_STACKING_QUEUE) && has_sound_size(def) &&
           within(def->element, 0, world->tables.elements.count - 1) &&
           def->flags <= STATUS_FLAGS && def->forbids <= ALL_ACTS &&
           within(def->stumble_after, 0, DC_MAX_AMOUNT) && within(def->raise_hp, 0, 100);
}

dc_error dc_get_status_def(const dc_world *world, int32_t status, dc_status_def *def, size_t size)
{
    static const dc_status_def blank = {.type = DC_TYPE_DEBUFF,
                                        .stacking = DC_STACKING_REFRESH,
                                        .cap = 1,
                                        .duration = BLANK_DURATION};
    if (status != DC_NONE && !is_status(world, status))
        return DC_ERROR_ARGUMENT;
    const dc_status_def *own = status == DC_NONE ? &blank : def_of(world, status);
    if (!dci_give_struct(GROWING_STATUS_DEF, own, def, size))
        return DC_ERROR_ARGUMENT;
    def->size = size;
    return DC_OK;
}

/* `id` is what the definition's name finds, if anything. */
static bool names_clash(const dc_world *world, const dc_status_def *def, int32_t id)
{
    if (id != DC_NONE && !dci_same_name(def_of(world, id)->name, def->name))
        return true;
    for (int32_t i = 0; i < def->alias_count; i++) {
        int32_t holder = dc_find(world, DC_NAMES_STATUS, def->aliases[i]);
        if (holder != DC_NONE && holder != id)
            return true;
    }
    return false;
}

void dci_refresh_everyone(dc_world *world, int32_t redefined)
{
    for (int32_t slot = 0; slot < world->actors.count; slot++) {
        actor *self = &world->actors.items[slot];
        if (self->lists.instances.count == 0)
            continue;
        if (redefined != DC_NONE)
            dci_arrange_queue(world, self, redefined);
        dci_refresh(world, self);
    }
}

dc_error dc_define_status(dc_world *world, const dc_status_def *def, int32_t *status)
{
    dc_status_def own;
    if (!dci_take_struct(GROWING_STATUS_DEF, &own, def) || !dci_is_name(own.name))
        return DC_ERROR_ARGUMENT;
    tables *tables = &world->tables;
    int32_t id = dc_find(world, DC_NAMES_STATUS, own.name);
    int32_t count = tables->statuses.count + (id == DC_NONE);
    if (!dci_is_sound_status(world, &own, count))
        return DC_ERROR_ARGUMENT;
    if (names_clash(world, &own, id))
        return DC_ERROR_NAME;
    if (count > DC_MAX_NAMES)
        return DC_ERROR_LIMIT;
    if (!RESERVE(world, tables->statuses, count))
        return DC_ERROR_MEMORY;
    bool is_new = id == DC_NONE;
    id = is_new ? tables->statuses.count++ : id;
    tables->statuses.items[id] = own;
    tables->stamp = dci_stamp_status(tables->stamp, &own);
    if (!is_new)
        dci_refresh_everyone(world, id);
    if (status)
        *status = id;
    return DC_OK;
}
