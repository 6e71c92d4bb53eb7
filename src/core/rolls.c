/* Rolls, and the chance that an aimed attack lands.
 *
 * Each roll is offered to the host's hook first, and otherwise comes from the world's own stream
 * (SplitMix64). The stream's state is in snapshots, so the generator must never change. A
 * forecast draws nothing: every roll that could succeed does.
 *
 * Rules: "Statuses" in docs/rules.md. */
#include "rolls.h"

void dc_set_roll_hook(dc_world *world, dc_roll_hook *hook, void *context)
{
    if (world->in_hook)
        return;
    world->roll_hook = hook;
    world->roll_context = context;
}

static uint64_t mix_bits(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

void dc_seed(dc_world *world, uint64_t seed)
{
    if (!world->in_hook)
        world->random_state = mix_bits(mix_bits(seed + 1));
}

static int32_t roll_for(dc_world *world, const dc_roll_info *roll)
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

bool dci_rolls_succeed(dc_world *world, const dc_roll_info *roll)
{
    return (world->forecasting ? 1 : roll_for(world, roll)) <= roll->chance;
}

int32_t dc_roll(dc_world *world, int32_t purpose, int32_t sides, int32_t chance, dc_actor source)
{
    if (world->in_hook || !is_label(world, DC_NAMES_PURPOSE, purpose) || sides < 1)
        return 0;
    return roll_for(world, &(dc_roll_info){purpose, sides, chance, DC_NONE, source, DC_NOBODY});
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
    return !world->in_hook && find_actor(world, target) && dci_rolls_succeed(world, &roll);
}
