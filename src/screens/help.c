/* The pages that are only read: help, with the live keys and the legends, and the messages. */
#include "screens/screens.h"

#include "base/text.h"
#include "ui/page.h"
#include "ui/phrase.h"

enum { KEYS_WIDTH = 12, COLUMN_WIDTH = 38, NAME_WIDTH = 13, LABEL_WIDTH = 9 };

#define TEXT PLAIN(COLOUR_TEXT)

static void write_compass(sheet *sheet)
{
    static const int rose[3][3] = {{NORTH_WEST, NORTH, NORTH_EAST},
                                   {WEST, ACTION_WAIT, EAST},
                                   {SOUTH_WEST, SOUTH, SOUTH_EAST}};
    const bindings *bindings = &sheet->ui->bindings;
    const phrase notes[] = {{"move, or wait in the middle;"},
                            {"walk into an enemy to strike;"},
                            phrase_of("%s to %s aim a grenade from your belt",
                                      bindings_label(bindings, ACTION_BELT).text,
                                      bindings_label(bindings, ACTION_BELT_LAST).text)};
    for (int y = 0; y < 3; y++) {
        pen row = sheet_row(sheet);
        for (int x = 0; x < 3; x++)
            pen_column(&row, KEYS_WIDTH, STYLE(COLOUR_KEY, BOLD),
                       bindings_list(bindings, rose[y][x], KEYS_WIDTH).text);
        row.x = sheet->area.x + COLUMN_WIDTH;
        pen_text(&row, TEXT, notes[y].text);
    }
}

static void write_keys(sheet *sheet)
{
    const bindings *bindings = &sheet->ui->bindings;
    int first = ACTION_WAIT + 1;
    int rows = (ACTION_BELT - first + 1) / 2;
    write_compass(sheet);
    for (int y = 0; y < rows; y++) {
        pen row = sheet_row(sheet);
        for (int action = first + y; action < ACTION_BELT; action += rows) {
            pen_column(&row, KEYS_WIDTH, STYLE(COLOUR_KEY, BOLD),
                       bindings_list(bindings, action, KEYS_WIDTH).text);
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
    "Every creature shows its next act, and does it. You act first; then your side strikes, then "
    "the enemy, in the order of the panel's rows; then the rest step, and fuses burst.",
    "The screen shows how the turn will end: if you wait, or if you do what you are aiming. "
    "Whatever it shows without a percentage happens. Pick a grenade with {belt_1}, {belt_2} and so "
    "on. {preview} tries a step or a blow first, and so does pointing the mouse at it.",
    "A blow goes in the direction shown, at whoever is there by then. So a push turns it on "
    "another enemy, or takes a friend out from under it. Blindness, sleep and confusion spoil a "
    "blow too. A fuse hits hardest, and stops no blow this turn.",
    "The policy ({policy}) says what share of your harm your own people take. Walls stop blasts. "
    "Barrels chain, fire spreads, and deep water fells whoever is pushed in; all of it is "
    "the fault of whoever began it. {look} tells what each creature does and fears.",
    NULL};

static const char *const patience[] = {
    "Patience is a budget. A friend forgives a few hits in a fight, and none outside one. Your "
    "squad forgives any number in a fight, and a few outside. {policy} has the figures. A flash "
    "that barely singes counts as much as a frag.",
    "Beside a friend's name is a pip for each hit that it forgives. \"14t\" means that one is "
    "forgotten in 14 turns. A neutral, and a friend who is \"wary\", turn on you at the next hit.",
    "Some hits are worth it. A blast wakes a sleeper, frees a hostage, knocks off what clings, "
    "or clears a barricade with somebody trapped beside it.",
    "When someone turns on you, {why} says why. Healing or a gift ({talk}) may win them back. "
    "Until then they stay turned, from one fight to the next.",
    NULL};

static const char *const rescue[] = {
    "At no HP you and your squad go down, and so may the militia. The downed bleed out unless "
    "someone beside them kneels to revive them ({revive}), and then waits. An enemy's hit breaks a "
    "revive. If you are down with no ally standing, the run ends.",
    "Your side has blasts of its own, and throws them to cover the fallen: just where you will "
    "kneel. For the first moments of a revive, a bubble stops them. {policy} says how long the "
    "bubble and the revive last.",
    "Felling someone who is no enemy is a strike, and strikes cost rewards and supplies.", NULL};

static const char *const the_run[] = {
    "Your task is named under the map. Your belt is filled for each fight, so there is nothing to "
    "hoard. Wounds and counts of hits carry from one fight to the next.",
    "Each of your people who dies or turns costs the town one of its nerve. With none left, the "
    "run is lost. One comes back for a district in which no militia fall or stay turned.",
    "After a fight come a few calm turns. Choose a reward ({perks}) "
    "and move on ({travel}). A death, or someone still down, costs a choice. A side room is "
    "another fight, for another "
    "reward. A fight that drags brings the tide.",
    "Where the way forks, you see each district's task and standing orders before you choose. "
    "Standing orders are the friendly-fire policy that holds there: under one your shots pass your "
    "squad, and under another nobody is spared.",
    "A win scores more for each conduct kept, such as never going down, or having nobody turn on "
    "you.",
    NULL};

/* Reading the board */

/* A mark as it is drawn, and the words that follow it. One with a label begins a new row. */
typedef struct gloss {
    const char *label;
    const char *unicode, *ascii; /* the second is NULL if they are alike */
    colour ink;
    unsigned attributes;
    const char *words;
} gloss;

static const gloss glosses[] = {
    {"Sides", " @", NULL, COLOUR_BRIGHT, REVERSE, "you"},
    {NULL, "+M", NULL, COLOUR_ALLY, REVERSE, "squad"},
    {NULL, "=A", NULL, COLOUR_FRIEND, REVERSE, "friend"},
    {NULL, " P", NULL, COLOUR_NEUTRAL, REVERSE, "neutral"},
    {NULL, "cz", NULL, COLOUR_HOSTILE, REVERSE, "enemy (a, b, c...)"},
    {"Friends", "≡ = - !", "= - !", COLOUR_FRIEND, 0, NULL},
    {NULL, "/", NULL, COLOUR_HOSTILE, REVERSE, "turns on you"},
    {"HP", "12", NULL, COLOUR_YELLOW, BOLD | UNDERLINE, "will change"},
    {NULL, "12", NULL, COLOUR_TEAM, BOLD | UNDERLINE, "by your side"},
    {NULL, "XX", NULL, COLOUR_YELLOW, BOLD, "dies"},
    {NULL, "KO", NULL, COLOUR_YELLOW, BOLD, "falls"},
    {NULL, "_3", NULL, COLOUR_DANGER, BOLD, "bleeds out"},
    {"Acts", "↗", "NE", COLOUR_ORANGE, BOLD | REVERSE, "enemy attacks"},
    {NULL, "↗", "NE", COLOUR_BRIGHT, BOLD | REVERSE, "another attacks"},
    {NULL, "↗", "ne", COLOUR_TEXT, 0, "steps"},
    {NULL, "✱", "A", COLOUR_ORANGE, BOLD | REVERSE, "all round"},
    {"", "✚", "H", COLOUR_GOOD, BOLD, "helps or lifts"},
    {NULL, "✗", "no", COLOUR_TEXT, 0, "foiled, misses or falls first. No mark: waits"},
    {"Ground", "* *", NULL, COLOUR_WARNING, 0, "your blast"},
    {NULL, "[ ]", NULL, COLOUR_BRIGHT, BOLD, "your aim"},
    {NULL, "x", NULL, COLOUR_DANGER, BOLD, "others strike here"},
    {NULL, "lit2", NULL, COLOUR_DANGER, BOLD | REVERSE, "a fuse"},
    {"", "(^)", NULL, COLOUR_ORANGE, BOLD, "fire etc. to come"},
    {NULL, "(cz)", NULL, COLOUR_HOSTILE, 0, "ends the turn here, by a step or:"},
    {"", "push", NULL, COLOUR_YELLOW, BOLD, "pushed"},
    {NULL, "fall", NULL, COLOUR_YELLOW, BOLD, "to its death"},
    {NULL, "new", NULL, COLOUR_YELLOW, BOLD, "arrives"},
    {NULL, "dies", NULL, COLOUR_YELLOW, BOLD, "arrives, to die"},
    {"Panel", "●◉○", "#*o", COLOUR_WARNING, 0, "hits: taken, taken now, left"},
    {NULL, "14t", NULL, COLOUR_WARNING, 0, "until one is forgotten"},
    {"", "+blind", NULL, COLOUR_TEXT, BOLD, "gains it"},
    {NULL, "70%", NULL, COLOUR_WARNING, 0, "a chance"},
    {NULL, "×0.65", "x0.65", COLOUR_TEAM, 0, "its share of your harm"},
};

static void write_sample(sheet *sheet)
{
    const canvas *canvas = sheet->canvas;
    pen above = sheet_row(sheet);
    above.x += 2;
    pen_text(&above, STYLE(COLOUR_GREEN, BOLD), canvas_pick(canvas, "°o°", "o "));
    pen_text(&above, STYLE(COLOUR_ORANGE, BOLD | REVERSE), canvas_pick(canvas, "←", " W"));
    pen_text(&above, TEXT, "   Above a creature: its statuses (named under the map), and its act.");
    pen below = sheet_row(sheet);
    below.x += 2;
    pen_text(&below, STYLE(COLOUR_HOSTILE, REVERSE), "cz");
    pen_text(&below, TEXT,
             "12   Its tag, which begins its row in the panel; its HP after the turn.");
}

static void write_board(sheet *sheet)
{
    const canvas *canvas = sheet->canvas;
    pen row = {0};
    write_sample(sheet);
    sheet_gap(sheet);
    for (const gloss *each = glosses; each < glosses + COUNT_OF(glosses); each++) {
        if (each->label) {
            row = sheet_row(sheet);
            pen_column(&row, LABEL_WIDTH, STYLE(COLOUR_TITLE, BOLD), each->label);
        }
        pen_text(&row, STYLE(each->ink, each->attributes),
                 canvas_pick(canvas, each->unicode, each->ascii ? each->ascii : each->unicode));
        pen_format(&row, TEXT, " %s  ",
                   each->words ? each->words
                               : canvas_pick(canvas, "will forgive 3, 2, 1 or no more hits",
                                             "will forgive 2 or more, 1 or no more hits"));
    }
    sheet_gap(sheet);
    sheet_prose(
        sheet, TEXT,
        "The screen shows the end of the turn: if you wait, or if you do what you are "
        "aiming. The panel's first heading lists all whom you would hit. Whatever has no "
        "percentage happens. {belt_1} aims a grenade, {next} goes to the next creature "
        "in reach, {confirm} throws, and {preview} tries a step. The mouse does it all too.");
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
                "A status is a mark above whoever has it, or beside them in small tiles. An "
                "underlined mark stands for several: {look} lists them all.");
    sheet_gap(sheet);
    for (int32_t status = 0; status < dc_count(world, DC_NAMES_STATUS); status++) {
        dc_status_def def;
        dc_get_status_def(world, status, &def, sizeof def);
        overlay shown = status_info_overlay(sheet->ui, status);
        bool is_unmarked = def.type == DC_TYPE_COOLDOWN || def.type == DC_TYPE_OUTFIT ||
                           (def.flags & DC_STATUS_KNOCKS_OUT);
        write_overlay(sheet, is_unmarked ? &(overlay){0} : &shown, shown.label, def.description);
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
    sheet_prose(sheet, PLAIN(COLOUR_DIM),
                "In small tiles ({tiles}) a side is shown as below. A ! is beside someone whom you "
                "would harm, (z is where someone is pushed or arrives, and Q2 is a lit fuse. A ' "
                "marks a zone of your side's, and a + one that spares allies.");
    write_sides(sheet);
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
    {"Board", .write = write_board, .needs_game = true},
    {"Keys", .write = write_keys},
    {"Playing", .paragraphs = how_to_play},
    {"Statuses", .write = write_statuses, .needs_game = true},
    {"Ground", .write = write_map, .needs_game = true},
    {"Patience", .paragraphs = patience},
    {"Rescue", .paragraphs = rescue},
    {"A run", .paragraphs = the_run},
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
            sheet_more(sheet, PLAIN(COLOUR_DIM), " (%d times)", each->repeats);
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
