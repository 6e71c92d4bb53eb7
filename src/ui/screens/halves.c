/* A briefing before each half, and the table that sets the two side by side. */
#include "ui/screens/halves.h"

#include "campaign/deeds.h"
#include "campaign/plan.h"
#include "ui/pages/page.h"

enum { LABEL_WIDTH = 40, FIGURE_WIDTH = 17 };

half_result halves_result_of(const game *game)
{
    half_result result = {.won = campaign_progress(game)->outcome == RUN_WON,
                          .turns = game->turns,
                          .saved = campaign_progress(game)->saved};
    text_copy(result.mode, sizeof result.mode,
              dc_name(game->world, DC_NAMES_MODE, dc_get_mode(game->world)));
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
    sheet_gap(sheet);
    sheet_prose(sheet, PLAIN(COLOUR_DIM),
                "{travel} walks to your task, {revive} revives, and {policy} shows the policy.");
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

enum { ROW_MODE = DEED_COUNT, ROW_OUTCOME, ROW_TURNS };

static phrase figure_of(const half_result *result, int row)
{
    switch (row) {
    case ROW_MODE:
        return phrase_of("%s", result->mode);
    case ROW_OUTCOME:
        return result->won ? phrase_of("won, %d saved", result->saved) : phrase_of("lost");
    case ROW_TURNS:
        return phrase_of("%d", result->turns);
    default:
        return phrase_of("%d", row < result->deeds.count ? result->deeds.items[row] : 0);
    }
}

void halves_write_figures(sheet *sheet)
{
    static const struct {
        int row;
        const char *label;
    } rows[] = {
        {ROW_MODE, ""},
        {ROW_OUTCOME, "Outcome"},
        {ROW_TURNS, "Turns"},
        {DEED_REVIVES, "Revives that you finished"},
        {DEED_BROKEN_REVIVES, "Revives that your own side broke"},
        {DEED_BUBBLE_SAVES, "Hits that the bubble stopped"},
        {DEED_OWN_HARM, "HP that you lost to your own side"},
        {DEED_FALLS, "Times that you went down"},
        {DEED_OWN_FALLS, "  of those, to your own side"},
        {DEED_LOSSES, "Deaths in the squad"},
    };
    const journal *journal = &sheet->ui->journal;
    half_result present = halves_result_of(sheet->ui->game);
    sheet_gap(sheet);
    for (int index = 0; index < COUNT_OF(rows); index++) {
        style ink = index == 0 ? STYLE(COLOUR_TITLE, BOLD) : PLAIN(COLOUR_BRIGHT);
        pen row = sheet_row(sheet);
        pen_column(&row, LABEL_WIDTH, PLAIN(COLOUR_TEXT), rows[index].label);
        if (journal->half == HALF_SECOND)
            pen_column(&row, FIGURE_WIDTH, ink, figure_of(&journal->first, rows[index].row).text);
        pen_text(&row, ink, figure_of(&present, rows[index].row).text);
    }
    LIST_FREE(present.deeds);
}

void halves_write_toll(sheet *sheet)
{
    const game *game = sheet->ui->game;
    int broken = deeds_count(game, DEED_BROKEN_REVIVES);
    int stopped = deeds_count(game, DEED_BUBBLE_SAVES);
    sheet_say(sheet, PLAIN(COLOUR_TEXT), "Your own side cost you %d HP, and broke %d revive%s.",
              deeds_count(game, DEED_OWN_HARM), broken, phrase_plural(broken));
    if (stopped > 0)
        sheet_more(sheet, PLAIN(COLOUR_TEXT), " The bubble stopped %d hit%s.", stopped,
                   phrase_plural(stopped));
}
