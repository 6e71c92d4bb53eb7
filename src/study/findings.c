/* Turns a study's counters into estimates. */
#include "study/study.h"

#include <math.h>

static const double z95 = 1.959964;

const measure_form measure_forms[CHARTED_MEASURES] = {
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

const char *const board_count_keys[BOARD_COUNTS] = {"played", "lost",  "failed",
                                                    "turns",  "falls", "turned"};

const note_form note_forms[NOTE_COUNT] = {
    [NOTE_THROWN] = {TABLE_ITEM, "throws_of", NULL},
    [NOTE_SUFFERED] = {TABLE_STATUS, "games_suffering", NULL},
    [NOTE_MET] = {TABLE_STATUS, "games_meeting", "statuses"},
    [NOTE_HAD] = {TABLE_PERK, "games_with", NULL},
    [NOTE_WON_WITH] = {TABLE_PERK, "wins_with", NULL},
    [NOTE_CREATURE] = {TABLE_CREATURE, NULL, "creatures"},
    [NOTE_ITEM] = {TABLE_ITEM, NULL, "items"},
};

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

estimate estimate_of(const study *study, const trial *trial, measure measure)
{
    double sum = (double)trial->sums[measure];
    if (measure_forms[measure].share)
        return estimate_share(sum, (double)study->games);
    estimate mean = estimate_mean(sum, (double)trial->squares[measure], (double)study->games);
    mean.low = fmax(0, mean.low);
    return mean;
}

estimate estimate_gap(const study *study, const trial *trial, measure measure)
{
    int64_t gap = trial->sums[measure] - trial_baseline(study, trial)->sums[measure];
    return estimate_mean((double)gap, (double)trial->gap_squares[measure], (double)study->games);
}

bool trial_is_compared(const study *study, const trial *trial)
{
    return trial != trial_baseline(study, trial) && study->games > 1;
}

/* Tricks are left out: nobody can carry one. */
const char *trial_absentee(const study *study, const trial *trial, note note, int32_t row)
{
    bool is_trick = note == NOTE_ITEM && study->data.content->items.items[row].class == CLASS_TRICK;
    return trial->noted[note][row] || is_trick ? NULL : trial_note_id(study, trial, note, row);
}

const char *study_difficulty(const study *study)
{
    const content *content = study->data.content;
    return content_id(content, TABLE_DIFFICULTY,
                      study->start.difficulty == NO_REFERENCE ? content->campaign.difficulty
                                                              : study->start.difficulty);
}
