/* What the engine's files share. Nothing outside this folder includes it. */
#ifndef SIM_ENGINE_H
#define SIM_ENGINE_H

#include "sim/forecast/forecast.h"

enum { LONGEST_ACTION = 100 * TURN };

/* A camp is a side, plus 1, for an actor whose relations are simply its team's. */
enum { CAMP_APART, CAMP_COUNT = SIDE_COUNT + 1 };

/* The content in the terms of one world. A scratch game borrows its original's. */
typedef struct binding {
    LIST(dc_affliction) afflictions; /* every item's, end to end */
    LIST(int32_t) starts;            /* where each item's begin, and then where the last's end */
    int32_t mana;                    /* attribute */
    int32_t cooldown;                /* status */
} binding;

/* Someone whom the charge now going off has reached. */
typedef struct struck {
    actor *who;
    int32_t push, hp_lost;
} struck;

/* Working memory. It holds nothing of the game's state between commands. */
typedef struct engine {
    binding binding;    /* read it through game->binding */
    LIST(charge) queue; /* what is waiting to go off: chains never recurse */
    bool draining;
    int32_t item;       /* behind the core's unread events */
    point_list reached; /* by the charge now going off */
    LIST(struck) struck;
    LIST(actor *) due;
    uint8_t peace[CAMP_COUNT]; /* for each camp, a bit for each that is surely not hostile to it */
    bool camps_sorted;
    int view_radius;
    uint32_t view_changes;
    game *scratch;    /* for forecasts; made on first use */
    forecast *sketch; /* in a scratch game: the forecast being drawn */
} engine;

/* Ends the program if the core is out of memory. Any other refusal leaves the world as it was, and
 * the game goes on: an old save's rules may lack a status that the content names. */
void world_or_abort(dc_error error);

static inline const dc_actor_info *actor_info(const game *game, const actor *actor)
{
    return dc_get_actor(game->world, actor->handle);
}

static inline bool is_player(const game *game, const actor *actor)
{
    return actor == game_player(game);
}

/* ground.c: sizes and clears the derived layers of the board. */
void ground_prepare(game *game);

/* roster.c */
void roster_index(game *game); /* fills the board's occupants and the list of the living */
void roster_set_occupant(game *game, point at, const actor *actor);

/* stats.c: keeps HP, and whatever was added to the old kind's stats. */
void stats_change_kind(game *game, actor *actor, int32_t kind);
void stats_spend_mana(game *game, actor *actor, int32_t cost);

/* pack.c */
void pack_pick_up(game *game, const actor *actor);
refusal pack_check_equip(const game *game, const actor *actor, int32_t item);
void pack_equip(game *game, const actor *actor, int32_t item, bool on);

/* senses.c */
void senses_refresh_view(game *game);
void sort_into_camp(const game *game, actor *actor);
void senses_look_around(game *game, actor *actor);
void senses_notice_arrival(game *game, actor *arrival);

/* aftermath.c: logs and answers the core's events. What they set off is only queued. */
void aftermath_take_events(game *game);
void settle(game *game); /* aftermath_settle(), when no team or owner has been changed directly */

/* charge.c */
dc_act item_act(const item *item);
int32_t item_time(const game *game, const actor *user, int32_t item);
charge charge_of(const game *game, int32_t item, const dc_cause *cause, point at); /* no user */

point charge_origin(const game *game, const charge *charge);
dc_cause charge_rename_cause(const dc_cause *cause, const char name[ID_SIZE]);

/* A hit of another kind than its shape's, with no falloff and no push; and its resolving. */
void charge_hit_in_place(const game *game, const charge *charge, const actor *target, dc_kind kind,
                         dc_hit *hit);
void charge_deal_in_place(game *game, const charge *charge, const actor *target, dc_kind kind);

/* Resolves a charge's hit, with its cures. NULL when there was nothing to resolve. */
const dc_outcome *charge_deal(game *game, const charge *charge, const dc_hit *hit);

/* use.c: spends the item and sends its charge on its way. */
void use_item(game *game, actor *user, int32_t item, point at);

/* blast.c. A charge goes off in three steps: begin, reach tiles and strike actors, finish. */
void blast_begin(game *game);
void blast_reach(game *game, point at);
void blast_strike(game *game, const charge *charge, actor *target);
bool blast_has_struck(const game *game, const actor *actor);
void blast_finish(game *game, const charge *charge);
void blast_spread(game *game, const charge *charge); /* the second, for a burst or a cone */
void blast_announce(game *game, const charge *charge);
void blast_queue(game *game, int32_t item, const dc_cause *cause, point at);
void blast_drain_queue(game *game);
void blast_set_off(game *game, const charge *thrown); /* a lobbed charge, and all that follows */

/* reaction.c */
void reaction_touch_tile(game *game, point at, int32_t element, const dc_cause *cause);
void reaction_break_tile(game *game, point at, const dc_cause *cause);
void reaction_conduct(game *game, const charge *charge);

/* zones.c */
void zone_lay(game *game, point at, int32_t kind, const dc_cause *cause, int32_t linger);
void zone_remove(game *game, point at);
void zone_strike(game *game, actor *actor);
void zone_tick_all(game *game);

/* movement.c */
refusal movement_check_step(const game *game, const actor *actor, point to);
void movement_step(game *game, actor *actor, point to);
void movement_enter_tile(game *game, actor *actor, point to,
                         const dc_cause *mover); /* the one way into a tile */
void movement_push(game *game, actor *actor, direction way, int tiles, const dc_cause *cause);
void movement_fall(game *game, actor *actor, point into, const dc_cause *cause);

/* hostage.c */
void hostage_seize(game *game, actor *holder, actor *hostage);
void hostage_release(game *game, actor *either);
void hostage_keep(game *game, actor *holder);

/* compulsion.c: the command that an actor really carries out when it means this one. `status` is
 * what bent it, or -1. */
command compulsion_override(const game *game, const actor *actor, command meant, int32_t *status);
bool compulsion_act(game *game, actor *creature);

/* check.c. A bent command has been through compulsion_override(). */
refusal check_and_override(const game *game, const actor *actor, command *command,
                           int32_t *overriding_status);
refusal check_overridden(const game *game, const actor *actor, command command);
dc_act verb_act(verb verb); /* of a verb that uses no item */
point check_aim_point(const actor *user, const item *item, point at);
bool check_leap_landing(const game *game, const actor *user, point target, point *landing);

/* command.c */
const dc_verdict *attempt(game *game, const actor *actor, dc_act act, const char *ability);
void command_perform_overridden(game *game, actor *actor, command command);

/* clock.c */
void clock_spend(game *game, actor *actor, dc_time span);
void clock_run_to_player(game *game);

/* scratch.c: a copy of the scene as this actor knows it. It lasts until the next one. */
game *scratch_of(const game *original, const actor *viewer, forecast *sketch);

/* forecast.c: all but the last do nothing outside a forecast. */
void forecast_note_path(game *game, const point *tiles, int count);
void forecast_note_area(game *game, int32_t first); /* the reached tiles, from this one on */
void forecast_note_chain(game *game, point at);
void forecast_note_chance(game *game, const actor *target, int32_t chance);

#endif
