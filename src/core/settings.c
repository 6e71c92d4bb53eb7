/* The numbers that a host can tune: one row for each dc_setting, in that enum's order, with its
 * names, description, unit, default and range.
 *
 * Rules: each section of docs/rules.md names the settings that it uses. */
#include "settings.h"

#include "definitions.h"

#define TIME(initial, least) DC_UNIT_TIME, initial, least, DC_MAX_SPAN
#define SWITCH(initial) DC_UNIT_SWITCH, initial, 0, 1
#define COUNT(initial) DC_UNIT_COUNT, initial, 0, DC_MAX_AMOUNT

static const dc_setting_info setting_table[SETTING_COUNT] = {
    {"friend_hit_timer", "fFriendHitTimer", "How long a friend or ally remembers a hit",
     TIME(10000, 0)},
    {"friend_hit_gap", "fFriendMinimumLastHitTime",
     "A hit sooner than this after the last counted one is not counted", TIME(500, 0)},
    {"friend_hits_in_combat", "iFriendHitCombatAllowed",
     "Hits that a friend forgives in combat; 1000 or more is unlimited", COUNT(3)},
    {"friend_hits_out_of_combat", "iFriendHitNonCombatAllowed",
     "Hits that a friend forgives out of combat", COUNT(0)},
    {"ally_hits_in_combat", "iAllyHitCombatAllowed", "Hits that an ally forgives in combat",
     COUNT(DC_UNLIMITED_HITS)},
    {"ally_hits_out_of_combat", "iAllyHitNonCombatAllowed",
     "Hits that an ally forgives out of combat", COUNT(3)},
    {"combat_grace", "", "How long an actor still counts as in combat after it ends",
     TIME(3000, 0)},
    {"splash_edge", "", "A blast's strength at its rim", DC_UNIT_PERCENT, 25, 0, 100},
    {"bleedout", "", "How long the downed last", TIME(20000, 1)},
    {"bleedout_per_hit", "", "What each damaging hit takes off the bleed-out", TIME(5000, 0)},
    {"revive_time", "", "How long a revive takes", TIME(2000, 1)},
    {"revive_bubble", "", "How long a revive is shielded from friendly splash and pushes",
     TIME(1200, 0)},
    {"revive_hp", "", "The share of max HP that the revived stand up with", DC_UNIT_PERCENT, 30, 1,
     100},
    {"revive_invulnerability", "", "How long nothing can harm the revived", TIME(2000, 0)},
    {"strike_limit", "", "How many strikes raise the event for the limit", DC_UNIT_COUNT, 3, 1,
     DC_MAX_AMOUNT},
    {"recap_wounds", "", "How many wounds an actor's recap keeps", DC_UNIT_COUNT, 5, 0,
     MOST_WOUNDS},
    {"lockout_immunity", "", "Immunity to every lockout status after one has ended", TIME(3000, 0)},
    {"risky_guard", "", "Whether risky statuses spare a player with no ally standing", SWITCH(1)},
    {"modifier_floor", "", "The lowest that an attribute's modifiers add up to", DC_UNIT_PERCENT,
     -90, -100, 0},
    {"min_hit_chance", "", "The least chance that an aimed attack lands", DC_UNIT_PERCENT, 5, 0,
     100},
    {"max_hit_chance", "", "The greatest chance that an aimed attack lands", DC_UNIT_PERCENT, 100,
     0, 100},
    {"aid_makes_amends", "", "Whether a player's help or revive ends a grudge", SWITCH(0)},
    {"carry_fractions", "", "Whether the policy's fractions of HP add up, instead of being rounded",
     SWITCH(0)},
    {"owners_answer", "", "Whether a pet's wrongful kill counts against its owner", SWITCH(0)},
    {"fall_limit", "", "The fall that kills outright, such as the third; 0 for none", COUNT(0)},
    {"bleedout_per_fall", "", "What each earlier fall takes off the bleed-out", TIME(0, 0)},
    {"bleedout_per_damage", "", "What each point of damage takes off the bleed-out", TIME(0, 0)},
    {"max_revivers", "", "How many may revive one actor together", DC_UNIT_COUNT, 1, 1,
     DC_MAX_REVIVERS},
    {"extra_reviver_speed", "", "The speed that each reviver after the first adds", DC_UNIT_PERCENT,
     100, 0, DC_MAX_PERCENT},
    {"self_revive_time", "", "How long the downed take to revive themselves; 0 for never",
     TIME(0, 0)},
    {"downed_may_move", "", "Whether the downed may crawl", SWITCH(0)},
    {"downed_may_attack", "", "Whether the downed may strike, shoot and throw", SWITCH(0)},
    {"downed_may_cast", "", "Whether the downed may use spells and abilities", SWITCH(0)},
    {"downed_may_use", "", "Whether the downed may use items and talk", SWITCH(0)},
    {"spare_downed", "", "Whether the downed are safe from friendlies' hits", SWITCH(1)},
};

const dc_setting_info *dc_about_setting(dc_setting setting)
{
    return within(setting, 0, SETTING_COUNT - 1) ? &setting_table[setting] : NULL;
}

void dci_settings_reset(dc_world *world)
{
    for (int32_t setting = 0; setting < SETTING_COUNT; setting++)
        world->settings[setting] = setting_table[setting].initial;
}

int64_t dc_get_setting(const dc_world *world, dc_setting setting)
{
    return dc_about_setting(setting) ? world->settings[setting] : 0;
}

dc_error dc_set_setting(dc_world *world, dc_setting setting, int64_t value)
{
    if (world->in_hook)
        return DC_ERROR_BUSY;
    const dc_setting_info *about = dc_about_setting(setting);
    if (!about || !within(value, about->least, about->most))
        return DC_ERROR_ARGUMENT;
    world->settings[setting] = value;
    if (setting == DC_SETTING_MODIFIER_FLOOR)
        dci_definitions_refresh_actors(world);
    return DC_OK;
}
