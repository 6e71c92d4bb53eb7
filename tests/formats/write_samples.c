/* Writes a sample of the save and the scores into the player's data directory, for `make
 * format-samples`. tests/unit/store/formats.c looks for what the scene puts in them. */
#include "script/runner.h"
#include "store/data.h"
#include "store/save.h"
#include "store/scores.h"
#include "ui/journal.h"

static const char scene[] = "seed 18446744073709551615\n"
                            "mode scaled\n"
                            "set bleedout 7s\n"
                            "campaign\n"
                            "wait 2\n"
                            "actor fern side=friend\n"
                            "actor nell side=neutral\n"
                            "combat fern on\n"
                            "hit you fern kind=direct amount=10\n"
                            "hit you nell kind=direct amount=1\n"
                            "afflict nell poison by=you amount=40 every=9s step=2\n"
                            "zone fire nell by=you\n"
                            "give you frag\n"
                            "throw frag you\n";

static bool write_samples(runner *runner, problem *problem)
{
    if (runner_say(runner, scene, problem) != VERDICT_FINE)
        return false;
    journal journal = {0};
    journal_add(&journal, 1, (tone)0, "Fern: \"Watch it!\"");
    const save_extra extras[] = {{"journal", &journal_schema, &journal}, {0}};
    const score best = {1200, RUN_WON, UINT64_MAX, "2026-12-25", "siege", "Sergeant",
                        "Lighthouse", 2400, 7, 150, 33, 1, "The lamp is lit"};
    bool fine = save_write(&(save_keeper){0}, runner_game(runner), extras, problem) &&
                scores_add(&best, problem);
    schema_release(&journal_schema, &journal);
    return fine;
}

int main(int count, char **words)
{
    problem problem;
    game_data data;
    const char *directory = count > 1 ? words[1] : "data";
    bool fine = data_load(&(data_request){.directory = directory}, &data, &problem);
    if (fine) {
        runner *runner = runner_new(
            &(runner_setup){.content = data.content, .rules = data.rules, .data = directory});
        fine = write_samples(runner, &problem);
        runner_free(runner);
    }
    if (!fine)
        problem_print(&problem);
    data_free(&data);
    return !fine;
}
