/* Creatures with their overlays, and the looks of things. */
#include <string.h>

#include "base/text.h"
#include "sim/actors/actor.h"
#include "ui/stage.h"

enum { BEATS_EACH = 3 }; /* for which one of several overlays has the cell */

unsigned side_attributes(side side)
{
    static const unsigned attributes[SIDE_COUNT] = {
        [SIDE_ALLY] = REVERSE, [SIDE_FRIEND] = UNDERLINE, [SIDE_HOSTILE] = BOLD};
    return attributes[side];
}

static bool is_harmful(dc_status_type type)
{
    return type == DC_TYPE_DAMAGE_OVER_TIME || type == DC_TYPE_DEBUFF;
}

static overlay overlay_named(const ui *ui, const char *name, const char *id, dc_status_type type)
{
    const overlay *known = skin_overlay(ui->skin, *id ? id : name);
    if (known && (!*id || text_equal(id, name)))
        return *known;
    overlay made = {.colour = is_harmful(type) ? COLOUR_WARNING : COLOUR_GOOD,
                    .gravity = is_harmful(type) ? 50 : 10};
    if (known)
        made = *known;
    else if (type != DC_TYPE_COOLDOWN && type != DC_TYPE_OUTFIT)
        made.mark[0] = *name > ' ' && *name < 0x7f ? *name : '*';
    text_format(made.word, sizeof made.word, "under %s", spaced(name).text);
    return made;
}

overlay overlay_of(const ui *ui, int32_t status)
{
    dc_status_def def;
    if (dc_get_status_def(ui->game->world, status, &def, sizeof def) != DC_OK)
        return (overlay){0};
    overlay found = overlay_named(ui, def.name, def.overlay, def.type);
    if (def.flags & DC_STATUS_KNOCKS_OUT)
        found.mark[0] = '\0';
    return found;
}

static int add_ailment(const ui *ui, const dc_status_view *view, int32_t index, ailment *all,
                       int count)
{
    for (ailment *same = all; same < all + count; same++)
        if (same->status == view->status) {
            same->instances++;
            same->index = view->time_left > same->time_left ? index : same->index;
            same->time_left = view->time_left > same->time_left ? view->time_left : same->time_left;
            return count;
        }
    if (count == AILMENT_LIMIT)
        return count;
    ailment fresh = {view->status,
                     1,
                     index,
                     view->time_left,
                     is_harmful(view->type),
                     overlay_named(ui, view->name, view->overlay, view->type)};
    int slot = count;
    for (; slot > 0 && all[slot - 1].overlay.gravity < fresh.overlay.gravity; slot--)
        all[slot] = all[slot - 1];
    all[slot] = fresh;
    return count + 1;
}

int actor_ailments(const ui *ui, const actor *actor, ailment ailments[AILMENT_LIMIT])
{
    int count = 0;
    dc_status_view view;
    for (int32_t i = 0; dc_view_status(ui->game->world, actor->handle, i, &view, sizeof view); i++)
        if (view.type != DC_TYPE_COOLDOWN)
            count = add_ailment(ui, &view, i, ailments, count);
    return count;
}

/* A wide character, such as an emoji, would push the rest of the map's row aside. */
static bool fits_the_grid(const char *text)
{
    while (*text)
        if (code_columns(text_next(&text)) != 1)
            return false;
    return true;
}

figure figure_of_look(const ui *ui, const appearance *look)
{
    bool unicode = ui->canvas.unicode && *look->unicode && fits_the_grid(look->unicode);
    const char *text = unicode ? look->unicode : look->glyph;
    style style = {colour_find(look->colour), colour_find(look->background), 0};
    figure made = {.styles = {style, style}};
    for (int column = 0; column < TILE_COLUMNS; column++) {
        uint32_t code = text_next(&text);
        made.codes[column] = code && !text_is_control(code) ? code : ' ';
    }
    return made;
}

/* Enemies are told apart by their own colours; everybody else wears the side's. */
static figure plain_figure(const ui *ui, const actor *actor)
{
    const creature *kind = game_kind(ui->game, actor);
    side side = actor_side(ui->game, actor);
    bool is_player = actor == game_player(ui->game);
    char initial = *actor->name > ' ' && *actor->name < 0x7f ? *actor->name : 'a';
    figure made = {{is_player ? '@' : (uint32_t)initial, ' '}, {PLAIN(COLOUR_NONE)}};
    if (kind)
        made.codes[0] = figure_of_look(ui, &kind->look).codes[0];
    made.styles[0] = STYLE(side_colour(side), side_attributes(side));
    if (is_player)
        made.styles[0] = STYLE(COLOUR_BRIGHT, BOLD);
    else if (kind && side == SIDE_HOSTILE && kind->side == SIDE_HOSTILE)
        made.styles[0].ink = colour_find(kind->look.colour);
    return made;
}

static void put_on_disguise(const ui *ui, const actor *actor, figure *figure)
{
    const content *content = ui->game->content;
    dc_status_view view;
    for (int32_t i = 0; dc_view_status(ui->game->world, actor->handle, i, &view, sizeof view);
         i++) {
        const disguise *look = *view.look ? skin_look(ui->skin, view.look) : NULL;
        int32_t kind = *view.look ? content_find(content, TABLE_CREATURE, view.look) : NO_REFERENCE;
        if (look) {
            figure->codes[0] = (uint32_t)look->glyph[0];
            figure->styles[0].ink = (uint8_t)look->colour;
        } else if (kind != NO_REFERENCE) {
            struct figure worn = figure_of_look(ui, &content->creatures.items[kind].look);
            figure->codes[0] = worn.codes[0];
            figure->styles[0].ink = worn.styles[0].ink;
        }
    }
}

/* The overlays that take turns beside an actor, the gravest first. */
static int gather_overlays(const ui *ui, const actor *actor, const ailment *ailments, int count,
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
        if (ailments[index].overlay.mark[0])
            all[found++] = &ailments[index].overlay;
    return found;
}

figure figure_of_actor(const ui *ui, const actor *actor)
{
    figure made = plain_figure(ui, actor);
    ailment ailments[AILMENT_LIMIT];
    const overlay *all[AILMENT_LIMIT + 3];
    int ailment_count = actor_ailments(ui, actor, ailments);
    if (ailment_count > 0)
        put_on_disguise(ui, actor, &made);
    int count = gather_overlays(ui, actor, ailments, ailment_count, all);
    if (count == 0)
        return made;
    for (int index = count - 1; index >= 0; index--)
        if (all[index]->tint != COLOUR_NONE)
            made.styles[0].ink = (uint8_t)all[index]->tint;
    int64_t beat = ui->animation ? ui->stage->clock / OVERLAY_BEAT : 0;
    const overlay *shown = all[beat / BEATS_EACH % count];
    int frames = ui->animation ? (int)strlen(shown->frames) : 0;
    made.codes[1] = (uint32_t)(frames > 0 ? shown->frames[beat % frames] : shown->mark[0]);
    made.styles[1] = STYLE(shown->colour, BOLD | (count > 1 ? UNDERLINE : 0));
    ui->stage->restless |= count > 1 || frames > 1;
    return made;
}

void pen_figure(pen *pen, figure figure)
{
    for (int column = 0; column < TILE_COLUMNS; column++)
        pen_put(pen, figure.styles[column], figure.codes[column]);
}
