/* How often a throw is a dilemma, and which content a run meets. */
#include "study/audit.h"

#include "ai/scene.h"
#include "sim/actors/pack.h"
#include "sim/combat/charge.h"

/* The two ways to count a throw's damage. */
enum { DEALT, HP_TAKEN, YARDSTICKS };

typedef struct throw_effect {
    bool hits_enemy, hits_other;
    int64_t damage[YARDSTICKS]; /* to enemies */
} throw_effect;

static throw_effect effect_of(const scene *scene, const charge *charge)
{
    const game *game = scene->game;
    throw_effect effect = {0};
    LIST_EACH (const sighting, each, scene->seen) {
        if (each->relation == DC_RELATION_SELF || !charge_reaches(game, charge, each->at))
            continue;
        if (each->relation != DC_RELATION_HOSTILE) {
            effect.hits_other = true;
            continue;
        }
        dc_hit hit;
        const dc_outcome *outcome;
        charge_hit(game, charge, each->actor, &hit);
        effect.hits_enemy = true;
        if (dc_forecast(game->world, &hit, &outcome) == DC_OK) {
            effect.damage[DEALT] += outcome->trace.amounts[DC_STAGE_DEFENSE];
            effect.damage[HP_TAKEN] += outcome->hp_lost;
        }
    }
    return effect;
}

static bool beats(throw_effect one, throw_effect other, int yardstick)
{
    if (!one.hits_enemy || !other.hits_enemy)
        return one.hits_enemy;
    int64_t lead = one.damage[yardstick] - other.damage[yardstick];
    return lead > 0 || (lead == 0 && other.hits_other && !one.hits_other);
}

static void try_every_tile(const scene *scene, int32_t item, throw_effect best[YARDSTICKS])
{
    const game *game = scene->game;
    point from = scene->self->at;
    int range = item_range(game, scene->self, item);
    charge charge = charge_prepare(game, scene->self, item, from);
    for (charge.at.y = from.y - range; charge.at.y <= from.y + range; charge.at.y++)
        for (charge.at.x = from.x - range; charge.at.x <= from.x + range; charge.at.x++) {
            throw_effect effect = effect_of(scene, &charge);
            command throw = command_to_use(game, item, charge.at);
            for (int yardstick = 0; yardstick < YARDSTICKS; yardstick++)
                if (beats(effect, best[yardstick], yardstick) &&
                    check_command(game, scene->self, throw) == ACCEPTED)
                    best[yardstick] = effect;
        }
}

void audit_dilemma(tally *tally, const game *game)
{
    const actor *player = game_player(game);
    scene scene = scene_take(game, player, (harm_weights){0});
    throw_effect best[YARDSTICKS] = {0};
    PACK_EACH (held, game, player) {
        const item *item = game_item(game, held->item);
        if (scene.foes > 0 && item->class == CLASS_GRENADE && !(item->traits & ITEM_HELPFUL))
            try_every_tile(&scene, held->item, best);
    }
    tally->counts[MEASURE_THROW_TURNS] += best[DEALT].hits_enemy;
    tally->counts[MEASURE_DILEMMA_TURNS] += best[DEALT].hits_other;
    tally->counts[MEASURE_COSTLY_TURNS] += best[HP_TAKEN].hits_other;
}

void audit_appearances(const game *game, audit_witness *witness, void *context)
{
    LIST_EACH (const game_event, event, game->events) {
        if (event->type == EVENT_RULE && event->rule.type == DC_EVENT_STATUS_ON)
            witness(context, TABLE_STATUS, event->rule.status);
        if (event->item != NO_REFERENCE)
            witness(context, TABLE_ITEM, event->item);
    }
    LIST_EACH (actor *const, each, game->living)
        if ((*each)->kind != NO_REFERENCE && player_sees(game, (*each)->at))
            witness(context, TABLE_CREATURE, (*each)->kind);
    PACK_EACH (held, game, game_player(game))
        witness(context, TABLE_ITEM, held->item);
    LIST_EACH (const loot, each, game->loot)
        if (each->seen)
            witness(context, TABLE_ITEM, each->item);
}
