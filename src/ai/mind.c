/* The stored form of one creature's mind. */
#include "ai/mind.h"

static const field mind_fields[] = {
    {FIELD(mind, errand, FIELD_CHOICE), .names = errand_names},
    {FIELD(mind, post, FIELD_RECORD), .record = &point_schema},
    {FIELD(mind, lead, FIELD_RECORD), .record = &point_schema},
    {FIELD(mind, forgets_at, FIELD_TIME), .max = 2 * DC_MAX_TIME},
    {FIELD(mind, via, FIELD_RECORD), .record = &point_schema},
    {FIELD(mind, bound_for, FIELD_RECORD), .record = &point_schema},
    {FIELD(mind, replans_at, FIELD_TIME), .max = 2 * DC_MAX_TIME},
    {FIELD(mind, knows_of_mirrors, FIELD_BOOL)},
    {FIELD(mind, sulks, FIELD_BOOL)},
};
const schema mind_schema = SCHEMA(mind, mind_fields);
