/* Reads an actor's statuses from the core, merges the instances of each, and finds its overlay
 * in the skin. */
#include "ui/describe/status_info.h"

#include "base/text.h"
#include "sim/actors/guise.h"
#include "ui/describe/phrase.h"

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
        made.mark[0] = is_harmful(type) ? '3' : '4'; /* the legend tells such statuses apart */
    text_format(made.word, sizeof made.word, "under %s", phrase_spaced(name).text);
    return made;
}

overlay status_info_overlay(const ui *ui, int32_t status)
{
    dc_status_def def;
    if (dc_get_status_def(ui->game->world, status, &def, sizeof def) != DC_OK)
        return (overlay){0};
    overlay found = overlay_named(ui, def.name, def.overlay, def.type);
    if (def.flags & DC_STATUS_KNOCKS_OUT)
        found.mark[0] = '\0';
    return found;
}

static int add_status(const ui *ui, const dc_status_view *view, int32_t index, status_info *all,
                      int count)
{
    for (status_info *same = all; same < all + count; same++)
        if (same->status == view->status) {
            same->instances++;
            same->index = view->time_left > same->time_left ? index : same->index;
            same->time_left = view->time_left > same->time_left ? view->time_left : same->time_left;
            return count;
        }
    if (count == STATUS_INFO_LIMIT)
        return count;
    status_info fresh = {view->time_left, view->status, 1, index,
                         overlay_named(ui, view->name, view->overlay, view->type)};
    int slot = count;
    for (; slot > 0 && all[slot - 1].overlay.gravity < fresh.overlay.gravity; slot--)
        all[slot] = all[slot - 1];
    all[slot] = fresh;
    return count + 1;
}

int status_info_list(const ui *ui, const actor *actor, status_info statuses[STATUS_INFO_LIMIT])
{
    int count = 0;
    dc_status_view view;
    for (int32_t i = 0; dc_view_status(ui->game->world, actor->handle, i, &view, sizeof view); i++)
        if (view.type != DC_TYPE_COOLDOWN &&
            !(*view.look && guise_of(ui->game, actor) != NO_REFERENCE))
            count = add_status(ui, &view, i, statuses, count);
    return count;
}

bool status_info_knocks_out(const game *game, int32_t status)
{
    dc_status_def def;
    return dc_get_status_def(game->world, status, &def, sizeof def) == DC_OK &&
           (def.flags & DC_STATUS_KNOCKS_OUT);
}

dc_time status_info_cooldown(const game *game, int32_t item)
{
    dc_actor player = game_player(game)->handle;
    dc_status_view view;
    for (int32_t i = 0; dc_view_status(game->world, player, i, &view, sizeof view); i++)
        if (view.type == DC_TYPE_COOLDOWN && text_equal(view.affects, game_item(game, item)->id))
            return view.time_left;
    return 0;
}
