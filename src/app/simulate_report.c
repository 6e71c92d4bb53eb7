/* Prints a study: charts with 95% confidence intervals, or a line of JSON for each trial. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "app/simulate.h"
#include "base/text.h"
#include "store/json.h"

enum { BAR_WIDTH = 20, LABEL_SIZE_LIMIT = 36, LINE_WIDTH = 79 };

static const double z95 = 1.959964;

typedef struct measure_form {
    const char *key, *title;
    bool share; /* it is 0 or 1 in each game */
    int decimals;
} measure_form;

static const measure_form forms[MEASURE_THROW_TURNS] = {
    [MEASURE_WINS] = {"wins", "Wins", true, 1},
    [MEASURE_TURNS] = {"turns", "Turns a game", false, 0},
    [MEASURE_TURN_LIMIT] = {"turn_limit", "Games that reached the turn limit", true, 1},
    [MEASURE_THROWS] = {"throws", "Grenades thrown a game", false, 1},
    [MEASURE_TEAM_DAMAGE] = {"team_damage", "Team damage a game", false, 1},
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

static const struct audited {
    table table;
    const char *key;
} audited[] = {{TABLE_STATUS, "statuses"}, {TABLE_CREATURE, "creatures"}, {TABLE_ITEM, "items"}};

/* Estimates */

typedef struct estimate {
    double value, low, high;
} estimate;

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
    if (forms[measure].share)
        return estimate_share(sum, (double)study->games);
    estimate mean = estimate_mean(sum, (double)trial->squares[measure], (double)study->games);
    mean.low = fmax(0, mean.low);
    return mean;
}

/* Of the difference from the baseline, seed for seed. */
static estimate estimate_gap(const study *study, const trial *trial, measure measure)
{
    int64_t gap = trial->sums[measure] - trial_baseline(study, trial)->sums[measure];
    return estimate_mean((double)gap, (double)trial->gap_squares[measure], (double)study->games);
}

static bool is_compared(const study *study, const trial *trial)
{
    return trial != trial_baseline(study, trial) && study->games > 1;
}

/* The id of a row that no game met, or NULL. Tricks are left out: nobody can carry one. */
static const char *absentee(const study *study, const trial *trial, table table, int32_t row)
{
    const content *content = study->data.content;
    if (trial->appeared[table][row] ||
        (table == TABLE_ITEM && content->items.items[row].class == CLASS_TRICK))
        return NULL;
    return table == TABLE_STATUS ? dc_name(trial->rules, DC_NAMES_STATUS, row)
                                 : content_id(content, (int)table, row);
}

/* The table */

typedef struct label {
    char text[LABEL_SIZE_LIMIT];
} label;

static bool rules_differ(const study *study)
{
    LIST_EACH (const trial, each, study->trials)
        if (strcmp(each->rules_name, study->trials.items->rules_name) != 0)
            return true;
    return false;
}

static label label_of(const study *study, const trial *trial)
{
    const char *slash = strrchr(trial->rules_name, '/');
    const char *rules = slash ? slash + 1 : trial->rules_name;
    bool named = rules_differ(study) && strcmp(rules, OWN_RULES) != 0 &&
                 !text_equal(rules, trial_mode(trial));
    label label;
    text_format(label.text, sizeof label.text, named ? "%s %s (%s)" : "%s %s",
                bot_names[trial->bot], trial_mode(trial), rules);
    return label;
}

static int label_width(const study *study)
{
    size_t widest = 0;
    LIST_EACH (const trial, each, study->trials) {
        size_t width = strlen(label_of(study, each).text);
        widest = width > widest ? width : widest;
    }
    return (int)widest;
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
    estimate gap = is_compared(study, trial) ? estimate_gap(study, trial, measure) : (estimate){0};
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
    printf("\n%s%s\n", forms[measure].title, empty ? ": none" : "");
    if (empty)
        return;
    LIST_EACH (const trial, each, study->trials) {
        print_label(study, each);
        print_bar(estimate_of(study, each, measure), measure == MEASURE_WINS ? 1 : full);
        print_estimate(estimate_of(study, each, measure), &forms[measure]);
        print_verdict(study, each, measure);
    }
}

static void print_losses(const study *study)
{
    const content *content = study->data.content;
    int32_t districts = content_count(content, TABLE_DISTRICT);
    int width = districts > 0 ? (LINE_WIDTH - 2 - label_width(study)) / districts - 1 : 0;
    width = width < 5 ? 5 : width > 10 ? 10 : width;
    printf("\nWhere runs were lost\n  %*s", label_width(study), "");
    for (int32_t row = 0; row < districts; row++) {
        char heading[ID_SIZE];
        text_copy(heading, (size_t)width + 1, content_id(content, TABLE_DISTRICT, row));
        printf(" %*s", width, heading);
    }
    putchar('\n');
    LIST_EACH (const trial, each, study->trials) {
        print_label(study, each);
        for (int32_t row = 0; row < districts; row++)
            printf(" %*" PRId64, width, (int64_t)each->losses[row]);
        putchar('\n');
    }
}

static void print_absentees(const study *study, const trial *trial, const struct audited *kind)
{
    int column = printf("  %s never met:", kind->key);
    bool any = false;
    for (int32_t row = 0; row < trial_rows(study, trial, kind->table); row++) {
        const char *id = absentee(study, trial, kind->table, row);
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
    for (int index = 0; index < COUNT_OF(audited); index++)
        print_absentees(study, trial, &audited[index]);
}

static const char *difficulty_of(const study *study)
{
    const content *content = study->data.content;
    return content_id(content, TABLE_DIFFICULTY,
                      study->difficulty == NO_REFERENCE ? content->campaign.difficulty
                                                        : study->difficulty);
}

void study_print_table(const study *study)
{
    printf("Seeds %" PRIu64 " to %" PRIu64
           ", difficulty %s; 95%% confidence intervals in brackets\n",
           study->seed, study->seed + (uint64_t)(study->games - 1), difficulty_of(study));
    if (is_compared(study, &study->trials.items[study->trials.count - 1]))
        puts("more, less: clearly so, seed for seed, than in that bot's first row");
    print_chart(study, MEASURE_WINS);
    print_losses(study);
    for (measure measure = MEASURE_TURNS; (int)measure < COUNT_OF(forms); measure++)
        print_chart(study, measure);
    LIST_EACH (const trial, each, study->trials)
        if (study->audit)
            print_audit(study, each);
}

/* JSON. Counts are totals over all the games, so that the lines of several machines add up. */

typedef estimate estimator(const study *study, const trial *trial, measure measure);

static json_t *intervals_json(const study *study, const trial *trial, estimator *estimate_for)
{
    json_t *intervals = json_object();
    for (measure measure = 0; (int)measure < COUNT_OF(forms); measure++) {
        estimate estimate = estimate_for(study, trial, measure);
        json_put(intervals, forms[measure].key, json_pack("[ff]", estimate.low, estimate.high));
    }
    return intervals;
}

static json_t *losses_json(const study *study, const trial *trial)
{
    const content *content = study->data.content;
    json_t *losses = json_object();
    for (int32_t row = 0; row < content_count(content, TABLE_DISTRICT); row++)
        json_put(losses, content_id(content, TABLE_DISTRICT, row),
                 json_integer(trial->losses[row]));
    return losses;
}

static void put_audit(json_t *line, const study *study, const trial *trial)
{
    json_t *never = json_object();
    for (const struct audited *kind = audited; kind < audited + COUNT_OF(audited); kind++) {
        json_t *ids = json_array();
        for (int32_t row = 0; row < trial_rows(study, trial, kind->table); row++)
            if (absentee(study, trial, kind->table, row))
                json_array_append_new(ids, json_text(absentee(study, trial, kind->table, row)));
        json_put(never, kind->key, ids);
    }
    json_put(line, "throw_turns", json_integer(trial->sums[MEASURE_THROW_TURNS]));
    json_put(line, "dilemma_turns", json_integer(trial->sums[MEASURE_DILEMMA_TURNS]));
    json_put(line, "costly_turns", json_integer(trial->sums[MEASURE_COSTLY_TURNS]));
    json_put(line, "never_met", never);
}

static json_t *trial_json(const study *study, const trial *trial)
{
    json_t *line = json_object();
    json_put(line, "bot", json_text(bot_names[trial->bot]));
    json_put(line, "mode", json_text(trial_mode(trial)));
    json_put(line, "rules", json_text(trial->rules_name));
    json_put(line, "difficulty", json_text(difficulty_of(study)));
    json_put(line, "seed", json_sprintf("%" PRIu64, study->seed));
    json_put(line, "games", json_integer(study->games));
    for (int measure = 0; measure < COUNT_OF(forms); measure++)
        json_put(line, forms[measure].key, json_integer(trial->sums[measure]));
    json_put(line, "lost_in", losses_json(study, trial));
    json_put(line, "intervals", intervals_json(study, trial, estimate_of));
    if (is_compared(study, trial))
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
