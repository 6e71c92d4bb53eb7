/* Random draws from the content's lists, for the generator and for waves. */
#ifndef CAMPAIGN_MAPGEN_CROWD_H
#define CAMPAIGN_MAPGEN_CROWD_H

#include "base/random.h"
#include "content/content.h"

/* Replaces `kinds` with the creatures of one crowd. `percent` scales its fixed enemies. */
void crowd_draw(const content *content, int32_t percent, random_stream *random, const crowd *crowd,
                reference_list *kinds);

/* One row of a list; NO_REFERENCE if it is empty. */
int32_t crowd_pick(random_stream *random, const reference_list *rows);

#endif
