/* The probes that carry a cause: hit, heal, launch, land, afflict, witness and kill. All read
 * KEY=VALUE pairs into one `probe`, and then make one call to the library. */
#include <string.h>

#include "base/text.h"
#include "script/line.h"
#include "script/statements.h"

/* Keeps a script's action numbers clear of those that the game takes from the library. */
#define SCRIPTED_ACTION (UINT64_C(1) << 62)

enum key {
    KEY_FOR,
    KEY_DOSE,
    KEY_EVERY,
    KEY_STEP,
    KEY_KEY,
    KEY_CHANCE,
    KEY_AMOUNT,
    KEY_BY,
    KEY_WEAPON,
    KEY_ACTION,
    KEY_STATUS,
    KEY_KIND,
    KEY_PUSH,
    KEY_DISTANCE,
    KEY_RADIUS,
    KEY_ELEMENT,
    KEY_MAGIC,
    KEY_LETHAL,
    KEY_SELF,
    KEY_STRENGTH,
    KEY_CURES,
    KEY_IMMUNE,
    KEY_FORECAST,
    KEY_CURES_TAG,
    KEY_AIMED,
};

/* The keys that describe one status, and so may be given again after each `status`. */
enum {
    STATUS_KEYS = 1 << KEY_FOR | 1 << KEY_DOSE | 1 << KEY_EVERY | 1 << KEY_STEP | 1 << KEY_KEY |
                  1 << KEY_CHANCE | 1 << KEY_STRENGTH
};

static const char *const keys[] = {
    [KEY_FOR] = "for",           [KEY_DOSE] = "dose",
    [KEY_EVERY] = "every",       [KEY_STEP] = "step",
    [KEY_KEY] = "key",           [KEY_CHANCE] = "chance",
    [KEY_AMOUNT] = "amount",     [KEY_BY] = "by",
    [KEY_WEAPON] = "weapon",     [KEY_ACTION] = "action",
    [KEY_STATUS] = "status",     [KEY_KIND] = "kind",
    [KEY_PUSH] = "push",         [KEY_DISTANCE] = "distance",
    [KEY_RADIUS] = "radius",     [KEY_ELEMENT] = "element",
    [KEY_MAGIC] = "magic",       [KEY_LETHAL] = "lethal",
    [KEY_SELF] = "self",         [KEY_STRENGTH] = "strength",
    [KEY_CURES] = "cures",       [KEY_IMMUNE] = "immune",
    [KEY_FORECAST] = "forecast", [KEY_CURES_TAG] = "cures_tag",
    [KEY_AIMED] = "aimed",       NULL,
};

typedef struct probe {
    dc_hit hit;
    dc_affliction statuses[DC_MAX_HIT_STATUSES];
    int32_t strengths[DC_MAX_HIT_STATUSES], cures[WORD_LIMIT];
    dc_actor by;
    const char *weapon;
    uint64_t action;
    uint32_t given;
    bool is_forecast, is_aimed, has_amount, amount_follows_status;
} probe;

/* The status that keys such as `for` describe: the latest, or the first if none is named yet. */
static dc_affliction *last_status(probe *probe)
{
    return &probe->statuses[probe->hit.status_count ? probe->hit.status_count - 1 : 0];
}

static void start(probe *probe, dc_actor by)
{
    *probe = (struct probe){.by = by};
    dc_hit_init(&probe->hit, sizeof probe->hit);
    probe->hit.statuses = probe->statuses;
    probe->hit.strengths = probe->strengths;
    probe->hit.cures = probe->cures;
    for (int i = 0; i < DC_MAX_HIT_STATUSES; i++)
        probe->statuses[i].chance = probe->strengths[i] = 100;
}

static const char *take_name(line *line, const char *noun)
{
    const char *name = take_word(line, noun);
    if (strlen(name) >= DC_NAME_SIZE || !text_is_plain(name))
        line_reject(line, "the %s must be plain text of at most %d bytes", noun, DC_NAME_SIZE - 1);
    return name;
}

static void take_status(line *line, probe *probe)
{
    if (probe->hit.status_count == DC_MAX_HIT_STATUSES) {
        line_reject(line, "a hit carries at most %d statuses", DC_MAX_HIT_STATUSES);
        return;
    }
    if (probe->hit.status_count++ > 0)
        probe->given &= ~(uint32_t)STATUS_KEYS;
    probe->given &= ~(1U << KEY_STATUS);
    last_status(probe)->status = take_rule_word(line, DC_NAMES_STATUS);
}

static void take_cure(line *line, probe *probe)
{
    probe->given &= ~(1U << KEY_CURES);
    probe->cures[probe->hit.cure_count++] = take_rule_word(line, DC_NAMES_STATUS);
}

static void take_cured_tag(line *line, probe *probe)
{
    int32_t tag = take_rule_word(line, DC_NAMES_TAG);
    probe->given &= ~(1U << KEY_CURES_TAG);
    probe->hit.cure_tags |= tag < 0 ? 0 : UINT64_C(1) << tag;
}

static void take_dose(line *line, probe *probe)
{
    last_status(probe)->amount = take_number(line, "the amount of a dose", 1, DC_MAX_AMOUNT);
}

/* A hit and its dose both have an `amount`. The first is the hit's and a later one the dose's. */
static void take_amount(line *line, probe *probe)
{
    probe->given &= ~(1U << KEY_AMOUNT);
    if (!probe->has_amount) {
        probe->hit.amount = take_number(line, "amount", 0, DC_MAX_AMOUNT);
        probe->amount_follows_status = probe->hit.status_count > 0;
    } else if (probe->hit.status_count == 0 || last_status(probe)->amount) {
        line_reject(line, "amount is given twice");
    } else {
        take_dose(line, probe);
    }
    probe->has_amount = true;
}

static void take_value(line *line, probe *probe, enum key key)
{
    dc_hit *hit = &probe->hit;
    dc_affliction *status = last_status(probe);
    if (key == KEY_FOR)
        status->duration = take_span(line, "for", 1);
    else if (key == KEY_DOSE)
        take_dose(line, probe);
    else if (key == KEY_EVERY)
        status->every = take_quantity(line, QUANTITY_TIME, "every", 1, DC_MAX_SPAN);
    else if (key == KEY_STEP)
        status->step = take_number(line, "step", 1, DC_MAX_AMOUNT);
    else if (key == KEY_KEY)
        text_copy(status->key, sizeof status->key, take_name(line, "key"));
    else if (key == KEY_CHANCE)
        status->chance = take_percent(line, "chance", 0, 100);
    else if (key == KEY_AMOUNT)
        take_amount(line, probe);
    else if (key == KEY_BY)
        probe->by = take_instigator(line);
    else if (key == KEY_WEAPON)
        probe->weapon = take_name(line, "weapon");
    else if (key == KEY_ACTION)
        probe->action = SCRIPTED_ACTION | (uint64_t)take_number(line, "action", 0, INT32_MAX);
    else if (key == KEY_STATUS)
        take_status(line, probe);
    else if (key == KEY_KIND)
        hit->kind = (dc_kind)take_rule_word(line, DC_NAMES_KIND);
    else if (key == KEY_PUSH)
        hit->push = take_number(line, "push", 0, DC_MAX_DISTANCE);
    else if (key == KEY_DISTANCE)
        hit->distance = take_number(line, "distance", 0, DC_MAX_DISTANCE);
    else if (key == KEY_RADIUS)
        hit->radius = take_number(line, "radius", 0, DC_MAX_DISTANCE);
    else if (key == KEY_ELEMENT)
        hit->element = take_rule_word(line, DC_NAMES_ELEMENT);
    else if (key == KEY_SELF)
        hit->self_percent = take_percent(line, "self", 0, DC_MAX_PERCENT);
    else if (key == KEY_STRENGTH)
        probe->strengths[status - probe->statuses] =
            take_percent(line, "strength", 1, DC_MAX_PERCENT);
    else if (key == KEY_CURES)
        take_cure(line, probe);
    else if (key == KEY_CURES_TAG)
        take_cured_tag(line, probe);
    else if (key == KEY_IMMUNE)
        hit->immunity = take_span(line, "immune", 0);
    else if (key == KEY_FORECAST)
        probe->is_forecast = take_switch(line, keys[key]);
    else if (key == KEY_AIMED)
        probe->is_aimed = take_switch(line, keys[key]);
    else if (take_switch(line, keys[key]))
        hit->flags |= key == KEY_MAGIC ? DC_HIT_MAGIC : DC_HIT_LETHAL;
}

/* In `status=poison amount=40 every=1s step=2`, the only `amount` is the dose's, not the hit's. */
static void settle_amount(probe *probe)
{
    dc_affliction *dose = &probe->statuses[0];
    if (probe->amount_follows_status && !dose->amount && (dose->every || dose->step)) {
        dose->amount = probe->hit.amount;
        probe->hit.amount = 0;
    }
}

/* The library refuses too many ticks as well, but its error does not name the limit. */
static void limit_doses(line *line, const probe *probe)
{
    for (int i = 0; i < probe->hit.status_count; i++) {
        const dc_affliction *dose = &probe->statuses[i];
        if (dose->step > 0 && dose->amount > (int64_t)dose->step * DC_MAX_TICKS)
            line_reject(line, "a dose may have at most %d ticks", DC_MAX_TICKS);
    }
}

static void take_hit_keys(line *line, probe *probe)
{
    for (int key; (key = take_key(line, keys, &probe->given)) >= 0;)
        take_value(line, probe, (enum key)key);
    if (probe->hit.status_count == 0 && probe->given & STATUS_KEYS)
        line_reject(line,
                    "chance, for, dose, every, step, strength and key describe a status=NAME");
    settle_amount(probe);
    limit_doses(line, probe);
}

static dc_cause cause_of(const line *line, const probe *probe)
{
    dc_cause cause = dc_cause_of(line->game->world, probe->by, probe->weapon);
    cause.action = probe->action;
    return cause;
}

/* Rolls with the accuracy that the source's attack would have. */
static bool lands(line *line, const dc_hit *hit)
{
    dc_world *world = line->game->world;
    dc_actor source = hit->cause.instigator;
    NOTE(line, NOTE_DETAIL, "aimed", {"aimed", true, .type = FACT_SWITCH});
    return dc_roll_hit(world, source, dc_ask(world, source, DC_ACT_ATTACK, NULL)->accuracy,
                       hit->target);
}

/* The hit has the `launched` cause, or if that is NULL one that is made now. */
static void resolve(line *line, uint32_t flags, const dc_cause *launched)
{
    probe probe;
    dc_actor source = launched ? launched->instigator : take_instigator(line);
    start(&probe, source);
    probe.hit.target = take_actor(line)->handle;
    probe.hit.flags = flags;
    take_hit_keys(line, &probe);
    if (probe.by != source)
        line_reject(line, "a hit's statuses come from its source, so 'by' can name no other");
    if (probe.is_aimed && (probe.is_forecast || launched || source == DC_ENVIRONMENT))
        line_reject(line, "only a real hit that an actor makes now can be aimed");
    if (launched && (probe.weapon || probe.action))
        line_reject(line, "the weapon and the action go on the launch line");
    if (!line_is_whole(line))
        return;
    probe.hit.cause = launched ? *launched : cause_of(line, &probe);
    note_probe(line,
               probe.is_forecast        ? "forecast"
               : flags & DC_HIT_HELPFUL ? "heal"
                                        : "hit",
               &probe.hit);
    if (launched)
        NOTE(line, NOTE_DETAIL, "launched", {"launched", true, .type = FACT_SWITCH});
    if (probe.is_aimed && !lands(line, &probe.hit))
        return;
    const dc_outcome *outcome = NULL;
    line_answer(line, probe.is_forecast ? dc_forecast(line->game->world, &probe.hit, &outcome)
                                        : dc_resolve(line->game->world, &probe.hit, &outcome));
    if (outcome)
        line->scenario->outcome = *outcome;
}

static void do_hit(line *line)
{
    resolve(line, 0, NULL);
}

static void do_heal(line *line)
{
    resolve(line, DC_HIT_HELPFUL, NULL);
}

static void do_land(line *line)
{
    if (!line->scenario->launched.instigator)
        line_reject(line, "nothing has been launched");
    resolve(line, 0, &line->scenario->launched);
}

/* For the probes that take only some of the keys. An `amount` here is a dose's. */
static void take_some_keys(line *line, probe *probe, const char *const *names)
{
    for (int taken; (taken = take_key(line, names, &probe->given)) >= 0;) {
        enum key key = (enum key)text_find(keys, names[taken]);
        take_value(line, probe, key == KEY_AMOUNT ? KEY_DOSE : key);
    }
}

static void do_afflict(line *line)
{
    static const char *const names[] = {"by",  "for",    "amount",   "every", "step",
                                        "key", "weapon", "strength", NULL};
    probe probe;
    start(&probe, DC_ENVIRONMENT);
    dc_actor target = take_actor(line)->handle;
    take_status(line, &probe);
    take_some_keys(line, &probe, names);
    limit_doses(line, &probe);
    if (!line_is_whole(line))
        return;
    probe.hit.target = target;
    probe.hit.cause = cause_of(line, &probe);
    note_probe(line, "afflict", &probe.hit);
    line_answer(line, dc_afflict_scaled(line->game->world, target, &probe.hit.cause, probe.statuses,
                                        probe.strengths[0], NULL));
}

static void do_launch(line *line)
{
    static const char *const names[] = {"action", "weapon", NULL};
    probe probe;
    start(&probe, take_instigator(line));
    take_some_keys(line, &probe, names);
    if (!line_is_whole(line))
        return;
    line->scenario->launched = probe.hit.cause = cause_of(line, &probe);
    note_probe(line, "launch", &probe.hit);
}

static void do_witness(line *line)
{
    static const char *const names[] = {"action", "weapon", NULL};
    probe probe;
    dc_actor witness = take_actor(line)->handle;
    start(&probe, take_instigator(line));
    take_some_keys(line, &probe, names);
    if (!line_is_whole(line))
        return;
    probe.hit.target = witness;
    probe.hit.cause = cause_of(line, &probe);
    note_probe(line, "witness", &probe.hit);
    line_answer(line, dc_witness(line->game->world, witness, &probe.hit.cause));
}

static void do_kill(line *line)
{
    static const char *const names[] = {"by", "action", "weapon", NULL};
    probe probe;
    start(&probe, DC_ENVIRONMENT);
    dc_actor target = take_actor(line)->handle;
    take_some_keys(line, &probe, names);
    if (!line_is_whole(line))
        return;
    probe.hit.target = target;
    probe.hit.cause = cause_of(line, &probe);
    note_probe(line, "kill", &probe.hit);
    line_answer(line, dc_kill(line->game->world, target, &probe.hit.cause));
}

const statement_form hits_statements[] = {
    {"hit", do_hit, ACTS},
    {"heal", do_heal, ACTS},
    {"launch", do_launch, ACTS},
    {"land", do_land, ACTS},
    {"afflict", do_afflict, ACTS},
    {"witness", do_witness, ACTS},
    {"kill", do_kill, MAY_BE_REFUSED},
    {0},
};
