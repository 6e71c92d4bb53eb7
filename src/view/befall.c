#include "view/befall.h"

#include "campaign/tasks.h"
#include "combat/zone.h"
#include "sim/actor.h"
#include "turn/acts.h"
#include "ui/narrate.h"
#include "view/figure.h"
#include "view/preview.h"

enum { MANY_STATUSES = 4 };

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

phrase befall_statuses_of_all(const ui *ui, const outlook *outlook)
{
    phrase all = {""};
    for (int32_t status = 0; status < dc_count(ui->game->world, DC_NAMES_STATUS); status++)
        if (is_given_to_all(outlook, status) && status_info_overlay(ui, status).mark[0])
            all = phrase_of("%s +%s", *all.text ? all.text : "All standing:",
                            status_info_overlay(ui, status).label);
    return all;
}

bool befall_is_a_cure(const game_event *event)
{
    return event->type == EVENT_RULE && event->rule.type == DC_EVENT_STATUS_OFF &&
           event->rule.reason == DC_REASON_CURED;
}

/* What takes a status from it again before the turn is out, as words to follow the status. Empty
 * if nothing does, or if its row says so anyway. */
static const char *undoing_of(const notes *notes, int32_t status, bool lasts)
{
    LIST_EACH (const game_event, event, notes->outlook->end->events) {
        if (event->type != EVENT_RULE || event->rule.type != DC_EVENT_STATUS_OFF ||
            event->target != notes->actor->handle || event->rule.status != status)
            continue;
        if (befall_is_a_cure(event))
            return lasts ? ", CURED, caught again" : ", but CURED";
        if (!lasts && event->rule.reason == DC_REASON_DOWNED &&
            notes->prospect->state_after == DC_STATE_UP)
            return ", LOST by rising";
    }
    return "";
}

/* The same for one that the player has for no longer than this turn. */
static const char *passing_of(const notes *notes)
{
    if (!actor_is_player(notes->ui->game, notes->actor) || notes->outlook->action.bursts_later)
        return "";
    return notes->outlook->then_waits ? " for your next act" : " that ends";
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
        bool lasts = dc_has_status(end->world, who, status);
        bool gains = lasts && !dc_has_status(ui->game->world, who, status);
        const char *sequel = chance > 0 ? undoing_of(notes, status, lasts) : "";
        if ((!gains && chance == 0) ||
            (chance > 0 && !*sequel && !actor_is_player(ui->game, notes->actor) &&
             is_given_to_all(notes->outlook, status)))
            continue;
        overlay overlay = status_info_overlay(ui, status);
        phrase odds = chance > 0 && chance < 100 ? phrase_of(" %d%%", chance) : (phrase){""};
        if (!*sequel && chance == 100 && !lasts)
            sequel = passing_of(notes);
        if (overlay.mark[0])
            notes_add(notes, STYLE(overlay.colour, BOLD),
                      phrase_of("+%s%s%s", overlay.label, odds.text, sequel).text);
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

/* Why the player's harm is not held against them, by one who counts hits. No fall is excused. */
static void note_excuse(notes *notes, const victim *victim)
{
    const game *game = notes->ui->game;
    dc_actor player = game_player(game)->handle;
    int32_t allowed;
    figure_hits_held(game, notes->actor, NULL, &allowed);
    if (!victim->harmed || victim->is_user || victim->side == SIDE_HOSTILE || victim->wrongful ||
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
        notes_add(
            notes, PLAIN(COLOUR_GOOD),
            phrase_of("excused: %s", is_blameless ? excusing_word(notes->ui).text : why).text);
}

/* The player's row stands under no heading, where a bare "safe" would speak for the whole turn.
 * A full row goes on to say who is invulnerable. */
static phrase why_spared(const notes *notes, const victim *victim)
{
    const char *safe = victim->is_user ? "safe from your own" : "safe";
    if (victim->reason == DC_REASON_POLICY ||
        (victim->reason == DC_REASON_INVULNERABLE && notes->is_full))
        return phrase_of("%s", safe);
    return phrase_of("%s: %s", safe,
                     phrase_spaced(dc_name(NULL, DC_NAMES_REASON, victim->reason)).text);
}

static void note_own_action(notes *notes, const victim *victim)
{
    style grave = STYLE(COLOUR_DANGER, BOLD);
    if (victim->witness)
        notes_add(notes, PLAIN(COLOUR_WARNING), "sees it");
    else if (victim->reason >= 0 && !victim->harmed && !victim->helped && !notes->is_terse)
        notes_add(notes, PLAIN(COLOUR_GOOD), why_spared(notes, victim).text);
    else if (notes->is_full && !victim->is_user && victim->damage > 0 && victim->policy != 100)
        notes_add(
            notes, PLAIN(COLOUR_TEAM),
            phrase_of("takes %s", phrase_share(&notes->ui->canvas, victim->policy).text).text);
    if (!notes->is_terse && victim->resists && victim->fate == FATE_STANDS)
        notes_add(notes, PLAIN(COLOUR_WARNING), "takes less");
    if (notes->is_full && victim->armour > 0 && victim->damage > 0 && victim->fate == FATE_STANDS)
        notes_add(notes, PLAIN(COLOUR_DIM), phrase_of("armour takes %d", victim->armour).text);
    if (victim->shrugs_off != DC_NONE && victim->fate == FATE_STANDS &&
        !dc_has_status(notes->outlook->end->world, victim->who, victim->shrugs_off))
        notes_add(
            notes, PLAIN(COLOUR_WARNING),
            phrase_of("resists %s", status_info_overlay(notes->ui, victim->shrugs_off).label).text);
    note_excuse(notes, victim);
    if (victim->response == RESPONSE_FORGIVES && notes->prospect->hits_after >= victim->allowed &&
        !notes->is_terse)
        notes_add(notes, grave, "last chance");
}

bool befall_takes_offence(const notes *notes, uint32_t flags)
{
    LIST_EACH (const game_event, event, notes->outlook->end->events)
        if (event->type == EVENT_RULE && event->target == notes->actor->handle &&
            (event->rule.type == DC_EVENT_FORGIVEN ||
             event->rule.type == DC_EVENT_TURNED_HOSTILE) &&
            (event->rule.flags & flags) == flags)
            return true;
    return false;
}

bool befall_turns(const prospect *prospect, const victim *victim)
{
    return (victim && victim->response == RESPONSE_TURNS) ||
           (prospect->side != SIDE_HOSTILE && prospect->side_after == SIDE_HOSTILE);
}

/* A dose, a cloud or a fall from an earlier turn counts as this turn's action does. */
static void note_blame(notes *notes)
{
    const prospect *prospect = notes->prospect;
    const victim *victim = notes->victim;
    if (befall_takes_offence(notes, DC_EVENT_WITNESSED) && !(victim && victim->witness))
        notes_add(notes, PLAIN(COLOUR_WARNING), "blames you for a death");
    if (prospect->is_strike || (victim && victim->wrongful))
        notes_add(notes, STYLE(COLOUR_DANGER, BOLD), "a strike");
    if (prospect->is_strike && prospect->state_after == DC_STATE_DOWNED && !notes->is_terse &&
        !preview_stakes(notes->ui, notes->outlook)->lifts)
        notes_add(notes, PLAIN(COLOUR_WARNING), "a death would be yours");
    if ((prospect->side == SIDE_HOSTILE && prospect->side_after != SIDE_HOSTILE) ||
        (victim && victim->amends))
        notes_add(notes, PLAIN(COLOUR_GOOD), "makes peace");
    if (victim && victim->response == RESPONSE_FORGIVES && prospect->hits_after < victim->hits &&
        prospect->state_after != DC_STATE_DEAD)
        notes_add(
            notes, PLAIN(COLOUR_GOOD),
            phrase_of("hit %d, then forgets %d", victim->hits, victim->hits - prospect->hits_after)
                .text);
}

/* One that may miss, or comes after this turn, need not show in the HP. */
static void note_uncertain_hit(notes *notes, const victim *victim)
{
    phrase loss = victim->damage > 0 ? phrase_of(" for %d", victim->damage) : (phrase){""};
    if (victim->chance < 100)
        notes_add(notes, PLAIN(COLOUR_TEXT),
                  phrase_of("%d%% to hit%s", victim->chance, loss.text).text);
    else if (notes->outlook->action.bursts_later && victim->damage > 0 && notes->is_terse)
        notes_add(notes, PLAIN(COLOUR_WARNING), phrase_of("later -%d", victim->damage).text);
    else if (notes->outlook->action.bursts_later && victim->harmed)
        notes_add(notes, PLAIN(COLOUR_WARNING), phrase_of("hit later%s", loss.text).text);
}

/* The player's healing, where the HP does not show it. A terse entry may have no HP. */
static void note_hidden_healing(notes *notes, const victim *victim)
{
    const prospect *prospect = notes->prospect;
    bool is_enemy = prospect->side == SIDE_HOSTILE;
    if (victim->healed > 0 &&
        (notes->is_terse ? is_enemy : prospect->hp_after < prospect->hp + victim->healed))
        notes_add(notes, PLAIN(is_enemy ? COLOUR_WARNING : COLOUR_GOOD),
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
    return phrase_of("%s%s", blow->source == game_player(notes->ui->game)->handle ? "your " : "",
                     is_dose ? status_info_overlay(notes->ui, blow->status).label
                             : phrase_short_name(blow->means).text);
}

/* A blow on the downed takes time, and no HP. A shown act goes by whose it is. */
static void note_hits_while_down(notes *notes)
{
    LIST_EACH (const blow, each, notes->outlook->blows) {
        if (each->target != notes->actor->handle || each->damage > 0 || each->force == 0)
            continue;
        const prospect *by = outlook_prospect(notes->outlook, each->source);
        bool is_act = by && by->order > 0 && by->act.item == each->item && !each->is_tick;
        phrase cause = is_act ? notes_called(notes, each->source) : means_of(notes, each);
        notes_add(notes, STYLE(COLOUR_DANGER, BOLD),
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
            notes_add(notes,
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
            notes_add(notes, grave, "is SEIZED");
        else if (event->type == EVENT_RELEASED)
            notes_add(notes, PLAIN(COLOUR_GOOD), "is freed");
        else if (event->type == EVENT_VANISHED)
            notes_add(notes, PLAIN(COLOUR_TEXT), "leaves");
        else if (event->type == EVENT_RULE && rule->type == DC_EVENT_RAISED)
            notes_add(notes, STYLE(COLOUR_WARNING, BOLD),
                      actor_is_up(end, later) ? "rises again" : "rises, and falls again");
        else if (event->type == EVENT_RULE && rule->type == DC_EVENT_STATUS_OFF &&
                 !narrate_ends_again(end, event) && rule->breaker == DC_NOBODY &&
                 actor_is_up(end, later) && (notes->is_full || rule->reason == DC_REASON_CURED) &&
                 dc_has_status(notes->ui->game->world, later->handle, rule->status) &&
                 !dc_has_status(end->world, later->handle, rule->status) &&
                 status_info_overlay(notes->ui, rule->status).mark[0] &&
                 rule->status != end->binding->cooldown)
            notes_add(
                notes, PLAIN(COLOUR_TEXT),
                phrase_of("%s ends", status_info_overlay(notes->ui, rule->status).label).text);
    }
    if (actor_is_up(end, later) && acts_phase_is_due(end, later))
        notes_add(notes, grave, next_phase(end, later).text);
    if (tasks_sees_across(end, later))
        notes_add(notes, STYLE(COLOUR_GOOD, BOLD), "gets across");
}

static void note_statuses_broken(notes *notes)
{
    const game *end = notes->outlook->end;
    LIST_EACH (const game_event, event, end->events) {
        const dc_event *rule = &event->rule;
        if (event->type == EVENT_RULE && rule->type == DC_EVENT_STATUS_OFF &&
            rule->target == notes->actor->handle && rule->breaker != DC_NOBODY &&
            !dc_has_status(end->world, rule->target, rule->status))
            notes_add(notes, STYLE(COLOUR_WARNING, BOLD),
                      phrase_of("%s BROKEN by %s",
                                status_info_overlay(notes->ui, rule->status).label,
                                notes_called(notes, rule->breaker).text)
                          .text);
    }
}

/* A status that lowers the most HP takes what is over, without any blow. */
static void note_most_hp(notes *notes)
{
    const game *end = notes->outlook->end;
    const actor *later = game_actor(end, notes->actor->handle);
    int32_t status = status_info_altering(end, later, DC_MAX_HP, EITHER_WAY);
    if (status != DC_NONE && guise_max_hp(end, later) < notes->prospect->hp &&
        !(notes->is_terse && notes->prospect->side == SIDE_HOSTILE))
        notes_add(notes, PLAIN(COLOUR_WARNING),
                  phrase_of("max HP %d: %s", guise_max_hp(end, later),
                            status_info_overlay(notes->ui, status).label)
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
        notes_add(notes, is_enemy ? PLAIN(COLOUR_GOOD) : STYLE(COLOUR_DANGER, BOLD),
                  phrase_of("%s in %dt: %s", is_enemy ? "falls" : "FALLS",
                            phrase_turn_count(prognosis->falls_in + passed),
                            status_info_overlay(notes->ui, prognosis->status).label)
                      .text);
    else if (notes->victim && notes->victim->succumbs)
        notes_add(notes, STYLE(COLOUR_DANGER, BOLD), "may FALL to it");
    else if (to_lose > 0 && !notes->is_terse)
        notes_add(notes, PLAIN(is_enemy ? COLOUR_TEXT : COLOUR_WARNING),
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
        notes_add(notes, STYLE(COLOUR_WARNING, BOLD),
                  phrase_of("ends in %s", end->content->zones.items[zone->kind].name).text);
}

void befall_note_pushes(notes *notes, bool before_act)
{
    const prospect *prospect = notes->prospect;
    bool is_early = prospect->order > 0 && !point_equal(prospect->stands, prospect->from);
    if (notes->is_terse || prospect->state_after == DC_STATE_DEAD)
        return;
    LIST_EACH (const game_event, event, notes->outlook->end->events) {
        if (event->type != EVENT_PUSHED || event->target != prospect->who)
            continue;
        if (is_early == before_act)
            notes_add_move(notes, PLAIN(COLOUR_YELLOW), "pushed", event->from, event->at);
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
        notes_add(notes, PLAIN(COLOUR_WATER),
                  phrase_of("into %s", notes->ui->game->content->terrain.items[terrain].name).text);
}

void befall_note_all(notes *notes)
{
    const game *game = notes->ui->game;
    const prospect *prospect = notes->prospect;
    const victim *victim = notes->victim;
    if (victim)
        note_uncertain_hit(notes, victim);
    if (befall_turns(prospect, victim))
        notes_add(notes, STYLE(COLOUR_DANGER, BOLD), "TURNS ON YOU");
    befall_note_pushes(notes, false);
    note_plunge(notes);
    if (prospect->state_after == DC_STATE_DOWNED && actor_is_up(game, notes->actor) &&
        !notes->is_terse)
        notes_add(notes, STYLE(COLOUR_DANGER, BOLD),
                  phrase_of("%dt to live",
                            phrase_turn_count(dc_time_left(notes->outlook->end->world,
                                                           prospect->who, DC_TIMER_BLEEDOUT)))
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
        notes_add(notes, PLAIN(COLOUR_WARNING), phrase_of("%d%% sure", prospect->odds).text);
    if (prospect->suspect)
        notes_add(notes, PLAIN(COLOUR_WARNING), "may be false");
}
