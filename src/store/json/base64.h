/* Bytes as text, for JSON: base64 as in RFC 4648. */
#ifndef STORE_JSON_BASE64_H
#define STORE_JSON_BASE64_H

#include "store/files/file.h"

buffer base64_encode(const void *bytes, size_t size);

/* The data is NULL if the text is not base64. */
buffer base64_decode(const char *text);

#endif
