/* The new-game page: a form that edits a run_start, and requests a run with it. */
#include "ui/screens/new_game.h"

#include <inttypes.h>

#include "ui/pages/dialog.h"
#include "ui/pages/page.h"
#include "ui/screens/policy_page.h"

enum row { ROW_BEGIN, ROW_DIFFICULTY, ROW_MODE, ROW_SEED };
enum { LABEL_WIDTH = 14 };

typedef struct new_game {
    page page;
    const title_setup *setup;
    run_start wanted;
} new_game;

static const difficulty *difficulty_of(const new_game *form)
{
    return &form->setup->content->difficulties.items[form->wanted.difficulty];
}

static void fill_in(new_game *form)
{
    entry *rows = form->page.entries.items;
    rows[ROW_DIFFICULTY].text =
        phrase_of("%-*s< %s >", LABEL_WIDTH, "Difficulty", difficulty_of(form)->name);
    rows[ROW_MODE].text = phrase_of("%-*s< %s >", LABEL_WIDTH, "Friendly fire",
                                    dc_name(form->setup->rules, DC_NAMES_MODE, form->wanted.mode));
    rows[ROW_SEED].text = phrase_of("%-*s  %" PRIu64, LABEL_WIDTH, "Seed", form->wanted.seed);
}

static void write_form(page *self, sheet *sheet)
{
    const new_game *form = (new_game *)self;
    const dc_world *rules = form->setup->rules;
    const difficulty *level = difficulty_of(form);
    sheet_label(sheet, LABEL_WIDTH, STYLE(COLOUR_TITLE, BOLD), level->name);
    sheet_more(sheet, PLAIN(COLOUR_TEXT), "%s", level->about ? level->about : "");
    sheet_label(sheet, LABEL_WIDTH, STYLE(COLOUR_TITLE, BOLD),
                dc_name(rules, DC_NAMES_MODE, form->wanted.mode));
    sheet_more(sheet, PLAIN(COLOUR_TEXT), "%s",
               phrase_capitalised(dc_describe(rules, DC_NAMES_MODE, form->wanted.mode)).text);
    sheet_gap(sheet);
    policy_page_write_table(sheet, rules, form->wanted.mode);
    if (form->setup->saved) {
        sheet_gap(sheet);
        sheet_say(sheet, PLAIN(COLOUR_WARNING), "The run in progress will be set aside, not lost.");
    }
}

static void turn_dial(new_game *form, int way)
{
    bool modes = page_value(&form->page) == ROW_MODE;
    int32_t *dial = modes ? &form->wanted.mode : &form->wanted.difficulty;
    int32_t count = modes ? dc_count(form->setup->rules, DC_NAMES_MODE)
                          : form->setup->content->difficulties.count;
    *dial = (*dial + way + count) % count;
    fill_in(form);
}

static bool take_seed(ui *ui, void *context, const char *text, problem *problem)
{
    (void)ui;
    new_game *form = context;
    uint64_t seed;
    if (!quantity_parse_bits(text, 10, &seed))
        return problem_at(problem, NO_ORIGIN, "A seed is a whole number below 2^64.");
    form->wanted.seed = seed;
    fill_in(form);
    page_point_at(&form->page, ROW_BEGIN);
    return true;
}

static void choose(page *self, ui *ui, int32_t row)
{
    new_game *form = (new_game *)self;
    if (row == ROW_BEGIN)
        ui_request(ui, (request){.type = REQUEST_NEW_GAME, .start = form->wanted});
    else if (row == ROW_SEED)
        dialog_ask_text(ui, "Seed", "The same seed builds the same town.",
                        phrase_of("%" PRIu64, form->wanted.seed).text, take_seed, form);
    else
        turn_dial(form, 1);
}

static bool is_on_a_dial(const page *page)
{
    return page_value(page) == ROW_DIFFICULTY || page_value(page) == ROW_MODE;
}

static bool take_input(page *self, ui *ui, input input)
{
    int way = (int)ui_action(ui, input);
    if (!is_on_a_dial(self) || (way != EAST && way != WEST))
        return false;
    turn_dial((new_game *)self, way == EAST ? 1 : -1);
    return true;
}

static void hint(page *self, ui *ui, pen *pen)
{
    (void)ui;
    if (is_on_a_dial(self))
        pen_hint(pen, "Left Right", "change");
}

void new_game_open(ui *ui, const title_setup *setup)
{
    new_game *made = page_open(ui, sizeof *made, LAYOUT_ABOVE, "New game");
    made->setup = setup;
    made->wanted = setup->start;
    if (made->wanted.difficulty == NO_REFERENCE)
        made->wanted.difficulty = setup->content->campaign.difficulty;
    if (made->wanted.mode == DC_NONE)
        made->wanted.mode = dc_get_mode(setup->rules);
    made->page.write = write_form;
    made->page.choose = choose;
    made->page.input = take_input;
    made->page.hints = hint;
    made->page.stays = true;
    for (int row = ROW_BEGIN; row <= ROW_SEED; row++)
        page_add(&made->page, "Begin", row)->key = (uint8_t) "bdfs"[row];
    fill_in(made);
}
