/* How far a run has come. It is part of the saved state.
 *
 * As progress_check() checks: a run has its district, difficulty and hero; a board is the run's
 * only site; every site lies on the map; and whoever belongs to a site belongs to one that exists.
 */
#ifndef CAMPAIGN_PROGRESS_H
#define CAMPAIGN_PROGRESS_H

#include "base/point.h"
#include "campaign/mapgen.h"

enum { TALLY_LIMIT = 1000000 };
enum { CAMPAIGN_TEXT = 160 }; /* the size of a line for the player */

typedef enum run_outcome { RUN_NONE, RUN_GOING, RUN_WON, RUN_LOST, RUN_ABANDONED } run_outcome;

typedef enum site_phase { SITE_UNSEEN, SITE_SEEN, SITE_REACHED, SITE_DONE } site_phase;

/* One board, or one cell of a route, as it was generated and as far as it has been played. */
typedef struct site {
    stop stop;     /* a copy, so that the content may change under a save */
    int32_t piece; /* or NO_REFERENCE */
    int32_t task;
    int32_t phase;
    point heart;         /* its centre */
    point_list breaches; /* where its waves enter */
    spawn_list spawns;   /* that wait: on a route to be seen, and on a board for room */
    int32_t waves;       /* how many have come */
    int32_t wave_at;     /* the turn of the latest */
    int32_t busy_at;     /* the last turn on which it was contested */
    int32_t losses;      /* of its enemies */
    bool had_death;      /* one of its people died by the player's hand, or with a grudge */

    /* The rest is for a board. */
    int32_t deaths;    /* of anyone but an enemy */
    int32_t left_down; /* when the fight ended */
    int32_t own_dead;  /* those of them who were met here */
    rating_list own;   /* how many the player had of each item that it lends */
    bool is_barred;    /* its heart is a goal that has yet to be cleared */
    bool failed;       /* so all that is left is to beat the enemy off */
} site;

typedef enum reward_kind {
    REWARD_KIND,    /* `count` of a grenade that is not on the belt, in place of `replaces` */
    REWARD_MORE,    /* of one that is */
    REWARD_FITTING, /* an item */
    REWARD_PERK,
    REWARD_SUPPLY,
    REWARD_RECRUIT,
    REWARD_KIND_COUNT
} reward_kind;

/* The references that its kind does not use are NO_REFERENCE. */
typedef struct reward {
    int32_t kind;
    int32_t item, count, replaces;
    int32_t perk; /* a fitting's too */
    int32_t creature;
} reward;

typedef LIST(reward) reward_list;

/* What a setting was before standing orders changed it. */
typedef struct usual_setting {
    int32_t setting;
    int64_t value;
} usual_setting;

/* Someone who was saved, and will take up arms. */
typedef struct reservist {
    int32_t kind;
    char name[ID_SIZE]; /* empty for one who had none */
} reservist;

typedef struct progress {
    int32_t outcome; /* RUN_NONE outside a campaign */
    int32_t difficulty;
    int32_t hero;
    reference_list squad; /* as the player picked it, if it did */
    bool has_own_mode;    /* so standing orders change nothing */
    int32_t usual_mode;   /* the world's id of the mode that they replaced, or DC_NONE */
    LIST(usual_setting) usual_settings;
    int32_t district;
    reference_list visited; /* the districts before it */
    LIST(int32_t) deeds;    /* by deed; it may be short */
    int32_t level, experience;
    int32_t perks_due;
    rating_list belt;     /* grenade: how many it is filled to */
    reward_list rewards;  /* on offer now */
    reward_list offered;  /* all that the run has had on offer */
    int32_t sight_limit;  /* tiles, for everyone, where it is dark; 0 for none */
    point entrance, exit; /* the last district's exit is NOWHERE */

    LIST(site) sites;
    int32_t board;         /* which of the district's this is, from 1; 0 on a route */
    stop_list ahead;       /* the boards still to come, as copies */
    reference_list scenes; /* the pieces that have been boards */
    dc_time phase_at;      /* when this board's fight began, or the calm after it */
    int32_t entered_at;    /* turn */
    int32_t tides;         /* how many have come on this board or route */
    bool retreated;        /* in this district */
    bool withheld;         /* the next resupply or reward */

    int32_t nerve_lost;      /* one for each death or turning on a board */
    int32_t saved;           /* people who were brought through and still trust the player */
    int32_t wronged;         /* people whom the player felled, or left with a grudge */
    LIST(reservist) reserve; /* the latest to be saved is the first to be mustered */

    stop_list past; /* not stored: the stops of sites that are gone, whose texts events point to */
} progress;

/* The run's progress. It is const if the game is. */
#define campaign_progress(of) GAME_PART(of, struct progress, (of)->progress)

/* For a loaded game: a fault in its progress that the schema cannot see, or NULL. */
const char *progress_check(const game *game);

extern const schema standing_schema, progress_schema;
extern const char *const run_outcome_names[]; /* none, going, won, lost, abandoned */

/* Adds to a stored count, keeping it within what a save may hold. */
static inline void progress_add(int32_t *count, int32_t change)
{
    int64_t sum = (int64_t)*count + change;
    *count = (int32_t)(sum < 0 ? 0 : sum < TALLY_LIMIT ? sum : TALLY_LIMIT);
}

#endif
