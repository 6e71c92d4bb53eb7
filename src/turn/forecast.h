/* What one action would do. outlook.h has the rest of the turn. Nothing here changes the game. */
#ifndef TURN_FORECAST_H
#define TURN_FORECAST_H

#include "turn/command.h"

enum { VICTIM_STATUSES = 4 };

typedef enum fate { FATE_STANDS, FATE_DOWNED, FATE_KILLED } fate;
typedef enum response { RESPONSE_NONE, RESPONSE_FORGIVES, RESPONSE_TURNS } response;

/* A kill is scored at the downing, so the death of one who was down is no second strike. */
static inline bool fall_is_a_strike(const dc_event *event)
{
    return event->wrongful && !(event->flags & DC_EVENT_WAS_DOWNED);
}

/* All that one action does to one actor, collisions and chain reactions included. */
typedef struct victim {
    dc_actor who;
    side side;
    bool is_user;
    dc_relation relation;   /* to whoever's action or fuse it is */
    int32_t chance;         /* percent, that it is struck at all; the rest supposes that it is */
    int32_t damage, healed; /* HP */
    int32_t armour;         /* the damage that its defense takes off */
    bool resists;           /* it takes less than usual from the element */
    bool harmed;            /* something harmful lands: damage, a push or a status */
    bool lingers;           /* all of that is what the action leaves behind: a zone, or ticks */
    bool helped;
    bool witness;   /* it is not touched, but resents what it sees */
    int32_t policy; /* the damage percentage of the row that met its first hit */
    int32_t reason; /* the core's, for a hit that was blocked; else -1 */
    struct status_chance {
        int32_t status; /* the world's id */
        int32_t chance;
    } statuses[VICTIM_STATUSES];
    int32_t status_count;
    int32_t shrugs_off; /* a status that has no chance on it, or DC_NONE */
    point stands;       /* now */
    point from, lands;  /* when it is hit, and afterwards; equal unless it is pushed */
    int32_t falls_in;   /* the deadly terrain at `lands`, or NO_REFERENCE */
    fate fate;
    response response;
    int32_t hits, allowed; /* with a response */
    int32_t allowance;     /* the dc_setting that `allowed` came from, or DC_NONE */
    bool wrongful;         /* felling it earns the user a strike */
    bool succumbs;         /* it stands, but by this its doses will fell it unless it is helped */
    bool amends;           /* it drops its grudge */
} victim;

/* Start with a zeroed one and reuse it. */
typedef struct forecast {
    uint64_t action; /* the number that the core would give it in the real game */
    int32_t item;
    point centre;
    int32_t radius, fuse; /* tenths of a tile; ms until it bursts */
    point_list path;      /* of the throw or shot, the user's tile left out */
    point_list area;      /* every known tile that a burst or cone reaches, each once */
    point_list chained;   /* where something else goes off in turn */
    LIST(victim) victims; /* the user, allies, friends, neutrals, then enemies */
    bool bursts_later;    /* not in this turn: the victims are those in the way at its end */
    dc_actor fielder;     /* who throws it back, so that it bursts as theirs; or DC_NOBODY */
    point comes_back_to;  /* where it then lands */
    int32_t clears;       /* the terrain of an objective that it would break, or NO_REFERENCE */
    int32_t at_risk;      /* non-hostiles who may be harmed, the user included */
    bool grave;        /* it may anger, down or kill a non-hostile, or earn a strike: ask first */
    dc_actor disturbs; /* the fallen one of a revive that it swaps somebody out of, or DC_NOBODY */
    point_list unseen; /* the tiles that it may touch and the player cannot see */
    game *scratch;     /* the copy that the action ran on, kept for its memory */
} forecast;

/* Runs the real action on a copy of the scene as this actor knows it, with every roll of the user's
 * supposed to succeed. The player's fuse bursts as it would, after the shown acts. Anyone else's
 * bursts at once. */
refusal forecast_command(const game *game, const actor *user, command command, forecast *forecast);

/* Adds to the forecast of a player's command what it goes on to do within the turn, by the fires,
 * doses and barrels that it leaves. `end` is a scratch game on which that turn was played. */
void forecast_add_sequel(forecast *forecast, const game *game, const struct game *end);

/* The same as forecast_command() for a lit fuse, as the player knows the scene, were it to burst
 * now. The player counts as the user, whoever lit it. */
void forecast_fuse(const game *game, const charge *fuse, forecast *forecast);

const victim *forecast_victim(const forecast *forecast, dc_actor who); /* or NULL */

/* Whether the player can be told that nobody else is at risk. */
static inline bool forecast_is_all_clear(const forecast *forecast)
{
    return forecast->at_risk == 0 && !forecast->fielder && forecast->unseen.count == 0;
}

/* Whether the user harms itself with an item. Stepping into one's own fire is no such thing. */
static inline bool forecast_hits_user(const forecast *forecast)
{
    const victim *first = forecast->victims.items;
    return forecast->item != NO_REFERENCE && forecast->victims.count > 0 && first->is_user &&
           first->harmed;
}

void forecast_free(forecast *forecast);

#endif
