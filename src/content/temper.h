/* How a kind of creature thinks: the `temper` of its entry in the content. */
#ifndef CONTENT_TEMPER_H
#define CONTENT_TEMPER_H

#include "base/schema.h"

enum habit {
    HABIT_TIMID = 1 << 0,    /* flees from hostiles, and fights only with a grudge or if cornered */
    HABIT_WARY = 1 << 1,     /* runs from fuses and keeps out of zones; allies always do */
    HABIT_RECKLESS = 1 << 2, /* takes a shot or throw that hurts its own side, if it pays */
    HABIT_PACK = 1 << 3,     /* rouses those near it when it finds a foe */
    HABIT_GUARD = 1 << 4,    /* goes back to its post, and is not drawn far from it */
    HABIT_RESCUER = 1 << 5,  /* the first choice to revive the downed */
    HABIT_ESCORT = 1 << 6,   /* puts itself between its fellows and the foe */
    HABIT_HUNTER = 1 << 7,   /* goes for the weakest that it sees, not the nearest */
    HABIT_LURKER = 1 << 8,   /* keeps to wet ground */
};

typedef struct temper {
    uint32_t habits;
    int32_t distance;    /* tiles that it likes between itself and its foe; 1 for a brawler */
    int32_t flees_below; /* percent of its HP */
} temper;

extern const schema temper_schema;

#endif
