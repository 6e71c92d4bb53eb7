/* Checks, reads and changes status definitions.
 *
 * A status is data: a definition in the world's table, whose index is its id. Instances refer to
 * it by id, so replacing a definition changes the instances that exist.
 *
 * Rules: "Statuses" in docs/rules.md. */
#include "definitions.h"

#include "attributes.h"
#include "growth.h"
#include "names.h"
#include "statuses.h"
#include "stored.h"

enum {
    STATUS_FLAGS = 2 * DC_STATUS_SHARE_OF_MAX_HP - 1, /* every bit up to the last flag */
    ALL_ACTS = (2 << DC_ACT_SPECIAL) - 1,             /* likewise */
    BLANK_DURATION = 10000,
};

bool dci_definitions_is_valid_dose(int32_t amount, dc_time every, int32_t step)
{
    return within(amount, 1, DC_MAX_AMOUNT) && within(every, 1, DC_MAX_SPAN) &&
           within(step, 1, DC_MAX_AMOUNT) && ticks_in(amount, step) <= DC_MAX_TICKS;
}

static bool is_valid_effect(const dc_world *world, const dc_effect *effect, int32_t statuses)
{
    if (!within(effect->type, 0, DC_EFFECT_PREVENTS_TAG))
        return false;
    dc_names names = names_of_effect(effect->type);
    bool sets = effect->type == DC_EFFECT_SETS;
    int32_t limit = sets || effect->type == DC_EFFECT_ADDS ? DC_MAX_AMOUNT : DC_MAX_PERCENT;
    return within(effect->id, 0,
                  (names == DC_NAMES_STATUS ? statuses : dc_count(world, names)) - 1) &&
           within(effect->value, sets ? 0 : -limit, limit);
}

static bool has_valid_texts(const dc_status_def *def)
{
    if (!within(def->alias_count, 0, DC_MAX_ALIASES))
        return false;
    for (int32_t i = 0; i < def->alias_count; i++)
        if (!dci_names_is_valid(def->aliases[i]))
            return false;
    return dci_names_is_valid(def->name) &&
           dci_names_is_text(def->description, sizeof def->description) &&
           dci_names_is_text(def->overlay, sizeof def->overlay) &&
           dci_names_is_text(def->look, sizeof def->look);
}

static bool has_valid_cap_and_length(const dc_status_def *def)
{
    bool capped = within(def->stacking, DC_STACKING_STACK, DC_STACKING_EXTEND);
    return (!capped || within(def->cap, 1, DC_MAX_INSTANCES)) &&
           (is_dose(def) ? dci_definitions_is_valid_dose(def->amount, def->every, def->step)
                         : def->duration > 0 && is_span(def->duration));
}

bool dci_definitions_is_valid(const dc_world *world, const dc_status_def *def, int32_t statuses)
{
    if (!within(def->effect_count, 0, DC_MAX_EFFECTS))
        return false;
    for (int32_t i = 0; i < def->effect_count; i++)
        if (!is_valid_effect(world, &def->effects[i], statuses))
            return false;
    return has_valid_texts(def) && within(def->type, 0, DC_TYPE_OUTFIT) &&
           within(def->stacking, 0, DC_STACKING_STRONGEST) && has_valid_cap_and_length(def) &&
           is_label(world, DC_NAMES_ELEMENT, def->element) && def->flags <= STATUS_FLAGS &&
           def->forbids <= ALL_ACTS && within(def->stumble_after, 0, DC_MAX_AMOUNT) &&
           within(def->raise_hp, 0, 100) && within(def->shield, 0, DC_MAX_AMOUNT) &&
           are_tags(world, def->tags);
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
    if (!dci_growth_give(GROWING_STATUS_DEF, own, def, size))
        return DC_ERROR_ARGUMENT;
    def->size = size;
    return DC_OK;
}

/* Whether the definition's name is another status's alias, or one of its aliases belongs to
 * another status. `id` is the status that its name finds, or DC_NONE. */
static bool names_clash(const dc_world *world, const dc_status_def *def, int32_t id)
{
    if (id != DC_NONE && !dci_names_equal(def_of(world, id)->name, def->name))
        return true;
    for (int32_t i = 0; i < def->alias_count; i++) {
        int32_t holder = dci_names_find(world, DC_NAMES_STATUS, def->aliases[i]);
        if (holder != DC_NONE && holder != id)
            return true;
    }
    return false;
}

void dci_definitions_refresh_actors(dc_world *world)
{
    for (int32_t slot = 0; slot < world->actors.count; slot++) {
        actor_record *self = &world->actors.items[slot];
        if (self->lists.instances.count == 0)
            continue;
        for (int32_t i = 0; i < self->lists.instances.count; i++) {
            const status_instance *each = &self->lists.instances.items[i];
            if (each->inactive || def_of(world, each->status)->stacking == DC_STACKING_QUEUE)
                dci_status_arrange_queue(world, self, each->status);
        }
        dci_attributes_refresh(world, self);
    }
}

dc_error dc_define_status(dc_world *world, const dc_status_def *def, int32_t *status)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    dc_status_def own;
    if (!dci_growth_take(GROWING_STATUS_DEF, &own, def) || !dci_names_is_valid(own.name))
        return DC_ERROR_ARGUMENT;
    rule_tables *tables = &world->tables;
    int32_t id = dci_names_find(world, DC_NAMES_STATUS, own.name);
    int32_t count = tables->statuses.count + (id == DC_NONE);
    if (!dci_definitions_is_valid(world, &own, count))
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
    stamp_tables(world, dci_codec_hash(&own, dci_stored_status));
    if (!is_new)
        dci_definitions_refresh_actors(world);
    if (status)
        *status = id;
    return DC_OK;
}
