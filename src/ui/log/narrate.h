/* Turning the game's events into lines of the log and records for the why screen. */
#ifndef UI_LOG_NARRATE_H
#define UI_LOG_NARRATE_H

#include "ui/ui.h"

/* From game->events[first] on. */
void narrate(ui *ui, int32_t first);

/* All the events of one hit on one target, taken together. */
typedef struct blow {
    const game_event *event;      /* the first of them */
    const actor *source, *target; /* the source is NULL if it is nobody, or was not seen */
    int32_t statuses[VICTIM_STATUSES];
    int status_count;
    int32_t resisted; /* a status, or DC_NONE */
    bool was_down;
    hit_record record;
} blow;

typedef LIST(blow) blow_list;

/* blows.c: those that the player saw or felt, in order. */
void blows_gather(const ui *ui, int32_t first, blow_list *blows);

/* Whether it passed between two who are not enemies, on the player's side of the fight. */
bool blow_is_friendly_fire(const game *game, const blow *blow);

/* narrate_blows.c: tells of one, or of all those that are summed up with it. */
void narrate_blow(ui *ui, const blow_list *blows, const blow *blow);

/* One of a creature's lines, if it has any. */
void narrate_saying(ui *ui, const actor *speaker, const text_list *lines);

#endif
