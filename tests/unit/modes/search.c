/* Depth first, and nothing is pruned but a lost puzzle. The goal and the ways to lose are the
 * puzzle's own expectations. */
#include "modes/search.h"

#include <string.h>

#include "sim/pack.h"
#include "turn/acts.h"
#include "turn/scratch.h"

static void offer(const game *scene, command command, command_list *list)
{
    if (check_command(scene, game_player(scene), command) == ACCEPTED)
        LIST_PUSH(*list, command);
}

command_list search_commands(const game *scene)
{
    const actor *player = game_player(scene);
    command_list list = {0};
    PACK_EACH (held, scene, player)
        for (point at = {0, 0}; at.y < scene->board.height; at.y++)
            for (at.x = 0; at.x < scene->board.width; at.x++)
                offer(scene, command_to_use(scene, held->item, at), &list);
    offer(scene, command_bare(VERB_WAIT, NOWHERE), &list);
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        offer(scene, (command){VERB_MOVE, way, NOWHERE}, &list);
        offer(scene, command_bare(VERB_ATTACK, point_step(player->at, way)), &list);
        offer(scene, command_bare(VERB_REVIVE, point_step(player->at, way)), &list);
    }
    return list;
}

static game *play(search *search, int turn, command command)
{
    const game *before = turn > 0 ? search->scenes[turn - 1] : runner_game(search->runner);
    game *scene = search->scenes[turn] =
        scratch_copy(search->scenes[turn], before, game_player(before));
    command_play(scene, command);
    search->line[turn] = command;
    search->tried++;
    search->rolled += scene->dice.count > 0;
    return scene;
}

static bool holds(const search *search, game *scene, const passage *passage)
{
    problem problem;
    for (int32_t index = passage->first; index < passage->end; index++) {
        const statement *each = &search->puzzle->script.statements.items[index];
        if (statement_is_expectation(each) &&
            runner_try(search->runner, scene, each, &problem) != VERDICT_FINE)
            return false;
    }
    return true;
}

static bool is_lost(const search *search, game *scene)
{
    LIST_EACH (const passage, each, search->puzzle->warnings)
        if (!holds(search, scene, each))
            return true;
    return false;
}

static bool any_solves(search *search, const game *scene, int turn, int turns);

static bool solves(search *search, command command, int turn, int turns)
{
    game *scene = play(search, turn, command);
    bool is_done = holds(search, scene, search->puzzle->steps.items);
    if ((!is_done && turn + 1 == turns) || is_lost(search, scene))
        return false;
    if (is_done)
        return true;
    acts_choose(scene);
    search->rolled += memcmp(&scene->random, &(random_stream){0}, sizeof scene->random) != 0;
    return any_solves(search, scene, turn + 1, turns);
}

static bool any_solves(search *search, const game *scene, int turn, int turns)
{
    command_list list = search_commands(scene);
    bool solved = false;
    for (int32_t index = 0; index < list.count && !solved; index++)
        solved = solves(search, list.items[index], turn, turns);
    LIST_FREE(list);
    return solved;
}

bool search_solves(search *search, int turns, const command *first)
{
    return turns > 0 && (first ? solves(search, *first, 0, turns)
                               : any_solves(search, runner_game(search->runner), 0, turns));
}

static int32_t damage_to_enemies(const game *scene)
{
    int32_t sum = 0;
    LIST_EACH (const game_event, each, scene->events)
        if (each->type == EVENT_RULE && each->rule.type == DC_EVENT_DAMAGE &&
            each->rule.relation == DC_RELATION_HOSTILE &&
            each->rule.cause.instigator == game_player(scene)->handle)
            sum += each->rule.trace.amounts[DC_STAGE_DEFENSE];
    return sum;
}

command_list search_greediest(search *search)
{
    command_list all = search_commands(runner_game(search->runner));
    command_list greediest = {0};
    int32_t most = 1;
    LIST_EACH (const command, each, all) {
        bool is_aimed = verb_forms[each->verb].takes & TAKES_ITEM;
        int32_t damage = is_aimed ? damage_to_enemies(play(search, 0, *each)) : 0;
        if (damage > most) {
            most = damage;
            greediest.count = 0;
        }
        if (damage == most)
            LIST_PUSH(greediest, *each);
    }
    LIST_FREE(all);
    return greediest;
}

void search_free(search *search)
{
    for (int turn = 0; turn < SEARCH_TURNS; turn++)
        scratch_free(search->scenes[turn]);
}
