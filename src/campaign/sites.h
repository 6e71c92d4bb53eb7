/* The creatures of a district's sites. A site is named by its index in progress.sites. */
#ifndef CAMPAIGN_SITES_H
#define CAMPAIGN_SITES_H

#include "campaign/mapgen.h"

void sites_clear(game *game);

/* Takes over the map's lists, and copies the plan, which is NULL for an aside. */
void sites_add(game *game, const site_map *map, const stop *stop);

/* Whether the player sees a tile or is close beside it. */
bool sites_is_noticed(const game *game, point at);

/* Brings on a site's waiting creatures once the player would notice them. */
void sites_watch(game *game, int index);
void sites_wake(game *game, int index, bool enemies_too); /* noticed or not */
void sites_send_wave(game *game, int index, const wave *wave);

/* Once most of a site's enemies are dead and no more will come, the last few run away. */
void sites_rout(game *game, int index);

/* On a board, every enemy who is up is its site's. */
bool sites_has_enemy(const game *game, const actor *actor, int index); /* this actor is one */
void sites_drive_off(game *game, actor *enemy);
int sites_enemy_count(const game *game, int index);
const actor *sites_quarry(const game *game, int index); /* a unique enemy that lives, or NULL */
bool sites_is_safe(const game *game, int index);        /* it is done, or has no enemies left */

#endif
