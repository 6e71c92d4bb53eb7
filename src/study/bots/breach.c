/* A bot before an obstacle: it blasts it if a throw is worth the digging that it saves. */
#include "study/bots/plan.h"

#include "campaign/progress.h"
#include "campaign/tasks.h"
#include "sim/actors/pack.h"
#include "sim/combat/charge.h"
#include "sim/combat/reaction.h"

enum { TURN_WORTH = 3 }; /* HP */

static void weigh_throw(plan *plan, int32_t grenade, point at, choice *best)
{
    const game *game = plan->game;
    forecast *forecast = &plan->bot->forecast;
    if (forecast_command(game, plan->self, command_to_use(game, grenade, at), forecast) !=
            ACCEPTED ||
        forecast->clears == NO_REFERENCE)
        return;
    int saved = game->content->terrain.items[forecast->clears].toil / TURN * TURN_WORTH;
    int worth =
        saved + aim_forecast_worth(&plan->scene, forecast) - game_item(game, grenade)->price;
    if (worth > best->worth)
        *best = (choice){grenade, at, worth};
}

bool plan_breach(plan *plan)
{
    const game *game = plan->game;
    int index = tasks_next(game);
    const site *site = index < 0 ? NULL : &campaign_progress(game)->sites.items[index];
    if (!site || site->task != TASK_BREACH || site->phase != SITE_REACHED || plan->scene.foes > 0 ||
        !player_sees(game, site->heart))
        return false;
    if (game->fuses.count > 0)
        return plan_wait(plan);
    choice best = {NO_REFERENCE, NOWHERE, 0};
    PACK_EACH (held, game, plan->self) {
        if (game_item(game, held->item)->class != CLASS_GRENADE ||
            !plan_may_throw(plan, held->item))
            continue;
        charge charge = charge_prepare(game, plan->self, held->item, site->heart);
        for (int way = 0; way < DIRECTION_COUNT && reaction_changes(game, &charge, site->heart);
             way++) {
            weigh_throw(plan, held->item, point_step(site->heart, way), &best);
            weigh_throw(plan, held->item, point_step(point_step(site->heart, way), way), &best);
        }
    }
    return best.item != NO_REFERENCE && plan_try(plan, command_to_use(game, best.item, best.at));
}
