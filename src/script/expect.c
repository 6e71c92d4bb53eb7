/* `expect`: about events, the run, a tile, a forecast or the screen. */
#include "script/expect.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "campaign/campaign.h"
#include "campaign/game.h"
#include "campaign/objective.h"
#include "play/ui.h"
#include "script/condition.h"
#include "script/line.h"
#include "sim/pack.h"
#include "store/event_log.h"
#include "turn/acts.h"
#include "turn/forecast.h"
#include "turn/outlook.h"

/* ---- Events ---------------------------------------------------------------------------------- */
/* Reads the rest of the line as a pattern, which is a type of event and conditions on its keys,
 * and counts the events in the scenario's window that match it. */

enum { PATTERN_KEYS = WORD_LIMIT / 2, ANY_TYPE = -1 };

typedef struct pattern {
    const char *type; /* NULL for any */
    const fact *keys[PATTERN_KEYS];
    condition conditions[PATTERN_KEYS];
    int key_count;
    bool counted, has_hit;
    condition count, hit;
} pattern;

static int take_type(line *line)
{
    if (!line_has_operand(line))
        return ANY_TYPE;
    for (int i = 0; i < event_name_count(); i++)
        if (take_if(line, event_name_at(i)))
            return i;
    nearest search = {.typed = take_word(line, "type of event")};
    for (int i = 0; i < event_name_count(); i++)
        nearest_offer(&search, event_name_at(i));
    line_reject_unknown(line, "event", &search);
    return 0;
}

static bool may_have(int type, const fact *key)
{
    return type == ANY_TYPE || event_may_have(type, key);
}

static const fact *take_event_key(line *line, int type)
{
    const fact *key;
    for (int i = 0; (key = event_key_at(i)); i++)
        if (may_have(type, key) && take_if(line, key->name))
            return key;
    nearest search = {.typed = take_word(line, "key")};
    for (int i = 0; (key = event_key_at(i)); i++)
        if (may_have(type, key))
            nearest_offer(&search, key->name);
    line_reject_unknown(line, "key for this event", &search);
    return event_key_at(0);
}

static void take_pattern(line *line, pattern *pattern)
{
    int type = take_type(line);
    pattern->type = type == ANY_TYPE ? NULL : event_name_at(type);
    NOTE(line, NOTE_SUBJECT, "event", text_fact("type", pattern->type));
    while (line_has_more(line)) {
        if (take_if(line, "count")) {
            pattern->count = condition_take(line, &(fact){.name = "count"});
            pattern->counted = true;
        } else if (take_if(line, "hit")) {
            pattern->hit = condition_take(line, &(fact){.name = "hit"});
            pattern->has_hit = true;
        } else {
            const fact *key = take_event_key(line, type);
            pattern->keys[pattern->key_count] = key;
            pattern->conditions[pattern->key_count++] = condition_take(line, key);
        }
    }
}

/* Numbers the hits and ticks of a window from 1, as their events are read in order. */
typedef struct hit_counter {
    uint64_t last;
    int32_t count;
} hit_counter;

/* 0 for an event that is part of none. */
static int32_t number_hit(hit_counter *hits, const game_event *event)
{
    if (event->type != EVENT_RULE || !event->rule.hit)
        return 0;
    hits->count += event->rule.hit != hits->last;
    hits->last = event->rule.hit;
    return hits->count;
}

static bool matches(const game *game, const pattern *pattern, const game_event *event, int32_t hit)
{
    if ((pattern->type && strcmp(event_name(event), pattern->type) != 0) ||
        (pattern->has_hit && !condition_holds(game, &pattern->hit, &(fact){.number = hit})))
        return false;
    for (int i = 0; i < pattern->key_count; i++) {
        fact found;
        if (!event_read(game, event, pattern->keys[i], &found) ||
            !condition_holds(game, &pattern->conditions[i], &found))
            return false;
    }
    return true;
}

event_line expect_event_wording(const scenario *scenario, const game_event *event)
{
    event_line result;
    const fact *key;
    text_copy(result.text, sizeof result.text, event_name(event));
    for (int i = 0; (key = event_key_at(i)); i++) {
        fact found;
        size_t used = strlen(result.text);
        if (!event_read(scenario->game, event, key, &found))
            continue;
        const char *quote = found.type == FACT_TEXT ? "\"" : "";
        text_format(result.text + used, sizeof result.text - used, " %s=%s%s%s", key->name, quote,
                    condition_phrase(scenario, &found).text, quote);
    }
    return result;
}

static void expect_event(line *line, bool wanted)
{
    pattern pattern = {0};
    take_pattern(line, &pattern);
    if (pattern.counted && !wanted)
        line_reject(line, "'no event' takes no count");
    if (!line_is_whole(line))
        return;
    if (!pattern.counted)
        note_any(line, "count", wanted);
    game_event event;
    fact count = {0};
    hit_counter hits = {0};
    for (int32_t i = 0;
         (pattern.counted || !count.number) && window_read(&line->scenario->window, i, &event); i++)
        count.number += matches(line->game, &pattern, &event, number_hit(&hits, &event));
    const char *expected = line->statement->text + strlen("expect ");
    if (pattern.counted ? !condition_holds(line->game, &pattern.count, &count)
                        : wanted && !count.number)
        line_fail(line, "expected %.300s, found %d among %d events", expected, (int)count.number,
                  line->scenario->window.count);
    else if (!wanted && count.number)
        line_fail(line, "expected %.150s, found %s", expected,
                  expect_event_wording(line->scenario, &event).text);
}

/* ---- Subjects -------------------------------------------------------------------------------- */
/* `expect`. Its first word is an actor or one of the subjects in the table below. Most subjects
 * list their facts, and condition.c tests the rest of the line against those. */

static void expect_hash(line *line)
{
    scenario *scenario = line->scenario;
    take_if(line, "=");
    uint64_t wanted = take_bits(line, "hash", 16);
    if (!line_is_whole(line) || scenario->is_foreign)
        return;
    uint64_t found = game_hash(line->game);
    if (found == wanted)
        scenario->agreed_turn = line->game->turns;
    else
        line_fail(line,
                  "the game differs at turn %d: expected hash %016" PRIx64 ", found %016" PRIx64,
                  line->game->turns, wanted, found);
}

static void expect_run(line *line)
{
    const game *game = line->game;
    const progress *progress = campaign_progress(game);
    bool begun = progress->outcome != RUN_NONE;
    uint32_t warnings = dc_check_mode(game->world, dc_get_mode(game->world));
    const fact facts[] = {
        {"outcome", progress->outcome, FACT_CHOICE, .names = run_outcome_names},
        {"district", begun ? progress->district : NO_REFERENCE, FACT_CONTENT_WORD,
         .set = TABLE_DISTRICT},
        {"difficulty", begun ? progress->difficulty : NO_REFERENCE, FACT_CONTENT_WORD,
         .set = TABLE_DIFFICULTY},
        {"objective", begun && objective_current(game).met, .type = FACT_SWITCH},
        {"board", .number = progress->board},
        {"rewards", .number = progress->rewards.count},
        {"failures", .number = deeds_count(game, DEED_FAILURES)},
        {"saved", .number = progress->saved},
        {"wronged", .number = progress->wronged},
        {"nerve", .number = campaign_nerve(game)},
        {"level", .number = progress->level},
        {"experience", .number = progress->experience},
        {"perks", .number = game->perks.count},
        {"turn", .number = game->turns},
        {"time", game_now(game), .type = FACT_TIME},
        {"mode", dc_get_mode(game->world), FACT_RULE_WORD, .set = DC_NAMES_MODE},
        {"push_without_damage", !!(warnings & DC_WARNING_PUSH_WITHOUT_DAMAGE), .type = FACT_SWITCH},
        {"status_without_damage", !!(warnings & DC_WARNING_STATUS_WITHOUT_DAMAGE),
         .type = FACT_SWITCH},
        {"splash_without_bubble", !!(warnings & DC_WARNING_SPLASH_WITHOUT_BUBBLE),
         .type = FACT_SWITCH},
        {"next_deadline", dc_next_deadline(game->world), .type = FACT_TIME},
        {"order", game->orders.kind, FACT_CHOICE, .names = order_names},
        {"fuses", .number = game->fuses.count},
        {"zones", .number = game->zones.count},
    };
    NOTE(line, NOTE_SUBJECT, "world", {0});
    condition_expect_each(line, "run", facts, COUNT_OF(facts));
}

static void expect_outcome(line *line)
{
    const dc_outcome *last = &line->scenario->outcome;
    const dc_trace *trace = &last->trace;
    const fact facts[] = {
        {"base", .number = trace->amounts[DC_STAGE_BASE]},
        {"falloff", .number = trace->amounts[DC_STAGE_FALLOFF]},
        {"policy", .number = trace->amounts[DC_STAGE_POLICY]},
        {"gates", .number = trace->amounts[DC_STAGE_GATES]},
        {"element", .number = trace->amounts[DC_STAGE_ELEMENT]},
        {"defense", .number = trace->amounts[DC_STAGE_DEFENSE]},
        {"shield", .number = trace->amounts[DC_STAGE_SHIELD]},
        {"applied", .number = trace->amounts[DC_STAGE_APPLIED]},
        {"row_damage", .number = trace->row.damage},
        {"row_status", .number = trace->row.status},
        {"row_knockback", .number = trace->row.knockback},
        {"role", trace->role, FACT_RULE_WORD, .set = DC_NAMES_ROLE},
        {"factor", .number = trace->element_factor},
        {"gate", trace->gate, FACT_RULE_WORD, .set = DC_NAMES_REASON},
        {"blocked", last->blocked, FACT_RULE_WORD, .set = DC_NAMES_REASON},
        {"target", (int64_t)last->target, .type = FACT_ACTOR},
        {"relation", last->relation, FACT_RULE_WORD, .set = DC_NAMES_RELATION},
        {"state", last->state, FACT_RULE_WORD, .set = DC_NAMES_STATE},
        {"reaction", last->reaction, FACT_RULE_WORD, .set = DC_NAMES_REACTION},
        {"hp_lost", .number = last->hp_lost},
        {"healed", .number = last->healed},
        {"absorbed", .number = last->absorbed},
        {"mitigated", .number = last->mitigated},
        {"push", .number = last->push},
        {"cured", .number = last->cured},
        {"harmed", last->harmed, .type = FACT_SWITCH},
        {"felled", last->felled, .type = FACT_SWITCH},
        {"wrongful", last->wrongful, .type = FACT_SWITCH},
        {"amends", last->amends, .type = FACT_SWITCH},
        {"raised", last->raised, .type = FACT_SWITCH},
        {"reflected", last->reflected, .type = FACT_SWITCH},
        {"cancels_revive", last->cancels_revive, .type = FACT_SWITCH},
    };
    if (last->target == DC_NOBODY)
        line_reject(line, "only a 'hit' or a 'heal' has an outcome, and there has been none");
    NOTE(line, NOTE_SUBJECT, "outcome", {0});
    condition_expect_each(line, "the outcome's", facts, COUNT_OF(facts));
}

/* A row of the mode in force. */
static void expect_row(line *line)
{
    const dc_world *world = line->game->world;
    int32_t relation = take_rule_word(line, DC_NAMES_RELATION);
    int32_t kind = take_rule_word(line, DC_NAMES_KIND);
    int32_t role = line_has_operand(line) ? take_rule_word(line, DC_NAMES_ROLE) : DC_ROLE_NONE;
    dc_row row = dc_policy(world, dc_get_mode(world), (dc_relation)relation, (dc_kind)kind, role);
    const fact facts[] = {
        {"damage", .number = row.damage},
        {"status", .number = row.status},
        {"knockback", .number = row.knockback},
        {"edge", .number = row.edge},
    };
    NOTE(line, NOTE_SUBJECT, "row", word_fact("relation", DC_NAMES_RELATION, relation),
         word_fact("kind", DC_NAMES_KIND, kind), word_fact("role", DC_NAMES_ROLE, role));
    condition_expect_each(line, "the row's", facts, COUNT_OF(facts));
}

static void expect_tile(line *line)
{
    const game *game = line->game;
    point at = take_tile(line);
    const zone *zone = game_zone_at(game, at);
    const loot *loot = loot_at(game, at);
    const actor *occupant = game_actor_at(game, at);
    const fact facts[] = {
        {"terrain", game->board.terrain.items[board_index(&game->board, at)], FACT_CONTENT_WORD,
         .set = TABLE_TERRAIN},
        {"zone", zone ? zone->kind : NO_REFERENCE, FACT_CONTENT_WORD, .set = TABLE_ZONE},
        {"by", (int64_t)(zone ? zone->cause.instigator : DC_NOBODY), .type = FACT_ACTOR},
        {"loot", loot ? loot->item : NO_REFERENCE, FACT_CONTENT_WORD, .set = TABLE_ITEM},
        {"occupant", (int64_t)(occupant ? occupant->handle : DC_NOBODY), .type = FACT_ACTOR},
        {"seen", player_sees(game, at), .type = FACT_SWITCH},
    };
    condition_expect_each(line, "the tile's", facts, COUNT_OF(facts));
}

static void expect_victim(line *line, const victim *victim)
{
    static const char *const fates[] = {"stands", "downed", "killed", NULL};
    static const char *const responses[] = {"none", "forgives", "turns", NULL};
    const fact facts[] = {
        {"chance", .number = victim->chance},
        {"damage", .number = victim->damage},
        {"healed", .number = victim->healed},
        {"harmed", victim->harmed, .type = FACT_SWITCH},
        {"policy", .number = victim->policy},
        {"reason", victim->reason < 0 ? DC_REASON_NONE : victim->reason, FACT_RULE_WORD,
         .set = DC_NAMES_REASON},
        {"lands", .place = victim->lands, .type = FACT_PLACE},
        {"fate", victim->fate, FACT_CHOICE, .names = fates},
        {"response", victim->response, FACT_CHOICE, .names = responses},
        {"hits", .number = victim->hits},
        {"allowed", .number = victim->allowed},
    };
    if (line_has_more(line))
        condition_expect_each(line, "the forecast's", facts, COUNT_OF(facts));
}

static void expect_of_forecast(line *line, const forecast *forecast, bool wanted)
{
    const fact facts[] = {
        {"victims", .number = forecast->victims.count},
        {"at_risk", .number = forecast->at_risk},
        {"grave", forecast->grave, .type = FACT_SWITCH},
        {"unseen", forecast->unseen.count > 0, .type = FACT_SWITCH},
        {"all_clear", forecast_is_all_clear(forecast), .type = FACT_SWITCH},
        {"target", .number = 0}, /* taken below, and listed so that it can be suggested */
    };
    if (wanted && !take_words_match(line_peek(line), "target")) {
        condition_expect_each(line, "the forecast's", facts, COUNT_OF(facts));
        return;
    }
    if (!take_if(line, "target") || !take_if(line, "="))
        line_reject(line, "write target=NAME after the command");
    const char *name = line_peek(line);
    dc_actor target = take_handle(line);
    const victim *found = forecast_victim(forecast, target);
    if (wanted != (found != NULL))
        line_fail(line, "expected %s %s the forecast", name, wanted ? "in" : "to be left out of");
    else if (found)
        expect_victim(line, found);
    else
        line_is_whole(line);
}

static void expect_forecast(line *line, bool wanted)
{
    int found = take_verb(line);
    if (found < 0)
        return;
    command command = take_command(line, (verb)found);
    if (line->verdict != VERDICT_FINE)
        return;
    forecast forecast = {0};
    refusal refusal = forecast_command(line->game, game_player(line->game), command, &forecast);
    if (refusal == ACCEPTED) {
        expect_of_forecast(line, &forecast, wanted);
    } else {
        line_fail(line, "the game would refuse that command: %s", refusal_text(refusal));
    }
    forecast_free(&forecast);
}

static void expect_prospect(line *line, const outlook *outlook)
{
    static const char *const results[] = {"none", "done", "foiled", "felled", NULL};
    if (!take_if(line, "target") || !take_if(line, "="))
        line_reject(line, "write target=NAME after the command");
    const char *name = line_peek(line);
    const prospect *found = outlook_prospect(outlook, take_handle(line));
    if (!found) {
        line_fail(line, "expected %s in the outlook", name);
        return;
    }
    const fact facts[] = {
        {"odds", .number = found->odds},
        {"at", .place = found->ends, .type = FACT_PLACE},
        {"hp", .number = found->hp_after},
        {"state", found->state_after, FACT_RULE_WORD, .set = DC_NAMES_STATE},
        {"side", found->side_after, FACT_CHOICE, .names = side_names},
        {"hits", .number = found->hits_after},
        {"act", found->act.kind, FACT_CHOICE, .names = act_kind_names},
        {"aim", .place = found->aim, .type = FACT_PLACE},
        {"result", found->result, FACT_CHOICE, .names = results},
        {"order", .number = found->order},
        {"suspect", found->suspect, .type = FACT_SWITCH},
    };
    condition_expect_each(line, "the outlook's", facts, COUNT_OF(facts));
}

static void expect_outlook(line *line)
{
    int found = take_verb(line);
    if (found < 0)
        return;
    command command = take_command(line, (verb)found);
    if (line->verdict != VERDICT_FINE)
        return;
    outlook outlook = {0};
    acts_choose(line->game);
    refusal refusal = outlook_take(line->game, command, &outlook);
    if (refusal == ACCEPTED)
        expect_prospect(line, &outlook);
    else
        line_fail(line, "the game would refuse that command: %s", refusal_text(refusal));
    outlook_free(&outlook);
}

static void expect_screen(line *line)
{
    static const char *const tests[] = {"lacks", "contains", NULL};
    bool wanted = take_choice(line, tests, "test of the screen") == 1;
    const char *text = take_word(line, "text");
    if (!line->scenario->ui)
        line_reject(line, "write 'expect screen' without quotes");
    if (*text_first_deceptive(text))
        line_reject(line, "the screen never shows '%.60s'; type the plain character", text);
    if (!line_is_whole(line))
        return;
    acts_choose(line->game);
    char *frame = canvas_to_text(ui_draw(line->scenario->ui));
    if ((strstr(frame, text) != NULL) != wanted)
        line_fail(line, "expected the screen to %s \"%.200s\", found that it does not",
                  wanted ? "contain" : "lack", text);
    free(frame);
}

static void expect_some_event(line *line)
{
    expect_event(line, true);
}

static void expect_some_forecast(line *line)
{
    expect_forecast(line, true);
}

static void expect_none(line *line)
{
    static const char *const subjects[] = {"event", "forecast", NULL};
    if (take_choice(line, subjects, "subject") == 1)
        expect_forecast(line, false);
    else
        expect_event(line, false);
}

static const struct subject {
    const char *name;
    void (*expect)(line *line);
} subjects[] = {
    {"event", expect_some_event},
    {"no", expect_none},
    {"screen", expect_screen},
    {"hash", expect_hash},
    {"run", expect_run},
    {"outcome", expect_outcome},
    {"row", expect_row},
    {"tile", expect_tile},
    {"wound", expect_actor_wound},
    {"attempt", expect_actor_attempt},
    {"forecast", expect_some_forecast},
    {"outlook", expect_outlook},
};

/* A mistyped first word may be nearer to a subject than to any actor. */
static void reject_subject(line *line)
{
    nearest search = {.typed = take_word(line, "subject")};
    names_offer(line->game, &search);
    for (int i = 0; i < COUNT_OF(subjects); i++)
        nearest_offer(&search, subjects[i].name);
    line_reject_unknown(line, "actor or subject", &search);
}

/* An actor's name wins over a subject, so that a new subject never changes an old script. */
void expect_statement(line *line)
{
    const char *first = line_peek(line);
    bool is_named = names_find(&line->scenario->names, first) != NULL;
    for (int i = 0; i < COUNT_OF(subjects) && !is_named; i++) {
        if (take_if(line, subjects[i].name)) {
            subjects[i].expect(line);
            return;
        }
    }
    if (is_named || names_handle(&line->scenario->names, line->game, first) != DC_NOBODY ||
        names_is_kind(line->game->content, first))
        expect_actor(line);
    else
        reject_subject(line);
}
