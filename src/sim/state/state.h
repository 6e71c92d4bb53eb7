/* The whole state of one game. HP, teams, statuses, anger and blame are the world's alone. */
#ifndef SIM_STATE_STATE_H
#define SIM_STATE_STATE_H

#include "ai/mind.h"
#include "base/random.h"
#include "campaign/progress.h"
#include "core/dangerclose.h"
#include "sim/map/board.h"
#include "sim/state/event.h"

enum { ACTOR_LIMIT = 20000, STACK_LIMIT = 1000000, TURN_LIMIT = 1000000000 };

/* A pointer to one stays good until roster_forget(). Stored state holds the handle instead. */
typedef struct actor {
    dc_actor handle;
    int32_t kind;      /* creature; NO_REFERENCE for a dummy, which never acts, sees or fights */
    char name[64];     /* its own; empty when it goes by its kind */
    point at;          /* where it stands, or where it fell */
    bool present;      /* on the board: up or downed, and in this district */
    dc_time ready_at;  /* for its next action */
    dc_time leaves_at; /* 0 for never */
    dc_time zone_rest; /* no zone strikes it again before this */
    int32_t mana;      /* as of mana_at: read it with actor_mana() */
    dc_time mana_at;
    dc_actor foe; /* the nearest standing hostile that it saw as its turn began */
    dc_actor held_by, hostage;
    mind mind;
    standing standing;
    uint8_t camp; /* derived: see sort_into_camp() */
} actor;

/* Some of one item in somebody's pack. */
typedef struct holding {
    dc_actor owner;
    int32_t item, count;
    bool equipped; /* gear that is worn, or the gun that `fire` takes */
} holding;

typedef struct loot {
    point at;
    int32_t item, count;
    bool seen; /* by the player, ever */
} loot;

/* One use of an item, with every number fixed as it left the user's hand. */
typedef struct charge {
    int32_t item;
    dc_cause cause;
    point from, at;
    int32_t amount, radius, push, self_percent;
    int32_t linger;  /* percent of its zone's usual life */
    uint32_t traits; /* the thrower's perk traits */
    dc_time bursts_at;
    dc_actor stuck_to;
    bool chained; /* set off by a death or by the ground, not used; never true of a fuse */
} charge;

typedef struct zone {
    point at;
    int32_t kind;
    dc_cause cause;
    dc_time ends_at; /* 0 for never */
} zone;

typedef struct game {
    uint64_t seed;
    int32_t turns;        /* commands of the player's that took time */
    random_stream random; /* for decisions and placement; hits roll on the world's own stream */
    board board;
    LIST(actor) actors; /* the player is the first */
    LIST(holding) holdings;
    LIST(loot) loot;
    LIST(charge) fuses;
    LIST(zone) zones;
    reference_list perks;
    struct orders {
        int32_t kind; /* order */
        point at;
        dc_actor target;
        dc_time given_at;
    } orders;
    progress progress;

    /* Not in the schema: stored beside it, or derived. */
    const content *content;
    dc_world *world;
    LIST(game_event) events; /* since the last command began, or event_clear_all() */
    LIST(actor *) living;    /* the player and, if any creature is, all who are present */
    view view;               /* what the player sees */
    reference_list bound[MENTION_TABLES];
    struct ai_cache *ai; /* made on first use; it never changes a decision */
    const struct binding *binding;
    struct engine *engine;
} game;

extern const schema game_schema, actor_schema;

#endif
