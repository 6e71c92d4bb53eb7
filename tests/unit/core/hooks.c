/* The mitigation hook, and what a hook may do to its world. */
#include "arena.h"

static struct {
    int calls;
    int32_t percent, status, amount;
    dc_hit hit;
} armour;

static int32_t apply_armour(void *context, const dc_hit *hit, int32_t status, int32_t amount)
{
    HOLDS(context == &armour && hit->size == sizeof *hit);
    armour.calls++;
    armour.hit = *hit;
    armour.status = status;
    armour.amount = amount;
    return amount * armour.percent / 100;
}

static void begin_armoured(int32_t percent)
{
    begin("off");
    armour.calls = 0;
    armour.percent = percent;
    dc_set_mitigation_hook(world, apply_armour, &armour);
}

TEST("the hook comes between defense and the shield, in forecasts as in hits")
{
    begin_armoured(25);
    set_base(you, DC_DEFENSE, 10);
    OK(dc_set_vitals(world, you, DC_NONE, 4));
    dc_hit hit = MAKE_HIT(DC_ENVIRONMENT, you, .amount = 50);
    hit.tag = 7;
    IS(forecast(hit)->hp_lost, 6);
    const dc_outcome *outcome = resolve(hit);
    HOLDS(outcome->mitigated == 30 && outcome->absorbed == 4 && outcome->hp_lost == 6);
    HOLDS(armour.amount == 40 && armour.hit.tag == 7 && armour.status == DC_NONE);
    IS(event(DC_EVENT_DAMAGE)->mitigated, 30);
    dc_set_mitigation_hook(world, NULL, NULL);
    IS(resolve(hit)->hp_lost, 40);
}

TEST("the hook sees ticks, and may add to them")
{
    begin_armoured(300);
    give(you, "poison");
    advance(1000);
    HOLDS(hp(you) == 97 && armour.status == status_id("poison") && armour.hit.target == you);
    IS(event(DC_EVENT_DAMAGE)->mitigated, -2);
}

TEST("the hook cannot heal, and sees no helpful, blocked or lethal hit")
{
    begin_armoured(-100);
    IS(HIT(DC_ENVIRONMENT, you, .amount = 9)->mitigated, 9);
    HEAL(you, you, .amount = 5);
    HIT(you, join(ALLIES), .amount = 5);
    HOLDS(HIT(DC_ENVIRONMENT, you, .amount = 5, .flags = DC_HIT_LETHAL)->felled);
    IS(armour.calls, 1);
}

#define BUSY(call) IS(call, DC_ERROR_BUSY)

static void meddle_with_rules(void)
{
    dc_mode_def mode = blank_mode("novel");
    dc_status_def status = blank_status("novel");
    dc_world *other = dc_world_new(NULL);
    BUSY(dc_add_name(world, DC_NAMES_ROLE, "novel", NULL));
    BUSY(dc_define_mode(world, &mode, NULL));
    BUSY(dc_define_status(world, &status, NULL));
    BUSY(dc_set_mode(world, 0));
    BUSY(dc_set_team_mode(world, ALLIES, 0));
    BUSY(dc_set_setting(world, DC_SETTING_BLEEDOUT, 1));
    BUSY(dc_set_team_relation(world, ALLIES, HOSTILES, DC_RELATION_FRIEND));
    BUSY(dc_world_copy(world, other));
    BUSY(dc_world_load(world, "", 0));
    BUSY(dc_apply_rules(world, "", 0));
    BUSY(dc_advance(world, 1));
    dc_world_free(other);
}

static void meddle_with_actors(void)
{
    BUSY(dc_add_actor(world, &(dc_actor_def){.size = sizeof(dc_actor_def)}, NULL));
    BUSY(dc_actor_load(world, "", 0, DC_DETAIL_WHOLE, NULL));
    BUSY(dc_remove_actor(world, you));
    BUSY(dc_set_flags(world, you, DC_ACTOR_PLAYER, false));
    BUSY(dc_set_role(world, you, DC_ROLE_MEDIC));
    BUSY(dc_set_user(world, you, 1));
    BUSY(dc_set_vitals(world, you, 1, 1));
    BUSY(dc_set_trait(world, you, DC_TRAIT_ATTRIBUTE, DC_SIGHT, 1));
    BUSY(dc_add_trait(world, you, DC_TRAIT_ATTRIBUTE, DC_SIGHT, 1));
    BUSY(dc_set_invulnerable(world, you, 1));
    BUSY(dc_set_team(world, you, HOSTILES));
    BUSY(dc_set_owner(world, you, DC_NOBODY));
    BUSY(dc_set_combat(world, you, true));
    BUSY(dc_make_amends(world, you, HOSTILES));
    BUSY(dc_clear_strikes(world, you));
    BUSY(dc_start_revive(world, you, you));
    BUSY(dc_cancel_revive(world, you));
    BUSY(dc_revive(world, you, you));
    BUSY(dc_copy_teams(world, world));
    BUSY(dc_respawn(world, you));
}

static void meddle_with_fight(void)
{
    dc_hit hit = MAKE_HIT(you, you, .amount = 1);
    dc_affliction fear = dc_affliction_of(status_id("fear"));
    BUSY(dc_resolve(world, &hit, NULL));
    BUSY(dc_forecast(world, &hit, NULL));
    BUSY(dc_forecast_action(world, &hit, 1, NULL));
    BUSY(dc_afflict(world, you, &hit.cause, &fear, NULL));
    BUSY(dc_afflict_scaled(world, you, &hit.cause, &fear, 50, NULL));
    BUSY(dc_cure(world, you, fear.status, 1));
    BUSY(dc_cure_matching(world, you, DC_NONE, NULL, DC_NOBODY));
    BUSY(dc_cure_instance(world, you, 0));
    BUSY(dc_witness(world, you, &hit.cause));
    BUSY(dc_kill(world, you, &hit.cause));
    HOLDS(!dc_attempt(world, you, DC_ACT_MOVE, NULL) && dc_ask(world, you, DC_ACT_MOVE, NULL));
    HOLDS(!dc_roll(world, DC_PURPOSE_HIT, 6, 1, you) && !dc_roll_hit(world, you, DC_SURE_HIT, you));
    HOLDS(!dc_new_action(world) && !dc_next_event(world) && !dc_next_changed(world));
}

static int meddlings;

static void meddle(void)
{
    uint64_t before = dc_world_hash(world);
    meddle_with_rules();
    meddle_with_actors();
    meddle_with_fight();
    dc_seed(world, 99);
    dc_set_roll_hook(world, NULL, NULL);
    dc_set_mitigation_hook(world, NULL, NULL);
    dc_world_free(world);
    HOLDS(dc_world_hash(world) == before);
    meddlings++;
}

static int32_t meddling_roll(void *context, const dc_roll_info *roll)
{
    (void)context;
    meddle();
    return roll->chance;
}

static int32_t meddling_armour(void *context, const dc_hit *hit, int32_t status, int32_t amount)
{
    (void)context;
    (void)hit;
    (void)status;
    meddle();
    return amount;
}

TEST("a hook can change nothing in its world, in a hit, a forecast or a tick")
{
    begin("full");
    dc_set_roll_hook(world, meddling_roll, NULL);
    dc_set_mitigation_hook(world, meddling_armour, NULL);
    FORECAST(DC_ENVIRONMENT, you, .amount = 5);
    HIT(DC_ENVIRONMENT, you, .amount = 5, .status = "poison");
    SAME_TEXT(story(), "damage status_on");
    advance(1000);
    HOLDS(meddlings == 4 && hp(you) == 94);
}
