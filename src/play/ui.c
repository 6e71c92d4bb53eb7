/* The interface as the program sees it. Input goes to the top screen; drawing starts at the
 * highest screen that is not see-through; ticks advance the animation and any journey. A popped
 * screen is freed only after the input has been handled, as its code may still be running. */
#include "play/ui.h"

#include <stdlib.h>
#include <string.h>

#include "play/play.h"
#include "ui/phrase.h"
#include "ui/sprite.h"
#include "view/effects.h"
#include "view/frame.h"
#include "view/hints.h"
#include "view/panel.h"
#include "view/preview.h"
#include "view/watch.h"

enum {
    JOURNEY_PACE = 20,          /* ms a step */
    LIVELY = 24 * OVERLAY_BEAT, /* ms after the last input, at which the overlays come to rest */
};

/* The interface and the parts that it points to. It comes first, so freeing it frees them all. */
typedef struct ui_storage {
    ui ui;
    frame frame;
    hints hints;
    panel panel;
    preview preview;
    timeline timeline;
    watch watch;
    journey journey;
    act act;
} ui_storage;

ui *ui_new(const ui_options *options)
{
    static const preferences plain = {.unicode = true};
    const preferences *chosen = options->preferences ? options->preferences : &plain;
    ui_storage *storage = allocate(sizeof *storage);
    ui *made = &storage->ui;
    *made = (ui){.skin = options->skin,
                 .animation = chosen->animation,
                 .small_tiles = chosen->tiles == TILES_SMALL,
                 .on_command = options->on_command,
                 .context = options->context,
                 .frame = &storage->frame,
                 .hints = &storage->hints,
                 .panel = &storage->panel,
                 .preview = &storage->preview,
                 .timeline = &storage->timeline,
                 .watch = &storage->watch,
                 .journey = &storage->journey,
                 .act = &storage->act};
    made->display = (display){.colours = options->colours,
                              .wants_unicode = chosen->unicode,
                              .has_unicode = options->unicode};
    memcpy(made->display.theme, chosen->theme, ID_SIZE);
    ui_apply_display(made);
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

static void reset_parts(ui *ui)
{
    LIST_FREE(ui->timeline->effects);
    LIST_FREE(ui->journey->route);
    outlook_free(&ui->preview->outlook);
    outlook_free(&ui->preview->onward);
    *ui->preview = (preview){0};
    watch_reset(ui->watch);
    *ui->frame = (frame){0};
    *ui->hints = (hints){0};
    *ui->panel = (panel){.hover = NOWHERE};
    *ui->act = (act){.last_grenade = NO_REFERENCE, .last_spell = NO_REFERENCE};
    ui->clock = 0;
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
    free(ui);
}

void ui_attach(ui *ui, game *game, journal *saved)
{
    while (ui->screens.count > 0)
        ui_pop(ui);
    ui_set_guide(ui, NULL);
    reset_parts(ui);
    schema_release(&journal_schema, &ui->journal);
    ui->journal = saved ? *saved : (journal){.map.camera = NOWHERE};
    if (saved)
        *saved = (journal){0};
    ui_replace_game(ui, game);
    if (game)
        play_open(ui);
}

void ui_replace_game(ui *ui, game *game)
{
    ui->game = game;
    ui->on_journey = ui->preview->is_fresh = false;
    effects_skip(ui->timeline);
    if (game)
        watch_update(ui, game->events.count);
}

void ui_observe(ui *ui, int32_t first)
{
    act_observe(ui, first);
}

void ui_resize(ui *ui, int width, int height)
{
    canvas_resize(&ui->canvas, width, height);
    ui->panel->hover = NOWHERE;
}

static bool is_too_small(const ui *ui)
{
    return ui->canvas.width < LEAST_WIDTH || ui->canvas.height < LEAST_HEIGHT;
}

void ui_input(ui *ui, input input)
{
    if (is_too_small(ui) || ui->screens.count == 0 ||
        (input.pasted && !ui->screens.items[ui->screens.count - 1]->takes_text))
        return;
    if (input.type != INPUT_HOVER) {
        effects_skip(ui->timeline);
        ui->on_journey = false;
    }
    screen *top = ui->screens.items[ui->screens.count - 1];
    top->input(top, ui, input);
    while (!ui->animation && ui->on_journey)
        journey_step(ui);
    ui->preview->is_fresh &= input.type == INPUT_HOVER;
    ui->clock = input.type == INPUT_HOVER ? ui->clock : 0;
    free_popped(ui);
}

const canvas *ui_draw(ui *ui)
{
    canvas *canvas = &ui->canvas;
    canvas_clear(canvas);
    if (is_too_small(ui)) {
        pen_paragraph(canvas, (rect){0, 0, canvas->width, canvas->height}, 0, PLAIN(COLOUR_TEXT),
                      phrase_of("Needs %dx%d. This terminal is %dx%d: make it larger.", LEAST_WIDTH,
                                LEAST_HEIGHT, canvas->width, canvas->height)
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
    if (!ui->animation || is_too_small(ui))
        return NO_TICK;
    if (ui->on_journey && !effects_are_playing(ui->timeline))
        return ui->journey->type == JOURNEY_WAIT ? OVERLAY_BEAT / 2 : JOURNEY_PACE;
    if (effects_next_tick(ui->timeline) != NO_TICK)
        return effects_next_tick(ui->timeline);
    return ui->canvas.animated && ui->clock < LIVELY
               ? OVERLAY_BEAT - (int)(ui->clock % OVERLAY_BEAT)
               : NO_TICK;
}

void ui_tick(ui *ui, int elapsed)
{
    bool step_is_due = ui->on_journey && !effects_are_playing(ui->timeline);
    ui->clock += elapsed;
    effects_advance(ui->timeline, elapsed);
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
