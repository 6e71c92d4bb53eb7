/* The end of a run: the story, the last wounds and the scoreboard. The report is the same text,
 * drawn on a canvas of its own and read back. */
#include "screens/screens.h"

#include <inttypes.h>
#include <stdlib.h>

#include "campaign/campaign.h"
#include "campaign/people.h"
#include "campaign/plan.h"
#include "campaign/progress.h"
#include "sim/actor.h"
#include "store/records.h"
#include "ui/page.h"
#include "ui/phrase.h"

enum { REPORT_WIDTH = 78, NAME_WIDTH = 18 };

#define TEXT PLAIN(COLOUR_TEXT)
#define DIM PLAIN(COLOUR_DIM)

typedef struct end_page {
    page page;
    char *report, *recording;
} end_page;

static const char *cause_of_loss(const game *game)
{
    switch (campaign_cause_of_loss(game)) {
    case LOSS_DIED:
        return "You died before anyone could lift you.";
    case LOSS_NERVE:
        return "Too many died or turned on you, and the town's nerve broke.";
    case LOSS_NO_RESCUER:
        return actor_is_downed(game, game_player(game))
                   ? "You were down, with none of the squad left standing to lift you."
                   : "You could not act, and none of the squad was left standing.";
    default:
        return "You stayed too long, and the tide took the district.";
    }
}

static void write_verdict(sheet *sheet)
{
    const game *game = sheet->ui->game;
    score run = score_of(game);
    const char *how = run.outcome == RUN_WON    ? "Won"
                      : run.outcome == RUN_LOST ? "Lost"
                                                : "Abandoned";
    sheet_say(sheet, STYLE(run.outcome == RUN_WON ? COLOUR_GOOD : COLOUR_DANGER, BOLD), "%s",
              run.ending);
    sheet_more(sheet, STYLE(COLOUR_BRIGHT, BOLD), "   %d points", run.points);
    phrase level =
        plan_of(game)->level_by_district ? (phrase){""} : phrase_of(" at level %d", run.level);
    sheet_say(sheet, DIM, "%s on turn %d%s: %s, %s, %s rules, seed %" PRIu64 ".", how, run.turns,
              level.text, run.district, run.difficulty, run.mode, run.seed);
    if (run.outcome == RUN_LOST)
        sheet_say(sheet, TEXT, "%s", cause_of_loss(game));
}

static void write_story(sheet *sheet)
{
    ending told;
    ending_describe(sheet->ui->game, &told);
    for (int index = 0; index < told.line_count; index++) {
        if (index == 0 || index == told.line_count - 1)
            sheet_gap(sheet);
        sheet_say(sheet, TEXT, "%s", told.lines[index]);
    }
}

static void write_wound(sheet *sheet, const dc_wound *wound)
{
    static const char *const whose[] = {
        [DC_RELATION_SELF] = "YOURSELF",     [DC_RELATION_ALLY] = "YOUR SQUAD",
        [DC_RELATION_FRIEND] = "A FRIEND",   [DC_RELATION_NEUTRAL] = "a neutral",
        [DC_RELATION_HOSTILE] = "the enemy", [DC_RELATION_NONE] = "the world"};
    const game *game = sheet->ui->game;
    bool blank = phrase_is_unattributed(game, &wound->cause);
    const actor *source = blank ? NULL : game_actor(game, wound->cause.instigator);
    bool own_side = wound->relation == DC_RELATION_SELF || relation_is_friendly(wound->relation);
    phrase means =
        phrase_of("%s", wound->status == DC_NONE || status_info_knocks_out(game, wound->status)
                            ? wound->cause.source
                            : dc_name(game->world, DC_NAMES_STATUS, wound->status));
    if (source)
        means = phrase_of("%s %s", phrase_possessive(game, source).text,
                          means.text[0] ? means.text : "blow");
    dc_time ago = (game_now(game) - wound->time) / TURN * TURN;
    pen row = sheet_row(sheet);
    pen_format(&row, STYLE(own_side ? COLOUR_TEAM : COLOUR_DANGER, BOLD), "%4d  ", -wound->amount);
    pen_column(&row, 12, own_side ? STYLE(COLOUR_TEAM, BOLD) : DIM,
               blank ? "" : whose[wound->relation]);
    pen_column(&row, 38, TEXT, phrase_capitalised(means.text).text);
    pen_text(
        &row, DIM,
        ago ? phrase_of("%s %s", phrase_turns(ago).text, game_is_over(game) ? "before" : "ago").text
        : game_is_over(game) ? "at the end"
                             : "just now");
}

static void write_wounds(sheet *sheet)
{
    const game *game = sheet->ui->game;
    const dc_wound *wound;
    int32_t index = 0;
    sheet_heading(sheet, "Your last wounds, and whose side dealt them");
    for (; (wound = dc_recap(game->world, game_player(game)->handle, index)); index++)
        write_wound(sheet, wound);
    if (index == 0)
        sheet_say(sheet, DIM, "Not a scratch.");
}

static void write_tally(pen *row, int width, int64_t count, style when_some)
{
    pen_format(row, count ? when_some : DIM, "%*" PRId64, width, count);
}

static void write_score(sheet *sheet, const actor *member)
{
    const game *game = sheet->ui->game;
    const dc_actor_info *info = dc_get_actor(game->world, member->handle);
    bool is_player = member == game_player(game);
    const char *fate = info->state == DC_STATE_DEAD               ? " (dead)"
                       : guise_side(game, member) == SIDE_HOSTILE ? " (turned)"
                                                                  : "";
    pen row = sheet_row(sheet);
    pen_column(&row, NAME_WIDTH, PLAIN(is_player ? COLOUR_BRIGHT : COLOUR_ALLY),
               phrase_of("%s%s", is_player ? "You" : guise_name(game, member), fate).text);
    if (phrase_is_nameless(game, member->handle)) {
        pen_text(&row, DIM, " Not on record: their grenades carried no name.");
        return;
    }
    write_tally(&row, 7, info->damage, TEXT);
    write_tally(&row, 7, info->kills, TEXT);
    write_tally(&row, 13, info->team_damage, STYLE(COLOUR_TEAM, BOLD));
    write_tally(&row, 12, info->team_kills, STYLE(COLOUR_TEAM, BOLD));
    write_tally(&row, 10, info->neutral_damage, PLAIN(COLOUR_NEUTRAL));
    write_tally(&row, 6, info->self_damage, TEXT);
}

static void write_board(sheet *sheet)
{
    const game *game = sheet->ui->game;
    sheet_gap(sheet);
    pen head = sheet_row(sheet);
    pen_column(&head, NAME_WIDTH, STYLE(COLOUR_TITLE, BOLD), "Scoreboard");
    pen_text(&head, DIM, " Damage  Kills  Team damage  Team kills  Neutrals  Self");
    LIST_EACH (const actor, each, game->actors)
        if (each == game_player(game) || each->standing.enlisted || people_is_loyal(game, each))
            write_score(sheet, each);
    sheet_say(sheet, DIM,
              "A kill goes to who downs, not who finishes. The last two columns are HP.");
}

static void write_files(const end_page *end, sheet *sheet)
{
    if (end->report || end->recording)
        sheet_gap(sheet);
    if (end->report)
        sheet_field(sheet, "Report", "%s", end->report);
    if (end->recording)
        sheet_field(sheet, "Recording", "%s", end->recording);
}

enum { PART_TALLY, PART_STORY, PART_HALVES };

static void write_part(page *self, sheet *sheet)
{
    write_verdict(sheet);
    if (page_value(self) == PART_HALVES) {
        halves_write_figures(sheet);
    } else if (page_value(self) == PART_TALLY) {
        write_wounds(sheet);
        write_board(sheet);
    } else {
        write_story(sheet);
        if (!halves_second_is_due(sheet->ui))
            write_files((end_page *)self, sheet);
    }
}

static bool take_input(page *self, ui *ui, input input)
{
    action action = ui_action(ui, input);
    if (action == ACTION_WHY)
        why_open(ui);
    else if (action == ACTION_MESSAGES)
        help_open_messages(ui);
    else if (action == ACTION_CONFIRM && halves_second_is_due(ui) &&
             page_value(self) == PART_HALVES)
        ui_request(ui, (request){.type = REQUEST_CONTINUE});
    else if (action == ACTION_CONFIRM && self->chosen + 1 < self->entries.count)
        self->chosen++;
    else
        return false;
    return true;
}

static void hint(page *self, ui *ui, pen *pen)
{
    if (halves_second_is_due(ui))
        pen_hint(pen, bindings_label(&ui->bindings, ACTION_CONFIRM).text,
                 page_value(self) == PART_HALVES ? "second half" : "go on");
    pen_hint(pen, bindings_label(&ui->bindings, ACTION_WHY).text, "why");
    pen_hint(pen, bindings_label(&ui->bindings, ACTION_MESSAGES).text, "messages");
}

static void release(page *self)
{
    free(((end_page *)self)->report);
    free(((end_page *)self)->recording);
}

void ending_open(ui *ui)
{
    bool won = campaign_progress(ui->game)->outcome == RUN_WON;
    end_page *made = page_open(ui, sizeof *made, LAYOUT_TABS,
                               halves_second_is_due(ui) ? "Half time"
                               : won                    ? "Victory"
                                                        : "The end");
    made->page.write = write_part;
    made->page.input = take_input;
    made->page.hints = hint;
    made->page.release = release;
    made->page.exit = REQUEST_TITLE;
    if (ui->journal.half == HALF_SECOND)
        page_add(&made->page, "Side by side", PART_HALVES);
    if (won)
        page_add(&made->page, "Afterwards", PART_STORY);
    page_add(&made->page, "The reckoning", PART_TALLY);
    if (!won)
        page_add(&made->page, "Afterwards", PART_STORY);
    if (halves_second_is_due(ui))
        page_add(&made->page, "Half time", PART_HALVES);
    ui->drop_type_ahead = true;
}

static void write_scoreboard(page *self, sheet *sheet)
{
    (void)self;
    write_board(sheet);
    write_wounds(sheet);
}

void ending_open_scoreboard(ui *ui)
{
    page *made = page_open(ui, sizeof *made, LAYOUT_TABS, "The reckoning so far");
    made->write = write_scoreboard;
    made->opener = ACTION_SCOREBOARD;
}

void ending_name_files(ui *ui, const char *report, const char *recording)
{
    LIST_EACH (screen *const, each, ui->screens) {
        end_page *end = (end_page *)*each;
        if ((*each)->draw != page_draw || end->page.write != write_part)
            continue;
        release(&end->page);
        end->report = report ? duplicate_text(report) : NULL;
        end->recording = recording ? duplicate_text(recording) : NULL;
    }
}

static int write_report(const ui *ui, canvas *paper)
{
    sheet sheet = {.ui = ui, .canvas = paper, .area = {0, 0, REPORT_WIDTH, paper->height}};
    write_verdict(&sheet);
    write_story(&sheet);
    if (ui->journal.half != HALF_NONE)
        halves_write_figures(&sheet);
    write_wounds(&sheet);
    write_board(&sheet);
    return sheet.rows;
}

char *ending_report(const ui *ui)
{
    canvas paper = {.palette = ui->canvas.palette, .unicode = true};
    canvas_resize(&paper, REPORT_WIDTH, write_report(ui, &paper));
    write_report(ui, &paper);
    char *text = canvas_to_text(&paper);
    canvas_free(&paper);
    return text;
}
