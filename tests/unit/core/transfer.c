/* One actor as bytes: carried whole to another world, or mirrored on a client. */
#include "brawl.h"
#include "seal.h"

typedef struct record {
    unsigned char bytes[8192];
    size_t size;
} record;

static dc_world *client;

static record write_actor(dc_actor actor, dc_detail detail)
{
    record made;
    made.size = dc_actor_save(world, actor, detail, made.bytes, sizeof made.bytes);
    HOLDS(made.size > 0 && made.size <= sizeof made.bytes);
    return made;
}

static void connect_client(void)
{
    dc_world_free(client);
    client = dc_world_new(&(dc_world_def){.size = sizeof(dc_world_def), .rules = world});
}

static dc_error deliver(const record *sent)
{
    OK(dc_advance(client, dc_now(world) - dc_now(client)));
    return dc_actor_load(client, sent->bytes, sent->size, DC_DETAIL_CLIENT, NULL);
}

static dc_error tell(dc_actor actor)
{
    record sent = write_actor(actor, DC_DETAIL_CLIENT);
    return deliver(&sent);
}

static int count_changed(void)
{
    int count = 0;
    while (dc_next_changed(world))
        count++;
    return count;
}

TEST("a whole actor goes on in another world, on that world's clock, with no old ties")
{
    begin("full");
    advance(7000);
    dc_actor pet = ADD(.owner = you, .user = 5);
    set_base(pet, DC_DEFENSE, 2);
    HIT(you, pet, .amount = 12, .status = "poison");
    AFFLICT(pet, pet, "haste");
    cure(pet, "blind", 3000);
    advance(400);
    record sent = write_actor(pet, DC_DETAIL_WHOLE);

    begin("full");
    advance(50);
    OK(dc_actor_load(world, sent.bytes, sent.size, DC_DETAIL_WHOLE, &pet));
    HOLDS(hp(pet) == 90 && about(pet)->user == 5 && !about(pet)->owner && !held_against_you(pet));
    IS(dc_attribute(world, pet, DC_MOVE_TIME), 250);
    IS(dc_immunity_left(world, pet, status_id("blind")), 2600);
    HOLDS(instance(pet, 1).cause.instigator == pet && dc_recap(world, pet, 0)->amount == 10);
    reload();
    advance(600);
    HOLDS(hp(pet) == 89 && about(you)->team_damage == 0); /* `you` has the poisoner's old handle */
}

TEST("a patient that is carried off goes back to bleeding out, and keeps its grudge")
{
    begin("full");
    dc_actor patient = ADD(.team = NEUTRALS, .flags = DC_ACTOR_REVIVABLE);
    HIT(you, patient, .amount = 100);
    advance(3000);
    OK(dc_start_revive(world, you, patient));
    advance(1000);
    record sent = write_actor(patient, DC_DETAIL_WHOLE);
    begin("full");
    OK(dc_actor_load(world, sent.bytes, sent.size, DC_DETAIL_WHOLE, &patient));
    HOLDS(!about(patient)->reviver && hates_you(patient));
    IS(dc_time_left(world, patient, DC_TIMER_BLEEDOUT), 17000);
}

TEST("a client's bytes are the same whatever the dose, its source and the seed")
{
    record sent[2];
    for (int i = 0; i < COUNT(sent); i++) {
        begin("siege");
        dc_seed(world, (uint64_t)i);
        dc_actor suspects[] = {join(HOSTILES), join(HOSTILES)};
        HIT(suspects[i], you, .amount = 5, .status = "poison", .dose = 10 << i, .step = 1 << i);
        sent[i] = write_actor(you, DC_DETAIL_CLIENT);
    }
    HOLDS(sent[0].size == sent[1].size && !memcmp(sent[0].bytes, sent[1].bytes, sent[0].size));
    HOLDS(sent[0].size <= 300);
}

TEST("bytes of the wrong detail, names or time are refused, as are bad arguments")
{
    begin("siege");
    connect_client();
    advance(10);
    record seen = write_actor(you, DC_DETAIL_CLIENT);
    record whole = write_actor(you, DC_DETAIL_WHOLE);
    IS(dc_actor_load(client, seen.bytes, seen.size, DC_DETAIL_CLIENT, NULL), DC_ERROR_STATE);
    IS(dc_actor_load(client, seen.bytes, seen.size, DC_DETAIL_WHOLE, NULL), DC_ERROR_SNAPSHOT);
    IS(deliver(&whole), DC_ERROR_SNAPSHOT);
    IS(dc_actor_load(client, NULL, 9, DC_DETAIL_WHOLE, NULL), DC_ERROR_SNAPSHOT);
    IS(dc_actor_load(client, seen.bytes, seen.size, (dc_detail)2, NULL), DC_ERROR_ARGUMENT);
    int32_t acid;
    OK(dc_add_name(world, DC_NAMES_ELEMENT, "acid", &acid));
    OK(dc_set_trait(world, you, DC_TRAIT_ELEMENT, acid, 50));
    seen = write_actor(you, DC_DETAIL_CLIENT);
    IS(deliver(&seen), DC_ERROR_NAME);
    HOLDS(!dc_next_actor(client, DC_NOBODY));
    HOLDS(!dc_actor_save(world, DC_NOBODY, DC_DETAIL_CLIENT, NULL, 0));
    HOLDS(!dc_actor_save(world, you + 1, DC_DETAIL_WHOLE, NULL, 0));
    HOLDS(!dc_actor_save(world, you, (dc_detail)2, NULL, 0));
}

/* Adds two names of each kind, in one order or the other. */
static void add_names(dc_world *to, int first)
{
    static const dc_names sets[] = {DC_NAMES_ROLE, DC_NAMES_ELEMENT, DC_NAMES_ATTRIBUTE,
                                    DC_NAMES_TAG};
    for (int i = 0; i < 2; i++) {
        dc_status_def def = blank_status(i == first ? "tar" : "rust");
        OK(dc_define_status(to, &def, NULL));
        for (int set = 0; set < COUNT(sets); set++)
            OK(dc_add_name(to, sets[set], def.name, NULL));
    }
}

TEST_EACH("bytes load where the same names have other ids", detail, 2)
{
    static const dc_names keys[] = {DC_NAMES_ATTRIBUTE, DC_NAMES_ELEMENT, DC_NAMES_STATUS,
                                    DC_NAMES_STATUS, DC_NAMES_TAG};
    begin("siege");
    connect_client();
    add_names(world, 0);
    add_names(client, 1);
    OK(dc_set_role(world, you, dc_find(world, DC_NAMES_ROLE, "tar")));
    for (int trait = 0; trait < COUNT(keys); trait++) {
        OK(dc_set_trait(world, you, (dc_trait)trait, dc_find(world, keys[trait], "tar"), 7));
        OK(dc_set_trait(world, you, (dc_trait)trait, dc_find(world, keys[trait], "rust"), 8));
    }
    give(you, "tar");
    cure(you, "rust", 900);
    record sent = write_actor(you, (dc_detail)detail);
    dc_actor same;
    OK(dc_actor_load(client, sent.bytes, sent.size, (dc_detail)detail, &same));
    check_sanity(client);
    SAME_TEXT(dc_name(client, DC_NAMES_ROLE, dc_get_actor(client, same)->role), "tar");
    for (int trait = 0; trait < COUNT(keys); trait++)
        IS(dc_get_trait(client, same, (dc_trait)trait, dc_find(client, keys[trait], "tar")), 7);
    IS(dc_has_status(client, same, dc_find(client, DC_NAMES_STATUS, "tar")), 1);
    IS(dc_immunity_left(client, same, dc_find(client, DC_NAMES_STATUS, "rust")), 900);
}

/* Release 1.1.0 wrote these at 3.5 s, of one who fell at 0 and has been revived since 3 s. */
TEST("the bytes of release 1.1.0 load")
{
    static const unsigned char whole[] = {
        194, 144, 154, 148, 8,   4,   0,   202, 252, 212, 214, 1,  216, 54,  130, 128, 128, 128,
        32,  0,   0,   0,   128, 128, 128, 128, 32,  0,   2,   0,  0,   0,   0,   4,   0,   0,
        0,   0,   0,   0,   0,   0,   0,   20,  0,   0,   200, 1,  0,   200, 1,   20,  232, 7,
        232, 7,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,  0,   0,   0,   0,   0,   0,
        0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   2,  0,   0,   1,   0,   0,   200,
        1,   10,  0,   1,   144, 78,  4,   208, 137, 2,   208, 65, 0,   2,   0,   2,   0,   0,
        1,   0,   0,   200, 1,   10,  0,   1,   0,   0,   0,   0,  0,   0,   65,  53,  162, 153};
    static const unsigned char seen[] = {
        194, 144, 154, 148, 8,   4, 2,   202, 252, 212, 214, 1,  216, 54,  130, 128,
        128, 128, 32,  0,   0,   0, 128, 128, 128, 128, 32,  0,  2,   0,   0,   0,
        0,   4,   0,   0,   0,   0, 0,   0,   0,   0,   0,   20, 0,   0,   200, 1,
        0,   200, 1,   20,  232, 7, 232, 7,   0,   0,   0,   0,  0,   0,   0,   0,
        0,   0,   0,   0,   0,   0, 0,   0,   0,   0,   144, 78, 208, 137, 2,   208,
        65,  0,   0,   0,   0,   0, 0,   123, 233, 237, 1};
    begin("siege");
    advance(3500);
    dc_actor patient;
    OK(dc_actor_load(world, seen, sizeof seen, DC_DETAIL_CLIENT, &patient));
    HOLDS(about(patient)->reviver == you && about(you)->patient == patient);
    IS(dc_revive_progress(world, patient), 25);
    OK(dc_actor_load(world, whole, sizeof whole, DC_DETAIL_WHOLE, &patient));
    IS(dc_time_left(world, patient, DC_TIMER_BLEEDOUT), 17000);
    OK(dc_add_name(world, DC_NAMES_ELEMENT, "acid", NULL));
    IS(dc_actor_load(world, whole, sizeof whole, DC_DETAIL_WHOLE, NULL), DC_ERROR_NAME);
}

TEST_EACH("a client joins while a pet revives its owner, whichever comes first", first, 2)
{
    begin("siege");
    dc_actor pair[] = {you, ADD(.owner = you)};
    fell(you);
    OK(dc_start_revive(world, pair[1], you));
    connect_client();
    OK(tell(pair[first]));
    check_sanity(client);
    OK(tell(pair[!first]));
    const dc_actor_info *pet = dc_get_actor(client, pair[1]);
    HOLDS(pet->owner == you && pet->patient == you &&
          dc_get_actor(client, you)->reviver == pet->id);
}

TEST("a pet and a patient go on while their owner and reviver is out of a client's sight")
{
    begin("siege");
    connect_client();
    dc_actor pet = ADD(.owner = you);
    dc_actor patient = join_downed(ALLIES);
    OK(dc_start_revive(world, you, patient));
    HOLDS(tell(you) == DC_OK && tell(pet) == DC_OK && tell(patient) == DC_OK);
    for (int hurt = 0; hurt < 2; hurt++) {
        OK(dc_remove_actor(client, you));
        HIT(DC_ENVIRONMENT, pet, .amount = 5 * hurt);
        OK(hurt ? tell(pet) : DC_OK);
        HOLDS(dc_get_actor(client, pet)->hp == hp(pet) && !dc_get_actor(client, pet)->owner);
        HOLDS(!dc_get_actor(client, patient)->reviver && dc_reviver(client, patient, 0) == you);
        IS(dc_time_left(client, patient, DC_TIMER_REVIVE), 2000);
        check_sanity(client);
        OK(tell(you));
        HOLDS(dc_get_actor(client, pet)->owner == you &&
              dc_get_actor(client, you)->patient == patient);
    }
}

TEST("changes come in an order that a client can load")
{
    begin("siege");
    connect_client();
    dc_actor patient = join_downed(ALLIES);
    dc_actor medic = ADD(.owner = ADD(.owner = you));
    OK(dc_set_combat(world, ADD(.owner = patient), true));
    OK(dc_start_revive(world, medic, patient));
    int told = 0;
    for (dc_actor actor; (actor = dc_next_changed(world)); told++)
        OK(tell(actor));
    IS(told, 5);
}

TEST("a pet that revives its own owner is named once, as the owner is")
{
    begin("siege");
    fell(you);
    OK(dc_start_revive(world, ADD(.owner = you), you));
    IS(count_changed(), 2);
}

TEST("a client follows two revivers who swap their patients")
{
    begin("siege");
    connect_client();
    dc_actor revivers[] = {you, join(ALLIES)};
    dc_actor patients[] = {join_downed(ALLIES), join_downed(ALLIES)};
    for (int swap = 0; swap < 2; swap++) {
        for (int i = 0; i < 2; i++) {
            OK(dc_start_revive(world, revivers[i ^ swap], patients[i]));
            OK(tell(revivers[i ^ swap]));
            OK(tell(patients[i]));
            check_sanity(client);
        }
        HOLDS(dc_get_actor(client, you)->patient == patients[swap]);
        OK(dc_cancel_revive(world, patients[0]));
        OK(dc_cancel_revive(world, patients[1]));
    }
}

TEST("a removal is mirrored, and late bytes do not displace a later actor")
{
    begin("siege");
    connect_client();
    dc_actor first = join(HOSTILES);
    record late = write_actor(first, DC_DETAIL_CLIENT);
    OK(deliver(&late));
    OK(dc_remove_actor(world, first));
    dc_actor second = join(HOSTILES);
    OK(tell(second));
    OK(deliver(&late));
    OK(tell(first));
    HOLDS(!dc_get_actor(client, first) && dc_get_actor(client, second));
    OK(dc_remove_actor(client, second)); /* out of its sight, and then back */
    OK(tell(second));
    HOLDS(dc_get_actor(client, second));
    OK(dc_remove_actor(world, second));
    OK(tell(second));
    HOLDS(!dc_next_actor(client, DC_NOBODY));
}

TEST("only those who have changed are named, once each")
{
    begin("siege");
    dc_actor grunt = join(HOSTILES);
    give(join(HOSTILES), "blind");
    IS(count_changed(), 3);
    FORECAST(you, grunt, .amount = 1);
    advance(1000);
    IS(count_changed(), 0);
    HIT(you, grunt, .amount = 1);
    HIT(you, grunt, .amount = 1);
    IS(count_changed(), 2);
    OK(dc_remove_actor(world, grunt));
    HOLDS(dc_next_changed(world) == grunt);
    reload();
    IS(count_changed(), 2);
}

TEST("a fraction that is carried is a change, though no event tells of it")
{
    begin("scaled");
    set(DC_SETTING_CARRY_FRACTIONS, 1);
    count_changed();
    HIT(you, you, .amount = 1);
    HOLDS(!event_at(0) && dc_next_changed(world) == you);
}

/* Tells the client of the rules and of whoever has changed, in any order. */
static void catch_up(random_stream *dice)
{
    static unsigned char rules[1 << 16];
    OK(dc_advance(client, dc_now(world) - dc_now(client)));
    dc_world *bare = dc_world_new(&(dc_world_def){.size = sizeof(dc_world_def), .rules = world});
    if (dc_rules_hash(client) != dc_rules_hash(world))
        OK(dc_apply_rules(client, rules, dc_world_save(bare, rules, sizeof rules)));
    dc_world_free(bare);
    for (int32_t team = 0; team < TEAMS; team++) {
        OK(dc_set_team_mode(client, team, dc_team_mode(world, team)));
        for (int32_t other = 0; other < team; other++)
            OK(dc_set_team_relation(client, team, other, dc_team_relation(world, team, other)));
    }
    dc_actor waiting[64];
    int count = 0;
    while ((waiting[count] = dc_next_changed(world)))
        count++;
    while (count > 0) {
        int next = random_below(dice, count);
        OK(tell(waiting[next]));
        HOLDS(!dc_check_world(client));
        waiting[next] = waiting[--count];
    }
    drain(client);
}

static void check_mirrored(dc_actor actor)
{
    record ours = write_actor(actor, DC_DETAIL_CLIENT);
    record theirs;
    theirs.size = dc_actor_save(client, actor, DC_DETAIL_CLIENT, theirs.bytes, sizeof theirs.bytes);
    HOLDS(ours.size == theirs.size && !memcmp(ours.bytes, theirs.bytes, ours.size));
}

static void check_forecast(dc_hit hit)
{
    const dc_outcome *theirs = NULL;
    hit.cause.action = UINT64_MAX;
    const dc_outcome *ours = forecast(hit);
    OK(dc_forecast(client, &hit, &theirs));
    HOLDS(ours->hp_lost == theirs->hp_lost && ours->blocked == theirs->blocked);
    HOLDS(ours->reaction == theirs->reaction && ours->wrongful == theirs->wrongful);
}

TEST_EACH("a client that is told of each change mirrors a fight, and forecasts alike", seed,
          unit_count("SEEDS", 12))
{
    brawl fight = begin_brawl(NULL, seed);
    connect_client();
    for (int move = 0; move < 400; move++) {
        for (int moves = seed % 2 ? 10 : 1; moves > 0; moves--)
            brawl_move(&fight, world);
        catch_up(&fight.dice);
        check_sanity(client);
        for (dc_actor actor = DC_NOBODY; (actor = dc_next_actor(world, actor));)
            check_mirrored(actor);
        for (dc_actor actor = DC_NOBODY; (actor = dc_next_actor(client, actor));)
            HOLDS(dc_get_actor(world, actor));
        check_forecast(brawl_hit(&fight, world));
    }
}

TEST_EACH("an actor's bytes with a bit flipped are refused; sealed again, they are safe", detail, 2)
{
    begin("full");
    dc_actor pet = ADD(.owner = you, .flags = DC_ACTOR_REVIVABLE);
    dc_status_def def = definition("eat");
    def.flags |= DC_STATUS_OUTLASTS_DOWNING;
    define(&def);
    give(pet, "eat");
    give(pet, "eat");
    cure(pet, "blind", 500);
    HIT(you, pet, .amount = 100);
    OK(dc_start_revive(world, you, pet));
    const record sent = write_actor(pet, (dc_detail)detail);
    connect_client();
    int accepted = 0;
    for (size_t bit = 0; bit < 8 * (sent.size - SEAL_SIZE); bit++) {
        record forged = sent;
        forged.bytes[bit / 8] ^= (unsigned char)(1 << bit % 8);
        OK(dc_world_copy(client, world));
        HOLDS(dc_actor_load(client, forged.bytes, forged.size, (dc_detail)detail, NULL) != DC_OK);
        seal(forged.bytes, forged.size);
        if (dc_actor_load(client, forged.bytes, forged.size, (dc_detail)detail, NULL) != DC_OK) {
            HOLDS(dc_world_hash(client) == dc_world_hash(world));
            continue;
        }
        accepted++;
        check_sanity(client);
        OK(dc_advance(client, 30000));
        check_sanity(client);
    }
    HOLDS(accepted > 100);
}
