/* Plays a study's games, in as many processes as were asked for. */
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "campaign/boards.h"
#include "campaign/campaign.h"
#include "campaign/game.h"
#include "campaign/plan.h"
#include "formats/file.h"
#include "script/recorder.h"
#include "study/study.h"

/* The counters that come before the trials'. */
enum { SEEDS_TAKEN, GAMES_PLAYED, FAILURES, OWN_COUNTERS };

enum { PROGRESS_WIDTH = 40 };

const note_form note_forms[NOTE_COUNT] = {
    [NOTE_THROWN] = {TABLE_ITEM, "throws_of", NULL},
    [NOTE_SUFFERED] = {TABLE_STATUS, "games_suffering", NULL},
    [NOTE_MET] = {TABLE_STATUS, "games_meeting", "statuses"},
    [NOTE_HAD] = {TABLE_PERK, "games_with", NULL},
    [NOTE_WON_WITH] = {TABLE_PERK, "wins_with", NULL},
    [NOTE_CREATURE] = {TABLE_CREATURE, NULL, "creatures"},
    [NOTE_ITEM] = {TABLE_ITEM, NULL, "items"},
};

int32_t trial_note_rows(const study *study, const trial *trial, note note)
{
    table table = note_forms[note].table;
    return table == TABLE_STATUS ? dc_count(trial->rules, DC_NAMES_STATUS)
                                 : content_count(study->data.content, (int)table);
}

const char *trial_note_id(const study *study, const trial *trial, note note, int32_t row)
{
    table table = note_forms[note].table;
    return table == TABLE_STATUS ? dc_name(trial->rules, DC_NAMES_STATUS, row)
                                 : content_id(study->data.content, (int)table, row);
}

static int32_t boards_before(const study *study, int32_t district)
{
    int32_t count = 0;
    for (int32_t row = 0; row < district; row++)
        count += study->data.content->districts.items[row].boards.count;
    return count;
}

counter *trial_board(const study *study, const trial *trial, int32_t district, int32_t board)
{
    return trial->boards + (ptrdiff_t)(boards_before(study, district) + board) * BOARD_COUNTS;
}

static counter *claim(study *study, int32_t count)
{
    study->counter_count += (size_t)count;
    return study->counters ? study->counters + study->counter_count - count : NULL;
}

/* Before there is a mapping, this only counts. */
static void lay_out_counters(study *study)
{
    study->counter_count = OWN_COUNTERS;
    LIST_EACH (trial, each, study->trials) {
        each->sums = claim(study, MEASURE_COUNT);
        each->squares = claim(study, MEASURE_COUNT);
        each->gap_squares = claim(study, MEASURE_COUNT);
        each->win_sums = claim(study, MEASURE_COUNT);
        each->visits = claim(study, content_count(study->data.content, TABLE_DISTRICT));
        each->losses = claim(study, content_count(study->data.content, TABLE_DISTRICT));
        each->boards =
            claim(study, BOARD_COUNTS * boards_before(study, study->data.content->districts.count));
        for (note note = 0; note < NOTE_COUNT; note++)
            each->noted[note] = claim(study, trial_note_rows(study, each, note));
    }
}

static void share_counters(study *study)
{
    lay_out_counters(study);
    void *memory = mmap(NULL, study->counter_count * sizeof(counter), PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    study->counters = or_abort(memory == MAP_FAILED ? NULL : memory);
    lay_out_counters(study);
}

void study_release(study *study)
{
    for (table table = 0; table < TABLE_COUNT; table++)
        LIST_FREE(study->in_use[table]);
    if (study->counters)
        munmap((void *)study->counters, study->counter_count * sizeof(counter));
}

/* One game */

/* Trials that differ in their rules alone are told apart by their place in the study. */
static recorder *start_recording(const study *study, const trial *trial, const game *game,
                                 problem *problem)
{
    char rules[16] = "";
    LIST_EACH (const struct trial, each, study->trials)
        if (each < trial && each->bot == trial->bot &&
            text_equal(trial_mode(each), trial_mode(trial)))
            text_format(rules, sizeof rules, "-%d", (int)(trial - study->trials.items) + 1);
    char title[128];
    text_format(title, sizeof title, "%s plays seed %" PRIu64 " under %s", bot_names[trial->bot],
                game->seed, trial_mode(trial));
    char name[128];
    text_format(name, sizeof name, "%s-%s%s-%" PRIu64 ".play", bot_names[trial->bot],
                trial_mode(trial), rules, game->seed);
    for (char *slash; (slash = strchr(name, '/'));)
        *slash = '_';
    return recorder_start(path_join(study->record, name).text, title, game, study->data.rules,
                          problem);
}

/* Where a run is, and its counts when it came there. */
typedef struct stay {
    int32_t district, board;
    counter *counters; /* of the board, or NULL on a route */
    int64_t began_with[BOARD_COUNTS];
} stay;

/* The run holds only a copy of its board, so that is known by how many must follow it. */
static counter *counters_of_board(const study *study, const trial *trial, const game *game)
{
    const progress *progress = campaign_progress(game);
    const stop_list *boards = &plan_district(game)->boards;
    int32_t to_follow = boards_count(game) - progress->board;
    for (int32_t i = boards->count - 1; boards_are_played(game) && i >= 0; i--) {
        if (to_follow == 0 && boards->items[i].optional == plan_site(game)->stop.optional)
            return trial_board(study, trial, progress->district, i);
        to_follow -= !boards->items[i].optional;
    }
    return NULL;
}

static void end_stay(stay *stay, const game *game, const tally *tally)
{
    const int64_t *counts = tally->counts;
    const int64_t now[BOARD_COUNTS] = {[BOARD_PLAYED] = stay->began_with[BOARD_PLAYED] + 1,
                                       [BOARD_LOST] = campaign_progress(game)->outcome == RUN_LOST,
                                       [BOARD_FAILED] = deeds_count(game, DEED_FAILURES),
                                       [BOARD_TURNS] = game->turns,
                                       [BOARD_FALLS] = counts[MEASURE_FALLS],
                                       [BOARD_TURNED] = counts[MEASURE_ALLIES_TURNED] +
                                                        counts[MEASURE_FRIENDS_TURNED] +
                                                        counts[MEASURE_NEUTRALS_TURNED]};
    for (int i = 0; stay->counters && i < BOARD_COUNTS; i++)
        stay->counters[i] += now[i] - stay->began_with[i];
    memcpy(stay->began_with, now, sizeof now);
}

static void follow_run(const study *study, trial *trial, stay *stay, const game *game,
                       const tally *tally)
{
    const progress *progress = campaign_progress(game);
    if (stay->district == progress->district && stay->board == progress->board)
        return;
    end_stay(stay, game, tally);
    trial->visits[progress->district] += stay->district != progress->district;
    stay->district = progress->district;
    stay->board = progress->board;
    stay->counters = counters_of_board(study, trial, game);
}

static void play_out(const study *study, trial *trial, game *game, recorder *recorder, tally *tally)
{
    bot *bot = bot_new(trial->bot, game->seed);
    int32_t audited = -1;
    stay stay = {.district = NO_REFERENCE};
    while (campaign_progress(game)->outcome == RUN_GOING && game->turns < study->max_turns) {
        follow_run(study, trial, &stay, game, tally);
        if (study->audit && audited < game->turns)
            audit_dilemma(tally, game);
        audited = game->turns;
        command command = bot_choose(bot, game);
        tally_command(tally, game, command, bot_saw_clean_throw(bot));
        if (command_play(game, command) != ACCEPTED)
            continue;
        recorder_add(recorder, game, command);
        tally_events(tally, game);
        if (study->audit)
            audit_appearances(tally, game);
    }
    tally_finish(tally, game);
    end_stay(&stay, game, tally);
    if (campaign_progress(game)->outcome == RUN_LOST)
        trial->losses[campaign_progress(game)->district]++;
    for (note note = 0; note < NOTE_COUNT; note++)
        LIST_EACH (const int32_t, row, tally->notes[note])
            trial->noted[note][*row]++;
    tally_release(tally);
    bot_free(bot);
}

static bool play(const study *study, trial *trial, uint64_t seed, tally *tally, problem *problem)
{
    run_start start = study->start;
    start.seed = seed;
    start.mode = trial->mode_was_chosen ? dc_get_mode(trial->rules) : DC_NONE;
    bot_pick_squad(&start, study->data.content);
    game *game = campaign_new(study->data.content, trial->rules, &start);
    recorder *recorder = study->record ? start_recording(study, trial, game, problem) : NULL;
    bool fine = recorder || !study->record;
    if (fine) {
        play_out(study, trial, game, recorder, tally);
        fine = recorder_finish(recorder, game, problem);
    }
    game_free(game);
    return fine;
}

static void add_to_trial(trial *trial, const tally *own, const tally *baseline)
{
    for (int measure = 0; measure < MEASURE_COUNT; measure++) {
        int64_t count = own->counts[measure];
        int64_t gap = count - baseline->counts[measure];
        trial->sums[measure] += count;
        trial->win_sums[measure] += own->counts[MEASURE_WINS] ? count : 0;
        trial->squares[measure] += count * count;
        trial->gap_squares[measure] += gap * gap;
    }
}

/* One worker plays every trial of a seed, so that it can set the games side by side. */
static bool play_seed(study *study, uint64_t seed, problem *problem)
{
    tally *tallies = allocate((size_t)study->trials.count * sizeof *tallies);
    bool fine = true;
    for (int32_t index = 0; fine && index < study->trials.count; index++) {
        trial *trial = &study->trials.items[index];
        fine = play(study, trial, seed, &tallies[index], problem);
        add_to_trial(trial, &tallies[index], &tallies[trial->baseline]);
        study->counters[GAMES_PLAYED]++;
    }
    free(tallies);
    return fine;
}

/* Workers */

static void show_progress(int64_t played, int64_t total)
{
    char bar[PROGRESS_WIDTH + 1] = "";
    memset(bar, '#', (size_t)(played * PROGRESS_WIDTH / total));
    fprintf(stderr, "\r[%-*s] %" PRId64 " of %" PRId64 " games", PROGRESS_WIDTH, bar, played,
            total);
}

/* Takes seeds until there are none left. A worker whose parent has gone stops, too. */
static void work(study *study, pid_t parent)
{
    counter *shared = study->counters;
    bool is_parent = getpid() == parent;
    bool shows = is_parent && isatty(STDERR_FILENO);
    int64_t total = study->games * study->trials.count;
    problem problem;
    bool fine = true;
    for (int64_t next; fine && !shared[FAILURES] && (is_parent || getppid() == parent) &&
                       (next = shared[SEEDS_TAKEN]++) < study->games;) {
        if (shows)
            show_progress(shared[GAMES_PLAYED], total);
        fine = play_seed(study, study->start.seed + (uint64_t)next, &problem);
    }
    if (shows)
        fprintf(stderr, "\r%*s\r", 2 * PROGRESS_WIDTH - 1, "");
    if (!fine && shared[FAILURES]++ == 0)
        problem_print(&problem);
}

bool study_play(study *study)
{
    share_counters(study);
    audit_find_in_use(study->data.content, study->in_use);
    int64_t total = study->games * study->trials.count;
    pid_t parent = getpid();
    /* A worker that cannot be started only makes the rest work longer. */
    for (int job = 1; job < study->jobs && job < study->games; job++)
        if (fork() == 0) {
            work(study, parent);
            _exit(EXIT_SUCCESS);
        }
    work(study, parent);
    while (wait(NULL) > 0 || errno == EINTR)
        continue;
    if (!study->counters[FAILURES] && study->counters[GAMES_PLAYED] < total) {
        problem problem;
        problem_at(&problem, NO_ORIGIN, "a worker was stopped before it had finished its game");
        problem_print(&problem);
    }
    return !study->counters[FAILURES] && study->counters[GAMES_PLAYED] == total;
}
