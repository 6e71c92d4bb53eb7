/* An event as named values. One table lists every key, the types of event that have it, and the
 * member that holds it. The JSON Lines log and `expect event` both read events through that
 * table, so they always agree. */
#include "store/event_log.h"

#include <stdio.h>
#include <string.h>

#include "formats/json.h"
#include "sim/actor.h"

/* Sets of event types: the library's in the low bits, and the game's own above them. */
enum { RULE_BITS = 26 };
#define RULE(name) (UINT64_C(1) << DC_EVENT_##name)
#define OWN(name) (UINT64_C(1) << (RULE_BITS + EVENT_##name))
#define RULES ((UINT64_C(1) << RULE_BITS) - 1)
#define EVERY UINT64_MAX
#define STOPPED (RULE(BLOCKED_FRIENDLY) | RULE(BLOCKED))
#define STATUSES (RULE(STATUS_ON) | RULE(STATUS_OFF) | RULE(STATUS_REFUSED))
#define FELLED (RULE(DOWNED) | RULE(KILLED))
#define REACTIONS (RULE(FORGIVEN) | RULE(TURNED_HOSTILE))
#define STRIKES (RULE(STRIKE) | RULE(STRIKE_LIMIT))

_Static_assert(RULE_BITS + EVENT_TYPE_COUNT <= 64, "the game's events fit in a set");

typedef struct event_field {
    fact key;
    uint64_t types;
    size_t member;     /* of game_event */
    size_t own_member; /* where the game's own events keep it, if that differs */
    uint32_t flag;     /* for a switch: its bit, or 0 if the member is a bool */
    bool if_caused;    /* only where somebody caused the event */
    bool if_not_zero;
} event_field;

#define AT(name) .member = offsetof(game_event, name)
#define OR_AT(name) .own_member = offsetof(game_event, name)

static const event_field fields[] = {
    {{"time", .type = FACT_TIME}, EVERY, AT(time)},
    {{"source", .type = FACT_ACTOR}, EVERY, AT(rule.cause.instigator), OR_AT(source)},
    {{"owner", .type = FACT_ACTOR}, RULES, AT(rule.cause.owner)},
    {{"target", .type = FACT_ACTOR}, EVERY, AT(rule.target), OR_AT(target)},
    {{"kind", .type = FACT_RULE_WORD, .set = DC_NAMES_KIND},
     RULES,
     AT(rule.kind),
     .if_caused = true},
    {{"relation", .type = FACT_RULE_WORD, .set = DC_NAMES_RELATION},
     RULES,
     AT(rule.relation),
     .if_caused = true},
    {{"amount", .type = FACT_NUMBER},
     RULE(DAMAGE) | RULE(HEAL) | RULE(REVIVED) | RULE(RAISED) | RULE(RESPAWNED) | OWN(PICKED_UP),
     AT(rule.amount),
     OR_AT(amount)},
    {{"distance", .type = FACT_NUMBER}, RULE(KNOCKBACK), AT(rule.amount)},
    {{"policy", .type = FACT_NUMBER}, RULE(DAMAGE), AT(rule.trace.row.damage)},
    {{"element", .type = FACT_RULE_WORD, .set = DC_NAMES_ELEMENT},
     RULE(DAMAGE) | STOPPED | FELLED,
     AT(rule.element),
     .if_not_zero = true},
    {{"status", .type = FACT_RULE_WORD, .set = DC_NAMES_STATUS},
     RULE(DAMAGE) | RULE(HEAL) | STOPPED | STATUSES | FELLED | RULE(RAISED) | RULE(SUPPOSED) |
         OWN(STUMBLED),
     AT(rule.status),
     OR_AT(amount)},
    {{"chance", .type = FACT_NUMBER},
     RULE(STATUS_ON) | RULE(STATUS_REFUSED) | RULE(SUPPOSED),
     AT(rule.amount)},
    {{"succeeded", .type = FACT_SWITCH},
     RULE(SUPPOSED),
     AT(rule.flags),
     .flag = DC_EVENT_SUCCEEDED},
    {{"costs_turn", .type = FACT_SWITCH}, RULE(STATUS_ON), AT(rule.costs_turn)},
    {{"reason", .type = FACT_RULE_WORD, .set = DC_NAMES_REASON},
     STOPPED | STATUSES | FELLED | RULE(REVIVE_CANCELLED),
     AT(rule.reason),
     .if_not_zero = true},
    {{"hits", .type = FACT_NUMBER}, REACTIONS | STRIKES, AT(rule.hits)},
    {{"allowed", .type = FACT_NUMBER}, REACTIONS | STRIKES, AT(rule.allowed)},
    {{"witnessed", .type = FACT_SWITCH}, REACTIONS, AT(rule.flags), .flag = DC_EVENT_WITNESSED},
    {{"team_kill", .type = FACT_SWITCH}, FELLED, AT(rule.flags), .flag = DC_EVENT_TEAM_KILL},
    {{"wrongful", .type = FACT_SWITCH}, FELLED, AT(rule.wrongful)},
    {{"last_fall", .type = FACT_SWITCH}, RULE(KILLED), AT(rule.flags), .flag = DC_EVENT_LAST_FALL},
    {{"shared", .type = FACT_SWITCH},
     RULE(REVIVE_STARTED) | RULE(REVIVE_CANCELLED),
     AT(rule.flags),
     .flag = DC_EVENT_SHARED},
    {{"breaker", .type = FACT_ACTOR}, RULE(REVIVE_CANCELLED) | RULE(STATUS_OFF), AT(rule.breaker)},
    {{"harmed", .type = FACT_SWITCH}, RULE(STATUS_ON) | RULE(STATUS_REFUSED), AT(rule.harmed)},
    {{"offence", .type = FACT_RULE_WORD, .set = DC_NAMES_OFFENCE},
     RULE(DAMAGE) | RULE(KNOCKBACK) | RULE(STATUS_ON) | REACTIONS,
     AT(rule.offence)},
    {{"allowance", .type = FACT_RULE_WORD, .set = DC_NAMES_SETTING},
     RULE(DAMAGE) | RULE(KNOCKBACK) | RULE(STATUS_ON) | REACTIONS,
     AT(rule.allowance)},
    {{"weapon", .type = FACT_TEXT}, RULES, AT(rule.cause.source)},
    {{"item", .type = FACT_CONTENT_WORD, .set = TABLE_ITEM}, EVERY, AT(item)},
    {{"worn", .type = FACT_SWITCH}, OWN(EQUIPPED), AT(amount), .flag = 1},
    {{"fuse", .type = FACT_NUMBER}, OWN(FUSE_LIT), AT(amount)},
    {{"terrain", .type = FACT_CONTENT_WORD, .set = TABLE_TERRAIN},
     OWN(FELL) | OWN(WORKED),
     AT(amount)},
    {{"district", .type = FACT_CONTENT_WORD, .set = TABLE_DISTRICT}, OWN(DISTRICT), AT(amount)},
    {{"level", .type = FACT_NUMBER}, OWN(LEVEL), AT(amount)},
    {{"order", .type = FACT_TEXT}, OWN(ORDERED), AT(amount)},
    {{"from", .type = FACT_PLACE}, OWN(USED) | OWN(ARC) | OWN(PUSHED), AT(from)},
    {{"at", .type = FACT_PLACE}, EVERY, AT(at)},
    {{"text", .type = FACT_TEXT},
     OWN(PHASE) | OWN(SPEECH) | OWN(NEWS) | OWN(TIDINGS) | OWN(DISTRICT),
     AT(text)},
};

static int rule_event_count(void)
{
    return dc_count(NULL, DC_NAMES_EVENT);
}

/* EVENT_RULE only wraps the library's events, so it is not counted. */
int event_name_count(void)
{
    return rule_event_count() + EVENT_TYPE_COUNT - 1;
}

const char *event_name_at(int index)
{
    return index < rule_event_count() ? dc_name(NULL, DC_NAMES_EVENT, index)
                                      : event_type_names[index - rule_event_count() + 1];
}

static int index_of(const game_event *event)
{
    return event->type == EVENT_RULE ? (int)event->rule.type
                                     : rule_event_count() + (int)event->type - 1;
}

const char *event_name(const game_event *event)
{
    return event_name_at(index_of(event));
}

const fact *event_key_at(int index)
{
    return index < COUNT_OF(fields) ? &fields[index].key : NULL;
}

static const event_field *field_of(const fact *key)
{
    return (const event_field *)key;
}

bool event_may_have(int type, const fact *key)
{
    int bit = type < rule_event_count() ? type : RULE_BITS + type - rule_event_count() + 1;
    return field_of(key)->types >> bit & 1;
}

static bool read_actor(const game *game, dc_actor handle, fact *value)
{
    const actor *actor = game_actor(game, handle);
    value->number = (int64_t)handle;
    value->text = actor ? actor_name(game, actor) : handle == DC_ENVIRONMENT ? "world" : "someone";
    return handle != DC_NOBODY;
}

static const char *text_in(const game_event *event)
{
    if (event->type == EVENT_RULE)
        return *event->rule.cause.source ? event->rule.cause.source : NULL;
    return event->type == EVENT_ORDERED ? order_names[event->amount] : event->text;
}

static bool read_number(const game *game, const event_field *field, const void *member, fact *value)
{
    int32_t number = 0;
    if (field->key.type == FACT_SWITCH && !field->flag)
        number = *(const bool *)member;
    else
        memcpy(&number, member, sizeof number);
    value->number = field->flag ? ((uint32_t)number & field->flag) != 0 : number;
    if (number < 0 || (number == 0 && field->if_not_zero))
        return false;
    if (field->key.type == FACT_RULE_WORD)
        value->text = dc_name(game->world, (dc_names)field->key.set, number);
    if (field->key.type == FACT_CONTENT_WORD)
        value->text = content_id(game->content, field->key.set, number);
    return true;
}

bool event_read(const game *game, const game_event *event, const fact *key, fact *value)
{
    const event_field *field = field_of(key);
    *value = *key;
    if (!event_may_have(index_of(event), key) ||
        (field->if_caused && event->rule.cause.instigator == DC_NOBODY))
        return false;
    bool own = event->type != EVENT_RULE && field->own_member;
    const void *member = (const char *)event + (own ? field->own_member : field->member);
    switch (key->type) {
    case FACT_TIME:
        value->number = event->time;
        return true;
    case FACT_ACTOR:
        return read_actor(game, *(const dc_actor *)member, value);
    case FACT_PLACE:
        value->place = *(const point *)member;
        return !point_equal(value->place, NOWHERE);
    case FACT_TEXT:
        value->text = text_in(event);
        return value->text != NULL;
    default:
        return read_number(game, field, member, value);
    }
}

static json_t *json_of(const fact *value)
{
    if (value->type == FACT_PLACE)
        return json_pack("[ii]", value->place.x, value->place.y);
    if (value->type == FACT_SWITCH)
        return json_boolean(value->number);
    return value->text ? json_text(value->text) : json_integer(value->number);
}

void event_log_write(FILE *out, const game *game, const game_event *event, const char *scenario)
{
    json_t *line =
        json_pack("{sI ss}", "time", (json_int_t)event->time, "event", event_name(event));
    if (scenario)
        json_put(line, "scenario", json_text(scenario));
    for (const event_field *field = fields; field < fields + COUNT_OF(fields); field++) {
        fact value;
        if (event_read(game, event, &field->key, &value))
            json_put(line, field->key.name, json_of(&value));
    }
    (void)json_dumpf(line, out, JSON_COMPACT);
    (void)fputc('\n', out);
    json_decref(line);
}
