/* The order of a bot's concerns. */
#include "campaign/levels.h"

#include <stdlib.h>

#include "campaign/progress.h"
#include "study/bots/plan.h"

enum {
    BOT_LANE = 0xb07,
    KEPT_MEMBERS = 2,
    FREE_COMMAND_LIMIT = 8, /* on one turn */
    RANDOM_TRIES = 50,
    LAST_TURNS = 3, /* of bleeding, at which it gives up on a rescue */
};

const char *const bot_names[] = {"careful",  "reckless",  "no-grenades", "random",
                                 "tactless", "frag-only", "lazy",        NULL};

bot *bot_new(bot_kind kind, uint64_t seed)
{
    bot *bot = allocate(sizeof *bot);
    bot->kind = kind;
    bot->random = random_from(seed, BOT_LANE);
    bot->district = NO_REFERENCE;
    return bot;
}

void bot_free(bot *bot)
{
    LIST_FREE(bot->route);
    LIST_FREE(bot->calls);
    LIST_FREE(bot->aims);
    forecast_free(&bot->forecast);
    free(bot);
}

void bot_pick_squad(run_start *start, const content *content)
{
    const campaign_plan *plan = &content->campaign;
    if (plan->heroes.count == 0 || plan->recruits.count == 0)
        return;
    const reference_list *own =
        &content->heroes.items[start->hero == NO_REFERENCE ? plan->heroes.items[0] : start->hero]
             .squad;
    random_stream random = random_from(start->seed, BOT_LANE + 1);
    for (start->squad_count = 0; start->squad_count < own->count; start->squad_count++)
        start->squad[start->squad_count] = own->items[start->squad_count];
    /* The hero's first two are those that it needs most. */
    for (int32_t slot = KEPT_MEMBERS; slot < own->count; slot++) {
        int32_t other = plan->recruits.items[random_below(&random, plan->recruits.count)];
        if (!references_hold(&(reference_list){start->squad, start->squad_count, SQUAD_CHOICES},
                             other))
            start->squad[slot] = other;
    }
}

bool plan_try(plan *plan, command command)
{
    plan->command = command;
    return check_command(plan->whole, plan->self, command) == ACCEPTED;
}

/* Like any player who has read the status, it presses the opposite key when it is confused. */
bool plan_step(plan *plan, point step)
{
    command move = step_command(plan->self, step);
    if (dc_ask(plan->game->world, plan->self->handle, DC_ACT_MOVE, NULL)->answer ==
        DC_ANSWER_REVERSED)
        move.what = (move.what + DIRECTION_COUNT / 2) % DIRECTION_COUNT;
    return plan_try(plan, move);
}

bool plan_wait(plan *plan)
{
    plan->command = command_bare(VERB_WAIT, NOWHERE);
    return true;
}

static bool take_perk(plan *plan)
{
    int32_t perks[PERK_CHOICES];
    int count = levels_perk_offer(plan->game, perks);
    return count > 0 &&
           plan_try(plan,
                    (command){VERB_PERK, perks[random_below(&plan->bot->random, count)], NOWHERE});
}

/* It waits for a rescue until one more turn, or one more blow, could be the end. */
static bool lie_downed(plan *plan)
{
    const dc_world *world = plan->game->world;
    dc_time margin = (dc_time)LAST_TURNS * TURN;
    if (plan->self->foe)
        margin += dc_get_setting(world, DC_SETTING_BLEEDOUT_PER_HIT);
    bool failing = dc_time_left(world, plan->self->handle, DC_TIMER_BLEEDOUT) <= margin &&
                   !dc_get_actor(world, plan->self->handle)->reviver;
    return (failing && plan_try(plan, (command){VERB_RETREAT, NO_REFERENCE, NOWHERE})) ||
           plan_wait(plan);
}

static bool dodge(plan *plan)
{
    point step;
    return step_to_safety(&plan->walker, &step) && plan_step(plan, step);
}

static bool keep_reviving(plan *plan)
{
    return dc_get_actor(plan->game->world, plan->self->handle)->patient && plan_wait(plan);
}

static harm_weights harm_weights_of(const bot *bot)
{
    if (bot->kind == BOT_RECKLESS)
        return (harm_weights){.self = 200};
    return (harm_weights){.self = 200,
                          .ally = 130,
                          .friend = 130,
                          .neutral = 200,
                          .tactless = bot->kind == BOT_TACTLESS};
}

static void look_about(plan *plan)
{
    const game *game = plan->game;
    plan->scene = scene_take(game, plan->self, harm_weights_of(plan->bot));
    walker_init(&plan->walker, game, plan->self);
    plan->walker.ventures = true;
    plan->health = health_of(game, plan->self);
    plan_notice_calls(plan);
}

static bool play_well(plan *plan)
{
    if (take_perk(plan))
        return true;
    if (!actor_is_up(plan->game, plan->self))
        return lie_downed(plan);
    look_about(plan);
    return plan_orders(plan) || dodge(plan) || keep_reviving(plan) || plan_make_amends(plan) ||
           plan_kneel_at_once(plan) || plan_use_item(plan) || plan_rescue(plan) ||
           plan_breach(plan) || plan_footwork(plan) || plan_errands(plan) || plan_journey(plan);
}

static bool play_at_random(plan *plan)
{
    for (int tries = 0; tries < RANDOM_TRIES; tries++) {
        command command = random_command(&plan->bot->random, plan->game);
        if (command.verb != VERB_ABANDON && plan_try(plan, command))
            return true;
    }
    return false;
}

static void keep_up(bot *bot, const game *game)
{
    bot->free_commands = bot->turn == game->turns ? bot->free_commands + 1 : 0;
    bot->turn = game->turns;
    if (bot->district == campaign_progress(game)->district)
        return;
    bot->district = campaign_progress(game)->district;
    bot->route.count = bot->calls.count = 0;
    bot->calling = 0;
}

command bot_choose(bot *bot, const game *game)
{
    const struct game known = scene_remembered_game(game);
    plan plan = {.bot = bot, .game = &known, .whole = game, .self = game_player(game)};
    keep_up(bot, game);
    bool chosen = bot->free_commands < FREE_COMMAND_LIMIT &&
                  (bot->kind == BOT_RANDOM ? play_at_random(&plan) : play_well(&plan));
    return chosen ? plan.command : command_bare(VERB_WAIT, NOWHERE);
}
