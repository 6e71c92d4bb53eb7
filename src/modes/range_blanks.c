/* Fills the blanks of a tool's statement, left to right: from a list, the map or the keyboard. */
#include "modes/range.h"

#include <string.h>

#include "base/text.h"
#include "play/play.h"
#include "screens/screens.h"
#include "script/script.h"
#include "ui/dialog.h"
#include "ui/item_sheet.h"
#include "ui/page.h"
#include "ui/phrase.h"

typedef struct blank {
    const char *name, *question;
    void (*ask)(sandbox *box);

    /* For a list. */
    int set; /* a table, or a dc_names */
    void (*describe)(page *self, sheet *sheet);
} blank;

static void answer(sandbox *box, const char *text)
{
    text_append(box->draft, sizeof box->draft, "%s", text);
    blanks_fill(box);
}

/* On the map */

static void take_tile(ui *ui, void *box, point at)
{
    (void)ui;
    answer(box, phrase_of("%d,%d", at.x, at.y).text);
}

static void take_who(ui *ui, void *box, point at)
{
    const actor *who = game_actor_at(ui->game, at);
    if (who)
        answer(box, actor_wording(ui->game, who).text);
    else
        ui_say(ui, TONE_WARNING, "Nobody is there.");
}

static void ask_tile(sandbox *box)
{
    look_pick_place(box->practice.ui, box->blank->question, game_player(box->practice.ui->game)->at,
                    take_tile, box);
}

static void ask_who(sandbox *box)
{
    look_pick_place(box->practice.ui,
                    phrase_of("%s: %s", box->tool->name, box->blank->question).text,
                    game_player(box->practice.ui->game)->at, take_who, box);
}

/* From a list */

static page *open_list(sandbox *box, layout layout, void (*choose)(page *, ui *, int32_t))
{
    page *made = page_open(box->practice.ui, sizeof *made, layout, box->blank->question);
    made->context = box;
    made->write = box->blank->describe;
    made->choose = choose;
    return made;
}

static void take_label(page *self, ui *ui, int32_t value)
{
    (void)ui;
    sandbox *box = self->context;
    box->picked = value;
    answer(box, name_wording(self->entries.items[self->chosen].text.text).text);
}

static void ask_side(sandbox *box)
{
    page *list = open_list(box, LAYOUT_MENU, take_label);
    for (side each = 0; each < SIDE_COUNT; each++) {
        entry *added = page_add(list, side_names[each], (int32_t)each);
        added->key = (uint8_t)side_names[each][0];
        added->style = PLAIN(colour_of_side(each));
    }
}

static void ask_switch(sandbox *box)
{
    page *list = open_list(box, LAYOUT_MENU, take_label);
    page_add_lettered(list, box->practice.ui, "on", true);
    page_add_lettered(list, box->practice.ui, "off", false);
}

static phrase setting_value(const dc_world *world, int32_t setting)
{
    return quantity_format(setting_quantity((dc_setting)setting),
                           dc_get_setting(world, (dc_setting)setting));
}

static void ask_rule_word(sandbox *box)
{
    const ui *ui = box->practice.ui;
    const dc_world *world = ui->game->world;
    dc_names names = (dc_names)box->blank->set;
    page *list =
        open_list(box, names == DC_NAMES_STATUS ? LAYOUT_BESIDE : LAYOUT_ABOVE, take_label);
    for (int32_t id = 0; id < dc_count(world, names); id++) {
        entry *added = page_add_lettered(list, ui, dc_name(world, names, id), id);
        if (names == DC_NAMES_SETTING) {
            added->note = setting_value(world, id);
        } else if (names == DC_NAMES_STATUS) {
            overlay mark = status_info_overlay(ui, id);
            added->sprite = (sprite){.codes = {' ', mark.mark[0] ? (uint8_t)mark.mark[0] : ' '},
                                     .styles = {PLAIN(COLOUR_TEXT), STYLE(mark.colour, BOLD)}};
        } else if (id == dc_get_mode(world)) {
            added->note = phrase_of("in force");
            page_point_at(list, id);
        }
    }
}

static void describe_rule_word(page *self, sheet *sheet)
{
    const dc_world *world = sheet->ui->game->world;
    dc_names names = (dc_names)((sandbox *)self->context)->blank->set;
    sheet_say(sheet, PLAIN(COLOUR_TEXT), "%s",
              phrase_capitalised(dc_describe(world, names, page_value(self))).text);
    if (names == DC_NAMES_MODE) {
        sheet_gap(sheet);
        policy_page_write_table(sheet, world, page_value(self));
    }
}

/* What every row of the content that can be placed has. */
typedef struct listing {
    const char *name, *about;
    const appearance *look;
} listing;

#define LISTING(row) ((listing){(row).name, (row).about, &(row).look})

static listing listing_of(const content *content, int table, int32_t row)
{
    if (row == NO_REFERENCE)
        return (listing){"dummy", "100 HP and no armour. It never moves or fights.", NULL};
    switch (table) {
    case TABLE_CREATURE:
        return LISTING(content->creatures.items[row]);
    case TABLE_TERRAIN:
        return LISTING(content->terrain.items[row]);
    case TABLE_ZONE:
        return LISTING(content->zones.items[row]);
    default:
        return LISTING(content->items.items[row]);
    }
}

static bool is_taken(const game *game, const char *name)
{
    LIST_EACH (const actor, each, game->actors)
        if (text_equal(each->name, name))
            return true;
    return false;
}

/* The number counts the changes, so a name that was removed is not given out again. */
static phrase newcomer(const sandbox *box, int32_t kind)
{
    const game *game = box->practice.ui->game;
    const char *id =
        kind == NO_REFERENCE ? "dummy" : content_id(game->content, TABLE_CREATURE, kind);
    phrase name;
    int32_t number = box->changes.count - box->fixed;
    do
        name = phrase_of("%s %d", id, ++number);
    while (is_taken(game, name.text));
    if (kind == NO_REFERENCE)
        return phrase_of("%s", name_wording(name.text).text);
    return phrase_of("%s kind=%s", name_wording(name.text).text, name_wording(id).text);
}

static void take_row(page *self, ui *ui, int32_t row)
{
    sandbox *box = self->context;
    box->picked = row;
    if (box->blank->set == TABLE_CREATURE)
        answer(box, newcomer(box, row).text);
    else
        answer(box, name_wording(content_id(ui->game->content, box->blank->set, row)).text);
}

static void add_row(page *list, const ui *ui, int table, int32_t row)
{
    listing shown = listing_of(ui->game->content, table, row);
    entry *added = page_add_lettered(list, ui, shown.name, row);
    added->sprite = shown.look && shown.look->glyph[0] ? sprite_of_look(ui, shown.look)
                                                       : (sprite){.codes = {' ', ' '}};
}

static void ask_row(sandbox *box)
{
    page *list = open_list(box, LAYOUT_BESIDE, take_row);
    for (int32_t row = box->blank->set == TABLE_CREATURE ? NO_REFERENCE : 0;
         row < content_count(box->practice.ui->game->content, box->blank->set); row++)
        add_row(list, box->practice.ui, box->blank->set, row);
}

static void ask_item(sandbox *box)
{
    static const item_class order[] = {CLASS_GRENADE, CLASS_WEAPON, CLASS_SPELL, CLASS_SUPPLY,
                                       CLASS_GEAR,    CLASS_GOODS,  CLASS_TRICK};
    page *list = open_list(box, LAYOUT_BESIDE, take_row);
    for (int index = 0; index < COUNT_OF(order); index++) {
        page_add_heading(list, phrase_capitalised(item_class_names[order[index]]).text);
        for (int32_t row = 0; row < box->practice.ui->game->content->items.count; row++)
            if (game_item(box->practice.ui->game, row)->class == (int32_t)order[index])
                add_row(list, box->practice.ui, TABLE_ITEM, row);
    }
}

static void describe_row(page *self, sheet *sheet)
{
    const content *content = sheet->ui->game->content;
    int table = ((sandbox *)self->context)->blank->set;
    int32_t row = page_value(self);
    if (table == TABLE_ITEM && row != NO_REFERENCE) {
        item_sheet_write(sheet, row);
        return;
    }
    listing shown = listing_of(content, table, row);
    sheet_heading(sheet, phrase_capitalised(shown.name).text);
    sheet_say(sheet, PLAIN(COLOUR_TEXT), "%s", shown.about ? shown.about : "");
    if (table != TABLE_CREATURE || row == NO_REFERENCE)
        return;
    const stats *stats = &content->creatures.items[row].stats;
    sheet_gap(sheet);
    sheet_field(sheet, "HP", "%d", stats->hp);
    sheet_field(sheet, "Attack", "%d", stats->attack);
    sheet_field(sheet, "Defense", "%d", stats->defense);
}

/* From the keyboard. These end a pattern, so that a mistake can be typed again. */

static bool say(sandbox *box, const char *text, problem *problem)
{
    journal *journal = &box->practice.ui->journal;
    journal->log.fresh = 0;
    if (!sandbox_say(box, text, problem))
        return false;
    if (!journal->log.fresh && *text)
        ui_say(box->practice.ui, TONE_PLAIN, "Done: %s", text);
    if (box->tool->then)
        box->tool->then(box);
    return true;
}

static bool take_typed(ui *ui, void *context, const char *text, problem *problem)
{
    (void)ui;
    sandbox *box = context;
    char whole[2 * DRAFT_SIZE];
    return say(box, text_format(whole, sizeof whole, "%s%s", box->draft, text), problem);
}

static void ask_value(sandbox *box)
{
    const dc_setting_info *about = dc_about_setting((dc_setting)box->picked);
    phrase range =
        quantity_expected(setting_quantity((dc_setting)box->picked), about->least, about->most);
    dialog_ask_text(box->practice.ui, about->name, phrase_of("Type %s.", range.text).text,
                    setting_value(box->practice.ui->game->world, box->picked).text, take_typed,
                    box);
}

static void ask_statement(sandbox *box)
{
    dialog_ask_text(box->practice.ui, box->tool->name, box->blank->question, "", take_typed, box);
}

static const blank blanks[] = {
    {"{who}", "who?", ask_who, 0, NULL},
    {"{tile}", "Where?", ask_tile, 0, NULL},
    {"{side}", "On which side?", ask_side, 0, NULL},
    {"{switch}", "In a fight?", ask_switch, 0, NULL},
    {"{status}", "Which status?", ask_rule_word, DC_NAMES_STATUS, describe_rule_word},
    {"{mode}", "Which mode?", ask_rule_word, DC_NAMES_MODE, describe_rule_word},
    {"{setting}", "Which setting?", ask_rule_word, DC_NAMES_SETTING, describe_rule_word},
    {"{creature}", "Add whom?", ask_row, TABLE_CREATURE, describe_row},
    {"{terrain}", "Which ground?", ask_row, TABLE_TERRAIN, describe_row},
    {"{zone}", "Which zone?", ask_row, TABLE_ZONE, describe_row},
    {"{item}", "Which item?", ask_item, TABLE_ITEM, describe_row},
    {"{value}", NULL, ask_value, 0, NULL},
    {"{statement}", "Such as: hit you Fern kind=splash amount=20", ask_statement, 0, NULL},
};

void blanks_fill(sandbox *box)
{
    size_t plain = strcspn(box->pattern, "{");
    text_append(box->draft, sizeof box->draft, "%.*s", (int)plain, box->pattern);
    box->pattern += plain;
    for (const blank *each = blanks; each < blanks + COUNT_OF(blanks); each++) {
        if (strncmp(box->pattern, each->name, strlen(each->name)) == 0) {
            box->pattern += strlen(each->name);
            box->blank = each;
            each->ask(box);
            return;
        }
    }
    problem problem;
    if (!say(box, box->draft, &problem))
        ui_say(box->practice.ui, TONE_WARNING, "%s.",
               phrase_capitalised(problem.text + problem.cause).text);
}
