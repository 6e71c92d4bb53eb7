/* One hit, as the player saw it and as the log tells it. */
#ifndef UI_NARRATE_HIT_H
#define UI_NARRATE_HIT_H

#include "ui/ui_state.h"

/* Groups the core's events into the hits that the player saw or felt. */

/* All the events of one hit on one target, taken together. */
typedef struct seen_hit {
    const game_event *event;      /* the first of them */
    const actor *source, *target; /* the source is NULL if it is nobody, or was not seen */
    int32_t statuses[VICTIM_STATUSES];
    int status_count;
    int32_t resisted; /* a status, or DC_NONE */
    bool was_down;
    hit_record record;
} seen_hit;

typedef LIST(seen_hit) seen_hit_list;

/* Appends the hits among game->events[first] and later, in order. */
void seen_hit_gather(const ui *ui, int32_t first, seen_hit_list *hits);

/* The log's lines about hits. */

/* Logs one of the hits, or the summary that it starts, and adds it to the hit history. */
void narrate_hit(ui *ui, const seen_hit *hit);

/* Logs one of a creature's lines, if it has any. */
void narrate_saying(ui *ui, const actor *speaker, const text_list *lines);

#endif
