/* A study's results, as a table and as JSON. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/bounds.h"
#include "base/text.h"
#include "formats/json.h"
#include "study/study.h"

/* Estimates. What the counters show, for the charts and the JSON alike. */

typedef struct measure_form {
    const char *key, *title;
    bool share; /* it is 0 or 1 in each game */
    int decimals;
} measure_form;

/* A value for one game, with its 95% confidence interval. */
typedef struct estimate {
    double value, low, high;
} estimate;

static const double z95 = 1.959964;

static const measure_form measure_forms[] = {
    [MEASURE_WINS] = {"wins", "Wins", true, 1},
    [MEASURE_TURNS] = {"turns", "Turns a game", false, 0},
    [MEASURE_TURN_LIMIT] = {"turn_limit", "Games that reached the turn limit", true, 1},
    [MEASURE_THROWS] = {"throws", "Grenades thrown a game", false, 1},
    [MEASURE_FIGHT_TURNS] = {"fight_turns", "Turns of fighting a game", false, 0},
    [MEASURE_CLEAN_THROW_TURNS] = {"clean_throw_turns",
                                   "Of those, with a clean throw that was worth something", false,
                                   0},
    [MEASURE_WAITS] = {"waits", "Waits a game", false, 1},
    [MEASURE_THROWS_ON_OWN] = {"throws_on_own", "Of those, that hit an ally or a friend", false, 1},
    [MEASURE_KILLS] = {"kills", "Enemies felled a game", false, 1},
    [MEASURE_FALLS] = {"falls", "Falls on the player's side a game", false, 1},
    [MEASURE_TEAM_DAMAGE] = {"team_damage", "Team damage a game", false, 1},
    [MEASURE_ALLY_DAMAGE] = {"ally_damage", "Of that, to allies", false, 1},
    [MEASURE_FRIEND_DAMAGE] = {"friend_damage", "Of that, to friends", false, 1},
    [MEASURE_LAST_CHANCES] = {"last_chances", "Last forgiven hits used up, a game", false, 1},
    [MEASURE_ALLY_WARNED] = {"ally_warned",
                             "Games in which an ally's count reached 2 outside a fight", true, 1},
    [MEASURE_REVIVES_ABANDONED] = {"revives_abandoned", "Revives abandoned a game", false, 2},
    [MEASURE_BUBBLE_SAVES] = {"bubble_saves", "Hits that the revive bubble blocked, a game", false,
                              2},
    [MEASURE_BUBBLE_USED] = {"bubble_used", "Games in which it blocked any", true, 1},
    [MEASURE_PLAYER_BLASTED] = {"player_blasted",
                                "Games in which a friendly's blast reached the player", true, 1},
    [MEASURE_REFLECTION] = {"spell_reflected", "Games in which a spell was reflected", true, 1},
    [MEASURE_FUSED_THROWS] = {"fused_throws", "Fused throws a game", false, 1},
    [MEASURE_FUSED_AS_FORECAST] = {"fused_as_forecast",
                                   "Of those, with exactly the victims forecast", false, 1},
    [MEASURE_IDLE_TURNS] = {"idle_turns", "Turns spent waiting while others fought, a game", false,
                            1},
    [MEASURE_HARMLESS_WINS] = {"harmless_wins",
                               "Games won with no harm by the player to a friendly", true, 1},
    [MEASURE_TEAM_KILLS] = {"team_kills", "Team kills a game", false, 2},
    [MEASURE_ALLIES_TURNED] = {"allies_turned", "Allies turned a game", false, 2},
    [MEASURE_FRIENDS_TURNED] = {"friends_turned", "Friends turned a game", false, 2},
    [MEASURE_NEUTRALS_TURNED] = {"neutrals_turned", "Neutrals turned a game", false, 2},
    [MEASURE_REVIVES] = {"revives", "Revives begun a game", false, 2},
    [MEASURE_REVIVES_BROKEN] = {"revives_broken", "Revives broken by their own side, a game", false,
                                3},
    [MEASURE_MEDICS_DOWNED] = {"medics_downed_reviving",
                               "Medics downed by their own side while reviving, a game", false, 3},
    [MEASURE_OWN_GRENADE_DEFEATS] = {"own_grenade_defeats",
                                     "Games lost after the squad's own grenades", true, 1},
    [MEASURE_GRUDGE_DEFEATS] = {"grudge_defeats", "Games lost to people who had turned", true, 1},
};

static const char *const board_count_keys[BOARD_COUNTS] = {"played", "lost",  "failed",
                                                           "turns",  "falls", "turned"};

/* Wilson's interval, which stays honest at none and at all. */
static estimate estimate_share(double count, double games)
{
    double spread = z95 * sqrt(count * (games - count) / games + z95 * z95 / 4);
    double middle = count + z95 * z95 / 2;
    double weight = games + z95 * z95;
    return (estimate){count / games, count > 0 ? (middle - spread) / weight : 0,
                      count < games ? (middle + spread) / weight : 1};
}

/* Student's t for a 95% interval of a mean: exact for a few games, then by its series in 1/df. */
static double t95(double games)
{
    static const double exact[] = {0, 12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306};
    double freedom = games - 1;
    if (freedom < COUNT_OF(exact))
        return exact[(int)freedom];
    return z95 + (2.3723 + (2.8225 + 2.5558 / freedom) / freedom) / freedom;
}

static estimate estimate_mean(double sum, double squares, double games)
{
    double mean = sum / games;
    double variance = games > 1 ? fmax(0, squares - sum * mean) / (games - 1) : 0;
    double spread = t95(games) * sqrt(variance / games);
    return (estimate){mean, mean - spread, mean + spread};
}

static estimate estimate_of(const study *study, const trial *trial, measure measure)
{
    double sum = (double)trial->sums[measure];
    if (measure_forms[measure].share)
        return estimate_share(sum, (double)study->games);
    estimate mean = estimate_mean(sum, (double)trial->squares[measure], (double)study->games);
    mean.low = fmax(0, mean.low);
    return mean;
}

/* Of the difference from the baseline, seed for seed. Only a trial that is compared has one. */
static estimate estimate_gap(const study *study, const trial *trial, measure measure)
{
    int64_t gap = trial->sums[measure] - trial_baseline(study, trial)->sums[measure];
    return estimate_mean((double)gap, (double)trial->gap_squares[measure], (double)study->games);
}

static bool trial_is_compared(const study *study, const trial *trial)
{
    return trial != trial_baseline(study, trial) && study->games > 1;
}

/* The id of a row if no game met it, or else NULL. Tricks are left out: nobody can carry one. */
static const char *trial_absentee(const study *study, const trial *trial, note note, int32_t row)
{
    bool is_trick = note == NOTE_ITEM && study->data.content->items.items[row].class == CLASS_TRICK;
    return trial->noted[note][row] || is_trick ? NULL : trial_note_id(study, trial, note, row);
}

static const char *study_difficulty(const study *study)
{
    const content *content = study->data.content;
    return content_id(content, TABLE_DIFFICULTY,
                      study->start.difficulty == NO_REFERENCE ? content->campaign.difficulty
                                                              : study->start.difficulty);
}

/* The table. Prints a study as bar charts. */

enum { BAR_WIDTH = 20, LABEL_SIZE_LIMIT = 36, LINE_WIDTH = 79 };

static bool rules_differ(const study *study)
{
    LIST_EACH (const trial, each, study->trials)
        if (strcmp(each->rules_name, study->trials.items->rules_name) != 0)
            return true;
    return false;
}

static phrase label_of(const study *study, const trial *trial)
{
    const char *rules = path_last_name(trial->rules_name);
    bool named = rules_differ(study) && strcmp(rules, OWN_RULES) != 0 &&
                 !text_equal(rules, trial_mode(trial));
    phrase label;
    text_format(label.text, LABEL_SIZE_LIMIT, named ? "%s %s (%s)" : "%s %s", bot_names[trial->bot],
                trial_mode(trial), rules);
    return label;
}

static int label_width(const study *study)
{
    int widest = 0;
    LIST_EACH (const trial, each, study->trials)
        widest = larger(widest, (int)strlen(label_of(study, each).text));
    return widest;
}

static void print_label(const study *study, const trial *trial)
{
    printf("  %-*s", label_width(study), label_of(study, trial).text);
}

/* Solid up to the estimate, and dashes on to the top of its interval. */
static void print_bar(estimate estimate, double full)
{
    long solid = lround(BAR_WIDTH * estimate.value / full);
    long reach = lround(BAR_WIDTH * estimate.high / full);
    printf(" |");
    for (long column = 0; column < BAR_WIDTH; column++)
        putchar(column < solid ? '#' : column < reach ? '-' : ' ');
    putchar('|');
}

static void print_estimate(estimate estimate, const measure_form *form)
{
    double scale = form->share ? 100 : 1;
    printf(" %6.*f%c (%.*f to %.*f)", form->decimals, scale * estimate.value,
           form->share ? '%' : ' ', form->decimals, scale * estimate.low, form->decimals,
           scale * estimate.high);
}

static void print_verdict(const study *study, const trial *trial, measure measure)
{
    estimate gap =
        trial_is_compared(study, trial) ? estimate_gap(study, trial, measure) : (estimate){0};
    puts(gap.low > 0 ? " more" : gap.high < 0 ? " less" : "");
}

static void print_chart(const study *study, measure measure)
{
    double full = 0;
    int64_t total = 0;
    LIST_EACH (const trial, each, study->trials) {
        full = fmax(full, estimate_of(study, each, measure).high);
        total += each->sums[measure];
    }
    bool empty = total == 0 && measure != MEASURE_WINS;
    printf("\n%s%s\n", measure_forms[measure].title, empty ? ": none" : "");
    if (empty)
        return;
    LIST_EACH (const trial, each, study->trials) {
        print_label(study, each);
        print_bar(estimate_of(study, each, measure), measure == MEASURE_WINS ? 1 : full);
        print_estimate(estimate_of(study, each, measure), &measure_forms[measure]);
        print_verdict(study, each, measure);
    }
}

static void print_loss_columns(const study *study, int32_t first, int32_t end, int width)
{
    printf("  %*s", label_width(study), "");
    for (int32_t row = first; row < end; row++) {
        char heading[ID_SIZE];
        text_copy(heading, (size_t)width + 1, content_id(study->data.content, TABLE_DISTRICT, row));
        printf(" %*s", width, heading);
    }
    putchar('\n');
    LIST_EACH (const trial, each, study->trials) {
        print_label(study, each);
        for (int32_t row = first; row < end; row++)
            printf(" %*" PRId64, width, (int64_t)each->losses[row]);
        putchar('\n');
    }
}

/* Districts that do not fit the line go in a further table. */
static void print_losses(const study *study)
{
    int32_t districts = content_count(study->data.content, TABLE_DISTRICT);
    int room = LINE_WIDTH - 2 - label_width(study);
    int width = districts > 0 ? room / districts - 1 : 0;
    width = width < 5 || width > 10 ? 10 : width;
    int32_t columns = room > width ? room / (width + 1) : 1;
    puts("\nWhere runs were lost");
    for (int32_t first = 0; first < districts; first += columns)
        print_loss_columns(study, first, smaller(first + columns, districts), width);
}

static void print_board(const district *district, const stop *board, const counter *counts)
{
    double played = (double)counts[BOARD_PLAYED];
    printf("  %-11.11s %-22.22s %6.0f", district->id, board->label, played);
    for (int i = BOARD_LOST; i < BOARD_COUNTS; i++)
        if (i < BOARD_TURNS)
            printf(" %5.0f%%", 100 * (double)counts[i] / played);
        else
            printf(" %6.1f", (double)counts[i] / played);
    putchar('\n');
}

static void print_boards(const study *study, const trial *trial)
{
    const content *content = study->data.content;
    bool has_heading = false;
    for (int32_t row = 0; row < content->districts.count; row++) {
        const district *district = &content->districts.items[row];
        for (int32_t board = 0; board < district->boards.count; board++) {
            const counter *counts = trial_board(study, trial, row, board);
            if (counts[BOARD_PLAYED] == 0)
                continue;
            if (!has_heading) {
                printf("\nBoards of %s\n%36s", label_of(study, trial).text, "");
                for (int i = 0; i < BOARD_COUNTS; i++)
                    printf(" %6s", board_count_keys[i]);
                putchar('\n');
            }
            has_heading = true;
            print_board(district, &district->boards.items[board], counts);
        }
    }
}

/* The shape of a run, in the terms of the balance targets. */
static void print_shapes(const study *study)
{
    static const struct column {
        const char *heading;
        measure part, whole;
        int scale;
    } columns[] = {
        {"turns", MEASURE_TURNS, MEASURE_WINS, 1},
        {"kills", MEASURE_KILLS, MEASURE_WINS, 1},
        {"falls", MEASURE_FALLS, MEASURE_WINS, 1},
        {"throw%", MEASURE_THROWS, MEASURE_TURNS, 100},
        {"wait%", MEASURE_WAITS, MEASURE_TURNS, 100},
        {"own%", MEASURE_THROWS_ON_OWN, MEASURE_THROWS, 100},
        {"clean%", MEASURE_CLEAN_THROW_TURNS, MEASURE_FIGHT_TURNS, 100},
    };
    printf("\nA run that is won (own: throws that hit their own side; clean: turns of a\n"
           "fight that offered a clean throw)\n  %*s",
           label_width(study), "");
    for (int i = 0; i < COUNT_OF(columns); i++)
        printf(" %6s", columns[i].heading);
    putchar('\n');
    LIST_EACH (const trial, each, study->trials) {
        print_label(study, each);
        for (const struct column *column = columns; column < columns + COUNT_OF(columns); column++)
            if (each->win_sums[column->whole] == 0)
                printf(" %6s", "-");
            else
                printf(" %6.0f", column->scale * (double)each->win_sums[column->part] /
                                     (double)each->win_sums[column->whole]);
        putchar('\n');
    }
}

static void print_absentees(const study *study, const trial *trial, note note)
{
    const note_form *kind = &note_forms[note];
    int column = printf("  %s never met:", kind->absent_key);
    bool any = false;
    for (int32_t row = 0; row < trial_note_rows(study, trial, note); row++) {
        bool counts =
            kind->table == TABLE_STATUS || references_hold(&study->in_use[kind->table], row);
        const char *id = counts ? trial_absentee(study, trial, note, row) : NULL;
        if (id && column + 1 + (int)strlen(id) > LINE_WIDTH)
            column = printf("\n   ") - 1;
        column += id ? printf(" %s", id) : 0;
        any = any || id;
    }
    puts(any ? "" : " none");
}

static void print_share_of_turns(const trial *trial, measure measure, const char *words)
{
    double turns = fmax(1, (double)trial->sums[MEASURE_THROW_TURNS]);
    printf("  %5.1f%%  %s\n", 100 * (double)trial->sums[measure] / turns, words);
}

static void print_audit(const study *study, const trial *trial)
{
    printf("\nAudit of %s\n  of %" PRId64 " turns on which some throw would hit an enemy:\n",
           label_of(study, trial).text, (int64_t)trial->sums[MEASURE_THROW_TURNS]);
    print_share_of_turns(trial, MEASURE_DILEMMA_TURNS,
                         "a dilemma: the most damaging throw catches a non-hostile");
    print_share_of_turns(trial, MEASURE_COSTLY_TURNS, "the same, with overkill not counted");
    for (note note = 0; note < NOTE_COUNT; note++)
        if (note_forms[note].absent_key)
            print_absentees(study, trial, note);
}

void study_print_table(const study *study)
{
    printf("Seeds %" PRIu64 " to %" PRIu64
           ", difficulty %s; 95%% confidence intervals in brackets\n",
           study->start.seed, study->start.seed + (uint64_t)(study->games - 1),
           study_difficulty(study));
    if (trial_is_compared(study, &study->trials.items[study->trials.count - 1]))
        puts("more, less: clearly so, seed for seed, than in that bot's first row");
    print_chart(study, MEASURE_WINS);
    print_shapes(study);
    print_losses(study);
    LIST_EACH (const trial, each, study->trials)
        print_boards(study, each);
    for (measure measure = MEASURE_TURNS; (int)measure < COUNT_OF(measure_forms); measure++)
        print_chart(study, measure);
    LIST_EACH (const trial, each, study->trials)
        if (study->audit)
            print_audit(study, each);
}

/* JSON. Prints a line of JSON for each trial. Counts are totals, so several machines' lines add up.
 */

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
    for (note note = 0; note_forms[note].key; note++) {
        json_t *counts = json_object();
        for (int32_t row = 0; row < trial_note_rows(study, trial, note); row++)
            if (trial->noted[note][row] > 0)
                json_put(counts, trial_note_id(study, trial, note, row),
                         json_integer(trial->noted[note][row]));
        json_put(line, note_forms[note].key, counts);
    }
}

/* Of the rows in `only`, unless that is NULL. */
static json_t *absentees_json(const study *study, const trial *trial, note note,
                              const reference_list *only)
{
    json_t *ids = json_array();
    for (int32_t row = 0; row < trial_note_rows(study, trial, note); row++)
        if (trial_absentee(study, trial, note, row) && (!only || references_hold(only, row)))
            json_array_append_new(ids, json_text(trial_absentee(study, trial, note, row)));
    return ids;
}

static void put_audit(json_t *line, const study *study, const trial *trial)
{
    json_t *never = json_object();
    json_t *never_in_use = json_object();
    for (note note = 0; note < NOTE_COUNT; note++) {
        const note_form *kind = &note_forms[note];
        if (kind->absent_key)
            json_put(never, kind->absent_key, absentees_json(study, trial, note, NULL));
        if (kind->absent_key && kind->table != TABLE_STATUS)
            json_put(never_in_use, kind->absent_key,
                     absentees_json(study, trial, note, &study->in_use[kind->table]));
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
