/* The keys of the campaign's content, with the range and preset of each. */
#include "base/point.h"
#include "content/content.h"

enum { MOST = 100000, LONGEST_TEXT = 1000, LONGEST_LINE = 120 };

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

static const char *const landmark_names[] = {"none", "heart", "breach", "start", NULL};
static const char *const room_shape_names[] = {"hall", "round", "cave", NULL};
const char *const errand_names[] = {"stay", "wander", "march", "flee", "follow", NULL};
static const char *const deed_names[] = {
    "falls",        "own_falls", "own_harm",    "revives",         "broken_revives",
    "bubble_saves", "turnings",  "team_kills",  "losses",          "shots",
    "fights",       "failures",  "friends_hit", "felled_by_squad", NULL};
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
    {NUMBER(wave, turn)},
    {FIELD(wave, from_breach, FIELD_BOOL)},
};
static const schema wave_schema = SCHEMA(wave, wave_fields);

static const field scatter_fields[] = {
    {FIELD(scatter, symbol, FIELD_NAME), .required = true},
    {FIELD(scatter, patches, FIELD_NUMBER), .max = 200, .preset = 1},
    {FIELD(scatter, size, FIELD_NUMBER), .min = 1, .max = 200, .preset = 1},
};
static const schema scatter_schema = SCHEMA(scatter, scatter_fields);

static const field crowd_fields[] = {
    {FIELD_KEYED(crowd, creatures), .record = &creature_rating_schema},
    {ROWS(crowd, any, TABLE_CREATURE)},
    {FIELD(crowd, picks, FIELD_NUMBER), .max = 100, .preset = 1},
};
static const schema crowd_schema = SCHEMA(crowd, crowd_fields);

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
    {FIELD(stop, width, FIELD_NUMBER), .min = 5, .max = CELL_SIDE_LIMIT, .preset = 13},
    {FIELD(stop, height, FIELD_NUMBER), .min = 5, .max = CELL_SIDE_LIMIT, .preset = 9},
    {FIELD_KEYED(stop, scatter), .record = &scatter_schema},
    {FIELD(stop, enemies, FIELD_RECORD), .record = &crowd_schema},
    {FIELD(stop, people, FIELD_RECORD), .record = &crowd_schema},
    {FIELD(stop, spread, FIELD_NUMBER), .min = 2, .max = CELL_SIDE_LIMIT, .preset = 4},
    {FIELD(stop, tight, FIELD_PERCENT), .max = 100, .preset = 60},
    {FIELD(stop, on_player, FIELD_NUMBER), .max = 100, .preset = 1},
    {NUMBER(stop, turns)},
    {NUMBER(stop, may_lose)},
    {FIELD(stop, clear, FIELD_BOOL)},
    {TEXT(stop, failed)},
    {FIELD(stop, penalty, FIELD_RECORD), .record = &wave_schema},
    {ITEMS(stop, lends)},
    {FIELD(stop, reward, FIELD_BOOL), .preset = 1},
    {FIELD(stop, optional, FIELD_BOOL)},
    {FIELD(stop, chance, FIELD_PERCENT), .max = 100, .preset = 100},
    {TEXT(stop, offer)},
};
const schema stop_schema = SCHEMA(stop, stop_fields);

static const field setting_fields[] = {
    {FIELD(setting_order, name, FIELD_NAME), .required = true},
    {FIELD(setting_order, value, FIELD_NAME), .required = true},
};
static const schema setting_schema = SCHEMA(setting_order, setting_fields);

static const char *const route_keys[] = {"route", "asides", "scatter", NULL};

static const field district_fields[] = {
    {FIELD(district, id, FIELD_NAME), .required = true},
    {FIELD(district, name, FIELD_NAME)},
    {TEXT(district, about)},
    {TEXT(district, offer)},
    {ROW(district, orders, TABLE_MODE)},
    {FIELD_KEYED(district, settings), .record = &setting_schema},
    {FIELD(district, columns, FIELD_NUMBER), .min = 1, .max = 5, .preset = 4},
    {FIELD(district, rows, FIELD_NUMBER), .min = 1, .max = 4, .preset = 3},
    {FIELD(district, cell_width, FIELD_NUMBER), .min = 9, .max = CELL_SIDE_LIMIT, .preset = 14},
    {FIELD(district, cell_height, FIELD_NUMBER), .min = 9, .max = CELL_SIDE_LIMIT, .preset = 11},
    {ROW(district, fill, TABLE_TERRAIN), .required = true},
    {ROW(district, floor, TABLE_TERRAIN), .required = true},
    {ROW(district, wall, TABLE_TERRAIN), .required = true},
    {ROW(district, way, TABLE_TERRAIN)},
    {FIELD(district, rooms, FIELD_CHOICE), .names = room_shape_names},
    {FIELD(district, way_width, FIELD_NUMBER), .min = 1, .max = 9, .preset = 2},
    {FIELD(district, loops, FIELD_PERCENT), .max = 100},
    {FIELD_KEYED(district, scatter), .record = &scatter_schema},
    {FIELD_KEYED(district, marks), .record = &mark_schema},
    {FIELD(district, sight_limit, FIELD_NUMBER), .max = SIGHT_LIMIT},
    {FIELD_LIST(district, route, FIELD_RECORD), .record = &stop_schema},
    {FIELD_LIST(district, asides, FIELD_RECORD), .record = &stop_schema},
    {FIELD_LIST(district, boards, FIELD_RECORD), .record = &stop_schema, .displaces = route_keys},
    {FIELD_KEYED(district, company), .record = &creature_rating_schema},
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
    {FIELD(difficulty, hints, FIELD_BOOL)},
    {SHARE(difficulty, crowds), .preset = 100},
    {SHARE(difficulty, supplies), .preset = 100},
    {SHARE(difficulty, score), .preset = 100},
    {FIELD(difficulty, belt, FIELD_NUMBER), .min = -100, .max = 100},
    {FIELD(difficulty, nerve, FIELD_NUMBER), .min = -100, .max = 100},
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
    {ROWS(hero, grenades, TABLE_ITEM)},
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
    {NUMBER(epilogue, nerve_lost)},
};
static const schema epilogue_schema = SCHEMA(epilogue, epilogue_fields);

static const field notices_fields[] = {
    {TEXT(notices, exit_open)},   {TEXT(notices, resupplied)},  {TEXT(notices, withheld)},
    {TEXT(notices, struck_out)},  {TEXT(notices, mustered)},    {TEXT(notices, retreated)},
    {TEXT(notices, flood_near)},  {TEXT(notices, flooded)},     {TEXT(notices, spurned)},
    {LINE(notices, first_half)},  {LINE(notices, second_half)}, {LINE(notices, estranged)},
    {LINE(notices, learned)},     {TEXT(notices, moved_on)},    {TEXT(notices, no_reward)},
    {LINE(notices, left_behind)}, {LINE(notices, across)},      {LINE(notices, routed)},
    {LINE(notices, scarred)},     {TEXT(notices, shaken)},      {TEXT(notices, broken)},
    {TEXT(notices, heartened)},
};
static const retired_key notices_retired[] = {
    {"sulks", "nobody sulks, so leave it out"},
    {"deserted", "nobody deserts, so leave it out"},
    {"returned", "nobody deserts, so leave it out"},
    {"remembers", "the angry do not wait ahead, so leave it out"},
    {0},
};
static const schema notices_schema = SCHEMA_RETIRING(notices, notices_fields, notices_retired);

static const field belt_fields[] = {
    {FIELD(struct belt_plan, kinds, FIELD_NUMBER), .max = 26},
    {NUMBER(struct belt_plan, most), .preset = 12},
};
static const schema belt_schema = SCHEMA(struct belt_plan, belt_fields);

static const field reward_fields[] = {
    {ROWS(struct reward_plan, grenades, TABLE_ITEM)},
    {ROWS(struct reward_plan, fittings, TABLE_ITEM)},
    {ITEMS(struct reward_plan, supplies)},
    {FIELD(struct reward_plan, recruits, FIELD_BOOL)},
};
static const schema reward_schema = SCHEMA(struct reward_plan, reward_fields);

static const field tide_fields[] = {
    {NUMBER(struct board_tide, after), .min = 1, .preset = 14},
    {NUMBER(struct board_tide, every), .min = 1, .preset = 2},
    {NUMBER(struct board_tide, last), .min = 1, .preset = 5},
};
static const schema tide_schema = SCHEMA(struct board_tide, tide_fields);

static const char *const withholding_names[] = {"names", "warnings", NULL};
static const char *const stage_keys[] = {"districts", NULL};
static const char *const hero_keys[] = {"hero", "squad", "pack", NULL};
static const char *const level_keys[] = {"levels", NULL};

static const field campaign_plan_fields[] = {
    {ROW(campaign_plan, difficulty, TABLE_DIFFICULTY)},
    {ROWS(campaign_plan, districts, TABLE_DISTRICT)},
    {FIELD_LIST(campaign_plan, stages, FIELD_RECORD), .record = &stage_schema,
     .displaces = stage_keys},
    {ROWS(campaign_plan, heroes, TABLE_HERO), .displaces = hero_keys},
    {ROWS(campaign_plan, recruits, TABLE_CREATURE)},
    {ROWS(campaign_plan, perks, TABLE_PERK)},
    {ROW(campaign_plan, hero, TABLE_CREATURE)},
    {ROWS(campaign_plan, squad, TABLE_CREATURE)},
    {FIELD(campaign_plan, squad_limit, FIELD_NUMBER), .max = 20, .preset = 5},
    {ITEMS(campaign_plan, pack)},
    {FIELD(campaign_plan, belt, FIELD_RECORD), .record = &belt_schema},
    {FIELD(campaign_plan, rewards, FIELD_RECORD), .record = &reward_schema},
    {NUMBER(campaign_plan, nerve)},
    {NUMBER(campaign_plan, nerve_regained)},
    {FIELD(campaign_plan, lifts_fallen, FIELD_BOOL)},
    {FIELD(campaign_plan, calm, FIELD_NUMBER), .min = 1, .max = 1000, .preset = 6},
    {ROW(campaign_plan, breather, TABLE_ITEM)},
    {FIELD(campaign_plan, board_tide, FIELD_RECORD), .record = &tide_schema},
    {ROW(campaign_plan, exit, TABLE_TERRAIN)},
    {ROW(campaign_plan, coin, TABLE_ITEM)},
    {ROW(campaign_plan, rest, TABLE_ITEM)},
    {FIELD(campaign_plan, bounty, FIELD_NUMBER), .max = 1000},
    {SHARE(campaign_plan, markup)},
    {FIELD_LIST(campaign_plan, levels, FIELD_NUMBER), .min = 1, .max = MOST},
    {FIELD(campaign_plan, level_by_district, FIELD_BOOL), .displaces = level_keys},
    {FIELD(campaign_plan, growth, FIELD_RECORD), .record = &stats_schema},
    {FIELD(campaign_plan, tide_growth, FIELD_RECORD), .record = &stats_schema},
    {NUMBER(campaign_plan, last_tide)},
    {SHARE(campaign_plan, revive_loss)},
    {SHARE(campaign_plan, retreat_loss)},
    {FIELD(campaign_plan, scar, FIELD_RECORD), .record = &stats_schema},
    {NUMBER(campaign_plan, routs_at)},
    {FIELD(campaign_plan, first_under, FIELD_NAME)},
    {FIELD(campaign_plan, first_withholds, FIELD_FLAGS), .names = withholding_names},
    {FIELD_LIST(campaign_plan, conducts, FIELD_RECORD), .record = &conduct_schema},
    {FIELD_KEYED(campaign_plan, marks), .record = &mark_schema},
    {FIELD_LIST(campaign_plan, endings, FIELD_RECORD), .record = &epilogue_schema},
    {FIELD(campaign_plan, notices, FIELD_RECORD), .record = &notices_schema},
};
static const retired_key campaign_plan_retired[] = {
    {"sulks_at", "to make the squad less patient, lower the setting `ally_hits_in_combat`"},
    {"deserts_at", "to make the squad less patient, lower the setting `ally_hits_in_combat`"},
    {"remembers", "the angry follow from board to board, and are gone when the district ends"},
    {0},
};
const schema campaign_plan_schema =
    SCHEMA_RETIRING(campaign_plan, campaign_plan_fields, campaign_plan_retired);
