/* The bots by name, and how each comes to its next command. */
#include "bots/bot.h"

#include <stdlib.h>

#include "ai/ai.h"
#include "bots/parts.h"
#include "campaign/boards.h"
#include "campaign/objective.h"
#include "campaign/people.h"
#include "campaign/plan.h"
#include "campaign/travel.h"
#include "sim/actor.h"
#include "sim/senses.h"
#include "turn/scratch.h"

/* Random commands, drawn so that enough of them are accepted to take a game somewhere. */

enum {
    MOVE_CHANCE = 50,
    WILD_CHANCE = 5, /* of an argument that is drawn from anything at all */
    AIM_REACH = 6,
};

static int32_t random_item(random_stream *random, const game *game)
{
    if (game->holdings.count == 0 || random_percent(random, WILD_CHANCE))
        return random_between(random, NO_REFERENCE, game->content->items.count - 1);
    return game->holdings.items[random_below(random, game->holdings.count)].item;
}

static point random_place(random_stream *random, const game *game)
{
    int reach =
        random_percent(random, WILD_CHANCE) ? BOARD_LIMIT : random_between(random, 1, AIM_REACH);
    point at = game_player(game)->at;
    at.x += random_between(random, -reach, reach);
    at.y += random_between(random, -reach, reach);
    return at;
}

command random_command(random_stream *random, const game *game)
{
    command command = {VERB_MOVE, NO_REFERENCE, NOWHERE};
    if (!random_percent(random, MOVE_CHANCE))
        command.verb = (verb)random_below(random, VERB_COUNT);
    unsigned takes = verb_forms[command.verb].takes;
    if (takes & TAKES_DIRECTION)
        command.what = random_below(random, DIRECTION_COUNT);
    if (takes & TAKES_ITEM)
        command.what = random_item(random, game);
    if (takes & TAKES_ORDER)
        command.what = random_below(random, ORDER_COUNT);
    if (takes & TAKES_CHOICE)
        command.what = random_below(random, REWARD_CHOICES);
    if (takes & TAKES_PERK)
        command.what = random_below(random, game->content->perks.count);
    if ((takes & TAKES_PLACE) && !random_percent(random, WILD_CHANCE))
        command.at = random_place(random, game);
    return command;
}

/* The kinds of bot, and the order of a bot's concerns: a reward that is due, a fight or a
 * fall, an errand, and the way on. */

enum {
    BOT_LANE = 0xb07,
    KEPT_MEMBERS = 2,
    FREE_COMMAND_LIMIT = 8, /* on one turn */
    RANDOM_TRIES = 50,
    LINGERING = 10, /* turns of a calm, after which it leaves even someone who is down */
    GIVING_UP = 20, /* turns on a board, after which it leaves as soon as it may */
    LAST_TURNS = 3, /* of bleeding, at which it gives up on a rescue */
};

const char *const bot_names[] = {"careful",   "reckless", "no-grenades", "random", "tactless",
                                 "frag-only", "lazy",     "planner",     "saint",  NULL};

static const temperament temperaments[BOT_KINDS] = {
    [BOT_RECKLESS] = {.ignores_victims = true, .ignores_patience = true},
    [BOT_NO_GRENADES] = {.never_throws = true},
    [BOT_TACTLESS] = {.ignores_patience = true},
    [BOT_FRAG_ONLY] = {.only_grenade = "frag"},
    [BOT_LAZY] = {.wants_damage = true},
    [BOT_PLANNER] = {.looks_ahead = true},
    [BOT_SAINT] = {.never_hits_own = true},
};

bot *bot_new(bot_kind kind, uint64_t seed)
{
    bot *bot = allocate(sizeof *bot);
    bot->kind = kind;
    bot->temperament = &temperaments[kind];
    bot->random = random_from(seed, BOT_LANE);
    bot->district = NO_REFERENCE;
    return bot;
}

void bot_free(bot *bot)
{
    scratch_free(bot->known);
    scratch_free(bot->ahead);
    scratch_free(bot->tried);
    LIST_FREE(bot->route);
    LIST_FREE(bot->calls);
    LIST_FREE(bot->options);
    LIST_FREE(bot->replies);
    LIST_FREE(bot->aims);
    LIST_FREE(bot->marks);
    LIST_FREE(bot->statuses);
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

bool bot_try(const game *game, command wanted, command *chosen)
{
    *chosen = wanted;
    return check_command(game, game_player(game), wanted) == ACCEPTED;
}

/* Choices of a run */

typedef enum draw_for { FOR_PERK, FOR_REWARD, FOR_SIDE_ROOM, FOR_FORK } draw_for;

/* These are drawn by the seed and the place in the run alone, so every bot draws alike. */
static int draw(const game *game, draw_for what, int count)
{
    uint64_t place =
        (uint64_t)route_number(game) << 32 |
        (uint64_t)(what == FOR_PERK ? game->perks.count : campaign_progress(game)->board);
    random_stream random =
        random_from(game->seed + random_mix(place), BOT_LANE + 2 + (uint64_t)what);
    return random_below(&random, count);
}

static bool take_reward(const game *game, command *chosen)
{
    int32_t perks[PERK_CHOICES];
    int count = levels_perk_offer(game, perks);
    if (count > 0)
        return bot_try(game, (command){VERB_PERK, perks[draw(game, FOR_PERK, count)], NOWHERE},
                       chosen);
    count = campaign_progress(game)->rewards.count;
    return count > 0 &&
           bot_try(game, (command){VERB_CHOOSE, draw(game, FOR_REWARD, count), NOWHERE}, chosen);
}

static bool leave(const game *game, command *chosen)
{
    if (draw(game, FOR_SIDE_ROOM, 2) && bot_try(game, command_bare(VERB_DETOUR, NOWHERE), chosen))
        return true;
    int32_t offers[FORK_LIMIT];
    int count = boards_is_last(game) ? route_offers(game, offers) : 0;
    int32_t way = count > 1 ? offers[draw(game, FOR_FORK, count)] : NO_REFERENCE;
    return bot_try(game, (command){VERB_LEAVE, way, NOWHERE}, chosen);
}

/* It waits for a rescue until one more turn, or one more blow, could be the end. */
static bool retreat(const game *game, command *chosen)
{
    const actor *player = game_player(game);
    dc_time margin = (dc_time)LAST_TURNS * TURN;
    if (player->foe)
        margin += dc_get_setting(game->world, DC_SETTING_BLEEDOUT_PER_HIT);
    return dc_time_left(game->world, player->handle, DC_TIMER_BLEEDOUT) <= margin &&
           !actor_info(game, player)->reviver &&
           bot_try(game, command_bare(VERB_RETREAT, NOWHERE), chosen);
}

/* Goals */

bool bot_head_for(bot *bot, const game *game, point goal, command *chosen)
{
    direction way;
    bot->goal = goal;
    if (!board_contains(&game->board, goal) || point_equal(goal, game_player(game)->at)) {
        bot->route.count = 0;
        return false;
    }
    return ai_travel(game, goal, &bot->route, &way) &&
           bot_try(game, options_step(game, way), chosen);
}

static bool needs_lifting(const game *game, const actor *other)
{
    return actor_is_downed(game, other) && side_is_friendly(actor_side(game, other)) &&
           !actor_info(game, other)->reviver;
}

static bool is_standing_enemy(const game *game, const actor *other)
{
    return actor_is_up(game, other) && actor_side(game, other) == SIDE_HOSTILE;
}

/* Where the nearest such creature is, or NOWHERE. */
static point nearest(const game *known, bool (*is_such)(const game *, const actor *))
{
    point from = game_player(known)->at;
    const actor *found = NULL;
    LIST_EACH (actor *const, each, known->living)
        if (is_such(known, *each) &&
            (!found || point_squared(from, (*each)->at) < point_squared(from, found->at)))
            found = *each;
    return found ? found->at : NOWHERE;
}

/* In which the player must kneel by one of the fallen, so as to be in time for any other who can
 * be saved too. */
static int32_t turns_to_lift(const game *known, const actor *first)
{
    const dc_world *world = known->world;
    dc_time left = dc_time_left(world, first->handle, DC_TIMER_BLEEDOUT);
    LIST_EACH (actor *const, each, known->living) {
        dc_time later = dc_time_left(world, (*each)->handle, DC_TIMER_BLEEDOUT) -
                        dc_get_setting(world, DC_SETTING_REVIVE_TIME) -
                        (dc_time)TURN * point_steps(first->at, (*each)->at);
        if (*each != first && needs_lifting(known, *each) && later < left &&
            later >= (dc_time)TURN * (point_steps(game_player(known)->at, first->at) - 1))
            left = later;
    }
    return (int32_t)(left / TURN < INT32_MAX ? left / TURN : INT32_MAX);
}

/* Whoever is down comes first, then whatever traps someone, the objective, and the nearest enemy.
 * Where people are escorted, the objective's goal is theirs and not the player's. */
static point choose_goal(bot *bot, const game *game, const objective *objective)
{
    bool on_board = boards_are_played(game);
    point fallen = nearest(bot->known, needs_lifting);
    bot->turns_for_goal = NO_HURRY;
    if (!point_equal(fallen, NOWHERE)) {
        bot->turns_for_goal = turns_to_lift(bot->known, game_actor_at(bot->known, fallen));
        return fallen;
    }
    if (on_board && objective->met && plan_site(game)->is_barred) {
        bot->turns_for_goal = objective->turns_left < 0 ? INT32_MAX : objective->turns_left;
        return plan_site(game)->heart;
    }
    if (!objective->has_goal || (on_board && objective->task == TASK_ESCORT))
        return nearest(bot->known, is_standing_enemy);
    if (on_board && (board_traits(&bot->known->board, objective->goal) & TERRAIN_GOAL))
        bot->turns_for_goal = objective->turns_left < 0 ? INT32_MAX : objective->turns_left;
    return objective->goal;
}

/* Playing */

static bool is_pressed(const game *known)
{
    return senses_fight_is_on(known) || known->fuses.count > 0 ||
           actor_info(known, game_player(known))->patient;
}

static bool stays_for_someone(const bot *bot, const game *game)
{
    if (!boards_are_played(game))
        return bot->turns_for_goal != NO_HURRY;
    return boards_turns(game) < LINGERING &&
           !point_equal(nearest(bot->known, people_would_be_left), NOWHERE);
}

static bool play_well(bot *bot, const game *game, command *chosen)
{
    if (take_reward(game, chosen))
        return true;
    if (!actor_is_up(game, game_player(game)))
        return retreat(game, chosen);
    bot->known = scratch_copy(bot->known, game, game_player(game));
    const objective objective = objective_current(game);
    point goal = choose_goal(bot, game, &objective);
    bool stays = stays_for_someone(bot, game);
    if (is_pressed(bot->known) || (boards_are_played(game) && bot->turns_for_goal != NO_HURRY)) {
        (void)bot_head_for(bot, game, goal, chosen);
        return calls_make_amends(bot, game, chosen) ||
               ((objective.met || boards_turns(game) >= GIVING_UP) && !stays &&
                leave(game, chosen)) ||
               bot_try(game, search_best(bot, true), chosen);
    }
    bot->goal = goal;
    command tending = search_best(bot, false);
    if (tending.verb != VERB_WAIT && bot_try(game, tending, chosen))
        return true;
    if (stays)
        return bot_head_for(bot, game, goal, chosen);
    return calls_pay(bot, game, chosen) || (objective.met && leave(game, chosen)) ||
           bot_head_for(bot, game, goal, chosen);
}

static bool play_at_random(bot *bot, const game *game, command *chosen)
{
    for (int tries = 0; tries < RANDOM_TRIES; tries++) {
        command command = random_command(&bot->random, game);
        if (command.verb != VERB_ABANDON && bot_try(game, command, chosen))
            return true;
    }
    return false;
}

/* A fight is getting somewhere when the player fells an enemy, and half as much on hurting one. */
static void note_progress(bot *bot, const game *game)
{
    const dc_actor_info *score = actor_info(game, game_player(game));
    bot->restlessness += senses_fight_is_on(game) ? 2 : -(bot->restlessness > 0);
    if (score->kills > bot->kills)
        bot->restlessness = 0;
    else if (score->damage > bot->damage)
        bot->restlessness /= 2;
    bot->kills = score->kills;
    bot->damage = score->damage;
}

static void keep_up(bot *bot, const game *game)
{
    if (bot->turn != game->turns)
        note_progress(bot, game);
    bot->free_commands = bot->turn == game->turns ? bot->free_commands + 1 : 0;
    bot->turn = game->turns;
    bot->saw_clean_throw = false;
    const progress *progress = campaign_progress(game);
    if (bot->district == progress->district && bot->board == progress->board)
        return;
    bot->district = progress->district;
    bot->board = progress->board;
    bot->route.count = bot->calls.count = 0;
    bot->calling = bot->restlessness = 0;
}

command bot_choose(bot *bot, const game *game)
{
    command chosen;
    keep_up(bot, game);
    bool has_chosen = bot->free_commands < FREE_COMMAND_LIMIT &&
                      (bot->kind == BOT_RANDOM ? play_at_random : play_well)(bot, game, &chosen);
    return has_chosen ? chosen : command_bare(VERB_WAIT, NOWHERE);
}

bool bot_saw_clean_throw(const bot *bot)
{
    return bot->saw_clean_throw;
}
