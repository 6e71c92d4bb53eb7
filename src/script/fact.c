/* Reads conditions, and tests facts against them. */
#include "script/fact.h"

#include <string.h>

#include "base/text.h"
#include "script/statements.h"

static const char *const comparison_names[] = {"=", "!=", "<", "<=", ">", ">=", NULL};

const fact *take_fact(line *line, const fact *facts, int count)
{
    for (int i = 0; i < count; i++)
        if (take_if(line, facts[i].name))
            return &facts[i];
    nearest search = {.typed = take_word(line, "field")};
    for (int i = 0; i < count; i++)
        nearest_offer(&search, facts[i].name);
    line_reject_unknown(line, "field", &search);
    return NULL;
}

static comparison take_comparison(line *line, const fact *like)
{
    if (!line_has_operator(line) || take_if(line, "=="))
        return EQUAL;
    int found = take_choice(line, comparison_names, "comparison");
    if (found > UNEQUAL && like->type > FACT_TIME)
        line_reject(line, "%s has no order, so only = and != apply", like->name);
    return found < 0 ? EQUAL : (comparison)found;
}

/* A kind that is nobody's name stands for all its creatures. */
static void take_actor_condition(line *line, condition *condition)
{
    const char *name = line_peek(line);
    if (!cast_find(&line->runner->cast, name)) {
        condition->kind = content_find(line->game->content, TABLE_CREATURE, name);
        if (condition->kind != NO_REFERENCE) {
            line->next++;
            return;
        }
        if (take_if(line, "none") || take_if(line, "nobody"))
            return;
    }
    condition->wanted.number = (int64_t)take_handle(line);
}

int64_t take_fact_value(line *line, const fact *like)
{
    const char *next = line_peek(line);
    bool has_unit = next[strspn(next, "+-0123456789")] != '\0';
    if (like->type == FACT_TIME || (like->type == FACT_MILLISECONDS && has_unit))
        return take_if(line, "forever")
                   ? DC_FOREVER
                   : take_quantity(line, QUANTITY_TIME, like->name, 0, DC_MAX_TIME);
    switch (like->type) {
    case FACT_SWITCH:
        return take_switch(line, like->name);
    case FACT_PLACE:
        return place_number(take_place(line));
    case FACT_RULE_WORD:
        if (take_if(line, "none"))
            return dc_find(line->game->world, (dc_names)like->set, "none");
        return take_rule_word(line, (dc_names)like->set);
    case FACT_CONTENT_WORD:
        return take_if(line, "none") ? NO_REFERENCE : take_content(line, (table)like->set);
    case FACT_CHOICE:
        return take_choice(line, like->names, like->name);
    default:
        return take_quantity(line, strchr(next, '%') ? QUANTITY_PERCENT : QUANTITY_NUMBER,
                             like->name, -DC_MAX_TIME, DC_MAX_TIME);
    }
}

condition take_condition(line *line, const fact *like)
{
    condition condition = {*like, take_comparison(line, like), NO_REFERENCE};
    condition.wanted.number = 0;
    if (like->type == FACT_TEXT)
        condition.wanted.text = take_word(line, like->name);
    else if (like->type == FACT_ACTOR)
        take_actor_condition(line, &condition);
    else
        condition.wanted.number = take_fact_value(line, like);
    return condition;
}

static bool is_same(const game *game, const condition *condition, const fact *found)
{
    if (found->type == FACT_TEXT)
        return text_equal(found->text, condition->wanted.text);
    if (condition->kind == NO_REFERENCE)
        return found->number == condition->wanted.number;
    const actor *actor = game_actor(game, (dc_actor)found->number);
    return actor && actor->kind == condition->kind;
}

bool condition_holds(const game *game, const condition *condition, const fact *found)
{
    switch (condition->comparison) {
    case LESS:
        return found->number < condition->wanted.number;
    case AT_MOST:
        return found->number <= condition->wanted.number;
    case MORE:
        return found->number > condition->wanted.number;
    case AT_LEAST:
        return found->number >= condition->wanted.number;
    default:
        return is_same(game, condition, found) == (condition->comparison == EQUAL);
    }
}

static const char *fact_word(const game *game, const fact *fact)
{
    if (fact->type == FACT_TEXT)
        return fact->text;
    if (fact->number < 0)
        return "none";
    if (fact->type == FACT_RULE_WORD)
        return dc_name(game->world, (dc_names)fact->set, (int32_t)fact->number);
    if (fact->type == FACT_CONTENT_WORD)
        return content_id(game->content, fact->set, (int32_t)fact->number);
    return fact->names[fact->number];
}

phrase fact_phrase(const runner *runner, const fact *fact)
{
    phrase result = {"nowhere"};
    switch (fact->type) {
    case FACT_NUMBER:
    case FACT_MILLISECONDS:
        return quantity_format(QUANTITY_NUMBER, fact->number);
    case FACT_TIME:
        return fact->number == DC_FOREVER ? (phrase){"forever"}
                                          : quantity_format(QUANTITY_TIME, fact->number);
    case FACT_SWITCH:
        return quantity_format(QUANTITY_SWITCH, fact->number);
    case FACT_ACTOR:
        return handle_phrase(runner, (dc_actor)fact->number);
    case FACT_PLACE:
        if (fact->number >= 0)
            text_format(result.text, sizeof result.text, "%d,%d", (int)(fact->number & INT32_MAX),
                        (int)(fact->number >> 32));
        return result;
    default:
        text_copy(result.text, sizeof result.text, fact_word(runner->game, fact));
        return result;
    }
}

void expect_fact(line *line, const char *subject, const fact *found)
{
    if (!found)
        return;
    condition condition = take_condition(line, found);
    if (line->verdict == VERDICT_FINE && !condition_holds(line->game, &condition, found))
        line_fail(line, "expected %s %s %s %s, found %s", subject, found->name,
                  comparison_names[condition.comparison], line->words[line->next - 1].text,
                  fact_phrase(line->runner, found).text);
}

void expect_facts(line *line, const char *subject, const fact *facts, int count)
{
    do
        expect_fact(line, subject, take_fact(line, facts, count));
    while (line_has_more(line));
}

bool event_fact(const game *game, const game_event *event, const event_key *key, fact *found)
{
    static const fact_type types[] = {
        [VALUE_NUMBER] = FACT_NUMBER,       [VALUE_SWITCH] = FACT_SWITCH,
        [VALUE_ACTOR] = FACT_ACTOR,         [VALUE_PLACE] = FACT_PLACE,
        [VALUE_RULE_WORD] = FACT_RULE_WORD, [VALUE_CONTENT_WORD] = FACT_CONTENT_WORD,
        [VALUE_TEXT] = FACT_TEXT,
    };
    event_value value = {0};
    *found = (fact){.name = key->name, .type = types[key->type], .set = key->set};
    if (key == event_key_at(0))
        found->type = FACT_TIME;
    if (!event || !event_read(game, event, key, &value))
        return false;
    found->text = value.word;
    if (key->type == VALUE_PLACE)
        found->number = place_number(value.place);
    else
        found->number = key->type == VALUE_ACTOR ? (int64_t)value.actor : value.number;
    return true;
}
