/* What a bot does between fights: rescues, rest, gear, loot, and dealings with people. */
#include "ai/habits.h"
#include "campaign/dealings.h"
#include "sim/actors/pack.h"
#include "study/bots/plan.h"

enum {
    CALL_TURNS = 40, /* after which it gives up on a detour */
    REST_TURNS = 24,
    RESTED = 85,       /* percent of its HP */
    WOUNDED = 60,      /* the same: it stops for the medic to see to such a one */
    TENDING_STEPS = 4, /* within which it looks for a medic and a patient */
    SAFE_STEPS = 3,    /* from the nearest foe, for kneeling */
    SUPPLY_STOCK = 3,  /* of one kind, beyond which it buys no more */
};

/* Rescues */

static const actor *nearest_fallen(const plan *plan)
{
    const game *game = plan->game;
    const actor *nearest = NULL;
    point at = plan->self->at;
    LIST_EACH (actor *const, each, game->living)
        if (player_sees(game, (*each)->at) && actor_is_downed(game, *each) &&
            side_is_friendly(actor_side(game, *each)) && *each != plan->self &&
            (!nearest || point_squared(at, (*each)->at) < point_squared(at, nearest->at)))
            nearest = *each;
    return nearest;
}

bool plan_rescue(plan *plan)
{
    const actor *fallen = nearest_fallen(plan);
    if (!fallen)
        return false;
    LIST_EACH (const sighting, each, plan->scene.seen)
        if (each->relation == DC_RELATION_HOSTILE &&
            point_steps(each->at, plan->self->at) <= SAFE_STEPS)
            return false;
    if (dc_get_actor(plan->game->world, fallen->handle)->reviver)
        return plan->scene.foes == 0 && plan_wait(plan);
    if (point_steps(plan->self->at, fallen->at) > 1)
        return plan_walk_to(plan, fallen->at);
    return plan_try(plan, (command){VERB_REVIVE, NO_REFERENCE, fallen->at});
}

bool plan_kneel_at_once(plan *plan)
{
    const actor *fallen =
        habits_give(plan->game, plan->self, KNEELS_AT_ONCE) ? nearest_fallen(plan) : NULL;
    if (!fallen || actor_info(plan->game, fallen)->reviver)
        return false;
    LIST_EACH (const sighting, each, plan->scene.seen)
        if (each->relation == DC_RELATION_HOSTILE && point_steps(each->at, plan->self->at) <= 1)
            return false;
    if (point_steps(plan->self->at, fallen->at) > 1)
        return plan_walk_to(plan, fallen->at);
    return plan_try(plan, (command){VERB_REVIVE, NO_REFERENCE, fallen->at});
}

/* Dealings */

static bool wants_to_buy(const plan *plan, int32_t row)
{
    const item *item = game_item(plan->game, row);
    int carried = pack_count(plan->game, plan->self, row);
    if (item->class == CLASS_GRENADE)
        return plan_may_throw(plan, row);
    return carried < (item->class == CLASS_SUPPLY ? SUPPLY_STOCK : 1);
}

static bool is_welcome(const plan *plan, const dealing *dealing, bool greeted)
{
    if (dealing->refusal != ACCEPTED)
        return false;
    if (dealing->command.verb == VERB_BUY)
        return wants_to_buy(plan, dealing->command.what);
    return dealing->command.verb != VERB_TALK || !greeted;
}

/* Of several good dealings it takes any, so that each ware is tried in some run. */
static bool deal_with(plan *plan, const actor *other, bool greeted)
{
    dealing dealings[DEALING_LIMIT];
    int count = dealings_list(plan->game, other, dealings);
    int first = greeted ? random_below(&plan->bot->random, count) : 0;
    for (int index = 0; index < count; index++) {
        const dealing *dealing = &dealings[(first + index) % count];
        if (is_welcome(plan, dealing, greeted) && plan_try(plan, dealing->command))
            return true;
    }
    return false;
}

bool plan_make_amends(plan *plan)
{
    LIST_EACH (const sighting, each, plan->scene.seen)
        if (each->relation == DC_RELATION_HOSTILE && point_steps(each->at, plan->self->at) == 1 &&
            actor_team(plan->game, each->actor) != SIDE_HOSTILE &&
            deal_with(plan, each->actor, true))
            return true;
    return false;
}

/* Calls */

static bool has_business(const plan *plan, const actor *other)
{
    const creature *kind = game_kind(plan->game, other);
    if (!kind)
        return false;
    const part *part = &kind->part;
    return part->wares.count > 0 || part->gives.count > 0 || part->boon != NO_REFERENCE ||
           (part->wants != NO_REFERENCE && pack_count(plan->game, plan->self, part->wants) > 0) ||
           (part->recruit > 0 && other->standing.deeds >= part->recruit &&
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

void plan_notice_calls(plan *plan)
{
    if (plan->scene.foes > 0)
        return;
    LIST_EACH (const sighting, each, plan->scene.seen)
        if (each->relation != DC_RELATION_SELF && has_business(plan, each->actor))
            note_call(plan->bot, each->actor->handle, each->at);
    LIST_EACH (const loot, each, plan->game->loot)
        if (each->seen)
            note_call(plan->bot, DC_NOBODY, each->at);
}

static call *nearest_call(const plan *plan)
{
    point at = plan->self->at;
    call *nearest = NULL;
    LIST_EACH (call, each, plan->bot->calls)
        if (!each->done &&
            (!nearest || point_squared(at, each->at) < point_squared(at, nearest->at)))
            nearest = each;
    return nearest;
}

static bool pay_call(plan *plan, call *call)
{
    const game *game = plan->game;
    if (!call->who)
        return loot_at(game, call->at) && plan_walk_to(plan, call->at);
    if (point_steps(plan->self->at, call->at) > 1)
        return plan_walk_to(plan, call->at);
    const actor *other = game_actor_at(game, call->at);
    bool greeted = call->greeted;
    call->greeted = true;
    return other && other->handle == call->who && deal_with(plan, other, greeted);
}

static bool pay_calls(plan *plan)
{
    for (call *call; (call = nearest_call(plan));) {
        if (++plan->bot->calling <= CALL_TURNS && pay_call(plan, call))
            return true;
        call->done = true;
        plan->bot->calling = 0;
    }
    return false;
}

/* Upkeep */

static bool put_on_gear(plan *plan)
{
    PACK_EACH (held, plan->game, plan->self)
        if (!held->equipped && game_item(plan->game, held->item)->class == CLASS_GEAR &&
            plan_try(plan, (command){VERB_EQUIP, held->item, NOWHERE}))
            return true;
    return false;
}

static bool is_mending(const plan *plan)
{
    dc_status_view view;
    for (int32_t index = 0;
         dc_view_status(plan->game->world, plan->self->handle, index, &view, sizeof view); index++)
        if (view.type == DC_TYPE_HEAL_OVER_TIME)
            return true;
    return false;
}

static bool awaits_the_medic(const plan *plan)
{
    bool medic = false;
    bool patient = false;
    LIST_EACH (const sighting, each, plan->scene.seen)
        if ((each->relation == DC_RELATION_SELF || each->relation == DC_RELATION_ALLY) &&
            point_steps(each->at, plan->self->at) <= TENDING_STEPS) {
            medic |= habits_give(plan->game, each->actor, GIVES_AID);
            patient |= health_of(plan->game, each->actor) < WOUNDED;
        }
    return medic && patient;
}

static bool rest(plan *plan)
{
    bot *bot = plan->bot;
    if (bot->rested >= REST_TURNS || campaign_progress(plan->game)->tides > 0 ||
        !((plan->health < RESTED && is_mending(plan)) || awaits_the_medic(plan)))
        return false;
    bot->rested++;
    return plan_wait(plan);
}

bool plan_errands(plan *plan)
{
    return plan->scene.foes == 0 && (put_on_gear(plan) || pay_calls(plan) || rest(plan));
}
