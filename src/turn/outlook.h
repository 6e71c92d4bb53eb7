/* The forecast of a whole turn, for any command of the player's. It never looks at the dice.
 *
 * The promise: unless `doubts` says why not, everyone whose `odds` are 100 ends the turn exactly as
 * their prospect says. The campaign has its say after that, and announces what it does. */
#ifndef TURN_OUTLOOK_H
#define TURN_OUTLOOK_H

#include "turn/forecast.h"

typedef enum doubt {
    DOUBT_BLIND = 1 << 0,
    DOUBT_UNSEEN =
        1 << 1, /* others may act unshown: out of sight, or in a calm during a slow action */
    DOUBT_DISGUISE = 1 << 2,  /* someone is not what they seem: see `suspect` */
    DOUBT_INTERLUDE = 1 << 3, /* before the wait, someone chooses anew or is helped */
} doubt;

typedef enum act_result {
    RESULT_NONE, /* it has no act in this turn: the player, a dummy, a newcomer, or a quick action
                  */
    RESULT_DONE,
    RESULT_FOILED,
    RESULT_FELLED, /* it is down or dead before its moment comes */
} act_result;

/* One actor's turn. */
typedef struct prospect {
    dc_actor who; /* a newcomer's handle is good only in outlook->end */
    int32_t odds; /* percent, that it ends the turn just as outlook->end has it */
    bool suspect; /* it looks like a kind that some enemy here is passing for */

    point stands, ends;   /* `stands` is NOWHERE for a newcomer */
    int32_t hp, hp_after; /* as the player knows them */
    dc_state state_after;
    side side, side_after;
    int32_t hits, hits_after; /* of the player's, that it holds against them */
    int32_t allowed;          /* how many it would forgive, at the turn's end */
    bool is_strike;           /* its fall earns the player one, by this action or an earlier */

    act_result result;
    int32_t order;  /* of its act, from 1; 0 unless it is done or foiled */
    shown_act act;  /* as it is played, after any reaction or compulsion */
    point from;     /* where it stands by then */
    point aim;      /* acts_aim() from there */
    bool reacts;    /* it gives up its shown act because of the player's fuse */
    bool misses;    /* its blow or shot has no chance to land */
    int32_t status; /* that foils the act or takes it over, or DC_NONE */
} prospect;

/* All that one source does to one target with one item, or by one status's ticks. */
typedef struct blow {
    dc_actor source, target;
    int32_t item;           /* or NO_REFERENCE */
    bool is_tick;           /* of a dose or a zone */
    int32_t chance;         /* percent, that it lands */
    bool missed;            /* in the likeliest turn */
    bool blocked;           /* by the policy or a gate */
    int32_t damage, healed; /* HP */
    int32_t force;          /* the damage, were there HP enough to take it all */
    char means[ID_SIZE];    /* the name of the weapon, the ground or the status */
    int32_t status;         /* the first that it gives, or whose tick it is; or DC_NONE */
    fate fate;
} blow;

enum { OUTCOMES = 3 };

/* Start with a zeroed one and reuse it. */
typedef struct outlook {
    /* Optional: the caller's way to sort the ends of a turn, from 0 to OUTCOMES - 1. */
    int (*outcome_of)(const game *end);
    int32_t outcome_odds[OUTCOMES]; /* percent, of the turns tried; 0 or 100 only if none differs */

    forecast action; /* the player's own part: the area, the pushes and the patience spent */
    bool acts_again; /* the action is so quick that nobody else acts before the player's next */
    bool then_waits; /* it is from outlook_take_onward() */
    bool loses_turn; /* it is so slow that the player loses the next turn */
    unsigned doubts;

    /* The likeliest turn. */
    LIST(prospect) prospects; /* the player, then all whom the player knows of, then newcomers */
    LIST(blow) blows;         /* in order, the player's own included */
    game *end;                /* the scene at its end, with its events and trace.tiles */

    game *other; /* working memory, for the turns in which some roll goes the other way */
} outlook;

refusal outlook_take(const game *game, command command, outlook *outlook);

/* The end of the turn if a wait follows a quick action in a fight, whose own outlook is `quick`. */
void outlook_take_onward(const game *game, command command, const outlook *quick, outlook *onward);

const prospect *outlook_prospect(const outlook *outlook, dc_actor who); /* or NULL */
void outlook_free(outlook *outlook);

/* Whether someone is the same in two games: in place, HP, state, side, patience and statuses, and
 * in who lifts or holds them. */
bool outlook_agrees(const game *one, const game *other, dc_actor who);

#endif
