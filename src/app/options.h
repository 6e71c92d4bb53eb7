/* The command line: what a subcommand is, and the options that it is given. */
#ifndef APP_OPTIONS_H
#define APP_OPTIONS_H

#include <stdbool.h>
#include <stdint.h>

#include "campaign/campaign.h"
#include "script/scenario.h"
#include "store/data.h"

/* Exit statuses. */
enum { EXIT_FINE = 0, EXIT_TEST_FAILED = 1, EXIT_BAD_INPUT = 2 };

typedef enum option_flag {
    OPTION_SEED = 1 << 0,
    OPTION_MODE = 1 << 1,  /* one name */
    OPTION_MODES = 1 << 2, /* --mode A,B */
    OPTION_DIFFICULTY = 1 << 3,
    OPTION_RULES = 1 << 4,
    OPTION_DATA = 1 << 5,
    OPTION_THEME = 1 << 6,
    OPTION_NO_ANIMATION = 1 << 7,
    OPTION_EVENTS = 1 << 8,
    OPTION_GAMES = 1 << 9,
    OPTION_BOTS = 1 << 10,
    OPTION_JOBS = 1 << 11,
    OPTION_MAX_TURNS = 1 << 12,
    OPTION_JSON = 1 << 13,
    OPTION_RECORD = 1 << 14,
    OPTION_AUDIT = 1 << 15,
    OPTION_HELP = 1 << 16,
    OPTION_VERSION = 1 << 17,
    OPTION_MOD = 1 << 18,
    OPTION_CAMPAIGN = 1 << 19,
    OPTION_CAST = 1 << 20,
    OPTION_FORMAT = 1 << 21,
    OPTION_HERO = 1 << 22,
    OPTION_DAILY = 1 << 23,
} option_flag;

enum { OPTION_LIST_MAX = 32 };

typedef struct option_list {
    const char *items[OPTION_LIST_MAX];
    int count;
} option_list;

/* What was not given is 0, NULL or empty. Numbers are in range; names are not checked yet.
   Every string lasts as long as the program. */
typedef struct options {
    unsigned given; /* option_flag bits */
    uint64_t seed;
    uint64_t games, jobs, max_turns; /* at least 1 when given, and within an int */
    const char *mode, *difficulty, *hero, *theme;
    const char *data; /* always set: --data, or else the game's own data */
    const char *events, *record, *cast, *campaign, *format;
    option_list mods;  /* one for each --mod */
    option_list rules; /* one for each --rules */
    option_list modes, bots;
    char **operands;
    int operand_count;
    bool opens_stored; /* as the subcommand has it */
} options;

/* Opens the first screen of a subcommand that uses the terminal. */
struct app;
typedef bool app_opener(struct app *app, problem *problem);

typedef struct subcommand {
    const char *name;
    const char *operands;             /* "FILE..." (one or more), "FILE", "[FILE]" or NULL */
    const char *summary;              /* one line, in lower case and without a full stop */
    const char *details;              /* more for --help, wrapped at 79 columns; may be NULL */
    unsigned accepts;                 /* option_flag bits; --help and --version go without saying */
    int (*run)(const options *given); /* returns the exit status */
    app_opener *open;                 /* instead of `run` */
    bool plays_main;   /* without --campaign it plays the main campaign, and not the classic one */
    bool opens_stored; /* a save or a recording, so a fault in a mod is told and does not stop it */
} subcommand;

/* Those that use the screen are in play.c, the others in files of their names. */
extern const subcommand title_subcommand; /* dangerclose alone */
extern const subcommand new_subcommand;
extern const subcommand continue_subcommand;
extern const subcommand tutorial_subcommand;
extern const subcommand puzzle_subcommand;
extern const subcommand range_subcommand;
extern const subcommand replay_subcommand;
extern const subcommand show_subcommand;
extern const subcommand run_subcommand;
extern const subcommand simulate_subcommand;
extern const subcommand rules_subcommand;
extern const subcommand check_subcommand;
extern const subcommand vectors_subcommand;

/* Reads the words that follow the subcommand's name, up to a NULL, and rearranges them. On bad
   usage it says why and returns false. */
bool options_parse(const subcommand *command, char **words, options *given);

/* Prints the options in `flags`, one a line, for --help. */
void options_describe(unsigned flags);

/* What data_load() needs of the options. It points into them. */
data_request options_data_request(const options *given);

data_inspector inspect_looks;

/* What a script is played under unless it loads another: the campaign that --campaign names, else
 * the classic one, else the main one if the mods or the rules files suit only that. */
const game_data *options_script_data(const options *given, shelf *shelf, problem *problem);

/* For running scripts under the options, which it points into. It has no callbacks. */
runner_setup options_runner_setup(const options *given, shelf *shelf, const game_data *data);

/* Puts --difficulty and --hero into a start. False if the content has no such thing. */
bool options_start(const options *given, const content *content, run_start *start,
                   problem *problem);

/* Content with no district serves scripts and the range, but not a run. */
bool check_campaign(const options *given, const content *content, problem *problem);

/* Prints "dangerclose: MESSAGE" on standard error and returns EXIT_BAD_INPUT. */
__attribute__((format(printf, 1, 2))) int complain(const char *format, ...);
int complain_of_unknown(const char *noun, const nearest *search);
int give_up(const problem *problem); /* prints it, and returns the same */

int status_of(verdict verdict);

#endif
