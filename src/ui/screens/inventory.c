/* The pack, whole or one class of it. */
#include "ui/screens/page.h"
#include "ui/screens/screens.h"

static const struct shelf {
    item_class class;
    const char *name;
} shelves[] = {
    {CLASS_GRENADE, "Grenades"}, {CLASS_WEAPON, "Weapons"}, {CLASS_SPELL, "Spells"},
    {CLASS_SUPPLY, "Supplies"},  {CLASS_GEAR, "Gear"},      {CLASS_GOODS, "Goods"},
};

static bool is_usable(const item *item)
{
    return item->class != CLASS_GEAR && item->class != CLASS_GOODS;
}

static refusal hindrance(const game *game, int32_t item)
{
    return is_usable(game_item(game, item)) ? game_check_item(game, game_player(game), item)
                                            : ACCEPTED;
}

static void write_chosen(page *self, sheet *sheet)
{
    const game *game = sheet->ui->game;
    int32_t item = page_value(self);
    if (item == NO_REFERENCE) {
        sheet_say(sheet, PLAIN(COLOUR_DIM), "You have none.");
        return;
    }
    sheet_item(sheet, item);
    if (hindrance(game, item) != ACCEPTED) {
        sheet_gap(sheet);
        sheet_say(sheet, PLAIN(COLOUR_WARNING), "%s", refusal_text(hindrance(game, item)));
    }
}

static void use(page *self, ui *ui, int32_t item)
{
    (void)self;
    if (game_item(ui->game, item)->class == CLASS_GOODS)
        ui_say(ui, TONE_QUIET, "That is for trading. Stand beside someone and talk (%s).",
               bindings_label(&ui->bindings, ACTION_TALK).text);
    else if (is_usable(game_item(ui->game, item)))
        ui_aim(ui, item);
    else
        ui_command(ui, command_to_use(ui->game, item, NOWHERE));
}

static void use_on(ui *ui, void *row, point at)
{
    int32_t item = (int32_t)((const struct item *)row - ui->game->content->items.items);
    ui_command(ui, command_to_use(ui->game, item, at));
}

static bool can_be_shared(const page *page, const game *game)
{
    return page_value(page) != NO_REFERENCE &&
           game_item(game, page_value(page))->class == CLASS_SUPPLY;
}

static bool take_input(page *self, ui *ui, input input)
{
    if (ui_action(ui, input) != ACTION_TALK || !can_be_shared(self, ui->game))
        return false;
    ui_pop(ui);
    ui_pick_place(ui, "Use it on whom?", game_player(ui->game)->at, use_on,
                  &ui->game->content->items.items[page_value(self)]);
    return true;
}

static void hint(page *self, ui *ui, pen *pen)
{
    if (can_be_shared(self, ui->game))
        pen_hint(pen, bindings_label(&ui->bindings, ACTION_TALK).text, "use on a neighbour");
}

static void add_holding(page *page, const ui *ui, const holding *held)
{
    const item *item = game_item(ui->game, held->item);
    entry *added = page_add_lettered(page, ui, item->name, held->item);
    added->figure = figure_of_look(ui, &item->look);
    if (held->equipped)
        added->note = phrase_of("%s", item->class == CLASS_GEAR ? "worn" : "in hand");
    else if (item->class == CLASS_SPELL)
        added->note = phrase_of("%d mana", item->mana);
    else if (item->class != CLASS_WEAPON && item->class != CLASS_GEAR)
        added->note = phrase_of("x%d", held->count);
    if (hindrance(ui->game, held->item) != ACCEPTED)
        added->style = PLAIN(COLOUR_DIM);
}

/* In the content's order, so that an item keeps its place from one run to the next. */
static void add_shelf(page *page, const ui *ui, item_class class, const char *heading)
{
    const game *game = ui->game;
    for (int32_t row = 0; row < game->content->items.count; row++) {
        const holding *held = actor_holding(game, game_player(game), row);
        if (!held || game_item(game, row)->class != (int32_t) class)
            continue;
        if (heading)
            page_add_heading(page, heading);
        heading = NULL;
        add_holding(page, ui, held);
    }
}

static page *open_pack(ui *ui, layout layout, const char *title, const char *verb, action opener)
{
    page *made = page_open(ui, sizeof *made, layout, title);
    made->write = write_chosen;
    made->choose = use;
    made->input = take_input;
    made->hints = hint;
    made->verb = verb;
    made->opener = opener;
    return made;
}

void open_inventory(ui *ui)
{
    page *made = open_pack(ui, LAYOUT_BESIDE, "Your pack", "use", ACTION_INVENTORY);
    for (int index = 0; index < COUNT_OF(shelves); index++)
        add_shelf(made, ui, shelves[index].class, shelves[index].name);
}

void open_grenades(ui *ui)
{
    add_shelf(open_pack(ui, LAYOUT_BESIDE, "Throw", "aim", ACTION_NONE), ui, CLASS_GRENADE, NULL);
}

void open_spells(ui *ui)
{
    add_shelf(open_pack(ui, LAYOUT_BESIDE, "Cast", "cast", ACTION_NONE), ui, CLASS_SPELL, NULL);
}
