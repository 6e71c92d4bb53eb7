/* The title menu, under its picture of the harbour. */
#include "screens/title.h"

#include <string.h>

#include "play/play.h"
#include "screens/screens.h"
#include "ui/page.h"

/* The title's own entries, and from SCORES on those of its page of records. */
enum choice {
    CONTINUE,
    NEW_GAME,
    TUTORIAL,
    CAMPAIGN,
    PUZZLES,
    RANGE,
    RECORDS,
    OPTIONS,
    SCORES,
    BESTIARY,
    REPLAYS,
    OTHER_RUNS
};
enum { BANNER_ROWS = 5, SCENE_ROWS = 5, MENU_WIDTH = 22, MENU_ROWS = 16, TITLE_HEIGHT = 24 };

typedef struct title {
    page page;
    title_setup setup;
    const campaign_entry *featured; /* the one other campaign that has an entry; or NULL */
    rect help_area, quit_area;      /* of their hints, as last drawn */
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
    [NEW_GAME] = {"New game", 'n', REQUEST_NONE, "Choose a hero and a squad, or the daily run."},
    [TUTORIAL] = {"Tutorial", 't', REQUEST_TUTORIAL,
                  "One-minute lessons, each teaching a rule by doing it."},
    [PUZZLES] = {"Puzzles", 'z', REQUEST_PUZZLES,
                 "One screen, a few grenades and a par. The obvious throw is wrong."},
    [RANGE] = {"Range", 'r', REQUEST_RANGE,
               "Place anyone, throw anything, change any rule, and undo it all."},
    [RECORDS] = {"Records", 'e', REQUEST_NONE, "Your scores, your replays and the bestiary."},
    [OPTIONS] = {"Options", 'o', REQUEST_NONE, "The theme, animation, tiles, symbols and keys."},
    [SCORES] = {"Scores", 's', REQUEST_NONE, "The runs that you have finished, the best first."},
    [BESTIARY] = {"Bestiary", 'b', REQUEST_NONE,
                  "Everyone whom your runs have met, and how to deal with them."},
    [REPLAYS] = {"Replays", 'p', REQUEST_NONE, "Every run is recorded. Watch one again."},
    [OTHER_RUNS] = {"Set-aside runs", 'a', REQUEST_NONE,
                    "Unfinished runs that were set aside. Take one up again."},
};

static bool is_offered(const title *self, enum choice choice)
{
    const title_setup *setup = &self->setup;
    switch (choice) {
    case CONTINUE:
        return *setup->saved.text;
    case NEW_GAME:
        return campaign_has_districts(setup->data->content);
    case CAMPAIGN:
        return self->featured != NULL;
    case PUZZLES:
        return setup->has_puzzles;
    case OTHER_RUNS:
        return setup->others.count > 0;
    default:
        return true;
    }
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
    const title *title = (struct title *)self;
    const title_setup *setup = &title->setup;
    const game_data *data = setup->data;
    int32_t choice = page_value(self);
    sheet_say(sheet, PLAIN(COLOUR_TITLE),
              "Danger Close: grenades are all that stops the drowned, and your own people are "
              "always in the way.");
    sheet_gap(sheet);
    if (choice == TUTORIAL && setup->is_first_launch)
        sheet_say(sheet, STYLE(COLOUR_GOOD, BOLD), "New here? Start with the tutorial.");
    sheet_say(sheet, PLAIN(COLOUR_TEXT), "%s",
              choice == CAMPAIGN ? title->featured->about : choices[choice].about);
    if (choice == CONTINUE)
        sheet_more(sheet, PLAIN(COLOUR_BRIGHT), ": %s.", setup->saved.text);
    else if (choice == NEW_GAME)
        sheet_say(sheet, PLAIN(COLOUR_BRIGHT), "%s",
                  data->layers.campaigns.items[data->layers.chosen].about);
    else if (choice == RECORDS && is_offered(title, OTHER_RUNS))
        sheet_say(sheet, PLAIN(COLOUR_BRIGHT), "The runs that were set aside are here too.");
}

static rect draw_hint(pen *pen, const char *key, const char *does)
{
    int start = pen->x;
    pen_hint(pen, key, does);
    return (rect){start, pen->y, pen->x - start, 1};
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
    page_draw_list(page, ui, (rect){x, top, MENU_WIDTH, page->entries.count});
    page_draw_sheet(page, ui,
                    (rect){x + MENU_WIDTH + 4, top + SCENE_ROWS + 1, width - MENU_WIDTH - 4,
                           MENU_ROWS - SCENE_ROWS - 1});
    pen hints = {canvas, x, top + MENU_ROWS, x + width};
    pen_right(&hints, PLAIN(COLOUR_DIM), PACKAGE_VERSION);
    pen_hint(&hints, bindings_label(&ui->bindings, ACTION_CONFIRM).text, "choose");
    ((title *)self)->help_area =
        draw_hint(&hints, bindings_label(&ui->bindings, ACTION_HELP).text, "help");
    ((title *)self)->quit_area = draw_hint(&hints, "q", "quit");
}

static void add_choices(page *page, const ui *ui, const title *title, enum choice first,
                        enum choice last)
{
    for (enum choice choice = first; choice <= last; choice++) {
        if (!is_offered(title, choice))
            continue;
        const char *text = choice == CAMPAIGN ? title->featured->name : choices[choice].text;
        page_add_keyed(page, ui, text, (int32_t)choice,
                       choice != CAMPAIGN             ? (uint8_t)choices[choice].key
                       : *text >= 'A' && *text <= 'Z' ? *text
                                                      : PRESS_NONE);
    }
}

static void choose(page *self, ui *ui, int32_t choice);

static void write_record(page *self, sheet *sheet)
{
    sheet_say(sheet, PLAIN(COLOUR_TEXT), "%s", choices[page_value(self)].about);
}

static void choose_record(page *self, ui *ui, int32_t choice)
{
    choose(self->context, ui, choice);
}

static void open_records(ui *ui, title *title)
{
    page *made = page_open(ui, sizeof *made, LAYOUT_MENU, "Records");
    made->context = title;
    made->write = write_record;
    made->choose = choose_record;
    made->stays = true;
    add_choices(made, ui, title, SCORES, OTHER_RUNS);
}

static void choose(page *self, ui *ui, int32_t choice)
{
    static void (*const records[])(struct ui *,
                                   title_setup *) = {[SCORES] = records_open_scores,
                                                     [BESTIARY] = bestiary_open,
                                                     [REPLAYS] = records_open_replays,
                                                     [OTHER_RUNS] = records_open_other_runs};
    title *title = (struct title *)self;
    if (records[choice])
        records[choice](ui, &title->setup);
    else if (choice == NEW_GAME || choice == CAMPAIGN)
        new_game_open(ui, &title->setup, choice == CAMPAIGN ? title->featured : NULL);
    else if (choice == RECORDS)
        open_records(ui, title);
    else if (choice == OPTIONS)
        options_page_open(ui);
    else
        ui_request(ui, (request){.type = choices[choice].request});
}

/* The keys of the records work here too. One Escape too many must not end the program, so it only
 * opens the menu. */
static bool take_input(page *self, ui *ui, input input)
{
    const title *title = (struct title *)self;
    action action = ui_action(ui, input);
    bool clicked = input.type == INPUT_CLICK;
    bool steers = (int)action == NORTH || (int)action == SOUTH || action == ACTION_CONFIRM;
    LIST_EACH (const entry, each, self->entries)
        steers |= each->key && each->key == input.key;
    if (steers)
        return false;
    for (enum choice choice = SCORES; choice <= OTHER_RUNS; choice++)
        if (input.key == choices[choice].key && is_offered(title, choice)) {
            choose(self, ui, (int32_t)choice);
            return true;
        }
    if (action == ACTION_HELP || (clicked && rect_contains(title->help_area, input.at)))
        help_open(ui);
    else if (action == ACTION_CANCEL || input.type == INPUT_RIGHT_CLICK)
        menus_open_main(ui);
    else if (action == ACTION_ABANDON || input.key == 'q' ||
             (clicked && rect_contains(title->quit_area, input.at)))
        ui_request(ui, (request){.type = REQUEST_QUIT});
    else
        return false;
    return true;
}

/* The first that is declared. The new-game page leads to the rest. */
static const campaign_entry *featured_campaign(const title_setup *setup)
{
    const game_data *data = setup->data;
    for (int32_t index = 0; index < data->layers.campaigns.count; index++) {
        const campaign_entry *each = &data->layers.campaigns.items[index];
        if (index != data->layers.chosen && strcmp(each->id, CLASSIC) != 0)
            return each;
    }
    return NULL;
}

void title_open(ui *ui, const title_setup *setup)
{
    title *made = page_open(ui, sizeof *made, LAYOUT_BESIDE, "Danger Close");
    made->setup = *setup;
    made->featured = featured_campaign(setup);
    made->page.screen.draw = draw;
    made->page.write = write_choice;
    made->page.choose = choose;
    made->page.input = take_input;
    made->page.stays = true;
    made->page.exit = REQUEST_QUIT;
    add_choices(&made->page, ui, made, CONTINUE, OPTIONS);
    if (setup->is_first_launch)
        page_point_at(&made->page, TUTORIAL);
}
