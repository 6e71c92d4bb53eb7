/* What co-op games turn on: shared revives, tags, shields, points and more ways to stack. The
 * rulings are in the scenarios of data/rules; these are the limits, and what only C can reach. */
#include "arena.h"

static dc_time revive_left(dc_actor actor)
{
    return dc_time_left(world, actor, DC_TIMER_REVIVE);
}

TEST("revivers come and go, and the share that is done stays")
{
    begin("siege");
    set(DC_SETTING_MAX_REVIVERS, 2);
    dc_actor medic = join(ALLIES);
    dc_actor patient = join_downed(ALLIES);
    OK(dc_start_timed_revive(world, you, patient, 4000));
    advance(1000);
    OK(dc_start_timed_revive(world, medic, patient, 2000));
    HOLDS(revive_left(you) == 750 && dc_revive_progress(world, medic) == 25);
    HOLDS(dc_reviver(world, patient, 1) == medic && !dc_reviver(world, patient, 2));
    IS(dc_start_revive(world, join(ALLIES), patient), DC_ERROR_STATE);
    HOLDS(FORECAST(DC_ENVIRONMENT, you, .amount = 1)->cancels_revive);
    IS(about(patient)->reviver_count, 2);
    OK(dc_cancel_revive(world, you));
    reload();
    HOLDS(revive_left(medic) == 1500 && about(patient)->reviver == medic && !about(you)->patient);
    advance(1500);
    HOLDS(event(DC_EVENT_REVIVED)->cause.instigator == medic && !about(medic)->patient);
}

TEST("the longest revive is shared without overflow, and a longer one is refused")
{
    begin("siege");
    set(DC_SETTING_MAX_REVIVERS, DC_MAX_REVIVERS);
    dc_actor patient = join_downed(ALLIES);
    IS(dc_start_timed_revive(world, you, patient, 0), DC_ERROR_ARGUMENT);
    IS(dc_start_timed_revive(world, you, patient, DC_MAX_SPAN + 1), DC_ERROR_ARGUMENT);
    OK(dc_start_timed_revive(world, patient, patient, DC_MAX_SPAN));
    advance(DC_MAX_SPAN / 4);
    for (int count = 2; count <= DC_MAX_REVIVERS; count++) {
        OK(dc_start_timed_revive(world, join(ALLIES), patient, DC_MAX_SPAN));
        HOLDS(revive_left(patient) == DC_MAX_SPAN / 4 * 3 / count);
    }
    forget();
    OK(dc_remove_actor(world, patient));
    IS(seen(DC_EVENT_REVIVE_CANCELLED), DC_MAX_REVIVERS);
}

TEST("a world has 64 tags, the last as good as the first, and keeps them by name in a reload")
{
    static unsigned char rules[1 << 14];
    begin("siege");
    IS(dc_cure_tagged(world, you, 1, 0), DC_ERROR_ARGUMENT);
    dc_hit hit = MAKE_HIT(you, you, .flags = DC_HIT_HELPFUL);
    hit.cure_tags = UINT64_C(1) << 63;
    IS(dc_resolve(world, &hit, NULL), DC_ERROR_ARGUMENT);
    for (int i = 0; i <= DC_MAX_TAGS; i++) {
        const char name[] = {(char)('a' + i / 8), (char)('a' + i % 8), 0};
        IS(dc_add_name(world, DC_NAMES_TAG, name, NULL), i < DC_MAX_TAGS ? DC_OK : DC_ERROR_LIMIT);
    }
    dc_status_def def = definition("blind");
    def.tags = hit.cure_tags;
    define(&def);
    give(you, "blind");
    IS(resolve(hit)->cured, 1);

    size_t size = dc_world_save(world, rules, sizeof rules);
    begin("siege");
    OK(dc_add_name(world, DC_NAMES_TAG, "hh", NULL));
    OK(dc_apply_rules(world, rules, size));
    HOLDS(definition("blind").tags == 1);
}

TEST("points and shields saturate, and an instance tells what its shield has left")
{
    begin("siege");
    dc_status_def def = blank_status("titan");
    def.stacking = DC_STACKING_STACK;
    def.cap = 4;
    def.shield = DC_MAX_AMOUNT;
    def.effects[def.effect_count++] = (dc_effect){DC_EFFECT_ADDS, DC_ATTACK, DC_MAX_AMOUNT};
    define(&def);
    for (int i = 0; i < def.cap; i++)
        give(you, "titan");
    IS(dc_attribute(world, you, DC_ATTACK), DC_MAX_AMOUNT);
    IS(HIT(DC_ENVIRONMENT, you, .amount = 7)->absorbed, 7);
    HOLDS(instance(you, 0).shield == DC_MAX_AMOUNT - 7 &&
          about(you)->status_shield == DC_MAX_AMOUNT);
    def.effects[0] = (dc_effect){DC_EFFECT_SETS, DC_ATTACK, -1};
    IS(dc_define_status(world, &def, NULL), DC_ERROR_ARGUMENT);
}

TEST("the spare names find presets until a host takes one")
{
    begin("siege");
    static const char *const pairs[][2] = {{"shrink", "tiny"},
                                           {"IMP", "tiny"},
                                           {"freezing", "freeze"},
                                           {"regenerate", "regen"},
                                           {"instant_death", "death"}};
    for (int i = 0; i < COUNT(pairs); i++)
        IS(status_id(pairs[i][0]), status_id(pairs[i][1]));
    dc_status_def def = blank_status("imp");
    strcpy(def.aliases[def.alias_count++], "freezing");
    int32_t own = define(&def);
    reload();
    HOLDS(own != status_id("tiny") && status_id("imp") == own && status_id("freezing") == own);
    IS(status_id("shrink"), status_id("tiny"));
}

TEST("the check of a world's invariants finds what a host has spoilt")
{
    begin("siege");
    ADD(.owner = you);
    dc_actor_info *info = (dc_actor_info *)about(you);
    const dc_actor_info sound = *info;
    int32_t *const members[] = {&info->hp, &info->team, &info->status_count, &info->pet_count,
                                &info->reviver_count};
    for (int i = 0; i < COUNT(members); i++) {
        HOLDS(!dc_check_world(world));
        ++*members[i];
        HOLDS(dc_check_world(world));
        *info = sound;
    }
}
