/* Who is in the game, where, near whom, and in whose grip. */
#include "sim/roster.h"

#include <stdio.h>
#include <string.h>

#include "base/bounds.h"
#include "sim/actor.h"
#include "sim/senses.h"

/* Hostages. A captor and its hostage hold each other's handles. After each of the captor's turns
 * the hostage is moved to the free tile beside it that is nearest to the threat. */

enum { ARMS_LENGTH = 2 }; /* steps; 2, so that a captor who has just moved keeps hold */

void hostage_seize(game *game, actor *holder, actor *hostage, int32_t item)
{
    if (actor_is_player(game, hostage) || hostage->held_by || hostage->hostage || holder->hostage ||
        !holder->present || !hostage->present || !actor_is_up(game, hostage))
        return;
    holder->hostage = hostage->handle;
    hostage->held_by = holder->handle;
    event_emit(game, EVENT_SEIZED, holder, hostage)->item = item;
}

void hostage_release(game *game, actor *either)
{
    if (!either->hostage && !either->held_by)
        return;
    actor *holder = either->hostage ? either : game_actor(game, either->held_by);
    actor *hostage = either->hostage ? game_actor(game, either->hostage) : either;
    if (holder)
        holder->hostage = DC_NOBODY;
    if (hostage)
        hostage->held_by = DC_NOBODY;
    if (hostage && actor_is_up(game, hostage))
        event_emit(game, EVENT_RELEASED, holder, hostage);
}

static bool can_hold(const game *game, const actor *holder, const actor *hostage)
{
    const dc_verdict *verdict = dc_ask(game->world, holder->handle, DC_ACT_ATTACK, NULL);
    return hostage && hostage->present && verdict && verdict->answer == DC_ANSWER_ALLOWED &&
           point_steps(holder->at, hostage->at) <= ARMS_LENGTH;
}

/* The place that the hostage should shield against: the player's, if the captor sees it. */
static point threat_to(const game *game, const actor *holder, const actor *hostage)
{
    const actor *player = game_player(game);
    return actor_sees(game, holder, player->at) ? player->at : hostage->at;
}

actor *hostage_steer(game *game, actor *holder, point *to)
{
    actor *hostage = game_actor(game, holder->hostage);
    if (!can_hold(game, holder, hostage)) {
        hostage_release(game, holder);
        return NULL;
    }
    if (actor_is_fixed(game, hostage))
        return NULL;
    point threat = threat_to(game, holder, hostage);
    point best = hostage->at;
    int nearest = point_steps(best, holder->at) == 1 ? point_squared(best, threat) : INT32_MAX;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        point at = point_step(holder->at, way);
        if (point_squared(at, threat) < nearest && !game_actor_at(game, at) &&
            actor_can_stand(game, hostage, board_traits(&game->board, at))) {
            nearest = point_squared(at, threat);
            best = at;
        }
    }
    *to = best;
    return point_equal(best, hostage->at) ? NULL : hostage;
}

/* The roster. Who is in the game, and on which tile. game->actors holds everyone, the dead
 * included. This file keeps two indexes of it up to date: the board's occupants, and game->living.
 */

static int32_t index_of(const game *game, const actor *actor)
{
    return (int32_t)(actor - game->actors.items);
}

void roster_set_occupant(game *game, point at, const actor *actor)
{
    game->board.occupants.items[board_index(&game->board, at)] =
        actor ? (uint16_t)(index_of(game, actor) + 1) : 0;
}

static bool is_creature(const actor *actor)
{
    return actor->present && actor->kind != NO_REFERENCE;
}

static bool holds_a_creature(const game *game)
{
    LIST_EACH (const actor, each, game->actors)
        if (is_creature(each))
            return true;
    return false;
}

/* Dummies are listed only while some creature is present to notice them. Otherwise a script with
 * thousands of dummies would pay for all of them on every turn. */
static bool is_living(const game *game, const actor *actor, bool has_creature)
{
    return actor_is_player(game, actor) || (actor->present && has_creature);
}

static void list_living(game *game)
{
    bool has_creature = holds_a_creature(game);
    game->living.count = 0;
    LIST_EACH (actor, each, game->actors)
        if (is_living(game, each, has_creature))
            LIST_PUSH(game->living, each);
}

void roster_index(game *game)
{
    LIST_EACH (const actor, each, game->actors)
        if (each->present)
            roster_set_occupant(game, each->at, each);
    list_living(game);
}

/* Puts an actor on the list of the living or takes it off, keeping the order of arrival. */
static void update_living(game *game, actor *changed)
{
    int32_t slot = game->living.count;
    if (slot <= 1 && (is_creature(changed) || is_creature(game_player(game)))) {
        list_living(game);
        return;
    }
    bool living = is_living(game, changed, slot > 1);
    for (int32_t low = 0; low < slot;) {
        int32_t middle = low + (slot - low) / 2;
        if (game->living.items[middle] > changed)
            slot = middle;
        else
            low = middle + 1;
    }
    bool listed = slot > 0 && game->living.items[slot - 1] == changed;
    if (listed && !living)
        LIST_REMOVE(game->living, slot - 1);
    if (listed || !living)
        return;
    LIST_PUSH(game->living, changed);
    for (int32_t i = game->living.count - 1; i > slot; i--)
        game->living.items[i] = game->living.items[i - 1];
    game->living.items[slot] = changed;
}

void roster_lift(game *game, actor *actor)
{
    if (!actor->present)
        return;
    hostage_release(game, actor);
    roster_set_occupant(game, actor->at, NULL);
    actor->present = false;
    update_living(game, actor);
}

void roster_place(game *game, actor *actor, point at)
{
    if (actor->present)
        roster_set_occupant(game, actor->at, NULL);
    actor->at = at;
    actor->moved_by = (dc_cause){0};
    actor->mind.post = at;
    actor->act = (shown_act){.item = NO_REFERENCE};
    actor->present = true;
    roster_set_occupant(game, at, actor);
    update_living(game, actor);
    senses_notice_arrival(game, actor);
}

static bool name_is_taken(const game *game, const char *name)
{
    LIST_EACH (const actor, each, game->actors)
        if (each->name[0] == name[0] && strcmp(each->name, name) == 0)
            return true;
    return false;
}

static void give_name(game *game, actor *actor)
{
    const text_list *names = &game_kind(game, actor)->given_names;
    int32_t first = game->hooks->first_name(game, names->count);
    for (int32_t i = 0; i < names->count && !actor->name[0]; i++) {
        const char *name = names->items[(first + i) % names->count];
        if (name && !name_is_taken(game, name))
            (void)snprintf(actor->name, sizeof actor->name, "%s", name);
    }
}

/* Allies can be revived unless they are frail. Pets share their owner's team, so they are decided
 * again too. */
static void decide_revivable(game *game, const actor *actor)
{
    bool ally =
        actor_team(game, actor) == SIDE_ALLY && !actor_has_trait(game, actor, CREATURE_FRAIL);
    world_or_abort(dc_set_flags(game->world, actor->handle, DC_ACTOR_REVIVABLE,
                                ally || actor_is_player(game, actor) ||
                                    actor_has_trait(game, actor, CREATURE_HARDY)));
    for (dc_actor pet = DC_NOBODY; (pet = dc_next_pet(game->world, actor->handle, pet));)
        decide_revivable(game, game_actor(game, pet));
}

static void take_kind(game *game, actor *actor, int32_t kind)
{
    stats_change_kind(game, actor, kind);
    const creature *creature = game_kind(game, actor);
    world_or_abort(dc_set_vitals(game->world, actor->handle, actor_max_hp(game, actor),
                                 creature->stats.shield));
    world_or_abort(
        dc_set_flags(game->world, actor->handle, DC_ACTOR_UNFORGIVING, creature->part.amends == 0));
    actor->mana = actor_max_mana(game, actor);
    actor->mana_at = game_now(game);
    actor->leaves_at = creature->lifespan ? game_now(game) + creature->lifespan : 0;
    give_name(game, actor);
    guise_refresh(game, actor);
    decide_revivable(game, actor);
    update_living(game, actor);
    senses_notice_arrival(game, actor);
}

void roster_set_kind(game *game, actor *actor, int32_t kind)
{
    game->roster_changes++;
    take_kind(game, actor, kind);
}

actor *roster_spawn(game *game, int32_t kind, side side, dc_actor owner, point at)
{
    dc_actor_def def = {sizeof def, (uint64_t)game->actors.count, owner, .team = (int32_t)side};
    dc_actor handle;
    if (game->actors.count == ACTOR_LIMIT || dc_add_actor(game->world, &def, &handle) != DC_OK)
        return NULL;
    actor *added = &game->actors.items[game->actors.count++];
    *added =
        (actor){.handle = handle, .kind = NO_REFERENCE, .at = NOWHERE, .ready_at = game_now(game)};
    added->guise = added->act.item = NO_REFERENCE;
    if (kind == NO_REFERENCE)
        decide_revivable(game, added);
    else
        take_kind(game, added, kind);
    if (board_contains(&game->board, at))
        roster_place(game, added, at);
    return added;
}

void roster_join(game *game, actor *actor, side side)
{
    world_or_abort(dc_set_team(game->world, actor->handle, (int32_t)side));
    guise_refresh(game, actor);
    decide_revivable(game, actor);
}

static void drop_orphaned_holdings(game *game)
{
    int32_t kept = 0;
    LIST_EACH (const holding, each, game->holdings)
        if (game_actor(game, each->owner))
            game->holdings.items[kept++] = *each;
    game->holdings.count = kept;
}

/* The mark is a ready_at of DC_FOREVER, which no other actor has. */
void roster_mark_to_forget(game *game, actor *actor)
{
    roster_lift(game, actor);
    actor->ready_at = DC_FOREVER;
}

bool roster_is_marked(const actor *actor)
{
    return actor->ready_at == DC_FOREVER;
}

void roster_forget_marked(game *game)
{
    game->roster_changes++;
    int32_t kept = 0;
    LIST_EACH (actor, each, game->actors) {
        if (roster_is_marked(each)) {
            world_or_abort(dc_remove_actor(game->world, each->handle));
        } else {
            world_or_abort(dc_set_user(game->world, each->handle, (uint64_t)kept));
            game->actors.items[kept++] = *each;
        }
    }
    game->actors.count = kept;
    drop_orphaned_holdings(game);
    roster_index(game);
}

/* All are marked before any is removed, so that `keep` may look at any actor. */
void roster_forget(game *game, bool (*keep)(const struct game *, const actor *))
{
    LIST_EACH (actor, each, game->actors)
        if (!actor_is_player(game, each) && !keep(game, each))
            roster_mark_to_forget(game, each);
    roster_forget_marked(game);
}

/* Who is near. In a game of the usual size everyone is listed, which costs nothing. In a huge one
 * the tiles round the place are searched instead. */

enum { FEW = 200 };

static int by_arrival(const void *one, const void *other)
{
    const actor *first = *(actor *const *)one;
    const actor *second = *(actor *const *)other;
    return (first > second) - (first < second);
}

nearby *nearby_find(nearby *near, const game *game, point centre, int steps)
{
    near->items = game->living.items;
    near->count = game->living.count;
    if (game->living.count <= FEW)
        return near;
    near->items = near->found;
    near->count = 0;
    steps = smaller(steps, NEARBY_REACH);
    for (int y = centre.y - steps; y <= centre.y + steps; y++)
        for (int x = centre.x - steps; x <= centre.x + steps; x++)
            if (game_actor_at(game, (point){x, y}))
                near->found[near->count++] = game_actor_at(game, (point){x, y});
    qsort(near->found, (size_t)near->count, sizeof(actor *), by_arrival);
    return near;
}
