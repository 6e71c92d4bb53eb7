/* The interface without a terminal: pressing its keys and reading its frame. */
#include <stdlib.h>
#include <string.h>

#include "script/statements.h"

static void on_command(void *context, command command)
{
    (void)command;
    runner_collect(context);
}

void screen_prepare(line *line)
{
    runner *runner = line->runner;
    if (runner->ui)
        return;
    if (runner->skin.themes.count == 0 &&
        !line_check(line, skin_load(&runner->skin, runner->setup.data, line->problem)))
        return;
    runner->ui =
        ui_new(&(ui_options){.skin = &runner->skin, .on_command = on_command, .context = runner});
    ui_attach(runner->ui, runner->game, NULL);
}

void do_keys(line *line)
{
    ui *ui = line->runner->ui;
    const char *keys = take_word(line, "text of the keys");
    const char *unread = keys;
    input pressed;
    while (input_read(&unread, &pressed))
        continue;
    if (*unread)
        line_reject(line, "'%.30s' names no key; write <Enter>, <Esc>, <Tab>, or <Less> for '<'",
                    unread);
    if (!ui)
        line_reject(line, "write 'keys' without quotes");
    if (!line_is_whole(line))
        return;
    while (input_read(&keys, &pressed)) {
        ui_draw(ui); /* a click means what the frame under it shows */
        ui_input(ui, pressed);
        ui_take_request(ui);
    }
    event_clear_all(line->game);
}

void expect_screen(line *line)
{
    static const char *const tests[] = {"lacks", "contains", NULL};
    bool wanted = take_choice(line, tests, "test of the screen") == 1;
    const char *text = take_word(line, "text");
    if (!line->runner->ui)
        line_reject(line, "write 'expect screen' without quotes");
    if (!line_is_whole(line))
        return;
    char *frame = canvas_to_text(ui_draw(line->runner->ui));
    if ((strstr(frame, text) != NULL) != wanted)
        line_fail(line, "expected the screen to %s \"%.200s\", found that it does not",
                  wanted ? "contain" : "lack", text);
    free(frame);
}
