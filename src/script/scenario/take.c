/* Takes the next words of a line as a name, a number, an actor or a place. Each function either
 * consumes its words or rejects the line, with the nearest valid word where there is one. */
#include "script/scenario/take.h"

#include <string.h>

#include "base/text.h"
#include "campaign/progress.h"
#include "store/values/words.h"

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
