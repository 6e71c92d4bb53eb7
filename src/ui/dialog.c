/* The two dialogs that anyone may put up: a notice with answers, and a prompt for a line of text.
 */
#include "ui/dialog.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "ui/page.h"

static void answer_notice(page *self, ui *ui, int32_t type)
{
    (void)self;
    if (type != REQUEST_NONE)
        ui_request(ui, (request){.type = (request_type)type});
}

static void release_notice(page *self)
{
    free(self->context);
}

void dialog_open_notice(ui *ui, const char *title, const char *text, const offer *offers, int count)
{
    page *made = page_open(ui, sizeof *made, LAYOUT_DIALOG, title);
    made->text = made->context = duplicate_text(text);
    made->choose = answer_notice;
    made->release = release_notice;
    for (int index = 0; index < count; index++)
        page_add_lettered(made, ui, offers[index].text, (int32_t)offers[index].request);
    ui->drop_type_ahead = true;
}

typedef struct prompt {
    page page;
    char about[MESSAGE_SIZE];
    char text[256];
    bool untouched; /* the first character typed replaces the text */
    problem problem;
    text_taker *take;
    void *context;
    point caret;
} prompt;

static void write_prompt(page *self, sheet *sheet)
{
    prompt *asked = (prompt *)self;
    sheet_say(sheet, PLAIN(COLOUR_TEXT), "%s", asked->about);
    sheet_gap(sheet);
    sheet_label(sheet, 2, STYLE(COLOUR_KEY, BOLD), ">");
    sheet_more(sheet, STYLE(COLOUR_BRIGHT, asked->untouched ? REVERSE : BOLD), "%s", asked->text);
    asked->caret = (point){sheet->flow.x, sheet->flow.y};
    if (asked->problem.text[0])
        sheet_say(sheet, PLAIN(COLOUR_DANGER), "%s", asked->problem.text + asked->problem.cause);
}

static void draw_prompt(screen *self, ui *ui)
{
    prompt *asked = (prompt *)self;
    page_draw(self, ui);
    if (rect_contains(asked->page.frame, asked->caret))
        ui->canvas.cursor = asked->caret;
}

static void erase_last(char *text)
{
    char *last = text;
    for (const char *rest = text; *rest; text_next(&rest))
        last = text + (rest - text);
    *last = '\0';
}

static void type_key(prompt *asked, int32_t key)
{
    size_t length = asked->untouched ? 0 : strlen(asked->text);
    if (key == PRESS_BACKSPACE)
        erase_last(asked->text);
    else if (key == PRESS_CONTROL('u'))
        asked->text[0] = '\0';
    else if (key < PRESS_UP && !text_is_control((uint32_t)key) && length + 5 < sizeof asked->text)
        text_encode((uint32_t)key, asked->text + length);
    asked->untouched = false;
}

/* The prompt is popped first, as `take` may push screens. It reopens if the text is refused. */
static void submit(const prompt *asked, ui *ui)
{
    problem problem;
    ui_pop(ui);
    if (asked->take(ui, asked->context, asked->text, &problem))
        return;
    dialog_ask_text(ui, asked->page.title.text, asked->about, asked->text, asked->take,
                    asked->context);
    prompt *again = (prompt *)ui->screens.items[ui->screens.count - 1];
    again->problem = problem;
    again->untouched = false;
}

/* Enter and Escape are not looked up in the bindings, where they may be letters. */
static bool take_prompt_input(page *self, ui *ui, input input)
{
    if (input.key == PRESS_ENTER)
        submit((prompt *)self, ui);
    else if (input.key == PRESS_ESCAPE)
        ui_pop(ui);
    else if (input.type == INPUT_KEY)
        type_key((prompt *)self, input.key);
    return input.type == INPUT_KEY;
}

static void hint_prompt(page *self, ui *ui, pen *pen)
{
    (void)self;
    (void)ui;
    pen_hint(pen, key_name(PRESS_ENTER).text, "accept");
}

void dialog_ask_text(ui *ui, const char *title, const char *about, const char *start,
                     text_taker *take, void *context)
{
    prompt *made = page_open(ui, sizeof *made, LAYOUT_DIALOG, title);
    text_copy(made->about, sizeof made->about, about);
    text_copy(made->text, sizeof made->text, start);
    made->untouched = true;
    made->take = take;
    made->context = context;
    made->page.screen.draw = draw_prompt;
    made->page.screen.takes_text = true;
    made->page.write = write_prompt;
    made->page.input = take_prompt_input;
    made->page.hints = hint_prompt;
}
