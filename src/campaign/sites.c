/* On a route, a site's creatures wait, as spawns, until the player comes near. Once they have come,
 * each remembers its site in its standing. Waves enter at the site's breaches and march on
 * its heart. */
#include "campaign/sites.h"

#include "campaign/mapgen.h"
#include "campaign/people.h"
#include "campaign/plan.h"
#include "campaign/travel.h"
#include "sim/actor.h"
#include "sim/ground.h"

enum {
    WAKING_STEPS = 2,   /* this near, a creature appears even if the player cannot see */
    ROUTING_LOSSES = 4, /* that a site must have suffered */
};

void sites_clear(game *game)
{
    progress *progress = campaign_progress(game);
    LIST_EACH (site, each, progress->sites) {
        LIST_PUSH(progress->past, each->stop);
        LIST_FREE(each->breaches);
        LIST_FREE(each->spawns);
        LIST_FREE(each->own);
    }
    progress->sites.count = 0;
}

void sites_add(game *game, const site_map *map, const stop *stop)
{
    site added = {.piece = map->piece,
                  .task = stop ? stop->task : TASK_NONE,
                  .heart = map->heart,
                  .breaches = map->breaches,
                  .spawns = map->spawns};
    if (stop)
        schema_copy(&stop_schema, &added.stop, stop);
    else
        schema_preset(&stop_schema, &added.stop);
    LIST_PUSH(campaign_progress(game)->sites, added);
}

bool sites_has_enemy(const game *game, const actor *actor, int index)
{
    return actor_team(game, actor) == SIDE_HOSTILE &&
           (campaign_progress(game)->board > 0 ? actor_is_up(game, actor)
                                               : actor->standing.site == index + 1);
}

int sites_enemy_count(const game *game, int index)
{
    int count = 0;
    LIST_EACH (actor *const, each, game->living)
        count += sites_has_enemy(game, *each, index);
    return count;
}

const actor *sites_quarry(const game *game, int index)
{
    LIST_EACH (actor *const, each, game->living)
        if (actor_has_trait(game, *each, CREATURE_UNIQUE) && sites_has_enemy(game, *each, index))
            return *each;
    return NULL;
}

bool sites_is_safe(const game *game, int index)
{
    const site *site = &campaign_progress(game)->sites.items[index];
    return site->phase == SITE_DONE ||
           (site->spawns.count == 0 && sites_enemy_count(game, index) == 0);
}

bool sites_is_noticed(const game *game, point at)
{
    return player_sees(game, at) || point_steps(game_player(game)->at, at) <= WAKING_STEPS;
}

static void bring_to_site(game *game, int index, spawn spawn)
{
    actor *added = people_spawn(game, spawn.kind, spawn.at, (errand)spawn.errand);
    if (!added)
        return;
    added->standing.site = index + 1;
    if (spawn.errand == ERRAND_MARCH)
        ground_find_room(game, campaign_progress(game)->sites.items[index].heart, 1,
                         &added->mind.post);
    if (spawn.errand == ERRAND_FLEE)
        added->mind.post = campaign_progress(game)->entrance;
}

void sites_wake(game *game, int index, bool enemies_too)
{
    site *site = &campaign_progress(game)->sites.items[index];
    int32_t waiting = 0;
    LIST_EACH (const spawn, each, site->spawns)
        if (enemies_too || !kind_is_enemy(game, each->kind))
            bring_to_site(game, index, *each);
        else
            site->spawns.items[waiting++] = *each;
    site->spawns.count = waiting;
    if (site->phase != SITE_UNSEEN)
        return;
    site->phase = SITE_SEEN;
    if (site->piece != NO_REFERENCE)
        grant_news(game, game->content->pieces.items[site->piece].news);
}

/* Enemies appear only when one of them would be seen, so that no fight is over before the player
 * has seen it. Everyone else appears as soon as any of the site would be. */
void sites_watch(game *game, int index)
{
    const site *site = &campaign_progress(game)->sites.items[index];
    bool sighted = site->phase == SITE_UNSEEN && sites_is_noticed(game, site->heart);
    bool enemy_sighted = false;
    LIST_EACH (const spawn, each, site->spawns)
        if (sites_is_noticed(game, each->at)) {
            sighted = true;
            enemy_sighted |= kind_is_enemy(game, each->kind);
        }
    if (sighted)
        sites_wake(game, index, enemy_sighted);
}

void sites_send_wave(game *game, int index, const wave *wave)
{
    site *site = &campaign_progress(game)->sites.items[index];
    reference_list kinds = {0};
    crowd_draw(game->content, travel_crowds(game), &game->random, &wave->crowd, &kinds);
    for (int32_t i = 0; i < kinds.count; i++) {
        point from = site->breaches.count ? site->breaches.items[i % site->breaches.count]
                                          : campaign_progress(game)->entrance;
        bring_to_site(game, index, (spawn){kinds.items[i], ERRAND_MARCH, from});
    }
    LIST_FREE(kinds);
    site->waves++;
    site->wave_at = site->busy_at = game->turns;
    grant_news(game, wave->news);
}

void sites_drive_off(game *game, actor *enemy)
{
    grant_tidings(game, enemy, plan_of(game)->notices.routed, NO_REFERENCE);
    if (enemy->standing.site > 0)
        levels_gain(game, plan_part(game, enemy)->experience);
    people_send_off(game, enemy);
}

void sites_rout(game *game, int index)
{
    const campaign_plan *plan = plan_of(game);
    site *site = &campaign_progress(game)->sites.items[index];
    if (plan->routs_at == 0 || site->losses < ROUTING_LOSSES || site->spawns.count > 0 ||
        sites_enemy_count(game, index) > plan->routs_at || sites_quarry(game, index))
        return;
    site->losses = 0;
    for (int32_t i = game->living.count - 1; i > 0; i--) {
        actor *each = game->living.items[i];
        if (sites_has_enemy(game, each, index) && !actor_is_fixed(game, each))
            sites_drive_off(game, each);
    }
}
