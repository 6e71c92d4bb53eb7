/* The log's lines about hits. The player's own, and those among friends, are told in full. */
#include <string.h>

#include "base/text.h"
#include "sim/actors/actor.h"
#include "ui/describe/phrase.h"
#include "ui/describe/sprite.h"
#include "ui/log/narrate.h"

enum { REMINDER_TURNS = 60, SOAKING_TURNS = 15 };

static bool is_player(const ui *ui, const actor *actor)
{
    return actor == game_player(ui->game);
}

static bool is_tick(const blow *blow)
{
    return blow->event->rule.type == DC_EVENT_DAMAGE && blow->event->rule.status != DC_NONE;
}

static const item *item_of(const ui *ui, const blow *blow)
{
    return is_tick(blow) || blow->event->item == NO_REFERENCE
               ? NULL
               : game_item(ui->game, blow->event->item);
}

static bool is_helpful(const ui *ui, const blow *blow)
{
    const item *item = item_of(ui, blow);
    return blow->record.healed ||
           (item && (item->traits & ITEM_HELPFUL) && blow->record.applied == 0);
}

/* "your frag grenade", "Odo's long rifle", "the fire". */
static phrase weapon_of(const ui *ui, const blow *blow)
{
    const char *weapon = *blow->record.weapon ? blow->record.weapon : "blow";
    if (!blow->source || (strstr(weapon, "'s ") && !blow->record.by_player))
        return phrase_of("the %s", weapon);
    return phrase_of("%s %s", possessive_of(ui->game, blow->source).text, weapon);
}

/* Creatures strike in person; the player's hits, and anybody's blasts, go by the weapon. */
static phrase subject_of(const ui *ui, const blow *blow)
{
    const hit_record *record = &blow->record;
    if (record->kind == DC_KIND_DIRECT && !record->by_player &&
        !(record->fate != FATE_STANDS && blow_is_friendly_fire(ui->game, blow)) &&
        blow->event->source != DC_ENVIRONMENT)
        return capitalised(record->source);
    if (record->kind == DC_KIND_DOT && record->relation >= DC_RELATION_HOSTILE &&
        !record->by_player)
        return phrase_of("The %s", record->weapon);
    return capitalised(weapon_of(ui, blow).text);
}

static const char *verb_of(const ui *ui, const blow *blow)
{
    const hit_record *record = &blow->record;
    const item *item = item_of(ui, blow);
    if (record->fate != FATE_STANDS && !is_player(ui, blow->target))
        return record->fate == FATE_KILLED ? "kills" : "downs";
    if (item && (item->traits & ITEM_HELPFUL) && record->applied > 0)
        return record->healed ? "heals" : "scalds";
    if (item && *item->verb && record->kind != DC_KIND_SPLASH && !record->healed)
        return item->verb;
    if (is_helpful(ui, blow))
        return record->healed ? "heals" : "helps";
    return record->kind == DC_KIND_DOT ? "hurts" : "hits";
}

static phrase afflictions_of(const ui *ui, const blow *blow)
{
    phrase words = {""};
    for (int index = 0; index < blow->status_count; index++) {
        overlay overlay = overlay_of(ui, blow->statuses[index]);
        words = phrase_of("%s%s%s", words.text, index ? " and " : "", overlay.word);
    }
    return words;
}

void narrate_saying(ui *ui, const actor *speaker, const text_list *lines)
{
    if (lines->count == 0)
        return;
    uint64_t pick = (uint64_t)ui->game->turns + (uint64_t)(speaker - ui->game->actors.items);
    ui_say(ui, TONE_SPEECH, "%s: \"%s\"", capitalised(name_of(ui->game, speaker).text).text,
           lines->items[pick % (uint64_t)lines->count]);
}

static void tell_turning(ui *ui, const blow *blow)
{
    const hit_record *record = &blow->record;
    ui_say(ui, TONE_DANGER, "%s turns on you: %s! (%s: why)", capitalised(record->target).text,
           grievance_phrase(record).text, bindings_label(&ui->bindings, ACTION_WHY).text);
    ui->drop_type_ahead = true;
}

static void tell_response(ui *ui, const blow *blow)
{
    static const sayings silence;
    const hit_record *record = &blow->record;
    const creature *kind = game_kind(ui->game, blow->target);
    const sayings *says = kind ? &kind->says : &silence;
    bool last_chance = record->allowed < DC_UNLIMITED_HITS && record->hits >= record->allowed;
    if (record->response == RESPONSE_TURNS)
        tell_turning(ui, blow);
    if (record->response == RESPONSE_FORGIVES && record->witnessed)
        ui_say(ui, TONE_TEAM, "%s saw that: it counts as hit %d of %d.",
               capitalised(record->target).text, record->hits, record->allowed);
    if (record->fate == FATE_DOWNED)
        narrate_saying(ui, blow->target, &says->downed);
    else if (record->fate == FATE_STANDS && record->response != RESPONSE_NONE &&
             (!record->witnessed || record->response == RESPONSE_TURNS || last_chance))
        narrate_saying(ui, blow->target,
                       record->response == RESPONSE_TURNS ? &says->turned
                       : last_chance                      ? &says->last_chance
                                                          : &says->hit);
}

static bool was_said_lately(const ui *ui, const char *words, int turns)
{
    LIST_EACH (const message, each, ui->journal.messages)
        if (ui->game->turns - each->turn < turns && strstr(each->text, words))
            return true;
    return false;
}

/* The squad shoots past its own all the time, and the reason needs saying only now and then. */
static void tell_blocked(ui *ui, const blow *blow)
{
    const hit_record *record = &blow->record;
    bool concerns_player = record->by_player || is_player(ui, blow->target);
    phrase reason =
        block_phrase((dc_reason)record->gate, (dc_relation)record->relation, (dc_kind)record->kind);
    if (!concerns_player && actor_team(ui->game, blow->target) == SIDE_HOSTILE)
        return;
    if (!record->by_player && record->gate == DC_REASON_POLICY &&
        was_said_lately(ui, reason.text, REMINDER_TURNS))
        return;
    ui_say(ui, concerns_player && record->kind != DC_KIND_DOT ? TONE_GOOD : TONE_QUIET,
           "%s %s %s harmlessly: %s.", capitalised(weapon_of(ui, blow).text).text,
           record->kind == DC_KIND_DIRECT ? "passes" : "washes over", record->target, reason.text);
}

static phrase aftermath_of(const ui *ui, const blow *blow)
{
    const hit_record *record = &blow->record;
    if (record->fate != FATE_STANDS)
        return phrase_of(record->fate == FATE_KILLED ? ". You die" : ". You are down");
    phrase count = {""};
    if (record->response == RESPONSE_FORGIVES && record->allowed < DC_UNLIMITED_HITS)
        count = phrase_of(" (hit %d of %d)", record->hits, record->allowed);
    if (blow->status_count > 0)
        return phrase_of(": %s%s", afflictions_of(ui, blow).text, count.text);
    if (blow->resisted != DC_NONE && record->applied == 0)
        return phrase_of(", to no effect");
    return count;
}

static tone tone_of(const ui *ui, const blow *blow)
{
    const hit_record *record = &blow->record;
    bool ours = actor_side(ui->game, blow->target) != SIDE_HOSTILE;
    if (is_helpful(ui, blow))
        return is_player(ui, blow->target) || record->by_player ? TONE_GOOD : TONE_QUIET;
    if (blow_is_friendly_fire(ui->game, blow))
        return TONE_TEAM;
    if (ours && record->fate != FATE_STANDS)
        return TONE_DANGER;
    if (is_player(ui, blow->target))
        return TONE_WARNING;
    if (record->by_player && record->fate != FATE_STANDS)
        return TONE_GOOD;
    return record->by_player || ours ? TONE_PLAIN : TONE_QUIET;
}

static const char *mark_of(const hit_record *record, tone tone)
{
    if (tone != TONE_TEAM)
        return "";
    if (record->relation == DC_RELATION_NEUTRAL)
        return record->by_player ? "[neutral] " : "";
    return record->fate == FATE_STANDS ? "[team] " : "[TEAM KILL] ";
}

static void tell_tick(ui *ui, const blow *blow, tone tone)
{
    const hit_record *record = &blow->record;
    const char *source = blow->event->rule.cause.source;
    phrase origin = {""};
    if ((tone == TONE_TEAM || record->by_player) && blow->source && *source)
        origin = phrase_of(" (%s %s)", possessive_of(ui->game, blow->source).text, source);
    ui_say(ui, tone, "%s%s take%s %d from %s%s.", mark_of(record, tone),
           capitalised(record->target).text, is_player(ui, blow->target) ? "" : "s",
           record->applied, record->weapon, origin.text);
}

/* Ground that only renews a status each turn is told of once in a while. */
static void tell_in_full(ui *ui, const blow *blow)
{
    const hit_record *record = &blow->record;
    tone tone = tone_of(ui, blow);
    bool felled = record->fate != FATE_STANDS;
    bool in_brief = felled && !is_player(ui, blow->target);
    phrase amount =
        record->applied > 0 && !in_brief ? phrase_of(" for %d", record->applied) : (phrase){""};
    phrase deed =
        phrase_of("%s %s %s", subject_of(ui, blow).text, verb_of(ui, blow), record->target);
    if (is_tick(blow) && !felled)
        tell_tick(ui, blow, tone);
    else if (record->healed && blow->source == blow->target && !record->by_player)
        ui_say(ui, tone, "%s recovers %d HP.", capitalised(record->target).text, record->applied);
    else if (record->kind != DC_KIND_DOT || record->applied > 0 ||
             !was_said_lately(ui, deed.text, SOAKING_TURNS))
        ui_say(ui, tone, "%s%s%s%s.", mark_of(record, tone), deed.text, amount.text,
               in_brief ? "" : aftermath_of(ui, blow).text);
    ui->drop_type_ahead |= felled && !in_brief;
}

static void tell_state(ui *ui, const blow *blow, tone tone, const char *state)
{
    ui_say(ui, tone, "%s %s %s.", capitalised(blow->record.target).text,
           is_player(ui, blow->target) ? "are" : "is", state);
}

/* The player's blasts, and all that they bring on enemies, make one line for each weapon. */
static bool is_summed(const ui *ui, const blow *blow)
{
    const hit_record *record = &blow->record;
    return record->by_player && record->relation == DC_RELATION_HOSTILE && !record->blocked &&
           record->kind != DC_KIND_DIRECT && !is_helpful(ui, blow);
}

static void tell_sum(ui *ui, const blow_list *blows, const blow *leader)
{
    bool lingering = leader->record.kind == DC_KIND_DOT;
    int struck = 0;
    int killed = 0;
    const blow *last = leader; /* that was killed */
    int64_t damage = 0;
    LIST_EACH (const blow, each, *blows) {
        if (!is_summed(ui, each) || strcmp(each->record.weapon, leader->record.weapon) != 0)
            continue;
        if (each < leader)
            return;
        const blow *earlier = leader;
        while (earlier < each && !(earlier->target == each->target && is_summed(ui, earlier) &&
                                   strcmp(earlier->record.weapon, leader->record.weapon) == 0))
            earlier++;
        struck += earlier == each;
        killed += each->record.fate != FATE_STANDS;
        last = each->record.fate != FATE_STANDS ? each : last;
        damage += each->record.applied;
    }
    if (lingering && killed == 0)
        return;
    struck = lingering ? killed : struck;
    phrase whom =
        struck == 1 ? phrase_of("%s", last->record.target) : phrase_of("%d enemies", struck);
    phrase amount = damage > 0
                        ? phrase_of(" for %lld%s", (long long)damage, struck > 1 ? " in all" : "")
                        : (phrase){""};
    phrase outcome = killed > 0             ? phrase_of(", and kills %d", killed)
                     : leader->status_count ? phrase_of(": %s", afflictions_of(ui, leader).text)
                                            : (phrase){""};
    if (killed == struck)
        ui_say(ui, TONE_GOOD, "%s kills %s.", capitalised(weapon_of(ui, leader).text).text,
               whom.text);
    else
        ui_say(ui, killed ? TONE_GOOD : TONE_PLAIN, "%s hits %s%s%s.",
               capitalised(weapon_of(ui, leader).text).text, whom.text, amount.text, outcome.text);
}

static bool deserves_a_line(const ui *ui, const blow *blow)
{
    const hit_record *record = &blow->record;
    bool lingering = record->kind == DC_KIND_DOT;
    bool landed = record->applied > 0 || record->push > 0 || blow->status_count > 0;
    if (record->fate != FATE_STANDS)
        return true;
    if (record->healed)
        return !lingering && blow->event->rule.status == DC_NONE && record->applied > 0 &&
               (record->by_player || actor_side(ui->game, blow->target) == SIDE_ALLY);
    if (record->by_player || is_player(ui, blow->target) || blow_is_friendly_fire(ui->game, blow))
        return landed || !lingering;
    return blow->status_count > 0 && !lingering &&
           actor_side(ui->game, blow->target) != SIDE_HOSTILE;
}

void narrate_blow(ui *ui, const blow_list *blows, const blow *blow)
{
    const hit_record *record = &blow->record;
    const dc_event *first = &blow->event->rule;
    bool by_itself = blow->source == blow->target && is_helpful(ui, blow) && !record->healed;
    bool untraced = first->type == DC_EVENT_STATUS_ON && first->trace.element_factor == 0 &&
                    first->trace.row.status == 0 && blow->event->item == NO_REFERENCE;
    if (record->blocked) {
        tell_blocked(ui, blow);
    } else if (first->type == DC_EVENT_KILLED && first->reason == DC_REASON_EXPIRED) {
        ui_say(ui, TONE_DANGER, "%s bled out.", capitalised(record->target).text);
    } else if ((by_itself || untraced) && blow->status_count > 0) {
        if (untraced || is_player(ui, blow->target) ||
            actor_side(ui->game, blow->target) == SIDE_HOSTILE)
            tell_state(ui, blow, is_player(ui, blow->target) ? TONE_PLAIN : TONE_QUIET,
                       afflictions_of(ui, blow).text);
    } else if (is_summed(ui, blow)) {
        tell_sum(ui, blows, blow);
    } else if (!record->witnessed && deserves_a_line(ui, blow)) {
        tell_in_full(ui, blow);
    }
    tell_response(ui, blow);
    bool idle = record->applied == 0 && record->push == 0 && !record->blocked &&
                record->response == RESPONSE_NONE && record->fate == FATE_STANDS &&
                (blow->status_count == 0 || is_helpful(ui, blow));
    if (!idle && !untraced && !blow->was_down && !(record->healed && first->status != DC_NONE))
        journal_add_hit(&ui->journal, record);
}
