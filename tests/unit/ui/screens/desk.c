/* An interface over the shipped data, worked by its keys and read from its frame. */
#include "ui/screens/desk.h"

#include <string.h>

#include "support/shipped.h"

static desk only;

static void on_game(void *context, game *game, bool fresh)
{
    (void)context;
    (void)fresh;
    if (only.ui->game)
        ui_replace_game(only.ui, game);
}

static void on_events(void *context, const game *game)
{
    (void)context;
    (void)game;
    if (only.ui->game)
        ui_observe(only.ui, 0);
}

desk *desk_new(const char *rules)
{
    problem problem;
    const char *data = unit_source_path("data");
    data_request request = {.directory = data, .rules_files = &rules, .rules_count = rules != NULL};
    ck_assert_msg(data_load(&request, &only.data, &problem), "%s", problem.text);
    ck_assert_msg(skin_load(&only.skin, data, NULL, &problem), "%s", problem.text);
    only.setup = (runner_setup){only.data.content, only.data.rules, .data = data};
    only.setup.shelf = shipped_shelf();
    only.ui = ui_new(&(ui_options){.skin = &only.skin, .unicode = true});
    return &only;
}

void desk_say(desk *desk, const char *statements)
{
    problem problem;
    ck_assert_msg(runner_say(desk->runner, statements, &problem) == VERDICT_FINE, "%s",
                  problem.text);
}

desk *desk_scene(const char *statements)
{
    desk *desk = desk_new(NULL);
    runner_setup setup = desk->setup;
    setup.on_game = on_game;
    setup.on_events = on_events;
    desk->runner = runner_new(&setup);
    desk_say(desk, statements);
    ui_attach(desk->ui, runner_game(desk->runner), NULL);
    return desk;
}

void press(desk *desk, const char *keys)
{
    for (input pressed; input_read(&keys, &pressed);) {
        ui_draw(desk->ui);
        ui_input(desk->ui, pressed);
    }
    ck_assert_str_eq(keys, "");
}

const char *frame_of(desk *desk)
{
    free(desk->frame);
    desk->frame = canvas_to_text(ui_draw(desk->ui));
    return desk->frame;
}

static bool starts_at(const canvas *canvas, point at, const char *text)
{
    for (; *text && at.x < canvas->width; text++, at.x++)
        if (canvas_cell(canvas, at.x, at.y)->code != (uint8_t)*text)
            return false;
    return !*text;
}

void click_on(desk *desk, const char *text)
{
    const canvas *canvas = ui_draw(desk->ui);
    for (point at = {0, 0}; at.y < canvas->height; at.y++) {
        for (at.x = 0; at.x < canvas->width; at.x++) {
            if (starts_at(canvas, at, text)) {
                ui_input(desk->ui, (input){.type = INPUT_CLICK, .at = at});
                return;
            }
        }
    }
    ck_abort_msg("no \"%s\" in\n%s", text, frame_of(desk));
}

const char *at_cursor(desk *desk)
{
    static char text[32];
    const canvas *canvas = ui_draw(desk->ui);
    size_t length = 0;
    for (point at = canvas->cursor; at.x < canvas->width && length + 1 < sizeof text; at.x++) {
        uint32_t code = canvas_cell(canvas, at.x, at.y)->code;
        if (code == ' ' && length && text[length - 1] == ' ')
            break;
        if (code < 0x7f && (length || code != ' '))
            text[length++] = (char)code;
    }
    while (length && text[length - 1] == ' ')
        length--;
    text[length] = '\0';
    return text;
}

/* Blanks, line ends and the lines of boxes all become one space. */
static char *words_of(const char *text)
{
    char *words = duplicate_text(text);
    char *to = words;
    for (; *text; text++) {
        if ((uint8_t)*text > ' ' && (uint8_t)*text < 0x7f)
            *to++ = *text;
        else if (to > words && to[-1] != ' ')
            *to++ = ' ';
    }
    *to = '\0';
    return words;
}

bool shows(desk *desk, const char *text)
{
    char *words = words_of(frame_of(desk));
    bool found = strstr(words, text) != NULL;
    free(words);
    return found;
}

void assert_uncut(desk *desk)
{
    ck_assert_msg(!strstr(frame_of(desk), "…"), "cut off in\n%s", desk->frame);
}
