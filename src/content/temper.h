/* How a kind of creature thinks: the `temper` of its entry in the content. */
#ifndef CONTENT_TEMPER_H
#define CONTENT_TEMPER_H

#include "base/schema.h"

/* Every habit: its constant, and its name in the content files. What it does is the row of that
 * name in ai/habits.c, without which the game does not compile. */
#define HABITS(ROW)                                                                                \
    ROW(HABIT_TIMID, timid)                                                                        \
    ROW(HABIT_WARY, wary)                                                                          \
    ROW(HABIT_RECKLESS, reckless)                                                                  \
    ROW(HABIT_PACK, pack)                                                                          \
    ROW(HABIT_GUARD, guard)                                                                        \
    ROW(HABIT_RESCUER, rescuer)                                                                    \
    ROW(HABIT_ESCORT, escort)                                                                      \
    ROW(HABIT_HUNTER, hunter)                                                                      \
    ROW(HABIT_LURKER, lurker)                                                                      \
    ROW(HABIT_COMRADE, comrade)                                                                    \
    ROW(HABIT_DEVOTED, devoted)                                                                    \
    ROW(HABIT_TRUSTING, trusting)                                                                  \
    ROW(HABIT_COVERING, covering)                                                                  \
    ROW(HABIT_ASSASSIN, assassin)                                                                  \
    ROW(HABIT_FIELDER, fielder)                                                                    \
    ROW(HABIT_RASH, rash)                                                                          \
    ROW(HABIT_EAGER, eager)

#define HABIT_CONSTANT(constant, name) constant,
typedef enum habit { HABITS(HABIT_CONSTANT) } habit;

typedef struct temper {
    uint32_t habits;     /* a bit for each: see temper_has_habit() */
    int32_t distance;    /* tiles that it likes between itself and its foe; 1 for a brawler */
    int32_t flees_below; /* percent of its HP */
} temper;

static inline bool temper_has_habit(const temper *temper, habit habit)
{
    return temper->habits >> habit & 1;
}

#endif
