/* The actors of a vector, and what it expects of them. */
#include <string.h>

#include "store/rules.h"
#include "vectors/checks.h"

/* ---- The cast -------------------------------------------------------------------------------- */
/* Actors are read back from the world, so that a vector also holds what the game decides for a
 * script, such as who is revivable. */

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
    dc_world *world = rules_copy(terms->scenario->game->world);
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

/* ---- Checks ---------------------------------------------------------------------------------- */
/* Turns a script's conditions into a vector's. The values are those that the script wants, and the
 * table says which fields the rules have. */

typedef struct field_row {
    const char *subject;
    const char *names; /* each between spaces */
    unsigned topics;
} field_row;

static const field_row rows[] = {
    {"actor", " hp state role side relation ", 0},
    {"actor", " may_strike ", TOPIC_POLICY},
    {"actor", " shield element ", TOPIC_MITIGATION},
    {"actor", " hits allowed combat forgets_in ", TOPIC_TOLERANCE},
    {"actor",
     " bleedout next_bleedout falls revivers reviver revive_left revive_progress"
     " revive_refusal bubble_left standing ",
     TOPIC_REVIVE},
    {"actor", " invulnerable_left ", TOPIC_INVULNERABILITY},
    {"actor",
     " damage kills team_damage team_kills neutral_damage neutral_kills self_damage blocked_hits"
     " strikes wounds ",
     TOPIC_ATTRIBUTION},
    {"actor", " statuses has left immune resist status_shield ", TOPIC_STATUSES},
    {"actor", " reaction ", TOPIC_OUTCOMES | TOPIC_TOLERANCE},
    {"actor", " wrongful ", TOPIC_OUTCOMES | TOPIC_ATTRIBUTION},
    {"actor", " falls_in ", TOPIC_OUTCOMES | TOPIC_STATUSES},
    {"actor", " chance ", TOPIC_ATTEMPTS},
    {"actor", " owner ", TOPIC_PETS},
    {"event", " count time source target kind relation amount element weapon reason ", 0},
    {"event", " policy ", TOPIC_POLICY},
    {"event", " distance ", TOPIC_KNOCKBACK},
    {"event", " hits allowed chance breaker ", 0}, /* the type says whose they are */
    {"event", " witnessed offence allowance ", TOPIC_TOLERANCE},
    {"event", " team_kill wrongful ", TOPIC_ATTRIBUTION},
    {"event", " status costs_turn harmed ", TOPIC_STATUSES},
    {"event", " hit ", TOPIC_OUTCOMES},
    {"event", " succeeded ", TOPIC_DICE},
    {"event", " last_fall shared ", TOPIC_REVIVE},
    {"event", " owner ", TOPIC_PETS},
    {"wound", " source weapon amount relation kind status time ", TOPIC_ATTRIBUTION},
    {"attempt", " answer status attack accuracy ", TOPIC_ATTEMPTS},
    {"outcome",
     " base falloff policy gates element defense shield applied row_damage row_status row_knockback"
     " role factor gate blocked target relation state hp_lost mitigated push harmed felled"
     " healed ",
     0},
    {"outcome", " reaction amends ", TOPIC_TOLERANCE},
    {"outcome", " absorbed ", TOPIC_MITIGATION},
    {"outcome", " wrongful ", TOPIC_ATTRIBUTION},
    {"outcome", " cured raised reflected ", TOPIC_STATUSES},
    {"outcome", " cancels_revive ", TOPIC_REVIVE},
    {"world", " time ", 0},
    {"world", " mode ", TOPIC_POLICY},
    {"world", " next_deadline ", TOPIC_OUTCOMES},
    {"world", " push_without_damage status_without_damage splash_without_bubble ", TOPIC_WARNINGS},
    {"row", " damage status knockback edge ", TOPIC_POLICY},
};

/* An actor's fields that are the game's, even if an attribute has the same name. */
static const char game_fields[] = " mana max_mana at present kind ";

static bool is_among(const char *names, const char *name)
{
    phrase spaced;
    return !strchr(name, ' ') &&
           strstr(names, text_format(spaced.text, sizeof spaced.text, " %s ", name)) != NULL;
}

static const field_row *find_row(const char *subject, const char *field)
{
    for (const field_row *row = rows; row < rows + COUNT_OF(rows); row++)
        if (strcmp(row->subject, subject) == 0 && is_among(row->names, field))
            return row;
    return NULL;
}

bool check_begin(check *check, const script_note *note)
{
    check->subject = note->name;
    check->actor = (dc_actor)note->facts->number;
    check->json = terms_object(check->terms, "of", note->name, note->facts);
    json_put(check->json, "that", json_array());
    if (strcmp(note->name, "outcome") == 0)
        check->topics->needed |= TOPIC_OUTCOMES;
    if (strcmp(note->name, "event") != 0)
        return true;
    const char *name = note->facts->text;
    int32_t type = name ? dc_find(NULL, DC_NAMES_EVENT, name) : DC_NONE;
    topics_add_event_check(check->topics, type);
    return !name || type != DC_NONE;
}

void check_name_field(check *check, const script_note *note)
{
    check->field = note->name;
    check->of = *note->facts;
}

static void add(check *check, const char *field, const char *op, json_t *value)
{
    json_t *condition = terms_object(check->terms, "field", field, NULL);
    if (check->of.name)
        json_put(condition, "of", terms_value(check->terms, &check->of));
    json_put(condition, "op", json_text(op));
    json_put(condition, "value", value);
    json_append(json_object_get(check->json, "that"), condition);
}

/* A script's `side` is hostile for anyone with a grudge, and is otherwise the team. Where either
 * would satisfy the script, the vector asks for the one that did. */
static void add_side(check *check, const dc_world *world, const char *op, int64_t side)
{
    bool has_grudge = dc_has_grudge(world, check->actor, DC_NONE);
    bool wants_hostile = (side == SIDE_HOSTILE) == (strcmp(op, "=") == 0);
    if (has_grudge || !wants_hostile) {
        check->topics->needed |= TOPIC_TOLERANCE;
        add(check, "grudge", "=", json_boolean(wants_hostile));
    }
    if (!has_grudge)
        add(check, "team", op, json_integer(side));
}

static bool add_attribute(check *check, const dc_world *world, const script_note *note)
{
    const fact *wanted = note->facts;
    int32_t id = dc_find(world, DC_NAMES_ATTRIBUTE, wanted->name);
    if (strcmp(check->subject, "actor") != 0 || id == DC_NONE ||
        is_among(game_fields, wanted->name))
        return false;
    check->of = word_fact("of", DC_NAMES_ATTRIBUTE, id);
    add(check, "attribute", note->name, terms_value(check->terms, wanted));
    return true;
}

static bool add_condition(check *check, const script_note *note)
{
    const game *game = note->line->game;
    const fact *wanted = note->facts;
    const char *field = check->field ? check->field : wanted->name;
    const field_row *row = find_row(check->subject, field);
    if (!row)
        return add_attribute(check, game->world, note);
    bool is_actor = strcmp(check->subject, "actor") == 0;
    check->topics->needed |= row->topics;
    if (is_actor && is_among(" relation may_strike standing wrongful ", field))
        topics_add_relations(check->topics);
    if (is_actor && !check->field && is_among(" hits allowed ", field))
        check->of = actor_fact("of", game_player(game)->handle);
    if (strcmp(field, "side") == 0)
        add_side(check, game->world, note->name, wanted->number);
    else if (strcmp(field, "count") == 0)
        json_put(check->json, "count",
                 json_pack("{ss sI}", "op", note->name, "value", (json_int_t)wanted->number));
    else
        add(check, field, note->name, terms_value(check->terms, wanted));
    return true;
}

bool check_add_condition(check *check, const script_note *note)
{
    bool added = check->json && add_condition(check, note);
    check->field = check->of.name = NULL;
    return added;
}
