/* One use of an item, with its numbers fixed and the user's perks counted. */
#ifndef COMBAT_CHARGE_H
#define COMBAT_CHARGE_H

#include "sim/state.h"

/* The perks that change the player's grenades: those taken, and those of what is worn. */

enum { PERKS_AT_ONCE = 64 };

typedef struct perk_list {
    const perk *items[PERKS_AT_ONCE];
    int32_t count;
} perk_list;

/* Those that apply to this item in this actor's hands. For NO_REFERENCE, all that the actor has.
 * They are in the order of the content, so the order in which they were come by decides nothing. */
void perks_list(perk_list *list, const game *game, const actor *user, int32_t item);

/* Their numbers added up. */
perk perks_sum(const game *game, const actor *user, int32_t item);

/* A charge is one use of an item: its numbers, the tiles that it reaches and the hits that it
 * makes. */

/* The act that using an item is to the core; and its time, range and fuse, perks included. */
dc_act item_act(const item *item);
int32_t item_time(const game *game, const actor *user, int32_t item);
int item_range(const game *game, const actor *user, int32_t item);
int32_t item_fuse(const game *game, const actor *user, int32_t item);

/* An item's numbers in this user's hands, perks and attack modifiers included. */
charge charge_prepare(const game *game, const actor *user, int32_t item, point at);
charge charge_at_rest(const game *game, const actor *user, int32_t item, point at); /* no status */

charge charge_of(const game *game, int32_t row, const dc_cause *cause, point at); /* no user */
point charge_centre(const game *game, const charge *charge); /* of a burst; the tip of a cone */
dc_cause charge_rename_cause(const dc_cause *cause, const char name[ID_SIZE]);

/* Adds to game->riders the second bursts that the user's perks give a grenade, under its action. */
void charge_add_riders(game *game, const actor *user, const charge *thrown);

/* Whether a burst or cone reaches a tile. */
bool charge_reaches(const game *game, const charge *charge, point at);

/* The tiles that a shot or pierce crosses if nobody stops it. Returns how many. */
int charge_line(const game *game, const charge *charge, point tiles[LINE_LIMIT]);

/* The hit that a charge would hand the core for this target, ready for dc_forecast(). */
void charge_hit(const game *game, const charge *charge, const actor *target, dc_hit *hit);

/* The same hit as another kind, with no falloff and no push. The second function resolves it. */
void charge_hit_in_place(const game *game, const charge *charge, const actor *target, dc_kind kind,
                         dc_hit *hit);

void charge_deal_in_place(game *game, const charge *charge, const actor *target, dc_kind kind);

/* Whether a shot goes through someone: the policy would leave nothing of its hit. */
bool charge_passes(const game *game, const charge *charge, const actor *target);

/* Resolves a charge's hit. NULL when there was nothing to resolve. */
const dc_outcome *charge_deal(game *game, const charge *charge, const dc_hit *hit);

/* Deals an item's effect to one actor, with no attempt, aim or time: a blessing, a lesson. */
void charge_apply(game *game, const dc_cause *cause, int32_t item, actor *target);

#endif
