/* The arithmetic of the rules. There is no floating point: amounts are whole numbers, worked in
 * 64 bits so that no product overflows, and capped at DC_MAX_AMOUNT.
 *
 * Rules: "Time and numbers" in docs/rules.md. */
#ifndef CORE_NUMBERS_H
#define CORE_NUMBERS_H

#include "dangerclose.h"

static inline bool within(int64_t value, int64_t low, int64_t high)
{
    return value >= low && value <= high;
}

static inline int64_t least(int64_t one, int64_t other)
{
    return one < other ? one : other;
}

static inline int64_t most(int64_t one, int64_t other)
{
    return one > other ? one : other;
}

/* The one rounding rule: to the nearest, halves up. */
static inline int64_t rounded(int64_t amount, int64_t numerator, int64_t denominator)
{
    return (2 * amount * numerator + denominator) / (2 * denominator);
}

/* Rounds likewise, but a positive amount stays at least 1 unless the fraction is 0. */
static inline int64_t scaled(int64_t amount, int64_t numerator, int64_t denominator)
{
    return amount > 0 && numerator > 0 ? most(1, rounded(amount, numerator, denominator)) : 0;
}

static inline int32_t saturated(int64_t amount)
{
    return (int32_t)least(amount, DC_MAX_AMOUNT);
}

static inline int32_t percent_of(int32_t amount, int32_t percent)
{
    return saturated(scaled(amount, percent, 100));
}

/* The product of two numbers from 0, or `cap` if that is less. It cannot overflow. */
static inline int64_t capped_product(int64_t one, int64_t other, int64_t cap)
{
    return one > 0 && other > cap / one ? cap : one * other;
}

/* The share `part` / `whole` of a span, rounded as usual. All three are at most DC_MAX_SPAN, so the
 * span is taken in two halves of 20 bits, and no product overflows. */
static inline dc_time share_of_span(dc_time span, dc_time part, dc_time whole)
{
    const int64_t half = 1 << 20;
    int64_t high = span / half * part;
    return high / whole * half + rounded(high % whole * half + span % half * part, 1, whole);
}

/* The finisher of SplitMix64. */
static inline uint64_t mix_bits(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

#endif
