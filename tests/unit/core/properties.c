/* What must hold in any fight. The case number is the seed. */
#include "brawl.h"

#include <stdlib.h>

enum { MOVES = 500 };

static long seeds(void)
{
    return unit_count("SEEDS", 12);
}

static dc_world *twin_of(const dc_world *original)
{
    dc_world *twin = dc_world_new(NULL);
    OK(dc_world_copy(twin, original));
    return twin;
}

static void check_equal(dc_world *left, dc_world *right)
{
    HOLDS(drain(left) == drain(right));
    HOLDS(dc_world_hash(left) == dc_world_hash(right));
}

static void check_same_outcome(const dc_outcome *left, const dc_outcome *right)
{
    HOLDS(left->target == right->target && left->relation == right->relation);
    HOLDS(left->blocked == right->blocked && left->state == right->state);
    HOLDS(!memcmp(&left->trace, &right->trace, sizeof left->trace));
    HOLDS(left->hp_lost == right->hp_lost && left->healed == right->healed);
    HOLDS(left->absorbed == right->absorbed && left->push == right->push);
    HOLDS(left->felled == right->felled && left->raised == right->raised);
    HOLDS(left->reflected == right->reflected && left->cancels_revive == right->cancels_revive);
    HOLDS(left->reaction == right->reaction);
    HOLDS(left->hits == right->hits && left->allowed == right->allowed);
    IS(left->status_count, right->status_count);
    HOLDS(!memcmp(left->statuses, right->statuses,
                  (size_t)left->status_count * sizeof *left->statuses));
}

TEST_EACH("a forecast of an action equals its results and changes nothing", seed, seeds())
{
    enum { MOST_HITS = 6 };
    brawl fight = begin_brawl(NULL, seed);
    dc_world *twin = dc_world_new(NULL);
    force_rolls(1);
    for (int move = 0; move < MOVES; move++) {
        brawl hands[MOST_HITS];
        dc_hit hits[MOST_HITS];
        size_t count = 1 + (size_t)move % MOST_HITS;
        for (size_t i = 0; i < count; i++) {
            hands[i] = (brawl){.dice = {random_next(&fight.dice)}};
            hits[i] = brawl_hit(&hands[i], world);
        }
        forget();
        OK(dc_world_copy(twin, world));
        const dc_outcome *expected;
        OK(count > 1 ? dc_forecast_action(twin, hits, count, &expected)
                     : dc_forecast(twin, hits, &expected));
        check_equal(twin, world);

        dc_world *before = twin_of(world);
        for (size_t i = 0; i < count; i++, expected = expected->next)
            check_same_outcome(expected, resolve(hits[i]));
        HOLDS(!expected);
        OK(dc_world_copy(world, before));
        dc_world_free(before);
        brawl_move(&fight, world);
    }
    dc_world_free(twin);
}

TEST_EACH("forecasts between the moves leave a fight as it would have been", seed, seeds())
{
    brawl fight = begin_brawl(NULL, seed);
    brawl same = fight;
    brawl aims = {.dice = random_from((uint64_t)seed, 1)};
    dc_world *twin = twin_of(world);
    for (int move = 0; move < MOVES; move++) {
        IS(brawl_move(&fight, world), brawl_move(&same, twin));
        for (int i = 0; i < 4; i++) {
            dc_hit hits[] = {brawl_hit(&aims, world), {0}};
            hits[1] = brawl_hit(&aims, world);
            OK(dc_forecast_action(world, hits, 2, NULL));
        }
        IS(dc_next_deadline(world), dc_next_deadline(twin));
        check_equal(world, twin);
    }
    dc_world_free(twin);
}

TEST_EACH("any split of a span gives the same world and the same events", seed, seeds())
{
    brawl fight = begin_brawl(NULL, seed);
    for (int move = 1; move <= MOVES; move++) {
        brawl_move(&fight, world);
        if (move % 10)
            continue;
        dc_world *whole = twin_of(world);
        dc_world *split = twin_of(world);
        OK(dc_advance(whole, 25000));
        for (int left = 25000, step; left; left -= step) {
            step = move % 100 ? random_between(&fight.dice, 0, left < 900 ? left : 900) : 1;
            OK(dc_advance(split, step));
        }
        check_equal(whole, split);
        dc_world_free(whole);
        dc_world_free(split);
    }
}

TEST_EACH("nothing happens before the next deadline, which then passes", seed, seeds())
{
    brawl fight = begin_brawl(NULL, seed);
    for (int move = 1; move <= MOVES; move++) {
        brawl_move(&fight, world);
        if (move % 10 || dc_next_deadline(world) == DC_FOREVER)
            continue;
        advance(dc_next_deadline(world) - dc_now(world) - 1);
        SAME_TEXT(story(), "");
        IS(dc_next_deadline(world), dc_now(world) + 1);
        advance(1);
        HOLDS(dc_next_deadline(world) > dc_now(world));
    }
}

TEST_EACH("saving and loading at every move gives the hashes of an unbroken run", seed, seeds())
{
    brawl fight = begin_brawl(NULL, seed);
    fight.extreme = seed % 2;
    brawl same = fight;
    dc_world *unbroken = twin_of(world);
    for (int move = 0; move < MOVES; move++) {
        reload();
        IS(brawl_move(&fight, world), brawl_move(&same, unbroken));
        check_equal(world, unbroken);
    }
    dc_world_free(unbroken);
}

TEST_EACH("under off, no friendly's HP, statuses or position suffer", seed, seeds())
{
    brawl fight = begin_brawl(NULL, seed);
    int blocked = 0;
    for (int move = 0; move < 4 * MOVES; move++) {
        use_mode("off");
        for (int32_t team = 0; team < TEAMS; team++)
            OK(dc_set_team_mode(world, team, DC_NONE));
        dc_hit hit = brawl_hit(&fight, world);
        dc_relation relation = dc_cause_relation(world, &hit.cause, hit.target);
        if (hit.flags & DC_HIT_HELPFUL ||
            (relation != DC_RELATION_ALLY && relation != DC_RELATION_FRIEND)) {
            brawl_move(&fight, world);
            continue;
        }
        dc_actor_info before = *about(hit.target);
        IS(resolve(hit)->push, 0);
        const dc_actor_info *after = about(hit.target);
        HOLDS(after->hp == before.hp && after->shield == before.shield);
        HOLDS(after->status_count == before.status_count && after->patient == before.patient);
        HOLDS(!event_at(0) || (event_at(0)->type == DC_EVENT_BLOCKED_FRIENDLY && !event_at(1)));
        blocked += seen(DC_EVENT_BLOCKED_FRIENDLY);
    }
    HOLDS(blocked > 0);
}

TEST_EACH("every wound has a cause, and only a player's ever angers", seed, seeds())
{
    brawl fight = begin_brawl(NULL, seed);
    int wounds = 0;
    for (int move = 0; move < 4 * MOVES; move++) {
        brawl_move(&fight, world);
        for (const dc_event *each; (each = dc_next_event(world));) {
            bool angers = each->type == DC_EVENT_FORGIVEN || each->type == DC_EVENT_TURNED_HOSTILE;
            HOLDS(!angers || (each->cause.flags == DC_CAUSE_PLAYER && each->kind != DC_KIND_DOT));
            if (each->type != DC_EVENT_DAMAGE && each->type != DC_EVENT_DOWNED &&
                each->type != DC_EVENT_KILLED)
                continue;
            wounds++;
            HOLDS(each->cause.instigator && each->cause.source[0]);
            IS(each->relation == DC_RELATION_NONE, each->cause.instigator == DC_ENVIRONMENT);
        }
        check_sanity(world);
    }
    HOLDS(wounds > 0);
}

TEST_EACH("any order of applying and removing statuses restores each attribute", seed, seeds())
{
    random_stream dice = random_from((uint64_t)seed, 0);
    begin("siege");
    dc_actor grunt = join(HOSTILES);
    int32_t statuses = dc_count(world, DC_NAMES_STATUS);
    for (int32_t attribute = 0; attribute <= DC_ATTACK_TIME; attribute++)
        set_base(grunt, attribute, 997 + attribute);
    for (int move = 0; move < MOVES; move++) {
        const char *name = dc_name(world, DC_NAMES_STATUS, random_below(&dice, statuses));
        if (random_percent(&dice, 40) || !strcmp(name, "death") || !strcmp(name, "doom"))
            cure(grunt, name, 0);
        else
            AFFLICT(you, grunt, name, .duration = 900, .every = 1000, .key = "dash");
        advance(random_below(&dice, 30));
    }
    while (about(grunt)->status_count)
        cure(grunt, dc_name(world, DC_NAMES_STATUS, random_below(&dice, statuses)), 0);
    for (int32_t attribute = 0; attribute <= DC_ATTACK_TIME; attribute++)
        IS(dc_attribute(world, grunt, attribute), 997 + attribute);
    IS(dc_element_factor(world, grunt, DC_ELEMENT_FIRE), 100);
}

TEST_EACH("stale handles and extreme numbers do no harm, and errors change nothing", seed, seeds())
{
    brawl fight = begin_brawl(NULL, seed);
    fight.extreme = true;
    int errors = 0;
    for (int move = 0; move < 4 * MOVES; move++) {
        uint64_t before = dc_world_hash(world);
        if (brawl_move(&fight, world) != DC_OK) {
            errors++;
            HOLDS(dc_world_hash(world) == before && !dc_next_event(world));
        }
        forget();
        check_sanity(world);
    }
    HOLDS(errors > 0 && errors < 4 * MOVES);
}
