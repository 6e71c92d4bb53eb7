/* Decides which fuses and zones a walker knows of and heeds, and forecasts what each would do to
 * it at a place. Routes and steps are built on walker_can_enter() and walker_fears(). */
#include "ai/walker.h"

#include "ai/habits.h"
#include "sim/actors/nearby.h"
#include "sim/actors/pack.h"
#include "sim/actors/senses.h"
#include "sim/combat/charge.h"
#include "sim/turn/acts.h"

enum {
    FUSE_NOTICE = 5,     /* tiles beyond a blast's edge, within which a fuse matters to a walk */
    FUSE_EARSHOT = 2,    /* the same, within which it is heard */
    NEGLIGIBLE_HARM = 1, /* harm that nobody goes out of their way for */
};

/* The player knows only of fuses that they lit or can see. A creature also hears near ones. */
static bool knows_of_fuse(const game *game, const actor *self, const charge *fuse)
{
    if (!point_within(self->at, fuse->at, fuse->radius / 10 + FUSE_NOTICE))
        return false;
    bool heard = self != game_player(game) &&
                 point_within(self->at, fuse->at, fuse->radius / 10 + FUSE_EARSHOT);
    return heard || fuse->cause.instigator == self->handle || actor_sees(game, self, fuse->at);
}

static bool is_safe_to_kneel(const game *game, const actor *self)
{
    dc_mode_def mode;
    dc_get_mode_def(game->world, dc_team_mode(game->world, actor_info(game, self)->team), &mode,
                    sizeof mode);
    return !mode.friendlies_break_revives;
}

static bool is_near_the_fallen(const game *game, const actor *self)
{
    nearby near;
    nearby_find(&near, game, self->at, FUSE_NOTICE);
    LIST_EACH (actor *const, each, near)
        if (point_steps((*each)->at, self->at) <= FUSE_NOTICE && actor_is_downed(game, *each) &&
            actors_are_friendly(game, self, *each))
            return true;
    return false;
}

static bool is_trusted(const walker *walker, const dc_cause *cause)
{
    if (!walker->trusts)
        return false;
    dc_relation relation = dc_cause_relation(walker->game->world, cause, walker->self->handle);
    return relation == DC_RELATION_ALLY || relation == DC_RELATION_FRIEND;
}

void walker_init(walker *walker, const game *game, const actor *self)
{
    const board *board = &game->board;
    *walker = (struct walker){.game = game, .self = self};
    walker->ground = self == game_player(game) ? board->remembered.items : board->terrain.items;
    if ((board_traits(board, self->at) & TERRAIN_WET) && habits_give(game, self, KEEPS_TO_WATER))
        walker->needs = TERRAIN_WET;
    walker->trusts = (actor_info(game, self)->patient && is_safe_to_kneel(game, self)) ||
                     (game->fuses.count > 0 && habits_give(game, self, KNEELS_AT_ONCE) &&
                      is_near_the_fallen(game, self));
    walker->heeds_zones = game->zones.count > 0 && (actor_team(game, self) != SIDE_HOSTILE ||
                                                    habits_give(game, self, HEEDS_DANGER));
    LIST_EACH (const charge, fuse, game->fuses)
        if (acts_heeds_fuse(game, self, fuse) && !is_trusted(walker, &fuse->cause) &&
            knows_of_fuse(game, self, fuse))
            blasts_add(&walker->fuses, game, self, fuse);
}

static bool is_revive_at(const walker *walker, point at)
{
    const actor *other = game_actor_at(walker->game, at);
    return other && other != walker->self && actor_patient(walker->game, other) &&
           player_knows(walker->game, other);
}

bool walker_can_enter(const walker *walker, point at)
{
    const board *board = &walker->game->board;
    if (!board_contains(board, at) || (walker->spares_revives && is_revive_at(walker, at)))
        return false;
    uint8_t terrain = walker->ground[board_index(board, at)];
    if (terrain == UNKNOWN_GROUND)
        return walker->ventures;
    unsigned traits = board->traits[terrain];
    if (traits & TERRAIN_SOLID)
        return (traits & TERRAIN_DOOR) && !walker->needs;
    return (traits & walker->needs) == walker->needs &&
           (!(traits & TERRAIN_DEADLY) || actor_can_stand(walker->game, walker->self, traits));
}

int walker_zone_harm(walker *walker, point at)
{
    const zone *zone = walker->heeds_zones ? game_zone_at(walker->game, at) : NULL;
    if (!zone || is_trusted(walker, &zone->cause))
        return 0;
    const struct zone *last = walker->last_zone;
    if (!last || last->kind != zone->kind || last->cause.instigator != zone->cause.instigator) {
        walker->last_zone = zone;
        walker->last_zone_harm = harm_of_zone(walker->game, zone, walker->self);
    }
    if (walker->last_zone_harm <= 0)
        return 0;
    bool felt = point_steps(walker->self->at, at) <= 1;
    bool recalled = walker->recalls && zone->ends_at == 0 &&
                    walker->ground[board_index(&walker->game->board, at)] != UNKNOWN_GROUND;
    return felt || recalled || actor_sees(walker->game, walker->self, at) ? walker->last_zone_harm
                                                                          : 0;
}

int walker_fuse_harm(const walker *walker, point at)
{
    int harm = 0;
    LIST_EACH (const charge, fuse, walker->fuses)
        if (charge_reaches(walker->game, fuse, at))
            harm += harm_of_charge(walker->game, fuse, walker->self, at).body +
                    harm_of_lingering(walker->game, fuse, walker->self);
    return harm;
}

bool walker_fears(walker *walker, point at)
{
    return walker_zone_harm(walker, at) > NEGLIGIBLE_HARM || walker_fuse_harm(walker, at) > 0;
}
