/* What happens at a district's sites: their creatures appear, waves come, and tasks are done. */
#include "ai/ai.h"
#include "campaign/run.h"
#include "sim/actors/actor.h"
#include "sim/actors/ground.h"

enum {
    WAKING_STEPS = 2,  /* this near, a creature appears even if the player cannot see */
    REACHED_STEPS = 3, /* from the heart */
    CONTESTED_STEPS = 6,
    QUIET_TURNS = 10, /* a site is held after this long uncontested, whatever hides nearby */
    STRAGGLERS = 2,   /* the next wave does not wait for these... */
    WAVE_TURNS = 30,  /* ...nor for longer than this */
};

const stop *stop_of(const game *game, const site *site)
{
    static const stop none; /* for an aside, or a save from before the route was shortened */
    const stop_list *route = &current_district(game)->route;
    return site->stop >= 0 && site->stop < route->count ? &route->items[site->stop] : &none;
}

static bool is_enemy_of(const game *game, const actor *actor, int index)
{
    return campaign_standing(game, actor)->site == index + 1 &&
           actor_team(game, actor) == SIDE_HOSTILE;
}

static int enemies_of(const game *game, int index)
{
    int count = 0;
    LIST_EACH (actor *const, each, game->living)
        count += is_enemy_of(game, *each, index);
    return count;
}

const actor *quarry_of(const game *game, int index)
{
    LIST_EACH (actor *const, each, game->living)
        if (is_enemy_of(game, *each, index) && actor_has_trait(game, *each, CREATURE_UNIQUE))
            return *each;
    return NULL;
}

bool site_is_safe(const game *game, int index)
{
    const site *site = &campaign_progress(game)->sites.items[index];
    return site->phase == SITE_DONE || (site->extras.count == 0 && enemies_of(game, index) == 0);
}

bool tasks_are_done(const game *game)
{
    LIST_EACH (const site, each, campaign_progress(game)->sites)
        if (each->task != TASK_NONE && each->phase != SITE_DONE)
            return false;
    return true;
}

static bool is_noticed(const game *game, point at)
{
    return player_sees(game, at) || point_steps(game_player(game)->at, at) <= WAKING_STEPS;
}

static bool is_enemy(const game *game, const extra *extra)
{
    return game->content->creatures.items[extra->kind].side == SIDE_HOSTILE;
}

static void bring_to_site(game *game, int index, extra extra)
{
    actor *added = bring_on(game, extra.kind, extra.at, (errand)extra.errand);
    if (!added)
        return;
    campaign_standing(game, added)->site = index + 1;
    if (extra.errand == ERRAND_MARCH)
        ground_find_room(game, campaign_progress(game)->sites.items[index].heart, 1,
                         &ai_mind(game, added)->post);
    if (extra.errand == ERRAND_FLEE)
        ai_mind(game, added)->post = campaign_progress(game)->entrance;
}

static void wake(game *game, int index, bool enemies_too)
{
    site *site = &campaign_progress(game)->sites.items[index];
    int32_t waiting = 0;
    LIST_EACH (const extra, each, site->extras)
        if (enemies_too || !is_enemy(game, each))
            bring_to_site(game, index, *each);
        else
            site->extras.items[waiting++] = *each;
    site->extras.count = waiting;
    if (site->phase != SITE_UNSEEN)
        return;
    site->phase = SITE_SEEN;
    if (site->piece != NO_REFERENCE)
        announce(game, game->content->pieces.items[site->piece].news);
}

/* A site's people appear as the first of its creatures would come into view, and its enemies as
 * the first of them would, so that no fight is over before it is seen. */
static void watch_site(game *game, int index)
{
    const site *site = &campaign_progress(game)->sites.items[index];
    bool sighted = site->phase == SITE_UNSEEN && is_noticed(game, site->heart);
    bool enemy_sighted = false;
    LIST_EACH (const extra, each, site->extras)
        if (is_noticed(game, each->at)) {
            sighted = true;
            enemy_sighted |= is_enemy(game, each);
        }
    if (sighted)
        wake(game, index, enemy_sighted);
}

static void send_wave(game *game, int index, const wave *wave)
{
    site *site = &campaign_progress(game)->sites.items[index];
    reference_list kinds = {0};
    draw_crowd(game, &game->random, &wave->crowd, &kinds);
    for (int32_t i = 0; i < kinds.count; i++) {
        point from = site->breaches.count ? site->breaches.items[i % site->breaches.count]
                                          : campaign_progress(game)->entrance;
        bring_to_site(game, index, (extra){kinds.items[i], ERRAND_MARCH, from});
    }
    LIST_FREE(kinds);
    site->waves++;
    site->wave_at = site->busy_at = game->turns;
    announce(game, wave->news);
}

static bool wave_is_due(const game *game, int index)
{
    const site *site = &campaign_progress(game)->sites.items[index];
    return site->waves == 0 || game->turns - site->wave_at >= WAVE_TURNS ||
           enemies_of(game, index) <= STRAGGLERS;
}

static bool is_reached(const game *game, const site *site)
{
    if (site->task == TASK_WORK)
        return !(board_traits(&game->board, site->heart) & TERRAIN_GOAL);
    point at = game_player(game)->at;
    return site->task == TASK_SLAY ||
           (point_steps(at, site->heart) <= REACHED_STEPS && is_noticed(game, site->heart));
}

/* Only by an enemy that the player can see and walk up to, so that none can stall the run. */
static bool is_contested(const game *game, int index)
{
    point heart = campaign_progress(game)->sites.items[index].heart;
    LIST_EACH (actor *const, each, game->living) {
        point at = (*each)->at;
        if (is_enemy_of(game, *each, index) && point_steps(at, heart) <= CONTESTED_STEPS &&
            player_sees(game, at) &&
            line_is_clear(&game->board, &game->board.terrain, heart, at, TERRAIN_DEADLY) &&
            !(board_traits(&game->board, at) & TERRAIN_DEADLY))
            return true;
    }
    return point_steps(game_player(game)->at, heart) > CONTESTED_STEPS;
}

static bool is_done(const game *game, int index)
{
    const site *site = &campaign_progress(game)->sites.items[index];
    if (site->task == TASK_SLAY)
        return !quarry_of(game, index);
    return site->task == TASK_WORK || enemies_of(game, index) == 0 ||
           game->turns - site->busy_at >= QUIET_TURNS;
}

static void thank_the_player(game *game, const stop *stop, actor *person)
{
    if (actor_side(game, person) == SIDE_HOSTILE || campaign_standing(game, person)->enlisted)
        return;
    if (part_of(game, person)->volunteers) {
        enlist(game, person);
        event_emit(game, EVENT_RECRUITED, game_player(game), person);
    } else if (stop->follow && part_of(game, person)->takes_arms != NO_REFERENCE) {
        ai_mind(game, person)->errand = ERRAND_FOLLOW;
    }
}

static bool is_resentful(const game *game, int index)
{
    LIST_EACH (actor *const, each, game->living)
        if (campaign_standing(game, *each)->site == index + 1 && holds_grudge(game, *each))
            return true;
    return campaign_progress(game)->sites.items[index].bereaved;
}

static void finish(game *game, int index)
{
    site *site = &campaign_progress(game)->sites.items[index];
    const stop *stop = stop_of(game, site);
    site->phase = SITE_DONE;
    bool spurned = stop->gives.count > 0 && is_resentful(game, index);
    announce(game, spurned ? plan_of(game)->notices.spurned : stop->done);
    LIST_EACH (actor *, each, game->living)
        if (campaign_standing(game, *each)->site == index + 1)
            thank_the_player(game, stop, *each);
    if (!spurned)
        hand_over_items(game, &stop->gives);
    gain_experience(game, stop->experience);
    if (tasks_are_done(game) && board_contains(&game->board, campaign_progress(game)->exit))
        announce(game, plan_of(game)->notices.exit_open);
}

static void tend_task(game *game, int index)
{
    site *site = &campaign_progress(game)->sites.items[index];
    const stop *stop = stop_of(game, site);
    if (site->phase == SITE_SEEN || is_contested(game, index))
        site->busy_at = game->turns;
    if (site->phase == SITE_SEEN && is_reached(game, site)) {
        wake(game, index, true);
        site->phase = SITE_REACHED;
    }
    if (site->phase != SITE_REACHED)
        return;
    if (site->waves < stop->waves.count && wave_is_due(game, index))
        send_wave(game, index, &stop->waves.items[site->waves]);
    if (site->waves >= stop->waves.count && is_done(game, index))
        finish(game, index);
}

void tend_sites(game *game)
{
    for (int index = 0; index < campaign_progress(game)->sites.count; index++) {
        const site *site = &campaign_progress(game)->sites.items[index];
        watch_site(game, index);
        if (site->task != TASK_NONE && site->phase != SITE_UNSEEN && site->phase != SITE_DONE)
            tend_task(game, index);
    }
}
