/* The puzzles: each is solved at par by its script, and a search shows that no shorter way exists,
 * that the greediest throw loses, and that nothing is rolled. */
#include <string.h>

#include "campaign/game.h"
#include "modes/course.h"
#include "modes/search.h"
#include "play/play.h"
#include "play/ui.h"
#include "script/runner.h"
#include "store/records.h"
#include "support/shipped.h"
#include "ui/page.h"
#include "ui/phrase.h"
#include "ui/screens/desk.h"

enum { PUZZLES = 20 };

static desk *open_puzzle(const char *name)
{
    problem problem;
    desk *desk = desk_new(NULL);
    desk->setup.shelf = shipped_shelf();
    ck_assert_msg(puzzles_open(desk->ui, &desk->setup, name, &problem), "%s", problem.text);
    return desk;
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
        assert_hides(desk, ": solved");
        ck_assert(act_perform(desk->ui, command));
    }
}

static int32_t best_stored(const char *id)
{
    profile stored;
    problem problem;
    ck_assert_msg(profile_load(&stored, &problem), "%s", problem.text);
    const puzzle_result *best = LIST_FIND(stored.puzzles, id);
    int32_t turns = best ? best->turns : NO_REFERENCE;
    profile_free(&stored);
    return turns;
}

static void check_by_search(const course *course)
{
    const char *id = course_lesson(course)->id;
    int32_t par = course->entries.items[course->current].par;
    search search = {.runner = course->practice.runner, .puzzle = course_lesson(course)};
    ck_assert_int_le(par, SEARCH_TURNS);
    ck_assert_msg(!search_solves(&search, par - 1, NULL), "%s can be done under par", id);
    command_list greediest = search_greediest(&search);
    ck_assert_msg(greediest.count > 0, "%s tempts with no throw", id);
    LIST_EACH (const command, each, greediest)
        ck_assert_msg(!search_solves(&search, par, each), "%s falls to the greediest, at %d,%d", id,
                      each->at.x, each->at.y);
    LIST_FREE(greediest);

    /* The search must be able to find what is there. */
    command opening;
    ck_assert(runner_read_command(
        search.runner,
        search.puzzle->script.statements.items[search.puzzle->steps.items->first].text, &opening));
    ck_assert_msg(search_solves(&search, par, &opening), "the search cannot solve %s", id);
    ck_assert_msg(search.rolled == 0, "chance has a part in %s", id);
    search_free(&search);
}

static void assert_fits(const desk *desk, const passage *passage)
{
    sheet trial = {.ui = desk->ui, .canvas = &desk->ui->canvas, .area = {.width = LEAST_WIDTH - 2}};
    sheet_prose(&trial, PLAIN(COLOUR_TEXT), passage->text);
    ck_assert_msg(trial.rows > 0 && trial.rows <= desk->ui->guide->rows, "'%s'", passage->text);
}

static void check_texts(desk *desk)
{
    const lesson *puzzle = course_lesson(course_of(desk));
    assert_shows(desk, course_of(desk)->title.text);
    assert_fits(desk, &puzzle->hint);
    LIST_EACH (const passage, each, puzzle->steps)
        assert_fits(desk, each);
    LIST_EACH (const passage, each, puzzle->warnings)
        assert_fits(desk, each);
}

TEST_EACH("a puzzle's par is proved, its texts fit, and its script solves it", index, PUZZLES)
{
    desk *desk = open_puzzle(phrase_of("%d", index + 1).text);
    const course *course = course_of(desk);
    ck_assert_int_eq(course->entries.count, PUZZLES);
    ck_assert(desk->ui->game->sees_all);
    check_texts(desk);
    check_by_search(course);
    play_solution(desk);
    assert_shows(desk, ": solved");
    ck_assert_int_eq(best_stored(course_lesson(course)->id), course->entries.items[index].par);
}

TEST("the list shows what is solved, and opens at the first that is not")
{
    problem problem;
    profile old = {0};
    desk *desk = open_puzzle("reveille");
    profile_note_puzzle(&old, "mercy", 9);
    profile_note_puzzle(&old, "gone", 1);
    ck_assert(profile_add(&old, &problem));
    profile_free(&old);
    play_solution(desk);
    ck_assert(puzzles_open(desk->ui, &desk->setup, NULL, &problem));
    assert_shows(desk, "2 of 20 solved.");
    ck_assert_str_eq(at_cursor(desk), "3 The conductor");
    press(desk, "<Esc>p");
    ck_assert_int_eq(ui_take_request(desk->ui).type, REQUEST_TITLE);
}

TEST("the hint takes the task's place, and a lost puzzle says why")
{
    desk *desk = open_puzzle("shove");
    uint64_t start = game_hash(desk->ui->game);
    press(desk, "H");
    assert_shows(desk, "Hit Fern on purpose");
    press(desk, "H");
    assert_shows(desk, "Kill both hullbacks");
    press(desk, ".");
    assert_shows(desk, "Fern has fallen");
    assert_shows(desk, ": lost");
    ck_assert_int_eq(best_stored("shove"), NO_REFERENCE);
    press(desk, "<Enter>");
    ck_assert_uint_eq(game_hash(desk->ui->game), start);
}

TEST("a puzzle is lost when its turns run out, and playing on does not solve it")
{
    desk *desk = open_puzzle("song");
    assert_shows(desk, "2 turns left");
    press(desk, ".");
    assert_shows(desk, "1 turn left");
    act_perform(desk->ui, (command){VERB_MOVE, NORTH, NOWHERE});
    assert_shows(desk, "Out of turns");
    press(desk, ".");
    assert_shows(desk, "Out of turns");
}

TEST("undo takes back one turn at a time, by key or by mouse, from a loss too")
{
    desk *desk = open_puzzle("places");
    uint64_t start = game_hash(desk->ui->game);
    act_perform(desk->ui, (command){VERB_MOVE, EAST, NOWHERE});
    uint64_t swapped = game_hash(desk->ui->game);
    press(desk, "..");
    assert_shows(desk, ": lost");
    click_on(desk, "undo");
    ck_assert_uint_eq(game_hash(desk->ui->game), swapped);
    assert_shows(desk, "1 turn left");
    press(desk, "U");
    ck_assert_uint_eq(game_hash(desk->ui->game), start);
    press(desk, "<Backspace>");
    ck_assert_uint_eq(game_hash(desk->ui->game), start);
    play_solution(desk);
    assert_shows(desk, ": solved");
}

TEST("a puzzle takes no orders")
{
    desk *desk = open_puzzle("skewer");
    press(desk, bindings_label(&desk->ui->bindings, ACTION_ORDERS).text);
    assert_shows(desk, "Nobody listens in a puzzle.");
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
