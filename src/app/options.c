/* Reads and describes the options, all from one table. */
#include "app/options.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

#include "base/quantity.h"
#include "base/text.h"
#include "formats/words.h"

typedef enum value_type { SWITCH, NUMBER, WORD, REPEATED, COMMA_LIST } value_type;

typedef struct option {
    const char *name, *value, *help;
    option_flag flag;
    value_type type;
    size_t offset;
    uint64_t least, most;
} option;

#define INTO(field) .offset = offsetof(options, field)

static const option known[] = {
    {"--games", "N", "play N games for each bot and mode", OPTION_GAMES, NUMBER, INTO(games), 1,
     10000000},
    {"--seed", "N", "the seed: the same number gives the same town", OPTION_SEED, NUMBER,
     INTO(seed), 0, UINT64_MAX},
    {"--daily", NULL, "today's seed, the same for everyone", OPTION_DAILY, .type = SWITCH},
    {"--bot", "A,B", "the bots that play", OPTION_BOTS, COMMA_LIST, INTO(bots)},
    {"--mode", "NAME", "the friendly-fire mode", OPTION_MODE, WORD, INTO(mode)},
    {"--mode", "A,B", "the friendly-fire modes to compare", OPTION_MODES, COMMA_LIST, INTO(modes)},
    {"--difficulty", "NAME", "how hard the campaign is", OPTION_DIFFICULTY, WORD, INTO(difficulty)},
    {"--rules", "FILE", "override the rules that FILE names; may be repeated", OPTION_RULES,
     REPEATED, INTO(rules)},
    {"--data", "DIR", "read the game's content from DIR", OPTION_DATA, WORD, INTO(data)},
    {"--mod", "PATH", "add a file or folder on top of it; may be repeated", OPTION_MOD, REPEATED,
     INTO(mods)},
    {"--campaign", "NAME", "the campaign, with its own content and rules", OPTION_CAMPAIGN, WORD,
     INTO(campaign)},
    {"--hero", "NAME", "whom to play: grenadier, surgeon (or medic), apothecary", OPTION_HERO, WORD,
     INTO(hero)},
    {"--cast", "FILE", "write the replay to FILE as an asciicast, unwatched", OPTION_CAST, WORD,
     INTO(cast)},
    {"--format", "NAME", "yaml, or for a host of the library snapshot or c", OPTION_FORMAT, WORD,
     INTO(format)},
    {"--theme", "NAME", "the colour theme", OPTION_THEME, WORD, INTO(theme)},
    {"--no-animation", NULL, "draw nothing that moves", OPTION_NO_ANIMATION, .type = SWITCH},
    {"--events", "FILE", "write each event to FILE as a line of JSON", OPTION_EVENTS, WORD,
     INTO(events)},
    {"--jobs", "N", "play on N cores; the result is the same", OPTION_JOBS, NUMBER, INTO(jobs), 1,
     1024},
    {"--max-turns", "N", "stop a game after N turns", OPTION_MAX_TURNS, NUMBER, INTO(max_turns), 1,
     100000000},
    {"--json", NULL, "print a line of JSON for each result, not a table", OPTION_JSON,
     .type = SWITCH},
    {"--record", "DIR", "record each game in DIR as a .play file", OPTION_RECORD, WORD,
     INTO(record)},
    {"--audit", NULL, "also measure the dilemma, and list unseen content", OPTION_AUDIT,
     .type = SWITCH},
    {"--help", NULL, "show this help", OPTION_HELP, .type = SWITCH},
    {"--version", NULL, "show the version", OPTION_VERSION, .type = SWITCH},
};

enum { OPTION_COUNT = COUNT_OF(known), ALWAYS = OPTION_HELP | OPTION_VERSION };

int complain(const char *format, ...)
{
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fprintf(stderr, "dangerclose: %s\n", text_copy(message, sizeof message, message));
    return EXIT_BAD_INPUT;
}

int give_up(const problem *problem)
{
    problem_print(problem);
    return EXIT_BAD_INPUT;
}

int status_of(verdict verdict)
{
    if (verdict == VERDICT_FINE)
        return EXIT_FINE;
    return verdict == VERDICT_FAILED ? EXIT_TEST_FAILED : EXIT_BAD_INPUT;
}

int complain_of_unknown(const char *noun, const nearest *search)
{
    problem problem;
    problem_unknown(&problem, NO_ORIGIN, noun, search);
    return give_up(&problem);
}

data_request options_data_request(const options *given)
{
    return (data_request){.directory = given->data,
                          .rules_files = given->rules.items,
                          .rules_count = given->rules.count,
                          .mode = given->mode,
                          .campaign = given->campaign,
                          .mods = given->mods.items,
                          .mod_count = given->mods.count,
                          .directory_was_chosen = given->given & OPTION_DATA,
                          .forgives = given->opens_stored,
                          .inspect = inspect_looks};
}

const game_data *options_script_data(const options *given, shelf *shelf, problem *problem)
{
    struct problem ignored;
    if (given->given & OPTION_CAMPAIGN)
        return shelf_get(shelf, given->campaign, NULL, problem);
    const game_data *classic = shelf_get(shelf, NULL, NULL, problem);
    if (classic && data_is_faultless(classic, &ignored))
        return classic;
    const game_data *main = shelf_get(shelf, MAIN_CAMPAIGN, NULL, &ignored);
    return main && (!classic || data_is_faultless(main, &ignored)) ? main : classic;
}

runner_setup options_runner_setup(const options *given, shelf *shelf, const game_data *data)
{
    return (runner_setup){
        .content = data->content,
        .rules = data->rules,
        .data = given->data,
        .shelf = shelf,
        .seed = given->given & OPTION_SEED ? &given->seed : NULL,
        .difficulty = given->difficulty,
        .hero = given->hero,
    };
}

bool options_start(const options *given, const content *content, run_start *start, problem *problem)
{
    if (given->difficulty &&
        (start->difficulty =
             word_of_content(content, TABLE_DIFFICULTY, given->difficulty, NO_ORIGIN, problem)) < 0)
        return false;
    if (given->hero && content->campaign.heroes.count == 0)
        return problem_at(problem, NO_ORIGIN, "the campaign %s has no choice of hero",
                          content->campaign_id);
    return !given->hero || (start->hero = word_of_content(content, TABLE_HERO, given->hero,
                                                          NO_ORIGIN, problem)) >= 0;
}

bool check_campaign(const options *given, const content *content, problem *problem)
{
    return campaign_has_districts(content) ||
           problem_at(problem, (origin){given->data, 0}, "this content has no campaign");
}

void options_describe(unsigned flags)
{
    for (const option *row = known; row < known + OPTION_COUNT; row++) {
        char usage[32];
        snprintf(usage, sizeof usage, "%s %s", row->name, row->value ? row->value : "");
        if (row->flag & (flags | ALWAYS))
            printf("  %-20s%s\n", usage, row->help);
    }
}

static const option *find_option(const char *name, unsigned flags)
{
    for (const option *row = known; row < known + OPTION_COUNT; row++)
        if ((row->flag & flags) && strcmp(row->name, name) == 0)
            return row;
    return NULL;
}

static int reject_option(const subcommand *command, const char *name)
{
    if (find_option(name, ~0U))
        return complain("%s does not apply here; see 'dangerclose %s%s--help'", name, command->name,
                        *command->name ? " " : "");
    nearest search = {.typed = name};
    for (const option *row = known; row < known + OPTION_COUNT; row++)
        if (row->flag & (command->accepts | ALWAYS))
            nearest_offer(&search, row->name);
    return complain_of_unknown("option", &search);
}

static int store_number(const option *row, const char *text, uint64_t *number)
{
    if (!quantity_parse_bits(text, 10, number) || *number < row->least || *number > row->most)
        return complain("%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                        row->name, row->least, row->most, text);
    return EXIT_FINE;
}

static int store_item(const option *row, const char *item, option_list *list)
{
    if (list->count == OPTION_LIST_MAX)
        return complain("%s takes at most %d values", row->name, OPTION_LIST_MAX);
    list->items[list->count++] = item;
    return EXIT_FINE;
}

static int store_items(const option *row, char *text, option_list *list)
{
    char *rest = NULL;
    for (char *item = strtok_r(text, ", ", &rest); item; item = strtok_r(NULL, ", ", &rest))
        if (store_item(row, item, list) != EXIT_FINE)
            return EXIT_BAD_INPUT;
    return list->count ? EXIT_FINE : complain("%s needs at least one name", row->name);
}

static int store_value(const option *row, char *value, options *given)
{
    void *field = (char *)given + row->offset;
    given->given |= row->flag;
    if (row->type == SWITCH)
        return value ? complain("%s takes no value", row->name) : EXIT_FINE;
    if (!value || !*value)
        return complain("%s needs a value: %s %s", row->name, row->name, row->value);
    if (row->type == NUMBER)
        return store_number(row, value, field);
    if (row->type == REPEATED)
        return store_item(row, value, field);
    if (row->type == COMMA_LIST)
        return store_items(row, value, field);
    *(const char **)field = value;
    return EXIT_FINE;
}

/* Reads the option at **next, and its value, and moves past them. */
static int read_option(const subcommand *command, char ***next, options *given)
{
    char *name = *(*next)++;
    char *value = strchr(name, '=');
    if (value)
        *value++ = '\0';
    const option *row =
        find_option(strcmp(name, "-h") ? name : "--help", command->accepts | ALWAYS);
    if (!row)
        return reject_option(command, name);
    if (!value && row->type != SWITCH && **next)
        value = *(*next)++;
    return store_value(row, value, given);
}

static int check_operands(const subcommand *command, const options *given)
{
    const char *form = command->operands;
    int most = form ? 1 : 0;
    if (form && *form != '[' && given->operand_count == 0)
        return complain("usage: dangerclose %s [OPTION]... %s", command->name, form);
    if (given->operand_count > most && !(form && strstr(form, "...")))
        return complain("unexpected argument '%s'", given->operands[most]);
    return EXIT_FINE;
}

bool options_parse(const subcommand *command, char **words, options *given)
{
    *given = (options){.operands = words, .opens_stored = command->opens_stored};
    bool past_options = false;
    while (*words) {
        if (past_options || words[0][0] != '-' || strcmp(*words, "-") == 0) {
            given->operands[given->operand_count++] = *words++;
        } else if (strcmp(*words, "--") == 0) {
            past_options = true;
            words++;
        } else if (read_option(command, &words, given) != EXIT_FINE) {
            return false;
        }
    }
    if (!given->campaign && command->plays_main)
        given->campaign = MAIN_CAMPAIGN;
    return (given->given & ALWAYS) || check_operands(command, given) == EXIT_FINE;
}
