/* Writes a run down as a script: an opening that restates its run_start and its rules, then a line
 * for each command. A hash every few turns, and a summary at each new district, let a replay find
 * where it went differently. A save keeps the file's length, so that recording can go on from it.
 * No command is ever cut from a file. */
#include "script/recorder.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "campaign/campaign.h"
#include "campaign/game.h"
#include "campaign/travel.h"
#include "formats/file.h"
#include "script/script.h"
#include "sim/actor.h"
#include "store/records.h"
#include "store/rules.h"
#include "store/save.h"

enum { HASH_EVERY = 10 }; /* turns */

static const char heading[] = "# A recorded game of Danger Close: `dangerclose replay` shows it, "
                              "`dangerclose run` checks it.\n";

static const char hero_comment[] = "# Hero: ";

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

/* Writes the rules that the run began with, unless `mode` alone would give them to a new game. The
 * first district's orders are left out, since playing the recording gives them again. */
static void write_rules(FILE *out, const game *played, const dc_world *usual)
{
    dc_world *own = or_abort(dc_world_new(&(dc_world_def){.size = sizeof(dc_world_def)}));
    world_or_abort(dc_world_copy(own, played->world));
    travel_undo_orders(played, own);
    game *fresh = game_new(played->content, usual, played->seed);
    dc_set_mode(fresh->world, dc_get_mode(own));
    if (dc_rules_hash(fresh->world) != dc_rules_hash(own)) {
        (void)fputs("rules\n", out);
        rules_print(own, usual, out);
        (void)fputs("end\n", out);
    }
    game_free(fresh);
    dc_world_free(own);
}

static void write_heading(FILE *out, const char *title, const game *game)
{
    char plain[256];
    (void)fprintf(out, "%sscenario %s\n", heading, text_copy(plain, sizeof plain, title));
    (void)fprintf(out, "%s%s\n", hero_comment, score_hero_name(game));
    content_write_loading(game->content, out);
    (void)fprintf(out, "seed %" PRIu64 "\n", game->seed);
}

static void write_start(FILE *out, const game *game, const dc_world *usual)
{
    const dc_world *world = game->world;
    const run_start start = campaign_start_of(game);
    write_rules(out, game, usual);
    if (start.mode != DC_NONE)
        (void)fprintf(out, "mode %s\n",
                      name_wording(dc_name(world, DC_NAMES_MODE, dc_get_mode(world))).text);
    (void)fprintf(out, "campaign %s",
                  name_wording(content_id(game->content, TABLE_DIFFICULTY, start.difficulty)).text);
    if (start.hero != NO_REFERENCE)
        (void)fprintf(out, " hero=%s",
                      name_wording(content_id(game->content, TABLE_HERO, start.hero)).text);
    for (int32_t i = 0; i < start.squad_count; i++)
        (void)fprintf(out, " with=%s",
                      name_wording(content_id(game->content, TABLE_CREATURE, start.squad[i])).text);
    (void)fputc('\n', out);
}

static void write_save(FILE *out, const game *game)
{
    buffer saved = save_encode(game, NULL);
    (void)fprintf(out, "resume\n%send\n", saved.data);
    free(saved.data);
}

recorder *recorder_start(const char *path, const char *title, const game *game,
                         const dc_world *usual, problem *problem)
{
    if (!file_may_be_written(path, problem) || !file_make_parents(path, problem))
        return NULL;
    FILE *out = fopen(path, "w");
    if (out) {
        write_heading(out, title, game);
        if (usual)
            write_start(out, game, usual);
        else
            write_save(out, game);
        (void)fprintf(out, "recorded rules=%016" PRIx64 " content=%016" PRIx64 " release=%s\n",
                      dc_rules_hash(game->world), content_hash(game->content), PACKAGE_VERSION);
        write_hash(out, game);
        if (fflush(out) == 0)
            return recorder_new(out, path, game);
    }
    problem_system(problem, path, "record the game");
    if (out)
        (void)fclose(out);
    return NULL;
}

/* If the line starts so and holds the key, copies the word after the key. */
static bool read_word(const char *line, const char *start, const char *key, char word[ID_SIZE])
{
    const char *found = strncmp(line, start, strlen(start)) == 0 ? strstr(line, key) : NULL;
    if (!found)
        return false;
    found += strlen(key);
    bool is_quoted = *found == '"';
    found += is_quoted;
    text_format(word, ID_SIZE, "%.*s", (int)strcspn(found, is_quoted ? "\"" : " \r\n"), found);
    return true;
}

static void read_opening(FILE *file, recording_facts *facts)
{
    enum { OPENING_LINES = 5000 };
    char line[256];
    for (int count = 0; count < OPENING_LINES && fgets(line, sizeof line, file); count++) {
        line[strcspn(line, "\r\n")] = '\0';
        if (strncmp(line, hero_comment, strlen(hero_comment)) == 0)
            text_copy(facts->hero_name, ID_SIZE, line + strlen(hero_comment));
        read_word(line, "load ", "load ", facts->campaign);
        read_word(line, "campaign ", " hero=", facts->hero);
        if (read_word(line, "recorded ", "release=", facts->release))
            return;
    }
}

/* The last summary tells how the run stood when it was left. */
static void read_ending(FILE *file, recording_facts *facts)
{
    enum { TAIL = 4096 };
    char line[256];
    char outcome[ID_SIZE];
    if (fseek(file, -TAIL, SEEK_END) != 0 && fseek(file, 0, SEEK_SET) != 0)
        return;
    while (fgets(line, sizeof line, file))
        if (read_word(line, "expect run ", " outcome=", outcome) &&
            text_find(run_outcome_names, outcome) > RUN_GOING)
            facts->outcome = text_find(run_outcome_names, outcome);
}

recording_facts recording_facts_of(const char *path)
{
    recording_facts facts = {.campaign = CLASSIC, .outcome = RUN_GOING};
    FILE *file = fopen(path, "r");
    if (file) {
        read_opening(file, &facts);
        read_ending(file, &facts);
        (void)fclose(file);
    }
    return facts;
}

/* The path comes out of a save, so no file is touched until it proves to be this game's recording.
 */
static bool reaches_mark(buffer text, const recording_mark *mark, const game *game)
{
    char seed[32];
    (void)snprintf(seed, sizeof seed, "\nseed %" PRIu64 "\n", game->seed);
    const char *found = strstr(text.data, seed);
    return strncmp(text.data, heading, strlen(heading)) == 0 && found &&
           mark->length > found + strlen(seed) - text.data &&
           (uint64_t)mark->length <= strlen(text.data) && text.data[mark->length - 1] == '\n';
}

/* Leaving the game adds only a summary, which is expectations and blank lines. */
static bool holds_a_command(const char *lines)
{
    for (; *lines; lines += strcspn(lines, "\n"), lines += *lines == '\n')
        if (*lines != '\n' && strncmp(lines, "expect ", strlen("expect ")) != 0)
            return true;
    return false;
}

static recorder *go_on(const char *path, int64_t length, const game *game, problem *problem)
{
    FILE *out = truncate(path, length) == 0 ? fopen(path, "a") : NULL;
    if (out && fseeko(out, 0, SEEK_END) == 0)
        return recorder_new(out, path, game);
    problem_system(problem, path, "go on recording");
    if (out)
        (void)fclose(out);
    return NULL;
}

static recorder *branch(const recording_mark *mark, buffer text, const game *game, problem *problem)
{
    const filename path = file_unused_name(mark->path);
    return file_replace(path.text, NULL, text.data, (size_t)mark->length, problem)
               ? go_on(path.text, mark->length, game, problem)
               : NULL;
}

recorder *recorder_resume(const recording_mark *mark, const game *game, problem *problem)
{
    buffer text;
    recorder *recorder = NULL;
    if (!file_read(mark->path, (size_t)SCRIPT_LIMIT * MEBIBYTE, &text, problem))
        return NULL;
    if (!reaches_mark(text, mark, game))
        problem_at(problem, (origin){mark->path, 0},
                   "this is not the saved game's whole recording");
    else if (strcmp(recording_facts_of(mark->path).release, PACKAGE_VERSION) != 0)
        problem_at(problem, (origin){mark->path, 0}, "another release began its recording");
    else if (holds_a_command(text.data + mark->length))
        recorder = branch(mark, text, game, problem);
    else
        recorder = go_on(mark->path, mark->length, game, problem);
    free(text.data);
    return recorder;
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

static bool sync_out(const recorder *recorder)
{
    return fflush(recorder->out) == 0 && !ferror(recorder->out) &&
           (fsync(fileno(recorder->out)) == 0 || errno == EINVAL);
}

bool recorder_mark(recorder *recorder, recording_mark *mark, problem *problem)
{
    if (!recorder)
        return true;
    bool whole = sync_out(recorder) || problem_system(problem, recorder->path, "record the game");
    if (whole && !(mark->path && strcmp(mark->path, recorder->path) == 0))
        whole = file_sync_name(recorder->path, problem);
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
