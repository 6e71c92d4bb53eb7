/* Lists whom a viewer sees, and turns harm to each of them into worth to the viewer: harm to a
 * foe is a gain, and harm to anyone else is a loss, scaled by the viewer's weights. */
#include "ai/scene.h"

#include "sim/actors/actor.h"
#include "sim/actors/guise.h"
#include "sim/actors/nearby.h"
#include "sim/actors/senses.h"

enum { WORTH_LIMIT = 1000000 }; /* so that sums of worth cannot overflow */

game scene_remembered_game(const game *game)
{
    struct game known = *game;
    ai_cache *cache = ai_cache_of(game);
    known.board.terrain = game->board.remembered;
    LIST_COPY(cache->occupants, game->board.occupants);
    known.board.occupants.items = cache->occupants.items;
    LIST_EACH (const actor, each, game->actors)
        if (each->present && point_steps(each->at, game_player(game)->at) > 1 &&
            !player_knows(game, each))
            cache->occupants.items[board_index(&game->board, each->at)] = 0;
    return known;
}

/* Only the player thinks of it. */
static bool healing_hurts(const scene *scene, const actor *other)
{
    dc_hit hit;
    const dc_outcome *outcome;
    if (!actor_is_player(scene->game, scene->self))
        return false;
    dc_hit_init(&hit, sizeof hit);
    hit.cause = dc_cause_of(scene->game->world, scene->self->handle, NULL);
    hit.target = other->handle;
    hit.flags = DC_HIT_HELPFUL;
    hit.amount = 1;
    return dc_forecast(scene->game->world, &hit, &outcome) == DC_OK &&
           outcome->hp_lost + outcome->absorbed > 0;
}

/* What the aiming panel tells the player of a blast on one who is no foe. */
static void note_exposure(const scene *scene, sighting *sighting)
{
    dc_hit hit;
    const dc_outcome *outcome;
    dc_hit_init(&hit, sizeof hit);
    hit.cause = dc_cause_of(scene->game->world, scene->self->handle, NULL);
    hit.target = sighting->actor->handle;
    hit.kind = DC_KIND_SPLASH;
    hit.amount = 1;
    if (dc_forecast(scene->game->world, &hit, &outcome) != DC_OK)
        return;
    sighting->shelter = outcome->blocked == DC_REASON_NONE ? 100 - outcome->trace.row.damage : 100;
    sighting->would_turn = outcome->reaction == DC_REACTION_TURNS_HOSTILE;
}

static void add_sighting(scene *scene, const actor *other)
{
    const dc_world *world = scene->game->world;
    const dc_actor_info *info = dc_get_actor(world, other->handle);
    if (info->state != DC_STATE_UP)
        return;
    dc_relation relation = dc_relation_of(world, scene->self->handle, other->handle);
    if (guise_fools(scene->game, scene->self, other))
        relation = DC_RELATION_NEUTRAL;
    scene->foes += relation == DC_RELATION_HOSTILE;
    LIST_PUSH(ai_cache_of(scene->game)->seen,
              (sighting){other, other->at, relation, info->hp,
                         .would_turn = relation == DC_RELATION_NEUTRAL,
                         .fears_healing = relation == DC_RELATION_HOSTILE &&
                                          info->status_count > 0 && healing_hurts(scene, other)});
}

scene scene_take(const game *game, const actor *self, harm_weights weights)
{
    scene scene = {.game = game, .self = self, .weights = weights};
    ai_cache_of(game)->seen.count = 0;
    add_sighting(&scene, self);
    int sight = actor_sight(game, self);
    nearby near;
    nearby_find(&near, game, self->at, NEARBY_REACH);
    bool all_dummies = game->living.count <= 1; /* who are then not among the living */
    int32_t count = all_dummies ? game->actors.count : near.count;
    for (int32_t i = 0; i < count; i++) {
        const actor *other = all_dummies ? &game->actors.items[i] : near.items[i];
        if (other->present && other != self &&
            ((point_within(self->at, other->at, sight) && actor_sees(game, self, other->at)) ||
             (actor_is_player(game, self) && player_knows(game, other))))
            add_sighting(&scene, other);
    }
    scene.seen = ai_cache_of(game)->seen;
    if (scene.foes > 0 && actor_is_player(game, self))
        LIST_EACH (sighting, each, scene.seen)
            if (each->relation == DC_RELATION_FRIEND || each->relation == DC_RELATION_ALLY)
                note_exposure(&scene, each);
    return scene;
}

const sighting *scene_sighting_at(const scene *scene, point at)
{
    LIST_EACH (const sighting, each, scene->seen)
        if (point_equal(each->at, at))
            return each;
    return NULL;
}

int scene_worth(const scene *scene, dc_relation relation, int harm)
{
    if (relation == DC_RELATION_HOSTILE)
        return harm < WORTH_LIMIT ? harm : WORTH_LIMIT;
    if (harm <= 0)
        return relation == DC_RELATION_NEUTRAL ? 0 : -harm;
    const harm_weights *weights = &scene->weights;
    int32_t weight = relation == DC_RELATION_SELF     ? weights->self
                     : relation == DC_RELATION_ALLY   ? weights->ally
                     : relation == DC_RELATION_FRIEND ? weights->friend
                                                      : weights->neutral;
    int64_t cost = (int64_t)harm * weight / 100;
    return cost < WORTH_LIMIT ? (int)-cost : -WORTH_LIMIT;
}
