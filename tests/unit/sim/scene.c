/* Small scenes for the engine's tests. */
#include "sim/scene.h"

#include <string.h>

#include "campaign/game.h"
#include "combat/blast.h"
#include "sim/ground.h"
#include "sim/pack.h"
#include "sim/roster.h"

const game_data *fixture_data(void)
{
    static game_data data;
    if (data.content)
        return &data;
    problem problem;
    tree fixture;
    data.rules = shipped_data()->rules;
    if (!tree_load(unit_source_path("tests/unit/sim/fixture.yaml"), &fixture, &problem))
        ck_abort_msg("%s", problem.text);
    data.content = data_load_content(
        unit_source_path("data"),
        &(content_file_list){&(content_file){fixture.nodes.items, .level = 1}, 1, 1}, data.rules,
        &problem);
    if (!data.content)
        ck_abort_msg("%s", problem.text);
    tree_free(&fixture);
    return &data;
}

static void draw_tile(game *game, point at, char symbol)
{
    static const char sides[] = "afnh";
    if (symbol == '@')
        roster_place(game, game_player(game), at);
    else if (strchr(sides, symbol))
        roster_spawn(game, NO_REFERENCE, (side)(strchr(sides, symbol) - sides), DC_NOBODY, at);
    else
        ground_set_terrain(game, at, content_terrain_of(game->content, symbol));
}

game *scene(const char *map)
{
    static game *current;
    game_free(current);
    current = game_new(fixture_data()->content, fixture_data()->rules, 1);
    int stride = (int)strcspn(map, "\n") + 1;
    int size = (int)strlen(map);
    ground_reset(current, stride - 1, size / stride, current->content->basics.floor);
    for (int i = 0; i < size; i++)
        if (map[i] != '\n')
            draw_tile(current, (point){i % stride, i / stride}, map[i]);
    aftermath_settle(current);
    return current;
}

int32_t row_of(const game *game, table table, const char *id)
{
    int32_t row = content_find(game->content, (int)table, id);
    if (row == NO_REFERENCE)
        ck_abort_msg("the content has no %s", id);
    return row;
}

actor *who(const game *game, int x, int y)
{
    return game_actor_at(game, (point){x, y});
}

actor *add_creature(game *game, const char *kind, side side, int x, int y)
{
    return roster_spawn(game, row_of(game, TABLE_CREATURE, kind), side, DC_NOBODY, (point){x, y});
}

void set_attribute(game *game, const actor *actor, int32_t attribute, int32_t value)
{
    dc_set_trait(game->world, actor->handle, DC_TRAIT_ATTRIBUTE, attribute, value);
    aftermath_settle(game);
}

void afflict(game *game, const actor *actor, const char *status, const char *key)
{
    dc_affliction affliction = {dc_find(game->world, DC_NAMES_STATUS, status), .duration = 60000};
    dc_cause cause = dc_cause_of(game->world, DC_ENVIRONMENT, NULL);
    memcpy(affliction.key, key, strlen(key) + 1);
    dc_afflict(game->world, actor->handle, &cause, &affliction, NULL);
    aftermath_settle(game);
    ck_assert(has_status(game, actor, status));
}

bool has_status(const game *game, const actor *actor, const char *status)
{
    return dc_has_status(game->world, actor->handle, dc_find(game->world, DC_NAMES_STATUS, status));
}

static int32_t next_forced(void *context, const dc_roll_info *roll)
{
    const int32_t **next = context;
    (void)roll;
    return **next ? *(*next)++ : 0;
}

void force_rolls(game *game, const int32_t *rolls)
{
    static const int32_t *next;
    next = rolls;
    dc_set_roll_hook(game->world, next_forced, (void *)&next);
}

command using(game *game, const char *item, int x, int y)
{
    pack_give(game, game_player(game), row_of(game, TABLE_ITEM, item), 1);
    return command_to_use(game, row_of(game, TABLE_ITEM, item), (point){x, y});
}

command moving(direction way)
{
    return (command){VERB_MOVE, (int32_t)way, NOWHERE};
}

void play(game *game, command command)
{
    refusal refusal = command_play(game, command);
    if (refusal != ACCEPTED)
        ck_abort_msg("%s was refused: %s", verb_forms[command.verb].name, refusal_text(refusal));
    ck_assert_pstr_eq(game_check(game), NULL);
}

void wait_turns(game *game, int turns)
{
    while (turns-- > 0)
        play(game, (command){VERB_WAIT, NO_REFERENCE, NOWHERE});
}

const dc_event *rule_event(const game *game, dc_event_type type, const actor *target)
{
    LIST_EACH (const game_event, each, game->events)
        if (each->type == EVENT_RULE && each->rule.type == type && each->target == target->handle)
            return &each->rule;
    return NULL;
}

int count_events(const game *game, event_type type)
{
    int count = 0;
    LIST_EACH (const game_event, each, game->events)
        count += each->type == type;
    return count;
}

const forecast *foresee(const game *game, command command)
{
    static forecast latest;
    if (forecast_command(game, game_player(game), command, &latest) != ACCEPTED)
        ck_abort_msg("the forecast was refused");
    return &latest;
}

const victim *victim_in(const forecast *forecast, const actor *actor)
{
    LIST_EACH (const victim, each, forecast->victims)
        if (each->who == actor->handle)
            return each;
    return NULL;
}
