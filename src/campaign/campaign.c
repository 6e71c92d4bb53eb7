/* Begins a run, and follows it through the sim's hooks. Events keep the count of deeds,
 * experience and people wronged. Before each of the player's turns it checks for defeat, then
 * moves on the tasks, the level and the tide. */
#include "campaign/campaign.h"

#include "base/bounds.h"
#include "campaign/boards.h"
#include "campaign/deeds.h"
#include "campaign/ending.h"
#include "campaign/game.h"
#include "campaign/grants.h"
#include "campaign/levels.h"
#include "campaign/people.h"
#include "campaign/plan.h"
#include "campaign/rewards.h"
#include "campaign/route.h"
#include "campaign/tasks.h"
#include "campaign/tide.h"
#include "campaign/travel.h"
#include "sim/actors/actor.h"
#include "sim/actors/ground.h"
#include "sim/actors/pack.h"
#include "sim/actors/roster.h"
#include "sim/actors/stats.h"
#include "sim/turn/acts.h"

void campaign_keep_mode(game *game)
{
    campaign_progress(game)->has_own_mode = campaign_has_orders(game->content);
    campaign_progress(game)->usual_mode = DC_NONE;
}

static void raise_squad(game *game)
{
    actor *player = game_player(game);
    const hero *hero = plan_hero(game);
    const reference_list *picked = &campaign_progress(game)->squad;
    roster_set_kind(game, player, hero->creature);
    levels_grow(game, player, &plan_difficulty(game)->squad, 1);
    belt_put_on(game);
    LIST_EACH (const rating, each, hero->pack)
        pack_give(game, player, each->of,
                  belt_size(game, each->of) > 0 ? belt_size(game, each->of) : each->value);

    /* travel_enter() takes only those who are on a board, so put the squad on an empty one. */
    const reference_list *squad = picked->count > 0 ? picked : &hero->squad;
    ground_reset(game, squad->count + 1, 1, game->content->basics.floor);
    roster_place(game, player, (point){0, 0});
    for (int32_t i = 0; i < squad->count; i++) {
        int32_t role = game->content->creatures.items[squad->items[i]].role;
        dc_actor owner =
            game_bound(game, TABLE_ROLE, role) == DC_ROLE_PET ? player->handle : DC_NOBODY;
        actor *member = roster_spawn(game, squad->items[i], SIDE_ALLY, owner, (point){i + 1, 0});
        if (member)
            people_enlist(game, member);
    }
}

void campaign_begin(game *game, const run_start *start)
{
    const campaign_plan *plan = plan_of(game);
    progress *progress = campaign_progress(game);
    int32_t openings[FORK_LIMIT];
    if (route_offers(game, openings) == 0)
        return;
    if (start && start->mode != DC_NONE)
        campaign_keep_mode(game);
    progress->hero = start && start->hero != NO_REFERENCE ? start->hero : plan->heroes.items[0];
    for (int32_t i = 0; start && i < start->squad_count; i++)
        LIST_PUSH(progress->squad, start->squad[i]);
    progress->outcome = RUN_GOING;
    progress->difficulty =
        start && start->difficulty != NO_REFERENCE ? start->difficulty : plan->difficulty;
    progress->level = 1;
    raise_squad(game);
    travel_enter(game, openings[0]);
    acts_choose(game);
}

game *campaign_new(const content *content, const dc_world *rules, const run_start *start)
{
    game *game = game_new(content, rules, start->seed);
    if (start->mode != DC_NONE)
        world_or_abort(dc_set_mode(game->world, start->mode));
    campaign_begin(game, start);
    return game;
}

run_start campaign_start_of(const game *game)
{
    const progress *progress = campaign_progress(game);
    run_start start = {.seed = game->seed,
                       .difficulty = progress->difficulty,
                       .mode = progress->has_own_mode || !campaign_has_orders(game->content)
                                   ? dc_get_mode(game->world)
                                   : DC_NONE,
                       .hero = progress->hero};
    for (; start.squad_count < smaller(progress->squad.count, SQUAD_CHOICES); start.squad_count++)
        start.squad[start.squad_count] = progress->squad.items[start.squad_count];
    return start;
}

void campaign_skip_to(game *game, int32_t district)
{
    int32_t place = route_place_of(game, district);
    if (campaign_progress(game)->outcome == RUN_NONE)
        campaign_begin(game, NULL);
    if (campaign_progress(game)->outcome != RUN_GOING)
        return;
    for (int32_t i = 0; i < place; i++)
        if (campaign_progress(game)->level < i + 2 && !plan_of(game)->level_by_district) {
            campaign_progress(game)->experience = levels_next_at(game);
            levels_update(game);
        }
    route_skip_to(game, district);
    travel_enter(game, district);
    acts_choose(game);
}

/* A creature with phases pays for each that it had yet to go through, too. */
static void pay_for_kill(game *game, const actor *dead)
{
    const content *content = game->content;
    bool lost = board_traits(&game->board, dead->at) & (TERRAIN_SOLID | TERRAIN_DEADLY);
    int32_t phases = 0;
    for (int32_t kind = dead->kind; kind != NO_REFERENCE && (phases == 0 || kind != dead->kind) &&
                                    phases++ < content->creatures.count;
         kind = content->creatures.items[kind].becomes) {
        const part *part = &content->creatures.items[kind].part;
        levels_gain(game, part->experience);
        LIST_EACH (const rating, each, part->drops)
            if (!lost && random_percent(&game->random, each->value))
                loot_drop(game, dead->at, each->of, 1);
    }
}

int32_t campaign_nerve(const game *game)
{
    if (plan_of(game)->nerve == 0 || campaign_progress(game)->outcome == RUN_NONE)
        return -1;
    int32_t whole = larger(plan_of(game)->nerve + plan_difficulty(game)->nerve, 1);
    return larger(whole - campaign_progress(game)->nerve_lost, 0);
}

bool campaign_costs_nerve(const game *game, const game_event *event)
{
    const actor *lost = game_actor(game, event->target);
    if (event->type != EVENT_RULE || !lost || actor_is_player(game, lost) ||
        !boards_are_played(game) || campaign_nerve(game) <= 0)
        return false;
    return event->rule.type == DC_EVENT_TURNED_HOSTILE ||
           (event->rule.type == DC_EVENT_KILLED && actor_team(game, lost) != SIDE_HOSTILE &&
            !actor_has_trait(game, lost, CREATURE_FRAIL));
}

static void lose_nerve(game *game)
{
    progress_add(&campaign_progress(game)->nerve_lost, 1);
    const notices *notices = &plan_of(game)->notices;
    grant_news(game, campaign_nerve(game) > 0 ? notices->shaken : notices->broken);
}

static void mourn(game *game, const dc_event *event, actor *dead)
{
    int32_t site = dead->standing.site;
    if (people_holds_grudge(game, dead))
        people_count_wronged(game, dead);
    if (site > 0 && (deeds_is_wrongful_fall(event) || dead->standing.wronged))
        campaign_progress(game)->sites.items[site - 1].had_death = true;
    if (boards_are_played(game)) {
        progress_add(&plan_site(game)->deaths, 1);
        progress_add(&plan_site(game)->own_dead, site > 0);
    }
}

/* Only a site's enemies give experience and drops, because tides and summons are endless. */
static void on_death(game *game, const dc_event *event, actor *dead)
{
    if (actor_team(game, dead) != SIDE_HOSTILE) {
        if (!actor_has_trait(game, dead, CREATURE_FRAIL))
            mourn(game, event, dead);
    } else if (dead->standing.site > 0) {
        progress_add(&campaign_progress(game)->sites.items[dead->standing.site - 1].losses, 1);
        pay_for_kill(game, dead);
    }
}

void campaign_on_event(game *game, const game_event *event)
{
    const dc_event *rule = &event->rule;
    actor *player = game_player(game);
    actor *source = game_actor(game, event->source);
    actor *target = game_actor(game, event->target);
    deeds_note_event(game, event);
    if (campaign_costs_nerve(game, event))
        lose_nerve(game);
    if (deeds_is_wrongful_fall(rule))
        people_count_wronged(game, target);
    switch (rule->type) {
    case DC_EVENT_DAMAGE:
        if (source && event->source_seen && actor_team(game, target) == SIDE_HOSTILE)
            progress_add(&source->standing.deeds, 1);
        break;
    case DC_EVENT_KILLED:
        on_death(game, rule, target);
        break;
    case DC_EVENT_REVIVED:
        if (target == player) {
            levels_lose(game, plan_of(game)->revive_loss);
            stats_add(game, player, &plan_of(game)->scar, 1);
            grant_tidings(game, player, plan_of(game)->notices.scarred, NO_REFERENCE);
        }
        break;
    case DC_EVENT_STRIKE_LIMIT:
        if (target == player && !campaign_progress(game)->withheld) {
            campaign_progress(game)->withheld = true;
            grant_news(game, plan_of(game)->notices.struck_out);
        }
        break;
    default:
        break;
    }
}

void campaign_on_turn(game *game)
{
    const actor *player = game_player(game);
    bool may_go_on =
        dc_is_standing(game->world, player->handle) || (player->present && people_rescuer(game));
    if (!may_go_on || campaign_nerve(game) == 0) {
        ending_reach(game, RUN_LOST);
        return;
    }
    deeds_note_turn(game);
    tasks_update(game);
    levels_update(game);
    if (travel_is_due(game))
        travel_leave(game, NO_REFERENCE);
    else if (!boards_in_calm(game))
        tide_update(game);
}
