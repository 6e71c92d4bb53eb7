/* The keys of a creature's `temper`. */
#include "content/temper.h"

#include "base/point.h"

#define HABIT_NAME(constant, name) #name,
static const char *const habit_names[] = {HABITS(HABIT_NAME) NULL};

static const field temper_fields[] = {
    {FIELD(temper, habits, FIELD_FLAGS), .names = habit_names},
    {FIELD(temper, distance, FIELD_NUMBER), .min = 1, .max = SIGHT_LIMIT, .preset = 1},
    {FIELD(temper, flees_below, FIELD_PERCENT), .max = 100},
};
const schema temper_schema = SCHEMA(temper, temper_fields);
