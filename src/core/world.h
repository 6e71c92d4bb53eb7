/* What a world is made of, and the plain questions that can be asked of it. */
#ifndef CORE_WORLD_H
#define CORE_WORLD_H

#include "base/random.h"
#include "core/array.h"
#include "core/numbers.h"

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

#endif
