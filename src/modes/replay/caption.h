/* What the player did, as the replay's status line tells it. */
#ifndef MODES_REPLAY_CAPTION_H
#define MODES_REPLAY_CAPTION_H

#include "sim/turn/verb.h"
#include "ui/describe/phrase.h"

/* Of a command that is about to be given: "You throw the frag grenade at the drowned". */
phrase caption_of(const game *game, command command);

#endif
