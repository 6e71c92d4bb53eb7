/* Leads the player through the lessons. A step's own statements are run, but its commands are left
 * to the player; after each command its expectations are tried, and the step is passed when they
 * hold. The lesson is lost when a warning's expectations fail or a step runs late. */
#include "modes/tutorial/course.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "store/files/file.h"
#include "ui/pages/dialog.h"
#include "ui/pages/sheet.h"
#include "ui/play/act.h"
#include "ui/view/hints.h"
#include "ui/view/panel.h"

enum { TEXT_ROWS = 3 };

static const passage *step_of(const course *self)
{
    return &course_lesson(self)->steps.items[self->step];
}

bool course_is_passed(const course *self)
{
    return self->step == course_lesson(self)->steps.count - 1;
}

/* The script knows them as drowned1 and drowned2; to the player each is "the drowned". */
static void drop_numbered_names(game *game)
{
    LIST_EACH (actor, each, game->actors)
        if (game_kind(game, each) && strpbrk(each->name, "0123456789"))
            each->name[0] = '\0';
}

/* Runs either the expectations or the other statements in a range, but never the player's part. */
static verdict run_part(course *self, int32_t first, int32_t end, bool expectations,
                        problem *problem)
{
    const script *script = &course_lesson(self)->script;
    verdict verdict = VERDICT_FINE;
    for (int32_t index = first; index < end && verdict == VERDICT_FINE; index++) {
        const statement *each = &script->statements.items[index];
        if (lesson_leaves_to_player(each) || statement_is_expectation(each) != expectations)
            continue;
        verdict = runner_step(self->practice.runner, script, index, problem);
        if (runner_game(self->practice.runner))
            drop_numbered_names(runner_game(self->practice.runner));
    }
    return verdict;
}

static bool run_passage(course *self, const passage *passage, bool expectations)
{
    problem problem;
    verdict verdict = run_part(self, passage->first, passage->end, expectations, &problem);
    if (verdict == VERDICT_BAD)
        ui_say(self->practice.ui, TONE_DANGER, "%s", problem.text);
    return verdict == VERDICT_FINE;
}

static void begin_step(course *self, int32_t step)
{
    self->step = step;
    self->step_began = runner_game(self->practice.runner)->turns;
    self->entries.items[self->current].passed |= course_is_passed(self);
    runner_forget_events(self->practice.runner);
    run_passage(self, step_of(self), false);
}

static bool set_scene(course *self, int32_t index, problem *problem)
{
    self->current = index;
    self->failure = NULL;
    self->played.count = 0;
    self->shows_hint = self->practice.live = false;
    self->title = phrase_of("%s %d/%d: %s", phrase_capitalised(self->kind->noun).text, index + 1,
                            self->entries.count, lesson_title(course_lesson(self)));
    return run_part(self, 0, course_lesson(self)->scene_end, false, problem) == VERDICT_FINE;
}

static void begin_lesson(course *self)
{
    schema_release(&journal_schema, &self->practice.ui->journal);
    self->practice.ui->journal = (journal){.map.camera = NOWHERE};
    ui_replace_game(self->practice.ui, runner_game(self->practice.runner));
    self->practice.live = true;
    begin_step(self, 0);
    if (self->kind->on_change)
        self->kind->on_change(self);
}

static void start(course *self, int32_t index)
{
    problem problem;
    bool fine = set_scene(self, index, &problem);
    begin_lesson(self);
    if (!fine)
        ui_say(self->practice.ui, TONE_DANGER, "%s", problem.text);
}

void course_go_to(course *self, int32_t index)
{
    start(self, index);
    panel_forget_belt(self->practice.ui);
}

void course_undo(course *self)
{
    ui *ui = self->practice.ui;
    command_list played = self->played;
    self->played = (command_list){0};
    start(self, self->current);
    for (int32_t index = 0; index < played.count - 1; index++)
        act_perform(ui, played.items[index]);
    ui_replace_game(ui, ui->game); /* so that those turns are not shown again */
    LIST_FREE(played);
}

static bool is_late(const course *self)
{
    int32_t spent = runner_game(self->practice.runner)->turns - self->step_began;
    return *step_of(self)->late && spent >= lesson_commands(course_lesson(self), step_of(self));
}

static void check_progress(course *self)
{
    if (self->failure || course_is_passed(self))
        return;
    LIST_EACH (const passage, each, course_lesson(self)->warnings)
        if (!self->failure && !run_passage(self, each, true))
            self->failure = each->text;
    while (!self->failure && !course_is_passed(self) && step_of(self)->awaited == ACTION_NONE &&
           run_passage(self, step_of(self), true))
        begin_step(self, self->step + 1);
    if (!self->failure && !course_is_passed(self) && is_late(self))
        self->failure = step_of(self)->late;
}

static void after(guide *guide, ui *ui, command command)
{
    course *self = (course *)guide;
    bool was_open = !self->failure && !course_is_passed(self);
    (void)ui;
    if (was_open)
        LIST_PUSH(self->played, command);
    self->shows_hint = false;
    runner_note_events(self->practice.runner);
    check_progress(self);
    if (was_open && self->kind->on_change)
        self->kind->on_change(self);
}

static void go_on(course *self)
{
    static const offer offers[] = {{"To the title menu, and a real run", REQUEST_TITLE},
                                   {"Stay a while", REQUEST_NONE}};
    if (self->failure)
        course_go_to(self, self->current);
    else if (self->current + 1 < self->entries.count)
        course_go_to(self, self->current + 1);
    else
        dialog_open_notice(self->practice.ui, self->kind->farewell_title, self->kind->farewell,
                           offers, COUNT_OF(offers));
}

static void open_menu(guide *guide, ui *ui)
{
    (void)ui;
    course *self = (course *)guide;
    self->kind->open_menu(self);
}

static bool take_input(guide *guide, ui *ui, input input)
{
    course *self = (course *)guide;
    action action = ui_action(ui, input);
    if (self->kind->input && self->kind->input(self, input))
        return true;
    if ((action == ACTION_CONFIRM && (self->failure || course_is_passed(self))) ||
        (action == ACTION_TRAVEL && course_is_passed(self))) {
        go_on(self);
        return true;
    }
    if (action != ACTION_NONE && action == step_of(self)->awaited && !self->failure &&
        !course_is_passed(self)) {
        begin_step(self, self->step + 1);
        check_progress(self);
    }
    return false;
}

static void draw(guide *guide, ui *ui, rect area)
{
    const course *self = (course *)guide;
    sheet sheet = {
        .ui = ui, .canvas = &ui->canvas, .area = {area.x + 2, area.y, area.width - 2, area.height}};
    canvas_fill(&ui->canvas, (rect){area.x, area.y, 1, area.height}, STYLE(COLOUR_TITLE, BOLD),
                ui->canvas.unicode ? U'▌' : '|');
    if (self->failure)
        sheet_prose(&sheet, STYLE(COLOUR_WARNING, BOLD), self->failure);
    else if (self->shows_hint)
        sheet_prose(&sheet, PLAIN(COLOUR_TITLE), course_lesson(self)->hint.text);
    else
        sheet_prose(&sheet, PLAIN(course_is_passed(self) ? COLOUR_GOOD : COLOUR_BRIGHT),
                    step_of(self)->text);
}

static bool write_hints(guide *guide, ui *ui, pen *pen)
{
    course *self = (course *)guide;
    if (self->failure)
        hints_add(ui, pen, ACTION_CONFIRM, "try again");
    else if (course_is_passed(self))
        hints_add(ui, pen, ACTION_CONFIRM,
                  self->current + 1 < self->entries.count
                      ? phrase_of("next %s", self->kind->noun).text
                      : "finish");
    if (self->kind->hints)
        self->kind->hints(self, pen);
    bool is_over = self->failure || course_is_passed(self);
    if (is_over)
        hints_add(ui, pen, ACTION_CANCEL, "menu");
    return is_over;
}

static void release(guide *guide)
{
    course *self = (course *)guide;
    if (self->kind->release)
        self->kind->release(self);
    LIST_EACH (course_entry, each, self->entries)
        lesson_free(&each->lesson);
    LIST_FREE(self->entries);
    LIST_FREE(self->played);
    runner_free(self->practice.runner);
    free(self);
}

static bool read_course(course *self, const char *data, problem *problem)
{
    path_list paths = {0};
    char *directory = path_join(data, self->kind->folder);
    bool fine = file_list(directory, ".play", &paths, problem) &&
                (paths.count > 0 ||
                 problem_at(problem, (origin){directory, 0}, "it has no %s", self->kind->noun));
    for (int32_t index = 0; fine && index < paths.count; index++) {
        course_entry read = {0};
        fine = lesson_read(paths.items[index], &read.lesson, problem);
        if (fine)
            LIST_PUSH(self->entries, read);
    }
    path_list_free(&paths);
    free(directory);
    return fine;
}

static bool find_lesson(const course *self, const char *name, int64_t *number, problem *problem)
{
    nearest search = {.typed = name};
    if (quantity_parse(QUANTITY_NUMBER, name, INT32_MIN, INT32_MAX, number))
        return (*number >= 1 && *number <= self->entries.count) ||
               problem_at(problem, NO_ORIGIN, "the %s are 1 to %d", self->kind->folder,
                          self->entries.count);
    for (*number = 1; *number <= self->entries.count; ++*number) {
        const char *id = self->entries.items[*number - 1].lesson.id;
        if (text_equal(id, name))
            return true;
        nearest_offer(&search, id);
    }
    return problem_unknown(problem, NO_ORIGIN, self->kind->noun, &search);
}

course *course_open(const course_kind *kind, ui *ui, const runner_setup *setup, const char *which,
                    problem *problem)
{
    int64_t number = 1;
    course *self = allocate(kind->size);
    self->kind = kind;
    self->practice.guide = (guide){.title = self->title.text,
                                   .rows = TEXT_ROWS,
                                   .draw = draw,
                                   .input = take_input,
                                   .menu_name = kind->folder,
                                   .open_menu = open_menu,
                                   .hints = write_hints,
                                   .after = after,
                                   .release = release};
    practice_init(&self->practice, (runner_setup){setup->content, setup->rules, .data = setup->data,
                                                  .shelf = setup->shelf});
    if (!read_course(self, setup->data, problem) ||
        (which && !find_lesson(self, which, &number, problem)) ||
        (kind->prepare && !kind->prepare(self, problem)) ||
        !set_scene(self, (int32_t)number - 1, problem)) {
        release(&self->practice.guide);
        return NULL;
    }
    practice_attach(&self->practice, ui);
    begin_lesson(self);
    return self;
}
