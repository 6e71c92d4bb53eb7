/* Adds the stats of a kind, a level or a piece of gear to an actor's traits in the core. Mana is
 * the sim's own: it is stored with a time, and what has come back since is worked out on reading.
 */
#include "sim/actors/stats.h"

typedef struct attribute_source {
    size_t offset; /* in stats */
    int32_t attribute;
    bool has_default; /* the library has a default, for a kind that leaves it out */
} attribute_source;

static const attribute_source sources[] = {
    {offsetof(stats, hp), DC_MAX_HP, true},
    {offsetof(stats, attack), DC_ATTACK, true},
    {offsetof(stats, defense), DC_DEFENSE, false},
    {offsetof(stats, magic_defense), DC_MAGIC_DEFENSE, false},
    {offsetof(stats, accuracy), DC_ACCURACY, true},
    {offsetof(stats, evasion), DC_EVASION, false},
    {offsetof(stats, sight), DC_SIGHT, true},
    {offsetof(stats, move_time), DC_MOVE_TIME, true},
    {offsetof(stats, attack_time), DC_ATTACK_TIME, true},
};

static int32_t value_in(const stats *stats, const attribute_source *source)
{
    return *(const int32_t *)(const void *)((const char *)stats + source->offset);
}

static void add_trait(game *game, const actor *actor, dc_trait trait, int32_t id, int32_t change)
{
    if (change != 0)
        world_or_abort(dc_add_trait(game->world, actor->handle, trait, id, change));
}

static void add_ratings(game *game, const actor *actor, dc_trait trait, const rating_list *ratings,
                        int times)
{
    table table = trait == DC_TRAIT_ELEMENT ? TABLE_ELEMENT : TABLE_STATUS;
    LIST_EACH (const rating, each, *ratings)
        add_trait(game, actor, trait, game_bound(game, table, each->of), each->value * times);
}

/* Mana, resistances, elements and chances to inflict. */
static void add_extras(game *game, const actor *actor, const stats *stats, int times)
{
    add_trait(game, actor, DC_TRAIT_ATTRIBUTE, game->binding->mana, stats->mana * times);
    add_ratings(game, actor, DC_TRAIT_RESISTANCE, &stats->resists, times);
    add_ratings(game, actor, DC_TRAIT_ELEMENT, &stats->elements, times);
    add_ratings(game, actor, DC_TRAIT_STATUS_ATTACK, &stats->inflicts, times);
}

void stats_add(game *game, actor *actor, const stats *stats, int times)
{
    for (int i = 0; i < COUNT_OF(sources); i++)
        add_trait(game, actor, DC_TRAIT_ATTRIBUTE, sources[i].attribute,
                  value_in(stats, &sources[i]) * times);
    add_extras(game, actor, stats, times);
}

static int32_t library_default(int32_t attribute)
{
    dc_world *world = or_abort(dc_world_new(NULL));
    dc_actor plain = DC_NOBODY;
    world_or_abort(dc_add_actor(world, &(dc_actor_def){.size = sizeof(dc_actor_def)}, &plain));
    int32_t value = dc_attribute(world, plain, attribute);
    dc_world_free(world);
    return value;
}

static int32_t natural_value(const stats *stats, const attribute_source *source)
{
    int32_t value = value_in(stats, source);
    return value == 0 && source->has_default ? library_default(source->attribute) : value;
}

void stats_change_kind(game *game, actor *actor, int32_t kind)
{
    static const stats none;
    const stats *old = actor->kind == NO_REFERENCE ? &none : &game_kind(game, actor)->stats;
    actor->kind = kind;
    const creature *new = game_kind(game, actor);
    for (const attribute_source *each = sources; each < sources + COUNT_OF(sources); each++) {
        if (value_in(old, each) == value_in(&new->stats, each))
            continue;
        int32_t from =
            old == &none && each->has_default
                ? dc_get_trait(game->world, actor->handle, DC_TRAIT_ATTRIBUTE, each->attribute)
                : natural_value(old, each);
        add_trait(game, actor, DC_TRAIT_ATTRIBUTE, each->attribute,
                  natural_value(&new->stats, each) - from);
    }
    add_extras(game, actor, old, -1);
    add_extras(game, actor, &new->stats, 1);
    int32_t role = game_bound(game, TABLE_ROLE, new->role);
    world_or_abort(dc_set_role(game->world, actor->handle, role == DC_NONE ? DC_ROLE_NONE : role));
}

int32_t actor_max_mana(const game *game, const actor *actor)
{
    return dc_attribute(game->world, actor->handle, game->binding->mana);
}

int32_t actor_mana(const game *game, const actor *actor)
{
    int64_t mana =
        actor->mana + (game_now(game) - actor->mana_at) / game->content->basics.mana_every;
    int32_t most = actor_max_mana(game, actor);
    return mana < most ? (int32_t)mana : most;
}

void stats_spend_mana(game *game, actor *actor, int32_t cost)
{
    int32_t left = actor_mana(game, actor) - cost;
    int32_t most = actor_max_mana(game, actor);
    dc_time now = game_now(game);
    actor->mana = left < most ? left : most;
    /* The part of a point that has already come back is kept. */
    actor->mana_at = now - (now - actor->mana_at) % game->content->basics.mana_every;
}
