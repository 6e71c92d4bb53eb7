/* Writes the samples that only the game can make into the player's data directory, for `make
 * format-samples`. tests/unit/store/formats.c looks for what the scene puts in them. */
#include <stdlib.h>

#include "bots/bot.h"
#include "campaign/campaign.h"
#include "campaign/game.h"
#include "formats/file.h"
#include "script/recorder.h"
#include "script/runner.h"
#include "sim/state.h"
#include "store/data.h"
#include "store/layers.h"
#include "store/records.h"
#include "store/save.h"
#include "ui/journal.h"

enum { RECORDED_COMMANDS = 60 };

static const char scene[] = "seed 18446744073709551615\n"
                            "mode scaled\n"
                            "set bleedout 7s\n"
                            "campaign\n"
                            "wait 2\n"
                            "give you frag\n"
                            "afflict you haste\n" /* so that the fuse outlasts the throw */
                            "throw frag you\n"
                            "actor fern side=friend\n"
                            "actor nell side=neutral\n"
                            "combat fern on\n"
                            "hit you fern kind=direct amount=10\n"
                            "hit you nell kind=direct amount=1\n"
                            "afflict nell poison by=you amount=40 every=9s step=2\n"
                            "zone fire nell by=you\n";

static bool write_file(const char *name, buffer contents, problem *problem)
{
    bool fine =
        file_replace(home_data_path(name).text, NULL, contents.data, contents.size, problem);
    free(contents.data);
    return fine;
}

static buffer snapshot_of(const dc_world *world)
{
    size_t size = dc_world_save(world, NULL, 0);
    char *bytes = allocate(size);
    return (buffer){bytes, dc_world_save(world, bytes, size)};
}

/* Every id that a save could name. */
static buffer ids_of(const content *content)
{
    buffer text = {0};
    FILE *out = or_abort(open_memstream(&text.data, &text.size));
    for (int table = MENTION_TABLES; table < TABLE_COUNT; table++)
        for (int32_t row = 0; row < content_count(content, table); row++)
            (void)fprintf(out, "%s %s\n", table_names[table], content_id(content, table, row));
    (void)fclose(out);
    return text;
}

static bool write_save(const game *game, problem *problem)
{
    journal journal = {0};
    message_log_add(&journal.log, 1, TONE_SPEECH, "Fern: \"Watch it!\"");
    hit_history_add(&journal.history,
                    &(hit_record){.source = "you", .target = "Fern", .applied = 5});
    recording_mark mark = {.path = (char[]){"recording.play"}, .length = 321};
    const save_extra extras[] = {
        {"journal", &journal_schema, &journal}, {"recording", &recording_mark_schema, &mark}, {0}};
    bool fine = write_file("save.json", save_encode(game, extras), problem) &&
                write_file("snapshot.bin", snapshot_of(game->world), problem);
    schema_release(&journal_schema, &journal);
    return fine;
}

static bool write_scene(const game_data *data, const char *directory, problem *problem)
{
    runner *runner = runner_new(
        &(runner_setup){.content = data->content, .rules = data->rules, .data = directory});
    bool fine = runner_say(runner, scene, problem) == VERDICT_FINE &&
                write_save(runner_game(runner), problem);
    runner_free(runner);
    return fine;
}

static bool write_recording(const game_data *data, problem *problem)
{
    game *game = game_new(data->content, data->rules, 1);
    campaign_begin(game, NULL);
    recorder *recorder = recorder_start(home_data_path("recording.play").text, "a short run", game,
                                        data->rules, problem);
    bot *bot = bot_new(BOT_CAREFUL, 1);
    for (int i = 0; i < RECORDED_COMMANDS && !game_is_over(game); i++) {
        const command chosen = bot_choose(bot, game);
        if (command_play(game, chosen) == ACCEPTED)
            recorder_add(recorder, game, chosen);
    }
    bool fine = recorder && recorder_finish(recorder, game, problem);
    bot_free(bot);
    game_free(game);
    return fine;
}

/* The main campaign has ids of its own, and a hero, a squad and a route in its saves. */
static bool write_main_campaign(const char *directory, problem *problem)
{
    game_data data;
    if (!data_load(&(data_request){.directory = directory, .campaign = MAIN_CAMPAIGN}, &data,
                   problem)) {
        data_free(&data);
        return false;
    }
    runner *runner = runner_new(
        &(runner_setup){.content = data.content, .rules = data.rules, .data = directory});
    bool fine = runner_say(runner, "campaign hero=medic with=drummer\ndistrict saltpans\n",
                           problem) == VERDICT_FINE &&
                write_file("main-save.json", save_encode(runner_game(runner), NULL), problem) &&
                write_file("main-ids.txt", ids_of(data.content), problem);
    runner_free(runner);
    data_free(&data);
    return fine;
}

static bool write_profile(problem *problem)
{
    profile news = {0};
    profile_note_puzzle(&news, "reveille", 2);
    profile_note_creature(&news, "drowned", 150);
    profile_note_victory(&news, CLASSIC, "veteran");
    bool fine = profile_add(&news, problem);
    profile_free(&news);
    return fine;
}

int main(int count, char **words)
{
    static const score best = {.points = 1200,
                               .outcome = RUN_WON,
                               .seed = UINT64_MAX,
                               .date = "2026-12-25",
                               .mode = "siege",
                               .difficulty = "Sergeant",
                               .district = "Lighthouse",
                               .turns = 2400,
                               .level = 7,
                               .kills = 150,
                               .team_damage = 33,
                               .team_kills = 1,
                               .ending = "The lamp is lit",
                               .campaign = CLASSIC,
                               .hero = "grenadier"};
    problem problem;
    game_data data;
    const char *directory = count > 1 ? words[1] : "data";
    bool fine = data_load(&(data_request){.directory = directory}, &data, &problem) &&
                write_scene(&data, directory, &problem) && write_recording(&data, &problem) &&
                write_file("ids.txt", ids_of(data.content), &problem) &&
                scores_add(&best, &problem) && write_profile(&problem) &&
                write_main_campaign(directory, &problem);
    if (!fine)
        problem_print(&problem);
    data_free(&data);
    return !fine;
}
