/* The campaign's share of the content: set pieces, districts, difficulties and the run's plan. */
#ifndef CONTENT_CAMPAIGN_H
#define CONTENT_CAMPAIGN_H

#include "base/schema.h"
#include "content/stats.h"

enum {
    LEVEL_LIMIT = 100,
    FORK_LIMIT = 4,       /* ways at one fork */
    SQUAD_CHOICES = 6,    /* the most that a player may pick at the start */
    CELL_LIMIT = 20,      /* in one district */
    TASK_LABEL_SIZE = 20, /* with a count after it, a task's label fits 24 columns */
};

/* What a creature does while it has no foe. */
typedef enum errand {
    ERRAND_STAY,   /* at `post` */
    ERRAND_WANDER, /* about `post` */
    ERRAND_MARCH,  /* to `post`, fighting what it meets */
    ERRAND_FLEE,   /* to `post`, fighting nothing */
    ERRAND_FOLLOW, /* the player; allies and pets need not be told */
    ERRAND_COUNT
} errand;

/* A creature's part in the campaign. */
typedef struct part {
    int32_t experience;
    rating_list drops;   /* item: chance */
    int32_t begins_with; /* item whose effect it has when it is met */

    text_list talk;    /* said in turn */
    rating_list gives; /* at the first talk */
    int32_t boon;      /* item whose effect the player has at the first talk */
    rating_list wares;
    int32_t wants; /* item */
    char *asks, *thanks;
    rating_list reward;
    int32_t amends;     /* the price of a gift that ends its grudge; 0 if none does */
    int32_t recruit;    /* deeds after which it will join the squad; 0 for never */
    bool volunteers;    /* joins the squad when its site's task is done */
    int32_t takes_arms; /* creature as which it may be mustered, once saved */
    rating_list learns; /* item: the level at which a member of the squad gains it */
    char *lived, *fell; /* its line in the ending, after its name */
} part;

typedef enum landmark {
    LANDMARK_NONE,
    LANDMARK_HEART,  /* the site's centre: the entrance, a flag, a lever */
    LANDMARK_BREACH, /* where its waves come from */
} landmark;

/* Some creatures: all of `creatures`, and `picks` draws from `any`. */
typedef struct crowd {
    rating_list creatures;
    reference_list any;
    int32_t picks;
} crowd;

/* What a character stands for in a piece's map or a stop's `holds`. */
typedef struct map_mark {
    char symbol[2];
    reference_list terrain; /* one of these; without any, the district's floor */
    int32_t chance;         /* of all the rest */
    int32_t landmark;
    int32_t zone;
    crowd crowd;
    int32_t errand;
    reference_list finds; /* one of these items */
    int32_t count;        /* how many of it */
} map_mark;

typedef LIST(map_mark) mark_list;

typedef struct piece {
    char id[ID_SIZE];
    text_list map; /* a blank leaves the ground as it is */
    mark_list marks;
    char *news; /* when it first comes into view */
} piece;

/* Every task: its constant and its name. Its rules are a row in campaign/tasks.c. */
#define EACH_TASK(X)                                                                               \
    X(TASK_NONE, none)                                                                             \
    X(TASK_SECURE, secure) /* stand at the heart with the site's enemies beaten off */             \
    X(TASK_WORK, work)     /* work the terrain at the heart */                                     \
    X(TASK_SLAY, slay)     /* kill the site's unique enemies */                                    \
    X(TASK_BREACH, breach) /* blast or dig away the terrain at the heart */                        \
    X(TASK_RESCUE, rescue) /* lift the site's people, with its enemies beaten off */

#define TASK_CONSTANT(constant, name) constant,
typedef enum task { EACH_TASK(TASK_CONSTANT) } task;

typedef struct wave {
    char *news;
    crowd crowd;
} wave;

/* The plan of one cell of a district. */
typedef struct stop {
    reference_list pieces; /* one of these; without any, a room of the district's shape */
    char holds[ID_SIZE];   /* marks, each put on a random tile */
    int32_t task;
    char label[TASK_LABEL_SIZE];
    LIST(wave) waves; /* once the heart is reached or worked; the task waits for them */
    char *done;       /* news */
    int32_t
        traps; /* item whose effect catches one of the squad at the breach, once it is reached */
    int32_t frees; /* item whose effect the squad has once it is done */
    bool follow;   /* once it is done, those who can be saved go with the player */
    int32_t experience;
    rating_list gives;
} stop;

typedef LIST(stop) stop_list;

typedef enum room_shape { ROOM_HALL, ROOM_ROUND, ROOM_CAVE } room_shape;

typedef struct scatter {
    char symbol[2];
    int32_t patches, size;
} scatter;

typedef struct district {
    char id[ID_SIZE];
    char name[ID_SIZE];
    char *about;    /* the briefing */
    char *offer;    /* at a fork: its objective and its reward */
    int32_t orders; /* the mode in force here, unless the player has chosen one for the whole run */

    int32_t columns, rows, cell_width, cell_height;
    int32_t fill, floor, wall, way; /* terrain */
    int32_t rooms;                  /* room_shape */
    int32_t way_width;
    int32_t loops; /* chance that a side room has a second way in */
    LIST(scatter) scatter;
    mark_list marks;
    int32_t sight_limit;

    stop_list route;  /* from the entrance on, each beside the last */
    stop_list asides; /* in the cells beside it, as many as fit */

    rating_list supplies;
    int32_t muster;                 /* how many of the saved come along */
    int32_t tide_after, tide_every; /* turns */
    wave tide;
} district;

typedef struct difficulty {
    char id[ID_SIZE];
    char name[ID_SIZE];
    char *about;
    int32_t crowds, supplies, score; /* percent */
    stats squad;                     /* added to the player and each ally */
    stats foes;                      /* added to each enemy of a site */
    int32_t after;                   /* the menu offers it only once this other one has been won */
} difficulty;

/* Someone whom the player may be. What it has replaces the plan's own. */
typedef struct hero {
    char id[ID_SIZE];
    char name[ID_SIZE];
    char *about;
    int32_t creature;
    rating_list pack;
    rating_list supplies; /* in each district, besides the district's own */
    reference_list squad; /* unless the player picks another */
    reference_list perks; /* on offer, besides the plan's */
} hero;

/* One step of a route that forks. */
typedef struct stage {
    reference_list districts; /* the seed draws from those that have not been visited */
    int32_t offers;           /* how many */
    int32_t crowds;           /* percent, on top of the difficulty's */
    stats foes;               /* added to each enemy of a site */
} stage;

/* What a run counts as it goes, for conducts and for the two halves of a study. */
typedef enum deed {
    DEED_FALLS,          /* of the player */
    DEED_OWN_FALLS,      /* of those, by the player's own side */
    DEED_OWN_HARM,       /* HP that the player lost to its own side */
    DEED_REVIVES,        /* that the player finished */
    DEED_BROKEN_REVIVES, /* of the player's, by its own side */
    DEED_BUBBLE_SAVES,
    DEED_TURNINGS,
    DEED_TEAM_KILLS, /* by the player */
    DEED_LOSSES,     /* deaths in the squad */
    DEED_SHOTS,      /* from the player's guns */
    DEED_COUNT
} deed;

/* A way of playing that adds to the score of a win. */
typedef struct conduct {
    char *title;
    int32_t deed, most;
    int32_t points;
} conduct;

/* An ending fits a run that reaches each of its bounds. */
typedef struct epilogue {
    char *title;
    text_list lines;
    bool won;
    int32_t saved, wronged, squad; /* at least */
} epilogue;

typedef struct notices {
    char *exit_open, *resupplied, *withheld, *struck_out, *mustered, *retreated;
    char *flood_near, *flooded;
    char *spurned; /* in place of a task's thanks and gift, where someone was wronged */
    char *learned, *sulks, *deserted, *returned, *remembers, *routed, *scarred; /* after a name */
    char *first_half, *second_half; /* as each begins: see `first_under` */
    char *estranged;                /* in the ending, after the name of an ally who turned */
} notices;

typedef struct campaign_plan {
    int32_t difficulty; /* the default */
    reference_list districts;
    LIST(stage) stages;      /* instead of `districts` */
    reference_list heroes;   /* the first is the default; without any, the next three are used */
    reference_list recruits; /* creatures that the player may pick a squad from */
    reference_list perks;    /* on offer; without any, all */
    int32_t hero;            /* creature */
    reference_list squad;    /* creatures; one with the role `pet` is the hero's */
    int32_t squad_limit;
    rating_list pack;
    int32_t exit;   /* terrain, laid at the heart of a last stop that has no task */
    int32_t coin;   /* item */
    int32_t rest;   /* item whose effect the squad has between districts */
    int32_t bounty; /* coin for each person saved */
    int32_t markup; /* percent on prices for each person wronged */

    LIST(int32_t) levels; /* the experience for level 2, 3 ... */
    stats growth;         /* of the player and each ally, at each level */
    stats tide_growth;    /* of a tide's creatures, for each tide before theirs */
    int32_t last_tide;    /* the one that floods a district and ends the run; 0 for none */
    int32_t revive_loss, retreat_loss; /* percent of the experience between two levels */

    stats scar;                   /* added to the player each time that it is lifted */
    int32_t routs_at;             /* a site's last so many enemies run away; 0 for never */
    int32_t sulks_at, deserts_at; /* HP lost to the player; see campaign/morale.c. 0 for never */
    bool remembers; /* those who were wronged wait at the way out of the next district */
    /* Sample rules, named after their mode. The campaign is played under them first, with no
     * attacker named for a friendly's blast, and then again under its own. */
    char first_under[ID_SIZE];
    LIST(conduct) conducts;
    mark_list marks;
    LIST(epilogue) endings; /* the first that fits */
    notices notices;
} campaign_plan;

extern const schema part_schema, piece_schema, district_schema, difficulty_schema;
extern const schema hero_schema, campaign_plan_schema;
extern const char *const task_names[], *const errand_names[], *const deed_names[];

#endif
