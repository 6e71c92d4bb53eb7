/* What is measured of one run, from its events. */
#ifndef STUDY_TALLY_H
#define STUDY_TALLY_H

#include "sim/state/state.h"

typedef enum measure {
    MEASURE_WINS,
    MEASURE_TURNS,
    MEASURE_TURN_LIMIT,
    MEASURE_THROWS,
    MEASURE_TEAM_DAMAGE, /* HP that the squad's hits cost allies and friends */
    MEASURE_TEAM_KILLS,
    MEASURE_ALLIES_TURNED,
    MEASURE_FRIENDS_TURNED,
    MEASURE_NEUTRALS_TURNED,
    MEASURE_REVIVES,             /* begun */
    MEASURE_REVIVES_BROKEN,      /* by a hit on the reviver from its own side */
    MEASURE_MEDICS_DOWNED,       /* anyone felled by their own side in the middle of a revive */
    MEASURE_OWN_GRENADE_DEFEATS, /* the squad felled one of itself with a grenade, near the end */
    MEASURE_GRUDGE_DEFEATS,      /* someone who had turned felled one of the squad, near the end */

    /* The audit's. */
    MEASURE_THROW_TURNS,   /* on which some throw would hit an enemy */
    MEASURE_DILEMMA_TURNS, /* on which the most damaging one would also catch a non-hostile */
    MEASURE_COSTLY_TURNS,  /* the same, when damage beyond an enemy's last HP is not counted */
    MEASURE_COUNT
} measure;

enum {
    LAST_FIGHT_TURNS = 40, /* "near the end" */
    RECENT_GRENADES = 16,
};

/* Start with a zeroed one. */
typedef struct tally {
    int64_t counts[MEASURE_COUNT];
    int32_t blast_counts_until, grudge_counts_until; /* turns */
    uint64_t grenades[RECENT_GRENADES]; /* their actions, which fires, barrels and falls inherit */
    int32_t grenade_count;
    dc_actor wronged; /* whom the latest hit struck, if it was friendly fire */
} tally;

/* After each command. */
void tally_events(tally *tally, const game *game);

/* Once, when the run is over or has reached the turn limit. */
void tally_finish(tally *tally, const game *game);

#endif
