/* An entry is a tag, a name and HP, with notes that run on between and under them. Every length has
 * a name, an act and a fate. The shorter ones leave out only what the map shows; a terse one gives
 * causes only for a fall or a turning, and HP only if there is room or the player hurts their own
 * side. A percentage is always a chance; the policy's share is written as a factor. */
#include "view/entry.h"

#include "base/bounds.h"
#include "combat/zone.h"
#include "sim/actor.h"
#include "sim/pack.h"
#include "turn/acts.h"
#include "ui/phrase.h"
#include "view/befall.h"
#include "view/figure.h"
#include "view/frame.h"

enum { MOST_PIPS = 5 };

/* Patience */

/* A hit still counts at the instant that its timer ends, which is not shown as one turn more. */
static int turns_remembered(const game *game, const actor *actor)
{
    dc_time left = dc_forgets_in(game->world, actor->handle, game_player(game)->handle);
    dc_time timer = dc_get_setting(game->world, DC_SETTING_FRIEND_HIT_TIMER);
    return phrase_turn_count(left < timer ? left : timer);
}

/* A pip for each hit that it forgives: spent, spent in this turn, or left. One who is wary, and
 * forgives none just now, keeps the pips that it has in a fight. */
static void note_patience(notes *notes)
{
    const game *game = notes->ui->game;
    const canvas *canvas = &notes->ui->canvas;
    side side = guise_side(game, notes->actor);
    int32_t allowed;
    int32_t hits =
        dc_friend_hits(game->world, notes->actor->handle, game_player(game)->handle, NULL);
    int32_t after = figure_hits_held(game, notes->actor, notes->prospect, &allowed);
    bool is_spent = (notes->victim && notes->victim->response != RESPONSE_NONE) ||
                    (notes->prospect && befall_takes_offence(notes, 0));
    if (!side_is_friendly(side) || allowed >= DC_UNLIMITED_HITS)
        return;
    int64_t places = allowed;
    if (allowed == 0) {
        places = dc_get_setting(game->world, side == SIDE_ALLY ? DC_SETTING_ALLY_HITS_IN_COMBAT
                                                               : DC_SETTING_FRIEND_HITS_IN_COMBAT);
        places = places < DC_UNLIMITED_HITS ? places : hits;
        after = hits + is_spent;
    }
    int32_t before = is_spent ? smaller(hits, after - 1) : after;
    phrase pips = places > MOST_PIPS ? phrase_of("%d/%d", after, (int)places) : (phrase){""};
    for (int pip = 0; pip < places && places <= MOST_PIPS; pip++)
        pips = phrase_of("%s%s", pips.text,
                         pip >= after    ? canvas_pick(canvas, "○", "o")
                         : pip >= before ? canvas_pick(canvas, "◉", "*")
                                         : canvas_pick(canvas, "●", "#"));
    if (hits > 0 && after <= places && !notes->is_terse)
        pips = phrase_of("%s %dt", pips.text, turns_remembered(game, notes->actor));
    if (allowed == 0)
        pips = phrase_of("%s%swary", pips.text, *pips.text ? " " : "");
    notes_add(notes,
              PLAIN(after >= allowed ? COLOUR_DANGER
                    : after > 0      ? COLOUR_WARNING
                                     : COLOUR_DIM),
              pips.text);
    notes->follows = false;
}

/* What it does */

/* Why a blow is not the one that its kind is known for: a status that it has as it strikes. */
static void note_strength(notes *notes)
{
    const game *end = notes->outlook->end;
    dc_actor who = notes->actor->handle;
    int32_t status = status_info_altering(notes->ui->game, notes->actor, DC_ATTACK, EITHER_WAY);
    LIST_EACH (const game_event, event, end->events) {
        const dc_event *rule = &event->rule;
        if (event->type == EVENT_USED && event->source == who)
            break;
        if (event->type != EVENT_RULE || event->target != who)
            continue;
        if (rule->type == DC_EVENT_STATUS_ON && status_info_alters(end, rule->status, DC_ATTACK))
            status = rule->status;
        else if (rule->type == DC_EVENT_STATUS_OFF && rule->status == status)
            status = DC_NONE;
    }
    if (status == DC_NONE)
        return;
    notes->follows = false;
    notes_add(notes, PLAIN(COLOUR_DIM),
              phrase_of("(%s)", status_info_overlay(notes->ui, status).word).text);
}

/* A blow that leaves no mark: either nobody is there, or it is too weak or is stopped. */
static phrase idle_blow(const notes *notes)
{
    dc_actor who = notes->actor->handle;
    LIST_EACH (const blow, each, notes->outlook->blows)
        if (each->source == who && each->blocked && !each->is_tick)
            return phrase_of("can't hurt %s", notes_called(notes, each->target).text);
    LIST_EACH (const game_event, event, notes->outlook->end->events) {
        const prospect *aimed = outlook_prospect(notes->outlook, event->target);
        if (event->type == EVENT_USED && event->source == who && aimed &&
            (point_equal(aimed->stands, event->at) || point_equal(aimed->ends, event->at)))
            return phrase_of("can't hurt %s", notes_called(notes, aimed->who).text);
    }
    return phrase_of("hits air");
}

/* Whether a cure of its target follows this use, before anything else is used. */
static bool use_cures(const game *end, const game_event *use)
{
    const game_event *last = &end->events.items[end->events.count - 1];
    for (const game_event *event = use + 1; event <= last && event->type != EVENT_USED; event++)
        if (event->target == use->target && befall_is_a_cure(event))
            return true;
    return false;
}

/* "cures aL" or "uses nacre on Ann": an act that deals no blow of its own. */
static phrase quiet_use(const notes *notes, const item *item)
{
    phrase name = phrase_short_name(item->name);
    phrase told = phrase_of("uses %s", name.text);
    LIST_EACH (const game_event, event, notes->outlook->end->events) {
        if (event->source != notes->actor->handle || event->target == DC_NOBODY)
            continue;
        phrase target = notes_called(notes, event->target);
        if (event->type == EVENT_USED && item->cures.count > 0)
            told = use_cures(notes->outlook->end, event) ? phrase_of("cures %s", target.text)
                                                         : phrase_of("has nothing to cure");
        else if (event->type == EVENT_USED && event->target != event->source)
            told = phrase_of("uses %s on %s", name.text, target.text);
    }
    return told;
}

/* "Ann SENDS IT BACK" or "2 SEND IT BACK": those who reflect its spell. Or empty. */
static phrase reflectors(const notes *notes)
{
    phrase words = {""};
    int count = 0;
    LIST_EACH (const game_event, event, notes->outlook->end->events) {
        if (event->type != EVENT_RULE || event->rule.type != DC_EVENT_REFLECTED ||
            event->source != notes->actor->handle)
            continue;
        bool is_player = event->target == game_player(notes->ui->game)->handle;
        words = ++count > 1 ? phrase_of("%d SEND IT BACK", count)
                            : phrase_of("%s %s IT BACK", notes_called(notes, event->target).text,
                                        is_player ? "SEND" : "SENDS");
    }
    return words;
}

static void note_use(notes *notes, style ink)
{
    const prospect *prospect = notes->prospect;
    const item *item = game_item(notes->ui->game, prospect->act.item);
    /* A spell goes by its own verb, since it is spells that a mirror sends back. So does what does
     * no damage. */
    bool is_plain_blow = !(item->traits & ITEM_MAGIC) && item->amount + item->strength > 0;
    phrase verb = phrase_of("%s ", item->traits & ITEM_HELPFUL     ? "aids"
                                   : !is_plain_blow && *item->verb ? item->verb
                                                                   : "hits");
    bool is_first = true;
    bool harms = false;
    LIST_EACH (const blow, each, notes->outlook->blows) {
        if (each->source != prospect->who || each->is_tick || each->item != prospect->act.item ||
            each->blocked || (each->target == each->source && each->damage + each->healed == 0))
            continue;
        int32_t amount = each->healed - each->force;
        notes_add(
            notes, ink,
            phrase_of("%s%s%s%s",
                      each->missed              ? "misses "
                      : is_first || amount == 0 ? verb.text
                                                : "",
                      notes_called(notes, each->target).text,
                      amount != 0 ? phrase_of(" %+d", amount).text : "",
                      each->chance % 100 ? phrase_of(" (%d%% to hit)", each->chance).text : "")
                .text);
        is_first = false;
        harms |= amount < 0;
    }
    if (harms && !notes->is_terse)
        note_strength(notes);
    int called_up = 0;
    LIST_EACH (const rating, each, item->summons)
        called_up += each->value;
    phrase returned = reflectors(notes);
    if (*returned.text)
        notes_add(notes, PLAIN(prospect->side == SIDE_HOSTILE ? COLOUR_GOOD : COLOUR_DANGER),
                  returned.text);
    else if (is_first && called_up > 0)
        notes_add(notes, ink, phrase_of("calls up to %d more", called_up).text);
    else if (is_first)
        notes_add(notes, PLAIN(COLOUR_DIM),
                  (item->shape == SHAPE_TOUCH || item->shape == SHAPE_SHOT) &&
                          !(item->traits & ITEM_HELPFUL)
                      ? idle_blow(notes).text
                      : quiet_use(notes, item).text);
    else if (prospect->state_after != DC_STATE_UP && !notes->is_terse)
        notes_add(notes, ink, prospect->state_after == DC_STATE_DEAD ? "then dies" : "then falls");
}

/* Whom its step changes places with, or DC_NOBODY. The map has no free tile on which to show it. */
static dc_actor swap_partner(const notes *notes)
{
    LIST_EACH (const game_event, event, notes->outlook->end->events)
        if (event->type == EVENT_SWAPPED && event->source == notes->actor->handle)
            return event->target;
    return DC_NOBODY;
}

static void note_act(notes *notes)
{
    const game *game = notes->ui->game;
    const prospect *prospect = notes->prospect;
    const shown_act *act = &prospect->act;
    const actor *patient = game_actor(game, actor_info(game, notes->actor)->patient);
    style dim = PLAIN(COLOUR_DIM);
    if (act->kind == ACT_REVIVE && game_actor_at(game, act->aim))
        patient = game_actor_at(game, act->aim);
    if (prospect->result == RESULT_DONE && prospect->status != DC_NONE)
        notes_add(notes, PLAIN(COLOUR_GOOD), status_info_overlay(notes->ui, prospect->status).word);
    if (prospect->result == RESULT_FELLED && act->kind >= ACT_STEP && !notes->is_terse)
        notes_add(notes, PLAIN(prospect->side == SIDE_HOSTILE ? COLOUR_GOOD : COLOUR_DIM),
                  "falls first");
    if (prospect->result == RESULT_NONE || prospect->result == RESULT_FELLED)
        return;
    if (prospect->result == RESULT_FOILED)
        notes_add(notes, PLAIN(prospect->side == SIDE_HOSTILE ? COLOUR_GOOD : COLOUR_WARNING),
                  act->kind == ACT_STEP ? "can't step" : "foiled");
    else if (patient)
        notes_add(notes, PLAIN(COLOUR_GOOD),
                  phrase_of("lifts %s", notes_called(notes, patient->handle).text).text);
    else if (act->kind == ACT_USE)
        note_use(notes, PLAIN(prospect->side == SIDE_HOSTILE ? COLOUR_DANGER : COLOUR_TEXT));
    else if (act->kind == ACT_THROW_BACK)
        notes_add(notes, STYLE(COLOUR_DANGER, BOLD), "THROWS IT BACK");
    else if (act->kind == ACT_STEP && swap_partner(notes) != DC_NOBODY)
        notes_add(notes, PLAIN(COLOUR_YELLOW),
                  phrase_of("swaps with %s", notes_called(notes, swap_partner(notes)).text).text);
    else if (act->kind == ACT_STEP)
        notes_add_move(notes, prospect->reacts ? PLAIN(COLOUR_WARNING) : dim,
                       prospect->reacts ? "runs" : "steps", prospect->from, prospect->aim);
    else if (notes->is_full || prospect->reacts || prospect->side == SIDE_HOSTILE)
        notes_add(notes, dim, act->kind == ACT_REST ? "rests" : "waits");
}

/* How it is now */

bool entry_breaks_revive(const game *end, const game_event *event)
{
    return event->type == EVENT_RULE && event->rule.type == DC_EVENT_REVIVE_CANCELLED &&
           !(event->rule.flags & DC_EVENT_SHARED) &&
           dc_get_actor(end->world, event->target)->state != DC_STATE_UP;
}

/* How the turn ends for one who is down. The turns that a revive needs count this one. */
static void note_rescue(notes *notes)
{
    const game *game = notes->ui->game;
    const struct game *end = notes->prospect ? notes->outlook->end : game;
    dc_actor who = notes->actor->handle;
    dc_state state = dc_get_actor(end->world, who)->state;
    dc_time passed = game_now(end) - game_now(game);
    dc_time lifting = dc_time_left(end->world, who, DC_TIMER_REVIVE);
    dc_time to_live = dc_time_left(end->world, who, DC_TIMER_BLEEDOUT);
    style grave = STYLE(COLOUR_DANGER, BOLD);
    bool is_broken = false;
    bool bleeds_out = false;
    LIST_EACH (const game_event, event, end->events) {
        if (end == game || event->target != who)
            continue;
        is_broken |= entry_breaks_revive(end, event);
        bleeds_out |= event->type == EVENT_RULE && event->rule.type == DC_EVENT_KILLED &&
                      event->rule.reason == DC_REASON_EXPIRED;
    }
    if (is_broken)
        notes_add(notes, grave, "revive BROKEN");
    if (state == DC_STATE_UP)
        notes_add(notes, STYLE(COLOUR_GOOD, BOLD), "gets up");
    else if (state == DC_STATE_DEAD)
        notes_add(notes, grave, bleeds_out ? "BLEEDS OUT" : "DIES");
    else if (lifting)
        notes_add(notes, STYLE(COLOUR_CYAN, BOLD),
                  phrase_of("up in %d", phrase_turn_count(lifting + passed)).text);
    else if (to_live + passed < dc_time_left(game->world, who, DC_TIMER_BLEEDOUT))
        notes_add(notes, grave, phrase_of("%dt to live", phrase_turn_count(to_live)).text);
    else if (!is_broken)
        notes_add(notes, grave, "DOWN");
}

static void note_condition(notes *notes)
{
    const game *game = notes->ui->game;
    dc_actor who = notes->actor->handle;
    if (actor_is_downed(game, notes->actor))
        note_rescue(notes);
    if (guise_side(game, notes->actor) != guise_team(game, notes->actor))
        notes_add(notes, PLAIN(COLOUR_TEAM), "turned");
    if (!notes->is_full)
        return;
    if (dc_time_left(game->world, who, DC_TIMER_INVULNERABLE) > 0)
        notes_add(notes, PLAIN(COLOUR_WHITE),
                  notes->prospect && notes->prospect->hp_after < notes->prospect->hp
                      ? "invulnerability ends"
                      : "invulnerable");
    const zone *zone = game_zone_at(game, notes->actor->at);
    if (zone && player_sees(game, zone->at))
        notes_add(notes, PLAIN(COLOUR_WARNING),
                  phrase_of("in %s%s", game->content->zones.items[zone->kind].name,
                            zone_is_gone_by(zone, game_turn_end(game)) ? " that ends" : "")
                      .text);
    status_info statuses[STATUS_INFO_LIMIT];
    for (int i = 0, count = status_info_list(notes->ui, notes->actor, statuses); i < count; i++) {
        if (notes->prospect && !dc_has_status(notes->outlook->end->world, who, statuses[i].status))
            continue;
        phrase name = phrase_of("%s", statuses[i].overlay.label);
        if (statuses[i].instances > 1)
            name = phrase_of("%s%s%d", name.text, canvas_pick(&notes->ui->canvas, "×", "x"),
                             statuses[i].instances);
        notes_add(notes, PLAIN(statuses[i].overlay.colour),
                  statuses[i].time_left > LONG_TIME
                      ? name.text
                      : phrase_of("%s %d%s", name.text, phrase_turn_count(statuses[i].time_left),
                                  statuses[i].instances > 1 ? "t" : "")
                            .text);
    }
}

/* Entries */

static notes begin_notes(ui *ui, rect area, const outlook *outlook, const actor *actor)
{
    return (notes){.ui = ui,
                   .outlook = outlook,
                   .actor = actor,
                   .prospect = outlook ? outlook_prospect(outlook, actor->handle) : NULL,
                   .victim = outlook ? forecast_victim(&outlook->action, actor->handle) : NULL,
                   .is_full = true,
                   .area = area,
                   .pen = {&ui->canvas, area.x, area.y, area.x + area.width}};
}

int entry_write(ui *ui, rect area, const outlook *outlook, const actor *actor, length length)
{
    notes notes = begin_notes(ui, area, outlook, actor);
    style ink;
    phrase health = figure_health(ui, actor, outlook, &ink);
    notes.is_full = length == FULL;
    notes.is_terse = length == TERSE && frame_is_close(ui);
    const char *name = notes_name(&notes, actor);
    if (ui->frame->tile.y == 2 && ink.ink == COLOUR_TEXT && guise_hp(ui->game, actor) < 100)
        health = (phrase){""};
    const prospect *prospect = notes.prospect;
    bool needs_health =
        *health.text && (!notes.is_terse || !prospect || prospect->state_after != DC_STATE_UP ||
                         (notes.victim && notes.victim->harmed && prospect->side != SIDE_HOSTILE));
    int room = area.width - NOTES_INDENT - (needs_health ? text_columns(health.text) + 1 : 0);
    int name_columns = smaller(text_columns(name), room);
    pen head = notes.pen;
    if (area.height > 0) {
        sprite_write(&head, figure_tag(ui, actor, outlook));
        head.x++;
        if (needs_health)
            pen_right(&head, ink, health.text);
        pen_column(&head, name_columns, PLAIN(colour_of_side(guise_side(ui->game, actor))), name);
    }
    notes.pen = (pen){area.height > 0 ? &ui->canvas : NULL, area.x + NOTES_INDENT + name_columns,
                      area.y, area.x + NOTES_INDENT + room};
    note_patience(&notes);
    if (notes.prospect) {
        befall_note_pushes(&notes, true);
        note_act(&notes);
        befall_note_all(&notes);
    }
    note_condition(&notes);
    if (!needs_health && notes.pen.y < area.y + area.height &&
        notes.pen.x + text_columns(health.text) < notes.pen.end)
        pen_right(&notes.pen, ink, health.text);
    return notes.pen.y - area.y + 1;
}

int entry_write_own(ui *ui, rect area, const outlook *outlook)
{
    const game *game = ui->game;
    const actor *player = game_player(game);
    notes notes = begin_notes(ui, area, outlook, player);
    int32_t strikes = actor_info(game, player)->strikes;
    int32_t gun = pack_gun(game, player);
    notes.pen.y--;
    notes.pen.x = notes.pen.end;
    if (outlook && forecast_hits_user(&outlook->action))
        notes_add(&notes, STYLE(COLOUR_TEAM, BOLD), "YOU HIT YOURSELF");
    if (notes.prospect) {
        befall_note_pushes(&notes, true);
        befall_note_all(&notes);
    }
    note_condition(&notes);
    int32_t sapping = status_info_altering(game, player, DC_MAX_HP, EITHER_WAY);
    if (sapping != DC_NONE)
        notes_add(&notes, PLAIN(COLOUR_DIM),
                  phrase_of("max HP %d: %s", guise_max_hp(game, player),
                            status_info_overlay(ui, sapping).label)
                      .text);
    if (gun != NO_REFERENCE && status_info_cooldown(game, gun) > 0)
        notes_add(&notes, PLAIN(COLOUR_DIM),
                  phrase_of("reload %d", phrase_turn_count(status_info_cooldown(game, gun))).text);
    if (strikes > 0)
        notes_add(&notes, STYLE(COLOUR_TEAM, BOLD),
                  phrase_of("%d strike%s", strikes, phrase_plural(strikes)).text);
    if (notes.pen.y >= area.y) {
        pen head = pen_in(&ui->canvas, area, 0);
        sprite_write(&head, figure_tag(ui, player, outlook));
    }
    return notes.pen.y - area.y + 1;
}

phrase entry_tag(ui *ui, const outlook *outlook, dc_actor who)
{
    notes brief = {.ui = ui, .outlook = outlook};
    return notes_called(&brief, who);
}
