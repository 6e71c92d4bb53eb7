/* Any text is refused as a script, or runs. Most of a statement is read only as it runs. */
#include <string.h>
#include <strings.h>

#include "fuzz.h"
#include "script/runner.h"

enum { STATEMENTS = 200, LONGEST_WAIT = 2 /* digits */ };

static bool starts_with(const statement *statement, const char *word)
{
    return strncasecmp(statement->text, word, strlen(word)) == 0;
}

/* Leaves out what would open a file of the fuzzer's naming, or is slow only because it asks to be.
 */
static bool is_worth_running(const statement *statement)
{
    const char *number = statement->text + strcspn(statement->text, "0123456789");
    if (starts_with(statement, "wait") || starts_with(statement, "advance"))
        return strspn(number, "0123456789") <= LONGEST_WAIT;
    return statement->body || !starts_with(statement, "rules");
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    problem problem;
    script script;
    if (!script_parse("script", (const char *)bytes, size, &script, &problem)) {
        fuzz_check_problem(&problem);
        return 0;
    }
    const runner_setup setup = {
        .content = fuzz_data()->content, .rules = fuzz_data()->rules, .data = fuzz_directory()};
    runner *runner = runner_new(&setup);
    for (int32_t i = 0; i < script.statements.count && i < STATEMENTS; i++) {
        if (is_worth_running(&script.statements.items[i]) &&
            runner_step(runner, &script, i, &problem) != VERDICT_FINE)
            fuzz_check_problem(&problem);
        fuzz_check_game(runner_game(runner));
    }
    runner_free(runner);
    script_free(&script);
    return 0;
}
