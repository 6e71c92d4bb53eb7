/* Groups the core's events into the hits that the player saw or felt. */
#ifndef UI_LOG_SEEN_HIT_H
#define UI_LOG_SEEN_HIT_H

#include "ui/state/ui_state.h"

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

/* Whether the target is neither the source nor its enemy, nor on the enemy's team. Not a heal. */
bool seen_hit_is_friendly_fire(const game *game, const seen_hit *hit);

#endif
