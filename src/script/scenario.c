/* The state of a running scenario: its game, its names and its events. */
#include "script/scenario.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "campaign/game.h"
#include "combat/blast.h"
#include "play/ui.h"
#include "script/script.h"
#include "sim/ground.h"
#include "sim/roster.h"

/* ---- Names ----------------------------------------------------------------------------------- */
/* Finds actors by name, ignoring letter case. A name that the script gave comes first, then a
 * name in the game, then a kind of creature: `drowned` is the first of its kind, and `drowned.2`
 * the second. */

/* Indexes into game->actors, in order. Newcomers are added as they are met; after any other change
 * to the roster it is made again. */
typedef struct roll_call {
    uint32_t roster_changes;
    int32_t called;
    reference_list self_named; /* whose name the script did not give */
    LIST(reference_list) by_kind;
} roll_call;

/* The game has been replaced. */
static void names_leave_game(name_table *names)
{
    if (!names->roll_call)
        return;
    LIST_EACH (reference_list, each, names->roll_call->by_kind)
        LIST_FREE(*each);
    LIST_FREE(names->roll_call->by_kind);
    LIST_FREE(names->roll_call->self_named);
    *names->roll_call = (roll_call){0};
}

static int compare_names(const void *one, const void *other)
{
    const char *a = one;
    const char *b = other;
    for (; *a && text_lower(*a) == text_lower(*b); a++)
        b++;
    return text_lower(*a) - text_lower(*b);
}

static void names_free(name_table *names)
{
    LIST_EACH (named_actor *, each, names->in_order) {
        tdelete(*each, &names->by_name, compare_names);
        free(*each);
    }
    LIST_FREE(names->in_order);
    names_leave_game(names);
    free(names->roll_call);
}

void names_add(name_table *names, const char *name, dc_actor handle)
{
    named_actor *added = allocate(sizeof *added);
    *added = (named_actor){.handle = handle, .pin = NOWHERE};
    text_copy(added->name, sizeof added->name, name);
    LIST_PUSH(names->in_order, added);
    if (!names->roll_call)
        names->roll_call = allocate(sizeof *names->roll_call);
    or_abort(tsearch(added, &names->by_name, compare_names));
}

named_actor *names_find(const name_table *names, const char *name)
{
    phrase plain;
    text_copy(plain.text, sizeof plain.text, name);
    named_actor *const *found = tfind(plain.text, &names->by_name, compare_names);
    return found ? *found : NULL;
}

/* The kind in KIND or KIND.N, or NO_REFERENCE. */
static int32_t read_kind(const content *content, const char *name, int64_t *ordinal)
{
    phrase id;
    char *dot = strrchr(text_copy(id.text, sizeof id.text, name), '.');
    *ordinal = 1;
    if (dot && quantity_parse(QUANTITY_NUMBER, dot + 1, 1, ACTOR_LIMIT, ordinal))
        *dot = '\0';
    return content_find(content, TABLE_CREATURE, id.text);
}

static const roll_call *call_roll(const name_table *names, const game *game)
{
    roll_call *roll = names->roll_call;
    if (roll->roster_changes != game->roster_changes) {
        roll->roster_changes = game->roster_changes;
        roll->called = roll->self_named.count = 0;
        LIST_EACH (reference_list, each, roll->by_kind)
            each->count = 0;
    }
    while (roll->by_kind.count < game->content->creatures.count)
        LIST_PUSH(roll->by_kind, (reference_list){0});
    for (; roll->called < game->actors.count; roll->called++) {
        const actor *each = &game->actors.items[roll->called];
        if (each->name[0] && !names_find(names, each->name))
            LIST_PUSH(roll->self_named, roll->called);
        if (each->kind != NO_REFERENCE)
            LIST_PUSH(roll->by_kind.items[each->kind], roll->called);
    }
    return roll;
}

dc_actor names_handle(const name_table *names, const game *game, const char *name)
{
    const named_actor *named = names_find(names, name);
    if (named)
        return named->handle;
    const roll_call *roll = call_roll(names, game);
    LIST_EACH (const int32_t, index, roll->self_named)
        if (text_equal(game->actors.items[*index].name, name))
            return game->actors.items[*index].handle;

    int64_t ordinal;
    int32_t kind = read_kind(game->content, name, &ordinal);
    if (kind == NO_REFERENCE || ordinal > roll->by_kind.items[kind].count)
        return DC_NOBODY;
    return game->actors.items[roll->by_kind.items[kind].items[ordinal - 1]].handle;
}

bool names_is_kind(const content *content, const char *name)
{
    int64_t ordinal;
    return read_kind(content, name, &ordinal) != NO_REFERENCE;
}

void names_offer(const game *game, nearest *search)
{
    LIST_EACH (const actor, each, game->actors) {
        const creature *kind = game_kind(game, each);
        nearest_offer(search, each->name[0] || !kind ? each->name : kind->id);
    }
    nearest_offer(search, "you");
}

phrase names_phrase(const name_table *names, const game *game, dc_actor handle)
{
    const actor *actor = game_actor(game, handle);
    phrase result = {"nobody"};
    if (handle == DC_ENVIRONMENT)
        return (phrase){"world"};
    if (actor) {
        text_copy(result.text, sizeof result.text, actor_wording(game, actor).text);
        return result;
    }
    LIST_EACH (named_actor *const, each, names->in_order) {
        if ((*each)->handle == handle)
            text_copy(result.text, sizeof result.text, (*each)->name);
    }
    return result;
}

/* ---- Events ---------------------------------------------------------------------------------- */
/* Keeps a window's first events in memory, and the rest in a file. */

enum { IN_MEMORY = 50000 };

static void window_add(window *window, const game_event *event)
{
    if (window->count++ < IN_MEMORY) {
        LIST_PUSH(window->first, *event);
        return;
    }
    if (!window->rest && !window->failed)
        window->rest = tmpfile();
    window->failed |= !window->rest || fwrite(event, sizeof *event, 1, window->rest) != 1;
}

bool window_read(window *window, int32_t index, game_event *event)
{
    if (index < window->first.count) {
        *event = window->first.items[index];
        return true;
    }
    return window->rest && (index > IN_MEMORY || fseek(window->rest, 0, SEEK_SET) == 0) &&
           fread(event, sizeof *event, 1, window->rest) == 1;
}

static void window_empty(window *window)
{
    if (window->rest)
        (void)fclose(window->rest);
    window->rest = NULL;
    window->failed = false;
    window->count = window->first.count = 0;
}

static void window_free(window *window)
{
    window_empty(window);
    LIST_FREE(window->first);
}

/* ---- The scenario ---------------------------------------------------------------------------- */
/* Owns a scenario's game and routes its events. The game's rolls pass through a hook that
 * returns any result forced by `roll`. Its events go to the screen, the window, a ring of recent
 * ones and the host. */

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
    world_or_abort(dc_set_dice(next->world, scenario->dice));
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
    struct scenario next = {.setup = setup, .game = scenario->game, .agreed_turn = -1};
    names_add(&next.names, "you", game_player(fresh)->handle);
    release(scenario);
    *scenario = next;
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
