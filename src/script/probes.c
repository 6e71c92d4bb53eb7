/* The probes that need no cause, and the clock. */
#include "campaign/campaign.h"
#include "script/statements.h"
#include "sim/actors/roster.h"
#include "sim/turn/clock.h"

void do_cure(line *line)
{
    static const char *const keys[] = {"immune", NULL};
    dc_actor target = take_actor(line)->handle;
    int32_t status = take_rule_word(line, DC_NAMES_STATUS);
    uint32_t given = 0;
    dc_time immunity = take_key(line, keys, &given) >= 0 ? take_span(line, "immune", 0) : 0;
    if (line_is_whole(line))
        line_answer(line, dc_cure(line->game->world, target, status, immunity));
}

void do_invulnerable(line *line)
{
    dc_actor actor = take_actor(line)->handle;
    dc_time span = take_span(line, "time", 0);
    if (line_is_whole(line))
        line_answer(line, dc_set_invulnerable(line->game->world, actor, span));
}

void do_combat(line *line)
{
    static const char *const switches[] = {"off", "on", "no", "yes", NULL};
    dc_actor actor = take_actor(line)->handle;
    bool fighting = take_choice(line, switches, "switch") % 2 == 1;
    if (line_is_whole(line))
        line_answer(line, dc_set_combat(line->game->world, actor, fighting));
}

void do_join(line *line)
{
    actor *actor = take_actor(line);
    int joined = take_choice(line, side_names, "side");
    if (line_is_whole(line))
        roster_join(line->game, actor, (side)joined);
}

void do_amends(line *line)
{
    dc_world *world = line->game->world;
    dc_actor offended = take_actor(line)->handle;
    const actor *player = line_has_more(line) ? take_actor(line) : game_player(line->game);
    if (line_is_whole(line))
        line_answer(line,
                    dc_make_amends(world, offended, dc_get_actor(world, player->handle)->team));
}

void do_start_revive(line *line)
{
    dc_actor reviver = take_actor(line)->handle;
    dc_actor target = take_actor(line)->handle;
    if (line_is_whole(line))
        line_answer(line, dc_start_revive(line->game->world, reviver, target));
}

void do_stop_revive(line *line)
{
    dc_actor either = take_actor(line)->handle;
    if (line_is_whole(line))
        line_answer(line, dc_cancel_revive(line->game->world, either));
}

void do_attempt(line *line)
{
    dc_actor actor = take_actor(line)->handle;
    dc_act act = (dc_act)take_rule_word(line, DC_NAMES_ACT);
    const char *ability = line_has_more(line) ? take_word(line, "ability") : NULL;
    if (line_is_whole(line) && !dc_attempt(line->game->world, actor, act, ability))
        line_answer(line, DC_ERROR_ARGUMENT);
}

/* Whether anything but the library's timers can happen. */
static bool is_lively(const game *game)
{
    return game->living.count > 1 || game->fuses.count > 0 || game->zones.count > 0 ||
           campaign_progress(game)->outcome == RUN_GOING;
}

/* Short steps keep the events few, and let a statement that runs away be stopped. */
static dc_time next_step(const game *game, dc_time left)
{
    dc_time step = is_lively(game) ? TURN : dc_next_deadline(game->world) - game_now(game);
    return step < left ? step : left;
}

void do_advance(line *line)
{
    game *game = line->game;
    dc_time most = is_lively(game) ? (dc_time)WAIT_LIMIT * TURN : DC_MAX_SPAN;
    dc_time left = take_quantity(line, QUANTITY_TIME, "time", 0, most);
    int64_t first_event = line->runner->event_count;
    if (left > DC_MAX_TIME - game_now(game))
        line_reject(line, "that is past the end of the clock");
    while (line_is_whole(line) && left > 0 && !game_is_over(game)) {
        dc_time step = next_step(game, left);
        clock_advance(game, step);
        left -= step;
        runner_flush(line->runner);
        limit_events(line, first_event);
    }
}
