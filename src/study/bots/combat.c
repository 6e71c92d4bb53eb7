/* A bot in a fight: what each item is worth saving for, whom to point out, and where to stand. */
#include "ai/habits.h"

#include <string.h>

#include "ai/ai.h"
#include "sim/actors/pack.h"
#include "sim/combat/charge.h"
#include "sim/combat/movement.h"
#include "study/bots/plan.h"

enum {
    /* Percentages of its HP. */
    DESPERATE = 35,
    CAUTIOUS = 55,

    /* A grenade is kept for a throw that is worth this, less so much for each one in the pack. */
    GRENADE_PRICE = 46,
    GRENADE_DISCOUNT = 2,
    GRENADE_FLOOR = 14,
    USUAL_GRENADE = 8, /* the price in coin that those figures are for */

    HEAL_SHARE = 85,   /* percent of a supply's healing that must not go to waste */
    CROWD = 4,         /* foes */
    TENDING_EVERY = 4, /* turns, when all is quiet */
    PATIENCE = 14,     /* turns without a blow, after which it leaves a foe be */
    STANDOFF = 4,      /* the same, after which it stops waiting for them to come */
    PURSUIT_EFFORT = 80,
};

static bool is_brawler(const game *game, const actor *other)
{
    const creature *kind = game_kind(game, other);
    return kind && kind->temper.distance <= 1 && !(kind->traits & CREATURE_ROOTED) &&
           !habits_give(game, other, AVOIDS_FIGHTS);
}

static const sighting *nearest_opponent(const scene *scene, const sighting *of)
{
    bool hostile = of->relation == DC_RELATION_HOSTILE;
    const sighting *nearest = NULL;
    LIST_EACH (const sighting, each, scene->seen)
        if ((each->relation == DC_RELATION_HOSTILE) != hostile &&
            (!nearest || point_squared(of->at, each->at) < point_squared(of->at, nearest->at)))
            nearest = each;
    return nearest;
}

static const sighting *nearest_foe(const plan *plan)
{
    return nearest_opponent(&plan->scene, plan->scene.seen.items);
}

/* Orders */

/* Whoever fights from afar does the most mischief, and is the hardest to catch in a blast. */
static const sighting *worst_mischief(const plan *plan)
{
    const sighting *worst = NULL;
    int most = 0;
    LIST_EACH (const sighting, each, plan->scene.seen) {
        const creature *kind = game_kind(plan->game, each->actor);
        if (each->relation == DC_RELATION_HOSTILE && kind && kind->temper.distance > 1 &&
            kind->part.experience > most) {
            worst = each;
            most = kind->part.experience;
        }
    }
    return worst;
}

bool plan_orders(plan *plan)
{
    const struct orders *orders = &plan->game->orders;
    if (plan->bot->free_commands > 0)
        return false;
    bool few = plan->scene.foes < CROWD && plan->bot->idle < PATIENCE;
    const sighting *target = few && plan->health >= DESPERATE ? worst_mischief(plan) : NULL;
    if (target)
        return orders->target != target->actor->handle &&
               plan_try(plan, (command){VERB_ORDER, ORDER_ATTACK, target->at});
    return orders->kind != ORDER_FOLLOW &&
           plan_try(plan, (command){VERB_ORDER, ORDER_FOLLOW, NOWHERE});
}

/* Prices */

static int grenades_carried(const plan *plan)
{
    int count = 0;
    PACK_EACH (held, plan->game, plan->self)
        if (game_item(plan->game, held->item)->class == CLASS_GRENADE)
            count += held->count;
    return count;
}

static int grenade_price(const plan *plan)
{
    int price = GRENADE_PRICE - GRENADE_DISCOUNT * grenades_carried(plan);
    if (plan->health < CAUTIOUS)
        price = price * plan->health / CAUTIOUS;
    return price > GRENADE_FLOOR ? price : GRENADE_FLOOR;
}

static int healing_in(const item *item)
{
    int healing = item->amount;
    LIST_EACH (const affliction, each, item->statuses)
        healing += each->amount;
    return healing;
}

static int supply_price(const plan *plan, const item *item)
{
    int healing = healing_in(item);
    bool fighting = plan->scene.foes > 0;
    if (healing == 0)
        return plan->scene.foes >= CROWD ? item->price / 2 : item->price;
    if (fighting && plan->health < DESPERATE)
        return healing - 2 * item->amount;
    /* What heals at once is saved for a fight. */
    return item->amount > 0 && plan->health >= CAUTIOUS ? healing : healing * HEAL_SHARE / 100;
}

static int price_of(const plan *plan, const item *item, int grenade)
{
    switch (item->class) {
    case CLASS_GRENADE:
        return item->price ? grenade * item->price / USUAL_GRENADE : 2 * grenade;
    case CLASS_SUPPLY:
        return supply_price(plan, item);
    case CLASS_SPELL:
        return item->mana + healing_in(item) * (item->traits & ITEM_HELPFUL ? 1 : 0) / 2;
    default:
        return 0;
    }
}

/* Choosing an item */

bool plan_may_throw(const plan *plan, int32_t grenade)
{
    bot_kind kind = plan->bot->kind;
    return kind == BOT_FRAG_ONLY ? strcmp(game_item(plan->game, grenade)->id, "frag") == 0
                                 : kind != BOT_NO_GRENADES;
}

static bool is_to_hand(const plan *plan, const holding *held, bool tending)
{
    const item *item = game_item(plan->game, held->item);
    if (item->class == CLASS_GEAR || item->class == CLASS_GOODS ||
        (item->class == CLASS_GRENADE &&
         (!plan_may_throw(plan, held->item) ||
          (plan->bot->kind == BOT_LAZY && !(item->traits & ITEM_HELPFUL)))))
        return false;
    return item->traits & ITEM_HELPFUL ? tending : plan->scene.foes > 0;
}

/* Moves each brawler to where it will be when a short fuse runs out. */
static void look_ahead(plan *plan)
{
    const game *game = plan->game;
    scene *scene = &plan->scene;
    for (sighting *each = scene->seen.items + 1; each < scene->seen.items + scene->seen.count;
         each++) {
        bool heedless =
            each->relation == DC_RELATION_FRIEND || each->relation == DC_RELATION_NEUTRAL;
        each->strays = heedless && point_steps(each->at, nearest_opponent(scene, each)->at) > 1;
        const sighting *aim = is_brawler(game, each->actor) ? nearest_opponent(scene, each) : NULL;
        if (!aim || point_steps(each->at, aim->at) <= 1 ||
            dc_ask(game->world, each->actor->handle, DC_ACT_MOVE, NULL)->answer !=
                DC_ANSWER_ALLOWED)
            continue;
        point next = point_step(each->at, point_direction(each->at, aim->at));
        if (walker_can_enter(&plan->walker, next) && !scene_sighting_at(scene, next))
            each->at = next;
    }
}

static void look_back(plan *plan)
{
    LIST_EACH (sighting, each, plan->scene.seen) {
        each->at = each->actor->at;
        each->strays = false;
    }
}

typedef enum batch { BATCH_ARMS, BATCH_IMPACT, BATCH_FUSED } batch;

static batch batch_of(const plan *plan, int32_t row)
{
    const item *item = game_item(plan->game, row);
    if (item->class != CLASS_GRENADE)
        return BATCH_ARMS;
    return item->fuse > 0 && item_fuse(plan->game, plan->self, row) > 0 ? BATCH_FUSED
                                                                        : BATCH_IMPACT;
}

static void weigh_batch(plan *plan, batch batch, bool tending, int grenade, choice *best)
{
    bool ahead = false;
    PACK_EACH (held, plan->game, plan->self) {
        if (!is_to_hand(plan, held, tending) || batch_of(plan, held->item) != batch)
            continue;
        if (batch == BATCH_FUSED && !ahead && plan->scene.foes > 0) {
            look_ahead(plan);
            ahead = true;
        }
        int price = price_of(plan, game_item(plan->game, held->item), grenade);
        aim_improve(&plan->scene, held->item, price, best);
    }
    if (ahead)
        look_back(plan);
}

/* Reads the aiming panel before letting go, for what water, oil and witnesses would add. Where a
 * throw is led, its foes are not yet in the blast, so the panel only tells what it may cost. */
static bool passes_forecast(plan *plan, const choice *choice, int price, int rival)
{
    const game *game = plan->game;
    const item *item = game_item(game, choice->item);
    if (!aim_may_spread(item))
        return true;
    forecast *forecast = &plan->bot->forecast;
    if (forecast_command(game, plan->self, command_to_use(game, choice->item, choice->at),
                         forecast) != ACCEPTED)
        return false;
    int worth = aim_forecast_worth(&plan->scene, forecast);
    if (forecast->fuse > 0)
        return worth - price > rival;
    if (forecast->at_risk == 0)
        return true;
    bool led = batch_of(plan, choice->item) == BATCH_FUSED && !forecast->grave;
    return led ? worth > 0 : worth - price > rival;
}

static bool use(plan *plan, const choice *choice)
{
    const game *game = plan->game;
    if (choice->item == NO_REFERENCE)
        return false;
    if (!(game_item(game, choice->item)->traits & ITEM_HELPFUL))
        plan->bot->idle = 0;
    plan->command = choice->item == pack_melee_item(game, plan->self)
                        ? (command){VERB_ATTACK, NO_REFERENCE, choice->at}
                        : command_to_use(game, choice->item, choice->at);
    return true;
}

static bool throw_if_sound(plan *plan, const choice *choice, int grenade, int rival)
{
    return choice->item != NO_REFERENCE &&
           passes_forecast(plan, choice,
                           price_of(plan, game_item(plan->game, choice->item), grenade), rival) &&
           use(plan, choice);
}

static bool throw_lazily(plan *plan)
{
    PACK_EACH (held, plan->game, plan->self) {
        const item *item = game_item(plan->game, held->item);
        if (item->class != CLASS_GRENADE || (item->traits & ITEM_HELPFUL))
            continue;
        ai_suggest_aims(plan->whole, held->item, &plan->bot->aims);
        plan->scene = scene_take(plan->game, plan->self, plan->scene.weights);
        return plan->bot->aims.count > 0 &&
               plan_try(plan, command_to_use(plan->game, held->item, plan->bot->aims.items[0]));
    }
    return false;
}

bool plan_use_item(plan *plan)
{
    const game *game = plan->game;
    bool fighting = plan->scene.foes > 0;
    bool tending = game->turns % TENDING_EVERY == 0 || (fighting && plan->health < CAUTIOUS);
    LIST_EACH (const sighting, each, plan->scene.seen)
        tending |= each->fears_healing;
    if (!fighting && !tending)
        return false;
    if (fighting && plan->bot->kind == BOT_LAZY && throw_lazily(plan))
        return true;
    int grenade = grenade_price(plan);
    choice arms = {NO_REFERENCE, NOWHERE, 0};
    weigh_batch(plan, BATCH_ARMS, tending, grenade, &arms);
    choice thrown = {NO_REFERENCE, NOWHERE, arms.worth};
    weigh_batch(plan, BATCH_IMPACT, tending, grenade, &thrown);
    choice fused = thrown;
    weigh_batch(plan, BATCH_FUSED, tending, grenade, &fused);
    if (fused.item != thrown.item && throw_if_sound(plan, &fused, grenade, arms.worth))
        return true;
    if (throw_if_sound(plan, &thrown, grenade, arms.worth))
        return true;
    return arms.item != NO_REFERENCE && passes_forecast(plan, &arms, 0, 0) && use(plan, &arms);
}

/* Footwork */

static bool give_ground(plan *plan, const sighting *foe)
{
    point step;
    return step_away(&plan->walker, foe->at, &step) && plan_step(plan, step);
}

static bool is_coming(const plan *plan, const sighting *foe)
{
    const sighting *prey = nearest_opponent(&plan->scene, foe);
    return is_brawler(plan->game, foe->actor) && prey->actor == plan->self &&
           point_steps(foe->at, prey->at) > 1;
}

/* It lets brawlers come, so as to strike first, and goes to anyone else while it is fit to. */
bool plan_footwork(plan *plan)
{
    bot *bot = plan->bot;
    const sighting *foe = nearest_foe(plan);
    if (!foe) {
        bot->idle -= bot->idle > 0 && bot->idle < PATIENCE;
        return false;
    }
    bot->rested = 0;
    int steps = point_steps(plan->self->at, foe->at);
    if (bot->idle >= PATIENCE)
        return false;
    bot->idle += 2;
    if (plan->health < DESPERATE && plan->scene.seen.count > plan->scene.foes + 1)
        return (steps <= 3 && give_ground(plan, foe)) || plan_wait(plan);
    if (is_coming(plan, foe) && bot->idle <= 2 * STANDOFF)
        return plan_wait(plan);
    point step;
    return (step_towards(&plan->walker, &bot->chase, foe->at, PURSUIT_EFFORT, &step) &&
            plan_step(plan, step)) ||
           plan_wait(plan);
}
