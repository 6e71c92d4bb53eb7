/* Everything that data/content defines. It is read once and never changes during play. */
#ifndef CONTENT_CONTENT_H
#define CONTENT_CONTENT_H

#include "base/schema.h"
#include "content/campaign.h"
#include "content/tables.h"
#include "content/temper.h"

enum {
    RADIUS_LIMIT = 100, /* tenths of a tile */
    JUMP_LIMIT = 16,
};

/* How a tile is drawn. The screen gives colour names their meaning. */
typedef struct appearance {
    char glyph[3];   /* ASCII: one column for a creature or item, two for ground */
    char unicode[9]; /* optional: the same in a UTF-8 locale */
    char colour[ID_SIZE];
    char background[ID_SIZE]; /* optional */
} appearance;

/* What becomes of ground or a zone that an element touches. What follows has the same cause. */
typedef struct reaction {
    int32_t element;
    int32_t becomes;  /* terrain */
    int32_t zone;     /* laid here; a zone that reacts and names none is gone */
    int32_t burst;    /* item that goes off here */
    int32_t conducts; /* percent of the hit that reaches whoever stands on connected tiles */
} reaction;

typedef LIST(reaction) reaction_list;

enum terrain_trait {
    TERRAIN_SOLID = 1 << 0,  /* nobody stands here; the pushed collide with it; it stops shots */
    TERRAIN_OPAQUE = 1 << 1, /* stops sight */
    TERRAIN_WALL = 1 << 2,   /* stops blasts and throws */
    TERRAIN_DEADLY = 1 << 3, /* nobody walks in, and it is lethal to whoever is pushed in */
    TERRAIN_WET = 1 << 4,    /* zones that need dry ground go out; swimmers cross it if deadly */
    TERRAIN_EXIT = 1 << 5,
    TERRAIN_DOOR = 1 << 6, /* anyone may work it, not only the player */
    TERRAIN_GOAL = 1 << 7, /* working it serves an objective */
};

typedef struct terrain {
    char id[ID_SIZE];
    char name[ID_SIZE];
    char *about;
    char symbol[2]; /* stands for it in maps; optional */
    appearance look;
    uint32_t traits;
    int32_t worked;   /* terrain that it becomes when walked into: an open door, a pulled lever */
    int32_t toil;     /* ms that working it takes, beyond a step */
    int32_t on_enter; /* item whose effect is dealt to whoever enters */
    reaction broken;  /* by any damaging blast or shot; its element is unused */
    reaction_list touched_by;
} terrain;

/* Fire, gas, oil: something that lingers on a tile and keeps its owner. */
typedef struct zone_kind {
    char id[ID_SIZE];
    char name[ID_SIZE];
    char *about;
    appearance look;
    int32_t effect; /* item whose effect is dealt each turn, as a `dot` hit */
    int32_t lasts;  /* ms; 0 is for ever */
    bool needs_dry;
    bool spreads; /* each turn its element touches the tiles beside it */
    reaction_list touched_by;
} zone_kind;

typedef enum item_class {
    CLASS_TRICK, /* never carried: a creature's ability, or the effect of ground or a zone */
    CLASS_WEAPON,
    CLASS_GRENADE,
    CLASS_SPELL,
    CLASS_SUPPLY, /* food, cures, tonics: used up */
    CLASS_GEAR,
    CLASS_GOODS, /* coin and gifts: does nothing by itself */
} item_class;

typedef enum shape {
    SHAPE_SELF,   /* the user; a supply may be used on a neighbour instead */
    SHAPE_TOUCH,  /* a neighbour; may miss */
    SHAPE_SHOT,   /* the first in a line; a miss flies on */
    SHAPE_PIERCE, /* everyone in a line */
    SHAPE_CONE,   /* a quarter circle out to `range`; direct, with falloff */
    SHAPE_LOB,    /* a burst of `radius` at a place, over heads, after `fuse` */
    SHAPE_AROUND, /* a burst on the user, who is left out if it harms */
    SHAPE_SPOT,   /* one creature in sight, whatever stands between */
    SHAPE_CHAIN,  /* the same, then `jumps` more, each within `radius` of the last */
    SHAPE_COUNT   /* a new shape goes just before this, and does not compile until it has a row */
} shape;

enum item_trait {
    ITEM_HELPFUL = 1 << 0, /* `amount` heals */
    ITEM_MAGIC = 1 << 1,   /* it is cast, and meets magic defense */
    ITEM_PULLS = 1 << 2,   /* the push is towards the user, or the centre */
    ITEM_LEAPS = 1 << 3,   /* touch: the user first springs up to `range` to its target */
    ITEM_DRAINS = 1 << 4,  /* the user is healed by the HP taken */
    ITEM_SPENDS_USER = 1 << 5,
    ITEM_SEIZES = 1 << 6, /* touch: holds the target as a hostage, and keeps it in front */
    ITEM_LETHAL = 1 << 7,
};

/* A status that a hit may bring: for a time, or as a dose. */
typedef struct affliction {
    int32_t status;
    int32_t chance;
    int32_t lasts; /* ms; 0 takes the status's own default */
    int32_t amount, every, step;
    char key[ID_SIZE]; /* the item that a special allows; the creature that an outfit looks like */
} affliction;

/* Anything that can be used: by the player out of the pack, or by a creature as its own trick. */
typedef struct item {
    char id[ID_SIZE];
    char name[ID_SIZE];
    char *about;
    char verb[ID_SIZE]; /* for the log: "bites", "spits at" */
    appearance look;
    int32_t class; /* item_class */
    int32_t price;

    int32_t shape;
    uint32_t traits;
    int32_t range;  /* tiles */
    int32_t radius; /* tenths of a tile */
    int32_t jumps;
    int32_t fuse;       /* ms; 0 bursts on impact */
    int32_t scatter;    /* percent: the chance that a throw lands a tile off */
    int32_t cooldown;   /* ms: a spell's rest, a gun's reload */
    int32_t mana;       /* what it costs; a negative cost restores */
    int32_t noise;      /* tiles */
    bool needs_special; /* usable only while a status allows it by its id */

    int32_t amount;
    int32_t strength; /* percent of the user's base attack that adds to `amount` */
    int32_t element;
    int32_t push;         /* tiles */
    int32_t self_percent; /* -1 leaves it to the mode */
    LIST(affliction) statuses;
    reference_list cures;
    int32_t immunity;    /* ms, after a cure */
    int32_t zone;        /* laid on every tile reached */
    rating_list summons; /* creature: how many */

    stats worn;
    int32_t perk; /* that the player has while it is worn */
} item;

enum creature_trait {
    CREATURE_SWIMS = 1 << 0,  /* crosses deadly ground that is wet */
    CREATURE_FLIES = 1 << 1,  /* crosses any deadly ground */
    CREATURE_STEADY = 1 << 2, /* pushes do not move it */
    CREATURE_ROOTED = 1 << 3, /* the same, and it never walks or swaps */
    CREATURE_COVER = 1 << 4,  /* a blast does not reach the tiles behind it */
    CREATURE_NIMBLE = 1 << 5, /* its step comes before anyone strikes */
    CREATURE_UNIQUE = 1 << 6, /* its name takes no article */
    CREATURE_FRAIL = 1 << 7,  /* dies outright, even as an ally */
    CREATURE_HARDY = 1 << 8,  /* is downed before it dies, on any side */
};

/* What a creature says, a line chosen at random by the screen. */
typedef struct sayings {
    text_list hit;         /* forgives */
    text_list last_chance; /* forgives, and will not again */
    text_list turned;
    text_list downed;
    text_list revived;
} sayings;

typedef struct creature {
    char id[ID_SIZE];
    char name[ID_SIZE];
    char *about;
    text_list given_names; /* individuals take these in turn; without any they are "the NAME" */
    appearance look;
    int32_t side; /* unless whoever places it says otherwise */
    int32_t role;
    uint32_t traits;
    stats stats;
    reference_list uses; /* items, never used up; the first of shape `touch` is its melee attack */
    int32_t on_death;    /* item that goes off where it dies, owned by its killer */
    int32_t lifespan;    /* ms; 0 is for ever */

    /* A phase: on its first turn at or below this share of its HP it becomes another kind, and
     * uses that kind's `on_arrival`. It keeps its HP. */
    int32_t becomes, becomes_below;
    int32_t on_arrival;
    char *arrival_text;

    sayings says;
    temper temper;
    part part;
} creature;

/* Whether it is what the task `slay` is after. */
static inline bool creature_is_quarry(const creature *kind)
{
    return kind->side == SIDE_HOSTILE && (kind->traits & CREATURE_UNIQUE);
}

enum perk_trait {
    PERK_SHAPED = 1 << 0,  /* a blast spares the half that faces the thrower */
    PERK_STICKY = 1 << 1,  /* a fused grenade clings to the enemy that it lands on */
    PERK_WARNING = 1 << 2, /* friends and neutrals run from your fuses as allies do */
    PERK_THRIFT = 1 << 3,  /* a grenade that kills three enemies and harms no friendly comes back */
};

/* Changes how the player throws. Numbers add up across perks. */
typedef struct perk {
    char id[ID_SIZE];
    char name[ID_SIZE];
    char *about;
    uint32_t traits;
    int32_t range, radius, fuse, push; /* added, in an item's units */
    int32_t amount, time, linger;      /* percent added */
    int32_t self_percent;              /* -1 changes nothing */
    reference_list grenades;           /* the only ones that it changes; without any, all */
    int32_t rider; /* item that goes off where each of them does, just after it */
} perk;

typedef struct basics {
    int32_t floor, wall; /* terrain */
    int32_t unarmed;     /* item: the melee attack of whoever has no other */
    int32_t collision;   /* item: what each tile of a push that is cut short does */
    int32_t gear_slots;
    int32_t mana_every;                   /* ms for each point that comes back */
    int32_t trapped;                      /* status: nothing moves whoever has it */
    int32_t foes_mode;                    /* the policy for the enemy's hits on one another */
    int32_t most_enemies, most_creatures; /* on an open board, beyond which none come; 0 for any */
} basics;

/* A word of the rules (a status, element, role or mode) that the content mentions. */
typedef struct mention {
    char id[ID_SIZE];
} mention;

/* The campaign that has no layer of its own. */
#define CLASSIC "classic"

typedef struct content {
    LIST(terrain) terrain;
    LIST(zone_kind) zones;
    LIST(item) items;
    LIST(creature) creatures;
    LIST(perk) perks;
    LIST(piece) pieces;
    LIST(district) districts;
    LIST(difficulty) difficulties;
    LIST(hero) heroes;
    campaign_plan campaign;
    basics basics;

    /* These are not in the schema. */
    LIST(mention) mentions[MENTION_TABLES];
    char campaign_id[ID_SIZE]; /* whose layers it was made with, */
    text_list mods;            /* and then the absolute paths of these */
    char *directory;           /* the absolute path of its data; NULL for the game's own */
} content;

/* Every table but the mentions is a keyed field of this schema, under the name in table_names. */
extern const schema content_schema;
extern const char *const item_class_names[], *const perk_trait_names[];

static inline bool campaign_has_districts(const content *content)
{
    return content->campaign.stages.count > 0;
}

/* Whether any district has standing orders. */
static inline bool campaign_has_orders(const content *content)
{
    LIST_EACH (const district, each, content->districts)
        if (each->orders != NO_REFERENCE)
            return true;
    return false;
}

int32_t content_count(const content *content, int table);
const char *content_id(const content *content, int table, int32_t row);
reference_namer content_namer; /* the same, for schema_hash() */

/* Ignores letter case. NO_REFERENCE when there is none. */
int32_t content_find(const content *content, int table, const char *id);

/* For the loader: the row of a status, element or role, added if it is new. */
int32_t content_mention(content *content, int table, const char *id);

/* The terrain that a character of a map stands for, or NO_REFERENCE. */
int32_t content_terrain_of(const content *content, char symbol);

/* Once every layer is read: turns the campaign's `districts` into stages, and its `hero`, `squad`
 * and `pack` into a hero or into changes to each of its heroes. */
void content_settle_campaign(content *content);

/* A fault that no single field shows, such as a grenade that is not lobbed. */
typedef struct content_fault {
    int table;
    int32_t row; /* NO_REFERENCE for the table as a whole */
    char cause[160];
} content_fault;

/* The game is safe to play only on content that passes. */
bool content_check(const content *content, content_fault *fault);

/* Whether every chain of bursts, and of difficulties, comes to an end. */
bool content_check_chains(const content *content, content_fault *fault);

/* Why a key of a row, such as "jumps" or "part.reward", has no effect, and what to write; or NULL.
 */
const char *content_idle_key(const content *content, int table, int32_t row, const char *key);

uint64_t content_hash(const content *content);
void content_free(content *content); /* of memory from allocate() */

#endif
