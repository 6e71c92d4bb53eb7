/* A small cast and short words for the library's tests. Everything here goes through the public
   API, and fails the test on an error. */
#ifndef ARENA_H
#define ARENA_H

#include "core/dangerclose.h"
#include "support/unit.h"

#include <string.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

/* Cheaper in a loop than Check's own assertions, which record every pass. */
#define IS(found, expected) arena_is(found, expected, #found, __FILE__, __LINE__)
#define HOLDS(condition) arena_is((condition) ? 1 : 0, 1, #condition, __FILE__, __LINE__)
#define OK(call) IS(call, DC_OK)
#define SAME_TEXT ck_assert_str_eq
void arena_is(int64_t found, int64_t expected, const char *what, const char *file, int line);

/* The first two are friends, and neutral to the third. The last is hostile to all. */
enum { ALLIES, FRIENDS, NEUTRALS, HOSTILES, TEAMS };

extern dc_world *world;
extern dc_actor you; /* a revivable player among the ALLIES */

/* Starts afresh in this mode, with `you` alone. */
void begin(const char *mode);
void begin_with(const dc_world_def *def, const char *mode);

/* ADD(.team = FRIENDS, .max_hp = 200). Those who `join` the ALLIES are revivable. */
#define ADD(...) add_actor((dc_actor_def){.size = sizeof(dc_actor_def), __VA_ARGS__})
dc_actor add_actor(dc_actor_def def);
dc_actor join(int32_t team);
dc_actor join_fighting(int32_t team);
dc_actor join_downed(int32_t team);

int32_t status_id(const char *name);
int32_t mode_id(const char *name);
dc_mode_def blank_mode(const char *name);
dc_status_def blank_status(const char *name);
dc_status_def definition(const char *status);
int32_t define(const dc_status_def *def);
void use_mode(const char *name);
void use_own_mode(const dc_mode_def *def);
void set(dc_setting setting, int64_t value);
void set_base(dc_actor actor, int32_t attribute, int32_t value);

const dc_actor_info *about(dc_actor actor);
int32_t hp(dc_actor actor);
int32_t has(dc_actor actor, const char *status);
int32_t held_against_you(dc_actor victim);
bool hates_you(dc_actor actor);
dc_status_state instance(dc_actor actor, int32_t index);
dc_status_view view(dc_actor actor, int32_t index);
dc_answer ask(dc_actor actor, dc_act act);

/* A hit and the one status that it may carry. What is left out is 0, but the chance is 100. */
typedef struct blow {
    dc_kind kind;
    uint32_t flags;
    int32_t amount, push, distance, radius, element;
    uint64_t action;
    const char *status;
    int32_t chance;
    dc_time duration, every;
    int32_t dose, step;
    const char *key;
} blow;

#define DIRECT .kind = DC_KIND_DIRECT
#define SPLASH .kind = DC_KIND_SPLASH
#define DOT .kind = DC_KIND_DOT
#define DISPLACEMENT .kind = DC_KIND_DISPLACEMENT

/* The hit's status lasts until the next of these is made. */
#define MAKE_HIT(source, target, ...) make_hit(source, target, (blow){__VA_ARGS__})
dc_hit make_hit(dc_actor source, dc_actor target, blow what);

/* Steps. Each forgets the events before it. */
#define HIT(source, target, ...) resolve(MAKE_HIT(source, target, __VA_ARGS__))
#define HEAL(source, target, ...) HIT(source, target, .flags = DC_HIT_HELPFUL, __VA_ARGS__)
#define FORECAST(source, target, ...) forecast(MAKE_HIT(source, target, __VA_ARGS__))
#define AFFLICT(source, target, ...) afflict(source, target, (blow){.status = __VA_ARGS__})
const dc_outcome *resolve(dc_hit hit);
const dc_outcome *forecast(dc_hit hit);
dc_reason afflict(dc_actor source, dc_actor target, blow what);
dc_reason give(dc_actor target, const char *status); /* by the environment, for 10 s */
void cure(dc_actor target, const char *status, dc_time immunity);
dc_verdict attempt(dc_actor actor, dc_act act);
void fell(dc_actor target);
void advance(dc_time span);
void forget(void);

/* Replaces the world by a new one, loaded from its snapshot. */
void reload(void);

/* Makes every roll come out so; 0 lets them be. `rolls` counts them. */
void force_rolls(int32_t result);
extern int rolls;
extern dc_roll_info last_roll;

/* The events since the last step. `event` fails unless there is one of the type. */
int seen(dc_event_type type);
const dc_event *event(dc_event_type type);
const dc_event *event_at(int index); /* NULL past the last */
const char *story(void);             /* "damage downed" */

#endif
