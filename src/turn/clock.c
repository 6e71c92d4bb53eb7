/* A turn is the span between two multiples of TURN. Its order is: the player's action, reactions,
 * the shown acts, the core's ticks, fuses, zones, arrivals, the campaign, and new shown acts. A
 * forecast stops before the campaign.
 *
 * In a fight no creature does an act that the player was not shown, because the clock never passes
 * the end of a turn without coming back to the player. */
#include "turn/clock.h"

#include "combat/arrival.h"
#include "combat/blast.h"
#include "combat/zone.h"
#include "sim/actor.h"
#include "sim/roster.h"
#include "sim/senses.h"
#include "sim/state.h"
#include "turn/acts.h"

enum { MANY_EVENTS = 10000 };

static dc_time earlier(dc_time one, dc_time other)
{
    return one < other ? one : other;
}

static dc_time next_timer(const game *game)
{
    dc_time next = dc_next_deadline(game->world);
    LIST_EACH (const charge, fuse, game->fuses)
        next = earlier(next, fuse->bursts_at);
    return next;
}

void clock_burst_fuse(game *game, int32_t index)
{
    const charge fuse = game->fuses.items[index];
    LIST_REMOVE(game->fuses, index);
    blast_set_off(game, &fuse);
}

/* Goes on to the next tick or fuse, or to `stop`. False if the core's clock has reached its limit,
 * or the host wants no more events. */
static bool pass_instant(game *game, dc_time stop)
{
    dc_time span = earlier(stop, next_timer(game)) - game_now(game);
    dc_error error = dc_advance(game->world, span > 0 ? span : 0);
    world_or_abort(error);
    if (error != DC_OK)
        return false;
    aftermath_take_events(game);
    blast_drain_queue(game);
    for (int32_t i = 0; i < game->fuses.count; i++)
        if (game->fuses.items[i].bursts_at <= game_now(game))
            clock_burst_fuse(game, i--);
    return game->events.count < MANY_EVENTS || !game->drain_events ||
           game->drain_events(game->drain_context);
}

static void end_turn(game *game)
{
    if (game->zones.count > 0)
        zone_tick_all(game);
    for (int32_t i = game->living.count - 1; i > 0; i--) {
        actor *each = game->living.items[i];
        if (each->leaves_at && each->leaves_at <= game_now(game)) {
            event_emit(game, EVENT_VANISHED, NULL, each);
            roster_lift(game, each);
        }
    }
    arrival_bring_all(game);
    aftermath_settle(game);
}

/* Whether nothing on the board happens by the turn, so that the clock need not stop for each. */
static bool is_still(const game *game)
{
    return game->living.count <= 1 && game->zones.count + game->arrivals.count == 0 &&
           game->fuses.count == 0;
}

/* Runs to `stop` or to the end of this turn, whichever is first. */
static bool pass_turn(game *game, dc_time stop)
{
    dc_time end = is_still(game) ? DC_FOREVER : game_turn_end(game);
    if (stop >= end)
        acts_play(game);
    while (game_now(game) < earlier(stop, end))
        if (!pass_instant(game, earlier(stop, end)))
            return false;
    if (stop >= end)
        end_turn(game);
    return true;
}

static void hand_over(game *game)
{
    if (game->is_forecast)
        return;
    senses_refresh_view(game);
    if (game->hooks->is_in_run(game)) {
        game->hooks->on_turn_end(game);
        aftermath_settle(game);
    }
    senses_look_around(game, game_player(game));
    acts_choose(game);
}

void clock_run_to_player(game *game, bool in_fight)
{
    const actor *player = game_player(game);
    dc_time end = game_turn_end(game);
    if (in_fight && actor_is_recovering(game, player))
        pass_turn(game, end);
    while (!in_fight && pass_turn(game, player->ready_at) && game_now(game) < player->ready_at &&
           !senses_fight_is_on(game)) {
        if (!game->is_forecast)
            acts_choose(game);
        else if (actor_is_recovering(game, player))
            break; /* the next acts would be played, and a forecast does not know them */
    }
    hand_over(game);
    /* A quick action can end a board's fight while blows are still shown. */
    if (in_fight && game->board.is_open && !game->is_forecast && game_now(game) < end &&
        !senses_fight_is_on(game)) {
        LIST_EACH (actor *, each, game->living)
            acts_withdraw(*each);
        acts_choose(game);
    }
}

void clock_advance(game *game, dc_time span)
{
    dc_time stop = game_now(game) + span;
    acts_choose(game);
    while (game_now(game) < stop && !game_is_over(game)) {
        if (!pass_turn(game,
                       game->hooks->is_in_run(game) ? earlier(stop, game_turn_end(game)) : stop))
            return;
        hand_over(game);
    }
}
