/* The keys of the campaign's content, with the range and preset of each. */
#include "base/point.h"
#include "content/content.h"

enum { MOST = 100000, LONGEST_TEXT = 1000, LONGEST_LINE = 120, CELL_SIDE_LIMIT = 48 };

#define TEXT(owner, member) FIELD(owner, member, FIELD_TEXT), .max = LONGEST_TEXT
#define LINE(owner, member) FIELD(owner, member, FIELD_TEXT), .max = LONGEST_LINE
#define NUMBER(owner, member) FIELD(owner, member, FIELD_NUMBER), .max = MOST
#define SHARE(owner, member) FIELD(owner, member, FIELD_PERCENT), .max = 1000
#define ROW(owner, member, of) FIELD(owner, member, FIELD_REFERENCE), .table = (of)
#define ROWS(owner, member, of) FIELD_LIST(owner, member, FIELD_REFERENCE), .table = (of)
#define ITEMS(owner, member) FIELD_KEYED(owner, member), .record = &item_rating_schema

/* A crowd's keys stand beside its owner's own. */
#define CROWD(owner)                                                                               \
    {FIELD_OF("creatures", owner, crowd.creatures, FIELD_RECORD, FORM_KEYED),                      \
     .record = &creature_rating_schema},                                                           \
        {FIELD_OF("any", owner, crowd.any, FIELD_REFERENCE, FORM_LIST), .table = TABLE_CREATURE},  \
    {                                                                                              \
        FIELD_AS("picks", owner, crowd.picks, FIELD_NUMBER), .max = 100, .preset = 1               \
    }

static const char *const landmark_names[] = {"none", "heart", "breach", NULL};
static const char *const room_shape_names[] = {"hall", "round", "cave", NULL};
const char *const errand_names[] = {"stay", "wander", "march", "flee", "follow", NULL};
const char *const deed_names[] = {"falls",          "own_falls",    "own_harm", "revives",
                                  "broken_revives", "bubble_saves", "turnings", "team_kills",
                                  "losses",         "shots",        NULL};
_Static_assert(COUNT_OF(deed_names) == DEED_COUNT + 1, "a deed has no name");
#define TASK_NAME(constant, name) #name,
const char *const task_names[] = {EACH_TASK(TASK_NAME) NULL};

static const field drop_fields[] = {
    {FIELD_AS("item", rating, of, FIELD_REFERENCE), .table = TABLE_ITEM, .required = true},
    {FIELD_AS("chance", rating, value, FIELD_PERCENT), .max = 100, .preset = 100},
};
static const schema drop_schema = SCHEMA(rating, drop_fields);

static const field part_fields[] = {
    {NUMBER(part, experience)},
    {FIELD_KEYED(part, drops), .record = &drop_schema},
    {ROW(part, begins_with, TABLE_ITEM)},
    {FIELD_LIST(part, talk, FIELD_TEXT), .max = LONGEST_TEXT},
    {ITEMS(part, gives)},
    {ROW(part, boon, TABLE_ITEM)},
    {ITEMS(part, wares)},
    {ROW(part, wants, TABLE_ITEM)},
    {TEXT(part, asks)},
    {TEXT(part, thanks)},
    {ITEMS(part, reward)},
    {NUMBER(part, amends)},
    {NUMBER(part, recruit)},
    {FIELD(part, volunteers, FIELD_BOOL)},
    {ROW(part, takes_arms, TABLE_CREATURE)},
    {ITEMS(part, learns)},
    {LINE(part, lived)},
    {LINE(part, fell)},
};
const schema part_schema = SCHEMA(part, part_fields);

static const field mark_fields[] = {
    {FIELD(map_mark, symbol, FIELD_NAME), .required = true},
    {ROWS(map_mark, terrain, TABLE_TERRAIN)},
    {FIELD(map_mark, chance, FIELD_PERCENT), .max = 100, .preset = 100},
    {FIELD(map_mark, landmark, FIELD_CHOICE), .names = landmark_names},
    {ROW(map_mark, zone, TABLE_ZONE)},
    CROWD(map_mark),
    {FIELD(map_mark, errand, FIELD_CHOICE), .names = errand_names},
    {ROWS(map_mark, finds, TABLE_ITEM)},
    {FIELD(map_mark, count, FIELD_NUMBER), .min = 1, .max = 1000, .preset = 1},
};
static const schema mark_schema = SCHEMA(map_mark, mark_fields);

static const field piece_fields[] = {
    {FIELD(piece, id, FIELD_NAME), .required = true},
    {FIELD_LIST(piece, map, FIELD_TEXT), .max = CELL_SIDE_LIMIT, .required = true},
    {FIELD_KEYED(piece, marks), .record = &mark_schema},
    {TEXT(piece, news)},
};
const schema piece_schema = SCHEMA(piece, piece_fields);

static const field wave_fields[] = {
    {TEXT(wave, news)},
    CROWD(wave),
};
static const schema wave_schema = SCHEMA(wave, wave_fields);

static const field stop_fields[] = {
    {ROWS(stop, pieces, TABLE_PIECE)},
    {FIELD(stop, holds, FIELD_NAME)},
    {FIELD(stop, task, FIELD_CHOICE), .names = task_names},
    {FIELD(stop, label, FIELD_NAME)},
    {FIELD_LIST(stop, waves, FIELD_RECORD), .record = &wave_schema},
    {TEXT(stop, done)},
    {ROW(stop, traps, TABLE_ITEM)},
    {ROW(stop, frees, TABLE_ITEM)},
    {FIELD(stop, follow, FIELD_BOOL)},
    {NUMBER(stop, experience)},
    {ITEMS(stop, gives)},
};
static const schema stop_schema = SCHEMA(stop, stop_fields);

static const field scatter_fields[] = {
    {FIELD(scatter, symbol, FIELD_NAME), .required = true},
    {FIELD(scatter, patches, FIELD_NUMBER), .max = 200, .preset = 1},
    {FIELD(scatter, size, FIELD_NUMBER), .min = 1, .max = 200, .preset = 1},
};
static const schema scatter_schema = SCHEMA(scatter, scatter_fields);

static const field district_fields[] = {
    {FIELD(district, id, FIELD_NAME), .required = true},
    {FIELD(district, name, FIELD_NAME)},
    {TEXT(district, about)},
    {TEXT(district, offer)},
    {ROW(district, orders, TABLE_MODE)},
    {FIELD(district, columns, FIELD_NUMBER), .min = 1, .max = 5, .preset = 4},
    {FIELD(district, rows, FIELD_NUMBER), .min = 1, .max = 4, .preset = 3},
    {FIELD(district, cell_width, FIELD_NUMBER), .min = 9, .max = CELL_SIDE_LIMIT, .preset = 14},
    {FIELD(district, cell_height, FIELD_NUMBER), .min = 9, .max = CELL_SIDE_LIMIT, .preset = 11},
    {ROW(district, fill, TABLE_TERRAIN), .required = true},
    {ROW(district, floor, TABLE_TERRAIN), .required = true},
    {ROW(district, wall, TABLE_TERRAIN), .required = true},
    {ROW(district, way, TABLE_TERRAIN), .required = true},
    {FIELD(district, rooms, FIELD_CHOICE), .names = room_shape_names},
    {FIELD(district, way_width, FIELD_NUMBER), .min = 1, .max = 9, .preset = 2},
    {FIELD(district, loops, FIELD_PERCENT), .max = 100},
    {FIELD_KEYED(district, scatter), .record = &scatter_schema},
    {FIELD_KEYED(district, marks), .record = &mark_schema},
    {FIELD(district, sight_limit, FIELD_NUMBER), .max = SIGHT_LIMIT},
    {FIELD_LIST(district, route, FIELD_RECORD), .record = &stop_schema, .required = true},
    {FIELD_LIST(district, asides, FIELD_RECORD), .record = &stop_schema},
    {ITEMS(district, supplies)},
    {FIELD(district, muster, FIELD_NUMBER), .max = 100},
    {NUMBER(district, tide_after)},
    {NUMBER(district, tide_every)},
    {FIELD(district, tide, FIELD_RECORD), .record = &wave_schema},
};
const schema district_schema = SCHEMA(district, district_fields);

static const field difficulty_fields[] = {
    {FIELD(difficulty, id, FIELD_NAME), .required = true},
    {FIELD(difficulty, name, FIELD_NAME)},
    {TEXT(difficulty, about)},
    {SHARE(difficulty, crowds), .preset = 100},
    {SHARE(difficulty, supplies), .preset = 100},
    {SHARE(difficulty, score), .preset = 100},
    {FIELD(difficulty, squad, FIELD_RECORD), .record = &stats_schema},
    {FIELD(difficulty, foes, FIELD_RECORD), .record = &stats_schema},
    {ROW(difficulty, after, TABLE_DIFFICULTY)},
};
const schema difficulty_schema = SCHEMA(difficulty, difficulty_fields);

static const field hero_fields[] = {
    {FIELD(hero, id, FIELD_NAME), .required = true},
    {FIELD(hero, name, FIELD_NAME)},
    {TEXT(hero, about)},
    {ROW(hero, creature, TABLE_CREATURE), .required = true},
    {ITEMS(hero, pack)},
    {ITEMS(hero, supplies)},
    {ROWS(hero, squad, TABLE_CREATURE)},
    {ROWS(hero, perks, TABLE_PERK)},
};
const schema hero_schema = SCHEMA(hero, hero_fields);

static const field stage_fields[] = {
    {ROWS(stage, districts, TABLE_DISTRICT), .required = true},
    {FIELD(stage, offers, FIELD_NUMBER), .min = 1, .max = FORK_LIMIT, .preset = 2},
    {SHARE(stage, crowds), .preset = 100},
    {FIELD(stage, foes, FIELD_RECORD), .record = &stats_schema},
};
static const schema stage_schema = SCHEMA(stage, stage_fields);

static const field conduct_fields[] = {
    {LINE(conduct, title), .required = true},
    {FIELD(conduct, deed, FIELD_CHOICE), .names = deed_names, .required = true},
    {NUMBER(conduct, most)},
    {NUMBER(conduct, points)},
};
static const schema conduct_schema = SCHEMA(conduct, conduct_fields);

static const field epilogue_fields[] = {
    {LINE(epilogue, title), .required = true},
    {FIELD_LIST(epilogue, lines, FIELD_TEXT), .max = LONGEST_LINE},
    {FIELD(epilogue, won, FIELD_BOOL)},
    {NUMBER(epilogue, saved)},
    {NUMBER(epilogue, wronged)},
    {NUMBER(epilogue, squad)},
};
static const schema epilogue_schema = SCHEMA(epilogue, epilogue_fields);

static const field notices_fields[] = {
    {TEXT(notices, exit_open)},  {TEXT(notices, resupplied)},  {TEXT(notices, withheld)},
    {TEXT(notices, struck_out)}, {TEXT(notices, mustered)},    {TEXT(notices, retreated)},
    {TEXT(notices, flood_near)}, {TEXT(notices, flooded)},     {TEXT(notices, spurned)},
    {LINE(notices, first_half)}, {LINE(notices, second_half)}, {LINE(notices, estranged)},
    {LINE(notices, learned)},    {LINE(notices, sulks)},       {LINE(notices, deserted)},
    {LINE(notices, returned)},   {LINE(notices, remembers)},   {LINE(notices, routed)},
    {LINE(notices, scarred)},
};
static const schema notices_schema = SCHEMA(notices, notices_fields);

static const field campaign_plan_fields[] = {
    {ROW(campaign_plan, difficulty, TABLE_DIFFICULTY)},
    {ROWS(campaign_plan, districts, TABLE_DISTRICT)},
    {FIELD_LIST(campaign_plan, stages, FIELD_RECORD), .record = &stage_schema},
    {ROWS(campaign_plan, heroes, TABLE_HERO)},
    {ROWS(campaign_plan, recruits, TABLE_CREATURE)},
    {ROWS(campaign_plan, perks, TABLE_PERK)},
    {ROW(campaign_plan, hero, TABLE_CREATURE)},
    {ROWS(campaign_plan, squad, TABLE_CREATURE)},
    {FIELD(campaign_plan, squad_limit, FIELD_NUMBER), .max = 20, .preset = 5},
    {ITEMS(campaign_plan, pack)},
    {ROW(campaign_plan, exit, TABLE_TERRAIN)},
    {ROW(campaign_plan, coin, TABLE_ITEM)},
    {ROW(campaign_plan, rest, TABLE_ITEM)},
    {FIELD(campaign_plan, bounty, FIELD_NUMBER), .max = 1000},
    {SHARE(campaign_plan, markup)},
    {FIELD_LIST(campaign_plan, levels, FIELD_NUMBER), .min = 1, .max = MOST},
    {FIELD(campaign_plan, growth, FIELD_RECORD), .record = &stats_schema},
    {FIELD(campaign_plan, tide_growth, FIELD_RECORD), .record = &stats_schema},
    {NUMBER(campaign_plan, last_tide)},
    {SHARE(campaign_plan, revive_loss)},
    {SHARE(campaign_plan, retreat_loss)},
    {FIELD(campaign_plan, scar, FIELD_RECORD), .record = &stats_schema},
    {NUMBER(campaign_plan, routs_at)},
    {NUMBER(campaign_plan, sulks_at)},
    {NUMBER(campaign_plan, deserts_at)},
    {FIELD(campaign_plan, remembers, FIELD_BOOL)},
    {FIELD(campaign_plan, first_under, FIELD_NAME)},
    {FIELD_LIST(campaign_plan, conducts, FIELD_RECORD), .record = &conduct_schema},
    {FIELD_KEYED(campaign_plan, marks), .record = &mark_schema},
    {FIELD_LIST(campaign_plan, endings, FIELD_RECORD), .record = &epilogue_schema},
    {FIELD(campaign_plan, notices, FIELD_RECORD), .record = &notices_schema},
};
const schema campaign_plan_schema = SCHEMA(campaign_plan, campaign_plan_fields);
