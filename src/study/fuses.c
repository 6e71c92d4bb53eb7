/* A fuse is known by its action. Its victims are those whom that action harms at the instant of the
 * burst, chain reactions included. */
#include "study/fuses.h"

#include "sim/combat/charge.h"

void fuses_note_command(tally *tally, const game *game, command command)
{
    const actor *player = game_player(game);
    bool lights = command.verb == VERB_THROW && check_command(game, player, command) == ACCEPTED &&
                  item_fuse(game, player, command.what) > 0 &&
                  forecast_command(game, player, command, &tally->forecast) == ACCEPTED &&
                  tally->forecast.item == command.what;
    if (!lights)
        return;
    /* A copy of the world gives the id that the real throw will take. */
    dc_world *world = tally->forecast.scratch->world;
    world_or_abort(dc_world_copy(world, game->world));
    uint64_t action = dc_new_action(world);
    LIST_PUSH(tally->fuse_victims, (fuse_victim){action, DC_NOBODY, true, true});
    LIST_EACH (const victim, each, tally->forecast.victims)
        if (each->harmed)
            LIST_PUSH(tally->fuse_victims, (fuse_victim){action, each->who, true, false});
}

static void note_harm(tally *tally, const dc_event *rule)
{
    bool is_watched = false;
    LIST_EACH (fuse_victim, each, tally->fuse_victims) {
        is_watched |= each->action == rule->cause.action;
        if (each->action == rule->cause.action && each->who == rule->target) {
            each->harmed = true;
            return;
        }
    }
    if (is_watched)
        LIST_PUSH(tally->fuse_victims,
                  (fuse_victim){rule->cause.action, rule->target, false, true});
}

static bool is_burning(const game *game, uint64_t action)
{
    LIST_EACH (const charge, fuse, game->fuses)
        if (fuse->cause.action == action)
            return true;
    return false;
}

static void judge(tally *tally, uint64_t action)
{
    bool exact = true;
    for (int32_t i = tally->fuse_victims.count - 1; i >= 0; i--)
        if (tally->fuse_victims.items[i].action == action) {
            exact &= tally->fuse_victims.items[i].forecast == tally->fuse_victims.items[i].harmed;
            LIST_REMOVE(tally->fuse_victims, i);
        }
    tally->counts[MEASURE_FUSED_THROWS]++;
    tally->counts[MEASURE_FUSED_AS_FORECAST] += exact;
}

void fuses_note_events(tally *tally, const game *game)
{
    LIST_EACH (const game_event, event, game->events)
        if (event->type == EVENT_RULE && event->rule.harmed && event->rule.kind != DC_KIND_DOT)
            note_harm(tally, &event->rule);
    for (int32_t i = 0; i < tally->fuse_victims.count; i++)
        if (!is_burning(game, tally->fuse_victims.items[i].action)) {
            judge(tally, tally->fuse_victims.items[i].action);
            i = -1;
        }
}
