/* Players made of code. They see what the screen shows, and never change the game themselves. */
#ifndef BOTS_BOT_H
#define BOTS_BOT_H

#include "campaign/campaign.h"
#include "turn/command.h"

typedef enum bot_kind {
    BOT_CAREFUL,     /* takes the best end of this turn */
    BOT_RECKLESS,    /* careful, but ignores who else is in the blast */
    BOT_NO_GRENADES, /* careful, but never throws */
    BOT_RANDOM,
    BOT_TACTLESS,  /* careful, but blind to patience */
    BOT_FRAG_ONLY, /* careful, but throws nothing but frags */
    BOT_LAZY,      /* takes the most damage now, sparing its own side where it can */
    BOT_PLANNER,   /* looks two turns ahead, with dice of its own */
    BOT_SAINT,     /* careful, but never hits its own side */
    BOT_KINDS
} bot_kind;

extern const char *const bot_names[]; /* ends with NULL */

typedef struct bot bot;

/* One bot plays one game. */
bot *bot_new(bot_kind kind, uint64_t seed);
void bot_free(bot *bot);

/* Where a campaign offers a choice, fills the hero's squad up by the seed. */
void bot_pick_squad(run_start *start, const content *content);

/* A command that the game will accept, unless the run is over. */
command bot_choose(bot *bot, const game *game);

/* Whether, in making its last choice, it had a throw that would harm an enemy and nobody of its own
 * side, and was better than waiting. */
bool bot_saw_clean_throw(const bot *bot);

/* Any command at all, sensible or not, well aimed or not. */
command random_command(random_stream *random, const game *game);

#endif
