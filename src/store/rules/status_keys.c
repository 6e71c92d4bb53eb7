/* The keys of a status in a rules file: one table for reading and printing them. */
#include "store/rules/status_keys.h"

#include <string.h>

#define KEY(member, shape)                                                                         \
    .name = #member, .offset = offsetof(dc_status_def, member),                                    \
    .size = sizeof(((dc_status_def *)0)->member), .form = shape
#define QUANTITY(member, kind, from, to)                                                           \
    KEY(member, STATUS_QUANTITY), .quantity = (kind), .least = (from), .most = (to)
#define EFFECTS(key, shape, type, set)                                                             \
    .name = (key), .form = (shape), .effect = (type), .names = (set)
#define PERCENTS(key, type, set)                                                                   \
    EFFECTS(key, STATUS_EFFECTS, type, set), .quantity = QUANTITY_PERCENT,                         \
                                             .least = -DC_MAX_PERCENT, .most = DC_MAX_PERCENT
#define POINTS(key, type, from)                                                                    \
    EFFECTS(key, STATUS_EFFECTS, type, DC_NAMES_ATTRIBUTE), .quantity = QUANTITY_NUMBER,           \
                                                            .least = (from), .most = DC_MAX_AMOUNT

const status_key status_keys[] = {
    {KEY(description, STATUS_TEXT), .most = DC_TEXT_SIZE, .help = "one line for the player"},
    {KEY(aliases, STATUS_ALIASES), .help = "other names for it"},
    {KEY(type, STATUS_CHOICE), .names = DC_NAMES_STATUS_TYPE, .use = FOR_ALL},
    {KEY(stacking, STATUS_CHOICE), .names = DC_NAMES_STACKING, .use = FOR_ALL},
    {QUANTITY(cap, QUANTITY_NUMBER, 1, DC_MAX_INSTANCES), .use = FOR_CAPPED,
     .help = "how many may stack or queue, or add up under extend"},
    {QUANTITY(duration, QUANTITY_TIME, 1, DC_MAX_SPAN), .use = FOR_TIMED,
     .help = "a time or `forever`, unless whatever inflicts it gives its own"},
    {QUANTITY(amount, QUANTITY_NUMBER, 1, DC_MAX_AMOUNT), .use = FOR_DOSES,
     .help = "a dose's total HP"},
    {QUANTITY(every, QUANTITY_TIME, 1, DC_MAX_SPAN), .use = FOR_DOSES,
     .help = "the time between its ticks"},
    {QUANTITY(step, QUANTITY_NUMBER, 1, DC_MAX_AMOUNT), .use = FOR_DOSES,
     .help = "the HP of each tick"},
    {KEY(element, STATUS_CHOICE), .names = DC_NAMES_ELEMENT, .help = "of a dose's damage"},
    {PERCENTS("modifiers", DC_EFFECT_ATTRIBUTE, DC_NAMES_ATTRIBUTE),
     .help = "percent added to attributes; 0% takes one away"},
    {POINTS("adds", DC_EFFECT_ADDS, -DC_MAX_AMOUNT),
     .help = "points added to attributes, before the percentages"},
    {POINTS("sets", DC_EFFECT_SETS, 0),
     .help = "attributes that are exactly this; `none` takes one away"},
    {PERCENTS("elements", DC_EFFECT_ELEMENT, DC_NAMES_ELEMENT),
     .help = "+ for a weakness, - for a resistance"},
    {PERCENTS("resists", DC_EFFECT_RESISTANCE, DC_NAMES_STATUS),
     .help = "percent of resistance to other statuses"},
    {EFFECTS("prevents", STATUS_PREVENTS, DC_EFFECT_PREVENTS, DC_NAMES_STATUS),
     .help = "statuses that cannot be applied meanwhile"},
    {KEY(tags, STATUS_BITS), .names = DC_NAMES_TAG, .help = "from the list of tags"},
    {PERCENTS("resists_tags", DC_EFFECT_TAG_RESISTANCE, DC_NAMES_TAG),
     .help = "as `resists`, for every status with a tag"},
    {EFFECTS("prevents_tags", STATUS_PREVENTS, DC_EFFECT_PREVENTS_TAG, DC_NAMES_TAG),
     .help = "as `prevents`, likewise"},
    {QUANTITY(shield, QUANTITY_NUMBER, 0, DC_MAX_AMOUNT),
     .help = "it absorbs this much damage, and then ends"},
    {KEY(forbids, STATUS_BITS), .names = DC_NAMES_ACT},
    {QUANTITY(stumble_after, QUANTITY_NUMBER, 0, DC_MAX_AMOUNT),
     .help = "after this many steps in a row the next is lost"},
    {QUANTITY(raise_hp, QUANTITY_PERCENT, 0, 100),
     .help = "at 0 HP the actor stands again with this share"},
    {KEY(overlay, STATUS_TEXT), .most = DC_NAME_SIZE, .help = "its mark on the map"},
    {KEY(look, STATUS_TEXT), .most = DC_NAME_SIZE, .help = "what the actor is drawn as"},
    {KEY(flags, STATUS_BITS), .names = DC_NAMES_STATUS_FLAG, .help = "any of these:"},
    {0},
};

bool status_is_dose(const dc_status_def *def)
{
    return def->type == DC_TYPE_HEAL_OVER_TIME || def->type == DC_TYPE_DAMAGE_OVER_TIME;
}

bool status_key_applies(const status_key *key, const dc_status_def *def)
{
    if (key->use == FOR_CAPPED)
        return def->stacking == DC_STACKING_STACK || def->stacking == DC_STACKING_QUEUE ||
               def->stacking == DC_STACKING_EXTEND;
    return key->use != (status_is_dose(def) ? FOR_TIMED : FOR_DOSES);
}

_Static_assert(sizeof(dc_status_type) == sizeof(int32_t) && sizeof(dc_stacking) == sizeof(int32_t),
               "choices are copied as int32_t");

int64_t status_key_get(const status_key *key, const dc_status_def *def)
{
    const void *member = (const char *)def + key->offset;
    if (key->size == sizeof(int64_t))
        return *(const int64_t *)member;
    int32_t value = 0;
    memcpy(&value, member, sizeof value);
    return value;
}

void status_key_set(const status_key *key, dc_status_def *def, int64_t value)
{
    void *member = (char *)def + key->offset;
    if (key->size == sizeof(int64_t))
        *(int64_t *)member = value;
    else
        memcpy(member, &(int32_t){(int32_t)value}, sizeof(int32_t));
}

int32_t status_find_effect(const dc_status_def *def, dc_effect_type type, int32_t id)
{
    for (int32_t i = 0; i < def->effect_count; i++)
        if (def->effects[i].type == type && def->effects[i].id == id)
            return i;
    return -1;
}
