/* Actors are read back from the world, so that a vector also holds what the game decides for a
 * script, such as who is revivable. */
#include "script/vectors/cast.h"

static const struct flag {
    const char *name;
    uint32_t bit;
} flags[] = {
    {"player", DC_ACTOR_PLAYER},
    {"revivable", DC_ACTOR_REVIVABLE},
    {"ignores_friendly_hits", DC_ACTOR_IGNORES_FRIENDLY_HITS},
    {"unforgiving", DC_ACTOR_UNFORGIVING},
};

static const struct family {
    const char *name;
    dc_trait trait;
    dc_names names;
} families[] = {
    {"attributes", DC_TRAIT_ATTRIBUTE, DC_NAMES_ATTRIBUTE},
    {"elements", DC_TRAIT_ELEMENT, DC_NAMES_ELEMENT},
    {"resists", DC_TRAIT_RESISTANCE, DC_NAMES_STATUS},
    {"inflicts", DC_TRAIT_STATUS_ATTACK, DC_NAMES_STATUS},
    {"resists_tags", DC_TRAIT_TAG_RESISTANCE, DC_NAMES_TAG},
};

static json_t *traits_json(const dc_world *world, dc_actor actor, const struct family *family)
{
    json_t *traits = json_object();
    for (int32_t id = 0; id < dc_count(world, family->names); id++)
        json_put(traits, dc_name(world, family->names, id),
                 json_integer(dc_get_trait(world, actor, family->trait, id)));
    return traits;
}

static json_t *portray(const terms *terms, const dc_world *world, dc_actor actor)
{
    const dc_actor_info *info = dc_get_actor(world, actor);
    json_t *portrait = json_object();
    if (info->owner)
        json_put(portrait, "owner", terms_actor(terms, info->owner));
    else
        json_put(portrait, "team", json_integer(info->team));
    json_put(portrait, "role", json_text(dc_name(world, DC_NAMES_ROLE, info->role)));
    for (int i = 0; i < COUNT_OF(flags); i++)
        json_put(portrait, flags[i].name, json_boolean(info->flags & flags[i].bit));
    for (int i = 0; i < COUNT_OF(families); i++)
        json_put(portrait, families[i].name, traits_json(world, actor, &families[i]));
    json_put(portrait, "hp", json_integer(info->hp));
    json_put(portrait, "shield", json_integer(info->shield));
    json_put(portrait, "falls", json_integer(info->falls));
    return portrait;
}

json_t *cast_portrait(const terms *terms, dc_actor actor)
{
    return portray(terms, terms->scenario->game->world, actor);
}

/* It has no team and no HP, so that every new actor states its own. */
static json_t *blank_portrait(const terms *terms)
{
    dc_world *world = or_abort(
        dc_world_new(&(dc_world_def){sizeof(dc_world_def), .rules = terms->scenario->game->world}));
    dc_actor actor = DC_NOBODY;
    world_or_abort(dc_add_actor(world, &(dc_actor_def){.size = sizeof(dc_actor_def)}, &actor));
    json_t *portrait = portray(terms, world, actor);
    json_object_del(portrait, "team");
    json_object_del(portrait, "hp");
    dc_world_free(world);
    return portrait;
}

static void name_statuses(terms *terms, json_t *traits)
{
    const char *name;
    json_t *value;
    json_object_foreach(traits, name, value)
    {
        terms->statuses[dc_find(terms->scenario->game->world, DC_NAMES_STATUS, name)] = true;
    }
}

json_t *cast_changes(terms *terms, dc_actor actor, const json_t *portrait)
{
    json_t *blank = portrait ? NULL : blank_portrait(terms);
    json_t *now = cast_portrait(terms, actor);
    json_t *changes = terms_changes(portrait ? portrait : blank, now);
    for (int i = 0; i < COUNT_OF(families); i++)
        if (families[i].names == DC_NAMES_STATUS)
            name_statuses(terms, json_object_get(changes, families[i].name));
    json_decref(blank);
    json_decref(now);
    return changes;
}

json_t *cast_actors(terms *terms)
{
    json_t *actors = json_array();
    json_t *blank = blank_portrait(terms);
    LIST_EACH (named_actor *const, each, terms->scenario->names.in_order) {
        json_t *actor = terms_object(terms, "actor", (*each)->name, NULL);
        json_object_update_new(actor, cast_changes(terms, (*each)->handle, blank));
        json_append(actors, actor);
    }
    json_decref(blank);
    return actors;
}

json_t *cast_teams(const dc_world *world)
{
    json_t *pairs = json_array();
    for (int32_t team = 0; side_names[team]; team++) {
        for (int32_t other = team + 1; side_names[other]; other++) {
            dc_relation relation = dc_team_relation(world, team, other);
            if (relation != DC_RELATION_HOSTILE)
                json_append(pairs, json_pack("{si si ss}", "team", team, "other", other, "relation",
                                             dc_name(NULL, DC_NAMES_RELATION, (int32_t)relation)));
        }
    }
    return pairs;
}
