/* Real time, for the screen, the keyboard and fresh seeds. No turn ever depends on it. */
#ifndef BASE_STOPWATCH_H
#define BASE_STOPWATCH_H

#include <stdint.h>
#include <time.h>
#include <unistd.h>

#include "base/hash.h"

static inline int64_t milliseconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* A number that no other moment or process is likely to give. */
static inline uint64_t moment_hash(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return hash_number(
        hash_number(HASH_START, (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec),
        (uint64_t)getpid());
}

#endif
