/* Modes of a host's own, role rows, self percentages, and the warnings about modes. */
#include "arena.h"

TEST("a new world is in siege mode")
{
    world = dc_world_new(NULL);
    SAME_TEXT(dc_name(world, DC_NAMES_MODE, dc_get_mode(world)), "siege");
}

TEST("a row's three percentages are separate")
{
    begin("full");
    dc_mode_def mode = blank_mode("uneven");
    mode.rows[DC_RELATION_ALLY][DC_KIND_SPLASH] = (dc_row){10, 200, 50, DC_NONE};
    use_own_mode(&mode);
    dc_actor ally = join(ALLIES);
    const dc_outcome *outcome =
        HIT(you, ally, SPLASH, .amount = 50, .push = 4, .status = "blind", .duration = 1000);
    IS(outcome->hp_lost, 5);
    IS(outcome->push, 2);
    IS(instance(ally, 0).time_left, 2000);
}

TEST_EACH("a part at 0 is removed, and the hit is blocked only when none is left", part, 3)
{
    begin("full");
    dc_mode_def mode = blank_mode("one_part");
    mode.rows[DC_RELATION_ALLY][DC_KIND_DIRECT] =
        (dc_row){part == 0 ? 100 : 0, part == 1 ? 100 : 0, part == 2 ? 100 : 0, DC_NONE};
    use_own_mode(&mode);
    dc_actor ally = join(ALLIES);
    const dc_outcome *outcome = HIT(you, ally, .amount = 9, .push = 3, .status = "blind");
    IS(outcome->blocked, DC_REASON_NONE);
    IS(outcome->hp_lost, part == 0 ? 9 : 0);
    IS(has(ally, "blind"), part == 1);
    IS(outcome->push, part == 2 ? 3 : 0);
    IS(seen(DC_EVENT_DAMAGE), part == 0);

    outcome = HIT(you, ally, .amount = part == 0 ? 0 : 9, .push = part == 2 ? 0 : 3,
                  .status = part == 1 ? NULL : "fear");
    IS(outcome->blocked, DC_REASON_POLICY);
}

TEST("a row may have a splash edge of its own")
{
    begin("full");
    dc_mode_def mode = blank_mode("soft_rim");
    mode.rows[DC_RELATION_ALLY][DC_KIND_SPLASH].edge = 0;
    mode.rows[DC_RELATION_SELF][DC_KIND_SPLASH].edge = 100;
    use_own_mode(&mode);
    set(DC_SETTING_SPLASH_EDGE, 50);
    IS(HIT(you, join(ALLIES), SPLASH, .amount = 40, .distance = 1, .radius = 2)->hp_lost, 20);
    IS(HIT(you, join(ALLIES), SPLASH, .amount = 40, .distance = 2, .radius = 2)->hp_lost, 0);
    IS(HIT(you, you, SPLASH, .amount = 40, .distance = 2, .radius = 2)->hp_lost, 40);
    IS(HIT(you, join(FRIENDS), SPLASH, .amount = 40, .distance = 2, .radius = 2)->hp_lost, 20);
    IS(HIT(you, join(HOSTILES), SPLASH, .amount = 40, .distance = 2, .radius = 2)->hp_lost, 20);
}

TEST("a host's role overrides the ally and friend rows and no others")
{
    begin("full");
    int32_t engineer;
    OK(dc_add_name(world, DC_NAMES_ROLE, "engineer", &engineer));
    dc_mode_def mode = blank_mode("sappers");
    mode.role_count = 1;
    mode.roles[0].role = engineer;
    for (int kind = 0; kind < DC_KINDS; kind++)
        mode.roles[0].rows[kind] = (dc_row){10 + 10 * kind, 0, 0, DC_NONE};
    use_own_mode(&mode);

    const dc_outcome *outcome = HIT(you, ADD(.team = ALLIES, .role = engineer), .amount = 50);
    IS(outcome->hp_lost, 5);
    IS(outcome->trace.role, engineer);
    IS(HIT(you, ADD(.team = FRIENDS, .role = engineer), SPLASH, .amount = 50)->hp_lost, 10);
    IS(HIT(you, ADD(.team = NEUTRALS, .role = engineer), .amount = 50)->hp_lost, 50);
    outcome = HIT(you, ADD(.team = ALLIES, .role = DC_ROLE_MEDIC), .amount = 50);
    IS(outcome->hp_lost, 50);
    IS(outcome->trace.role, DC_ROLE_NONE);
    OK(dc_set_role(world, you, engineer));
    IS(HIT(you, you, .amount = 50)->hp_lost, 50);
}

TEST("a throwable's self percentage replaces the self row alone")
{
    begin("siege");
    dc_hit hit =
        MAKE_HIT(you, you, SPLASH, .amount = 40, .push = 10, .status = "blind", .duration = 1000);
    hit.self_percent = 10;
    IS(resolve(hit)->push, 1);
    IS(hp(you), 96);
    IS(instance(you, 0).time_left, 100);
    hit.self_percent = 0;
    IS(resolve(hit)->blocked, DC_REASON_POLICY);
    hit.target = join(ALLIES);
    IS(resolve(hit)->hp_lost, 26);
}

TEST("what has no size is stopped by 0 and otherwise lands whole")
{
    begin("siege");
    dc_actor ally = ADD(.team = ALLIES, .shield = 500);
    IS(HIT(you, ally, DIRECT, .flags = DC_HIT_LETHAL)->blocked, DC_REASON_POLICY);
    IS(HIT(you, ally, DIRECT, .status = "death")->blocked, DC_REASON_POLICY);
    IS(HIT(you, ally, DIRECT, .status = "doom")->blocked, DC_REASON_POLICY);
    IS(HIT(you, ally, DIRECT, .status = "stone")->blocked, DC_REASON_POLICY);
    HIT(you, ally, SPLASH, .status = "doom", .duration = 1000);
    IS(instance(ally, 0).time_left, 1000);
    HIT(you, ally, SPLASH, .status = "stone");
    IS(instance(ally, 1).time_left, DC_FOREVER);
    IS(HIT(you, ally, DISPLACEMENT, .flags = DC_HIT_LETHAL)->hp_lost, 100);
    IS(about(ally)->state, DC_STATE_DEAD);
    IS(HIT(you, join(ALLIES), SPLASH, .status = "death")->state, DC_STATE_DOWNED);
}

TEST("a chain follows the direct row, and skips the dead")
{
    begin("siege");
    dc_cause bolt = dc_cause_of(world, you, NULL);
    dc_cause storm = dc_cause_of(world, DC_ENVIRONMENT, NULL);
    dc_actor ally = join(ALLIES);
    dc_actor grunt = join(HOSTILES);
    HOLDS(!dc_may_strike(world, &bolt, ally));
    HOLDS(dc_may_strike(world, &storm, ally));
    HOLDS(dc_may_strike(world, &bolt, you));
    HOLDS(dc_may_strike(world, &bolt, grunt));
    fell(grunt);
    HOLDS(!dc_may_strike(world, &bolt, grunt));

    set(DC_SETTING_ALLY_HITS_OUT_OF_COMBAT, 0);
    HIT(you, ally, SPLASH, .amount = 1);
    HOLDS(dc_may_strike(world, &bolt, ally));
}

TEST("redefining the mode in force keeps its id and applies at once")
{
    begin("siege");
    dc_mode_def mode = blank_mode("SIEGE");
    int32_t id;
    OK(dc_define_mode(world, &mode, &id));
    IS(id, dc_get_mode(world));
    IS(dc_count(world, DC_NAMES_MODE), 6);
    IS(HIT(you, join(ALLIES), DIRECT, .amount = 7)->hp_lost, 7);
}

TEST("no preset draws a warning")
{
    begin("siege");
    for (int32_t mode = 0; mode < dc_count(world, DC_NAMES_MODE); mode++)
        IS(dc_check_mode(world, mode), 0);
}

static uint32_t warnings_of(const dc_mode_def *def)
{
    use_own_mode(def);
    return dc_check_mode(world, dc_get_mode(world));
}

TEST("the check finds pushes and statuses without damage, in any friendly row")
{
    begin("siege");
    dc_mode_def mode = blank_mode("hated");
    mode.rows[DC_RELATION_ALLY][DC_KIND_SPLASH] = (dc_row){0, 0, 1, DC_NONE};
    IS(warnings_of(&mode), DC_WARNING_PUSH_WITHOUT_DAMAGE);

    mode = blank_mode("hated");
    mode.rows[DC_RELATION_FRIEND][DC_KIND_DIRECT] = (dc_row){0, 1, 0, DC_NONE};
    IS(warnings_of(&mode), DC_WARNING_STATUS_WITHOUT_DAMAGE);

    mode = blank_mode("hated");
    mode.role_count = 1;
    mode.roles[0] = (dc_role_rows){DC_ROLE_MEDIC, {[DC_KIND_DOT] = {0, 100, 100, DC_NONE}}};
    IS(warnings_of(&mode), DC_WARNING_PUSH_WITHOUT_DAMAGE | DC_WARNING_STATUS_WITHOUT_DAMAGE);
}

TEST("the check finds ally splash with no revive bubble")
{
    begin("siege");
    set(DC_SETTING_REVIVE_BUBBLE, 0);
    IS(dc_check_mode(world, mode_id("siege")), DC_WARNING_SPLASH_WITHOUT_BUBBLE);
    IS(dc_check_mode(world, mode_id("off")), 0);
}

TEST("a lethal hit whose damage row is 0 loses its lethality, though its push lands")
{
    begin("full");
    dc_mode_def mode = blank_mode("shoves");
    mode.rows[DC_RELATION_ALLY][DC_KIND_DIRECT].damage = 0;
    use_own_mode(&mode);
    HIT(you, join_fighting(ALLIES), .flags = DC_HIT_LETHAL, .push = 1);
    SAME_TEXT(story(), "knockback");
}

TEST("a world takes another's teams, with their modes matched by name")
{
    begin("siege");
    dc_world *mirror = dc_world_new(NULL);
    dc_mode_def def;
    int32_t own, theirs;
    OK(dc_get_mode_def(world, DC_NONE, &def, sizeof def));
    strcpy(def.name, "coop");
    OK(dc_define_mode(world, &def, &theirs));
    OK(dc_set_team_mode(world, 7, theirs));
    OK(dc_set_team_relation(world, 7, 8, DC_RELATION_NEUTRAL));
    OK(dc_set_team_mode(mirror, 9, dc_find(mirror, DC_NAMES_MODE, "off")));
    OK(dc_set_team_relation(mirror, 8, 9, DC_RELATION_FRIEND));
    uint64_t before = dc_world_hash(mirror);
    IS(dc_copy_teams(mirror, world), DC_ERROR_NAME);
    IS(dc_copy_teams(mirror, NULL), DC_ERROR_ARGUMENT);
    IS(dc_copy_teams(mirror, mirror), DC_ERROR_ARGUMENT);
    HOLDS(dc_world_hash(mirror) == before);

    strcpy(def.name, "first");
    OK(dc_define_mode(mirror, &def, NULL));
    strcpy(def.name, "coop");
    OK(dc_define_mode(mirror, &def, &own));
    OK(dc_copy_teams(mirror, world));
    HOLDS(own != theirs && dc_team_mode(mirror, 7) == own);
    IS(dc_team_mode(mirror, 9), dc_get_mode(mirror));
    IS(dc_team_relation(mirror, 8, 7), DC_RELATION_NEUTRAL);
    IS(dc_team_relation(mirror, 8, 9), DC_RELATION_HOSTILE);
    dc_world_free(mirror);
}
