/* A step is its note's facts, and whatever its hit holds besides the defaults. */
#include "script/vectors/steps.h"

#include <string.h>

#include "base/text.h"

static void put_unless(json_t *object, const char *key, int64_t value, int64_t usual)
{
    if (value != usual)
        json_put(object, key, terms_time(value));
}

static void put_status(terms *terms, json_t *object, const dc_hit *hit, int32_t index)
{
    const dc_affliction *status = &hit->statuses[index];
    json_put(object, "status", terms_word(terms, DC_NAMES_STATUS, status->status));
    put_unless(object, "chance", status->chance, 100);
    put_unless(object, "duration", status->duration, 0);
    put_unless(object, "amount", status->amount, 0);
    put_unless(object, "every", status->every, 0);
    put_unless(object, "step", status->step, 0);
    put_unless(object, "strength", hit->strengths[index], 100);
    if (*status->key)
        json_put(object, "key", json_text(status->key));
}

static void put_lists(terms *terms, json_t *step, const dc_hit *hit)
{
    if (hit->status_count > 0)
        json_put(step, "statuses", json_array());
    for (int32_t i = 0; i < hit->status_count; i++) {
        json_t *status = json_object();
        put_status(terms, status, hit, i);
        json_append(json_object_get(step, "statuses"), status);
    }
    if (hit->cure_count > 0)
        json_put(step, "cures", json_array());
    for (int32_t i = 0; i < hit->cure_count; i++)
        json_append(json_object_get(step, "cures"),
                    terms_word(terms, DC_NAMES_STATUS, hit->cures[i]));
    if (hit->cure_tags)
        json_put(step, "cure_tags", json_array());
    for (int32_t tag = 0; tag < DC_MAX_TAGS; tag++)
        if (hit->cure_tags >> tag & 1)
            json_append(json_object_get(step, "cure_tags"), terms_word(terms, DC_NAMES_TAG, tag));
}

static void put_hit(terms *terms, json_t *step, const dc_hit *hit)
{
    json_put(step, "kind", terms_word(terms, DC_NAMES_KIND, (int32_t)hit->kind));
    json_put(step, "amount", json_integer(hit->amount));
    put_unless(step, "push", hit->push, 0);
    put_unless(step, "distance", hit->distance, 0);
    put_unless(step, "radius", hit->radius, 0);
    put_unless(step, "self", hit->self_percent, DC_NONE);
    if (hit->element != DC_ELEMENT_NONE)
        json_put(step, "element", terms_word(terms, DC_NAMES_ELEMENT, hit->element));
    if (hit->flags & DC_HIT_MAGIC)
        json_put(step, "magic", json_true());
    if (hit->flags & DC_HIT_LETHAL)
        json_put(step, "lethal", json_true());
    put_lists(terms, step, hit);
    put_unless(step, "immunity", hit->immunity, 0);
}

json_t *steps_json(terms *terms, const script_note *note)
{
    json_t *step = terms_object(terms, "do", note->name, note->facts);
    const dc_hit *hit = note->hit;
    if (hit && hit->cause.action) /* the script's own number is in the low bits */
        json_put(step, "action", json_integer((json_int_t)(hit->cause.action & INT32_MAX)));
    if (strcmp(note->name, "afflict") == 0 && hit)
        put_status(terms, step, hit, 0);
    if (text_find((const char *const[]){"hit", "heal", "forecast", NULL}, note->name) >= 0 && hit)
        put_hit(terms, step, hit);
    if (strcmp(note->name, "forecast") == 0 && hit && (hit->flags & DC_HIT_HELPFUL))
        json_put(step, "helpful", json_true());
    if (note->line->must_be_refused)
        json_put(step, "refused", json_true());
    return step;
}
