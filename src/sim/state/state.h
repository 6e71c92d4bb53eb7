/* The state of one fight on a grid. HP, teams, statuses, grudges and blame are not here: the
 * core keeps them in game->world. campaign/game_schema.c lists the fields that are stored. */
#ifndef SIM_STATE_STATE_H
#define SIM_STATE_STATE_H

#include "base/random.h"
#include "core/dangerclose.h"
#include "sim/map/board.h"
#include "sim/map/line.h"
#include "sim/map/view.h"
#include "sim/state/event.h"

enum { LONGEST_ACTION = 100 * TURN }; /* ms */
enum { ACTOR_LIMIT = 20000, STACK_LIMIT = 1000000, TURN_LIMIT = 1000000000 };

/* A pointer to an actor stays valid until roster_forget(). Stored state holds the handle instead.
 */
typedef struct actor {
    dc_actor handle;
    int32_t kind;      /* creature; NO_REFERENCE for a dummy, which never acts, sees or fights */
    char name[64];     /* empty when it goes by the name of its kind */
    point at;          /* where it stands, or where it fell */
    bool present;      /* on the board: up or downed, and in this district */
    dc_time ready_at;  /* for its next action */
    dc_time leaves_at; /* 0 for never */
    dc_time zone_rest; /* no zone strikes it again before this */
    int32_t mana;      /* as of mana_at: read it with actor_mana() */
    dc_time mana_at;
    dc_actor foe; /* the nearest standing hostile that it saw as its turn began */
    dc_actor held_by, hostage;
    dc_cause moved_by; /* whoever moved it into the zone that it stands in; else zeros */
    bool was_seen;     /* it is no enemy, and the player last saw it at `last_seen` */
    point last_seen;

    /* Owned by later layers, through the hooks. The sim never follows these. */
    struct mind *mind;
    struct standing *standing;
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

typedef struct bound_item {
    int32_t first_status, status_count, first_cure, cure_count;
} bound_item;

/* The content's words and statuses, as one world numbers them. */
typedef struct binding {
    reference_list ids[MENTION_TABLES]; /* of each status, element and role */
    LIST(dc_affliction) afflictions;    /* every item's, end to end */
    reference_list cures;               /* likewise */
    LIST(bound_item) items;             /* where each item's share of those lies */
    int32_t mana;                       /* attribute */
    int32_t cooldown;                   /* status */
} binding;

/* Someone whom the charge now going off has hit. */
typedef struct struck {
    actor *who;
    int32_t push, hp_lost;
} struck;

/* Working memory of combat/blast.c. Nothing in it outlasts a command. */
typedef struct blast_memory {
    LIST(charge) queue; /* chain reactions wait here, so that they never recurse */
    bool draining;
    point_list reached; /* by the charge now going off */
    LIST(struck) struck;
} blast_memory;

typedef struct hit_chance {
    dc_actor target;
    int32_t percent;
} hit_chance;

/* What a forecast needs and the events do not say. See combat/trace.h. */
typedef struct trace {
    point_list path, area, chained;
    point_list broken; /* where the terrain changed */
    LIST(hit_chance) chances;
    point_list unseen; /* tiles that it may touch, and that the player cannot see */
} trace;

typedef struct game {
    uint64_t seed;
    int32_t turns;        /* commands of the player's that took time */
    random_stream random; /* for decisions and placement; hits roll on the world's own stream */
    board board;
    LIST(actor) actors;     /* the player is the first */
    LIST(holding) holdings; /* in order of owner */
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

    /* The rest is derived or working memory, except the world, which has its own snapshot. */
    const content *content;
    dc_world *world;
    LIST(game_event) events; /* since the last command began, or event_clear_all() */
    LIST(actor *) living;    /* the player and, if any creature is, all who are present */
    uint32_t
        roster_changes; /* counts actors who were forgotten or changed kind, for whoever caches */
    view view;          /* what the player sees */
    int view_radius;    /* the sight for which `view` was cast */
    uint32_t view_changes; /* and board.changes at that time */
    binding *binding;      /* a forecast's scratch game borrows its original's */

    blast_memory blast;
    int32_t dealt_item; /* the item behind the core's unread events */
    LIST(actor *) due;  /* working memory of turn/clock.c */
    bool is_forecast;   /* a scratch game, in which no hook may change anything */
    bool supposes;    /* in it nothing is rolled: blows land, and throws go where they are aimed */
    bool looks_ahead; /* in it fuses burn, and creatures act meanwhile */
    trace trace;

    /* Optional. The clock calls it when very many events have piled up within one command, so that
     * a host can take them away. False stops the clock. */
    bool (*drain_events)(void *context);
    void *drain_context;

    /* Owned by later layers. The sim calls the hooks, and never follows the other pointers. */
    const struct sim_hooks *hooks;
    struct progress *progress;
    struct ai_cache *ai;
} game;

/* A pointer to something that belongs to a game, made const if the game is. */
#define GAME_PART(of, type, part)                                                                  \
    _Generic((of), const struct game * : (const type *)(part), default : (part))

/* Ends the program if the core is out of memory. Any other refusal leaves the world as it was, and
 * the game goes on: an old save's rules may lack a status that the content names. */
void world_or_abort(dc_error error);

dc_time game_now(const game *game);
actor *game_actor(const game *game,
                  dc_actor handle); /* NULL for nobody, `world` or the forgotten */
bool game_is_over(const game *game);

/* Whether the player knows where someone is: in sight, or of the squad. */
bool player_knows(const game *game, const actor *actor);

/* Frees the world, and every list that is derived or working memory. */
void game_release_unstored(game *game);

static inline actor *game_player(const game *game)
{
    return game->actors.items;
}

static inline actor *game_actor_at(const game *game, point at)
{
    if (!board_contains(&game->board, at))
        return NULL;
    int occupant = game->board.occupants.items[board_index(&game->board, at)];
    return occupant ? &game->actors.items[occupant - 1] : NULL;
}

static inline const zone *game_zone_at(const game *game, point at)
{
    if (!board_contains(&game->board, at))
        return NULL;
    int32_t slot = game->board.zones.items[board_index(&game->board, at)];
    return slot ? &game->zones.items[slot - 1] : NULL;
}

static inline const item *game_item(const game *game, int32_t row)
{
    return &game->content->items.items[row];
}

static inline const creature *game_kind(const game *game, const actor *actor)
{
    return actor->kind == NO_REFERENCE ? NULL : &game->content->creatures.items[actor->kind];
}

/* The world's id for a status, element or role of the content's; -1 if it has none. */
static inline int32_t game_bound(const game *game, table table, int32_t row)
{
    return row == NO_REFERENCE ? -1 : game->binding->ids[table].items[row];
}

static inline bool player_sees(const game *game, point at)
{
    return view_has(&game->view, at);
}

#endif
