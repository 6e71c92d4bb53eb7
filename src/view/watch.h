/* What the player has in sight, and whether any of it is new. */
#ifndef VIEW_WATCH_H
#define VIEW_WATCH_H

#include "ui/ui_state.h"

typedef struct watch {
    LIST(dc_actor) foes; /* in sight after the last command */
    LIST(dc_actor) met;  /* everybody else who has been in sight in this district */
    int32_t loot_seen, hp;
    bool zone_in_sight;
    bool danger;  /* appeared during the last command: an enemy, a fuse, a fall, a countdown */
    bool alarmed; /* by that, or by anything else that should stop a journey */
} watch;

/* Compares what is in sight with the last update, and reads the events from `first` on. */
void watch_update(ui *ui, int32_t first);
void watch_reset(watch *watch); /* frees its lists too */

/* The player or a member of the squad who is down with nobody lifting them, or who will be down
 * when a countdown ends; or NULL. */
const actor *watch_downed(const game *game);
const actor *watch_doomed(const game *game);

#endif
