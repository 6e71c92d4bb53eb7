/* The head of the panel, which every screen over the map keeps: the player's HP, the belt and the
 * town's nerve. */
#include "view/panel.h"

#include "campaign/campaign.h"
#include "campaign/progress.h"
#include "combat/use.h"
#include "sim/actor.h"
#include "sim/pack.h"
#include "sim/senses.h"
#include "ui/phrase.h"
#include "view/figure.h"
#include "view/frame.h"
#include "view/hints.h"
#include "view/roll.h"

enum { BAR = 8, NARROW = 30, LOW_NERVE = 2 };

pen panel_take_row(ui *ui, rect *area)
{
    pen pen = pen_in(&ui->canvas, *area, 0);
    area->y += area->height > 0;
    area->height -= area->height > 0;
    return pen;
}

bool panel_scroll(ui *ui, input input)
{
    action action = ui_action(ui, input);
    int change = (action == ACTION_SCROLL_DOWN || input.type == INPUT_WHEEL_DOWN) -
                 (action == ACTION_SCROLL_UP || input.type == INPUT_WHEEL_UP);
    ui->panel->scroll += ui->panel->scroll + change >= 0 ? change : 0;
    ui->small_tiles ^= action == ACTION_TILES;
    return change != 0 || action == ACTION_TILES;
}

void panel_draw_heading(ui *ui, rect *area, const char *heading, const char *aside)
{
    pen pen = panel_take_row(ui, area);
    if (*aside && text_columns(heading) + text_columns(aside) + 2 < pen.end - pen.x)
        pen_right(&pen, PLAIN(COLOUR_DIM), phrase_of(" %s", aside).text);
    pen_text(&pen, STYLE(COLOUR_TITLE, BOLD), heading);
    if (pen.x + 1 < pen.end)
        canvas_rule(&ui->canvas, pen.x + 1, pen.y, pen.end - pen.x - 1);
}

static void add_to_belt(struct belt_slots *belt, int32_t item)
{
    LIST_EACH (const int32_t, each, *belt)
        if (*each == item)
            return;
    if (belt->count < BELT_KEYS)
        belt->items[belt->count++] = item;
}

static bool begins_with(const struct belt_slots *belt, const rating_list *worn)
{
    for (int32_t slot = 0; slot < worn->count && slot < BELT_KEYS; slot++)
        if (slot >= belt->count || belt->items[slot] != worn->items[slot].of)
            return false;
    return true;
}

/* The run's belt comes first, and then any other grenades. A kind that runs out keeps its key until
 * the fight is over, or a reward changes the belt. */
static void fill_belt(ui *ui)
{
    const game *game = ui->game;
    struct belt_slots *belt = &ui->panel->belt;
    const rating_list *worn = &campaign_progress(game)->belt;
    if ((!senses_fight_is_on(game) && !ui->guide) || !begins_with(belt, worn))
        belt->count = 0;
    LIST_EACH (const rating, each, *worn)
        add_to_belt(belt, each->of);
    PACK_EACH (held, game, game_player(game))
        if (game_item(game, held->item)->class == CLASS_GRENADE)
            add_to_belt(belt, held->item);
}

void panel_forget_fight(ui *ui)
{
    ui->panel->enemies = ui->panel->others = (lettering){0};
    ui->panel->belt.count = 0;
    ui->panel->first_turn = ui->game->turns > 0 ? ui->game->turns + 1 : 0;
}

int32_t panel_belt_item(ui *ui, action key)
{
    int slot = (int)key - ACTION_BELT;
    fill_belt(ui);
    return slot < ui->panel->belt.count ? ui->panel->belt.items[slot] : NO_REFERENCE;
}

static phrase belt_label(const ui *ui, int slot)
{
    int32_t item = ui->panel->belt.items[slot];
    return phrase_of("%s%s%d", phrase_short_name(game_item(ui->game, item)->name).text,
                     canvas_pick(&ui->canvas, "×", " x"),
                     pack_count(ui->game, game_player(ui->game), item));
}

/* As many to a row as fit. Returns the rest of the last row. */
static pen draw_belt(ui *ui, rect *area, int32_t aimed)
{
    pen pen = {0};
    fill_belt(ui);
    for (int slot = 0; slot < ui->panel->belt.count; slot++) {
        int32_t item = ui->panel->belt.items[slot];
        bool is_ready = check_item_use(ui->game, game_player(ui->game), item) == ACCEPTED;
        key_label key = bindings_label(&ui->bindings, ACTION_BELT + slot);
        phrase label = belt_label(ui, slot);
        int columns = text_columns(key.text) + 1 + text_columns(label.text);
        if (pen.x + columns > pen.end)
            pen = panel_take_row(ui, area);
        hints_add_spot(ui, (rect){pen.x, pen.y, columns, 1}, ACTION_BELT + slot);
        pen_format(&pen, STYLE(is_ready ? COLOUR_KEY : COLOUR_BORDER, BOLD), "%s ", key.text);
        pen_text(&pen,
                 item == aimed ? STYLE(COLOUR_TITLE, REVERSE)
                               : PLAIN(is_ready ? COLOUR_TEXT : COLOUR_BORDER),
                 label.text);
        pen.x += 1 + (area->width > NARROW);
    }
    return pen;
}

/* It shares the belt's last row, if there is room. */
static void draw_nerve(ui *ui, rect *area, pen *pen, const outlook *outlook)
{
    int32_t nerve = campaign_nerve(ui->game);
    int32_t after = outlook ? preview_stakes(ui, outlook)->nerve : nerve;
    if (nerve < 0)
        return;
    phrase text = after == nerve ? phrase_of("Town's nerve %d", nerve)
                                 : phrase_of("Town's nerve %d%s%d", nerve,
                                             canvas_pick(&ui->canvas, "→", ">"), after);
    if (pen->x + text_columns(text.text) > pen->end)
        *pen = panel_take_row(ui, area);
    pen_text(pen,
             after < nerve || nerve <= LOW_NERVE ? STYLE(COLOUR_DANGER, BOLD) : PLAIN(COLOUR_DIM),
             text.text);
}

static void draw_turn(ui *ui, rect *area, pen pen)
{
    phrase text = phrase_of(" turn %d ", ui->game->turns);
    if (pen.x + text_columns(text.text) > pen.end)
        pen = panel_take_row(ui, area);
    pen_right(&pen, PLAIN(COLOUR_DIM), text.text);
}

void panel_draw_player(ui *ui, rect *area, shown_scene scene)
{
    const game *game = ui->game;
    const actor *player = game_player(game);
    int32_t hp = guise_hp(game, player);
    int32_t most = guise_max_hp(game, player);
    style ink;
    phrase health = figure_health(ui, player, scene.outlook, &ink);
    pen pen = panel_take_row(ui, area);
    sprite_write(&pen, figure_tag(ui, player, scene.outlook));
    pen_text(&pen, STYLE(COLOUR_BRIGHT, BOLD), " You ");
    pen_right(&pen, PLAIN(COLOUR_DIM), phrase_of("/%d", most).text);
    pen_right(&pen, ink, health.text);
    pen_bar(&pen, BAR, colour_of_health(hp, most), hp, most);
    if (actor_max_mana(game, player) > 0 && pen.end - pen.x > 5)
        pen_format(&pen, PLAIN(COLOUR_MANA), " %dmp", actor_mana(game, player));
    pen = draw_belt(ui, area, scene.aimed);
    draw_nerve(ui, area, &pen, scene.outlook);
    if (!ui->frame->shows_turn)
        draw_turn(ui, area, pen);
    roll_draw_own_notes(ui, area, scene.outlook);
}
