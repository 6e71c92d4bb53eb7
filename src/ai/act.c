/* The order of a creature's concerns, what it notices, and its errands. */
#include "ai/ai.h"
#include "ai/turn.h"

enum {
    PACK_CALL = 6,    /* tiles */
    GUARD_LEASH = 6,  /* steps from its post */
    WANDER_LEASH = 3, /* the same */
    WANDER_CHANCE = 30,
    POST_EFFORT = 300,
};

bool turn_step(turn *turn, point step)
{
    return command_perform(turn->game, turn->self, step_command(turn->self, step)) == ACCEPTED;
}

bool turn_approach(turn *turn, point goal, int effort)
{
    point step;
    return !actor_has_trait(turn->game, turn->self, CREATURE_ROOTED) &&
           step_towards(&turn->walker, ai_mind(turn->game, turn->self), goal, effort, &step) &&
           turn_step(turn, step);
}

/* Noticing */

static void remember(game *game, actor *self, point at, dc_time now)
{
    ai_mind(game, self)->lead = at;
    ai_mind(game, self)->forgets_at = now + (dc_time)MEMORY_TURNS * TURN;
}

static bool is_in_earshot(const game *game, const actor *self, point at, int tiles)
{
    const board *board = &game->board;
    return point_within(self->at, at, tiles) &&
           (point_within(self->at, at, tiles / 2) ||
            line_is_clear(board, &board->terrain, self->at, at, TERRAIN_WALL));
}

void ai_hear(game *game, point at, int tiles)
{
    if (!board_contains(&game->board, at))
        return;
    dc_time now = game_now(game);
    LIST_EACH (actor *const, each, game->living)
        if (!(*each)->foe && is_in_earshot(game, *each, at, tiles) &&
            actor_side(game, *each) == SIDE_HOSTILE && game_kind(game, *each))
            remember(game, *each, at, now);
}

void ai_provoke(game *game, actor *self, point from)
{
    if (board_contains(&game->board, from))
        remember(game, self, from, game_now(game));
}

static void rouse_pack(const turn *turn)
{
    const game *game = turn->game;
    LIST_EACH (actor *const, each, game->living)
        if (ai_mind(game, *each)->forgets_at <= turn->now &&
            is_in_earshot(game, *each, turn->self->at, PACK_CALL) &&
            actors_are_friendly(game, turn->self, *each))
            remember(turn->game, *each, turn->foe->at, turn->now);
}

static void notice_foe(turn *turn)
{
    turn_choose_foe(turn);
    if (ai_mind(turn->game, turn->self)->forgets_at <= turn->now &&
        turn_has_habit(turn, HABIT_PACK))
        rouse_pack(turn);
    remember(turn->game, turn->self, turn->foe->at, turn->now);
}

/* Concerns */

static bool dodge(turn *turn)
{
    const actor *self = turn->self;
    const zone *zone = game_zone_at(turn->game, self->at);
    bool crossing = zone && zone->ends_at == 0 &&
                    ai_mind(turn->game, self)->replans_at > turn->now &&
                    turn->walker.fuses.count == 0;
    point step;
    return (zone || turn->walker.fuses.count > 0) && !crossing &&
           step_to_safety(&turn->walker, &step) && turn_step(turn, step);
}

static bool is_leashed(const turn *turn, point goal)
{
    return turn_has_habit(turn, HABIT_GUARD) &&
           ai_mind(turn->game, turn->self)->errand != ERRAND_MARCH &&
           point_steps(goal, ai_mind(turn->game, turn->self)->post) > GUARD_LEASH;
}

static bool engage(turn *turn)
{
    if (turn_flee(turn))
        return true;
    if (is_leashed(turn, turn->foe->at))
        return turn_use_ability(turn);
    return turn_fight(turn);
}

static bool investigate(turn *turn)
{
    mind *mind = ai_mind(turn->game, turn->self);
    if (mind->forgets_at <= turn->now || is_leashed(turn, mind->lead) ||
        (turn_has_habit(turn, HABIT_TIMID) && turn->side != SIDE_HOSTILE))
        return false;
    if (!point_equal(turn->self->at, mind->lead) && turn_approach(turn, mind->lead, CHASE_EFFORT))
        return true;
    mind->forgets_at = 0;
    return true;
}

static bool wander(turn *turn)
{
    const actor *self = turn->self;
    if (point_steps(self->at, ai_mind(turn->game, self)->post) > WANDER_LEASH)
        return turn_approach(turn, ai_mind(turn->game, self)->post, POST_EFFORT);
    if (!random_percent(&turn->game->random, WANDER_CHANCE))
        return false;
    point to = point_step(self->at, random_below(&turn->game->random, DIRECTION_COUNT));
    return point_steps(to, ai_mind(turn->game, self)->post) <= WANDER_LEASH &&
           !(board_traits(&turn->game->board, to) & TERRAIN_SOLID) &&
           step_is_free(&turn->walker, to) && turn_step(turn, to);
}

/* A post that somebody else stands on is reached from beside it. */
static bool go_to_post(turn *turn, int effort)
{
    const actor *self = turn->self;
    point post = ai_mind(turn->game, self)->post;
    int steps = point_steps(self->at, post);
    return steps > 0 && (steps > 1 || step_is_free(&turn->walker, post)) &&
           turn_approach(turn, post, effort);
}

static const actor *leader_of(const turn *turn)
{
    const game *game = turn->game;
    if (ai_mind(turn->game, turn->self)->errand == ERRAND_FOLLOW && turn->side != SIDE_HOSTILE)
        return game_player(game);
    const actor *owner = game_actor(game, dc_get_actor(game->world, turn->self->handle)->owner);
    return owner && owner->present ? owner : NULL;
}

static bool run_errand(turn *turn)
{
    const actor *leader = leader_of(turn);
    if (leader)
        return turn_follow(turn, leader);
    switch (ai_mind(turn->game, turn->self)->errand) {
    case ERRAND_WANDER:
        return wander(turn);
    case ERRAND_MARCH:
    case ERRAND_FLEE:
        return go_to_post(turn, ANY_EFFORT);
    default:
        return go_to_post(turn, POST_EFFORT);
    }
}

static bool is_escaping(const turn *turn)
{
    return ai_mind(turn->game, turn->self)->errand == ERRAND_FLEE && turn->side != SIDE_HOSTILE;
}

static void take_turn(turn *turn)
{
    if (turn->foe)
        notice_foe(turn);
    if (dodge(turn) || turn_rescue(turn))
        return;
    if (turn->side == SIDE_ALLY)
        turn_obey(turn);
    else if (is_escaping(turn))
        (void)(run_errand(turn) || (turn->foe && turn_flee(turn)));
    else if (!(turn->foe ? engage(turn) : investigate(turn)))
        run_errand(turn);
}

/* Most creatures, on most turns. */
static bool is_at_rest(const game *game, const actor *self, dc_time now)
{
    if (self->foe || ai_mind(game, self)->forgets_at > now ||
        ai_mind(game, self)->errand != ERRAND_STAY ||
        !point_equal(self->at, ai_mind(game, self)->post) || game->fuses.count > 0 ||
        game_zone_at(game, self->at))
        return false;
    const dc_actor_info *info = dc_get_actor(game->world, self->handle);
    return info->team != SIDE_ALLY && !info->owner &&
           !(game_kind(game, self)->temper.habits & HABIT_RESCUER);
}

void ai_act(game *game, actor *self)
{
    dc_time now = game_now(game);
    if (is_at_rest(game, self, now))
        return;
    turn turn;
    turn.game = game;
    turn.self = self;
    turn.temper = &game_kind(game, self)->temper;
    turn.foe = self->foe ? game_actor(game, self->foe) : NULL;
    turn.side = actor_side(game, self);
    turn.now = now;
    walker_init(&turn.walker, game, self);
    take_turn(&turn);
}
