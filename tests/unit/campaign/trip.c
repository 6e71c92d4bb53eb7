/* Runs of the fixture's campaign, and short cuts through them. */
#include "campaign/trip.h"

#include <string.h>

#include "campaign/game.h"
#include "campaign/objective.h"
#include "combat/blast.h"
#include "sim/ground.h"
#include "sim/pack.h"
#include "sim/roster.h"

const content *trip_content(void)
{
    static const content *content;
    problem problem;
    if (!content)
        content = data_load_content(unit_source_path("tests/unit/campaign/fixture"), NULL,
                                    shipped_data()->rules, &problem);
    if (!content)
        ck_abort_msg("%s", problem.text);
    return content;
}

game *trip(const char *difficulty)
{
    static game *current;
    game_free(current);
    current = game_new(trip_content(), shipped_data()->rules, 1);
    run_start start = campaign_start_of(current);
    start.difficulty = row_of(current, TABLE_DIFFICULTY, difficulty);
    campaign_begin(current, &start);
    return current;
}

actor *first_of(const game *game, const char *kind)
{
    LIST_EACH (actor *const, each, game->living)
        if ((*each)->kind == row_of(game, TABLE_CREATURE, kind))
            return *each;
    return NULL;
}

int count_of(const game *game, const char *kind)
{
    int count = 0;
    LIST_EACH (actor *const, each, game->living)
        count += (*each)->kind == row_of(game, TABLE_CREATURE, kind);
    return count;
}

actor *add_neighbour(game *game, const char *kind)
{
    const creature *creature = &game->content->creatures.items[row_of(game, TABLE_CREATURE, kind)];
    point at;
    ck_assert(ground_find_room(game, game_player(game)->at, 1, &at));
    actor *added = add_creature(game, kind, (side)creature->side, at.x, at.y);
    LIST_EACH (const rating, ware, creature->part.wares)
        pack_give(game, added, ware->of, ware->value);
    return added;
}

int32_t carried(const game *game, const char *item)
{
    return pack_count(game, game_player(game), row_of(game, TABLE_ITEM, item));
}

void wound(game *game, const actor *source, const actor *target, int32_t amount)
{
    dc_hit hit;
    dc_hit_init(&hit, sizeof hit);
    hit.cause = dc_cause_of(game->world, source ? source->handle : DC_ENVIRONMENT, NULL);
    hit.target = target->handle;
    hit.kind = DC_KIND_SPLASH;
    hit.amount = amount;
    ck_assert_int_eq(dc_resolve(game->world, &hit, NULL), DC_OK);
    aftermath_settle(game);
}

/* Each hit on the downed shortens their bleeding. */
void kill_off(game *game, const actor *source, const actor *target)
{
    wound(game, source, target, 100000);
    while (target->present)
        wound(game, NULL, target, 100000);
}

void kill_all(game *game, const char *kind)
{
    while (first_of(game, kind))
        kill_off(game, game_player(game), first_of(game, kind));
}

void jump_to(game *game, point at)
{
    roster_lift(game, game_player(game));
    ck_assert(ground_find_room(game, at, 2, &at));
    roster_place(game, game_player(game), at);
    wait_turns(game, 1);
}

point heart_of(const game *game)
{
    return campaign_progress(game)->sites.items[1].heart;
}

void work_lever(game *game)
{
    jump_to(game, heart_of(game));
    play(game, moving(point_direction(game_player(game)->at, heart_of(game))));
}

void do_task(game *game)
{
    if (campaign_progress(game)->sites.items[1].task == TASK_WORK)
        work_lever(game);
    else
        jump_to(game, heart_of(game));
    for (int tries = 0; tries < 5 && !objective_current(game).met; tries++) {
        kill_all(game, "chief");
        kill_all(game, "lump");
        wait_turns(game, 1);
    }
    ck_assert(objective_current(game).met);
}

void move_on(game *game)
{
    if (!objective_current(game).met)
        do_task(game);
    if (game_is_over(game))
        return;
    jump_to(game, campaign_progress(game)->exit);
    play(game, plain_command(VERB_LEAVE));
}

command plain_command(verb verb)
{
    return (command){verb, NO_REFERENCE, NOWHERE};
}

command dealing_with(const game *game, verb verb, const char *item, const actor *other)
{
    return (command){verb, item ? row_of(game, TABLE_ITEM, item) : NO_REFERENCE, other->at};
}

bool was_said(const game *game, const char *text)
{
    LIST_EACH (const game_event, each, game->events)
        if (each->text && strcmp(each->text, text) == 0)
            return true;
    return false;
}
