/* Names, numbers and statuses in the player's words. */
#ifndef UI_PHRASE_H
#define UI_PHRASE_H

#include "base/quantity.h"
#include "draw/canvas.h"
#include "ui/journal.h"
#include "ui/ui_state.h"

/* The words that every screen uses for people, times and reasons. */

__attribute__((format(printf, 1, 2))) phrase phrase_of(const char *format, ...);
phrase phrase_capitalised(const char *text);
phrase phrase_spaced(const char *id); /* "revive_bubble" as "revive bubble" */

/* "frag" for a frag grenade: an item's name without the name of its class. */
phrase phrase_short_name(const char *name);
const char *phrase_last_word(const char *name);

/* "you", "Mara", "the drowned"; "something" for NULL. */
phrase phrase_name(const game *game, const actor *actor);

/* "your", "Mara's", "the drowned's". */
phrase phrase_possessive(const game *game, const actor *actor);

/* "Hob is lifting Fern.", of one who is being revived. */
phrase phrase_lifting(const game *game, const actor *fallen);

/* "your firebomb", "Odo's long rifle", "the mud". */
phrase phrase_cause(const game *game, const dc_cause *cause);

/* "×0.65": a share is a factor, so that a percentage is always a chance. */
phrase phrase_share(const canvas *canvas, int32_t percent);

/* The way from one place to another: an arrow, or in ASCII "NE" or "ne". */
phrase phrase_bearing(const canvas *canvas, point from, point to, bool in_capitals);

/* "ally", "friend", "neutral", "enemy". */
const char *phrase_side(side side);

const char *phrase_plural(int count); /* "s", or nothing for 1 */
phrase phrase_tenths(int32_t tenths); /* "2", "2.5" */

/* A span in whole turns, rounded up; and as "1 turn", "6 turns" or "until cured". */
int phrase_turn_count(dc_time span);
phrase phrase_turns(dc_time span);

/* Why a hit was blocked: "allies are safe from direct fire". */
phrase phrase_block(dc_reason reason, dc_relation relation, dc_kind kind);

/* Whether a dc_setting is the allowance of a fight; and "in a fight" or "outside a fight". */
bool allowance_is_for_fights(int32_t allowance);
const char *phrase_fight(bool in_combat);

/* Adds one to a list of so many: "Fern", "Fern and Col", "Fern, Col and Ivy". */
void phrase_list(char *list, size_t size, const char *item, int index, int count);

/* Why the target of a hit turned: "a neutral forgives no hit". */
phrase phrase_grievance(const hit_record *record);

/* A setting's value as the player counts it: "3", "20 turns". */
phrase phrase_setting(const dc_world *world, dc_setting setting);

/* "x5", "7 mana", or the turns until the player's item is ready. */
phrase phrase_item_supply(const game *game, int32_t item);

/* The perks and fittings that change an item in the player's hands: "Long Arm, nail sleeve". */
phrase phrase_perks(const game *game, int32_t item);

/* What an item says of itself, or else what its perk does. NULL if neither has anything to say. */
const char *phrase_about(const game *game, int32_t item);

/* Whether this is a first half whose campaign keeps back any of these: see `withholding`. */
bool phrase_withholds(const game *game, unsigned what);

/* Whether a blast of this cause, or a throw of this actor's, is to be shown with no name. */
bool phrase_is_unattributed(const game *game, const dc_cause *cause);
bool phrase_is_nameless(const game *game, dc_actor thrower);

/* What the screen shows of statuses. */

/* The overlay of a status, made up from its name and type if the skin has none. */
overlay status_info_overlay(const ui *ui, int32_t status);

/* One of an actor's statuses, with all its instances taken together. */
typedef struct status_info {
    dc_time time_left;
    int32_t status, instances;
    int32_t index;   /* of the instance that lasts longest */
    overlay overlay; /* its mark is empty if it shows none */
} status_info;

enum { STATUS_INFO_LIMIT = 40 };
enum { LONG_TIME = 99 * TURN }; /* beyond this, the turns left are not worth showing */

/* The gravest first, and cooldowns left out. Returns how many. */
int status_info_list(const ui *ui, const actor *actor, status_info statuses[STATUS_INFO_LIMIT]);

bool status_info_alters(const game *game, int32_t status, int32_t attribute);

/* The first of an actor's statuses that changes an attribute in one of these ways, or DC_NONE. */
enum { RAISES = 1 << 0, LOWERS = 1 << 1, EITHER_WAY = RAISES | LOWERS };
int32_t status_info_altering(const game *game, const actor *actor, int32_t attribute,
                             unsigned ways);

/* Such a status is never named in the log: the weapon that brought it is. */
bool status_info_knocks_out(const game *game, int32_t status);

/* How long the player must wait to use an item again. */
dc_time status_info_cooldown(const game *game, int32_t item);

#endif
