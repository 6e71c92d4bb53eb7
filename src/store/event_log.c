/* An event as named fields: what the JSON Lines log writes and what scripts expect. */
#include "store/event_log.h"

#include <string.h>

#include "sim/actors/actor.h"
#include "sim/state/state.h"
#include "store/json/json.h"

/* Sets of event types: the library's in the low half, the game's own in the high. */
#define RULE(name) (UINT64_C(1) << DC_EVENT_##name)
#define OWN(name) (UINT64_C(1) << (32 + EVENT_##name))
#define RULES UINT64_C(0xFFFFFFFF)
#define EVERY UINT64_MAX
#define STOPPED (RULE(BLOCKED_FRIENDLY) | RULE(BLOCKED))
#define STATUSES (RULE(STATUS_ON) | RULE(STATUS_OFF) | RULE(STATUS_REFUSED))
#define FELLED (RULE(DOWNED) | RULE(KILLED))
#define REACTIONS (RULE(FORGIVEN) | RULE(TURNED_HOSTILE))
#define STRIKES (RULE(STRIKE) | RULE(STRIKE_LIMIT))

_Static_assert(EVENT_TYPE_COUNT <= 32, "the game's events fit in half of a set");

typedef struct event_field {
    event_key key;
    uint64_t types;
    size_t member;     /* of game_event */
    size_t own_member; /* where the game's own events keep it, if that differs */
    uint32_t flag;     /* for a switch: its bit */
    bool if_caused;    /* only where somebody caused the event */
    bool if_not_zero;
} event_field;

#define AT(name) .member = offsetof(game_event, name)
#define OR_AT(name) .own_member = offsetof(game_event, name)

static const event_field fields[] = {
    {{"time", VALUE_NUMBER, 0}, EVERY, AT(time)},
    {{"source", VALUE_ACTOR, 0}, EVERY, AT(rule.cause.instigator), OR_AT(source)},
    {{"owner", VALUE_ACTOR, 0}, RULES, AT(rule.cause.owner)},
    {{"target", VALUE_ACTOR, 0}, EVERY, AT(rule.target), OR_AT(target)},
    {{"kind", VALUE_RULE_WORD, DC_NAMES_KIND}, RULES, AT(rule.kind), .if_caused = true},
    {{"relation", VALUE_RULE_WORD, DC_NAMES_RELATION}, RULES, AT(rule.relation), .if_caused = true},
    {{"amount", VALUE_NUMBER, 0},
     RULE(DAMAGE) | RULE(HEAL) | RULE(REVIVED) | RULE(RAISED) | OWN(PICKED_UP),
     AT(rule.amount),
     OR_AT(amount)},
    {{"distance", VALUE_NUMBER, 0}, RULE(KNOCKBACK), AT(rule.amount)},
    {{"policy", VALUE_NUMBER, 0}, RULE(DAMAGE), AT(rule.trace.row.damage)},
    {{"element", VALUE_RULE_WORD, DC_NAMES_ELEMENT},
     RULE(DAMAGE) | STOPPED | FELLED,
     AT(rule.element),
     .if_not_zero = true},
    {{"status", VALUE_RULE_WORD, DC_NAMES_STATUS},
     RULE(DAMAGE) | RULE(HEAL) | STOPPED | STATUSES | FELLED | RULE(RAISED) | OWN(STUMBLED),
     AT(rule.status),
     OR_AT(amount)},
    {{"chance", VALUE_NUMBER, 0}, RULE(STATUS_ON) | RULE(STATUS_REFUSED), AT(rule.amount)},
    {{"reason", VALUE_RULE_WORD, DC_NAMES_REASON},
     STOPPED | STATUSES | FELLED | RULE(REVIVE_CANCELLED),
     AT(rule.reason),
     .if_not_zero = true},
    {{"hits", VALUE_NUMBER, 0}, REACTIONS | STRIKES, AT(rule.hits)},
    {{"allowed", VALUE_NUMBER, 0}, REACTIONS | STRIKES, AT(rule.allowed)},
    {{"witnessed", VALUE_SWITCH, 0}, REACTIONS, AT(rule.flags), .flag = DC_EVENT_WITNESSED},
    {{"team_kill", VALUE_SWITCH, 0}, FELLED, AT(rule.flags), .flag = DC_EVENT_TEAM_KILL},
    {{"weapon", VALUE_TEXT, 0}, RULES, AT(rule.cause.source)},
    {{"item", VALUE_CONTENT_WORD, TABLE_ITEM}, EVERY, AT(item)},
    {{"worn", VALUE_SWITCH, 0}, OWN(EQUIPPED), AT(amount), .flag = 1},
    {{"fuse", VALUE_NUMBER, 0}, OWN(FUSE_LIT), AT(amount)},
    {{"terrain", VALUE_CONTENT_WORD, TABLE_TERRAIN}, OWN(FELL) | OWN(WORKED), AT(amount)},
    {{"district", VALUE_CONTENT_WORD, TABLE_DISTRICT}, OWN(DISTRICT), AT(amount)},
    {{"level", VALUE_NUMBER, 0}, OWN(LEVEL), AT(amount)},
    {{"order", VALUE_TEXT, 0}, OWN(ORDERED), AT(amount)},
    {{"from", VALUE_PLACE, 0}, OWN(USED) | OWN(ARC) | OWN(PUSHED), AT(from)},
    {{"at", VALUE_PLACE, 0}, EVERY, AT(at)},
    {{"text", VALUE_TEXT, 0}, OWN(PHASE) | OWN(SPEECH) | OWN(NEWS) | OWN(DISTRICT), AT(text)},
};

static int rule_event_count(void)
{
    return dc_count(NULL, DC_NAMES_EVENT);
}

/* EVENT_RULE is no type of its own. */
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

const event_key *event_key_at(int index)
{
    return index < COUNT_OF(fields) ? &fields[index].key : NULL;
}

static const event_field *field_of(const event_key *key)
{
    return (const event_field *)key;
}

bool event_may_have(int type, const event_key *key)
{
    int bit = type < rule_event_count() ? type : 32 + type - rule_event_count() + 1;
    return field_of(key)->types >> bit & 1;
}

static bool read_actor(const game *game, dc_actor handle, event_value *value)
{
    const actor *actor = game_actor(game, handle);
    value->actor = handle;
    value->word = actor ? actor_name(game, actor) : handle == DC_ENVIRONMENT ? "world" : "someone";
    return handle != DC_NOBODY;
}

static const char *text_in(const game_event *event)
{
    if (event->type == EVENT_RULE)
        return *event->rule.cause.source ? event->rule.cause.source : NULL;
    return event->type == EVENT_ORDERED ? order_names[event->amount] : event->text;
}

static bool read_number(const game *game, const event_field *field, const void *member,
                        event_value *value)
{
    int32_t number = 0;
    memcpy(&number, member, sizeof number);
    value->number = field->flag ? ((uint32_t)number & field->flag) != 0 : number;
    if (number < 0 || (number == 0 && field->if_not_zero))
        return false;
    if (field->key.type == VALUE_RULE_WORD)
        value->word = dc_name(game->world, (dc_names)field->key.set, number);
    if (field->key.type == VALUE_CONTENT_WORD)
        value->word = content_id(game->content, field->key.set, number);
    return true;
}

bool event_read(const game *game, const game_event *event, const event_key *key, event_value *value)
{
    const event_field *field = field_of(key);
    *value = (event_value){0};
    if (!event_may_have(index_of(event), key) ||
        (field->if_caused && event->rule.cause.instigator == DC_NOBODY))
        return false;
    bool own = event->type != EVENT_RULE && field->own_member;
    const void *member = (const char *)event + (own ? field->own_member : field->member);
    if (member == &event->time) {
        value->number = event->time;
        return true;
    }
    switch (key->type) {
    case VALUE_ACTOR:
        return read_actor(game, *(const dc_actor *)member, value);
    case VALUE_PLACE:
        value->place = *(const point *)member;
        return !point_equal(value->place, NOWHERE);
    case VALUE_TEXT:
        value->word = text_in(event);
        return value->word != NULL;
    default:
        return read_number(game, field, member, value);
    }
}

static json_t *json_of(const event_key *key, const event_value *value)
{
    if (key->type == VALUE_PLACE)
        return json_pack("[ii]", value->place.x, value->place.y);
    if (key->type == VALUE_SWITCH)
        return json_boolean(value->number);
    return value->word ? json_text(value->word) : json_integer(value->number);
}

void event_log_write(FILE *out, const game *game, const game_event *event, const char *scenario)
{
    json_t *line =
        json_pack("{sI ss}", "time", (json_int_t)event->time, "event", event_name(event));
    if (scenario)
        json_put(line, "scenario", json_text(scenario));
    for (const event_field *field = fields; field < fields + COUNT_OF(fields); field++) {
        event_value value;
        if (event_read(game, event, &field->key, &value))
            json_put(line, field->key.name, json_of(&field->key, &value));
    }
    (void)json_dumpf(line, out, JSON_COMPACT);
    (void)fputc('\n', out);
    json_decref(line);
}
