/* The course in data/lessons, and its menu. */
#include "modes/tutorial/tutorial.h"

#include "modes/tutorial/course.h"
#include "ui/pages/page.h"

enum { LEAVE = -2 };

typedef struct lesson_menu {
    page page;
    course *course;
} lesson_menu;

static void choose_lesson(page *self, ui *ui, int32_t index)
{
    if (index == LEAVE)
        ui_request(ui, (request){.type = REQUEST_TITLE});
    else
        course_go_to(((lesson_menu *)self)->course, index);
}

static void open_lessons(course *self)
{
    lesson_menu *made = page_open(self->practice.ui, sizeof *made, LAYOUT_MENU, "Lessons");
    made->course = self;
    made->page.choose = choose_lesson;
    for (int32_t index = 0; index < self->entries.count; index++) {
        const course_entry *each = &self->entries.items[index];
        entry *added =
            page_add_keyed(&made->page, self->practice.ui, lesson_title(&each->lesson), index, 'a');
        added->key = index < 9 ? '1' + index : added->key;
        added->note = phrase_of("%s", index == self->current ? "start again"
                                      : each->passed         ? "done"
                                                             : "");
    }
    page_add(&made->page, "Leave the tutorial", LEAVE)->key = 'q';
    page_point_at(&made->page, self->current);
}

bool tutorial_open(ui *ui, const runner_setup *setup, const char *lesson, problem *problem)
{
    static const course_kind tutorial = {
        .folder = "lessons",
        .noun = "lesson",
        .farewell_title = "That is the whole tutorial",
        .farewell = "Every throw asks the same question: is it worth who it will hit? The panel "
                    "always has the facts, and the why screen has the reasons.",
        .size = sizeof(course),
        .open_menu = open_lessons,
    };
    return course_open(&tutorial, ui, setup, lesson, problem) != NULL;
}
