/* Check without the boilerplate: tests register themselves and are named by a sentence. */
#ifndef UNIT_H
#define UNIT_H

#include <check.h>

/* TEST("a friend forgives three hits") { ck_assert(...); }
   Each test runs in a process of its own. */
#define TEST(sentence)                                                                             \
    static void UNIT_NAME(body)(void);                                                             \
    TEST_EACH(sentence, index, 1)                                                                  \
    {                                                                                              \
        (void)index;                                                                               \
        UNIT_NAME(body)();                                                                         \
    }                                                                                              \
    static void UNIT_NAME(body)(void)

/* One test that runs `count` times, with the int `index` going up from 0. */
#define TEST_EACH(sentence, index, count)                                                          \
    static void UNIT_NAME(each)(int);                                                              \
    __attribute__((constructor)) static void UNIT_NAME(add)(void)                                  \
    {                                                                                              \
        static unit_test test = {{sentence, UNIT_NAME(each), __FILE__, __LINE__}, 0, NULL};        \
        unit_register(&test, (int)(count));                                                        \
    }                                                                                              \
    static void UNIT_NAME(each)(int index)

/* A path inside the source tree, such as "data". It lasts until the test ends. */
const char *unit_source_path(const char *relative);

/* A path inside a directory that is empty when the test starts and removed when it ends.
   XDG_DATA_HOME and XDG_CONFIG_HOME name that directory too. */
const char *unit_scratch_path(const char *relative);

/* Writes `text` to a scratch file and returns its path. */
const char *unit_scratch_file(const char *name, const char *text);

/* How much a soak does: the number in an environment variable, if that is set. */
long unit_count(const char *variable, long usual);

/* What the macros above are made of. */
typedef struct unit_test {
    TTest check;
    int count;
    struct unit_test *next;
} unit_test;

void unit_register(unit_test *test, int count);

#define UNIT_NAME(part) UNIT_JOIN(test_##part##_, __LINE__)
#define UNIT_JOIN(left, right) UNIT_PASTE(left, right)
#define UNIT_PASTE(left, right) left##right

#endif
