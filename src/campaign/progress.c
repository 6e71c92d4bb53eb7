/* The stored form of a run's progress, and the checks on it after a load. */
#include "campaign/progress.h"

#define TALLY(owner, member) FIELD(owner, member, FIELD_NUMBER), .max = TALLY_LIMIT
#define TURN_OF(owner, member) FIELD(owner, member, FIELD_NUMBER), .max = INT32_MAX
#define PLACE(owner, member) FIELD(owner, member, FIELD_RECORD), .record = &point_schema

const char *const run_outcome_names[] = {"none", "going", "won", "lost", "abandoned", NULL};
static const char *const site_phase_names[] = {"unseen", "seen", "reached", "done", NULL};

static const field standing_fields[] = {
    {FIELD(standing, site, FIELD_NUMBER), .max = CELL_LIMIT},
    {FIELD_AS("deeds", standing, trust, FIELD_NUMBER), .max = TALLY_LIMIT},
    {TALLY(standing, talks)},
    {FIELD(standing, helped, FIELD_BOOL)},
    {FIELD(standing, enlisted, FIELD_BOOL)},
    {FIELD(standing, mustered, FIELD_BOOL)},
    {FIELD(standing, wronged, FIELD_BOOL)},
    {FIELD(standing, hit_when_down, FIELD_BOOL)},
};
static const retired_key standing_retired[] = {{"soreness", NULL}, {0}};
const schema standing_schema = SCHEMA_RETIRING(standing, standing_fields, standing_retired);

static const field spawn_fields[] = {
    {FIELD(spawn, kind, FIELD_REFERENCE), .table = TABLE_CREATURE, .required = true},
    {FIELD(spawn, errand, FIELD_CHOICE), .names = errand_names},
    {PLACE(spawn, at)},
};
static const schema spawn_schema = SCHEMA(spawn, spawn_fields);

static const field site_fields[] = {
    {FIELD_AS("plan", site, stop, FIELD_RECORD), .record = &stop_schema},
    {FIELD(site, piece, FIELD_REFERENCE), .table = TABLE_PIECE},
    {FIELD(site, task, FIELD_CHOICE), .names = task_names},
    {FIELD(site, phase, FIELD_CHOICE), .names = site_phase_names},
    {PLACE(site, heart)},
    {FIELD_LIST(site, breaches, FIELD_RECORD), .record = &point_schema},
    {FIELD_OF("extras", site, spawns, FIELD_RECORD, FORM_LIST), .record = &spawn_schema},
    {TALLY(site, waves)},
    {TURN_OF(site, wave_at)},
    {TURN_OF(site, busy_at)},
    {TALLY(site, losses)},
    {FIELD_AS("bereaved", site, had_death, FIELD_BOOL)},
    {TALLY(site, deaths)},
    {TALLY(site, left_down)},
    {TALLY(site, own_dead)},
    {FIELD_LIST(site, own, FIELD_RECORD), .record = &item_rating_schema},
    {FIELD(site, is_barred, FIELD_BOOL)},
    {FIELD(site, failed, FIELD_BOOL)},
};
static const retired_key site_retired[] = {{"stop", NULL}, {0}};
static const schema site_schema = SCHEMA_RETIRING(site, site_fields, site_retired);

static const field reservist_fields[] = {
    {FIELD(reservist, kind, FIELD_REFERENCE), .table = TABLE_CREATURE, .required = true},
    {FIELD(reservist, name, FIELD_NAME)},
};
static const schema reservist_schema = SCHEMA(reservist, reservist_fields);

static const char *const reward_kind_names[] = {"kind",   "more",    "fitting", "perk",
                                                "supply", "recruit", NULL};

static const field reward_fields[] = {
    {FIELD(reward, kind, FIELD_CHOICE), .names = reward_kind_names},
    {FIELD(reward, item, FIELD_REFERENCE), .table = TABLE_ITEM},
    {TALLY(reward, count)},
    {FIELD(reward, replaces, FIELD_REFERENCE), .table = TABLE_ITEM},
    {FIELD(reward, perk, FIELD_REFERENCE), .table = TABLE_PERK},
    {FIELD(reward, creature, FIELD_REFERENCE), .table = TABLE_CREATURE},
};
static const schema reward_schema = SCHEMA(reward, reward_fields);

static const field usual_fields[] = {
    {TALLY(usual_setting, setting)},
    {FIELD(usual_setting, value, FIELD_TIME), .min = -DC_MAX_TIME, .max = DC_MAX_TIME},
};
static const schema usual_schema = SCHEMA(usual_setting, usual_fields);

static const field progress_fields[] = {
    {FIELD(progress, outcome, FIELD_CHOICE), .names = run_outcome_names},
    {FIELD(progress, difficulty, FIELD_REFERENCE), .table = TABLE_DIFFICULTY},
    {FIELD(progress, district, FIELD_REFERENCE), .table = TABLE_DISTRICT},
    {FIELD(progress, hero, FIELD_REFERENCE), .table = TABLE_HERO},
    {FIELD_LIST(progress, squad, FIELD_REFERENCE), .table = TABLE_CREATURE},
    {FIELD(progress, has_own_mode, FIELD_BOOL)},
    {FIELD(progress, usual_mode, FIELD_NUMBER), .min = DC_NONE, .max = INT32_MAX,
     .preset = DC_NONE},
    {FIELD_LIST(progress, usual_settings, FIELD_RECORD), .record = &usual_schema},
    {FIELD_LIST(progress, visited, FIELD_REFERENCE), .table = TABLE_DISTRICT},
    {FIELD_LIST(progress, deeds, FIELD_NUMBER), .max = TALLY_LIMIT},
    {FIELD(progress, level, FIELD_NUMBER), .max = LEVEL_LIMIT},
    {TALLY(progress, experience)},
    {TALLY(progress, perks_due)},
    {FIELD_LIST(progress, belt, FIELD_RECORD), .record = &item_rating_schema},
    {FIELD_LIST(progress, rewards, FIELD_RECORD), .record = &reward_schema},
    {FIELD_LIST(progress, offered, FIELD_RECORD), .record = &reward_schema},
    {FIELD(progress, sight_limit, FIELD_NUMBER), .max = SIGHT_LIMIT},
    {PLACE(progress, entrance)},
    {PLACE(progress, exit)},
    {FIELD_LIST(progress, sites, FIELD_RECORD), .record = &site_schema},
    {TALLY(progress, board)},
    {FIELD_LIST(progress, ahead, FIELD_RECORD), .record = &stop_schema},
    {FIELD_LIST(progress, scenes, FIELD_REFERENCE), .table = TABLE_PIECE},
    {FIELD(progress, phase_at, FIELD_TIME), .max = DC_MAX_TIME},
    {TURN_OF(progress, entered_at)},
    {TALLY(progress, tides)},
    {FIELD(progress, retreated, FIELD_BOOL)},
    {FIELD(progress, withheld, FIELD_BOOL)},
    {TALLY(progress, nerve_lost)},
    {TALLY(progress, saved)},
    {TALLY(progress, wronged)},
    {FIELD_LIST(progress, reserve, FIELD_RECORD), .record = &reservist_schema},
};
const schema progress_schema = SCHEMA(progress, progress_fields);

static bool site_is_on_board(const board *board, const site *site)
{
    LIST_EACH (const point, each, site->breaches)
        if (!board_contains(board, *each))
            return false;
    LIST_EACH (const spawn, each, site->spawns)
        if (!board_contains(board, each->at))
            return false;
    return board_contains(board, site->heart);
}

static bool is_whole(const reward *reward)
{
    int32_t what = reward->kind == REWARD_PERK      ? reward->perk
                   : reward->kind == REWARD_RECRUIT ? reward->creature
                                                    : reward->item;
    return what != NO_REFERENCE;
}

static const char *boards_fault(const game *game)
{
    const progress *progress = campaign_progress(game);
    if (progress->board > 0 && progress->sites.count != 1)
        return "the run's board has no site of its own";
    LIST_EACH (const reward, each, progress->rewards)
        if (!is_whole(each) || progress->rewards.count > REWARD_CHOICES)
            return "the rewards on offer cannot be";
    return NULL;
}

const char *progress_check(const game *game)
{
    const progress *progress = campaign_progress(game);
    if (progress->outcome == RUN_NONE)
        return progress->board + progress->rewards.count > 0
                   ? "there is a board or a reward, but no run"
                   : NULL;
    if (progress->district == NO_REFERENCE || progress->difficulty == NO_REFERENCE ||
        progress->hero == NO_REFERENCE || progress->level < 1)
        return "the run has no district, difficulty, hero or level";
    if (!board_contains(&game->board, progress->entrance) || progress->sites.count > CELL_LIMIT)
        return "the run's entrance or sites do not fit its board";
    LIST_EACH (const site, each, progress->sites)
        if (!site_is_on_board(&game->board, each))
            return "one of the run's sites is off the board";
    LIST_EACH (const actor, each, game->actors)
        if (each->standing.site > progress->sites.count)
            return "someone belongs to a site that the run does not have";
    LIST_EACH (const arrival, each, game->arrivals)
        if (each->site > progress->sites.count)
            return "an arrival belongs to a site that the run does not have";
    return boards_fault(game);
}
