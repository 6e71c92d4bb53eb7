/* The campaign's share of the content: set pieces, districts, difficulties and the run's plan. */
#ifndef CONTENT_CAMPAIGN_H
#define CONTENT_CAMPAIGN_H

#include "base/schema.h"
#include "content/stats.h"

enum {
    LEVEL_LIMIT = 100,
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
    X(TASK_SLAY, slay)     /* kill the site's unique enemies */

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
    bool follow;      /* once it is done, those who can be saved go with the player */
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
    char *about; /* the briefing */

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
} difficulty;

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
    char *spurned;   /* in place of a task's thanks and gift, where someone was wronged */
    char *estranged; /* in the ending, after the name of an ally who turned */
} notices;

typedef struct campaign_plan {
    int32_t difficulty; /* the default */
    reference_list districts;
    int32_t hero;         /* creature */
    reference_list squad; /* creatures; one with the role `pet` is the hero's */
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

    mark_list marks;
    LIST(epilogue) endings; /* the first that fits */
    notices notices;
} campaign_plan;

extern const schema part_schema, piece_schema, district_schema, difficulty_schema;
extern const schema campaign_plan_schema;
extern const char *const task_names[], *const errand_names[];

#endif
