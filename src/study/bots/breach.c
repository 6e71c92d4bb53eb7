/* A bot before an obstacle: it blasts it if a throw is worth the digging that it saves. */
#include "study/bots/plan.h"

#include "campaign/progress.h"
#include "campaign/tasks.h"
#include "sim/actors/ground.h"
#include "sim/actors/pack.h"
#include "sim/combat/charge.h"
#include "sim/combat/reaction.h"

enum { TURN_WORTH = 3 }; /* HP */

static int toil_worth(const game *game, point heart)
{
    return ground_remembered_at(game, heart)->toil / TURN * TURN_WORTH;
}

static void weigh_throw(plan *plan, charge charge, point heart, point at, choice *best)
{
    const game *game = plan->game;
    charge.at = at;
    if (!charge_reaches(game, &charge, heart) ||
        check_command(game, plan->self, command_to_use(game, charge.item, at)) != ACCEPTED)
        return;
    int worth = toil_worth(game, heart) + aim_worth(&plan->scene, &charge) -
                game_item(game, charge.item)->price;
    if (worth > best->worth)
        *best = (choice){charge.item, at, worth};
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
            point beside = point_step(site->heart, way);
            weigh_throw(plan, charge, site->heart, beside, &best);
            weigh_throw(plan, charge, site->heart, point_step(beside, way), &best);
        }
    }
    if (best.item == NO_REFERENCE)
        return false;
    command throw = command_to_use(game, best.item, best.at);
    forecast *forecast = &plan->bot->forecast;
    return forecast_command(game, plan->self, throw, forecast) == ACCEPTED &&
           forecast->clears != NO_REFERENCE &&
           toil_worth(game, site->heart) + aim_forecast_worth(&plan->scene, forecast) > 0 &&
           plan_try(plan, throw);
}
