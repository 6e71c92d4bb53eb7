/* Two walks over a table of fields: one writes or hashes a struct, and the other reads it. Both go
 * by values, never by raw memory, so the result is the same on every machine. The tables are in
 * stored.c. No rule lives here. */
#include "codec.h"

typedef ARRAY(char) any_array; /* laid out as every other ARRAY is */

static void put_unit(encoder *to, uint64_t unit)
{
    if (to->hashes) {
        to->hash = (to->hash ^ unit) * UINT64_C(0x9e3779b97f4a7c15);
        to->hash ^= to->hash >> 29;
    } else if (to->out) {
        to->out[to->size] = (unsigned char)unit;
    }
    to->size++;
}

/* A number is written seven bits to a byte, but hashed whole. */
static void put_number(encoder *to, int64_t number)
{
    uint64_t bits = number < 0 ? ~((uint64_t)number << 1) : (uint64_t)number << 1;
    for (; !to->hashes && bits > 0x7f; bits >>= 7)
        put_unit(to, (bits & 0x7f) | 0x80);
    put_unit(to, bits);
}

/* A ring is written from its first item, so it is read back as a plain list. */
static void put_array(encoder *to, const char *record, const field *each)
{
    any_array array;
    memcpy(&array, record + each->offset, sizeof array);
    size_t first = each->ring_start ? (size_t) * (const int32_t *)(record + each->ring_start) : 0;
    size_t count = (size_t)array.count;
    put_number(to, array.count);
    for (size_t i = 0; i < count; i++)
        dci_codec_write(to, array.items + (first + i) % count * each->size, each->record);
}

static void put_member(encoder *to, const char *record, const field *each, int32_t index)
{
    const void *member = record + each->offset + (size_t)index * each->size;
    if (each->form == FIELD_NUMBER && each->size == sizeof(int64_t))
        put_number(to, *(const int64_t *)member);
    else if (each->form == FIELD_NUMBER)
        put_number(to, *(const int32_t *)member);
    else if (each->form == FIELD_FLAG)
        put_number(to, *(const bool *)member);
    else if (each->form == FIELD_TEXT)
        for (size_t i = 0, length = strlen(member); i <= length; i++)
            put_unit(to, ((const unsigned char *)member)[i]);
    else if (each->form == FIELD_ARRAY)
        put_array(to, record, each);
    else
        dci_codec_write(to, member, each->record);
}

void dci_codec_write(encoder *to, const void *record, const field *fields)
{
    const char *bytes = record;
    for (const field *each = fields; each->form != FIELD_END; each++) {
        if (each->only_if && !each->only_if(record))
            continue;
        int32_t count = each->repeat > 0 ? each->repeat : 1;
        if (each->counted_by) {
            memcpy(&count, bytes + each->counted_by, sizeof count);
            put_number(to, count);
        }
        for (int32_t i = 0; i < count; i++)
            put_member(to, bytes, each, i);
    }
}

static void reject(decoder *from)
{
    if (from->error == DC_OK)
        from->error = DC_ERROR_SNAPSHOT;
}

static unsigned char take_byte(decoder *from)
{
    if (from->at >= from->size)
        reject(from);
    return from->error == DC_OK ? from->in[from->at++] : 0;
}

/* Only the shortest spelling of a number is accepted, so a snapshot saves again as it was. */
static int64_t take_number(decoder *from, int64_t low, int64_t high)
{
    uint64_t bits = 0;
    for (int shift = 0;; shift += 7) {
        uint64_t byte = take_byte(from);
        if ((shift == 63 && byte > 1) || (shift > 0 && byte == 0))
            break;
        bits |= (byte & 0x7f) << shift;
        int64_t number = bits & 1 ? -(int64_t)(bits >> 1) - 1 : (int64_t)(bits >> 1);
        if (byte <= 0x7f && number >= low && number <= high)
            return number;
        if (byte <= 0x7f)
            break;
    }
    reject(from);
    return 0;
}

static void take_text(decoder *from, unsigned char *text, size_t size)
{
    for (size_t i = 0; i < size; i++)
        if (!(text[i] = take_byte(from)))
            return;
    reject(from);
}

/* The array grows item by item, so a false count cannot ask for much memory. */
static void take_array(decoder *from, void *member, const field *each)
{
    any_array array = {0};
    int64_t total = take_number(from, 0, each->limit);
    while (array.count < total && from->error == DC_OK) {
        if (array.count == array.capacity &&
            !dci_array_grow(from->memory, &array.items, &array.capacity, array.count + 1,
                            each->size)) {
            from->error = DC_ERROR_MEMORY;
            break;
        }
        char *item = array.items + (size_t)array.count++ * each->size;
        memset(item, 0, each->size);
        dci_codec_read(from, item, each->record);
    }
    memcpy(member, &array, sizeof array);
}

static void take_member(decoder *from, void *member, const field *each)
{
    if (each->form == FIELD_NUMBER && each->size == sizeof(int64_t))
        *(int64_t *)member = take_number(from, INT64_MIN, INT64_MAX);
    else if (each->form == FIELD_NUMBER)
        *(int32_t *)member = (int32_t)take_number(from, INT32_MIN, INT32_MAX);
    else if (each->form == FIELD_FLAG)
        *(bool *)member = take_number(from, 0, 1);
    else if (each->form == FIELD_TEXT)
        take_text(from, member, each->size);
    else if (each->form == FIELD_ARRAY)
        take_array(from, member, each);
    else
        dci_codec_read(from, member, each->record);
}

void dci_codec_read(decoder *from, void *record, const field *fields)
{
    char *bytes = record;
    for (const field *each = fields; each->form != FIELD_END; each++) {
        if (each->since > from->version || (each->only_if && !each->only_if(record)))
            continue;
        int32_t count = each->repeat > 0 ? each->repeat : 1;
        if (each->counted_by) {
            count = (int32_t)take_number(from, 0, each->repeat);
            memcpy(bytes + each->counted_by, &count, sizeof count);
        }
        for (int32_t i = 0; i < count; i++)
            take_member(from, bytes + each->offset + (size_t)i * each->size, each);
    }
}

void dci_codec_write_count(encoder *to, int32_t count)
{
    put_number(to, count);
}

void dci_codec_write_header(encoder *to, int32_t mark)
{
    put_number(to, mark);
    put_number(to, FORMAT_VERSION);
}

enum { CHECKSUM_SIZE = 4 };

/* The CRC-32 of zlib and PNG, four bits at a time. */
static uint32_t checksum_of(const unsigned char *bytes, size_t size)
{
    static const uint32_t table[16] = {0x00000000, 0x1db71064, 0x3b6e20c8, 0x26d930ac,
                                       0x76dc4190, 0x6b6b51f4, 0x4db26158, 0x5005713c,
                                       0xedb88320, 0xf00f9344, 0xd6d6a3e8, 0xcb61b38c,
                                       0x9b64c2b0, 0x86d3d2d4, 0xa00ae278, 0xbdbdf21c};
    uint32_t sum = UINT32_MAX;
    for (size_t i = 0; i < size; i++) {
        sum ^= bytes[i];
        sum = sum >> 4 ^ table[sum & 0xf];
        sum = sum >> 4 ^ table[sum & 0xf];
    }
    return ~sum;
}

void dci_codec_write_checksum(encoder *to)
{
    uint32_t sum = to->out ? checksum_of(to->out, to->size) : 0;
    for (int i = 0; i < CHECKSUM_SIZE; i++)
        put_unit(to, sum >> 8 * i & 0xff);
}

dc_error dci_codec_open(decoder *from, int32_t mark)
{
    take_number(from, mark, mark);
    from->version = (int32_t)take_number(from, 1, INT32_MAX);
    if (from->error != DC_OK || from->version == 1)
        return from->error;
    if (from->version > FORMAT_VERSION)
        return DC_ERROR_VERSION;
    if (from->size - from->at < CHECKSUM_SIZE)
        return DC_ERROR_SNAPSHOT;
    from->size -= CHECKSUM_SIZE;
    uint32_t stored = 0;
    for (size_t i = 0; i < CHECKSUM_SIZE; i++)
        stored |= (uint32_t)from->in[from->size + i] << 8 * i;
    return stored == checksum_of(from->in, from->size) ? DC_OK : DC_ERROR_SNAPSHOT;
}

uint64_t dci_codec_hash(const void *record, const field *fields)
{
    encoder to = {.hashes = true, .hash = UINT64_C(0xcbf29ce484222325)};
    dci_codec_write(&to, record, fields);
    return to.hash;
}
