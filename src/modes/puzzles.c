/* The course in data/puzzles. A puzzle's par is the turns that its own script takes, and it is lost
 * if it takes more. The profile keeps which have been solved. */
#include "modes/course.h"

#include "store/records.h"
#include "ui/page.h"
#include "ui/phrase.h"
#include "view/hints.h"

/* A puzzle has no retreat, so its key is free whatever the player has bound. */
#define RESTART ACTION_RETREAT

typedef struct puzzles {
    course course;
    profile profile;
    problem damage; /* to the profile; empty once it has been told */
} puzzles;

static bool is_solved(const puzzles *self, int32_t index)
{
    return profile_puzzle(&self->profile, self->course.entries.items[index].lesson.id) != NULL;
}

static bool find_pars(course *course, problem *problem)
{
    puzzles *self = (puzzles *)course;
    LIST_EACH (course_entry, each, course->entries) {
        const script *script = &each->lesson.script;
        for (int32_t index = 0; index < script->statements.count; index++)
            if (runner_step(course->practice.runner, script, index, problem) == VERDICT_BAD)
                return false;
        each->par = runner_game(course->practice.runner)->turns;
    }
    profile_load(&self->profile, &self->damage);
    return true;
}

static void keep_result(puzzles *self, int32_t turns)
{
    ui *ui = self->course.practice.ui;
    const char *id = course_lesson(&self->course)->id;
    profile news = {0};
    problem problem;
    profile_note_puzzle(&self->profile, id, turns);
    profile_note_puzzle(&news, id, turns);
    if (!profile_add(&news, &problem))
        ui_say(ui, TONE_DANGER, "The result could NOT be saved: %s", problem.text + problem.cause);
    profile_free(&news);
}

static void on_change(course *course)
{
    puzzles *self = (puzzles *)course;
    int32_t par = course->entries.items[course->current].par;
    int32_t turns = course->practice.ui->game->turns;
    if (!course->failure && !course_is_passed(course) && turns >= par)
        course->failure = "Out of turns, and it is not done.";
    const phrase state = course_is_passed(course) ? phrase_of("solved")
                         : course->failure
                             ? phrase_of("lost")
                             : phrase_of("%d turn%s left", par - turns, phrase_plural(par - turns));
    course->title = phrase_of("%d. %s, par %d: %s", course->current + 1,
                              lesson_title(course_lesson(course)), par, state.text);
    if (self->damage.text[0])
        ui_say(course->practice.ui, TONE_DANGER, "%s", self->damage.text);
    self->damage.text[0] = '\0';
    if (course_is_passed(course))
        keep_result(self, turns);
}

static void toggle_hint(course *course)
{
    if (course->failure)
        course_go_to(course, course->current);
    course->shows_hint = !course->shows_hint;
}

static bool has_hint(const course *course)
{
    return *course_lesson(course)->hint.text && !course_is_passed(course);
}

/* An order takes no time and changes shown acts, so it would be a way round the puzzle. */
static bool take_input(course *course, input input)
{
    ui *ui = course->practice.ui;
    action action = ui_action(ui, input);
    if (action == RESTART)
        course_go_to(course, course->current);
    else if (action == ACTION_UNDO)
        course_undo(course);
    else if (action == ACTION_HINT && has_hint(course))
        toggle_hint(course);
    else if (action == ACTION_ORDERS || action == ACTION_TALK)
        ui_say(ui, TONE_WARNING, "Nobody listens in a puzzle.");
    else
        return false;
    return true;
}

static void write_hints(course *course, pen *pen)
{
    if (course->played.count > 0)
        hints_add(course->practice.ui, pen, ACTION_UNDO, "undo");
    if (course->played.count > 1 && !course->failure)
        hints_add(course->practice.ui, pen, RESTART, "restart");
    if (has_hint(course))
        hints_add(course->practice.ui, pen, ACTION_HINT, course->shows_hint ? "task" : "hint");
}

static void write_puzzle(page *page, sheet *sheet)
{
    const puzzles *self = (puzzles *)((course_menu *)page)->course;
    int32_t index = page_value(page);
    int solved = 0;
    for (int32_t each = 0; each < self->course.entries.count; each++)
        solved += is_solved(self, each);
    sheet_say(sheet, PLAIN(COLOUR_DIM), "%d of %d solved.", solved, self->course.entries.count);
    sheet_gap(sheet);
    if (index == COURSE_LEAVE)
        return;
    const course_entry *shown = &self->course.entries.items[index];
    sheet_heading(sheet, lesson_title(&shown->lesson));
    sheet_prose(sheet, PLAIN(COLOUR_TEXT), shown->lesson.steps.items->text);
    sheet_gap(sheet);
    sheet_field(sheet, "Par", "%d turn%s", shown->par, phrase_plural(shown->par));
}

static page *open_list(course *course)
{
    const puzzles *self = (puzzles *)course;
    page *menu = course_open_menu(course, LAYOUT_BESIDE, "Puzzles");
    menu->write = write_puzzle;
    for (int32_t index = 0; index < self->course.entries.count; index++) {
        const course_entry *each = &self->course.entries.items[index];
        entry *added =
            page_add(menu, phrase_of("%2d %s", index + 1, lesson_title(&each->lesson)).text, index);
        if (!is_solved(self, index))
            continue;
        added->note = phrase_of("done");
        added->style = PLAIN(COLOUR_GOOD);
    }
    page_add(menu, "Leave the puzzles", COURSE_LEAVE)->key = 'q';
    page_point_at(menu, self->course.current);
    return menu;
}

static void release(course *course)
{
    profile_free(&((puzzles *)course)->profile);
}

bool puzzles_open(ui *ui, const runner_setup *setup, const char *puzzle, problem *problem)
{
    static const course_kind kind = {
        .folder = PUZZLES_DIRECTORY,
        .noun = "puzzle",
        .farewell_title = "That was the last puzzle",
        .farewell = "The list shows any that you have passed over.",
        .size = sizeof(puzzles),
        .open_menu = open_list,
        .prepare = find_pars,
        .on_change = on_change,
        .input = take_input,
        .hints = write_hints,
        .release = release,
    };
    puzzles *self = (puzzles *)course_open(&kind, ui, setup, puzzle, problem);
    if (!self || puzzle)
        return self != NULL;
    page *list = open_list(&self->course);
    list->exit = REQUEST_TITLE;
    for (int32_t index = self->course.entries.count - 1; index >= 0; index--)
        if (!is_solved(self, index))
            page_point_at(list, index);
    return true;
}
