/* Reads a lesson twice: as a script, and then line by line for the comments that begin with '#>' (a
 * step), '#!' (a warning), '#?' (a hint), '#=' (an action to wait for) or '#~' (what to say when a
 * step takes too long). Each passage owns the statements between it and the next. */
#include "modes/tutorial/lesson.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "store/files/file.h"
#include "store/values/words.h"
#include "ui/pages/sheet.h"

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

bool lesson_read(const char *path, lesson *lesson, problem *problem)
{
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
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

void lesson_free(lesson *lesson)
{
    script_free(&lesson->script);
    LIST_FREE(lesson->steps);
    LIST_FREE(lesson->warnings);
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

int32_t lesson_commands(const lesson *lesson, const passage *passage)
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
