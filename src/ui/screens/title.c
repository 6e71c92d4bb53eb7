/* The title menu, under its picture of the harbour. */
#include "ui/screens/title.h"

#include <string.h>

#include "ui/pages/page_draw.h"
#include "ui/screens/help.h"
#include "ui/screens/new_game.h"
#include "ui/screens/records.h"

enum choice { CONTINUE, NEW_GAME, OTHER_RUNS, TUTORIAL, RANGE, REPLAYS, SCORES, QUIT };
enum { BANNER_ROWS = 5, SCENE_ROWS = 5, MENU_WIDTH = 20, TITLE_HEIGHT = 23 };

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
    "                 . ' ' ' .                                          ",
    "             . '           ' .  \\ | /                               ",
    "      M  R  @               d f - * - z z   z    z                  ",
    "======================================================~~ z~~~~ z~~~~",
    "~~||~~~~~~~||~~~~~~~||~~~~~~~||~~~~~~~||~~~~~~~||~~~~~~~~~~~~~~~~~~~",
};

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
            canvas_put(canvas, x + column, y + 1 + row,
                       scene_style(row == 1 && mark == '|' ? '*' : mark), (uint8_t)mark);
        }
}

static void write_choice(page *self, sheet *sheet)
{
    static const char *const abouts[] = {
        [CONTINUE] = "Go on with the run in progress",
        [NEW_GAME] = "Six districts, and about forty minutes, to the lighthouse.",
        [OTHER_RUNS] = "Unfinished runs that were set aside. Take one up again.",
        [TUTORIAL] = "One-minute lessons, each teaching a rule by doing it. Start here.",
        [RANGE] = "Place anyone, throw anything, change any rule, and undo it all.",
        [REPLAYS] = "Every run is recorded. Watch one again.",
        [SCORES] = "The runs that you have finished, the best first.",
        [QUIT] = "The drowned will wait.",
    };
    sheet_say(sheet, PLAIN(COLOUR_TITLE),
              "Danger Close: grenades are all that stops the drowned, and your own people are "
              "always in the way.");
    sheet_gap(sheet);
    sheet_say(sheet, PLAIN(COLOUR_TEXT), "%s", abouts[page_value(self)]);
    if (page_value(self) == CONTINUE)
        sheet_more(sheet, PLAIN(COLOUR_BRIGHT), ": %s.", ((title *)self)->setup.saved);
}

static void draw(screen *self, ui *ui)
{
    page *page = (struct page *)self;
    canvas *canvas = &ui->canvas;
    int width = (int)strlen(banner[0]);
    int x = (canvas->width - width) / 2;
    int y = (canvas->height - TITLE_HEIGHT + 1) / 2;
    int top = y + BANNER_ROWS + SCENE_ROWS + 2;
    page->frame = (rect){0, 0, canvas->width, canvas->height};
    draw_picture(canvas, x, y);
    page_draw_list(page, ui, (rect){x, top, MENU_WIDTH, page->entries.count});
    page_draw_sheet(page, ui, (rect){x + MENU_WIDTH + 4, top, width - MENU_WIDTH - 4, 8});
    pen hints = {canvas, x, y + TITLE_HEIGHT - 2, x + width};
    pen_right(&hints, PLAIN(COLOUR_DIM), PACKAGE_VERSION);
    pen_hint(&hints, bindings_label(&ui->bindings, ACTION_CONFIRM).text, "choose");
    pen_hint(&hints, bindings_label(&ui->bindings, ACTION_HELP).text, "help");
}

static void choose(page *self, ui *ui, int32_t choice)
{
    static const request_type requests[] = {[CONTINUE] = REQUEST_CONTINUE,
                                            [TUTORIAL] = REQUEST_TUTORIAL,
                                            [RANGE] = REQUEST_RANGE,
                                            [QUIT] = REQUEST_QUIT};
    const title_setup *setup = &((title *)self)->setup;
    if (choice == NEW_GAME)
        new_game_open(ui, setup);
    else if (choice == OTHER_RUNS)
        records_open_other_runs(ui, setup);
    else if (choice == REPLAYS)
        records_open_replays(ui, setup);
    else if (choice == SCORES)
        records_open_scores(ui, setup);
    else
        ui_request(ui, (request){.type = requests[choice]});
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

void title_open(ui *ui, const title_setup *setup)
{
    static const struct {
        const char *text;
        char key;
    } choices[] = {
        [CONTINUE] = {"Continue", 'c'},
        [NEW_GAME] = {"New game", 'n'},
        [OTHER_RUNS] = {"Set-aside runs", 'a'},
        [TUTORIAL] = {"Tutorial", 't'},
        [RANGE] = {"Range", 'r'},
        [REPLAYS] = {"Replays", 'p'},
        [SCORES] = {"Scores", 's'},
        [QUIT] = {"Quit", 'q'},
    };
    title *made = page_open(ui, sizeof *made, LAYOUT_BESIDE, "Danger Close");
    made->setup = *setup;
    made->page.screen.draw = draw;
    made->page.write = write_choice;
    made->page.choose = choose;
    made->page.input = take_input;
    made->page.stays = true;
    made->page.exit = REQUEST_QUIT;
    for (int choice = setup->saved ? CONTINUE : NEW_GAME; choice <= QUIT; choice++)
        if ((choice != NEW_GAME || campaign_has_districts(setup->content)) &&
            (choice != OTHER_RUNS || (setup->others && setup->others->count > 0)))
            page_add(&made->page, choices[choice].text, choice)->key = (uint8_t)choices[choice].key;
}
