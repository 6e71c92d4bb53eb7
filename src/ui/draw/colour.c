/* The names of the colours, and the form of a theme. */
#include "ui/draw/colour.h"

#include "base/text.h"

const char *const colour_names[] = {
    "none",          "text",       "dim",      "bright",    "border",     "title",      "key",
    "good",          "warning",    "danger",   "team",      "mana",       "memory",     "ally",
    "friend",        "neutral",    "hostile",  "white",     "grey",       "dark_grey",  "red",
    "dark_red",      "orange",     "amber",    "yellow",    "gold",       "lime",       "green",
    "dark_green",    "pale_green", "teal",     "cyan",      "pale_blue",  "blue",       "dark_blue",
    "violet",        "purple",     "magenta",  "pink",      "brown",      "tan",        "ground",
    "stone",         "wood",       "sand",     "moss",      "water",      "deep_water", "on_water",
    "on_deep_water", "on_wood",    "on_stone", "on_wall",   "on_sand",    "on_moss",    "on_fire",
    "on_gas",        "on_oil",     "on_frost", "on_smoke",  "on_void",    "on_panel",   "on_ally",
    "on_blast",      "on_warning", "on_fuse",  "on_bubble", "on_chequer", "on_aim",     NULL};

_Static_assert(COUNT_OF(colour_names) == COLOUR_COUNT + 1, "every colour has a name");

colour colour_find(const char *name)
{
    int found = text_find(colour_names, name);
    return found < 0 ? COLOUR_NONE : (colour)found;
}

colour colour_of_side(side side)
{
    static const colour colours[SIDE_COUNT] = {[SIDE_ALLY] = COLOUR_ALLY,
                                               [SIDE_FRIEND] = COLOUR_FRIEND,
                                               [SIDE_NEUTRAL] = COLOUR_NEUTRAL,
                                               [SIDE_HOSTILE] = COLOUR_HOSTILE};
    return colours[side];
}

colour colour_of_health(int32_t hp, int32_t most)
{
    int64_t thirds = (int64_t)hp * 3;
    return thirds <= most                ? COLOUR_DANGER
           : thirds <= (int64_t)most * 2 ? COLOUR_WARNING
                                         : COLOUR_GOOD;
}

static const field entry_fields[] = {
    {FIELD(theme_entry, colour, FIELD_CHOICE), .names = colour_names},
    {FIELD_LIST(theme_entry, shades, FIELD_NUMBER), .min = DEFAULT_SHADE, .max = 255},
};

const schema theme_entry_schema = SCHEMA(theme_entry, entry_fields);

static const field theme_fields[] = {
    {FIELD(theme, id, FIELD_NAME)},
    {FIELD(theme, like, FIELD_NAME)},
    {FIELD_KEYED(theme, colours), .record = &theme_entry_schema},
};

const schema theme_schema = SCHEMA(theme, theme_fields);
