/* A bounded list of messages. A repeated message is counted instead of added, and the oldest is
 * dropped when the list is full. */
#include "ui/journal/message_log.h"

#include <stdlib.h>
#include <string.h>

style tone_style(tone tone)
{
    static const style styles[] = {
        [TONE_PLAIN] = {COLOUR_TEXT, COLOUR_NONE, 0},
        [TONE_QUIET] = {COLOUR_DIM, COLOUR_NONE, 0},
        [TONE_GOOD] = {COLOUR_GOOD, COLOUR_NONE, 0},
        [TONE_WARNING] = {COLOUR_WARNING, COLOUR_NONE, 0},
        [TONE_DANGER] = {COLOUR_DANGER, COLOUR_NONE, BOLD},
        [TONE_TEAM] = {COLOUR_TEAM, COLOUR_NONE, BOLD},
        [TONE_SPEECH] = {COLOUR_FRIEND, COLOUR_NONE, 0},
        [TONE_NEWS] = {COLOUR_TITLE, COLOUR_NONE, 0},
    };
    return styles[tone];
}

/* Finds the same text in the last message or among the fresh ones. */
static message *find_repeat(message_log *log, const char *text)
{
    int32_t count = log->messages.count;
    for (int32_t back = 1; back <= count && (back == 1 || back <= log->fresh); back++)
        if (strcmp(log->messages.items[count - back].text, text) == 0)
            return &log->messages.items[count - back];
    return NULL;
}

void message_log_add(message_log *log, int32_t turn, tone tone, const char *text)
{
    message *repeat = find_repeat(log, text);
    if (repeat) {
        repeat->repeats += repeat->repeats < INT32_MAX;
        repeat->turn = turn;
        log->fresh += !log->fresh;
        return;
    }
    if (log->messages.count >= MESSAGE_LIMIT) {
        free(log->messages.items[0].text);
        LIST_REMOVE(log->messages, 0);
    }
    LIST_PUSH(log->messages, (message){duplicate_text(text), tone, turn, 1});
    log->fresh += log->fresh < MESSAGE_LIMIT;
}

void message_log_retract(message_log *log, const char *text)
{
    int32_t last = log->messages.count - 1;
    if (last < 0 || strcmp(log->messages.items[last].text, text) != 0)
        return;
    free(log->messages.items[last].text);
    log->messages.count--;
    log->fresh -= log->fresh > 0;
}
