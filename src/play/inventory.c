/* Lists the pack by class of item, beside the description of the chosen one. */
#include "play/play.h"

#include "combat/use.h"
#include "sim/pack.h"
#include "ui/item_sheet.h"
#include "ui/page.h"
#include "ui/phrase.h"

/* Supplies come first, as no other key uses them. */
static const struct heading {
    item_class class;
    const char *name;
} headings[] = {
    {CLASS_SUPPLY, "Supplies"}, {CLASS_GRENADE, "Grenades"}, {CLASS_WEAPON, "Weapons"},
    {CLASS_SPELL, "Spells"},    {CLASS_GEAR, "Gear"},        {CLASS_GOODS, "Goods"},
};

static bool is_usable(const item *item)
{
    return item->class != CLASS_GEAR && item->class != CLASS_GOODS;
}

static refusal use_refusal(const game *game, int32_t item)
{
    return is_usable(game_item(game, item)) ? check_item_use(game, game_player(game), item)
                                            : ACCEPTED;
}

static void write_chosen(page *self, sheet *sheet)
{
    const game *game = sheet->ui->game;
    int32_t item = page_value(self);
    if (item == NO_REFERENCE) {
        sheet_say(sheet, PLAIN(COLOUR_DIM), "You carry nothing.");
        return;
    }
    item_sheet_write(sheet, item);
    if (use_refusal(game, item) != ACCEPTED) {
        sheet_gap(sheet);
        sheet_say(sheet, PLAIN(COLOUR_WARNING), "%s", refusal_text(use_refusal(game, item)));
    }
}

static void use_carried(page *self, ui *ui, int32_t item)
{
    (void)self;
    if (game_item(ui->game, item)->class == CLASS_GOODS)
        ui_say(ui, TONE_QUIET, "That is for trading. Stand beside someone and talk (%s).",
               bindings_label(&ui->bindings, ACTION_TALK).text);
    else
        aim_or_use(ui, item);
}

static void add_holding(page *page, const ui *ui, const holding *held)
{
    const item *item = game_item(ui->game, held->item);
    /* A grenade or a spell has its keys on the map, and no other here. */
    bool is_picked = item->class == CLASS_GRENADE || item->class == CLASS_SPELL;
    entry *added =
        is_picked
            ? page_add(page,
                       phrase_of("%s (%s)", item->name, picker_keys(ui, held->item).text).text,
                       held->item)
            : page_add_lettered(page, ui, item->name, held->item);
    added->sprite = sprite_of_look(ui, &item->look);
    bool is_kit = item->class == CLASS_WEAPON || item->class == CLASS_GEAR;
    if (!is_kit || status_info_cooldown(ui->game, held->item) > 0)
        added->note = phrase_item_supply(ui->game, held->item);
    else if (held->equipped)
        added->note = phrase_of("%s", item->class == CLASS_GEAR ? "worn" : "in hand");
    if (use_refusal(ui->game, held->item) != ACCEPTED)
        added->style = PLAIN(COLOUR_DIM);
}

/* In the content's order, so that an item keeps its place from one run to the next. */
static void add_heading(page *page, const ui *ui, item_class class, const char *heading)
{
    const game *game = ui->game;
    for (int32_t row = 0; row < game->content->items.count; row++) {
        const holding *held = pack_holding(game, game_player(game), row);
        if (!held || game_item(game, row)->class != (int32_t) class)
            continue;
        if (heading)
            page_add_heading(page, heading);
        heading = NULL;
        add_holding(page, ui, held);
    }
}

void inventory_open(ui *ui)
{
    page *made = page_open(ui, sizeof *made, LAYOUT_BESIDE, "Your pack");
    made->write = write_chosen;
    made->choose = use_carried;
    made->verb = "use";
    made->opener = ACTION_INVENTORY;
    for (int index = 0; index < COUNT_OF(headings); index++)
        add_heading(made, ui, headings[index].class, headings[index].name);
}
