/* What a bot does between fights: gear, loot, and dealings with people. */
#include "bots/parts.h"
#include "campaign/dealings.h"
#include "sim/actor.h"
#include "sim/pack.h"

enum {
    CALL_TURNS = 40,  /* after which it gives up on a detour */
    SUPPLY_STOCK = 3, /* of one kind, beyond which it buys no more */
};

/* Dealings */

static bool wants_to_buy(const game *game, int32_t row)
{
    const item *item = game_item(game, row);
    return item->class == CLASS_GRENADE || pack_count(game, game_player(game), row) <
                                               (item->class == CLASS_SUPPLY ? SUPPLY_STOCK : 1);
}

static bool is_welcome(const game *game, const dealing *dealing, bool greeted)
{
    if (dealing->refusal != ACCEPTED)
        return false;
    if (dealing->command.verb == VERB_BUY)
        return wants_to_buy(game, dealing->command.what);
    return dealing->command.verb != VERB_TALK || !greeted;
}

/* Of several good dealings it takes any, so that each ware is tried in some run. */
static bool deal_with(bot *bot, const game *game, const actor *other, bool greeted, command *chosen)
{
    dealing dealings[DEALING_LIMIT];
    int count = dealings_list(game, other, dealings);
    int first = greeted ? random_below(&bot->random, count) : 0;
    for (int index = 0; index < count; index++) {
        const dealing *dealing = &dealings[(first + index) % count];
        if (is_welcome(game, dealing, greeted) && bot_try(game, dealing->command, chosen))
            return true;
    }
    return false;
}

bool calls_make_amends(bot *bot, const game *game, command *chosen)
{
    const struct game *known = bot->known;
    LIST_EACH (actor *const, each, known->living)
        if (point_steps((*each)->at, game_player(known)->at) == 1 &&
            actor_side(known, *each) == SIDE_HOSTILE && actor_team(known, *each) != SIDE_HOSTILE &&
            deal_with(bot, game, game_actor(game, (*each)->handle), true, chosen))
            return true;
    return false;
}

/* Calls */

static bool has_business(const game *known, const actor *other)
{
    const creature *kind = game_kind(known, other);
    if (!kind || actor_is_player(known, other) || !actor_is_up(known, other))
        return false;
    const part *part = &kind->part;
    return part->wares.count > 0 || part->gives.count > 0 || part->boon != NO_REFERENCE ||
           (part->wants != NO_REFERENCE &&
            pack_count(known, game_player(known), part->wants) > 0) ||
           (part->recruit > 0 && other->standing.trust >= part->recruit &&
            !other->standing.enlisted);
}

static void note_call(bot *bot, dc_actor who, point at)
{
    LIST_EACH (call, each, bot->calls)
        if (each->who == who && (who || point_equal(each->at, at))) {
            each->at = at;
            return;
        }
    LIST_PUSH(bot->calls, (call){.who = who, .at = at});
}

static void notice_calls(bot *bot, const game *game)
{
    LIST_EACH (actor *const, each, bot->known->living)
        if (has_business(bot->known, *each))
            note_call(bot, (*each)->handle, (*each)->at);
    LIST_EACH (const loot, each, game->loot)
        if (each->seen)
            note_call(bot, DC_NOBODY, each->at);
}

static call *nearest_call(const bot *bot, point at)
{
    call *nearest = NULL;
    LIST_EACH (call, each, bot->calls)
        if (!each->done &&
            (!nearest || point_squared(at, each->at) < point_squared(at, nearest->at)))
            nearest = each;
    return nearest;
}

static bool pay_call(bot *bot, const game *game, call *call, command *chosen)
{
    if (!call->who)
        return loot_at(game, call->at) && bot_head_for(bot, game, call->at, chosen);
    if (point_steps(game_player(game)->at, call->at) > 1)
        return bot_head_for(bot, game, call->at, chosen);
    const actor *other = game_actor_at(game, call->at);
    bool greeted = call->greeted;
    call->greeted = true;
    return other && other->handle == call->who && deal_with(bot, game, other, greeted, chosen);
}

static bool put_on_gear(const game *game, command *chosen)
{
    PACK_EACH (held, game, game_player(game))
        if (!held->equipped && game_item(game, held->item)->class == CLASS_GEAR &&
            bot_try(game, (command){VERB_EQUIP, held->item, NOWHERE}, chosen))
            return true;
    return false;
}

bool calls_pay(bot *bot, const game *game, command *chosen)
{
    if (put_on_gear(game, chosen))
        return true;
    notice_calls(bot, game);
    for (call *call; (call = nearest_call(bot, game_player(game)->at));) {
        if (++bot->calling <= CALL_TURNS && pay_call(bot, game, call, chosen))
            return true;
        call->done = true;
        bot->calling = 0;
    }
    return false;
}
