/* Time jumps from one instant at which something is due to the next. Within an instant the order
 * is: the core's timers, fuses, zones, the player, then the creatures in order of arrival. */
#include "sim/turn/clock.h"

#include "sim/actors/actor.h"
#include "sim/actors/guise.h"
#include "sim/actors/hostage.h"
#include "sim/actors/roster.h"
#include "sim/actors/senses.h"
#include "sim/actors/stats.h"
#include "sim/combat/aftermath.h"
#include "sim/combat/blast.h"
#include "sim/combat/movement.h"
#include "sim/combat/use.h"
#include "sim/combat/zone.h"
#include "sim/state/hooks.h"
#include "sim/turn/compulsion.h"

enum {
    UNMASKING_STEPS = 2, /* from its foe, at which a disguise ends */
    MANY_EVENTS = 10000,
};

static void change_phase(game *game, actor *self)
{
    const creature *kind = game_kind(game, self);
    if (kind->becomes == NO_REFERENCE ||
        (int64_t)actor_hp(game, self) * 100 >
            (int64_t)actor_max_hp(game, self) * kind->becomes_below)
        return;
    stats_change_kind(game, self, kind->becomes);
    game->roster_changes++;
    kind = game_kind(game, self);
    event_emit(game, EVENT_PHASE, self, self)->text = kind->arrival_text;
    actor_spend_time(game, self, TURN);
    if (kind->on_arrival != NO_REFERENCE && game_item(game, kind->on_arrival)->shape != SHAPE_TOUCH)
        use_item(game, self, kind->on_arrival, self->at);
}

static void unmask_if_close(game *game, actor *self)
{
    const actor *foe = game_actor(game, self->foe);
    if (foe && point_steps(self->at, foe->at) <= UNMASKING_STEPS)
        guise_drop(game, self);
}

static void decide(game *game, actor *self)
{
    senses_look_around(game, self);
    change_phase(game, self);
    if (self->ready_at > game_now(game) || self->held_by)
        return;
    if (actor_info(game, self)->status_count == 0 || !compulsion_act(game, self))
        game->hooks->decide(game, self);
    unmask_if_close(game, self);
}

static void take_turn(game *game, actor *self, dc_time now)
{
    if (self->leaves_at && self->leaves_at <= now) {
        event_emit(game, EVENT_VANISHED, NULL, self);
        roster_lift(game, self);
        return;
    }
    if (actor_is_up(game, self))
        decide(game, self);
    point to;
    actor *hostage = self->hostage ? hostage_steer(game, self, &to) : NULL;
    if (hostage)
        movement_lead(game, self, hostage, to);
    if (self->ready_at <= now) {
        actor_attempt(game, self, DC_ACT_WAIT, NULL);
        self->ready_at = now + TURN;
    }
}

/* Gives a turn to each creature that is due, and returns the time at which the next one is. */
static dc_time run_creatures(game *game)
{
    dc_time now = game_now(game);
    LIST_COPY(game->due, game->living); /* a turn may change who is living */
    for (int32_t i = 1; i < game->due.count; i++)
        if (game->due.items[i]->ready_at <= now && game->due.items[i]->present &&
            game->due.items[i]->kind != NO_REFERENCE)
            take_turn(game, game->due.items[i], now);
    aftermath_take_events(game);
    blast_drain_queue(game);
    dc_time next = DC_FOREVER;
    for (int32_t i = 1; i < game->living.count; i++)
        if (game->living.items[i]->ready_at < next && game->living.items[i]->kind != NO_REFERENCE)
            next = game->living.items[i]->ready_at;
    return next;
}

static dc_time earlier(dc_time one, dc_time other)
{
    return one < other ? one : other;
}

static dc_time next_timer(const game *game)
{
    dc_time next = dc_next_deadline(game->world);
    LIST_EACH (const charge, fuse, game->fuses)
        next = earlier(next, fuse->bursts_at);
    return game->zones.count > 0 ? earlier(next, (game_now(game) / TURN + 1) * TURN) : next;
}

void clock_burst_fuse(game *game, int32_t index)
{
    const charge fuse = game->fuses.items[index];
    LIST_REMOVE(game->fuses, index);
    blast_set_off(game, &fuse);
}

static void burn_fuses(game *game)
{
    for (int32_t i = 0; i < game->fuses.count; i++)
        if (game->fuses.items[i].bursts_at <= game_now(game))
            clock_burst_fuse(game, i--);
}

/* Lets the creatures who are due act, then goes on to the next instant at which anything happens.
 * False if the core's clock has reached its limit, or the host wants no more events. */
static bool pass_instant(game *game, dc_time stop)
{
    dc_time next = earlier(run_creatures(game), stop);
    dc_time span = earlier(next, next_timer(game)) - game_now(game);
    dc_error error = dc_advance(game->world, span > 0 ? span : 1);
    world_or_abort(error);
    if (error != DC_OK)
        return false;
    aftermath_take_events(game);
    blast_drain_queue(game);
    burn_fuses(game);
    if (game->zones.count > 0 && game_now(game) % TURN == 0)
        zone_tick_all(game);
    return game->events.count < MANY_EVENTS || !game->drain_events ||
           game->drain_events(game->drain_context);
}

static void end_turn(game *game)
{
    senses_refresh_view(game);
    senses_look_around(game, game_player(game));
    senses_remember_people(game);
    if (game->hooks->is_in_run(game)) {
        game->hooks->on_turn_end(game);
        aftermath_settle(game);
    }
}

void clock_run_to_player(game *game)
{
    const actor *player = game_player(game);
    while (game_now(game) < player->ready_at && !game_is_over(game))
        if (!pass_instant(game, player->ready_at))
            break;
    end_turn(game);
}

/* In a run it stops once a turn for on_turn_end(), as if the player were waiting. */
void clock_advance(game *game, dc_time span)
{
    dc_time end = game_now(game) + span;
    while (game_now(game) < end && !game_is_over(game)) {
        dc_time stop = game->hooks->is_in_run(game) ? earlier(end, game_now(game) + TURN) : end;
        while (game_now(game) < stop)
            if (!pass_instant(game, stop))
                return;
        end_turn(game);
    }
}

int32_t clock_run_to_burst(game *game, const charge *lit)
{
    while (game_now(game) < lit->bursts_at - 1 && pass_instant(game, lit->bursts_at - 1))
        continue;
    world_or_abort(dc_advance(game->world, 1));
    aftermath_take_events(game);
    blast_drain_queue(game);
    for (int32_t i = 0; i < game->fuses.count; i++) {
        if (game->fuses.items[i].cause.action == lit->cause.action)
            return i;
        if (game->fuses.items[i].bursts_at <= game_now(game))
            clock_burst_fuse(game, i--);
    }
    return -1;
}
