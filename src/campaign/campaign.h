/* The run: districts, objectives, levels, dealings with people, and the ending. */
#ifndef CAMPAIGN_CAMPAIGN_H
#define CAMPAIGN_CAMPAIGN_H

#include "campaign/progress.h"
#include "sim/turn/command.h"

/* Turns a new game into a run from its seed. NO_REFERENCE takes the default difficulty. */
void campaign_begin(game *game, int32_t difficulty);

/* Goes straight to a district with a fitting level and pack, for tests and benchmarks. */
void campaign_skip_to(game *game, int32_t district);

/* For the engine. */

/* The verbs from VERB_TALK on. campaign_perform() is given only what campaign_check() accepts,
 * and returns the ms that it took. */
refusal campaign_check(const game *game, command command);
int32_t campaign_perform(game *game, command command);

/* Each event of the core's, once the engine has answered it. */
void campaign_on_event(game *game, const game_event *event);

/* Once before each of the player's turns: objectives, waves, levels, the end of the run. */
void campaign_on_turn(game *game);

/* The campaign's share of game_restore(). */
const char *campaign_check_state(const game *game);

/* How far the run has come (outside a run its outcome is RUN_NONE), and one actor's history with
 * the player. Each is const if the game is. */
#define campaign_progress(of) GAME_PART(of, struct progress, (of)->progress)
#define campaign_standing(of, actor) GAME_PART(of, struct standing, (actor)->standing)

/* For the screen and the bots. It is all knowledge that the player has. */

enum { PERK_CHOICES = 3, DEALING_LIMIT = 12, ENDING_LINES = 12, CAMPAIGN_TEXT = 160 };

typedef struct objective {
    char text[CAMPAIGN_TEXT]; /* at most 24 columns: "Townsfolk out 3/6" */
    bool met;                 /* the exit is open */
    bool has_goal;
    point goal; /* where the player has been told to go next, seen or not */
} objective;

objective campaign_objective(const game *game);
int32_t campaign_stage(const game *game); /* the district's place in the run, from 1; else 0 */
int32_t campaign_next_level_at(const game *game); /* experience */

/* The perks on offer, if one is due. Returns how many. */
int campaign_perk_offer(const game *game, int32_t perks[PERK_CHOICES]);

/* Something that the player can do with a neighbour: talk, buy, offer, recruit. */
typedef struct dealing {
    command command;
    refusal refusal; /* why not now, or ACCEPTED */
    char text[CAMPAIGN_TEXT];
} dealing;

int campaign_dealings(const game *game, const actor *other, dealing dealings[DEALING_LIMIT]);

typedef struct ending {
    char title[CAMPAIGN_TEXT];
    char lines[ENDING_LINES][CAMPAIGN_TEXT]; /* who lived, and who still trusts you */
    int line_count;
    int32_t score;
} ending;

void campaign_ending(const game *game, ending *ending);

#endif
