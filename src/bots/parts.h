/* What the files of a bot share: its temperament, its memory and its search. */
#ifndef BOTS_PARTS_H
#define BOTS_PARTS_H

#include "bots/bot.h"

/* How one kind of bot differs from `careful`, whose temperament is all zeros. */
typedef struct temperament {
    bool looks_ahead;      /* it judges an act by the end of the turn after */
    bool wants_damage;     /* it judges an act by the damage done, and only then by the rest */
    bool never_hits_own;   /* allies and friends */
    bool ignores_victims;  /* whoever of its side it hits counts as unharmed */
    bool ignores_patience; /* counts and turnings cost nothing */
    bool never_throws;
    const char *only_grenade; /* its id, or NULL for any */
} temperament;

/* One act of the player's, and how it turned out on a scratch game. */
typedef struct option {
    command command;
    int64_t worth;  /* of the turn's end, in hundredths of an HP */
    int32_t damage; /* HP that the player took off enemies */
    bool hits_enemy, hits_own, hits_self;
} option;

typedef LIST(option) option_list;

/* An aim of one item, before it is played. */
typedef struct prospective_aim {
    point at;
    uint64_t victims; /* a hash of whom it touches, and how */
    int promise;      /* the more and the nearer the enemies, the higher */
} prospective_aim;

/* Something that an item may be aimed at. */
typedef struct mark {
    point at;
    bool is_wanted; /* or else it is only in the way */
} mark;

/* What a status means for its bearer. */
typedef struct status_kind {
    dc_status_type type;
    int hindrance; /* percent of a turn's use; negative for a help */
} status_kind;

/* Something seen that is worth a detour. */
typedef struct call {
    dc_actor who; /* nobody, for loot */
    point at;
    bool greeted, done;
} call;

enum { NO_HURRY = -1 };

struct bot {
    bot_kind kind;
    const temperament *temperament;
    random_stream random;
    int32_t district, board;
    int32_t turn, free_commands; /* how many it has given on this turn */
    int32_t restlessness;        /* grows while a fight gets nowhere */
    int64_t kills, damage;       /* the player's scoreboard, as of the last turn */
    bool saw_clean_throw;

    point goal; /* or NOWHERE */
    point_list route;
    int32_t turns_for_goal; /* in which it must be reached and worked, or NO_HURRY */
    LIST(call) calls;
    int32_t calling; /* turns spent on the present call */

    /* Scratch games: the scene as the player knows it, a turn later, and wherever an option led. */
    game *known, *ahead, *tried;

    /* Working memory. */
    option_list options, replies;
    LIST(prospective_aim) aims;
    LIST(mark) marks;
    LIST(status_kind) statuses; /* by the world's id */
};

/* search.c */

/* The command that takes the player that way, even in confusion. */
command options_step(const game *game, direction way);

/* The best act in bot->known. */
command search_best(bot *bot, bool steps);

/* worth.c */

/* What a scene that has followed from bot->known is worth to the bot. */
int64_t worth_of(bot *bot, const game *end);

/* calls.c. A function that returns true has chosen a command that the game will accept. */

bool calls_make_amends(bot *bot, const game *game, command *chosen);
bool calls_pay(bot *bot, const game *game, command *chosen);

/* bot.c */

/* Makes a place the goal, and chooses the next step there if there is a safe one. */
bool bot_head_for(bot *bot, const game *game, point goal, command *chosen);

bool bot_try(const game *game, command wanted, command *chosen);

#endif
