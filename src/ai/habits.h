/* What a creature's habits make it do. The rest of the AI asks here, and names no habit. */
#ifndef AI_HABITS_H
#define AI_HABITS_H

#include "ai/turn.h"

/* Changes to the usual behaviour. Any habit may give any of them. */
typedef enum tendency {
    HEEDS_DANGER = 1 << 0,   /* runs from fuses and keeps out of zones; allies always do */
    AVOIDS_FIGHTS = 1 << 1,  /* flees, and fights only with a grudge or if cornered */
    RISKS_OWN_SIDE = 1 << 2, /* takes a shot or throw that hurts its own side, if it pays */
    KEEPS_TO_POST = 1 << 3,  /* is not drawn far from its post */
    KEEPS_TO_WATER = 1 << 4, /* never steps off wet ground */
    GIVES_AID = 1 << 5,      /* is the first choice to revive the downed, and goes to the hurt */
    LIFTS_FRIENDS = 1 << 6,  /* revives the downed of its side, though it is not of the squad */
    KNEELS_AT_ONCE =
        1 << 7, /* goes to the downed whatever is near, and whatever its side has thrown */
    TRUSTS_POLICY =
        1 << 8, /* even in the squad, takes a throw that hurts its side if it pays well */
    IGNORES_MIRRORS = 1 << 9, /* casts at someone who reflects, until it has been stung */
} tendency;

/* The points in a turn at which a habit can run code of its own. There is a foe at each but the
 * first. */
typedef enum moment {
    WHEN_TURN_BEGINS,
    WHEN_CHOOSING_FOE, /* it is not in a melee, and may change turn->foe; it must not act */
    WHEN_ALERTED,      /* it has just found a foe, after having none in mind; it must not act */
    WHEN_FIGHTING,     /* it has no attack to make from here, and is about to move */
    MOMENT_COUNT
} moment;

bool habits_give(const game *game, const actor *actor, tendency tendency);

/* Runs the creature's habits for this moment, until one of them uses up the turn. */
bool habits_run(turn *turn, moment moment);

#endif
