/* Leaving a district counts the saved and the wronged, and rests the squad. Entering one forgets
 * everybody else, builds the new board, and puts the squad at its entrance with fresh supplies
 * and some of the people who were saved. */
#include "campaign/travel.h"

#include "base/text.h"
#include "campaign/ending.h"
#include "campaign/grants.h"
#include "campaign/levels.h"
#include "campaign/mapgen/mapgen.h"
#include "campaign/morale.h"
#include "campaign/people.h"
#include "campaign/plan.h"
#include "campaign/route.h"
#include "campaign/sites.h"
#include "campaign/tasks.h"
#include "sim/actors/actor.h"
#include "sim/actors/roster.h"
#include "sim/combat/aftermath.h"

enum { ESCORT_STEPS = 10 }; /* a follower farther from the exit than this is left behind */

static void resupply(game *game)
{
    const notices *notices = &plan_of(game)->notices;
    if (campaign_progress(game)->withheld) {
        campaign_progress(game)->withheld = false;
        world_or_abort(dc_clear_strikes(game->world, game_player(game)->handle));
        grant_news(game, notices->withheld);
        return;
    }
    const rating_list *supplies = &plan_district(game)->supplies;
    if (supplies->count > 0)
        grant_news(game, notices->resupplied);
    LIST_EACH (const rating, each, *supplies)
        grant_item(game, each->of, dc_scale(each->value, plan_difficulty(game)->supplies));
    if (plan_hero(game) && route_number(game) > 1)
        LIST_EACH (const rating, each, plan_hero(game)->supplies)
            grant_item(game, each->of, dc_scale(each->value, plan_difficulty(game)->supplies));
}

/* Brings on people who were saved earlier. For each person wronged, one of them stays away. */
static void muster(game *game)
{
    progress *progress = campaign_progress(game);
    int come = 0;
    for (; come < plan_district(game)->muster && progress->reserve.count > progress->wronged;
         come++) {
        const reservist *next = &progress->reserve.items[--progress->reserve.count];
        actor *person = people_spawn(game, next->kind, progress->entrance, ERRAND_FOLLOW);
        if (person && next->name[0])
            text_copy(person->name, sizeof person->name, next->name);
        if (person)
            person->standing.mustered = true;
    }
    if (come > 0)
        grant_news(game, plan_of(game)->notices.mustered);
}

static bool is_remembered(const game *game, const actor *actor)
{
    return actor->standing.enlisted || actor->standing.aggrieved || people_is_loyal(game, actor);
}

/* Takes the squad off the board, and adds them to a list: the player first. */
static void lift_squad(game *game, bool downed_too, reference_list *squad)
{
    LIST_EACH (actor, each, game->actors)
        if (each == game_player(game) ||
            (people_is_loyal(game, each) && (downed_too || actor_is_up(game, each)))) {
            LIST_PUSH(*squad, (int32_t)(each - game->actors.items));
            roster_lift(game, each);
        }
}

static void place_squad(game *game, reference_list *squad)
{
    LIST_EACH (const int32_t, index, *squad) {
        actor *member = &game->actors.items[*index];
        mind *mind = &member->mind;
        *mind = (struct mind){.errand = mind->errand, .sulks = mind->sulks};
        if (!people_place_near(game, member, campaign_progress(game)->entrance) &&
            board_contains(&game->board, member->at))
            people_place_near(game, member, member->at);
    }
    LIST_FREE(*squad);
}

int32_t travel_crowds(const game *game)
{
    return dc_scale(plan_difficulty(game)->crowds, route_stage(game)->crowds);
}

void travel_build_district(game *game)
{
    progress *progress = campaign_progress(game);
    const stop_list *route = &plan_district(game)->route;
    LIST_EACH (site, each, progress->sites) {
        LIST_FREE(each->breaches);
        LIST_FREE(each->spawns);
    }
    progress->sites.count = 0;

    district_map map = mapgen_generate(game, plan_district(game), travel_crowds(game));
    progress->entrance = map.entrance;
    progress->exit = map.exit;
    for (int index = 0; index < map.site_count; index++) {
        const site_map *made = &map.sites[index];
        bool on_route = index < route->count;
        LIST_PUSH(progress->sites, (site){.stop = on_route ? index : -1,
                                          .piece = made->piece,
                                          .task = on_route ? route->items[index].task : TASK_NONE,
                                          .heart = made->heart,
                                          .breaches = made->breaches,
                                          .spawns = made->spawns});
    }
}

void travel_enter(game *game, int32_t district)
{
    progress *progress = campaign_progress(game);
    reference_list squad = {0};
    roster_forget(game, is_remembered);
    lift_squad(game, true, &squad);
    LIST_EACH (actor, each, game->actors)
        each->standing.site = 0;
    progress->district = district;
    progress->sight_limit = plan_district(game)->sight_limit;
    progress->entered_at = game->turns;
    progress->tides = 0;
    progress->retreated = false;
    int32_t orders = game_bound(game, TABLE_MODE, plan_district(game)->orders);
    if (orders != DC_NONE && !progress->has_own_mode)
        world_or_abort(dc_set_mode(game->world, orders));
    travel_build_district(game);
    place_squad(game, &squad);
    aftermath_settle(game);

    game_event *event = event_emit(game, EVENT_DISTRICT, NULL, game_player(game));
    event->amount = district;
    event->text = plan_district(game)->about;
    resupply(game);
    muster(game);
    morale_on_arriving(game);
    tasks_update(game);
    aftermath_settle(game);
}

static bool is_saved(const game *game, const actor *person)
{
    if (plan_part(game, person)->takes_arms == NO_REFERENCE ||
        actor_team(game, person) == SIDE_ALLY)
        return false;
    if (people_is_follower(game, person))
        return point_steps(person->at, game_player(game)->at) <= ESCORT_STEPS;
    return person->standing.site > 0 && sites_is_safe(game, person->standing.site - 1);
}

static void add_to_reserve(game *game, const actor *person)
{
    reservist added = {plan_part(game, person)->takes_arms, ""};
    text_copy(added.name, sizeof added.name, person->name);
    LIST_PUSH(campaign_progress(game)->reserve, added);
}

/* Adds the saved to the reserve. Returns how many are saved for the first time. */
static int count_saved(game *game)
{
    int saved = 0;
    LIST_EACH (actor *const, each, game->living)
        if (!people_holds_grudge(game, *each) && is_saved(game, *each)) {
            add_to_reserve(game, *each);
            saved += !(*each)->standing.mustered;
        }
    progress_add(&campaign_progress(game)->saved, saved);
    return saved;
}

/* Between districts the downed are revived, and the others get the plan's `rest`. */
static void rest_squad(game *game)
{
    LIST_EACH (actor, each, game->actors)
        if (each == game_player(game) || people_is_loyal(game, each)) {
            if (actor_is_downed(game, each))
                world_or_abort(dc_revive(game->world, DC_ENVIRONMENT, each->handle));
            else
                grant_effect(game, DC_ENVIRONMENT, plan_of(game)->rest, each);
        }
    aftermath_settle(game);
}

void travel_leave(game *game, int32_t next)
{
    int saved = count_saved(game);
    int32_t offers[FORK_LIMIT];
    if (route_offers(game, offers) == 0) {
        ending_reach(game, RUN_WON);
        return;
    }
    people_count_grudges(game);
    morale_on_leaving(game);
    rest_squad(game);
    if (plan_of(game)->stages.count > 0)
        LIST_PUSH(campaign_progress(game)->visited, campaign_progress(game)->district);
    travel_enter(game, next == NO_REFERENCE ? offers[0] : next);
    grant_item(game, plan_of(game)->coin, saved * plan_of(game)->bounty);
}

/* Anyone else who is down stays where they fell. */
void travel_retreat(game *game)
{
    const campaign_plan *plan = plan_of(game);
    reference_list squad = {0};
    world_or_abort(dc_revive(game->world, people_rescuer(game)->handle, game_player(game)->handle));
    aftermath_settle(game);
    /* The revive above has already cost revive_loss. */
    levels_lose(game, plan->retreat_loss - plan->revive_loss);
    lift_squad(game, false, &squad);
    place_squad(game, &squad);
    campaign_progress(game)->retreated = true;
    game->orders.kind = ORDER_FOLLOW;
    aftermath_settle(game);
    grant_news(game, plan->notices.retreated);
}
