/* Chooses how much to say of a hit. Hits by or on the player, and friendly fire, get a line
 * each. The player's blasts on enemies are summed up by weapon. summary.c gathers the squad's
 * wounds, ticks and witnesses. Most others are logged only if somebody falls. */
#include "ui/log/narrate_hit.h"

#include <string.h>

#include "sim/actors/actor.h"
#include "sim/actors/guise.h"
#include "ui/describe/phrase.h"
#include "ui/describe/status_info.h"
#include "ui/log/summary.h"

enum { REMINDER_TURNS = 60, SOAKING_TURNS = 15 };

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

static bool was_said_lately(const ui *ui, const char *words, int turns)
{
    LIST_EACH (const message, each, ui->journal.log.messages)
        if (ui->game->turns - each->turn < turns && strstr(each->text, words))
            return true;
    return false;
}

static tone tone_of_block(const ui *ui, const seen_hit *hit)
{
    const hit_record *record = &hit->record;
    bool concerns_player = record->by_player || is_player(ui, hit->target);
    if (record->gate == DC_REASON_REVIVE_BUBBLE)
        return concerns_player ? TONE_NEWS : TONE_GOOD;
    return concerns_player && record->kind != DC_KIND_DOT ? TONE_GOOD : TONE_QUIET;
}

/* The squad's shots often pass allies, so that is logged only now and then. What passes the downed
 * is left to the history, unless the player shot at them. */
static void tell_blocked(ui *ui, const seen_hit *hit)
{
    const hit_record *record = &hit->record;
    bool concerns_player = record->by_player || is_player(ui, hit->target);
    phrase reason =
        phrase_block((dc_reason)record->gate, (dc_relation)record->relation, (dc_kind)record->kind);
    if (!concerns_player && guise_team(ui->game, hit->target) == SIDE_HOSTILE)
        return;
    if (record->gate == DC_REASON_DOWNED && !(record->by_player && record->kind == DC_KIND_DIRECT))
        return;
    if ((!record->by_player || record->kind == DC_KIND_DOT) && record->gate == DC_REASON_POLICY &&
        was_said_lately(ui, reason.text, REMINDER_TURNS))
        return;
    ui_say(ui, tone_of_block(ui, hit), "%s %s %s harmlessly: %s.",
           phrase_capitalised(weapon_of(ui, hit).text).text,
           record->kind == DC_KIND_DIRECT ? "passes" : "washes over", record->target, reason.text);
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
    bool ours = guise_side(ui->game, hit->target) != SIDE_HOSTILE;
    if (is_helpful(ui, hit))
        return is_player(ui, hit->target) || record->by_player ? TONE_GOOD : TONE_QUIET;
    if (seen_hit_is_friendly_fire(ui->game, hit))
        return TONE_TEAM;
    if (ours && record->fate != FATE_STANDS)
        return TONE_DANGER;
    if (is_player(ui, hit->target))
        return TONE_WARNING;
    if (record->by_player && record->fate != FATE_STANDS)
        return TONE_GOOD;
    return record->by_player || ours ? TONE_PLAIN : TONE_QUIET;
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
    if ((tone == TONE_TEAM || record->by_player) && hit->source && *source)
        credit = phrase_of(" (%s %s)", phrase_possessive(ui->game, hit->source).text, source);
    ui_say(ui, tone, "%s%s take%s %d from %s%s.", mark_of(record, tone),
           phrase_capitalised(record->target).text, is_player(ui, hit->target) ? "" : "s",
           record->applied, record->weapon, credit.text);
}

/* A zone that only renews a status is logged once in SOAKING_TURNS. */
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
    else if (record->kind != DC_KIND_DOT || record->applied > 0 ||
             !was_said_lately(ui, deed.text, SOAKING_TURNS))
        ui_say(ui, tone, "%s%s%s%s.", mark_of(record, tone), deed.text, amount.text,
               in_brief ? "" : aftermath_of(ui, hit).text);
    ui->drop_type_ahead |= felled && !in_brief;
}

static void tell_state(ui *ui, const seen_hit *hit, tone tone, const char *state)
{
    ui_say(ui, tone, "%s %s %s.", phrase_capitalised(hit->record.target).text,
           is_player(ui, hit->target) ? "are" : "is", state);
}

/* The player's indirect hits on enemies are summed up in one line for each weapon. */
static bool is_summed(const ui *ui, const seen_hit *hit)
{
    const hit_record *record = &hit->record;
    return record->by_player && guise_team(ui->game, hit->target) == SIDE_HOSTILE &&
           !record->blocked && record->kind != DC_KIND_DIRECT && !is_helpful(ui, hit);
}

/* Whether the hit is in the leader's sum and gave the status. DC_NONE stands for any hit. */
static bool counts_in_sum(const ui *ui, const seen_hit *hit, const seen_hit *leader, int32_t status)
{
    bool gave = status == DC_NONE;
    for (int index = 0; index < hit->status_count; index++)
        gave |= hit->statuses[index] == status;
    return gave && is_summed(ui, hit) && strcmp(hit->record.weapon, leader->record.weapon) == 0;
}

/* Whoever was hit twice counts once. */
static int victims_in_sum(const ui *ui, const seen_hit_list *hits, const seen_hit *leader,
                          int32_t status)
{
    int count = 0;
    LIST_EACH (const seen_hit, each, *hits) {
        if (!counts_in_sum(ui, each, leader, status))
            continue;
        const seen_hit *first = hits->items;
        while (first->target != each->target || !counts_in_sum(ui, first, leader, status))
            first++;
        count += first == each;
    }
    return count;
}

/* Such as ": 2 frozen and 3 slowed", since some may have resisted. */
static phrase afflictions_in_sum(const ui *ui, const seen_hit_list *hits, const seen_hit *leader)
{
    bool several = victims_in_sum(ui, hits, leader, DC_NONE) > 1;
    phrase words = {""};
    for (int32_t status = 0; status < dc_count(ui->game->world, DC_NAMES_STATUS); status++) {
        int count = victims_in_sum(ui, hits, leader, status);
        phrase number = several ? phrase_of("%d ", count) : (phrase){""};
        if (count > 0)
            words = phrase_of("%s%s%s%s", words.text, *words.text ? " and " : ": ", number.text,
                              status_info_overlay(ui, status).word);
    }
    return words;
}

static void tell_sum(ui *ui, const seen_hit_list *hits, const seen_hit *leader)
{
    bool lingering = leader->record.kind == DC_KIND_DOT;
    int killed = 0;
    const seen_hit *last = leader; /* the last that killed */
    int64_t damage = 0;
    LIST_EACH (const seen_hit, each, *hits) {
        if (!counts_in_sum(ui, each, leader, DC_NONE))
            continue;
        if (each < leader)
            return;
        killed += each->record.fate != FATE_STANDS;
        last = each->record.fate != FATE_STANDS ? each : last;
        damage += each->record.applied;
    }
    if (lingering && killed == 0)
        return;
    int struck = lingering ? killed : victims_in_sum(ui, hits, leader, DC_NONE);
    phrase whom =
        struck == 1 ? phrase_of("%s", last->record.target) : phrase_of("%d enemies", struck);
    phrase amount = damage > 0
                        ? phrase_of(" for %lld%s", (long long)damage, struck > 1 ? " in all" : "")
                        : (phrase){""};
    phrase outcome =
        killed > 0 ? phrase_of(", and kills %d", killed) : afflictions_in_sum(ui, hits, leader);
    if (killed == struck)
        ui_say(ui, TONE_GOOD, "%s kills %s.", phrase_capitalised(weapon_of(ui, leader).text).text,
               whom.text);
    else
        ui_say(ui, killed ? TONE_GOOD : TONE_PLAIN, "%s hits %s%s%s.",
               phrase_capitalised(weapon_of(ui, leader).text).text, whom.text, amount.text,
               outcome.text);
}

static bool deserves_a_line(const ui *ui, const seen_hit *hit)
{
    const hit_record *record = &hit->record;
    bool lingering = record->kind == DC_KIND_DOT;
    bool landed = record->applied > 0 || record->push > 0 || hit->status_count > 0;
    if (record->fate != FATE_STANDS)
        return true;
    if (record->healed)
        return !lingering && hit->event->rule.status == DC_NONE && record->applied > 0 &&
               (record->by_player || guise_side(ui->game, hit->target) == SIDE_ALLY);
    /* What others' blasts do to the militia is left to the history, unless it fells them. */
    if (!record->by_player && record->kind != DC_KIND_DIRECT &&
        guise_side(ui->game, hit->target) == SIDE_FRIEND &&
        seen_hit_is_friendly_fire(ui->game, hit))
        return false;
    if (record->by_player || is_player(ui, hit->target) || seen_hit_is_friendly_fire(ui->game, hit))
        return landed || !lingering;
    return hit->status_count > 0 && !lingering && guise_side(ui->game, hit->target) != SIDE_HOSTILE;
}

void narrate_hit(ui *ui, const seen_hit_list *hits, const seen_hit *hit)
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
        if (untraced || is_player(ui, hit->target) ||
            guise_side(ui->game, hit->target) == SIDE_HOSTILE)
            tell_state(ui, hit, is_player(ui, hit->target) ? TONE_PLAIN : TONE_QUIET,
                       afflictions_of(ui, hit).text);
    } else if (is_summed(ui, hit)) {
        tell_sum(ui, hits, hit);
    } else if (!summary_tell(ui, hits, hit) && !record->witnessed && deserves_a_line(ui, hit)) {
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
