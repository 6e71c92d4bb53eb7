/* Courses of scripted boards: the tutorial in data/lessons, and the puzzles in data/puzzles. */
#include "modes/course.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "formats/file.h"
#include "formats/words.h"
#include "play/play.h"
#include "play/ui.h"
#include "store/records.h"
#include "ui/dialog.h"
#include "ui/phrase.h"
#include "view/hints.h"
#include "view/panel.h"

/* ---- Lessons --------------------------------------------------------------------------------- */
/* Reads a lesson twice: as a script, and then line by line for the comments that begin with '#>' (a
 * step), '#!' (a warning), '#?' (a hint), '#=' (an action to wait for) or '#~' (what to say when a
 * step takes too long). Each passage owns the statements between it and the next. */

typedef struct reading {
    lesson *lesson;
    origin where;
    problem *problem;
    int32_t next;  /* the first statement after this line */
    passage *open; /* the latest passage */
    passage *step; /* the same, if it is a step */
    char mark;     /* of the line before */
} reading;

static void begin_passage(reading *reading, char mark)
{
    lesson *lesson = reading->lesson;
    passage made = {
        .awaited = ACTION_NONE, .first = reading->next, .end = lesson->script.statements.count};
    *(reading->open ? &reading->open->end : &lesson->scene_end) = reading->next;
    if (mark == '>') {
        LIST_PUSH(lesson->steps, made);
        reading->open = &lesson->steps.items[lesson->steps.count - 1];
    } else if (mark == '?') {
        lesson->hint = made;
        reading->open = &lesson->hint;
    } else {
        LIST_PUSH(lesson->warnings, made);
        reading->open = &lesson->warnings.items[lesson->warnings.count - 1];
    }
    reading->step = mark == '>' ? reading->open : NULL;
}

static bool add_text(reading *reading, char *so_far, const char *text)
{
    size_t used = strlen(so_far);
    if (used + strlen(text) + 2 > MESSAGE_SIZE)
        return problem_at(reading->problem, reading->where, "a text may be at most %d bytes long",
                          MESSAGE_SIZE - 2);
    if (sheet_prose_fault(text))
        return problem_at(reading->problem, reading->where, "'%.20s' names no action",
                          sheet_prose_fault(text));
    text_format(so_far + used, MESSAGE_SIZE - used, "%s%s", used ? " " : "", text);
    return true;
}

static bool await_action(reading *reading, const char *name)
{
    int32_t found = word_of_list(action_names, "action", name, reading->where, reading->problem);
    reading->step->awaited = found < 0 ? ACTION_NONE : (action)found;
    return found >= 0;
}

static char *trimmed(char *text)
{
    size_t length = strlen(text);
    while (length > 0 && strchr(" \t", text[length - 1]))
        text[--length] = '\0';
    return text + strspn(text, " \t");
}

/* A row of a map may begin with the same characters, but no blank follows them. */
static bool read_line(reading *reading, char *line)
{
    const script *script = &reading->lesson->script;
    char before = reading->mark;
    line = trimmed(line);
    reading->mark = '\0';
    if (line[0] != '#' || !line[1] || !strchr(">!?=~", line[1]) || !strchr(" \t", line[2]))
        return true;
    reading->mark = line[1];
    while (reading->next < script->statements.count &&
           script->statements.items[reading->next].line < reading->where.line)
        reading->next++;
    if ((reading->mark == '=' || reading->mark == '~') && !reading->step)
        return problem_at(reading->problem, reading->where, "'#%c' belongs under a '#>'",
                          reading->mark);
    if (reading->mark == '~')
        return add_text(reading, reading->step->late, trimmed(line + 2));
    if (reading->mark == '=')
        return await_action(reading, trimmed(line + 2));
    if (!reading->open || reading->mark != before)
        begin_passage(reading, reading->mark);
    return add_text(reading, reading->open->text, trimmed(line + 2));
}

static bool read_passages(const char *path, lesson *lesson, problem *problem)
{
    buffer file;
    if (!file_read(path, MEBIBYTE, &file, problem))
        return false;
    reading reading = {.lesson = lesson, .where = {path, 0}, .problem = problem};
    bool fine = true;
    for (char *rest = file.data, *line; fine && (line = script_take_line(&rest));) {
        reading.where.line++;
        fine = read_line(&reading, line);
    }
    free(file.data);
    return fine && ((lesson->steps.count > 0 && lesson->scene_end > 0) ||
                    problem_at(problem, (origin){path, 1},
                               "a lesson is a scenario, and then steps that begin with '#>'"));
}

static void lesson_free(lesson *lesson)
{
    script_free(&lesson->script);
    LIST_FREE(lesson->steps);
    LIST_FREE(lesson->warnings);
}

bool lesson_read(const char *path, lesson *lesson, problem *problem)
{
    const char *name = path_last_name(path);
    name += strspn(name, "0123456789-");
    *lesson = (struct lesson){0};
    text_format(lesson->id, sizeof lesson->id, "%.*s", (int)strcspn(name, "."), name);
    if (!script_read(path, &lesson->script, problem))
        return false;
    LIST_EACH (statement, each, lesson->script.statements)
        each->needs = NEEDS_EVENTS; /* so that the runner opens no screen of its own */
    if (read_passages(path, lesson, problem))
        return true;
    lesson_free(lesson);
    return false;
}

const char *lesson_title(const lesson *lesson)
{
    return statement_title(lesson->script.statements.items);
}

static bool is_command(const statement *statement)
{
    for (int verb = 0; verb < VERB_COUNT; verb++)
        if (statement_begins(statement, verb_forms[verb].name))
            return true;
    return false;
}

/* How many commands a passage has. */
static int32_t lesson_commands(const lesson *lesson, const passage *passage)
{
    int32_t count = 0;
    for (int32_t index = passage->first; index < passage->end; index++)
        count += is_command(&lesson->script.statements.items[index]);
    return count;
}

bool lesson_leaves_to_player(const statement *statement)
{
    return is_command(statement) || statement_begins(statement, "keys") ||
           statement_begins(statement, "refused") || statement_begins(statement, "expect screen");
}

/* ---- Courses --------------------------------------------------------------------------------- */
/* Leads the player through the lessons. A step's own statements are run, but its commands are left
 * to the player; after each command its expectations are tried, and the step is passed when they
 * hold. The lesson is lost when a warning's expectations fail or a step runs late.
 *
 * A puzzle's par is the turns that its own script takes, and it is lost if it takes more. The
 * profile keeps which have been solved. */

enum { TEXT_ROWS = 3, LEAVE = -2 };

/* A puzzle has no retreat, so its key is free whatever the player has bound. */
#define RESTART ACTION_RETREAT

static const struct kind {
    const char *folder, *noun;
    const char *farewell_title, *farewell; /* after the last one */
} tutorial = {"lessons", "lesson", "That is the whole tutorial",
              "Every throw asks the same question: is it worth who it will hit? The panel always "
              "has the facts, and the why screen has the reasons."},
  puzzles = {PUZZLES_DIRECTORY, "puzzle", "That was the last puzzle",
             "The list shows any that you have passed over."};

static const struct kind *kind_of(const course *self)
{
    return self->are_puzzles ? &puzzles : &tutorial;
}

static const passage *step_of(const course *self)
{
    return &course_lesson(self)->steps.items[self->step];
}

static bool course_is_passed(const course *self)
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
    self->played.count = self->settled = 0;
    self->shows_hint = self->practice.live = false;
    self->title = phrase_of("%s %d/%d: %s", phrase_capitalised(kind_of(self)->noun).text, index + 1,
                            self->entries.count, lesson_title(course_lesson(self)));
    return run_part(self, 0, course_lesson(self)->scene_end, false, problem) == VERDICT_FINE;
}

/* After a puzzle begins, and after each command. */
static void judge_puzzle(course *self)
{
    ui *ui = self->practice.ui;
    int32_t par = self->entries.items[self->current].par;
    int32_t left = par - ui->game->turns;
    profile news = {0};
    problem problem;
    if (!self->failure && !course_is_passed(self) && left <= 0)
        self->failure = "Out of turns, and it is not done.";
    const phrase state = course_is_passed(self) ? phrase_of("solved")
                         : self->failure        ? phrase_of("lost")
                                         : phrase_of("%d turn%s left", left, phrase_plural(left));
    self->title = phrase_of("%d. %s, par %d: %s", self->current + 1,
                            lesson_title(course_lesson(self)), par, state.text);
    if (self->damage.text[0])
        ui_say(ui, TONE_DANGER, "%s", self->damage.text);
    self->damage.text[0] = '\0';
    if (!course_is_passed(self))
        return;
    profile_note_puzzle(&news, course_lesson(self)->id, ui->game->turns);
    if (!profile_add(&news, &problem))
        ui_say(ui, TONE_DANGER, "The result could NOT be saved: %s", problem.text + problem.cause);
    profile_free(&news);
}

static void begin_lesson(course *self)
{
    schema_release(&journal_schema, &self->practice.ui->journal);
    self->practice.ui->journal = (journal){.map.camera = NOWHERE};
    ui_replace_game(self->practice.ui, runner_game(self->practice.runner));
    self->practice.live = true;
    begin_step(self, 0);
    if (self->are_puzzles)
        judge_puzzle(self);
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
    panel_forget_fight(self->practice.ui);
}

/* Plays the lesson again, as far as its first few commands. */
static void keep_commands(course *self, int32_t count)
{
    ui *ui = self->practice.ui;
    command_list played = self->played;
    self->played = (command_list){0};
    start(self, self->current);
    for (int32_t index = 0; index < count; index++)
        act_perform(ui, played.items[index]);
    ui_replace_game(ui, ui->game); /* so that those turns are not shown again */
    LIST_FREE(played);
}

/* Commands alone cannot play a lesson again past a step that waits for a key. */
static bool has_awaited_key(const course *self)
{
    for (int32_t step = 0; step < self->step; step++)
        if (course_lesson(self)->steps.items[step].awaited != ACTION_NONE)
            return true;
    return false;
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
    int32_t step = self->step;
    bool was_open = !self->failure && !course_is_passed(self);
    (void)ui;
    if (was_open)
        LIST_PUSH(self->played, command);
    self->shows_hint = false;
    runner_note_events(self->practice.runner);
    check_progress(self);
    if (self->step > step && !has_awaited_key(self))
        self->settled = self->played.count;
    if (was_open && self->are_puzzles)
        judge_puzzle(self);
}

static void go_on(course *self)
{
    static const offer offers[] = {{"To the title menu, and a real run", REQUEST_TITLE},
                                   {"Stay a while", REQUEST_NONE}};
    if (self->failure && self->settled > 0)
        keep_commands(self, self->settled);
    else if (self->failure)
        course_go_to(self, self->current);
    else if (self->current + 1 < self->entries.count)
        course_go_to(self, self->current + 1);
    else
        dialog_open_notice(self->practice.ui, kind_of(self)->farewell_title,
                           kind_of(self)->farewell, offers, COUNT_OF(offers));
}

static void choose_lesson(page *self, ui *ui, int32_t index)
{
    if (index == LEAVE)
        ui_request(ui, (request){.type = REQUEST_TITLE});
    else
        course_go_to(self->context, index);
}

static void write_puzzle(page *page, sheet *sheet)
{
    const course *self = page->context;
    int solved = 0;
    LIST_EACH (const course_entry, each, self->entries)
        solved += each->passed;
    sheet_say(sheet, PLAIN(COLOUR_DIM), "%d of %d solved.", solved, self->entries.count);
    sheet_gap(sheet);
    if (page_value(page) == LEAVE)
        return;
    const course_entry *shown = &self->entries.items[page_value(page)];
    sheet_heading(sheet, lesson_title(&shown->lesson));
    sheet_prose(sheet, PLAIN(COLOUR_TEXT), shown->lesson.steps.items->text);
    sheet_gap(sheet);
    sheet_field(sheet, "Par", "%d turn%s", shown->par, phrase_plural(shown->par));
}

static void add_entry(page *menu, const course *self, int32_t index)
{
    const course_entry *each = &self->entries.items[index];
    const char *title = lesson_title(&each->lesson);
    if (self->are_puzzles) {
        entry *added = page_add(menu, phrase_of("%2d %s", index + 1, title).text, index);
        added->note = phrase_of("%s", each->passed ? "done" : "");
        added->style = PLAIN(each->passed ? COLOUR_GOOD : COLOUR_NONE);
    } else {
        entry *added = page_add_keyed(menu, self->practice.ui, title, index, 'a');
        added->key = index < 9 ? '1' + index : added->key;
        added->note = phrase_of("%s", index == self->current ? "start again"
                                      : each->passed         ? "done"
                                                             : "");
    }
}

static page *open_list(course *self)
{
    page *menu =
        page_open(self->practice.ui, sizeof *menu, self->are_puzzles ? LAYOUT_BESIDE : LAYOUT_MENU,
                  phrase_capitalised(kind_of(self)->folder).text);
    menu->context = self;
    menu->choose = choose_lesson;
    menu->write = self->are_puzzles ? write_puzzle : NULL;
    for (int32_t index = 0; index < self->entries.count; index++)
        add_entry(menu, self, index);
    page_add(menu, self->are_puzzles ? "Leave the puzzles" : "Leave the tutorial", LEAVE)->key =
        'q';
    page_point_at(menu, self->current);
    return menu;
}

static void open_menu(guide *guide, ui *ui)
{
    (void)ui;
    open_list((course *)guide);
}

static bool has_hint(const course *self)
{
    return *course_lesson(self)->hint.text && !course_is_passed(self);
}

/* An order takes no time and changes shown acts, so it would be a way round the puzzle. */
static bool take_puzzle_key(course *self, action action)
{
    bool hints = action == ACTION_HINT && has_hint(self);
    if (action == RESTART || (hints && self->failure))
        course_go_to(self, self->current);
    else if (action == ACTION_UNDO)
        keep_commands(self, self->played.count - 1);
    else if (action == ACTION_ORDERS || action == ACTION_TALK)
        ui_say(self->practice.ui, TONE_WARNING, "Nobody listens in a puzzle.");
    else if (!hints)
        return false;
    self->shows_hint ^= hints;
    return true;
}

static bool take_input(guide *guide, ui *ui, input input)
{
    course *self = (course *)guide;
    action action = ui_action(ui, input);
    if (self->are_puzzles && take_puzzle_key(self, action))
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
                      ? phrase_of("next %s", kind_of(self)->noun).text
                      : "finish");
    if (self->are_puzzles && self->played.count > 0)
        hints_add(ui, pen, ACTION_UNDO, "undo");
    if (self->are_puzzles && self->played.count > 1 && !self->failure)
        hints_add(ui, pen, RESTART, "restart");
    if (self->are_puzzles && has_hint(self))
        hints_add(ui, pen, ACTION_HINT, self->shows_hint ? "task" : "hint");
    bool is_over = self->failure || course_is_passed(self);
    if (is_over)
        hints_add(ui, pen, ACTION_CANCEL, "menu");
    return is_over;
}

static void release(guide *guide)
{
    course *self = (course *)guide;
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
    const filename directory = path_join(data, kind_of(self)->folder);
    bool fine = file_list(directory.text, ".play", &paths, problem) &&
                (paths.count > 0 || problem_at(problem, (origin){directory.text, 0}, "it has no %s",
                                               kind_of(self)->noun));
    for (int32_t index = 0; fine && index < paths.count; index++) {
        course_entry read = {0};
        fine = lesson_read(paths.items[index], &read.lesson, problem);
        if (fine)
            LIST_PUSH(self->entries, read);
    }
    path_list_free(&paths);
    return fine;
}

static bool find_lesson(const course *self, const char *name, int64_t *number, problem *problem)
{
    nearest search = {.typed = name};
    if (quantity_parse(QUANTITY_NUMBER, name, INT32_MIN, INT32_MAX, number))
        return (*number >= 1 && *number <= self->entries.count) ||
               problem_at(problem, NO_ORIGIN, "the %s are 1 to %d", kind_of(self)->folder,
                          self->entries.count);
    for (*number = 1; *number <= self->entries.count; ++*number) {
        const char *id = self->entries.items[*number - 1].lesson.id;
        if (text_equal(id, name))
            return true;
        nearest_offer(&search, id);
    }
    return problem_unknown(problem, NO_ORIGIN, kind_of(self)->noun, &search);
}

static bool prepare_puzzles(course *self, problem *problem)
{
    profile profile;
    bool fine = true;
    profile_load(&profile, &self->damage);
    LIST_EACH (course_entry, each, self->entries) {
        const script *script = &each->lesson.script;
        for (int32_t index = 0; fine && index < script->statements.count; index++)
            fine = runner_step(self->practice.runner, script, index, problem) != VERDICT_BAD;
        each->par = fine ? runner_game(self->practice.runner)->turns : 0;
        each->passed = LIST_FIND(profile.puzzles, each->lesson.id) != NULL;
    }
    profile_free(&profile);
    return fine;
}

static course *course_open(bool are_puzzles, ui *ui, const runner_setup *setup, const char *which,
                           problem *problem)
{
    int64_t number = 1;
    course *self = allocate(sizeof *self);
    self->are_puzzles = are_puzzles;
    self->practice.guide = (guide){.title = self->title.text,
                                   .rows = TEXT_ROWS,
                                   .draw = draw,
                                   .input = take_input,
                                   .menu_name = kind_of(self)->folder,
                                   .open_menu = open_menu,
                                   .hints = write_hints,
                                   .after = after,
                                   .release = release};
    practice_init(&self->practice, (runner_setup){setup->content, setup->rules, .data = setup->data,
                                                  .shelf = setup->shelf});
    if (!read_course(self, setup->data, problem) ||
        (which && !find_lesson(self, which, &number, problem)) ||
        (are_puzzles && !prepare_puzzles(self, problem)) ||
        !set_scene(self, (int32_t)number - 1, problem)) {
        release(&self->practice.guide);
        return NULL;
    }
    practice_attach(&self->practice, ui);
    begin_lesson(self);
    return self;
}

bool tutorial_open(ui *ui, const runner_setup *setup, const char *lesson, problem *problem)
{
    return course_open(false, ui, setup, lesson, problem) != NULL;
}

bool puzzles_open(ui *ui, const runner_setup *setup, const char *puzzle, problem *problem)
{
    course *self = course_open(true, ui, setup, puzzle, problem);
    if (!self || puzzle)
        return self != NULL;
    page *list = open_list(self);
    list->exit = REQUEST_TITLE;
    for (int32_t index = self->entries.count - 1; index >= 0; index--)
        if (!self->entries.items[index].passed)
            page_point_at(list, index);
    return true;
}
