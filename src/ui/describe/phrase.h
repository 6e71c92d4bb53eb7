/* The words that every screen uses for people, times and reasons. */
#ifndef UI_DESCRIBE_PHRASE_H
#define UI_DESCRIBE_PHRASE_H

#include "base/quantity.h"
#include "ui/journal/journal.h"

__attribute__((format(printf, 1, 2))) phrase phrase_of(const char *format, ...);
phrase capitalised(const char *text);
phrase spaced(const char *id); /* "revive_bubble" as "revive bubble" */

/* "you", "Mara", "the drowned"; "something" for NULL. */
phrase name_of(const game *game, const actor *actor);

/* "your", "Mara's", "the drowned's". */
phrase possessive_of(const game *game, const actor *actor);

/* "your firebomb", "Odo's long rifle", "the mud". */
phrase cause_phrase(const game *game, const dc_cause *cause);

/* Such a status is never named in the telling of a hit: the weapon that brought it is. */
bool status_knocks_out(const game *game, int32_t status);

/* "ally", "friend", "neutral", "enemy". */
const char *side_word(side side);

const char *plural(int count);        /* "s", or nothing for 1 */
phrase tenths_phrase(int32_t tenths); /* "2", "2.5" */

/* A span in whole turns, rounded up; and as "1 turn", "6 turns" or "until cured". */
int turns_in(dc_time span);
phrase turns_phrase(dc_time span);

/* Why a hit was blocked: "allies are safe from direct fire". */
phrase block_phrase(dc_reason reason, dc_relation relation, dc_kind kind);

/* Why the target of a hit turned: "a neutral forgives no hit". */
phrase grievance_phrase(const hit_record *record);

/* How long the player must wait to use an item again; and "x5", "7 mana" or that wait. */
dc_time item_rest(const game *game, int32_t item);
phrase item_standing(const game *game, int32_t item);

#endif
