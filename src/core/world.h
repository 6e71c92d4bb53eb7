/* What a world is made of, and what the library's files ask of each other.
 *
 * A call that can fail first checks its arguments and reserves all the memory that it might need.
 * Only then does it change anything, so the functions that apply rules cannot fail. */
#ifndef CORE_WORLD_H
#define CORE_WORLD_H

#include "base/random.h"
#include "core/array.h"

enum {
    SETTING_COUNT = DC_SETTING_MAX_HIT_CHANCE + 1,
    REMEMBERED_ACTIONS = 8,
    MOST_WOUNDS = 64,
    NO_SLOT = -1,
    ACTOR_FLAGS = DC_ACTOR_PLAYER | DC_ACTOR_REVIVABLE | DC_ACTOR_IGNORES_FRIENDLY_HITS,
};

typedef struct label {
    char text[DC_NAME_SIZE];
} label;

typedef ARRAY(label) labels;

typedef struct tables {
    ARRAY(dc_status_def) statuses;
    ARRAY(dc_mode_def) modes;
    labels roles, elements, attributes, purposes;
    uint64_t stamp; /* a hash of every change so far: tables with equal stamps need no copying */
} tables;

/* One status on one actor. */
typedef struct instance {
    int32_t status;
    int32_t amount, step; /* what is left of a dose, and its tick */
    int32_t steps_taken;  /* in a row, for a status that makes its bearer stumble */
    bool heals;
    bool inactive;
    dc_time every; /* 0 unless it is a dose */
    dc_time next_tick;
    dc_time ends;   /* while it is inactive, the span that it has left */
    uint64_t order; /* in which statuses were applied, across the world */
    dc_cause cause;
    char key[DC_NAME_SIZE];
} instance;

typedef struct actor_lists {
    ARRAY(instance) instances; /* in the order applied */
    ARRAY(dc_wound) wounds;    /* a ring that starts at latest_wound */
    entries traits;            /* trait_key(): its value, for all but attributes */
    entries immunities;        /* a status: when the immunity ends */
    entries grudges;           /* a team: the player who provoked it */
    entries offences;          /* a player: the time of a counted hit; the oldest first */
} actor_lists;

/* A slot holds an actor while info.id is set. */
typedef struct actor {
    dc_actor_info info;
    actor_lists lists;
    int32_t generation;
    int32_t next_free;
    int32_t base[DC_MAX_ATTRIBUTES];
    dc_time combat_ends, invulnerability_ends, lockout_ends;
    uint64_t offending_actions[REMEMBERED_ACTIONS]; /* the latest first */

    /* While it is downed. The timer is the revive's if there is one, or else the bleed-out's. */
    dc_wound felling;
    dc_time timer_ends, paused_bleedout, bubble_ends;
    uint64_t timer_order;

    /* The rest is worked out from the above, and is in no snapshot. */
    int32_t attributes[DC_MAX_ATTRIBUTES];
    int32_t attack_percent;
    uint32_t status_flags; /* of all its active statuses */
    uint32_t hindered;     /* 1 << act, for each that one of them may have a say in */
    int32_t first_pet, next_pet, previous_pet;
    int32_t deadline_place;
    int32_t latest_wound;
    bool backed_up;
} actor;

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

    tables tables;
    int64_t settings[SETTING_COUNT];
    int32_t mode;

    dc_time now;
    random_stream random;
    uint64_t last_action, last_order;
    ARRAY(actor) actors;
    int32_t slots_made; /* past the count, slots only keep their lists for reuse */
    int32_t first_free;
    entries team_relations;    /* team_pair(): a relation other than hostile; sorted */
    ARRAY(deadline) deadlines; /* a heap, with room for every slot */

    /* The host reads one list while new events go on the other, so what it holds never moves. */
    event_list events, events_lent;
    int32_t events_read;

    /* A forecast changes actors in place, and then puts these copies back. */
    dc_outcome *forecasting; /* where the outcome goes; NULL unless this is a forecast */
    ARRAY(actor) backups;
    int32_t backups_used;

    /* What the host is lent. */
    dc_outcome outcome;
    ARRAY(dc_outcome) outcomes; /* of a forecast */
    dc_verdict verdict;

    dc_event unsent; /* takes a forecast's events */
};

/* What lies behind a change: all that its events say besides the change itself. */
typedef struct origin {
    const dc_cause *cause;
    dc_relation relation;
    dc_kind kind;
    int32_t element;
    int32_t status; /* whose tick or knock-out it is */
    dc_outcome *outcome;
    actor *instigator; /* NULL for the environment, and once it is removed */
} origin;

static inline bool within(int64_t value, int64_t low, int64_t high)
{
    return value >= low && value <= high;
}

static inline int64_t least(int64_t one, int64_t other)
{
    return one < other ? one : other;
}

static inline int64_t most(int64_t one, int64_t other)
{
    return one > other ? one : other;
}

/* The one rounding rule: to the nearest, halves up. */
static inline int64_t rounded(int64_t amount, int64_t numerator, int64_t denominator)
{
    return (2 * amount * numerator + denominator) / (2 * denominator);
}

/* What is positive stays so, unless the fraction is 0. */
static inline int64_t scaled(int64_t amount, int64_t numerator, int64_t denominator)
{
    return amount > 0 && numerator > 0 ? most(1, rounded(amount, numerator, denominator)) : 0;
}

static inline int32_t saturated(int64_t amount)
{
    return (int32_t)least(amount, DC_MAX_AMOUNT);
}

static inline int32_t percent_of(int32_t amount, int32_t percent)
{
    return percent == 100 ? amount : saturated(scaled(amount, percent, 100));
}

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

static inline bool is_friendly(dc_relation relation)
{
    return relation == DC_RELATION_ALLY || relation == DC_RELATION_FRIEND;
}

static inline dc_actor handle_of(int32_t slot, int32_t generation)
{
    return (uint64_t)generation << 32 | (uint32_t)slot;
}

static inline int32_t slot_of(const actor *self)
{
    return (int32_t)(uint32_t)self->info.id;
}

/* NULL for a stale handle, nobody and the environment. */
static inline actor *find_actor(const dc_world *world, dc_actor handle)
{
    uint32_t slot = (uint32_t)handle;
    if (handle <= DC_ENVIRONMENT || slot >= (uint32_t)world->actors.count)
        return NULL;
    return world->actors.items[slot].info.id == handle ? &world->actors.items[slot] : NULL;
}

static inline const dc_status_def *def_of(const dc_world *world, int32_t status)
{
    return &world->tables.statuses.items[status];
}

static inline bool is_status(const dc_world *world, int32_t status)
{
    return within(status, 0, world->tables.statuses.count - 1);
}

static inline bool is_dose(const dc_status_def *def)
{
    return def->type == DC_TYPE_HEAL_OVER_TIME || def->type == DC_TYPE_DAMAGE_OVER_TIME;
}

static inline int32_t ticks_in(int32_t amount, int32_t step)
{
    return (amount + step - 1) / step;
}

static inline uint64_t trait_key(dc_trait trait, int32_t id)
{
    return (uint64_t)trait * DC_MAX_NAMES + (uint64_t)id;
}

static inline bool has_flag(const dc_world *world, const instance *status, uint32_t flag)
{
    return !status->inactive && (def_of(world, status->status)->flags & flag);
}

static inline dc_error check_cause(const dc_cause *cause)
{
    if (!cause)
        return DC_ERROR_ARGUMENT;
    if (cause->instigator == DC_NOBODY)
        return DC_ERROR_ACTOR;
    bool ends = !cause->source[DC_NAME_SIZE - 1] || memchr(cause->source, 0, DC_NAME_SIZE);
    bool has_team = cause->team >= (cause->instigator == DC_ENVIRONMENT ? DC_NONE : 0);
    return ends && has_team && cause->flags <= (DC_CAUSE_PLAYER | DC_CAUSE_BLAMELESS)
               ? DC_OK
               : DC_ERROR_ARGUMENT;
}

static inline void count_grudges(actor *self)
{
    self->info.grudge_count = self->lists.grudges.count;
}

/* 0 is the latest. */
static inline dc_wound *wound_at(const actor *self, int32_t index)
{
    return &self->lists.wounds.items[(self->latest_wound + index) % self->lists.wounds.count];
}

static inline void describe_wound(dc_wound *wound, const dc_world *world, int32_t lost,
                                  const origin *origin)
{
    wound->time = world->now;
    wound->cause = *origin->cause;
    wound->amount = lost;
    wound->relation = origin->relation;
    wound->kind = origin->kind;
    wound->status = origin->status;
}

static inline bool may_offend(const origin *origin)
{
    return origin->cause->flags == DC_CAUSE_PLAYER &&
           within(origin->relation, DC_RELATION_ALLY, DC_RELATION_NEUTRAL);
}

/* actors.c */
bool dci_make_slots(dc_world *world, int32_t count);
void dci_forget_links(actor *self);
bool dci_make_room_to_copy(dc_world *world, actor *copy, const actor *original);
void dci_copy_actor(actor *copy, const actor *original);
void dci_free_actor(dc_world *world, actor *self);

/* attempts.c */
bool dci_can_act(const dc_world *world, const actor *self);

/* attributes.c. Refresh an actor whenever its statuses or base attributes have changed. */
void dci_refresh(dc_world *world, actor *self);
bool dci_is_trait_key(const dc_world *world, uint64_t key);
int32_t dci_count_status_attacks(const actor *self);
bool dci_prevents(const dc_world *world, const actor *self, int32_t status);
int32_t dci_resistance(const dc_world *world, const actor *self, int32_t status);
int32_t dci_element_factor(const dc_world *world, const actor *self, int32_t element);

/* deadlines.c. The instance is DC_NONE when the deadline is that of the downed's timer. */
deadline dci_next_due(const actor *self, int32_t *instance);
void dci_schedule(dc_world *world, actor *self);

/* definitions.c, presets.c */
bool dci_is_sound_dose(int32_t amount, dc_time every, int32_t step);
bool dci_is_sound_status(const dc_world *world, const dc_status_def *def, int32_t statuses);
void dci_refresh_everyone(dc_world *world, int32_t redefined); /* a status, or DC_NONE */
bool dci_add_preset_statuses(dc_world *world);

/* events.c. A NULL outcome gives the event no trace. */
dc_event *dci_emit(dc_world *world, dc_event_type type, const actor *target, const origin *origin);

/* forecast.c */
bool dci_back_up(dc_world *world, actor *self);

/* hit.c. A tick needs no checking, and its caller has made room for it. */
void dci_resolve_tick(dc_world *world, actor *target, const instance *from, int32_t amount,
                      uint32_t flags);

/* names.c */
bool dci_is_text(const char *text, size_t size);
bool dci_is_name(const char *name);
bool dci_same_name(const char *one, const char *other);
void dci_copy_text(char *to, size_t size, const char *text);
bool dci_add_preset_names(dc_world *world);

/* policy.c */
bool dci_is_sound_mode(const dc_world *world, const dc_mode_def *def);
bool dci_add_preset_modes(dc_world *world);
dc_row dci_row(const dc_world *world, int32_t mode, dc_relation relation, dc_kind kind,
               int32_t *role);

/* revive.c */
void dci_start_bleeding(dc_world *world, actor *self);
void dci_hasten_bleeding(dc_world *world, actor *self, const origin *origin);
void dci_end_timer(dc_world *world, actor *self);
void dci_cancel_revive(dc_world *world, actor *either, dc_reason reason);
bool dci_in_bubble(const dc_world *world, const actor *self);

/* rolls.c */
bool dci_succeeds(dc_world *world, const dc_roll_info *roll);

/* score.c */
void dci_score_wound(dc_world *world, actor *target, int32_t lost, const origin *origin);
void dci_score_felling(dc_world *world, const actor *target, const origin *origin);
void dci_score_block(dc_world *world, const origin *origin);

/* snapshot.c, snapshot_check.c */
uint64_t dci_stamp_status(uint64_t stamp, const dc_status_def *def);
uint64_t dci_stamp_mode(uint64_t stamp, const dc_mode_def *def);
bool dci_is_sound_world(const dc_world *world);

/* statuses.c. An affliction is filled in before it is asked about or applied. */
bool dci_is_sound_affliction(const dc_world *world, const dc_affliction *affliction);
dc_affliction dci_filled_in(const dc_world *world, const dc_affliction *affliction);
dc_time dci_instance_left(const dc_world *world, const instance *status);
dc_reason dci_refusal(const dc_world *world, const actor *target, const dc_affliction *affliction);
void dci_inflict(dc_world *world, actor *target, const dc_affliction *affliction, dc_reason refusal,
                 const origin *origin);
void dci_end_instance(dc_world *world, actor *self, int32_t index, dc_reason reason);
void dci_end_status(dc_world *world, actor *self, int32_t status, dc_reason reason);
void dci_end_flagged(dc_world *world, actor *self, uint32_t flag, dc_reason reason);
void dci_arrange_queue(dc_world *world, actor *self, int32_t status);

/* teams.c */
origin dci_origin(const dc_world *world, const dc_cause *cause, const actor *target);
const entry *dci_find_grudge(const dc_world *world, const actor *self, int32_t team);
int32_t dci_owner_depth(const dc_world *world, const actor *self);
void dci_link_pet(dc_world *world, actor *pet);
bool dci_leave_household(dc_world *world, actor *self);

/* tolerance.c */
void dci_offend(dc_world *world, actor *victim, const origin *origin, uint32_t event_flags);

/* vocabulary.c */
typedef struct term {
    const char *name, *description;
} term;

int32_t dci_count_terms(dc_names names);
term dci_term(dc_names names, int32_t id);

/* world.c */
void dci_release(dc_world *world);

/* wounds.c */
void dci_wound(dc_world *world, actor *target, int32_t amount, const origin *origin);
void dci_kill_downed(dc_world *world, actor *self, const origin *origin, dc_reason reason);

#endif
