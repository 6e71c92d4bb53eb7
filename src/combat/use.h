/* Using an item: whether it may be aimed so, what it costs, and how its shape delivers it. */
#ifndef COMBAT_USE_H
#define COMBAT_USE_H

#include "sim/state.h"

/* Whether an item may be used, and where. */

/* Whether an actor has the item at hand and may use it now, wherever it is aimed. */
refusal check_item_use(const game *game, const actor *actor, int32_t item);

/* Where an item really goes when it is aimed at `at`, which may be NOWHERE. */
point aim_point(const actor *user, const item *item, point at);
refusal aim_check(const game *game, const actor *user, int32_t row, point at);

/* The core's verdict if it forbids using this item, else NULL. */
const dc_verdict *aim_forbidden(const game *game, const actor *actor, const item *item);

/* The free tile beside its target where a leap would end. False if there is none. */
bool aim_leap_landing(const game *game, const actor *user, point target, point *landing);

/* Where a chain jumps. */

/* Whom a chain jumps to from the last of those that it has struck, or NULL. `from` is where that
 * one stood. */
actor *chain_next_link(const game *game, const charge *charge, point from,
                       const actor *const *links, int count);

/* The shapes of items: where each may be aimed, and how it reaches its victims. */

/* An item while it is being used. */
typedef struct use {
    actor *user;
    const item *item;
    charge charge;
    int32_t accuracy;
} use;

typedef struct shape_form {
    /* `at` is on the board and within range. */
    refusal (*check)(const game *game, const actor *user, const item *item, point at);

    /* Reaches tiles and strikes actors, between blast_begin() and blast_finish(). A thrown shape
     * makes those two calls itself, since it may go off later. */
    void (*deliver)(game *game, use *use);

    bool is_thrown;    /* its push and its noise come from where it lands, not from the user */
    bool is_splash;    /* its hits are DC_KIND_SPLASH, and weaken with distance */
    bool is_cone;      /* it spreads from the user towards the aim, and weakens with distance */
    bool around_user;  /* it is centred on the user, whom it does not harm */
    bool aims_at_user; /* unless it is a supply that is given another aim */
    bool marks_tile;   /* a creature shows it at a tile, and not in a direction */
    bool pierces;      /* a shot flies on after a hit */
    bool jumps;        /* from each victim to the next, item->jumps times */
} shape_form;

extern const shape_form shape_forms[];

static inline const shape_form *shape_of(const item *item)
{
    return &shape_forms[item->shape];
}

/* Where a throw at a place comes down, by the item's chance of landing a tile off. */
point shape_scatter(game *game, const actor *thrower, const item *item, point at);

/* One of game->fuses is picked up and thrown to where it came from. It is then the thrower's, and
 * bursts when it would have. */
void shape_throw_back(game *game, actor *thrower, int32_t index);

/* Spends the item and sends its charge on its way. */
void use_item(game *game, actor *user, int32_t item, point at);

#endif
