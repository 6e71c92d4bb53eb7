/* Choosing a grenade or a spell. Each keeps its letter for the whole game. */
#include "play/play.h"

#include "combat/use.h"
#include "sim/pack.h"
#include "ui/item_sheet.h"
#include "ui/phrase.h"
#include "ui/sprite.h"
#include "view/frame.h"
#include "view/hints.h"
#include "view/panel.h"

enum { CHOICE_LIMIT = 52 };

typedef struct picker {
    screen screen;
    item_class class;
    struct choice {
        int32_t item, letter;
    } choices[CHOICE_LIMIT];
    int count, chosen, top;
    rect list; /* as last drawn */
} picker;

static action key_of(int32_t class)
{
    return class == CLASS_GRENADE ? ACTION_THROW : ACTION_CAST;
}

static void draw_choice(ui *ui, const picker *picker, int index)
{
    const game *game = ui->game;
    const struct choice *choice = &picker->choices[index];
    const item *item = game_item(game, choice->item);
    bool usable = check_item_use(game, game_player(game), choice->item) == ACCEPTED;
    style style = STYLE(usable ? COLOUR_TEXT : COLOUR_DIM, index == picker->chosen ? REVERSE : 0);
    pen pen = pen_in(&ui->canvas, picker->list, index - picker->top);
    pen_put(&pen, STYLE(COLOUR_KEY, BOLD), (uint32_t)choice->letter);
    pen.x++;
    sprite_write(&pen, sprite_of_look(ui, &item->look));
    if (index == picker->chosen)
        ui->canvas.cursor = (point){pen.x, pen.y};
    pen_right(&pen, style, phrase_item_supply(game, choice->item).text);
    pen_column(&pen, pen.end - pen.x, style, item->name);
}

/* The item's description is drawn over the log. */
static void draw_about(ui *ui, int32_t item)
{
    rect area = ui->frame->log;
    canvas_fill(&ui->canvas, area, PLAIN(COLOUR_NONE), ' ');
    sheet sheet = {.ui = ui, .canvas = &ui->canvas, .area = area};
    item_sheet_write_brief(&sheet, item);
}

static void draw_picker(screen *self, ui *ui)
{
    picker *picker = (struct picker *)self;
    int32_t marked = picker->choices[picker->chosen].item;
    rect area = preview_draw(ui, (shown_scene){preview_of_waiting(ui), NOWHERE, marked, false});
    draw_about(ui, marked);
    panel_draw_heading(ui, &area, picker->class == CLASS_GRENADE ? "Throw" : "Cast", "");
    picker->list = area;
    picker->top = picker->chosen < area.height ? 0 : picker->chosen - area.height + 1;
    for (int index = picker->top; index < picker->count; index++)
        draw_choice(ui, picker, index);
    pen pen = hints_begin(ui);
    pen_hint(&pen, "letter", "aim it");
    hints_add(ui, &pen, ACTION_CONFIRM, "aim the marked one");
    pen_hint(&pen, "arrows", "compare");
    hints_add(ui, &pen, ACTION_CANCEL, "cancel");
}

static void take_picker_input(screen *self, ui *ui, input input)
{
    picker *picker = (struct picker *)self;
    input = hints_resolve(ui, input);
    action action = ui_action(ui, input);
    bool picked = action == ACTION_CONFIRM || action == key_of(picker->class);
    for (int index = 0; index < picker->count; index++) {
        bool pointed = (input.type == INPUT_HOVER || input.type == INPUT_CLICK) &&
                       rect_contains(picker->list, input.at) &&
                       input.at.y - picker->list.y + picker->top == index;
        if (pointed || input.key == picker->choices[index].letter) {
            picked = input.type != INPUT_HOVER;
            picker->chosen = index;
        }
    }
    if (picked) {
        ui_pop(ui);
        aim_or_use(ui, picker->choices[picker->chosen].item);
    } else if (action_is_belt(action)) {
        ui_pop(ui);
        aim_from_belt(ui, action, NOWHERE);
    } else if ((int)action == SOUTH || action == ACTION_NEXT || input.type == INPUT_WHEEL_DOWN) {
        picker->chosen = (picker->chosen + 1) % picker->count;
    } else if ((int)action == NORTH || action == ACTION_PREVIOUS || input.type == INPUT_WHEEL_UP) {
        picker->chosen = (picker->chosen + picker->count - 1) % picker->count;
    } else if (action == ACTION_CANCEL || input.type == INPUT_RIGHT_CLICK) {
        ui_pop(ui);
    } else {
        panel_scroll(ui, input);
    }
}

/* Skips the letters that are bound to the picker's own actions. */
static int32_t next_letter(const ui *ui, int32_t class, int32_t letter)
{
    for (;;) {
        letter = letter == 'z' ? 'A' : letter == 'Z' || letter == ' ' ? ' ' : letter + 1;
        action action = bindings_action(&ui->bindings, letter);
        if (letter == ' ' ||
            ((int)action != NORTH && (int)action != SOUTH && action != key_of(class) &&
             action != ACTION_CANCEL && action != ACTION_CONFIRM))
            return letter;
    }
}

static int32_t letter_of(const ui *ui, int32_t item)
{
    int32_t class = game_item(ui->game, item)->class;
    int32_t letter = 'a' - 1;
    for (int32_t row = 0; row <= item; row++)
        if (game_item(ui->game, row)->class == class)
            letter = next_letter(ui, class, letter);
    return letter;
}

phrase picker_keys(const ui *ui, int32_t item)
{
    for (int slot = 0; slot < ui->panel->belt.count; slot++)
        if (ui->panel->belt.items[slot] == item)
            return phrase_of("%s", bindings_label(&ui->bindings, ACTION_BELT + slot).text);
    return phrase_of("%s%c",
                     bindings_label(&ui->bindings, key_of(game_item(ui->game, item)->class)).text,
                     letter_of(ui, item));
}

void picker_open(ui *ui, item_class class)
{
    const game *game = ui->game;
    picker made = {.screen = {.draw = draw_picker, .input = take_picker_input}, .class = class};
    int32_t last = class == CLASS_GRENADE ? ui->act->last_grenade : ui->act->last_spell;
    for (int32_t item = 0; item < game->content->items.count && made.count < CHOICE_LIMIT; item++) {
        if (game_item(game, item)->class != (int32_t) class ||
            pack_count(game, game_player(game), item) == 0)
            continue;
        made.chosen = item == last ? made.count : made.chosen;
        made.choices[made.count++] = (struct choice){item, letter_of(ui, item)};
    }
    if (made.count == 0) {
        act_refuse(ui, class == CLASS_GRENADE ? "You have nothing left to throw."
                                              : "You know no spell.");
        return;
    }
    picker *picker = allocate(sizeof *picker);
    *picker = made;
    ui_push(ui, &picker->screen);
}
