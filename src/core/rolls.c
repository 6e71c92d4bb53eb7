/* Rolls, and the chance that an aimed attack lands.
 *
 * Each roll is offered to the host's hook first, and otherwise comes from the world's own stream
 * (SplitMix64). The stream's state is in snapshots, so the generator must never change. A
 * forecast, and a world whose dice are not rolled, draw nothing: they suppose the result.
 *
 * Rules: "Statuses" in docs/rules.md. */
#include "rolls.h"

#include "events.h"
#include "reserve.h"

void dc_set_roll_hook(dc_world *world, dc_roll_hook *hook, void *context)
{
    if (world->in_hook)
        return;
    world->roll_hook = hook;
    world->roll_context = context;
}

dc_error dc_set_dice(dc_world *world, dc_dice dice)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    if (!within(dice, DC_DICE_ROLLED, DC_DICE_FAIL))
        return DC_ERROR_ARGUMENT;
    world->dice = dice;
    return DC_OK;
}

void dc_seed(dc_world *world, uint64_t seed)
{
    if (!world->in_hook)
        world->random_state = mix_bits(mix_bits(seed + 1));
}

static int32_t draw(dc_world *world, const dc_roll_info *roll)
{
    world->in_hook = true;
    int32_t forced = world->roll_hook ? world->roll_hook(world->roll_context, roll) : 0;
    world->in_hook = false;
    if (forced > 0)
        return (int32_t)least(forced, roll->sides);
    world->random_state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t fraction = mix_bits(world->random_state) >> 32; /* out of 2^32 */
    return 1 + (int32_t)(fraction * (uint64_t)roll->sides >> 32);
}

/* The result that the host has chosen, with an event if the roll could have gone either way. */
static int32_t suppose(dc_world *world, const dc_roll_info *roll, const event_context *context)
{
    bool fails = world->dice == DC_DICE_FAIL;
    if (within(roll->chance, 1, roll->sides - 1)) {
        dc_event *event =
            dci_events_emit(world, DC_EVENT_SUPPOSED, find_actor(world, roll->target), context);
        event->flags = fails ? 0 : DC_EVENT_SUCCEEDED;
        event->purpose = roll->purpose;
        event->status = roll->status;
        event->amount = roll->chance;
        event->allowed = roll->sides;
    }
    return fails ? roll->sides : 1;
}

bool dci_rolls_succeed(dc_world *world, const dc_roll_info *roll, const event_context *context)
{
    bool drawn = world->dice == DC_DICE_ROLLED && !world->forecasting;
    return (drawn ? draw(world, roll) : suppose(world, roll, context)) <= roll->chance;
}

/* A roll that is part of no hit. 0 if memory fails. */
static int32_t roll_alone(dc_world *world, const dc_roll_info *roll)
{
    if (world->dice == DC_DICE_ROLLED)
        return draw(world, roll);
    dc_cause cause = dc_cause_of(world, roll->source, NULL);
    event_context context = {&cause, dc_relation_of(world, roll->source, roll->target),
                             .instigator = find_actor(world, roll->source)};
    return reserve_events(world, 1) ? suppose(world, roll, &context) : 0;
}

int32_t dc_roll(dc_world *world, int32_t purpose, int32_t sides, int32_t chance, dc_actor source)
{
    if (world->in_hook || !is_label(world, DC_NAMES_PURPOSE, purpose) || sides < 1)
        return 0;
    return roll_alone(world, &(dc_roll_info){purpose, sides, chance, DC_NONE, source, DC_NOBODY});
}

int32_t dc_hit_chance(const dc_world *world, int32_t accuracy, dc_actor target)
{
    const actor_record *self = find_actor(world, target);
    if (!self)
        return 0;
    if (accuracy == DC_SURE_HIT)
        return 100;
    int64_t chance = (int64_t)accuracy - self->attributes[DC_EVASION];
    return (int32_t)least(most(chance, world->settings[DC_SETTING_MIN_HIT_CHANCE]),
                          world->settings[DC_SETTING_MAX_HIT_CHANCE]);
}

bool dc_roll_hit(dc_world *world, dc_actor attacker, int32_t accuracy, dc_actor target)
{
    dc_roll_info roll = {DC_PURPOSE_HIT, 100,      dc_hit_chance(world, accuracy, target),
                         DC_NONE,        attacker, target};
    return !world->in_hook && find_actor(world, target) &&
           within(roll_alone(world, &roll), 1, roll.chance);
}
