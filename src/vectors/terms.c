/* Values as a vector writes them. */
#include "vectors/terms.h"

json_t *terms_word(terms *terms, dc_names names, int32_t id)
{
    if (id < 0)
        return json_null();
    if (names == DC_NAMES_STATUS)
        terms->statuses[id] = true;
    if (names == DC_NAMES_MODE)
        terms->modes[id] = true;
    return json_text(dc_name(terms->scenario->game->world, names, id));
}

json_t *terms_actor(const terms *terms, dc_actor actor)
{
    LIST_EACH (named_actor *const, each, terms->scenario->names.in_order) {
        if ((*each)->handle == actor)
            return json_text((*each)->name);
    }
    return json_text(actor == DC_ENVIRONMENT ? "world" : NULL);
}

json_t *terms_time(dc_time time)
{
    return time == DC_FOREVER ? json_text("forever") : json_integer(time);
}

json_t *terms_value(terms *terms, const fact *fact)
{
    switch (fact->type) {
    case FACT_TIME:
    case FACT_MILLISECONDS:
        return terms_time(fact->number);
    case FACT_SWITCH:
        return json_boolean(fact->number);
    case FACT_ACTOR:
        return terms_actor(terms, (dc_actor)fact->number);
    case FACT_RULE_WORD:
        return terms_word(terms, (dc_names)fact->set, (int32_t)fact->number);
    case FACT_TEXT:
        return json_text(fact->text);
    default:
        return json_integer(fact->number);
    }
}

json_t *terms_object(terms *terms, const char *key, const char *name, const fact *facts)
{
    json_t *object = json_object();
    json_put(object, key, json_text(name));
    for (const fact *each = facts; each && each->name; each++) {
        json_t *value = terms_value(terms, each);
        if (!json_is_null(value))
            json_put(object, each->name, value);
    }
    return object;
}

static json_t *changed_members(const json_t *before, json_t *after)
{
    json_t *changes = json_object();
    const char *key;
    json_t *value;
    json_object_foreach(after, key, value)
    {
        if (!json_equal(json_object_get(before, key), value))
            json_put(changes, key, json_incref(value));
    }
    return changes;
}

json_t *terms_changes(const json_t *before, json_t *after)
{
    json_t *changes = changed_members(before, after);
    const char *key;
    json_t *value;
    json_object_foreach(after, key, value)
    {
        if (json_is_object(value) && json_object_get(changes, key))
            json_put(changes, key, changed_members(json_object_get(before, key), value));
    }
    return changes;
}
