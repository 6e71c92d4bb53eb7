/* Pushing and popping screens, and the other small services that every screen uses. */
#include "ui/ui_state.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"

void ui_say(ui *ui, tone tone, const char *format, ...)
{
    char text[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (*text_copy(text, sizeof text, text))
        message_log_add(&ui->journal.log, ui->game ? ui->game->turns : 0, tone, text);
}

void ui_push(ui *ui, screen *screen)
{
    ui->on_journey = false;
    LIST_PUSH(ui->screens, screen);
}

void ui_pop(ui *ui)
{
    if (ui->screens.count == 0)
        return;
    ui->screens.count--;
    LIST_PUSH(ui->popped, ui->screens.items[ui->screens.count]);
}

void ui_request(ui *ui, request request)
{
    ui->request = request;
}

void ui_set_guide(ui *ui, guide *guide)
{
    if (ui->guide && ui->guide != guide && ui->guide->release)
        ui->guide->release(ui->guide);
    ui->guide = guide;
}

const theme *ui_theme(const ui *ui)
{
    const theme *chosen = skin_theme(ui->skin, ui->display.theme);
    return chosen ? chosen : skin_theme(ui->skin, "");
}

void ui_apply_display(ui *ui)
{
    ui->canvas.unicode = ui->display.wants_unicode && ui->display.has_unicode;
    ui->canvas.palette = skin_palette(ui->skin, ui_theme(ui), ui->display.colours);
}

action ui_action(const ui *ui, input input)
{
    return input.type == INPUT_KEY ? bindings_action(&ui->bindings, input.key) : ACTION_NONE;
}
