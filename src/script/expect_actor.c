/* Expectations about one actor. A plain field is looked up in a list of facts; a field written
 * FIELD.NAME is worked out for that name; `has` and `lacks` count a status. */
#include "script/expect.h"

#include <string.h>

#include "script/condition.h"
#include "script/line.h"
#include "sim/actor.h"
#include "sim/pack.h"
#include "turn/acts.h"

enum { PLAIN_FIELDS = 48 }; /* at most, not counting attributes */

static dc_time longest_left(const dc_world *world, dc_actor actor, int32_t status)
{
    dc_time longest = 0;
    dc_status_view view;
    for (int32_t i = 0; dc_view_status(world, actor, i, &view, sizeof view); i++)
        if (view.status == status && view.time_left > longest)
            longest = view.time_left;
    return longest;
}

static int32_t count_wounds(const dc_world *world, dc_actor actor)
{
    int32_t count = 0;
    while (dc_recap(world, actor, count))
        count++;
    return count;
}

static bool may_strike(const dc_world *world, dc_actor actor, dc_actor other)
{
    dc_cause cause = dc_cause_of(world, actor, NULL);
    return dc_may_strike(world, &cause, other);
}

static int32_t chance_to_hit(dc_world *world, dc_actor actor, dc_actor other)
{
    return dc_hit_chance(world, dc_ask(world, actor, DC_ACT_ATTACK, NULL)->accuracy, other);
}

static dc_time time_to_fall(dc_world *world, dc_actor actor)
{
    const dc_prognosis *prognosis;
    return dc_forecast_statuses(world, actor, DC_FOREVER, &prognosis) == DC_OK ? prognosis->falls_in
                                                                               : DC_FOREVER;
}

/* These two take the NAME of FIELD.NAME. */
static int32_t take_name_of(line *line, const char *field, dc_names names)
{
    int32_t id = take_rule_word(line, names);
    NOTE(line, NOTE_FIELD, field, word_fact("of", names, id));
    return id;
}

static dc_actor take_actor_of(line *line, const char *field)
{
    dc_actor other = take_actor(line)->handle;
    NOTE(line, NOTE_FIELD, field, actor_fact("of", other));
    return other;
}

/* Takes a field that is written FIELD.NAME, or one that is costly to work out, if one comes next.
 */
static bool take_dotted_field(line *line, const actor *actor, fact *found)
{
    dc_world *world = line->game->world;
    dc_actor self = actor->handle;
    *found = (fact){.name = line_peek(line)};
    if (take_prefix(line, "resist")) {
        found->number = dc_resistance(world, self, take_name_of(line, "resist", DC_NAMES_STATUS));
    } else if (take_prefix(line, "immune")) {
        found->type = FACT_TIME;
        found->number =
            dc_immunity_left(world, self, take_name_of(line, "immune", DC_NAMES_STATUS));
    } else if (take_prefix(line, "left")) {
        found->type = FACT_TIME;
        found->number = longest_left(world, self, take_name_of(line, "left", DC_NAMES_STATUS));
    } else if (take_prefix(line, "element")) {
        found->number =
            dc_element_factor(world, self, take_name_of(line, "element", DC_NAMES_ELEMENT)) - 100;
    } else if (take_prefix(line, "item")) {
        found->number = pack_count(line->game, actor, take_content(line, TABLE_ITEM));
    } else if (take_prefix(line, "hits")) {
        found->number = dc_friend_hits(world, self, take_actor_of(line, "hits"), NULL);
    } else if (take_prefix(line, "forgets_in")) {
        found->type = FACT_TIME;
        found->number = dc_forgets_in(world, self, take_actor_of(line, "forgets_in"));
    } else if (take_prefix(line, "revive_refusal")) {
        *found = word_fact(found->name, DC_NAMES_REASON,
                           dc_revive_refusal(world, self, take_actor_of(line, "revive_refusal")));
    } else if (take_prefix(line, "reviver")) {
        int32_t number = take_number(line, "number of the reviver", 1, DC_MAX_REVIVERS);
        NOTE(line, NOTE_FIELD, "reviver", {"of", .number = number});
        *found = actor_fact(found->name, dc_reviver(world, self, number - 1));
    } else if (take_prefix(line, "relation")) {
        found->type = FACT_RULE_WORD;
        found->set = DC_NAMES_RELATION;
        found->number = dc_relation_of(world, self, take_actor_of(line, "relation"));
    } else if (take_prefix(line, "distance")) {
        found->number = point_steps(actor->at, take_place(line));
    } else if (take_prefix(line, "chance")) {
        found->number = chance_to_hit(world, self, take_actor_of(line, "chance"));
    } else if (take_prefix(line, "may_strike")) {
        found->type = FACT_SWITCH;
        found->number = may_strike(world, self, take_actor_of(line, "may_strike"));
    } else if (take_prefix(line, "reaction")) {
        dc_cause cause = dc_cause_of(world, take_actor_of(line, "reaction"), NULL);
        found->type = FACT_RULE_WORD;
        found->set = DC_NAMES_REACTION;
        found->number = dc_reaction_to(world, &cause, self);
    } else if (take_prefix(line, "wrongful")) {
        dc_cause cause = dc_cause_of(world, take_actor_of(line, "wrongful"), NULL);
        found->type = FACT_SWITCH;
        found->number = dc_is_wrongful(world, &cause, self);
    } else if (take_if(line, "falls_in")) {
        *found = (fact){"falls_in", time_to_fall(world, self), .type = FACT_TIME};
    } else {
        return false;
    }
    return true;
}

static int list_fields(const game *game, const actor *actor, fact *facts)
{
    const dc_world *world = game->world;
    dc_actor self = actor->handle;
    const dc_actor_info *info = dc_get_actor(world, self);
    int32_t allowed = 0;
    int32_t hits = dc_friend_hits(world, self, game_player(game)->handle, &allowed);
    const fact plain[] = {
        {"hp", .number = info->hp},
        {"shield", .number = info->shield},
        {"mana", .number = actor_mana(game, actor)},
        {"max_mana", .number = actor_max_mana(game, actor)},
        /* To a script, a grudge against any team makes it hostile. */
        {"side", dc_has_grudge(world, self, DC_NONE) ? SIDE_HOSTILE : actor_team(game, actor),
         FACT_CHOICE, .names = side_names},
        {"state", info->state, FACT_RULE_WORD, .set = DC_NAMES_STATE},
        {"at", .place = actor->at, .type = FACT_PLACE},
        {"present", actor->present, .type = FACT_SWITCH},
        {"kind", actor->kind, FACT_CONTENT_WORD, .set = TABLE_CREATURE},
        {"role", info->role, FACT_RULE_WORD, .set = DC_NAMES_ROLE},
        {"owner", (int64_t)info->owner, .type = FACT_ACTOR},
        {"hits", .number = hits},
        {"allowed", .number = allowed},
        {"combat", dc_time_left(world, self, DC_TIMER_COMBAT) > 0, .type = FACT_SWITCH},
        {"bleedout", dc_time_left(world, self, DC_TIMER_BLEEDOUT), .type = FACT_TIME},
        {"next_bleedout", dc_time_left(world, self, DC_TIMER_NEXT_BLEEDOUT), .type = FACT_TIME},
        {"falls", .number = info->falls},
        {"revivers", .number = info->reviver_count},
        {"revive_left", dc_time_left(world, self, DC_TIMER_REVIVE), .type = FACT_TIME},
        {"revive_progress", .number = dc_revive_progress(world, self)},
        {"bubble_left", dc_time_left(world, self, DC_TIMER_BUBBLE), .type = FACT_TIME},
        {"invulnerable_left", dc_time_left(world, self, DC_TIMER_INVULNERABLE), .type = FACT_TIME},
        {"status_shield", .number = info->status_shield},
        {"damage", .number = info->damage},
        {"kills", .number = info->kills},
        {"team_damage", .number = info->team_damage},
        {"team_kills", .number = info->team_kills},
        {"neutral_damage", .number = info->neutral_damage},
        {"neutral_kills", .number = info->neutral_kills},
        {"self_damage", .number = info->self_damage},
        {"blocked_hits", .number = info->blocked_hits},
        {"strikes", .number = info->strikes},
        {"standing", dc_is_standing(world, self), .type = FACT_SWITCH},
        {"act", actor->act.kind, FACT_CHOICE, .names = act_kind_names},
        {"using", actor->act.item, FACT_CONTENT_WORD, .set = TABLE_ITEM},
        {"aim", .place = acts_aim(game, &actor->act, actor->at), .type = FACT_PLACE},
        {"wounds", .number = count_wounds(world, self)},
        {"statuses", .number = info->status_count},
        /* expect_actor() handles these; they are here so that a message can suggest them. */
        {"has", .number = 0},
        {"lacks", .number = 0},
        {"falls_in", .number = 0},
    };
    _Static_assert(COUNT_OF(plain) <= PLAIN_FIELDS, "the fields must fit");
    int count = COUNT_OF(plain);
    memcpy(facts, plain, sizeof plain);
    for (int32_t i = 0; i < dc_count(world, DC_NAMES_ATTRIBUTE); i++)
        facts[count++] = (fact){dc_name(world, DC_NAMES_ATTRIBUTE, i), dc_attribute(world, self, i),
                                .type = condition_attribute_type(i)};
    return count;
}

static void expect_status(line *line, const char *name, const actor *actor, bool wanted)
{
    fact found = {.name = line_peek(line)};
    found.number =
        dc_has_status(line->game->world, actor->handle, take_name_of(line, "has", DC_NAMES_STATUS));
    if (wanted && (line_has_operator(line) || strspn(line_peek(line), "0123456789") > 0)) {
        phrase subject;
        condition_expect(line, text_format(subject.text, sizeof subject.text, "%s has", name),
                         &found);
        return;
    }
    note_any(line, "has", wanted);
    if (wanted != (found.number > 0))
        line_fail(line, "expected %s to %s %s, found %d", name, wanted ? "have" : "lack",
                  found.name, (int)found.number);
}

void expect_actor(line *line)
{
    const char *name = line_peek(line);
    const actor *actor = take_actor(line);
    fact facts[PLAIN_FIELDS + DC_MAX_ATTRIBUTES];
    int count = list_fields(line->game, actor, facts);
    NOTE(line, NOTE_SUBJECT, "actor", actor_fact("actor", actor->handle));
    do {
        fact dotted;
        if (take_if(line, "has"))
            expect_status(line, name, actor, true);
        else if (take_if(line, "lacks"))
            expect_status(line, name, actor, false);
        else if (take_dotted_field(line, actor, &dotted))
            condition_expect(line, name, &dotted);
        else
            condition_expect(line, name, condition_take_field(line, facts, count));
    } while (line_has_more(line));
}

void expect_actor_wound(line *line)
{
    dc_actor actor = take_actor(line)->handle;
    int32_t number = take_number(line, "number of the wound", 1, DC_MAX_AMOUNT);
    const dc_wound *wound = dc_recap(line->game->world, actor, number - 1);
    if (!wound) {
        line_fail(line, "expected at least %d wounds, found %d", number,
                  count_wounds(line->game->world, actor));
        return;
    }
    const fact facts[] = {
        {"source", (int64_t)wound->cause.instigator, .type = FACT_ACTOR},
        {"weapon", .type = FACT_TEXT, .text = wound->cause.source},
        {"amount", .number = wound->amount},
        {"relation", wound->relation, FACT_RULE_WORD, .set = DC_NAMES_RELATION},
        {"kind", wound->kind, FACT_RULE_WORD, .set = DC_NAMES_KIND},
        {"status", wound->status, FACT_RULE_WORD, .set = DC_NAMES_STATUS},
        {"time", wound->time, .type = FACT_TIME},
    };
    NOTE(line, NOTE_SUBJECT, "wound", actor_fact("actor", actor), {"number", .number = number});
    condition_expect_each(line, "the wound's", facts, COUNT_OF(facts));
}

void expect_actor_attempt(line *line)
{
    dc_actor actor = take_actor(line)->handle;
    dc_act act = (dc_act)take_rule_word(line, DC_NAMES_ACT);
    const char *ability = line_has_operand(line) ? take_word(line, "ability") : NULL;
    const dc_verdict *verdict = dc_ask(line->game->world, actor, act, ability);
    if (!verdict) {
        line_answer(line, DC_ERROR_ARGUMENT);
        return;
    }
    const fact facts[] = {
        {"answer", verdict->answer, FACT_RULE_WORD, .set = DC_NAMES_ANSWER},
        {"status", verdict->status, FACT_RULE_WORD, .set = DC_NAMES_STATUS},
        {"attack", .number = verdict->attack_percent},
        {"accuracy", .number = verdict->accuracy},
    };
    NOTE(line, NOTE_SUBJECT, "attempt", actor_fact("actor", actor),
         word_fact("act", DC_NAMES_ACT, act), text_fact("ability", ability));
    condition_expect_each(line, "the attempt's", facts, COUNT_OF(facts));
}
