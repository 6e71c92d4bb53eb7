/* The puzzles: each is solved at par by its script, and none by the aims that the game offers. */
#include <string.h>

#include "ai/ai.h"
#include "campaign/game.h"
#include "modes/tutorial/course.h"
#include "modes/tutorial/puzzles.h"
#include "sim/actors/pack.h"
#include "store/saves/profile.h"
#include "ui/pages/sheet.h"
#include "ui/play/act.h"
#include "ui/screens/desk.h"

enum { PUZZLES = 20, LONGEST_PAR = 4 };

static desk *open_puzzle(const char *name)
{
    problem problem;
    desk *desk = desk_new(NULL);
    ck_assert_msg(puzzles_open(desk->ui, &desk->setup, name, &problem), "%s", problem.text);
    return desk;
}

static desk *open_at(int index)
{
    return open_puzzle(phrase_of("%d", index + 1).text);
}

static course *course_of(const desk *desk)
{
    return (course *)desk->ui->guide;
}

static void play_solution(desk *desk)
{
    const lesson *puzzle = course_lesson(course_of(desk));
    for (int32_t each = puzzle->steps.items->first; each < puzzle->steps.items->end; each++) {
        command command;
        if (!runner_read_command(course_of(desk)->practice.runner,
                                 puzzle->script.statements.items[each].text, &command))
            continue;
        assert_hides(desk, "solved in");
        ck_assert(act_perform(desk->ui, command));
    }
}

static int32_t best_stored(const char *id)
{
    profile stored;
    problem problem;
    ck_assert_msg(profile_load(&stored, &problem), "%s", problem.text);
    int32_t turns = profile_puzzle(&stored, id) ? profile_puzzle(&stored, id)->turns : NO_REFERENCE;
    profile_free(&stored);
    return turns;
}

TEST_EACH("a puzzle's script solves it at par on the screen", index, PUZZLES)
{
    desk *desk = open_at(index);
    const course *course = course_of(desk);
    ck_assert_int_eq(course->entries.count, PUZZLES);
    assert_shows(desk, course->title.text);
    play_solution(desk);
    assert_shows(desk, phrase_of("solved in %d", course->entries.items[index].par).text);
    ck_assert_int_eq(best_stored(course_lesson(course)->id), course->entries.items[index].par);
}

/* NO_REFERENCE waits. Any other choice is an item, used at the aim that is offered first. */
static bool take_offer(desk *desk, int32_t item)
{
    const game *game = desk->ui->game;
    point_list aims = {0};
    if (item == NO_REFERENCE)
        return act_perform(desk->ui, command_bare(VERB_WAIT, NOWHERE));
    if (pack_count(game, game_player(game), item) > 0 && game_item(game, item)->range > 1)
        ai_suggest_aims(game, item, &aims);
    bool taken = aims.count > 0 && act_perform(desk->ui, command_to_use(game, item, aims.items[0]));
    LIST_FREE(aims);
    return taken;
}

TEST_EACH("no order of the offered aims solves a puzzle at par", index, PUZZLES)
{
    desk *desk = open_at(index);
    const course *course = course_of(desk);
    int32_t par = course->entries.items[index].par;
    reference_list choices = {0};
    LIST_PUSH(choices, NO_REFERENCE);
    LIST_EACH (const holding, each, desk->ui->game->holdings)
        LIST_PUSH(choices, each->item);
    ck_assert_int_le(par, LONGEST_PAR);
    int32_t orders = 1;
    for (int32_t turn = 0; turn < par; turn++)
        orders *= choices.count;
    for (int32_t order = 0; order < orders; order++) {
        press(desk, "R");
        for (int32_t turn = 0, rest = order;
             turn < par && take_offer(desk, choices.items[rest % choices.count]); turn++)
            rest /= choices.count;
        ck_assert_msg(!course_is_passed(course), "%s", course->title.text);
    }
    LIST_FREE(choices);
}

static void assert_fits(const desk *desk, const passage *passage)
{
    sheet trial = {.ui = desk->ui, .canvas = &desk->ui->canvas, .area = {.width = LEAST_WIDTH - 2}};
    sheet_prose(&trial, PLAIN(COLOUR_TEXT), passage->text);
    ck_assert_msg(trial.rows > 0 && trial.rows <= desk->ui->guide->rows, "'%s'", passage->text);
}

TEST_EACH("a puzzle has a hint, and its texts fit 80x24", index, PUZZLES)
{
    desk *desk = open_at(index);
    const lesson *puzzle = course_lesson(course_of(desk));
    assert_fits(desk, &puzzle->hint);
    LIST_EACH (const passage, each, puzzle->steps)
        assert_fits(desk, each);
    LIST_EACH (const passage, each, puzzle->warnings)
        assert_fits(desk, each);
}

TEST("a puzzle keeps its best result, and the list opens at the first that is unsolved")
{
    problem problem;
    desk *desk = open_puzzle("reveille");
    press(desk, "..");
    play_solution(desk);
    assert_shows(desk, "Solved in 3 turns: 2 over par.");
    press(desk, "R");
    play_solution(desk);
    press(desk, "R.");
    play_solution(desk);
    ck_assert_int_eq(best_stored("reveille"), 1);
    ck_assert(puzzles_open(desk->ui, &desk->setup, NULL, &problem));
    assert_shows(desk, "1 of 20 solved, 1 at par or better.");
    ck_assert_str_eq(at_cursor(desk), "2 Stand aside");
    press(desk, "<Esc>p");
    ck_assert_int_eq(ui_take_request(desk->ui).type, REQUEST_TITLE);
}

TEST("the hint takes the task's place, and a failure is told and can be undone")
{
    desk *desk = open_puzzle("shove");
    uint64_t start = game_hash(desk->ui->game);
    press(desk, "P");
    assert_shows(desk, "Hit Fern on purpose");
    press(desk, "P");
    assert_shows(desk, "Kill both hullbacks");
    act_perform(
        desk->ui,
        (command){VERB_THROW, content_find(desk->data.content, TABLE_ITEM, "frag"), {7, 4}});
    assert_shows(desk, "Fern has fallen");
    ck_assert_int_eq(best_stored("shove"), NO_REFERENCE);
    press(desk, "<Enter>");
    ck_assert_uint_eq(game_hash(desk->ui->game), start);
}

TEST("an unknown puzzle, or a data folder without any, is refused")
{
    problem problem;
    desk *desk = desk_new(NULL);
    ck_assert(!puzzles_open(desk->ui, &desk->setup, "revielle", &problem));
    ck_assert_ptr_nonnull(strstr(problem.text, "'reveille'"));
    desk->setup.data = unit_scratch_path("");
    ck_assert(!puzzles_open(desk->ui, &desk->setup, NULL, &problem));
    ck_assert_ptr_nonnull(strstr(problem.text, "puzzles"));
}
