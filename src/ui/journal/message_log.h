/* The messages that the player has been shown. */
#ifndef UI_JOURNAL_MESSAGE_LOG_H
#define UI_JOURNAL_MESSAGE_LOG_H

#include "base/list.h"
#include "ui/draw/colour.h"

enum { MESSAGE_LIMIT = 200, MESSAGE_SIZE = 1024 };

typedef enum tone {
    TONE_PLAIN,
    TONE_QUIET,
    TONE_GOOD,
    TONE_WARNING,
    TONE_DANGER,
    TONE_TEAM,
    TONE_SPEECH,
    TONE_NEWS,
} tone;

style tone_style(tone tone);

typedef struct message {
    char *text;
    int32_t tone;
    int32_t turn;
    int32_t repeats; /* from 1 */
} message;

typedef struct message_log {
    LIST(message) messages; /* the oldest first */
    int32_t fresh;          /* how many of the last messages came since the player's last command */
} message_log;

/* Adds a message, or counts it if it repeats a fresh one or the last. */
void message_log_add(message_log *log, int32_t turn, tone tone, const char *text);

/* Removes the last message, if it has this text. */
void message_log_retract(message_log *log, const char *text);

#endif
