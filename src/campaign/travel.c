/* Going from one district to the next, with whoever comes along, and being dragged back. */
#include "ai/ai.h"
#include "base/text.h"
#include "campaign/run.h"
#include "sim/actors/actor.h"
#include "sim/actors/roster.h"
#include "sim/combat/aftermath.h"

enum { ESCORT_STEPS = 10 }; /* a follower farther from the exit than this is left behind */

static void resupply(game *game)
{
    const notices *notices = &plan_of(game)->notices;
    if (campaign_progress(game)->withheld) {
        campaign_progress(game)->withheld = false;
        dc_clear_strikes(game->world, game_player(game)->handle);
        announce(game, notices->withheld);
        return;
    }
    const rating_list *supplies = &current_district(game)->supplies;
    if (supplies->count > 0)
        announce(game, notices->resupplied);
    LIST_EACH (const rating, each, *supplies)
        hand_over_item(game, each->of, dc_scale(each->value, current_difficulty(game)->supplies));
}

/* Word gets round: for each person wronged, one who was saved stays at home. */
static void muster(game *game)
{
    progress *progress = campaign_progress(game);
    int come = 0;
    for (; come < current_district(game)->muster && progress->reserve.count > progress->wronged;
         come++) {
        const reservist *next = &progress->reserve.items[--progress->reserve.count];
        actor *person = bring_on(game, next->kind, progress->entrance, ERRAND_FOLLOW);
        if (person && next->name[0])
            text_copy(person->name, sizeof person->name, next->name);
        if (person)
            campaign_standing(game, person)->mustered = true;
    }
    if (come > 0)
        announce(game, plan_of(game)->notices.mustered);
}

static bool is_remembered(const game *game, const actor *actor)
{
    return campaign_standing(game, actor)->enlisted || is_loyal(game, actor);
}

/* Takes the squad off the board, and adds them to a list: the player first. */
static void gather_squad(game *game, bool downed_too, reference_list *squad)
{
    LIST_EACH (actor, each, game->actors)
        if (each == game_player(game) ||
            (is_loyal(game, each) && (downed_too || actor_is_up(game, each)))) {
            LIST_PUSH(*squad, (int32_t)(each - game->actors.items));
            roster_lift(game, each);
        }
}

static void land_squad(game *game, reference_list *squad)
{
    LIST_EACH (const int32_t, index, *squad) {
        actor *member = &game->actors.items[*index];
        int32_t errand = ai_mind(game, member)->errand;
        schema_preset(&mind_schema, ai_mind(game, member));
        ai_mind(game, member)->errand = errand;
        if (!place_near(game, member, campaign_progress(game)->entrance) &&
            board_contains(&game->board, member->at))
            place_near(game, member, member->at);
    }
    LIST_FREE(*squad);
}

void enter_district(game *game, int32_t district)
{
    progress *progress = campaign_progress(game);
    reference_list squad = {0};
    roster_forget(game, is_remembered);
    gather_squad(game, true, &squad);
    LIST_EACH (actor, each, game->actors)
        campaign_standing(game, each)->site = 0;
    progress->district = district;
    progress->sight_limit = current_district(game)->sight_limit;
    progress->entered_at = game->turns;
    progress->tides = 0;
    progress->retreated = false;
    generate_district(game);
    land_squad(game, &squad);
    aftermath_settle(game);

    game_event *event = event_emit(game, EVENT_DISTRICT, NULL, game_player(game));
    event->amount = district;
    event->text = current_district(game)->about;
    resupply(game);
    muster(game);
    tend_sites(game);
    aftermath_settle(game);
}

bool follows_player(const game *game, const actor *actor)
{
    return ai_mind(game, actor)->errand == ERRAND_FOLLOW &&
           actor_side(game, actor) != SIDE_HOSTILE && actor_team(game, actor) != SIDE_ALLY;
}

static bool is_saved(const game *game, const actor *person)
{
    if (part_of(game, person)->takes_arms == NO_REFERENCE || actor_team(game, person) == SIDE_ALLY)
        return false;
    if (follows_player(game, person))
        return point_steps(person->at, game_player(game)->at) <= ESCORT_STEPS;
    return campaign_standing(game, person)->site > 0 &&
           site_is_safe(game, campaign_standing(game, person)->site - 1);
}

static void add_to_reserve(game *game, const actor *person)
{
    reservist added = {part_of(game, person)->takes_arms, ""};
    text_copy(added.name, sizeof added.name, person->name);
    LIST_PUSH(campaign_progress(game)->reserve, added);
}

/* Returns how many are saved for the first time. */
static int count_heads(game *game)
{
    int saved = 0;
    LIST_EACH (actor *const, each, game->living)
        if (!holds_grudge(game, *each) && is_saved(game, *each)) {
            add_to_reserve(game, *each);
            saved += !campaign_standing(game, *each)->mustered;
        }
    add_to(&campaign_progress(game)->saved, saved);
    return saved;
}

/* The downed are carried out, and come round on the way. */
static void rest_squad(game *game)
{
    LIST_EACH (actor, each, game->actors)
        if (each == game_player(game) || is_loyal(game, each)) {
            if (actor_is_downed(game, each))
                dc_revive(game->world, DC_ENVIRONMENT, each->handle);
            else
                bestow(game, DC_ENVIRONMENT, plan_of(game)->rest, each);
        }
    aftermath_settle(game);
}

int32_t campaign_stage(const game *game)
{
    const reference_list *districts = &plan_of(game)->districts;
    for (int32_t i = 0; i < districts->count; i++)
        if (districts->items[i] == campaign_progress(game)->district)
            return i + 1;
    return 0;
}

static int32_t next_district(const game *game)
{
    const reference_list *districts = &plan_of(game)->districts;
    int32_t stage = campaign_stage(game);
    return stage > 0 && stage < districts->count ? districts->items[stage] : NO_REFERENCE;
}

void leave_district(game *game)
{
    int saved = count_heads(game);
    int32_t next = next_district(game);
    if (next == NO_REFERENCE) {
        end_run(game, RUN_WON);
        return;
    }
    count_grudges(game);
    rest_squad(game);
    enter_district(game, next);
    hand_over_item(game, plan_of(game)->coin, saved * plan_of(game)->bounty);
}

const actor *standing_ally(const game *game)
{
    LIST_EACH (actor *const, each, game->living)
        if (is_loyal(game, *each) && actor_is_up(game, *each) &&
            !actor_has_trait(game, *each, CREATURE_FRAIL))
            return *each;
    return NULL;
}

/* Anyone else who is down stays where they fell. */
void retreat(game *game)
{
    const campaign_plan *plan = plan_of(game);
    reference_list squad = {0};
    dc_revive(game->world, standing_ally(game)->handle, game_player(game)->handle);
    aftermath_settle(game);
    /* The revive has cost its own share already. */
    lose_experience(game, plan->retreat_loss - plan->revive_loss);
    gather_squad(game, false, &squad);
    land_squad(game, &squad);
    campaign_progress(game)->retreated = true;
    game->orders.kind = ORDER_FOLLOW;
    aftermath_settle(game);
    announce(game, plan->notices.retreated);
}
