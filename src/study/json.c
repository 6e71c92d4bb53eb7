/* Prints a line of JSON for each trial. Counts are totals, so several machines' lines add up. */
#include <inttypes.h>
#include <stdio.h>

#include "store/json/json.h"
#include "study/findings.h"

typedef estimate estimator(const study *study, const trial *trial, measure measure);

static json_t *intervals_json(const study *study, const trial *trial, estimator *estimate_for)
{
    json_t *intervals = json_object();
    for (measure measure = 0; (int)measure < COUNT_OF(measure_forms); measure++) {
        estimate estimate = estimate_for(study, trial, measure);
        json_put(intervals, measure_forms[measure].key,
                 json_pack("[ff]", estimate.low, estimate.high));
    }
    return intervals;
}

static json_t *districts_json(const study *study, const counter *counts)
{
    const content *content = study->data.content;
    json_t *districts = json_object();
    for (int32_t row = 0; row < content_count(content, TABLE_DISTRICT); row++)
        json_put(districts, content_id(content, TABLE_DISTRICT, row), json_integer(counts[row]));
    return districts;
}

static json_t *boards_json(const study *study, const trial *trial)
{
    const content *content = study->data.content;
    json_t *all = json_array();
    for (int32_t row = 0; row < content->districts.count; row++) {
        const district *district = &content->districts.items[row];
        for (int32_t board = 0; board < district->boards.count; board++) {
            const counter *counts = trial_board(study, trial, row, board);
            json_t *one = json_object();
            json_put(one, "district", json_text(district->id));
            json_put(one, "label", json_text(district->boards.items[board].label));
            for (int i = 0; i < BOARD_COUNTS; i++)
                json_put(one, board_count_keys[i], json_integer(counts[i]));
            json_array_append_new(all, one);
        }
    }
    return all;
}

static json_t *put_measures(json_t *object, const counter *sums)
{
    for (int measure = 0; measure < COUNT_OF(measure_forms); measure++)
        json_put(object, measure_forms[measure].key, json_integer(sums[measure]));
    return object;
}

static void put_notes(json_t *line, const study *study, const trial *trial)
{
    static const char *const keys[NOTE_COUNT] = {[NOTE_THROWN] = "throws_of",
                                                 [NOTE_SUFFERED] = "games_suffering",
                                                 [NOTE_MET] = "games_meeting",
                                                 [NOTE_HAD] = "games_with",
                                                 [NOTE_WON_WITH] = "wins_with"};
    for (note note = 0; note < NOTE_COUNT; note++) {
        json_t *counts = json_object();
        for (int32_t row = 0; row < trial_note_rows(study, trial, note); row++)
            if (trial->noted[note][row] > 0)
                json_put(counts, trial_note_id(study, trial, note, row),
                         json_integer(trial->noted[note][row]));
        json_put(line, keys[note], counts);
    }
}

/* Of the rows in `only`, unless that is NULL. */
static json_t *absentees_json(const study *study, const trial *trial, table table,
                              const reference_list *only)
{
    json_t *ids = json_array();
    for (int32_t row = 0; row < trial_rows(study, trial, table); row++)
        if (trial_absentee(study, trial, table, row) && (!only || references_hold(only, row)))
            json_array_append_new(ids, json_text(trial_absentee(study, trial, table, row)));
    return ids;
}

static void put_audit(json_t *line, const study *study, const trial *trial)
{
    json_t *never = json_object();
    json_t *never_in_use = json_object();
    for (const struct audited *kind = audited_tables;
         kind < audited_tables + COUNT_OF(audited_tables); kind++) {
        json_put(never, kind->key, absentees_json(study, trial, kind->table, NULL));
        if (kind->table != TABLE_STATUS)
            json_put(never_in_use, kind->key,
                     absentees_json(study, trial, kind->table, &study->in_use[kind->table]));
    }
    json_put(line, "throw_turns", json_integer(trial->sums[MEASURE_THROW_TURNS]));
    json_put(line, "dilemma_turns", json_integer(trial->sums[MEASURE_DILEMMA_TURNS]));
    json_put(line, "costly_turns", json_integer(trial->sums[MEASURE_COSTLY_TURNS]));
    json_put(line, "never_met", never);
    json_put(line, "never_met_in_use", never_in_use);
}

static json_t *trial_json(const study *study, const trial *trial)
{
    json_t *line = json_object();
    json_put(line, "bot", json_text(bot_names[trial->bot]));
    json_put(line, "mode", json_text(trial_mode(trial)));
    json_put(line, "campaign", json_text(study->data.content->campaign_id));
    json_put(line, "rules", json_text(trial->rules_name));
    json_put(line, "difficulty", json_text(study_difficulty(study)));
    json_put(line, "seed", json_sprintf("%" PRIu64, study->start.seed));
    json_put(line, "games", json_integer(study->games));
    put_measures(line, trial->sums);
    json_put(line, "in_wins", put_measures(json_object(), trial->win_sums));
    put_notes(line, study, trial);
    json_put(line, "entered", districts_json(study, trial->visits));
    json_put(line, "lost_in", districts_json(study, trial->losses));
    json_put(line, "boards", boards_json(study, trial));
    json_put(line, "intervals", intervals_json(study, trial, estimate_of));
    if (trial_is_compared(study, trial))
        json_put(line, "differences", intervals_json(study, trial, estimate_gap));
    if (study->audit)
        put_audit(line, study, trial);
    return line;
}

void study_print_json(const study *study)
{
    LIST_EACH (const trial, each, study->trials) {
        json_t *line = trial_json(study, each);
        json_dumpf(line, stdout, JSON_REAL_PRECISION(6));
        putchar('\n');
        json_decref(line);
    }
}
