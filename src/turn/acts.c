/* A creature chooses its act at the end of one turn and plays it in the next, after the player.
 *
 * - Between turns every creature on the board has an act, and all chance in it has been rolled.
 * - A step, a blow, a shot or a cone goes in the direction shown from wherever the creature then
 *   stands. A throw, a spell or a revive goes to the tile that was marked.
 * - Only three things change a shown act: a reaction to the player's fuse, a status that takes
 *   control, and being unable to do it. None rolls a die or asks the AI, so a forecast only plays
 *   what is already decided. */
#include "turn/acts.h"

#include <string.h>

#include "base/bounds.h"
#include "combat/arrival.h"
#include "combat/blast.h"
#include "combat/charge.h"
#include "combat/movement.h"
#include "combat/use.h"
#include "sim/actor.h"
#include "sim/roster.h"
#include "sim/senses.h"
#include "sim/state.h"
#include "turn/command.h"

enum { UNMASKING_STEPS = 2 }; /* from its foe, at which a disguise ends */

const char *const act_kind_names[] = {"undecided", "wait",   "rest",       "step",
                                      "use",       "revive", "throw_back", NULL};

/* Reading an act */

static shown_act bare_act(act_kind kind)
{
    return (shown_act){.kind = (int32_t)kind, .item = NO_REFERENCE};
}

static bool marks_tile(const game *game, const shown_act *act)
{
    return act->kind == ACT_REVIVE ||
           (act->kind == ACT_USE && shape_of(game_item(game, act->item))->marks_tile);
}

point acts_aim(const game *game, const shown_act *act, point from)
{
    if (marks_tile(game, act))
        return act->aim;
    for (const char *way = act->ways; *way; way++)
        from = point_step(from, *way - '0');
    return (point){from.x + act->aim.x, from.y + act->aim.y};
}

static act_rank acts_rank(const game *game, const actor *self)
{
    if (self->act.kind == ACT_STEP)
        return actor_has_trait(game, self, CREATURE_NIMBLE) && self->guise == NO_REFERENCE
                   ? RANK_NIMBLE_STEP
                   : RANK_STEP;
    return actor_team(game, self) == SIDE_HOSTILE ? RANK_THEIRS : RANK_OURS;
}

int acts_stride(const game *game, const actor *self)
{
    int32_t time = dc_attribute(game->world, self->handle, DC_MOVE_TIME);
    return time > 0 ? clamp(TURN / time, 1, STRIDE_LIMIT) : STRIDE_LIMIT;
}

bool acts_tile_is_claimed(const game *game, const actor *self, point at)
{
    nearby near;
    nearby_find(&near, game, at, STRIDE_LIMIT);
    LIST_EACH (actor *const, each, near)
        if ((*each)->act.kind == ACT_STEP && *each != self &&
            point_steps((*each)->at, at) <= STRIDE_LIMIT &&
            point_equal(acts_aim(game, &(*each)->act, (*each)->at), at))
            return true;
    return false;
}

bool acts_is_sound(const game *game, const actor *self)
{
    const shown_act *act = &self->act;
    bool shows_acts = self->kind != NO_REFERENCE && !actor_is_player(game, self);
    return (shows_acts || act->kind == ACT_UNDECIDED) &&
           (act->kind == ACT_USE) == (act->item != NO_REFERENCE) &&
           act->ways[strspn(act->ways, "01234567")] == '\0' && abs(act->aim.x) <= BOARD_LIMIT &&
           abs(act->aim.y) <= BOARD_LIMIT &&
           (!marks_tile(game, act) || !self->present || board_contains(&game->board, act->aim));
}

/* Choosing */

void acts_lengthen_step(actor *self, direction way)
{
    size_t length = strlen(self->act.ways);
    if (length < STRIDE_LIMIT)
        self->act.ways[length] = (char)('0' + way);
}

static void show_use(const game *game, actor *self, int32_t item, point at)
{
    self->act = (shown_act){.kind = ACT_USE, .item = item};
    at = aim_point(self, game_item(game, item), at);
    self->act.aim =
        marks_tile(game, &self->act) ? at : (point){at.x - self->at.x, at.y - self->at.y};
}

/* For a command that has been checked. */
static void show(const game *game, actor *self, command command)
{
    int32_t item = command_item(game, self, command);
    self->act = bare_act(command.verb == VERB_MOVE     ? ACT_STEP
                         : command.verb == VERB_REVIVE ? ACT_REVIVE
                                                       : ACT_WAIT);
    if (item != NO_REFERENCE)
        show_use(game, self, item, command.at);
    else if (command.verb == VERB_MOVE)
        acts_lengthen_step(self, (direction)command.what);
    else if (command.verb == VERB_REVIVE)
        self->act.aim = command.at;
}

bool acts_commit(game *game, actor *self, command command)
{
    if (check_overridden(game, self, command) != ACCEPTED)
        return false;
    show(game, self, command);
    const actor *in_the_way = game_actor_at(game, acts_aim(game, &self->act, self->at));
    if (self->act.kind == ACT_STEP && in_the_way && in_the_way->act.kind != ACT_STEP)
        self->act.swaps_with = in_the_way->handle;
    if (self->act.kind != ACT_USE)
        return true;
    const item *item = game_item(game, self->act.item);
    if (shape_of(item)->is_thrown)
        self->act.aim = shape_scatter(game, self, item, self->act.aim);
    if (!(item->traits & ITEM_HELPFUL))
        guise_drop(game, self);
    return true;
}

void acts_withdraw(actor *self)
{
    if (!self->act.compelled)
        self->act = bare_act(ACT_UNDECIDED);
}

bool acts_phase_is_due(const game *game, const actor *self)
{
    const creature *kind = game_kind(game, self);
    return kind && kind->becomes != NO_REFERENCE &&
           (int64_t)actor_hp(game, self) * 100 <=
               (int64_t)actor_max_hp(game, self) * kind->becomes_below;
}

/* A creature that enters a new phase spends the turn on its entrance. */
static bool change_phase(game *game, actor *self)
{
    const creature *kind = game_kind(game, self);
    if (!acts_phase_is_due(game, self))
        return false;
    stats_change_kind(game, self, kind->becomes);
    game->roster_changes++;
    kind = game_kind(game, self);
    event_emit(game, EVENT_PHASE, self, self)->text = kind->arrival_text;
    if (kind->on_arrival != NO_REFERENCE && game_item(game, kind->on_arrival)->shape != SHAPE_TOUCH)
        show_use(game, self, kind->on_arrival, self->at);
    return true;
}

static bool choose_by_compulsion(game *game, actor *self)
{
    dc_answer answer = compulsion_of(game, self).answer;
    if (answer == DC_ANSWER_RANDOM)
        show(game, self,
             compulsion_strike_or_step(game, self, random_below(&game->random, DIRECTION_COUNT)));
    else if (answer == DC_ANSWER_FORCED)
        show(game, self, compulsion_go_for_nearest(game, self));
    self->act.compelled = answer == DC_ANSWER_RANDOM || answer == DC_ANSWER_FORCED;
    return self->act.compelled;
}

static void choose(game *game, actor *self)
{
    self->act = bare_act(ACT_WAIT);
    if (!actor_is_up(game, self))
        return;
    senses_look_around(game, self);
    const actor *foe = self->guise == NO_REFERENCE ? NULL : game_actor(game, self->foe);
    if (foe && point_steps(self->at, foe->at) <= UNMASKING_STEPS)
        guise_drop(game, self);
    if (actor_is_recovering(game, self))
        self->act.kind = ACT_REST;
    else if (!change_phase(game, self) && !self->held_by && !choose_by_compulsion(game, self))
        game->hooks->decide(game, self);
}

void acts_choose(game *game)
{
    for (int32_t i = 1; i < game->living.count; i++) {
        actor *each = game->living.items[i];
        if (each->act.kind == ACT_UNDECIDED && each->kind != NO_REFERENCE)
            choose(game, each);
    }
    LIST_EACH (arrival, each, game->arrivals)
        each->shown = true;
    aftermath_take_events(game);
}

/* Reacting */

static bool has_habit(const game *game, const actor *self, habit habit)
{
    return temper_has_habit(&guise_kind(game, self)->temper, habit);
}

bool acts_heeds_fuse(const game *game, const actor *self, const charge *fuse)
{
    side team = guise_team(game, self);
    if ((game_item(game, fuse->item)->traits & ITEM_HELPFUL) || fuse->stuck_to == self->handle)
        return false;
    if (team == SIDE_ALLY)
        return true;
    if (team != SIDE_HOSTILE && (fuse->cause.flags & DC_CAUSE_PLAYER))
        return fuse->traits & PERK_WARNING;
    return has_habit(game, self, HABIT_WARY) || has_habit(game, self, HABIT_TIMID);
}

static bool can_react(const game *game, const actor *self, dc_act with)
{
    return self->kind != NO_REFERENCE && actor_is_up(game, self) && !self->held_by &&
           !actor_info(game, self)->patient && self->act.kind != ACT_REVIVE &&
           !actor_is_recovering(game, self) && !actor_is_blinded(game, self) &&
           dc_ask(game->world, self->handle, with, NULL)->answer == DC_ANSWER_ALLOWED;
}

static bool can_throw_back(const game *game, const actor *self, const charge *fuse)
{
    return point_steps(self->at, fuse->at) <= 1 && !fuse->stuck_to &&
           game_item(game, fuse->item)->class == CLASS_GRENADE &&
           dc_cause_relation(game->world, &fuse->cause, self->handle) == DC_RELATION_HOSTILE;
}

/* Out of the blast is best, and then clear of zones, and then far from its centre. */
static int safety_at(const game *game, const charge *fuse, point at)
{
    if (charge_reaches(game, fuse, at))
        return point_squared(fuse->at, at);
    return game_zone_at(game, at) ? INT32_MAX - 1 : INT32_MAX;
}

static bool find_way_out(const game *game, const actor *self, const charge *fuse, point from,
                         direction *found)
{
    int best = safety_at(game, fuse, from);
    int start = best;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        point to = point_step(from, way);
        if (actor_can_stand(game, self, board_traits(&game->board, to)) &&
            !game_actor_at(game, to) && safety_at(game, fuse, to) > best &&
            !acts_tile_is_claimed(game, self, to)) {
            best = safety_at(game, fuse, to);
            *found = (direction)way;
        }
    }
    return best > start;
}

/* It runs if its shown act would leave it in the blast, and there is anywhere better to be. */
static bool run_from(const game *game, actor *self, const charge *fuse)
{
    point at = self->at;
    point end = self->act.kind == ACT_STEP ? acts_aim(game, &self->act, at) : at;
    direction way;
    if (!charge_reaches(game, fuse, end) || actor_is_fixed(game, self) ||
        !can_react(game, self, DC_ACT_MOVE) || !acts_heeds_fuse(game, self, fuse))
        return false;
    if (!charge_reaches(game, fuse, at)) {
        self->act = bare_act(ACT_WAIT);
        return true;
    }
    if (!find_way_out(game, self, fuse, at, &way))
        return false;
    self->act = bare_act(ACT_STEP);
    int left = acts_stride(game, self);
    do {
        acts_lengthen_step(self, way);
        at = point_step(at, (int)way);
    } while (--left > 0 && charge_reaches(game, fuse, at) &&
             find_way_out(game, self, fuse, at, &way));
    return true;
}

void acts_react(game *game, const charge *fuse)
{
    bool is_fielded = false;
    for (int32_t i = 1; i < game->living.count; i++) {
        actor *each = game->living.items[i];
        if (each->kind == NO_REFERENCE)
            continue;
        if (!is_fielded && has_habit(game, each, HABIT_FIELDER) &&
            can_throw_back(game, each, fuse) && can_react(game, each, DC_ACT_ATTACK)) {
            each->act = bare_act(ACT_THROW_BACK);
            is_fielded = true;
        } else if (!run_from(game, each, fuse)) {
            continue;
        }
        event_emit(game, EVENT_REACTED, each, NULL)->item = fuse->item;
    }
}

/* Playing. Each of these is false if the act cannot be done. */

static bool play_step(game *game, actor *self, const shown_act *act)
{
    int stride = acts_stride(game, self);
    for (int i = 0; act->ways[i] && i < stride; i++) {
        command step = {VERB_MOVE, act->ways[i] - '0', NOWHERE};
        point to = point_step(self->at, step.what);
        const actor *other = game_actor_at(game, to);
        if ((other && other->handle != act->swaps_with) ||
            check_overridden(game, self, step) != ACCEPTED)
            return i > 0;
        command_perform_overridden(game, self, step);
        if (!point_equal(self->at, to))
            break;
    }
    return true;
}

/* A marked tile must still be in range and in sight, and a leap must still have its landing. */
static bool can_reach(const game *game, const actor *self, const shown_act *act, point at)
{
    const item *item = game_item(game, act->item);
    point landing;
    if (item->shape == SHAPE_TOUCH)
        return point_steps(self->at, at) <= 1 || aim_leap_landing(game, self, at, &landing);
    return !marks_tile(game, act) ||
           (point_within(self->at, at, item_range(game, self, act->item) + (item->scatter > 0)) &&
            (point_steps(self->at, at) <= 1 || actor_sees(game, self, at)));
}

/* An entrance that calls someone is lost whole if the board is full, since the rest of it may last
 * until that one falls. */
static bool can_make_entrance(const game *game, const item *item)
{
    return item->summons.count == 0 || arrival_has_room(game, item->summons.items[0].of);
}

static bool play_use(game *game, actor *self, const shown_act *act)
{
    point at = acts_aim(game, act, self->at);
    bool is_entrance = act->item == game_kind(game, self)->on_arrival &&
                       !aim_forbidden(game, self, game_item(game, act->item));
    bool is_able = is_entrance ? can_make_entrance(game, game_item(game, act->item))
                               : check_item_use(game, self, act->item) == ACCEPTED;
    if (!is_able || !can_reach(game, self, act, at))
        return false;
    actor_spend_time(game, self, item_time(game, self, act->item));
    use_item(game, self, act->item, at);
    return true;
}

static bool play_revive(game *game, actor *self, const shown_act *act)
{
    command revive = command_bare(VERB_REVIVE, act->aim);
    if (check_overridden(game, self, revive) != ACCEPTED)
        return false;
    command_perform_overridden(game, self, revive);
    return true;
}

static bool play_throw_back(game *game, actor *self)
{
    for (int32_t i = game->fuses.count - 1; i >= 0; i--)
        if (can_throw_back(game, self, &game->fuses.items[i]) &&
            can_react(game, self, DC_ACT_ATTACK)) {
            shape_throw_back(game, self, i);
            return true;
        }
    return false;
}

/* Confusion that comes after an act was shown turns it about, as it does the player's steps. */
static void reverse(const game *game, actor *self)
{
    shown_act *act = &self->act;
    point mirrored = {2 * self->at.x - act->aim.x, 2 * self->at.y - act->aim.y};
    if (!marks_tile(game, act))
        act->aim = (point){-act->aim.x, -act->aim.y};
    else if (board_contains(&game->board, mirrored))
        act->aim = mirrored;
    else
        *act = bare_act(ACT_WAIT);
    for (char *way = act->ways; *way; way++)
        *way = (char)('0' + (*way - '0' + DIRECTION_COUNT / 2) % DIRECTION_COUNT);
}

static void yield_to_compulsion(game *game, actor *self)
{
    dc_verdict verdict = compulsion_of(game, self);
    if (self->act.compelled || self->act.kind == ACT_REST ||
        (verdict.answer != DC_ANSWER_RANDOM && verdict.answer != DC_ANSWER_FORCED))
        return;
    if (verdict.answer == DC_ANSWER_RANDOM)
        reverse(game, self);
    else
        show(game, self, compulsion_go_for_nearest(game, self));
    self->act.compelled = true;
    event_emit(game, EVENT_STUMBLED, self, NULL)->amount = verdict.status;
}

/* The status that keeps it from its act, or DC_NONE if something else does. */
static int32_t forbidding_status(const game *game, const actor *self, const shown_act *act)
{
    const dc_verdict *verdict = act->kind == ACT_USE
                                    ? aim_forbidden(game, self, game_item(game, act->item))
                                    : actor_forbidden(game, self,
                                                      act->kind == ACT_STEP     ? DC_ACT_MOVE
                                                      : act->kind == ACT_REVIVE ? DC_ACT_OTHER
                                                                                : DC_ACT_ATTACK,
                                                      NULL);
    return verdict ? verdict->status : DC_NONE;
}

static bool play_act(game *game, actor *self, const shown_act *act)
{
    if (self->held_by || actor_is_recovering(game, self))
        return false;
    switch ((act_kind)act->kind) {
    case ACT_STEP:
        return play_step(game, self, act);
    case ACT_USE:
        return play_use(game, self, act);
    case ACT_REVIVE:
        return play_revive(game, self, act);
    case ACT_THROW_BACK:
        return play_throw_back(game, self);
    case ACT_UNDECIDED:
    case ACT_WAIT:
    case ACT_REST:
        break;
    }
    return false;
}

static void play(game *game, actor *self)
{
    bool is_up = actor_is_up(game, self);
    if (is_up)
        yield_to_compulsion(game, self);
    const shown_act act = self->act;
    self->act = bare_act(ACT_UNDECIDED);
    if (is_up && game->trace.is_on)
        LIST_PUSH(game->trace.acts, (played_act){self->handle, act, self->at});
    if (!is_up || !play_act(game, self, &act)) {
        if (is_up && act.kind != ACT_WAIT && act.kind != ACT_REST)
            event_emit(game, EVENT_FOILED, self, NULL)->amount =
                forbidding_status(game, self, &act);
        actor_attempt(game, self, DC_ACT_WAIT, NULL);
    }
    point to;
    actor *hostage = self->hostage ? hostage_steer(game, self, &to) : NULL;
    if (hostage)
        movement_lead(game, self, hostage, to);
    aftermath_take_events(game);
    blast_drain_queue(game);
}

void acts_play(game *game)
{
    game->due.count = 0;
    for (act_rank rank = 0; rank < RANK_COUNT; rank++)
        LIST_EACH (actor *, each, game->living)
            if ((*each)->act.kind != ACT_UNDECIDED && acts_rank(game, *each) == rank)
                LIST_PUSH(game->due, *each);
    LIST_EACH (actor *, each, game->due)
        if ((*each)->present)
            play(game, *each);
}
