/* The schema of a saved journal. Its keys are flat, unlike the struct, and are part of the save
 * format. */
#include "ui/journal/journal.h"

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
