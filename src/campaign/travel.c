/* The route of a run, and going from one district to the next. */
#include "campaign/travel.h"

#include "base/bounds.h"
#include "base/text.h"
#include "campaign/boards.h"
#include "campaign/campaign.h"
#include "campaign/mapgen.h"
#include "campaign/people.h"
#include "campaign/plan.h"
#include "campaign/rewards.h"
#include "campaign/sites.h"
#include "campaign/tasks.h"
#include "combat/blast.h"
#include "content/district.h"
#include "sim/actor.h"
#include "sim/roster.h"

/* The route. A run knows the districts that it has been through by their ids, and finds its stage
 * from those, so stages may be added or removed under a save. The offers at a fork depend only on
 * the seed and on where the run has been, so asking twice gives the same. */

enum { ROUTE_LANE = 2000 };

static bool stage_holds(const game *game, int32_t place, int32_t district)
{
    return references_hold(&plan_of(game)->stages.items[place].districts, district);
}

int32_t route_place_of(const game *game, int32_t district)
{
    int32_t place = 0;
    while (place < plan_of(game)->stages.count && !stage_holds(game, place, district))
        place++;
    return place;
}

/* The first stage from `place` on that holds a district, plus 1; or `place` if none does. */
static int32_t place_after(const game *game, int32_t place, int32_t district)
{
    for (int32_t each = place; each < plan_of(game)->stages.count; each++)
        if (stage_holds(game, each, district))
            return each + 1;
    return place;
}

/* The stage that follows the present district. */
static int32_t next_place(const game *game)
{
    const progress *progress = campaign_progress(game);
    int32_t place = 0;
    LIST_EACH (const int32_t, each, progress->visited)
        place = place_after(game, place, *each);
    return place_after(game, place, progress->district);
}

int32_t route_number(const game *game)
{
    const progress *progress = campaign_progress(game);
    return progress->district == NO_REFERENCE ? 0 : progress->visited.count + 1;
}

int32_t route_length(const game *game)
{
    return route_number(game) + plan_of(game)->stages.count - next_place(game);
}

static int draw_offers(const game *game, int32_t place, int32_t districts[FORK_LIMIT])
{
    const progress *progress = campaign_progress(game);
    const stage *next = &plan_of(game)->stages.items[place];
    random_stream random = random_from(game->seed, ROUTE_LANE + (uint64_t)place);
    int left = 0;
    LIST_EACH (const int32_t, each, next->districts) {
        if (*each == progress->district || references_hold(&progress->visited, *each))
            continue;
        int slot = left < next->offers ? left : random_below(&random, left + 1);
        if (slot < next->offers)
            districts[slot] = *each;
        left++;
    }
    return smaller(left, next->offers);
}

int route_offers(const game *game, int32_t districts[FORK_LIMIT])
{
    int count = 0;
    for (int32_t place = next_place(game); count == 0 && place < plan_of(game)->stages.count;
         place++)
        count = draw_offers(game, place, districts);
    return count;
}

int route_offer_count(const game *game)
{
    int32_t districts[FORK_LIMIT];
    return route_offers(game, districts);
}

const stage *route_stage(const game *game)
{
    static const stage plain = {.crowds = 100};
    int32_t place = next_place(game);
    return place > 0 ? &plan_of(game)->stages.items[place - 1] : &plain;
}

void route_skip_to(game *game, int32_t district)
{
    progress *progress = campaign_progress(game);
    progress->visited.count = 0;
    for (int32_t place = 0; place < route_place_of(game, district); place++) {
        const reference_list *choices = &plan_of(game)->stages.items[place].districts;
        int32_t taken = progress->district;
        LIST_EACH (const int32_t, each, *choices)
            if (!references_hold(choices, taken) || references_hold(&progress->visited, taken))
                taken = *each;
        LIST_PUSH(progress->visited, taken);
    }
}

/* Travel. Leaving a place counts the saved, and loses whoever cannot come. Leaving a district also
 * counts the wronged, and rests the squad. Entering one forgets everybody else, gives its standing
 * orders, and brings the squad to its route or its first board, with fresh supplies and company. */

enum { ESCORT_STEPS = 10 }; /* a follower farther from the exit than this is left behind */

static void resupply(game *game)
{
    const notices *notices = &plan_of(game)->notices;
    if (campaign_progress(game)->withheld && !boards_are_played(game)) {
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
    if (route_number(game) > 1)
        LIST_EACH (const rating, each, plan_hero(game)->supplies)
            grant_item(game, each->of, dc_scale(each->value, plan_difficulty(game)->supplies));
}

/* Adds a follower, who is not on the board yet. */
static actor *add_follower(game *game, int32_t kind, reference_list *party)
{
    side side = (enum side)game_creature(game, kind)->side;
    actor *person = roster_spawn(game, kind, side, DC_NOBODY, NOWHERE);
    if (person) {
        person->mind.errand = ERRAND_FOLLOW;
        LIST_PUSH(*party, (int32_t)(person - game->actors.items));
    }
    return person;
}

static void muster_one(game *game, const reservist *reservist, reference_list *party)
{
    actor *person = add_follower(game, reservist->kind, party);
    if (person && reservist->name[0])
        text_copy(person->name, sizeof person->name, reservist->name);
    if (person)
        person->standing.mustered = true;
}

/* Brings on people who were saved earlier. For each person wronged, one of them stays away. Those
 * with names come first, so that no stranger is given one of theirs. Returns how many came. */
static int muster(game *game, reference_list *party)
{
    progress *progress = campaign_progress(game);
    int come = clamp(progress->reserve.count - progress->wronged, 0, plan_district(game)->muster);
    progress->reserve.count -= come;
    for (int named = 1; named >= 0; named--)
        for (int i = 0; i < come; i++) {
            const reservist *each = &progress->reserve.items[progress->reserve.count + i];
            if ((each->name[0] != '\0') == named)
                muster_one(game, each, party);
        }
    return come;
}

/* The events of this command must still be able to name everyone. */
static bool is_remembered(const game *game, const actor *actor)
{
    LIST_EACH (const game_event, each, game->events)
        if (each->source == actor->handle || each->target == actor->handle)
            return true;
    return actor->standing.enlisted || actor->present;
}

/* Sends off all but those who go on, and lists those by their index: the player first. */
static reference_list gather(game *game, bool (*goes_on)(const struct game *, const actor *))
{
    reference_list party = {0};
    LIST_EACH (actor, each, game->actors)
        if (!actor_is_player(game, each) && !goes_on(game, each))
            people_send_off(game, each);
    roster_forget(game, is_remembered);
    LIST_EACH (actor, each, game->actors) {
        each->standing.site = 0;
        each->mind = (mind){.errand = each->mind.errand};
        if (each->present || actor_is_player(game, each))
            LIST_PUSH(party, (int32_t)(each - game->actors.items));
    }
    return party;
}

static void place_at_entrance(game *game, const reference_list *party)
{
    LIST_EACH (const int32_t, index, *party) {
        actor *member = &game->actors.items[*index];
        if (!people_place_near(game, member, campaign_progress(game)->entrance) &&
            board_contains(&game->board, member->at))
            people_place_near(game, member, member->at);
    }
}

int32_t travel_crowds(const game *game)
{
    return dc_scale(plan_difficulty(game)->crowds, route_stage(game)->crowds);
}

void travel_build_district(game *game)
{
    progress *progress = campaign_progress(game);
    const stop_list *route = &plan_district(game)->route;
    district_map map = mapgen_generate(game, plan_district(game), travel_crowds(game));
    sites_clear(game);
    progress->entrance = map.entrance;
    progress->exit = map.exit;
    for (int index = 0; index < map.site_count; index++)
        sites_add(game, &map.sites[index], index < route->count ? &route->items[index] : NULL);
}

void travel_undo_orders(const game *game, dc_world *world)
{
    const progress *progress = campaign_progress(game);
    if (progress->usual_mode != DC_NONE)
        world_or_abort(dc_set_mode(world, progress->usual_mode));
    for (int32_t i = progress->usual_settings.count - 1; i >= 0; i--) {
        usual_setting usual = progress->usual_settings.items[i];
        world_or_abort(dc_set_setting(world, (dc_setting)usual.setting, usual.value));
    }
}

static void give_orders(game *game)
{
    progress *progress = campaign_progress(game);
    int32_t mode = game_bound(game, TABLE_MODE, plan_district(game)->orders);
    travel_undo_orders(game, game->world);
    progress->usual_mode = DC_NONE;
    progress->usual_settings.count = 0;
    if (mode != DC_NONE && !progress->has_own_mode) {
        progress->usual_mode = dc_get_mode(game->world);
        world_or_abort(dc_set_mode(game->world, mode));
    }
    LIST_EACH (const setting_order, each, plan_district(game)->settings) {
        dc_setting setting;
        int64_t value;
        if (!setting_order_read(each, &setting, &value))
            continue;
        LIST_PUSH(progress->usual_settings,
                  (usual_setting){(int32_t)setting, dc_get_setting(game->world, setting)});
        world_or_abort(dc_set_setting(game->world, setting, value));
    }
}

void travel_enter(game *game, int32_t district)
{
    progress *progress = campaign_progress(game);
    reference_list party = gather(game, people_is_loyal);
    int32_t squad_size = party.count;
    progress->district = district;
    progress->sight_limit = plan_district(game)->sight_limit;
    progress->entered_at = game->turns;
    progress->tides = progress->rewards.count = 0;
    progress->retreated = false;
    give_orders(game);
    levels_update(game);
    int mustered = muster(game, &party);
    LIST_EACH (const rating, each, plan_district(game)->company)
        for (int32_t i = 0; i < each->value; i++)
            add_follower(game, each->of, &party);

    boards_line_up(game);
    if (progress->ahead.count > 0) {
        boards_enter_next(game, &party);
    } else {
        travel_build_district(game);
        place_at_entrance(game, &party);
    }
    for (int32_t i = squad_size; i < party.count; i++)
        people_welcome(game, &game->actors.items[party.items[i]]);
    LIST_FREE(party);
    aftermath_settle(game);

    game_event *event = event_emit(game, EVENT_DISTRICT, NULL, game_player(game));
    event->amount = district;
    event->text = plan_district(game)->about;
    belt_fill(game);
    resupply(game);
    if (mustered > 0)
        grant_news(game, plan_of(game)->notices.mustered);
    tasks_update(game);
    aftermath_settle(game);
}

static void lose_those_left(game *game)
{
    const dc_cause tide = dc_cause_of(game->world, DC_ENVIRONMENT, "tide");
    LIST_EACH (actor, each, game->actors)
        if (each->present && people_would_be_left(game, each)) {
            grant_tidings(game, each, plan_of(game)->notices.left_behind, NO_REFERENCE);
            roster_lift(game, each); /* first, so that nothing bursts where it lies */
            world_or_abort(dc_kill(game->world, each->handle, &tide));
        }
    aftermath_settle(game);
}

static bool is_out_of_danger(const game *game, const actor *person)
{
    if (people_is_follower(game, person))
        return boards_are_played(game) ||
               point_steps(person->at, game_player(game)->at) <= ESCORT_STEPS;
    return person->standing.site > 0 && sites_is_safe(game, person->standing.site - 1);
}

static bool goes_to_next_board(const game *game, const actor *person)
{
    return people_is_of_party(game, person) &&
           (person->standing.enlisted || !actor_is_fixed(game, person));
}

static void go_to_next_board(game *game)
{
    int32_t saved_before = campaign_progress(game)->saved;
    LIST_EACH (actor *const, each, game->living)
        if (goes_to_next_board(game, *each))
            continue;
        else if (people_holds_grudge(game, *each))
            people_count_wronged(game, *each);
        else if (is_out_of_danger(game, *each))
            people_save(game, *each);
    reference_list party = gather(game, goes_to_next_board);
    LIST_EACH (const int32_t, index, party)
        grant_effect(game, DC_ENVIRONMENT, plan_of(game)->breather, &game->actors.items[*index]);
    aftermath_settle(game);
    boards_enter_next(game, &party);
    LIST_FREE(party);
    people_pay_bounty(game, saved_before);
    belt_fill(game);
    tasks_update(game);
    aftermath_settle(game);
}

/* Between districts the downed are revived, the others get the plan's `rest`, and every fall is
 * forgotten. */
static void rest_squad(game *game)
{
    LIST_EACH (actor, each, game->actors)
        if (each == game_player(game) || people_is_loyal(game, each)) {
            if (actor_is_downed(game, each))
                world_or_abort(dc_revive(game->world, DC_ENVIRONMENT, each->handle));
            else
                grant_effect(game, DC_ENVIRONMENT, plan_of(game)->rest, each);
            world_or_abort(dc_set_falls(game->world, each->handle, 0));
        }
    aftermath_settle(game);
}

static void regain_nerve(game *game)
{
    progress *progress = campaign_progress(game);
    int32_t regained = smaller(plan_of(game)->nerve_regained, progress->nerve_lost);
    int32_t missing = 0;
    LIST_EACH (const rating, each, plan_district(game)->company)
        progress_add(&missing, each->value);
    LIST_EACH (actor *const, each, game->living)
        missing -= people_is_follower(game, *each) && actor_info(game, *each)->falls == 0;
    if (regained == 0 || missing > 0)
        return;
    progress->nerve_lost -= regained;
    grant_news(game, plan_of(game)->notices.heartened);
}

static void leave_district(game *game, int32_t next)
{
    progress *progress = campaign_progress(game);
    int32_t saved_before = progress->saved;
    int32_t offers[FORK_LIMIT];
    LIST_EACH (actor *const, each, game->living)
        if (is_out_of_danger(game, *each))
            people_save(game, *each);
    if (route_offers(game, offers) == 0) {
        ending_reach(game, RUN_WON);
        return;
    }
    people_count_grudges(game);
    regain_nerve(game);
    rest_squad(game);
    LIST_PUSH(progress->visited, progress->district);
    travel_enter(game, next == NO_REFERENCE ? offers[0] : next);
    people_pay_bounty(game, saved_before);
}

/* False if what it costs to go has lost the run. */
static bool set_out(game *game)
{
    if (boards_are_played(game))
        tasks_give_up(game);
    lose_those_left(game);
    if (campaign_nerve(game) == 0)
        ending_reach(game, RUN_LOST);
    return !game_is_over(game);
}

void travel_leave(game *game, int32_t next)
{
    if (boards_calm_left(game) == 0)
        grant_news(game, plan_of(game)->notices.moved_on);
    if (!set_out(game))
        return;
    boards_pass_side_room(game);
    if (campaign_progress(game)->ahead.count > 0)
        go_to_next_board(game);
    else
        leave_district(game, next);
}

void travel_detour(game *game)
{
    if (set_out(game))
        go_to_next_board(game);
}

/* The run's last fight needs no calm after it, unless there is someone to lift, free or win back.
 */
static bool is_all_over(const game *game)
{
    if (!boards_in_calm(game) || campaign_progress(game)->ahead.count > 0 ||
        route_offer_count(game) > 0)
        return false;
    LIST_EACH (actor *const, each, game->living)
        if (people_would_be_left(game, *each) || people_holds_grudge(game, *each))
            return false;
    return true;
}

bool travel_is_due(const game *game)
{
    if (boards_are_played(game))
        return boards_calm_left(game) == 0 || is_all_over(game);
    return !board_contains(&game->board, campaign_progress(game)->exit) && tasks_are_done(game);
}

/* Anyone else who is down, or cannot be moved, stays. */
void travel_retreat(game *game)
{
    const campaign_plan *plan = plan_of(game);
    reference_list squad = {0};
    world_or_abort(dc_revive(game->world, people_bearer(game)->handle, game_player(game)->handle));
    aftermath_settle(game);
    /* The revive above has already cost revive_loss. */
    levels_lose(game, plan->retreat_loss - plan->revive_loss);
    LIST_EACH (actor, each, game->actors)
        if (each == game_player(game) || (people_is_loyal(game, each) && actor_is_up(game, each) &&
                                          !actor_is_fixed(game, each))) {
            LIST_PUSH(squad, (int32_t)(each - game->actors.items));
            each->mind = (mind){.errand = each->mind.errand};
            roster_lift(game, each);
        }
    place_at_entrance(game, &squad);
    LIST_FREE(squad);
    campaign_progress(game)->retreated = true;
    game->orders.kind = ORDER_FOLLOW;
    aftermath_settle(game);
    grant_news(game, plan->notices.retreated);
}
