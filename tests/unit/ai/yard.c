/* What the tests of decisions add to the engine's scenes. */
#include "ai/yard.h"

#include "campaign/campaign.h"
#include "campaign/game.h"
#include "combat/blast.h"
#include "combat/charge.h"
#include "sim/actor.h"
#include "sim/ground.h"
#include "sim/roster.h"
#include "store/save.h"
#include "turn/command.h"

actor *add_target(game *game, side side, int x, int y)
{
    actor *target = add_creature(game, "post", side, x, y);
    set_attribute(game, target, DC_ATTACK, 0);
    return target;
}

game *yard(const char *map)
{
    game *game = scene(map);
    for (int32_t index = game->actors.count - 1; index > 0; index--) {
        actor *dummy = &game->actors.items[index];
        if (actor_side(game, dummy) == SIDE_HOSTILE) {
            roster_lift(game, dummy);
            add_target(game, SIDE_HOSTILE, dummy->at.x, dummy->at.y);
        }
    }
    return game;
}

game *open_ground(int width, int height, int x, int y)
{
    game *game = scene("@\n");
    ground_reset(game, width, height, game->content->basics.floor);
    roster_place(game, game_player(game), (point){x, y});
    aftermath_settle(game);
    return game;
}

const dc_actor_info *info_of(const game *game, const actor *actor)
{
    return dc_get_actor(game->world, actor->handle);
}

void set_hp(game *game, const actor *actor, int32_t hp)
{
    ck_assert_int_eq(dc_set_vitals(game->world, actor->handle, hp, DC_NONE), DC_OK);
}

void strike_down(game *game, const actor *actor)
{
    dc_hit hit;
    dc_hit_init(&hit, sizeof hit);
    hit.cause = dc_cause_of(game->world, DC_ENVIRONMENT, NULL);
    hit.target = actor->handle;
    hit.flags = DC_HIT_LETHAL;
    ck_assert_int_eq(dc_resolve(game->world, &hit, NULL), DC_OK);
    aftermath_settle(game);
}

void order_squad(game *game, order order, point at)
{
    play(game, (command){VERB_ORDER, (int32_t)order, at});
}

void light_bomb(game *game, const actor *thrower, point at, int turns)
{
    charge bomb = charge_prepare(game, thrower, row_of(game, TABLE_ITEM, "bomb"), at);
    bomb.cause.action = dc_new_action(game->world);
    bomb.bursts_at = game_now(game) + (dc_time)turns * TURN;
    LIST_PUSH(game->fuses, bomb);
}

game *new_campaign(uint64_t seed)
{
    game *game = game_new(shipped_data()->content, shipped_data()->rules, seed);
    campaign_begin(game, NULL);
    return game;
}

game *reloaded(const game *game)
{
    problem problem;
    buffer saved = save_encode(game, NULL);
    struct game *loaded =
        save_decode("save", saved.data, saved.size, game->content, NULL, &problem);
    free(saved.data);
    if (!loaded)
        ck_abort_msg("turn %d: %s", game->turns, problem.text);
    return loaded;
}
