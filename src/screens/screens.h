/* The screens that open over or in place of the map. */
#ifndef SCREENS_SCREENS_H
#define SCREENS_SCREENS_H

#include "screens/title.h"
#include "ui/journal.h"
#include "ui/page.h"
#include "ui/ui_state.h"

/* The page between two districts. */

void arrival_open(ui *ui); /* while the game holds the events of leaving the last district */

/* The creatures that the player's runs have met. */

void bestiary_open(ui *ui, title_setup *setup); /* the set-up must outlive the page */

/* The screen at the end of a run. */

void ending_open(ui *ui); /* leaving it requests the title menu */

/* The end screen as plain text, for free(). */
char *ending_report(const ui *ui);

/* Adds where the run's files went to the end screen, if that is open. Either may be NULL. */
void ending_name_files(ui *ui, const char *report, const char *recording);

/* The scoreboard and the player's last wounds, at any time. */
void ending_open_scoreboard(ui *ui);

/* The pages of a campaign that is played twice, under two sets of rules. */

/* How the game stands. Its `deeds` are the caller's to free. */
half_result halves_result_of(const ui *ui);

/* Whether the game is a first half that has been played out, so that the second is due. */
bool halves_second_is_due(const ui *ui);

void halves_open_briefing(ui *ui);

/* This half's figures, and in the second the first's beside them. */
void halves_write_figures(sheet *sheet);

/* The help pages and the message history. */

void help_open(ui *ui);
void help_open_messages(ui *ui);

/* The page that sets up a run. */

/* On one of the shelf's campaigns, or for NULL on the set-up's own. The set-up must outlive the
 * page. */
void new_game_open(ui *ui, const title_setup *setup, const campaign_entry *campaign);

/* The options. */

void options_page_open(ui *ui);

/* The page of friendly-fire modes. */

void policy_page_open(ui *ui);

/* One mode's table of percentages. */
void policy_page_write_table(sheet *sheet, const dc_world *world, int32_t mode);

/* The mode that holds in a district, beside a label. Nothing if it has no standing orders. */
void policy_page_write_orders(sheet *sheet, const district *district);

/* The scores and the list of recordings. The set-up must outlive each page. */

void records_open_scores(ui *ui, title_setup *setup);
void records_open_replays(ui *ui, title_setup *setup);

void records_open_other_runs(ui *ui, title_setup *setup);

/* The why screen, which explains recent hits. */

void why_open(ui *ui);

#endif
