/* The one evaluation that all bots share: what the end of a turn is worth, in hundredths of an HP.
 * Its weights are a player's opinions, not rules. They are shares of the creatures' own numbers, so
 * they suit any campaign. */
#include "base/bounds.h"
#include "bots/parts.h"
#include "campaign/boards.h"
#include "campaign/campaign.h"
#include "combat/movement.h"
#include "sim/actor.h"
#include "sim/ground.h"
#include "sim/pack.h"

enum {
    /* What it costs that someone is so, in percent of their max HP, besides the HP lost. */
    FALL = 60, /* for each fall so far */
    LYING = 90,
    BEING_REVIVED = 40,
    DEAD = 350,
    TURNED = 300,
    OUT_OF_PATIENCE = 45, /* and less, by the square, while some is left */
    LAST_NERVE =
        1000, /* more for a death or a turning that would end the run; see cost_of_nerve() */
    TURN_OF_USE = 12,

    /* How much each counts, in percent. */
    PLAYER_WEIGHT = 180,
    SQUAD_WEIGHT = 100,
    OTHERS_WEIGHT = 80,
    SUMMONS_WEIGHT = 25,
    PLAYER_DOWN_WEIGHT = 300,

    /* In percent of the player's max HP. */
    GRENADE = 10,     /* each one left */
    LAST_GRENADE = 8, /* more for the last, half as much more for the one before, and so on */
    SUPPLY = 18,
    ALL_MANA = 30,
    STEP = 1,         /* towards the goal */
    NEEDED_STEP = 15, /* the least, towards someone who is down or something that must be worked */
    LAST_MINUTE_STEP = 45, /* the same with no turn to spare; half that with one, and so on */
    WORK = 10,             /* a turn of it, at a goal that can wait */

    WORK_PHASES = 8,   /* the most that are counted */
    BOSS_WEIGHT = 2,   /* times its HP */
    BLOWS_TO_COME = 2, /* that an enemy is expected to land, if it is left standing */
    EXPOSURE = 40,     /* percent of a blow, for ending a turn beside whoever deals it */
    DOSE = 70,         /* percent of what is left of one, that is counted now */
    STATUS_TURNS = 3,  /* the most of a status's turns that count */
    MILD = 60,         /* percent of a turn's use that a status takes, or gives */
    GRAVE = 100,       /* the same, if it stops attacks or takes control */
    CALM_TURNS = 6,    /* of restlessness, after which each makes the bot bolder */
    BOLDER = 15,       /* percent */
    ROUTE_HORIZON = 2, /* tiles of the route that two turns might reach */
};

/* Statuses */

static int hindrance_of(const dc_status_def *def)
{
    unsigned takes_control = DC_STATUS_RANDOMIZES | DC_STATUS_FORCES | DC_STATUS_RISKY;
    if ((def->flags & takes_control) || (def->forbids & 1U << DC_ACT_ATTACK))
        return GRAVE;
    return def->type == DC_TYPE_DEBUFF ? MILD : def->type == DC_TYPE_BUFF ? -MILD : 0;
}

static status_kind kind_of_status(bot *bot, const game *game, int32_t status)
{
    dc_status_def def;
    while (bot->statuses.count <= status) {
        world_or_abort(dc_get_status_def(game->world, bot->statuses.count, &def, sizeof def));
        LIST_PUSH(bot->statuses, (status_kind){def.type, hindrance_of(&def)});
    }
    return bot->statuses.items[status];
}

/* Someone who is up, with their statuses allowed for. */
typedef struct condition {
    int64_t hp;     /* hundredths: with the shield, and most of the doses to come */
    int turns_lost; /* hundredths; negative for turns gained */
} condition;

static condition condition_of(bot *bot, const game *game, const dc_actor_info *info, int most_hp)
{
    int64_t hp = 100 * (int64_t)info->hp;
    int turns_lost = 0;
    dc_status_state state;
    for (int32_t i = 0; i < info->status_count; i++) {
        dc_inspect_status(game->world, info->id, i, &state, sizeof state);
        status_kind kind = kind_of_status(bot, game, state.status);
        hp += (int64_t)DOSE * state.amount * (kind.type == DC_TYPE_HEAL_OVER_TIME ? 1 : -1);
        turns_lost += kind.hindrance * (state.time_left < (dc_time)STATUS_TURNS * TURN
                                            ? (int)(state.time_left + TURN - 1) / TURN
                                            : STATUS_TURNS);
    }
    hp = hp < 0 ? 0 : hp > 100 * (int64_t)most_hp ? 100 * (int64_t)most_hp : hp;
    return (condition){hp + 50 * (int64_t)info->shield,
                       clamp(turns_lost, -100 * STATUS_TURNS, GRAVE * STATUS_TURNS)};
}

/* Enemies */

/* Its heaviest blow. One that calls or helps others is as bad as a third of its HP. */
static int64_t blow_of(const game *game, const creature *kind)
{
    int64_t heaviest = kind->stats.hp / 8;
    LIST_EACH (const int32_t, row, kind->uses) {
        const item *item = game_item(game, *row);
        int64_t blow = item->summons.count > 0 || (item->traits & ITEM_HELPFUL)
                           ? kind->stats.hp / 3
                           : item->amount + (int64_t)dc_scale(kind->stats.attack, item->strength);
        heaviest = blow > heaviest ? blow : heaviest;
    }
    return heaviest;
}

static int64_t menace_of(bot *bot, const game *game, const actor *enemy)
{
    const dc_actor_info *info = actor_info(game, enemy);
    if (!enemy->present || info->state != DC_STATE_UP)
        return 0;
    condition condition = condition_of(bot, game, info, actor_max_hp(game, enemy));
    int64_t blow = enemy->kind == NO_REFERENCE ? 0 : blow_of(game, game_kind(game, enemy));
    int blows = 100 * BLOWS_TO_COME - condition.turns_lost * BLOWS_TO_COME / STATUS_TURNS;
    if (point_steps(enemy->at, game_player(game)->at) == 1)
        blows += EXPOSURE;
    return condition.hp * (actor_has_trait(game, enemy, CREATURE_UNIQUE) ? BOSS_WEIGHT : 1) +
           blow * blows;
}

/* People */

/* A death or a turning also takes one of the party's nerve, which is dearer the less is left. */
static int64_t cost_of_nerve(const game *game)
{
    int64_t nerve = campaign_nerve(game);
    return nerve > 0 ? LAST_NERVE / (nerve * nerve) : 0;
}

static int64_t cost_of_patience(const game *game, const actor *person, int64_t most_hp)
{
    if (actor_side(game, person) == SIDE_HOSTILE)
        return (TURNED + cost_of_nerve(game)) * most_hp;
    int32_t allowed;
    int64_t hits = dc_friend_hits(game->world, person->handle, game_player(game)->handle, &allowed);
    if (hits == 0 || allowed < 0)
        return 0;
    int64_t limit = hits > allowed ? hits : allowed;
    return OUT_OF_PATIENCE * most_hp * hits / limit * hits / limit;
}

/* It grows towards that of a death as the time runs out. */
static int64_t cost_of_lying(const game *game, const dc_actor_info *info)
{
    dc_time left = dc_time_left(game->world, info->id, DC_TIMER_BLEEDOUT);
    return info->reviver ? BEING_REVIVED : LYING + (DEAD - LYING) / (1 + left / TURN);
}

/* The last third of someone's HP counts twice. */
static int64_t cost_of_wounds(bot *bot, const game *game, const actor *person, int most_hp)
{
    const dc_actor_info *info = actor_info(game, person);
    int64_t whole = 100 * (int64_t)most_hp;
    int64_t falls = (int64_t)FALL * most_hp * info->falls;
    if (info->state == DC_STATE_DEAD)
        return falls + whole * 4 / 3 + (DEAD + cost_of_nerve(game)) * most_hp;
    if (info->state == DC_STATE_DOWNED)
        return falls + whole * 4 / 3 + cost_of_lying(game, info) * most_hp;
    condition condition = condition_of(bot, game, info, most_hp);
    int64_t peril = condition.hp < whole / 3 ? whole / 3 - condition.hp : 0;
    int turns_lost = condition.turns_lost + (person->held_by ? GRAVE * STATUS_TURNS : 0);
    return falls + whole - condition.hp + peril + (int64_t)TURN_OF_USE * most_hp * turns_lost / 100;
}

static int weight_of(const game *game, const actor *person)
{
    if (actor_is_player(game, person))
        return actor_is_up(game, person) ? PLAYER_WEIGHT : PLAYER_DOWN_WEIGHT;
    if (person->leaves_at)
        return SUMMONS_WEIGHT;
    return actor_team(game, person) == SIDE_ALLY ? SQUAD_WEIGHT : OTHERS_WEIGHT;
}

static bool was_hit_by_player(const game *game, const actor *person)
{
    LIST_EACH (const game_event, event, game->events)
        if (event->type == EVENT_RULE && event->rule.harmed && event->target == person->handle &&
            event->source == game_player(game)->handle)
            return !actor_is_player(game, person);
    return false;
}

/* `was` is the same person before the turn, or NULL. */
static int64_t cost_of_person(bot *bot, const game *game, const actor *person, const actor *was)
{
    if (was && bot->temperament->ignores_victims && was_hit_by_player(game, person)) {
        game = bot->known;
        person = was;
    }
    int most_hp = actor_max_hp(game, person);
    int64_t cost = cost_of_wounds(bot, game, person, most_hp);
    if (!bot->temperament->ignores_patience && person->present)
        cost += cost_of_patience(game, person, most_hp);
    return cost * weight_of(game, person) / 100;
}

/* Things */

/* Once a board is won, the belt will be filled before it is needed again. */
static int64_t worth_of_pack(const game *game)
{
    const actor *player = game_player(game);
    int64_t worth = 0;
    int32_t grenades = 0;
    PACK_EACH (held, game, player) {
        int32_t class = game_item(game, held->item)->class;
        grenades += class == CLASS_GRENADE && !boards_in_calm(game) ? held->count : 0;
        worth += class == CLASS_SUPPLY ? 100 * (int64_t)SUPPLY * held->count : 0;
    }
    worth += 100 * (int64_t)GRENADE * grenades;
    for (int left = 1; left <= smaller(grenades, LAST_GRENADE); left++)
        worth += 100 * LAST_GRENADE / left;
    int32_t most_mana = actor_max_mana(game, player);
    if (most_mana > 0)
        worth += 100 * (int64_t)ALL_MANA * actor_mana(game, player) / most_mana;
    return worth;
}

/* In turns, by hand. An obstacle may have several phases. */
static int work_left_at(const game *game, point at)
{
    const terrain *terrain = ground_terrain_at(game, at);
    int turns = 0;
    for (int phase = 0; phase < WORK_PHASES && terrain && terrain->worked != NO_REFERENCE &&
                        (terrain->traits & TERRAIN_SOLID);
         phase++) {
        turns += phase == 0 ? movement_turns_of_work(game, at) : 1 + terrain->toil / TURN;
        terrain = &game->content->terrain.items[terrain->worked];
    }
    return turns;
}

static int worth_of_step(const bot *bot)
{
    if (bot->turns_for_goal == NO_HURRY)
        return STEP;
    int spare = bot->turns_for_goal - (bot->route.count - 1);
    if (spare < 0)
        return NEEDED_STEP;
    spare = clamp(spare - work_left_at(bot->known, bot->goal), 0, LAST_MINUTE_STEP);
    return clamp(LAST_MINUTE_STEP / (1 + spare), NEEDED_STEP, LAST_MINUTE_STEP);
}

/* By the route, from wherever the player has got to. A door on it takes a turn to open. What is in
 * a hurry is done from beside the goal. */
static int64_t cost_of_way(const bot *bot, const game *game)
{
    const point_list *route = &bot->route;
    int work = work_left_at(game, bot->goal);
    if (work == 0 && work_left_at(bot->known, bot->goal) > 0)
        return 0;
    int steps = route->count > 0 ? INT32_MAX : 0;
    for (int32_t i = 0; i < smaller(route->count, ROUTE_HORIZON); i++)
        steps = smaller(steps,
                        point_steps(game_player(game)->at, route->items[i]) + route->count - 1 - i);
    steps += route->count > 1 ? work_left_at(game, route->items[0]) : 0;
    steps -= steps > 0 && bot->turns_for_goal != NO_HURRY;
    return 100 * ((int64_t)(steps + work) * worth_of_step(bot) + (int64_t)WORK * work);
}

/* A slow act is paid for with the next turn. */
static int64_t cost_of_delay(const game *game)
{
    dc_time owed = game_player(game)->ready_at - game_now(game);
    return owed > 0 ? 100 * owed * TURN_OF_USE / TURN : 0;
}

/* Everyone is judged as what they were before the turn, so someone who turns is a loss and not yet
 * an enemy. The longer a fight gets nowhere, the more it is worth to be getting on. */
int64_t worth_of(bot *bot, const game *end)
{
    const game *known = bot->known;
    int64_t harm = 0;
    int64_t to_do = 0;
    for (int32_t i = 0; i < end->actors.count; i++) {
        const actor *each = &end->actors.items[i];
        const actor *was = i < known->actors.count ? &known->actors.items[i] : NULL;
        if (was && !was->present)
            continue;
        if ((was ? actor_side(known, was) : actor_side(end, each)) != SIDE_HOSTILE)
            harm += cost_of_person(bot, end, each, was);
        else if (actor_side(end, each) == SIDE_HOSTILE)
            to_do += menace_of(bot, end, each);
    }
    LIST_EACH (const arrival, each, end->arrivals) {
        const creature *kind = game_creature(end, each->kind);
        if (kind->side == SIDE_HOSTILE)
            to_do += 100 * (kind->stats.hp + BLOWS_TO_COME * blow_of(end, kind));
    }
    int64_t most_hp = actor_max_hp(known, game_player(known));
    to_do += cost_of_way(bot, end) * most_hp / 100;
    int boldness = 100 + BOLDER * clamp(bot->restlessness - CALM_TURNS, 0, 1000);
    return (worth_of_pack(end) - cost_of_delay(end)) * most_hp / 100 - harm -
           to_do * boldness / 100;
}
