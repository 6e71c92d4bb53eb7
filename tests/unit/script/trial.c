#include "trial.h"

#include <stdlib.h>

#include "formats/file.h"

static FILE *capture(buffer *into)
{
    free(into->data);
    return open_memstream(&into->data, &into->size);
}

static verdict run(const char *path, tap_streams streams)
{
    script script;
    problem problem;
    if (!script_read(path, &script, &problem)) {
        (void)fprintf(streams.errors, "%s\n", problem.text);
        return VERDICT_BAD;
    }
    runner_setup setup = {shipped_data()->content, shipped_data()->rules,
                          .data = unit_source_path("data")};
    verdict verdict = tap_run(setup, &script, 1, streams);
    script_free(&script);
    return verdict;
}

trial trial_of_file(const char *path)
{
    static buffer printed[3];
    tap_streams streams = {capture(&printed[0]), capture(&printed[1]), capture(&printed[2])};
    verdict verdict = run(path, streams);
    ck_assert_int_eq(fclose(streams.out) | fclose(streams.errors) | fclose(streams.events), 0);
    return (trial){verdict, printed[0].data, printed[1].data, printed[2].data};
}

trial trial_of(const char *text)
{
    return trial_of_file(unit_scratch_file("a.play", text));
}

char *text_of_file(const char *path)
{
    static buffer text;
    problem problem;
    free(text.data);
    if (!file_read(path, MEBIBYTE, &text, &problem))
        ck_abort_msg("%s", problem.text);
    return text.data;
}

const char *repeated(const char *before, const char *piece, int count, const char *after)
{
    static buffer text;
    FILE *out = capture(&text);
    (void)fputs(before, out);
    for (int i = 0; i < count; i++)
        for (const char *letter = piece; *letter; letter++)
            (void)(*letter == '$' ? fprintf(out, "%d", i) : fputc(*letter, out));
    (void)fputs(after, out);
    ck_assert_int_eq(fclose(out), 0);
    return text.data;
}

void assert_passes(trial trial)
{
    ck_assert_msg(trial.verdict == VERDICT_FINE, "%.500s%.1500s", trial.errors, trial.out);
}
