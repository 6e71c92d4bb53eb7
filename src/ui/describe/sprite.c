/* An actor's left column is its glyph, styled by its side and changed by any disguise. The right
 * column shows its overlays in turn, timed by the interface's clock. */
#include "ui/describe/sprite.h"

#include <string.h>

#include "base/text.h"
#include "sim/actors/actor.h"
#include "sim/actors/guise.h"
#include "ui/describe/status_info.h"

enum { BEATS_EACH = 3 }; /* for which each of several overlays is shown */

unsigned sprite_side_attributes(side side)
{
    static const unsigned attributes[SIDE_COUNT] = {
        [SIDE_ALLY] = REVERSE, [SIDE_FRIEND] = UNDERLINE, [SIDE_HOSTILE] = BOLD};
    return attributes[side];
}

/* A wide character, such as an emoji, would push the rest of the map's row aside. */
static bool fits_the_grid(const char *text)
{
    while (*text)
        if (code_columns(text_next(&text)) != 1)
            return false;
    return true;
}

sprite sprite_of_look(const ui *ui, const appearance *look)
{
    bool unicode = ui->canvas.unicode && *look->unicode && fits_the_grid(look->unicode);
    const char *text = unicode ? look->unicode : look->glyph;
    style style = {colour_find(look->colour), colour_find(look->background), 0};
    sprite made = {.styles = {style, style}};
    for (int column = 0; column < TILE_COLUMNS; column++) {
        uint32_t code = text_next(&text);
        made.codes[column] = code && !text_is_control(code) ? code : ' ';
    }
    return made;
}

/* Enemies have their own colours; everybody else has the colour of their side. */
static sprite plain_sprite(const ui *ui, const actor *actor)
{
    const creature *kind = guise_kind(ui->game, actor);
    side side = guise_side(ui->game, actor);
    bool is_player = actor == game_player(ui->game);
    char initial = *actor->name > ' ' && *actor->name < 0x7f ? *actor->name : 'a';
    sprite made = {.codes = {is_player ? '@' : (uint32_t)initial, ' '},
                   .styles = {PLAIN(COLOUR_NONE)}};
    if (kind)
        made.codes[0] = sprite_of_look(ui, &kind->look).codes[0];
    made.styles[0] = STYLE(colour_of_side(side), sprite_side_attributes(side));
    /* A terminal with few colours may have no underline, as the Linux console has none. */
    if (side == SIDE_FRIEND && ui->canvas.palette.colours < 256)
        made.styles[0].paper = COLOUR_DARK_BLUE;
    if (is_player)
        made.styles[0] = STYLE(COLOUR_BRIGHT, BOLD);
    else if (kind && side == SIDE_HOSTILE && kind->side == SIDE_HOSTILE)
        made.styles[0].ink = colour_find(kind->look.colour);
    return made;
}

static void put_on_disguise(const ui *ui, const actor *actor, sprite *sprite)
{
    const content *content = ui->game->content;
    dc_status_view view;
    for (int32_t i = 0; dc_view_status(ui->game->world, actor->handle, i, &view, sizeof view);
         i++) {
        const disguise *look = *view.look ? skin_look(ui->skin, view.look) : NULL;
        int32_t kind = *view.look ? content_find(content, TABLE_CREATURE, view.look) : NO_REFERENCE;
        if (look) {
            sprite->codes[0] = (uint32_t)look->glyph[0];
            sprite->styles[0].ink = (uint8_t)look->colour;
        } else if (kind != NO_REFERENCE) {
            struct sprite worn = sprite_of_look(ui, &content->creatures.items[kind].look);
            sprite->codes[0] = worn.codes[0];
            sprite->styles[0].ink = worn.styles[0].ink;
        }
    }
}

int sprite_overlays(const ui *ui, const actor *actor, named_overlay all[SPRITE_OVERLAY_LIMIT])
{
    const game *game = ui->game;
    const char *const states[] = {
        dc_time_left(game->world, actor->handle, DC_TIMER_BUBBLE) > 0 ? "bubble" : NULL,
        actor_is_downed(game, actor) ? "downed" : NULL, actor->held_by ? "held" : NULL};
    _Static_assert(SPRITE_OVERLAY_LIMIT == STATUS_INFO_LIMIT + COUNT_OF(states), "all must fit");
    int found = 0;
    for (int index = 0; index < COUNT_OF(states); index++)
        if (states[index] && skin_overlay(ui->skin, states[index]))
            all[found++] = (named_overlay){states[index], *skin_overlay(ui->skin, states[index])};
    status_info statuses[STATUS_INFO_LIMIT];
    for (int index = 0, count = status_info_list(ui, actor, statuses); index < count; index++)
        if (statuses[index].overlay.mark[0])
            all[found++] =
                (named_overlay){dc_name(game->world, DC_NAMES_STATUS, statuses[index].status),
                                statuses[index].overlay};
    return found;
}

/* The characters that an overlay shows in turn. Returns how many. */
static int frames_of(const ui *ui, const overlay *overlay, uint32_t frames[OVERLAY_FRAMES])
{
    bool unicode = ui->canvas.unicode && *overlay->symbols && fits_the_grid(overlay->symbols);
    const char *text = unicode                             ? overlay->symbols
                       : ui->animation && *overlay->frames ? overlay->frames
                                                           : overlay->mark;
    int count = 0;
    do
        frames[count++] = *text ? text_next(&text) : ' ';
    while (*text && ui->animation && count < OVERLAY_FRAMES);
    return count;
}

uint32_t sprite_chip_mark(const ui *ui, const overlay *overlay, int64_t frame)
{
    uint32_t frames[OVERLAY_FRAMES];
    return frames[frame % frames_of(ui, overlay, frames)];
}

void sprite_write_chip(const ui *ui, pen *pen, const overlay *overlay)
{
    pen_put(pen, STYLE(overlay->colour, overlay->mark[0] ? REVERSE : 0),
            sprite_chip_mark(ui, overlay, 0));
}

sprite sprite_of_actor(const ui *ui, const actor *actor)
{
    sprite made = plain_sprite(ui, actor);
    named_overlay all[SPRITE_OVERLAY_LIMIT];
    if (guise_of(ui->game, actor) == NO_REFERENCE)
        put_on_disguise(ui, actor, &made);
    int count = sprite_overlays(ui, actor, all);
    if (count == 0)
        return made;
    for (int index = count - 1; index >= 0; index--)
        if (all[index].overlay.tint != COLOUR_NONE)
            made.styles[0].ink = (uint8_t)all[index].overlay.tint;
    int64_t beat = ui->animation ? ui->clock / OVERLAY_BEAT : 0;
    const overlay *shown = &all[beat / BEATS_EACH % count].overlay;
    uint32_t frames[OVERLAY_FRAMES];
    made.codes[1] = sprite_chip_mark(ui, shown, beat);
    made.styles[1] = STYLE(shown->colour, REVERSE | (count > 1 ? UNDERLINE : 0));
    made.animated = count > 1 || frames_of(ui, shown, frames) > 1;
    return made;
}

void sprite_write(pen *pen, sprite sprite)
{
    pen->canvas->animated |= sprite.animated;
    for (int column = 0; column < TILE_COLUMNS; column++)
        pen_put(pen, sprite.styles[column], sprite.codes[column]);
}
