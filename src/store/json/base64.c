/* Base64 as in RFC 4648, which lets JSON hold bytes. Both directions shift bits into a small
 * accumulator and take a digit or a byte off the top whenever there are enough. */
#include "store/json/base64.h"

#include <string.h>

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

buffer base64_encode(const void *bytes, size_t size)
{
    buffer text = {allocate((size + 2) / 3 * 4 + 1), 0};
    uint32_t bits = 0;
    int held = 0;
    for (size_t i = 0; i < size; i++) {
        bits = (bits & 0xFF) << 8 | ((const unsigned char *)bytes)[i];
        for (held += 8; held >= 6; held -= 6)
            text.data[text.size++] = digits[bits >> (held - 6) & 63];
    }
    if (held)
        text.data[text.size++] = digits[bits << (6 - held) & 63];
    while (text.size % 4)
        text.data[text.size++] = '=';
    return text;
}

buffer base64_decode(const char *text)
{
    size_t length = strspn(text, digits);
    size_t padding = strspn(text + length, "=");
    if (text[length + padding] || padding > 2 || (length + padding) % 4)
        return (buffer){0};
    unsigned char worth[256] = {0};
    for (unsigned char i = 0; digits[i]; i++)
        worth[(unsigned char)digits[i]] = i;
    unsigned char *bytes = allocate(length + 1);
    size_t size = 0;
    uint32_t bits = 0;
    int held = 0;
    for (size_t i = 0; i < length; i++) {
        bits = (bits & 0xFF) << 6 | worth[(unsigned char)text[i]];
        held += 6;
        if (held >= 8) {
            held -= 8;
            bytes[size++] = (unsigned char)(bits >> held);
        }
    }
    return (buffer){(char *)bytes, size};
}
