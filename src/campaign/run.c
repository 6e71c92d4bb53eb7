/* The run's beginning, and what the engine tells it: commands, events and turns. */
#include "campaign/run.h"

#include "sim/actors/actor.h"
#include "sim/actors/ground.h"
#include "sim/actors/pack.h"
#include "sim/actors/roster.h"

enum { DEEDS_LOST_TO_A_HIT = 2 };

static void raise_squad(game *game)
{
    actor *player = game_player(game);
    roster_set_kind(game, player, plan_of(game)->hero);
    grow(game, player, &current_difficulty(game)->squad, 1);
    LIST_EACH (const rating, each, plan_of(game)->pack)
        pack_give(game, player, each->of, each->value);

    /* enter_district() brings only those who are on a board, so the squad starts on a bare one. */
    const reference_list *squad = &plan_of(game)->squad;
    ground_reset(game, squad->count + 1, 1, game->content->basics.floor);
    roster_place(game, player, (point){0, 0});
    for (int32_t i = 0; i < squad->count; i++) {
        int32_t role = game->content->creatures.items[squad->items[i]].role;
        dc_actor owner =
            game_bound(game, TABLE_ROLE, role) == DC_ROLE_PET ? player->handle : DC_NOBODY;
        actor *member = roster_spawn(game, squad->items[i], SIDE_ALLY, owner, (point){i + 1, 0});
        if (member)
            enlist(game, member);
    }
}

void campaign_begin(game *game, int32_t difficulty)
{
    const campaign_plan *plan = plan_of(game);
    if (plan->districts.count == 0)
        return;
    campaign_progress(game)->outcome = RUN_GOING;
    campaign_progress(game)->difficulty =
        difficulty == NO_REFERENCE ? plan->difficulty : difficulty;
    campaign_progress(game)->level = 1;
    raise_squad(game);
    enter_district(game, plan->districts.items[0]);
}

void campaign_skip_to(game *game, int32_t district)
{
    const reference_list *districts = &plan_of(game)->districts;
    if (campaign_progress(game)->outcome == RUN_NONE)
        campaign_begin(game, NO_REFERENCE);
    if (campaign_progress(game)->outcome != RUN_GOING)
        return;
    for (int32_t i = 0; i < districts->count && districts->items[i] != district; i++)
        if (campaign_progress(game)->level < i + 2) {
            campaign_progress(game)->experience = campaign_next_level_at(game);
            tend_levels(game);
        }
    enter_district(game, district);
}

static refusal check_perk(const game *game, int32_t perk)
{
    int32_t perks[PERK_CHOICES];
    for (int i = campaign_perk_offer(game, perks); i-- > 0;)
        if (perks[i] == perk)
            return ACCEPTED;
    return REFUSED_NO_PERK;
}

static refusal check_retreat(const game *game)
{
    if (!actor_is_downed(game, game_player(game)))
        return REFUSED_NOT_DOWNED;
    return !campaign_progress(game)->retreated && standing_ally(game) ? ACCEPTED
                                                                      : REFUSED_NO_RETREAT;
}

static refusal check_leaving(const game *game)
{
    if (!(board_traits(&game->board, game_player(game)->at) & TERRAIN_EXIT))
        return REFUSED_NOT_AT_EXIT;
    return tasks_are_done(game) ? ACCEPTED : REFUSED_OBJECTIVE;
}

refusal campaign_check(const game *game, command command)
{
    if (command.verb <= VERB_RECRUIT)
        return check_dealing(game, command);
    if (campaign_progress(game)->outcome != RUN_GOING)
        return REFUSED_NO_CAMPAIGN;
    if (command.verb == VERB_PERK)
        return check_perk(game, command.what);
    if (command.verb == VERB_RETREAT)
        return check_retreat(game);
    return command.verb == VERB_LEAVE ? check_leaving(game) : ACCEPTED;
}

int32_t campaign_perform(game *game, command command)
{
    switch (command.verb) {
    case VERB_PERK:
        LIST_PUSH(game->perks, command.what);
        return 0;
    case VERB_ABANDON:
        end_run(game, RUN_ABANDONED);
        return 0;
    case VERB_RETREAT:
        retreat(game);
        return TURN;
    case VERB_LEAVE:
        leave_district(game);
        return TURN;
    default:
        strike_deal(game, command);
        return TURN;
    }
}

static void drop_spoils(game *game, const actor *dead)
{
    if (board_traits(&game->board, dead->at) & (TERRAIN_SOLID | TERRAIN_DEADLY))
        return;
    LIST_EACH (const rating, each, part_of(game, dead)->drops)
        if (random_percent(&game->random, each->value))
            loot_drop(game, dead->at, each->of, 1);
}

static void note_killing(game *game, const actor *victim)
{
    add_to(&campaign_progress(game)->wronged, 1);
    if (campaign_standing(game, victim)->site > 0)
        campaign_progress(game)->sites.items[campaign_standing(game, victim)->site - 1].bereaved =
            true;
}

/* Only the enemies of a site pay: the tide and the summoned never run out. */
static void on_death(game *game, const dc_event *event, const actor *dead)
{
    if (actor_team(game, dead) != SIDE_HOSTILE) {
        if (dead != game_player(game) && !actor_has_trait(game, dead, CREATURE_FRAIL) &&
            ((event->cause.flags & DC_CAUSE_PLAYER) || holds_grudge(game, dead)))
            note_killing(game, dead);
    } else if (campaign_standing(game, dead)->site > 0) {
        gain_experience(game, part_of(game, dead)->experience);
        drop_spoils(game, dead);
    }
}

void campaign_on_event(game *game, const game_event *event)
{
    const dc_event *rule = &event->rule;
    actor *player = game_player(game);
    actor *source = game_actor(game, event->source);
    actor *target = game_actor(game, event->target);
    switch (rule->type) {
    case DC_EVENT_DAMAGE:
        if (source && event->source_seen && actor_team(game, target) == SIDE_HOSTILE)
            add_to(&campaign_standing(game, source)->deeds, 1);
        break;
    case DC_EVENT_FORGIVEN:
        add_to(&campaign_standing(game, target)->deeds, -DEEDS_LOST_TO_A_HIT);
        break;
    case DC_EVENT_HEAL:
        if (source == player && rule->kind != DC_KIND_DOT && holds_grudge(game, target) &&
            part_of(game, target)->amends > 0)
            make_amends(game, target);
        break;
    case DC_EVENT_KILLED:
        on_death(game, rule, target);
        break;
    case DC_EVENT_REVIVED:
        if (target == player)
            lose_experience(game, plan_of(game)->revive_loss);
        break;
    case DC_EVENT_STRIKE_LIMIT:
        if (target == player && !campaign_progress(game)->withheld) {
            campaign_progress(game)->withheld = true;
            announce(game, plan_of(game)->notices.struck_out);
        }
        break;
    default:
        break;
    }
}

void campaign_on_turn(game *game)
{
    const actor *player = game_player(game);
    if (!actor_is_up(game, player) && !(actor_is_downed(game, player) && standing_ally(game))) {
        end_run(game, RUN_LOST);
        return;
    }
    tend_sites(game);
    tend_levels(game);
    if (!board_contains(&game->board, campaign_progress(game)->exit) && tasks_are_done(game))
        leave_district(game);
    else
        tend_tide(game);
}
