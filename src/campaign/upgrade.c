/* Brings a run that was saved before release 1.2.0 up to date, once, as it is loaded.
 *
 * Such a run is on a route, and keeps its ground, its people and all that they carry. Where its
 * campaign has since come to be played on boards, the numbers that it was saved with mean nothing
 * beside the content's. So it takes the campaign's rules, everyone takes the stats of their kind
 * with the same share of their HP and doses, and the next district is played as any other is. */
#include <stdlib.h>
#include <string.h>

#include "base/bounds.h"
#include "base/text.h"
#include "campaign/game.h"
#include "campaign/people.h"
#include "campaign/plan.h"
#include "campaign/rewards.h"
#include "campaign/travel.h"
#include "combat/blast.h"
#include "sim/actor.h"
#include "sim/pack.h"
#include "sim/roster.h"
#include "turn/acts.h"
#include "turn/sim.h"

static int32_t cure_for_trap(const game *game)
{
    for (int32_t row = 0; row < game->content->items.count; row++)
        if (references_hold(&game_item(game, row)->cures, game->content->basics.trapped))
            return row;
    return NO_REFERENCE;
}

/* A site had only its place on the route, which the content may have lost since. */
static void recover_stop(const game *game, site *site, int32_t place)
{
    const district *district = plan_district(game);
    static const char *const labels[] = {[TASK_NONE] = "",
                                         [TASK_SECURE] = "Posts held",
                                         [TASK_WORK] = "Levers worked",
                                         [TASK_SLAY] = "Slay the leader",
                                         [TASK_BREACH] = "Ways cleared",
                                         [TASK_RESCUE] = "Wounded lifted",
                                         [TASK_HOLD] = "",
                                         [TASK_ESCORT] = ""};
    schema_release(&stop_schema, &site->stop);
    if (place < district->route.count && district->route.items[place].task == site->task) {
        schema_copy(&stop_schema, &site->stop, &district->route.items[place]);
        return;
    }
    schema_preset(&stop_schema, &site->stop);
    text_copy(site->stop.label, sizeof site->stop.label, labels[site->task]);
    site->stop.task = site->task;
    site->stop.follow = site->task != TASK_NONE;
    site->stop.frees = site->task == TASK_BREACH ? cure_for_trap(game) : NO_REFERENCE;
}

/* Someone who had deserted falls in again. Only the angry have been counted as wronged. */
static void recall(game *game, actor *each)
{
    each->standing.wronged &= people_holds_grudge(game, each);
    if (!each->standing.enlisted || !each->present || actor_team(game, each) == SIDE_ALLY)
        return;
    roster_join(game, each, SIDE_ALLY);
    each->mind.errand = ERRAND_FOLLOW;
    if (actor_info(game, each)->role == DC_ROLE_PET)
        world_or_abort(dc_set_owner(game->world, each->handle, game_player(game)->handle));
}

/* The mode in force stays, and so does any setting that was not at the library's default. */
static void take_rules(game *game, const dc_world *rules)
{
    dc_world *old =
        or_abort(dc_world_new(&(dc_world_def){sizeof(dc_world_def), .rules = game->world}));
    size_t size = dc_world_save(rules, NULL, 0);
    void *snapshot = allocate(size);
    world_or_abort(dc_apply_rules(game->world, snapshot, dc_world_save(rules, snapshot, size)));
    if (!campaign_progress(game)->has_own_mode)
        campaign_progress(game)->usual_mode = dc_get_mode(game->world);
    world_or_abort(dc_set_mode(game->world, dc_get_mode(old)));
    for (dc_setting each = 0; dc_about_setting(each); each++)
        if (dc_get_setting(old, each) != dc_about_setting(each)->initial)
            world_or_abort(dc_set_setting(game->world, each, dc_get_setting(old, each)));
    free(snapshot);
    dc_world_free(old);
    game_bind(game);
}

static void clear_traits(game *game, const actor *actor, dc_trait trait, dc_names names)
{
    for (int32_t id = 0; id < dc_count(game->world, names); id++)
        world_or_abort(dc_set_trait(game->world, actor->handle, trait, id, 0));
}

/* Takes away all that its kind, its levels and its gear added to a plain actor. */
static void strip(game *game, actor *actor)
{
    const int32_t added[] = {DC_DEFENSE, DC_MAGIC_DEFENSE, DC_EVASION, game->binding->mana};
    for (int i = 0; i < COUNT_OF(added); i++)
        world_or_abort(dc_set_trait(game->world, actor->handle, DC_TRAIT_ATTRIBUTE, added[i], 0));
    clear_traits(game, actor, DC_TRAIT_ELEMENT, DC_NAMES_ELEMENT);
    clear_traits(game, actor, DC_TRAIT_RESISTANCE, DC_NAMES_STATUS);
    clear_traits(game, actor, DC_TRAIT_STATUS_ATTACK, DC_NAMES_STATUS);
    actor->kind = NO_REFERENCE;
}

/* So much of an old max HP, as the same share of the actor's present one, rounded up. */
static int32_t share_of(const game *game, const actor *actor, int64_t amount, int64_t old_most)
{
    int64_t share = (amount * actor_max_hp(game, actor) + old_most - 1) / old_most;
    return (int32_t)(share < DC_MAX_AMOUNT ? share : DC_MAX_AMOUNT);
}

/* Each running dose is given again, by the same hand, at its share. */
static void rescale_doses(game *game, const actor *actor, int64_t old_most)
{
    LIST(dc_status_state) doses = {0};
    dc_status_state state;
    for (int32_t i = actor_info(game, actor)->status_count - 1; i >= 0; i--)
        if (dc_inspect_status(game->world, actor->handle, i, &state, sizeof state) &&
            state.amount > 0) {
            LIST_PUSH(doses, state);
            world_or_abort(dc_cure_instance(game->world, actor->handle, i));
        }
    while (doses.count > 0) {
        state = doses.items[--doses.count];
        dc_affliction dose = dc_affliction_of(state.status);
        dose.amount = share_of(game, actor, state.amount, old_most);
        dose.step = share_of(game, actor, state.step, old_most);
        dose.every = state.every;
        memcpy(dose.key, state.key, sizeof dose.key);
        world_or_abort(dc_afflict(game->world, actor->handle, &state.cause, &dose, NULL));
    }
    LIST_FREE(doses);
}

static void rescale(game *game, actor *actor)
{
    const struct actor old = *actor;
    int64_t hp = actor_hp(game, actor);
    int64_t most = actor_max_hp(game, actor);
    strip(game, actor);
    roster_set_kind(game, actor, old.kind);
    actor->leaves_at = old.leaves_at;
    PACK_EACH (each, game, actor)
        stats_add(game, actor, &game_item(game, each->item)->worn, each->equipped);
    if (actor_team(game, actor) == SIDE_HOSTILE) {
        stats_add(game, actor, &plan_difficulty(game)->foes, 1);
        stats_add(game, actor, &route_stage(game)->foes, 1);
    } else if (actor_is_player(game, actor) || actor->standing.enlisted) {
        stats_add(game, actor, &plan_difficulty(game)->squad, 1);
        stats_add(game, actor, &plan_of(game)->growth, campaign_progress(game)->level - 1);
    }
    world_or_abort(
        dc_set_vitals(game->world, actor->handle, share_of(game, actor, hp, most), DC_NONE));
    rescale_doses(game, actor, most);
    world_or_abort(dc_set_falls(game->world, actor->handle, 0));
}

/* Of the enemies who have yet to appear, a site keeps its leader and half as many as a board holds.
 */
static void thin_out(const game *game, site *site)
{
    int32_t room = (game->content->basics.most_enemies + 1) / 2;
    for (int32_t i = site->spawns.count - 1; i >= 0 && game->content->basics.most_enemies > 0;
         i--) {
        const creature *kind = game_creature(game, site->spawns.items[i].kind);
        if (kind->side == SIDE_HOSTILE && !(kind->traits & CREATURE_UNIQUE) && room-- <= 0)
            LIST_REMOVE(site->spawns, i);
    }
}

static void take_new_numbers(game *game, const dc_world *rules)
{
    /* The first half of a study is played under rules of its own. */
    if (rules && !plan_of(game)->first_under[0])
        take_rules(game, rules);
    LIST_EACH (actor, each, game->actors)
        if (each->kind != NO_REFERENCE && actor_info(game, each)->state != DC_STATE_DEAD)
            rescale(game, each);
    LIST_EACH (charge, fuse, game->fuses) {
        fuse->amount = smaller(fuse->amount, game_item(game, fuse->item)->amount);
        fuse->radius = smaller(fuse->radius, game_item(game, fuse->item)->radius);
    }
    LIST_EACH (site, each, campaign_progress(game)->sites)
        thin_out(game, each);
    belt_put_on(game);
    belt_fill(game);
}

static bool has_boards(const game *game)
{
    LIST_EACH (const stage, each, plan_of(game)->stages)
        LIST_EACH (const int32_t, row, each->districts)
            if (district_has_boards(&game->content->districts.items[*row]))
                return true;
    return false;
}

static void upgrade_run(game *game, const dc_world *rules)
{
    progress *progress = campaign_progress(game);
    if (progress->visited.count == 0 &&
        route_place_of(game, progress->district) < plan_of(game)->stages.count)
        route_skip_to(game, progress->district);
    progress->perks_due = larger(progress->level - 1 - game->perks.count, 0);
    for (int32_t i = 0; i < progress->sites.count; i++)
        recover_stop(game, &progress->sites.items[i], i);
    LIST_EACH (actor, each, game->actors)
        recall(game, each);
    if (has_boards(game) || plan_of(game)->belt.kinds > 0)
        take_new_numbers(game, rules);
}

const char *game_upgrade(game *game, const dc_world *rules)
{
    progress *progress = campaign_progress(game);
    if (progress->outcome != RUN_NONE && progress->hero == NO_REFERENCE &&
        plan_of(game)->heroes.count > 0)
        progress->hero = plan_of(game)->heroes.items[0];
    /* Someone who died on the way to wait ahead was put on the map all the same. */
    LIST_EACH (actor, each, game->actors) {
        const dc_actor_info *info = dc_get_actor(game->world, each->handle);
        each->present &= !info || info->state != DC_STATE_DEAD;
    }
    const char *fault = game_restore(game);
    if (fault)
        return fault;
    if (progress->outcome != RUN_NONE)
        upgrade_run(game, rules);
    game_set_foes_mode(game);
    aftermath_settle(game);
    acts_choose(game);
    event_clear_all(game);
    return NULL;
}
