/* The tutorial: each lesson's own script completes it, as a script and on the screen. */
#include <ctype.h>
#include <string.h>

#include "campaign/game.h"
#include "formats/file.h"
#include "modes/course.h"
#include "play/play.h"
#include "play/ui.h"
#include "script/line.h"
#include "support/shipped.h"
#include "ui/page.h"
#include "ui/screens/desk.h"

enum { LESSONS = 10, PATIENCE = 8 };

static lesson *lesson_at(int index)
{
    static lesson read;
    problem problem;
    path_list paths = {0};
    ck_assert(file_list(unit_source_path("data/lessons"), ".play", &paths, &problem));
    ck_assert_int_eq(paths.count, LESSONS);
    ck_assert_msg(lesson_read(paths.items[index], &read, &problem), "%s", problem.text);
    path_list_free(&paths);
    return &read;
}

static desk *open_lesson(const char *name)
{
    problem problem;
    desk *desk = desk_new(NULL);
    desk->setup.shelf = shipped_shelf();
    ck_assert_msg(tutorial_open(desk->ui, &desk->setup, name, &problem), "%s", problem.text);
    return desk;
}

/* Does by keys and commands what a statement of the solution says, while its step is shown. */
static void play_part(desk *desk, const statement *said, const char *step)
{
    static line words;
    problem problem;
    words = (line){.game = desk->ui->game, .statement = said, .problem = &problem};
    line_split(&words);
    if (take_if(&words, "keys")) {
        press(desk, take_word(&words, "keys"));
    } else if (take_if(&words, "expect") && take_if(&words, "screen") &&
               take_if(&words, "contains")) {
        const char *text = take_word(&words, "text");
        assert_shows(desk, text);
    } else {
        command command = take_command(&words, (verb)take_verb(&words));
        int times = line_has_more(&words) ? take_number(&words, "count", 1, 99) : 1;
        while (times-- > 0 && shows(desk, step)) {
            ck_assert(act_perform(desk->ui, command));
        }
    }
}

static void play_step(desk *desk, const lesson *lesson, const passage *step)
{
    char opening[16];
    (void)snprintf(opening, sizeof opening, "%.*s", (int)strcspn(step->text, "{"), step->text);
    assert_shows(desk, opening);
    for (int32_t each = step->first; each < step->end; each++)
        if (lesson_leaves_to_player(&lesson->script.statements.items[each]))
            play_part(desk, &lesson->script.statements.items[each], opening);
}

TEST_EACH("a lesson's script completes it on the screen", index, LESSONS)
{
    const lesson *lesson = lesson_at(index);
    desk *desk = open_lesson(lesson->id);
    const char *closing = index == LESSONS - 1 ? "Enter finish" : "Enter next lesson";
    LIST_EACH (const passage, step, lesson->steps) {
        if (step < &lesson->steps.items[lesson->steps.count - 1])
            assert_hides(desk, closing);
        play_step(desk, lesson, step);
    }
    assert_shows(desk, closing);
    LIST_EACH (const message, each, desk->ui->journal.log.messages)
        for (const char *mark = each->text; *mark; mark++)
            ck_assert_msg(!islower((unsigned char)mark[0]) || !islower((unsigned char)mark[1]) ||
                              !isdigit((unsigned char)mark[2]),
                          "a script's name: %s", each->text);
    press(desk, "<Enter>");
    assert_shows(desk, index == LESSONS - 1 ? "That is the whole tutorial" : "Lesson");
    assert_hides(desk, "Enter next lesson");
}

static void assert_fits(const desk *desk, const char *text)
{
    sheet trial = {.ui = desk->ui, .canvas = &desk->ui->canvas, .area = {.width = LEAST_WIDTH - 2}};
    sheet_prose(&trial, PLAIN(COLOUR_TEXT), text);
    ck_assert_msg(trial.rows <= desk->ui->guide->rows, "too long: %s", text);
}

TEST_EACH("a lesson's title and texts fit 80x24", index, LESSONS)
{
    const lesson *lesson = lesson_at(index);
    desk *desk = open_lesson(lesson->id);
    assert_shows(desk, lesson_title(lesson));
    LIST_EACH (const passage, each, lesson->steps) {
        assert_fits(desk, each->text);
        assert_fits(desk, each->late);
    }
    LIST_EACH (const passage, each, lesson->warnings)
        assert_fits(desk, each->text);
}

/* Each of these, at each step that gives a choice: Enter alone, waiting, and each grenade thrown
 * where the cursor starts. */
TEST_EACH("no lazy way passes a lesson, and each is told why", index, LESSONS)
{
    static const char *const lazy_ways[] = {".", "1<Enter>Y", "2<Enter>Y"};
    const lesson *lesson = lesson_at(index);
    desk *desk = open_lesson(lesson->id);
    course *course = (struct course *)desk->ui->guide;
    ck_assert(desk->ui->game->board.is_open);
    assert_shows(desk, "layered");
    for (int32_t step = 0; step < lesson->steps.count - 1; step++)
        for (int way = 0; way < COUNT_OF(lazy_ways); way++) {
            course_go_to(course, index);
            for (int32_t earlier = 0; earlier < step; earlier++)
                play_step(desk, lesson, &lesson->steps.items[earlier]);
            int32_t turn = desk->ui->game->turns;
            press(desk, "<Enter><Enter>");
            ck_assert_int_eq(course->step, step);
            for (int again = 0; again < PATIENCE && !course->failure; again++)
                press(desk, lazy_ways[way]);
            ck_assert_msg(course->step == step, "%s passes %s", lazy_ways[way], lesson->id);
            ck_assert(course->failure || (way > 0 && desk->ui->game->turns == turn));
        }
}

TEST("a lesson that goes wrong says why, and starts again")
{
    desk *desk = open_lesson("PATIENCE");
    uint64_t start = game_hash(desk->ui->game);
    press(desk, "1<Enter>Y");
    assert_shows(desk, "That was Fern's fourth hit");
    press(desk, "w");
    assert_shows(desk, "Fern turned on you");
    press(desk, "<Esc><Enter>");
    ck_assert_uint_eq(game_hash(desk->ui->game), start);
}

TEST("a new try begins at the step that went wrong, and the menu at the first")
{
    desk *desk = open_lesson("pushes");
    uint64_t first = game_hash(desk->ui->game);
    press(desk, "1j<Enter>");
    uint64_t second = game_hash(desk->ui->game);
    for (int again = 0; again < 2; again++) {
        press(desk, ".");
        assert_shows(desk, "Fern has fallen");
        press(desk, "<Enter>");
        assert_shows(desk, "A push carries a blow");
        ck_assert_uint_eq(game_hash(desk->ui->game), second);
    }
    press(desk, "<Esc>l3");
    ck_assert_uint_eq(game_hash(desk->ui->game), first);
}

TEST("a key stays on one row with its brackets")
{
    assert_shows(open_lesson("strikes"), "(1), and touch");
}

TEST("a step that runs late says so")
{
    desk *desk = open_lesson("throw");
    press(desk, "1<Enter>");
    assert_shows(desk, "Some are left.");
    assert_shows(desk, "Enter try again");
}

TEST("the key that moves on in a run goes to the next lesson, once this one is passed")
{
    desk *desk = open_lesson("intent");
    press(desk, ">");
    assert_shows(desk, "Lesson 1/10");
    press(desk, "k>");
    assert_shows(desk, "Lesson 2/10");
}

TEST("the menu goes to any lesson, or leaves")
{
    desk *desk = open_lesson("2");
    press(desk, "<Esc>l5");
    assert_shows(desk, "Lesson 5/10");
    press(desk, "<Esc>m");
    ck_assert_int_eq(ui_take_request(desk->ui).type, REQUEST_TITLE);
}

TEST("an unknown lesson is refused, with the nearest name")
{
    problem problem;
    desk *desk = desk_new(NULL);
    ck_assert(!tutorial_open(desk->ui, &desk->setup, "freinds", &problem));
    ck_assert_ptr_nonnull(strstr(problem.text, "'friends'"));
    ck_assert(!tutorial_open(desk->ui, &desk->setup, "11", &problem));
}

TEST_EACH("a faulty lesson is refused with its line", index, 5)
{
    static const struct {
        const char *text;
        int line;
    } faults[] = {{"scenario x\n#> Press {thorw}.\n", 2},
                  {"scenario x\r#> Go.\r\n#=\u00a0whyy\r\n", 3},
                  {"scenario x\n\n#= why\n", 3},
                  {"scenario x\n#> Go.\n#! No.\n#~ Late.\n", 4},
                  {"scenario x\nwait\n", 1}};
    lesson lesson;
    problem problem;
    ck_assert(!lesson_read(unit_scratch_file("1-x.play", faults[index].text), &lesson, &problem));
    ck_assert_int_eq(problem.line, faults[index].line);
}
