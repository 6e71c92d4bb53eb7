/* A disguise is a status whose look names a creature that is not hostile. It lasts until its
 * wearer comes close to a foe, acts against one or is hit. */
#include "sim/actors/guise.h"

/* The kind that it passes for, and the index of the status that does it. */
static int32_t find_disguise(const game *game, const actor *actor, int32_t *index)
{
    const dc_actor_info *info = actor_info(game, actor);
    dc_status_view view;
    if (info->status_count == 0 || info->team != SIDE_HOSTILE || actor->kind == NO_REFERENCE)
        return NO_REFERENCE;
    for (*index = 0; dc_view_status(game->world, actor->handle, *index, &view, sizeof view);
         ++*index) {
        int32_t kind =
            *view.look ? content_find(game->content, TABLE_CREATURE, view.look) : NO_REFERENCE;
        if (kind != NO_REFERENCE && game->content->creatures.items[kind].side != SIDE_HOSTILE)
            return kind;
    }
    return NO_REFERENCE;
}

void guise_refresh(const game *game, actor *actor)
{
    int32_t index;
    actor->guise = find_disguise(game, actor, &index);
}

int32_t guise_of(const game *game, const actor *actor)
{
    return actor->guise != NO_REFERENCE && actor_info(game, actor)->team == SIDE_HOSTILE
               ? actor->guise
               : NO_REFERENCE;
}

static const creature *worn_kind(const game *game, const actor *actor)
{
    int32_t kind = guise_of(game, actor);
    return kind == NO_REFERENCE ? NULL : &game->content->creatures.items[kind];
}

const creature *guise_kind(const game *game, const actor *actor)
{
    const creature *worn = worn_kind(game, actor);
    return worn ? worn : game_kind(game, actor);
}

const char *guise_name(const game *game, const actor *actor)
{
    const creature *worn = worn_kind(game, actor);
    return worn ? worn->name : actor_name(game, actor);
}

bool guise_is_named(const game *game, const actor *actor)
{
    return !worn_kind(game, actor) && actor_is_named(game, actor);
}

side guise_side(const game *game, const actor *actor)
{
    const creature *worn = worn_kind(game, actor);
    return worn ? (side)worn->side : actor_side(game, actor);
}

side guise_team(const game *game, const actor *actor)
{
    const creature *worn = worn_kind(game, actor);
    return worn ? (side)worn->side : actor_team(game, actor);
}

int32_t guise_hp(const game *game, const actor *actor)
{
    const creature *worn = worn_kind(game, actor);
    return worn ? worn->stats.hp : actor_hp(game, actor);
}

int32_t guise_max_hp(const game *game, const actor *actor)
{
    const creature *worn = worn_kind(game, actor);
    return worn ? worn->stats.hp : actor_max_hp(game, actor);
}

bool guise_fools(const game *game, const actor *viewer, const actor *actor)
{
    return worn_kind(game, actor) && actor_team(game, viewer) != SIDE_HOSTILE;
}

bool guise_seems_hostile(const game *game, const actor *viewer, const actor *actor)
{
    return actors_are_hostile(game, viewer, actor) && !guise_fools(game, viewer, actor);
}

void guise_drop(game *game, actor *actor)
{
    int32_t index;
    if (actor->guise == NO_REFERENCE || find_disguise(game, actor, &index) == NO_REFERENCE)
        return;
    world_or_abort(dc_cure_instance(game->world, actor->handle, index));
    guise_refresh(game, actor);
    event_emit(game, EVENT_UNMASKED, actor, actor);
}
