/* dangerclose rules: prints the rules in force, for people or for a host of the library. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "app/options.h"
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

static int print_for_host(const dc_world *rules, enum format format)
{
    if (format == FORMAT_SNAPSHOT && isatty(STDOUT_FILENO))
        return complain("a snapshot is not text; send it to a file with > FILE");
    size_t size = dc_world_save(rules, NULL, 0);
    unsigned char *bytes = allocate(size);
    dc_world_save(rules, bytes, size);
    if (format == FORMAT_C)
        print_array(bytes, size);
    else
        (void)fwrite(bytes, 1, size, stdout);
    free(bytes);
    return EXIT_FINE;
}

static void print_opening(const game_data *data, const dc_world *base)
{
    const layers *layers = &data->layers;
    puts("# The rules of Danger Close. Edit a copy and play it with --rules FILE.\n"
         "# A time is 500ms, 0.5s or 1 turn. dangerclose-rules(5) explains every key.");
    if (layers->chosen != layers->main)
        printf("# A new game has other rules, which `dangerclose rules --campaign %s` prints.\n",
               layers->campaigns.items[layers->main].id);
    printf("\n# Only what differs from this campaign's rules counts, whichever one is played.\n"
           "# Without this line, all that the file names does.\n" RULES_PRINTED_FROM ": ");
    node_print_text(data->content->campaign_id, stdout);
    if (data->mode_was_chosen && dc_get_mode(data->rules) == dc_get_mode(base))
        printf("\n# The mode counts too, and so replaces the standing orders.\n" RULES_KEEP_MODE
               ": yes");
    putchar('\n');
}

static int print_yaml(const options *given, const game_data *data)
{
    problem problem;
    dc_world *base = data_usual_rules(given->data, data->content, &problem);
    if (!base)
        return give_up(&problem);
    print_opening(data, base);
    rules_print(data->rules, base, stdout);
    dc_world_free(base);
    return EXIT_FINE;
}

/* Whatever the format, they are the very rules that `run` tries with the same options. */
static int print_rules(const options *given)
{
    problem problem;
    int32_t format = given->format
                         ? word_of_list(format_names, "format", given->format, NO_ORIGIN, &problem)
                         : FORMAT_YAML;
    if (format < 0)
        return give_up(&problem);
    shelf shelf = {.request = options_data_request(given)};
    const game_data *data = options_script_data(given, &shelf, &problem);
    shelf_print_remarks(&shelf);
    int status = !data                   ? give_up(&problem)
                 : format == FORMAT_YAML ? print_yaml(given, data)
                                         : print_for_host(data->rules, (enum format)format);
    shelf_free(&shelf);
    return status;
}

const subcommand rules_subcommand = {
    .name = "rules",
    .summary = "print the rules in force, as a file that --rules reads back",
    .details = "Every setting, mode and status is printed as commented YAML: those that run\n"
               "would try with the same options. To change the main campaign's:\n"
               "\n"
               "  dangerclose rules --campaign breakwater > mine.yaml      then edit it\n"
               "  dangerclose check mine.yaml\n"
               "  dangerclose new --rules mine.yaml\n"
               "\n"
               "--format snapshot writes the same rules as bytes for the library's\n"
               "dc_world_load, and --format c writes those bytes as a C array.",
    .accepts =
        OPTION_RULES | OPTION_MODE | OPTION_DATA | OPTION_MOD | OPTION_CAMPAIGN | OPTION_FORMAT,
    .run = print_rules,
};
