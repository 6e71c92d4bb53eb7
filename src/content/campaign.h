/* The campaign's share of the content: set pieces, districts, difficulties and the run's plan. */
#ifndef CONTENT_CAMPAIGN_H
#define CONTENT_CAMPAIGN_H

#include "base/schema.h"
#include "content/tables.h"

enum {
    LEVEL_LIMIT = 100,
    FORK_LIMIT = 4,    /* ways at one fork */
    SQUAD_CHOICES = 6, /* the most that a player may pick at the start */
    REWARD_CHOICES = 3,
    CELL_SIDE_LIMIT = 48, /* tiles, of a cell or a board */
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
    LANDMARK_START,  /* where the party stands on a board */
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
    text_list map; /* a blank leaves the district's fill */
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
    X(TASK_RESCUE, rescue) /* lift the site's people, with its enemies beaten off */               \
    X(TASK_HOLD, hold)     /* on a board: last for so many turns */                                \
    X(TASK_ESCORT, escort) /* on a board: see its people to the heart */

#define TASK_CONSTANT(constant, name) constant,
typedef enum task { EACH_TASK(TASK_CONSTANT) } task;

typedef struct wave {
    char *news;
    crowd crowd;
    int32_t turn;     /* on a board: the turn at whose end it arrives; 0 for soon after the last */
    bool from_breach; /* on a board: it comes there, and not among the player's people */
} wave;

typedef struct scatter {
    char symbol[2];
    int32_t patches, size;
} scatter;

typedef LIST(scatter) scatter_list;

/* One board, or one cell of a route, as the content gives it. */
typedef struct stop {
    reference_list pieces; /* one of these; without any, a room of the district's shape */
    char holds[ID_SIZE];   /* marks, each put on a random tile */
    int32_t task;
    char label[TASK_LABEL_SIZE];
    LIST(wave) waves; /* once the heart is reached or worked; the task waits for them */
    char *done;       /* news */
    int32_t traps;    /* item whose effect catches one of the squad at the breach, once reached */
    int32_t frees;    /* item whose effect the squad has once it is done */
    bool follow;      /* once it is done, those who can be saved go with the player */
    int32_t experience;
    rating_list gives;

    /* The rest is for a board. */
    int32_t width, height; /* without a piece */
    scatter_list scatter;
    crowd enemies, people; /* put among the player's people */
    int32_t spread;        /* the most steps between the player and those people */
    int32_t tight;         /* the chance that an enemy is put right beside one of them */
    int32_t on_player;     /* how many enemies are put near the player instead */
    int32_t turns;         /* to hold for; for any other task, after which it has failed */
    int32_t may_lose;      /* of its own people, before a rescue or an escort has failed */
    bool clear;            /* the enemy must be beaten as well */
    char *failed;          /* news */
    wave penalty;          /* comes if it fails */
    rating_list lends;     /* items that the player has on this board only */
    bool reward;
    bool optional;  /* a side room, offered on leaving the board before it */
    int32_t chance; /* that a side room is there */
    char *offer;
} stop;

typedef LIST(stop) stop_list;

typedef enum room_shape { ROOM_HALL, ROOM_ROUND, ROOM_CAVE } room_shape;

/* One of the core's settings, with its value as it was written. */
typedef struct setting_order {
    char name[ID_SIZE];
    char value[ID_SIZE];
} setting_order;

typedef struct district {
    char id[ID_SIZE];
    char name[ID_SIZE];
    char *about;    /* the briefing */
    char *offer;    /* at a fork: its objective and its reward */
    int32_t orders; /* the mode in force here, unless the player has chosen one for the whole run */
    LIST(setting_order) settings;

    int32_t columns, rows, cell_width, cell_height;
    int32_t fill, floor, wall, way; /* terrain */
    int32_t rooms;                  /* room_shape */
    int32_t way_width;
    int32_t loops; /* chance that a side room has a second way in */
    scatter_list scatter;
    mark_list marks;
    int32_t sight_limit;

    stop_list route;     /* from the entrance on, each beside the last */
    stop_list asides;    /* in the cells beside it, as many as fit */
    stop_list boards;    /* played one after another, if there is no route */
    rating_list company; /* creatures who go with the player through it */

    rating_list supplies;
    int32_t muster;                 /* how many of the saved come along */
    int32_t tide_after, tide_every; /* turns */
    wave tide;
} district;

static inline bool district_has_boards(const district *district)
{
    return district->route.count == 0 && district->boards.count > 0;
}

typedef struct difficulty {
    char id[ID_SIZE];
    char name[ID_SIZE];
    char *about;
    int32_t crowds, supplies, score; /* percent */
    int32_t belt;                    /* grenades added to the belt at the start */
    int32_t nerve;                   /* added to the campaign's */
    stats squad;                     /* added to the player and each ally */
    stats foes;                      /* added to each enemy of a site */
    int32_t after;                   /* the menu offers it only once this other one has been won */
    bool hints;                      /* a key suggests an aim */
} difficulty;

/* Someone whom the player may be. */
typedef struct hero {
    char id[ID_SIZE];
    char name[ID_SIZE];
    char *about;
    int32_t creature;
    rating_list pack;
    rating_list supplies;    /* in each district, besides the district's own */
    reference_list squad;    /* unless the player picks another */
    reference_list perks;    /* on offer, besides the plan's */
    reference_list grenades; /* likewise, as rewards */
} hero;

/* One step of a run. */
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
    DEED_TEAM_KILLS,      /* friends and allies whom the player felled or finished, angry or not */
    DEED_LOSSES,          /* members of the squad who died, or turned for good */
    DEED_SHOTS,           /* from the player's guns */
    DEED_FIGHTS,          /* boards played to their end */
    DEED_FAILURES,        /* tasks failed or given up */
    DEED_FRIENDS_HIT,     /* hits of the player's that cost a friend or an ally HP */
    DEED_FELLED_BY_SQUAD, /* falls on the player's side that others of it caused */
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
    int32_t saved, wronged, squad, nerve_lost; /* at least */
} epilogue;

typedef struct notices {
    char *exit_open, *resupplied, *withheld, *struck_out, *mustered, *retreated;
    char *flood_near, *flooded;
    char *shaken, *broken;      /* a point of nerve is lost; the last is */
    char *heartened;            /* some is won back */
    char *moved_on, *no_reward; /* the calm ran out; strikes cost a reward */
    char *spurned; /* in place of a task's thanks and gift, where someone was wronged */
    char *learned, *routed, *scarred, *left_behind, *across; /* after a name */
    char *first_half, *second_half;                          /* as each begins: see `first_under` */
    char *estranged; /* in the ending, after the name of an ally who turned */
} notices;

typedef enum withholding {
    WITHHOLDS_NAMES = 1 << 0,    /* who on the player's side threw a grenade */
    WITHHOLDS_WARNINGS = 1 << 1, /* whom of that side the player's own act will harm */
} withholding;

typedef struct campaign_plan {
    int32_t difficulty; /* the default */
    LIST(stage) stages;
    reference_list heroes;   /* the first is the default */
    reference_list recruits; /* creatures that the player may pick a squad from */
    reference_list perks;    /* on offer; without any, all */
    int32_t squad_limit;

    /* Short forms, which content_settle_campaign() turns into stages and heroes. */
    reference_list districts;
    int32_t hero; /* creature */
    reference_list squad;
    rating_list pack;

    struct belt_plan {
        int32_t kinds, most; /* no kinds for no belt */
    } belt;
    struct reward_plan {
        reference_list grenades, fittings;
        rating_list supplies;
        bool recruits;
    } rewards;
    int32_t nerve; /* the deaths and turnings on boards that lose the run; 0 for no limit */
    int32_t nerve_regained; /* for a district in which none of the company falls or turns */
    bool lifts_fallen;      /* once a board's fight is won, whoever is down is lifted */
    int32_t calm;           /* turns between a board's fight and the next */
    int32_t breather;       /* item whose effect the party has between boards */
    struct board_tide {
        int32_t after, every, last; /* turns, turns and tides */
    } board_tide;

    int32_t exit;   /* terrain, laid at the heart of a last stop that has no task */
    int32_t coin;   /* item */
    int32_t rest;   /* item whose effect the squad has between districts */
    int32_t bounty; /* coin for each person saved */
    int32_t markup; /* percent on prices for each person wronged */

    LIST(int32_t) levels;   /* the experience for level 2, 3 ... */
    bool level_by_district; /* in place of those */
    stats growth;           /* of the player and each ally, at each level */
    stats tide_growth;      /* of a tide's creatures, for each tide before theirs */
    int32_t last_tide;      /* the one that floods a district and ends the run; 0 for none */
    int32_t revive_loss, retreat_loss; /* percent of the experience between two levels */

    stats scar;                /* added to the player each time that it is lifted */
    int32_t routs_at;          /* a site's last so many enemies run away; 0 for never */
    char first_under[ID_SIZE]; /* rules to play the campaign under first, before its own */
    uint32_t first_withholds;  /* what the screen keeps back under them */
    char first_mode[ID_SIZE];  /* their mode, by which that half is known; no key gives it */
    LIST(conduct) conducts;
    mark_list marks;
    LIST(epilogue) endings; /* the first that fits */
    notices notices;
} campaign_plan;

extern const schema part_schema, piece_schema, stop_schema, district_schema, difficulty_schema;
extern const schema hero_schema, campaign_plan_schema;
extern const char *const task_names[], *const errand_names[];

#endif
