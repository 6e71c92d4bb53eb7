/* Walks structs by tables of their fields, to write them, read them or hash them.
 *
 * A number is a zigzag varint, low bits first. A text is its bytes and a zero. An array is its
 * count and then its items. */
#ifndef CORE_CODEC_H
#define CORE_CODEC_H

#include "core/array.h"

typedef enum field_form {
    FIELD_END,
    FIELD_NUMBER,
    FIELD_FLAG,
    FIELD_TEXT,
    FIELD_RECORD
} field_form;

typedef struct field {
    field_form form;
    int32_t repeat; /* the length of a fixed array, or 0 */
    int32_t since;  /* the version that added it, or 0 */
    size_t offset, size;
    const struct field *record;
    size_t counted_by; /* the offset of how much of it is in use, which comes first; or 0 */
} field;

typedef struct codec {
    enum { CODEC_WRITES, CODEC_READS, CODEC_HASHES } job;
    int32_t version;
    unsigned char *out; /* NULL only to measure */
    const unsigned char *in;
    size_t at, size;
    uint64_t hash;
    const allocator *memory;
    dc_error error; /* after one, nothing more is read */
} codec;

/* Only a reader writes through these pointers. */
void dci_code_record(codec *codec, const void *record, const field *fields);
void dci_code_count(codec *codec, int32_t *count, int32_t limit);
void dci_code_array(codec *codec, const void *items, const int32_t *count, const int32_t *capacity,
                    size_t size, const field *fields, int32_t limit);

#define CODE_ARRAY(codec, array, fields, limit)                                                    \
    dci_code_array(codec, &(array).items, &(array).count, &(array).capacity,                       \
                   sizeof *(array).items, fields, limit)

#endif
