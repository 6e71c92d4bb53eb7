/* An entry is a tag, a name and HP, with notes that run on between and under them. Every length has
 * a name, an act and a fate. The shorter ones leave out only what the map shows; a terse one gives
 * causes only for a fall or a turning, and HP only if there is room or the player hurts their own
 * side. A percentage is always a chance; the policy's share is written as a factor. */
#include "view/entry.h"

#include <string.h>

#include "base/bounds.h"
#include "campaign/tasks.h"
#include "combat/zone.h"
#include "sim/actor.h"
#include "sim/pack.h"
#include "turn/acts.h"
#include "ui/narrate.h"
#include "ui/phrase.h"
#include "view/figure.h"
#include "view/frame.h"
#include "view/preview.h"

enum { INDENT = 3, MOST_PIPS = 5, BRIEF_NAME = 9, MANY_STATUSES = 4 };

/* One entry as it is being written. Without a canvas, its pen only counts. */
typedef struct notes {
    ui *ui;
    const outlook *outlook;
    const actor *actor;
    const prospect *prospect; /* either may be NULL */
    const victim *victim;
    bool is_full, is_terse;
    rect area;
    pen pen;
    bool follows; /* another note on this row */
} notes;

/* A note is split only if it is longer than a row. */
static void note(notes *notes, style style, const char *text)
{
    pen *pen = &notes->pen;
    int left = notes->area.x + INDENT;
    const char *gap = notes->follows ? ", " : " ";
    if (pen->x == left && pen->x + text_columns(text) <= pen->end) {
        notes->follows = false;
    } else if (pen->x + text_columns(gap) + text_columns(text) <= pen->end) {
        pen_flow(pen, notes->area, left, PLAIN(COLOUR_DIM), gap);
    } else {
        pen->y++;
        pen->x = left;
        pen->end = notes->area.x + notes->area.width;
    }
    notes->follows = true;
    pen_flow(pen, notes->area, left, style, text);
}

static void note_move(notes *notes, style style, const char *verb, point from, point to)
{
    bool has_way = !point_equal(from, to);
    note(notes, style,
         has_way
             ? phrase_of("%s %s", verb, phrase_bearing(&notes->ui->canvas, from, to, false).text)
                   .text
             : verb);
}

static phrase status_name(const ui *ui, int32_t status)
{
    return phrase_of("%s", status_info_overlay(ui, status).label);
}

/* A long name gives way to its last word. */
static const char *name_of(const notes *notes, const actor *actor)
{
    const char *name = guise_name(notes->ui->game, actor);
    return notes->is_full || text_columns(name) <= BRIEF_NAME ? name : phrase_last_word(name);
}

/* Enemies go by their tags, since several may have one name. */
static phrase called(const notes *notes, dc_actor who)
{
    const game *game = notes->ui->game;
    const actor *other = game_actor(game, who);
    if (!other || actor_is_player(game, other))
        return phrase_of(other ? "you" : "a newcomer");
    if (other == notes->actor)
        return phrase_of("self");
    if (!frame_is_close(notes->ui) ||
        (guise_side(game, other) != SIDE_HOSTILE && guise_is_named(game, other)))
        return phrase_of("%s", name_of(notes, other));
    phrase tag = sprite_text(figure_tag(notes->ui, other, notes->outlook));
    return phrase_of("%s", tag.text + (*tag.text == ' '));
}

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
    bool is_spent = notes->victim && notes->victim->response != RESPONSE_NONE;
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
    note(notes,
         PLAIN(after >= allowed ? COLOUR_DANGER
               : after > 0      ? COLOUR_WARNING
                                : COLOUR_DIM),
         pips.text);
    notes->follows = false;
}

/* What is done to it */

static int chance_of(const victim *victim, int32_t status)
{
    for (int i = 0; victim && i < victim->status_count; i++)
        if (victim->statuses[i].status == status)
            return victim->statuses[i].chance;
    return 0;
}

/* Whether the player's action gives it to all the others whom it leaves standing, and so many are
 * given that it is better said once. */
static bool is_given_to_all(const outlook *outlook, int32_t status)
{
    int given = 0;
    int people = 0;
    LIST_EACH (const victim, each, outlook->action.victims) {
        const prospect *prospect = outlook_prospect(outlook, each->who);
        if (each->is_user || !(each->harmed || each->helped) || !prospect ||
            prospect->state_after != DC_STATE_UP)
            continue;
        if (chance_of(each, status) < 100)
            return false;
        given += each->status_count;
        people++;
    }
    return people > 1 && given >= MANY_STATUSES;
}

phrase entry_statuses_of_all(const ui *ui, const outlook *outlook)
{
    phrase all = {""};
    for (int32_t status = 0; status < dc_count(ui->game->world, DC_NAMES_STATUS); status++)
        if (is_given_to_all(outlook, status) && status_info_overlay(ui, status).mark[0])
            all = phrase_of("%s +%s",
                            *all.text ? all.text : "All standing:", status_name(ui, status).text);
    return all;
}

/* Whether it is rid of a status again by a cure, before the turn is out. */
static bool is_cured_of(const notes *notes, int32_t status)
{
    const game *end = notes->outlook->end;
    LIST_EACH (const game_event, event, end->events)
        if (event->type == EVENT_RULE && event->rule.type == DC_EVENT_STATUS_OFF &&
            event->target == notes->actor->handle && event->rule.status == status &&
            event->rule.reason == DC_REASON_CURED)
            return true;
    return false;
}

static void note_statuses_gained(notes *notes)
{
    const ui *ui = notes->ui;
    const game *end = notes->outlook->end;
    dc_actor who = notes->actor->handle;
    if ((!notes->victim || notes->victim->status_count == 0) &&
        dc_get_actor(end->world, who)->status_count == 0)
        return;
    for (int32_t status = 0, count = dc_count(end->world, DC_NAMES_STATUS); status < count;
         status++) {
        int chance = chance_of(notes->victim, status);
        bool gains =
            dc_has_status(end->world, who, status) && !dc_has_status(ui->game->world, who, status);
        bool is_cured = chance > 0 && is_cured_of(notes, status);
        if ((!gains && chance == 0) ||
            (chance > 0 && !is_cured && !actor_is_player(ui->game, notes->actor) &&
             is_given_to_all(notes->outlook, status)))
            continue;
        overlay overlay = status_info_overlay(ui, status);
        phrase odds = chance > 0 && chance < 100 ? phrase_of(" %d%%", chance) : (phrase){""};
        bool passes = chance == 100 && actor_is_player(ui->game, notes->actor) &&
                      !notes->outlook->action.bursts_later &&
                      !dc_has_status(end->world, who, status);
        if (overlay.mark[0])
            note(notes, STYLE(overlay.colour, BOLD),
                 phrase_of("+%s%s%s", status_name(notes->ui, status).text, odds.text,
                           is_cured ? ", but CURED"
                           : passes ? " that ends"
                                    : "")
                     .text);
    }
}

/* The status that takes the blame for what the player does. */
static phrase excusing_word(const ui *ui)
{
    const dc_world *world = ui->game->world;
    dc_status_view view;
    dc_status_def def;
    for (int32_t i = 0; dc_view_status(world, game_player(ui->game)->handle, i, &view, sizeof view);
         i++)
        if (dc_get_status_def(world, view.status, &def, sizeof def) == DC_OK &&
            (def.flags & DC_STATUS_EXCUSES))
            return phrase_of("%s", status_info_overlay(ui, view.status).word);
    return phrase_of("not your doing");
}

/* Why the player's harm is not held against them, by one who counts hits. */
static void note_excuse(notes *notes, const victim *victim)
{
    const game *game = notes->ui->game;
    dc_actor player = game_player(game)->handle;
    int32_t allowed;
    figure_hits_held(game, notes->actor, NULL, &allowed);
    if (!victim->harmed || victim->is_user || victim->side == SIDE_HOSTILE ||
        victim->response != RESPONSE_NONE || allowed >= DC_UNLIMITED_HITS)
        return;
    bool is_blameless = dc_cause_of(game->world, player, "").flags & DC_CAUSE_BLAMELESS;
    const char *why = NULL;
    LIST_EACH (const game_event, event, notes->outlook->end->events) {
        if (event->type != EVENT_RULE || event->source != player || event->target != victim->who)
            continue;
        is_blameless |= event->rule.offence == DC_OFFENCE_BLAMELESS;
        if (event->rule.offence == DC_OFFENCE_DOT)
            why = "lingering";
        else if (event->rule.offence == DC_OFFENCE_MEANT_WELL)
            why = "meant well";
    }
    if (is_blameless || why)
        note(notes, PLAIN(COLOUR_GOOD),
             phrase_of("excused: %s", is_blameless ? excusing_word(notes->ui).text : why).text);
}

/* The player's row stands under no heading, where a bare "safe" would speak for the whole turn. */
static phrase why_spared(const victim *victim)
{
    const char *safe = victim->is_user ? "safe from your own" : "safe";
    if (victim->reason == DC_REASON_POLICY)
        return phrase_of("%s", safe);
    return phrase_of("%s: %s", safe,
                     phrase_spaced(dc_name(NULL, DC_NAMES_REASON, victim->reason)).text);
}

static void note_own_action(notes *notes, const victim *victim)
{
    style grave = STYLE(COLOUR_DANGER, BOLD);
    if (victim->witness)
        note(notes, PLAIN(COLOUR_WARNING), "sees it");
    else if (victim->reason >= 0 && !victim->harmed && !victim->helped && !notes->is_terse)
        note(notes, PLAIN(COLOUR_GOOD), why_spared(victim).text);
    else if (notes->is_full && !victim->is_user && victim->damage > 0 && victim->policy != 100)
        note(notes, PLAIN(COLOUR_TEAM),
             phrase_of("takes %s", phrase_share(&notes->ui->canvas, victim->policy).text).text);
    if (!notes->is_terse && victim->resists && victim->fate == FATE_STANDS)
        note(notes, PLAIN(COLOUR_WARNING), "resists it");
    if (notes->is_full && victim->armour > 0 && victim->damage > 0 && victim->fate == FATE_STANDS)
        note(notes, PLAIN(COLOUR_DIM), phrase_of("armour takes %d", victim->armour).text);
    if (victim->shrugs_off != DC_NONE && victim->fate == FATE_STANDS &&
        !dc_has_status(notes->outlook->end->world, victim->who, victim->shrugs_off))
        note(notes, PLAIN(COLOUR_WARNING),
             phrase_of("resists %s", status_name(notes->ui, victim->shrugs_off).text).text);
    note_excuse(notes, victim);
    if (victim->response == RESPONSE_FORGIVES && notes->prospect->hits_after >= victim->allowed &&
        !notes->is_terse)
        note(notes, grave, "last chance");
}

/* A dose or a cloud from an earlier turn counts as this turn's action does. */
static void note_blame(notes *notes)
{
    const prospect *prospect = notes->prospect;
    const victim *victim = notes->victim;
    if (prospect->is_strike || (victim && victim->wrongful))
        note(notes, STYLE(COLOUR_DANGER, BOLD), "a strike");
    if ((prospect->side == SIDE_HOSTILE && prospect->side_after != SIDE_HOSTILE) ||
        (victim && victim->amends))
        note(notes, PLAIN(COLOUR_GOOD), "makes peace");
    if (victim && victim->response == RESPONSE_FORGIVES && prospect->hits_after < victim->hits &&
        prospect->state_after != DC_STATE_DEAD)
        note(notes, PLAIN(COLOUR_GOOD),
             phrase_of("hit %d, then forgets %d", victim->hits, victim->hits - prospect->hits_after)
                 .text);
}

/* One that may miss, or comes after this turn, need not show in the HP. */
static void note_uncertain_hit(notes *notes, const victim *victim)
{
    phrase loss = victim->damage > 0 ? phrase_of(" for %d", victim->damage) : (phrase){""};
    if (victim->chance < 100)
        note(notes, PLAIN(COLOUR_TEXT), phrase_of("%d%% to hit%s", victim->chance, loss.text).text);
    else if (notes->outlook->action.bursts_later && victim->damage > 0 && notes->is_terse)
        note(notes, PLAIN(COLOUR_WARNING), phrase_of("later -%d", victim->damage).text);
    else if (notes->outlook->action.bursts_later && victim->harmed)
        note(notes, PLAIN(COLOUR_WARNING), phrase_of("hit later%s", loss.text).text);
}

/* The player's healing, where the HP does not show it. A terse entry may have no HP. */
static void note_hidden_healing(notes *notes, const victim *victim)
{
    const prospect *prospect = notes->prospect;
    bool is_enemy = prospect->side == SIDE_HOSTILE;
    if (victim->healed > 0 &&
        (notes->is_terse ? is_enemy : prospect->hp_after < prospect->hp + victim->healed))
        note(notes, PLAIN(is_enemy ? COLOUR_WARNING : COLOUR_GOOD),
             phrase_of("healed +%d", victim->healed).text);
}

/* Whether someone who is no enemy falls or turns, so that the cause must be given. */
static bool is_lost(const prospect *prospect)
{
    return prospect->side != SIDE_HOSTILE &&
           (prospect->side_after == SIDE_HOSTILE || (prospect->hp > 0 && prospect->hp_after == 0));
}

/* "your burst", "poison" */
static phrase means_of(const notes *notes, const blow *blow)
{
    bool is_dose = blow->is_tick && blow->item == NO_REFERENCE && blow->status != DC_NONE;
    return phrase_of(
        "%s%s", blow->source == game_player(notes->ui->game)->handle ? "your " : "",
        (is_dose ? status_name(notes->ui, blow->status) : phrase_short_name(blow->means)).text);
}

/* A blow on the downed takes time, and no HP. A shown act goes by whose it is. */
static void note_hits_while_down(notes *notes)
{
    LIST_EACH (const blow, each, notes->outlook->blows) {
        if (each->target != notes->actor->handle || each->damage > 0 || each->force == 0)
            continue;
        const prospect *by = outlook_prospect(notes->outlook, each->source);
        bool is_act = by && by->order > 0 && by->act.item == each->item && !each->is_tick;
        phrase cause = is_act ? called(notes, each->source) : means_of(notes, each);
        note(notes, STYLE(COLOUR_DANGER, BOLD),
             *each->means ? phrase_of("hit by %s", cause.text).text : "hit");
    }
}

/* Harm that no row tells of as an act: fire, poison, a barrel, a collision, a last burst. So too
 * the player's own blow, where it is not the whole loss. No figure includes another. */
static void note_other_harm(notes *notes)
{
    const outlook *outlook = notes->outlook;
    dc_actor player = game_player(notes->ui->game)->handle;
    if ((notes->is_terse && !is_lost(notes->prospect)) ||
        (!notes->is_full && notes->prospect->side == SIDE_HOSTILE))
        return;
    LIST_EACH (const blow, each, outlook->blows) {
        if (each->target != notes->actor->handle || each->damage == 0 || !*each->means)
            continue;
        const prospect *by = outlook_prospect(outlook, each->source);
        int32_t used = each->source == player ? outlook->action.item
                       : by                   ? by->act.item
                                              : NO_REFERENCE;
        bool is_a_part = notes->is_full && each->source == player && each->target != player &&
                         each->damage < notes->prospect->hp - notes->prospect->hp_after;
        if (each->is_tick || each->item != used || used == NO_REFERENCE || is_a_part)
            note(notes,
                 PLAIN(each->source != player                  ? COLOUR_WARNING
                       : notes->prospect->side == SIDE_HOSTILE ? COLOUR_TEXT
                                                               : COLOUR_TEAM),
                 phrase_of("%s -%d", means_of(notes, each).text, each->damage).text);
    }
}

/* By the trick with which it will enter, if it has one. */
static phrase next_phase(const game *game, const actor *actor)
{
    int32_t trick = game->content->creatures.items[game_kind(game, actor)->becomes].on_arrival;
    return trick == NO_REFERENCE ? phrase_of("changes its ways")
                                 : phrase_of("readies %s", game_item(game, trick)->name);
}

/* What the turn does that neither HP nor a place shows. */
static void note_turns_of_fortune(notes *notes)
{
    const game *end = notes->outlook->end;
    const actor *later = game_actor(end, notes->actor->handle);
    style grave = STYLE(COLOUR_DANGER, BOLD);
    LIST_EACH (const game_event, event, end->events) {
        const dc_event *rule = &event->rule;
        if (event->target != later->handle)
            continue;
        if (event->type == EVENT_SEIZED)
            note(notes, grave, "is SEIZED");
        else if (event->type == EVENT_RELEASED)
            note(notes, PLAIN(COLOUR_GOOD), "is freed");
        else if (event->type == EVENT_VANISHED)
            note(notes, PLAIN(COLOUR_TEXT), "leaves");
        else if (event->type == EVENT_RULE && rule->type == DC_EVENT_RAISED)
            note(notes, STYLE(COLOUR_WARNING, BOLD),
                 actor_is_up(end, later) ? "rises again" : "rises, and falls again");
        else if (event->type == EVENT_RULE && rule->type == DC_EVENT_STATUS_OFF &&
                 !narrate_ends_again(end, event) && rule->breaker == DC_NOBODY &&
                 actor_is_up(end, later) && (notes->is_full || rule->reason == DC_REASON_CURED) &&
                 dc_has_status(notes->ui->game->world, later->handle, rule->status) &&
                 !dc_has_status(end->world, later->handle, rule->status) &&
                 status_info_overlay(notes->ui, rule->status).mark[0] &&
                 rule->status != end->binding->cooldown)
            note(notes, PLAIN(COLOUR_TEXT),
                 phrase_of("%s ends", status_name(notes->ui, rule->status).text).text);
    }
    if (actor_is_up(end, later) && acts_phase_is_due(end, later))
        note(notes, grave, next_phase(end, later).text);
    if (tasks_sees_across(end, later))
        note(notes, STYLE(COLOUR_GOOD, BOLD), "gets across");
}

static void note_statuses_broken(notes *notes)
{
    const game *end = notes->outlook->end;
    LIST_EACH (const game_event, event, end->events) {
        const dc_event *rule = &event->rule;
        if (event->type == EVENT_RULE && rule->type == DC_EVENT_STATUS_OFF &&
            rule->target == notes->actor->handle && rule->breaker != DC_NOBODY &&
            !dc_has_status(end->world, rule->target, rule->status))
            note(notes, STYLE(COLOUR_WARNING, BOLD),
                 phrase_of("%s BROKEN by %s", status_name(notes->ui, rule->status).text,
                           called(notes, rule->breaker).text)
                     .text);
    }
}

/* A status that lowers the most HP takes what is over, without any blow. */
static void note_most_hp(notes *notes)
{
    const game *end = notes->outlook->end;
    const actor *later = game_actor(end, notes->actor->handle);
    int32_t status = status_info_altering(end, later, DC_MAX_HP);
    if (status != DC_NONE && guise_max_hp(end, later) < notes->prospect->hp &&
        !(notes->is_terse && notes->prospect->side == SIDE_HOSTILE))
        note(notes, PLAIN(COLOUR_WARNING),
             phrase_of("max HP %d: %s", guise_max_hp(end, later),
                       status_name(notes->ui, status).text)
                 .text);
}

/* Where the statuses with which it ends the turn will lead, if nobody steps in. The turns count
 * this one, as a status's own do. A fall on one's own side is never left out. */
static void note_prognosis(notes *notes)
{
    const game *end = notes->outlook->end;
    dc_time passed = game_now(end) - game_now(notes->ui->game);
    bool is_enemy = notes->prospect->side == SIDE_HOSTILE;
    const dc_prognosis *prognosis;
    if ((is_enemy && !notes->is_full) ||
        dc_forecast_statuses(end->world, notes->actor->handle, DC_FOREVER, &prognosis) != DC_OK)
        return;
    int32_t to_lose = actor_hp(end, game_actor(end, notes->actor->handle)) - prognosis->hp;
    if (prognosis->falls_in != DC_FOREVER)
        note(notes, is_enemy ? PLAIN(COLOUR_GOOD) : STYLE(COLOUR_DANGER, BOLD),
             phrase_of("%s in %dt: %s", is_enemy ? "falls" : "FALLS",
                       phrase_turn_count(prognosis->falls_in + passed),
                       status_name(notes->ui, prognosis->status).text)
                 .text);
    else if (notes->victim && notes->victim->succumbs)
        note(notes, STYLE(COLOUR_DANGER, BOLD), "may FALL to it");
    else if (to_lose > 0 && !notes->is_terse)
        note(notes, PLAIN(is_enemy ? COLOUR_TEXT : COLOUR_WARNING),
             phrase_of("-%d to come", to_lose).text);
}

/* Harmful ground that it is not in now, unless the policy spares it. */
static void note_new_zone(notes *notes)
{
    const game *end = notes->outlook->end;
    const prospect *prospect = notes->prospect;
    const zone *zone =
        preview_new_zone(notes->ui, notes->outlook, prospect->stands, prospect->ends);
    const dc_outcome *outcome;
    dc_hit hit;
    if (zone && zone_hit(end, zone, game_actor(end, prospect->who), &hit) &&
        !(hit.flags & DC_HIT_HELPFUL) && dc_forecast(end->world, &hit, &outcome) == DC_OK &&
        outcome->blocked != DC_REASON_POLICY)
        note(notes, STYLE(COLOUR_WARNING, BOLD),
             phrase_of("ends in %s", end->content->zones.items[zone->kind].name).text);
}

/* Each push by its own way: those that come before its act, or the rest. */
static void note_pushes(notes *notes, bool before_act)
{
    const prospect *prospect = notes->prospect;
    bool is_early = prospect->order > 0 && !point_equal(prospect->stands, prospect->from);
    if (notes->is_terse || prospect->state_after == DC_STATE_DEAD)
        return;
    LIST_EACH (const game_event, event, notes->outlook->end->events) {
        if (event->type != EVENT_PUSHED || event->target != prospect->who)
            continue;
        if (is_early == before_act)
            note_move(notes, PLAIN(COLOUR_YELLOW), "pushed", event->from, event->at);
        is_early &= !point_equal(event->at, prospect->from);
    }
}

/* The deep ground that it is pushed into, by the player or by anyone. */
static void note_plunge(notes *notes)
{
    int32_t terrain = notes->victim ? notes->victim->falls_in : NO_REFERENCE;
    LIST_EACH (const game_event, event, notes->outlook->end->events)
        if (event->type == EVENT_FELL && event->target == notes->prospect->who)
            terrain = event->amount;
    if (terrain != NO_REFERENCE)
        note(notes, PLAIN(COLOUR_WATER),
             phrase_of("into %s", notes->ui->game->content->terrain.items[terrain].name).text);
}

static void note_what_befalls(notes *notes)
{
    const game *game = notes->ui->game;
    const prospect *prospect = notes->prospect;
    const victim *victim = notes->victim;
    if (victim)
        note_uncertain_hit(notes, victim);
    if ((victim && victim->response == RESPONSE_TURNS) ||
        (prospect->side != SIDE_HOSTILE && prospect->side_after == SIDE_HOSTILE))
        note(notes, STYLE(COLOUR_DANGER, BOLD), "TURNS ON YOU");
    note_pushes(notes, false);
    note_plunge(notes);
    if (prospect->state_after == DC_STATE_DOWNED && actor_is_up(game, notes->actor) &&
        !notes->is_terse)
        note(notes, STYLE(COLOUR_DANGER, BOLD),
             phrase_of("%dt to live",
                       phrase_turn_count(dc_time_left(notes->outlook->end->world, prospect->who,
                                                      DC_TIMER_BLEEDOUT)))
                 .text);
    if (victim)
        note_hidden_healing(notes, victim);
    note_other_harm(notes);
    if (actor_is_downed(game, notes->actor))
        note_hits_while_down(notes);
    if (prospect->side != SIDE_HOSTILE && prospect->state_after != DC_STATE_DEAD &&
        !notes->is_terse)
        note_new_zone(notes);
    note_turns_of_fortune(notes);
    if (victim)
        note_own_action(notes, victim);
    note_blame(notes);
    if (prospect->state_after == DC_STATE_UP) {
        note_statuses_gained(notes);
        note_statuses_broken(notes);
        note_most_hp(notes);
        note_prognosis(notes);
    }
    if (prospect->odds < 100 && !(victim && victim->chance < 100))
        note(notes, PLAIN(COLOUR_WARNING), phrase_of("%d%% sure", prospect->odds).text);
    if (prospect->suspect)
        note(notes, PLAIN(COLOUR_WARNING), "may be false");
}

/* What it does */

/* Why a blow is not the one that its kind is known for: a status that it has as it strikes. */
static void note_strength(notes *notes)
{
    const game *end = notes->outlook->end;
    dc_actor who = notes->actor->handle;
    int32_t status = status_info_altering(notes->ui->game, notes->actor, DC_ATTACK);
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
    note(notes, PLAIN(COLOUR_DIM),
         phrase_of("(%s)", status_info_overlay(notes->ui, status).word).text);
}

/* A blow that leaves no mark: either nobody is there, or it is too weak or is stopped. */
static phrase idle_blow(const notes *notes)
{
    dc_actor who = notes->actor->handle;
    LIST_EACH (const blow, each, notes->outlook->blows)
        if (each->source == who && each->blocked && !each->is_tick)
            return phrase_of("can't hurt %s", called(notes, each->target).text);
    LIST_EACH (const game_event, event, notes->outlook->end->events) {
        const prospect *aimed = outlook_prospect(notes->outlook, event->target);
        if (event->type == EVENT_USED && event->source == who && aimed &&
            (point_equal(aimed->stands, event->at) || point_equal(aimed->ends, event->at)))
            return phrase_of("can't hurt %s", called(notes, aimed->who).text);
    }
    return phrase_of("hits air");
}

/* "cures aL" or "uses nacre on Ann": an act that deals no blow of its own. */
static phrase quiet_use(const notes *notes, const item *item)
{
    phrase name = phrase_short_name(item->name);
    phrase told = phrase_of("uses %s", name.text);
    LIST_EACH (const game_event, event, notes->outlook->end->events) {
        if (event->source != notes->actor->handle || event->target == DC_NOBODY)
            continue;
        phrase target = called(notes, event->target);
        if (event->type == EVENT_RULE && event->rule.type == DC_EVENT_REFLECTED)
            return phrase_of("%s SENDS IT BACK", target.text);
        if (event->type == EVENT_USED && item->cures.count > 0)
            told = phrase_of("cures %s", target.text);
        else if (event->type == EVENT_USED && event->target != event->source)
            told = phrase_of("uses %s on %s", name.text, target.text);
    }
    return told;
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
        note(notes, ink,
             phrase_of("%s%s%s%s",
                       each->missed              ? "misses "
                       : is_first || amount == 0 ? verb.text
                                                 : "",
                       called(notes, each->target).text,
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
    if (is_first && called_up > 0)
        note(notes, ink, phrase_of("calls up to %d more", called_up).text);
    else if (is_first)
        note(notes, PLAIN(COLOUR_DIM),
             (item->shape == SHAPE_TOUCH || item->shape == SHAPE_SHOT) &&
                     !(item->traits & ITEM_HELPFUL)
                 ? idle_blow(notes).text
                 : quiet_use(notes, item).text);
    else if (prospect->state_after != DC_STATE_UP && !notes->is_terse)
        note(notes, ink, prospect->state_after == DC_STATE_DEAD ? "then dies" : "then falls");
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
        note(notes, PLAIN(COLOUR_GOOD), status_info_overlay(notes->ui, prospect->status).word);
    if (prospect->result == RESULT_FELLED && act->kind >= ACT_STEP && !notes->is_terse)
        note(notes, PLAIN(prospect->side == SIDE_HOSTILE ? COLOUR_GOOD : COLOUR_DIM),
             "falls first");
    if (prospect->result == RESULT_NONE || prospect->result == RESULT_FELLED)
        return;
    if (prospect->result == RESULT_FOILED)
        note(notes, PLAIN(prospect->side == SIDE_HOSTILE ? COLOUR_GOOD : COLOUR_WARNING),
             act->kind == ACT_STEP ? "can't step" : "foiled");
    else if (patient)
        note(notes, PLAIN(COLOUR_GOOD),
             phrase_of("lifts %s", called(notes, patient->handle).text).text);
    else if (act->kind == ACT_USE)
        note_use(notes, PLAIN(prospect->side == SIDE_HOSTILE ? COLOUR_DANGER : COLOUR_TEXT));
    else if (act->kind == ACT_THROW_BACK)
        note(notes, STYLE(COLOUR_DANGER, BOLD), "THROWS IT BACK");
    else if (act->kind == ACT_STEP)
        note_move(notes, prospect->reacts ? PLAIN(COLOUR_WARNING) : dim,
                  prospect->reacts ? "runs" : "steps", prospect->from, prospect->aim);
    else if (notes->is_full || prospect->reacts || prospect->side == SIDE_HOSTILE)
        note(notes, dim, act->kind == ACT_REST ? "rests" : "waits");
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
        note(notes, grave, "revive BROKEN");
    if (state == DC_STATE_UP)
        note(notes, STYLE(COLOUR_GOOD, BOLD), "gets up");
    else if (state == DC_STATE_DEAD)
        note(notes, grave, bleeds_out ? "BLEEDS OUT" : "DIES");
    else if (lifting)
        note(notes, STYLE(COLOUR_CYAN, BOLD),
             phrase_of("up in %d", phrase_turn_count(lifting + passed)).text);
    else if (to_live + passed < dc_time_left(game->world, who, DC_TIMER_BLEEDOUT))
        note(notes, grave, phrase_of("%dt to live", phrase_turn_count(to_live)).text);
    else if (!is_broken)
        note(notes, grave, "DOWN");
}

static void note_condition(notes *notes)
{
    const game *game = notes->ui->game;
    dc_actor who = notes->actor->handle;
    if (actor_is_downed(game, notes->actor))
        note_rescue(notes);
    if (guise_side(game, notes->actor) != guise_team(game, notes->actor))
        note(notes, PLAIN(COLOUR_TEAM), "turned");
    if (!notes->is_full)
        return;
    if (dc_time_left(game->world, who, DC_TIMER_INVULNERABLE) > 0)
        note(notes, PLAIN(COLOUR_WHITE),
             notes->prospect && notes->prospect->hp_after < notes->prospect->hp
                 ? "invulnerability ends"
                 : "invulnerable");
    const zone *zone = game_zone_at(game, notes->actor->at);
    if (zone && player_sees(game, zone->at))
        note(notes, PLAIN(COLOUR_WARNING),
             phrase_of("in %s%s", game->content->zones.items[zone->kind].name,
                       zone_is_gone_by(zone, game_turn_end(game)) ? " that ends" : "")
                 .text);
    status_info statuses[STATUS_INFO_LIMIT];
    for (int i = 0, count = status_info_list(notes->ui, notes->actor, statuses); i < count; i++) {
        if (notes->prospect && !dc_has_status(notes->outlook->end->world, who, statuses[i].status))
            continue;
        phrase name = status_name(notes->ui, statuses[i].status);
        if (statuses[i].instances > 1)
            name = phrase_of("%s%s%d", name.text, canvas_pick(&notes->ui->canvas, "×", "x"),
                             statuses[i].instances);
        note(notes, PLAIN(statuses[i].overlay.colour),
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
    const char *name = name_of(&notes, actor);
    if (ui->frame->tile.y == 2 && ink.ink == COLOUR_TEXT && guise_hp(ui->game, actor) < 100)
        health = (phrase){""};
    const prospect *prospect = notes.prospect;
    bool needs_health =
        *health.text && (!notes.is_terse || !prospect || prospect->state_after != DC_STATE_UP ||
                         (notes.victim && notes.victim->harmed && prospect->side != SIDE_HOSTILE));
    int room = area.width - INDENT - (needs_health ? text_columns(health.text) + 1 : 0);
    int name_columns = smaller(text_columns(name), room);
    pen head = notes.pen;
    if (area.height > 0) {
        sprite_write(&head, figure_tag(ui, actor, outlook));
        head.x++;
        if (needs_health)
            pen_right(&head, ink, health.text);
        pen_column(&head, name_columns, PLAIN(colour_of_side(guise_side(ui->game, actor))), name);
    }
    notes.pen = (pen){area.height > 0 ? &ui->canvas : NULL, area.x + INDENT + name_columns, area.y,
                      area.x + INDENT + room};
    note_patience(&notes);
    if (notes.prospect) {
        note_pushes(&notes, true);
        note_act(&notes);
        note_what_befalls(&notes);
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
        note(&notes, STYLE(COLOUR_TEAM, BOLD), "YOU HIT YOURSELF");
    if (notes.prospect) {
        note_pushes(&notes, true);
        note_what_befalls(&notes);
    }
    note_condition(&notes);
    int32_t sapping = status_info_altering(game, player, DC_MAX_HP);
    if (sapping != DC_NONE)
        note(&notes, PLAIN(COLOUR_DIM),
             phrase_of("max HP %d: %s", guise_max_hp(game, player), status_name(ui, sapping).text)
                 .text);
    if (gun != NO_REFERENCE && status_info_cooldown(game, gun) > 0)
        note(&notes, PLAIN(COLOUR_DIM),
             phrase_of("reload %d", phrase_turn_count(status_info_cooldown(game, gun))).text);
    if (strikes > 0)
        note(&notes, STYLE(COLOUR_TEAM, BOLD),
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
    return called(&brief, who);
}
