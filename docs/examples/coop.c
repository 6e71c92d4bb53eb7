/* What a co-op game turns on: crawling and shared revives, statuses of its own, and looking ahead.
   A rules file can say all that define_rules() does. */
#include <dangerclose.h>
#include <stdio.h>
#include <stdlib.h>

enum { ANN, BEN, CAL, SPIDER, CAST };
static dc_world *world;
static dc_actor cast[CAST];
static int32_t toxin, venom, ward, antidote;

static void must(dc_error error)
{
    if (error != DC_OK) {
        fprintf(stderr, "coop: %s\n", dc_describe(NULL, DC_NAMES_ERROR, (int32_t)error));
        exit(EXIT_FAILURE);
    }
}

static dc_status_def blank_status(const char *name, dc_status_type type, dc_stacking stacking)
{
    dc_status_def def;
    must(dc_get_status_def(world, DC_NONE, &def, sizeof def));
    snprintf(def.name, sizeof def.name, "%s", name);
    def.type = type;
    def.stacking = stacking;
    return def;
}

static void define_rules(void)
{
    must(dc_set_setting(world, DC_SETTING_FALL_LIMIT, 3));
    must(dc_set_setting(world, DC_SETTING_BLEEDOUT_PER_FALL, 5000));
    must(dc_set_setting(world, DC_SETTING_BLEEDOUT_PER_HIT, 0));
    must(dc_set_setting(world, DC_SETTING_BLEEDOUT_PER_DAMAGE, 100));
    must(dc_set_setting(world, DC_SETTING_MAX_REVIVERS, 2));
    must(dc_set_setting(world, DC_SETTING_SELF_REVIVE_TIME, 8000));
    must(dc_set_setting(world, DC_SETTING_DOWNED_MAY_MOVE, 1));
    must(dc_set_setting(world, DC_SETTING_DOWNED_MAY_ATTACK, 1));
    must(dc_set_setting(world, DC_SETTING_DOWNED_MAY_CAST, 1));
    must(dc_set_setting(world, DC_SETTING_DOWNED_MAY_USE, 1));
    must(dc_add_name(world, DC_NAMES_TAG, "toxin", &toxin));

    /* Each bite takes 60% of max HP over three seconds, and two bites add up. */
    dc_status_def def = blank_status("venom", DC_TYPE_DAMAGE_OVER_TIME, DC_STACKING_EXTEND);
    def.cap = 2;
    def.amount = 60;
    def.step = 20;
    def.every = 1000;
    def.flags = DC_STATUS_SHARE_OF_MAX_HP;
    def.tags = UINT64_C(1) << toxin;
    must(dc_define_status(world, &def, &venom));

    /* A shield, with armour and resistance for as long as it holds. It slows its bearer. */
    def = blank_status("ward", DC_TYPE_MIXED, DC_STACKING_STRONGEST);
    def.shield = 15;
    def.effects[def.effect_count++] = (dc_effect){DC_EFFECT_ADDS, DC_DEFENSE, 5};
    def.effects[def.effect_count++] = (dc_effect){DC_EFFECT_SETS, DC_MOVE_TIME, 800};
    def.effects[def.effect_count++] = (dc_effect){DC_EFFECT_TAG_RESISTANCE, toxin, 75};
    must(dc_define_status(world, &def, &ward));

    /* It keeps off every toxin, even those that are defined later. */
    def = blank_status("antidote", DC_TYPE_BUFF, DC_STACKING_REFRESH);
    def.duration = 60000;
    def.effects[def.effect_count++] = (dc_effect){DC_EFFECT_PREVENTS_TAG, toxin, 0};
    must(dc_define_status(world, &def, &antidote));
}

static void bite(dc_world *in, int victim)
{
    dc_affliction dose = dc_affliction_of(venom);
    dc_hit hit;
    dc_hit_init(&hit, sizeof hit);
    hit.cause = dc_cause_of(in, cast[SPIDER], "fangs");
    hit.target = cast[victim];
    hit.amount = 10;
    hit.statuses = &dose;
    hit.status_count = 1;
    must(dc_resolve(in, &hit, NULL));
}

static void ask_ahead(void)
{
    const dc_prognosis *prognosis;
    bite(world, ANN);
    bite(world, ANN);
    must(dc_forecast_statuses(world, cast[ANN], DC_FOREVER, &prognosis));
    printf("Ann will fall in %d ms\n", (int)prognosis->falls_in);

    dc_cause shot = dc_cause_of(world, cast[BEN], "rifle");
    printf("If Ben shot Cal: %s. Felling him would %sbe wrongful\n",
           dc_name(NULL, DC_NAMES_REACTION, (int32_t)dc_reaction_to(world, &shot, cast[CAL])),
           dc_is_wrongful(world, &shot, cast[CAL]) ? "" : "not ");
}

/* The copy tells the odds, and nothing of how the real dice will fall. */
static void look_ahead(void)
{
    dc_cause cause = dc_cause_of(world, cast[CAL], "charm");
    dc_affliction charm = dc_affliction_of(ward);
    must(dc_afflict(world, cast[BEN], &cause, &charm, NULL));

    dc_world *copy = dc_world_new(NULL);
    must(copy ? dc_world_copy(copy, world) : DC_ERROR_MEMORY);
    must(dc_set_dice(copy, DC_DICE_FAIL));
    bite(copy, BEN);
    for (const dc_event *event; (event = dc_next_event(copy));)
        if (event->type == DC_EVENT_SUPPOSED)
            printf("A bite would leave Ben's ward at %d, with a %d%% chance of %s\n",
                   dc_get_actor(copy, cast[BEN])->status_shield, event->amount,
                   dc_name(copy, DC_NAMES_STATUS, event->status));
    dc_world_free(copy);
}

static const char *may(int who, dc_act act)
{
    return dc_name(NULL, DC_NAMES_ANSWER, (int32_t)dc_ask(world, cast[who], act, NULL)->answer);
}

static void revive(void)
{
    must(dc_advance(world, 4000));
    bite(world, ANN);
    printf("Ann is down and bitten: %d ms to live. Crawling is %s, and shooting %s\n",
           (int)dc_time_left(world, cast[ANN], DC_TIMER_BLEEDOUT), may(ANN, DC_ACT_MOVE),
           may(ANN, DC_ACT_ATTACK));

    must(dc_start_revive(world, cast[ANN], cast[ANN]));
    must(dc_advance(world, 2000));
    must(dc_start_timed_revive(world, cast[CAL], cast[ANN], 2000)); /* his own time */
    printf("Cal joins in at %d%%, and %d ms are left\n", dc_revive_progress(world, cast[ANN]),
           (int)dc_time_left(world, cast[ANN], DC_TIMER_REVIVE));
    must(dc_advance(world, 750));

    must(dc_cure_tagged(world, cast[ANN], UINT64_C(1) << toxin, 5000));
    printf("Ann has %d HP, is safe from venom for %d ms, and would last %d ms next time\n",
           dc_get_actor(world, cast[ANN])->hp, (int)dc_immunity_left(world, cast[ANN], venom),
           (int)dc_time_left(world, cast[ANN], DC_TIMER_NEXT_BLEEDOUT));
}

static void protect(void)
{
    dc_cause cause = dc_cause_of(world, cast[CAL], "vial");
    dc_affliction dose = dc_affliction_of(antidote);
    must(dc_afflict(world, cast[CAL], &cause, &dose, NULL));
    bite(world, CAL);
    printf("Cal takes an antidote, and a bite leaves him %s venom\n",
           dc_has_status(world, cast[CAL], venom) ? "with" : "without");
}

int main(void)
{
    world = dc_world_new(NULL);
    must(world ? DC_OK : DC_ERROR_MEMORY);
    define_rules();
    for (int i = 0; i < CAST; i++) {
        dc_actor_def def = {.size = sizeof def, .team = i == SPIDER};
        def.flags = (i <= BEN ? DC_ACTOR_PLAYER : 0U) | (i <= CAL ? DC_ACTOR_REVIVABLE : 0U);
        must(dc_add_actor(world, &def, &cast[i]));
    }
    ask_ahead();
    look_ahead();
    revive();
    protect();
    dc_world_free(world);
    return 0;
}
