/* A creature weighs each ability that is ready (see aim.c) and uses the best. With none worth using
 * it strikes a foe beside it, or moves to the distance that its temper likes. */
#include "ai/turn.h"

#include "ai/aim.h"
#include "ai/habits.h"
#include "ai/route.h"
#include "combat/use.h"
#include "sim/pack.h"
#include "sim/senses.h"

enum {
    FRIGHT_REACH = 6,  /* steps within which a fleeing creature keeps running */
    CLOSING_WORTH = 2, /* deducted from a plain blow when it is compared with an ability */
    MENDING_WORTH = 4, /* the least worth for which it uses an ability out of a fight */
};

static bool can_target(const turn *turn, const actor *other)
{
    const game *game = turn->game;
    return other && other->present && actor_is_up(game, other) &&
           actors_are_hostile(game, turn->self, other) && actor_sees(game, turn->self, other->at);
}

/* The squad prefers the target of its order, and someone who has turned prefers the player. */
void fight_choose_foe(turn *turn)
{
    const game *game = turn->game;
    const actor *wanted = NULL;
    if (turn->side == SIDE_ALLY && game->orders.kind == ORDER_ATTACK)
        wanted = game_actor(game, game->orders.target);
    else if (turn->side == SIDE_HOSTILE && actor_team(game, turn->self) != SIDE_HOSTILE)
        wanted = game_player(game);
    bool in_melee = turn_steps_to(turn, turn->foe->at) <= 1;
    if (can_target(turn, wanted) && (!in_melee || turn_steps_to(turn, wanted->at) <= 1))
        turn->foe = wanted;
    else if (!in_melee)
        habits_run(turn, WHEN_CHOOSING_FOE);
    turn->self->foe = turn->foe->handle;
}

/* Abilities */

static bool is_usable(const turn *turn, int32_t row)
{
    const item *item = game_item(turn->game, row);
    if (item->class == CLASS_GEAR || item->class == CLASS_GOODS)
        return false;
    bool supports = (item->traits & ITEM_HELPFUL) || item->summons.count > 0;
    if (!supports && !(turn->foe && point_within(turn->self->at, turn->foe->at,
                                                 aim_reach(turn->game, turn->self, row))))
        return false;
    return check_item_use(turn->game, turn->self, row) == ACCEPTED;
}

/* The scene starts empty, and is taken for the first ability that needs it. */
static void weigh(const turn *turn, scene *scene, int32_t item, int32_t blow, choice *best)
{
    if (item == blow || !is_usable(turn, item))
        return;
    if (!scene->game)
        *scene = turn_scene(turn);
    aim_improve(scene, item, 0, best);
}

/* Anyone who is not hostile checks the full forecast before using an item that may spread. */
static bool is_safe(const turn *turn, const scene *scene, command command, const item *item)
{
    if (turn->side == SIDE_HOSTILE || !aim_may_spread(item))
        return true;
    forecast forecast = {0};
    bool safe = forecast_command(turn->game, turn->self, command, &forecast) == ACCEPTED &&
                aim_forecast_worth(scene, &forecast) >= 0;
    forecast_free(&forecast);
    return safe;
}

bool fight_use_ability(turn *turn)
{
    const game *game = turn->game;
    scene scene = {0};
    int32_t blow = pack_melee_item(game, turn->self);
    choice best = {NO_REFERENCE, NOWHERE, turn->foe ? 0 : MENDING_WORTH};
    LIST_EACH (const int32_t, item, game_kind(game, turn->self)->uses)
        weigh(turn, &scene, *item, blow, &best);
    PACK_EACH (held, game, turn->self)
        weigh(turn, &scene, held->item, blow, &best);
    if (best.item != NO_REFERENCE) {
        if (turn->foe && blow != NO_REFERENCE)
            aim_improve(&scene, blow, CLOSING_WORTH, &best);
        command command = command_to_use(game, best.item, best.at);
        if (is_safe(turn, &scene, command, game_item(game, best.item)) &&
            turn_perform(turn, command))
            return true;
    }
    return turn->foe && turn_steps_to(turn, turn->foe->at) <= 1 &&
           turn_perform(turn, command_bare(VERB_ATTACK, turn->foe->at));
}

/* Moving */

static bool back_off(turn *turn)
{
    point step;
    return step_away(&turn->walker, turn->foe->at, &step) && turn_step(turn, step);
}

/* Only then is there nothing to gain by staying near a foe. */
static bool cannot_attack(const turn *turn)
{
    return actor_forbidden(turn->game, turn->self, DC_ACT_ATTACK, NULL) &&
           actor_forbidden(turn->game, turn->self, DC_ACT_SPELL_ATTACK, NULL);
}

bool fight_flee(turn *turn)
{
    const game *game = turn->game;
    const actor *self = turn->self;
    bool timid = habits_give(game, self, AVOIDS_FIGHTS) &&
                 (turn->side != SIDE_HOSTILE || actor_team(game, self) == SIDE_HOSTILE);
    if (!timid && health_of(game, self) >= game_kind(game, self)->temper.flees_below &&
        !cannot_attack(turn))
        return false;
    bool near = point_steps(self->at, turn->foe->at) <= FRIGHT_REACH;
    if (!near || !back_off(turn))
        fight_use_ability(turn);
    return true;
}

/* Whether it has something that could reach its foe from here, but for a reload. */
static bool is_reloading(const turn *turn)
{
    const game *game = turn->game;
    LIST_EACH (const int32_t, item, game_kind(game, turn->self)->uses)
        if (point_within(turn->self->at, turn->foe->at, aim_reach(game, turn->self, *item)) &&
            check_item_use(game, turn->self, *item) != ACCEPTED)
            return true;
    return false;
}

/* A shooter with no clear shot tries another angle. */
static bool shift(turn *turn)
{
    int facing = (int)point_direction(turn->self->at, turn->foe->at);
    int sideways = random_percent(&turn->game->random, 50) ? 2 : DIRECTION_COUNT - 2;
    point to = point_step(turn->self->at, (facing + sideways) % DIRECTION_COUNT);
    return step_is_free(&turn->walker, to) && turn_step(turn, to);
}

bool fight_foe(turn *turn)
{
    if (fight_use_ability(turn) || habits_run(turn, WHEN_FIGHTING))
        return true;
    point foe_at = turn->foe->at;
    int liked = game_kind(turn->game, turn->self)->temper.distance;
    int steps = turn_steps_to(turn, foe_at);
    if (!point_within(turn->self->at, foe_at, liked) || !actor_sees(turn->game, turn->self, foe_at))
        turn_approach(turn, foe_at, CHASE_EFFORT);
    else if (2 * steps <= liked)
        back_off(turn);
    else if (liked > 1 && !is_reloading(turn))
        shift(turn);
    return true;
}
