/* Reads a command by the game's own table of verbs, which says what each verb takes and what may
 * be left out. So a new verb needs no code here. */
#include "script/scenario/take_command.h"

#include <string.h>

#include "base/text.h"
#include "sim/actors/actor.h"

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
