/* The stored form of a kind's temper and of one creature's mind. */
#include "ai/mind.h"
#include "content/temper.h"
#include "sim/map/board.h"

static const char *const habit_names[] = {"timid",   "wary",   "reckless", "pack",   "guard",
                                          "rescuer", "escort", "hunter",   "lurker", NULL};
const char *const errand_names[] = {"stay", "wander", "march", "flee", "follow", NULL};

static const field temper_fields[] = {
    {FIELD(temper, habits, FIELD_FLAGS), .names = habit_names},
    {FIELD(temper, distance, FIELD_NUMBER), .min = 1, .max = SIGHT_LIMIT, .preset = 1},
    {FIELD(temper, flees_below, FIELD_PERCENT), .max = 100},
};
const schema temper_schema = SCHEMA(temper, temper_fields);

static const field mind_fields[] = {
    {FIELD(mind, errand, FIELD_CHOICE), .names = errand_names},
    {FIELD(mind, post, FIELD_RECORD), .record = &point_schema},
    {FIELD(mind, lead, FIELD_RECORD), .record = &point_schema},
    {FIELD(mind, forgets_at, FIELD_TIME), .max = 2 * DC_MAX_TIME},
    {FIELD(mind, via, FIELD_RECORD), .record = &point_schema},
    {FIELD(mind, bound_for, FIELD_RECORD), .record = &point_schema},
    {FIELD(mind, replans_at, FIELD_TIME), .max = 2 * DC_MAX_TIME},
};
const schema mind_schema = SCHEMA(mind, mind_fields);
