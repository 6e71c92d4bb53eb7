/* dangerclose vectors: writes scenarios as tests for another engine. */
#include <stdlib.h>

#include "app/options.h"
#include "formats/file.h"
#include "vectors/export.h"

enum { SHIPPED_LIMIT = 64 * MEBIBYTE };

static int write_shipped(const options *given)
{
    if (given->given & (OPTION_RULES | OPTION_MODE | OPTION_MOD | OPTION_SEED))
        return complain("the shipped vectors carry their own rules and rolls; name a FILE.play to "
                        "export under others");
    problem problem;
    buffer text;
    if (!file_read(path_join(given->data, "vectors.jsonl").text, SHIPPED_LIMIT, &text, &problem))
        return give_up(&problem);
    (void)fwrite(text.data, 1, text.size, stdout);
    free(text.data);
    return EXIT_FINE;
}

static int export_file(runner_setup setup, const char *path)
{
    script script;
    problem problem;
    if (!script_read(path, &script, &problem))
        return give_up(&problem);
    verdict verdict = export_vectors(setup, &script, stdout, stderr);
    script_free(&script);
    return status_of(verdict);
}

static int write_vectors(const options *given)
{
    if (given->operand_count == 0)
        return write_shipped(given);
    shelf shelf = {.request = options_data_request(given)};
    problem problem;
    const game_data *data = options_script_data(given, &shelf, &problem);
    int worst = data ? EXIT_FINE : give_up(&problem);
    for (int i = 0; data && i < given->operand_count; i++) {
        int status = export_file(options_runner_setup(given, &shelf, data), given->operands[i]);
        worst = status > worst ? status : worst;
    }
    shelf_print_remarks(&shelf);
    shelf_free(&shelf);
    return worst;
}

const subcommand vectors_subcommand = {
    .name = "vectors",
    .operands = "[FILE.play...]",
    .summary = "write scenarios as JSON Lines, to test another engine",
    .details = "Each line is one test, with its rules, actors, steps and expected results.\n"
               "With no FILE it writes the shipped ones. A scenario that needs the game's grid\n"
               "or content is skipped with a note; one that fails is not written.",
    .accepts = OPTION_SEED | OPTION_MODE | OPTION_RULES | OPTION_DATA | OPTION_MOD,
    .run = write_vectors,
};
