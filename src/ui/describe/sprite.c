/* An actor's left column is its glyph, styled by its side and changed by any disguise. The right
 * column shows its overlays in turn, timed by the interface's clock. */
#include "ui/describe/sprite.h"

#include <string.h>

#include "base/text.h"
#include "sim/actors/actor.h"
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
    const creature *kind = game_kind(ui->game, actor);
    side side = actor_side(ui->game, actor);
    bool is_player = actor == game_player(ui->game);
    char initial = *actor->name > ' ' && *actor->name < 0x7f ? *actor->name : 'a';
    sprite made = {.codes = {is_player ? '@' : (uint32_t)initial, ' '},
                   .styles = {PLAIN(COLOUR_NONE)}};
    if (kind)
        made.codes[0] = sprite_of_look(ui, &kind->look).codes[0];
    made.styles[0] = STYLE(colour_of_side(side), sprite_side_attributes(side));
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

/* The overlays that take turns beside an actor, the gravest first. */
static int gather_overlays(const ui *ui, const actor *actor, const status_info *statuses, int count,
                           const overlay **all)
{
    const game *game = ui->game;
    const char *const states[] = {
        dc_time_left(game->world, actor->handle, DC_TIMER_BUBBLE) > 0 ? "bubble" : NULL,
        actor_is_downed(game, actor) ? "downed" : NULL, actor->held_by ? "held" : NULL};
    int found = 0;
    for (int index = 0; index < COUNT_OF(states); index++)
        if (states[index] && (all[found] = skin_overlay(ui->skin, states[index])))
            found++;
    for (int index = 0; index < count; index++)
        if (statuses[index].overlay.mark[0])
            all[found++] = &statuses[index].overlay;
    return found;
}

sprite sprite_of_actor(const ui *ui, const actor *actor)
{
    sprite made = plain_sprite(ui, actor);
    status_info statuses[STATUS_INFO_LIMIT];
    const overlay *all[STATUS_INFO_LIMIT + 3];
    int status_count = status_info_list(ui, actor, statuses);
    put_on_disguise(ui, actor, &made);
    int count = gather_overlays(ui, actor, statuses, status_count, all);
    if (count == 0)
        return made;
    for (int index = count - 1; index >= 0; index--)
        if (all[index]->tint != COLOUR_NONE)
            made.styles[0].ink = (uint8_t)all[index]->tint;
    int64_t beat = ui->animation ? ui->clock / OVERLAY_BEAT : 0;
    const overlay *shown = all[beat / BEATS_EACH % count];
    int frames = ui->animation ? (int)strlen(shown->frames) : 0;
    made.codes[1] = (uint32_t)(frames > 0 ? shown->frames[beat % frames] : shown->mark[0]);
    made.styles[1] = STYLE(shown->colour, BOLD | (count > 1 ? UNDERLINE : 0));
    made.animated = count > 1 || frames > 1;
    return made;
}

void sprite_write(pen *pen, sprite sprite)
{
    pen->canvas->animated |= sprite.animated;
    for (int column = 0; column < TILE_COLUMNS; column++)
        pen_put(pen, sprite.styles[column], sprite.codes[column]);
}
