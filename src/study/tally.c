/* Counts what the squad did to its own side, and what came of it. */
#include "study/tally.h"

#include "campaign/campaign.h"
#include "campaign/progress.h"
#include "combat/charge.h"
#include "sim/actor.h"
#include "sim/senses.h"

void tally_note_once(tally *tally, note note, int32_t row)
{
    if (!references_hold(&tally->notes[note], row))
        LIST_PUSH(tally->notes[note], row);
}

static bool follows_a_grenade(const tally *tally, const dc_cause *cause)
{
    for (int index = 0; index < RECENT_GRENADES; index++)
        if (cause->action && tally->grenades[index] == cause->action)
            return true;
    return false;
}

static void note_grenade(tally *tally, const game *game, const game_event *event)
{
    if (event->item != NO_REFERENCE && game_item(game, event->item)->class == CLASS_GRENADE &&
        !follows_a_grenade(tally, &event->rule.cause))
        tally->grenades[tally->grenade_count++ % RECENT_GRENADES] = event->rule.cause.action;
}

static void count_fall(tally *tally, const game *game, const dc_event *event, const actor *fallen)
{
    bool by_squad = event->cause.team == SIDE_ALLY;
    if (event->flags & DC_EVENT_WAS_DOWNED)
        return;
    tally->counts[MEASURE_KILLS] += actor_team(game, fallen) == SIDE_HOSTILE;
    tally->counts[MEASURE_FALLS] += side_is_friendly(actor_side(game, fallen));
    tally->counts[MEASURE_TEAM_KILLS] += by_squad && (event->flags & DC_EVENT_TEAM_KILL);
    if (actor_side(game, fallen) != SIDE_ALLY)
        return;
    tally->counts[MEASURE_MEDICS_DOWNED] +=
        (event->flags & DC_EVENT_WAS_REVIVING) && relation_is_friendly(event->relation);
    int32_t until = game->turns + LAST_FIGHT_TURNS;
    if (event->relation == DC_RELATION_HOSTILE && event->cause.team != SIDE_HOSTILE)
        tally->grudge_counts_until = until;
    else if (by_squad && follows_a_grenade(tally, &event->cause))
        tally->blast_counts_until = until;
}

static void count_revives(tally *tally, const dc_event *event)
{
    tally->counts[MEASURE_REVIVES] += event->type == DC_EVENT_REVIVE_STARTED;
    tally->counts[MEASURE_REVIVES_ABANDONED] +=
        event->type == DC_EVENT_REVIVE_CANCELLED && event->reason == DC_REASON_CANCELLED;
    tally->counts[MEASURE_REVIVES_BROKEN] += event->type == DC_EVENT_REVIVE_CANCELLED &&
                                             event->breaker &&
                                             relation_is_friendly(event->breaker_relation);
}

static void count_patience(tally *tally, const dc_event *event)
{
    if (event->type != DC_EVENT_FORGIVEN)
        return;
    tally->counts[MEASURE_LAST_CHANCES] +=
        event->hits == event->allowed && event->offence == DC_OFFENCE_COUNTED;
    tally->counts[MEASURE_ALLY_WARNED] |=
        event->allowance == DC_SETTING_ALLY_HITS_OUT_OF_COMBAT && event->hits >= 2;
}

static void count_on_player(tally *tally, const dc_event *event)
{
    tally->counts[MEASURE_PLAYER_BLASTED] |=
        event->kind == DC_KIND_SPLASH && relation_is_friendly(event->relation) &&
        (event->type == DC_EVENT_DAMAGE || event->type == DC_EVENT_BLOCKED_FRIENDLY);
    if (event->type == DC_EVENT_STATUS_ON)
        tally_note_once(tally, NOTE_SUFFERED, event->status);
}

static void count_rule(tally *tally, const game *game, const dc_event *event)
{
    const actor *target = game_actor(game, event->target);
    if (!target)
        return;
    count_revives(tally, event);
    if (event->type == DC_EVENT_DAMAGE && event->cause.team == SIDE_ALLY &&
        relation_is_friendly(event->relation)) {
        tally->counts[MEASURE_TEAM_DAMAGE] += event->amount;
        tally->counts[event->relation == DC_RELATION_ALLY ? MEASURE_ALLY_DAMAGE
                                                          : MEASURE_FRIEND_DAMAGE] += event->amount;
    }
    if (event->harmed && event->cause.instigator == game_player(game)->handle &&
        relation_is_friendly(event->relation) && event->cause.action > tally->throw_on_own &&
        follows_a_grenade(tally, &event->cause)) {
        tally->throw_on_own = event->cause.action;
        tally->counts[MEASURE_THROWS_ON_OWN]++;
    }
    if (event->type == DC_EVENT_STATUS_ON)
        tally_note_once(tally, NOTE_MET, event->status);
    count_patience(tally, event);
    if (actor_is_player(game, target))
        count_on_player(tally, event);
    tally->counts[MEASURE_REFLECTION] |= event->type == DC_EVENT_REFLECTED;
    if (event->type == DC_EVENT_TURNED_HOSTILE) {
        tally->counts[MEASURE_ALLIES_TURNED] += actor_team(game, target) == SIDE_ALLY;
        tally->counts[MEASURE_FRIENDS_TURNED] += actor_team(game, target) == SIDE_FRIEND;
        tally->counts[MEASURE_NEUTRALS_TURNED] += actor_team(game, target) == SIDE_NEUTRAL;
    }
    if (event->type == DC_EVENT_DOWNED || event->type == DC_EVENT_KILLED)
        count_fall(tally, game, event, target);
}

/* Whether the player's fuses harm exactly those whom the forecast named. A fuse is known by its
 * action. Its victims are those whom that action harms at the instant of the burst, chain reactions
 * included. */

static void fuses_note_command(tally *tally, const game *game, command command)
{
    const actor *player = game_player(game);
    bool lights = command.verb == VERB_THROW && check_command(game, player, command) == ACCEPTED &&
                  item_fuse(game, player, command.what) > 0 &&
                  forecast_command(game, player, command, &tally->forecast) == ACCEPTED &&
                  tally->forecast.item == command.what;
    if (!lights)
        return;
    /* A copy of the world gives the id that the real throw will take. */
    dc_world *world = tally->forecast.scratch->world;
    world_or_abort(dc_world_copy(world, game->world));
    uint64_t action = dc_new_action(world);
    LIST_PUSH(tally->fuse_victims, (fuse_victim){action, DC_NOBODY, true, true});
    LIST_EACH (const victim, each, tally->forecast.victims)
        if (each->harmed)
            LIST_PUSH(tally->fuse_victims, (fuse_victim){action, each->who, true, false});
}

static void note_harm(tally *tally, const dc_event *rule)
{
    bool is_watched = false;
    LIST_EACH (fuse_victim, each, tally->fuse_victims) {
        is_watched |= each->action == rule->cause.action;
        if (each->action == rule->cause.action && each->who == rule->target) {
            each->harmed = true;
            return;
        }
    }
    if (is_watched)
        LIST_PUSH(tally->fuse_victims,
                  (fuse_victim){rule->cause.action, rule->target, false, true});
}

static bool is_burning(const game *game, uint64_t action)
{
    LIST_EACH (const charge, fuse, game->fuses)
        if (fuse->cause.action == action)
            return true;
    return false;
}

static void judge(tally *tally, uint64_t action)
{
    bool exact = true;
    for (int32_t i = tally->fuse_victims.count - 1; i >= 0; i--)
        if (tally->fuse_victims.items[i].action == action) {
            exact &= tally->fuse_victims.items[i].forecast == tally->fuse_victims.items[i].harmed;
            LIST_REMOVE(tally->fuse_victims, i);
        }
    tally->counts[MEASURE_FUSED_THROWS]++;
    tally->counts[MEASURE_FUSED_AS_FORECAST] += exact;
}

static void fuses_note_events(tally *tally, const game *game)
{
    LIST_EACH (const game_event, event, game->events)
        if (event->type == EVENT_RULE && event->rule.harmed && event->rule.kind != DC_KIND_DOT)
            note_harm(tally, &event->rule);
    for (int32_t i = 0; i < tally->fuse_victims.count; i++)
        if (!is_burning(game, tally->fuse_victims.items[i].action)) {
            judge(tally, tally->fuse_victims.items[i].action);
            i = -1;
        }
}

/* Commands and turns */

void tally_command(tally *tally, const game *game, command command, bool saw_clean_throw)
{
    const actor *player = game_player(game);
    fuses_note_command(tally, game, command);
    tally->is_fight_turn = senses_fight_is_on(game);
    tally->has_clean_throw |= saw_clean_throw && tally->is_fight_turn;
    tally->is_wait = command.verb == VERB_WAIT;
    tally->counts[MEASURE_IDLE_TURNS] +=
        command.verb == VERB_WAIT &&
        dc_time_left(game->world, player->handle, DC_TIMER_COMBAT) == DC_FOREVER &&
        game->fuses.count == 0 && actor_is_up(game, player) && !actor_info(game, player)->patient &&
        !actor_forbidden(game, player, DC_ACT_OTHER, NULL);
}

/* A turn may hold several commands, if all but the last are quick. */
static void count_turn(tally *tally, const game *game)
{
    if (tally->turns == game->turns)
        return;
    tally->counts[MEASURE_FIGHT_TURNS] += tally->is_fight_turn;
    tally->counts[MEASURE_CLEAN_THROW_TURNS] += tally->has_clean_throw;
    tally->counts[MEASURE_WAITS] += tally->is_wait;
    tally->turns = game->turns;
    tally->has_clean_throw = false;
}

void tally_events(tally *tally, const game *game)
{
    count_turn(tally, game);
    LIST_EACH (const game_event, event, game->events) {
        if (event->type == EVENT_RULE) {
            note_grenade(tally, game, event);
            count_rule(tally, game, &event->rule);
        } else if (event->type == EVENT_USED && event->source == game_player(game)->handle &&
                   game_item(game, event->item)->class == CLASS_GRENADE) {
            tally->counts[MEASURE_THROWS]++;
            LIST_PUSH(tally->notes[NOTE_THROWN], event->item);
        }
    }
    fuses_note_events(tally, game);
}

void tally_finish(tally *tally, const game *game)
{
    bool lost = campaign_progress(game)->outcome == RUN_LOST;
    tally->counts[MEASURE_WINS] = campaign_progress(game)->outcome == RUN_WON;
    tally->counts[MEASURE_TURNS] = game->turns;
    tally->counts[MEASURE_BUBBLE_SAVES] = deeds_count(game, DEED_BUBBLE_SAVES);
    tally->counts[MEASURE_BUBBLE_USED] = tally->counts[MEASURE_BUBBLE_SAVES] > 0;
    tally->counts[MEASURE_HARMLESS_WINS] =
        tally->counts[MEASURE_WINS] && actor_info(game, game_player(game))->team_damage == 0;
    perk_list perks;
    perks_list(&perks, game, game_player(game), NO_REFERENCE);
    for (int32_t i = 0; i < perks.count; i++)
        for (note note = NOTE_HAD; note <= (tally->counts[MEASURE_WINS] ? NOTE_WON_WITH : NOTE_HAD);
             note++)
            LIST_PUSH(tally->notes[note], (int32_t)(perks.items[i] - game->content->perks.items));
    tally->counts[MEASURE_TURN_LIMIT] = campaign_progress(game)->outcome == RUN_GOING;
    tally->counts[MEASURE_OWN_GRENADE_DEFEATS] = lost && game->turns < tally->blast_counts_until;
    tally->counts[MEASURE_GRUDGE_DEFEATS] = lost && game->turns < tally->grudge_counts_until;
}

void tally_release(tally *tally)
{
    for (note note = 0; note < NOTE_COUNT; note++)
        LIST_FREE(tally->notes[note]);
    LIST_FREE(tally->fuse_victims);
    forecast_free(&tally->forecast);
}
