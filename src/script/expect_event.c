/* Searches the events since the last block of expectations. */
#include <string.h>

#include "base/hash.h"
#include "base/text.h"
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
    dc_actor parties[PARTIES]; /* where it names just one */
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
    static const char *const parties[] = {[BY_SOURCE] = "source", [BY_TARGET] = "target", NULL};
    const event_key *key = take_event_key(line, type);
    fact like;
    event_fact(line->game, NULL, key, &like);
    condition condition = take_condition(line, &like);
    int party = text_find(parties, key->name);
    if (party >= 0 && condition.comparison == EQUAL)
        pattern->parties[party] = (dc_actor)condition.wanted.number;
    pattern->keys[pattern->key_count] = key;
    pattern->conditions[pattern->key_count++] = condition;
}

static void take_pattern(line *line, pattern *pattern)
{
    int type = take_type(line);
    pattern->type = type == ANY_TYPE ? NULL : event_name_at(type);
    pattern->key_count = 0;
    pattern->counted = false;
    pattern->parties[BY_SOURCE] = pattern->parties[BY_TARGET] = DC_NOBODY;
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

static chain *bucket_of(const chains *chains, dc_actor actor)
{
    return &chains->buckets.items[hash_number(HASH_START, actor) % (uint64_t)chains->buckets.count];
}

static void link_events(window *window, int party)
{
    chains *chains = &window->chains[party];
    int32_t count = window->events.count;
    LIST_RESERVE(chains->buckets, count);
    LIST_RESERVE(chains->links, count);
    chains->buckets.count = chains->links.count = count;
    memset(chains->buckets.items, 0, (size_t)count * sizeof *chains->buckets.items);
    for (int32_t i = count - 1; i >= 0; i--) {
        const game_event *event = &window->events.items[i];
        chain *bucket = bucket_of(chains, party == BY_SOURCE ? event->source : event->target);
        chains->links.items[i] = bucket->first;
        *bucket = (chain){i + 1, bucket->length + 1};
    }
}

/* So that a line for each of many actors does not read the events of them all. Without `links`,
 * the chain is every event in turn. */
static chain shortest_chain(window *window, const pattern *pattern, const int32_t **links)
{
    chain shortest = {1, window->events.count};
    for (int party = 0; party < PARTIES && shortest.length > 0; party++) {
        const chains *chains = &window->chains[party];
        if (pattern->parties[party] == DC_NOBODY)
            continue;
        if (chains->links.count != window->events.count)
            link_events(window, party);
        const chain *bucket = bucket_of(chains, pattern->parties[party]);
        if (bucket->length < shortest.length) {
            shortest = *bucket;
            *links = chains->links.items;
        }
    }
    return shortest;
}

static int32_t count_matches(line *line, const pattern *pattern, const game_event **last)
{
    window *window = &line->runner->window;
    const int32_t *links = NULL;
    chain rest = shortest_chain(window, pattern, &links);
    int32_t count = 0;
    for (int32_t i = rest.first - 1; rest.length-- > 0; i = links ? links[i] - 1 : i + 1) {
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
    pattern pattern = {0};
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
