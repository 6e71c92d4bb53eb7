#include "core/codec.h"

#include "base/hash.h"

static void fail(codec *codec, dc_error error)
{
    if (codec->error == DC_OK)
        codec->error = error;
}

static void put_byte(codec *codec, uint64_t byte)
{
    if (codec->out)
        codec->out[codec->at] = (unsigned char)byte;
    codec->at++;
}

static unsigned char take_byte(codec *codec)
{
    if (codec->at >= codec->size)
        fail(codec, DC_ERROR_SNAPSHOT);
    return codec->error == DC_OK ? codec->in[codec->at++] : 0;
}

static void put_number(codec *codec, int64_t number)
{
    uint64_t bits = number < 0 ? ~((uint64_t)number << 1) : (uint64_t)number << 1;
    if (codec->job == CODEC_HASHES) {
        codec->hash = hash_number(codec->hash, bits);
        return;
    }
    for (; bits > 0x7f; bits >>= 7)
        put_byte(codec, (bits & 0x7f) | 0x80);
    put_byte(codec, bits);
}

/* Only the shortest spelling of a number is accepted, so a snapshot saves again as it was. */
static int64_t take_number(codec *codec, int64_t low, int64_t high)
{
    uint64_t bits = 0;
    for (int shift = 0;; shift += 7) {
        uint64_t byte = take_byte(codec);
        if ((shift == 63 && byte > 1) || (shift > 0 && byte == 0))
            break;
        bits |= (byte & 0x7f) << shift;
        int64_t number = bits & 1 ? -(int64_t)(bits >> 1) - 1 : (int64_t)(bits >> 1);
        if (byte <= 0x7f && number >= low && number <= high)
            return number;
        if (byte <= 0x7f)
            break;
    }
    fail(codec, DC_ERROR_SNAPSHOT);
    return 0;
}

static void code_number(codec *codec, void *member, size_t size)
{
    int32_t narrow = 0;
    int64_t wide = 0;
    bool is_wide = size == sizeof wide;
    if (codec->job == CODEC_READS) {
        wide = take_number(codec, is_wide ? INT64_MIN : INT32_MIN, is_wide ? INT64_MAX : INT32_MAX);
        narrow = (int32_t)(is_wide ? 0 : wide);
        memcpy(member, is_wide ? (void *)&wide : (void *)&narrow, size);
    } else if (is_wide) {
        memcpy(&wide, member, sizeof wide);
        put_number(codec, wide);
    } else {
        memcpy(&narrow, member, sizeof narrow);
        put_number(codec, narrow);
    }
}

static void code_flag(codec *codec, bool *flag)
{
    if (codec->job == CODEC_READS)
        *flag = take_number(codec, 0, 1);
    else
        put_number(codec, *flag);
}

static void code_text(codec *codec, char *text, size_t size)
{
    if (codec->job == CODEC_HASHES) {
        codec->hash = hash_text(codec->hash, text);
    } else if (codec->job == CODEC_WRITES) {
        do
            put_byte(codec, (unsigned char)*text);
        while (*text++);
    } else {
        for (size_t i = 0; i < size; i++)
            if (!(((unsigned char *)text)[i] = take_byte(codec)))
                return;
        fail(codec, DC_ERROR_SNAPSHOT);
    }
}

static void code_member(codec *codec, char *member, const field *field)
{
    if (field->form == FIELD_NUMBER)
        code_number(codec, member, field->size);
    else if (field->form == FIELD_FLAG)
        code_flag(codec, (bool *)member);
    else if (field->form == FIELD_TEXT)
        code_text(codec, member, field->size);
    else
        dci_code_record(codec, member, field->record);
}

void dci_code_count(codec *codec, int32_t *count, int32_t limit)
{
    if (codec->job == CODEC_READS)
        *count = (int32_t)take_number(codec, 0, limit);
    else
        put_number(codec, *count);
}

void dci_code_record(codec *codec, const void *record, const field *fields)
{
    char *bytes = (char *)record;
    for (const field *each = fields; each->form != FIELD_END; each++) {
        if (codec->job == CODEC_READS && each->since > codec->version)
            continue;
        int32_t count = each->repeat > 0 ? each->repeat : 1;
        if (each->counted_by) {
            int32_t *used = (int32_t *)(bytes + each->counted_by);
            dci_code_count(codec, used, each->repeat);
            count = *used;
        }
        for (int32_t i = 0; i < count; i++)
            code_member(codec, bytes + each->offset + (size_t)i * each->size, each);
    }
}

/* A reader grows the array item by item, so a false count cannot ask for much memory. */
void dci_code_array(codec *codec, const void *items, const int32_t *count, const int32_t *capacity,
                    size_t size, const field *fields, int32_t limit)
{
    int32_t total = *count;
    dci_code_count(codec, &total, limit);
    for (int32_t i = 0; i < total && codec->error == DC_OK; i++) {
        if (i == *capacity &&
            !dci_grow(codec->memory, (void *)items, (int32_t *)capacity, i + 1, size)) {
            fail(codec, DC_ERROR_MEMORY);
            return;
        }
        char *item;
        memcpy(&item, items, sizeof item);
        item += (size_t)i * size;
        if (codec->job == CODEC_READS) {
            memset(item, 0, size);
            ++*(int32_t *)count;
        }
        dci_code_record(codec, item, fields);
    }
}
