/* What a creature sees, and what harm to each of those is worth to it. */
#include "ai/harm.h"

#include "ai/habits.h"
#include "base/bounds.h"
#include "combat/blast.h"
#include "combat/charge.h"
#include "combat/movement.h"
#include "combat/zone.h"
#include "sim/roster.h"
#include "sim/senses.h"
#include "sim/state.h"

/* Harm. Asks the core what a hit would do, and prices the answer in HP: the damage, plus an
 * allowance for a fall, each status and any anger. The allowances are the AI's opinions, not rules.
 */

enum {
    FELLING = 8,        /* for felling a hostile, on top of the HP that it takes */
    FELLING_OTHER = 45, /* the same, for anyone else */
    BLEEDING = 45,      /* for a hit on someone who is down */
    TURNING = 80,       /* losing someone's trust */
    LAST_WARNING = 4,   /* using up the last hit that they would forgive */
    HINDRANCE_HP = 36,  /* the most HP that a status on a strong creature is priced against */
    HELD = 16,          /* being held by a foe */
    UNSEEN_MIRROR = 12, /* what a caster expects of a spell that will in fact come back */
    BUFF = 7,           /* a buff, in a fight */
    MILD_SHARE = 25,    /* percent of the victim's HP: a status that hinders */
    GRAVE_SHARE = 55,   /* one that takes it out of the fight */
    TAKES_CONTROL = DC_STATUS_RANDOMIZES | DC_STATUS_FORCES | DC_STATUS_RISKY,
};

static int dose_of(const game *game, const item *item, int32_t status, const dc_status_def *def)
{
    LIST_EACH (const affliction, each, item->statuses)
        if (each->amount > 0 && game_bound(game, TABLE_STATUS, each->status) == status)
            return each->amount;
    return def->amount;
}

static int harm_of_hindrance(const dc_status_def *def, int hp)
{
    bool grave = (def->flags & TAKES_CONTROL) || (def->forbids & 1U << DC_ACT_ATTACK);
    return 1 + smaller(hp, HINDRANCE_HP) * (grave ? GRAVE_SHARE : MILD_SHARE) / 100;
}

/* Of a status that is new to a target with so many HP. */
static int harm_of_status(const game *game, const item *item, int32_t status, const actor *target,
                          int hp)
{
    dc_status_def def;
    if (dc_get_status_def(game->world, status, &def, sizeof def) != DC_OK)
        return 0;
    switch (def.type) {
    case DC_TYPE_HEAL_OVER_TIME:
        return -smaller(dose_of(game, item, status, &def), actor_max_hp(game, target) - hp);
    case DC_TYPE_DAMAGE_OVER_TIME:
        return (smaller(dose_of(game, item, status, &def), hp) * 2 + 2) / 3;
    case DC_TYPE_DEBUFF:
        return harm_of_hindrance(&def, hp);
    case DC_TYPE_MIXED:
        if (def.flags & TAKES_CONTROL)
            return harm_of_hindrance(&def, hp);
        break;
    case DC_TYPE_COOLDOWN:
        return 0;
    default:
        break;
    }
    return dc_time_left(game->world, target->handle, DC_TIMER_COMBAT) > 0 ? -BUFF : 0;
}

/* Of a status that it may have already. */
static int harm_of_another(const game *game, const item *item, int32_t status, const actor *target,
                           int hp)
{
    dc_status_def def;
    bool adds = !dc_has_status(game->world, target->handle, status) ||
                (dc_get_status_def(game->world, status, &def, sizeof def) == DC_OK &&
                 def.stacking == DC_STACKING_STACK);
    return adds ? harm_of_status(game, item, status, target, hp) : 0;
}

static int harm_of_cures(const game *game, const item *item, const actor *target, int hp)
{
    int harm = 0;
    LIST_EACH (const int32_t, cure, item->cures) {
        int32_t status = game_bound(game, TABLE_STATUS, *cure);
        if (dc_has_status(game->world, target->handle, status))
            harm -= harm_of_status(game, item, status, target, hp);
    }
    return harm;
}

/* Of the statuses that a blow would end, such as sleep. */
static int harm_ended_by_blow(const game *game, const item *item, const actor *target, int hp)
{
    dc_status_state state;
    dc_status_def def;
    int harm = 0;
    for (int32_t i = 0; dc_inspect_status(game->world, target->handle, i, &state, sizeof state);
         i++)
        if (dc_get_status_def(game->world, state.status, &def, sizeof def) == DC_OK &&
            (def.flags & DC_STATUS_ENDS_ON_BLOW))
            harm += harm_of_status(game, item, state.status, target, hp);
    return harm;
}

static int harm_to_body(const game *game, const item *item, const victim *victim)
{
    const actor *target = game_actor(game, victim->who);
    int hp = actor_hp(game, target);
    if (victim->fate != FATE_STANDS)
        return hp + (actor_team(game, target) == SIDE_HOSTILE ? FELLING : FELLING_OTHER);
    if (actor_is_downed(game, target))
        return victim->harmed ? BLEEDING : 0;
    if (victim->damage > 0 && (item->traits & ITEM_HELPFUL))
        return victim->damage; /* healing that hurts is never worth its side effects */
    hp += victim->healed - victim->damage;
    int harm = victim->damage - victim->healed + harm_of_cures(game, item, target, hp);
    if (victim->damage > 0)
        harm -= harm_ended_by_blow(game, item, target, hp);
    if (!point_equal(victim->from, victim->lands) && (target->held_by || target->hostage))
        harm += target->held_by ? -HELD : HELD;
    for (const struct status_chance *each = victim->statuses;
         each < victim->statuses + victim->status_count; each++)
        harm += harm_of_another(game, item, each->status, target, hp) * each->chance / 100;
    return victim->harmed && harm == 0 ? 1 : harm;
}

harm harm_to_victim(const game *game, const item *item, const victim *victim)
{
    int anger = victim->response == RESPONSE_TURNS ? TURNING : 0;
    if (victim->response == RESPONSE_FORGIVES && victim->hits >= victim->allowed)
        anger = LAST_WARNING;
    return (harm){victim->witness ? 0 : harm_to_body(game, item, victim), anger};
}

int harm_best_help(const game *game, const charge *charge, const actor *target)
{
    const item *item = game_item(game, charge->item);
    const dc_actor_info *info = actor_info(game, target);
    int help = smaller(charge->amount, actor_max_hp(game, target) - info->hp);
    int hp = info->hp + help;
    help -= harm_of_cures(game, item, target, hp);
    LIST_EACH (const affliction, each, item->statuses) {
        int32_t status = game_bound(game, TABLE_STATUS, each->status);
        help -= smaller(0, harm_of_another(game, item, status, target, hp));
    }
    return help;
}

static bool overlooks_mirror(const game *game, const dc_cause *cause)
{
    const actor *caster = game_actor(game, cause->instigator);
    return caster && habits_give(game, caster, IGNORES_MIRRORS) && !caster->mind.knows_of_mirrors;
}

static bool forecast_hit(const game *game, const dc_hit *hit, victim *victim, int32_t *push)
{
    const dc_outcome *outcome;
    if (dc_forecast(game->world, hit, &outcome) != DC_OK)
        return false;
    victim->who = hit->target;
    if (outcome->reflected) {
        victim->damage = UNSEEN_MIRROR;
        *push = 0;
        return overlooks_mirror(game, &hit->cause);
    }
    if (outcome->blocked != DC_REASON_NONE)
        return false;
    victim->damage = outcome->hp_lost + outcome->absorbed / 2;
    victim->healed = outcome->healed;
    victim->harmed = outcome->absorbed > 0 || outcome->push > 0 ||
                     (outcome->harmed && actor_is_downed(game, game_actor(game, hit->target)));
    victim->fate = outcome->felled ? FATE_KILLED : FATE_STANDS;
    victim->response = outcome->reaction == DC_REACTION_TURNS_HOSTILE ? RESPONSE_TURNS
                       : outcome->reaction == DC_REACTION_FORGIVES    ? RESPONSE_FORGIVES
                                                                      : RESPONSE_NONE;
    victim->hits = outcome->hits;
    victim->allowed = outcome->allowed;
    for (int index = 0; index < outcome->status_count; index++) {
        const dc_status_result *result = &outcome->statuses[index];
        /* A dose that is refused for its cap would land as soon as another ran out. */
        bool capped = result->refusal == DC_REASON_CAP && hit->kind == DC_KIND_DOT;
        if ((result->refusal == DC_REASON_NONE || capped) && victim->status_count < VICTIM_STATUSES)
            victim->statuses[victim->status_count++] =
                (struct status_chance){result->status, capped ? 100 : result->chance};
    }
    *push = outcome->push;
    return true;
}

harm harm_of_charge(const game *game, const charge *charge, const actor *target, point at)
{
    dc_hit hit;
    actor moved = *target;
    moved.at = at;
    charge_hit(game, charge, &moved, &hit);
    victim victim = {0};
    int32_t push;
    if (!forecast_hit(game, &hit, &victim, &push))
        return (harm){0};
    if (push > 0) {
        victim.lands = NOWHERE;
        shove shove = blast_shove(game, charge, at, push);
        if (movement_push_drops(game, target, at, shove.way, shove.tiles))
            victim.fate = FATE_KILLED;
    }
    return harm_to_victim(game, game_item(game, charge->item), &victim);
}

int harm_of_zone(const game *game, const zone *zone, const actor *target)
{
    dc_hit hit;
    victim victim = {0};
    int32_t push;
    if (!zone_hit(game, zone, target, &hit) || !forecast_hit(game, &hit, &victim, &push))
        return 0;
    int32_t effect = game->content->zones.items[zone->kind].effect;
    return harm_to_victim(game, game_item(game, effect), &victim).body;
}

int harm_of_lingering(const game *game, const charge *charge, const actor *target)
{
    zone laid = {.at = target->at, .kind = game_item(game, charge->item)->zone};
    if (laid.kind == NO_REFERENCE)
        return 0;
    laid.cause = charge->cause;
    return smaller(ZONE_TURNS * harm_of_zone(game, &laid, target), actor_hp(game, target));
}

void blasts_add_broken(blasts *blasts, const game *game, const actor *viewer, const charge *breaker,
                       point at)
{
    int32_t row = reaction_burst_at(game, breaker, at);
    if (row == NO_REFERENCE || !actor_sees(game, viewer, at))
        return;
    LIST_EACH (const charge, known, *blasts)
        if (known->item == row && point_equal(known->at, at))
            return;
    charge next = blast_chained(game, row, &breaker->cause, at);
    next.bursts_at = breaker->bursts_at;
    blasts_add(blasts, game, viewer, &next);
}

void blasts_add(blasts *blasts, const game *game, const actor *viewer, const charge *burst)
{
    if (blasts->count == BLAST_LIMIT)
        return;
    blasts->items[blasts->count++] = *burst;
    int reach = burst->radius / 10;
    for (point at = {0, burst->at.y - reach}; at.y <= burst->at.y + reach; at.y++)
        for (at.x = burst->at.x - reach; at.x <= burst->at.x + reach; at.x++)
            if (reaction_burst_at(game, burst, at) != NO_REFERENCE &&
                charge_reaches(game, burst, at))
                blasts_add_broken(blasts, game, viewer, burst, at);
}

/* Scenes. Lists whom a viewer sees, and turns harm to each of them into worth to the viewer: harm
 * to a foe is a gain, and harm to anyone else is a loss, scaled by the viewer's weights. */

enum { WORTH_LIMIT = 1000000 }; /* so that sums of worth cannot overflow */

game scene_remembered_game(const game *game)
{
    struct game known = *game;
    ai_cache *cache = game->ai;
    known.board.terrain = game->board.remembered;
    LIST_COPY(cache->occupants, game->board.occupants);
    known.board.occupants.items = cache->occupants.items;
    LIST_EACH (const actor, each, game->actors)
        if (each->present && point_steps(each->at, game_player(game)->at) > 1 &&
            !player_knows(game, each))
            cache->occupants.items[board_index(&game->board, each->at)] = 0;
    return known;
}

/* What one point of the viewer's would do to someone; or NULL. */
static const dc_outcome *probe(const scene *scene, const actor *other, dc_kind kind, uint32_t flags)
{
    dc_hit hit;
    const dc_outcome *outcome;
    dc_hit_init(&hit, sizeof hit);
    hit.cause = dc_cause_of(scene->game->world, scene->self->handle, NULL);
    hit.target = other->handle;
    hit.kind = kind;
    hit.flags = flags;
    hit.amount = 1;
    return dc_forecast(scene->game->world, &hit, &outcome) == DC_OK ? outcome : NULL;
}

/* What only the player thinks of: that healing may hurt a foe, and what the aiming panel tells of a
 * blast on a friendly. */
static void look_closer(const scene *scene, sighting *sighting)
{
    const dc_outcome *outcome;
    if (sighting->relation == DC_RELATION_HOSTILE &&
        (outcome = probe(scene, sighting->actor, DC_KIND_DIRECT, DC_HIT_HELPFUL)))
        sighting->fears_healing = outcome->hp_lost + outcome->absorbed > 0;
    if (relation_is_friendly(sighting->relation) &&
        (outcome = probe(scene, sighting->actor, DC_KIND_SPLASH, 0))) {
        sighting->shelter =
            outcome->blocked == DC_REASON_NONE ? 100 - outcome->trace.row.damage : 100;
        sighting->would_turn = outcome->reaction == DC_REACTION_TURNS_HOSTILE;
    }
}

dc_relation scene_relation(const scene *scene, const actor *other)
{
    return guise_fools(scene->game, scene->self, other)
               ? DC_RELATION_NEUTRAL
               : dc_relation_of(scene->game->world, scene->self->handle, other->handle);
}

static void add_sighting(scene *scene, const actor *other)
{
    const dc_actor_info *info = actor_info(scene->game, other);
    if (info->state != DC_STATE_UP)
        return;
    dc_relation relation = scene_relation(scene, other);
    scene->foes += relation == DC_RELATION_HOSTILE;
    LIST_PUSH(scene->game->ai->seen, (sighting){other, other->at, relation, info->hp,
                                                .would_turn = relation == DC_RELATION_NEUTRAL});
}

scene scene_take(const game *game, const actor *self, harm_weights weights)
{
    scene scene = {.game = game, .self = self, .weights = weights};
    game->ai->seen.count = 0;
    add_sighting(&scene, self);
    int sight = actor_sight(game, self);
    nearby near;
    nearby_find(&near, game, self->at, NEARBY_REACH);
    bool all_dummies = game->living.count <= 1; /* who are then not among the living */
    int32_t count = all_dummies ? game->actors.count : near.count;
    for (int32_t i = 0; i < count; i++) {
        const actor *other = all_dummies ? &game->actors.items[i] : near.items[i];
        if (other->present && other != self &&
            ((point_within(self->at, other->at, sight) && actor_sees(game, self, other->at)) ||
             (actor_is_player(game, self) && player_knows(game, other))))
            add_sighting(&scene, other);
    }
    scene.seen = game->ai->seen;
    if (scene.foes > 0 && actor_is_player(game, self))
        LIST_EACH (sighting, each, scene.seen)
            look_closer(&scene, each);
    return scene;
}

const sighting *scene_sighting_at(const scene *scene, point at)
{
    LIST_EACH (const sighting, each, scene->seen)
        if (point_equal(each->at, at))
            return each;
    return NULL;
}

int scene_worth(const scene *scene, dc_relation relation, int harm)
{
    if (relation == DC_RELATION_HOSTILE)
        return harm < WORTH_LIMIT ? harm : WORTH_LIMIT;
    if (harm <= 0)
        return relation == DC_RELATION_NEUTRAL ? 0 : -harm;
    const harm_weights *weights = &scene->weights;
    int32_t weight = relation == DC_RELATION_SELF     ? weights->self
                     : relation == DC_RELATION_ALLY   ? weights->ally
                     : relation == DC_RELATION_FRIEND ? weights->friend
                                                      : weights->neutral;
    int64_t cost = (int64_t)harm * weight / 100;
    return cost < WORTH_LIMIT ? (int)-cost : -WORTH_LIMIT;
}
