/* The new-game page: a form that edits a run_start, and requests a run with it. */
#include "screens/screens.h"

#include <inttypes.h>
#include <string.h>

#include "base/bounds.h"
#include "campaign/campaign.h"
#include "ui/dialog.h"
#include "ui/page.h"
#include "ui/phrase.h"

/* Each place in the squad has a row, from ROW_SQUAD on. */
enum row {
    ROW_BEGIN,
    ROW_SEED,
    ROW_DAILY,
    ROW_CAMPAIGN,
    ROW_HERO,
    ROW_DIFFICULTY,
    ROW_MODE,
    ROW_SQUAD
};
enum { LABEL_WIDTH = 14 };

typedef struct new_game {
    page page;
    const title_setup *given;
    const game_data *data; /* of the campaign on the page */
    int32_t asked; /* the difficulty that the command line asks for, if that campaign has it */
    run_start wanted;
} new_game;

static const difficulty *difficulty_of(const new_game *form)
{
    return &form->data->content->difficulties.items[form->wanted.difficulty];
}

static const hero *hero_of(const new_game *form)
{
    return &form->data->content->heroes.items[form->wanted.hero];
}

static const creature *member_of(const new_game *form, int32_t row)
{
    return &form->data->content->creatures.items[form->wanted.squad[row - ROW_SQUAD]];
}

/* Whether the campaign, left to itself, changes the mode as it goes. */
static bool picks_modes(const content *content)
{
    return campaign_has_orders(content) || content->campaign.first_under[0];
}

/* DC_NONE if it is left to such a campaign. */
static int32_t mode_of(const new_game *form)
{
    return form->wanted.mode == DC_NONE && !picks_modes(form->data->content)
               ? dc_get_mode(form->data->rules)
               : form->wanted.mode;
}

static bool is_locked(const new_game *form, int32_t row)
{
    const content *content = form->data->content;
    int32_t after = content->difficulties.items[row].after;
    return after != NO_REFERENCE && row != form->asked && row != content->campaign.difficulty &&
           !profile_has_won(&form->given->profile, content->campaign_id,
                            content_id(content, TABLE_DIFFICULTY, after));
}

static const campaign_entry *campaign_of(const new_game *form)
{
    return &form->data->layers.campaigns.items[form->data->layers.chosen];
}

static phrase dial(const char *label, const char *value)
{
    return phrase_of("%-*s< %s >", LABEL_WIDTH, label, value);
}

static phrase mode_name(const new_game *form)
{
    const dc_world *rules = form->data->rules;
    const char *first = form->data->content->campaign.first_under;
    if (mode_of(form) != DC_NONE)
        return phrase_of("%s", dc_name(rules, DC_NAMES_MODE, mode_of(form)));
    return *first
               ? phrase_of("%s, then %s", first, dc_name(rules, DC_NAMES_MODE, dc_get_mode(rules)))
               : phrase_of("each district's standing orders");
}

static void fill_in(new_game *form)
{
    LIST_EACH (entry, row, form->page.entries)
        if (row->value == ROW_SEED)
            row->text = phrase_of("%-*s  %" PRIu64, LABEL_WIDTH, "Seed", form->wanted.seed);
        else if (row->value == ROW_DAILY)
            row->text = dial("Daily run", daily_date(form->wanted.seed) ? "yes" : "no");
        else if (row->value == ROW_CAMPAIGN)
            row->text = dial("Campaign", campaign_of(form)->name);
        else if (row->value == ROW_HERO)
            row->text = dial("Hero", hero_of(form)->name);
        else if (row->value == ROW_DIFFICULTY)
            row->text = dial("Difficulty", difficulty_of(form)->name);
        else if (row->value == ROW_MODE)
            row->text = dial("Friendly fire", mode_name(form).text);
        else if (row->value >= ROW_SQUAD)
            row->text = dial(row->value == ROW_SQUAD ? "Squad" : "",
                             phrase_capitalised(member_of(form, row->value)->name).text);
}

static void write_about(sheet *sheet, const char *name, const char *about)
{
    int width = clamp(text_columns(name) + 2, LABEL_WIDTH, ID_SIZE + 2);
    sheet_label(sheet, width, STYLE(COLOUR_TITLE, BOLD), name);
    sheet_more(sheet, PLAIN(COLOUR_TEXT), "%s", about ? about : "");
}

static void write_pack(const new_game *form, sheet *sheet, const char *label, bool grenades)
{
    int written = 0;
    LIST_EACH (const rating, each, hero_of(form)->pack) {
        const item *item = &form->data->content->items.items[each->of];
        if ((item->class == CLASS_GRENADE) != grenades)
            continue;
        if (written == 0)
            sheet_label(sheet, LABEL_WIDTH, PLAIN(COLOUR_DIM), label);
        sheet_more(sheet, PLAIN(grenades ? COLOUR_BRIGHT : COLOUR_TEXT), "%s%s%s",
                   written++ ? ", " : "", item->name,
                   grenades || each->value > 1 ? phrase_of(" x%d", each->value).text : "");
    }
}

static void write_hero(const new_game *form, sheet *sheet)
{
    write_about(sheet, phrase_capitalised(hero_of(form)->name).text, hero_of(form)->about);
    write_pack(form, sheet, form->data->content->campaign.belt.kinds ? " Belt" : " Grenades", true);
    if (difficulty_of(form)->belt != 0)
        sheet_more(sheet, PLAIN(COLOUR_WARNING), " (%+d on this difficulty)",
                   difficulty_of(form)->belt);
    write_pack(form, sheet, " Also", false);
}

static void write_squad(const new_game *form, sheet *sheet)
{
    for (int32_t each = ROW_SQUAD; each < ROW_SQUAD + form->wanted.squad_count; each++)
        write_about(sheet, phrase_capitalised(member_of(form, each)->name).text,
                    member_of(form, each)->about);
}

/* The chosen rung, and those that one more win would open. */
static void write_ladder(const new_game *form, sheet *sheet)
{
    const content *content = form->data->content;
    int hidden = 0;
    write_about(sheet, difficulty_of(form)->name, difficulty_of(form)->about);
    sheet_label(sheet, LABEL_WIDTH, PLAIN(COLOUR_DIM), " Score");
    sheet_more(sheet, PLAIN(COLOUR_TEXT), "%s",
               phrase_share(sheet->canvas, difficulty_of(form)->score).text);
    sheet_gap(sheet);
    for (int32_t row = 0; row < content->difficulties.count; row++) {
        const difficulty *rung = &content->difficulties.items[row];
        if (!is_locked(form, row))
            continue;
        if (is_locked(form, rung->after))
            hidden++;
        else
            sheet_say(sheet, PLAIN(COLOUR_TEXT), "A win on %s opens %s.",
                      content->difficulties.items[rung->after].name, rung->name);
    }
    if (hidden > 0)
        sheet_say(sheet, PLAIN(COLOUR_DIM), "The ladder has %d more rung%s above that.", hidden,
                  phrase_plural(hidden));
}

static void write_mode(const new_game *form, sheet *sheet)
{
    const dc_world *rules = form->data->rules;
    int32_t mode = mode_of(form);
    if (mode == DC_NONE) {
        if (form->data->content->campaign.first_under[0])
            write_about(sheet, "Two halves",
                        "You play it twice, and the end screen sets the two side by side.");
        else
            write_about(sheet, "Orders",
                        "Each district has a friendly-fire mode of its own, which is shown before "
                        "you choose to go there.");
        return;
    }
    write_about(sheet, dc_name(rules, DC_NAMES_MODE, mode),
                phrase_capitalised(dc_describe(rules, DC_NAMES_MODE, mode)).text);
    sheet_gap(sheet);
    policy_page_write_table(sheet, rules, mode);
}

static void write_form(page *self, sheet *sheet)
{
    const new_game *form = (new_game *)self;
    int32_t row = page_value(self);
    if (row == ROW_BEGIN && *form->given->saved.text)
        sheet_say(sheet, PLAIN(COLOUR_WARNING), "The run in progress will be set aside, not lost.");
    if (row == ROW_SEED)
        write_about(sheet, "Seed", "The same seed builds the same town.");
    else if (row == ROW_DAILY)
        write_about(sheet, "Daily run",
                    "The same town for everyone, until midnight UTC. It is marked in the scores.");
    else if (row == ROW_CAMPAIGN)
        write_about(sheet, campaign_of(form)->name, campaign_of(form)->about);
    else if (row == ROW_DIFFICULTY)
        write_ladder(form, sheet);
    else if (row == ROW_MODE)
        write_mode(form, sheet);
    else if (row >= ROW_SQUAD)
        write_squad(form, sheet);
    else
        write_hero(form, sheet);
}

static void add_row(new_game *form, int32_t row, int32_t key)
{
    page_add(&form->page, "Begin", row)->key = key;
}

/* A hero comes with a squad, whose size decides the rows. One too big to pick stays as it is. */
static void take_hero(new_game *form, int32_t hero)
{
    run_start *wanted = &form->wanted;
    wanted->hero = hero;
    wanted->squad_count = 0;
    if (hero_of(form)->squad.count <= SQUAD_CHOICES)
        LIST_EACH (const int32_t, each, hero_of(form)->squad)
            wanted->squad[wanted->squad_count++] = *each;
    form->page.entries.count = 0;
    add_row(form, ROW_BEGIN, 'b');
    add_row(form, ROW_CAMPAIGN, 'c');
    if (form->data->content->campaign.heroes.count > 1)
        add_row(form, ROW_HERO, 'e');
    for (int32_t place = 0;
         place < wanted->squad_count && form->data->content->campaign.recruits.count > 0; place++)
        add_row(form, ROW_SQUAD + place, PRESS_NONE);
    add_row(form, ROW_DIFFICULTY, 'd');
    add_row(form, ROW_MODE, 'f');
    add_row(form, ROW_DAILY, 'a');
    add_row(form, ROW_SEED, 's');
}

/* The seed stays, and so does a difficulty from the command line that the campaign has. */
static void take_campaign(new_game *form, const game_data *data)
{
    const title_setup *given = form->given;
    const campaign_plan *plan = &data->content->campaign;
    run_start start = given->start;
    if (data != given->data) {
        start = data_run_start(data, 0);
        if (given->start.difficulty != NO_REFERENCE)
            start.difficulty = content_find(
                data->content, TABLE_DIFFICULTY,
                content_id(given->data->content, TABLE_DIFFICULTY, given->start.difficulty));
    }
    start.seed = form->wanted.seed;
    form->data = data;
    form->asked = start.difficulty;
    form->wanted = start;
    if (start.difficulty == NO_REFERENCE)
        form->wanted.difficulty = plan->difficulty;
    take_hero(form, start.hero == NO_REFERENCE ? plan->heroes.items[0] : start.hero);
}

/* NULL, with a notice, if it cannot be played. */
static const game_data *load_campaign(ui *ui, shelf *shelf, const campaign_entry *campaign)
{
    problem problem;
    const game_data *data = shelf_get(shelf, campaign->id, NULL, &problem);
    if (data && campaign_has_districts(data->content))
        return data;
    dialog_open_notice(ui, phrase_of("%s cannot be played", campaign->name).text,
                       data ? "It has no district." : problem.text, NULL, 0);
    return NULL;
}

/* The classic one is passed over, unless the command line asks for it or a mod adds to it. */
static void change_campaign(new_game *form, ui *ui, int way)
{
    const layers *layers = &form->data->layers;
    int32_t count = layers->campaigns.count;
    const game_data *data = NULL;
    for (int32_t step = 1; step < count && !data; step++) {
        int32_t index = (layers->chosen + way * step + count) % count;
        const campaign_entry *each = &layers->campaigns.items[index];
        if (strcmp(each->id, CLASSIC) != 0 || each->is_modded ||
            index == form->given->data->layers.chosen)
            data = load_campaign(ui, form->given->shelf, each);
    }
    if (data)
        take_campaign(form, data);
}

/* The one before or after a value, round the ends of a list. */
static int32_t neighbour_in(const reference_list *list, int32_t value, int way)
{
    int32_t place = 0;
    while (place < list->count - 1 && list->items[place] != value)
        place++;
    return list->items[(place + way + list->count) % list->count];
}

static void change_member(new_game *form, int32_t *member, int way)
{
    const reference_list *recruits = &form->data->content->campaign.recruits;
    int32_t next = *member;
    for (int32_t tried = 0; tried < recruits->count; tried++) {
        bool taken = false;
        next = neighbour_in(recruits, next, way);
        for (int32_t place = 0; place < form->wanted.squad_count; place++)
            taken |= form->wanted.squad[place] == next;
        if (!taken) {
            *member = next;
            return;
        }
    }
}

static void turn_dial(new_game *form, ui *ui, int way)
{
    const content *content = form->data->content;
    run_start *wanted = &form->wanted;
    int32_t row = page_value(&form->page);
    if (row == ROW_DAILY) {
        wanted->seed = daily_date(wanted->seed) ? form->given->start.seed : daily_seed(time(NULL));
    } else if (row == ROW_CAMPAIGN) {
        change_campaign(form, ui, way);
    } else if (row == ROW_HERO) {
        take_hero(form, neighbour_in(&content->campaign.heroes, wanted->hero, way));
    } else if (row == ROW_MODE) {
        int32_t first = picks_modes(content) ? DC_NONE : 0;
        int32_t count = dc_count(form->data->rules, DC_NAMES_MODE) - first;
        wanted->mode = first + (mode_of(form) - first + way + count) % count;
    } else if (row == ROW_DIFFICULTY) {
        do
            wanted->difficulty = (wanted->difficulty + way + content->difficulties.count) %
                                 content->difficulties.count;
        while (is_locked(form, wanted->difficulty));
    } else {
        change_member(form, &wanted->squad[row - ROW_SQUAD], way);
    }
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
        ui_request(ui, (request){.type = REQUEST_NEW_GAME,
                                 .start = form->wanted,
                                 .content = form->data->content});
    else if (row == ROW_SEED)
        dialog_ask_text(ui, "Seed", "The same seed builds the same town.",
                        phrase_of("%" PRIu64, form->wanted.seed).text, take_seed, form);
    else
        turn_dial(form, ui, 1);
}

static bool is_on_a_dial(const page *page)
{
    return page_value(page) >= ROW_DAILY;
}

static bool take_input(page *self, ui *ui, input input)
{
    int way = (int)ui_action(ui, input);
    if (!is_on_a_dial(self) || (way != EAST && way != WEST))
        return false;
    turn_dial((new_game *)self, ui, way == EAST ? 1 : -1);
    return true;
}

static void hint(page *self, ui *ui, pen *pen)
{
    (void)ui;
    if (is_on_a_dial(self))
        pen_hint(pen, "Left Right", "change");
}

void new_game_open(ui *ui, const title_setup *setup, const campaign_entry *campaign)
{
    const game_data *data = campaign ? load_campaign(ui, setup->shelf, campaign) : setup->data;
    if (!data)
        return;
    new_game *made = page_open(ui, sizeof *made, LAYOUT_ABOVE, "New game");
    made->given = setup;
    made->wanted.seed = setup->start.seed;
    made->page.write = write_form;
    made->page.choose = choose;
    made->page.input = take_input;
    made->page.hints = hint;
    made->page.stays = true;
    take_campaign(made, data);
    fill_in(made);
}
