/* What a host can ask so that it need not guess: of events, of the future, and of a copy. */
#include "arena.h"

static dc_prognosis prognosis_of(dc_actor actor, dc_time span)
{
    const dc_prognosis *prognosis;
    uint64_t before = dc_world_hash(world);
    OK(dc_forecast_statuses(world, actor, span, &prognosis));
    HOLDS(dc_world_hash(world) == before);
    return *prognosis;
}

TEST("the events of a hit share its number, and say whether it harmed")
{
    begin("siege");
    dc_actor grunt = join(HOSTILES);
    uint64_t first = HIT(you, grunt, .amount = 5, .push = 1, .status = "poison")->hit;
    HOLDS(first == event_at(0)->id);
    for (int i = 0; i < 3; i++)
        HOLDS(event_at(i)->hit == first && event_at(i)->harmed);
    HOLDS(!HIT(you, join(ALLIES), .amount = 5)->harmed);
    HOLDS(event_at(0)->hit == event_at(0)->id && !event_at(0)->harmed);
    HOLDS(!HEAL(you, grunt, .amount = 1, .status = "haste")->harmed);
    HOLDS(event_at(1)->hit == event_at(0)->id && !event_at(1)->harmed);
    advance(2000);
    HOLDS(event_at(0)->hit == event_at(0)->id && event_at(1)->hit == event_at(1)->id);
    give(grunt, "reflect");
    HOLDS(event_at(0)->hit == 0);
    HIT(you, grunt, .amount = 5, .flags = DC_HIT_MAGIC);
    HOLDS(event_at(0)->hit == event_at(0)->id && !event_at(0)->harmed);
    HOLDS(event_at(1)->hit == event_at(1)->id && event_at(1)->harmed);
}

TEST("a cancelled revive names who broke it")
{
    begin("full");
    dc_actor medic = join(ALLIES);
    dc_actor patient = join_downed(ALLIES);
    dc_actor grunt = join(HOSTILES);
    OK(dc_start_revive(world, medic, patient));
    HIT(you, medic, .amount = 1);
    HOLDS(event(DC_EVENT_REVIVE_CANCELLED)->breaker == you);
    IS(event(DC_EVENT_REVIVE_CANCELLED)->breaker_relation, DC_RELATION_ALLY);
    OK(dc_start_revive(world, medic, patient));
    forget();
    OK(dc_cancel_revive(world, medic));
    HOLDS(event(DC_EVENT_REVIVE_CANCELLED)->breaker == DC_NOBODY);
    OK(dc_start_revive(world, medic, patient));
    HIT(grunt, medic, DOT, .amount = 500);
    HOLDS(event(DC_EVENT_REVIVE_CANCELLED)->breaker == grunt);
}

TEST("a status that a blow ends names who struck it")
{
    begin("full");
    dc_actor ally = join(ALLIES);
    dc_actor grunt = join(HOSTILES);
    AFFLICT(grunt, ally, "sleep", .chance = 100);
    HIT(you, ally, .amount = 1);
    const dc_event *woken = event(DC_EVENT_STATUS_OFF);
    HOLDS(woken->cause.instigator == grunt && woken->breaker == you);
    IS(woken->relation, DC_RELATION_HOSTILE);
    IS(woken->breaker_relation, DC_RELATION_ALLY);
    HOLDS(event(DC_EVENT_DAMAGE)->breaker == DC_NOBODY);
    give(grunt, "sleep");
    HIT(you, grunt, .amount = 500);
    HOLDS(event(DC_EVENT_STATUS_OFF)->breaker == DC_NOBODY);
    IS(event(DC_EVENT_STATUS_OFF)->breaker_relation, DC_RELATION_NONE);
}

TEST("a prognosis says when doses will fell their bearer, and whose they are")
{
    begin("full");
    dc_actor ally = ADD(.team = ALLIES, .max_hp = 10);
    HOLDS(prognosis_of(ally, DC_FOREVER).falls_in == DC_FOREVER);
    AFFLICT(you, ally, "burn", .dose = 6, .step = 2);
    IS(prognosis_of(ally, DC_FOREVER).hp, 4);
    give(ally, "oil");
    IS(prognosis_of(ally, 2999).hp, 2);
    dc_prognosis end = prognosis_of(ally, 3000);
    HOLDS(end.falls_in == 3000 && end.state == DC_STATE_DEAD && end.wrongful);
    HOLDS(end.cause.instigator == you && end.status == status_id("burn"));
    give(ally, "autoraise");
    IS(prognosis_of(ally, DC_FOREVER).hp, 3);
    give(you, "doom");
    IS(prognosis_of(you, DC_FOREVER).falls_in, 10000);
    advance(3000);
    IS(hp(ally), 3);
}

TEST("a prognosis of too many ticks is refused, and changes nothing")
{
    begin("siege");
    set_base(you, DC_MAX_HP, DC_MAX_AMOUNT);
    OK(dc_set_vitals(world, you, DC_MAX_AMOUNT, DC_NONE));
    for (int i = 0; i < 2; i++)
        AFFLICT(DC_ENVIRONMENT, you, "poison", .dose = DC_MAX_TICKS);
    uint64_t before = dc_world_hash(world);
    IS(dc_forecast_statuses(world, you, DC_FOREVER, NULL), DC_ERROR_LIMIT);
    IS(dc_forecast_statuses(world, you, -1, NULL), DC_ERROR_ARGUMENT);
    IS(dc_forecast_statuses(world, DC_NOBODY, 1, NULL), DC_ERROR_ACTOR);
    HOLDS(dc_world_hash(world) == before);
}

TEST("the reaction and the wrong that are foretold are those that come")
{
    begin("full");
    dc_actor victims[] = {join(NEUTRALS), join_fighting(FRIENDS), join(ALLIES), join(HOSTILES)};
    dc_cause cause = dc_cause_of(world, you, NULL);
    IS(dc_reaction_to(world, &cause, victims[0]), DC_REACTION_TURNS_HOSTILE);
    IS(dc_reaction_to(world, &cause, victims[1]), DC_REACTION_FORGIVES);
    for (int i = 0; i < COUNT(victims); i++) {
        for (int hit = 0; hit < 10; hit++) {
            dc_reaction foretold = dc_reaction_to(world, &cause, victims[i]);
            IS(HIT(you, victims[i], .amount = 1)->reaction, foretold);
            advance(250);
        }
        IS(dc_is_wrongful(world, &cause, victims[i]), i < 3);
        IS(HIT(you, victims[i], .amount = 500)->wrongful, i < 3);
    }
}

TEST("dice that are not rolled go the chosen way, say so, and draw nothing")
{
    begin("siege");
    dc_actor grunt = join(HOSTILES);
    force_rolls(50);
    OK(dc_set_dice(world, DC_DICE_FAIL));
    HIT(you, grunt, .status = "blind", .chance = 99);
    SAME_TEXT(story(), "supposed status_refused");
    const dc_event *roll = event_at(0);
    HOLDS(roll->target == grunt && roll->cause.instigator == you && roll->flags == 0);
    HOLDS(roll->amount == 99 && roll->status == status_id("blind"));
    HIT(you, grunt, .status = "blind");
    SAME_TEXT(story(), "status_on");
    OK(dc_set_dice(world, DC_DICE_SUCCEED));
    forget();
    HOLDS(dc_roll_hit(world, you, 5, grunt));
    IS(dc_roll(world, DC_PURPOSE_STATUS, 6, 2, you), 1);
    HOLDS(event_at(0)->purpose == DC_PURPOSE_HIT && event_at(0)->flags == DC_EVENT_SUCCEEDED);
    HOLDS(event_at(1)->target == DC_NOBODY && event_at(1)->amount == 2 &&
          event_at(1)->allowed == 6);
    IS(rolls, 0);
}

static void check_copy(dc_world *scratch)
{
    OK(dc_world_copy(scratch, world));
    HOLDS(dc_world_hash(scratch) == dc_world_hash(world));
}

TEST("a reused copy follows every change of definitions, on either side")
{
    begin("siege");
    dc_world *scratch = dc_world_new(NULL);
    check_copy(scratch);
    dc_status_def def = definition("blind");
    def.duration = 1;
    define(&def);
    check_copy(scratch);
    def.duration = 2;
    OK(dc_define_status(scratch, &def, NULL));
    check_copy(scratch);
    dc_mode_def mode = blank_mode("siege");
    use_own_mode(&mode);
    check_copy(scratch);
    OK(dc_add_name(scratch, DC_NAMES_ROLE, "cook", NULL));
    OK(dc_add_name(world, DC_NAMES_ROLE, "scout", NULL));
    check_copy(scratch);
    define(&def);
    reload();
    check_copy(scratch);
    dc_world_free(scratch);
}
