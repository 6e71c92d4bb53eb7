/* Gives forged bytes a true checksum, so that they reach the checks behind it. */
#ifndef SEAL_H
#define SEAL_H

#include <stddef.h>
#include <stdint.h>

enum { SEAL_SIZE = 4 };

/* Overwrites the last four bytes with the CRC-32 of the others, low byte first. */
static inline void seal(unsigned char *bytes, size_t size)
{
    if (size < SEAL_SIZE)
        return;
    uint32_t sum = UINT32_MAX;
    for (size_t i = 0; i < size - SEAL_SIZE; i++) {
        sum ^= bytes[i];
        for (int bit = 0; bit < 8; bit++)
            sum = sum >> 1 ^ (sum & 1 ? 0xedb88320 : 0);
    }
    for (size_t i = 0; i < SEAL_SIZE; i++)
        bytes[size - SEAL_SIZE + i] = (unsigned char)(~sum >> 8 * i);
}

#endif
