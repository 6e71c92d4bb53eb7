/* Puts the library's forecasts on one scale: harm, in HP or their equivalent. Help is negative. */
#ifndef AI_HARM_H
#define AI_HARM_H

#include "sim/actors/actor.h"
#include "sim/forecast/forecast.h"

enum {
    BLAST_LIMIT = 12,
    ZONE_TURNS = 2, /* how long anyone is expected to stand in a zone */
};

/* Its HP, in percent. */
static inline int health_of(const game *game, const actor *actor)
{
    return (int)(100 * (int64_t)actor_hp(game, actor) / actor_max_hp(game, actor));
}

/* A burst and what it sets off. */
typedef struct blasts {
    charge items[BLAST_LIMIT];
    int32_t count;
} blasts;

/* Adds a burst, and those of the barrels that it reaches, as far as the viewer sees them. */
void blasts_add(blasts *blasts, const game *game, const actor *viewer, const charge *burst);

/* Adds the burst of a barrel that a charge breaks at a place, if the viewer sees one there. */
void blasts_add_broken(blasts *blasts, const game *game, const actor *viewer, const charge *breaker,
                       point at);

typedef struct harm {
    int body;  /* damage, fate, statuses and cures */
    int anger; /* the patience that it uses up */
} harm;

harm harm_to_victim(const game *game, const item *item, const victim *victim);

/* The most help that a helpful charge could give: a bound that needs no forecast. */
int harm_best_help(const game *game, const charge *charge, const actor *target);

/* What a charge would do to a target if it stood at a place, the zone that it lays aside. */
harm harm_of_charge(const game *game, const charge *charge, const actor *target, point at);

/* What a turn in a zone would do. */
int harm_of_zone(const game *game, const zone *zone, const actor *target);

/* What the zone that a charge lays would do before its victim is out of it. */
int harm_of_lingering(const game *game, const charge *charge, const actor *target);

#endif
