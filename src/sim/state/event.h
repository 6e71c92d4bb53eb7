/* What happened, in order: the core's events, and the game's own beside them. */
#ifndef SIM_STATE_EVENT_H
#define SIM_STATE_EVENT_H

#include "base/point.h"
#include "core/dangerclose.h"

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

#endif
