/* The habits. Each is one row at the end of this file, which lists the tendencies that it gives and
 * the functions that it runs. To add one, write its row, and name it in content/temper.h. */
#include <strings.h>

#include "ai/habits.h"

#include "ai/ai.h"
#include "combat/charge.h"
#include "sim/roster.h"
#include "sim/senses.h"

enum {
    PACK_CALL = 6,         /* tiles */
    ESCORT_REACH = 6,      /* tiles */
    COVER_REACH = 3,       /* steps from the fallen within which a foe is a threat to them */
    HUNTER_STEP_PRICE = 3, /* HP that a hunter would rather fight through than take one more step */
};

/* Tells the friends in earshot where the foe is. */
static bool rouse_pack(turn *turn)
{
    game *game = turn->game;
    EACH_NEAR (each, game, turn->self->at, PACK_CALL)
        if ((*each)->mind.forgets_at <= turn->now &&
            ai_can_hear(game, *each, turn->self->at, PACK_CALL) &&
            actors_are_friendly(game, turn->self, *each))
            ai_provoke(game, *each, turn->foe->at);
    return false;
}

/* Goes for the weakest foe in sight, rather than the nearest. */
static bool choose_weakest(turn *turn)
{
    scene scene = turn_scene(turn);
    int64_t least = INT64_MAX;
    LIST_EACH (const sighting, each, scene.seen) {
        int64_t work = each->hp + HUNTER_STEP_PRICE * (int64_t)turn_steps_to(turn, each->at);
        if (each->relation == DC_RELATION_HOSTILE && work < least) {
            turn->foe = each->actor;
            least = work;
        }
    }
    return false;
}

/* Stands between the foe and the nearest ally who fights at range. */
static bool shield_ally(turn *turn)
{
    scene scene = turn_scene(turn);
    point at = turn->self->at;
    const actor *ward = NULL;
    LIST_EACH (const sighting, each, scene.seen) {
        const creature *kind = game_kind(turn->game, each->actor);
        if (each->relation == DC_RELATION_ALLY && kind && kind->temper.distance > 1 &&
            point_within(at, each->at, ESCORT_REACH) &&
            (!ward || point_squared(at, each->at) < point_squared(at, ward->at)))
            ward = each->actor;
    }
    if (!ward || point_steps(ward->at, turn->foe->at) <= 2 || point_steps(at, turn->foe->at) <= 2)
        return false;
    point front = point_step(ward->at, point_direction(ward->at, turn->foe->at));
    return point_equal(front, at) || turn_approach(turn, front, CHASE_EFFORT);
}

static bool choose_player(turn *turn)
{
    const actor *player = game_player(turn->game);
    if (actor_is_up(turn->game, player) && actors_are_hostile(turn->game, turn->self, player) &&
        actor_sees(turn->game, turn->self, player->at))
        turn->foe = player;
    return false;
}

static bool is_beside_the_fallen(const turn *turn)
{
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        const actor *other = game_actor_at(turn->game, point_step(turn->self->at, way));
        if (other && actor_is_downed(turn->game, other) &&
            actors_are_friendly(turn->game, turn->self, other))
            return true;
    }
    return false;
}

static const actor *threat_to_fallen(const turn *turn)
{
    const game *game = turn->game;
    nearby near;
    nearby_find(&near, game, turn->self->at, SIGHT_LIMIT);
    LIST_EACH (actor *const, fallen, near) {
        if (!actor_is_downed(game, *fallen) || !actors_are_friendly(game, turn->self, *fallen))
            continue;
        LIST_EACH (actor *const, foe, near)
            if (point_steps((*foe)->at, (*fallen)->at) <= COVER_REACH &&
                guise_seems_hostile(game, turn->self, *foe) &&
                actor_sees(game, turn->self, (*foe)->at))
                return *foe;
    }
    return NULL;
}

/* One of its own who is down and would be harmed by this throw or a barrel that it sets off. */
static const actor *fallen_in_blast(const turn *turn, int32_t item, point at)
{
    const game *game = turn->game;
    charge thrown = charge_prepare(game, turn->self, item, at);
    blasts blasts = {0};
    blasts_add(&blasts, game, turn->self, &thrown);
    LIST_EACH (actor *const, each, game->living) {
        if (!actor_is_downed(game, *each) || !actors_are_friendly(game, turn->self, *each))
            continue;
        LIST_EACH (const charge, burst, blasts)
            if (charge_reaches(game, burst, (*each)->at) &&
                harm_of_charge(game, burst, *each, (*each)->at).body > 0)
                return *each;
    }
    return NULL;
}

/* It looks at nobody who stands but the foe and itself. To miss the fallen it aims a tile farther
 * from them, and if that is not enough it does not throw. */
static bool throw_blindly_at(turn *turn, const actor *foe)
{
    const game *game = turn->game;
    LIST_EACH (const int32_t, row, game_kind(game, turn->self)->uses) {
        const item *item = game_item(game, *row);
        if (!foe || item->shape != SHAPE_LOB || (item->traits & ITEM_HELPFUL))
            continue;
        const actor *fallen = fallen_in_blast(turn, *row, foe->at);
        point at = fallen ? point_step(foe->at, point_direction(fallen->at, foe->at)) : foe->at;
        if (point_tenths(turn->self->at, at) > item->radius &&
            (!fallen || !fallen_in_blast(turn, *row, at)) &&
            turn_perform(turn, command_to_use(game, *row, at)))
            return true;
    }
    return false;
}

/* One of the squad would sooner lift than cover, and heeds an order to get away. */
static bool cover_the_fallen(turn *turn)
{
    int32_t order = turn->game->orders.kind;
    if (turn->side == SIDE_ALLY &&
        (order == ORDER_FALL_BACK || order == ORDER_CLEAR || is_beside_the_fallen(turn)))
        return false;
    return turn->foe && throw_blindly_at(turn, threat_to_fallen(turn));
}

static bool throw_at_foe(turn *turn)
{
    return throw_blindly_at(turn, turn->foe);
}

/* The rows */

typedef struct habit_row {
    unsigned tendencies;
    bool (*runs[MOMENT_COUNT])(turn *turn);
} habit_row;

static const habit_row timid = {.tendencies = HEEDS_DANGER | AVOIDS_FIGHTS};
static const habit_row wary = {.tendencies = HEEDS_DANGER};
static const habit_row reckless = {.tendencies = RISKS_OWN_SIDE};
static const habit_row pack = {.runs[WHEN_ALERTED] = rouse_pack};
static const habit_row guard = {.tendencies = KEEPS_TO_POST};
static const habit_row rescuer = {.tendencies = GIVES_AID};
static const habit_row escort = {.runs[WHEN_FIGHTING] = shield_ally};
static const habit_row hunter = {.runs[WHEN_CHOOSING_FOE] = choose_weakest};
static const habit_row lurker = {.tendencies = KEEPS_TO_WATER};

static const habit_row comrade = {.tendencies = LIFTS_FRIENDS};
static const habit_row devoted = {.tendencies = GIVES_AID | KNEELS_AT_ONCE};
static const habit_row trusting = {.tendencies = TRUSTS_POLICY};
static const habit_row covering = {.runs[WHEN_TURN_BEGINS] = cover_the_fallen};
static const habit_row eager = {.runs[WHEN_TURN_BEGINS] = throw_at_foe};
static const habit_row assassin = {.runs[WHEN_CHOOSING_FOE] = choose_player};
static const habit_row fielder = {0}; /* a reaction: see turn/acts.c */
static const habit_row rash = {.tendencies = IGNORES_MIRRORS};

#define HABIT_ROW(constant, name) [constant] = &(name),
static const habit_row *const rows[] = {HABITS(HABIT_ROW)};

/* The row of the lowest of some habits. */
static const habit_row *first_row(uint32_t habits)
{
    return rows[ffs((int)habits) - 1];
}

bool habits_give(const game *game, const actor *actor, tendency tendency)
{
    const creature *kind = game_kind(game, actor);
    for (uint32_t left = kind ? kind->temper.habits : 0; left; left &= left - 1)
        if (first_row(left)->tendencies & tendency)
            return true;
    return false;
}

bool habits_run(turn *turn, moment moment)
{
    for (uint32_t left = game_kind(turn->game, turn->self)->temper.habits; left; left &= left - 1)
        if (first_row(left)->runs[moment] && first_row(left)->runs[moment](turn))
            return true;
    return false;
}
