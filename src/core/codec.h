/* Writes, reads and hashes structs, guided by tables of their fields.
 *
 * A number is a zigzag varint, low bits first. A text is its bytes and a zero. An array is its
 * count and then its items. */
#ifndef CORE_CODEC_H
#define CORE_CODEC_H

#include "array.h"

typedef enum field_form {
    FIELD_END,
    FIELD_NUMBER,
    FIELD_FLAG,
    FIELD_TEXT,
    FIELD_RECORD,
    FIELD_ARRAY
} field_form;

typedef struct field {
    field_form form;
    int32_t since;              /* the version that added it, or 0 */
    size_t offset, size;        /* the size is that of one item, if there are several */
    const struct field *record; /* the fields of a record, or of an array's items */
    size_t ring_start; /* if the array is a ring, the offset of its first item's index; or 0 */
    int32_t limit;     /* the most items that an array may have */
    int32_t repeat;    /* the length of a fixed array, or 0 */
    size_t counted_by; /* the offset of the count of a fixed array's items in use, or 0 */
    bool (*only_if)(const void *record); /* NULL if it is always stored */
} field;

typedef struct encoder {
    unsigned char *out; /* NULL to measure or to hash */
    size_t size;        /* of what has been written */
    bool hashes;        /* mix the values into `hash`, and write nothing */
    uint64_t hash;
} encoder;

/* Every snapshot and every actor's bytes open with a mark and a version. Since version 2 they end
 * with a CRC-32 of all that comes before it. */
enum { FORMAT_VERSION = 3 };

typedef struct decoder {
    const unsigned char *in;
    size_t at, size;
    int32_t version; /* fields that were added later are skipped */
    const allocator *memory;
    dc_error error; /* the first; after it, nothing more is read */
} decoder;

void dci_codec_write(encoder *to, const void *record, const field *fields);

/* The record's arrays must be empty. The caller frees them, even after an error. */
void dci_codec_read(decoder *from, void *record, const field *fields);

void dci_codec_write_count(encoder *to, int32_t count); /* of an array that is written by hand */
void dci_codec_write_header(encoder *to, int32_t mark);
void dci_codec_write_checksum(encoder *to);

/* Reads the header into from->version, and checks and sets aside the checksum. */
dc_error dci_codec_open(decoder *from, int32_t mark);

/* A hash of a record's stored values. */
uint64_t dci_codec_hash(const void *record, const field *fields);

#endif
