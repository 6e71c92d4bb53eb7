#include "arena.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { EVENT_SPACE = 4096 };

dc_world *world;
dc_actor you;
int rolls;
dc_roll_info last_roll;

static dc_event events[EVENT_SPACE];
static int event_count;

void arena_is(int64_t found, int64_t expected, const char *what, const char *file, int line)
{
    if (found != expected)
        ck_abort_msg("%s:%d: %s is %" PRId64 ", not %" PRId64, file, line, what, found, expected);
}

void begin_with(const dc_world_def *def, const char *mode)
{
    dc_world_free(world);
    world = dc_world_new(def);
    HOLDS(world);
    OK(dc_set_team_relation(world, ALLIES, FRIENDS, DC_RELATION_FRIEND));
    OK(dc_set_team_relation(world, ALLIES, NEUTRALS, DC_RELATION_NEUTRAL));
    OK(dc_set_team_relation(world, FRIENDS, NEUTRALS, DC_RELATION_NEUTRAL));
    use_mode(mode);
    you = ADD(.team = ALLIES, .flags = DC_ACTOR_PLAYER | DC_ACTOR_REVIVABLE);
    forget();
}

void begin(const char *mode)
{
    begin_with(NULL, mode);
}

dc_actor add_actor(dc_actor_def def)
{
    dc_actor actor = DC_NOBODY;
    OK(dc_add_actor(world, &def, &actor));
    return actor;
}

dc_actor join(int32_t team)
{
    return ADD(.team = team, .flags = team == ALLIES ? DC_ACTOR_REVIVABLE : 0);
}

dc_actor join_fighting(int32_t team)
{
    dc_actor actor = join(team);
    OK(dc_set_combat(world, actor, true));
    return actor;
}

dc_actor join_downed(int32_t team)
{
    dc_actor actor = ADD(.team = team, .flags = DC_ACTOR_REVIVABLE);
    fell(actor);
    return actor;
}

static int32_t id_of(dc_names names, const char *name)
{
    int32_t id = dc_find(world, names, name);
    if (id == DC_NONE)
        ck_abort_msg("nothing is called %s", name);
    return id;
}

int32_t status_id(const char *name)
{
    return id_of(DC_NAMES_STATUS, name);
}

int32_t mode_id(const char *name)
{
    return id_of(DC_NAMES_MODE, name);
}

dc_mode_def blank_mode(const char *name)
{
    dc_mode_def def;
    OK(dc_get_mode_def(world, DC_NONE, &def, sizeof def));
    snprintf(def.name, sizeof def.name, "%s", name);
    return def;
}

dc_status_def blank_status(const char *name)
{
    dc_status_def def;
    OK(dc_get_status_def(world, DC_NONE, &def, sizeof def));
    snprintf(def.name, sizeof def.name, "%s", name);
    return def;
}

dc_status_def definition(const char *status)
{
    dc_status_def def;
    OK(dc_get_status_def(world, status_id(status), &def, sizeof def));
    return def;
}

int32_t define(const dc_status_def *def)
{
    int32_t id = DC_NONE;
    OK(dc_define_status(world, def, &id));
    return id;
}

void use_mode(const char *name)
{
    OK(dc_set_mode(world, mode_id(name)));
}

void use_own_mode(const dc_mode_def *def)
{
    OK(dc_define_mode(world, def, NULL));
    use_mode(def->name);
}

void set(dc_setting setting, int64_t value)
{
    OK(dc_set_setting(world, setting, value));
}

void set_base(dc_actor actor, int32_t attribute, int32_t value)
{
    OK(dc_set_trait(world, actor, DC_TRAIT_ATTRIBUTE, attribute, value));
}

const dc_actor_info *about(dc_actor actor)
{
    const dc_actor_info *info = dc_get_actor(world, actor);
    HOLDS(info);
    return info;
}

int32_t hp(dc_actor actor)
{
    return about(actor)->hp;
}

int32_t has(dc_actor actor, const char *status)
{
    return dc_has_status(world, actor, status_id(status));
}

int32_t held_against_you(dc_actor victim)
{
    return dc_friend_hits(world, victim, you, NULL);
}

bool hates_you(dc_actor actor)
{
    return dc_relation_of(world, you, actor) == DC_RELATION_HOSTILE;
}

dc_status_state instance(dc_actor actor, int32_t index)
{
    dc_status_state state;
    HOLDS(dc_inspect_status(world, actor, index, &state, sizeof state));
    return state;
}

dc_status_view view(dc_actor actor, int32_t index)
{
    dc_status_view shown;
    HOLDS(dc_view_status(world, actor, index, &shown, sizeof shown));
    return shown;
}

dc_answer ask(dc_actor actor, dc_act act)
{
    return dc_ask(world, actor, act, NULL)->answer;
}

static dc_affliction affliction_of(blow what)
{
    dc_affliction affliction = {.status = status_id(what.status),
                                .chance = what.chance ? what.chance : 100,
                                .duration = what.duration,
                                .every = what.every,
                                .amount = what.dose,
                                .step = what.step};
    snprintf(affliction.key, sizeof affliction.key, "%s", what.key ? what.key : "");
    return affliction;
}

dc_hit make_hit(dc_actor source, dc_actor target, blow what)
{
    static dc_affliction carried;
    dc_hit hit;
    dc_hit_init(&hit, sizeof hit);
    hit.cause = dc_cause_of(world, source, "frag grenade");
    hit.cause.action = what.action;
    hit.target = target;
    hit.kind = what.kind;
    hit.flags = what.flags;
    hit.amount = what.amount;
    hit.push = what.push;
    hit.distance = what.distance;
    hit.radius = what.radius;
    hit.element = what.element;
    if (what.status) {
        carried = affliction_of(what);
        hit.statuses = &carried;
        hit.status_count = 1;
    }
    return hit;
}

const dc_outcome *resolve(dc_hit hit)
{
    const dc_outcome *outcome = NULL;
    forget();
    OK(dc_resolve(world, &hit, &outcome));
    return outcome;
}

const dc_outcome *forecast(dc_hit hit)
{
    const dc_outcome *outcome = NULL;
    forget();
    OK(dc_forecast(world, &hit, &outcome));
    return outcome;
}

dc_reason afflict(dc_actor source, dc_actor target, blow what)
{
    dc_cause cause = dc_cause_of(world, source, "dart");
    dc_affliction affliction = affliction_of(what);
    dc_reason refusal = DC_REASON_NONE;
    forget();
    OK(dc_afflict(world, target, &cause, &affliction, &refusal));
    return refusal;
}

dc_reason give(dc_actor target, const char *status)
{
    return AFFLICT(DC_ENVIRONMENT, target, status, .duration = 10000);
}

void cure(dc_actor target, const char *status, dc_time immunity)
{
    forget();
    OK(dc_cure(world, target, status_id(status), immunity));
}

dc_verdict attempt(dc_actor actor, dc_act act)
{
    forget();
    const dc_verdict *verdict = dc_attempt(world, actor, act, NULL);
    ck_assert_ptr_nonnull(verdict);
    return *verdict;
}

void fell(dc_actor target)
{
    HOLDS(HIT(DC_ENVIRONMENT, target, .flags = DC_HIT_LETHAL)->felled);
}

void advance(dc_time span)
{
    forget();
    OK(dc_advance(world, span));
}

void forget(void)
{
    while (dc_next_event(world))
        continue;
    event_count = 0;
}

void reload(void)
{
    size_t size = dc_world_save(world, NULL, 0);
    void *bytes = malloc(size);
    HOLDS(dc_world_save(world, bytes, size) == size);
    dc_world_free(world);
    world = dc_world_new(NULL);
    OK(dc_world_load(world, bytes, size));
    free(bytes);
}

static int32_t forced_roll(void *result, const dc_roll_info *roll)
{
    rolls++;
    last_roll = *roll;
    return *(int32_t *)result;
}

void force_rolls(int32_t result)
{
    static int32_t forced;
    forced = result;
    dc_set_roll_hook(world, forced_roll, &forced);
}

const dc_event *event_at(int index)
{
    for (const dc_event *next; (next = dc_next_event(world));) {
        HOLDS(event_count < EVENT_SPACE);
        events[event_count++] = *next;
    }
    return index < event_count ? &events[index] : NULL;
}

int seen(dc_event_type type)
{
    int count = 0;
    for (int i = 0; event_at(i); i++)
        count += events[i].type == type;
    return count;
}

const dc_event *event(dc_event_type type)
{
    for (int i = 0; event_at(i); i++)
        if (events[i].type == type)
            return &events[i];
    ck_abort_msg("no %s event among: %s", dc_name(NULL, DC_NAMES_EVENT, type), story());
    return NULL;
}

const char *story(void)
{
    static char text[1024];
    size_t used = 0;
    text[0] = '\0';
    for (int i = 0; event_at(i) && used < sizeof text; i++)
        used += (size_t)snprintf(text + used, sizeof text - used, "%s%s", i ? " " : "",
                                 dc_name(NULL, DC_NAMES_EVENT, events[i].type));
    return text;
}
