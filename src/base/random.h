/* Seeded random streams (SplitMix64). A stream is one integer, so it copies and saves freely. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

typedef struct random_stream {
    uint64_t state;
} random_stream;

static inline uint64_t random_mix(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

/* Streams of one seed and different lanes are independent of each other. */
static inline random_stream random_from(uint64_t seed, uint64_t lane)
{
    return (random_stream){random_mix(random_mix(seed + 1) + lane)};
}

static inline uint64_t random_next(random_stream *stream)
{
    stream->state += UINT64_C(0x9e3779b97f4a7c15);
    return random_mix(stream->state);
}

/* From 0 to limit - 1; 0 when the limit is not positive. */
static inline int random_below(random_stream *stream, int limit)
{
    uint64_t bits = random_next(stream) >> 32;
    return limit > 0 ? (int)((bits * (uint64_t)limit) >> 32) : 0;
}

/* Both ends are included. */
static inline int random_between(random_stream *stream, int low, int high)
{
    return low + random_below(stream, high - low + 1);
}

static inline bool random_percent(random_stream *stream, int chance)
{
    return random_below(stream, 100) < chance;
}

#endif
