/* Random commands, drawn so that enough of them are accepted to take a game somewhere. */
#include "study/bots/bot.h"

enum {
    MOVE_CHANCE = 50,
    WILD_CHANCE = 5, /* of an argument that is drawn from anything at all */
    AIM_REACH = 6,
};

static int32_t random_item(random_stream *random, const game *game)
{
    if (game->holdings.count == 0 || random_percent(random, WILD_CHANCE))
        return random_between(random, NO_REFERENCE, game->content->items.count - 1);
    return game->holdings.items[random_below(random, game->holdings.count)].item;
}

static point random_place(random_stream *random, const game *game)
{
    int reach =
        random_percent(random, WILD_CHANCE) ? BOARD_LIMIT : random_between(random, 1, AIM_REACH);
    point at = game_player(game)->at;
    at.x += random_between(random, -reach, reach);
    at.y += random_between(random, -reach, reach);
    return at;
}

command random_command(random_stream *random, const game *game)
{
    command command = {VERB_MOVE, NO_REFERENCE, NOWHERE};
    if (!random_percent(random, MOVE_CHANCE))
        command.verb = (verb)random_below(random, VERB_COUNT);
    unsigned takes = verb_forms[command.verb].takes;
    if (takes & TAKES_DIRECTION)
        command.what = random_below(random, DIRECTION_COUNT);
    if (takes & TAKES_ITEM)
        command.what = random_item(random, game);
    if (takes & TAKES_ORDER)
        command.what = random_below(random, ORDER_COUNT);
    if (takes & TAKES_CHOICE)
        command.what = random_below(random, REWARD_CHOICES);
    if (takes & TAKES_PERK)
        command.what = random_below(random, game->content->perks.count);
    if ((takes & TAKES_PLACE) && !random_percent(random, WILD_CHANCE))
        command.at = random_place(random, game);
    return command;
}
