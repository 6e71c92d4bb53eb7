/* A briefing before each half, and the table that sets the two side by side. */
#include "screens/screens.h"

#include "base/text.h"
#include "campaign/campaign.h"
#include "campaign/plan.h"
#include "ui/page.h"
#include "ui/phrase.h"

enum { PART_WIDTH = 13, LABEL_WIDTH = 26, FIGURE_WIDTH = 18 };

static const hit_record *first_death_by_squad(const hit_history *history)
{
    LIST_EACH (const hit_record, each, history->hits)
        if (each->fate == FATE_KILLED && !each->by_player && relation_is_friendly(each->relation))
            return each;
    return NULL;
}

half_result halves_result_of(const ui *ui)
{
    const game *game = ui->game;
    const hit_record *death = first_death_by_squad(&ui->journal.history);
    half_result result = {.won = campaign_progress(game)->outcome == RUN_WON,
                          .saved = campaign_progress(game)->saved};
    text_copy(result.mode, sizeof result.mode,
              dc_name(game->world, DC_NAMES_MODE, dc_get_mode(game->world)));
    if (death)
        text_format(result.death, sizeof result.death, "%s, by %s", death->target,
                    *death->source ? death->source : "____");
    for (deed each = 0; each < DEED_COUNT; each++)
        LIST_PUSH(result.deeds, deeds_count(game, each));
    return result;
}

bool halves_second_is_due(const ui *ui)
{
    int32_t outcome = campaign_progress(ui->game)->outcome;
    return ui->journal.half == HALF_FIRST && (outcome == RUN_WON || outcome == RUN_LOST);
}

static void write_briefing(page *self, sheet *sheet)
{
    (void)self;
    const game *game = sheet->ui->game;
    const notices *notices = &plan_of(game)->notices;
    sheet_prose(sheet, PLAIN(COLOUR_BRIGHT), plan_district(game)->about);
    sheet_gap(sheet);
    sheet_prose(sheet, PLAIN(COLOUR_TEXT),
                sheet->ui->journal.half == HALF_FIRST ? notices->first_half : notices->second_half);
    if (phrase_withholds(game, WITHHOLDS_NAMES | WITHHOLDS_WARNINGS)) {
        sheet_gap(sheet);
        sheet_say(sheet, STYLE(COLOUR_VIOLET, BOLD),
                  "Here, and nowhere else, the screen hides things.");
    }
    if (phrase_withholds(game, WITHHOLDS_NAMES))
        sheet_say(sheet, PLAIN(COLOUR_VIOLET), "It will not say who threw a grenade.");
    if (phrase_withholds(game, WITHHOLDS_WARNINGS))
        sheet_say(sheet, PLAIN(COLOUR_VIOLET), "It will not warn you whom your own will hit.");
    sheet_gap(sheet);
    sheet_prose(sheet, PLAIN(COLOUR_DIM),
                "{wait} waits, {revive} revives, {why} explains the last hit, and {policy} shows "
                "the policy.");
}

void halves_open_briefing(ui *ui)
{
    const dc_world *world = ui->game->world;
    page *made =
        page_open(ui, sizeof *made, LAYOUT_DIALOG,
                  phrase_of("%s half: %s", ui->journal.half == HALF_FIRST ? "First" : "Second",
                            dc_name(world, DC_NAMES_MODE, dc_get_mode(world)))
                      .text);
    made->write = write_briefing;
    ui->drop_type_ahead = true;
}

enum { ROW_MODE = DEED_COUNT, ROW_OUTCOME, ROW_DEATH };

/* A first half that an earlier release saved has fewer deeds. */
static phrase figure_of(const half_result *result, int row)
{
    switch (row) {
    case ROW_MODE:
        return phrase_of("%s", result->mode);
    case ROW_OUTCOME:
        return result->won ? phrase_of("won, %d saved", result->saved) : phrase_of("lost");
    case ROW_DEATH:
        return phrase_of("%s", *result->death ? result->death : "-");
    default:
        return row < result->deeds.count ? phrase_of("%d", result->deeds.items[row])
                                         : phrase_of("-");
    }
}

void halves_write_figures(sheet *sheet)
{
    static const struct {
        int row;
        const char *part, *label;
    } rows[] = {
        {ROW_MODE, "", ""},
        {ROW_OUTCOME, "", "Outcome"},
        {DEED_OWN_HARM, "The table", "HP lost to your own side"},
        {DEED_FELLED_BY_SQUAD, "", "Felled by the squad"},
        {DEED_BROKEN_REVIVES, "The bubble", "Revives your side broke"},
        {DEED_BUBBLE_SAVES, "", "Hits the bubble stopped"},
        {ROW_DEATH, "The name", "Killed by your side"},
        {DEED_FRIENDS_HIT, "The warning", "Your hits on your side"},
    };
    const journal *journal = &sheet->ui->journal;
    half_result present = halves_result_of(sheet->ui);
    for (int index = 0; index < COUNT_OF(rows); index++) {
        style ink = index == 0 ? STYLE(COLOUR_TITLE, BOLD) : PLAIN(COLOUR_BRIGHT);
        if (index == 0 || *rows[index].part)
            sheet_gap(sheet);
        pen row = sheet_row(sheet);
        pen_column(&row, PART_WIDTH, STYLE(COLOUR_TITLE, BOLD), rows[index].part);
        pen_column(&row, LABEL_WIDTH, PLAIN(COLOUR_TEXT), rows[index].label);
        if (journal->half == HALF_SECOND)
            pen_column(&row, FIGURE_WIDTH, ink, figure_of(&journal->first, rows[index].row).text);
        pen_text(&row, ink, figure_of(&present, rows[index].row).text);
    }
    LIST_FREE(present.deeds);
    if (!halves_second_is_due(sheet->ui))
        return;
    sheet_gap(sheet);
    sheet_say(sheet, PLAIN(COLOUR_TEXT),
              "Next, the same boards under the mended rules. They wait under Continue.");
}
