/* A run from its start to its ending, and the deeds that it counts on the way. */
#ifndef CAMPAIGN_CAMPAIGN_H
#define CAMPAIGN_CAMPAIGN_H

#include <stdint.h>
#include <time.h>

#include "base/schema.h"
#include "campaign/progress.h"
#include "content/campaign.h"
#include "core/dangerclose.h"
#include "sim/state.h"

/* What a run starts with. The options, the new-game page or a script fill it in, and it is passed
 * whole from there on, so a new choice is a member here and not a parameter everywhere. */

typedef struct run_start {
    uint64_t seed;
    int32_t difficulty; /* NO_REFERENCE for the campaign's default */
    int32_t mode;       /* of friendly fire; DC_NONE for each district's standing orders */
    int32_t hero;       /* NO_REFERENCE for the campaign's first */
    int32_t squad[SQUAD_CHOICES]; /* creatures */
    int32_t squad_count;          /* 0 for the hero's own */
} run_start;

/* Every choice but the seed is left at its default. */
static inline run_start run_start_default(uint64_t seed)
{
    return (run_start){
        .seed = seed, .difficulty = NO_REFERENCE, .mode = DC_NONE, .hero = NO_REFERENCE};
}

/* The daily seed. It spells its date, and is larger than any seed that the clock picks, so a save
 * or a score needs nothing more to be known as a daily one. */

enum {
    DAILY_BASE = 1000000000,
    DAILY_FIRST = DAILY_BASE + 19700101,
    DAILY_LAST = DAILY_BASE + 99991231
};

/* 1020310517 on 17 May 2031, in UTC. */
static inline uint64_t daily_seed(time_t now)
{
    struct tm day = {0};
    (void)gmtime_r(&now, &day);
    return DAILY_BASE + (uint64_t)(day.tm_year + 1900) * 10000 + (uint64_t)(day.tm_mon + 1) * 100 +
           (uint64_t)day.tm_mday;
}

/* The date of a daily seed, as 20310517; 0 for any other seed. */
static inline int daily_date(uint64_t seed)
{
    uint64_t month = seed / 100 % 100;
    uint64_t day = seed % 100;
    return seed >= DAILY_FIRST && seed <= DAILY_LAST && month >= 1 && month <= 12 && day >= 1 &&
                   day <= 31
               ? (int)(seed - DAILY_BASE)
               : 0;
}

/* The counts that a run keeps for its conducts and its ending. */

int32_t deeds_count(const game *game, deed deed);
void deeds_add(game *game, deed deed, int32_t change);

/* The end of a run: who lived, who still trusts the player, and the score. */

enum { ENDING_LINES = 20 };

typedef struct ending {
    char title[CAMPAIGN_TEXT];
    char lines[ENDING_LINES][CAMPAIGN_TEXT];
    int line_count;
    int32_t score;
} ending;

/* Ends the run. */
void ending_reach(game *game, run_outcome outcome);

/* Outside a run it is empty. */
void ending_describe(const game *game, ending *ending);

/* A run: how it begins, and what the sim tells it as it goes. */

/* A game at the start of a run. */
game *campaign_new(const content *content, const dc_world *rules, const run_start *start);

/* Begins a run in a game that has its seed and mode already. NULL takes every default. Content
 * without districts begins nothing. */
void campaign_begin(game *game, const run_start *start);

/* What a run was started with, its defaults filled in. It holds after a load too. */
run_start campaign_start_of(const game *game);

/* Goes straight to a district with a fitting level and pack, for tests and benchmarks. */
void campaign_skip_to(game *game, int32_t district);

/* How many more deaths and turnings lose the run, or -1 if none do. */
int32_t campaign_nerve(const game *game);
bool campaign_costs_nerve(const game *game, const game_event *event); /* a forecast's too */
bool campaign_costs_reward(const game *game, const game_event *event);

typedef enum loss { LOSS_NONE, LOSS_DIED, LOSS_NERVE, LOSS_NO_RESCUER, LOSS_FLOOD } loss;
typedef enum fight_result {
    FIGHT_OPEN,
    FIGHT_WON,
    FIGHT_ENDED,
    FIGHT_FAILED,
    FIGHT_FAILED_AND_ENDED
} fight_result;

static inline bool fight_is_over(fight_result fight)
{
    return fight != FIGHT_OPEN && fight != FIGHT_FAILED;
}

loss campaign_cause_of_loss(const game *game); /* of a run that is lost */

/* What the campaign will make of a turn. */
typedef struct stakes {
    int32_t nerve; /* afterwards */
    loss loss;
    fight_result fight;   /* ENDED is the end of one that has failed already */
    bool costs_a_choice;  /* of the reward, which was whole until this winning turn */
    bool costs_reward;    /* the next one, by one strike too many */
    bool lifts;           /* the fight's end stands someone up */
    bool runs_over;       /* a hold's time is up, but someone is down */
    bool is_on_the_brink; /* deaths of the downed in the next turn would lose the run */
    bool moves_on;        /* the calm runs out */
    dc_actor abandoned;   /* the first who then dies of being left */
    int32_t abandoned_count;
} stakes;

static inline bool stakes_fail_the_task(const stakes *stakes)
{
    return stakes->fight == FIGHT_FAILED || stakes->fight == FIGHT_FAILED_AND_ENDED;
}

static inline bool stakes_end_the_fight(const stakes *stakes)
{
    return fight_is_over(stakes->fight);
}

stakes campaign_stakes_of_turn(const game *end); /* a scratch game, on which it was played */
stakes campaign_stakes_of_leaving(const game *game);

/* Each event of the core's, once the sim has answered it. */
void campaign_on_event(game *game, const game_event *event);

/* Once before each of the player's turns. */
void campaign_on_turn(game *game);

/* From now on no standing orders change the mode. */
void campaign_keep_mode(game *game);

#endif
