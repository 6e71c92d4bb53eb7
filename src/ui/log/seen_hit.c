/* The core reports one hit as several events: damage, push, statuses, the target's response.
 * Those that it numbers alike make one record. */
#include "ui/log/seen_hit.h"

#include <string.h>

#include "base/text.h"
#include "sim/actors/actor.h"
#include "sim/actors/guise.h"
#include "sim/combat/perks.h"
#include "ui/describe/phrase.h"
#include "ui/describe/status_info.h"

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

bool seen_hit_is_friendly_fire(const game *game, const seen_hit *hit)
{
    return hit_record_is_non_hostile(&hit->record) && hit->record.relation != DC_RELATION_SELF &&
           !hit->record.healed && guise_team(game, hit->target) != SIDE_HOSTILE;
}
