/* The pages that are only read: help, with the live keys and the legends, and the messages. */
#include "ui/screens/help.h"

#include "base/text.h"
#include "ui/describe/status_info.h"
#include "ui/pages/page.h"
#include "ui/screens/ending.h"
#include "ui/screens/options_page.h"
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

/* The list ends with NULL. */
static void write_paragraphs(sheet *sheet, const char *const *paragraphs)
{
    for (; *paragraphs; paragraphs++) {
        sheet_gap(sheet);
        sheet_prose(sheet, TEXT, *paragraphs);
    }
}

static const char *const how_to_play[] = {
    "Grenades are all that stops a crowd, and your own people are in the way. Aim with "
    "{throw}: the panel says exactly what each victim will lose, and how they will take it.",
    "No one grenade answers everything. Some enemies run from a fuse, throw it back, shrug off "
    "iron or split. {look} tells what each does and fears. Frags are scarce, and two cheap "
    "grenades in turn, such as oil and then fire, often do better.",
    "While you aim a fuse, arrows show where each creature means to step, and the panel is for "
    "the moment of the burst. The first aim on offer is only a start: another grenade, an order "
    "({orders}) or a turn's wait may be better.",
    "The policy ({policy}) says how much of your harm reaches each side. Walls stop blasts. "
    "Barrels chain, fire spreads, and deep water fells whoever is pushed in; all of it is "
    "the fault of whoever began it.",
    NULL};

static const char *const patience[] = {
    "Patience is a budget. A friend forgives a few hits in a fight, and none outside one. Your "
    "squad forgives any number in a fight, and a few outside. {policy} has the figures. A flash "
    "that barely singes counts as much as a frag.",
    "Beside a name, \"2/3 14t\" means two hits taken of three forgiven, and one forgotten in 14 "
    "turns. A friend who shows a count is in a fight. One who shows \"wary\" will turn on you at "
    "the next hit.",
    "Some hits are worth it. A blast wakes a sleeper, frees a hostage, knocks off what clings, "
    "or clears a barricade with somebody trapped beside it.",
    "When someone turns on you, {why} says why. Healing or a gift ({talk}) may win them back. "
    "Until then they stay turned, from one fight to the next.",
    NULL};

static const char *const rescue[] = {
    "At no HP you and your squad go down, and so may the militia. The downed bleed out unless "
    "someone beside them kneels to revive them ({revive}). An enemy's hit breaks a revive. If you "
    "are down with no ally standing, the run ends.",
    "Your side has blasts of its own, and throws them to cover the fallen: just where you will "
    "kneel. A lit fuse marks its ground, and counts down.",
    "For the first moments of a revive, a bubble stops your own side's blasts. So kneel just "
    "before a friendly fuse bursts, or just after, and not long before. {policy} says how long the "
    "bubble and the revive last.",
    "Being lifted costs experience, and may leave a scar. Downing your own side earns strikes, "
    "and strikes cost supplies.",
    NULL};

static const char *const the_route[] = {
    "Your task is named under the map; {travel} walks to it. When all are done it takes you to the "
    "way on, and out. Stay too long and the tide comes.",
    "Where the way forks, you see each district's task, reward and standing orders before you "
    "choose. Standing orders are the friendly-fire policy that holds there: under one your shots "
    "pass your squad, and under another nobody is spared.",
    "Each level brings a perk ({perks}). Fittings and relics are found and bought, and change your "
    "grenades while you wear them ({inventory}). They add up, and most have a price. Some add a "
    "second burst, which hits your own people too. The forecast and {why} count them all.",
    "A win scores more for each conduct kept, such as never going down, or having nobody turn on "
    "you.",
    NULL};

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
        {"->", COLOUR_HOSTILE, BOLD, "intent",
         "An arrow: where someone will be when the fuse bursts."},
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
    const char *const *paragraphs; /* instead of `write` */
    bool needs_game;
} topics[] = {
    {"Keys", .write = write_keys},
    {"How to play", .paragraphs = how_to_play},
    {"Statuses", .write = write_statuses, .needs_game = true},
    {"The map", .write = write_map, .needs_game = true},
    {"Patience", .paragraphs = patience},
    {"Rescue", .paragraphs = rescue},
    {"The route", .paragraphs = the_route},
};

static void write_topic(page *self, sheet *sheet)
{
    const struct topic *topic = &topics[page_value(self)];
    if (topic->write)
        topic->write(sheet);
    else
        write_paragraphs(sheet, topic->paragraphs);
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
        [ACTION_CANCEL] = options_page_open_menu,
        [ACTION_WHY] = why_open,
        [ACTION_POLICY] = policy_page_open,
        [ACTION_MESSAGES] = help_open_messages,
        [ACTION_HELP] = help_open,
        [ACTION_SCOREBOARD] = ending_open_scoreboard};
    if (pages[action])
        pages[action](ui);
}
