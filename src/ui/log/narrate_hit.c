/* Each hit gets a line. The log under the map shows only what the board cannot: falls, kills,
 * turnings, speech, and harm from one's own side. The rest is quiet, and kept for the history. */
#include "ui/log/narrate_hit.h"

#include <string.h>

#include "sim/actors/actor.h"
#include "sim/actors/guise.h"
#include "ui/describe/phrase.h"
#include "ui/describe/status_info.h"

static bool is_player(const ui *ui, const actor *actor)
{
    return actor == game_player(ui->game);
}

static bool is_tick(const seen_hit *hit)
{
    return hit->event->rule.type == DC_EVENT_DAMAGE && hit->event->rule.status != DC_NONE;
}

static const item *item_of(const ui *ui, const seen_hit *hit)
{
    return is_tick(hit) || hit->event->item == NO_REFERENCE ? NULL
                                                            : game_item(ui->game, hit->event->item);
}

static bool is_helpful(const ui *ui, const seen_hit *hit)
{
    const item *item = item_of(ui, hit);
    return hit->record.healed ||
           (item && (item->traits & ITEM_HELPFUL) && hit->record.applied == 0);
}

/* "your frag grenade", "Odo's long rifle", "the fire". */
static phrase weapon_of(const ui *ui, const seen_hit *hit)
{
    const char *weapon = *hit->record.weapon ? hit->record.weapon : "blow";
    if (!hit->source || (strstr(weapon, "'s ") && !hit->record.by_player))
        return phrase_of("the %s", weapon);
    return phrase_of("%s %s", phrase_possessive(ui->game, hit->source).text, weapon);
}

/* The subject is the creature for its direct hits, and the weapon for blasts and the player's
 * hits. */
static phrase subject_of(const ui *ui, const seen_hit *hit)
{
    const hit_record *record = &hit->record;
    if (record->kind == DC_KIND_DIRECT && !record->by_player && hit->source != hit->target &&
        !(record->fate != FATE_STANDS && seen_hit_is_friendly_fire(ui->game, hit)) &&
        hit->event->source != DC_ENVIRONMENT)
        return phrase_capitalised(record->source);
    if (record->kind == DC_KIND_DOT && !hit_record_is_non_hostile(record) && !record->by_player)
        return phrase_of("The %s", record->weapon);
    return phrase_capitalised(weapon_of(ui, hit).text);
}

static const char *verb_of(const ui *ui, const seen_hit *hit)
{
    const hit_record *record = &hit->record;
    const item *item = item_of(ui, hit);
    if (record->fate != FATE_STANDS && !is_player(ui, hit->target))
        return record->fate == FATE_KILLED ? "kills" : "downs";
    if (item && (item->traits & ITEM_HELPFUL) && record->applied > 0)
        return record->healed ? "heals" : "scalds";
    if (item && *item->verb && record->kind != DC_KIND_SPLASH && !record->healed)
        return item->verb;
    if (is_helpful(ui, hit))
        return record->healed ? "heals" : "helps";
    return record->kind == DC_KIND_DOT ? "hurts" : "hits";
}

static phrase afflictions_of(const ui *ui, const seen_hit *hit)
{
    phrase words = {""};
    for (int index = 0; index < hit->status_count; index++) {
        overlay overlay = status_info_overlay(ui, hit->statuses[index]);
        words = phrase_of("%s%s%s", words.text, index ? " and " : "", overlay.word);
    }
    return words;
}

void narrate_saying(ui *ui, const actor *speaker, const text_list *lines)
{
    if (lines->count == 0 || !speaker->present || !player_knows(ui->game, speaker))
        return;
    uint64_t pick = (uint64_t)ui->game->turns + (uint64_t)(speaker - ui->game->actors.items);
    ui_say(ui, TONE_SPEECH, "%s: \"%s\"",
           phrase_capitalised(phrase_name(ui->game, speaker).text).text,
           lines->items[pick % (uint64_t)lines->count]);
}

static void tell_turning(ui *ui, const seen_hit *hit)
{
    const hit_record *record = &hit->record;
    ui_say(ui, TONE_DANGER, "%s turns on you: %s! (%s: why)",
           phrase_capitalised(record->target).text, phrase_grievance(record).text,
           bindings_label(&ui->bindings, ACTION_WHY).text);
    ui->drop_type_ahead = true;
}

static void tell_response(ui *ui, const seen_hit *hit)
{
    static const sayings silence;
    const hit_record *record = &hit->record;
    const creature *kind = guise_kind(ui->game, hit->target);
    const sayings *says = kind ? &kind->says : &silence;
    bool last_chance = record->allowed < DC_UNLIMITED_HITS && record->hits >= record->allowed;
    if (record->response == RESPONSE_TURNS)
        tell_turning(ui, hit);
    if (record->fate == FATE_DOWNED)
        narrate_saying(ui, hit->target, &says->downed);
    else if (record->fate == FATE_STANDS && record->response != RESPONSE_NONE &&
             actor_is_up(ui->game, hit->target) &&
             (!record->witnessed || record->response == RESPONSE_TURNS))
        narrate_saying(ui, hit->target,
                       record->response == RESPONSE_TURNS ? &says->turned
                       : last_chance                      ? &says->last_chance
                                                          : &says->hit);
}

/* A bubble that holds is news, and so is a blow of the player's that does nothing. */
static void tell_blocked(ui *ui, const seen_hit *hit)
{
    const hit_record *record = &hit->record;
    ui_say(
        ui,
        record->gate == DC_REASON_REVIVE_BUBBLE               ? TONE_NEWS
        : record->by_player && record->kind == DC_KIND_DIRECT ? TONE_GOOD
                                                              : TONE_QUIET,
        "%s %s %s harmlessly: %s.", phrase_capitalised(weapon_of(ui, hit).text).text,
        record->kind == DC_KIND_DIRECT ? "passes" : "washes over", record->target,
        phrase_block((dc_reason)record->gate, (dc_relation)record->relation, (dc_kind)record->kind)
            .text);
}

static phrase aftermath_of(const ui *ui, const seen_hit *hit)
{
    const hit_record *record = &hit->record;
    if (record->fate != FATE_STANDS)
        return phrase_of(record->fate == FATE_KILLED ? ". You die" : ". You are down");
    phrase count = {""};
    if (record->response == RESPONSE_FORGIVES && record->allowed < DC_UNLIMITED_HITS)
        count = phrase_of(" (hit %d of %d)", record->hits, record->allowed);
    if (hit->status_count > 0)
        return phrase_of(": %s%s", afflictions_of(ui, hit).text, count.text);
    if (hit->resisted != DC_NONE && record->applied == 0)
        return phrase_of(", to no effect");
    return count;
}

static tone tone_of(const ui *ui, const seen_hit *hit)
{
    const hit_record *record = &hit->record;
    bool lingers = record->kind == DC_KIND_DOT && record->response == RESPONSE_NONE;
    if (is_helpful(ui, hit) || (lingers && record->fate == FATE_STANDS))
        return TONE_QUIET;
    if (seen_hit_is_friendly_fire(ui->game, hit))
        return TONE_TEAM;
    if (record->fate != FATE_STANDS)
        return guise_side(ui->game, hit->target) != SIDE_HOSTILE ? TONE_DANGER : TONE_GOOD;
    return is_player(ui, hit->target) && !ui->game->board.is_open ? TONE_WARNING : TONE_QUIET;
}

static const char *mark_of(const hit_record *record, tone tone)
{
    if (tone != TONE_TEAM || !record->source[0])
        return "";
    if (record->relation == DC_RELATION_NEUTRAL)
        return record->by_player ? "[neutral] " : "";
    return record->fate == FATE_STANDS ? "[team] " : "[TEAM KILL] ";
}

static void tell_tick(ui *ui, const seen_hit *hit, tone tone)
{
    const hit_record *record = &hit->record;
    const char *source = hit->event->rule.cause.source;
    phrase credit = {""};
    if (hit->source && *source)
        credit = phrase_of(" (%s %s)", phrase_possessive(ui->game, hit->source).text, source);
    ui_say(ui, tone, "%s%s take%s %d from %s%s.", mark_of(record, tone),
           phrase_capitalised(record->target).text, is_player(ui, hit->target) ? "" : "s",
           record->applied, record->weapon, credit.text);
}

static void tell_in_full(ui *ui, const seen_hit *hit)
{
    const hit_record *record = &hit->record;
    tone tone = tone_of(ui, hit);
    bool felled = record->fate != FATE_STANDS;
    bool in_brief = felled && !is_player(ui, hit->target);
    phrase amount =
        record->applied > 0 && !in_brief ? phrase_of(" for %d", record->applied) : (phrase){""};
    phrase deed = phrase_of("%s %s %s", subject_of(ui, hit).text, verb_of(ui, hit), record->target);
    if (is_tick(hit) && !felled)
        tell_tick(ui, hit, tone);
    else if (record->healed && hit->source == hit->target && !record->by_player)
        ui_say(ui, tone, "%s recovers %d HP.", phrase_capitalised(record->target).text,
               record->applied);
    else if (record->kind != DC_KIND_DOT || record->applied > 0 || felled)
        ui_say(ui, tone, "%s%s%s%s.", mark_of(record, tone), deed.text, amount.text,
               in_brief ? "" : aftermath_of(ui, hit).text);
    ui->drop_type_ahead |= felled && !in_brief;
}

void narrate_hit(ui *ui, const seen_hit *hit)
{
    const hit_record *record = &hit->record;
    const dc_event *first = &hit->event->rule;
    bool by_itself = hit->source == hit->target && is_helpful(ui, hit) && !record->healed;
    bool untraced = first->type == DC_EVENT_STATUS_ON && first->trace.element_factor == 0 &&
                    first->trace.row.status == 0 && hit->event->item == NO_REFERENCE;
    if (record->blocked) {
        tell_blocked(ui, hit);
    } else if (first->type == DC_EVENT_KILLED && first->reason == DC_REASON_EXPIRED) {
        ui_say(ui, TONE_DANGER, "%s bled out.", phrase_capitalised(record->target).text);
    } else if ((by_itself || untraced) && hit->status_count > 0) {
        ui_say(ui, is_player(ui, hit->target) ? TONE_PLAIN : TONE_QUIET, "%s %s %s.",
               phrase_capitalised(record->target).text, is_player(ui, hit->target) ? "are" : "is",
               afflictions_of(ui, hit).text);
    } else if (record->witnessed) {
        ui_say(ui, TONE_WARNING, "%s saw it, and counts it as a hit.",
               phrase_capitalised(record->target).text);
    } else {
        tell_in_full(ui, hit);
    }
    tell_response(ui, hit);
    bool idle = record->applied == 0 && record->push == 0 && !record->blocked &&
                record->response == RESPONSE_NONE && record->fate == FATE_STANDS &&
                (hit->status_count == 0 ||
                 (is_helpful(ui, hit) && !(record->by_player && hit->source != hit->target)));
    if (!idle && !untraced && !hit->was_down && !(record->healed && first->status != DC_NONE))
        hit_history_add(&ui->journal.history, record);
}
