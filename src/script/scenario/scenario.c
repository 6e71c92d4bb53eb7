/* Owns a scenario's game and routes its events. The game's rolls pass through a hook that
 * returns any result forced by `roll`. Its events go to the screen, the window, a ring of recent
 * ones and the host. */
#include "script/scenario/scenario.h"

#include "campaign/game.h"
#include "script/syntax/script.h"
#include "sim/actors/ground.h"
#include "sim/actors/roster.h"
#include "sim/combat/aftermath.h"

static int32_t take_forced(scenario *scenario, const dc_roll_info *roll)
{
    for (int32_t i = 0; i < scenario->rolls.count; i++) {
        forced_roll forced = scenario->rolls.items[i];
        if (forced.purpose == roll->purpose) {
            LIST_REMOVE(scenario->rolls, i);
            return forced.result;
        }
    }
    return 0;
}

static int32_t force_roll(void *context, const dc_roll_info *roll)
{
    scenario *scenario = context;
    const runner_setup *setup = scenario->setup;
    int32_t forced = take_forced(scenario, roll);
    return setup->on_roll ? setup->on_roll(setup->context, roll, forced) : forced;
}

static int32_t mitigate(void *context, const dc_hit *hit, int32_t status, int32_t amount)
{
    const mitigation *hook = context;
    int64_t left = (int64_t)amount * hook->percent / 100 + hook->plus;
    (void)hit;
    (void)status;
    return left < DC_MAX_AMOUNT ? (int32_t)left : DC_MAX_AMOUNT;
}

void scenario_set_hook(scenario *scenario, mitigation hook)
{
    scenario->hook = hook;
    dc_set_mitigation_hook(scenario->game->world, hook.is_set ? mitigate : NULL, &scenario->hook);
}

bool scenario_is_flooded(const scenario *scenario)
{
    return scenario->event_count - scenario->earlier_events > EVENT_LIMIT;
}

static bool drain_events(void *scenario)
{
    scenario_flush_events(scenario);
    return !scenario_is_flooded(scenario);
}

void scenario_replace_game(scenario *scenario, game *next, bool fresh)
{
    game *old = scenario->game;
    scenario->game = next;
    dc_set_roll_hook(next->world, force_roll, scenario);
    scenario_set_hook(scenario, scenario->hook);
    next->drain_events = drain_events;
    next->drain_context = scenario;
    names_leave_game(&scenario->names);
    if (scenario->ui)
        ui_replace_game(scenario->ui, next);
    if (scenario->setup->on_game)
        scenario->setup->on_game(scenario->setup->context, next, fresh);
    if (old)
        game_free(old);
}

/* Frees all but the game. */
static void release(scenario *scenario)
{
    if (scenario->ui)
        ui_free(scenario->ui);
    names_free(&scenario->names);
    LIST_FREE(scenario->rolls);
    window_free(&scenario->window);
}

void scenario_free(scenario *scenario)
{
    release(scenario);
    game_free(scenario->game);
}

void scenario_restart(scenario *scenario)
{
    scenario_load(scenario, scenario->setup->content, scenario->setup->rules);
}

void scenario_load(scenario *scenario, const content *content, const dc_world *rules)
{
    const runner_setup *setup = scenario->setup;
    game *fresh = game_new(content, rules, setup->seed ? *setup->seed : 1);
    ground_reset(fresh, OPEN_FLOOR, OPEN_FLOOR, content->basics.floor);
    roster_place(fresh, game_player(fresh), (point){OPEN_START, OPEN_START});
    aftermath_settle(fresh);
    release(scenario);
    *scenario = (struct scenario){.setup = setup, .game = scenario->game, .agreed_turn = -1};
    names_add(&scenario->names, "you", game_player(fresh)->handle);
    scenario_replace_game(scenario, fresh, true);
}

void scenario_note_events(scenario *scenario, bool keep)
{
    LIST_EACH (const game_event, event, scenario->game->events) {
        scenario->recent[scenario->event_count++ % RECENT_EVENTS] = *event;
        if (keep && scenario->window.count <= EVENT_LIMIT)
            window_add(&scenario->window, event);
    }
}

void scenario_collect_events(scenario *scenario)
{
    scenario_note_events(scenario, (scenario->needs & NEEDS_EVENTS) != 0);
    if (scenario->setup->on_events)
        scenario->setup->on_events(scenario->setup->context, scenario->game);
}

void scenario_flush_events(scenario *scenario)
{
    if (scenario->ui)
        ui_observe(scenario->ui, 0);
    scenario_collect_events(scenario);
    event_clear_all(scenario->game);
}

void scenario_empty_window(scenario *scenario)
{
    window_empty(&scenario->window);
    scenario->window_closed = false;
}
