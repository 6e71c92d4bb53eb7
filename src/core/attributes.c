/* Traits, and the values that statuses make of them.
 *
 * A trait is what an actor has from nature and gear. Attributes, resistances and element factors
 * are always computed afresh from the traits and the active statuses, so no order of changes can
 * leave one wrong. An attribute is its base plus the points, scaled by the percentages, unless a
 * status sets it.
 *
 * Rules: "Statuses" in docs/rules.md. */
#include "attributes.h"

#include "deadlines.h"

/* An effect's value at an instance's strength, rounded alike on both sides of 0. */
static int32_t effect_value(const dc_effect *effect, const status_instance *status)
{
    if (status->strength == 0)
        return effect->value;
    return effect->value < 0 ? -percent_of(-effect->value, status->strength)
                             : percent_of(effect->value, status->strength);
}

/* What an actor's active statuses do to one attribute. */
typedef struct modifiers {
    int64_t points;
    int32_t percent;
    const dc_effect *setter; /* the last applied that sets it, or NULL */
} modifiers;

static void add_modifiers(const dc_status_def *def, const status_instance *status, modifiers *sums)
{
    for (const dc_effect *each = def->effects; each < def->effects + def->effect_count; each++) {
        if (each->type == DC_EFFECT_ATTRIBUTE)
            sums[each->id].percent += effect_value(each, status);
        else if (each->type == DC_EFFECT_ADDS)
            sums[each->id].points += effect_value(each, status);
        else if (each->type == DC_EFFECT_SETS)
            sums[each->id].setter = each;
    }
}

static int32_t percent_for(const dc_world *world, const modifiers *sum)
{
    return 100 + (int32_t)most(sum->percent, world->settings[DC_SETTING_MODIFIER_FLOOR]);
}

static int32_t modified(const dc_world *world, int32_t base, const modifiers *sum)
{
    return sum->setter
               ? sum->setter->value
               : percent_of(saturated(most(0, base + sum->points)), percent_for(world, sum));
}

void dci_attributes_derive(const dc_world *world, actor_record *self)
{
    modifiers sums[DC_MAX_ATTRIBUTES] = {{0}};
    self->status_flags = 0;
    self->info.status_shield = 0;
    for (int32_t i = 0; i < self->lists.instances.count; i++) {
        const status_instance *each = &self->lists.instances.items[i];
        if (!each->inactive) {
            self->status_flags |= def_of(world, each->status)->flags;
            self->info.status_shield = saturated((int64_t)self->info.status_shield + each->shield);
            add_modifiers(def_of(world, each->status), each, sums);
        }
    }
    for (int32_t id = 0; id < world->tables.labels[DC_NAMES_ATTRIBUTE].count; id++)
        self->attributes[id] = modified(world, self->base[id], &sums[id]);
    self->attributes[DC_MAX_HP] = (int32_t)most(1, self->attributes[DC_MAX_HP]);
    self->attack_percent = percent_for(world, &sums[DC_ATTACK]);
    self->info.hp = (int32_t)least(self->info.hp, self->attributes[DC_MAX_HP]);
    self->info.status_count = self->lists.instances.count;
}

void dci_attributes_refresh(dc_world *world, actor_record *self)
{
    dci_attributes_derive(world, self);
    dci_deadlines_update(world, self);
    note_change(world, self);
}

static int32_t trait_value(const actor_record *self, dc_trait trait, int32_t id)
{
    if (trait == DC_TRAIT_ATTRIBUTE)
        return self->base[id];
    const entry *found = find_entry(&self->lists.traits, trait_key(trait, id));
    return found ? (int32_t)found->value : 0;
}

static int64_t sum_of_effects(const dc_world *world, const actor_record *self, dc_effect_type type,
                              int32_t id)
{
    bool counts =
        type == DC_EFFECT_PREVENTS || type == DC_EFFECT_PREVENTS_TAG; /* they have no value */
    int64_t sum = 0;
    for (int32_t i = 0; i < self->lists.instances.count; i++) {
        const status_instance *each = &self->lists.instances.items[i];
        const dc_status_def *def = def_of(world, each->status);
        for (int32_t effect = 0; !each->inactive && effect < def->effect_count; effect++)
            if (def->effects[effect].type == type && def->effects[effect].id == id)
                sum += counts ? 1 : effect_value(&def->effects[effect], each);
    }
    return sum;
}

bool dci_attributes_prevent(const dc_world *world, const actor_record *self, int32_t status)
{
    int32_t tag = 0;
    for (uint64_t tags = def_of(world, status)->tags; tags; tags >>= 1, tag++)
        if ((tags & 1) && sum_of_effects(world, self, DC_EFFECT_PREVENTS_TAG, tag) > 0)
            return true;
    return sum_of_effects(world, self, DC_EFFECT_PREVENTS, status) > 0;
}

int32_t dci_attributes_resistance(const dc_world *world, const actor_record *self, int32_t status)
{
    int64_t sum = trait_value(self, DC_TRAIT_RESISTANCE, status) +
                  sum_of_effects(world, self, DC_EFFECT_RESISTANCE, status);
    int32_t tag = 0;
    for (uint64_t tags = def_of(world, status)->tags; tags; tags >>= 1, tag++)
        if (tags & 1)
            sum += trait_value(self, DC_TRAIT_TAG_RESISTANCE, tag) +
                   sum_of_effects(world, self, DC_EFFECT_TAG_RESISTANCE, tag);
    return (int32_t)most(0, least(sum, 100));
}

int32_t dci_attributes_element_factor(const dc_world *world, const actor_record *self,
                                      int32_t element)
{
    int64_t sum = trait_value(self, DC_TRAIT_ELEMENT, element) +
                  sum_of_effects(world, self, DC_EFFECT_ELEMENT, element);
    return saturated(most(0, 100 + sum));
}

static bool is_trait(const dc_world *world, dc_trait trait, int32_t id)
{
    if (!within(trait, 0, DC_TRAIT_TAG_RESISTANCE))
        return false;
    dc_names names = names_of_trait(trait);
    return names == DC_NAMES_STATUS ? is_status(world, id) : is_label(world, names, id);
}

bool dci_attributes_is_trait_key(const dc_world *world, uint64_t key)
{
    uint64_t trait = key / DC_MAX_NAMES;
    return trait != DC_TRAIT_ATTRIBUTE && trait <= INT32_MAX &&
           is_trait(world, (dc_trait)trait, (int32_t)(key % DC_MAX_NAMES));
}

int32_t dci_attributes_count_status_attacks(const actor_record *self)
{
    int32_t count = 0;
    for (int32_t i = 0; i < self->lists.traits.count; i++)
        count += is_status_attack(self->lists.traits.items[i]);
    return count;
}

/* Traits are kept sorted and without zeros, so that equal traits make equal snapshots. */
static dc_error store_trait(dc_world *world, actor_record *self, dc_trait trait, int32_t id,
                            int32_t value)
{
    entries *traits = &self->lists.traits;
    uint64_t key = trait_key(trait, id);
    if (value != 0 && !find_entry(traits, key)) {
        if (trait == DC_TRAIT_STATUS_ATTACK &&
            dci_attributes_count_status_attacks(self) >= DC_MAX_HIT_STATUSES)
            return DC_ERROR_LIMIT;
        if (!RESERVE(world, *traits, traits->count + 1))
            return DC_ERROR_MEMORY;
    }
    dci_array_put_sorted(traits, (entry){key, value}, value != 0);
    note_change(world, self);
    return DC_OK;
}

static dc_error set_trait(dc_world *world, dc_actor handle, dc_trait trait, int32_t id,
                          int64_t value)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    actor_record *self = find_actor(world, handle);
    if (!self)
        return DC_ERROR_ACTOR;
    if (!is_trait(world, trait, id) || !within(value, -DC_MAX_AMOUNT, DC_MAX_AMOUNT))
        return DC_ERROR_ARGUMENT;
    if (trait != DC_TRAIT_ATTRIBUTE)
        return store_trait(world, self, trait, id, (int32_t)value);
    self->base[id] = (int32_t)value;
    dci_attributes_refresh(world, self);
    return DC_OK;
}

int32_t dc_get_trait(const dc_world *world, dc_actor actor, dc_trait trait, int32_t id)
{
    const actor_record *self = find_actor(world, actor);
    return self && is_trait(world, trait, id) ? trait_value(self, trait, id) : 0;
}

dc_error dc_set_trait(dc_world *world, dc_actor actor, dc_trait trait, int32_t id, int32_t value)
{
    return set_trait(world, actor, trait, id, value);
}

dc_error dc_add_trait(dc_world *world, dc_actor actor, dc_trait trait, int32_t id, int32_t change)
{
    return set_trait(world, actor, trait, id,
                     (int64_t)dc_get_trait(world, actor, trait, id) + change);
}

int32_t dc_attribute(const dc_world *world, dc_actor actor, int32_t attribute)
{
    const actor_record *self = find_actor(world, actor);
    return self && is_trait(world, DC_TRAIT_ATTRIBUTE, attribute) ? self->attributes[attribute] : 0;
}

int32_t dc_resistance(const dc_world *world, dc_actor actor, int32_t status)
{
    const actor_record *self = find_actor(world, actor);
    return self && is_status(world, status) ? dci_attributes_resistance(world, self, status) : 0;
}

int32_t dc_element_factor(const dc_world *world, dc_actor actor, int32_t element)
{
    const actor_record *self = find_actor(world, actor);
    return self && is_trait(world, DC_TRAIT_ELEMENT, element)
               ? dci_attributes_element_factor(world, self, element)
               : 0;
}
