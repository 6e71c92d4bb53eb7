/* The stack of screens, and the interface's life and clock. */
#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"
#include "ui/stage.h"

enum { JOURNEY_PACE = 20 }; /* ms a step */

ui *ui_new(const ui_options *options)
{
    static const preferences plain = {.unicode = true};
    const preferences *chosen = options->preferences ? options->preferences : &plain;
    const theme *theme = skin_theme(options->skin, chosen->theme);
    ui *made = allocate(sizeof *made);
    made->skin = options->skin;
    made->animation = chosen->animation;
    made->on_command = options->on_command;
    made->context = options->context;
    made->stage = allocate(sizeof *made->stage);
    made->canvas.unicode = options->unicode && chosen->unicode;
    made->canvas.palette =
        skin_palette(made->skin, theme ? theme : skin_theme(made->skin, ""), options->colours);
    bindings_make(&made->bindings, chosen);
    canvas_resize(&made->canvas, LEAST_WIDTH, LEAST_HEIGHT);
    return made;
}

static void free_popped(ui *ui)
{
    LIST_EACH (screen *, each, ui->popped) {
        if ((*each)->release)
            (*each)->release(*each);
        free(*each);
    }
    ui->popped.count = 0;
}

static void clear_stage(stage *stage)
{
    LIST_FREE(stage->show.effects);
    LIST_FREE(stage->foes);
    LIST_FREE(stage->met);
    forecast_free(&stage->forecast);
    *stage = (struct stage){.hover = NOWHERE};
    for (int class = 0; class < COUNT_OF(stage->last_item); class ++)
        stage->last_item[class] = NO_REFERENCE;
}

void ui_free(ui *ui)
{
    if (!ui)
        return;
    ui_attach(ui, NULL, NULL);
    free_popped(ui);
    LIST_FREE(ui->screens);
    LIST_FREE(ui->popped);
    canvas_free(&ui->canvas);
    free(ui->stage);
    free(ui);
}

void ui_attach(ui *ui, game *game, journal *saved)
{
    while (ui->screens.count > 0)
        ui_pop(ui);
    ui_set_guide(ui, NULL);
    clear_stage(ui->stage);
    schema_release(&journal_schema, &ui->journal);
    ui->journal = saved ? *saved : (journal){.camera = NOWHERE};
    if (saved)
        *saved = (journal){0};
    ui_replace_game(ui, game);
    if (game)
        open_play(ui);
}

void ui_replace_game(ui *ui, game *game)
{
    ui->game = game;
    ui->stage->journey.type = JOURNEY_NONE;
    show_skip(&ui->stage->show);
    if (game)
        keep_watch(ui, game->events.count);
}

void ui_resize(ui *ui, int width, int height)
{
    canvas_resize(&ui->canvas, width, height);
    ui->stage->hover = NOWHERE;
}

static bool is_too_small(const ui *ui)
{
    return ui->canvas.width < LEAST_WIDTH || ui->canvas.height < LEAST_HEIGHT;
}

static bool is_travelling(const ui *ui)
{
    return ui->stage->journey.type != JOURNEY_NONE;
}

void ui_input(ui *ui, input input)
{
    if (is_too_small(ui) || ui->screens.count == 0)
        return;
    if (input.type != INPUT_HOVER) {
        show_skip(&ui->stage->show);
        ui->stage->journey.type = JOURNEY_NONE;
    }
    screen *top = ui->screens.items[ui->screens.count - 1];
    top->input(top, ui, input);
    while (!ui->animation && is_travelling(ui))
        journey_step(ui);
    free_popped(ui);
}

const canvas *ui_draw(ui *ui)
{
    canvas *canvas = &ui->canvas;
    canvas_clear(canvas);
    ui->stage->restless = false;
    if (is_too_small(ui)) {
        canvas_paragraph(canvas, (rect){0, 0, canvas->width, canvas->height}, 0, PLAIN(COLOUR_TEXT),
                         phrase_of("Needs %dx%d. This terminal is %dx%d: make it larger.",
                                   LEAST_WIDTH, LEAST_HEIGHT, canvas->width, canvas->height)
                             .text);
        return canvas;
    }
    int32_t first = ui->screens.count - 1;
    while (first > 0 && ui->screens.items[first]->see_through)
        first--;
    for (int32_t index = first < 0 ? 0 : first; index < ui->screens.count; index++)
        ui->screens.items[index]->draw(ui->screens.items[index], ui);
    return canvas;
}

int ui_next_tick(const ui *ui)
{
    const stage *stage = ui->stage;
    if (!ui->animation || is_too_small(ui))
        return NO_TICK;
    if (is_travelling(ui) && stage->show.now >= stage->show.landed)
        return stage->journey.type == JOURNEY_WAIT ? OVERLAY_BEAT / 2 : JOURNEY_PACE;
    if (show_next_tick(&stage->show) != NO_TICK)
        return show_next_tick(&stage->show);
    return stage->restless ? OVERLAY_BEAT - (int)(stage->clock % OVERLAY_BEAT) : NO_TICK;
}

void ui_tick(ui *ui, int elapsed)
{
    stage *stage = ui->stage;
    bool step_is_due = is_travelling(ui) && stage->show.now >= stage->show.landed;
    stage->clock += elapsed;
    show_advance(&stage->show, elapsed);
    if (step_is_due)
        journey_step(ui);
    free_popped(ui);
}

request ui_take_request(ui *ui)
{
    request taken = ui->request;
    ui->request = (request){.type = REQUEST_NONE};
    return taken;
}

void ui_say(ui *ui, tone tone, const char *format, ...)
{
    char text[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (*text_copy(text, sizeof text, text))
        journal_add(&ui->journal, ui->game ? ui->game->turns : 0, tone, text);
}

void ui_push(ui *ui, screen *screen)
{
    ui->stage->journey.type = JOURNEY_NONE;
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

action ui_action(const ui *ui, input input)
{
    return input.type == INPUT_KEY ? bindings_action(&ui->bindings, input.key) : ACTION_NONE;
}
