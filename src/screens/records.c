/* What earlier runs have left: the table of scores and the list of recordings. */
#include "screens/screens.h"

#include <inttypes.h>
#include <string.h>

#include "base/bounds.h"
#include "campaign/campaign.h"
#include "campaign/progress.h"
#include "ui/page.h"
#include "ui/phrase.h"

#define SCORE_COLUMNS "%4s %6s %-10s %-10.10s %-10.10s %-13.13s %-10.*s %-5s"

static void write_score(page *self, sheet *sheet)
{
    if (page_value(self) == NO_REFERENCE) {
        sheet_say(sheet, PLAIN(COLOUR_TEXT), "No run has been finished yet.");
        return;
    }
    const score *run = &((title_setup *)self->context)->scores.scores.items[page_value(self)];
    sheet_say(sheet, STYLE(COLOUR_TITLE, BOLD), "%s", run->ending);
    int day = daily_date(run->seed);
    sheet_say(sheet, PLAIN(COLOUR_TEXT),
              "%s after %d turns, at level %d, with %d kill%s, %d team kill%s and %d team damage.",
              phrase_capitalised(run_outcome_names[run->outcome]).text, run->turns, run->level,
              run->kills, phrase_plural(run->kills), run->team_kills,
              phrase_plural(run->team_kills), run->team_damage);
    sheet_say(sheet, PLAIN(COLOUR_TEXT), "%s, with friendly fire under %s%s.", run->difficulty,
              run->mode, strcmp(run->mode, "standing") == 0 ? " orders" : "");
    sheet_say(
        sheet, PLAIN(COLOUR_TEXT), "Seed %" PRIu64 "%s.", run->seed,
        day ? phrase_of(": the daily run of %d-%02d-%02d", day / 10000, day / 100 % 100, day % 100)
                  .text
            : "");
}

static void add_score(page *page, const score *run, int32_t index)
{
    bool won = run->outcome == RUN_WON;
    phrase row = phrase_of(
        SCORE_COLUMNS, phrase_of("%d.", index + 1).text, phrase_of("%d", run->points).text,
        run->date, phrase_capitalised(run->campaign).text, phrase_capitalised(run->hero).text,
        won ? "Won" : run->district, smaller((int)strcspn(run->difficulty, ":"), 10),
        run->difficulty, daily_date(run->seed) ? "daily" : "");
    page_add(page, row.text, index)->style = PLAIN(won ? COLOUR_GOOD : COLOUR_TEXT);
}

void records_open_scores(ui *ui, title_setup *setup)
{
    page *made = page_open(ui, sizeof *made, LAYOUT_ABOVE, "Scores");
    made->context = setup;
    made->write = write_score;
    for (int32_t index = 0; index < setup->scores.scores.count; index++) {
        if (index == 0)
            page_add_heading(made, phrase_of(" " SCORE_COLUMNS, "", "Points", "Date", "Campaign",
                                             "Hero", "Ended", 10, "Difficulty", "")
                                       .text);
        add_score(made, &setup->scores.scores.items[index], index);
    }
}

#define REPLAY_COLUMNS "%-18.17s%-14.13s%-12s%-18s%s"

static bool is_foreign(const replay_entry *replay)
{
    return replay->release[0] && strcmp(replay->release, PACKAGE_VERSION) != 0;
}

static void write_replays(page *self, sheet *sheet)
{
    if (page_value(self) == NO_REFERENCE) {
        sheet_say(sheet, PLAIN(COLOUR_TEXT),
                  "There is no recording yet. Every run that you play will be here.");
        return;
    }
    const replay_entry *replay = &((title_setup *)self->context)->replays.items[page_value(self)];
    sheet_say(sheet, PLAIN(COLOUR_DIM), "%s", replay->path);
    if (is_foreign(replay))
        sheet_say(
            sheet, PLAIN(COLOUR_WARNING),
            "Release %s recorded this, so it may stop where the rules differ.%s", replay->release,
            replay->cast ? "" : " That release's 'replay --cast' makes a copy that always plays.");
    if (replay->cast)
        sheet_say(sheet, PLAIN(COLOUR_TEXT), "To see it as it was played: asciinema play %s",
                  replay->cast);
}

static void watch(page *self, ui *ui, int32_t index)
{
    (void)self;
    ui_request(ui, (request){.type = REQUEST_REPLAY, .index = index});
}

static void add_replay(page *page, const replay_entry *replay, int32_t index)
{
    phrase row = phrase_of(REPLAY_COLUMNS, phrase_capitalised(replay->hero).text,
                           phrase_capitalised(replay->campaign).text,
                           replay->outcome == RUN_GOING
                               ? "Unfinished"
                               : phrase_capitalised(run_outcome_names[replay->outcome]).text,
                           replay->date.text[0] ? replay->date.text : path_last_name(replay->path),
                           is_foreign(replay) ? phrase_of("release %s", replay->release).text : "");
    page_add(page, row.text, index)->style =
        PLAIN(replay->outcome == RUN_WON ? COLOUR_GOOD : COLOUR_TEXT);
}

void records_open_replays(ui *ui, title_setup *setup)
{
    page *made = page_open(ui, sizeof *made, LAYOUT_ABOVE, "Replays, the newest first");
    made->context = setup;
    made->write = write_replays;
    made->choose = watch;
    made->verb = "watch";
    made->stays = setup->replays.count > 0;
    if (setup->replays.count > 0)
        page_add_heading(
            made, phrase_of(" " REPLAY_COLUMNS, "Hero", "Campaign", "Outcome", "Date", "").text);
    for (int index = 0; index < setup->replays.count; index++)
        add_replay(made, &setup->replays.items[index], index);
}

static void take_up(page *self, ui *ui, int32_t index)
{
    (void)self;
    ui_request(ui, (request){.type = REQUEST_OTHER_RUN, .index = index});
}

void records_open_other_runs(ui *ui, title_setup *setup)
{
    page *made = page_open(ui, sizeof *made, LAYOUT_ABOVE, "Runs that were set aside");
    made->text = "A run in progress is set aside in its turn. Nothing is lost.";
    made->choose = take_up;
    made->verb = "continue";
    for (int32_t index = 0; index < setup->others.count; index++)
        page_add(made, setup->others.items[index].about, index);
}
