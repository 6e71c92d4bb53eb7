/* Compares what is in sight after each command with what was before. Anything new stops a
 * journey; a new danger also discards the keys typed ahead. */
#include "view/watch.h"

#include "sim/actor.h"
#include "ui/narrate.h"
#include "view/panel.h"

static bool is_among(const dc_actor *known, int32_t count, dc_actor who)
{
    for (int32_t index = 0; index < count; index++)
        if (known[index] == who)
            return true;
    return false;
}

/* An enemy raises the alarm each time that it comes into sight; a stranger, only the first time. */
static void watch_people(const game *game, watch *watch)
{
    int32_t known = watch->foes.count;
    LIST_EACH (const actor, each, game->actors) {
        if (!each->present || !player_sees(game, each->at))
            continue;
        side side = guise_side(game, each);
        if (side == SIDE_HOSTILE && actor_is_up(game, each)) {
            watch->danger |= !is_among(watch->foes.items, known, each->handle);
            LIST_PUSH(watch->foes, each->handle);
        } else if (side != SIDE_ALLY &&
                   !is_among(watch->met.items, watch->met.count, each->handle)) {
            watch->alarmed = true;
            LIST_PUSH(watch->met, each->handle);
        }
    }
    watch->foes.count -= known;
    for (int32_t index = 0; index < watch->foes.count; index++)
        watch->foes.items[index] = watch->foes.items[known + index];
}

static void watch_things(const game *game, watch *watch)
{
    int32_t finds = 0;
    bool zone_in_sight = false;
    LIST_EACH (const loot, each, game->loot)
        finds += each->seen;
    LIST_EACH (const zone, each, game->zones)
        zone_in_sight = zone_in_sight || player_sees(game, each->at);
    watch->alarmed |= finds > watch->loot_seen || zone_in_sight > watch->zone_in_sight;
    watch->loot_seen = finds;
    watch->zone_in_sight = zone_in_sight;
}

static void watch_health(const game *game, watch *watch)
{
    const actor *player = game_player(game);
    int32_t hp = guise_hp(game, player);
    watch->alarmed |= hp < watch->hp;
    watch->danger |=
        hp < watch->hp && colour_of_health(hp, guise_max_hp(game, player)) == COLOUR_DANGER;
    watch->hp = hp;
}

static bool is_of_the_squad(const game *game, const actor *actor)
{
    return actor && actor->present && actor_side(game, actor) == SIDE_ALLY &&
           !actor_has_trait(game, actor, CREATURE_FRAIL);
}

static dc_status_def definition_of(const game *game, int32_t status)
{
    dc_status_def def = {0};
    dc_get_status_def(game->world, status, &def, sizeof def);
    return def;
}

const actor *watch_downed(const game *game)
{
    LIST_EACH (const actor, each, game->actors)
        if (is_of_the_squad(game, each) && actor_is_downed(game, each) &&
            !actor_info(game, each)->reviver)
            return each;
    return NULL;
}

const actor *watch_doomed(const game *game)
{
    dc_status_view view;
    LIST_EACH (const actor, each, game->actors)
        for (int32_t i = 0; is_of_the_squad(game, each) &&
                            dc_view_status(game->world, each->handle, i, &view, sizeof view);
             i++)
            if (definition_of(game, view.status).flags & DC_STATUS_KNOCKS_OUT_ON_EXPIRY)
                return each;
    return NULL;
}

/* Harm to the squad, or a new ailment. What the ground alone does, such as mud or oil, is none. */
static void watch_squad(const game *game, watch *watch, const dc_event *event)
{
    const actor *target = game_actor(game, event->target);
    if (!target || actor_side(game, target) != SIDE_ALLY ||
        actor_has_trait(game, target, CREATURE_FRAIL))
        return;
    watch->danger |= event->type == DC_EVENT_DOWNED || event->type == DC_EVENT_KILLED;
    watch->alarmed |= event->type == DC_EVENT_DAMAGE;
    if (event->type != DC_EVENT_STATUS_ON)
        return;
    dc_status_def def = definition_of(game, event->status);
    bool ails = def.type == DC_TYPE_DAMAGE_OVER_TIME || def.type == DC_TYPE_DEBUFF ||
                def.flags & DC_STATUS_FORCES;
    bool from_ground = event->kind == DC_KIND_DOT && def.type == DC_TYPE_DEBUFF;
    watch->alarmed |= ails && !from_ground;
    watch->danger |= (def.flags & DC_STATUS_KNOCKS_OUT_ON_EXPIRY) != 0;
}

static void watch_event(ui *ui, const game_event *event)
{
    watch *watch = ui->watch;
    watch->danger |= event->type == EVENT_FUSE_LIT && event->seen &&
                     event->source != game_player(ui->game)->handle;
    watch->alarmed |= narrate_is_news(event);
    if (event->type == EVENT_RULE)
        watch_squad(ui->game, watch, &event->rule);
    if (event->type == EVENT_DISTRICT || event->type == EVENT_BOARD) {
        ui->journal.map.camera = NOWHERE;
        ui->journal.map.glow.rows.count = 0;
        watch->met.count = ui->panel->belt.count = 0;
    }
}

void watch_update(ui *ui, int32_t first)
{
    const game *game = ui->game;
    watch *watch = ui->watch;
    watch->danger = watch->alarmed = false;
    for (int32_t index = first; index < game->events.count; index++)
        watch_event(ui, &game->events.items[index]);
    watch_people(game, watch);
    watch_things(game, watch);
    watch_health(game, watch);
    watch->alarmed |= watch->danger;
}

void watch_reset(watch *watch)
{
    LIST_FREE(watch->foes);
    LIST_FREE(watch->met);
    *watch = (struct watch){0};
}
