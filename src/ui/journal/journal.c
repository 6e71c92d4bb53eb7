/* The message log and the record of hits, and the form in which they are saved. */
#include "ui/journal/journal.h"

#include <string.h>

static const char *const tone_names[] = {"plain", "quiet",  "good", "warning", "danger",
                                         "team",  "speech", "news", NULL};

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
    {FIELD(hit_record, in_combat, FIELD_BOOL)},
    {FIELD(hit_record, witnessed, FIELD_BOOL)},
};

static const field floater_fields[] = {
    {FIELD(floater, at, FIELD_RECORD), .record = &point_schema},
    {FIELD(floater, amount, FIELD_NUMBER), .min = -DC_MAX_AMOUNT, .max = DC_MAX_AMOUNT},
    {FIELD(floater, tone, FIELD_CHOICE), .names = tone_names},
};

static const field glow_fields[] = {
    {FIELD(glow, centre, FIELD_RECORD), .record = &point_schema},
    {FIELD_LIST(glow, rows, FIELD_NUMBER), .max = INT32_MAX},
};

static const schema glow_schema = SCHEMA(glow, glow_fields);
static const schema floater_schema = SCHEMA(floater, floater_fields);
static const schema message_schema = SCHEMA(message, message_fields);
static const schema hit_schema = SCHEMA(hit_record, hit_fields);

static const field journal_fields[] = {
    {FIELD_LIST(journal, messages, FIELD_RECORD), .record = &message_schema},
    {FIELD_LIST(journal, hits, FIELD_RECORD), .record = &hit_schema},
    {FIELD_LIST(journal, floaters, FIELD_RECORD), .record = &floater_schema},
    {FIELD(journal, fresh, FIELD_NUMBER), .max = JOURNAL_MESSAGES},
    {FIELD(journal, camera, FIELD_RECORD), .record = &point_schema},
    {FIELD(journal, glow, FIELD_RECORD), .record = &glow_schema},
};

const schema journal_schema = SCHEMA(journal, journal_fields);

/* The last message, or one of this command's, that says the same. */
static message *find_repeat(journal *journal, const char *text)
{
    int32_t count = journal->messages.count;
    for (int32_t back = 1; back <= count && (back == 1 || back <= journal->fresh); back++)
        if (strcmp(journal->messages.items[count - back].text, text) == 0)
            return &journal->messages.items[count - back];
    return NULL;
}

void journal_add(journal *journal, int32_t turn, tone tone, const char *text)
{
    message *repeat = find_repeat(journal, text);
    if (repeat) {
        repeat->repeats += repeat->repeats < INT32_MAX;
        repeat->turn = turn;
        journal->fresh += !journal->fresh;
        return;
    }
    if (journal->messages.count >= JOURNAL_MESSAGES) {
        free(journal->messages.items[0].text);
        LIST_REMOVE(journal->messages, 0);
    }
    LIST_PUSH(journal->messages, (message){duplicate_text(text), tone, turn, 1});
    journal->fresh += journal->fresh < JOURNAL_MESSAGES;
}

void journal_retract(journal *journal, const char *text)
{
    int32_t last = journal->messages.count - 1;
    if (last < 0 || strcmp(journal->messages.items[last].text, text) != 0)
        return;
    free(journal->messages.items[last].text);
    journal->messages.count--;
    journal->fresh -= journal->fresh > 0;
}

/* How long a hit deserves to be kept: what turned somebody must outlast a whole fight of ticks. */
static int hit_weight(const hit_record *hit)
{
    if (hit->response == RESPONSE_TURNS)
        return 100;
    if (hit->response == RESPONSE_FORGIVES)
        return 40;
    bool among_friends = hit->relation < DC_RELATION_HOSTILE && !hit->healed;
    return hit->kind == DC_KIND_DOT ? 1 : hit->by_player || among_friends ? 8 : 2;
}

void journal_add_hit(journal *journal, const hit_record *hit)
{
    int32_t count = journal->hits.count;
    if (count >= JOURNAL_HITS) {
        int32_t stalest = 0;
        for (int32_t index = 1; index < count; index++)
            if ((int64_t)(count - index) * hit_weight(&journal->hits.items[stalest]) >
                (int64_t)(count - stalest) * hit_weight(&journal->hits.items[index]))
                stalest = index;
        LIST_REMOVE(journal->hits, stalest);
    }
    LIST_PUSH(journal->hits, *hit);
    journal->hits_added++;
}

void journal_retract_hits(journal *journal, int64_t added)
{
    for (; journal->hits_added > added; journal->hits_added--)
        journal->hits.count -= journal->hits.count > 0;
}
