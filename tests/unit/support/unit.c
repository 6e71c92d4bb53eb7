/* Runs the registered tests whose sentence or file holds the first argument, and prints TAP. */
#include "support/unit.h"

#include <ftw.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { HANG_SECONDS = 300, PATH_SPACE = 1 << 20, OPEN_DIRECTORIES = 16 };

static unit_test *tests;
static unit_test **tests_end = &tests;
static char scratch[] = "/tmp/dangerclose-test-XXXXXX";

void unit_register(unit_test *test, int count)
{
    test->count = count;
    *tests_end = test;
    tests_end = &test->next;
}

static const char *join(const char *directory, const char *relative)
{
    static char space[PATH_SPACE];
    static size_t used;
    char *path = space + used;
    size_t size = strlen(directory) + strlen(relative) + sizeof "/";
    if (size > sizeof space - used)
        ck_abort_msg("too many paths in one test");
    snprintf(path, size, "%s/%s", directory, relative);
    used += size;
    return path;
}

const char *unit_source_path(const char *relative)
{
    return join(SOURCE_DIRECTORY, relative);
}

const char *unit_scratch_path(const char *relative)
{
    return join(scratch, relative);
}

const char *unit_scratch_file(const char *name, const char *text)
{
    const char *path = unit_scratch_path(name);
    FILE *file = fopen(path, "wb");
    ck_assert_ptr_nonnull(file);
    fputs(text, file);
    ck_assert_int_eq(fclose(file), 0);
    return path;
}

long unit_count(const char *variable, long usual)
{
    const char *asked = getenv(variable);
    return asked ? strtol(asked, NULL, 10) : usual;
}

static int remove_inner(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status;
    (void)type;
    return place->level ? remove(path) : 0;
}

static void empty_scratch(void)
{
    nftw(scratch, remove_inner, OPEN_DIRECTORIES, FTW_DEPTH | FTW_PHYS);
}

static void print_failure(TestResult *result, int index)
{
    printf("# %s:%d: case %d: ", tr_lfile(result), tr_lno(result), index);
    for (const char *at = tr_msg(result); *at; at++) {
        putchar(*at);
        if (*at == '\n')
            fputs("# ", stdout);
    }
    putchar('\n');
}

static bool run_case(const unit_test *test, int index)
{
    Suite *suite = suite_create(test->check.file);
    TCase *group = tcase_create(test->check.name);
    tcase_set_timeout(group, HANG_SECONDS);
    tcase_add_loop_test(group, &test->check, index, index + 1);
    suite_add_tcase(suite, group);

    SRunner *runner = srunner_create(suite);
    fflush(stdout);
    srunner_run_all(runner, CK_SILENT);
    bool passed = srunner_ntests_run(runner) == 1 && srunner_ntests_failed(runner) == 0;
    TestResult **failures = srunner_failures(runner);
    if (srunner_ntests_failed(runner))
        print_failure(failures[0], index);
    free((void *)failures);
    srunner_free(runner);
    empty_scratch();
    return passed;
}

static bool run_test(const unit_test *test)
{
    bool passed = test->count > 0;
    for (int index = 0; passed && index < test->count; index++)
        passed = run_case(test, index);
    return passed;
}

int main(int argc, char **argv)
{
    if (!mkdtemp(scratch)) {
        perror(scratch);
        return EXIT_FAILURE;
    }
    setenv("XDG_DATA_HOME", scratch, 1);
    setenv("XDG_CONFIG_HOME", scratch, 1);

    const char *filter = argc > 1 ? argv[1] : "";
    int run = 0;
    int failed = 0;
    for (const unit_test *test = tests; test; test = test->next) {
        if (!strstr(test->check.name, filter) && !strstr(test->check.file, filter))
            continue;
        bool passed = run_test(test);
        failed += !passed;
        printf("%s %d - %s\n", passed ? "ok" : "not ok", ++run, test->check.name);
    }
    remove(scratch);
    if (run)
        printf("1..%d\n", run);
    else
        puts("Bail out! No test matches.");
    return run && !failed ? EXIT_SUCCESS : EXIT_FAILURE;
}
