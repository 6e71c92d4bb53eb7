/* The table of finished runs: scores.json, in the player's data directory. Adding a score reads the
 * file, inserts the score in order and replaces the file, keeping the old one beside it. */
#include "store/saves/scores.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/text.h"
#include "campaign/campaign.h"
#include "campaign/daily.h"
#include "campaign/ending.h"
#include "sim/state/state.h"
#include "store/saves/keepsake.h"

static const field score_fields[] = {
    {FIELD(score, points, FIELD_NUMBER)},
    {FIELD(score, outcome, FIELD_CHOICE), .names = run_outcome_names},
    {FIELD(score, seed, FIELD_BITS)},
    {FIELD(score, date, FIELD_NAME)},
    {FIELD(score, mode, FIELD_NAME)},
    {FIELD(score, difficulty, FIELD_NAME)},
    {FIELD(score, district, FIELD_NAME)},
    {FIELD(score, turns, FIELD_NUMBER)},
    {FIELD(score, level, FIELD_NUMBER)},
    {FIELD(score, kills, FIELD_NUMBER)},
    {FIELD(score, team_damage, FIELD_NUMBER)},
    {FIELD(score, team_kills, FIELD_NUMBER)},
    {FIELD(score, ending, FIELD_NAME)},
    {FIELD(score, campaign, FIELD_NAME)},
    {FIELD(score, hero, FIELD_NAME)},
};
static const schema score_schema = SCHEMA(score, score_fields);

static const field table_fields[] = {
    {FIELD_LIST(score_table, scores, FIELD_RECORD), .record = &score_schema},
};
static const schema table_schema = SCHEMA(score_table, table_fields);

static const keepsake scores_file = {"scores", &scores_format, "table", &table_schema};

static int32_t capped(int64_t count)
{
    return count < INT32_MAX ? (int32_t)count : INT32_MAX;
}

const char *score_hero_name(const game *game)
{
    int32_t hero = campaign_progress(game)->hero;
    const creature *kind = game_kind(game, game_player(game));
    return hero != NO_REFERENCE ? game->content->heroes.items[hero].name : kind ? kind->name : "";
}

static void add_start_and_district(score *score, const game *game)
{
    const progress *run = campaign_progress(game);
    const run_start start = campaign_start_of(game);
    score->seed = start.seed;
    text_copy(score->campaign, sizeof score->campaign, game->content->campaign_id);
    text_copy(score->hero, sizeof score->hero, score_hero_name(game));
    text_copy(score->mode, sizeof score->mode,
              start.mode == DC_NONE ? "standing" : dc_name(game->world, DC_NAMES_MODE, start.mode));
    if (start.difficulty != NO_REFERENCE)
        text_copy(score->difficulty, sizeof score->difficulty,
                  game->content->difficulties.items[start.difficulty].name);
    if (run->district != NO_REFERENCE)
        text_copy(score->district, sizeof score->district,
                  game->content->districts.items[run->district].name);
}

/* A daily run belongs to its seed's day, whenever and in whatever time zone it ends. */
static void add_date(score *score)
{
    const time_t now = time(NULL);
    struct tm today;
    int day = daily_date(score->seed);
    if (day)
        text_format(score->date, sizeof score->date, "%04d-%02d-%02d", day / 10000, day / 100 % 100,
                    day % 100);
    else if (!localtime_r(&now, &today) ||
             !strftime(score->date, sizeof score->date, "%Y-%m-%d", &today))
        score->date[0] = '\0';
}

score score_of(const game *game)
{
    ending ending;
    ending_describe(game, &ending);
    const dc_actor_info *you = dc_get_actor(game->world, game_player(game)->handle);
    score score = {
        .points = ending.score,
        .outcome = campaign_progress(game)->outcome,
        .turns = game->turns,
        .level = campaign_progress(game)->level,
        .kills = capped(you->kills),
        .team_damage = capped(you->team_damage),
        .team_kills = capped(you->team_kills),
    };
    text_copy(score.ending, sizeof score.ending, ending.title);
    add_start_and_district(&score, game);
    add_date(&score);
    return score;
}

bool scores_load(score_table *table, problem *problem)
{
    return keepsake_load(&scores_file, table, problem);
}

static void insert(score_table *table, const score *added)
{
    LIST_PUSH(table->scores, *added);
    score *place = &table->scores.items[table->scores.count - 1];
    for (; place > table->scores.items && place[-1].points < added->points; place--)
        *place = place[-1];
    *place = *added;
    if (table->scores.count > SCORE_LIMIT)
        table->scores.count = SCORE_LIMIT;
}

bool scores_add(const score *score, problem *problem)
{
    score_table table;
    scores_load(&table, problem);
    insert(&table, score);
    bool fine = keepsake_store(&scores_file, &table, problem);
    LIST_FREE(table.scores);
    return fine;
}
