/* SPDX-License-Identifier: MIT
 *
 * libdangerclose: friendly fire, tolerance, revives and statuses, for any game.
 *
 * A host adds actors to a world, hands in hits, advances the clock and reads back events. It keeps
 * the geometry and the decisions; the world keeps HP, teams, statuses, anger and blame. The rules
 * themselves, with every default, are in rules.md.
 *
 * What holds for every call:
 *
 * Errors.    A call that fails changes nothing. One that takes an actor and returns dc_error gives
 *            DC_ERROR_ACTOR for a stale handle, and any gives DC_ERROR_ARGUMENT for a number or id
 *            out of range or for a missing struct. Other errors are named at the call. Readers
 *            answer bad arguments with 0, false or NULL unless they say otherwise.
 *
 * Pointers.  `world` must not be NULL, unless the call says so. A pointer for a result may be.
 *            A call that invalidates a pointer does so even if the call fails.
 *            The library keeps no pointer to an argument, hooks and their contexts aside.
 *
 * Growth.    Structs and enums marked "frozen" never change. Other enums may gain values at the
 *            end. Other structs may gain members at the end: either the library owns them, or you
 *            pass their size. A member that your build lacks counts as 0. One that the library
 *            lacks is filled with 0, and is DC_ERROR_ARGUMENT if you set it to anything else.
 *
 * Names.     1 to 31 bytes with no control characters, compared without regard to ASCII case.
 *
 * Handles.   A handle means something only in the world that gave it, its copies and its mirrors.
 *            Another world gives the same numbers to other actors, and so does this one once it
 *            is rolled back: drop every handle, cause and event id that is newer than what you
 *            restore.
 *
 * Hooks.     A hook may read its world. A call that would change it fails with DC_ERROR_BUSY, or
 *            does nothing if it returns no error.
 *
 * Threads.   There is no global state. Use one world from one thread at a time.
 */
#ifndef DANGERCLOSE_H
#define DANGERCLOSE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* On Windows, define DC_BUILD_DLL to build a DLL, and DC_USE_DLL to link against one. */
#if defined(DC_BUILD_DLL)
#define DC_API __declspec(dllexport)
#elif defined(DC_USE_DLL)
#define DC_API __declspec(dllimport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define DC_API __attribute__((visibility("default")))
#else
#define DC_API
#endif

/* The release of this header. dc_version gives the library's, in the form of DC_VERSION. */
#define DC_VERSION_MAJOR 1
#define DC_VERSION_MINOR 2
#define DC_VERSION_PATCH 0
#define DC_VERSION (DC_VERSION_MAJOR * 10000 + DC_VERSION_MINOR * 100 + DC_VERSION_PATCH)
DC_API int32_t dc_version(void);

/* ---- Values and limits ---------------------------------------------------------------------- */

typedef struct dc_world dc_world;
typedef uint64_t dc_actor; /* an index and a generation: never valid again once removed */
typedef int64_t dc_time;   /* milliseconds */

#define DC_NOBODY ((dc_actor)0)      /* no actor */
#define DC_ENVIRONMENT ((dc_actor)1) /* an instigator that no policy limits and nobody blames */
#define DC_NONE (-1)                 /* no id, or "leave it as it is" */
#define DC_FOREVER INT64_MAX         /* a span that never ends, or a time that never comes */

#define DC_NAME_SIZE 32  /* with the terminating zero */
#define DC_TEXT_SIZE 128 /* a one-line description, likewise */

#define DC_MAX_AMOUNT 1000000000           /* HP, damage, traits; results saturate here */
#define DC_MAX_PERCENT 1000                /* a policy row's; also the size of a status's effect */
#define DC_MAX_DISTANCE 10000000           /* distances and radii, in any unit */
#define DC_MAX_SPAN INT64_C(1000000000000) /* a duration or period: 31 years */
#define DC_MAX_TIME INT64_C(1000000000000000) /* the clock */
#define DC_MAX_TICKS 1000000                  /* in one dose, and in one dc_advance */
#define DC_MAX_ACTORS 1000000                 /* in one world */
#define DC_MAX_OWNERS 8       /* above one pet: its owner, that one's owner, and so on */
#define DC_MAX_INSTANCES 256  /* statuses on one actor */
#define DC_MAX_NAMES 256      /* statuses, modes, roles, elements and purposes, each */
#define DC_MAX_ATTRIBUTES 24  /* in one world, the built-in ones included */
#define DC_MAX_TAGS 64        /* in one world */
#define DC_MAX_REVIVERS 4     /* of one downed actor */
#define DC_MAX_HIT_STATUSES 8 /* on one hit; an actor may have as many status attacks besides */

typedef enum dc_error {
    DC_OK,             /* success */
    DC_ERROR_ARGUMENT, /* a number, id, name or struct size is out of range */
    DC_ERROR_ACTOR,    /* no such actor */
    DC_ERROR_STATE,    /* the actor is in no state for this */
    DC_ERROR_MEMORY,   /* the allocator failed */
    DC_ERROR_LIMIT,    /* past one of the DC_MAX limits on how many there may be */
    DC_ERROR_NAME,     /* the name or alias belongs to something else */
    DC_ERROR_SNAPSHOT, /* not a snapshot, or a damaged one */
    DC_ERROR_VERSION,  /* a snapshot from a later release */
    DC_ERROR_BUSY      /* a hook tried to change its own world */
} dc_error;

/* Scales as the rules do: to the nearest whole number, halves up, and to 0 only by 0 percent.
 * Negative arguments count as 0. */
DC_API int32_t dc_scale(int32_t amount, int32_t percent);

/* ---- Names ---------------------------------------------------------------------------------- */

/* Sets of names. Each has the ids 0 to dc_count - 1; an enum's ids are its values. */
typedef enum dc_names {
    /* These belong to a world, and a host can add to them. */
    DC_NAMES_STATUS,    /* added by dc_define_status */
    DC_NAMES_MODE,      /* added by dc_define_mode */
    DC_NAMES_ROLE,      /* added by dc_add_name, as the next three are */
    DC_NAMES_ELEMENT,   /* of hits and ticks */
    DC_NAMES_ATTRIBUTE, /* of actors */
    DC_NAMES_PURPOSE,   /* of rolls */
    /* These are fixed, and `world` may be NULL. */
    DC_NAMES_SETTING,     /* dc_setting */
    DC_NAMES_UNIT,        /* dc_unit */
    DC_NAMES_ERROR,       /* dc_error */
    DC_NAMES_RELATION,    /* dc_relation */
    DC_NAMES_KIND,        /* dc_kind */
    DC_NAMES_STATE,       /* dc_state */
    DC_NAMES_EVENT,       /* dc_event_type */
    DC_NAMES_REASON,      /* dc_reason */
    DC_NAMES_REACTION,    /* dc_reaction */
    DC_NAMES_STAGE,       /* dc_stage */
    DC_NAMES_ACT,         /* dc_act */
    DC_NAMES_ANSWER,      /* dc_answer */
    DC_NAMES_STATUS_TYPE, /* dc_status_type */
    DC_NAMES_STACKING,    /* dc_stacking */
    DC_NAMES_EFFECT,      /* dc_effect_type */
    DC_NAMES_STATUS_FLAG, /* the DC_STATUS flags; the id is the number of the bit */
    DC_NAMES_WARNING,     /* the DC_WARNING flags, likewise */
    DC_NAMES_OFFENCE,     /* dc_offence */
    /* This belongs to a world, which starts with none. */
    DC_NAMES_TAG /* of statuses; added by dc_add_name */
} dc_names;

/* The next four enums are frozen. They are the ids that every world has; dc_find gives the rest. */

/* Roles: a mode may give each its own rows. Being a pet comes from an owner, not from the role. */
enum { DC_ROLE_NONE, DC_ROLE_MEDIC, DC_ROLE_PET, DC_ROLE_SUMMON };

/* Elements: a hit of one is scaled by the target's weakness or resistance to it. */
enum { DC_ELEMENT_NONE, DC_ELEMENT_FIRE, DC_ELEMENT_ICE, DC_ELEMENT_LIGHTNING };

/* What a roll decides: whether a status lands, or whether an aimed attack does. */
enum { DC_PURPOSE_STATUS, DC_PURPOSE_HIT };

/* Attributes. Statuses modify them all, but the host must apply those marked "for the host". */
enum {
    DC_ATTACK,        /* for the host; its modifiers give a verdict's attack_percent */
    DC_DEFENSE,       /* subtracted from a physical direct or splash hit */
    DC_MAGIC_DEFENSE, /* subtracted from a magic one */
    DC_ACCURACY,      /* the chance in percent that an aimed attack lands, before evasion */
    DC_EVASION,       /* subtracted from an attacker's accuracy */
    DC_MAX_HP,        /* the most HP that the actor can have */
    DC_SIGHT,         /* for the host: how far the actor sees */
    DC_MOVE_TIME,     /* for the host: how long a step takes */
    DC_ATTACK_TIME    /* for the host: how long an attack takes */
};

/* How many names a set has. */
DC_API int32_t dc_count(const dc_world *world, dc_names names);

/* The id of a name, a status's alias or a setting's Creation Kit name; otherwise DC_NONE.
 * `shrink`, `imp`, `freezing`, `regenerate` and `instant_death` find presets too, but only until a
 * status takes such a name or alias for itself. */
DC_API int32_t dc_find(const dc_world *world, dc_names names, const char *name);

/* An id's name, such as "blocked_friendly", and a line that explains it. Statuses, modes, settings,
 * errors, status flags, warnings and offences have such a line. Both are "" when there is none,
 * never NULL. A world's own strings last until it is next given a name or definition, loaded or
 * copied into. */
DC_API const char *dc_name(const dc_world *world, dc_names names, int32_t id);
DC_API const char *dc_describe(const dc_world *world, dc_names names, int32_t id);

/* Adds a role, element, attribute, purpose or tag, or finds it if it is there. A new attribute's
 * base is 0 for everyone. Errors: LIMIT, MEMORY. */
DC_API dc_error dc_add_name(dc_world *world, dc_names names, const char *name, int32_t *id);

/* ---- Worlds --------------------------------------------------------------------------------- */

/* Works as realloc does, but a new size of 0 frees the block. */
typedef void *dc_allocator(void *context, void *block, size_t old_size, size_t new_size);

/* Zero it, then set `size` and whatever else you need. */
typedef struct dc_world_def {
    size_t size;            /* sizeof(dc_world_def) */
    dc_allocator *allocate; /* NULL for the C library's */
    void *context;          /* passed to `allocate` */
    const dc_world *rules;  /* copy this world's settings, mode, names and definitions */
} dc_world_def;

/* An empty world at time 0, with seed 1. A NULL `def` gives the default rules and allocator.
 * Returns NULL when memory fails or `size` is wrong. */
DC_API dc_world *dc_world_new(const dc_world_def *def);

/* Invalidates every pointer that the world has given out. NULL is allowed. */
DC_API void dc_world_free(dc_world *world);

/* Makes `scratch` the same as `world`, handles included, to try things out on. It keeps its own
 * allocator, hooks and dc_dice, and is left with no events. Copying into the same scratch world
 * again allocates nothing unless `world` has grown, and skips the definitions unless they have
 * changed. The random stream is copied too: call dc_seed or dc_set_dice on a copy that must not
 * foretell it. Errors: MEMORY. */
DC_API dc_error dc_world_copy(dc_world *scratch, const dc_world *world);

/* Returns the size of the world's snapshot, and writes it if `capacity` is at least that. The
 * bytes are the same on every machine. They hold the rules and a checksum, but no hook and no
 * unread event. */
DC_API size_t dc_world_save(const dc_world *world, void *buffer, size_t capacity);

/* Replaces the world, as dc_world_copy would, by a snapshot of this or any earlier release. The
 * bytes need not be trusted. Errors: SNAPSHOT, VERSION, MEMORY. */
DC_API dc_error dc_world_load(dc_world *world, const void *bytes, size_t size);

/* Takes the settings, the mode and the definitions from a snapshot, such as one that `dangerclose
 * rules --format snapshot` writes, into a world in play. They are matched by name, so ids stay,
 * and so does whatever the snapshot does not name. Errors: SNAPSHOT, VERSION, NAME, LIMIT, MEMORY.
 */
DC_API dc_error dc_apply_rules(dc_world *world, const void *bytes, size_t size);

/* A hash of all that a snapshot holds, and one of the settings, mode and definitions alone. They
 * are the same on every machine, but may change with the release. */
DC_API uint64_t dc_world_hash(const dc_world *world);
DC_API uint64_t dc_rules_hash(const dc_world *world);

/* NULL if the world keeps its invariants, as it should after every call; otherwise a line that says
 * which is broken. It is for tests, and takes time in proportion to the world. A hook gets NULL. */
DC_API const char *dc_check_world(const dc_world *world);

/* ---- Time ----------------------------------------------------------------------------------- */

/* The world's clock, which starts at 0. */
DC_API dc_time dc_now(const dc_world *world);

/* Runs the clock. Any split of a span into steps gives the same world and the same events.
 * Errors: MEMORY; LIMIT past DC_MAX_TIME, or when more than DC_MAX_TICKS ticks would fall due
 * beyond each dose's first (take shorter steps). */
DC_API dc_error dc_advance(dc_world *world, dc_time span);

/* When the clock will next cause something (a tick, an expiry, the end of a revive or of a
 * bleed-out), always later than now; or DC_FOREVER. */
DC_API dc_time dc_next_deadline(const dc_world *world);

/* ---- Rolls ---------------------------------------------------------------------------------- */

typedef struct dc_roll_info {
    int32_t purpose; /* a DC_PURPOSE, or one that the host has added */
    int32_t sides;   /* the roll is from 1 to this; 100 for the library's own */
    int32_t chance;  /* it succeeds at or below this */
    int32_t status;  /* the one being inflicted, or DC_NONE */
    dc_actor source; /* who attacks, inflicts or rolls */
    dc_actor target; /* DC_NOBODY for dc_roll */
} dc_roll_info;

/* Sees every roll, even one that is certain. Returns its result, or 0 to leave it to the world's
 * random stream. A result above `sides` counts as `sides`, and a chance of 0 fails whatever is
 * returned. It may read the world but not change it; `roll` lasts for the call. */
typedef int32_t dc_roll_hook(void *context, const dc_roll_info *roll);

/* NULL removes the hook. */
DC_API void dc_set_roll_hook(dc_world *world, dc_roll_hook *hook, void *context);

/* Restarts the world's random stream. */
DC_API void dc_seed(dc_world *world, uint64_t seed);

/* How a world's rolls come out. */
typedef enum dc_dice {
    DC_DICE_ROLLED,  /* by the hook or the random stream; the default */
    DC_DICE_SUCCEED, /* always 1, so whatever can succeed does */
    DC_DICE_FAIL     /* always the highest, so whatever can fail does, in a forecast too */
} dc_dice;

/* For a copy on which a host looks ahead. Unless the dice are rolled, neither the hook nor the
 * stream is asked, and each roll that could have gone either way emits DC_EVENT_SUPPOSED. With no
 * memory for that event, dc_roll gives 0 and dc_roll_hit false. Like a hook, this is in no
 * snapshot, and stays when the world is loaded or copied into. */
DC_API dc_error dc_set_dice(dc_world *world, dc_dice dice);

/* A host's own roll, from 1 to `sides`. `chance` and `source` are only passed to the hook. */
DC_API int32_t dc_roll(dc_world *world, int32_t purpose, int32_t sides, int32_t chance,
                       dc_actor source);

/* ---- Settings ------------------------------------------------------------------------------- */

typedef enum dc_setting {
    DC_SETTING_FRIEND_HIT_TIMER,          /* how long a friend or ally remembers a hit */
    DC_SETTING_FRIEND_HIT_GAP,            /* a hit sooner than this after the last is not counted */
    DC_SETTING_FRIEND_HITS_IN_COMBAT,     /* how many hits a friend forgives in combat */
    DC_SETTING_FRIEND_HITS_OUT_OF_COMBAT, /* and out of combat */
    DC_SETTING_ALLY_HITS_IN_COMBAT,       /* how many hits an ally forgives in combat */
    DC_SETTING_ALLY_HITS_OUT_OF_COMBAT,   /* and out of combat */
    DC_SETTING_COMBAT_GRACE,              /* how long combat still counts after it ends */
    DC_SETTING_SPLASH_EDGE,               /* a blast's strength at its rim, in percent */
    DC_SETTING_BLEEDOUT,                  /* how long the downed take to die */
    DC_SETTING_BLEEDOUT_PER_HIT,          /* what each damaging hit takes off that time */
    DC_SETTING_REVIVE_TIME,               /* how long a revive takes */
    DC_SETTING_REVIVE_BUBBLE,             /* how long it is safe from friendly splash and pushes */
    DC_SETTING_REVIVE_HP,                 /* the percentage of max HP that a revive gives */
    DC_SETTING_REVIVE_INVULNERABILITY,    /* how long nothing can harm the revived */
    DC_SETTING_STRIKE_LIMIT,              /* how many strikes emit DC_EVENT_STRIKE_LIMIT */
    DC_SETTING_RECAP_WOUNDS,              /* how many wounds dc_recap keeps for each actor */
    DC_SETTING_LOCKOUT_IMMUNITY,          /* the immunity that DC_STATUS_LOCKOUT gives */
    DC_SETTING_RISKY_GUARD,               /* whether DC_STATUS_RISKY has any effect */
    DC_SETTING_MODIFIER_FLOOR,            /* the lowest sum of one attribute's modifiers */
    DC_SETTING_MIN_HIT_CHANCE,            /* the least that dc_hit_chance gives */
    DC_SETTING_MAX_HIT_CHANCE,            /* the most that it gives, DC_SURE_HIT aside */
    DC_SETTING_AID_MAKES_AMENDS,          /* whether a player's help or revive ends a grudge */
    DC_SETTING_CARRY_FRACTIONS,           /* whether the policy's fractions of HP add up */
    DC_SETTING_OWNERS_ANSWER,       /* whether a pet's wrongful kill counts against its owner */
    DC_SETTING_FALL_LIMIT,          /* the fall that kills outright; 0 for none */
    DC_SETTING_BLEEDOUT_PER_FALL,   /* what each earlier fall takes off the bleed-out */
    DC_SETTING_BLEEDOUT_PER_DAMAGE, /* what each point of damage to the downed takes off it */
    DC_SETTING_MAX_REVIVERS,        /* how many may revive one actor together */
    DC_SETTING_EXTRA_REVIVER_SPEED, /* the percentage that each after the first adds */
    DC_SETTING_SELF_REVIVE_TIME,    /* how long the downed take to revive themselves; 0 for never */
    DC_SETTING_DOWNED_MAY_MOVE,     /* whether the downed may move and travel */
    DC_SETTING_DOWNED_MAY_ATTACK,   /* whether they may attack physically */
    DC_SETTING_DOWNED_MAY_CAST,     /* whether they may use spells and abilities */
    DC_SETTING_DOWNED_MAY_USE,      /* whether they may do DC_ACT_OTHER, but for a revive */
    DC_SETTING_SPARE_DOWNED         /* whether the downed are safe from friendlies' hits */
} dc_setting;

#define DC_UNLIMITED_HITS 1000 /* an allowance of this or more never runs out */

/* What a setting's value is: a plain number, milliseconds, a percentage, or 0 and 1 for off and on.
 */
typedef enum dc_unit { DC_UNIT_COUNT, DC_UNIT_TIME, DC_UNIT_PERCENT, DC_UNIT_SWITCH } dc_unit;

typedef struct dc_setting_info {
    const char *name;              /* such as "friend_hit_timer" */
    const char *creation_kit_name; /* its name in Bethesda's Creation Kit, or "" */
    const char *description;       /* one line */
    dc_unit unit;                  /* of the three values below */
    int64_t initial, least, most;  /* the default, and the range with both ends included */
} dc_setting_info;

/* NULL for no such setting. The pointer is always valid. */
DC_API const dc_setting_info *dc_about_setting(dc_setting setting);

/* A new value holds from now on. Timers that are already running keep their end. */
DC_API int64_t dc_get_setting(const dc_world *world, dc_setting setting);
DC_API dc_error dc_set_setting(dc_world *world, dc_setting setting, int64_t value);

/* ---- The policy ----------------------------------------------------------------------------- */

/* Frozen. What a target is to an instigator. Allies and friends are "friendlies". */
typedef enum dc_relation {
    DC_RELATION_SELF,    /* the instigator itself */
    DC_RELATION_ALLY,    /* on the same team */
    DC_RELATION_FRIEND,  /* on a friendly team */
    DC_RELATION_NEUTRAL, /* on a neutral team: no policy protects it, and it forgives nothing */
    DC_RELATION_HOSTILE, /* on a hostile team, or one of the two holds a grudge */
    DC_RELATION_NONE     /* the environment, or no such actor */
} dc_relation;

/* Frozen. */
typedef enum dc_kind {
    DC_KIND_DIRECT,      /* aimed at one target: a blow, a shot, a bolt */
    DC_KIND_SPLASH,      /* an area: a blast, a cone */
    DC_KIND_DOT,         /* damage over time: ticks of statuses and zones */
    DC_KIND_DISPLACEMENT /* collisions, falls, drowning */
} dc_kind;

#define DC_KINDS 4              /* how many kinds there are */
#define DC_SHIELDED_RELATIONS 3 /* self, ally and friend have rows */
#define DC_MAX_ROLE_ROWS 8      /* roles with rows of their own, in one mode */

/* Frozen. Percentages, from 0 to DC_MAX_PERCENT. */
typedef struct dc_row {
    int32_t damage, status, knockback; /* scale the amount, a status's duration and the push */
    int32_t edge; /* a blast's strength at its rim, 0 to 100; DC_NONE for the setting's */
} dc_row;

/* Frozen. Replaces the ally and friend rows for a target of this role. */
typedef struct dc_role_rows {
    int32_t role;          /* any but DC_ROLE_NONE */
    dc_row rows[DC_KINDS]; /* by kind */
} dc_role_rows;

typedef struct dc_mode_def {
    size_t size;                                  /* sizeof(dc_mode_def) */
    char name[DC_NAME_SIZE];                      /* what dc_find knows it by */
    char description[DC_TEXT_SIZE];               /* one line; may be empty */
    dc_row rows[DC_SHIELDED_RELATIONS][DC_KINDS]; /* by relation, then kind */
    bool friendlies_break_revives;        /* if not, they cannot interrupt or push a reviver */
    dc_role_rows roles[DC_MAX_ROLE_ROWS]; /* each role at most once */
    int32_t role_count;                   /* how many of `roles` are in use */
} dc_mode_def;

/* Fills `def` with a mode's definition; for DC_NONE, with a nameless one that is 100 throughout.
 * `size` is sizeof *def. */
DC_API dc_error dc_get_mode_def(const dc_world *world, int32_t mode, dc_mode_def *def, size_t size);

/* Adds a mode, or replaces the one of that name, which keeps its id. Errors: LIMIT, MEMORY. */
DC_API dc_error dc_define_mode(dc_world *world, const dc_mode_def *def, int32_t *mode);

/* The mode in force; at first `siege`. A change applies to the next hit or tick. */
DC_API int32_t dc_get_mode(const dc_world *world);
DC_API dc_error dc_set_mode(dc_world *world, int32_t mode);

/* Gives one team a mode of its own for the hits that its members make; with DC_NONE it follows the
 * world's again. dc_team_mode gives the one that applies. Errors: MEMORY. */
DC_API dc_error dc_set_team_mode(dc_world *world, int32_t team, int32_t mode);
DC_API int32_t dc_team_mode(const dc_world *world, int32_t team);

/* The row that a mode applies to such a hit on such a target, with its edge filled in. It is 100
 * throughout for neutrals and hostiles, and 0 throughout for bad arguments. */
DC_API dc_row dc_policy(const dc_world *world, int32_t mode, dc_relation relation, dc_kind kind,
                        int32_t role);

enum {
    DC_WARNING_PUSH_WITHOUT_DAMAGE = 1 << 0,   /* a row pushes friendlies that it does not hurt */
    DC_WARNING_STATUS_WITHOUT_DAMAGE = 1 << 1, /* a row afflicts friendlies that it does not hurt */
    DC_WARNING_SPLASH_WITHOUT_BUBBLE = 1 << 2  /* splash hurts allies, and revive_bubble is 0 */
};

/* The DC_WARNING bits for what is likely to annoy players in a mode, under the world's settings. */
DC_API uint32_t dc_check_mode(const dc_world *world, int32_t mode);

/* ---- Actors --------------------------------------------------------------------------------- */

/* Up: it has HP. Downed: at 0 HP and bleeding out, but it can be revived. Dead: until dc_respawn.
 */
typedef enum dc_state { DC_STATE_UP, DC_STATE_DOWNED, DC_STATE_DEAD } dc_state;

enum {
    DC_ACTOR_PLAYER = 1 << 0,    /* its hits can offend, and it never takes offence itself */
    DC_ACTOR_REVIVABLE = 1 << 1, /* at 0 HP it is downed, not killed */
    DC_ACTOR_IGNORES_FRIENDLY_HITS = 1 << 2, /* as a friend or ally, it never takes offence */
    DC_ACTOR_UNFORGIVING = 1 << 3            /* aid does not end its grudges */
};

/* Zero it, then set `size` and whatever else you need. */
typedef struct dc_actor_def {
    size_t size;    /* sizeof(dc_actor_def) */
    uint64_t user;  /* the host's own word, such as an index; it is saved */
    dc_actor owner; /* makes it a pet or summon, and `team` is ignored */
    int32_t team;   /* any number from 0 */
    int32_t role;   /* a DC_ROLE, or one that the host has added */
    uint32_t flags; /* DC_ACTOR bits */
    int32_t max_hp; /* 0 for 100 */
    int32_t hp;     /* 0 for max_hp */
    int32_t shield; /* absorbs this much damage before HP is lost */
} dc_actor_def;

typedef struct dc_actor_info {
    dc_actor id;          /* its handle */
    uint64_t user;        /* the host's own word */
    dc_actor owner;       /* DC_NOBODY unless it is a pet or summon */
    dc_actor reviver;     /* who is reviving it; of several, the first to start */
    dc_actor patient;     /* whom it is reviving */
    dc_state state;       /* up, downed or dead */
    int32_t hp, shield;   /* as they are now; max HP is an attribute */
    int32_t team;         /* its owner's, if it has one */
    int32_t role;         /* may select a mode's role rows */
    uint32_t flags;       /* DC_ACTOR bits */
    int32_t status_count; /* instances, inactive ones included */
    int32_t pet_count;    /* those that it owns directly */
    int32_t grudge_count; /* its own, not those that it shares with an owner */
    int32_t strikes;      /* for felling a friendly, a neutral, or one whom it provoked */
    /* The scoreboard. Damage is HP lost; a kill is a downing or a death, once each time. */
    int64_t damage, kills;                 /* against hostiles */
    int64_t team_damage, team_kills;       /* against allies and friends */
    int64_t neutral_damage, neutral_kills; /* against neutrals */
    int64_t self_damage;                   /* against itself */
    int64_t blocked_hits;                  /* its own hits that the policy or a gate stopped */
    int32_t falls;         /* how often it has been downed since it was added or respawned */
    int32_t reviver_count; /* how many are reviving it; a mirror counts those that it lacks too */
    int32_t status_shield; /* what its statuses will absorb, before `shield` does */
} dc_actor_info;

/* Adds an actor with attack 10, accuracy 100, sight 10, move and attack times of 500, and 0 in the
 * other attributes. Errors: ACTOR (the owner), LIMIT, MEMORY. */
DC_API dc_error dc_add_actor(dc_world *world, const dc_actor_def *def, dc_actor *actor);

/* Removes an actor, alive or dead, and cancels its revive. Its causes stay valid, and its pets keep
 * its team and grudges as their own. Errors: MEMORY. */
DC_API dc_error dc_remove_actor(dc_world *world, dc_actor actor);

/* Whether an actor could come to someone's aid: it is up, it is no summon, and no endless status
 * keeps it from acting. risky_guard asks this of a player's allies. Ask it to decide a defeat. */
DC_API bool dc_is_standing(const dc_world *world, dc_actor actor);

/* NULL for a stale handle. The pointer lasts, and stays up to date, until an actor is added or
 * removed or the world is loaded or copied into. */
DC_API const dc_actor_info *dc_get_actor(const dc_world *world, dc_actor actor);

/* Walks all the actors: start from DC_NOBODY, and stop at it. `after` may have been removed. */
DC_API dc_actor dc_next_actor(const dc_world *world, dc_actor after);

/* Walks the pets that an actor owns directly, in the same way; but `after` must still be one. */
DC_API dc_actor dc_next_pet(const dc_world *world, dc_actor owner, dc_actor after);

/* Turns the given DC_ACTOR bits on or off. */
DC_API dc_error dc_set_flags(dc_world *world, dc_actor actor, uint32_t flags, bool on);

/* Change the role and the host's own word that the actor was added with. */
DC_API dc_error dc_set_role(dc_world *world, dc_actor actor, int32_t role);
DC_API dc_error dc_set_user(dc_world *world, dc_actor actor, uint64_t user);

/* Sets HP and shield with no event; use a hit to wound or heal. `hp` is at least 1 and is
 * clamped to max HP. Either may be DC_NONE. Errors: STATE unless the actor is up. */
DC_API dc_error dc_set_vitals(dc_world *world, dc_actor actor, int32_t hp, int32_t shield);

/* What an actor has from nature and gear, before any status. */
typedef enum dc_trait {
    DC_TRAIT_ATTRIBUTE,     /* by attribute: the base. Below 0 it counts as 0; max HP as 1 */
    DC_TRAIT_ELEMENT,       /* by element: percent, + for a weakness and - for a resistance */
    DC_TRAIT_RESISTANCE,    /* by status: percent */
    DC_TRAIT_STATUS_ATTACK, /* by status: the chance that its direct physical hits inflict it */
    DC_TRAIT_TAG_RESISTANCE /* by tag: percent, against every status that has it */
} dc_trait;

/* Traits are kept uncapped, within DC_MAX_AMOUNT either way, so that gear can be added and taken
 * off in any order. Errors: MEMORY; LIMIT for too many status attacks. */
DC_API int32_t dc_get_trait(const dc_world *world, dc_actor actor, dc_trait trait, int32_t id);
DC_API dc_error dc_set_trait(dc_world *world, dc_actor actor, dc_trait trait, int32_t id,
                             int32_t value);
DC_API dc_error dc_add_trait(dc_world *world, dc_actor actor, dc_trait trait, int32_t id,
                             int32_t change);

/* The values in force, statuses included. A resistance is 0 to 100; a factor is 100 for normal. */
DC_API int32_t dc_attribute(const dc_world *world, dc_actor actor, int32_t attribute);
DC_API int32_t dc_resistance(const dc_world *world, dc_actor actor, int32_t status);
DC_API int32_t dc_element_factor(const dc_world *world, dc_actor actor, int32_t element);

typedef enum dc_timer {
    DC_TIMER_BLEEDOUT,     /* until the downed dies; it stands still during a revive */
    DC_TIMER_REVIVE,       /* until the revive is done; ask of the reviver or the downed */
    DC_TIMER_BUBBLE,       /* until the revive's bubble ends; likewise */
    DC_TIMER_INVULNERABLE, /* until it can be harmed again */
    DC_TIMER_COMBAT,       /* DC_FOREVER in combat, then the grace, then 0 */
    DC_TIMER_NEXT_BLEEDOUT /* the whole bleed-out if it fell now; 0 if that fall would kill it */
} dc_timer;

/* 0 when the timer is not running. */
DC_API dc_time dc_time_left(const dc_world *world, dc_actor actor, dc_timer timer);

/* Invulnerable for `span` from now, whatever it had before: 0 ends it, DC_FOREVER is allowed. */
DC_API dc_error dc_set_invulnerable(dc_world *world, dc_actor actor, dc_time span);

/* ---- Teams and causes ----------------------------------------------------------------------- */

/* Makes two different teams friends, neutral or hostile, both ways. Teams are hostile until this
 * is called. Errors: MEMORY. */
DC_API dc_error dc_set_team_relation(dc_world *world, int32_t team, int32_t other,
                                     dc_relation relation);
DC_API dc_relation dc_team_relation(const dc_world *world, int32_t team, int32_t other);

/* Replaces the relations and the modes of all teams by another world's, as for a client's mirror.
 * Modes are matched by name. Errors: NAME if this world lacks one, MEMORY. */
DC_API dc_error dc_copy_teams(dc_world *world, const dc_world *from);

/* Moves an actor and its pets to a team; grudges stay. A pet that is moved leaves its owner. */
DC_API dc_error dc_set_team(dc_world *world, dc_actor actor, int32_t team);

/* With DC_NOBODY the pet stays on its present team. Errors: ARGUMENT for a circle of owners,
 * LIMIT for a chain longer than DC_MAX_OWNERS. */
DC_API dc_error dc_set_owner(dc_world *world, dc_actor actor, dc_actor owner);

/* Hostile if either holds a grudge against the other's team, and otherwise the relation of their
 * teams. The answer is the same both ways. */
DC_API dc_relation dc_relation_of(const dc_world *world, dc_actor actor, dc_actor other);

/* Whether an actor, or an owner of it, holds a grudge against a team; with DC_NONE, against any. */
DC_API bool dc_has_grudge(const dc_world *world, dc_actor actor, int32_t team);

enum {
    DC_CAUSE_PLAYER = 1 << 0,   /* launched by a player who is nobody's pet */
    DC_CAUSE_BLAMELESS = 1 << 1 /* credited, but no offence: reflected, or made while confused */
};

/* Frozen. Who is behind a hit. Copy it into fuses, zones and saves: it outlives the instigator. */
typedef struct dc_cause {
    dc_actor instigator; /* an actor, or DC_ENVIRONMENT */
    dc_actor owner;      /* the instigator's, if it is a pet or summon */
    uint64_t action; /* one action offends a victim once; with 0 each hit is an action of its own */
    int32_t team;    /* at launch; DC_NONE for the environment */
    uint32_t flags;  /* DC_CAUSE bits */
    char source[DC_NAME_SIZE]; /* "frag grenade"; may be empty */
} dc_cause;

/* The cause of what `instigator`, or DC_ENVIRONMENT, launches now, with action 0. `source` may be
 * NULL, and is cut to fit. A stale handle gives a cause that every call refuses. */
DC_API dc_cause dc_cause_of(const dc_world *world, dc_actor instigator, const char *source);

/* An id for dc_cause.action, counting from 1. Taking one changes the world, so for a
 * forecast use any id that is not in use, such as UINT64_MAX. */
DC_API uint64_t dc_new_action(dc_world *world);

/* What `target` is to a cause's instigator. Once that is removed, its team at launch decides.
 * To the action that turned it hostile, a target stays what it was. */
DC_API dc_relation dc_cause_relation(const dc_world *world, const dc_cause *cause, dc_actor target);

/* ---- Status definitions --------------------------------------------------------------------- */

typedef enum dc_status_type {
    DC_TYPE_HEAL_OVER_TIME,   /* a dose: it heals `amount` in all, by `step` each `every` */
    DC_TYPE_DAMAGE_OVER_TIME, /* a dose that damages */
    DC_TYPE_BUFF,             /* good for its bearer; this and the next two only inform the host */
    DC_TYPE_DEBUFF,           /* bad for its bearer */
    DC_TYPE_MIXED,            /* both */
    DC_TYPE_COOLDOWN,         /* forbids the act that its key names */
    DC_TYPE_OUTFIT            /* its key says what the bearer is drawn as */
} dc_status_type;

typedef enum dc_stacking {
    DC_STACKING_IGNORE,   /* the second is dropped */
    DC_STACKING_REFRESH,  /* the one that ends later wins */
    DC_STACKING_STACK,    /* side by side, up to the cap */
    DC_STACKING_QUEUE,    /* one is active: the fastest dose, or else the first; up to the cap */
    DC_STACKING_EXTEND,   /* its time or dose is added to what is left, up to `cap` times its own */
    DC_STACKING_STRONGEST /* the faster dose wins, then the greater strength, then the later end */
} dc_stacking;

/* What an actor may attempt. */
typedef enum dc_act {
    DC_ACT_MOVE,         /* one step */
    DC_ACT_ATTACK,       /* physical: a blow, a shot, a throw */
    DC_ACT_CAST,         /* a spell that is no attack */
    DC_ACT_SPELL_ATTACK, /* a spell that is one */
    DC_ACT_ABILITY,      /* a skill that is neither an attack nor a spell */
    DC_ACT_OTHER,        /* using an item, talking, reviving */
    DC_ACT_WAIT,         /* doing nothing; no preset forbids it, and the downed may */
    DC_ACT_TRAVEL,       /* setting out on many moves at one command */
    DC_ACT_SPECIAL       /* forbidden unless a status allows it by name */
} dc_act;

/* What a status does besides its effects. The bearer is the actor that has it. */
enum {
    DC_STATUS_RISKY = 1 << 0,          /* refused on a player who has no ally standing */
    DC_STATUS_LOCKOUT = 1 << 1,        /* when it ends, brief immunity to all with this flag */
    DC_STATUS_KEYED = 1 << 2,          /* instances with different keys stack separately */
    DC_STATUS_UNSCALED = 1 << 3,       /* the policy can stop it, but not change its duration */
    DC_STATUS_UNTIL_CURED = 1 << 4,    /* never expires, whatever duration it is given */
    DC_STATUS_ENDS_ON_BLOW = 1 << 5,   /* direct or splash damage ends it */
    DC_STATUS_ENDS_ON_ATTACK = 1 << 6, /* the bearer's next attack ends it */
    DC_STATUS_ENDS_WHEN_FULL = 1 << 7, /* a tick that heals nothing ends every instance */
    DC_STATUS_REVERSES = 1 << 8,       /* a player's moves are reversed, and travel forbidden */
    DC_STATUS_RANDOMIZES = 1 << 9,     /* an NPC's attempts get DC_ANSWER_RANDOM */
    DC_STATUS_FORCES = 1 << 10,        /* attempts get DC_ANSWER_FORCED; travel is forbidden */
    DC_STATUS_EXCUSES = 1 << 11,       /* unless self-inflicted, the bearer's hits offend nobody */
    DC_STATUS_ALLOWS = 1 << 12,        /* allows the DC_ACT_SPECIAL that its key names */
    DC_STATUS_COSTS_TURN = 1 << 13,    /* its DC_EVENT_STATUS_ON has `costs_turn` */
    DC_STATUS_SURE_HIT = 1 << 14,      /* the bearer's verdicts have DC_SURE_HIT */
    DC_STATUS_INVERTS_HEALING = 1 << 15,      /* healing hits harm the bearer; ticks still heal */
    DC_STATUS_REFLECTS = 1 << 16,             /* direct magic returns to its caster */
    DC_STATUS_KNOCKS_OUT = 1 << 17,           /* takes all HP when it lands, and does not stay */
    DC_STATUS_KNOCKS_OUT_ON_EXPIRY = 1 << 18, /* takes all HP when it expires, as a dot hit */
    DC_STATUS_OUTLASTS_DOWNING = 1 << 19,     /* stays at 0 HP, and runs on; death still ends it */
    DC_STATUS_SHARE_OF_MAX_HP = 1 << 20       /* a dose's amount and step are percent of max HP */
};

/* An attribute is its base plus the points, scaled by the percentages, unless a status sets it. */
typedef enum dc_effect_type {
    DC_EFFECT_ATTRIBUTE,  /* changes the attribute `id` by `value` percent */
    DC_EFFECT_ELEMENT,    /* adds to the factor for the element `id`: + is a weakness */
    DC_EFFECT_RESISTANCE, /* adds to the resistance to the status `id` */
    DC_EFFECT_PREVENTS,   /* the status `id` cannot be applied; `value` is unused */
    DC_EFFECT_ADDS,       /* adds `value` to the attribute `id` */
    DC_EFFECT_SETS, /* makes the attribute `id` exactly `value`; of several, the last applied wins
                     */
    DC_EFFECT_TAG_RESISTANCE, /* adds to the resistance to every status with the tag `id` */
    DC_EFFECT_PREVENTS_TAG    /* no status with the tag `id` can be applied; `value` is unused */
} dc_effect_type;

/* Frozen. */
typedef struct dc_effect {
    dc_effect_type type; /* what it changes */
    int32_t id;          /* an attribute, element, status or tag, as the type says */
    int32_t value;       /* within DC_MAX_PERCENT either way; for points and sets, DC_MAX_AMOUNT */
} dc_effect;

#define DC_MAX_EFFECTS 16 /* of one status */
#define DC_MAX_ALIASES 6  /* of one status */

typedef struct dc_status_def {
    size_t size;                                /* sizeof(dc_status_def) */
    char name[DC_NAME_SIZE];                    /* what dc_find knows it by */
    char description[DC_TEXT_SIZE];             /* one line; may be empty */
    char overlay[DC_NAME_SIZE];                 /* for the host's drawing; may be empty */
    char look[DC_NAME_SIZE];                    /* what the actor is drawn as; may be empty */
    char aliases[DC_MAX_ALIASES][DC_NAME_SIZE]; /* other names for dc_find */
    int32_t alias_count;                        /* how many of them are in use */
    dc_status_type type;                        /* decides whether it is a dose */
    dc_stacking stacking;                       /* what a second application does */
    int32_t cap;           /* for stack, queue, extend: 1 to DC_MAX_INSTANCES */
    dc_time duration;      /* the default, from 1 or DC_FOREVER; a dose has no use for it */
    dc_time every;         /* a dose's default time between ticks, from 1 */
    int32_t amount, step;  /* its default total and the amount of each tick, from 1 */
    int32_t element;       /* of its damaging ticks */
    uint32_t flags;        /* DC_STATUS bits */
    uint32_t forbids;      /* 1 << act, for each dc_act that the bearer may not do */
    int32_t stumble_after; /* after this many steps in a row the next is lost; 0 for never */
    int32_t raise_hp;      /* at 0 HP the actor stands with this percentage; 0 for never */
    int32_t effect_count;  /* how many of `effects` are in use */
    dc_effect effects[DC_MAX_EFFECTS]; /* they hold while an instance is active */
    uint64_t tags;                     /* UINT64_C(1) << id, for each of its tags */
    int64_t shield;                    /* an instance absorbs this much damage, and then ends */
} dc_status_def;

/* Fills `def` with a status's definition; for DC_NONE, with a nameless debuff that lasts 10 s,
 * refreshes and does nothing. `size` is sizeof *def. */
DC_API dc_error dc_get_status_def(const dc_world *world, int32_t status, dc_status_def *def,
                                  size_t size);

/* Adds a status, or replaces the one of that name, which keeps its id. An effect may name the new
 * status itself, whose id will be dc_count. Instances that exist keep their times and doses and
 * take on the rest. Errors: NAME, LIMIT, MEMORY. */
DC_API dc_error dc_define_status(dc_world *world, const dc_status_def *def, int32_t *status);

/* ---- Statuses on actors --------------------------------------------------------------------- */

/* Why something did not land, or why it ended. */
typedef enum dc_reason {
    DC_REASON_NONE,          /* nothing was in the way */
    DC_REASON_POLICY,        /* the mode's row left nothing, or the mode protects a reviver */
    DC_REASON_DOWNED,        /* the target is downed */
    DC_REASON_REVIVE_BUBBLE, /* the target is in a revive's bubble */
    DC_REASON_INVULNERABLE,  /* the target cannot be harmed */
    DC_REASON_OUT_OF_RANGE,  /* the hit's distance is beyond its radius */
    DC_REASON_DEAD,          /* the target is dead */
    /* A status is refused: */
    DC_REASON_RESISTED,  /* the roll failed */
    DC_REASON_IMMUNE,    /* by a cure, a lockout or another status */
    DC_REASON_DUPLICATE, /* the actor has it already, and stacking keeps the old one */
    DC_REASON_CAP,       /* the actor has as many instances as it may */
    DC_REASON_RISKY,     /* see DC_STATUS_RISKY */
    /* A status ends (also DOWNED, at 0 HP): */
    DC_REASON_EXPIRED, /* its time or dose ran out; also a death by bleeding out */
    DC_REASON_CURED,   /* by a cure */
    DC_REASON_SPENT,   /* used up: by an attack, as a shield, by raising, or at full HP */
    /* A status or a revive ends: */
    DC_REASON_DAMAGE, /* by a damaging hit; also the death of the downed by one */
    /* A revive is cancelled (also DOWNED and DEAD): */
    DC_REASON_PUSH,      /* the reviver was pushed */
    DC_REASON_CANCELLED, /* by the host, or by what the reviver did or can no longer do */
    /* A revive cannot start (also DUPLICATE and CAP): */
    DC_REASON_NOT_DOWNED,    /* the target is up, dead or gone */
    DC_REASON_UNABLE,        /* the reviver is not up, or a status keeps it from acting */
    DC_REASON_OCCUPIED,      /* it is reviving someone else */
    DC_REASON_NO_SELF_REVIVE /* it is the target, and self_revive_time is 0 */
} dc_reason;

/* Frozen. A status to apply. Start from dc_affliction_of: a zeroed one never lands on a hit. A time
 * or part of a dose left at 0 takes the definition's. */
typedef struct dc_affliction {
    int32_t status;         /* its id */
    int32_t chance;         /* on a hit: percent, 0 for never. dc_afflict makes no roll */
    dc_time duration;       /* may be DC_FOREVER; it cuts a dose short */
    dc_time every;          /* a dose's time between ticks */
    int32_t amount, step;   /* a dose's total, and the amount of each tick */
    char key[DC_NAME_SIZE]; /* the ability of a cooldown or special, an outfit's look; or empty */
} dc_affliction;

/* An affliction that is sure to land, and takes all else from the status's definition. */
DC_API dc_affliction dc_affliction_of(int32_t status);

/* Applies a status with no policy, gate, roll or offence; immunity, stacking and the guard on
 * risky statuses apply. A refusal is an event and a `*refusal`, not an error. Errors: MEMORY. */
DC_API dc_error dc_afflict(dc_world *world, dc_actor target, const dc_cause *cause,
                           const dc_affliction *affliction, dc_reason *refusal);

/* The same, with the status's effects and shield scaled to `strength` percent, from 1 to
 * DC_MAX_PERCENT. */
DC_API dc_error dc_afflict_scaled(dc_world *world, dc_actor target, const dc_cause *cause,
                                  const dc_affliction *affliction, int32_t strength,
                                  dc_reason *refusal);

/* Removes every instance, and grants immunity for a span, which may be 0 or DC_FOREVER.
 * Errors: MEMORY. */
DC_API dc_error dc_cure(dc_world *world, dc_actor target, int32_t status, dc_time immunity);

/* The same, for every status that has any of these tags, given as in dc_status_def. */
DC_API dc_error dc_cure_tagged(dc_world *world, dc_actor target, uint64_t tags, dc_time immunity);

/* Removes the instances that have this key and this instigator. NULL and DC_NOBODY match any, and
 * so does a status of DC_NONE. Errors: MEMORY. */
DC_API dc_error dc_cure_matching(dc_world *world, dc_actor target, int32_t status, const char *key,
                                 dc_actor instigator);

/* Removes one instance, numbered as for dc_view_status. Errors: MEMORY. */
DC_API dc_error dc_cure_instance(dc_world *world, dc_actor target, int32_t index);

/* How many instances, inactive ones included. */
DC_API int32_t dc_has_status(const dc_world *world, dc_actor actor, int32_t status);

/* How long a cure or a lockout still keeps the status off; 0 if neither does. */
DC_API dc_time dc_immunity_left(const dc_world *world, dc_actor actor, int32_t status);

/* What a client may see. It holds no pointer, so it can be sent. */
typedef struct dc_status_view {
    int32_t status;             /* its id */
    dc_status_type type;        /* from its definition, as the name and overlay are */
    dc_time time_left;          /* or DC_FOREVER */
    char name[DC_NAME_SIZE];    /* such as "poison" */
    char affects[DC_NAME_SIZE]; /* "hp", an attribute, element or ability; may be empty */
    char overlay[DC_NAME_SIZE]; /* for the host's drawing; may be empty */
    char look[DC_NAME_SIZE];    /* empty unless it changes how the actor is drawn */
} dc_status_view;

/* What only the server, or a game with no clients, should see. */
typedef struct dc_status_state {
    int32_t status;         /* its id */
    int32_t amount;         /* what is left of a dose; 0 for other statuses */
    int32_t step;           /* the amount of each tick */
    bool inactive;          /* waiting in a queue */
    dc_time every;          /* the time between ticks; 0 unless it is a dose */
    dc_time next_tick;      /* on the clock, or DC_FOREVER */
    dc_time time_left;      /* until it expires or its dose runs out, or DC_FOREVER */
    dc_cause cause;         /* who inflicted it */
    char key[DC_NAME_SIZE]; /* the affliction's */
    int64_t strength;       /* of its effects, in percent */
    int64_t shield;         /* what it can still absorb */
} dc_status_state;

/* An actor's instance number `index`, from 0 in the order applied; false past the last. `size` is
 * the size of the struct to fill. */
DC_API bool dc_view_status(const dc_world *world, dc_actor actor, int32_t index,
                           dc_status_view *view, size_t size);
DC_API bool dc_inspect_status(const dc_world *world, dc_actor actor, int32_t index,
                              dc_status_state *state, size_t size);

/* ---- Attempts ------------------------------------------------------------------------------- */

typedef enum dc_answer {
    DC_ANSWER_ALLOWED,   /* the act goes ahead as intended */
    DC_ANSWER_FORBIDDEN, /* nothing happens, and nothing is spent */
    DC_ANSWER_LOST,      /* the step takes its time and goes nowhere */
    DC_ANSWER_REVERSED,  /* the player moves the opposite way */
    DC_ANSWER_RANDOM,    /* the host picks the NPC's direction or target at random */
    DC_ANSWER_FORCED     /* the host makes the actor go for whoever is nearest */
} dc_answer;

#define DC_SURE_HIT INT32_MAX /* an accuracy that cannot miss */

typedef struct dc_verdict {
    dc_answer answer;       /* what the host must make of the act */
    int32_t status;         /* what decided it; DC_NONE if allowed, not up, or lacking a special */
    int32_t attack_percent; /* dc_scale an attack's amount by this */
    int32_t accuracy;       /* for dc_roll_hit */
} dc_verdict;

/* Call dc_attempt once before each act: it counts steps, spends what the next attack spends, and
 * takes a reviver out of its revive if it moves, attacks, casts or can only wait. A downed actor
 * that moves cancels its revive. dc_ask gives the same
 * verdict with no effect. `ability` names the act for cooldowns and specials, and may be NULL. The
 * verdict lasts until the next of these two calls. NULL means a bad argument or, from dc_attempt,
 * no memory. */
DC_API const dc_verdict *dc_attempt(dc_world *world, dc_actor actor, dc_act act,
                                    const char *ability);
DC_API const dc_verdict *dc_ask(dc_world *world, dc_actor actor, dc_act act, const char *ability);

/* The chance in percent that an aimed attack with a verdict's accuracy lands, and the roll. */
DC_API int32_t dc_hit_chance(const dc_world *world, int32_t accuracy, dc_actor target);
DC_API bool dc_roll_hit(dc_world *world, dc_actor attacker, int32_t accuracy, dc_actor target);

/* ---- Hits ----------------------------------------------------------------------------------- */

enum {
    DC_HIT_HELPFUL = 1 << 0, /* `amount` heals; no push, policy, gate, mitigation or anger */
    DC_HIT_MAGIC = 1 << 1,  /* meets magic defense, may be reflected, and takes no status attacks */
    DC_HIT_LETHAL = 1 << 2, /* takes all HP, through any shield, unless it is blocked */
    DC_HIT_BARE = 1 << 3    /* the instigator's status attacks are not added to it */
};

/* Start from dc_hit_init: a zeroed one could not hurt its own instigator. */
typedef struct dc_hit {
    size_t size;     /* sizeof(dc_hit) */
    dc_cause cause;  /* from dc_cause_of */
    dc_actor target; /* who is hit */
    dc_kind kind;    /* with the relation, it selects the mode's row */
    uint32_t flags;  /* DC_HIT bits */
    int32_t amount;  /* damage or healing; scale it by the verdict's attack_percent first */
    int32_t push;    /* how far it knocks the target back, in the host's unit */
    int32_t distance, radius; /* from a blast's centre, and its reach; radius 0 for no falloff */
    int32_t element;          /* a DC_ELEMENT, or one that the host has added */
    int32_t self_percent;     /* replaces the mode's self row, unless DC_NONE */
    int32_t status_count;     /* up to DC_MAX_HIT_STATUSES */
    const dc_affliction *statuses; /* each is rolled against its chance; NULL if there are none */
    const int32_t *strengths;      /* of each of those, as for dc_afflict_scaled; NULL for 100 */
    const int32_t *cures;          /* statuses that it removes, before all else that it does */
    dc_time immunity;              /* to those, afterwards; may be DC_FOREVER */
    int32_t cure_count;            /* up to DC_MAX_NAMES */
    int32_t tag;        /* the host's own word, such as a body part, for the mitigation hook */
    uint64_t cure_tags; /* it also cures every status with any of these tags */
} dc_hit;

/* Fills in a harmful direct hit with no amount, cause or target. `size` is sizeof *hit. */
DC_API void dc_hit_init(dc_hit *hit, size_t size);

/* Frozen. The steps of a trace. */
typedef enum dc_stage {
    DC_STAGE_BASE,    /* the amount as it was handed in */
    DC_STAGE_FALLOFF, /* after the distance from the centre */
    DC_STAGE_POLICY,  /* after the mode's row */
    DC_STAGE_GATES,   /* after the gates: downed, revive bubble, invulnerable */
    DC_STAGE_ELEMENT, /* after the element's factor; this and the next two are mitigation */
    DC_STAGE_DEFENSE, /* after defense or magic defense */
    DC_STAGE_SHIELD,  /* after the shield has absorbed its share */
    DC_STAGE_APPLIED  /* HP lost or gained */
} dc_stage;

#define DC_STAGES 8 /* how many steps there are */

/* Frozen. How a hit came to its result. */
typedef struct dc_trace {
    int32_t amounts[DC_STAGES]; /* after each stage; 0 from where it was stopped */
    dc_row row;                 /* the percentages and the edge that applied */
    int32_t role;               /* whose row that was; DC_ROLE_NONE for the relation's */
    int32_t element_factor;     /* the target's, in percent; 100 for normal */
    dc_reason gate;             /* what stopped the hit, or else what stripped its push */
} dc_trace;

typedef enum dc_reaction {
    DC_REACTION_NONE,         /* the hit was no offence */
    DC_REACTION_FORGIVES,     /* an offence within the allowance */
    DC_REACTION_TURNS_HOSTILE /* an offence past it: the victim now holds a grudge */
} dc_reaction;

/* Whether a hit was an offence, and if not, why not. Of several reasons the first is given. */
typedef enum dc_offence {
    DC_OFFENCE_NONE, /* nothing harmful landed */
    /* It was one, and the reaction says how it was taken: */
    DC_OFFENCE_COUNTED,   /* it adds to the victim's count */
    DC_OFFENCE_TOO_SOON,  /* within friend_hit_gap of the last, so the count stays */
    DC_OFFENCE_UNLIMITED, /* the allowance has no limit */
    /* It was none: */
    DC_OFFENCE_NO_TRUST,   /* the target is an enemy or the instigator, or there is no instigator */
    DC_OFFENCE_BY_NPC,     /* the instigator is no player, or is a pet */
    DC_OFFENCE_BLAMELESS,  /* see DC_CAUSE_BLAMELESS */
    DC_OFFENCE_DOT,        /* damage over time */
    DC_OFFENCE_MEANT_WELL, /* healing that did harm */
    DC_OFFENCE_ON_PLAYER,  /* the target is a player */
    DC_OFFENCE_ON_DEAD,    /* the hit killed it */
    DC_OFFENCE_IGNORED,    /* see DC_ACTOR_IGNORES_FRIENDLY_HITS */
    DC_OFFENCE_SAME_ACTION /* this action has offended the target already */
} dc_offence;

/* Frozen. What became of one status on a hit. */
typedef struct dc_status_result {
    int32_t status;    /* its id */
    int32_t chance;    /* after resistance; 0 if it could not have landed */
    dc_reason refusal; /* DC_REASON_NONE if it landed */
} dc_status_result;

typedef struct dc_outcome {
    const struct dc_outcome *next; /* the next hit's, in a forecast of several */
    dc_actor target;               /* the caster, if it was reflected: all below is about it */
    dc_relation relation;          /* of the target to the instigator, before it reacted */
    dc_reason blocked;             /* DC_REASON_NONE if it got through */
    dc_trace trace;                /* the amount after each stage */
    int32_t hp_lost, healed, absorbed, push; /* HP lost, HP gained, shield lost, distance pushed */
    dc_state state;                          /* the target's, afterwards */
    bool felled;                             /* this hit downed or killed it */
    bool raised;                             /* it reached 0 HP and a status stood it up again */
    bool reflected;                          /* it was sent back to its caster */
    bool cancels_revive;                     /* it ended a revive that the target was in */
    dc_reaction reaction;                    /* how the target took it */
    int32_t hits, allowed; /* with a reaction: the count with this hit, and the allowance */
    int32_t status_count;  /* how many of `statuses` are in use */
    dc_status_result statuses[2 * DC_MAX_HIT_STATUSES]; /* the hit's own, then status attacks */
    dc_offence offence;                                 /* whether it was one, or why not */
    int32_t allowance; /* the dc_setting that `allowed` came from, or DC_NONE */
    int32_t mitigated; /* what the mitigation hook took off; below 0 if it added */
    int32_t cured;     /* how many instances its cures removed */
    bool wrongful;     /* it felled the target, and that earns a strike */
    bool amends;       /* it was aid that ended a grudge */
    bool harmed; /* damage (even to a shield), a push, a status or a cure landed, and was no help */
    uint64_t hit; /* as in its events; 0 if it emitted none, and in a forecast */
} dc_outcome;

/* Sees every harmful hit and tick that passes the gates, forecasts included, between defense and
 * the shield. Returns the amount that goes on. A lethal hit has no amount, and is not shown to it.
 * It should give the same answer each time, or forecasts will differ from results. `hit` lasts for
 * the call, and `status` is the one whose tick it is, or DC_NONE. */
typedef int32_t dc_mitigation_hook(void *context, const dc_hit *hit, int32_t status,
                                   int32_t amount);

/* NULL removes the hook. */
DC_API void dc_set_mitigation_hook(dc_world *world, dc_mitigation_hook *hook, void *context);

/* Takes a hit through the six stages. A hit on the dead or beyond its radius does nothing and
 * emits nothing; the outcome says so. An outcome lasts until the next dc_resolve or forecast.
 * Errors: ACTOR (the target, or a cause with no instigator), MEMORY. */
DC_API dc_error dc_resolve(dc_world *world, const dc_hit *hit, const dc_outcome **outcome);

/* Tells what dc_resolve would do, by running the same code and then undoing it. It emits no event
 * and makes no roll. Every status with a chance is taken to land. Errors and lifetime as for
 * dc_resolve. */
DC_API dc_error dc_forecast(dc_world *world, const dc_hit *hit, const dc_outcome **outcome);

/* Forecasts an array of at least one hit, in order, each seeing what those before it did. */
DC_API dc_error dc_forecast_action(dc_world *world, const dc_hit *hits, size_t count,
                                   const dc_outcome **first);

/* Whether a chain may jump to `target`, and whether a pierce strikes it or passes through: false
 * for the dead, and for a friendly (or the instigator) whose direct row does no damage. */
DC_API bool dc_may_strike(const dc_world *world, const dc_cause *cause, dc_actor target);

/* What an actor's statuses will do to it if nobody steps in. */
typedef struct dc_prognosis {
    dc_time falls_in; /* how long until they down or kill it; DC_FOREVER if they do not */
    dc_cause cause;   /* of the status that does; the instigator is DC_NOBODY if none does */
    int32_t status;   /* that status, or DC_NONE */
    int32_t hp;       /* what it has at the end */
    dc_state state;   /* likewise */
    bool wrongful;    /* they fell it, and that earns a strike */
} dc_prognosis;

/* Runs one actor's ticks and expiries for `span`, which may be DC_FOREVER, or until it falls, and
 * then undoes them. Nothing fells one who is not up. The prognosis lasts until the next.
 * Errors: MEMORY; LIMIT past DC_MAX_TICKS ticks. */
DC_API dc_error dc_forecast_statuses(dc_world *world, dc_actor actor, dc_time span,
                                     const dc_prognosis **prognosis);

/* ---- Tolerance ------------------------------------------------------------------------------ */

/* Ending combat starts the grace; for an actor who is not in combat it does nothing. */
DC_API dc_error dc_set_combat(dc_world *world, dc_actor actor, bool fighting);

/* The Creation Kit's GetFriendHit: how many of a player's hits the victim still holds against it.
 * `*allowed` is how many it would forgive now: 0 unless it is a friend or ally. */
DC_API int32_t dc_friend_hits(const dc_world *world, dc_actor victim, dc_actor player,
                              int32_t *allowed);

/* How `victim` would take a blow by `cause` that harmed it now and did not kill it. Whether a given
 * hit gets that far is for dc_forecast to say. */
DC_API dc_reaction dc_reaction_to(const dc_world *world, const dc_cause *cause, dc_actor victim);

/* How long until the oldest of those hits is forgotten; 0 if there is none. */
DC_API dc_time dc_forgets_in(const dc_world *world, dc_actor victim, dc_actor player);

/* Drops an actor's grudge against a team, and that of any owner whose grudge it shares.
 * Errors: STATE if there is none, MEMORY. */
DC_API dc_error dc_make_amends(dc_world *world, dc_actor actor, int32_t team);

/* Reports that `witness` saw a death by `cause` that was `wrongful`. It is an offence if the
 * cause is a player's and to blame, and the witness is a neutral or friend who is up.
 * Errors: MEMORY. */
DC_API dc_error dc_witness(dc_world *world, dc_actor witness, const dc_cause *cause);

/* ---- Revives, deaths and respawns ------------------------------------------------------------ */

/* Starts a revive, which dc_advance completes, or joins one. The target may be the reviver itself
 * if self_revive_time is set. Errors: MEMORY; STATE, for which dc_revive_refusal has the reason. */
DC_API dc_error dc_start_revive(dc_world *world, dc_actor reviver, dc_actor target);

/* The same, by a reviver who alone would take `span`, from 1 to DC_MAX_SPAN: a medic, or a kit. The
 * target may be the reviver itself whatever the settings say. */
DC_API dc_error dc_start_timed_revive(dc_world *world, dc_actor reviver, dc_actor target,
                                      dc_time span);

/* Why dc_start_revive would refuse now; DC_REASON_NONE if not. The first that fits is given:
 * NOT_DOWNED, UNABLE, DUPLICATE (it is at it already), OCCUPIED, CAP, NO_SELF_REVIVE. */
DC_API dc_reason dc_revive_refusal(const dc_world *world, dc_actor reviver, dc_actor target);

/* A reviver leaves its revive, which goes on if it has others; the downed ends it for them all.
 * Errors: STATE if `actor` is in no revive, MEMORY. */
DC_API dc_error dc_cancel_revive(dc_world *world, dc_actor actor);

/* Who is reviving the downed, from 0 in the order in which they started; DC_NOBODY past the last.
 * A mirror may lack such an actor. */
DC_API dc_actor dc_reviver(const dc_world *world, dc_actor downed, int32_t index);

/* How much of the revive that an actor is in has been done, from 0 to 99 percent. */
DC_API int32_t dc_revive_progress(const dc_world *world, dc_actor actor);

/* Stands the downed up at once, as a finished revive would. `reviver` gets the credit, and may be
 * DC_ENVIRONMENT. Errors: STATE unless the target is downed, MEMORY. */
DC_API dc_error dc_revive(dc_world *world, dc_actor reviver, dc_actor target);

/* The same, with `percent` of its max HP, from 1 to 100, in place of revive_hp. */
DC_API dc_error dc_revive_with(dc_world *world, dc_actor reviver, dc_actor target, int32_t percent);

/* Sets an actor's count of falls, as for a rest or a medkit. A running bleed-out keeps its end. */
DC_API dc_error dc_set_falls(dc_world *world, dc_actor actor, int32_t falls);

/* Kills outright, whatever the policy, the gates or a status would say: a kill plane, an admin's
 * command. It is scored as any kill is. Errors: STATE if it is dead already, MEMORY. */
DC_API dc_error dc_kill(dc_world *world, dc_actor target, const dc_cause *cause);

/* Stands an actor up from any state, under the same handle, with full HP and no status, fall or
 * recap. Its score, strikes and grudges stay, and what it launched is still its own. Errors:
 * MEMORY. */
DC_API dc_error dc_respawn(dc_world *world, dc_actor actor);

/* ---- Attribution ---------------------------------------------------------------------------- */

typedef struct dc_wound {
    dc_time time;         /* when it was dealt */
    dc_cause cause;       /* who dealt it */
    int32_t amount;       /* HP lost */
    dc_relation relation; /* of the wounded to the instigator, at that time */
    dc_kind kind;         /* of the hit */
    int32_t status;       /* whose tick or knock-out it was, or DC_NONE */
} dc_wound;

/* An actor's recent wounds, 0 being the latest; NULL past the last. The pointer lasts until the
 * next call that takes the world without const. */
DC_API const dc_wound *dc_recap(const dc_world *world, dc_actor actor, int32_t index);

/* Whether it would be wrongful for `cause` to fell `target` now, as its event would say. */
DC_API bool dc_is_wrongful(const dc_world *world, const dc_cause *cause, dc_actor target);

/* Sets an actor's strikes back to 0. */
DC_API dc_error dc_clear_strikes(dc_world *world, dc_actor actor);

/* ---- Events --------------------------------------------------------------------------------- */

/* The comments name the members of dc_event that each type fills in, besides the common ones. */
typedef enum dc_event_type {
    DC_EVENT_DAMAGE,           /* amount (HP lost, so 0 if a shield took it all), trace */
    DC_EVENT_HEAL,             /* amount (HP gained, never 0), trace */
    DC_EVENT_KNOCKBACK,        /* amount (the distance): the host moves the target */
    DC_EVENT_BLOCKED_FRIENDLY, /* stopped by a friendly-fire rule: reason, trace */
    DC_EVENT_BLOCKED,          /* stopped by invulnerability: reason, trace */
    DC_EVENT_STATUS_ON,        /* status, amount (the chance that it had); also on a refresh */
    DC_EVENT_STATUS_OFF,       /* status, reason, breaker; the cause is the status's own */
    DC_EVENT_STATUS_REFUSED,   /* status, reason, amount (the chance that it had) */
    DC_EVENT_FORGIVEN,         /* an offence: hits, allowed; not if that is unlimited */
    DC_EVENT_TURNED_HOSTILE,   /* one offence too many: hits, allowed */
    DC_EVENT_DOWNED,           /* it reached 0 HP, and can be revived: flags */
    DC_EVENT_KILLED,           /* flags; after a bleed-out, the cause is that of the downing */
    DC_EVENT_REVIVE_STARTED,   /* here and in the next two, the target is the downed */
    DC_EVENT_REVIVE_CANCELLED, /* reason, breaker; in all three the cause is the reviver */
    DC_EVENT_REVIVED,          /* amount (its HP) */
    DC_EVENT_RAISED,           /* a status stood it up at 0 HP: status, amount (its HP) */
    DC_EVENT_REFLECTED,        /* the target is the reflector; the returning hit's events follow */
    DC_EVENT_STRIKE,           /* the target earned one: hits (its strikes), allowed (the limit) */
    DC_EVENT_STRIKE_LIMIT,     /* likewise, on reaching the limit */
    DC_EVENT_AMENDS,           /* it dropped a grudge: amount (the team) */
    DC_EVENT_RESPAWNED,        /* amount (its HP) */
    DC_EVENT_SUPPOSED /* see dc_set_dice: purpose, status, amount (chance), allowed (sides) */
} dc_event_type;

enum {
    DC_EVENT_TEAM_KILL = 1 << 0,    /* downed or killed, and scored as a team kill */
    DC_EVENT_WAS_REVIVING = 1 << 1, /* downed or killed while reviving someone */
    DC_EVENT_WAS_DOWNED = 1 << 2,   /* killed when already down, so scored before */
    DC_EVENT_WITNESSED = 1 << 3,    /* the offence came from dc_witness, not from a hit */
    DC_EVENT_LAST_FALL = 1 << 4,    /* revivable, but killed because it has fallen too often */
    DC_EVENT_SUCCEEDED = 1 << 5,    /* the roll was supposed to succeed */
    DC_EVENT_SHARED = 1 << 6        /* this reviver joined or left a revive that others carry on */
};

typedef struct dc_event {
    dc_event_type type;       /* what happened */
    uint32_t flags;           /* DC_EVENT bits */
    dc_time time;             /* when, on the world's clock */
    dc_actor target;          /* to whom; DC_NOBODY for a supposed dc_roll */
    dc_cause cause;           /* the instigator is DC_NOBODY when nobody caused it */
    dc_relation relation;     /* of the target to the instigator, before it reacted */
    dc_kind kind;             /* of the hit behind it */
    dc_reason reason;         /* why, for the types that name it; otherwise DC_REASON_NONE */
    int32_t status;           /* also whose tick or knock-out a hit was; or DC_NONE */
    int32_t element;          /* of the hit behind it */
    int32_t amount;           /* depends on the type */
    int32_t hits, allowed;    /* a count and its limit, for the types that name them */
    dc_trace trace;           /* of the hit behind it, as far as that had got; otherwise zeros */
    uint64_t id;              /* counts a world's events from 1, across saves */
    uint64_t user;            /* the target's own word, which is here even once it is removed */
    uint64_t instigator_user; /* the instigator's; 0 if it is gone, or is no actor */
    dc_offence offence;       /* this and the next two are as in the outcome of the hit behind it */
    int32_t allowance;        /* a dc_setting, or DC_NONE */
    int32_t mitigated;        /* by the mitigation hook */
    bool wrongful;            /* downed or killed, and no enemy or one whom the killer provoked */
    bool costs_turn;          /* the host must delay the target by a turn, beyond its act's time */
    bool harmed;              /* as in the outcome of the hit behind it */
    uint64_t hit;     /* the id of the first event of the hit or tick behind it; otherwise 0 */
    dc_actor breaker; /* who broke a revive, or whose blow ended a status; otherwise DC_NOBODY */
    dc_relation breaker_relation; /* of the one whom it struck to the breaker */
    int32_t purpose;              /* of a supposed roll; otherwise DC_NONE */
} dc_event;

/* The oldest unread event, or NULL. Events wait until they are read. This one lasts until the next
 * dc_next_event, whatever else is called meanwhile, so a host can answer it with more hits. */
DC_API const dc_event *dc_next_event(dc_world *world);

/* ---- One actor as bytes --------------------------------------------------------------------- */

typedef enum dc_detail {
    DC_DETAIL_WHOLE, /* all of it, to carry it to another level or server */
    DC_DETAIL_CLIENT /* what a client may see: no dose, no source and no recap */
} dc_detail;

/* Returns the size of an actor's bytes, and writes them if `capacity` is at least that. For a
 * client, a removed actor's bytes say that it is gone. Otherwise a stale handle gives 0. */
DC_API size_t dc_actor_save(const dc_world *world, dc_actor actor, dc_detail detail, void *buffer,
                            size_t capacity);

/* Reads such bytes, which need not be trusted. They must have the detail that is asked for, and
 * this world must know the statuses and other names that the actor uses, under any ids.
 *
 * WHOLE   adds a new actor, whose timers go on from this world's clock. What ties it to the old
 *         world is dropped: its owner, a revive, counted hits, and who is behind its statuses.
 * CLIENT  mirrors the actor under the server's handle, adding, replacing or removing it. Advance
 *         the clock to the server's first, and give one actor's bytes in the order written. Actors
 *         may come in any order: an owner or reviver is linked for as long as the mirror has it.
 *
 * Errors: SNAPSHOT, VERSION, LIMIT, MEMORY; NAME if this world lacks a name. For a client also
 * STATE if the bytes are from its future. */
DC_API dc_error dc_actor_load(dc_world *world, const void *bytes, size_t size, dc_detail detail,
                              dc_actor *actor);

/* An actor that has been added, changed or removed since this call last gave it; DC_NOBODY when
 * there is none. Owners come before their pets, and revivers before their patients. Time that
 * merely passes is no change. A removed actor is left out if a new one has taken its place, since
 * that one's bytes remove it too. After a load, all that exist have changed. */
DC_API dc_actor dc_next_changed(dc_world *world);

#ifdef __cplusplus
}
#endif

#endif
