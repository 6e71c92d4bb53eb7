/* The people of a run: who they are to the player, how they grow, and what they are given. */
#ifndef CAMPAIGN_PEOPLE_H
#define CAMPAIGN_PEOPLE_H

#include "sim/state.h"

/* What the campaign gives out: effects, items and news. */

/* Applies an item's effect, if there is an item. The giver may be DC_ENVIRONMENT. */
void grant_effect(game *game, dc_actor giver, int32_t item, actor *target);

/* These are all for the player. */
void grant_item(game *game, int32_t item, int32_t count);
void grant_items(game *game, const rating_list *items);
void grant_news(game *game, const char *news); /* NULL says nothing */

/* News of one person: the text follows their name. NULL says nothing. */
void grant_tidings(game *game, const actor *person, const char *text, int32_t item);

/* Experience, levels and the choice of perks. */

enum { PERK_CHOICES = 3 };

int32_t levels_next_at(const game *game); /* the experience that the next level needs */

void levels_gain(game *game, int32_t experience);
void levels_lose(game *game, int32_t percent); /* of the way from this level to the next */

/* Raises the level as far as the experience allows, or to the number of the district. */
void levels_update(game *game);

/* Adds stats so many times, for good. HP rises with max HP. */
void levels_grow(game *game, actor *actor, const stats *stats, int times);

/* The perks on offer, if one is due. Returns how many. */
int levels_perk_offer(const game *game, int32_t perks[PERK_CHOICES]);

/* Putting creatures on the board, and where each stands with the player. */

/* Adds a creature on or near a tile, with its wares. NULL if there is no room. */
actor *people_spawn(game *game, int32_t kind, point near, errand errand);
bool people_place_near(game *game, actor *actor, point near); /* false if there is no room */

/* The squad */

void people_enlist(game *game, actor *actor);
bool people_is_loyal(const game *game, const actor *actor); /* present, an ally, not the player */
int people_squad_size(const game *game); /* the enlisted who are loyal, up or down */

/* Whether one more may join. A member who is angry keeps a place. */
bool people_squad_has_room(const game *game);

/* A loyal ally who is standing, as the core reckons it, or NULL. */
const actor *people_rescuer(const game *game);
const actor *people_bearer(const game *game); /* one who is free to walk, too */

/* Whether someone who is not of the squad is following the player. */
bool people_is_follower(const game *game, const actor *actor);

/* Moving on */

/* Whether someone belongs with the player, able to come or not, and angry or not. */
bool people_is_of_party(const game *game, const actor *actor);

/* Whether one of the player's people would die if the party moved on now: they are trapped, or are
 * down on a board. */
bool people_would_be_left(const game *game, const actor *actor);

/* Takes someone off the board for good, with no ailment left to kill them out of sight. */
void people_send_off(game *game, actor *actor);

/* Counts someone as brought through, if they are up and trust the player. */
void people_save(game *game, const actor *person);
void people_pay_bounty(game *game, int32_t saved_before); /* for each who was saved since */

/* Grudges */

bool people_holds_grudge(const game *game, const actor *actor);
void people_make_amends(game *game, actor *other);

/* Counts someone as wronged, once however often it happens. */
void people_count_wronged(game *game, actor *person);

/* The same for all who hold a grudge, who are lost to the squad too. For a district's end. */
void people_count_grudges(game *game);

/* Gives a new creature all that its kind begins with, and an enemy what the run adds to it. */
void people_welcome(game *game, actor *newcomer);

#endif
