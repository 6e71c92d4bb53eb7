/* The daily seed. It spells its date, and is larger than any seed that the clock picks, so a save
 * or a score needs nothing more to be known as a daily one. */
#ifndef CAMPAIGN_DAILY_H
#define CAMPAIGN_DAILY_H

#include <stdint.h>
#include <time.h>

enum {
    DAILY_BASE = 1000000000,
    DAILY_FIRST = DAILY_BASE + 19700101,
    DAILY_LAST = DAILY_BASE + 99991231
};

/* 1020310517 on 17 May 2031, in UTC. */
static inline uint64_t daily_seed(time_t now)
{
    struct tm day = {0};
    (void)gmtime_r(&now, &day);
    return DAILY_BASE + (uint64_t)(day.tm_year + 1900) * 10000 + (uint64_t)(day.tm_mon + 1) * 100 +
           (uint64_t)day.tm_mday;
}

/* The date of a daily seed, as 20310517; 0 for any other seed. */
static inline int daily_date(uint64_t seed)
{
    uint64_t month = seed / 100 % 100;
    uint64_t day = seed % 100;
    return seed >= DAILY_FIRST && seed <= DAILY_LAST && month >= 1 && month <= 12 && day >= 1 &&
                   day <= 31
               ? (int)(seed - DAILY_BASE)
               : 0;
}

#endif
