/* What actors carry and wear, and the loot on the ground. */
#ifndef SIM_PACK_H
#define SIM_PACK_H

#include "sim/state.h"

/* All that one actor carries, in the order that it came by it. It lasts until anyone's changes. */
typedef struct pack {
    holding *items;
    int32_t count;
} pack;

pack pack_of(const game *game, const actor *actor);

/* PACK_EACH(held, game, actor) { ... }. The body must not give or take anything. */
#define PACK_EACH(name, game, actor)                                                               \
    for (const holding *name = pack_of(game, actor).items,                                         \
                       *name##_end = name + pack_of(game, actor).count;                            \
         name < name##_end; name++)

void pack_sort_all(game *game); /* after a load, since older saves are in no order */

holding *pack_holding(const game *game, const actor *actor, int32_t item); /* or NULL */
int32_t pack_count(const game *game, const actor *actor, int32_t item);
int32_t pack_melee_item(const game *game, const actor *actor); /* or the unarmed one */
int32_t pack_gun(const game *game, const actor *actor);        /* equipped, or NO_REFERENCE */

/* A negative count takes away. The first gun and gear that fits are equipped at once. */
void pack_give(game *game, const actor *actor, int32_t item, int32_t count);
void pack_receive(game *game, const actor *actor, int32_t item, int32_t count); /* and logs it */

bool pack_has_gear_slot(const game *game, const actor *actor);
refusal pack_check_equip(const game *game, const actor *actor, int32_t item);
void pack_equip(game *game, const actor *actor, int32_t item, bool on);
void pack_pick_up(game *game, const actor *actor); /* all the loot on its tile */

void loot_drop(game *game, point at, int32_t item, int32_t count);
const loot *loot_at(const game *game, point at);

#endif
