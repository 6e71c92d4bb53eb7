/* Writes a run down as a script: an opening that restates its run_start and its rules, then a line
 * for each command. A hash every few turns, and a summary at each new district, let a replay find
 * where it went differently. A save keeps the file's length, so that recording can go on from it.
 */
#include "script/recorder.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "campaign/campaign.h"
#include "campaign/game.h"
#include "script/syntax/wording.h"
#include "sim/actors/actor.h"
#include "store/files/file.h"
#include "store/rules/rules.h"

enum { HASH_EVERY = 10 }; /* turns */

static const char heading[] = "# A recorded game of Danger Close: `dangerclose replay` shows it, "
                              "`dangerclose run` checks it.\n";

struct recorder {
    FILE *out;
    char *path;
    int32_t turns, district; /* after the last command */
};

static const field mark_fields[] = {
    {FIELD(recording_mark, path, FIELD_TEXT)},
    {FIELD(recording_mark, length, FIELD_TIME), .max = INT64_MAX},
};

const schema recording_mark_schema = SCHEMA(recording_mark, mark_fields);

static recorder *recorder_new(FILE *out, const char *path, const game *game)
{
    recorder *recorder = allocate(sizeof *recorder);
    *recorder = (struct recorder){out, duplicate_text(path), game->turns,
                                  campaign_progress(game)->district};
    return recorder;
}

static void write_hash(FILE *out, const game *game)
{
    (void)fprintf(out, "expect hash %016" PRIx64 "  # turn %d\n", game_hash(game), game->turns);
}

/* Whether `mode` alone would bring a new game from the usual rules to this one's. */
static bool plays_by(const game *played, const dc_world *usual)
{
    game *fresh = game_new(played->content, usual, played->seed);
    dc_set_mode(fresh->world, dc_get_mode(played->world));
    bool same = dc_rules_hash(fresh->world) == dc_rules_hash(played->world);
    game_free(fresh);
    return same;
}

static void write_opening(FILE *out, const char *title, const game *game, const dc_world *usual)
{
    char plain[256];
    const dc_world *world = game->world;
    const run_start start = campaign_start_of(game);
    (void)fprintf(out, "%sscenario %s\nseed %" PRIu64 "\n", heading,
                  text_copy(plain, sizeof plain, title), start.seed);
    if (!plays_by(game, usual)) {
        (void)fputs("rules\n", out);
        rules_print(world, usual, out);
        (void)fputs("end\n", out);
    }
    (void)fprintf(out, "mode %s\ncampaign %s\n",
                  name_wording(dc_name(world, DC_NAMES_MODE, start.mode)).text,
                  name_wording(content_id(game->content, TABLE_DIFFICULTY, start.difficulty)).text);
    (void)fprintf(out, "recorded rules=%016" PRIx64 " content=%016" PRIx64 " release=%s\n",
                  dc_rules_hash(world), content_hash(game->content), PACKAGE_VERSION);
    write_hash(out, game);
}

recorder *recorder_start(const char *path, const char *title, const game *game,
                         const dc_world *usual, problem *problem)
{
    if (!file_make_parents(path, problem))
        return NULL;
    FILE *out = fopen(path, "w");
    if (out) {
        write_opening(out, title, game, usual);
        if (fflush(out) == 0)
            return recorder_new(out, path, game);
    }
    problem_system(problem, path, "record the game");
    if (out)
        (void)fclose(out);
    return NULL;
}

/* The path comes out of a save, so no file is cut until it proves to be this game's recording. */
static bool reaches_mark(FILE *file, const recording_mark *mark, const game *game)
{
    char found[512];
    char seed[32];
    text_format(seed, sizeof seed, "seed %" PRIu64, game->seed);
    if (!fgets(found, sizeof found, file) || strcmp(found, heading) != 0 ||
        !fgets(found, sizeof found, file) || !fgets(found, sizeof found, file))
        return false;
    found[strcspn(found, "\n")] = '\0';
    return strcmp(found, seed) == 0 && mark->length > ftello(file) &&
           fseeko(file, mark->length - 1, SEEK_SET) == 0 && fgetc(file) == '\n';
}

recorder *recorder_resume(const recording_mark *mark, const game *game, problem *problem)
{
    if (!mark->path) {
        problem_at(problem, NO_ORIGIN, "this game has no recording");
        return NULL;
    }
    FILE *out = fopen(mark->path, "r+");
    if (out && !reaches_mark(out, mark, game))
        problem_at(problem, (origin){mark->path, 0},
                   "this is not the saved game's whole recording");
    else if (!out || ftruncate(fileno(out), mark->length) != 0 || fseeko(out, 0, SEEK_END) != 0)
        problem_system(problem, mark->path, "go on recording");
    else
        return recorder_new(out, mark->path, game);
    if (out)
        (void)fclose(out);
    return NULL;
}

static void write_squad(FILE *out, const game *game)
{
    LIST_EACH (const actor, each, game->actors) {
        if (each != game_player(game) && each->name[0] && actor_team(game, each) == SIDE_ALLY)
            (void)fprintf(out, "expect %s state=%s side=%s hp=%d\n", actor_wording(game, each).text,
                          dc_name(NULL, DC_NAMES_STATE,
                                  (int32_t)dc_get_actor(game->world, each->handle)->state),
                          side_names[actor_side(game, each)], actor_hp(game, each));
    }
}

/* The hash comes last, so that a difference that a person can read is the one reported. */
static void write_summary(FILE *out, const game *game)
{
    const dc_actor_info *you = dc_get_actor(game->world, game_player(game)->handle);
    (void)fprintf(
        out, "\nexpect run outcome=%s district=%s turn=%d level=%d\n",
        run_outcome_names[campaign_progress(game)->outcome],
        name_wording(content_id(game->content, TABLE_DISTRICT, campaign_progress(game)->district))
            .text,
        game->turns, campaign_progress(game)->level);
    (void)fprintf(
        out, "expect you hp=%d kills=%" PRId64 " team_damage=%" PRId64 " team_kills=%" PRId64 "\n",
        you->hp, you->kills, you->team_damage, you->team_kills);
    write_squad(out, game);
    write_hash(out, game);
}

void recorder_add(recorder *recorder, const game *game, command command)
{
    if (!recorder)
        return;
    (void)fprintf(recorder->out, "%s\n", command_wording(game->content, command).text);
    if (campaign_progress(game)->district != recorder->district) {
        write_summary(recorder->out, game);
        (void)fputc('\n', recorder->out);
    } else if (game->turns / HASH_EVERY != recorder->turns / HASH_EVERY) {
        write_hash(recorder->out, game);
        (void)fflush(recorder->out);
    }
    recorder->turns = game->turns;
    recorder->district = campaign_progress(game)->district;
}

bool recorder_mark(recorder *recorder, recording_mark *mark, problem *problem)
{
    if (!recorder)
        return true;
    bool whole = fflush(recorder->out) == 0 && !ferror(recorder->out);
    if (!whole)
        problem_system(problem, recorder->path, "record the game");
    free(mark->path);
    *mark = (recording_mark){0};
    if (whole)
        *mark = (recording_mark){duplicate_text(recorder->path), ftello(recorder->out)};
    return whole;
}

bool recorder_finish(recorder *recorder, const game *game, problem *problem)
{
    if (!recorder)
        return true;
    write_summary(recorder->out, game);
    bool whole = !ferror(recorder->out);
    if (fclose(recorder->out) != 0 || !whole)
        whole = problem_system(problem, recorder->path, "record the game");
    free(recorder->path);
    free(recorder);
    return whole;
}

const char *recorder_path(const recorder *recorder)
{
    return recorder ? recorder->path : NULL;
}
