/* Making, setting up and reading a game. Playing it is command.h; aiming is forecast.h. */
#ifndef SIM_GAME_H
#define SIM_GAME_H

#include "sim/state/state.h"

/* Life cycle */

/* A game at time 0 under a copy of these rules, holding only the player: a dummy called "you", at
 * 0,0 on one tile of floor. The content must outlive it. */
game *game_new(const content *content, const dc_world *rules, uint64_t seed);
void game_free(game *game);

/* Restarts both random streams. */
void game_reseed(game *game, uint64_t seed);

/* Call after a status, element or role has been added to the world. */
void game_bind(game *game);

/* Loading: fill a game_blank() through game_schema, give it its world, then game_restore(), which
 * rebuilds what is derived. It returns NULL if the game is safe to play, else what is wrong. */
game *game_blank(const content *content);
const char *game_restore(game *game);

/* Of the whole state, the world's included. */
uint64_t game_hash(const game *game);

/* Set-up. When it is done, aftermath_settle() brings the player's sight up to date. */

/* A fresh board of one terrain. Zones, fuses and loot are gone, and nobody is present. */
void ground_reset(game *game, int width, int height, int32_t terrain);
void ground_set_terrain(game *game, point at, int32_t terrain);
void zone_place(game *game, point at, int32_t kind, const dc_cause *cause);
void loot_drop(game *game, point at, int32_t item, int32_t count);

/* A new actor on free ground, or off the board if `at` is NOWHERE. An owner replaces the side.
 * NULL at ACTOR_LIMIT. */
actor *roster_spawn(game *game, int32_t kind, side side, dc_actor owner, point at);

/* Puts an actor on ground that nobody else holds. Nothing there is triggered. */
void roster_place(game *game, actor *actor, point at);
void roster_lift(game *game, actor *actor); /* off the board */

/* Gives an actor another kind's stats, at full HP. */
void roster_set_kind(game *game, actor *actor, int32_t kind);
void roster_join(game *game, actor *actor, side side);

/* Adds (times = 1) or takes away (-1) stats for good, as a level or a difficulty does.
 * It changes max HP, but neither HP nor the shield. */
void stats_add(game *game, actor *actor, const stats *stats, int times);

/* Removes everyone but the player for whom `keep` is false. Pointers to actors go stale. */
void roster_forget(game *game, bool (*keep)(const struct game *, const actor *));
void roster_forget_one(game *game, actor *actor); /* likewise; it must not be the player */

/* The nearest tile to `near`, within so many steps, that is safe, free and not behind a wall. */
bool ground_find_room(const game *game, point near, int steps, point *found);

/* A negative count takes away. The first gun and gear that fits are equipped at once. */
void pack_give(game *game, const actor *actor, int32_t item, int32_t count);

/* Deals an item's effect to one actor, with no attempt, aim or time: a blessing, a lesson. */
void charge_apply(game *game, const dc_cause *cause, int32_t item, actor *target);

/* After calls straight into the world: takes in its events and answers them (the dead leave the
 * board, bloaters burst), then updates the player's sight. It pushes nobody. */
void aftermath_settle(game *game);

/* Sets off one of game->fuses now, due or not. */
void clock_burst_fuse(game *game, int32_t index);

/* Runs the clock, with fuses, zones and everyone but the player. */
void clock_advance(game *game, dc_time span);

/* Events */

/* Appends an event with its time, places and what the player saw filled in. Either actor may be
 * NULL. The pointer is good until the next event. */
game_event *event_emit(game *game, event_type type, const actor *source, const actor *target);
game_event *event_at(const game *game, game_event *event, point at); /* sets `at` and `seen` */
void event_clear_all(game *game);

/* Reading */

static inline actor *game_player(const game *game)
{
    return game->actors.items;
}

static inline bool game_is_over(const game *game)
{
    return game->progress.outcome != RUN_NONE && game->progress.outcome != RUN_GOING;
}

dc_time game_now(const game *game);
actor *game_actor(const game *game,
                  dc_actor handle); /* NULL for nobody, `world` or the forgotten */

static inline actor *game_actor_at(const game *game, point at)
{
    if (!board_contains(&game->board, at))
        return NULL;
    int occupant = game->board.occupants.items[board_index(&game->board, at)];
    return occupant ? &game->actors.items[occupant - 1] : NULL;
}

static inline const zone *game_zone_at(const game *game, point at)
{
    if (!board_contains(&game->board, at))
        return NULL;
    int32_t slot = game->board.zones.items[board_index(&game->board, at)];
    return slot ? &game->zones.items[slot - 1] : NULL;
}

/* NULL outside the board, and on ground that is not known. */
const terrain *ground_terrain_at(const game *game, point at);
const terrain *ground_remembered_at(const game *game, point at);
const loot *loot_at(const game *game, point at);

static inline const item *game_item(const game *game, int32_t row)
{
    return &game->content->items.items[row];
}

static inline const creature *game_kind(const game *game, const actor *actor)
{
    return actor->kind == NO_REFERENCE ? NULL : &game->content->creatures.items[actor->kind];
}

/* The world's id for a status, element or role of the content's; -1 if it has none. */
static inline int32_t game_bound(const game *game, table table, int32_t row)
{
    return row == NO_REFERENCE ? -1 : game->bound[table].items[row];
}

static inline bool player_sees(const game *game, point at)
{
    return view_has(&game->view, at);
}

/* Sight is symmetric but for each viewer's own radius. */
bool actor_sees(const game *game, const actor *viewer, point at);
int actor_sight(const game *game, const actor *actor);

const char *actor_name(const game *game, const actor *actor); /* "Mara", "drowned" */
bool actor_is_named(const game *game, const actor *actor);    /* so it takes no "the" */
bool actor_has_trait(const game *game, const actor *actor, unsigned creature_traits);
bool actor_is_up(const game *game, const actor *actor);
bool actor_is_downed(const game *game, const actor *actor);
bool actors_are_hostile(const game *game, const actor *one, const actor *other);
bool actors_are_friendly(const game *game, const actor *one, const actor *other);

/* To the player, now: hostile for anyone who holds a grudge. */
side actor_side(const game *game, const actor *actor);
side actor_team(const game *game, const actor *actor); /* the same, grudges aside */

int32_t actor_hp(const game *game, const actor *actor);
int32_t actor_max_hp(const game *game, const actor *actor);
int32_t actor_mana(const game *game, const actor *actor);
int32_t actor_max_mana(const game *game, const actor *actor);

const holding *pack_holding(const game *game, const actor *actor, int32_t item); /* or NULL */
int32_t pack_count(const game *game, const actor *actor, int32_t item);
int32_t pack_melee_item(const game *game, const actor *actor); /* its melee item, or NO_REFERENCE */
int32_t pack_gun(const game *game, const actor *actor);        /* the same, for `fire` */

/* Whether it can be on a tile with these terrain traits. */
bool actor_can_stand(const game *game, const actor *actor, unsigned traits);

/* How many free blows a step to `to` would cost. */
int movement_free_blows(const game *game, const actor *actor, point to);

#endif
