/* The one search that all bots share: play each option on a scratch game, and take the best end of
 * the turn. A scratch game has only what the player knows, and never the real dice. */
#include "sim/actors/actor.h"
#include "sim/combat/aftermath.h"
#include "sim/forecast/scratch.h"
#include "sim/turn/acts.h"
#include "sim/turn/clock.h"
#include "study/bots/plan.h"

enum {
    /* How many aims of each item are played. A fight that is not on a board is too large for many.
     */
    BOARD_AIMS = 32,
    MAP_AIMS = 3,
    REPLY_AIMS = 8,

    BEAM = 8,         /* options that are followed for a second turn */
    BEAM_OF_KIND = 2, /* of those, with one item */
};

static bool is_throw(const option *option)
{
    return option->command.verb == VERB_THROW;
}

/* Notes what the player's actions after `before` have done. Older doses and zones are left out. */
static void note_hits(const game *end, uint64_t before, option *option)
{
    LIST_EACH (const game_event, event, end->events) {
        const dc_event *rule = &event->rule;
        if (event->type != EVENT_RULE || !rule->harmed || rule->cause.action <= before ||
            rule->cause.instigator != game_player(end)->handle)
            continue;
        bool hostile = rule->relation == DC_RELATION_HOSTILE;
        option->damage += hostile && rule->type == DC_EVENT_DAMAGE ? rule->amount : 0;
        option->hits_enemy |= hostile;
        option->hits_self |= rule->relation == DC_RELATION_SELF;
        option->hits_own |=
            rule->relation == DC_RELATION_ALLY || rule->relation == DC_RELATION_FRIEND;
    }
}

/* An act that is too quick to end the turn is followed by a wait. A fuse that outlasts the turn is
 * judged as if it burst at its end. */
static void try_option(bot *bot, const game *scene, option *option)
{
    game *end = bot->tried = scratch_copy(bot->tried, scene, game_player(scene));
    uint64_t before = dc_new_action(end->world);
    command_play_checked(end, option->command);
    if (game_now(end) < game_turn_end(scene) && option->command.verb != VERB_WAIT) {
        note_hits(end, before, option);
        command_play_checked(end, command_bare(VERB_WAIT, NOWHERE));
    }
    while (end->fuses.count > 0) {
        clock_burst_fuse(end, 0);
        aftermath_settle(end);
    }
    note_hits(end, before, option);
    option->worth = worth_of(bot, end);
}

static void try_all(bot *bot, const game *scene, option_list *options)
{
    LIST_EACH (option, each, *options)
        try_option(bot, scene, each);
}

/* Choosing. Of options that are equally good, the first listed is taken. */

static bool is_clean(const option *option)
{
    return !option->hits_own && !option->hits_self;
}

static const option *most_worth(const bot *bot, const option_list *options)
{
    const option *best = options->items;
    LIST_EACH (const option, each, *options)
        if (each->worth > best->worth && !(each->hits_own && bot->temperament->never_hits_own))
            best = each;
    return best;
}

/* It can spare its own side whenever some clean throw does damage. */
static const option *most_damage(const option_list *options)
{
    bool can_spare = false;
    LIST_EACH (const option, each, *options)
        can_spare |= is_throw(each) && is_clean(each) && each->damage > 0;
    const option *best = options->items;
    LIST_EACH (const option, each, *options)
        if ((is_clean(each) || !can_spare) &&
            (each->damage != best->damage ? each->damage > best->damage
                                          : each->worth > best->worth))
            best = each;
    return best;
}

/* Looking ahead */

static bool are_of_a_kind(command one, command other)
{
    return one.verb == other.verb && one.what == other.what;
}

/* Moves the best few options to the front, in order, and returns how many they are. */
static int32_t gather_beam(option_list *options)
{
    int32_t count = 0;
    for (; count < BEAM; count++) {
        option *best = NULL;
        for (option *each = options->items + count; each < options->items + options->count;
             each++) {
            int alike = 0;
            for (int32_t i = 0; i < count; i++)
                alike += are_of_a_kind(options->items[i].command, each->command);
            if (alike < BEAM_OF_KIND && (!best || each->worth > best->worth))
                best = each;
        }
        if (!best)
            break;
        option displaced = options->items[count];
        options->items[count] = *best;
        *best = displaced;
    }
    return count;
}

/* Plays an option with dice of the bot's own, lets everyone choose again, and finds the best reply.
 */
static int64_t worth_of_best_reply(bot *bot, command first, uint64_t dice)
{
    game *ahead = bot->ahead = scratch_copy(bot->ahead, bot->known, game_player(bot->known));
    scratch_seed(ahead, dice);
    command_play_checked(ahead, first);
    acts_choose(ahead);
    options_list(bot, ahead, ahead->board.is_open ? REPLY_AIMS : 1, true, &bot->replies);
    try_all(bot, ahead, &bot->replies);
    return most_worth(bot, &bot->replies)->worth;
}

/* The first turn's end counts too: it is surer than the second's, and sooner. */
static const option *best_of_two_turns(bot *bot)
{
    uint64_t dice = random_next(&bot->random);
    option_list beam = {bot->options.items, gather_beam(&bot->options), 0};
    LIST_EACH (option, each, beam)
        each->worth += 3 * worth_of_best_reply(bot, each->command, dice);
    return most_worth(bot, &beam);
}

command search_best(bot *bot, bool steps)
{
    option_list *options = &bot->options;
    options_list(bot, bot->known, bot->known->board.is_open ? BOARD_AIMS : MAP_AIMS, steps,
                 options);
    if (options->count == 1)
        return options->items->command;
    try_all(bot, bot->known, options);
    LIST_EACH (const option, each, *options)
        bot->saw_clean_throw |= is_throw(each) && each->hits_enemy && is_clean(each) &&
                                each->worth > options->items->worth;
    if (bot->temperament->wants_damage)
        return most_damage(options)->command;
    if (bot->temperament->looks_ahead && steps)
        return best_of_two_turns(bot)->command;
    return most_worth(bot, options)->command;
}
