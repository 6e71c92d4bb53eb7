/* Reads the rest of the line as a pattern, which is a type of event and conditions on its keys,
 * and counts the events in the scenario's window that match it. */
#include "script/expect/expect_event.h"

#include <string.h>

#include "base/text.h"
#include "script/expect/condition.h"
#include "script/scenario/note.h"
#include "store/event_log.h"

enum { PATTERN_KEYS = WORD_LIMIT / 2, ANY_TYPE = -1 };

typedef struct pattern {
    const char *type; /* NULL for any */
    const fact *keys[PATTERN_KEYS];
    condition conditions[PATTERN_KEYS];
    int key_count;
    bool counted;
    condition count;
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
        } else {
            const fact *key = take_event_key(line, type);
            pattern->keys[pattern->key_count] = key;
            pattern->conditions[pattern->key_count++] = condition_take(line, key);
        }
    }
}

static bool matches(const game *game, const pattern *pattern, const game_event *event)
{
    if (pattern->type && strcmp(event_name(event), pattern->type) != 0)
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

void expect_event(line *line, bool wanted)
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
    for (int32_t i = 0;
         (pattern.counted || !count.number) && window_read(&line->scenario->window, i, &event); i++)
        count.number += matches(line->game, &pattern, &event);
    const char *expected = line->statement->text + strlen("expect ");
    if (pattern.counted ? !condition_holds(line->game, &pattern.count, &count)
                        : wanted && !count.number)
        line_fail(line, "expected %.300s, found %d among %d events", expected, (int)count.number,
                  line->scenario->window.count);
    else if (!wanted && count.number)
        line_fail(line, "expected %.150s, found %s", expected,
                  expect_event_wording(line->scenario, &event).text);
}
