/* Keeping a number within bounds. */
#ifndef BASE_BOUNDS_H
#define BASE_BOUNDS_H

static inline int smaller(int one, int other)
{
    return one < other ? one : other;
}

static inline int larger(int one, int other)
{
    return one > other ? one : other;
}

/* Where the bounds cross, `least` wins. */
static inline int clamp(int value, int least, int most)
{
    return value < least || most < least ? least : smaller(value, most);
}

#endif
