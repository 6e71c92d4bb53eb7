/* The log's lines about hits. */
#ifndef UI_LOG_NARRATE_HIT_H
#define UI_LOG_NARRATE_HIT_H

#include "ui/log/seen_hit.h"

/* Logs one of the hits, or the summary that it starts, and adds it to the hit history. */
void narrate_hit(ui *ui, const seen_hit *hit);

/* Logs one of a creature's lines, if it has any. */
void narrate_saying(ui *ui, const actor *speaker, const text_list *lines);

#endif
