/* A forecast is the result, changes nothing, and gives nothing away. */
#include <stdlib.h>

#include "campaign/campaign.h"
#include "campaign/game.h"
#include "combat/blast.h"
#include "sim/actor.h"
#include "sim/ground.h"
#include "sim/pack.h"
#include "sim/roster.h"
#include "sim/scene.h"
#include "turn/clock.h"
#include "turn/command.h"

TEST("a forecast gives each victim's damage, percentage and reaction, non-hostiles first")
{
    game *game = scene("@..hfa\n");
    dc_set_combat(game->world, who(game, 4, 0)->handle, true);
    command throw = using(game, "bomb", 4, 0);
    uint64_t before = game_hash(game);
    const forecast *forecast = foresee(game, throw);
    ck_assert(game_hash(game) == before);
    ck_assert_int_eq(forecast->victims.count, 3);
    const victim *ally = &forecast->victims.items[0];
    const victim *friend = &forecast->victims.items[1];
    ck_assert(ally->side == SIDE_ALLY && ally->damage == 16 && ally->policy == 65);
    ck_assert(friend->damage == 40 && friend->hits == 1 && friend->allowed == 3);
    ck_assert(forecast->at_risk == 2 && !forecast->grave && forecast->fuse == 1000);
}

TEST("a forecast gives a status's chance after resistance")
{
    game *game = scene("@..h\n");
    pack_give(game, who(game, 3, 0), row_of(game, TABLE_ITEM, "visor"), 1);
    const victim *enemy = victim_in(foresee(game, using(game, "dart", 3, 0)), who(game, 3, 0));
    ck_assert_int_eq(enemy->statuses[0].chance, 12);
}

TEST("a forecast knows nothing of the unseen")
{
    game *game = scene("@....n0\n");
    ground_reset(game, 7, 1, game->content->basics.floor);
    ground_set_terrain(game, (point){6, 0}, content_terrain_of(game->content, '0'));
    set_attribute(game, game_player(game), DC_SIGHT, 4);
    roster_place(game, &game->actors.items[1], (point){5, 0});
    roster_place(game, game_player(game), (point){0, 0});
    aftermath_settle(game);
    const forecast *forecast = foresee(game, using(game, "squib", 4, 0));
    ck_assert(forecast->victims.count == 0 && forecast->chained.count == 0 && !forecast->grave);
    ck_assert_int_eq(forecast->area.count, 3);
}

/* The random actions below. DANGERCLOSE_FORECASTS sets how many are compared. */

typedef struct trial {
    game *game;
    random_stream random;
    forecast forecast;
    point_list places; /* of every actor, beforehand */
} trial;

/* Statuses land, as a forecast supposes. Aimed attacks take their chances. */
static int32_t statuses_land(void *context, const dc_roll_info *roll)
{
    (void)context;
    return roll->purpose == DC_PURPOSE_STATUS;
}

static point somewhere_near(trial *trial, point centre, int steps)
{
    centre.x += random_between(&trial->random, -steps, steps);
    centre.y += random_between(&trial->random, -steps, steps);
    return centre;
}

/* Stands the player near a random creature, with everyone in between in full view. */
static command choose_action(trial *trial)
{
    game *game = trial->game;
    actor *player = game_player(game);
    point mark = game->living.items[random_below(&trial->random, game->living.count)]->at;
    point room;
    if (ground_find_room(game, somewhere_near(trial, mark, 4), 2, &room))
        roster_place(game, player, room);
    int32_t item;
    do
        item = random_below(&trial->random, game->content->items.count);
    while (game_item(game, item)->class < CLASS_WEAPON ||
           game_item(game, item)->class > CLASS_SPELL);
    pack_give(game, player, item, 1);
    dc_cure(game->world, player->handle, dc_find(game->world, DC_NAMES_STATUS, "cooldown"), 0);
    player->mana = actor_max_mana(game, player);
    aftermath_settle(game);
    return command_to_use(game, item, somewhere_near(trial, mark, random_below(&trial->random, 2)));
}

static void take_stock(trial *trial)
{
    trial->places.count = 0;
    LIST_EACH (const actor, each, trial->game->actors)
        LIST_PUSH(trial->places, each->at);
    event_clear_all(trial->game);
}

static bool are_in_view(const point_list *tiles, const view *view)
{
    LIST_EACH (const point, each, *tiles)
        if (!view_has(view, *each))
            return false;
    return true;
}

/* Whether all that the action touched, or was to touch, was in the view that the forecast was made
 * from. Out of view, a remembered barrel may be gone and an unknown wall may stop a throw. */
static bool was_all_in_view(const trial *trial, const view *view)
{
    const game *game = trial->game;
    if (!are_in_view(&trial->forecast.path, view) || !are_in_view(&trial->forecast.chained, view))
        return false;
    LIST_EACH (const game_event, event, game->events) {
        const actor *target = game_actor(game, event->target);
        if (event->type != EVENT_SUMMONED && target &&
            !view_has(view, trial->places.items[target - game->actors.items]))
            return false;
        int margin = event->type == EVENT_BURST ? 0 : event->type != EVENT_USED;
        for (int y = -margin; y <= margin; y++)
            for (int x = -margin; x <= margin; x++)
                if (board_contains(&game->board, (point){event->at.x + x, event->at.y + y}) &&
                    !view_has(view, (point){event->at.x + x, event->at.y + y}))
                    return false;
    }
    return true;
}

static bool was_harmed(const trial *trial, const actor *actor)
{
    const dc_event *status = rule_event(trial->game, DC_EVENT_STATUS_ON, actor);
    return rule_event(trial->game, DC_EVENT_DAMAGE, actor) ||
           rule_event(trial->game, DC_EVENT_KNOCKBACK, actor) ||
           (status && actor != game_player(trial->game));
}

static int32_t total(const game *game, dc_event_type type, const actor *actor)
{
    int32_t sum = 0;
    LIST_EACH (const game_event, each, game->events)
        if (each->type == EVENT_RULE && each->rule.type == type && each->target == actor->handle)
            sum += each->rule.amount;
    return sum;
}

static bool came_true(const trial *trial, const victim *victim, const actor *actor)
{
    const game *game = trial->game;
    bool turned = rule_event(game, DC_EVENT_TURNED_HOSTILE, actor);
    fate fate = rule_event(game, DC_EVENT_KILLED, actor)   ? FATE_KILLED
                : rule_event(game, DC_EVENT_DOWNED, actor) ? FATE_DOWNED
                                                           : FATE_STANDS;
    return victim->damage == total(game, DC_EVENT_DAMAGE, actor) &&
           victim->healed == total(game, DC_EVENT_HEAL, actor) && victim->fate == fate &&
           turned == (victim->response == RESPONSE_TURNS) &&
           (victim->is_user || victim->falls_in != NO_REFERENCE ||
            point_equal(victim->lands, actor->at));
}

static void compare(const trial *trial)
{
    const game *game = trial->game;
    bool chancy = count_events(game, EVENT_MISSED) > 0;
    LIST_EACH (const victim, each, trial->forecast.victims)
        chancy |= each->chance < 100 && trial->forecast.victims.count > 1;
    for (int32_t i = 0; i < trial->places.count; i++) {
        const actor *actor = &game->actors.items[i];
        const victim *victim = victim_in(&trial->forecast, actor);
        const char *item = game_item(game, trial->forecast.item)->id;
        if (!victim && was_harmed(trial, actor))
            ck_abort_msg("seed %d: %s harmed %s unforeseen", (int)game->seed, item,
                         actor_name(game, actor));
        if (victim && !chancy && !came_true(trial, victim, actor))
            ck_abort_msg("seed %d: %s on %s was misforecast", (int)game->seed, item,
                         actor_name(game, actor));
    }
}

/* Returns whether there was something to compare. */
static bool try_action(trial *trial)
{
    game *game = trial->game;
    command command = choose_action(trial);
    if (forecast_command(game, game_player(game), command, &trial->forecast) != ACCEPTED)
        return false;
    const view view = game->view;
    take_stock(trial);
    command_perform_overridden(game, game_player(game), command);
    if (trial->forecast.fuse > 0) {
        const charge *fuse = &game->fuses.items[game->fuses.count - 1];
        forecast_fuse(game, fuse, &trial->forecast);
        take_stock(trial);
        clock_burst_fuse(game, game->fuses.count - 1);
    }
    if (!was_all_in_view(trial, &view))
        return false;
    compare(trial);
    return trial->forecast.victims.count > 0;
}

static int try_district(trial *trial, uint64_t seed)
{
    const game_data *data = shipped_data();
    game *game = trial->game = game_new(data->content, data->rules, seed);
    int compared = 0;
    dc_set_mode(game->world, random_below(&trial->random, dc_count(game->world, DC_NAMES_MODE)));
    campaign_begin(game, NULL);
    campaign_skip_to(game, random_below(&trial->random, game->content->districts.count));
    LIST_PUSH(game->perks, random_below(&trial->random, game->content->perks.count));
    dc_set_roll_hook(game->world, statuses_land, NULL);
    clock_advance(game, (dc_time)random_below(&trial->random, 12) * TURN);
    campaign_progress(game)->outcome =
        RUN_NONE; /* levels and amends are the campaign's answer, afterwards */
    for (int i = 0; i < 60 && actor_is_up(game, game_player(game)); i++)
        compared += try_action(trial);
    game_free(game);
    return compared;
}

TEST("in generated districts the forecast is the result, and nobody else is harmed")
{
    long left = unit_count("DANGERCLOSE_FORECASTS", 2000);
    trial trial = {.random = random_from(1, 0)};
    for (uint64_t seed = 1; left > 0; seed++)
        left -= try_district(&trial, seed);
    forecast_free(&trial.forecast);
    LIST_FREE(trial.places);
}
