/* The state of one fight: the `game` struct, its events, its refusals and its hooks.
 *
 * Between commands, and as sim_check() checks:
 * - Whoever is present is not dead, and has a tile of its own. So has each zone.
 * - A captor and its hostage name each other.
 * - Only a creature shows an act; the player and dummies show none.
 * - Every rider has its fuse, and no chain reaction is waiting. */
#ifndef SIM_STATE_H
#define SIM_STATE_H

#include "base/point.h"
#include "base/random.h"
#include "core/dangerclose.h"
#include "sim/board.h"

/* What happened, in order: the core's events, and the game's own beside them. */

typedef enum event_type {
    EVENT_RULE,     /* see `rule`; `item` is what caused it, where that is known */
    EVENT_USED,     /* source used `item` from `from`; it reached `at`, where `target` stood */
    EVENT_MISSED,   /* source missed target */
    EVENT_FUSE_LIT, /* `item` lies at `at` for `amount` ms */
    EVENT_BURST,    /* `item` went off at `at`, with a radius of `amount` tenths */
    EVENT_ARC,      /* `item` jumped or was conducted from `from` to target */
    EVENT_PUSHED,   /* target was moved from `from` to `at` */
    EVENT_FELL,     /* target went into the terrain `amount` at `at` */
    EVENT_SWAPPED,
    EVENT_STUMBLED,  /* source's action was lost, reversed or taken over by the status `amount` */
    EVENT_WORKED,    /* source worked the terrain `amount` at `at` */
    EVENT_PICKED_UP, /* `amount` of `item`; also a gift, a purchase or a grenade that came back */
    EVENT_EQUIPPED,  /* `item`; `amount` is 1 for on and 0 for off */
    EVENT_ORDERED,   /* the order `amount` */
    EVENT_SUMMONED,  /* target arrived; source, if any, brought it */
    EVENT_VANISHED,  /* target's time ran out, or it left the district */
    EVENT_SEIZED,    /* source holds target hostage, by `item` */
    EVENT_RELEASED,  /* target is free */
    EVENT_PHASE,     /* target became another kind; `text` says how */
    EVENT_SPEECH,    /* source says `text` */
    EVENT_NEWS,      /* `text`: an objective met, a wave, a resupply withheld */
    EVENT_RECRUITED, /* target */
    EVENT_LEVEL,     /* the player reached level `amount` */
    EVENT_DISTRICT,  /* the player entered the district `amount`; `text` is its briefing */
    EVENT_ENDED,     /* the run is over */
    EVENT_UNMASKED,  /* target's disguise ended */
    EVENT_TIDINGS,   /* `text` follows target's name; there may be an `item` */
    EVENT_STEPPED,   /* source, a creature, went from `from` to `at` */
    EVENT_REACTED,   /* source gave up its shown act, because of the lit `item` */
    EVENT_FOILED,    /* source could not do its shown act; `amount` is the status why, or DC_NONE */
    EVENT_TOILED,    /* source worked at the terrain at `at`, and has `amount` turns of it left */
    EVENT_MARKED,    /* a creature of the kind `amount` is on its way to `at` */
    EVENT_BOARD,     /* the party came to the board `amount` of its district; `text` may be news */
    EVENT_TYPE_COUNT
} event_type;

extern const char *const event_type_names[]; /* "used", "fuse_lit" ... */

typedef struct game_event {
    event_type type;
    dc_time time;
    dc_actor source, target;
    point from, at; /* unless the type says otherwise, where source and target stood */
    int32_t item;
    int32_t amount;
    const char *text; /* lives as long as the content */
    bool source_seen; /* by the player, at that moment */
    bool seen;        /* the same for `at`. The squad counts as always seen */
    dc_event rule;    /* a push or a fall has its `cause` */
} game_event;

struct game;
struct actor;

/* Appends an event with its time, places and what the player saw filled in. Either actor may be
 * NULL. The pointer is good until the next event. */
game_event *event_emit(struct game *game, event_type type, const struct actor *source,
                       const struct actor *target);

game_event *event_at(const struct game *game, game_event *event,
                     point at); /* sets `at` and `seen` */
void event_clear_all(struct game *game);

/* Why a command cannot be carried out: a constant, and the sentence that the player reads. */

#define EACH_REFUSAL(X)                                                                            \
    X(ACCEPTED, "")                                                                                \
    X(REFUSED_OVER, "The run is over.")                                                            \
    X(REFUSED_DOWNED, "You are down.")                                                             \
    /* by a status, a cooldown too: see check_forbidding_status() */                               \
    X(REFUSED_FORBIDDEN, "You cannot do that just now.")                                           \
    X(REFUSED_HELD, "You are held fast.")                                                          \
    X(REFUSED_BLOCKED, "The way is blocked.")                                                      \
    X(REFUSED_DEADLY, "That step would be your last.")                                             \
    X(REFUSED_NOT_CARRIED, "You have none.")                                                       \
    X(REFUSED_WRONG_ITEM, "It is not used that way.")                                              \
    X(REFUSED_NO_MANA, "You have too little mana.")                                                \
    X(REFUSED_NO_SLOT, "Take something off first.")                                                \
    X(REFUSED_NO_PLACE, "That needs somewhere to aim.")                                            \
    X(REFUSED_TOO_FAR, "That is out of reach.")                                                    \
    X(REFUSED_NO_LINE, "There is a wall in the way.")                                              \
    X(REFUSED_NOBODY, "You see nobody there.")                                                     \
    X(REFUSED_NOT_DOWNED, "Nobody there needs lifting.")                                           \
    X(REFUSED_BUSY, "A revive is already under way.")                                              \
    X(REFUSED_UNWILLING, "They will not have it.")                                                 \
    X(REFUSED_TOO_DEAR, "You cannot afford it.")                                                   \
    X(REFUSED_NO_PERK, "That perk is not on offer.")                                               \
    X(REFUSED_NO_RETREAT, "Nobody can drag you back.")                                             \
    X(REFUSED_NOT_AT_EXIT, "You are not at the way out.")                                          \
    X(REFUSED_OBJECTIVE, "Your work here is not done.")                                            \
    X(REFUSED_NO_CAMPAIGN, "That belongs to a campaign.")                                          \
    X(REFUSED_NO_WAY, "No way leads there from here.")                                             \
    /* the last action was so slow that this turn is lost */                                       \
    X(REFUSED_RECOVERING, "You are too slow to act this turn. Wait.")                              \
    X(REFUSED_NO_REWARD, "No such reward is on offer.")                                            \
    /* a second one would do nothing */                                                            \
    X(REFUSED_NO_USE, "You have that already.")                                                    \
    X(REFUSED_SOLD_OUT, "They have none left.")

#define REFUSAL_CONSTANT(constant, text) constant,
typedef enum refusal { EACH_REFUSAL(REFUSAL_CONSTANT) REFUSAL_COUNT } refusal;

const char *refusal_text(refusal refusal); /* a sentence for the player */

/* The state of one fight on a grid. HP, teams, statuses, grudges and blame are not here: the
 * core keeps them in game->world. campaign/game.c lists the fields that are stored. */

enum { LONGEST_ACTION = 100 * TURN }; /* ms */
enum { ACTOR_LIMIT = 20000, STACK_LIMIT = 1000000, TURN_LIMIT = 1000000000 };

typedef enum act_kind {
    ACT_UNDECIDED, /* only between a turn's end and acts_choose() */
    ACT_WAIT,
    ACT_REST, /* it is slow, and loses this turn */
    ACT_STEP,
    ACT_USE,
    ACT_REVIVE,
    ACT_THROW_BACK, /* a lit grenade beside it */
} act_kind;

enum { STRIDE_LIMIT = 4 }; /* tiles in one step */

/* What a creature has shown that it will do this turn. See turn/acts.h. */
typedef struct shown_act {
    int32_t kind;
    int32_t item;                /* that it uses, or NO_REFERENCE */
    point aim;                   /* a marked tile, or an offset: read it with acts_aim() */
    char ways[STRIDE_LIMIT + 1]; /* a step's directions, as digits */
    dc_actor swaps_with;         /* a step stops at anyone else */
    bool compelled;              /* a status chose it, and has no more to change */
} shown_act;

/* What one creature knows. Only the AI reads it. */
typedef struct mind {
    int32_t errand;
    point post; /* roster_place() sets it to where the actor stands */
    point lead; /* where it last saw or heard a foe */
    dc_time forgets_at;

    /* The leg of a route that it is on: straight to `via`, on its way to `bound_for`. */
    point via, bound_for;
    dc_time replans_at;

    bool knows_of_mirrors;
} mind;

/* One actor's history with the player. Only the campaign reads it. */
typedef struct standing {
    int32_t site;  /* where it was met, counting from 1; 0 for none */
    int32_t trust; /* earned by fighting in sight of the player and by gifts */
    int32_t talks;
    bool helped;        /* it has what it asked for */
    bool enlisted;      /* it is or was of the squad */
    bool wronged;       /* it has been counted among those whom the player wronged */
    bool hit_when_down; /* by the player, since its last fall */
    bool mustered;      /* it was saved before, and came back armed */
} standing;

/* It holds no pointer, so it copies freely. A pointer to one stays valid until roster_forget().
 * Stored state holds the handle instead. */
typedef struct actor {
    dc_actor handle;
    int32_t kind;      /* creature; NO_REFERENCE for a dummy, which never acts, sees or fights */
    int32_t guise;     /* derived: see guise_of() */
    char name[64];     /* empty when it goes by the name of its kind */
    point at;          /* where it stands, or where it fell */
    bool present;      /* on the board: up or downed, and in this district */
    dc_time ready_at;  /* it acts in a turn if this is before the turn's end */
    dc_time leaves_at; /* 0 for never */
    dc_time zone_rest; /* no zone strikes it again before this */
    int32_t mana;      /* as of mana_at: read it with actor_mana() */
    dc_time mana_at;
    dc_actor foe; /* the nearest standing hostile that it knew of when it chose its act */
    dc_actor held_by, hostage;
    dc_cause moved_by; /* whoever moved it into the zone that it stands in; else zeros */
    shown_act act;
    mind mind;
    standing standing;
} actor;

/* A creature that is on its way to a marked tile. */
typedef struct arrival {
    int32_t kind;
    point at;
    dc_actor owner; /* whoever called it, or DC_NOBODY */
    int32_t site;   /* for its standing */
    bool shown;     /* the player has had the mark before them, so it comes at this turn's end */
} arrival;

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
    int32_t perk_percent; /* the self percentage of the thrower's perks, or DC_NONE */
    int32_t linger;       /* percent of its zone's usual life */
    uint32_t traits;      /* the thrower's perk traits */
    dc_time bursts_at;
    dc_actor stuck_to;
    bool chained; /* set off by a death or by the ground, not used; never true of a fuse */
} charge;

typedef LIST(charge) charge_list;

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

typedef LIST(struck) struck_list;

/* Working memory of combat/blast.c. Nothing in it outlasts a command. */
typedef struct blast_memory {
    charge_list queue; /* chain reactions wait here, so that they never recurse */
    bool draining;
    point_list reached; /* by the charge now going off */
    struck_list struck;
    const charge *thrown; /* the grenade that began what is going off, or NULL */
} blast_memory;

typedef struct hit_chance {
    dc_actor source, target;
    int32_t percent;
} hit_chance;

typedef enum tile_use {
    TILE_CROSSED,
    TILE_REACHED,
    TILE_SETS_OFF,
    TILE_BROKEN,
    TILE_UNSEEN /* it may be touched, and the player cannot see it */
} tile_use;

typedef struct traced_tile {
    point at;
    tile_use use;
    dc_actor by;
    uint64_t action;
} traced_tile;

/* A creature's act, as it came to be played. */
typedef struct played_act {
    dc_actor who;
    shown_act act;
    point from;
} played_act;

/* What a forecast needs and the events do not say. See combat/blast.h. */
typedef struct trace {
    bool is_on;
    LIST(traced_tile) tiles;
    LIST(hit_chance) chances;
    LIST(played_act) acts;
} trace;

enum { SUPPOSED_ROLLS = 64 };

/* What a scratch game has in place of dice. A roll goes the likelier way, unless it is flipped. */
typedef struct supposed_dice {
    bool are_used;
    dc_actor favoured;               /* all of this one's rolls succeed, and its shots also miss */
    uint64_t flips;                  /* a bit for each uncertain roll, in order */
    int32_t count;                   /* of the uncertain rolls so far */
    int32_t chances[SUPPOSED_ROLLS]; /* of the likelier way of each */
} supposed_dice;

typedef struct game {
    uint64_t seed;
    int32_t turns;        /* commands of the player's that took time */
    random_stream random; /* for decisions and placement; hits roll on the world's own stream */
    board board;
    LIST(actor) actors;     /* the player is the first */
    LIST(holding) holdings; /* in order of owner */
    LIST(loot) loot;
    charge_list fuses;
    charge_list riders; /* second bursts, each waiting on the fuse that has its action */
    LIST(arrival) arrivals;
    struct toil {
        point at;
        int32_t spent; /* ms of work on the terrain there */
    } toil;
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
    bool sees_all;      /* the board is open and the player not blinded, so `view` is unused */
    int view_radius;    /* the sight for which `view` was cast */
    uint32_t view_changes; /* and board.changes at that time */
    binding *binding;      /* a forecast's scratch game borrows its original's */

    blast_memory blast;
    int32_t dealt_item;          /* the item behind the core's unread events */
    LIST(actor *) due;           /* working memory of turn/acts.c */
    bool is_forecast;            /* a scratch game, which the campaign does not hear of */
    const struct game *original; /* that a scratch game was copied from */
    supposed_dice dice;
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

/* Turns begin and end at the multiples of TURN. */
static inline dc_time game_turn_end(const game *game)
{
    return (game_now(game) / TURN + 1) * TURN;
}

/* A roll of the game's own, which a scratch game supposes. */
bool game_roll(game *game, dc_actor roller, int32_t chance);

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

static inline const creature *game_creature(const game *game, int32_t row)
{
    return &game->content->creatures.items[row];
}

static inline bool kind_is_enemy(const game *game, int32_t kind)
{
    return game_creature(game, kind)->side == SIDE_HOSTILE;
}

static inline const creature *game_kind(const game *game, const actor *actor)
{
    return actor->kind == NO_REFERENCE ? NULL : game_creature(game, actor->kind);
}

/* The world's id for a status, element or role of the content's; -1 if it has none. */
static inline int32_t game_bound(const game *game, table table, int32_t row)
{
    return row == NO_REFERENCE ? -1 : game->binding->ids[table].items[row];
}

static inline bool player_sees(const game *game, point at)
{
    return game->sees_all ? board_contains(&game->board, at) : view_has(&game->view, at);
}

/* All that the sim asks of the layers above it. campaign/game.c fills in every hook. */

struct command;

typedef struct sim_hooks {
    /* Gives a standing creature its act, through acts_commit(). If it gives none, it waits. */
    void (*decide)(game *game, actor *self);

    /* A creature has arrived or been summoned. It may change that actor and nothing else, since it
     * is called in a forecast too. */
    void (*on_arrival)(game *game, actor *newcomer);

    /* What happened. None of these is called in a forecast. */
    void (*on_rule_event)(game *game, const game_event *event); /* after the sim has answered it */
    void (*on_noise)(game *game, point at, int tiles);
    void (*on_turn_end)(game *game); /* before the player's next turn, while is_in_run() */

    /* The player's commands that are not the sim's own. Performing returns the ms taken. */
    refusal (*check_host_verb)(const game *game, struct command command);
    int32_t (*perform_host_verb)(game *game, struct command command);

    bool (*is_in_run)(const game *game);
    bool (*is_run_over)(const game *game);
    int (*sight_limit)(const game *game);                   /* tiles, for everyone; 0 for none */
    int32_t (*first_name)(const game *game, int32_t count); /* which given name to try first */
} sim_hooks;

#endif
