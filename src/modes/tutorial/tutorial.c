/* Leads the player through the lessons. A step's own statements are run, but its commands are left
 * to the player; after each command its expectations are tried, and the step is passed when they
 * hold. A warning is shown when its expectations fail, and the lesson then starts again. */
#include "modes/tutorial/tutorial.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "modes/practice.h"
#include "modes/tutorial/lesson.h"
#include "store/files/file.h"
#include "ui/pages/dialog.h"
#include "ui/pages/page.h"
#include "ui/view/hints.h"

enum { TEXT_ROWS = 3, LEAVE = -2 };

typedef struct course_entry {
    lesson lesson;
    bool passed;
} course_entry;

typedef struct tutorial {
    practice practice;
    LIST(course_entry) course;
    int32_t current, step;
    const passage *warning; /* the one on show, or NULL */
    phrase title;
} tutorial;

static const lesson *lesson_of(const tutorial *self)
{
    return &self->course.items[self->current].lesson;
}

static const passage *step_of(const tutorial *self)
{
    return &lesson_of(self)->steps.items[self->step];
}

static bool is_passed(const tutorial *self)
{
    return self->step == lesson_of(self)->steps.count - 1;
}

/* The script knows them as drowned1 and drowned2; to the player each is "the drowned". */
static void drop_numbered_names(game *game)
{
    LIST_EACH (actor, each, game->actors)
        if (game_kind(game, each) && strpbrk(each->name, "0123456789"))
            each->name[0] = '\0';
}

/* Runs either the expectations or the other statements in a range, but never the player's part. */
static verdict run_part(tutorial *self, int32_t first, int32_t end, bool expectations,
                        problem *problem)
{
    const script *script = &lesson_of(self)->script;
    verdict verdict = VERDICT_FINE;
    for (int32_t index = first; index < end && verdict == VERDICT_FINE; index++) {
        const statement *each = &script->statements.items[index];
        if (!lesson_leaves_to_player(each) && statement_is_expectation(each) == expectations)
            verdict = runner_step(self->practice.runner, script, index, problem);
    }
    drop_numbered_names(runner_game(self->practice.runner));
    return verdict;
}

static bool run_passage(tutorial *self, const passage *passage, bool expectations)
{
    problem problem;
    verdict verdict = run_part(self, passage->first, passage->end, expectations, &problem);
    if (verdict == VERDICT_BAD)
        ui_say(self->practice.ui, TONE_DANGER, "%s", problem.text);
    return verdict == VERDICT_FINE;
}

static void begin_step(tutorial *self, int32_t step)
{
    self->step = step;
    self->course.items[self->current].passed |= is_passed(self);
    runner_forget_events(self->practice.runner);
    run_passage(self, step_of(self), false);
}

static bool set_scene(tutorial *self, int32_t index, problem *problem)
{
    self->current = index;
    self->warning = NULL;
    self->practice.live = false;
    self->title =
        phrase_of("Lesson %d/%d: %s", index + 1, self->course.count, lesson_title(lesson_of(self)));
    return run_part(self, 0, lesson_of(self)->scene_end, false, problem) == VERDICT_FINE;
}

static void begin_lesson(tutorial *self)
{
    schema_release(&journal_schema, &self->practice.ui->journal);
    self->practice.ui->journal = (journal){.map.camera = NOWHERE};
    ui_replace_game(self->practice.ui, runner_game(self->practice.runner));
    self->practice.live = true;
    begin_step(self, 0);
}

static void go_to_lesson(tutorial *self, int32_t index)
{
    problem problem;
    bool fine = set_scene(self, index, &problem);
    begin_lesson(self);
    if (!fine)
        ui_say(self->practice.ui, TONE_DANGER, "%s", problem.text);
}

static void check_progress(tutorial *self)
{
    if (self->warning || is_passed(self))
        return;
    LIST_EACH (const passage, each, lesson_of(self)->warnings)
        if (!self->warning && !run_passage(self, each, true))
            self->warning = each;
    while (!self->warning && !is_passed(self) && step_of(self)->awaited == ACTION_NONE &&
           run_passage(self, step_of(self), true))
        begin_step(self, self->step + 1);
}

static void after(guide *guide, ui *ui, command command)
{
    (void)ui;
    (void)command;
    runner_note_events(((tutorial *)guide)->practice.runner);
    check_progress((tutorial *)guide);
}

typedef struct lesson_menu {
    page page;
    tutorial *tutorial;
} lesson_menu;

static void choose_lesson(page *self, ui *ui, int32_t index)
{
    if (index == LEAVE)
        ui_request(ui, (request){.type = REQUEST_TITLE});
    else
        go_to_lesson(((lesson_menu *)self)->tutorial, index);
}

static void open_lessons(tutorial *self)
{
    lesson_menu *made = page_open(self->practice.ui, sizeof *made, LAYOUT_MENU, "Lessons");
    made->tutorial = self;
    made->page.choose = choose_lesson;
    for (int32_t index = 0; index < self->course.count; index++) {
        const course_entry *each = &self->course.items[index];
        entry *added = page_add(&made->page, lesson_title(&each->lesson), index);
        added->key = index < 9 ? '1' + index : PRESS_NONE;
        added->note = phrase_of("%s", index == self->current ? "start again"
                                      : each->passed         ? "done"
                                                             : "");
    }
    page_add(&made->page, "Leave the tutorial", LEAVE)->key = 'q';
    page_point_at(&made->page, self->current);
}

static void go_on(tutorial *self)
{
    static const offer offers[] = {{"To the title menu, and a real run", REQUEST_TITLE},
                                   {"Stay a while", REQUEST_NONE}};
    if (self->warning)
        go_to_lesson(self, self->current);
    else if (self->current + 1 < self->course.count)
        go_to_lesson(self, self->current + 1);
    else
        dialog_open_notice(
            self->practice.ui, "That is the whole tutorial",
            "Every throw asks the same question: is it worth who it will hit? The aiming "
            "panel always has the facts, and the why screen has the reasons.",
            offers, COUNT_OF(offers));
}

static bool take_input(guide *guide, ui *ui, input input)
{
    tutorial *self = (tutorial *)guide;
    action action = ui_action(ui, input);
    if (action == ACTION_CANCEL) {
        open_lessons(self);
        return true;
    }
    if (action == ACTION_CONFIRM && (self->warning || is_passed(self))) {
        go_on(self);
        return true;
    }
    if (action != ACTION_NONE && action == step_of(self)->awaited && !self->warning &&
        !is_passed(self)) {
        begin_step(self, self->step + 1);
        check_progress(self);
    }
    return false;
}

static void draw(guide *guide, ui *ui, rect area)
{
    const tutorial *self = (tutorial *)guide;
    sheet sheet = {
        .ui = ui, .canvas = &ui->canvas, .area = {area.x + 2, area.y, area.width - 2, area.height}};
    canvas_fill(&ui->canvas, (rect){area.x, area.y, 1, area.height}, STYLE(COLOUR_TITLE, BOLD),
                ui->canvas.unicode ? U'▌' : '|');
    if (self->warning)
        sheet_prose(&sheet, STYLE(COLOUR_WARNING, BOLD), self->warning->text);
    else
        sheet_prose(&sheet, PLAIN(is_passed(self) ? COLOUR_GOOD : COLOUR_BRIGHT),
                    step_of(self)->text);
}

static bool hint(guide *guide, ui *ui, pen *pen)
{
    const tutorial *self = (tutorial *)guide;
    if (self->warning || is_passed(self))
        hints_add(ui, pen, ACTION_CONFIRM,
                  self->warning                            ? "try again"
                  : self->current + 1 < self->course.count ? "next lesson"
                                                           : "finish");
    hints_add(ui, pen, ACTION_CANCEL, "lessons");
    return false;
}

static void release(guide *guide)
{
    tutorial *self = (tutorial *)guide;
    LIST_EACH (course_entry, each, self->course)
        lesson_free(&each->lesson);
    LIST_FREE(self->course);
    runner_free(self->practice.runner);
    free(self);
}

static bool read_course(tutorial *self, const char *data, problem *problem)
{
    path_list paths = {0};
    char *directory = path_join(data, "lessons");
    bool fine =
        file_list(directory, ".play", &paths, problem) &&
        (paths.count > 0 || problem_at(problem, (origin){directory, 0}, "it has no lesson"));
    for (int32_t index = 0; fine && index < paths.count; index++) {
        course_entry read = {0};
        fine = lesson_read(paths.items[index], &read.lesson, problem);
        if (fine)
            LIST_PUSH(self->course, read);
    }
    path_list_free(&paths);
    free(directory);
    return fine;
}

static bool find_lesson(const tutorial *self, const char *name, int64_t *number, problem *problem)
{
    nearest search = {.typed = name};
    if (quantity_parse(QUANTITY_NUMBER, name, INT32_MIN, INT32_MAX, number))
        return (*number >= 1 && *number <= self->course.count) ||
               problem_at(problem, NO_ORIGIN, "the lessons are 1 to %d", self->course.count);
    for (*number = 1; *number <= self->course.count; ++*number) {
        const char *id = self->course.items[*number - 1].lesson.id;
        if (text_equal(id, name))
            return true;
        nearest_offer(&search, id);
    }
    return problem_unknown(problem, NO_ORIGIN, "lesson", &search);
}

bool tutorial_open(ui *ui, const runner_setup *setup, const char *lesson, problem *problem)
{
    int64_t number = 1;
    tutorial *self = allocate(sizeof *self);
    self->practice.guide = (guide){.title = self->title.text,
                                   .rows = TEXT_ROWS,
                                   .draw = draw,
                                   .input = take_input,
                                   .hints = hint,
                                   .after = after,
                                   .release = release};
    practice_init(&self->practice, (runner_setup){setup->content, setup->rules, .data = setup->data,
                                                  .shelf = setup->shelf});
    if (!read_course(self, setup->data, problem) ||
        (lesson && !find_lesson(self, lesson, &number, problem)) ||
        !set_scene(self, (int32_t)number - 1, problem)) {
        release(&self->practice.guide);
        return false;
    }
    practice_attach(&self->practice, ui);
    begin_lesson(self);
    return true;
}
