/* Probes: statements that call the library directly, with no command and no turn. These are the
 * ones that need no cause (hits.c has the rest), and `advance`, `roll`, `dice` and `reload`. */
#include <stdlib.h>

#include "campaign/progress.h"
#include "script/line.h"
#include "script/statements.h"
#include "sim/ground.h"
#include "sim/roster.h"
#include "store/save.h"
#include "turn/clock.h"

enum { ROLL_LIMIT = 1000 }; /* forced and not yet made */

static void do_cure(line *line)
{
    enum { IMMUNE, KEY, BY };
    static const char *const keys[] = {[IMMUNE] = "immune", [KEY] = "key", [BY] = "by", NULL};
    dc_world *world = line->game->world;
    dc_actor target = take_actor(line)->handle;
    int32_t status = take_rule_word(line, DC_NAMES_STATUS);
    dc_time immunity = 0;
    const char *only_key = NULL;
    dc_actor only_by = DC_NOBODY;
    uint32_t given = 0;
    for (int key; (key = take_key(line, keys, &given)) >= 0;) {
        if (key == IMMUNE)
            immunity = take_span(line, "immune", 0);
        else if (key == KEY)
            only_key = take_word(line, "key");
        else
            only_by = take_handle(line);
    }
    if (immunity > 0 && (only_key || only_by))
        line_reject(line, "only a cure of every instance gives immunity");
    NOTE(line, NOTE_STEP, "cure", actor_fact("target", target),
         word_fact("status", DC_NAMES_STATUS, status), time_fact("immunity", immunity),
         text_fact("key", only_key), actor_fact("source", only_by));
    if (line_is_whole(line))
        line_answer(line, only_key || only_by
                              ? dc_cure_matching(world, target, status, only_key, only_by)
                              : dc_cure(world, target, status, immunity));
}

static void do_cure_instance(line *line)
{
    dc_actor target = take_actor(line)->handle;
    int32_t count = dc_get_actor(line->game->world, target)->status_count;
    int32_t number = take_number(line, "number of the status", 1, DC_MAX_INSTANCES);
    if (line_is_whole(line) && number > count)
        line_fail(line, "expected at least %d statuses, found %d", number, count);
    NOTE(line, NOTE_STEP, "cure_instance", actor_fact("target", target),
         {"number", .number = number});
    if (line_is_whole(line))
        line_answer(line, dc_cure_instance(line->game->world, target, number - 1));
}

static void do_cure_tag(line *line)
{
    static const char *const keys[] = {"immune", NULL};
    dc_actor target = take_actor(line)->handle;
    int32_t tag = take_rule_word(line, DC_NAMES_TAG);
    uint32_t given = 0;
    dc_time immunity = take_key(line, keys, &given) >= 0 ? take_span(line, "immune", 0) : 0;
    NOTE(line, NOTE_STEP, "cure_tag", actor_fact("target", target),
         word_fact("tag", DC_NAMES_TAG, tag), time_fact("immunity", immunity));
    if (line_is_whole(line))
        line_answer(line, dc_cure_tagged(line->game->world, target, UINT64_C(1) << tag, immunity));
}

static void do_respawn(line *line)
{
    actor *actor = take_actor(line);
    point room;
    if (!line_is_whole(line))
        return;
    NOTE(line, NOTE_STEP, "respawn", actor_fact("actor", actor->handle));
    line_answer(line, dc_respawn(line->game->world, actor->handle));
    if (!actor->present && ground_find_room(line->game, actor->at, SIGHT_LIMIT, &room))
        roster_place(line->game, actor, room);
}

static void do_invulnerable(line *line)
{
    dc_actor actor = take_actor(line)->handle;
    dc_time span = take_span(line, "time", 0);
    NOTE(line, NOTE_STEP, "invulnerable", actor_fact("actor", actor), time_fact("time", span));
    if (line_is_whole(line))
        line_answer(line, dc_set_invulnerable(line->game->world, actor, span));
}

static void do_combat(line *line)
{
    static const char *const switches[] = {"off", "on", "no", "yes", NULL};
    dc_actor actor = take_actor(line)->handle;
    bool fighting = take_choice(line, switches, "switch") % 2 == 1;
    NOTE(line, NOTE_STEP, "combat", actor_fact("actor", actor),
         {"fighting", fighting, .type = FACT_SWITCH});
    if (line_is_whole(line))
        line_answer(line, dc_set_combat(line->game->world, actor, fighting));
}

static void do_join(line *line)
{
    actor *actor = take_actor(line);
    int joined = take_choice(line, side_names, "side");
    NOTE(line, NOTE_ACTOR, "adjust", actor_fact("actor", actor->handle));
    if (line_is_whole(line))
        roster_join(line->game, actor, (side)joined);
}

static void do_amends(line *line)
{
    dc_world *world = line->game->world;
    dc_actor offended = take_actor(line)->handle;
    const actor *player = line_has_more(line) ? take_actor(line) : game_player(line->game);
    int32_t team = dc_get_actor(world, player->handle)->team;
    NOTE(line, NOTE_STEP, "amends", actor_fact("actor", offended), {"team", .number = team});
    if (line_is_whole(line))
        line_answer(line, dc_make_amends(world, offended, team));
}

static void do_start_revive(line *line)
{
    static const char *const keys[] = {"time", NULL};
    dc_world *world = line->game->world;
    dc_actor reviver = take_actor(line)->handle;
    dc_actor target = take_actor(line)->handle;
    uint32_t given = 0;
    dc_time span = take_key(line, keys, &given) >= 0
                       ? take_quantity(line, QUANTITY_TIME, "time", 1, DC_MAX_SPAN)
                       : 0;
    NOTE(line, NOTE_STEP, "start_revive", actor_fact("source", reviver),
         actor_fact("target", target), time_fact(span ? "time" : NULL, span));
    if (line_is_whole(line))
        line_answer(line, span ? dc_start_timed_revive(world, reviver, target, span)
                               : dc_start_revive(world, reviver, target));
}

static void do_stop_revive(line *line)
{
    dc_actor either = take_actor(line)->handle;
    NOTE(line, NOTE_STEP, "stop_revive", actor_fact("actor", either));
    if (line_is_whole(line))
        line_answer(line, dc_cancel_revive(line->game->world, either));
}

static void do_instant_revive(line *line)
{
    static const char *const keys[] = {"hp", NULL};
    dc_world *world = line->game->world;
    dc_actor reviver = take_instigator(line);
    dc_actor target = take_actor(line)->handle;
    uint32_t given = 0;
    int32_t percent = take_key(line, keys, &given) >= 0 ? take_percent(line, "hp", 1, 100) : 0;
    NOTE(line, NOTE_STEP, "instant_revive", actor_fact("source", reviver),
         actor_fact("target", target), {percent ? "percent" : NULL, .number = percent});
    if (line_is_whole(line))
        line_answer(line, percent ? dc_revive_with(world, reviver, target, percent)
                                  : dc_revive(world, reviver, target));
}

static void do_clear_strikes(line *line)
{
    dc_actor actor = take_actor(line)->handle;
    NOTE(line, NOTE_STEP, "clear_strikes", actor_fact("actor", actor));
    if (line_is_whole(line))
        line_answer(line, dc_clear_strikes(line->game->world, actor));
}

static void do_attempt(line *line)
{
    dc_actor actor = take_actor(line)->handle;
    dc_act act = (dc_act)take_rule_word(line, DC_NAMES_ACT);
    const char *ability = line_has_more(line) ? take_word(line, "ability") : NULL;
    NOTE(line, NOTE_STEP, "attempt", actor_fact("actor", actor),
         word_fact("act", DC_NAMES_ACT, act), text_fact("ability", ability));
    if (line_is_whole(line) && !dc_attempt(line->game->world, actor, act, ability))
        line_answer(line, DC_ERROR_ARGUMENT);
}

/* Whether anything but the library's timers can happen. */
static bool has_activity(const game *game)
{
    return game->living.count > 1 || game->fuses.count > 0 || game->zones.count > 0 ||
           campaign_progress(game)->outcome == RUN_GOING;
}

/* Time passes in short steps, so that events are flushed often and their limit is noticed. */
static dc_time next_step(const game *game, dc_time left)
{
    dc_time step = has_activity(game) ? TURN : dc_next_deadline(game->world) - game_now(game);
    return step < left ? step : left;
}

static void do_advance(line *line)
{
    game *game = line->game;
    dc_time most = has_activity(game) ? (dc_time)WAIT_LIMIT * TURN : DC_MAX_SPAN;
    dc_time left = take_quantity(line, QUANTITY_TIME, "time", 0, most);
    if (left > DC_MAX_TIME - game_now(game))
        line_reject(line, "that is past the end of the clock");
    NOTE(line, NOTE_CLOCK, "advance", time_fact("time", left));
    while (line_is_whole(line) && left > 0 && !game_is_over(game)) {
        dc_time step = next_step(game, left);
        clock_advance(game, step);
        left -= step;
        line_flush_events(line);
    }
}

static void do_roll(line *line)
{
    forced_roll forced = {.purpose = take_rule_word(line, DC_NAMES_PURPOSE)};
    bool is_percent = forced.purpose == DC_PURPOSE_STATUS || forced.purpose == DC_PURPOSE_HIT;
    forced.result = take_number(line, "roll", 1, is_percent ? 100 : DC_MAX_AMOUNT);
    if (line->scenario->rolls.count == ROLL_LIMIT)
        line_reject(line, "at most %d forced rolls may be waiting", ROLL_LIMIT);
    if (line_is_whole(line))
        LIST_PUSH(line->scenario->rolls, forced);
}

static void do_dice(line *line)
{
    static const char *const ways[] = {
        [DC_DICE_ROLLED] = "rolled", [DC_DICE_SUCCEED] = "succeed", [DC_DICE_FAIL] = "fail", NULL};
    int way = take_choice(line, ways, "way for the dice");
    if (!line_is_whole(line))
        return;
    NOTE(line, NOTE_STEP, "dice", text_fact("dice", ways[way]));
    line->scenario->dice = (dc_dice)way;
    line_answer(line, dc_set_dice(line->game->world, line->scenario->dice));
}

static void do_reload(line *line)
{
    if (!line_is_whole(line))
        return;
    NOTE(line, NOTE_STEP, "reload", {0});
    problem why;
    buffer saved = save_encode(line->game, NULL);
    game *loaded = save_decode("save", saved.data, saved.size, line->game->content, NULL, &why);
    free(saved.data);
    if (loaded)
        scenario_replace_game(line->scenario, line->game = loaded, false);
    else
        line_fail(line, "the saved game does not load: %s", why.text + why.cause);
}

const statement_form probes_statements[] = {
    {"cure", do_cure, ACTS},
    {"cure-instance", do_cure_instance, ACTS},
    {"cure-tag", do_cure_tag, ACTS},
    {"respawn", do_respawn, ACTS},
    {"invulnerable", do_invulnerable, ACTS},
    {"combat", do_combat, ACTS},
    {"join", do_join, ACTS},
    {"amends", do_amends, MAY_BE_REFUSED},
    {"start-revive", do_start_revive, MAY_BE_REFUSED},
    {"stop-revive", do_stop_revive, MAY_BE_REFUSED},
    {"instant-revive", do_instant_revive, MAY_BE_REFUSED},
    {"clear-strikes", do_clear_strikes, ACTS},
    {"attempt", do_attempt, ACTS},
    {"advance", do_advance, ACTS},
    {"roll", do_roll, ACTS},
    {"dice", do_dice, ACTS},
    {"reload", do_reload, ACTS},
    {0},
};
