/* A topic is needed if a step asks for it, if a check reads it, or if it changed what happened. */
#include "vectors/topics.h"

#include <string.h>

static const char *const topic_names[] = {
    "policy",      "falloff",  "knockback", "mitigation", "invulnerability", "tolerance", "revive",
    "attribution", "statuses", "attempts",  "pets",       "lifecycle",       "saving",    "hook",
    "outcomes",    "dice",     "warnings",  "causes",
};

typedef struct need {
    const char *word;
    unsigned topics;
} need;

static const need step_needs[] = {
    {"team_mode", TOPIC_POLICY},
    {"invulnerable", TOPIC_INVULNERABILITY},
    {"combat", TOPIC_TOLERANCE},
    {"witness", TOPIC_TOLERANCE},
    {"amends", TOPIC_TOLERANCE},
    {"start_revive", TOPIC_REVIVE},
    {"stop_revive", TOPIC_REVIVE},
    {"attempt", TOPIC_ATTEMPTS},
    {"kill", TOPIC_LIFECYCLE},
    {"respawn", TOPIC_LIFECYCLE},
    {"remove", TOPIC_LIFECYCLE},
    {"reload", TOPIC_SAVING},
    {"hook", TOPIC_HOOK},
    {"forecast", TOPIC_OUTCOMES},
    {"cure_tag", TOPIC_STATUSES},
    {"instant_revive", TOPIC_REVIVE},
    {"clear_strikes", TOPIC_ATTRIBUTION},
    {"dice", TOPIC_DICE},
    {"launch", TOPIC_CAUSES},
};

static const need key_needs[] = {
    {"self", TOPIC_POLICY}, {"radius", TOPIC_FALLOFF}, {"push", TOPIC_KNOCKBACK},
    {"owner", TOPIC_PETS},  {"falls", TOPIC_REVIVE},   {"aimed", TOPIC_ATTEMPTS},
};

void topics_add_keys(topics *topics, json_t *object)
{
    const char *step = json_string_value(json_object_get(object, "do"));
    for (int i = 0; step && i < COUNT_OF(step_needs); i++)
        if (strcmp(step, step_needs[i].word) == 0)
            topics->needed |= step_needs[i].topics;
    for (int i = 0; i < COUNT_OF(key_needs); i++)
        if (json_object_get(object, key_needs[i].word))
            topics->needed |= key_needs[i].topics;
}

static unsigned topic_of_event(int32_t type)
{
    switch (type) {
    case DC_EVENT_KNOCKBACK:
        return TOPIC_KNOCKBACK;
    case DC_EVENT_BLOCKED:
        return TOPIC_INVULNERABILITY;
    case DC_EVENT_STATUS_ON:
    case DC_EVENT_STATUS_OFF:
    case DC_EVENT_STATUS_REFUSED:
    case DC_EVENT_RAISED:
    case DC_EVENT_REFLECTED:
        return TOPIC_STATUSES;
    case DC_EVENT_FORGIVEN:
    case DC_EVENT_TURNED_HOSTILE:
    case DC_EVENT_AMENDS:
        return TOPIC_TOLERANCE;
    case DC_EVENT_DOWNED:
    case DC_EVENT_REVIVE_STARTED:
    case DC_EVENT_REVIVE_CANCELLED:
    case DC_EVENT_REVIVED:
        return TOPIC_REVIVE;
    case DC_EVENT_STRIKE:
    case DC_EVENT_STRIKE_LIMIT:
        return TOPIC_ATTRIBUTION;
    case DC_EVENT_RESPAWNED:
        return TOPIC_LIFECYCLE;
    case DC_EVENT_SUPPOSED:
        return TOPIC_DICE;
    default:
        return 0;
    }
}

/* An event with no hit behind it has a trace of zeros. */
static bool policy_mattered(const dc_world *world, const dc_event *event)
{
    const dc_row *row = &event->trace.row;
    if (event->reason == DC_REASON_POLICY || event->trace.gate == DC_REASON_POLICY)
        return true;
    if (row->damage == 0 && row->status == 0 && row->knockback == 0)
        return false;
    return row->damage != 100 || row->status != 100 || row->knockback != 100 ||
           (event->kind == DC_KIND_SPLASH &&
            row->edge != dc_get_setting(world, DC_SETTING_SPLASH_EDGE));
}

/* What the hook took off is a topic of its own. */
static bool mitigation_mattered(const dc_event *event)
{
    const int32_t *after = event->trace.amounts;
    return after[DC_STAGE_ELEMENT] != after[DC_STAGE_GATES] ||
           after[DC_STAGE_DEFENSE] != after[DC_STAGE_GATES] ||
           after[DC_STAGE_SHIELD] != after[DC_STAGE_GATES] - event->mitigated;
}

void topics_add_event(topics *topics, const dc_world *world, const dc_event *event)
{
    /* Anger and strikes follow from a hit, and leave the hit itself as it is. */
    unsigned topic = topic_of_event((int32_t)event->type);
    topics->reported |= topic;
    topics->needed |= topic & ~(unsigned)(TOPIC_TOLERANCE | TOPIC_ATTRIBUTION);
    topics->has_grudge |= event->type == DC_EVENT_TURNED_HOSTILE;
    if (policy_mattered(world, event))
        topics->needed |= TOPIC_POLICY;
    if (event->type != DC_EVENT_REFLECTED && mitigation_mattered(event)) /* its trace stops short */
        topics->needed |= TOPIC_MITIGATION;
}

/* A forecast emits no event, nor does a hit that comes to nothing. This stands in for one. */
void topics_add_outcome(topics *topics, const dc_world *world, const dc_outcome *outcome)
{
    dc_event_type type = outcome->state == DC_STATE_DOWNED            ? DC_EVENT_DOWNED
                         : outcome->blocked == DC_REASON_INVULNERABLE ? DC_EVENT_BLOCKED
                                                                      : DC_EVENT_DAMAGE;
    topics_add_event(
        topics, world,
        &(dc_event){.type = type, .trace = outcome->trace, .mitigated = outcome->mitigated});
}

void topics_add_event_check(topics *topics, int32_t type)
{
    topics->needed |= type == DC_NONE ? topics->reported : topic_of_event(type);
}

void topics_add_relations(topics *topics)
{
    if (topics->has_grudge)
        topics->needed |= TOPIC_TOLERANCE;
}

json_t *topics_json(const topics *topics)
{
    json_t *list = json_array();
    for (int i = 0; i < COUNT_OF(topic_names); i++)
        if (topics->needed >> i & 1)
            json_append(list, json_text(topic_names[i]));
    if (!topics->needed)
        json_append(list, json_text("basics"));
    return list;
}
