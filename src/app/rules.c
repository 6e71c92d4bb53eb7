/* dangerclose rules: prints the rules in force, for people or for a host of the library. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "app/subcommands.h"
#include "formats/words.h"
#include "store/rules.h"

enum format { FORMAT_YAML, FORMAT_SNAPSHOT, FORMAT_C };
static const char *const format_names[] = {"yaml", "snapshot", "c", NULL};

enum { BYTES_A_LINE = 16 };

static void print_array(const unsigned char *bytes, size_t size)
{
    printf("/* Rules for libdangerclose, written by `dangerclose rules`. Give them to "
           "dc_world_load or\n"
           " * dc_apply_rules, with sizeof dangerclose_rules. */\n"
           "static const unsigned char dangerclose_rules[] = {");
    for (size_t i = 0; i < size; i++)
        printf("%s0x%02x,", i % BYTES_A_LINE ? " " : "\n    ", bytes[i]);
    puts("\n};");
}

/* A host gets the very rules that `run` and `range` try with the same options. */
static int print_for_host(const options *given, enum format format)
{
    data_request request = options_data_request(given);
    problem problem;
    request.campaign = given->given & OPTION_CAMPAIGN ? given->campaign : NULL;
    if (format == FORMAT_SNAPSHOT && isatty(STDOUT_FILENO))
        return complain("a snapshot is not text; send it to a file with > FILE");
    dc_world *rules = data_load_rules(&request, &problem);
    if (!rules) {
        problem_print(&problem);
        return EXIT_BAD_INPUT;
    }
    size_t size = dc_world_save(rules, NULL, 0);
    unsigned char *bytes = allocate(size);
    dc_world_save(rules, bytes, size);
    if (format == FORMAT_C)
        print_array(bytes, size);
    else
        (void)fwrite(bytes, 1, size, stdout);
    free(bytes);
    dc_world_free(rules);
    return EXIT_FINE;
}

static void print_opening(const char *campaign)
{
    printf("# The rules of Danger Close. Edit a copy and play it with --rules FILE.\n"
           "# A time is 500ms, 0.5s or 1 turn. dangerclose-rules(5) explains every key.\n\n"
           "# Only what differs from this campaign's rules counts, whichever one is played.\n"
           "# Without this line, all that the file names does.\n" RULES_PRINTED_FROM ": ");
    node_print_text(campaign, stdout);
    putchar('\n');
}

static int print_yaml(const options *given)
{
    const data_request asked = options_data_request(given);
    data_request plain = asked;
    game_data data = {0};
    problem problem;
    plain.rules_count = 0;
    plain.mode = NULL;
    dc_world *base = data_load_rules(&plain, &problem);
    bool fine = base && data_load_but_content(&asked, &data, &problem);
    if (fine) {
        remarks_print(&data.remarks);
        print_opening(data.layers.campaigns.items[data.layers.chosen].id);
        rules_print(data.rules, base, stdout);
    } else {
        problem_print(&problem);
    }
    data_free(&data);
    dc_world_free(base);
    return fine ? EXIT_FINE : EXIT_BAD_INPUT;
}

static int print_rules(const options *given)
{
    problem problem;
    int32_t format = given->format
                         ? word_of_list(format_names, "format", given->format, NO_ORIGIN, &problem)
                         : FORMAT_YAML;
    if (format < 0) {
        problem_print(&problem);
        return EXIT_BAD_INPUT;
    }
    return format == FORMAT_YAML ? print_yaml(given) : print_for_host(given, (enum format)format);
}

const subcommand rules_subcommand = {
    .name = "rules",
    .summary = "print the rules in force, as a file that --rules reads back",
    .details = "Every setting, mode and status of the main campaign, or of the one named, is\n"
               "printed as commented YAML. To try a change:\n"
               "\n"
               "  dangerclose rules > mine.yaml      then edit it\n"
               "  dangerclose check mine.yaml\n"
               "  dangerclose new --rules mine.yaml\n"
               "\n"
               "--format snapshot writes bytes for the library's dc_world_load: the rules that\n"
               "run and range try. --format c writes the same bytes as a C array.",
    .accepts =
        OPTION_RULES | OPTION_MODE | OPTION_DATA | OPTION_MOD | OPTION_CAMPAIGN | OPTION_FORMAT,
    .run = print_rules,
    .plays_main = true,
};
