/* Noticing what is new: it stops a journey, and if it is a danger it drops the keys typed ahead. */
#include "sim/actors/actor.h"
#include "ui/stage.h"

static bool is_among(const dc_actor *known, int32_t count, dc_actor who)
{
    for (int32_t index = 0; index < count; index++)
        if (known[index] == who)
            return true;
    return false;
}

/* An enemy is news each time that it appears; a stranger, only the first time. */
static void watch_people(const game *game, stage *stage)
{
    int32_t known = stage->foes.count;
    LIST_EACH (const actor, each, game->actors) {
        if (!each->present || !player_sees(game, each->at))
            continue;
        side side = actor_side(game, each);
        if (side == SIDE_HOSTILE && actor_is_up(game, each)) {
            stage->danger |= !is_among(stage->foes.items, known, each->handle);
            LIST_PUSH(stage->foes, each->handle);
        } else if (side != SIDE_ALLY &&
                   !is_among(stage->met.items, stage->met.count, each->handle)) {
            stage->alarmed = true;
            LIST_PUSH(stage->met, each->handle);
        }
    }
    stage->foes.count -= known;
    for (int32_t index = 0; index < stage->foes.count; index++)
        stage->foes.items[index] = stage->foes.items[known + index];
}

static void watch_things(const game *game, stage *stage)
{
    int32_t finds = 0;
    bool zone_in_sight = false;
    LIST_EACH (const loot, each, game->loot)
        finds += each->seen;
    LIST_EACH (const zone, each, game->zones)
        zone_in_sight = zone_in_sight || player_sees(game, each->at);
    stage->alarmed |= finds > stage->loot_seen || zone_in_sight > stage->zone_in_sight;
    stage->loot_seen = finds;
    stage->zone_in_sight = zone_in_sight;
}

static void watch_health(const game *game, stage *stage)
{
    const actor *player = game_player(game);
    int32_t hp = actor_hp(game, player);
    stage->alarmed |= hp < stage->hp;
    stage->danger |=
        hp < stage->hp && health_colour(hp, actor_max_hp(game, player)) == COLOUR_DANGER;
    stage->hp = hp;
}

static void watch_event(ui *ui, const game_event *event)
{
    stage *stage = ui->stage;
    stage->danger |= event->type == EVENT_FUSE_LIT && event->seen &&
                     event->source != game_player(ui->game)->handle;
    stage->alarmed |= event->type >= EVENT_PHASE;
    if (event->type == EVENT_DISTRICT) {
        ui->journal.camera = NOWHERE;
        ui->journal.glow.rows.count = 0;
        stage->met.count = 0;
    }
}

void keep_watch(ui *ui, int32_t first)
{
    const game *game = ui->game;
    stage *stage = ui->stage;
    stage->danger = stage->alarmed = false;
    for (int32_t index = first; index < game->events.count; index++)
        watch_event(ui, &game->events.items[index]);
    watch_people(game, stage);
    watch_things(game, stage);
    watch_health(game, stage);
    stage->alarmed |= stage->danger;
}
