/* Lists what the player could do, and tries each on a scratch game. */
#include <string.h>

#include "bots/parts.h"
#include "combat/blast.h"
#include "combat/charge.h"
#include "combat/use.h"
#include "combat/zone.h"
#include "sim/actor.h"
#include "sim/pack.h"
#include "turn/acts.h"
#include "turn/clock.h"
#include "turn/scratch.h"

/* Options. Lists the player's possible acts: a wait, the steps (which also swap and work), the
 * revives, and each item at each aim that touches something. Of aims that touch the same people in
 * the same way, only the one that is hardest on the enemy is listed. */

enum { OBSTACLE_REACH = 2 }; /* steps from a creature, within which a barrel is worth a thought */

static bool may_throw(const bot *bot, const item *grenade)
{
    const char *only = bot->temperament->only_grenade;
    return !bot->temperament->never_throws && (!only || strcmp(grenade->id, only) == 0);
}

command options_step(const game *game, direction way)
{
    bool reversed = dc_ask(game->world, game_player(game)->handle, DC_ACT_MOVE, NULL)->answer ==
                    DC_ANSWER_REVERSED;
    int32_t turned = ((int32_t)way + DIRECTION_COUNT / 2) % DIRECTION_COUNT;
    return (command){VERB_MOVE, reversed ? turned : (int32_t)way, NOWHERE};
}

static void offer(const game *scene, command command, option_list *options)
{
    if (check_command(scene, game_player(scene), command) == ACCEPTED)
        LIST_PUSH(*options, (option){.command = command});
}

/* Marks */

/* Harm is for enemies, and a push for a captive too. Help is for whoever is hurt or has a status,
 * be it an enemy whom healing burns, and in a fight for all of the player's side. */
static bool is_meant_for(const game *scene, const item *item, const actor *other, bool in_fight)
{
    bool hostile = actor_side(scene, other) == SIDE_HOSTILE;
    if (!(item->traits & ITEM_HELPFUL))
        return hostile ||
               (item->push > 0 && (in_fight || other->held_by) && !actor_is_player(scene, other));
    if (actor_info(scene, other)->status_count > 0)
        return true;
    return !hostile && (in_fight || actor_hp(scene, other) < actor_max_hp(scene, other));
}

static void mark_ground(bot *bot, const game *scene, const charge *charge, point near)
{
    for (point at = {0, near.y - OBSTACLE_REACH}; at.y <= near.y + OBSTACLE_REACH; at.y++)
        for (at.x = near.x - OBSTACLE_REACH; at.x <= near.x + OBSTACLE_REACH; at.x++) {
            if (!(board_traits(&scene->board, at) & TERRAIN_SOLID) ||
                reaction_burst_at(scene, charge, at) == NO_REFERENCE)
                continue;
            bool is_new = true;
            LIST_EACH (const mark, each, bot->marks)
                is_new &= !point_equal(each->at, at);
            if (is_new)
                LIST_PUSH(bot->marks, (mark){at, true});
        }
}

/* A fuse burns until the shown steps have been taken, so it is aimed at where they end. */
static void list_marks(bot *bot, const game *scene, const charge *charge)
{
    const item *item = game_item(scene, charge->item);
    bool leads =
        shape_of(item)->is_thrown && item_fuse(scene, game_player(scene), charge->item) > 0;
    bool in_fight = dc_time_left(scene->world, game_player(scene)->handle, DC_TIMER_COMBAT) > 0;
    bot->marks.count = 0;
    LIST_EACH (actor *const, each, scene->living) {
        const actor *other = *each;
        bool moves = leads && other->act.kind == ACT_STEP;
        LIST_PUSH(bot->marks, (mark){moves ? acts_aim(scene, &other->act, other->at) : other->at,
                                     is_meant_for(scene, item, other, in_fight)});
    }
    if (item->traits & ITEM_HELPFUL)
        return;
    LIST_EACH (actor *const, each, scene->living)
        if (actor_side(scene, *each) == SIDE_HOSTILE)
            mark_ground(bot, scene, charge, (*each)->at);
    if (player_sees(scene, bot->goal) && (board_traits(&scene->board, bot->goal) & TERRAIN_GOAL) &&
        reaction_changes(scene, charge, bot->goal))
        LIST_PUSH(bot->marks, (mark){bot->goal, true});
}

/* Aims */

/* Keeps bot->aims in order of promise, with one aim for each set of victims. */
static void keep_aim(bot *bot, const game *scene, int32_t item, prospective_aim aim)
{
    int32_t rival = 0;
    while (rival < bot->aims.count && bot->aims.items[rival].victims != aim.victims)
        rival++;
    if ((rival < bot->aims.count && bot->aims.items[rival].promise >= aim.promise) ||
        aim_check(scene, game_player(scene), item, aim.at) != ACCEPTED)
        return;
    if (rival == bot->aims.count)
        LIST_PUSH(bot->aims, aim);
    for (; rival > 0 && bot->aims.items[rival - 1].promise < aim.promise; rival--)
        bot->aims.items[rival] = bot->aims.items[rival - 1];
    bot->aims.items[rival] = aim;
}

/* It matters to a victim whether it is at the centre, and which way it is pushed. */
static void consider_area(bot *bot, const game *scene, const charge *charge)
{
    prospective_aim aim = {.at = charge->at};
    point centre = charge_centre(scene, charge);
    int reach = charge->radius / 10 + 1;
    bool is_wanted = false;
    for (int32_t i = 0; i < bot->marks.count; i++) {
        const mark *mark = &bot->marks.items[i];
        if (point_steps(centre, mark->at) >= reach || !charge_reaches(scene, charge, mark->at))
            continue;
        int how = point_equal(centre, mark->at) ? DIRECTION_COUNT
                  : charge->push > 0            ? (int)point_direction(centre, mark->at)
                                                : 0;
        int closeness = 2 * reach * reach - point_squared(centre, mark->at);
        aim.victims = random_mix(aim.victims + (uint64_t)(i * (DIRECTION_COUNT + 1) + how + 1));
        aim.promise += mark->is_wanted ? 2 * closeness : -closeness;
        is_wanted |= mark->is_wanted;
    }
    if (is_wanted)
        keep_aim(bot, scene, charge->item, aim);
}

static void list_aims(bot *bot, const game *scene, int32_t row)
{
    const actor *player = game_player(scene);
    const shape_form *shape = shape_of(game_item(scene, row));
    charge charge = charge_prepare(scene, player, row, player->at);
    list_marks(bot, scene, &charge);
    bot->aims.count = 0;
    if (shape->is_splash || shape->is_cone) {
        int range = shape->around_user ? 0 : item_range(scene, player, row);
        point from = player->at;
        for (charge.at.y = from.y - range; charge.at.y <= from.y + range; charge.at.y++)
            for (charge.at.x = from.x - range; charge.at.x <= from.x + range; charge.at.x++)
                if (board_contains(&scene->board, charge.at) &&
                    point_within(from, charge.at, range))
                    consider_area(bot, scene, &charge);
        return;
    }
    LIST_EACH (const mark, each, bot->marks) {
        point at = aim_point(player, game_item(scene, row), each->at);
        if (each->is_wanted && point_equal(at, each->at))
            keep_aim(bot, scene, row,
                     (prospective_aim){at, (uint64_t)board_index(&scene->board, at),
                                       -point_squared(player->at, at)});
    }
}

static void offer_item(bot *bot, const game *scene, int32_t row, int aims, option_list *options)
{
    const actor *player = game_player(scene);
    const item *item = game_item(scene, row);
    if ((item->class == CLASS_GRENADE && !may_throw(bot, item)) ||
        check_item_use(scene, player, row) != ACCEPTED)
        return;
    list_aims(bot, scene, row);
    for (int32_t i = 0; i < bot->aims.count && i < aims; i++) {
        point at = bot->aims.items[i].at;
        offer(scene,
              row == pack_melee_item(scene, player) ? command_bare(VERB_ATTACK, at)
                                                    : command_to_use(scene, row, at),
              options);
    }
}

/* Lists what the player could do in a scene, waiting first, with so many aims at most of each
 * item. The steps may be left out. */
static void options_list(bot *bot, const game *scene, int aims, bool steps, option_list *options)
{
    const actor *player = game_player(scene);
    options->count = 0;
    LIST_PUSH(*options, (option){.command = command_bare(VERB_WAIT, NOWHERE)});
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        const actor *met = game_actor_at(scene, point_step(player->at, (int)way));
        if (steps && !(met && actor_side(scene, met) == SIDE_HOSTILE)) /* that would be a blow */
            offer(scene, options_step(scene, way), options);
        offer(scene, command_bare(VERB_REVIVE, point_step(player->at, (int)way)), options);
    }
    int32_t melee = pack_melee_item(scene, player);
    if (melee != NO_REFERENCE && !pack_holding(scene, player, melee))
        offer_item(bot, scene, melee, aims, options);
    PACK_EACH (held, scene, player)
        offer_item(bot, scene, held->item, aims, options);
}

/* The one search that all bots share: play each option on a scratch game, and take the
 * best end of the turn. A scratch game has only what the player knows, and never the real dice. */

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
        option->hits_own |= relation_is_friendly(rule->relation);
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
