/* Players made of code. They see what the screen shows, and never change the game themselves. */
#ifndef STUDY_BOTS_BOT_H
#define STUDY_BOTS_BOT_H

#include "campaign/start.h"
#include "sim/turn/command.h"

typedef enum bot_kind {
    BOT_CAREFUL,     /* weighs the forecast */
    BOT_RECKLESS,    /* the same skill, but ignores who else is in the blast */
    BOT_NO_GRENADES, /* the same skill, but never throws */
    BOT_RANDOM,
    BOT_TACTLESS,  /* the same skill as careful, but minds only HP and never patience */
    BOT_FRAG_ONLY, /* throws nothing but frags */
    BOT_LAZY,      /* throws its first grenade at the first aim that the screen offers */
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

/* Any command at all, sensible or not, well aimed or not. */
command random_command(random_stream *random, const game *game);

#endif
