/* A run from its start to its ending, and the deeds that it counts on the way. */
#include "campaign/campaign.h"

#include <stdio.h>
#include <string.h>

#include "base/bounds.h"
#include "base/text.h"
#include "campaign/boards.h"
#include "campaign/game.h"
#include "campaign/people.h"
#include "campaign/plan.h"
#include "campaign/progress.h"
#include "campaign/rewards.h"
#include "campaign/tasks.h"
#include "campaign/tide.h"
#include "campaign/travel.h"
#include "combat/blast.h"
#include "combat/zone.h"
#include "sim/actor.h"
#include "sim/ground.h"
#include "sim/pack.h"
#include "sim/roster.h"
#include "turn/acts.h"
#include "turn/scratch.h"

/* Deeds. Counts deeds from events. */

int32_t deeds_count(const game *game, deed deed)
{
    const progress *progress = campaign_progress(game);
    return (int32_t)deed < progress->deeds.count ? progress->deeds.items[deed] : 0;
}

void deeds_add(game *game, deed deed, int32_t change)
{
    progress *progress = campaign_progress(game);
    if (change == 0)
        return;
    while (progress->deeds.count <= (int32_t)deed)
        LIST_PUSH(progress->deeds, 0);
    progress_add(&progress->deeds.items[deed], change);
}

/* Someone who has turned on the player is still of the player's own side. */
static bool is_own(const game *game, const actor *actor)
{
    return actor && !actor_is_player(game, actor) && side_is_friendly(actor_team(game, actor));
}

static bool is_by_own_side(const game *game, const dc_event *rule)
{
    return relation_is_friendly(rule->relation) ||
           is_own(game, game_actor(game, rule->cause.instigator));
}

static void note_hit_when_down(const game *game, const dc_event *rule, actor *target)
{
    if (rule->type == DC_EVENT_DOWNED)
        target->standing.hit_when_down = false;
    else if (rule->type == DC_EVENT_DAMAGE && (rule->cause.flags & DC_CAUSE_PLAYER) &&
             actor_is_downed(game, target))
        target->standing.hit_when_down |= dc_is_wrongful(game->world, &rule->cause, rule->target);
}

/* Whether an event is the player felling or killing someone wrongfully. The core lays a bleed-out
 * on whoever caused the fall, but the player answers too for having hit them as they lay. */
static bool is_wrongful_fall(const game *game, const dc_event *rule)
{
    if (rule->type == DC_EVENT_KILLED && rule->reason == DC_REASON_EXPIRED &&
        game_actor(game, rule->target)->standing.hit_when_down)
        return true;
    return (rule->type == DC_EVENT_DOWNED || rule->type == DC_EVENT_KILLED) && rule->wrongful &&
           (rule->cause.flags & DC_CAUSE_PLAYER);
}

/* Killing one who is down counts too, unless the player has wronged them already. */
static bool is_team_kill(const game *game, const dc_event *rule)
{
    const actor *target = game_actor(game, rule->target);
    return is_wrongful_fall(game, rule) && is_own(game, target) &&
           !((rule->flags & DC_EVENT_WAS_DOWNED) && target->standing.wronged);
}

static void deeds_note_event(game *game, const game_event *event)
{
    const dc_event *rule = &event->rule;
    dc_actor player = game_player(game)->handle;
    bool on_player = rule->target == player;
    bool by_player = rule->cause.instigator == player;
    if (rule->type == DC_EVENT_DAMAGE && on_player && is_by_own_side(game, rule))
        deeds_add(game, DEED_OWN_HARM, rule->amount);
    deeds_add(game, DEED_FRIENDS_HIT,
              rule->type == DC_EVENT_DAMAGE && by_player && relation_is_friendly(rule->relation));
    if (rule->type == DC_EVENT_DOWNED) {
        deeds_add(game, DEED_FALLS, on_player);
        deeds_add(game, DEED_OWN_FALLS, on_player && is_by_own_side(game, rule));
    }
    if (rule->type == DC_EVENT_REVIVE_CANCELLED && by_player && rule->reason != DC_REASON_CANCELLED)
        deeds_add(game, DEED_BROKEN_REVIVES,
                  rule->breaker && relation_is_friendly(rule->breaker_relation));
    deeds_add(game, DEED_REVIVES, rule->type == DC_EVENT_REVIVED && by_player);
    deeds_add(game, DEED_BUBBLE_SAVES,
              rule->type == DC_EVENT_BLOCKED_FRIENDLY && rule->reason == DC_REASON_REVIVE_BUBBLE);
    deeds_add(game, DEED_TURNINGS, rule->type == DC_EVENT_TURNED_HOSTILE);
    deeds_add(game, DEED_TEAM_KILLS, is_team_kill(game, rule));
    deeds_add(game, DEED_FELLED_BY_SQUAD,
              (rule->type == DC_EVENT_DOWNED || rule->type == DC_EVENT_KILLED) && !by_player &&
                  !(rule->flags & DC_EVENT_WAS_DOWNED) && relation_is_friendly(rule->relation));
    deeds_add(game, DEED_LOSSES,
              rule->type == DC_EVENT_KILLED && game_actor(game, rule->target)->standing.enlisted);
}

static void deeds_note_turn(game *game)
{
    LIST_EACH (const game_event, event, game->events)
        if (event->type == EVENT_USED && event->source == game_player(game)->handle) {
            const item *used = game_item(game, event->item);
            deeds_add(game, DEED_SHOTS, used->class == CLASS_WEAPON && used->shape != SHAPE_TOUCH);
        }
}

/* An ending is the first of the plan's epilogues that fits the run, a line for each
 * member of the squad, and a count of the saved and the wronged. It is worked out on request, and
 * never stored. */

enum {
    SCORE_WIN = 2000,
    SCORE_SAVED = 40,
    SCORE_SQUAD = 150, /* for each who sees the end of a run that is won */
    SCORE_WRONGED = -60,
};

void ending_reach(game *game, run_outcome outcome)
{
    people_count_grudges(game);
    campaign_progress(game)->rewards.count = 0;
    campaign_progress(game)->outcome = (int32_t)outcome;
    event_emit(game, EVENT_ENDED, NULL, game_player(game))->amount = (int32_t)outcome;
}

static const epilogue *fitting_epilogue(const game *game)
{
    const progress *progress = campaign_progress(game);
    LIST_EACH (const epilogue, each, plan_of(game)->endings)
        if (each->won == (progress->outcome == RUN_WON) && progress->saved >= each->saved &&
            progress->wronged >= each->wronged && people_squad_size(game) >= each->squad &&
            progress->nerve_lost >= each->nerve_lost)
            return each;
    return NULL;
}

/* The last line is kept for the head count. */
static void add_line(ending *ending, const char *subject, const char *text)
{
    if (text && ending->line_count < ENDING_LINES - 1)
        (void)snprintf(ending->lines[ending->line_count++], CAMPAIGN_TEXT, "%.32s%s%s", subject,
                       *subject ? " " : "", text);
}

static const char *fate_of(const game *game, const actor *member)
{
    if (actor_info(game, member)->state == DC_STATE_DEAD)
        return plan_part(game, member)->fell;
    if (people_holds_grudge(game, member))
        return plan_of(game)->notices.estranged;
    return campaign_progress(game)->outcome == RUN_WON ? plan_part(game, member)->lived : NULL;
}

static bool has_kept(const game *game, const conduct *conduct)
{
    return campaign_progress(game)->outcome == RUN_WON &&
           deeds_count(game, (deed)conduct->deed) <= conduct->most;
}

static int32_t total_score(const game *game)
{
    const progress *progress = campaign_progress(game);
    int32_t score =
        progress->experience + progress->saved * SCORE_SAVED + progress->wronged * SCORE_WRONGED;
    if (progress->outcome == RUN_WON)
        score += SCORE_WIN + people_squad_size(game) * SCORE_SQUAD;
    LIST_EACH (const conduct, each, plan_of(game)->conducts)
        score += has_kept(game, each) ? each->points : 0;
    return dc_scale(score, plan_difficulty(game)->score);
}

void ending_describe(const game *game, ending *ending)
{
    memset(ending, 0, sizeof *ending);
    if (campaign_progress(game)->outcome == RUN_NONE)
        return;
    const epilogue *epilogue = fitting_epilogue(game);
    if (epilogue) {
        (void)snprintf(ending->title, CAMPAIGN_TEXT, "%s", epilogue->title ? epilogue->title : "");
        LIST_EACH (char *const, line, epilogue->lines)
            add_line(ending, "", *line);
    }
    LIST_EACH (const actor, each, game->actors)
        if (each->standing.enlisted)
            add_line(ending, actor_name(game, each), fate_of(game, each));
    LIST_EACH (const conduct, each, plan_of(game)->conducts) {
        char line[CAMPAIGN_TEXT];
        if (has_kept(game, each))
            add_line(ending, "Conduct:",
                     text_format(line, sizeof line, "%s (+%d)", each->title, each->points));
    }
    (void)snprintf(ending->lines[ending->line_count++], CAMPAIGN_TEXT,
                   "People saved: %d. Wronged by your own hand: %d.",
                   campaign_progress(game)->saved, campaign_progress(game)->wronged);
    ending->score = total_score(game);
}

/* The run. Begins a run, and follows it through the sim's hooks. Events keep the count of deeds,
 * experience and people wronged. Before each of the player's turns it checks for defeat, then
 * moves on the tasks, the level and the tide. */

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
        actor *member =
            roster_spawn(game, squad->items[i], SIDE_ALLY, DC_NOBODY, (point){i + 1, 0});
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

/* Whoever has turned has cost their point already. */
static bool death_costs_nerve(const game *game, const actor *person)
{
    return actor_team(game, person) != SIDE_HOSTILE &&
           !actor_has_trait(game, person, CREATURE_FRAIL) && !people_holds_grudge(game, person);
}

bool campaign_costs_nerve(const game *game, const game_event *event)
{
    const actor *lost = game_actor(game, event->target);
    if (event->type != EVENT_RULE || !lost || actor_is_player(game, lost) ||
        !boards_are_played(game) || campaign_nerve(game) <= 0)
        return false;
    return event->rule.type == DC_EVENT_TURNED_HOSTILE ||
           (event->rule.type == DC_EVENT_KILLED && death_costs_nerve(game, lost));
}

bool campaign_costs_reward(const game *game, const game_event *event)
{
    return event->type == EVENT_RULE && event->rule.type == DC_EVENT_STRIKE_LIMIT &&
           event->target == game_player(game)->handle;
}

static void lose_nerve(game *game)
{
    progress_add(&campaign_progress(game)->nerve_lost, 1);
    const notices *notices = &plan_of(game)->notices;
    grant_news(game, campaign_nerve(game) > 0 ? notices->shaken : notices->broken);
}

static void mourn(game *game, actor *dead)
{
    int32_t site = dead->standing.site;
    if (people_holds_grudge(game, dead))
        people_count_wronged(game, dead);
    if (site > 0 && dead->standing.wronged)
        campaign_progress(game)->sites.items[site - 1].had_death = true;
    if (boards_are_played(game)) {
        progress_add(&plan_site(game)->deaths, 1);
        progress_add(&plan_site(game)->own_dead, site > 0);
    }
}

/* Only a site's enemies give experience and drops, because tides and summons are endless. */
static void on_death(game *game, actor *dead)
{
    if (actor_team(game, dead) != SIDE_HOSTILE) {
        if (!actor_has_trait(game, dead, CREATURE_FRAIL))
            mourn(game, dead);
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
    note_hit_when_down(game, rule, target);
    if (is_wrongful_fall(game, rule))
        people_count_wronged(game, target);
    switch (rule->type) {
    case DC_EVENT_DAMAGE:
        if (source && event->source_seen && actor_team(game, target) == SIDE_HOSTILE)
            progress_add(&source->standing.trust, 1);
        break;
    case DC_EVENT_KILLED:
        on_death(game, target);
        break;
    case DC_EVENT_REVIVED:
        if (target == player) {
            levels_lose(game, plan_of(game)->revive_loss);
            stats_add(game, player, &plan_of(game)->scar, 1);
            grant_tidings(game, player, plan_of(game)->notices.scarred, NO_REFERENCE);
        }
        break;
    case DC_EVENT_STRIKE_LIMIT:
        if (campaign_costs_reward(game, event) && !campaign_progress(game)->withheld) {
            campaign_progress(game)->withheld = true;
            grant_news(game, plan_of(game)->notices.struck_out);
        }
        break;
    default:
        break;
    }
}

static loss loss_with(const game *game, int32_t nerve)
{
    const actor *player = game_player(game);
    if (!player->present)
        return LOSS_DIED;
    if (nerve == 0)
        return LOSS_NERVE;
    return dc_is_standing(game->world, player->handle) || people_rescuer(game) ? LOSS_NONE
                                                                               : LOSS_NO_RESCUER;
}

loss campaign_cause_of_loss(const game *game)
{
    loss found = loss_with(game, campaign_nerve(game));
    return found == LOSS_NONE ? LOSS_FLOOD : found;
}

static int32_t nerve_after_leaving(const game *game, int32_t nerve)
{
    LIST_EACH (actor *const, each, game->living)
        nerve -= nerve > 0 && boards_are_played(game) && people_would_be_left(game, *each) &&
                 death_costs_nerve(game, *each);
    return nerve;
}

/* The nerve that time and the ground take in the next turn: for the downed who die, and for those
 * who turn at the sight. */
static int32_t nerve_ebbing(const game *end)
{
    if (tasks_fallen(end) == 0)
        return 0;
    game *later = scratch_copy(NULL, end, game_player(end));
    world_or_abort(dc_advance(later->world, TURN));
    aftermath_take_events(later);
    zone_tick_all(later);
    aftermath_take_events(later);
    int32_t count = 0;
    LIST_EACH (const game_event, event, later->events)
        count += campaign_costs_nerve(later, event) &&
                 (event->rule.flags & (DC_EVENT_WAS_DOWNED | DC_EVENT_WITNESSED));
    scratch_free(later);
    return count;
}

stakes campaign_stakes_of_leaving(const game *game)
{
    int32_t nerve = nerve_after_leaving(game, campaign_nerve(game));
    return (stakes){.nerve = nerve, .loss = nerve == 0 ? LOSS_NERVE : LOSS_NONE};
}

/* The kill that ends a run wins it, whatever else that turn has cost. */
static bool slays_last_quarry(const game *game, fight_result fight)
{
    return fight == FIGHT_WON && plan_site(game)->task == TASK_SLAY &&
           campaign_progress(game)->ahead.count == 0 && route_offer_count(game) == 0;
}

/* The player needs no rescuer if the end of the fight is about to lift everyone. */
static loss loss_after(const game *game, int32_t nerve, fight_result fight)
{
    loss found = loss_with(game, nerve);
    bool lifts = plan_of(game)->lifts_fallen && fight_is_over(fight);
    return found == LOSS_NO_RESCUER && lifts ? LOSS_NONE : found;
}

/* It asks what campaign_on_turn() does, in the same order. */
static stakes stakes_of_turn(const game *end)
{
    if (campaign_progress(end)->outcome != RUN_GOING)
        return (stakes){.nerve = campaign_nerve(end)};
    stakes found = boards_are_played(end) ? tasks_foresee(end) : (stakes){0};
    found.nerve = campaign_nerve(end);
    LIST_EACH (const game_event, event, end->events)
        found.nerve -= found.nerve > 0 && campaign_costs_nerve(end, event);
    if (!slays_last_quarry(end, found.fight))
        found.loss = loss_after(end, found.nerve, found.fight);
    if (found.loss != LOSS_NONE || !boards_are_played(end))
        return (stakes){.nerve = found.nerve, .loss = found.loss};
    found.is_on_the_brink =
        !stakes_end_the_fight(&found) && found.nerve > 0 && nerve_ebbing(end) >= found.nerve;
    found.moves_on = boards_calm_left(end) == 0;
    if (found.moves_on) {
        LIST_EACH (actor *const, each, end->living)
            if (people_would_be_left(end, *each) && found.abandoned_count++ == 0)
                found.abandoned = (*each)->handle;
        found.nerve = nerve_after_leaving(end, found.nerve);
        found.loss = loss_with(end, found.nerve);
    } else if (!boards_in_calm(end) && !stakes_end_the_fight(&found) &&
               plan_of(end)->board_tide.last > 0 && tide_turns_to_flood(end) <= 0) {
        found.loss = LOSS_FLOOD;
    }
    return found;
}

/* A scratch game leaves out those whom the player cannot see, but the campaign counts them. */
stakes campaign_stakes_of_turn(const game *end)
{
    const game *now = end->original;
    game whole = *end;
    memset(&whole.living, 0, sizeof whole.living);
    memset(&whole.arrivals, 0, sizeof whole.arrivals);
    LIST_COPY(whole.living, end->living);
    LIST_COPY(whole.arrivals, end->arrivals);
    LIST_EACH (actor *const, each, now->living)
        if (!scratch_includes(now, game_player(now), *each) &&
            actor_info(end, *each)->state != DC_STATE_DEAD)
            LIST_PUSH(whole.living, *each);
    LIST_EACH (const arrival, each, now->arrivals)
        if (!player_sees(now, each->at))
            LIST_PUSH(whole.arrivals, *each);
    stakes found = stakes_of_turn(&whole);
    LIST_FREE(whole.living);
    LIST_FREE(whole.arrivals);
    return found;
}

void campaign_on_turn(game *game)
{
    fight_result fight = boards_are_played(game) ? tasks_result(game) : FIGHT_OPEN;
    if (loss_after(game, campaign_nerve(game), fight) != LOSS_NONE) {
        ending_reach(game, slays_last_quarry(game, fight) ? RUN_WON : RUN_LOST);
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
