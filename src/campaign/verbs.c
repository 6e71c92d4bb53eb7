/* One table says, for each of the campaign's verbs, when it is allowed, what it does and how
 * long it takes. */
#include "campaign/verbs.h"

#include "campaign/boards.h"
#include "campaign/dealings.h"
#include "campaign/ending.h"
#include "campaign/levels.h"
#include "campaign/people.h"
#include "campaign/rewards.h"
#include "campaign/route.h"
#include "campaign/tasks.h"
#include "campaign/travel.h"
#include "sim/actors/actor.h"

static refusal check_in_run(const game *game, command command)
{
    (void)command;
    return campaign_progress(game)->outcome == RUN_GOING ? ACCEPTED : REFUSED_NO_CAMPAIGN;
}

static refusal check_perk(const game *game, command command)
{
    int32_t perks[PERK_CHOICES];
    for (int i = levels_perk_offer(game, perks); i-- > 0;)
        if (perks[i] == command.what)
            return ACCEPTED;
    return REFUSED_NO_PERK;
}

static refusal check_retreat(const game *game, command command)
{
    (void)command;
    if (!actor_is_downed(game, game_player(game)))
        return REFUSED_NOT_DOWNED;
    return !campaign_progress(game)->retreated && !boards_are_played(game) &&
                   !actor_is_fixed(game, game_player(game)) && people_bearer(game)
               ? ACCEPTED
               : REFUSED_NO_RETREAT;
}

static refusal check_free_to_go(const game *game, command command)
{
    const actor *player = game_player(game);
    if (check_in_run(game, command) != ACCEPTED)
        return REFUSED_NO_CAMPAIGN;
    if (!boards_are_played(game) && !(board_traits(&game->board, player->at) & TERRAIN_EXIT))
        return REFUSED_NOT_AT_EXIT;
    if (!tasks_may_leave(game))
        return REFUSED_OBJECTIVE;
    return actor_is_fixed(game, player) ? REFUSED_HELD : ACCEPTED;
}

static refusal check_leaving(const game *game, command command)
{
    int32_t offers[FORK_LIMIT];
    const reference_list ways = {offers, boards_is_last(game) ? route_offers(game, offers) : 0,
                                 FORK_LIMIT};
    return command.what == NO_REFERENCE || references_hold(&ways, command.what) ? ACCEPTED
                                                                                : REFUSED_NO_WAY;
}

static refusal check_detour(const game *game, command command)
{
    (void)command;
    return boards_side_room(game) ? ACCEPTED : REFUSED_NO_WAY;
}

static refusal check_choice(const game *game, command command)
{
    return command.what < campaign_progress(game)->rewards.count ? ACCEPTED : REFUSED_NO_REWARD;
}

static void take_perk(game *game, command command)
{
    LIST_PUSH(game->perks, command.what);
    campaign_progress(game)->perks_due--;
}

static void choose(game *game, command command)
{
    rewards_take(game, command.what);
}

static void detour(game *game, command command)
{
    (void)command;
    travel_detour(game);
}

static void fall_back(game *game, command command)
{
    (void)command;
    travel_retreat(game);
}

static void leave(game *game, command command)
{
    travel_leave(game, command.what);
}

static void abandon(game *game, command command)
{
    (void)command;
    ending_reach(game, RUN_ABANDONED);
}

static const struct verb_rules {
    refusal (*needs)(const game *game, command command); /* a check that several verbs share */
    refusal (*check)(const game *game, command command); /* then the verb's own, or NULL */
    void (*perform)(game *game, command command);
    int32_t time; /* ms */
} rules_of_verb[VERB_COUNT] = {
    [VERB_TALK] = {dealings_check_willing, dealings_check_talk, dealings_talk, TURN},
    [VERB_BUY] = {dealings_check_willing, dealings_check_buy, dealings_buy, TURN},
    [VERB_OFFER] = {dealings_check_listener, dealings_check_offer, dealings_offer, TURN},
    [VERB_RECRUIT] = {dealings_check_willing, dealings_check_recruit, dealings_recruit, TURN},
    [VERB_PERK] = {check_in_run, check_perk, take_perk, 0},
    [VERB_RETREAT] = {check_in_run, check_retreat, fall_back, TURN},
    [VERB_LEAVE] = {check_free_to_go, check_leaving, leave, 0},
    [VERB_ABANDON] = {check_in_run, NULL, abandon, 0},
    [VERB_CHOOSE] = {check_in_run, check_choice, choose, 0},
    [VERB_DETOUR] = {check_free_to_go, check_detour, detour, 0},
};
_Static_assert(VERB_COUNT == 20, "a new verb needs a row above, unless the sim carries it out");

refusal verbs_check(const game *game, command command)
{
    const struct verb_rules *rules = &rules_of_verb[command.verb];
    refusal refusal = rules->needs(game, command);
    return refusal == ACCEPTED && rules->check ? rules->check(game, command) : refusal;
}

int32_t verbs_perform(game *game, command command)
{
    rules_of_verb[command.verb].perform(game, command);
    return rules_of_verb[command.verb].time;
}
