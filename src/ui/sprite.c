/* An actor's left column is its glyph, in the colour of its side whatever its state. The right
 * column shows its overlays in turn, timed by the interface's clock. */
#include "ui/sprite.h"

#include <string.h>

#include "base/text.h"
#include "sim/actor.h"
#include "ui/phrase.h"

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

static const char *text_of_look(const ui *ui, const appearance *look)
{
    bool unicode = ui->canvas.unicode && *look->unicode && fits_the_grid(look->unicode);
    return unicode ? look->unicode : look->glyph;
}

uint32_t sprite_glyph_of_look(const ui *ui, const appearance *look)
{
    const char *text = text_of_look(ui, look);
    uint32_t code = text_next(&text);
    return code && !text_is_control(code) ? code : ' ';
}

sprite sprite_of_look(const ui *ui, const appearance *look)
{
    const char *text = text_of_look(ui, look);
    style style = {colour_find(look->colour), colour_find(look->background), 0};
    sprite made = {.styles = {style, style}};
    for (int column = 0; column < TILE_COLUMNS; column++) {
        uint32_t code = text_next(&text);
        made.codes[column] = code && !text_is_control(code) ? code : ' ';
    }
    return made;
}

uint32_t sprite_glyph(const ui *ui, const actor *actor)
{
    const game *game = ui->game;
    const creature *kind = guise_kind(game, actor);
    dc_status_view view;
    for (int32_t i = 0; guise_of(game, actor) == NO_REFERENCE &&
                        dc_view_status(game->world, actor->handle, i, &view, sizeof view);
         i++) {
        const disguise *look = *view.look ? LIST_FIND(ui->skin->looks, view.look) : NULL;
        int32_t worn =
            *view.look ? content_find(game->content, TABLE_CREATURE, view.look) : NO_REFERENCE;
        if (look)
            return (uint32_t)look->glyph[0];
        if (worn != NO_REFERENCE)
            kind = &game->content->creatures.items[worn];
    }
    if (kind)
        return sprite_glyph_of_look(ui, &kind->look);
    if (actor == game_player(game))
        return '@';
    return *actor->name > ' ' && *actor->name < 0x7f ? (uint32_t)*actor->name : 'a';
}

static sprite plain_sprite(const ui *ui, const actor *actor)
{
    side side = guise_side(ui->game, actor);
    sprite made = {.codes = {sprite_glyph(ui, actor), ' '},
                   .styles = {STYLE(colour_of_side(side), sprite_side_attributes(side))}};
    /* A terminal with few colours may have no underline, as the Linux console has none. */
    if (side == SIDE_FRIEND && ui->canvas.palette.colours < 256)
        made.styles[0].paper = COLOUR_DARK_BLUE;
    if (actor == game_player(ui->game))
        made.styles[0] = STYLE(COLOUR_BRIGHT, BOLD);
    return made;
}

int sprite_overlays(const ui *ui, const actor *actor, overlay all[SPRITE_OVERLAY_LIMIT])
{
    const game *game = ui->game;
    const char *const states[] = {
        dc_time_left(game->world, actor->handle, DC_TIMER_BUBBLE) > 0 ? "bubble" : NULL,
        dc_time_left(game->world, actor->handle, DC_TIMER_INVULNERABLE) > 0 ? "invulnerable" : NULL,
        actor_is_downed(game, actor) ? "downed" : NULL, actor->held_by ? "held" : NULL};
    _Static_assert(SPRITE_OVERLAY_LIMIT == STATUS_INFO_LIMIT + COUNT_OF(states), "all must fit");
    int found = 0;
    for (int index = 0; index < COUNT_OF(states); index++) {
        const overlay *known = states[index] ? LIST_FIND(ui->skin->overlays, states[index]) : NULL;
        if (!known)
            continue;
        all[found] = *known;
        if (!*known->label)
            text_copy(all[found].label, sizeof all[found].label, known->id);
        found++;
    }
    status_info statuses[STATUS_INFO_LIMIT];
    for (int index = 0, count = status_info_list(ui, actor, statuses); index < count; index++)
        if (statuses[index].overlay.mark[0])
            all[found++] = statuses[index].overlay;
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

static int picture_frames(const ui *ui, const overlay *overlay)
{
    return ui->canvas.unicode && fits_the_grid(overlay->picture)
               ? text_columns(overlay->picture) / PICTURE_COLUMNS
               : 0;
}

phrase sprite_overlay_text(const ui *ui, const overlay *overlay, bool pictured, int64_t frame)
{
    phrase made = {""};
    int frames = picture_frames(ui, overlay);
    if (!pictured || frames == 0) {
        text_encode(sprite_chip_mark(ui, overlay, frame), made.text);
        return made;
    }
    const char *text = overlay->picture;
    for (int64_t skipped = frame % frames * PICTURE_COLUMNS; skipped > 0; skipped--)
        text_next(&text);
    for (size_t column = 0, used = 0; column < PICTURE_COLUMNS; column++) {
        uint32_t code = text_next(&text);
        used += (size_t)text_encode(code == '_' ? ' ' : code, made.text + used);
    }
    return made;
}

bool sprite_overlay_moves(const ui *ui, const overlay *overlay)
{
    uint32_t frames[OVERLAY_FRAMES];
    return picture_frames(ui, overlay) > 1 || frames_of(ui, overlay, frames) > 1;
}

void sprite_write_chip(const ui *ui, pen *pen, const overlay *overlay)
{
    pen_put(pen, STYLE(overlay->colour, overlay->mark[0] ? REVERSE : 0),
            sprite_chip_mark(ui, overlay, 0));
}

sprite sprite_of_actor(const ui *ui, const actor *actor)
{
    sprite made = plain_sprite(ui, actor);
    overlay all[SPRITE_OVERLAY_LIMIT];
    int count = sprite_overlays(ui, actor, all);
    if (count == 0)
        return made;
    int64_t beat = ui->animation ? ui->clock / OVERLAY_BEAT : 0;
    const overlay *shown = &all[beat / BEATS_EACH % count];
    uint32_t frames[OVERLAY_FRAMES];
    made.codes[1] = sprite_chip_mark(ui, shown, beat);
    made.styles[1] =
        STYLE(shown->tint ? shown->tint : shown->colour, REVERSE | (count > 1 ? UNDERLINE : 0));
    made.animated = count > 1 || frames_of(ui, shown, frames) > 1;
    return made;
}

void sprite_write(pen *pen, sprite sprite)
{
    pen->canvas->animated |= sprite.animated;
    for (int column = 0; column < TILE_COLUMNS; column++)
        pen_put(pen, sprite.styles[column], sprite.codes[column]);
}

phrase sprite_text(sprite sprite)
{
    phrase made = {""};
    text_encode(sprite.codes[1], made.text + text_encode(sprite.codes[0], made.text));
    return made;
}
