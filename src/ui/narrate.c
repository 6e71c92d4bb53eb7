/* Walks through the events in order. An event that starts a hit goes to narrate_hit.c; each
 * other event gets its line here. Nothing is logged that the player could
 * not know. */
#include "ui/narrate.h"

#include <string.h>

#include "campaign/plan.h"
#include "sim/actor.h"
#include "sim/ground.h"
#include "ui/narrate_hit.h"
#include "ui/phrase.h"

/* One event, with the names of those in it. */
typedef struct narration {
    ui *ui;
    const game_event *event;
    const actor *source, *target;
    bool by_player, on_player;
} narration;

static phrase source_name(const narration *told)
{
    if (told->event->source_seen || told->by_player)
        return phrase_name(told->ui->game, told->source);
    return phrase_of(told->source && guise_side(told->ui->game, told->source) != SIDE_HOSTILE
                         ? "someone"
                         : "something");
}

static phrase target_name(const narration *told)
{
    return phrase_name(told->ui->game, told->target);
}

/* "You are", "Mara is". */
static phrase clause(phrase name, bool you, const char *yours, const char *theirs)
{
    return phrase_of("%s %s", phrase_capitalised(name.text).text, you ? yours : theirs);
}

static phrase source_does(const narration *told, const char *yours, const char *theirs)
{
    return clause(source_name(told), told->by_player, yours, theirs);
}

static phrase target_does(const narration *told, const char *yours, const char *theirs)
{
    return clause(target_name(told), told->on_player, yours, theirs);
}

static const char *item_name(const narration *told)
{
    return told->event->item == NO_REFERENCE ? "blow"
                                             : game_item(told->ui->game, told->event->item)->name;
}

static bool is_ours(const narration *told)
{
    return told->target && guise_side(told->ui->game, told->target) != SIDE_HOSTILE;
}

bool narrate_ends_again(const game *game, const game_event *event)
{
    for (const game_event *later = event + 1; later < game->events.items + game->events.count;
         later++)
        if (later->type == EVENT_RULE && later->rule.type == DC_EVENT_STATUS_OFF &&
            later->target == event->target && later->rule.status == event->rule.status)
            return true;
    return false;
}

static void tell_status_off(const narration *told)
{
    const dc_event *rule = &told->event->rule;
    overlay overlay = status_info_overlay(told->ui, rule->status);
    if (overlay.mark[0] && told->target->present && rule->reason != DC_REASON_DOWNED &&
        rule->reason != DC_REASON_DEAD && rule->reason != DC_REASON_SPENT &&
        (told->on_player || (rule->reason == DC_REASON_CURED && is_ours(told))) &&
        !dc_has_status(told->ui->game->world, rule->target, rule->status) &&
        !narrate_ends_again(told->ui->game, told->event))
        ui_say(told->ui, TONE_QUIET, "%s no longer %s.", target_does(told, "are", "is").text,
               overlay.word);
}

static void tell_revived(const narration *told)
{
    const creature *kind = guise_kind(told->ui->game, told->target);
    ui_say(told->ui, TONE_GOOD, "%s back up, with %d HP.", target_does(told, "are", "is").text,
           told->event->rule.amount);
    if (kind &&
        guise_side(told->ui->game, told->target) == guise_team(told->ui->game, told->target))
        narrate_saying(told->ui, told->target, &kind->says.revived);
}

/* The core reports a strike just after the fall that earned it. */
static void tell_strike(const narration *told)
{
    const game *game = told->ui->game;
    const dc_event *rule = &told->event->rule;
    const game_event *fall = told->event;
    while (fall > game->events.items && !(fall->type == EVENT_RULE && fall->rule.wrongful))
        fall--;
    ui_say(told->ui, TONE_TEAM, "Strike %d%s, for %s.", rule->hits,
           rule->hits <= rule->allowed ? phrase_of(" of %d", rule->allowed).text : "",
           phrase_name(game, game_actor(game, fall->target)).text);
}

static void tell_broken_revive(const narration *told)
{
    const game *game = told->ui->game;
    const dc_event *rule = &told->event->rule;
    const actor *breaker = game_actor(game, rule->breaker);
    const char *how = rule->reason == DC_REASON_DAMAGE ? "hit"
                      : rule->reason == DC_REASON_PUSH ? "push"
                                                       : NULL;
    bool is_own_side = breaker && rule->breaker_relation != DC_RELATION_HOSTILE;
    bool is_named =
        breaker && player_knows(game, breaker) && !phrase_is_nameless(game, rule->breaker);
    ui_say(told->ui, is_own_side ? TONE_TEAM : TONE_WARNING, "%s revive is broken off%s.",
           phrase_capitalised(phrase_possessive(game, told->target).text).text,
           how ? phrase_of(" by %s %s", is_named ? phrase_possessive(game, breaker).text : "a", how)
                     .text
               : "");
}

static void tell_rule(const narration *told)
{
    ui *ui = told->ui;
    const dc_event *rule = &told->event->rule;
    if (!told->target)
        return;
    switch (rule->type) {
    case DC_EVENT_STATUS_OFF:
        tell_status_off(told);
        break;
    case DC_EVENT_REVIVE_STARTED:
        if (told->event->source == told->event->target)
            ui_say(ui, TONE_GOOD, "%s to get up.", target_does(told, "struggle", "struggles").text);
        else
            ui_say(ui, TONE_GOOD, "%s to revive %s.", source_does(told, "kneel", "kneels").text,
                   target_name(told).text);
        break;
    case DC_EVENT_REVIVE_CANCELLED:
        tell_broken_revive(told);
        break;
    case DC_EVENT_REVIVED:
        tell_revived(told);
        break;
    case DC_EVENT_RAISED:
        ui_say(ui, is_ours(told) ? TONE_GOOD : TONE_WARNING, "%s again.",
               target_does(told, "fall, and rise", "falls, and rises").text);
        break;
    case DC_EVENT_REFLECTED:
        ui_say(ui, TONE_WARNING, "%s the spell back.", target_does(told, "send", "sends").text);
        break;
    case DC_EVENT_STRIKE:
        if (told->on_player)
            tell_strike(told);
        break;
    case DC_EVENT_AMENDS:
        ui_say(ui, TONE_GOOD, "%s your amends.", target_does(told, "accept", "accepts").text);
        break;
    default:
        break;
    }
}

/* A line outlasts its turn, so the countdown is left to the map and the panel. */
static void tell_fuse(const narration *told)
{
    const char *name = item_name(told);
    bool burns = told->event->time + told->event->amount > game_now(told->ui->game);
    if (told->by_player)
        ui_say(told->ui, TONE_QUIET, "You throw the %s.", name);
    else
        ui_say(told->ui, burns ? TONE_DANGER : TONE_QUIET, "%s %s %s%s",
               phrase_is_nameless(told->ui->game, told->event->source)
                   ? "Someone throws"
                   : source_does(told, "", "throws").text,
               *name && strchr("aeiou", *name) ? "an" : "a", name, burns ? "!" : ".");
}

static void tell_seizure(const narration *told)
{
    const char *verb = game_item(told->ui->game, told->event->item)->verb;
    ui_say(told->ui, TONE_DANGER, "%s %s: a living shield!",
           source_does(told, "seize", *verb ? verb : "seizes").text, target_name(told).text);
}

static void tell_pickup(const narration *told)
{
    if (!told->by_player)
        return;
    if (told->event->amount > 1)
        ui_say(told->ui, TONE_GOOD, "You get %s x%d.", item_name(told), told->event->amount);
    else
        ui_say(told->ui, TONE_GOOD, "You get the %s.", item_name(told));
}

static void tell_order(const narration *told)
{
    static const char *const calls[ORDER_COUNT] = {[ORDER_FOLLOW] = "On me!",
                                                   [ORDER_HOLD] = "Hold there!",
                                                   [ORDER_ATTACK] = "That one!",
                                                   [ORDER_FALL_BACK] = "Fall back!",
                                                   [ORDER_CLEAR] = "Danger close! Get clear!"};
    ui_say(told->ui, TONE_SPEECH, "You: \"%s\"", calls[told->event->amount]);
}

static void tell_action(const narration *told)
{
    ui *ui = told->ui;
    const game_event *event = told->event;
    const terrain *terrain = ui->game->content->terrain.items;
    switch (event->type) {
    case EVENT_MISSED:
        if (told->by_player || told->on_player)
            ui_say(ui, told->by_player ? TONE_PLAIN : TONE_QUIET, "%s %s.",
                   source_does(told, "miss", "misses").text, target_name(told).text);
        break;
    case EVENT_FUSE_LIT:
        tell_fuse(told);
        break;
    case EVENT_FELL:
        ui_say(ui, is_ours(told) ? TONE_DANGER : TONE_QUIET, "%s into the %s%s.",
               target_does(told, "go", "goes").text, terrain[event->amount].name,
               actor_is_downed(ui->game, told->target) ? ", clinging to the edge" : "");
        break;
    case EVENT_STUMBLED:
        if (told->by_player)
            ui_say(ui, TONE_WARNING, "Your legs will not obey: you are %s.",
                   status_info_overlay(ui, event->amount).word);
        break;
    case EVENT_WORKED:
        if (told->by_player && !(terrain[event->amount].traits & TERRAIN_DOOR))
            ui_say(ui, TONE_GOOD, "You work the %s.", terrain[event->amount].name);
        break;
    case EVENT_TOILED:
        if (told->by_player)
            ui_say(ui, TONE_PLAIN, "You work at the %s: %d more turn%s.",
                   ground_terrain_at(ui->game, event->at)->name, event->amount,
                   phrase_plural(event->amount));
        break;
    case EVENT_PICKED_UP:
        tell_pickup(told);
        break;
    case EVENT_EQUIPPED:
        ui_say(ui, TONE_PLAIN, "You %s the %s.", event->amount ? "ready" : "put away",
               item_name(told));
        break;
    case EVENT_ORDERED:
        tell_order(told);
        break;
    case EVENT_SUMMONED:
        ui_say(ui, TONE_QUIET, "%s the fight.", target_does(told, "join", "joins").text);
        break;
    case EVENT_VANISHED:
        ui_say(ui, TONE_QUIET, "%s.", target_does(told, "leave", "leaves").text);
        break;
    case EVENT_SEIZED:
        tell_seizure(told);
        break;
    case EVENT_UNMASKED:
        ui_say(ui, TONE_DANGER, "A borrowed face slides off: it is %s!", target_name(told).text);
        break;
    case EVENT_RELEASED:
        ui_say(ui, TONE_GOOD, "%s free.", target_does(told, "are", "is").text);
        break;
    default:
        break;
    }
}

/* A rout is told once, at the first of those who were seen to run. */
static void tell_rout(const narration *told)
{
    const game *game = told->ui->game;
    const actor *other = NULL;
    int others = 0;
    LIST_EACH (const game_event, each, game->events) {
        if (each->type != EVENT_TIDINGS || each->text != told->event->text || !each->seen ||
            each == told->event)
            continue;
        if (each < told->event)
            return;
        other = game_actor(game, each->target);
        others++;
    }
    phrase rest = others == 0 ? (phrase){""}
                  : others == 1 && other && other->kind != told->target->kind
                      ? phrase_of(" So does %s.", phrase_name(game, other).text)
                  : others == 1 ? phrase_of(" So does another.")
                                : phrase_of(" So do %d more.", others);
    ui_say(told->ui, TONE_NEWS, "%s %s%s", phrase_capitalised(target_name(told).text).text,
           told->event->text, rest.text);
}

static void tell_tidings(const narration *told)
{
    const notices *notices = &plan_of(told->ui->game)->notices;
    const char *text = told->event->text;
    phrase name = phrase_capitalised(target_name(told).text);
    if (told->on_player)
        ui_say(told->ui, TONE_WARNING, "%s", text);
    else if (text == notices->routed)
        tell_rout(told);
    else if (told->event->item != NO_REFERENCE)
        ui_say(told->ui, TONE_NEWS, "%s %s: %s.", name.text, text, item_name(told));
    else
        ui_say(told->ui, text == notices->across ? TONE_GOOD : TONE_DANGER, "%s %s", name.text,
               text);
}

bool narrate_is_news(const game_event *event)
{
    static const bool news[EVENT_TYPE_COUNT] = {
        [EVENT_PHASE] = true,     [EVENT_SPEECH] = true,  [EVENT_NEWS] = true,
        [EVENT_RECRUITED] = true, [EVENT_LEVEL] = true,   [EVENT_DISTRICT] = true,
        [EVENT_ENDED] = true,     [EVENT_TIDINGS] = true, [EVENT_BOARD] = true};
    return news[event->type];
}

static void tell_news(const narration *told)
{
    ui *ui = told->ui;
    const game_event *event = told->event;
    const char *text = event->text ? event->text : "";
    if (event->type == EVENT_TIDINGS)
        tell_tidings(told);
    else if (event->type == EVENT_SPEECH)
        ui_say(ui, TONE_SPEECH, "%s: \"%s\"",
               phrase_capitalised(phrase_name(ui->game, told->source).text).text, text);
    else if (event->type == EVENT_RECRUITED)
        ui_say(ui, TONE_GOOD, "%s you.", target_does(told, "join", "joins").text);
    else if (event->type == EVENT_LEVEL)
        ui_say(ui, TONE_NEWS, "You reach level %d.", event->amount);
    else
        ui_say(ui, event->type == EVENT_PHASE ? TONE_DANGER : TONE_NEWS, "%s", text);
}

/* Word of the player's own people comes even from out of sight. */
static void tell(ui *ui, const game_event *event)
{
    const game *game = ui->game;
    dc_actor player = game_player(game)->handle;
    narration told = {ui,
                      event,
                      game_actor(game, event->source),
                      game_actor(game, event->target),
                      event->source == player,
                      event->target == player};
    bool is_tidings = event->type == EVENT_TIDINGS;
    if (is_tidings && !told.target)
        return;
    if (!event->seen && !told.on_player && !told.by_player &&
        !(is_tidings && guise_team(game, told.target) != SIDE_HOSTILE))
        return;
    if (narrate_is_news(event))
        tell_news(&told);
    else if (event->type != EVENT_RULE)
        tell_action(&told);
    else if (event->seen || told.on_player || event->rule.type == DC_EVENT_AMENDS)
        tell_rule(&told);
}

void narrate(ui *ui, int32_t first)
{
    const game *game = ui->game;
    seen_hit_list hits = {0};
    seen_hit_gather(ui, first, &hits);
    int32_t next = 0;
    for (int32_t index = first; index < game->events.count; index++) {
        const game_event *event = &game->events.items[index];
        if (next < hits.count && hits.items[next].event == event)
            narrate_hit(ui, &hits.items[next++]);
        else
            tell(ui, event);
    }
    LIST_FREE(hits);
}
