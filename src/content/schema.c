/* The keys of the content files, with the range and preset of each. */
#include "base/point.h"
#include "content/content.h"

enum { MOST = 100000, HOUR = 3600000, LONGEST_TEXT = 1000 };

const char *const table_names[] = {"statuses",  "elements",     "roles",     "modes", "terrain",
                                   "zones",     "items",        "creatures", "perks", "pieces",
                                   "districts", "difficulties", "heroes",    NULL};
const char *const side_names[] = {"ally", "friend", "neutral", "hostile", NULL};
const char *const order_names[] = {"follow", "hold", "attack", "fall-back", "clear", NULL};
const char *const item_class_names[] = {"trick",  "weapon", "grenade", "spell",
                                        "supply", "gear",   "goods",   NULL};
static const char *const shape_names[] = {"self", "touch",  "shot", "pierce", "cone",
                                          "lob",  "around", "spot", "chain",  NULL};
_Static_assert(COUNT_OF(shape_names) == SHAPE_COUNT + 1, "a shape has no name");

static const char *const terrain_traits[] = {"solid", "opaque", "wall", "deadly", "wet",
                                             "exit",  "door",   "goal", NULL};
static const char *const item_traits[] = {"helpful",     "magic",  "pulls",  "leaps", "drains",
                                          "spends_user", "seizes", "lethal", NULL};
static const char *const creature_traits[] = {"swims",  "flies",  "steady", "rooted", "cover",
                                              "nimble", "unique", "frail",  "hardy",  NULL};
const char *const perk_trait_names[] = {"shaped", "sticky", "warning", "thrift", NULL};

/* How every row of a table opens. */
#define TITLED(owner)                                                                              \
    {FIELD(owner, id, FIELD_NAME), .required = true}, {FIELD(owner, name, FIELD_NAME)},            \
    {                                                                                              \
        FIELD(owner, about, FIELD_TEXT), .max = LONGEST_TEXT                                       \
    }

static const field appearance_fields[] = {
    {FIELD(appearance, glyph, FIELD_NAME)},
    {FIELD(appearance, unicode, FIELD_NAME)},
    {FIELD(appearance, colour, FIELD_NAME)},
    {FIELD(appearance, background, FIELD_NAME)},
};
static const schema appearance_schema = SCHEMA(appearance, appearance_fields);

static const field status_rating_fields[] = {
    {FIELD_AS("status", rating, of, FIELD_REFERENCE), .table = TABLE_STATUS, .required = true},
    {FIELD_AS("percent", rating, value, FIELD_PERCENT), .min = -100, .max = 100},
};
static const schema status_rating_schema = SCHEMA(rating, status_rating_fields);

static const field element_rating_fields[] = {
    {FIELD_AS("element", rating, of, FIELD_REFERENCE), .table = TABLE_ELEMENT, .required = true},
    {FIELD_AS("percent", rating, value, FIELD_PERCENT), .min = -1000, .max = 1000},
};
static const schema element_rating_schema = SCHEMA(rating, element_rating_fields);

static const field item_rating_fields[] = {
    {FIELD_AS("item", rating, of, FIELD_REFERENCE), .table = TABLE_ITEM, .required = true},
    {FIELD_AS("count", rating, value, FIELD_NUMBER), .max = 1000, .preset = 1},
};
const schema item_rating_schema = SCHEMA(rating, item_rating_fields);

static const field creature_rating_fields[] = {
    {FIELD_AS("creature", rating, of, FIELD_REFERENCE), .table = TABLE_CREATURE, .required = true},
    {FIELD_AS("count", rating, value, FIELD_NUMBER), .max = 100, .preset = 1},
};
const schema creature_rating_schema = SCHEMA(rating, creature_rating_fields);

static const field stats_fields[] = {
    {FIELD(stats, hp, FIELD_NUMBER), .min = -MOST, .max = MOST},
    {FIELD(stats, shield, FIELD_NUMBER), .max = MOST},
    {FIELD(stats, mana, FIELD_NUMBER), .min = -MOST, .max = MOST},
    {FIELD(stats, attack, FIELD_NUMBER), .min = -MOST, .max = MOST},
    {FIELD(stats, defense, FIELD_NUMBER), .min = -MOST, .max = MOST},
    {FIELD(stats, magic_defense, FIELD_NUMBER), .min = -MOST, .max = MOST},
    {FIELD(stats, accuracy, FIELD_NUMBER), .min = -MOST, .max = MOST},
    {FIELD(stats, evasion, FIELD_NUMBER), .min = -MOST, .max = MOST},
    {FIELD(stats, sight, FIELD_NUMBER), .min = -SIGHT_LIMIT, .max = SIGHT_LIMIT},
    {FIELD(stats, move_time, FIELD_SPAN), .min = -MOST, .max = MOST},
    {FIELD(stats, attack_time, FIELD_SPAN), .min = -MOST, .max = MOST},
    {FIELD_KEYED(stats, resists), .record = &status_rating_schema},
    {FIELD_KEYED(stats, elements), .record = &element_rating_schema},
    {FIELD_KEYED(stats, inflicts), .record = &status_rating_schema},
};
const schema stats_schema = SCHEMA(stats, stats_fields);

static const field reaction_fields[] = {
    {FIELD(reaction, element, FIELD_REFERENCE), .table = TABLE_ELEMENT},
    {FIELD(reaction, becomes, FIELD_REFERENCE), .table = TABLE_TERRAIN},
    {FIELD(reaction, zone, FIELD_REFERENCE), .table = TABLE_ZONE},
    {FIELD(reaction, burst, FIELD_REFERENCE), .table = TABLE_ITEM},
    {FIELD(reaction, conducts, FIELD_PERCENT), .max = 100},
};
static const schema reaction_schema = SCHEMA(reaction, reaction_fields);

static const field terrain_fields[] = {
    TITLED(terrain),
    {FIELD(terrain, symbol, FIELD_NAME)},
    {FIELD(terrain, look, FIELD_RECORD), .record = &appearance_schema},
    {FIELD(terrain, traits, FIELD_FLAGS), .names = terrain_traits},
    {FIELD(terrain, worked, FIELD_REFERENCE), .table = TABLE_TERRAIN},
    {FIELD(terrain, toil, FIELD_SPAN), .max = 50L * TURN},
    {FIELD(terrain, on_enter, FIELD_REFERENCE), .table = TABLE_ITEM},
    {FIELD(terrain, broken, FIELD_RECORD), .record = &reaction_schema},
    {FIELD_KEYED(terrain, touched_by), .record = &reaction_schema},
};
static const schema terrain_schema = SCHEMA(terrain, terrain_fields);

static const field zone_kind_fields[] = {
    TITLED(zone_kind),
    {FIELD(zone_kind, look, FIELD_RECORD), .record = &appearance_schema},
    {FIELD(zone_kind, effect, FIELD_REFERENCE), .table = TABLE_ITEM},
    {FIELD(zone_kind, lasts, FIELD_SPAN), .max = HOUR},
    {FIELD(zone_kind, needs_dry, FIELD_BOOL)},
    {FIELD(zone_kind, spreads, FIELD_BOOL)},
    {FIELD_KEYED(zone_kind, touched_by), .record = &reaction_schema},
};
static const schema zone_kind_schema = SCHEMA(zone_kind, zone_kind_fields);

static const field affliction_fields[] = {
    {FIELD(affliction, status, FIELD_REFERENCE), .table = TABLE_STATUS, .required = true},
    {FIELD(affliction, chance, FIELD_PERCENT), .max = 100, .preset = 100},
    {FIELD_AS("for", affliction, lasts, FIELD_SPAN), .max = HOUR},
    {FIELD(affliction, amount, FIELD_NUMBER), .max = MOST},
    {FIELD(affliction, every, FIELD_SPAN), .min = 1, .max = HOUR},
    {FIELD(affliction, step, FIELD_NUMBER), .max = MOST},
    {FIELD(affliction, key, FIELD_NAME)},
};
static const schema affliction_schema = SCHEMA(affliction, affliction_fields);

static const field item_fields[] = {
    TITLED(item),
    {FIELD(item, verb, FIELD_NAME)},
    {FIELD(item, look, FIELD_RECORD), .record = &appearance_schema},
    {FIELD(item, class, FIELD_CHOICE), .names = item_class_names},
    {FIELD(item, price, FIELD_NUMBER), .max = MOST},
    {FIELD(item, shape, FIELD_CHOICE), .names = shape_names},
    {FIELD(item, traits, FIELD_FLAGS), .names = item_traits},
    {FIELD(item, range, FIELD_NUMBER), .min = 1, .max = SIGHT_LIMIT, .preset = 1},
    {FIELD(item, radius, FIELD_TENTHS), .max = RADIUS_LIMIT},
    {FIELD(item, jumps, FIELD_NUMBER), .max = JUMP_LIMIT},
    {FIELD(item, fuse, FIELD_SPAN), .max = HOUR},
    {FIELD(item, scatter, FIELD_PERCENT), .max = 100},
    {FIELD(item, cooldown, FIELD_SPAN), .max = HOUR},
    {FIELD(item, mana, FIELD_NUMBER), .min = -MOST, .max = MOST},
    {FIELD(item, noise, FIELD_NUMBER), .max = BOARD_LIMIT},
    {FIELD(item, needs_special, FIELD_BOOL)},
    {FIELD(item, amount, FIELD_NUMBER), .max = MOST},
    {FIELD(item, strength, FIELD_PERCENT), .max = 1000},
    {FIELD(item, element, FIELD_REFERENCE), .table = TABLE_ELEMENT},
    {FIELD(item, push, FIELD_NUMBER), .max = SIGHT_LIMIT},
    {FIELD(item, self_percent, FIELD_PERCENT), .max = 1000, .preset = -1},
    {FIELD_KEYED(item, statuses), .record = &affliction_schema},
    {FIELD_LIST(item, cures, FIELD_REFERENCE), .table = TABLE_STATUS},
    {FIELD(item, immunity, FIELD_SPAN), .max = HOUR},
    {FIELD(item, zone, FIELD_REFERENCE), .table = TABLE_ZONE},
    {FIELD_KEYED(item, summons), .record = &creature_rating_schema},
    {FIELD(item, worn, FIELD_RECORD), .record = &stats_schema},
    {FIELD(item, perk, FIELD_REFERENCE), .table = TABLE_PERK},
};
static const schema item_schema = SCHEMA(item, item_fields);

static const field sayings_fields[] = {
    {FIELD_LIST(sayings, hit, FIELD_TEXT), .max = LONGEST_TEXT},
    {FIELD_LIST(sayings, last_chance, FIELD_TEXT), .max = LONGEST_TEXT},
    {FIELD_LIST(sayings, turned, FIELD_TEXT), .max = LONGEST_TEXT},
    {FIELD_LIST(sayings, downed, FIELD_TEXT), .max = LONGEST_TEXT},
    {FIELD_LIST(sayings, revived, FIELD_TEXT), .max = LONGEST_TEXT},
};
static const schema sayings_schema = SCHEMA(sayings, sayings_fields);

#define HABIT_NAME(constant, name) #name,
static const char *const habit_names[] = {HABITS(HABIT_NAME) NULL};

static const field temper_fields[] = {
    {FIELD(temper, habits, FIELD_FLAGS), .names = habit_names},
    {FIELD(temper, distance, FIELD_NUMBER), .min = 1, .max = SIGHT_LIMIT, .preset = 1},
    {FIELD(temper, flees_below, FIELD_PERCENT), .max = 100},
};
static const schema temper_schema = SCHEMA(temper, temper_fields);

static const field creature_fields[] = {
    TITLED(creature),
    {FIELD_LIST(creature, given_names, FIELD_TEXT), .max = ID_SIZE - 1},
    {FIELD(creature, look, FIELD_RECORD), .record = &appearance_schema},
    {FIELD(creature, side, FIELD_CHOICE), .names = side_names, .preset = SIDE_HOSTILE},
    {FIELD(creature, role, FIELD_REFERENCE), .table = TABLE_ROLE},
    {FIELD(creature, traits, FIELD_FLAGS), .names = creature_traits},
    {FIELD(creature, stats, FIELD_RECORD), .record = &stats_schema, .required = true},
    {FIELD_LIST(creature, uses, FIELD_REFERENCE), .table = TABLE_ITEM},
    {FIELD(creature, on_death, FIELD_REFERENCE), .table = TABLE_ITEM},
    {FIELD(creature, lifespan, FIELD_SPAN), .max = HOUR},
    {FIELD(creature, becomes, FIELD_REFERENCE), .table = TABLE_CREATURE},
    {FIELD(creature, becomes_below, FIELD_PERCENT), .max = 100},
    {FIELD(creature, on_arrival, FIELD_REFERENCE), .table = TABLE_ITEM},
    {FIELD(creature, arrival_text, FIELD_TEXT), .max = LONGEST_TEXT},
    {FIELD(creature, says, FIELD_RECORD), .record = &sayings_schema},
    {FIELD(creature, temper, FIELD_RECORD), .record = &temper_schema},
    {FIELD(creature, part, FIELD_RECORD), .record = &part_schema},
};
static const schema creature_schema = SCHEMA(creature, creature_fields);

static const field perk_fields[] = {
    TITLED(perk),
    {FIELD(perk, traits, FIELD_FLAGS), .names = perk_trait_names},
    {FIELD(perk, range, FIELD_NUMBER), .min = -SIGHT_LIMIT, .max = SIGHT_LIMIT},
    {FIELD(perk, radius, FIELD_TENTHS), .min = -RADIUS_LIMIT, .max = RADIUS_LIMIT},
    {FIELD(perk, fuse, FIELD_SPAN), .min = -MOST, .max = MOST},
    {FIELD(perk, push, FIELD_NUMBER), .min = -SIGHT_LIMIT, .max = SIGHT_LIMIT},
    {FIELD(perk, amount, FIELD_PERCENT), .min = -90, .max = 1000},
    {FIELD(perk, time, FIELD_PERCENT), .min = -90, .max = 1000},
    {FIELD(perk, linger, FIELD_PERCENT), .min = -90, .max = 1000},
    {FIELD(perk, self_percent, FIELD_PERCENT), .max = 1000, .preset = -1},
    {FIELD_LIST(perk, grenades, FIELD_REFERENCE), .table = TABLE_ITEM},
    {FIELD(perk, rider, FIELD_REFERENCE), .table = TABLE_ITEM},
};
static const schema perk_schema = SCHEMA(perk, perk_fields);

static const field basics_fields[] = {
    {FIELD(basics, floor, FIELD_REFERENCE), .table = TABLE_TERRAIN, .required = true},
    {FIELD(basics, wall, FIELD_REFERENCE), .table = TABLE_TERRAIN, .required = true},
    {FIELD(basics, unarmed, FIELD_REFERENCE), .table = TABLE_ITEM, .required = true},
    {FIELD(basics, collision, FIELD_REFERENCE), .table = TABLE_ITEM, .required = true},
    {FIELD(basics, gear_slots, FIELD_NUMBER), .max = 100, .preset = 2},
    {FIELD(basics, mana_every, FIELD_SPAN), .min = 1, .max = HOUR, .preset = 10L * TURN},
    {FIELD(basics, trapped, FIELD_REFERENCE), .table = TABLE_STATUS},
    {FIELD(basics, foes_mode, FIELD_REFERENCE), .table = TABLE_MODE},
    {FIELD(basics, most_enemies, FIELD_NUMBER), .max = MOST},
    {FIELD(basics, most_creatures, FIELD_NUMBER), .max = MOST},
};
static const retired_key basics_retired[] = {
    {"intent", "every creature shows its next act, so leave it out"},
    {0},
};
static const schema basics_schema = SCHEMA_RETIRING(basics, basics_fields, basics_retired);

/* The tables come first, in the order of enum table: content.c finds them by position. */
static const field content_fields[] = {
    {FIELD_KEYED(content, terrain), .record = &terrain_schema},
    {FIELD_KEYED(content, zones), .record = &zone_kind_schema},
    {FIELD_KEYED(content, items), .record = &item_schema},
    {FIELD_KEYED(content, creatures), .record = &creature_schema},
    {FIELD_KEYED(content, perks), .record = &perk_schema},
    {FIELD_KEYED(content, pieces), .record = &piece_schema},
    {FIELD_KEYED(content, districts), .record = &district_schema},
    {FIELD_KEYED(content, difficulties), .record = &difficulty_schema},
    {FIELD_KEYED(content, heroes), .record = &hero_schema},
    {FIELD(content, campaign, FIELD_RECORD), .record = &campaign_plan_schema},
    {FIELD(content, basics, FIELD_RECORD), .record = &basics_schema},
};
const schema content_schema = SCHEMA(content, content_fields);
