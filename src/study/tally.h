/* What is measured of one run, from its events. */
#ifndef STUDY_TALLY_H
#define STUDY_TALLY_H

#include "turn/forecast.h"

typedef enum measure {
    MEASURE_WINS,
    MEASURE_TURNS,
    MEASURE_TURN_LIMIT,
    MEASURE_FIGHT_TURNS,
    MEASURE_CLEAN_THROW_TURNS, /* of those: see bot_saw_clean_throw() */
    MEASURE_WAITS,
    MEASURE_THROWS,
    MEASURE_THROWS_ON_OWN, /* that harmed an ally or a friend */
    MEASURE_KILLS,         /* enemies felled, by anyone */
    MEASURE_FALLS,         /* of the player, allies and friends: downed, or killed outright */
    MEASURE_TEAM_DAMAGE,   /* HP that the squad's hits cost allies and friends */
    MEASURE_ALLY_DAMAGE,
    MEASURE_FRIEND_DAMAGE,
    MEASURE_TEAM_KILLS,
    MEASURE_LAST_CHANCES, /* hits of the player's that used up someone's allowance */
    MEASURE_ALLY_WARNED,
    MEASURE_ALLIES_TURNED,
    MEASURE_FRIENDS_TURNED,
    MEASURE_NEUTRALS_TURNED,
    MEASURE_REVIVES,           /* begun */
    MEASURE_REVIVES_BROKEN,    /* by a hit on the reviver from its own side */
    MEASURE_REVIVES_ABANDONED, /* by the reviver */
    MEASURE_BUBBLE_SAVES,
    MEASURE_BUBBLE_USED,
    MEASURE_PLAYER_BLASTED,
    MEASURE_MEDICS_DOWNED,       /* anyone felled by their own side in the middle of a revive */
    MEASURE_OWN_GRENADE_DEFEATS, /* the squad felled one of itself with a grenade, near the end */
    MEASURE_GRUDGE_DEFEATS,      /* someone who had turned felled one of the squad, near the end */

    MEASURE_REFLECTION,
    MEASURE_FUSED_THROWS,
    MEASURE_FUSED_AS_FORECAST,
    MEASURE_IDLE_TURNS, /* waits in a fight, with no revive, fall or fuse to explain them */
    MEASURE_HARMLESS_WINS,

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

/* What a run is noted for, as rows of a table. */
typedef enum note {
    NOTE_THROWN,   /* a grenade, for each throw */
    NOTE_SUFFERED, /* a status that landed on the player, by the world's id; once */
    NOTE_MET,      /* the same, on anyone */
    NOTE_HAD,      /* a perk or fitting at the end */
    NOTE_WON_WITH,
    NOTE_CREATURE, /* the audit's: one that was seen; once */
    NOTE_ITEM,     /* likewise, one that was carried, seen lying, used or set off */
    NOTE_COUNT
} note;

/* Someone whom a lit fuse of the player's was forecast to harm, or did. */
typedef struct fuse_victim {
    uint64_t action;
    dc_actor who;
    bool forecast, harmed;
} fuse_victim;

/* Start with a zeroed one. */
typedef struct tally {
    int64_t counts[MEASURE_COUNT];
    int32_t blast_counts_until, grudge_counts_until; /* turns */
    uint64_t grenades[RECENT_GRENADES]; /* their actions, which fires, barrels and falls inherit */
    int32_t grenade_count;
    reference_list notes[NOTE_COUNT];
    forecast forecast;                            /* kept for its memory */
    LIST(fuse_victim) fuse_victims;               /* each fuse has an entry for nobody too */
    uint64_t throw_on_own;                        /* the action of the latest */
    bool is_fight_turn, has_clean_throw, is_wait; /* of the turn that is being played */
    int32_t turns;                                /* that have been counted */
} tally;

/* Before each command, and after it. */
void tally_command(tally *tally, const game *game, command command, bool saw_clean_throw);
void tally_events(tally *tally, const game *game);

/* Once, when the run is over or has reached the turn limit. */
void tally_finish(tally *tally, const game *game);

void tally_release(tally *tally); /* the counts stay */

void tally_note_once(tally *tally, note note, int32_t row);

/* Dearer measurements, of the game's design rather than of a policy. They change nothing. */

/* Before a turn: tries every grenade in the pack at every tile in reach. Of throws that do equal
 * damage, one that spares everyone else counts as the best; the thrower is not counted. */
void audit_dilemma(tally *tally, const game *game);

/* After a command: notes the creatures and the items that have appeared. */
void audit_appearances(tally *tally, const game *game);

/* Which rows the campaign can bring into a run: those that its plan names, those that they name,
 * and so on. `in_use` starts empty. */
void audit_find_in_use(const content *content, reference_list in_use[TABLE_COUNT]);

#endif
