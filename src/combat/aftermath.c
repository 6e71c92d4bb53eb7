/* The core reports what a hit did as events. This file logs each one and does on the board what it
 * calls for: the dead are lifted, witnesses are named, fighters enter combat. Then a hook sees it.
 */

#include "combat/blast.h"
#include "sim/actor.h"
#include "sim/roster.h"
#include "sim/senses.h"
#include "sim/state.h"

static void enter_combat(game *game, const actor *actor)
{
    if (actor && actor->kind != NO_REFERENCE)
        world_or_abort(dc_set_combat(game->world, actor->handle, true));
}

static void on_damage(game *game, const dc_event *event, const actor *source, actor *target)
{
    if (event->relation != DC_RELATION_HOSTILE || event->kind == DC_KIND_DOT)
        return;
    enter_combat(game, source);
    enter_combat(game, target);
}

/* The core decides which deaths are wrongful and who minds; the game only says who saw. */
static void call_witnesses(game *game, const dc_event *event, const actor *victim)
{
    if (!event->wrongful)
        return;
    EACH_NEAR (each, game, victim->at, SIGHT_LIMIT)
        if (*each != victim && (*each)->kind != NO_REFERENCE && actor_sees(game, *each, victim->at))
            world_or_abort(dc_witness(game->world, (*each)->handle, &event->cause));
}

/* A status that allows an action is its giver's leave, and ends when the giver cannot give it. */
static void withdraw_leave(game *game, const actor *giver)
{
    const actor *player = game_player(game);
    dc_status_state state;
    dc_status_def def;
    for (int32_t i = actor_info(game, player)->status_count - 1; i >= 0 && giver != player; i--)
        if (dc_inspect_status(game->world, player->handle, i, &state, sizeof state) &&
            state.cause.instigator == giver->handle &&
            dc_get_status_def(game->world, state.status, &def, sizeof def) == DC_OK &&
            (def.flags & DC_STATUS_ALLOWS))
            world_or_abort(dc_cure_instance(game->world, player->handle, i));
}

/* What a creature's death cures, it cures on all its own victims, wherever they are. */
static void undo_its_work(game *game, const actor *dead, const item *remains)
{
    LIST_EACH (const int32_t, cure, remains->cures) {
        int32_t status = game_bound(game, TABLE_STATUS, *cure);
        LIST_EACH (const actor, each, game->actors)
            if (status != DC_NONE && each->present)
                world_or_abort(
                    dc_cure_matching(game->world, each->handle, status, NULL, dead->handle));
    }
}

/* The harm of a death is the killer's, but its help is no apology of theirs. Whatever falls into
 * the deep takes its burst with it, unless that is a cure. */
static void on_death(game *game, const dc_event *event, actor *dead)
{
    if (!dead->present)
        return;
    roster_lift(game, dead);
    call_witnesses(game, event, dead);
    withdraw_leave(game, dead);
    int32_t remains = dead->kind == NO_REFERENCE ? NO_REFERENCE : game_kind(game, dead)->on_death;
    if (remains == NO_REFERENCE)
        return;
    bool helps = game_item(game, remains)->traits & ITEM_HELPFUL;
    undo_its_work(game, dead, game_item(game, remains));
    if ((helps && game_item(game, remains)->cures.count > 0) ||
        actor_can_stand(game, dead, board_traits(&game->board, dead->at)))
        blast_queue(game, remains, helps ? &(dc_cause){0} : &event->cause, dead->at);
}

static void answer(game *game, const dc_event *event, const actor *source, actor *target)
{
    if (event->type == DC_EVENT_STATUS_ON || target->guise != NO_REFERENCE)
        guise_refresh(game, target);
    switch (event->type) {
    case DC_EVENT_DAMAGE:
        guise_drop(game, target);
        on_damage(game, event, source, target);
        break;
    case DC_EVENT_TURNED_HOSTILE:
        withdraw_leave(game, target);
        break;
    case DC_EVENT_STATUS_ON:
        if (event->costs_turn)
            actor_spend_time(game, target, TURN);
        break;
    case DC_EVENT_DOWNED:
        hostage_release(game, target);
        withdraw_leave(game, target);
        break;
    case DC_EVENT_KILLED:
        on_death(game, event, target);
        break;
    default:
        break;
    }
}

void aftermath_take_events(game *game)
{
    int32_t item = game->dealt_item;
    for (const dc_event *next; (next = dc_next_event(game->world));) {
        const actor *source = game_actor(game, next->cause.instigator);
        actor *target = game_actor(game, next->target);
        game_event *logged = event_emit(game, EVENT_RULE, source, target);
        logged->source = next->cause.instigator;
        logged->target = next->target;
        logged->item = item;
        logged->rule = *next;
        if (!target)
            continue;
        const game_event event = *logged; /* answering it may move the log */
        answer(game, &event.rule, source, target);
        if (!game->is_forecast)
            game->hooks->on_rule_event(game, &event);
    }
    game->dealt_item = NO_REFERENCE;
}

void aftermath_settle(game *game)
{
    aftermath_take_events(game);
    blast_drain_queue(game);
    senses_refresh_view(game);
}
