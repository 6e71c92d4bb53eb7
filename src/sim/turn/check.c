/* Whether a command can be carried out, and if not, why. */
#include "campaign/campaign.h"
#include "sim/engine.h"

const char *refusal_text(refusal refusal)
{
    static const char *const texts[REFUSAL_COUNT] = {
        [ACCEPTED] = "",
        [REFUSED_OVER] = "The run is over.",
        [REFUSED_DOWNED] = "You are down.",
        [REFUSED_FORBIDDEN] = "You cannot do that just now.",
        [REFUSED_HELD] = "You are held fast.",
        [REFUSED_BLOCKED] = "The way is blocked.",
        [REFUSED_DEADLY] = "That step would be your last.",
        [REFUSED_NOT_CARRIED] = "You have none.",
        [REFUSED_WRONG_ITEM] = "It is not used that way.",
        [REFUSED_NO_MANA] = "You have too little mana.",
        [REFUSED_NO_SLOT] = "Take something off first.",
        [REFUSED_NO_PLACE] = "That needs somewhere to aim.",
        [REFUSED_TOO_FAR] = "That is out of reach.",
        [REFUSED_NO_LINE] = "There is a wall in the way.",
        [REFUSED_NOBODY] = "You see nobody there.",
        [REFUSED_NOT_DOWNED] = "Nobody there needs lifting.",
        [REFUSED_BUSY] = "A revive is already under way.",
        [REFUSED_UNWILLING] = "They will not have it.",
        [REFUSED_TOO_DEAR] = "You cannot afford it.",
        [REFUSED_NO_PERK] = "That perk is not on offer.",
        [REFUSED_NO_RETREAT] = "Nobody can drag you back.",
        [REFUSED_NOT_AT_EXIT] = "You are not at the way out.",
        [REFUSED_OBJECTIVE] = "Your work here is not done.",
        [REFUSED_NO_CAMPAIGN] = "That belongs to a campaign.",
    };
    return texts[refusal];
}

int32_t command_item(const game *game, const actor *actor, command command)
{
    if (command.verb == VERB_ATTACK)
        return pack_melee_item(game, actor);
    if (command.verb == VERB_FIRE && command.what == NO_REFERENCE)
        return pack_gun(game, actor);
    return command.verb >= VERB_THROW && command.verb <= VERB_USE ? command.what : NO_REFERENCE;
}

static verb verb_for(const item *item)
{
    static const verb by_class[] = {
        [CLASS_TRICK] = VERB_USE,  [CLASS_WEAPON] = VERB_FIRE, [CLASS_GRENADE] = VERB_THROW,
        [CLASS_SPELL] = VERB_CAST, [CLASS_SUPPLY] = VERB_USE,  [CLASS_GEAR] = VERB_EQUIP,
        [CLASS_GOODS] = VERB_OFFER};
    return item->class == CLASS_WEAPON && item->shape == SHAPE_TOUCH ? VERB_USE
                                                                     : by_class[item->class];
}

command command_to_use(const game *game, int32_t item, point at)
{
    verb verb = verb_for(game_item(game, item));
    return (command){verb, item, verb == VERB_EQUIP ? NOWHERE : at};
}

static const dc_verdict *refusing(const game *game, const actor *actor, dc_act act,
                                  const char *name)
{
    const dc_verdict *verdict = dc_ask(game->world, actor->handle, act, name);
    return verdict && verdict->answer == DC_ANSWER_FORBIDDEN ? verdict : NULL;
}

static const dc_verdict *refusing_item(const game *game, const actor *actor, const item *item)
{
    const dc_verdict *verdict = refusing(game, actor, item_act(item), item->id);
    return verdict || !item->needs_special ? verdict
                                           : refusing(game, actor, DC_ACT_SPECIAL, item->id);
}

dc_act verb_act(verb verb)
{
    return verb == VERB_MOVE ? DC_ACT_MOVE : verb == VERB_WAIT ? DC_ACT_WAIT : DC_ACT_OTHER;
}

static bool is_well_formed(const game *game, command command)
{
    if ((unsigned)command.verb >= VERB_COUNT)
        return false;
    unsigned takes = verb_forms[command.verb].takes & ~(unsigned)TAKES_PLACE;
    if (!takes || (command.what == NO_REFERENCE && (verb_forms[command.verb].optional & takes)))
        return true;
    int32_t count = takes == TAKES_DIRECTION ? DIRECTION_COUNT
                    : takes == TAKES_ORDER   ? ORDER_COUNT
                    : takes == TAKES_PERK    ? game->content->perks.count
                                             : game->content->items.count;
    return command.what >= 0 && command.what < count;
}

int32_t check_forbidding_status(const game *game, const actor *actor, command command)
{
    int32_t overriding_status;
    if (!is_well_formed(game, command))
        return DC_NONE;
    command = compulsion_override(game, actor, command, &overriding_status);
    int32_t item = command_item(game, actor, command);
    const dc_verdict *verdict = item == NO_REFERENCE
                                    ? refusing(game, actor, verb_act(command.verb), NULL)
                                    : refusing_item(game, actor, game_item(game, item));
    return verdict ? verdict->status : DC_NONE;
}

static bool has_at_hand(const game *game, const actor *actor, int32_t item)
{
    if (actor->kind != NO_REFERENCE)
        LIST_EACH (const int32_t, each, game_kind(game, actor)->uses)
            if (*each == item)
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
    if (refusing_item(game, actor, used))
        return REFUSED_FORBIDDEN;
    return used->mana > 0 && actor_mana(game, actor) < used->mana ? REFUSED_NO_MANA : ACCEPTED;
}

bool check_leap_landing(const game *game, const actor *user, point target, point *landing)
{
    point tiles[LINE_LIMIT];
    int length = point_steps(user->at, target) - 1;
    if (line_trace(&game->board, user->at, target, length, TERRAIN_SOLID, tiles) < length ||
        refusing(game, user, DC_ACT_MOVE, NULL))
        return false;
    *landing = tiles[length - 1];
    return !game_actor_at(game, *landing) &&
           actor_can_stand(game, user, board_traits(&game->board, *landing));
}

static const actor *seen_at(const game *game, const actor *viewer, point at)
{
    const actor *found = game_actor_at(game, at);
    return found && (point_steps(viewer->at, at) <= 1 || actor_sees(game, viewer, at)) ? found
                                                                                       : NULL;
}

static refusal check_lob(const game *game, const actor *user, point at)
{
    const board *board = &game->board;
    const ground *known = is_player(game, user) ? &board->remembered : &board->terrain;
    bool walled = board->traits[known->items[board_index(board, at)]] & TERRAIN_WALL;
    return walled || !line_is_clear(board, known, user->at, at, TERRAIN_WALL) ? REFUSED_NO_LINE
                                                                              : ACCEPTED;
}

static refusal check_touch(const game *game, const actor *user, const item *item, point at)
{
    point landing;
    if (!seen_at(game, user, at) || (point_equal(at, user->at) && !(item->traits & ITEM_HELPFUL)))
        return REFUSED_NOBODY;
    if (point_steps(user->at, at) <= 1)
        return ACCEPTED;
    if (!(item->traits & ITEM_LEAPS))
        return REFUSED_TOO_FAR;
    return check_leap_landing(game, user, at, &landing) ? ACCEPTED : REFUSED_BLOCKED;
}

point check_aim_point(const actor *user, const item *item, point at)
{
    bool on_user =
        item->shape == SHAPE_AROUND || (item->shape == SHAPE_SELF && item->class != CLASS_SUPPLY) ||
        (point_equal(at, NOWHERE) && (item->shape == SHAPE_SELF || (item->traits & ITEM_HELPFUL)));
    return on_user ? user->at : at;
}

static refusal check_aim(const game *game, const actor *user, int32_t row, point at)
{
    const item *item = game_item(game, row);
    at = check_aim_point(user, item, at);
    if (!board_contains(&game->board, at))
        return point_equal(at, NOWHERE) ? REFUSED_NO_PLACE : REFUSED_TOO_FAR;
    if (!point_within(user->at, at, item_range(game, user, row)))
        return REFUSED_TOO_FAR;
    switch (item->shape) {
    case SHAPE_LOB:
        return check_lob(game, user, at);
    case SHAPE_TOUCH:
        return check_touch(game, user, item, at);
    case SHAPE_SHOT:
    case SHAPE_PIERCE:
    case SHAPE_CONE:
        return point_equal(at, user->at) ? REFUSED_NO_PLACE : ACCEPTED;
    default:
        return seen_at(game, user, at) ? ACCEPTED : REFUSED_NOBODY;
    }
}

static refusal check_use(const game *game, const actor *user, command command)
{
    int32_t item = command_item(game, user, command);
    refusal refusal = check_item_use(game, user, item);
    if (refusal != ACCEPTED)
        return refusal;
    if (command.verb != VERB_ATTACK && command.verb != VERB_USE &&
        command.verb != verb_for(game_item(game, item)))
        return REFUSED_WRONG_ITEM;
    return check_aim(game, user, item, command.at);
}

static refusal check_revive(const game *game, const actor *reviver, point at)
{
    const actor *fallen = seen_at(game, reviver, at);
    if (!fallen || !actor_is_downed(game, fallen))
        return REFUSED_NOT_DOWNED;
    if (point_steps(reviver->at, at) > 1)
        return REFUSED_TOO_FAR;
    return actor_info(game, fallen)->reviver || actor_info(game, reviver)->patient ? REFUSED_BUSY
                                                                                   : ACCEPTED;
}

static refusal check_order(const game *game, const actor *leader, command command)
{
    if (command.what == ORDER_ATTACK) {
        const actor *target = seen_at(game, leader, command.at);
        return !target                                    ? REFUSED_NOBODY
               : actors_are_hostile(game, leader, target) ? ACCEPTED
                                                          : REFUSED_UNWILLING;
    }
    bool unplaced = command.what != ORDER_CLEAR && point_equal(command.at, NOWHERE);
    return unplaced || board_contains(&game->board, command.at) ? ACCEPTED : REFUSED_NO_PLACE;
}

static refusal check_campaign(const game *game, const actor *actor, command command)
{
    if (!is_player(game, actor))
        return REFUSED_NO_CAMPAIGN;
    return campaign_check(game, command);
}

static refusal check_standing(const game *game, const actor *actor, command command)
{
    if (command.verb >= VERB_ATTACK && command.verb <= VERB_USE)
        return check_use(game, actor, command);
    if (refusing(game, actor, verb_act(command.verb), NULL))
        return REFUSED_FORBIDDEN;
    switch (command.verb) {
    case VERB_MOVE:
        return movement_check_step(game, actor, point_step(actor->at, command.what));
    case VERB_EQUIP:
        return pack_check_equip(game, actor, command.what);
    case VERB_REVIVE:
        return check_revive(game, actor, command.at);
    case VERB_ORDER:
        return check_order(game, actor, command);
    default:
        return check_campaign(game, actor, command);
    }
}

refusal check_overridden(const game *game, const actor *actor, command command)
{
    if (command.verb == VERB_WAIT)
        return ACCEPTED;
    if (command.verb == VERB_PERK || command.verb == VERB_RETREAT || command.verb == VERB_ABANDON)
        return check_campaign(game, actor, command);
    if (!actor->present || !actor_is_up(game, actor))
        return REFUSED_DOWNED;
    return actor->held_by ? REFUSED_HELD : check_standing(game, actor, command);
}

refusal check_and_override(const game *game, const actor *actor, command *command,
                           int32_t *overriding_status)
{
    if (game_is_over(game))
        return REFUSED_OVER;
    if (!is_well_formed(game, *command))
        return REFUSED_WRONG_ITEM;
    *command = compulsion_override(game, actor, *command, overriding_status);
    return check_overridden(game, actor, *command);
}

refusal check_command(const game *game, const actor *actor, command command)
{
    int32_t overriding_status;
    return check_and_override(game, actor, &command, &overriding_status);
}
