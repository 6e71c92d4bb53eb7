/* typist DATA SEED: prints the keys with which the careful bot plays `new --seed SEED`.
 *
 * The bot chooses commands, not keys. To find the keys, the typist plays through the real
 * interface, without a terminal. It tries each way of typing the command in a forked copy of
 * itself, and presses the first that gives that command. So it knows no item, menu letter or map.
 *
 * The output is JSON: the keys as a terminal sends them, and how the run ended. */
#include "bots/bot.h"
#include "campaign/campaign.h"
#include "campaign/game.h"
#include "play/ui.h"
#include "store/data.h"
#include "view/frame.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_COMMANDS = 2000, MOST_AIM_STEPS = 100 };

/* Ways to type each verb, with the default keys. '?' stands for a menu's letter, '^' for the
 * command's direction, and '@' for moving the cursor to its place and pressing Enter. */
static const char *const ways[VERB_COUNT][3] = {
    [VERB_WAIT] = {"s"},          [VERB_MOVE] = {"^"},
    [VERB_ATTACK] = {"a@"},       [VERB_THROW] = {"t?@"},
    [VERB_FIRE] = {"f@", "i?@"},  [VERB_CAST] = {"z?@"},
    [VERB_USE] = {"i?@"},         [VERB_EQUIP] = {"i?"},
    [VERB_REVIVE] = {"r@"},       [VERB_ORDER] = {"c?@"},
    [VERB_TALK] = {"T?", "T@?"},  [VERB_BUY] = {"T?", "T@?"},
    [VERB_OFFER] = {"T?", "T@?"}, [VERB_RECRUIT] = {"T?", "T@?"},
    [VERB_PERK] = {"P?"},         [VERB_RETREAT] = {"R"},
    [VERB_LEAVE] = {">?", ">A?"}, [VERB_CHOOSE] = {"P?"},
    [VERB_DETOUR] = {">B"},       [VERB_ABANDON] = {"Q"},
};

static const char menu_letters[] = "123456abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

typedef struct typist {
    ui *ui;
    json_t *keys;
    bool has_given; /* a command, since type_way() began */
    command given;  /* the first such */
} typist;

static void note_command(void *context, command command)
{
    typist *self = context;
    if (!self->has_given)
        self->given = command;
    self->has_given = true;
}

static void send_input(typist *self, input input, const char *bytes)
{
    json_array_append_new(self->keys, json_string(bytes));
    ui_input(self->ui, input);
    ui_draw(self->ui);
}

/* Does nothing once a command has been given, since not every menu or aim is always shown. */
static void press(typist *self, int32_t key)
{
    if (!self->has_given)
        send_input(self, input_key(key), (char[]){(char)key, '\0'});
}

static void press_direction(typist *self, int32_t direction)
{
    press(self, self->ui->bindings.keys[direction][0]);
}

static void aim_at(typist *self, point place)
{
    for (int i = 0; i < MOST_AIM_STEPS && !self->has_given && !point_equal(place, NOWHERE); i++) {
        point at =
            frame_tile(self->ui, (input){.type = INPUT_HOVER, .at = self->ui->canvas.cursor});
        if (point_equal(at, place) || point_equal(at, NOWHERE))
            break;
        press_direction(self, (int32_t)point_direction(at, place));
    }
    press(self, PRESS_ENTER);
}

static void type_way(typist *self, const char *way, char letter, command wanted)
{
    self->has_given = false;
    for (; *way; way++) {
        if (*way == '@')
            aim_at(self, wanted.at);
        else if (*way == '^')
            press_direction(self, wanted.what);
        else
            press(self, *way == '?' ? letter : *way);
    }
    press(self, 'Y');         /* in case the game asks whether we are sure, */
    press(self, PRESS_ENTER); /* or shows the outlook first */
}

/* The bot and the interface may each leave out a part that the game can fill in. */
static bool is_same(command one, command other)
{
    return one.verb == other.verb &&
           (one.what == other.what || one.what == NO_REFERENCE || other.what == NO_REFERENCE) &&
           (point_equal(one.at, other.at) || point_equal(one.at, NOWHERE) ||
            point_equal(other.at, NOWHERE));
}

static bool would_give(typist *self, const char *way, char letter, command wanted)
{
    pid_t copy = fork();
    if (copy == 0) {
        type_way(self, way, letter, wanted);
        _exit(self->has_given && is_same(self->given, wanted) ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    int status;
    return copy > 0 && waitpid(copy, &status, 0) == copy && status == 0;
}

static bool type_command(typist *self, command wanted)
{
    for (const char *const *way = ways[wanted.verb]; *way; way++) {
        for (const char *letter = strchr(*way, '?') ? menu_letters : " "; *letter; letter++) {
            if (would_give(self, *way, *letter, wanted)) {
                type_way(self, *way, *letter, wanted);
                return true;
            }
        }
    }
    return false;
}

/* By a right click, because curses waits after Escape to see whether a sequence follows. */
static void close_dialogs(typist *self)
{
    for (int open = self->ui->screens.count - 1; open > 0; open--)
        send_input(self, (input){.type = INPUT_RIGHT_CLICK}, "\033[<2;1;1M\033[<2;1;1m");
}

/* Where the keys for a command cannot be found, the player waits instead. */
static json_t *play(const game_data *data, const skin *skin, uint64_t seed)
{
    typist self = {.keys = json_array()};
    game *game = game_new(data->content, data->rules, seed);
    bot *bot = bot_new(BOT_CAREFUL, seed);
    int commands = 0;
    int untyped = 0;
    self.ui = ui_new(&(ui_options){.skin = skin, .on_command = note_command, .context = &self});
    campaign_begin(game, NULL);
    ui_attach(self.ui, game, NULL);
    ui_observe(self.ui, 0);
    ui_draw(self.ui);
    for (; commands < MOST_COMMANDS && !game_is_over(game); commands++) {
        close_dialogs(&self);
        command wanted = bot_choose(bot, game);
        if (!type_command(&self, wanted)) {
            fprintf(stderr, "turn %d: no keys for `%s`\n", game->turns,
                    verb_forms[wanted.verb].name);
            untyped++;
            type_command(&self, command_bare(VERB_WAIT, NOWHERE));
        }
    }
    json_t *run = json_pack("{so sb si si si}", "keys", self.keys, "won",
                            campaign_progress(game)->outcome == RUN_WON, "turns", game->turns,
                            "commands", commands, "untyped", untyped);
    ui_free(self.ui);
    bot_free(bot);
    game_free(game);
    return run;
}

int main(int argc, char **argv)
{
    game_data data = {0};
    skin skin;
    problem problem;
    bool fine = argc == 3
                    ? data_load(&(data_request){.directory = argv[1], .campaign = MAIN_CAMPAIGN},
                                &data, &problem)
                    : problem_at(&problem, NO_ORIGIN, "usage: typist DATA SEED");
    if (!fine || !skin_load(&skin, argv[1], NULL, &problem)) {
        problem_print(&problem);
        return EXIT_FAILURE;
    }
    json_t *run = play(&data, &skin, strtoull(argv[2], NULL, 10));
    json_dumpf(run, stdout, 0);
    json_decref(run);
    skin_free(&skin);
    data_free(&data);
    return EXIT_SUCCESS;
}
