/* Searches the events since the last block of expectations. */
#include <string.h>

#include "base/hash.h"
#include "script/fact.h"
#include "script/statements.h"

enum { PATTERN_KEYS = WORD_LIMIT / 2, ANY_TYPE = -1 };

typedef struct pattern {
    const char *type; /* NULL for any */
    const event_key *keys[PATTERN_KEYS];
    condition conditions[PATTERN_KEYS];
    int key_count;
    bool counted;
    condition count;
    dc_actor target; /* if it names just one */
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

static bool may_have(int type, const event_key *key)
{
    return type == ANY_TYPE || event_may_have(type, key);
}

static const event_key *take_event_key(line *line, int type)
{
    const event_key *key;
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

static void take_pair(line *line, pattern *pattern, int type)
{
    const event_key *key = take_event_key(line, type);
    fact like;
    event_fact(line->game, NULL, key, &like);
    condition condition = take_condition(line, &like);
    if (strcmp(key->name, "target") == 0 && condition.comparison == EQUAL)
        pattern->target = (dc_actor)condition.wanted.number;
    pattern->keys[pattern->key_count] = key;
    pattern->conditions[pattern->key_count++] = condition;
}

static void take_pattern(line *line, pattern *pattern)
{
    int type = take_type(line);
    pattern->type = type == ANY_TYPE ? NULL : event_name_at(type);
    pattern->key_count = 0;
    pattern->counted = false;
    pattern->target = DC_NOBODY;
    while (line_has_more(line)) {
        if (take_if(line, "count")) {
            pattern->count = take_condition(line, &(fact){.name = "count"});
            pattern->counted = true;
        } else {
            take_pair(line, pattern, type);
        }
    }
}

static bool matches(const game *game, const pattern *pattern, const game_event *event)
{
    if (pattern->type && strcmp(event_name(event), pattern->type) != 0)
        return false;
    for (int i = 0; i < pattern->key_count; i++) {
        fact found;
        if (!event_fact(game, event, pattern->keys[i], &found) ||
            !condition_holds(game, &pattern->conditions[i], &found))
            return false;
    }
    return true;
}

static int32_t *head_of(const window *window, dc_actor target)
{
    return &window->heads.items[hash_number(HASH_START, target) % (uint64_t)window->heads.count];
}

/* So that a line for each of many actors does not read the events of them all. */
static void chain_by_target(window *window)
{
    int32_t count = window->events.count;
    if (window->links.count == count)
        return;
    LIST_RESERVE(window->heads, count);
    LIST_RESERVE(window->links, count);
    window->heads.count = window->links.count = count;
    memset(window->heads.items, 0, (size_t)count * sizeof *window->heads.items);
    for (int32_t i = count - 1; i >= 0; i--) {
        int32_t *head = head_of(window, window->events.items[i].target);
        window->links.items[i] = *head;
        *head = i + 1;
    }
}

/* The index after this one that is worth a look, from -1; and -1 after the last. */
static int32_t next_candidate(const window *window, const pattern *pattern, int32_t index)
{
    if (pattern->target == DC_NOBODY || window->events.count == 0)
        return index + 1 < window->events.count ? index + 1 : -1;
    return (index < 0 ? *head_of(window, pattern->target) : window->links.items[index]) - 1;
}

static int32_t count_matches(line *line, const pattern *pattern, const game_event **last)
{
    window *window = &line->runner->window;
    int32_t count = 0;
    chain_by_target(window);
    for (int32_t i = -1; (i = next_candidate(window, pattern, i)) >= 0;) {
        if (!matches(line->game, pattern, &window->events.items[i]))
            continue;
        *last = &window->events.items[i];
        if (++count == 1 && !pattern->counted)
            break;
    }
    return count;
}

void expect_event(line *line, bool wanted)
{
    pattern pattern;
    take_pattern(line, &pattern);
    if (pattern.counted && !wanted)
        line_reject(line, "'no event' takes no count");
    if (!line_is_whole(line))
        return;
    const game_event *last = NULL;
    fact count = {.number = count_matches(line, &pattern, &last)};
    const char *expected = line->statement->text + strlen("expect ");
    if (pattern.counted ? !condition_holds(line->game, &pattern.count, &count) : wanted && !last)
        line_fail(line, "expected %.300s, found %d among %d events", expected, (int)count.number,
                  line->runner->window.events.count);
    else if (!wanted && last)
        line_fail(line, "expected %.150s, found %s", expected,
                  event_wording(line->runner, last).text);
}
