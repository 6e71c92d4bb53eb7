/* The data that a world is made of, and small queries on it that every module uses.
 *
 * Between calls, and as dc_check_world checks:
 * - Every id is in range, and every deadline lies after `now`.
 * - An actor has HP only while it is up, and never more than its max. The dead have no status.
 * - A pet is on its owner's team and in its list of pets, and no chain of owners is a circle.
 * - Whoever has a patient is among that patient's revivers.
 * - What is worked out (attributes, counts, the heap of deadlines) agrees with what is stored.
 *
 * A call that can fail first checks its arguments and reserves all the memory that it might need
 * (reserve.h). Only then does it change anything, so the functions that apply rules cannot fail.
 *
 * Each module declares in its own header what the others may call. Those names start with dci_,
 * so that they cannot clash with a host's; everything else that is private is static. */
#ifndef CORE_WORLD_H
#define CORE_WORLD_H

#include "array.h"
#include "numbers.h"

enum {
    SETTING_COUNT = DC_SETTING_SPARE_DOWNED + 1,
    TAG_SET = DC_NAMES_PURPOSE + 1, /* each other set of labels is numbered as in dc_names */
    LABEL_SETS = TAG_SET + 1,
    REMEMBERED_ACTIONS = 8, /* by a victim, so that each offends it once */
    MOST_WOUNDS = 64,       /* in a recap */
    NO_SLOT = -1,
    ACTOR_FLAGS = DC_ACTOR_PLAYER | DC_ACTOR_REVIVABLE | DC_ACTOR_IGNORES_FRIENDLY_HITS |
                  DC_ACTOR_UNFORGIVING,
};

typedef struct label {
    char text[DC_NAME_SIZE];
} label;

typedef ARRAY(label) labels;

typedef struct rule_tables {
    ARRAY(dc_status_def) statuses;
    ARRAY(dc_mode_def) modes;
    labels labels[LABEL_SETS]; /* by set_of(); those of statuses and modes stay empty */
    uint64_t stamp; /* a hash of each change made to them, by which a copy knows its own */
} rule_tables;

/* One status on one actor. */
typedef struct status_instance {
    int32_t status;
    int32_t amount, step; /* what is left of a dose, and how much each tick spends */
    int32_t steps_taken;  /* moves in a row, counted if the status has a stumble_after */
    int32_t strength;     /* of its effects, in percent; 0 stands for 100 */
    int32_t shield;       /* what it can still absorb */
    bool heals;
    bool inactive; /* waiting in a queue */
    dc_time every; /* 0 unless it is a dose */
    dc_time next_tick;
    dc_time ends;   /* when it expires; while it is inactive, how long it has left */
    uint64_t order; /* from last_order: breaks ties between deadlines */
    dc_cause cause;
    char key[DC_NAME_SIZE];
} status_instance;

typedef struct actor_lists {
    ARRAY(status_instance) instances; /* in the order applied */
    ARRAY(dc_wound) wounds;           /* the recap: a ring, from latest_wound to the oldest */
    entries traits;                   /* trait_key() -> value; sorted. Attributes are in `base` */
    entries immunities;               /* status -> when the immunity ends */
    entries grudges;                  /* team -> the player who provoked it */
    entries offences;                 /* player -> the time of a counted hit; the oldest first */
} actor_lists;

typedef struct reviver_entry {
    dc_actor who;
    dc_time alone; /* how long it would take by itself */
} reviver_entry;

/* Whether dc_next_changed has yet to give an actor. */
typedef enum change_state { CHANGE_NONE, CHANGE_WAITING, CHANGE_GIVEN } change_state;

/* One slot of the array of actors. It is free while info.id is DC_NOBODY. */
typedef struct actor_record {
    dc_actor_info info;
    actor_lists lists;
    int32_t generation;              /* raised on removal, which makes old handles stale */
    int32_t next_free;               /* the next slot on the list of free ones */
    int32_t base[DC_MAX_ATTRIBUTES]; /* attributes before statuses */
    dc_time combat_ends, invulnerability_ends, lockout_ends;
    uint64_t offending_actions[REMEMBERED_ACTIONS]; /* the latest first */

    uint64_t turning_action; /* the one that last turned it hostile, or 0 */
    int32_t carried; /* hundredths of an HP that the policy let through, and are not yet lost */

    /* While it is downed. The timer is the revive's if there is one, or else the bleed-out's. */
    dc_wound downing_wound;
    dc_time timer_ends, paused_bleedout, bubble_ends;
    uint64_t timer_order;
    reviver_entry revivers[DC_MAX_REVIVERS]; /* info.reviver_count of them, in the order started */
    dc_time whole_revive;                    /* how long they would take together, from the start */

    /* The rest is worked out from the above, and is in no snapshot. */
    int32_t attributes[DC_MAX_ATTRIBUTES];
    int32_t attack_percent;
    uint32_t status_flags;                     /* of all its active statuses */
    int32_t first_pet, next_pet, previous_pet; /* slots: each owner has a linked list of pets */
    int32_t heap_index;                        /* its index in the heap of deadlines, or NO_SLOT */
    int32_t latest_wound;                      /* where the ring of wounds starts; 0 after a load */
    bool backed_up;                            /* by the forecast under way */
    change_state changed; /* unless CHANGE_NONE, it is on the world's list of changed slots */
    int32_t next_changed; /* the next slot on that list */
    bool mirrored;        /* it came from a server's bytes */
    dc_actor true_owner;  /* if so, its owner there, whom this world may lack */
} actor_record;

/* Added to a tick's order, to put it after every expiry of the same instant. */
#define TICKS_COME_LAST (UINT64_C(1) << 62)

/* When an actor next needs the clock. */
typedef struct deadline {
    dc_time time;
    uint64_t order; /* within one instant */
    int32_t slot;
} deadline;

typedef ARRAY(dc_event) event_list;

struct dc_world {
    allocator memory;
    dc_roll_hook *roll_hook;
    void *roll_context;
    dc_mitigation_hook *mitigation_hook;
    void *mitigation_context;
    dc_dice dice;
    bool in_hook; /* the host's code is running, and must change nothing */

    rule_tables tables;
    int64_t settings[SETTING_COUNT];
    int32_t mode;

    dc_time now;
    uint64_t random_state;
    uint64_t last_action; /* the last id that dc_new_action gave */
    uint64_t last_event;  /* the id of the last event */
    uint64_t last_order;  /* counts the statuses and timers that have been started */
    ARRAY(actor_record) actors;
    int32_t slots_made; /* slots past actors.count are unused, but still own their lists */
    int32_t first_free;
    int32_t first_changed;  /* a slot, or NO_SLOT */
    entries team_modes;     /* team -> mode, for those that have their own; sorted */
    entries team_relations; /* team_pair() -> relation, unless hostile; sorted */
    entries awaited; /* on a mirror: an owner's or reviver's slot, and that of who names it */
    ARRAY(deadline) deadlines; /* a heap, with room for every slot */

    /* The host reads one list while new events go on the other, so what it holds never moves. */
    event_list events, events_being_read;
    int32_t events_read;

    /* A forecast changes actors in place, and then puts these copies back. */
    dc_outcome *forecasting; /* where the outcome goes; NULL unless this is a forecast */
    ARRAY(actor_record) backups;
    int32_t backups_used;

    /* Results that the host reads through a pointer. */
    dc_outcome outcome;
    ARRAY(dc_outcome) outcomes; /* of a forecast */
    dc_verdict verdict;
    dc_prognosis prognosis;

    dc_event unsent; /* a forecast writes its events here, and nobody reads them */
};

/* Who and what caused a change. It is passed down through the rules, and fills in the events. */
typedef struct event_context {
    const dc_cause *cause;
    dc_relation relation;
    dc_kind kind;
    int32_t element;
    int32_t status;           /* the status that ticked or knocked out, or DC_NONE */
    dc_outcome *outcome;      /* where the results are written; NULL if there is no hit */
    actor_record *instigator; /* NULL for the environment, and once it is removed */
} event_context;

/* Whether a duration is in range. */
static inline bool is_span(dc_time span)
{
    return within(span, 0, DC_MAX_SPAN) || span == DC_FOREVER;
}

static inline dc_time end_of(const dc_world *world, dc_time span)
{
    return span == DC_FOREVER ? DC_FOREVER : world->now + span;
}

static inline dc_time left_until(const dc_world *world, dc_time end)
{
    return end == DC_FOREVER ? DC_FOREVER : most(0, end - world->now);
}

static inline bool is_in_revive(const actor_record *self)
{
    return self->info.patient || self->info.reviver_count > 0;
}

static inline bool is_friendly(dc_relation relation)
{
    return relation == DC_RELATION_ALLY || relation == DC_RELATION_FRIEND;
}

static inline dc_actor handle_of(int32_t slot, int32_t generation)
{
    return (uint64_t)generation << 32 | (uint32_t)slot;
}

/* Whether some world could have given it. */
static inline bool is_handle(dc_actor handle)
{
    return within((int64_t)(handle >> 32), 1, INT32_MAX) && (uint32_t)handle < DC_MAX_ACTORS;
}

static inline int32_t slot_of(const actor_record *self)
{
    return (int32_t)(uint32_t)self->info.id;
}

/* NULL for a stale handle, nobody and the environment. */
static inline actor_record *find_actor(const dc_world *world, dc_actor handle)
{
    uint32_t slot = (uint32_t)handle;
    if (handle <= DC_ENVIRONMENT || slot >= (uint32_t)world->actors.count)
        return NULL;
    return world->actors.items[slot].info.id == handle ? &world->actors.items[slot] : NULL;
}

/* Puts a slot on the list that dc_next_changed reads. Call it on changing what a client sees. */
static inline void note_change(dc_world *world, actor_record *self)
{
    if (self->changed == CHANGE_WAITING || world->forecasting)
        return;
    if (self->changed == CHANGE_NONE) {
        self->next_changed = world->first_changed;
        world->first_changed = (int32_t)(self - world->actors.items);
    }
    self->changed = CHANGE_WAITING;
}

/* The team that a change comes from: the instigator's present one, or else that at launch. */
static inline int32_t team_behind(const event_context *context)
{
    return context->instigator ? context->instigator->info.team : context->cause->team;
}

static inline const dc_status_def *def_of(const dc_world *world, int32_t status)
{
    return &world->tables.statuses.items[status];
}

static inline bool is_status(const dc_world *world, int32_t status)
{
    return within(status, 0, world->tables.statuses.count - 1);
}

static inline int set_of(dc_names names)
{
    return names == DC_NAMES_TAG ? TAG_SET : (int)names;
}

static inline dc_names names_in(int set)
{
    return set == TAG_SET ? DC_NAMES_TAG : (dc_names)set;
}

/* Whether a role, element, attribute, purpose or tag has this id. */
static inline bool is_label(const dc_world *world, dc_names names, int32_t id)
{
    return within(id, 0, world->tables.labels[set_of(names)].count - 1);
}

/* Whether each bit is a tag's. */
static inline bool are_tags(const dc_world *world, uint64_t tags)
{
    int32_t count = world->tables.labels[TAG_SET].count;
    return count == DC_MAX_TAGS || tags >> count == 0;
}

/* What the id of an effect names. */
static inline dc_names names_of_effect(dc_effect_type type)
{
    static const dc_names sets[] = {
        [DC_EFFECT_ATTRIBUTE] = DC_NAMES_ATTRIBUTE, [DC_EFFECT_ELEMENT] = DC_NAMES_ELEMENT,
        [DC_EFFECT_RESISTANCE] = DC_NAMES_STATUS,   [DC_EFFECT_PREVENTS] = DC_NAMES_STATUS,
        [DC_EFFECT_ADDS] = DC_NAMES_ATTRIBUTE,      [DC_EFFECT_SETS] = DC_NAMES_ATTRIBUTE,
        [DC_EFFECT_TAG_RESISTANCE] = DC_NAMES_TAG,  [DC_EFFECT_PREVENTS_TAG] = DC_NAMES_TAG};
    return sets[type];
}

/* What the id of a trait names. */
static inline dc_names names_of_trait(dc_trait trait)
{
    static const dc_names sets[] = {[DC_TRAIT_ATTRIBUTE] = DC_NAMES_ATTRIBUTE,
                                    [DC_TRAIT_ELEMENT] = DC_NAMES_ELEMENT,
                                    [DC_TRAIT_RESISTANCE] = DC_NAMES_STATUS,
                                    [DC_TRAIT_STATUS_ATTACK] = DC_NAMES_STATUS,
                                    [DC_TRAIT_TAG_RESISTANCE] = DC_NAMES_TAG};
    return sets[trait];
}

static inline bool is_dose(const dc_status_def *def)
{
    return def->type == DC_TYPE_HEAL_OVER_TIME || def->type == DC_TYPE_DAMAGE_OVER_TIME;
}

static inline int32_t strength_of(const status_instance *status)
{
    return status->strength ? status->strength : 100;
}

static inline int32_t ticks_in(int32_t amount, int32_t step)
{
    return (amount + step - 1) / step;
}

static inline uint64_t trait_key(dc_trait trait, int32_t id)
{
    return (uint64_t)trait * DC_MAX_NAMES + (uint64_t)id;
}

static inline bool is_status_attack(entry trait)
{
    return trait.key / DC_MAX_NAMES == DC_TRAIT_STATUS_ATTACK;
}

/* An instance that is waiting in a queue has no flags. */
static inline bool has_flag(const dc_world *world, const status_instance *status, uint32_t flag)
{
    return !status->inactive && (def_of(world, status->status)->flags & flag);
}

static inline dc_error check_cause(const dc_cause *cause)
{
    if (!cause)
        return DC_ERROR_ARGUMENT;
    if (cause->instigator == DC_NOBODY)
        return DC_ERROR_ACTOR;
    bool terminated =
        cause->source[DC_NAME_SIZE - 1] == 0 || memchr(cause->source, 0, DC_NAME_SIZE);
    bool has_team = cause->team >= (cause->instigator == DC_ENVIRONMENT ? DC_NONE : 0);
    return terminated && has_team && cause->flags <= (DC_CAUSE_PLAYER | DC_CAUSE_BLAMELESS)
               ? DC_OK
               : DC_ERROR_ARGUMENT;
}

static inline dc_wound make_wound(const dc_world *world, int32_t lost, const event_context *context)
{
    return (dc_wound){world->now,        *context->cause, lost,
                      context->relation, context->kind,   context->status};
}

/* Gives a world another's settings, mode, names and definitions. False if memory fails. */
bool dci_world_take_rules(dc_world *world, const dc_world *rules);

/* Call it on changing a world's tables, with a hash of what was put there. */
static inline void stamp_tables(dc_world *world, uint64_t change)
{
    world->tables.stamp = mix_bits(world->tables.stamp + 1) ^ change;
}

/* Frees all that a world owns, but not the struct itself. */
void dci_world_release(dc_world *world);

#endif
