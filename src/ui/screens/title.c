/* The title menu, under its picture of the harbour. */
#include "ui/screens/title.h"

#include <string.h>

#include "base/bounds.h"
#include "campaign/daily.h"
#include "ui/pages/dialog.h"
#include "ui/pages/page_draw.h"
#include "ui/screens/bestiary.h"
#include "ui/screens/help.h"
#include "ui/screens/new_game.h"
#include "ui/screens/records.h"

/* The campaigns follow DAILY in the menu, and have the values from CAMPAIGN on. */
enum choice {
    CONTINUE,
    NEW_GAME,
    QUICK_START,
    DAILY,
    OTHER_RUNS,
    TUTORIAL,
    PUZZLES,
    RANGE,
    BESTIARY,
    REPLAYS,
    SCORES,
    QUIT,
    CAMPAIGN
};
enum { BANNER_ROWS = 5, SCENE_ROWS = 5, MENU_WIDTH = 22, MENU_ROWS = 16, TITLE_HEIGHT = 24 };

typedef struct title {
    page page;
    title_setup setup;
} title;

static const char *const banner[BANNER_ROWS] = {
    "####   ###  #   #  #### ##### ####      #### #      ###   #### #####",
    "#   # #   # ##  # #     #     #   #    #     #     #   # #     #    ",
    "#   # ##### # # # #  ## ####  ####     #     #     #   #  ###  #### ",
    "#   # #   # #  ## #   # #     #  #     #     #     #   #     # #    ",
    "####  #   # #   #  #### ##### #   #     #### #####  ###  ####  #####",
};

static const char *const scene[SCENE_ROWS] = {
    "         . ' ' .                          ", "      . '       ' .  \\ | /                ",
    " M R @           d f - * - z z  z    z    ", "================================~~ z~~~ z~",
    "~~||~~~~~~~||~~~~~~~||~~~~~~~||~~~~~~~~~~~",
};

static const struct {
    const char *text;
    char key;
    request_type request;
    const char *about;
} choices[] = {
    [CONTINUE] = {"Continue", 'c', REQUEST_CONTINUE, "Go on with the run in progress"},
    [QUICK_START] = {"Quick start", 'g', REQUEST_NEW_GAME,
                     "Begin a run at once, with the usual choices."},
    [NEW_GAME] = {"New game", 'n', REQUEST_NONE, "Choose how to begin."},
    [DAILY] = {"Daily run", 'd', REQUEST_NONE,
               "The same town for everyone, until midnight UTC. It is marked in the scores."},
    [OTHER_RUNS] = {"Set-aside runs", 'a', REQUEST_NONE,
                    "Unfinished runs that were set aside. Take one up again."},
    [TUTORIAL] = {"Tutorial", 't', REQUEST_TUTORIAL,
                  "One-minute lessons, each teaching a rule by doing it. Start here."},
    [PUZZLES] = {"Puzzles", 'z', REQUEST_PUZZLES,
                 "One screen, a few grenades and a par. The obvious throw is wrong."},
    [RANGE] = {"Range", 'r', REQUEST_RANGE,
               "Place anyone, throw anything, change any rule, and undo it all."},
    [BESTIARY] = {"Bestiary", 'b', REQUEST_NONE,
                  "Everything that your runs have met, and how to deal with it."},
    [REPLAYS] = {"Replays", 'p', REQUEST_NONE, "Every run is recorded. Watch one again."},
    [SCORES] = {"Scores", 's', REQUEST_NONE, "The runs that you have finished, the best first."},
    [QUIT] = {"Quit", 'q', REQUEST_QUIT, "The drowned will wait."},
};

/* NULL without a shelf. */
static const layers *layers_of(const title_setup *setup)
{
    const game_data *data = shelf_find(setup->shelf, setup->content);
    return data ? &data->layers : NULL;
}

static style scene_style(char mark)
{
    static const struct {
        const char *marks;
        colour ink;
    } inks[] = {{"@", COLOUR_BRIGHT},  {"MRd", COLOUR_ALLY},     {"f", COLOUR_FRIEND},
                {"z", COLOUR_HOSTILE}, {"*\\/-", COLOUR_YELLOW}, {"=|", COLOUR_WOOD},
                {"~", COLOUR_WATER}};
    for (int index = 0; index < COUNT_OF(inks); index++)
        if (strchr(inks[index].marks, mark))
            return STYLE(inks[index].ink, index < 5 ? BOLD : 0);
    return PLAIN(COLOUR_DIM);
}

static void draw_picture(canvas *canvas, int x, int y)
{
    static const colour glow[BANNER_ROWS] = {COLOUR_YELLOW, COLOUR_GOLD, COLOUR_AMBER,
                                             COLOUR_ORANGE, COLOUR_RED};
    for (int row = 0; row < BANNER_ROWS; row++, y++)
        for (int column = 0; banner[row][column]; column++)
            if (banner[row][column] != ' ')
                canvas_put(canvas, x + column, y, PLAIN(glow[row]), canvas->unicode ? U'█' : '#');
    for (int row = 0; row < SCENE_ROWS; row++)
        for (int column = 0; scene[row][column]; column++) {
            char mark = scene[row][column];
            canvas_put(canvas, x + MENU_WIDTH + 4 + column, y + 1 + row,
                       scene_style(row == 1 && mark == '|' ? '*' : mark), (uint8_t)mark);
        }
}

static void write_choice(page *self, sheet *sheet)
{
    const title_setup *setup = &((title *)self)->setup;
    const layers *layers = layers_of(setup);
    int32_t choice = page_value(self);
    sheet_say(sheet, PLAIN(COLOUR_TITLE),
              "Danger Close: grenades are all that stops the drowned, and your own people are "
              "always in the way.");
    sheet_gap(sheet);
    sheet_say(sheet, PLAIN(COLOUR_TEXT), "%s",
              choice >= CAMPAIGN ? layers->campaigns.items[choice - CAMPAIGN].about
                                 : choices[choice].about);
    if (choice == CONTINUE)
        sheet_more(sheet, PLAIN(COLOUR_BRIGHT), ": %s.", setup->saved);
    else if (choice == NEW_GAME && layers)
        sheet_say(sheet, PLAIN(COLOUR_BRIGHT), "%s", layers->campaigns.items[layers->chosen].about);
    else if (choice == QUICK_START && setup->saved)
        sheet_say(sheet, PLAIN(COLOUR_WARNING), "The run in progress will be set aside, not lost.");
}

static void draw(screen *self, ui *ui)
{
    page *page = (struct page *)self;
    canvas *canvas = &ui->canvas;
    int width = (int)strlen(banner[0]);
    int x = (canvas->width - width) / 2;
    int y = (canvas->height - TITLE_HEIGHT) / 2 + 1;
    int top = y + BANNER_ROWS + 1;
    page->frame = (rect){0, 0, canvas->width, canvas->height};
    draw_picture(canvas, x, y);
    page_draw_list(page, ui, (rect){x, top, MENU_WIDTH, smaller(page->entries.count, MENU_ROWS)});
    page_draw_sheet(page, ui,
                    (rect){x + MENU_WIDTH + 4, top + SCENE_ROWS + 1, width - MENU_WIDTH - 4,
                           MENU_ROWS - SCENE_ROWS - 1});
    pen hints = {canvas, x, top + MENU_ROWS, x + width};
    pen_right(&hints, PLAIN(COLOUR_DIM), PACKAGE_VERSION);
    pen_hint(&hints, bindings_label(&ui->bindings, ACTION_CONFIRM).text, "choose");
    pen_hint(&hints, bindings_label(&ui->bindings, ACTION_HELP).text, "help");
}

static void open_campaign(ui *ui, const title_setup *setup, const campaign_entry *campaign)
{
    problem problem;
    const game_data *data = shelf_get(setup->shelf, campaign->id, NULL, &problem);
    if (!data || !campaign_has_districts(data->content)) {
        dialog_open_notice(ui, "That cannot be opened",
                           data ? "This campaign has no district." : problem.text, NULL, 0);
        return;
    }
    title_setup other = *setup;
    other.content = data->content;
    other.rules = data->rules;
    other.start = run_start_default(setup->start.seed);
    other.start.mode = data->mode_was_chosen ? dc_get_mode(data->rules) : DC_NONE;
    if (setup->start.difficulty != NO_REFERENCE)
        other.start.difficulty =
            content_find(data->content, TABLE_DIFFICULTY,
                         content_id(setup->content, TABLE_DIFFICULTY, setup->start.difficulty));
    new_game_open(ui, &other, campaign->name);
}

static void choose(page *self, ui *ui, int32_t choice)
{
    const title_setup *setup = &((title *)self)->setup;
    title_setup today = *setup;
    today.start.seed = daily_seed(time(NULL));
    if (choice >= CAMPAIGN)
        open_campaign(ui, setup, &layers_of(setup)->campaigns.items[choice - CAMPAIGN]);
    else if (choice == NEW_GAME || choice == DAILY)
        new_game_open(ui, choice == DAILY ? &today : setup, choices[choice].text);
    else if (choice == OTHER_RUNS)
        records_open_other_runs(ui, setup);
    else if (choice == BESTIARY)
        bestiary_open(ui, setup);
    else if (choice == REPLAYS)
        records_open_replays(ui, setup);
    else if (choice == SCORES)
        records_open_scores(ui, setup);
    else
        ui_request(ui, (request){.type = choices[choice].request,
                                 .start = setup->start,
                                 .content = setup->content});
}

/* One Escape too many must not end the program, so it only points at the way out. */
static bool take_input(page *self, ui *ui, input input)
{
    action action = ui_action(ui, input);
    if (action == ACTION_HELP)
        help_open(ui);
    else if (action == ACTION_ABANDON)
        choose(self, ui, QUIT);
    else if (action == ACTION_CANCEL || input.type == INPUT_RIGHT_CLICK)
        page_point_at(self, QUIT);
    else
        return false;
    return true;
}

static bool is_offered(const title_setup *setup, enum choice choice)
{
    if (choice == CONTINUE)
        return setup->saved != NULL;
    if (choice == PUZZLES)
        return setup->has_puzzles;
    if (choice == OTHER_RUNS)
        return setup->others && setup->others->count > 0;
    return choice > DAILY || campaign_has_districts(setup->content);
}

/* The newest comes first. Its key is its capital initial, if that is free. */
static void add_campaigns(title *self, const ui *ui)
{
    const layers *layers = layers_of(&self->setup);
    for (int32_t index = layers ? layers->campaigns.count - 1 : -1; index >= 0; index--) {
        const char *name = layers->campaigns.items[index].name;
        int32_t key =
            *name >= 'A' && *name <= 'Z' && ui_action(ui, input_key(*name)) != ACTION_ABANDON
                ? *name
                : PRESS_NONE;
        LIST_EACH (const entry, each, self->page.entries)
            key = each->key == key ? PRESS_NONE : key;
        if (index != layers->chosen)
            page_add(&self->page, name, CAMPAIGN + index)->key = key;
    }
}

void title_open(ui *ui, const title_setup *setup)
{
    title *made = page_open(ui, sizeof *made, LAYOUT_BESIDE, "Danger Close");
    made->setup = *setup;
    made->page.screen.draw = draw;
    made->page.write = write_choice;
    made->page.choose = choose;
    made->page.input = take_input;
    made->page.stays = true;
    made->page.exit = REQUEST_QUIT;
    for (enum choice choice = CONTINUE; choice <= QUIT; choice++) {
        if (is_offered(setup, choice))
            page_add(&made->page, choices[choice].text, (int32_t)choice)->key =
                (uint8_t)choices[choice].key;
        if (choice == DAILY)
            add_campaigns(made, ui);
    }
}
