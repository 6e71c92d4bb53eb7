/* What the screen remembers: messages and hits. */
#include "ui/journal.h"

#include <stdlib.h>
#include <string.h>

/* ---- Messages -------------------------------------------------------------------------------- */
/* A bounded list of messages. A repeated message is counted instead of added, and the oldest is
 * dropped when the list is full. */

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

/* ---- Hits ------------------------------------------------------------------------------------ */
/* A bounded list of hits. When it is full, the hit with the greatest age for its weight is
 * dropped. */

bool hit_record_is_non_hostile(const hit_record *hit)
{
    return hit->relation != DC_RELATION_HOSTILE && hit->relation != DC_RELATION_NONE;
}

/* A hit that turned somebody hostile weighs most, so that a fight full of ticks does not push it
 * out. */
static int hit_weight(const hit_record *hit)
{
    if (hit->response == RESPONSE_TURNS)
        return 100;
    if (hit->response == RESPONSE_FORGIVES)
        return 40;
    bool among_friends = hit_record_is_non_hostile(hit) && !hit->healed;
    if (hit->by_player && among_friends)
        return hit->kind == DC_KIND_DOT && hit->fate == FATE_STANDS ? 4 : 40;
    if (hit->fate != FATE_STANDS)
        return 8; /* whoever's it is, so that the kill feed has the latest */
    return hit->kind == DC_KIND_DOT ? 1 : hit->by_player || among_friends ? 8 : 2;
}

void hit_history_add(hit_history *history, const hit_record *hit)
{
    int32_t count = history->hits.count;
    if (count >= HIT_HISTORY_LIMIT) {
        int32_t stalest = 0;
        for (int32_t index = 1; index < count; index++)
            if ((int64_t)(count - index) * hit_weight(&history->hits.items[stalest]) >
                (int64_t)(count - stalest) * hit_weight(&history->hits.items[index]))
                stalest = index;
        LIST_REMOVE(history->hits, stalest);
    }
    LIST_PUSH(history->hits, *hit);
    history->added++;
}

void hit_history_retract(hit_history *history, int64_t added)
{
    for (; history->added > added; history->added--)
        history->hits.count -= history->hits.count > 0;
}

/* ---- The journal ----------------------------------------------------------------------------- */
/* The schema of a saved journal. Its keys are flat, unlike the struct, and are part of the save
 * format. */

static const char *const tone_names[] = {"plain", "quiet",  "good", "warning", "danger",
                                         "team",  "speech", "news", NULL};

static const field message_fields[] = {
    {FIELD(message, text, FIELD_TEXT), .required = true, .max = MESSAGE_SIZE},
    {FIELD(message, tone, FIELD_CHOICE), .names = tone_names},
    {FIELD(message, turn, FIELD_NUMBER), .max = INT32_MAX},
    {FIELD(message, repeats, FIELD_NUMBER), .min = 1, .max = INT32_MAX, .preset = 1},
};

#define AMOUNT(member)                                                                             \
    {                                                                                              \
        FIELD(hit_record, member, FIELD_NUMBER), .max = INT32_MAX                                  \
    }

static const field hit_fields[] = {
    AMOUNT(turn),
    {FIELD(hit_record, source, FIELD_NAME)},
    {FIELD(hit_record, target, FIELD_NAME)},
    {FIELD(hit_record, weapon, FIELD_NAME)},
    {FIELD(hit_record, mode, FIELD_NAME)},
    {FIELD(hit_record, role, FIELD_NAME)},
    {FIELD(hit_record, element, FIELD_NAME)},
    {FIELD(hit_record, statuses, FIELD_NAME)},
    {FIELD(hit_record, perks, FIELD_NAME)},
    {FIELD(hit_record, perk_percent, FIELD_NUMBER), .min = -INT32_MAX, .max = INT32_MAX},
    {FIELD(hit_record, rider, FIELD_BOOL)},
    {FIELD(hit_record, relation, FIELD_NUMBER), .max = DC_RELATION_NONE},
    {FIELD(hit_record, kind, FIELD_NUMBER), .max = DC_KINDS - 1},
    AMOUNT(base),
    AMOUNT(after_falloff),
    AMOUNT(after_policy),
    AMOUNT(after_gates),
    AMOUNT(after_element),
    AMOUNT(after_defense),
    AMOUNT(after_shield),
    AMOUNT(applied),
    AMOUNT(policy),
    AMOUNT(element_factor),
    {FIELD(hit_record, gate, FIELD_NUMBER), .max = DC_REASON_CANCELLED},
    {FIELD(hit_record, blocked, FIELD_BOOL)},
    {FIELD(hit_record, healed, FIELD_BOOL)},
    {FIELD(hit_record, by_player, FIELD_BOOL)},
    AMOUNT(push),
    {FIELD(hit_record, fate, FIELD_NUMBER), .max = FATE_KILLED},
    {FIELD(hit_record, response, FIELD_NUMBER), .max = RESPONSE_TURNS},
    AMOUNT(hits),
    AMOUNT(allowed),
    {FIELD(hit_record, offence, FIELD_NUMBER), .max = DC_OFFENCE_SAME_ACTION},
    {FIELD(hit_record, who, FIELD_BITS)},
    {FIELD(hit_record, in_combat, FIELD_BOOL)},
    {FIELD(hit_record, witnessed, FIELD_BOOL)},
};

static const field glow_fields[] = {
    {FIELD(glow, centre, FIELD_RECORD), .record = &point_schema},
    {FIELD_LIST(glow, rows, FIELD_NUMBER), .max = INT32_MAX},
};

static const char *const half_names[] = {"none", "first", "second", NULL};

static const field half_fields[] = {
    {FIELD(half_result, mode, FIELD_NAME)},
    {FIELD(half_result, won, FIELD_BOOL)},
    {FIELD(half_result, death, FIELD_NAME)},
    {FIELD(half_result, saved, FIELD_NUMBER), .max = INT32_MAX},
    {FIELD_LIST(half_result, deeds, FIELD_NUMBER), .max = INT32_MAX},
};

static const retired_key half_retired[] = {{"turns", "leave it out"}, {0}};

static const schema half_schema = SCHEMA_RETIRING(half_result, half_fields, half_retired);
static const schema glow_schema = SCHEMA(glow, glow_fields);
static const schema message_schema = SCHEMA(message, message_fields);
static const schema hit_schema = SCHEMA(hit_record, hit_fields);

static const field journal_fields[] = {
    {FIELD_OF("messages", journal, log.messages, FIELD_RECORD, FORM_LIST),
     .record = &message_schema},
    {FIELD_OF("hits", journal, history.hits, FIELD_RECORD, FORM_LIST), .record = &hit_schema},
    {FIELD_AS("fresh", journal, log.fresh, FIELD_NUMBER), .max = MESSAGE_LIMIT},
    {FIELD_AS("camera", journal, map.camera, FIELD_RECORD), .record = &point_schema},
    {FIELD_AS("glow", journal, map.glow, FIELD_RECORD), .record = &glow_schema},
    {FIELD(journal, half, FIELD_CHOICE), .names = half_names},
    {FIELD(journal, first, FIELD_RECORD), .record = &half_schema},
};

static const retired_key journal_retired[] = {{"floaters", "leave it out"}, {0}};

const schema journal_schema = SCHEMA_RETIRING(journal, journal_fields, journal_retired);
