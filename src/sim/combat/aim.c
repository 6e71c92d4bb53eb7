/* Checks a use in two parts: whether the actor can use the item at all, and whether the aim is on
 * the board and in range. The item's shape has the last word on the aim. */
#include "sim/combat/aim.h"

#include "sim/actors/actor.h"
#include "sim/actors/pack.h"
#include "sim/actors/stats.h"
#include "sim/combat/charge.h"
#include "sim/combat/shape.h"

const dc_verdict *aim_forbidden(const game *game, const actor *actor, const item *item)
{
    const dc_verdict *verdict = actor_forbidden(game, actor, item_act(item), item->id);
    return verdict || !item->needs_special ? verdict
                                           : actor_forbidden(game, actor, DC_ACT_SPECIAL, item->id);
}

static bool has_at_hand(const game *game, const actor *actor, int32_t item)
{
    const creature *kind = game_kind(game, actor);
    if (kind && references_hold(&kind->uses, item))
        return true;
    return item == game->content->basics.unarmed || pack_holding(game, actor, item);
}

refusal check_item_use(const game *game, const actor *actor, int32_t item)
{
    if (item == NO_REFERENCE || !has_at_hand(game, actor, item))
        return REFUSED_NOT_CARRIED;
    const struct item *used = game_item(game, item);
    if (used->class == CLASS_GEAR || used->class == CLASS_GOODS)
        return REFUSED_WRONG_ITEM;
    if (aim_forbidden(game, actor, used))
        return REFUSED_FORBIDDEN;
    return used->mana > 0 && actor_mana(game, actor) < used->mana ? REFUSED_NO_MANA : ACCEPTED;
}

bool aim_leap_landing(const game *game, const actor *user, point target, point *landing)
{
    point tiles[LINE_LIMIT];
    int length = point_steps(user->at, target) - 1;
    if (line_trace(&game->board, user->at, target, length, TERRAIN_SOLID, tiles) < length ||
        actor_forbidden(game, user, DC_ACT_MOVE, NULL))
        return false;
    *landing = tiles[length - 1];
    return !game_actor_at(game, *landing) &&
           actor_can_stand(game, user, board_traits(&game->board, *landing));
}

point aim_point(const actor *user, const item *item, point at)
{
    bool on_user = shape_of(item)->around_user ||
                   (shape_of(item)->aims_at_user && item->class != CLASS_SUPPLY) ||
                   (point_equal(at, NOWHERE) &&
                    (shape_of(item)->aims_at_user || (item->traits & ITEM_HELPFUL)));
    return on_user ? user->at : at;
}

refusal aim_check(const game *game, const actor *user, int32_t row, point at)
{
    const item *item = game_item(game, row);
    at = aim_point(user, item, at);
    if (!board_contains(&game->board, at))
        return point_equal(at, NOWHERE) ? REFUSED_NO_PLACE : REFUSED_TOO_FAR;
    if (!point_within(user->at, at, item_range(game, user, row)))
        return REFUSED_TOO_FAR;
    return shape_of(item)->check(game, user, item, at);
}
