/* The pages that are only read: help, with the live keys and the legends, and the messages. */
#include "ui/screens/help.h"

#include "base/text.h"
#include "ui/describe/status_info.h"
#include "ui/pages/page.h"
#include "ui/screens/ending.h"
#include "ui/screens/policy_page.h"
#include "ui/screens/why.h"

enum { KEYS_WIDTH = 12, COLUMN_WIDTH = 38, NAME_WIDTH = 13 };

#define TEXT PLAIN(COLOUR_TEXT)

/* As many of an action's keys as fit. */
static phrase keys_of(const bindings *bindings, int action, int width)
{
    phrase all = {""};
    for (int slot = 0; slot < KEYS_PER_ACTION && bindings->keys[action][slot]; slot++) {
        phrase more = phrase_of("%s%s%s", all.text, slot ? " " : "",
                                key_name(bindings->keys[action][slot]).text);
        if (slot == 0 || text_columns(more.text) < width)
            all = more;
    }
    return all;
}

static void write_compass(sheet *sheet)
{
    static const int rose[3][3] = {{NORTH_WEST, NORTH, NORTH_EAST},
                                   {WEST, ACTION_WAIT, EAST},
                                   {SOUTH_WEST, SOUTH, SOUTH_EAST}};
    static const char *const notes[] = {"move, or wait in the middle;",
                                        "walk into an enemy to strike;",
                                        "the mouse moves, aims and looks"};
    for (int y = 0; y < 3; y++) {
        pen row = sheet_row(sheet);
        for (int x = 0; x < 3; x++)
            pen_column(&row, KEYS_WIDTH, STYLE(COLOUR_KEY, BOLD),
                       keys_of(&sheet->ui->bindings, rose[y][x], KEYS_WIDTH).text);
        row.x = sheet->area.x + COLUMN_WIDTH;
        pen_text(&row, TEXT, notes[y]);
    }
}

static void write_keys(sheet *sheet)
{
    int first = ACTION_WAIT + 1;
    int rows = (ACTION_COUNT - first + 1) / 2;
    write_compass(sheet);
    sheet_gap(sheet);
    for (int y = 0; y < rows; y++) {
        pen row = sheet_row(sheet);
        for (int action = first + y; action < ACTION_COUNT; action += rows) {
            pen_column(&row, KEYS_WIDTH, STYLE(COLOUR_KEY, BOLD),
                       keys_of(&sheet->ui->bindings, action, KEYS_WIDTH).text);
            pen_column(&row, COLUMN_WIDTH - KEYS_WIDTH, TEXT, action_about((enum action)action));
        }
    }
}

static void write_rules(sheet *sheet)
{
    static const char *const paragraphs[] = {
        "Grenades are all that stops a crowd, and your own people are in the way. Aim with "
        "{throw}: the panel says exactly what each victim will lose, and how they will take it.",
        "The policy ({policy}) says how much of your harm reaches each side. Walls stop blasts. "
        "Barrels chain, fire spreads, and deep water fells whoever is pushed in; all of it is "
        "the fault of whoever began it.",
        "People remember being hit. When someone turns on you, {why} says why. Healing or a gift "
        "({talk}) may win them back.",
        "At no HP you and your allies go down, and bleed out unless someone revives you "
        "({revive}). "
        "With no ally standing, the run ends. Downing your own side earns strikes, and strikes "
        "cost supplies.",
    };
    for (int index = 0; index < COUNT_OF(paragraphs); index++) {
        sheet_gap(sheet);
        sheet_prose(sheet, TEXT, paragraphs[index]);
    }
}

/* Begins a paragraph beside a sprite and a name. */
static void write_legend(sheet *sheet, sprite sprite, int width, const char *name)
{
    sheet_label(sheet, width + 3, TEXT, "");
    pen row = pen_in(sheet->canvas, sheet->area, sheet->rows - 1 - sheet->skip);
    sprite_write(&row, sprite);
    row.x++;
    pen_column(&row, width, PLAIN(COLOUR_BRIGHT), name);
}

static void write_overlay(sheet *sheet, const overlay *overlay, const char *name, const char *about)
{
    sprite sample = {.codes = {'@', sprite_chip_mark(sheet->ui, overlay, 0)},
                     .styles = {PLAIN(overlay->tint ? overlay->tint : COLOUR_DIM),
                                STYLE(overlay->colour, overlay->mark[0] ? REVERSE : 0)}};
    write_legend(sheet, sample, NAME_WIDTH, name);
    sheet_more(sheet, TEXT, "%s", about);
}

static bool is_a_status(const dc_world *world, const overlay *overlay)
{
    dc_status_def def;
    for (int32_t status = 0; status < dc_count(world, DC_NAMES_STATUS); status++) {
        dc_get_status_def(world, status, &def, sizeof def);
        if (text_equal(def.overlay, overlay->id) || text_equal(def.name, overlay->id))
            return true;
    }
    return false;
}

static void write_statuses(sheet *sheet)
{
    const dc_world *world = sheet->ui->game->world;
    sheet_prose(sheet, PLAIN(COLOUR_DIM),
                "A status is a chip beside whoever has it, and is named under the map. An "
                "underlined chip is one of several: {look} lists them all.");
    sheet_gap(sheet);
    for (int32_t status = 0; status < dc_count(world, DC_NAMES_STATUS); status++) {
        dc_status_def def;
        dc_get_status_def(world, status, &def, sizeof def);
        overlay shown = status_info_overlay(sheet->ui, status);
        if (def.type == DC_TYPE_COOLDOWN || def.type == DC_TYPE_OUTFIT ||
            def.flags & DC_STATUS_KNOCKS_OUT)
            shown = (overlay){0};
        write_overlay(sheet, &shown, def.name, def.description);
    }
    sheet_gap(sheet);
    LIST_EACH (const overlay, each, sheet->ui->skin->overlays)
        if (!is_a_status(world, each))
            write_overlay(sheet, each, each->id, phrase_capitalised(each->word).text);
}

static void write_sides(sheet *sheet)
{
    static const char *const abouts[SIDE_COUNT] = {
        [SIDE_ALLY] = "Your squad. They take orders, and revive you.",
        [SIDE_FRIEND] = "They fight beside you, and keep count.",
        [SIDE_NEUTRAL] = "They want no part of it, and forgive nothing.",
        [SIDE_HOSTILE] = "The drowned, and whoever has turned."};
    for (side each = 0; each < SIDE_COUNT; each++) {
        sprite sample = {
            .codes = {(uint8_t)phrase_side(each)[0], ' '},
            .styles = {STYLE(colour_of_side(each), sprite_side_attributes(each)), TEXT}};
        write_legend(sheet, sample, NAME_WIDTH + 4, phrase_side(each));
        sheet_more(sheet, TEXT, "%s", abouts[each]);
    }
}

static void write_marks(sheet *sheet)
{
    static const struct {
        const char *mark;
        colour ink;
        unsigned attributes;
        const char *name, *about;
    } marks[] = {
        {"[]", COLOUR_BRIGHT, BOLD, "aim", "Where it will land."},
        {"* ", COLOUR_BRIGHT, 0, "blast", "What it will reach. Amber means someone is at risk."},
        {" !", COLOUR_WARNING, REVERSE, "at risk", "Beside someone in the blast who is no enemy."},
        {"! ", COLOUR_DANGER, REVERSE, "chain", "Something that will go off in turn."},
        {"x ", COLOUR_TEXT, BOLD, "landing", "Where a push ends; in reverse if that is deadly."},
        {"(2", COLOUR_DANGER, REVERSE, "lit fuse", "It bursts in so many turns."},
        {"^'", COLOUR_ALLY, BOLD, "your zone", "A ' marks fire, gas or oil that your side laid."},
        {"^+", COLOUR_ALLY, BOLD, "safe zone", "A + marks one that cannot hurt allies."},
        {"? ", COLOUR_WARNING, 0, "out of sight", "Ground in the blast that you cannot see."},
        {"7!", COLOUR_TEAM, BOLD, "team damage", "A ! marks harm from one's own side."},
        {"? ", COLOUR_TITLE, BOLD, "goal", "Where to go next, on ground that you have not seen."},
    };
    for (int index = 0; index < COUNT_OF(marks); index++) {
        style ink = STYLE(marks[index].ink, marks[index].attributes);
        sprite sample = {.codes = {(uint8_t)marks[index].mark[0], (uint8_t)marks[index].mark[1]},
                         .styles = {ink, ink}};
        write_legend(sheet, sample, NAME_WIDTH + 4, marks[index].name);
        sheet_more(sheet, TEXT, "%s", marks[index].about);
    }
}

static void write_look(sheet *sheet, const appearance *look, const char *name, const char *about)
{
    if (!about)
        return;
    write_legend(sheet, sprite_of_look(sheet->ui, look), NAME_WIDTH + 4, name);
    sheet_more(sheet, TEXT, "%s", about);
}

static void write_map(sheet *sheet)
{
    const content *content = sheet->ui->game->content;
    write_sides(sheet);
    sheet_gap(sheet);
    write_marks(sheet);
    sheet_gap(sheet);
    LIST_EACH (const zone_kind, each, content->zones)
        write_look(sheet, &each->look, each->name, each->about);
    LIST_EACH (const terrain, each, content->terrain)
        write_look(sheet, &each->look, each->name, each->about);
}

static const struct topic {
    const char *name;
    void (*write)(sheet *sheet);
    bool needs_game;
} topics[] = {
    {"Keys", write_keys, false},
    {"How to play", write_rules, false},
    {"Statuses", write_statuses, true},
    {"The map", write_map, true},
};

static void write_topic(page *self, sheet *sheet)
{
    topics[page_value(self)].write(sheet);
}

void help_open(ui *ui)
{
    page *made = page_open(ui, sizeof *made, LAYOUT_TABS, "Help");
    made->write = write_topic;
    made->opener = ACTION_HELP;
    for (int index = 0; index < COUNT_OF(topics); index++)
        if (ui->game || !topics[index].needs_game)
            page_add(made, topics[index].name, index);
}

static void write_messages(page *self, sheet *sheet)
{
    (void)self;
    int32_t turn = -1;
    LIST_EACH (const message, each, sheet->ui->journal.log.messages) {
        sheet_label(sheet, 6, PLAIN(COLOUR_DIM),
                    each->turn == turn ? "" : phrase_of("%4d", each->turn).text);
        sheet_more(sheet, tone_style((tone)each->tone), "%s", each->text);
        if (each->repeats > 1)
            sheet_more(sheet, PLAIN(COLOUR_DIM), " x%d", each->repeats);
        turn = each->turn;
    }
    if (turn < 0)
        sheet_say(sheet, PLAIN(COLOUR_DIM), "Nothing has happened yet.");
}

void help_open_messages(ui *ui)
{
    page *made = page_open(ui, sizeof *made, LAYOUT_TABS, "Messages, by turn");
    made->write = write_messages;
    made->opener = ACTION_MESSAGES;
    made->scroll = INT32_MAX;
}

void help_open_reference(ui *ui, action action)
{
    static void (*const pages[ACTION_COUNT + 1])(struct ui *) = {
        [ACTION_WHY] = why_open,
        [ACTION_POLICY] = policy_page_open,
        [ACTION_MESSAGES] = help_open_messages,
        [ACTION_HELP] = help_open,
        [ACTION_SCOREBOARD] = ending_open_scoreboard};
    if (pages[action])
        pages[action](ui);
}
