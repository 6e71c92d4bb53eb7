/* One hit, as the player saw it and as the log tells it. */
#include "ui/narrate_hit.h"

#include <string.h>

#include "base/text.h"
#include "combat/charge.h"
#include "sim/actor.h"
#include "ui/phrase.h"

/* ---- Seeing ---------------------------------------------------------------------------------- */
/* The core reports one hit as several events: damage, push, statuses, the target's response.
 * Those that it numbers alike make one record. */

static bool is_told_as_a_hit(const dc_event *event)
{
    return event->type == DC_EVENT_DAMAGE || event->type == DC_EVENT_HEAL ||
           event->type == DC_EVENT_BLOCKED_FRIENDLY || event->type == DC_EVENT_BLOCKED ||
           event->type == DC_EVENT_KNOCKBACK || event->type == DC_EVENT_STATUS_ON ||
           event->type == DC_EVENT_STATUS_REFUSED || event->type == DC_EVENT_FORGIVEN ||
           event->type == DC_EVENT_TURNED_HOSTILE || event->type == DC_EVENT_DOWNED ||
           event->type == DC_EVENT_KILLED;
}

static bool is_part_of_a_hit(const game *game, const game_event *event)
{
    dc_status_def def;
    if (event->type != EVENT_RULE || !is_told_as_a_hit(&event->rule))
        return false;
    /* The player is told of all that they do to a non-hostile, in sight or not. */
    const actor *target = game_actor(game, event->target);
    bool answerable = event->source == game_player(game)->handle && target &&
                      actor_team(game, target) != SIDE_HOSTILE;
    if (!event->seen && target != game_player(game) && !answerable)
        return false;
    if (event->rule.type != DC_EVENT_STATUS_ON && event->rule.type != DC_EVENT_STATUS_REFUSED)
        return true;
    return dc_get_status_def(game->world, event->rule.status, &def, sizeof def) == DC_OK &&
           def.type != DC_TYPE_COOLDOWN && def.type != DC_TYPE_OUTFIT;
}

static bool continues(const seen_hit *hit, const dc_event *event)
{
    const dc_event *first = &hit->event->rule;
    return event->hit != 0 && first->hit == event->hit && first->target == event->target;
}

static void take_trace(const dc_world *world, hit_record *record, const dc_trace *trace)
{
    record->base = trace->amounts[DC_STAGE_BASE];
    record->after_falloff = trace->amounts[DC_STAGE_FALLOFF];
    record->after_policy = trace->amounts[DC_STAGE_POLICY];
    record->after_gates = trace->amounts[DC_STAGE_GATES];
    record->after_element = trace->amounts[DC_STAGE_ELEMENT];
    record->after_defense = trace->amounts[DC_STAGE_DEFENSE];
    record->after_shield = trace->amounts[DC_STAGE_SHIELD];
    record->applied = trace->amounts[DC_STAGE_APPLIED];
    record->policy = trace->row.damage;
    record->element_factor = trace->element_factor;
    record->gate = (int32_t)trace->gate;
    if (trace->role != DC_ROLE_NONE)
        text_copy(record->role, sizeof record->role, dc_name(world, DC_NAMES_ROLE, trace->role));
}

/* For a hit by one of the player's items. */
static void take_perks(const game *game, hit_record *record, int32_t item)
{
    perk_list perks;
    text_copy(record->perks, sizeof record->perks, phrase_perks(game, item).text);
    record->perk_percent = perks_sum(game, game_player(game), item).amount;
    perks_list(&perks, game, game_player(game), NO_REFERENCE);
    for (int32_t index = 0; index < perks.count; index++) {
        if (perks.items[index]->rider != item)
            continue;
        size_t used = strlen(record->perks);
        text_format(record->perks + used, sizeof record->perks - used, "%s%s", used ? ", " : "",
                    perks.items[index]->name);
        record->rider = true;
    }
}

static seen_hit start_hit(const game *game, const game_event *event)
{
    const dc_event *rule = &event->rule;
    const actor *source = game_actor(game, event->source);
    bool blank = rule->kind != DC_KIND_DIRECT && phrase_is_unattributed(game, &rule->cause);
    bool known = source && !blank &&
                 (event->source_seen || !source->present || guise_team(game, source) == SIDE_ALLY);
    seen_hit made = {.event = event,
                     .source = known ? source : NULL,
                     .target = game_actor(game, event->target),
                     .resisted = DC_NONE,
                     .record = {.turn = game->turns,
                                .relation = (int32_t)rule->relation,
                                .kind = (int32_t)rule->kind,
                                .by_player = source == game_player(game),
                                .who = event->target,
                                .witnessed = rule->flags & DC_EVENT_WITNESSED}};
    hit_record *record = &made.record;
    bool ticked = rule->status != DC_NONE && rule->type != DC_EVENT_STATUS_ON &&
                  rule->type != DC_EVENT_STATUS_REFUSED &&
                  !status_info_knocks_out(game, rule->status);
    text_copy(record->source, sizeof record->source,
              blank                             ? ""
              : event->source == DC_ENVIRONMENT ? "the world"
                                                : phrase_name(game, made.source).text);
    text_copy(record->target, sizeof record->target, phrase_name(game, made.target).text);
    text_copy(record->weapon, sizeof record->weapon,
              ticked ? dc_name(game->world, DC_NAMES_STATUS, rule->status) : rule->cause.source);
    text_copy(record->mode, sizeof record->mode,
              dc_name(game->world, DC_NAMES_MODE, dc_get_mode(game->world)));
    if (rule->element > DC_ELEMENT_NONE)
        text_copy(record->element, sizeof record->element,
                  dc_name(game->world, DC_NAMES_ELEMENT, rule->element));
    if (!record->witnessed)
        take_trace(game->world, record, &rule->trace);
    if (record->by_player && !record->witnessed && rule->kind == DC_KIND_SPLASH &&
        event->item != NO_REFERENCE)
        take_perks(game, record, event->item);
    return made;
}

static void add_status(const game *game, seen_hit *hit, int32_t status)
{
    hit_record *record = &hit->record;
    for (int32_t i = 0; i < hit->status_count; i++)
        if (hit->statuses[i] == status)
            return;
    size_t used = strlen(record->statuses);
    text_format(record->statuses + used, sizeof record->statuses - used, "%s%s", used ? ", " : "",
                dc_name(game->world, DC_NAMES_STATUS, status));
    if (hit->status_count < VICTIM_STATUSES)
        hit->statuses[hit->status_count++] = status;
}

static void add_event(const game *game, seen_hit *hit, const dc_event *event)
{
    hit_record *record = &hit->record;
    if (event->offence != DC_OFFENCE_NONE) {
        record->offence = (int32_t)event->offence;
        record->in_combat = allowance_is_for_fights(event->allowance);
    }
    switch (event->type) {
    case DC_EVENT_HEAL:
        record->healed = true;
        /* fall through */
    case DC_EVENT_DAMAGE:
        record->applied = event->amount;
        break;
    case DC_EVENT_KNOCKBACK:
        record->push = event->amount;
        break;
    case DC_EVENT_BLOCKED_FRIENDLY:
    case DC_EVENT_BLOCKED:
        record->blocked = true;
        record->gate = (int32_t)event->reason;
        break;
    case DC_EVENT_STATUS_ON:
        if (!status_info_knocks_out(game, event->status))
            add_status(game, hit, event->status);
        break;
    case DC_EVENT_STATUS_REFUSED:
        if (event->reason == DC_REASON_RESISTED || event->reason == DC_REASON_IMMUNE)
            hit->resisted = event->status;
        break;
    case DC_EVENT_FORGIVEN:
    case DC_EVENT_TURNED_HOSTILE:
        record->response = event->type == DC_EVENT_FORGIVEN ? RESPONSE_FORGIVES : RESPONSE_TURNS;
        record->hits = event->hits;
        record->allowed = event->allowed;
        break;
    default:
        record->fate = event->type == DC_EVENT_DOWNED ? FATE_DOWNED : FATE_KILLED;
        hit->was_down = event->flags & DC_EVENT_WAS_DOWNED;
    }
}

void seen_hit_gather(const ui *ui, int32_t first, seen_hit_list *hits)
{
    const game *game = ui->game;
    for (int32_t index = first; index < game->events.count; index++) {
        const game_event *event = &game->events.items[index];
        if (!is_part_of_a_hit(game, event) || !game_actor(game, event->target))
            continue;
        if (hits->count == 0 || !continues(&hits->items[hits->count - 1], &event->rule))
            LIST_PUSH(*hits, start_hit(game, event));
        add_event(game, &hits->items[hits->count - 1], &event->rule);
    }
}

/* Whether the target is neither the source nor its enemy, nor on the enemy's team. Not a heal. */
static bool seen_hit_is_friendly_fire(const game *game, const seen_hit *hit)
{
    return hit_record_is_non_hostile(&hit->record) && hit->record.relation != DC_RELATION_SELF &&
           !hit->record.healed && guise_team(game, hit->target) != SIDE_HOSTILE;
}

/* ---- Telling --------------------------------------------------------------------------------- */
/* Each hit gets a line. The log under the map shows only what the board cannot: falls, kills,
 * turnings, speech, and harm from one's own side. The rest is quiet, and kept for the history. */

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

/* A hit from a script may name no weapon, and is then called by its kind. */
static const char *weapon_name(const hit_record *record)
{
    static const char *const kinds[] = {[DC_KIND_DIRECT] = "blow",
                                        [DC_KIND_SPLASH] = "blast",
                                        [DC_KIND_DOT] = "tick",
                                        [DC_KIND_DISPLACEMENT] = "collision"};
    return *record->weapon ? record->weapon : kinds[record->kind];
}

/* "your frag grenade", "Odo's long rifle", "the fire". */
static phrase weapon_of(const ui *ui, const seen_hit *hit)
{
    const char *weapon = weapon_name(&hit->record);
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
        return phrase_of("The %s", weapon_name(record));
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

/* How many messages ago a line was last said; more than the log holds if it was not. */
static int32_t age_of_saying(const message_log *log, const char *line)
{
    int32_t age = 1;
    while (age <= log->messages.count &&
           !strstr(log->messages.items[log->messages.count - age].text, line))
        age++;
    return age;
}

/* Says the line that has gone unsaid the longest. The turn and the speaker settle a tie. */
void narrate_saying(ui *ui, const actor *speaker, const text_list *lines)
{
    if (lines->count == 0 || !speaker->present || !player_knows(ui->game, speaker))
        return;
    uint64_t first = (uint64_t)ui->game->turns + (uint64_t)(speaker - ui->game->actors.items);
    const char *stalest = NULL;
    int32_t oldest = 0;
    for (int32_t i = 0; i < lines->count; i++) {
        const char *line = lines->items[(first + (uint64_t)i) % (uint64_t)lines->count];
        int32_t age = age_of_saying(&ui->journal.log, line);
        if (age > oldest) {
            oldest = age;
            stalest = line;
        }
    }
    ui_say(ui, TONE_SPEECH, "%s: \"%s\"",
           phrase_capitalised(phrase_name(ui->game, speaker).text).text, stalest);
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
    else if (record->offence == DC_OFFENCE_BLAMELESS)
        count = phrase_of(" (excused: you were not in control)");
    if (hit->status_count > 0)
        return phrase_of(": %s%s", afflictions_of(ui, hit).text, count.text);
    if (record->applied == 0 &&
        (hit->resisted != DC_NONE || hit->event->rule.type == DC_EVENT_STATUS_REFUSED))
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

/* A kill is scored at the downing, so finishing off the downed is not marked as another. */
static const char *mark_of(const seen_hit *hit, tone tone)
{
    const hit_record *record = &hit->record;
    if (tone != TONE_TEAM || !record->source[0])
        return "";
    if (record->relation == DC_RELATION_NEUTRAL)
        return record->by_player ? "[neutral] " : "";
    return record->fate == FATE_STANDS || hit->was_down ? "[team] " : "[TEAM KILL] ";
}

static void tell_tick(ui *ui, const seen_hit *hit, tone tone)
{
    const hit_record *record = &hit->record;
    const char *source = hit->event->rule.cause.source;
    phrase credit = {""};
    if (hit->source && *source)
        credit = phrase_of(" (%s %s)", phrase_possessive(ui->game, hit->source).text, source);
    ui_say(ui, tone, "%s%s take%s %d from %s%s.", mark_of(hit, tone),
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
    bool is_nobodys_dose = !hit->source && hit->event->rule.status != DC_NONE;
    if (is_tick(hit) && !felled)
        tell_tick(ui, hit, tone);
    else if (record->healed && !record->by_player &&
             (hit->source == hit->target || is_nobodys_dose))
        ui_say(ui, tone, "%s recover%s %d HP.", phrase_capitalised(record->target).text,
               is_player(ui, hit->target) ? "" : "s", record->applied);
    else if (record->kind != DC_KIND_DOT || record->applied > 0 || felled)
        ui_say(ui, tone, "%s%s%s%s.", mark_of(hit, tone), deed.text, amount.text,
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
    bool passes_over = first->type == DC_EVENT_STATUS_REFUSED &&
                       first->reason == DC_REASON_DOWNED && hit->status_count == 0 &&
                       record->fate == FATE_STANDS;
    if (record->blocked) {
        tell_blocked(ui, hit);
    } else if (first->type == DC_EVENT_KILLED && first->reason == DC_REASON_EXPIRED) {
        ui_say(ui, TONE_DANGER, "%s bled out.", phrase_capitalised(record->target).text);
    } else if ((by_itself || untraced) && hit->status_count > 0) {
        ui_say(ui, is_player(ui, hit->target) ? TONE_PLAIN : TONE_QUIET, "%s %s %s.",
               phrase_capitalised(record->target).text, is_player(ui, hit->target) ? "are" : "is",
               afflictions_of(ui, hit).text);
    } else if (first->reason == DC_REASON_DUPLICATE && hit->status_count == 0 &&
               record->fate == FATE_STANDS) {
        ui_say(ui, TONE_QUIET, "%s %s %s already.", phrase_capitalised(record->target).text,
               is_player(ui, hit->target) ? "are" : "is",
               status_info_overlay(ui, first->status).word);
    } else if (record->witnessed) {
        ui_say(ui, TONE_WARNING, "%s saw it, and counts it as a hit.",
               phrase_capitalised(record->target).text);
    } else if (!passes_over) {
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
