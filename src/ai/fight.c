/* How a creature fights: whom, with what, from where, and when it runs. */
#include "ai/aim.h"
#include "ai/turn.h"
#include "sim/actors/pack.h"
#include "sim/actors/senses.h"
#include "sim/combat/aim.h"
#include "sim/combat/movement.h"

enum {
    HUNTER_STEP_PRICE = 3, /* HP that a hunter would rather fight through than take one more step */
    ESCORT_REACH = 6,      /* tiles */
    FRIGHT_REACH = 6,      /* steps */
    CLOSING_WORTH = 2,     /* what an ability must beat, when it could be closing in instead */
    MENDING_WORTH = 4,     /* the same, out of a fight */
};

static scruples scruples_of(const turn *turn)
{
    int32_t bystander = turn->side == SIDE_HOSTILE ? 0 : NEVER;
    if (turn_has_habit(turn, HABIT_RECKLESS) && turn->side != SIDE_ALLY)
        return (scruples){.self = 100, .ally = 50, .friend = 50, .neutral = bystander};
    return (scruples){.self = NEVER, .ally = NEVER, .friend = NEVER, .neutral = bystander};
}

static bool is_beside(const turn *turn, const actor *other)
{
    return point_steps(turn->self->at, other->at) <= 1;
}

static bool can_target(const turn *turn, const actor *other)
{
    const game *game = turn->game;
    return other && other->present && actor_is_up(game, other) &&
           actors_are_hostile(game, turn->self, other) && actor_sees(game, turn->self, other->at);
}

static const actor *weakest_foe(const turn *turn)
{
    scene scene;
    scene_take(&scene, turn->game, turn->self, SIGHT_LIMIT, scruples_of(turn));
    const actor *weakest = turn->foe;
    int64_t least = INT64_MAX;
    LIST_EACH (const figure, each, scene.figures) {
        int64_t work =
            each->hp + HUNTER_STEP_PRICE * (int64_t)point_steps(turn->self->at, each->at);
        if (each->relation == DC_RELATION_HOSTILE && work < least) {
            weakest = each->actor;
            least = work;
        }
    }
    return weakest;
}

void turn_choose_foe(turn *turn)
{
    const game *game = turn->game;
    const actor *wanted = NULL;
    if (turn->side == SIDE_ALLY && game->orders.kind == ORDER_ATTACK)
        wanted = game_actor(game, game->orders.target);
    else if (turn->side == SIDE_HOSTILE && actor_team(game, turn->self) != SIDE_HOSTILE)
        wanted = game_player(game);
    bool pinned = is_beside(turn, turn->foe);
    if (can_target(turn, wanted) && (!pinned || is_beside(turn, wanted)))
        turn->foe = wanted;
    else if (!pinned && turn_has_habit(turn, HABIT_HUNTER))
        turn->foe = weakest_foe(turn);
    turn->self->foe = turn->foe->handle;
}

/* Abilities */

static bool is_worth_a_look(const turn *turn, int32_t row)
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

/* The scene is taken only if some ability calls for it, and no wider than it must be. */
typedef struct weighing {
    scene scene;
    int looked; /* tiles */
    int32_t blow;
    choice best;
} weighing;

static void weigh(const turn *turn, weighing *weighing, int32_t item)
{
    if (item == weighing->blow || !is_worth_a_look(turn, item))
        return;
    const struct item *used = game_item(turn->game, item);
    bool spreads =
        !(used->traits & ITEM_HELPFUL) && used->shape != SHAPE_TOUCH && used->shape != SHAPE_SPOT;
    int tiles = spreads ? SIGHT_LIMIT : aim_reach(turn->game, turn->self, item);
    if (weighing->looked < tiles) {
        scene_take(&weighing->scene, turn->game, turn->self, tiles, scruples_of(turn));
        weighing->looked = tiles;
    }
    aim_improve(&weighing->scene, item, 0, &weighing->best);
}

static void weigh_abilities(const turn *turn, weighing *weighing)
{
    const game *game = turn->game;
    LIST_EACH (const int32_t, item, game_kind(game, turn->self)->uses)
        weigh(turn, weighing, *item);
    LIST_EACH (const holding, held, game->holdings)
        if (held->owner == turn->self->handle)
            weigh(turn, weighing, held->item);
}

/* The player's side reads the whole forecast before it lets go of anything that may spread. */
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

static bool strike(turn *turn)
{
    command blow = {VERB_ATTACK, NO_REFERENCE, turn->foe->at};
    return command_perform(turn->game, turn->self, blow) == ACCEPTED;
}

bool turn_use_ability(turn *turn)
{
    game *game = turn->game;
    weighing weighing;
    weighing.looked = 0;
    weighing.blow = pack_melee_item(game, turn->self);
    weighing.best = (choice){NO_REFERENCE, NOWHERE, turn->foe ? 0 : MENDING_WORTH};
    weigh_abilities(turn, &weighing);
    choice *best = &weighing.best;
    if (best->item != NO_REFERENCE && turn->foe && weighing.blow != NO_REFERENCE)
        aim_improve(&weighing.scene, weighing.blow, CLOSING_WORTH, best);
    if (best->item != NO_REFERENCE) {
        command command = command_to_use(game, best->item, best->at);
        if (is_safe(turn, &weighing.scene, command, game_item(game, best->item)) &&
            command_perform(game, turn->self, command) == ACCEPTED)
            return true;
    }
    return turn->foe && is_beside(turn, turn->foe) && strike(turn);
}

/* Footwork */

static bool back_off(turn *turn, bool takes_blows)
{
    point step;
    return step_away(&turn->walker, turn->foe->at, &step) &&
           (takes_blows || movement_free_blows(turn->game, turn->self, step) == 0) &&
           turn_step(turn, step);
}

bool turn_flee(turn *turn)
{
    const game *game = turn->game;
    const actor *self = turn->self;
    bool timid = turn_has_habit(turn, HABIT_TIMID) &&
                 (turn->side != SIDE_HOSTILE || actor_team(game, self) == SIDE_HOSTILE);
    int32_t nerve = turn->temper->flees_below;
    bool hurt = nerve > 0 && health_of(game, self) < nerve;
    if (!timid && !hurt)
        return false;
    bool near = point_steps(self->at, turn->foe->at) <= FRIGHT_REACH;
    if (!near || !back_off(turn, timid))
        turn_use_ability(turn);
    return true;
}

/* The nearest fellow who would rather not be in the melee. */
static const actor *ward_of(const turn *turn)
{
    scene scene;
    scene_take(&scene, turn->game, turn->self, ESCORT_REACH, scruples_of(turn));
    point at = turn->self->at;
    const actor *ward = NULL;
    LIST_EACH (const figure, each, scene.figures) {
        const creature *kind = game_kind(turn->game, each->actor);
        if (each->relation == DC_RELATION_ALLY && kind && kind->temper.distance > 1 &&
            (!ward || point_squared(at, each->at) < point_squared(at, ward->at)))
            ward = each->actor;
    }
    return ward;
}

static bool escort(turn *turn)
{
    const actor *ward = ward_of(turn);
    if (!ward || point_steps(ward->at, turn->foe->at) <= 2 ||
        point_steps(turn->self->at, turn->foe->at) <= 2)
        return false;
    point front = point_step(ward->at, point_direction(ward->at, turn->foe->at));
    return point_equal(front, turn->self->at) || turn_approach(turn, front, CHASE_EFFORT);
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

bool turn_fight(turn *turn)
{
    if (turn_use_ability(turn) || (turn_has_habit(turn, HABIT_ESCORT) && escort(turn)))
        return true;
    point foe_at = turn->foe->at;
    int liked = turn->temper->distance;
    int steps = point_steps(turn->self->at, foe_at);
    if (!point_within(turn->self->at, foe_at, liked))
        turn_approach(turn, foe_at, CHASE_EFFORT);
    else if (2 * steps <= liked)
        back_off(turn, false);
    else if (liked > 1 && !is_reloading(turn))
        shift(turn);
    return true;
}
