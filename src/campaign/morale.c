/* A member of the squad grows sore by the HP that the player costs it, and less so by the HP that
 * the player gives it. Half is forgotten between districts. At the plan's `sulks_at` it stops
 * taking orders, and at `deserts_at` it leaves when the district ends. Deserters, and those who
 * have turned on the player, wait at the way out of the next district, where they can be won back.
 */
#include "campaign/morale.h"

#include "ai/ai.h"
#include "campaign/grants.h"
#include "campaign/people.h"
#include "campaign/plan.h"
#include "sim/actors/actor.h"
#include "sim/actors/roster.h"
#include "sim/state/state.h"

enum {
    SORENESS_OF_A_FALL = 25, /* for being downed by the player, and taken off for being lifted */
    MEETING_STEPS = 2,
};

static void change_soreness(game *game, actor *member, int32_t change)
{
    const campaign_plan *plan = plan_of(game);
    standing *standing = &member->standing;
    if (plan->sulks_at == 0 || !standing->enlisted)
        return;
    progress_add(&standing->soreness, change);
    bool sulks = standing->soreness >= plan->sulks_at;
    if (sulks && !member->mind.sulks)
        grant_tidings(game, member, plan->notices.sulks, NO_REFERENCE);
    member->mind.sulks = sulks;
}

void morale_note_event(game *game, const game_event *event)
{
    const dc_event *rule = &event->rule;
    int32_t change = rule->type == DC_EVENT_DAMAGE    ? rule->amount
                     : rule->type == DC_EVENT_HEAL    ? -rule->amount
                     : rule->type == DC_EVENT_DOWNED  ? SORENESS_OF_A_FALL
                     : rule->type == DC_EVENT_REVIVED ? -SORENESS_OF_A_FALL
                                                      : 0;
    if (change != 0 && rule->cause.instigator == game_player(game)->handle)
        change_soreness(game, game_actor(game, rule->target), change);
}

void morale_on_leaving(game *game)
{
    const campaign_plan *plan = plan_of(game);
    LIST_EACH (actor *, each, game->living) {
        standing *standing = &(*each)->standing;
        bool deserts = plan->deserts_at > 0 && standing->soreness >= plan->deserts_at &&
                       people_is_loyal(game, *each) && actor_is_up(game, *each);
        bool resents = plan->remembers && people_holds_grudge(game, *each) && (*each)->name[0] &&
                       actor_is_up(game, *each);
        if (deserts) {
            roster_join(game, *each, SIDE_FRIEND);
            grant_tidings(game, *each, plan->notices.deserted, NO_REFERENCE);
        }
        /* Whoever has waited once and been passed by does not wait again. */
        standing->aggrieved = !standing->aggrieved && (deserts || resents);
        change_soreness(game, *each, -standing->soreness / 2);
    }
}

void morale_on_arriving(game *game)
{
    const progress *progress = campaign_progress(game);
    point place =
        board_contains(&game->board, progress->exit) ? progress->exit : progress->entrance;
    LIST_EACH (actor, each, game->actors) {
        if (!each->standing.aggrieved || each->present ||
            !people_place_near(game, each, point_step(place, NORTH_EAST)))
            continue;
        each->mind.errand = ERRAND_STAY;
        each->mind.forgets_at = 0;
        if (people_holds_grudge(game, each))
            grant_tidings(game, each, plan_of(game)->notices.remembers, NO_REFERENCE);
    }
}

void morale_update(game *game)
{
    LIST_EACH (actor *, each, game->living) {
        standing *standing = &(*each)->standing;
        if (!standing->aggrieved || people_holds_grudge(game, *each) ||
            point_steps((*each)->at, game_player(game)->at) > MEETING_STEPS)
            continue;
        if (standing->enlisted)
            roster_join(game, *each, SIDE_ALLY);
        standing->aggrieved = false;
        (*each)->mind.errand = ERRAND_FOLLOW;
        grant_tidings(game, *each, plan_of(game)->notices.returned, NO_REFERENCE);
    }
}
