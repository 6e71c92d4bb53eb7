/* Reads conditions and tests facts against them. A fact's type says how the wanted value is
 * read, whether < and > apply to it, and how the value that was found is shown. */
#include "script/condition.h"

#include <string.h>

#include "base/text.h"
#include "script/line.h"

static const char *const comparison_names[] = {
    [EQUAL] = "=", [UNEQUAL] = "!=",  [LESS] = "<", [AT_MOST] = "<=",
    [MORE] = ">",  [AT_LEAST] = ">=", NULL};

const fact *condition_take_field(line *line, const fact *facts, int count)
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
    bool has_order =
        like->type == FACT_NUMBER || like->type == FACT_MILLISECONDS || like->type == FACT_TIME;
    if (found != EQUAL && found != UNEQUAL && !has_order)
        line_reject(line, "%s has no order, so only = and != apply", like->name);
    return found < 0 ? EQUAL : (comparison)found;
}

/* A kind of creature matches any of that kind, unless an actor has the same name. */
static void take_actor_condition(line *line, condition *condition)
{
    const char *name = line_peek(line);
    if (!names_find(&line->scenario->names, name)) {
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

static int64_t take_as_number(line *line, const fact *like)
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

fact condition_take_value(line *line, const fact *like)
{
    fact value = *like;
    if (like->type == FACT_PLACE)
        value.place = take_place(line);
    else
        value.number = take_as_number(line, like);
    return value;
}

condition condition_take(line *line, const fact *like)
{
    condition condition = {*like, take_comparison(line, like), NO_REFERENCE};
    condition.wanted.number = 0;
    if (like->type == FACT_TEXT)
        condition.wanted.text = take_word(line, like->name);
    else if (like->type == FACT_ACTOR)
        take_actor_condition(line, &condition);
    else
        condition.wanted = condition_take_value(line, like);
    if (condition.kind == NO_REFERENCE)
        NOTE(line, NOTE_CONDITION, comparison_names[condition.comparison], condition.wanted);
    else
        NOTE(line, NOTE_CONDITION, "=", text_fact("creature", NULL));
    return condition;
}

static bool is_same(const game *game, const condition *condition, const fact *found)
{
    if (found->type == FACT_TEXT)
        return text_equal(found->text, condition->wanted.text);
    if (found->type == FACT_PLACE)
        return point_equal(found->place, condition->wanted.place);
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

phrase condition_phrase(const scenario *scenario, const fact *fact)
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
        return names_phrase(&scenario->names, scenario->game, (dc_actor)fact->number);
    case FACT_PLACE:
        if (fact->place.x >= 0)
            text_format(result.text, sizeof result.text, "%d,%d", fact->place.x, fact->place.y);
        return result;
    default:
        text_copy(result.text, sizeof result.text, fact_word(scenario->game, fact));
        return result;
    }
}

void condition_expect(line *line, const char *subject, const fact *found)
{
    if (!found)
        return;
    condition condition = condition_take(line, found);
    if (line->verdict == VERDICT_FINE && !condition_holds(line->game, &condition, found))
        line_fail(line, "expected %s %s %s %s, found %s", subject, found->name,
                  comparison_names[condition.comparison], line->words[line->next - 1].text,
                  condition_phrase(line->scenario, found).text);
}

void condition_expect_each(line *line, const char *subject, const fact *facts, int count)
{
    do
        condition_expect(line, subject, condition_take_field(line, facts, count));
    while (line_has_more(line));
}
