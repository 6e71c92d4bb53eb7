/* Gathers what a viewer sees. */
#include "ai/scene.h"

#include "sim/actors/senses.h"

enum { WORTH_LIMIT = 1000000 }; /* so that sums of worth cannot overflow */

game game_as_remembered(const game *game)
{
    struct game known = *game;
    known.board.terrain = game->board.remembered;
    return known;
}

static void add_figure(const game *game, figure_list *figures, const actor *self,
                       const actor *other)
{
    const dc_actor_info *info = dc_get_actor(game->world, other->handle);
    if (info->state != DC_STATE_UP)
        return;
    dc_relation relation = dc_relation_of(game->world, self->handle, other->handle);
    LIST_PUSH(*figures, (figure){other, other->at, relation, info->hp, false});
}

void scene_take(scene *scene, const game *game, const actor *self, int tiles, scruples scruples)
{
    figure_list *figures = &ai_cache_of(game)->figures;
    figures->count = 0;
    add_figure(game, figures, self, self);
    int sight = actor_sight(game, self);
    tiles = tiles < sight ? tiles : sight;
    const board *board = &game->board;
    bool is_player = self == game_player(game);
    LIST_EACH (const actor, other, game->actors)
        if (other->present && point_within(self->at, other->at, tiles) && other != self &&
            (is_player
                 ? player_sees(game, other->at)
                 : line_is_clear(board, &board->terrain, self->at, other->at, TERRAIN_OPAQUE)))
            add_figure(game, figures, self, other);
    *scene = (struct scene){game, self, scruples, *figures, 0};
    LIST_EACH (const figure, each, *figures)
        scene->foes += each->relation == DC_RELATION_HOSTILE;
}

const figure *scene_figure_at(const scene *scene, point at)
{
    LIST_EACH (const figure, each, scene->figures)
        if (point_equal(each->at, at))
            return each;
    return NULL;
}

static int32_t scruple_for(const scruples *scruples, dc_relation relation)
{
    switch (relation) {
    case DC_RELATION_SELF:
        return scruples->self;
    case DC_RELATION_ALLY:
        return scruples->ally;
    case DC_RELATION_FRIEND:
        return scruples->friend;
    default:
        return scruples->neutral;
    }
}

int scene_worth(const scene *scene, dc_relation relation, int harm)
{
    if (relation == DC_RELATION_HOSTILE)
        return harm < WORTH_LIMIT ? harm : WORTH_LIMIT;
    if (harm <= 0)
        return relation == DC_RELATION_NEUTRAL ? 0 : -harm;
    int64_t cost = (int64_t)harm * scruple_for(&scene->scruples, relation) / 100;
    return cost < WORTH_LIMIT ? (int)-cost : -WORTH_LIMIT;
}
