/* What the libFuzzer targets share. */
#include "fuzz.h"

#include <stdlib.h>

#include "base/text.h"
#include "bots/bot.h"
#include "campaign/campaign.h"
#include "campaign/game.h"
#include "play/ui.h"
#include "store/save.h"

enum { COMMANDS = 40, ACTORS = 8, ROUNDS = 3 };

void fuzz_require(bool holds, const char *what)
{
    if (holds)
        return;
    (void)fprintf(stderr, "failed: %s\n", what);
    abort();
}

const char *fuzz_directory(void)
{
    const char *directory = getenv("FUZZ_DATA");
    return directory ? directory : "data";
}

const game_data *fuzz_data(void)
{
    static game_data data;
    problem problem;
    if (!data.content)
        fuzz_require(data_load(&(data_request){.directory = fuzz_directory()}, &data, &problem),
                     problem.text);
    return &data;
}

void fuzz_check_problem(const problem *problem)
{
    fuzz_require(problem->text[problem->cause] && text_is_plain(problem->text), problem->text);
}

void fuzz_check_game(const game *game)
{
    const char *flaw = game_check(game);
    fuzz_require(!flaw, flaw);
}

/* The map, and the screens that show what a save or the content holds. */
static void look_around(game *game, journal *saved)
{
    static skin skin;
    problem problem;
    if (!skin.themes.count)
        fuzz_require(skin_load(&skin, fuzz_directory(), NULL, &problem), problem.text);
    ui *ui = ui_new(&(ui_options){.skin = &skin});
    ui_attach(ui, game, saved);
    const char *keys = "w<Esc>m<Esc>i<Esc>p<Esc>x<Tab><Esc>t<Enter><Esc>.";
    for (input pressed; input_read(&keys, &pressed); ui_input(ui, pressed))
        ui_draw(ui);
    ui_free(ui);
}

void fuzz_play_game(game *game, journal *saved)
{
    random_stream random = random_from(game->seed, 0);
    look_around(game, saved);
    for (int i = 0; i < COMMANDS; i++) {
        (void)command_play(game, random_command(&random, game));
        fuzz_check_game(game);
    }
    problem problem;
    buffer text = save_encode(game, NULL);
    struct game *again = save_decode("save", text.data, text.size, game->content, NULL, &problem);
    fuzz_require(again, problem.text);
    fuzz_require(game_hash(again) == game_hash(game), "a save gives the same game");
    game_free(again);
    free(text.data);
}

game *fuzz_campaign(const content *content, const dc_world *rules, uint64_t seed)
{
    game *game = game_new(content, rules, seed);
    campaign_begin(game, NULL);
    campaign_skip_to(game, (int32_t)(seed % (uint64_t)content->districts.count));
    return game;
}

void fuzz_play_campaign(const content *content, const dc_world *rules, uint64_t seed)
{
    game *game = fuzz_campaign(content, rules, seed);
    fuzz_play_game(game, NULL);
    game_free(game);
}

static void require_invariants(const dc_world *world)
{
    const char *flaw = dc_check_world(world);
    fuzz_require(!flaw, flaw);
}

static void strike(dc_world *world, dc_actor source, dc_actor target, random_stream *random)
{
    dc_affliction affliction = {.status = random_below(random, dc_count(world, DC_NAMES_STATUS)),
                                .chance = 100};
    dc_hit hit;
    dc_hit_init(&hit, sizeof hit);
    hit.cause = dc_cause_of(world, source, "blow");
    hit.target = target;
    hit.kind = (dc_kind)random_below(random, DC_KINDS);
    hit.flags = (uint32_t)random_below(random, DC_HIT_LETHAL);
    hit.amount = random_below(random, 40);
    hit.push = 1;
    hit.statuses = &affliction;
    hit.status_count = 1;
    (void)dc_attempt(world, source, (dc_act)random_below(random, DC_ACT_SPECIAL), NULL);
    (void)dc_forecast(world, &hit, NULL);
    (void)dc_resolve(world, &hit, NULL);
    (void)dc_start_revive(world, source, target);
    require_invariants(world);
}

static void require_snapshot(const dc_world *world)
{
    size_t size = dc_world_save(world, NULL, 0);
    void *bytes = allocate(size);
    dc_world *again = or_abort(dc_world_new(NULL));
    fuzz_require(dc_world_load(again, bytes, dc_world_save(world, bytes, size)) == DC_OK &&
                     dc_world_hash(again) == dc_world_hash(world),
                 "a snapshot gives the same world");
    dc_world_free(again);
    free(bytes);
}

void fuzz_play_world(dc_world *world)
{
    require_invariants(world);
    random_stream random = random_from(dc_world_hash(world), 0);
    dc_actor_def def = {.size = sizeof def, .flags = DC_ACTOR_PLAYER | DC_ACTOR_REVIVABLE};
    (void)dc_add_actor(world, &def, NULL);
    (void)dc_add_actor(world, &def, NULL);
    dc_actor actors[ACTORS];
    int count = 0;
    for (dc_actor each = DC_NOBODY; count < ACTORS && (each = dc_next_actor(world, each));)
        actors[count++] = each;
    for (int round = 0; round < ROUNDS && count; round++) {
        for (int pair = 0; pair < count * count; pair++)
            strike(world, actors[pair / count], actors[pair % count], &random);
        (void)dc_advance(world, 1500);
        require_invariants(world);
        (void)dc_remove_actor(world, actors[random_below(&random, count)]);
        require_invariants(world);
        while (dc_next_event(world))
            continue;
    }
    require_snapshot(world);
}
