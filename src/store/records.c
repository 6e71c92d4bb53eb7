/* What outlasts a run: the scores and the profile. */
#include "store/records.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/bounds.h"
#include "base/text.h"
#include "campaign/campaign.h"
#include "formats/file.h"
#include "sim/actor.h"
#include "store/save.h"

/* ---- Keeping a file -------------------------------------------------------------------------- */
/* Loads and stores a keepsake. Each store turns the file into the backup, if it is sound. While the
 * file belongs to a later release, this one keeps its own beside it, as NAME.vVERSION.json. */

/* A small JSON file that must never be lost. It is NAME.json in the player's data directory, and
 * its backup is NAME.previous.json. */
typedef struct keepsake {
    const char *name;
    const json_format *format;
    const char *key; /* that the record is under */
    const schema *schema;
} keepsake;

typedef struct places {
    filename file, backup;
    bool beside_later;
} places;

static places places_of(const keepsake *keepsake)
{
    filename stem = home_data_path(keepsake->name);
    bool beside_later =
        json_file_is_later(keepsake->format, path_format("%s.json", stem.text).text) ||
        json_file_is_later(keepsake->format, path_format("%s.previous.json", stem.text).text);
    if (beside_later)
        stem = path_format("%s.v%d", stem.text, keepsake->format->version);
    return (places){path_format("%s.json", stem.text), path_format("%s.previous.json", stem.text),
                    beside_later};
}

static bool load_from(const keepsake *keepsake, const char *path, void *record, problem *problem)
{
    json_t *root = json_open_file(keepsake->format, path, problem);
    const json_source source = {.name = path, .problem = problem};
    schema_preset(keepsake->schema, record);
    bool fine = root && json_to_record(&source, root, keepsake->key, keepsake->schema, record);
    if (!fine) {
        schema_release(keepsake->schema, record);
        schema_preset(keepsake->schema, record);
    }
    json_decref(root);
    return fine;
}

/* Fills a record from the file or, if that will not load, from its backup. With neither file it is
 * left at its presets. False, with the problem, if the file is damaged or from a later release;
 * the record is good to use even then, and needs schema_release(). */
static bool keepsake_load(const keepsake *keepsake, void *record, problem *problem)
{
    places places = places_of(keepsake);
    struct problem fault;
    struct problem ignored;
    bool loaded = load_from(keepsake, places.file.text, record, &fault);
    bool restored = !loaded && load_from(keepsake, places.backup.text, record, &ignored);
    bool damaged = !loaded && file_is_there(places.file.text);
    if (damaged)
        problem_at(problem, (origin){places.file.text, fault.line}, "%s%s",
                   fault.text + fault.cause, restored ? "; its backup is used instead" : "");
    else if (places.beside_later)
        problem_at(problem, NO_ORIGIN,
                   "%s.json is from a newer Danger Close and is left alone; this release uses %s",
                   keepsake->name, places.file.text);
    return !damaged && !places.beside_later;
}

static bool holds(const char *path, buffer text)
{
    buffer found;
    bool same =
        file_read(path, text.size, &found, &(problem){0}) && strcmp(found.data, text.data) == 0;
    free(found.data);
    return same;
}

/* Crash-safe. A file that will not load is set aside, and a later release's is left alone. It is
 * stored once it is in place, even if the directory cannot be synced: a second try would add the
 * same news twice. */
static bool keepsake_store(const keepsake *keepsake, const void *record, problem *problem)
{
    places places = places_of(keepsake);
    void *old = allocate(keepsake->schema->size);
    if (!load_from(keepsake, places.file.text, old, problem))
        places.backup = file_unused_name(places.file.text);
    schema_free(keepsake->schema, old);

    json_t *root = json_begin(keepsake->format);
    json_put(root, keepsake->key, json_from_record(keepsake->schema, record, NULL));
    buffer text = json_finish(root);
    bool fine = file_replace(places.file.text, places.backup.text, text.data, text.size, problem) ||
                holds(places.file.text, text);
    free(text.data);
    return fine;
}

/* ---- Scores ---------------------------------------------------------------------------------- */
/* The table of finished runs: scores.json, in the player's data directory. Adding a score reads the
 * file, inserts the score in order and replaces the file, keeping the old one beside it. */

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

/* ---- The profile ----------------------------------------------------------------------------- */
/* profile.json. Adding to it reads the file, merges the news, and replaces the file if anything
 * changed. It names everything by id, and keeps the ids that the present content does not know. */

enum { KILL_LIMIT = 1000000000 };

static const field puzzle_fields[] = {
    {FIELD(puzzle_result, id, FIELD_NAME)},
    {FIELD(puzzle_result, turns, FIELD_NUMBER), .max = TURN_LIMIT},
};
static const schema puzzle_schema = SCHEMA(puzzle_result, puzzle_fields);

static const field sighting_fields[] = {
    {FIELD(sighting, id, FIELD_NAME)},
    {FIELD(sighting, killed, FIELD_NUMBER), .max = KILL_LIMIT},
};
static const schema sighting_schema = SCHEMA(sighting, sighting_fields);

static const field victory_fields[] = {
    {FIELD(victory, campaign, FIELD_NAME)},
    {FIELD(victory, difficulty, FIELD_NAME)},
};
static const schema victory_schema = SCHEMA(victory, victory_fields);

static const field profile_fields[] = {
    {FIELD_LIST(profile, puzzles, FIELD_RECORD), .record = &puzzle_schema},
    {FIELD_LIST(profile, bestiary, FIELD_RECORD), .record = &sighting_schema},
    {FIELD_LIST(profile, victories, FIELD_RECORD), .record = &victory_schema},
};
static const schema profile_schema = SCHEMA(profile, profile_fields);

static const keepsake profile_file = {"profile", &profile_format, "profile", &profile_schema};

bool profile_load(profile *profile, problem *problem)
{
    return keepsake_load(&profile_file, profile, problem);
}

void profile_free(profile *profile)
{
    schema_release(&profile_schema, profile);
}

bool profile_has_won(const profile *profile, const char *campaign, const char *difficulty)
{
    LIST_EACH (const victory, each, profile->victories)
        if (text_equal(each->campaign, campaign) && text_equal(each->difficulty, difficulty))
            return true;
    return false;
}

bool profile_note_puzzle(profile *profile, const char *id, int32_t turns)
{
    puzzle_result *known = LIST_FIND(profile->puzzles, id);
    puzzle_result result = {.turns = turns};
    text_copy(result.id, sizeof result.id, id);
    if (known && known->turns <= turns)
        return false;
    if (known)
        *known = result;
    else
        LIST_PUSH(profile->puzzles, result);
    return true;
}

bool profile_note_creature(profile *profile, const char *id, int32_t killed)
{
    sighting *known = LIST_FIND(profile->bestiary, id);
    sighting seen = {.killed = smaller(killed + (known ? known->killed : 0), KILL_LIMIT)};
    text_copy(seen.id, sizeof seen.id, id);
    if (known)
        *known = seen;
    else
        LIST_PUSH(profile->bestiary, seen);
    return !known || killed > 0;
}

bool profile_note_victory(profile *profile, const char *campaign, const char *difficulty)
{
    victory won = {0};
    if (profile_has_won(profile, campaign, difficulty))
        return false;
    text_copy(won.campaign, sizeof won.campaign, campaign);
    text_copy(won.difficulty, sizeof won.difficulty, difficulty);
    LIST_PUSH(profile->victories, won);
    return true;
}

static void note_if_seen(profile *profile, const game *game, const actor *other)
{
    if (other && other != game_player(game) && game_kind(game, other) &&
        player_sees(game, other->at))
        profile_note_creature(profile, guise_kind(game, other)->id, 0);
}

void profile_note_game(profile *profile, const game *game)
{
    const actor *player = game_player(game);
    LIST_EACH (const actor, each, game->actors)
        note_if_seen(profile, game, each->present ? each : NULL);
    LIST_EACH (const game_event, each, game->events) {
        /* Someone may come and go within one turn. */
        note_if_seen(profile, game, game_actor(game, each->source));
        note_if_seen(profile, game, game_actor(game, each->target));
        bool is_kill = each->type == EVENT_RULE && each->rule.type == DC_EVENT_KILLED;
        const actor *dead =
            is_kill && each->source == player->handle ? game_actor(game, each->target) : NULL;
        if (dead && dead != player && game_kind(game, dead))
            profile_note_creature(profile, game_kind(game, dead)->id, 1);
    }
    int32_t difficulty = campaign_progress(game)->outcome == RUN_WON
                             ? campaign_start_of(game).difficulty
                             : NO_REFERENCE;
    if (difficulty != NO_REFERENCE)
        profile_note_victory(profile, game->content->campaign_id,
                             content_id(game->content, TABLE_DIFFICULTY, difficulty));
}

bool profile_add(profile *news, problem *problem)
{
    profile stored;
    struct problem damage;
    bool changed = false;
    profile_load(&stored, &damage);
    LIST_EACH (const puzzle_result, each, news->puzzles)
        changed |= profile_note_puzzle(&stored, each->id, each->turns);
    LIST_EACH (const sighting, each, news->bestiary)
        changed |= profile_note_creature(&stored, each->id, each->killed);
    LIST_EACH (const victory, each, news->victories)
        changed |= profile_note_victory(&stored, each->campaign, each->difficulty);
    bool fine = !changed || keepsake_store(&profile_file, &stored, problem);
    profile_free(&stored);
    if (fine)
        profile_free(news);
    return fine;
}
