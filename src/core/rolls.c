/* The world's random stream, and the hook that may stand in for it. */
#include "core/internal.h"

void dc_set_roll_hook(dc_world *world, dc_roll_hook *hook, void *context)
{
    world->roll_hook = hook;
    world->roll_context = context;
}

void dc_seed(dc_world *world, uint64_t seed)
{
    world->random = random_from(seed, 0);
}

static int32_t roll_for(dc_world *world, const dc_roll_info *roll)
{
    int32_t forced = world->roll_hook ? world->roll_hook(world->roll_context, roll) : 0;
    return forced > 0 ? (int32_t)least(forced, roll->sides)
                      : random_between(&world->random, 1, roll->sides);
}

bool dci_succeeds(dc_world *world, const dc_roll_info *roll)
{
    return (world->forecasting ? 1 : roll_for(world, roll)) <= roll->chance;
}

int32_t dc_roll(dc_world *world, int32_t purpose, int32_t sides, int32_t chance, dc_actor source)
{
    if (!within(purpose, 0, world->tables.purposes.count - 1) || sides < 1)
        return 0;
    return roll_for(world, &(dc_roll_info){purpose, sides, chance, DC_NONE, source, DC_NOBODY});
}

int32_t dc_hit_chance(const dc_world *world, int32_t accuracy, dc_actor target)
{
    const actor *self = find_actor(world, target);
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
    return find_actor(world, target) && dci_succeeds(world, &roll);
}
