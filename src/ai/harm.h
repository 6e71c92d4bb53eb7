/* What a creature sees, and what harm to each of those is worth to it. */
#ifndef AI_HARM_H
#define AI_HARM_H

#include "sim/actor.h"
#include "turn/forecast.h"

/* Puts the library's forecasts on one scale: harm, in HP or their equivalent. Help is negative. */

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

/* Working memory for searches and scenes. Nothing in it outlasts one decision. */

enum { SEARCH_BUCKETS = 32 };

/* What the search numbered `search` knows of a tile. */
typedef struct visit {
    uint32_t search;
    uint32_t cost; /* 0 where the walker stands, and where it cannot go */
    uint8_t toll;  /* for entering */
    uint8_t way;   /* the step that reached it */
    bool settled;
} visit;

/* Someone in sight, as a viewer takes them. */
typedef struct sighting {
    const actor *actor;
    point at;
    dc_relation relation;
    int32_t hp;
    bool fears_healing; /* a foe whom it hurts */
    int shelter;        /* the percentage of a blast that the policy takes off */
    bool would_turn;    /* at one more hit */
} sighting;

typedef LIST(sighting) sighting_list;

typedef struct ai_cache {
    uint32_t search;
    LIST(visit) visits;
    point_list buckets[SEARCH_BUCKETS];
    point_list route;
    sighting_list seen;
    LIST(uint16_t) occupants; /* of a remembered game's board */
} ai_cache;

/* A scene: the people whom one viewer sees, and how much it minds harming each of them. */

/* What harm to someone costs the viewer, as a percentage of what the same harm to a foe gains. */
typedef struct harm_weights {
    int32_t self, ally, friend, neutral;
} harm_weights;

enum { NEVER = 1000000 }; /* a weight that no gain outweighs */

/* A scene lasts until the next one is taken in the same game. */
typedef struct scene {
    const game *game;
    const actor *self;
    harm_weights weights;
    sighting_list seen; /* those who are up, the viewer first; borrowed */
    int foes;
} scene;

/* A shallow copy of the game with the ground as the player remembers it, and only those on it whom
 * the player knows of, so that an aim weighed on it gives away nothing unseen. It lasts until the
 * next is made. Only read it, and never free it. */
game scene_remembered_game(const game *game);

scene scene_take(const game *game, const actor *self, harm_weights weights);

const sighting *scene_sighting_at(const scene *scene, point at); /* or NULL */

dc_relation scene_relation(const scene *scene, const actor *other); /* as it seems to the viewer */

/* What harm, or help if it is negative, to someone so related is worth to the viewer. */
int scene_worth(const scene *scene, dc_relation relation, int harm);

#endif
