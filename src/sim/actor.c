/* One actor: how it stands, its stats, and what it seems to be. */
#include "sim/actor.h"

/* Questions about an actor. Its HP, its relations and what it may do are asked of the core each
 * time; the sim keeps no copy of them. */

enum { SHORTEST_ACTION = TURN / 10 };

const char *actor_name(const game *game, const actor *actor)
{
    if (actor->name[0])
        return actor->name;
    return actor->kind == NO_REFERENCE ? "dummy" : game_kind(game, actor)->name;
}

bool actor_has_trait(const game *game, const actor *actor, unsigned creature_traits)
{
    return actor->kind != NO_REFERENCE && (game_kind(game, actor)->traits & creature_traits);
}

bool actor_is_up(const game *game, const actor *actor)
{
    return actor_info(game, actor)->state == DC_STATE_UP;
}

bool actor_is_downed(const game *game, const actor *actor)
{
    return actor_info(game, actor)->state == DC_STATE_DOWNED;
}

const actor *actor_patient(const game *game, const actor *actor)
{
    const dc_actor_info *info = actor_info(game, actor);
    return info->reviver ? actor : info->patient ? game_actor(game, info->patient) : NULL;
}

bool actors_are_hostile(const game *game, const actor *one, const actor *other)
{
    return dc_relation_of(game->world, one->handle, other->handle) == DC_RELATION_HOSTILE;
}

bool actors_are_friendly(const game *game, const actor *one, const actor *other)
{
    dc_relation relation = dc_relation_of(game->world, one->handle, other->handle);
    return relation == DC_RELATION_SELF || relation_is_friendly(relation);
}

side actor_team(const game *game, const actor *actor)
{
    int32_t team = actor_info(game, actor)->team;
    if (team < SIDE_COUNT)
        return (side)team;
    /* A team that a script added takes the side of its relation to the player's. */
    static const side sides[] = {[DC_RELATION_ALLY] = SIDE_ALLY,
                                 [DC_RELATION_FRIEND] = SIDE_FRIEND,
                                 [DC_RELATION_NEUTRAL] = SIDE_NEUTRAL,
                                 [DC_RELATION_HOSTILE] = SIDE_HOSTILE};
    return sides[dc_team_relation(game->world, SIDE_ALLY, team)];
}

side actor_side(const game *game, const actor *actor)
{
    int32_t own_team = actor_info(game, game_player(game))->team;
    return dc_has_grudge(game->world, actor->handle, own_team) ? SIDE_HOSTILE
                                                               : actor_team(game, actor);
}

int32_t actor_hp(const game *game, const actor *actor)
{
    return actor_info(game, actor)->hp;
}

int32_t actor_max_hp(const game *game, const actor *actor)
{
    return dc_attribute(game->world, actor->handle, DC_MAX_HP);
}

bool actor_can_stand(const game *game, const actor *actor, unsigned traits)
{
    if (!(traits & (TERRAIN_SOLID | TERRAIN_DEADLY)))
        return true;
    unsigned needed = traits & TERRAIN_WET ? CREATURE_SWIMS | CREATURE_FLIES : CREATURE_FLIES;
    return !(traits & TERRAIN_SOLID) && actor_has_trait(game, actor, needed);
}

bool actor_is_fixed(const game *game, const actor *actor)
{
    int32_t trapped = game_bound(game, TABLE_STATUS, game->content->basics.trapped);
    return actor_has_trait(game, actor, CREATURE_ROOTED) ||
           (trapped != DC_NONE && dc_has_status(game->world, actor->handle, trapped));
}

void actor_spend_time(game *game, actor *actor, dc_time span)
{
    dc_time now = game_now(game);
    dc_time start = actor_is_player(game, actor) ? now : game_turn_end(game) - TURN;
    dc_time ready_at = (actor->ready_at > start ? actor->ready_at : start) +
                       (span > SHORTEST_ACTION ? span : SHORTEST_ACTION);
    actor->ready_at = ready_at < now + LONGEST_ACTION ? ready_at : now + LONGEST_ACTION;
}

const dc_verdict *actor_attempt(game *game, const actor *actor, dc_act act, const char *ability)
{
    const dc_verdict *verdict = dc_attempt(game->world, actor->handle, act, ability);
    world_or_abort(verdict ? DC_OK : DC_ERROR_MEMORY);
    return verdict;
}

const dc_verdict *actor_forbidden(const game *game, const actor *actor, dc_act act,
                                  const char *name)
{
    const dc_verdict *verdict = dc_ask(game->world, actor->handle, act, name);
    return verdict && verdict->answer == DC_ANSWER_FORBIDDEN ? verdict : NULL;
}

/* Stats. Adds the stats of a kind, a level or a piece of gear to an actor's traits in the core.
 * Mana is the sim's own: it is stored with a time, and what has come back since is worked out on
 * reading.
 */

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

/* A disguise is a status whose look names a creature that is not hostile. It lasts until
 * its wearer comes close to a foe, acts against one or is hit. */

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
        if (kind != NO_REFERENCE && !kind_is_enemy(game, kind))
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
    return kind == NO_REFERENCE ? NULL : game_creature(game, kind);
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

/* Whether its name takes no "the". */
bool guise_is_named(const game *game, const actor *actor)
{
    return !worn_kind(game, actor) &&
           (actor->name[0] || actor_has_trait(game, actor, CREATURE_UNIQUE));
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
