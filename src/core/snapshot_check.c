/* Checks a world that was read from untrusted bytes. The rest of the library assumes that ids
 * are in range, that deadlines lie ahead, and that links between actors agree, so each of those
 * is tested here. A new stored field needs a check here too. dc_check_world makes the same checks
 * on a world in play, and then checks what is worked out from the stored fields. No rule lives
 * here. */
#include "snapshot_check.h"

#include "attributes.h"
#include "deadlines.h"
#include "definitions.h"
#include "names.h"
#include "policy.h"
#include "revive.h"
#include "teams.h"

/* Tallies and counters below this cannot overflow in any game that could be played. */
#define MOST_TALLIED (INT64_C(1) << 61)

static bool are_valid_labels(const labels *set, int32_t presets)
{
    for (int32_t i = 0; i < set->count; i++)
        if (!dci_names_is_valid(set->items[i].text))
            return false;
    return set->count >= presets;
}

static bool has_valid_rules(const dc_world *world)
{
    const rule_tables *tables = &world->tables;
    for (int32_t setting = 0; setting < SETTING_COUNT; setting++) {
        const dc_setting_info *about = dc_about_setting((dc_setting)setting);
        if (!within(world->settings[setting], about->least, about->most))
            return false;
    }
    for (int32_t i = 0; i < tables->modes.count; i++)
        if (!dci_policy_is_valid_mode(world, &tables->modes.items[i]))
            return false;
    for (int32_t i = 0; i < tables->statuses.count; i++)
        if (!dci_definitions_is_valid(world, def_of(world, i), tables->statuses.count))
            return false;
    return within(world->mode, 0, tables->modes.count - 1) &&
           are_valid_labels(&tables->labels[DC_NAMES_ROLE], DC_ROLE_SUMMON + 1) &&
           are_valid_labels(&tables->labels[DC_NAMES_ELEMENT], DC_ELEMENT_LIGHTNING + 1) &&
           are_valid_labels(&tables->labels[DC_NAMES_ATTRIBUTE], DC_ATTACK_TIME + 1) &&
           are_valid_labels(&tables->labels[DC_NAMES_PURPOSE], DC_PURPOSE_HIT + 1) &&
           are_valid_labels(&tables->labels[TAG_SET], 0);
}

static bool is_sorted(const entries *list)
{
    for (int32_t i = 1; i < list->count; i++)
        if (list->items[i - 1].key >= list->items[i].key)
            return false;
    return true;
}

static bool has_valid_teams(const dc_world *world)
{
    for (int32_t i = 0; i < world->team_relations.count; i++)
        if (!within(world->team_relations.items[i].value, DC_RELATION_FRIEND, DC_RELATION_NEUTRAL))
            return false;
    for (int32_t i = 0; i < world->team_modes.count; i++)
        if (!within(world->team_modes.items[i].value, 0, world->tables.modes.count - 1))
            return false;
    return is_sorted(&world->team_relations) && is_sorted(&world->team_modes);
}

/* Whether a time can be a pending deadline. */
static bool is_ahead(const dc_world *world, dc_time time)
{
    return within(time, world->now + 1, world->now + DC_MAX_SPAN);
}

/* Whether a time can be the end of a timer that may already have run out. */
static bool is_end(const dc_world *world, dc_time time)
{
    return time == DC_FOREVER || within(time, 0, world->now + DC_MAX_SPAN);
}

static bool is_valid_instance(const dc_world *world, const status_instance *each)
{
    bool ticks = each->every != 0 && !each->inactive;
    bool valid_end =
        each->ends == DC_FOREVER ||
        (each->inactive ? within(each->ends, 1, DC_MAX_SPAN) : is_ahead(world, each->ends));
    bool valid_dose = each->every != 0
                          ? dci_definitions_is_valid_dose(each->amount, each->every, each->step)
                          : each->amount == 0 && each->step == 0;
    return is_status(world, each->status) && valid_end && valid_dose &&
           (ticks ? is_ahead(world, each->next_tick) : each->next_tick == DC_FOREVER) &&
           within(each->steps_taken, 0, DC_MAX_AMOUNT) &&
           within(each->strength, 0, DC_MAX_PERCENT) && within(each->shield, 0, DC_MAX_AMOUNT) &&
           each->order <= world->last_order && check_cause(&each->cause) == DC_OK &&
           dci_names_is_text(each->key, sizeof each->key);
}

static bool is_valid_wound(const dc_world *world, const dc_wound *wound)
{
    return within(wound->time, 0, world->now) && check_cause(&wound->cause) == DC_OK &&
           within(wound->amount, 1, DC_MAX_AMOUNT) &&
           within(wound->relation, 0, DC_RELATION_NONE) && within(wound->kind, 0, DC_KINDS - 1) &&
           (wound->status == DC_NONE || is_status(world, wound->status));
}

/* Each status is listed once, so the list cannot outgrow what a snapshot may hold. */
static bool is_valid_immunity(const dc_world *world, const entries *list, int32_t index)
{
    const entry *each = &list->items[index];
    return each->key < (uint64_t)world->tables.statuses.count &&
           find_entry(list, each->key) == each && is_end(world, each->value);
}

static bool has_valid_lists(const dc_world *world, const actor_record *self)
{
    const actor_lists *lists = &self->lists;
    bool valid = is_sorted(&lists->traits) &&
                 dci_attributes_count_status_attacks(self) <= DC_MAX_HIT_STATUSES;
    for (int32_t i = 0; i < lists->instances.count; i++)
        valid = valid && is_valid_instance(world, &lists->instances.items[i]);
    for (int32_t i = 0; i < lists->wounds.count; i++)
        valid = valid && is_valid_wound(world, &lists->wounds.items[i]);
    for (int32_t i = 0; i < lists->traits.count; i++)
        valid = valid && dci_attributes_is_trait_key(world, lists->traits.items[i].key) &&
                within(lists->traits.items[i].value, -DC_MAX_AMOUNT, DC_MAX_AMOUNT);
    for (int32_t i = 0; i < lists->immunities.count; i++)
        valid = valid && is_valid_immunity(world, &lists->immunities, i);
    for (int32_t i = 0; i < lists->offences.count; i++)
        valid = valid && within(lists->offences.items[i].value, 0, world->now);
    return valid;
}

static bool has_valid_numbers(const dc_world *world, const actor_record *self)
{
    const dc_actor_info *info = &self->info;
    const int64_t tallies[] = {info->damage,      info->kills,          info->team_damage,
                               info->team_kills,  info->neutral_damage, info->neutral_kills,
                               info->self_damage, info->blocked_hits};
    for (int32_t i = 0; i < LENGTH(tallies); i++)
        if (!within(tallies[i], 0, MOST_TALLIED))
            return false;
    for (int32_t id = 0; id < DC_MAX_ATTRIBUTES; id++) {
        int32_t limit = id < world->tables.labels[DC_NAMES_ATTRIBUTE].count ? DC_MAX_AMOUNT : 0;
        if (!within(self->base[id], -limit, limit))
            return false;
    }
    return within(info->shield, 0, DC_MAX_AMOUNT) && within(info->strikes, 0, DC_MAX_AMOUNT) &&
           within(info->falls, 0, DC_MAX_AMOUNT) && within(self->carried, 0, 99) &&
           info->team >= 0 && is_label(world, DC_NAMES_ROLE, info->role) &&
           info->flags <= ACTOR_FLAGS && is_end(world, self->combat_ends) &&
           is_end(world, self->invulnerability_ends) && is_end(world, self->lockout_ends);
}

static bool has_valid_revivers(const actor_record *self)
{
    for (int32_t i = 0; i < self->info.reviver_count; i++)
        if (dci_revive_place_of(self, self->revivers[i].who) != i ||
            !is_handle(self->revivers[i].who) || !within(self->revivers[i].alone, 1, DC_MAX_SPAN))
            return false;
    return self->info.reviver_count == 0 ||
           (within(self->whole_revive, 1, DC_MAX_SPAN) && self->paused_bleedout > 0);
}

static bool has_valid_state(const dc_world *world, const actor_record *self)
{
    const dc_actor_info *info = &self->info;
    if (info->state == DC_STATE_UP)
        return within(info->hp, 1, DC_MAX_AMOUNT) && info->reviver_count == 0;
    if (info->hp != 0)
        return false;
    if (info->state != DC_STATE_DOWNED)
        return info->state == DC_STATE_DEAD && !is_in_revive(self) &&
               self->lists.instances.count == 0;
    return is_valid_wound(world, &self->downing_wound) && is_ahead(world, self->timer_ends) &&
           self->timer_order <= world->last_order && is_end(world, self->bubble_ends) &&
           within(self->paused_bleedout, 0, DC_MAX_SPAN) && has_valid_revivers(self);
}

bool dci_snapshot_is_valid_actor(const dc_world *world, const actor_record *self)
{
    return has_valid_numbers(world, self) && has_valid_state(world, self) &&
           has_valid_lists(world, self);
}

static bool has_valid_links(const dc_world *world, const actor_record *self)
{
    const dc_actor_info *info = &self->info;
    const actor_record *owner = find_actor(world, info->owner);
    const actor_record *patient = find_actor(world, info->patient);
    bool may_revive = info->state == DC_STATE_UP || patient == self;
    return (!info->owner || (owner && owner->info.team == info->team)) &&
           (!info->patient ||
            (patient && may_revive && dci_revive_place_of(patient, info->id) != DC_NONE)) &&
           info->reviver == dci_revive_first_linked(world, self) &&
           dci_teams_owner_depth(world, self) <= DC_MAX_OWNERS;
}

static bool is_valid_slot(const dc_world *world, int32_t slot)
{
    const actor_record *self = &world->actors.items[slot];
    if (!self->info.id)
        return self->generation >= 0;
    return self->generation > 0 && self->info.id == handle_of(slot, self->generation) &&
           has_valid_links(world, self) && dci_snapshot_is_valid_actor(world, self);
}

static bool has_valid_free_list(const dc_world *world)
{
    int32_t steps = 0;
    for (int32_t slot = world->first_free; slot != NO_SLOT;
         slot = world->actors.items[slot].next_free)
        if (!within(slot, 0, world->actors.count - 1) || world->actors.items[slot].info.id ||
            world->actors.items[slot].generation == 0 || ++steps > world->actors.count)
            return false;
    return true;
}

const char *dci_snapshot_flaw(const dc_world *world)
{
    if (!within(world->now, 0, DC_MAX_TIME) || world->last_order > MOST_TALLIED ||
        world->last_action > MOST_TALLIED || world->last_event > MOST_TALLIED)
        return "the clock or a counter is out of range";
    if (!has_valid_rules(world))
        return "a setting, name or definition is out of range";
    if (!has_valid_teams(world))
        return "a team's relation or mode is out of range";
    for (int32_t slot = 0; slot < world->actors.count; slot++)
        if (!is_valid_slot(world, slot))
            return "an actor's numbers, timers or links are impossible";
    return has_valid_free_list(world) ? NULL : "the list of free slots is broken";
}

static bool has_fresh_attributes(const dc_world *world, const actor_record *self)
{
    actor_record fresh = *self;
    dci_attributes_derive(world, &fresh);
    return !memcmp(fresh.attributes, self->attributes, sizeof fresh.attributes) &&
           fresh.attack_percent == self->attack_percent &&
           fresh.status_flags == self->status_flags && fresh.info.hp == self->info.hp &&
           fresh.info.status_count == self->info.status_count &&
           fresh.info.status_shield == self->info.status_shield &&
           self->info.grudge_count == self->lists.grudges.count;
}

static bool lists_its_pets(const dc_world *world, const actor_record *self)
{
    int32_t count = 0;
    int32_t previous = NO_SLOT;
    for (int32_t slot = self->first_pet; slot != NO_SLOT; count++) {
        const actor_record *pet = &world->actors.items[slot];
        if (pet->info.owner != self->info.id || pet->previous_pet != previous ||
            pet->next_pet >= slot)
            return false;
        previous = slot;
        slot = pet->next_pet;
    }
    return count == self->info.pet_count;
}

const char *dc_check_world(const dc_world *world)
{
    if (world->in_hook)
        return NULL;
    const char *flaw = dci_snapshot_flaw(world);
    int32_t unlisted_pets = 0;
    int32_t scheduled = 0;
    for (dc_actor each = DC_NOBODY; !flaw && (each = dc_next_actor(world, each));) {
        const actor_record *self = find_actor(world, each);
        if (!has_fresh_attributes(world, self))
            flaw = "an actor's attributes or counts are stale";
        else if (!lists_its_pets(world, self))
            flaw = "an owner's list of pets is broken";
        else if (!dci_deadlines_is_in_place(world, self))
            flaw = "an actor's deadline is out of place";
        unlisted_pets += (self->info.owner != DC_NOBODY) - self->info.pet_count;
        scheduled += self->heap_index != NO_SLOT;
    }
    if (!flaw && (unlisted_pets != 0 || scheduled != world->deadlines.count))
        return "a pet or a deadline belongs to nobody";
    return flaw;
}
