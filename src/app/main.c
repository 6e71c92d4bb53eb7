/* Chooses the subcommand, gives it its options and prints the help. */
#include <ctype.h>
#include <errno.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>

#include "app/app.h"

static const subcommand *const subcommands[] = {
    &new_subcommand,      &continue_subcommand, &tutorial_subcommand, &puzzle_subcommand,
    &range_subcommand,    &replay_subcommand,   &show_subcommand,     &run_subcommand,
    &simulate_subcommand, &rules_subcommand,    &check_subcommand,    &vectors_subcommand,
};

enum { SUBCOMMAND_COUNT = COUNT_OF(subcommands) };

static const subcommand *find_subcommand(const char *name)
{
    nearest search = {.typed = name};
    for (int i = 0; i < SUBCOMMAND_COUNT; i++) {
        if (strcmp(subcommands[i]->name, name) == 0)
            return subcommands[i];
        nearest_offer(&search, subcommands[i]->name);
    }
    complain_of_unknown("command", &search);
    return NULL;
}

static void print_help(const subcommand *command)
{
    bool is_title = command == &title_subcommand;
    printf("Usage: dangerclose %s [OPTION]...%s%s\n", is_title ? "[COMMAND]" : command->name,
           command->operands ? " " : "", command->operands ? command->operands : "");
    printf("%c%s.\n%s", toupper(command->summary[0]), command->summary + 1,
           is_title ? "\nCommands:\n" : "");
    for (int i = 0; is_title && i < SUBCOMMAND_COUNT; i++)
        printf("  %-10s%s\n", subcommands[i]->name, subcommands[i]->summary);
    if (command->details)
        printf("\n%s%s", command->details, strchr(command->details, '\0')[-1] == '\n' ? "" : "\n");
    puts("\nOptions:");
    options_describe(command->accepts);
}

/* The build leaves a link to the source tree's data beside the program; installing does not. */
static filename own_data(const char *program)
{
    const filename self =
        path_absolute(file_is_there("/proc/self/exe") ? "/proc/self/exe" : program);
    const filename link = path_beside(self.text, "dangerclose-data");
    return *self.text == '/' && file_is_there(link.text) ? link : path_format("%s", PKGDATADIR);
}

static int run(const subcommand *command, char **words, const char *program)
{
    options given;
    if (!command || !options_parse(command, words, &given))
        return EXIT_BAD_INPUT;
    if (given.given & OPTION_HELP) {
        print_help(command);
        return EXIT_FINE;
    }
    if (given.given & OPTION_VERSION) {
        puts("dangerclose " PACKAGE_VERSION);
        return EXIT_FINE;
    }
    const filename data = own_data(program);
    if (!given.data)
        given.data = data.text;
    return command->run ? command->run(&given) : app_run(&given, command->open);
}

int main(int argc, char **argv)
{
    setlocale(LC_CTYPE, "");
    if (argc < 1)
        return EXIT_BAD_INPUT;
    int status = argc > 1 && argv[1][0] != '-' ? run(find_subcommand(argv[1]), argv + 2, argv[0])
                                               : run(&title_subcommand, argv + 1, argv[0]);
    if (fflush(stdout) != 0 || ferror(stdout))
        return complain("cannot write the output: %s", strerror(errno));
    return status;
}
