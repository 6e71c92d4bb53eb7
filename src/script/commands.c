/* Reads the player's commands, by the game's own table of verbs, and gives them. */
#include <string.h>

#include "base/text.h"
#include "script/statements.h"
#include "sim/actors/actor.h"

static const char *const refusal_names[REFUSAL_COUNT + 1] = {
    [ACCEPTED] = "none",
    [REFUSED_OVER] = "over",
    [REFUSED_DOWNED] = "downed",
    [REFUSED_FORBIDDEN] = "forbidden",
    [REFUSED_HELD] = "held",
    [REFUSED_BLOCKED] = "blocked",
    [REFUSED_DEADLY] = "deadly",
    [REFUSED_NOT_CARRIED] = "not_carried",
    [REFUSED_WRONG_ITEM] = "wrong_item",
    [REFUSED_NO_MANA] = "no_mana",
    [REFUSED_NO_SLOT] = "no_slot",
    [REFUSED_NO_PLACE] = "no_place",
    [REFUSED_TOO_FAR] = "too_far",
    [REFUSED_NO_LINE] = "no_line",
    [REFUSED_NOBODY] = "nobody",
    [REFUSED_NOT_DOWNED] = "not_downed",
    [REFUSED_BUSY] = "busy",
    [REFUSED_UNWILLING] = "unwilling",
    [REFUSED_TOO_DEAR] = "too_dear",
    [REFUSED_NO_PERK] = "no_perk",
    [REFUSED_NO_RETREAT] = "no_retreat",
    [REFUSED_NOT_AT_EXIT] = "not_at_exit",
    [REFUSED_OBJECTIVE] = "objective",
    [REFUSED_NO_CAMPAIGN] = "no_campaign",
};

/* Besides direction_names: rounds of eight, in the same order. */
static const char *const other_direction_names[] = {
    "north", "north-east", "east",  "south-east", "south", "south-west", "west", "north-west",
    "north", "northeast",  "east",  "southeast",  "south", "southwest",  "west", "northwest",
    "up",    "up-right",   "right", "down-right", "down",  "down-left",  "left", "up-left",
};

int find_verb(const char *name)
{
    for (int i = 0; i < VERB_COUNT; i++)
        if (words_match(verb_forms[i].name, name))
            return i;
    return -1;
}

static int find_direction(const char *name)
{
    for (int i = 0; i < COUNT_OF(other_direction_names); i++)
        if (words_match(other_direction_names[i], name))
            return i % DIRECTION_COUNT;
    return text_find(direction_names, name);
}

static int take_direction(line *line)
{
    nearest search = {.typed = take_word(line, "direction")};
    int way = find_direction(search.typed);
    if (way >= 0)
        return way;
    for (int i = 0; i < DIRECTION_COUNT; i++)
        nearest_offer(&search, other_direction_names[i]);
    nearest_offer_all(&search, direction_names);
    line_reject_unknown(line, "direction", &search);
    return NORTH;
}

/* A direction stands for the tile beside the player. */
static point take_aim(line *line)
{
    if (find_direction(line_peek(line)) < 0 || find_handle(line, line_peek(line)) != DC_NOBODY)
        return take_place(line);
    return point_step(game_player(line->game)->at, take_direction(line));
}

static bool comes_next(const line *line, const verb_form *form, unsigned argument)
{
    return (form->takes & argument) && (!(form->optional & argument) || line_has_operand(line));
}

/* Of `fire WORD`, whether the word is the gun rather than the place. */
static bool item_comes_next(const line *line, const verb_form *form)
{
    if (!comes_next(line, form, TAKES_ITEM))
        return false;
    if (!(form->optional & TAKES_ITEM) || !(form->takes & TAKES_PLACE))
        return true;
    const char *next = line_peek(line);
    return !strchr(next, ',') && find_direction(next) < 0 && find_handle(line, next) == DC_NOBODY &&
           (line->next + 1 < line->count ||
            content_find(line->game->content, TABLE_ITEM, next) != NO_REFERENCE);
}

/* Also as the orders menu words them: `fall back`, `clear the blast`. */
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

/* For a bare `revive`. Without one, the player's own tile, which the game will refuse. */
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
    if (verb == VERB_REVIVE && !line_has_operand(line))
        command.at = downed_neighbour(line->game);
    else if (comes_next(line, form, TAKES_PLACE))
        command.at = take_aim(line);
    return command;
}

static void give_refused(line *line, command command)
{
    static const char *const keys[] = {"reason", NULL};
    uint32_t given = 0;
    int wanted =
        take_key(line, keys, &given) >= 0 ? take_choice(line, refusal_names, "reason") : -1;
    if (!line_is_whole(line))
        return;
    refusal found = command_play(line->game, command);
    if (found == ACCEPTED)
        line_fail(line, "expected a refusal, but the game accepted the command");
    else if (wanted >= 0 && wanted != (int)found)
        line_fail(line, "expected reason=%s, found %s", refusal_names[wanted],
                  refusal_names[found]);
}

static void report_refusal(line *line, command command, refusal refusal)
{
    const game *game = line->game;
    int32_t status = refusal == REFUSED_FORBIDDEN
                         ? check_forbidding_status(game, game_player(game), command)
                         : DC_NONE;
    line_fail(line, "the game refused '%s' at turn %d (%s%s%s): %s", line->statement->text,
              game->turns, refusal_names[refusal], status == DC_NONE ? "" : " by ",
              dc_name(game->world, DC_NAMES_STATUS, status), refusal_text(refusal));
}

static void give(line *line, command command, int32_t times)
{
    int64_t first_event = line->runner->event_count;
    for (int32_t i = 0; i < times && line->verdict == VERDICT_FINE; i++) {
        refusal refusal = command_play(line->game, command);
        if (refusal == REFUSED_OVER && i > 0)
            return;
        if (refusal != ACCEPTED)
            report_refusal(line, command, refusal);
        runner_flush(line->runner);
        limit_events(line, first_event);
    }
}

void do_command(line *line, verb verb)
{
    command command = take_command(line, verb);
    int32_t times = 1;
    if (verb == VERB_WAIT && line_has_operand(line)) {
        times = take_number(line, "count of turns", 0, WAIT_LIMIT);
        (void)(take_if(line, "turns") || take_if(line, "turn"));
    }
    if (line->must_be_refused)
        give_refused(line, command);
    else if (line_is_whole(line))
        give(line, command, times);
}
