/* A creature's choice of act, from the top. It notices its foe, then does the first of these that
 * applies: dodge a blast, rescue someone, obey the player's order (the squad only), fight or flee,
 * look for a foe that it lost or heard, run its errand. */
#include "ai/ai.h"

#include "ai/habits.h"
#include "ai/route.h"
#include "ai/turn.h"
#include "sim/roster.h"
#include "sim/senses.h"
#include "turn/acts.h"

enum {
    GUARD_LEASH = 6, /* steps from its post */
    BOARD_LEASH = 2, /* the same, on a board */
};

bool ai_can_hear(const game *game, const actor *self, point at, int tiles)
{
    const board *board = &game->board;
    return point_within(self->at, at, tiles) &&
           (point_within(self->at, at, tiles / 2) ||
            line_is_clear(board, &board->terrain, self->at, at, TERRAIN_WALL));
}

void ai_provoke(game *game, actor *self, point from)
{
    if (!board_contains(&game->board, from))
        return;
    self->mind.lead = from;
    self->mind.forgets_at = game_now(game) + (dc_time)MEMORY_TURNS * TURN;
}

/* A victim learns where its attacker is if the hit was direct or the attacker is in sight. A boss
 * is too proud to learn of mirrors. */
void ai_note_event(game *game, const dc_event *event)
{
    actor *source = game_actor(game, event->cause.instigator);
    actor *target = game_actor(game, event->target);
    if (event->type == DC_EVENT_REFLECTED && source &&
        !actor_has_trait(game, source, CREATURE_UNIQUE))
        source->mind.knows_of_mirrors = true;
    bool is_blow = event->type == DC_EVENT_DAMAGE && event->relation == DC_RELATION_HOSTILE &&
                   event->kind != DC_KIND_DOT;
    if ((!is_blow && event->type != DC_EVENT_TURNED_HOSTILE) || actor_is_player(game, target) ||
        target->kind == NO_REFERENCE)
        return;
    bool traced = source && source->present &&
                  (event->kind == DC_KIND_DIRECT || actor_sees(game, target, source->at));
    ai_provoke(game, target, traced ? source->at : target->at);
}

void ai_hear(game *game, point at, int tiles)
{
    if (!board_contains(&game->board, at))
        return;
    EACH_NEAR (each, game, at, tiles)
        if (!(*each)->foe && ai_can_hear(game, *each, at, tiles) &&
            actor_side(game, *each) == SIDE_HOSTILE && game_kind(game, *each))
            ai_provoke(game, *each, at);
}

static void notice_foe(turn *turn)
{
    fight_choose_foe(turn);
    if (turn->mind->forgets_at <= turn->now)
        habits_run(turn, WHEN_ALERTED);
    ai_provoke(turn->game, turn->self, turn->foe->at);
}

/* A creature that is crossing a permanent zone on purpose does not turn back. */
static bool dodge(turn *turn)
{
    const zone *zone = game_zone_at(turn->game, turn->self->at);
    bool crossing = zone && zone->ends_at == 0 && turn->mind->replans_at > turn->now &&
                    turn->walker.fuses.count == 0;
    point step;
    return !crossing && step_to_safety(&turn->walker, &step) && turn_step(turn, step);
}

static bool is_too_far_from_post(const turn *turn, point goal)
{
    int leash = turn->game->board.is_open ? BOARD_LEASH : GUARD_LEASH;
    return point_steps(goal, turn->mind->post) > leash && turn->mind->errand != ERRAND_MARCH &&
           habits_give(turn->game, turn->self, KEEPS_TO_POST);
}

static bool engage(turn *turn)
{
    if (fight_flee(turn))
        return true;
    return is_too_far_from_post(turn, turn->foe->at) ? fight_use_ability(turn) : fight_foe(turn);
}

/* Goes to where it last saw or heard a foe. It gives up on arriving, or if there is no way. */
static bool investigate(turn *turn)
{
    mind *mind = turn->mind;
    if (mind->forgets_at <= turn->now || is_too_far_from_post(turn, mind->lead) ||
        (turn->side != SIDE_HOSTILE && habits_give(turn->game, turn->self, AVOIDS_FIGHTS)))
        return false;
    if (!turn_approach(turn, mind->lead, CHASE_EFFORT))
        mind->forgets_at = 0;
    return true;
}

static bool take_turn(turn *turn)
{
    if (turn->foe)
        notice_foe(turn);
    if (habits_run(turn, WHEN_TURN_BEGINS) || dodge(turn) || aid_rescue(turn))
        return true;
    if (turn->side == SIDE_ALLY)
        return orders_obey(turn);
    if (turn->mind->errand == ERRAND_FLEE && turn->side != SIDE_HOSTILE)
        return errands_run(turn) || (turn->foe && fight_flee(turn));
    return (turn->foe ? engage(turn) : investigate(turn)) || errands_run(turn);
}

void ai_act(game *game, actor *self)
{
    turn turn; /* not zeroed first, since nearly all of it is the walker */
    turn.game = game;
    turn.self = self;
    turn.mind = &self->mind;
    turn.foe = game_actor(game, self->foe);
    turn.side = actor_side(game, self);
    turn.now = game_now(game);
    walker_init(&turn.walker, game, self);
    take_turn(&turn);
}

ai_cache *ai_cache_new(void)
{
    return allocate(sizeof(ai_cache));
}

void ai_cache_free(ai_cache *cache)
{
    if (!cache)
        return;
    for (int bucket = 0; bucket < SEARCH_BUCKETS; bucket++)
        LIST_FREE(cache->buckets[bucket]);
    LIST_FREE(cache->visits);
    LIST_FREE(cache->route);
    LIST_FREE(cache->seen);
    LIST_FREE(cache->occupants);
    free(cache);
}

/* The moves that every part of a creature's turn is made of. Each goes through acts_commit(),
 * so a creature obeys the same rules as the player. */

enum { FOLLOW_DISTANCE = 2 }; /* steps at which a follower stops */

bool turn_perform(turn *turn, command command)
{
    return acts_commit(turn->game, turn->self, command);
}

bool turn_step(turn *turn, point step)
{
    return turn_perform(
        turn, (command){VERB_MOVE, (int32_t)point_direction(turn->self->at, step), NOWHERE});
}

/* A quick walker chooses each further tile as if it stood on the last. */
static void lengthen_step(turn *turn, point step, point goal, int effort)
{
    actor *self = turn->self;
    const point home = self->at;
    for (int left = acts_stride(turn->game, self) - 1;
         left > 0 && point_steps(step, goal) > 1 && !game_actor_at(turn->game, step) &&
         !(board_traits(&turn->game->board, step) & TERRAIN_SOLID);
         left--) {
        self->at = step;
        if (!step_towards(&turn->walker, turn->mind, goal, effort, &step) ||
            game_actor_at(turn->game, step))
            break;
        acts_lengthen_step(self, point_direction(self->at, step));
    }
    self->at = home;
}

bool turn_approach(turn *turn, point goal, int effort)
{
    point step;
    if (actor_is_fixed(turn->game, turn->self) ||
        !step_towards(&turn->walker, turn->mind, goal, effort, &step) || !turn_step(turn, step))
        return false;
    lengthen_step(turn, step, goal, effort);
    return true;
}

bool turn_follow(turn *turn, const actor *leader)
{
    const board *board = &turn->game->board;
    if (turn_steps_to(turn, leader->at) <= FOLLOW_DISTANCE &&
        line_is_clear(board, &board->terrain, turn->self->at, leader->at, TERRAIN_WALL))
        return false;
    turn->walker.queues = true;
    return turn_approach(turn, leader->at, ANY_EFFORT);
}

scene turn_scene(const turn *turn)
{
    harm_weights weights = {NEVER, NEVER, NEVER, .neutral = turn->side == SIDE_HOSTILE ? 0 : NEVER};
    if (turn->side != SIDE_ALLY && habits_give(turn->game, turn->self, RISKS_OWN_SIDE))
        weights = (harm_weights){.self = 100, .ally = 50, .friend = 50, .neutral = weights.neutral};
    if (habits_give(turn->game, turn->self, TRUSTS_POLICY))
        weights = (harm_weights){.self = 200, .ally = 70, .friend = 70, .neutral = weights.neutral};
    return scene_take(turn->game, turn->self, weights);
}
