/* A command as a sentence: its verb, what it names, and whoever stands where it is aimed. */
#include "modes/replay/caption.h"

#include "sim/actors/guise.h"

/* `before` leads in whoever it is aimed at. A verb with no row goes by its own name. */
static const struct {
    const char *words, *before;
} forms[VERB_COUNT] = {
    [VERB_MOVE] = {"step", ""},
    [VERB_ATTACK] = {"strike", ""},
    [VERB_THROW] = {"throw", " at"},
    [VERB_FIRE] = {"fire", " at"},
    [VERB_CAST] = {"cast", " at"},
    [VERB_USE] = {"use", " on"},
    [VERB_EQUIP] = {"put on or take off", ""},
    [VERB_REVIVE] = {"kneel", " by"},
    [VERB_ORDER] = {"order the squad to", ""},
    [VERB_TALK] = {"talk", " to"},
    [VERB_BUY] = {"buy", " from"},
    [VERB_OFFER] = {"offer", " to"},
    [VERB_PERK] = {"take the perk", ""},
    [VERB_RETREAT] = {"are dragged back", ""},
    [VERB_LEAVE] = {"move on", ""},
    [VERB_CHOOSE] = {"take a reward", ""},
    [VERB_DETOUR] = {"try the side room", ""},
    [VERB_ABANDON] = {"abandon the run", ""},
};

static phrase object_of(const game *game, command command)
{
    static const char *const compass[DIRECTION_COUNT] = {
        "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"};
    unsigned takes = command.what == NO_REFERENCE ? 0 : verb_forms[command.verb].takes;
    if (takes & TAKES_DIRECTION)
        return phrase_of(" %s", compass[command.what]);
    if (takes & TAKES_ITEM)
        return phrase_of(" %s%s", command.verb == VERB_CAST ? "" : "the ",
                         game_item(game, command.what)->name);
    if (takes & TAKES_ORDER)
        return phrase_of(" %s", phrase_spaced(order_names[command.what]).text);
    if (takes & TAKES_PERK)
        return phrase_of(" %s", game->content->perks.items[command.what].name);
    if (takes & TAKES_DISTRICT)
        return phrase_of(" for %s", game->content->districts.items[command.what].name);
    return (phrase){""};
}

phrase caption_of(const game *game, command command)
{
    const actor *player = game_player(game);
    bool steps = command.verb == VERB_MOVE;
    const actor *other =
        game_actor_at(game, steps ? point_step(player->at, command.what) : command.at);
    const char *before = forms[command.verb].before;
    if (other && !player_knows(game, other))
        other = NULL;
    if (steps && other)
        return phrase_of("You %s %s",
                         guise_side(game, other) == SIDE_HOSTILE ? "strike" : "change places with",
                         phrase_name(game, other).text);
    phrase whom = {""};
    if (other && command.verb != VERB_ORDER)
        whom = phrase_of("%s %s", before ? before : "",
                         other == player ? "yourself" : phrase_name(game, other).text);
    return phrase_of("You %s%s%s",
                     before ? forms[command.verb].words : verb_forms[command.verb].name,
                     object_of(game, command).text, whom.text);
}
