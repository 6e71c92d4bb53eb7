/* The page between two districts: the briefing, what came of the last one, and the supplies. */

#include "screens/screens.h"

#include "campaign/plan.h"
#include "campaign/progress.h"
#include "campaign/travel.h"
#include "ui/page.h"
#include "ui/phrase.h"

static void write_texts(sheet *sheet, event_type type, colour ink)
{
    LIST_EACH (const game_event, each, sheet->ui->game->events)
        if (each->type == type && each->text)
            sheet_say(sheet, PLAIN(ink), "%s", each->text);
}

enum { SUPPLIES_SIZE = 512 };

/* Who was left behind. */
static void write_tidings(sheet *sheet)
{
    const game *game = sheet->ui->game;
    LIST_EACH (const game_event, each, game->events) {
        const actor *who = game_actor(game, each->target);
        if (each->type == EVENT_TIDINGS && who && each->text == plan_of(game)->notices.left_behind)
            sheet_say(sheet, PLAIN(COLOUR_WARNING), "%s %s",
                      phrase_capitalised(phrase_name(game, who).text).text, each->text);
    }
}

/* All that was picked up of one event's item, or 0 if an earlier event has the same. */
static int64_t total_from(const game *game, const game_event *first)
{
    int64_t total = 0;
    LIST_EACH (const game_event, each, game->events)
        if (each->type == EVENT_PICKED_UP && each->item == first->item) {
            if (each < first)
                return 0;
            total += each->amount;
        }
    return total;
}

static void write_supplies(sheet *sheet)
{
    const game *game = sheet->ui->game;
    char list[SUPPLIES_SIZE] = "";
    LIST_EACH (const game_event, each, game->events) {
        int64_t total = each->type == EVENT_PICKED_UP ? total_from(game, each) : 0;
        if (total > 0)
            text_append(list, sizeof list, "%s%s x%lld", *list ? ", " : "",
                        game_item(game, each->item)->name, (long long)total);
    }
    if (!*list)
        return;
    sheet_label(sheet, FIELD_WIDTH, PLAIN(COLOUR_DIM), "You get");
    sheet_more(sheet, PLAIN(COLOUR_GOOD), "%s", list);
}

static void write_arrival(page *self, sheet *sheet)
{
    (void)self;
    const game *game = sheet->ui->game;
    write_texts(sheet, EVENT_DISTRICT, COLOUR_BRIGHT);
    sheet_gap(sheet);
    write_texts(sheet, EVENT_NEWS, COLOUR_TEXT);
    write_tidings(sheet);
    sheet_gap(sheet);
    policy_page_write_orders(sheet, plan_district(game));
    write_supplies(sheet);
    sheet_field(sheet, "So far", "%d saved, %d wronged by you", campaign_progress(game)->saved,
                campaign_progress(game)->wronged);
}

void arrival_open(ui *ui)
{
    const game *game = ui->game;
    page *made = page_open(ui, sizeof *made, LAYOUT_DIALOG,
                           phrase_of("%s, district %d of %d", plan_district(game)->name,
                                     route_number(game), route_length(game))
                               .text);
    made->write = write_arrival;
    ui->drop_type_ahead = true;
}
