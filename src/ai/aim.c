/* Finds the best aim of an item. Cheap guesses from the geometry propose a few aims: the likeliest
 * targets, or for a throw a centre that is moved step by step while the guess improves. Each is
 * then given a worth, by asking the core what every hit would do (see harm.c). */
#include "ai/aim.h"

#include "combat/arrival.h"
#include "combat/charge.h"
#include "combat/use.h"
#include "sim/actor.h"
#include "sim/senses.h"

enum {
    TARGET_LIMIT = 3, /* tried for an item that is aimed at one creature */
    CLIMB_LIMIT = 3,  /* moves of a burst's centre */
    SUMMON_WORTH = 14,
    SUMMON_LIMIT = 3, /* at one time, for one summoner */
    HOSTAGE_WORTH = 40,
    LEAP_WORTH = 3,
    /* For guesses at the most that an item can do to one creature. */
    STATUS_GUESS = 14,
    PUSH_GUESS = 4,
    ZONE_GUESS = 10,
    FELLING_GUESS = 8,
    GRAVE_GUESS = 150,
    GUESS_COST_LIMIT = 2000,
};

static bool is_helpful(const item *item)
{
    return item->traits & ITEM_HELPFUL;
}

static int worth_of_harm(const scene *scene, dc_relation relation, harm harm)
{
    return scene_worth(scene, relation, harm.body + harm.anger);
}

static int worth_on(const scene *scene, const charge *charge, const sighting *sighting)
{
    return worth_of_harm(scene, sighting->relation,
                         harm_of_charge(scene->game, charge, sighting->actor, sighting->at));
}

/* Bursts and cones */

static int worth_in_area(const scene *scene, const charge *charge, const sighting *sighting)
{
    harm harm = harm_of_charge(scene->game, charge, sighting->actor, sighting->at);
    if (harm.body < sighting->hp)
        harm.body += harm_of_lingering(scene->game, charge, sighting->actor);
    return worth_of_harm(scene, sighting->relation, harm);
}

/* The downed are no part of a scene, but where the rules do not spare them a blast must. */
static int worth_on_the_downed(const scene *scene, const charge *charge)
{
    const game *game = scene->game;
    int worth = 0;
    if (dc_get_setting(game->world, DC_SETTING_SPARE_DOWNED))
        return 0;
    LIST_EACH (actor *const, each, game->living) {
        if (!actor_is_downed(game, *each) || !charge_reaches(game, charge, (*each)->at))
            continue;
        dc_relation relation = scene_relation(scene, *each);
        if (relation_is_friendly(relation))
            worth +=
                worth_of_harm(scene, relation, harm_of_charge(game, charge, *each, (*each)->at));
    }
    return worth;
}

static int worth_of_area(const scene *scene, const charge *charge, bool spares_user)
{
    const game *game = scene->game;
    const item *item = game_item(game, charge->item);
    int worth = worth_on_the_downed(scene, charge);
    LIST_EACH (const sighting, each, scene->seen) {
        if (spares_user && each->actor == scene->self && item->shape != SHAPE_LOB &&
            !is_helpful(item))
            continue;
        if (charge_reaches(game, charge, each->at))
            worth += worth_in_area(scene, charge, each);
    }
    return worth;
}

static int worth_of_barrels(const scene *scene, const blasts *blasts, int first)
{
    int worth = 0;
    for (int index = first; index < blasts->count; index++)
        worth += worth_of_area(scene, &blasts->items[index], false);
    return worth;
}

static int worth_of_burst(const scene *scene, const charge *charge)
{
    blasts blasts = {0};
    blasts_add(&blasts, scene->game, scene->self, charge);
    return worth_of_area(scene, charge, true) + worth_of_barrels(scene, &blasts, 1);
}

/* Lines */

static int chance_to_hit(const scene *scene, const sighting *target)
{
    const dc_world *world = scene->game->world;
    int32_t accuracy = dc_attribute(world, scene->self->handle, DC_ACCURACY);
    return dc_hit_chance(world, accuracy, target->actor->handle);
}

/* A percentage of a worth, rounded alike for gains and losses. */
static int share_of(int worth, int percent)
{
    return worth < 0 ? -dc_scale(-worth, percent) : dc_scale(worth, percent);
}

/* A shot that misses flies on, and a pierce always does. */
static int worth_of_line(const scene *scene, const charge *charge, bool pierces)
{
    const game *game = scene->game;
    point tiles[LINE_LIMIT];
    int length = charge_line(game, charge, tiles);
    int flying = 100;
    int worth = 0;
    for (int index = 0; index < length && flying > 0; index++) {
        const sighting *met = scene_sighting_at(scene, tiles[index]);
        if (!met || charge_passes(game, charge, met->actor))
            continue;
        int struck = flying * chance_to_hit(scene, met) / 100;
        worth += share_of(worth_on(scene, charge, met), struck);
        flying -= pierces ? 0 : struck;
    }
    if (length == 0 || flying == 0)
        return worth;
    blasts blasts = {0};
    blasts_add_broken(&blasts, game, scene->self, charge, tiles[length - 1]);
    return worth + share_of(worth_of_barrels(scene, &blasts, 0), flying);
}

/* Chains */

/* The viewer follows the chain only as far as it sees. */
static int worth_of_chain(const scene *scene, const charge *charge, const sighting *link)
{
    const actor *links[JUMP_LIMIT + 1];
    int jumps = game_item(scene->game, charge->item)->jumps;
    int worth = 0;
    for (int count = 0; link;) {
        links[count++] = link->actor;
        worth += worth_on(scene, charge, link);
        const actor *next =
            count <= jumps ? chain_next_link(scene->game, charge, link->at, links, count) : NULL;
        link = next ? scene_sighting_at(scene, next->at) : NULL;
    }
    return worth;
}

/* What an item does besides its hits */

static int summons_of(const scene *scene)
{
    const game *game = scene->game;
    int count = 0;
    LIST_EACH (actor *const, each, game->living)
        count += actor_info(game, *each)->owner == scene->self->handle;
    LIST_EACH (const arrival, each, game->arrivals)
        count += each->owner == scene->self->handle;
    return count;
}

static int worth_of_extras(const scene *scene, const item *item, const sighting *target)
{
    int worth = 0;
    if (item->summons.count > 0 && scene->self->foe && summons_of(scene) < SUMMON_LIMIT &&
        arrival_has_room(scene->game, item->summons.items[0].of))
        worth += SUMMON_WORTH;
    if (!target || target->relation != DC_RELATION_HOSTILE)
        return worth;
    if ((item->traits & ITEM_SEIZES) && !scene->self->hostage && !target->actor->held_by)
        worth += HOSTAGE_WORTH;
    if ((item->traits & ITEM_LEAPS) && point_steps(scene->self->at, target->at) > 1)
        worth += LEAP_WORTH;
    return worth;
}

static int worth_of_hits(const scene *scene, const charge *charge, const sighting *target)
{
    const item *item = game_item(scene->game, charge->item);
    switch ((enum shape)item->shape) {
    case SHAPE_LOB:
    case SHAPE_AROUND:
        return worth_of_burst(scene, charge);
    case SHAPE_CONE:
        return worth_of_area(scene, charge, true);
    case SHAPE_SHOT:
    case SHAPE_PIERCE:
        return worth_of_line(scene, charge, item->shape == SHAPE_PIERCE);
    case SHAPE_CHAIN:
        return worth_of_chain(scene, charge, target);
    case SHAPE_TOUCH:
        if (target && !is_helpful(item))
            return share_of(worth_on(scene, charge, target), chance_to_hit(scene, target));
        break;
    case SHAPE_SELF:
    case SHAPE_SPOT:
    case SHAPE_COUNT:
        break;
    }
    return target ? worth_on(scene, charge, target) : 0;
}

/* What a charge is worth where it is aimed, by the core's forecast of each hit. */
static int aim_worth(const scene *scene, const charge *charge)
{
    const sighting *target = scene_sighting_at(scene, charge->at);
    return worth_of_hits(scene, charge, target) +
           worth_of_extras(scene, game_item(scene->game, charge->item), target);
}

int aim_forecast_worth(const scene *scene, const forecast *forecast)
{
    const game *game = scene->game;
    const item *item = game_item(game, forecast->item);
    int worth = 0;
    LIST_EACH (const victim, each, forecast->victims) {
        dc_relation relation = scene_relation(scene, game_actor(game, each->who));
        worth += share_of(worth_of_harm(scene, relation, harm_to_victim(game, item, each)),
                          each->chance);
    }
    return worth;
}

/* Guesses, which only choose the aims to be weighed */

static int guess_potency(const item *item, const charge *charge)
{
    if (item->traits & ITEM_LETHAL)
        return DC_MAX_PERCENT;
    return charge->amount + STATUS_GUESS * (item->statuses.count + item->cures.count) +
           PUSH_GUESS * charge->push + (item->zone == NO_REFERENCE ? 0 : ZONE_GUESS);
}

bool aim_is_meant_for(const item *item, const sighting *sighting)
{
    return sighting->relation == DC_RELATION_HOSTILE
               ? !is_helpful(item) || (sighting->fears_healing && item->amount > 0)
               : is_helpful(item) && sighting->relation != DC_RELATION_NEUTRAL;
}

typedef struct lob {
    const scene *scene;
    const item *item;
    int radius, range, amount;
    point at;
    int guess;
} lob;

/* In hundredths of a foe at the centre. A bystander who would fall or turn counts for more. */
static int guess_bystander(const lob *lob, const sighting *sighting, int share)
{
    share = share * (100 - sighting->shelter) / 100;
    bool falls = (int64_t)lob->amount * share >= 100 * (int64_t)sighting->hp;
    int worth = scene_worth(lob->scene, sighting->relation,
                            share + GRAVE_GUESS * (falls + sighting->would_turn));
    return worth > -GUESS_COST_LIMIT ? worth : -GUESS_COST_LIMIT;
}

/* Near the centre counts for more than near the edge. */
static int guess_burst(const lob *lob, point at)
{
    const int edge = lob->radius * lob->radius + lob->radius;
    const int widest = edge / 100;
    int guess = 0;
    LIST_EACH (const sighting, each, lob->scene->seen) {
        int square = point_squared(at, each->at);
        if (square > widest)
            continue;
        int share = edge ? 100 - 6000 * square / edge : 100;
        if (is_helpful(lob->item))
            guess += aim_is_meant_for(lob->item, each) ? share : -share;
        else
            guess +=
                each->relation == DC_RELATION_HOSTILE ? share : guess_bystander(lob, each, share);
    }
    return guess;
}

static lob lob_begin(const scene *scene, const charge *charge)
{
    return (lob){.scene = scene,
                 .item = game_item(scene->game, charge->item),
                 .radius = charge->radius,
                 .range = item_range(scene->game, scene->self, charge->item),
                 .amount = charge->amount,
                 .at = NOWHERE,
                 .guess = INT32_MIN};
}

/* Takes a place as the centre if it can be thrown at, and its guess is the best so far. */
static void lob_try(lob *lob, point at)
{
    const game *game = lob->scene->game;
    const actor *self = lob->scene->self;
    if (!point_within(self->at, at, lob->range) || (board_traits(&game->board, at) & TERRAIN_SOLID))
        return;
    int guess = guess_burst(lob, at);
    if (guess > lob->guess && actor_sees(game, self, at) &&
        line_is_clear(&game->board, &game->board.terrain, self->at, at, TERRAIN_WALL)) {
        lob->at = at;
        lob->guess = guess;
    }
}

/* Moves the centre to its best neighbour, for as long as that improves the guess. */
static void lob_climb(lob *lob, point centre)
{
    for (int climb = 0; climb < CLIMB_LIMIT && lob->radius >= 10; climb++) {
        for (int way = 0; way < DIRECTION_COUNT; way++)
            lob_try(lob, point_step(centre, way));
        if (lob->at.x < 0 || point_equal(lob->at, centre))
            return;
        centre = lob->at;
    }
}

bool aim_burst_from(const scene *scene, const charge *charge, point start, point *found)
{
    lob lob = lob_begin(scene, charge);
    lob_try(&lob, start);
    lob_climb(&lob, start);
    *found = lob.at;
    return lob.at.x >= 0;
}

/* Choosing */

static void consider(const scene *scene, charge *charge, point at, int price, choice *best)
{
    charge->at = at;
    int worth = aim_worth(scene, charge) - price;
    if (worth > best->worth &&
        check_command(scene->game, scene->self, command_to_use(scene->game, charge->item, at)) ==
            ACCEPTED)
        *best = (choice){charge->item, at, worth};
}

/* What it could do to the foes within so many tenths of a place, if each took its full force. */
static int64_t guess_ceiling(const scene *scene, int most, point at, int tenths)
{
    int64_t ceiling = 0;
    LIST_EACH (const sighting, each, scene->seen)
        if (each->relation == DC_RELATION_HOSTILE &&
            100 * point_squared(at, each->at) <= tenths * tenths + tenths)
            ceiling += most < each->hp + FELLING_GUESS ? most : each->hp + FELLING_GUESS;
    return ceiling;
}

static void improve_by_lob(const scene *scene, charge *charge, int price, choice *best)
{
    lob lob = lob_begin(scene, charge);
    int most = guess_potency(lob.item, charge) + FELLING_GUESS;
    int wanted = is_helpful(lob.item) ? INT32_MIN : best->worth + price;
    LIST_EACH (const sighting, each, scene->seen)
        if (aim_is_meant_for(lob.item, each))
            lob_try(&lob, each->at);
    if (lob.at.x < 0)
        return;
    lob_climb(&lob, lob.at);
    if (lob.guess * (int64_t)most / 100 - price > best->worth &&
        guess_ceiling(scene, most, lob.at, lob.radius) > wanted)
        consider(scene, charge, lob.at, price, best);
}

/* The lower, the sooner it is tried: the hurt for help, and the near and weak for harm. */
static int64_t rank_of(const scene *scene, const item *item, const sighting *sighting)
{
    int64_t rank = point_squared(scene->self->at, sighting->at);
    if (is_helpful(item))
        rank += 10 * (int64_t)(sighting->hp - actor_max_hp(scene->game, sighting->actor));
    else
        rank += sighting->actor->handle == scene->self->foe ? INT32_MIN : sighting->hp;
    return rank * ACTOR_LIMIT + (sighting - scene->seen.items);
}

static const sighting *next_target(const scene *scene, const item *item, int range, int64_t *rank)
{
    const sighting *next = NULL;
    int64_t after = *rank;
    LIST_EACH (const sighting, each, scene->seen) {
        if (!aim_is_meant_for(item, each) || !point_within(scene->self->at, each->at, range))
            continue;
        int64_t own = rank_of(scene, item, each);
        if (own > after && (!next || own < *rank)) {
            next = each;
            *rank = own;
        }
    }
    return next;
}

static void improve_by_target(const scene *scene, charge *charge, int price, choice *best)
{
    const item *item = game_item(scene->game, charge->item);
    int range = item_range(scene->game, scene->self, charge->item);
    bool strikes_many =
        item->shape == SHAPE_CONE || item->shape == SHAPE_PIERCE || item->shape == SHAPE_CHAIN;
    int64_t rank = INT64_MIN;
    for (int tried = 0; tried < TARGET_LIMIT; tried++) {
        const sighting *target = next_target(scene, item, range > 1 ? range : 1, &rank);
        if (!target)
            return;
        consider(scene, charge, target->at, price, best);
        if (best->item == charge->item && !strikes_many)
            return;
    }
}

int aim_reach(const game *game, const actor *user, int32_t row)
{
    const item *item = game_item(game, row);
    if (item->shape == SHAPE_CHAIN)
        return SIGHT_LIMIT;
    int range = item_range(game, user, row);
    return (range > 1 ? range : 1) + (item->radius + 9) / 10;
}

static bool could_help(const scene *scene, const charge *charge, int wanted)
{
    const game *game = scene->game;
    const item *item = game_item(game, charge->item);
    bool is_personal = item->shape == SHAPE_SELF && item->class != CLASS_SUPPLY;
    int reach = is_personal ? 0 : aim_reach(game, scene->self, charge->item);
    int help = 0;
    LIST_EACH (const sighting, each, scene->seen)
        if (aim_is_meant_for(item, each) && point_within(scene->self->at, each->at, reach)) {
            if (each->relation == DC_RELATION_HOSTILE)
                return true;
            help = (item->radius > 0 ? help : 0) + harm_best_help(game, charge, each->actor);
            if (help > wanted)
                return true;
        }
    return false;
}

void aim_improve(const scene *scene, int32_t row, int price, choice *best)
{
    const game *game = scene->game;
    const item *item = game_item(game, row);
    if (check_item_use(game, scene->self, row) != ACCEPTED)
        return;
    charge charge = charge_prepare(game, scene->self, row, scene->self->at);
    if (is_helpful(item) && item->summons.count == 0 &&
        !could_help(scene, &charge, best->worth + price))
        return;
    if (item->shape == SHAPE_LOB)
        improve_by_lob(scene, &charge, price, best);
    else if (item->shape == SHAPE_AROUND ||
             (item->shape == SHAPE_SELF && item->class != CLASS_SUPPLY))
        consider(scene, &charge, scene->self->at, price, best);
    else
        improve_by_target(scene, &charge, price, best);
}
