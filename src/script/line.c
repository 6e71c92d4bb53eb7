/* One statement as it runs: its verdict, and taking words, values and commands from it. */
#include "script/line.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "campaign/progress.h"
#include "formats/words.h"
#include "script/script.h"
#include "sim/actor.h"
#include "sim/ground.h"
#include "sim/roster.h"

/* ---- Verdicts -------------------------------------------------------------------------------- */
/* Splits a statement into words, and records what is wrong with it. Words end at blanks and at
 * operators; quotes make one word of any text. Only the first complaint is kept, except that a
 * rejection replaces a failure. */

static size_t operator_length(const char *text)
{
    if (*text && strchr("=!<>", *text) && text[1] == '=')
        return 2;
    return *text && strchr("=<>", *text) ? 1 : 0;
}

static char *unquote(char *to, const char *from, size_t length)
{
    static const char escapes[] = "\"\\nte";
    static const char meanings[] = "\"\\\n\t\033";
    for (size_t i = 1; i + 1 < length; i++) {
        if (strncmp(from + i, "\\x", 2) == 0 && isxdigit((unsigned char)from[i + 2]) &&
            isxdigit((unsigned char)from[i + 3])) {
            *to++ = (char)strtol((char[]){from[i + 2], from[i + 3], '\0'}, NULL, 16);
            i += 3;
            continue;
        }
        const char *escape = from[i] == '\\' ? strchr(escapes, from[i + 1]) : NULL;
        *to++ = *(escape ? &meanings[escape - escapes] : &from[i]);
        i += escape != NULL;
    }
    return to;
}

/* A blank beside a comma does not end a word, so that `6, 1` is a place. */
static char *copy_plain(char *to, const char **text)
{
    const char *from = *text;
    for (; *from && !operator_length(from); from++) {
        if (*from != ' ')
            *to++ = *from;
        else if (from[-1] != ',' && from[1] != ',')
            break;
    }
    *text = from;
    return to;
}

/* Other quotes than " would be read as part of the word, so that `lacks` would always hold. */
static void reject_other_quotes(line *line, const char *text)
{
    const char *rest = text;
    uint32_t first = text_next(&rest);
    bool curly = (first >= U'‘' && first <= U'‟') || first == U'«' || first == U'»';
    const char *close = first == '\'' || first == '`' ? strrchr(rest, (int)first) : NULL;
    if (curly || (close && (close[1] == ' ' || !close[1])))
        line_reject(line, "text goes between straight double quotes, not %.*s", (int)(rest - text),
                    text);
}

static char *copy_word(line *line, char *to, const char **text)
{
    size_t length = operator_length(*text);
    line->words[line->count++] = (word){to, length > 0};
    reject_other_quotes(line, *text);
    if (length > 0)
        to = (char *)memcpy(to, *text, length) + length;
    else if (**text != '"')
        to = copy_plain(to, text);
    else if ((length = script_quoted_length(*text)) > 0)
        to = unquote(to, *text, length);
    else
        line_reject(line, "a quote is not closed");
    *text += length;
    *to = '\0';
    return to + 1;
}

void line_split(line *line)
{
    char *to = line->letters;
    for (const char *text = line->statement->text; *text && !line_is_bad(line);) {
        if (line->count == WORD_LIMIT)
            line_reject(line, "a statement may have at most %d words", WORD_LIMIT);
        else
            to = copy_word(line, to, &text);
        text += *text == ' ';
    }
}

__attribute__((format(printf, 3, 0))) static void complain(line *line, verdict verdict,
                                                           const char *format, va_list arguments)
{
    if (line->verdict >= verdict)
        return;
    char cause[sizeof line->problem->text];
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    problem_at(line->problem, line->where, "%s", cause);
    line->verdict = verdict;
}

void line_reject(line *line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain(line, VERDICT_BAD, format, arguments);
    va_end(arguments);
}

void line_fail(line *line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain(line, VERDICT_FAILED, format, arguments);
    va_end(arguments);
}

void line_reject_unknown(line *line, const char *noun, const nearest *search)
{
    if (!line_is_bad(line))
        line_check(line, problem_unknown(line->problem, line->where, noun, search));
}

bool line_check(line *line, bool succeeded)
{
    if (!succeeded)
        line->verdict = VERDICT_BAD;
    return succeeded;
}

bool line_is_bad(const line *line)
{
    return line->verdict == VERDICT_BAD;
}

bool line_has_more(const line *line)
{
    return line->next < line->count && !line_is_bad(line);
}

bool line_has_operand(const line *line)
{
    return line_has_more(line) &&
           (line->next + 1 == line->count || !line->words[line->next + 1].is_operator);
}

bool line_has_operator(const line *line)
{
    return line_has_more(line) && line->words[line->next].is_operator;
}

const char *line_peek(const line *line)
{
    return line_has_more(line) ? line->words[line->next].text : "";
}

bool line_is_whole(line *line)
{
    if (line_has_more(line))
        line_reject(line, "'%.60s' is one word too many", line_peek(line));
    return line->verdict == VERDICT_FINE;
}

void line_answer(line *line, dc_error error)
{
    if (error != DC_OK && error != DC_ERROR_STATE)
        line_reject(line, "the rules refuse this: %s",
                    dc_describe(NULL, DC_NAMES_ERROR, (int32_t)error));
    else if (line->must_be_refused && error == DC_OK)
        line_fail(line, "expected a refusal, but the rules allowed it");
}

void line_flush_events(line *line)
{
    scenario_flush_events(line->scenario);
    if (scenario_is_flooded(line->scenario))
        line_reject(line, "one statement may bring at most %d events", EVENT_LIMIT);
}

/* ---- Notes ----------------------------------------------------------------------------------- */
/* Passes a statement's notes to the host, if it wants them. */

static void deliver(const script_note *note)
{
    const runner_setup *setup = note->line->scenario->setup;
    if (setup->on_note && note->line->verdict == VERDICT_FINE)
        setup->on_note(setup->context, note);
}

void note_send(const line *line, note_type type, const char *name, const fact *facts)
{
    deliver(&(script_note){type, name, facts, NULL, line});
}

void note_probe(const line *line, const char *name, const dc_hit *hit)
{
    const fact facts[] = {
        actor_fact("source", hit->cause.instigator),
        actor_fact("target", hit->target),
        text_fact("weapon", *hit->cause.source ? hit->cause.source : NULL),
        {0},
    };
    deliver(&(script_note){NOTE_STEP, name, facts, hit, line});
}

void note_any(const line *line, const char *field, bool wanted)
{
    NOTE(line, NOTE_CONDITION, wanted ? ">=" : "=", {field, .number = wanted});
}

/* ---- Values ---------------------------------------------------------------------------------- */
/* Takes the next words of a line as a name, a number, an actor or a place. Each function either
 * consumes its words or rejects the line, with the nearest valid word where there is one. */

static int folded(char letter)
{
    return letter == '-' || letter == ' ' ? '_' : text_lower(letter);
}

bool take_words_match(const char *one, const char *other)
{
    for (; folded(*one) == folded(*other); one++, other++)
        if (!*one)
            return true;
    return false;
}

bool take_if(line *line, const char *wanted)
{
    bool found = line_has_more(line) && take_words_match(line_peek(line), wanted);
    line->next += found;
    return found;
}

char *take_word(line *line, const char *noun)
{
    if (line_has_operator(line))
        line_reject(line, "the %s should stand where '%s' does", noun, line_peek(line));
    else if (!line_has_more(line))
        line_reject(line, "the %s is missing", noun);
    if (!line_is_bad(line))
        return line->words[line->next++].text;
    char *nothing = &line->letters[sizeof line->letters - 1];
    *nothing = '\0';
    return nothing;
}

static int32_t checked_id(line *line, int32_t id)
{
    line_check(line, id >= 0);
    return id;
}

int take_choice(line *line, const char *const *names, const char *noun)
{
    for (int i = 0; names[i]; i++)
        if (take_if(line, names[i]))
            return i;
    const char *typed = take_word(line, noun);
    if (line_is_bad(line))
        return -1;
    return checked_id(line, word_of_list(names, noun, typed, line->where, line->problem));
}

int32_t take_rule_word(line *line, dc_names names)
{
    const char *typed = take_word(line, "name");
    if (line_is_bad(line))
        return -1;
    return checked_id(line,
                      word_of_rules(line->game->world, names, typed, line->where, line->problem));
}

/* By the name that the screen shows, such as `chain-lightning` or "frag grenade". */
static int32_t find_shown(const content *content, table table, const char *typed)
{
    for (int32_t row = 0; table == TABLE_ITEM && row < content->items.count; row++)
        if (take_words_match(content->items.items[row].name, typed))
            return row;
    for (int32_t row = 0; table == TABLE_CREATURE && row < content->creatures.count; row++)
        if (take_words_match(content->creatures.items[row].name, typed))
            return row;
    return NO_REFERENCE;
}

int32_t take_content(line *line, table table)
{
    const char *typed = take_word(line, "name");
    if (line_is_bad(line))
        return -1;
    int32_t row = content_find(line->game->content, (int)table, typed);
    if (row == NO_REFERENCE)
        row = find_shown(line->game->content, table, typed);
    if (row != NO_REFERENCE)
        return row;
    return checked_id(
        line, word_of_content(line->game->content, (int)table, typed, line->where, line->problem));
}

int64_t take_quantity(line *line, quantity kind, const char *noun, int64_t least, int64_t most)
{
    const char *typed = take_word(line, noun);
    int64_t value = least;
    if (line_is_bad(line))
        return value;
    phrase with_unit;
    if (kind != QUANTITY_NUMBER && line_has_operand(line) &&
        quantity_parse(
            kind,
            text_format(with_unit.text, sizeof with_unit.text, "%s %s", typed, line_peek(line)),
            least, most, &value))
        line->next++;
    else
        line_check(line, word_quantity(kind, noun, typed, least, most, &value, line->where,
                                       line->problem));
    return value;
}

int32_t take_number(line *line, const char *noun, int32_t least, int32_t most)
{
    return (int32_t)take_quantity(line, QUANTITY_NUMBER, noun, least, most);
}

int32_t take_percent(line *line, const char *noun, int32_t least, int32_t most)
{
    return (int32_t)take_quantity(line, QUANTITY_PERCENT, noun, least, most);
}

dc_time take_span(line *line, const char *noun, dc_time least)
{
    if (take_if(line, "forever"))
        return DC_FOREVER;
    return take_quantity(line, QUANTITY_TIME, noun, least, DC_MAX_SPAN);
}

bool take_switch(line *line, const char *noun)
{
    return take_quantity(line, QUANTITY_SWITCH, noun, 0, 1) != 0;
}

uint64_t take_bits(line *line, const char *noun, int base)
{
    const char *typed = take_word(line, noun);
    bool prefixed = base == 16 && typed[0] == '0' && text_lower(typed[1]) == 'x';
    uint64_t bits = 0;
    if (!line_is_bad(line) && !quantity_parse_bits(prefixed ? typed + 2 : typed, base, &bits))
        line_reject(line, "the %s must be a %s number of at most 64 bits, not '%.60s'", noun,
                    base == 16 ? "hexadecimal" : "whole", typed);
    return bits;
}

void take_equals(line *line, const char *key)
{
    if (!take_if(line, "="))
        line_reject(line, "write %s=VALUE", key);
}

int take_key(line *line, const char *const *keys, uint32_t *given)
{
    int key = line_has_more(line) ? take_choice(line, keys, "key") : -1;
    if (key < 0)
        return -1;
    if (*given >> key & 1)
        line_reject(line, "%s is given twice", keys[key]);
    *given |= 1U << key;
    take_equals(line, keys[key]);
    return line_is_bad(line) ? -1 : key;
}

bool take_prefix(line *line, const char *prefix)
{
    const char *text = line_peek(line);
    size_t length = 0;
    for (; prefix[length]; length++)
        if (folded(text[length]) != folded(prefix[length]))
            return false;
    if (text[length] != '.')
        return false;
    line->words[line->next].text += length + 1;
    return true;
}

/* In a campaign, a missing creature of a known kind is a failure, not a typing mistake. */
static void report_unknown_actor(line *line, const char *name)
{
    nearest search = {.typed = name};
    if (campaign_progress(line->game)->outcome != RUN_NONE &&
        names_is_kind(line->game->content, name)) {
        line_fail(line, "there is no %.60s here", name);
        return;
    }
    names_offer(line->game, &search);
    nearest_offer(&search, "world");
    line_reject_unknown(line, "actor", &search);
}

dc_actor take_handle(line *line)
{
    if (take_if(line, "world"))
        return DC_ENVIRONMENT;
    const char *name = take_word(line, "actor's name");
    dc_actor handle = names_handle(&line->scenario->names, line->game, name);
    if (handle == DC_NOBODY)
        report_unknown_actor(line, name);
    return handle;
}

actor *take_actor(line *line)
{
    const char *name = line_peek(line);
    dc_actor handle = take_handle(line);
    actor *found = game_actor(line->game, handle);
    if (handle == DC_ENVIRONMENT)
        line_reject(line, "'world' is the environment, and an actor must stand here");
    else if (!found)
        line_fail(line, "%.60s is no longer in the game", name);
    return found ? found : game_player(line->game);
}

dc_actor take_instigator(line *line)
{
    return take_if(line, "world") ? DC_ENVIRONMENT : take_actor(line)->handle;
}

static bool read_point(char *text, point *at)
{
    char *comma = strchr(text, ',');
    int64_t x = 0;
    int64_t y = 0;
    if (!comma)
        return false;
    *comma = '\0';
    bool fine = quantity_parse(QUANTITY_NUMBER, text, 0, INT16_MAX, &x) &&
                quantity_parse(QUANTITY_NUMBER, comma + 1, 0, INT16_MAX, &y);
    *comma = ',';
    *at = (point){(int32_t)x, (int32_t)y};
    return fine;
}

point take_place(line *line)
{
    const char *next = line_peek(line);
    if (!strchr("0123456789+-,", next[0]) ||
        (!strchr(next, ',') && names_handle(&line->scenario->names, line->game, next) != DC_NOBODY))
        return take_actor(line)->at;
    char *typed = take_word(line, "place");
    point at = {0, 0};
    if (!read_point(typed, &at))
        line_reject(line, "a place is X,Y from 0,0 at the top left, or a name, not '%.60s'", typed);
    return at;
}

point take_tile(line *line)
{
    const board *board = &line->game->board;
    point at = take_place(line);
    if (board_contains(board, at))
        return at;
    line_reject(line, "%d,%d is off the map, which ends at %d,%d", at.x, at.y, board->width - 1,
                board->height - 1);
    return (point){0, 0};
}

/* ---- Commands -------------------------------------------------------------------------------- */
/* Reads a command by the game's own table of verbs, which says what each verb takes and what may
 * be left out. So a new verb needs no code here. */

/* Accepted as well as direction_names. The first of each is the one that messages suggest. */
static const char *const long_directions[DIRECTION_COUNT][3] = {
    [NORTH] = {"north", "up"},   [NORTH_EAST] = {"north-east", "northeast", "up-right"},
    [EAST] = {"east", "right"},  [SOUTH_EAST] = {"south-east", "southeast", "down-right"},
    [SOUTH] = {"south", "down"}, [SOUTH_WEST] = {"south-west", "southwest", "down-left"},
    [WEST] = {"west", "left"},   [NORTH_WEST] = {"north-west", "northwest", "up-left"},
};

int take_verb(line *line)
{
    const char *names[VERB_COUNT + 1] = {0};
    for (int i = 0; i < VERB_COUNT; i++)
        names[i] = verb_forms[i].name;
    return take_choice(line, names, "command");
}

static int find_direction(const char *name)
{
    for (int way = 0; way < DIRECTION_COUNT; way++)
        for (int i = 0; i < COUNT_OF(long_directions[way]) && long_directions[way][i]; i++)
            if (take_words_match(long_directions[way][i], name))
                return way;
    return text_find(direction_names, name);
}

static int take_direction(line *line)
{
    nearest search = {.typed = take_word(line, "direction")};
    int way = find_direction(search.typed);
    if (way >= 0)
        return way;
    for (int i = 0; i < DIRECTION_COUNT; i++)
        nearest_offer(&search, long_directions[i][0]);
    nearest_offer_all(&search, direction_names);
    line_reject_unknown(line, "direction", &search);
    return NORTH;
}

/* A direction stands for the tile beside the player. */
static point take_aim(line *line)
{
    if (find_direction(line_peek(line)) < 0 ||
        names_handle(&line->scenario->names, line->game, line_peek(line)) != DC_NOBODY)
        return take_place(line);
    return point_step(game_player(line->game)->at, take_direction(line));
}

static bool comes_next(const line *line, const verb_form *form, unsigned argument)
{
    return (form->takes & argument) && (!(form->optional & argument) || line_has_operand(line));
}

/* Where the item is optional, as in `fire WORD`: whether WORD is the item, not the place. */
static bool item_comes_next(const line *line, const verb_form *form)
{
    if (!comes_next(line, form, TAKES_ITEM))
        return false;
    if (!(form->optional & TAKES_ITEM) || !(form->takes & TAKES_PLACE))
        return true;
    const char *next = line_peek(line);
    return !strchr(next, ',') && find_direction(next) < 0 &&
           names_handle(&line->scenario->names, line->game, next) == DC_NOBODY &&
           (line->next + 1 < line->count ||
            content_find(line->game->content, TABLE_ITEM, next) != NO_REFERENCE);
}

/* Also accepts the orders menu's wording: `fall back`, `clear the blast`. */
static int take_order(line *line)
{
    if (take_if(line, "fallback"))
        return ORDER_FALL_BACK;
    if (take_if(line, "fall")) {
        take_if(line, "back");
        return ORDER_FALL_BACK;
    }
    int order = take_choice(line, order_names, "order");
    if (order == ORDER_CLEAR && take_if(line, "the"))
        take_if(line, "blast");
    return order;
}

/* The place for a bare `revive`. If nobody is down, the player's tile, which the game refuses. */
static point downed_neighbour(const game *game)
{
    point here = game_player(game)->at;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        const actor *neighbour = game_actor_at(game, point_step(here, way));
        if (neighbour && actor_is_downed(game, neighbour))
            return neighbour->at;
    }
    return here;
}

command take_command(line *line, verb verb)
{
    const verb_form *form = &verb_forms[verb];
    command command = {verb, NO_REFERENCE, NOWHERE};
    if (comes_next(line, form, TAKES_DIRECTION))
        command.what = take_direction(line);
    if (item_comes_next(line, form))
        command.what = take_content(line, TABLE_ITEM);
    if (comes_next(line, form, TAKES_ORDER))
        command.what = take_order(line);
    if (comes_next(line, form, TAKES_PERK))
        command.what = take_content(line, TABLE_PERK);
    if (comes_next(line, form, TAKES_CHOICE))
        command.what = take_number(line, "a choice", 1, REWARD_CHOICES) - 1;
    if (comes_next(line, form, TAKES_DISTRICT))
        command.what = take_content(line, TABLE_DISTRICT);
    if (verb == VERB_REVIVE && !line_has_operand(line))
        command.at = downed_neighbour(line->game);
    else if (comes_next(line, form, TAKES_PLACE))
        command.at = take_aim(line);
    return command;
}

/* ---- Places ---------------------------------------------------------------------------------- */
/* Places the actors of a scenario. One with `at=` is pinned to that tile. Any other gets the
 * next free tile after the player's, in reading order, and gives it up if the script later pins
 * someone there. */

enum { CLEARANCE = 3 }; /* tiles left free after the player, so that it can step */

static named_actor *entry_of(const line *line, const actor *actor)
{
    bool is_player = actor == game_player(line->game);
    named_actor *named = names_find(&line->scenario->names, is_player ? "you" : actor->name);
    return named && named->handle == actor->handle ? named : NULL;
}

void placement_anywhere(line *line, actor *actor)
{
    game *game = line->game;
    const board *board = &game->board;
    int32_t tiles = board->width * board->height;
    point player = game_player(game)->at;
    int32_t first = board_contains(board, player) ? board_index(board, player) + CLEARANCE : 0;
    if (board->width == OPEN_FLOOR)
        first += board->width; /* a row down, out of the player's way */
    for (int32_t *tried = &line->scenario->tiles_tried; *tried < tiles; ++*tried) {
        int32_t tile = (first + *tried) % tiles;
        point at = {tile % board->width, tile / board->width};
        if (!(board_traits(board, at) & (TERRAIN_SOLID | TERRAIN_DEADLY)) &&
            !game_actor_at(game, at)) {
            roster_place(game, actor, at);
            return;
        }
    }
}

bool placement_may_pin(line *line, const actor *actor, point at)
{
    const struct actor *there = game_actor_at(line->game, at);
    const named_actor *holder = there ? entry_of(line, there) : NULL;
    if (board_traits(&line->game->board, at) & TERRAIN_SOLID)
        line_reject(line, "nobody can stand in the %s at %d,%d",
                    ground_terrain_at(line->game, at)->name, at.x, at.y);
    else if (there && there != actor && (!holder || !point_equal(holder->pin, NOWHERE)))
        line_reject(line, "%s already stands at %d,%d", actor_wording(line->game, there).text, at.x,
                    at.y);
    return !line_is_bad(line);
}

void placement_pin(line *line, actor *actor, point at)
{
    struct actor *there = game_actor_at(line->game, at);
    named_actor *named = entry_of(line, actor);
    if (named)
        named->pin = at;
    if (there == actor)
        return;
    if (there)
        roster_lift(line->game, there);
    roster_place(line->game, actor, at);
    if (there)
        placement_anywhere(line, there);
}
