/* Keys and the mouse on the map, memory, the camera, and journeys that stop in time. */
#include <string.h>

#include "campaign/campaign.h"
#include "campaign/objective.h"
#include "combat/zone.h"
#include "sim/actor.h"
#include "sim/ground.h"
#include "sim/pack.h"
#include "sim/senses.h"
#include "ui/driver.h"
#include "ui/phrase.h"
#include "view/frame.h"

static const char room[] = "...\n.@.\n...\n";

static const char *const ways[DIRECTION_COUNT][2] = {
    {"k", "<Up>"},   {"u", "<PgUp>"}, {"l", "<Right>"}, {"n", "<PgDn>"},
    {"j", "<Down>"}, {"b", "<End>"},  {"h", "<Left>"},  {"y", "<Home>"}};

TEST_EACH("vi keys, arrows and the keys of the keypad all move", way, DIRECTION_COUNT)
{
    for (int kind = 0; kind < COUNT_OF(ways[way]); kind++) {
        ui *ui = show_game(scene(room));
        press_keys(ui, ways[way][kind]);
        ck_assert(point_equal(game_player(ui->game)->at, point_step((point){1, 1}, way)));
    }
}

TEST("a rebound key acts, and the hints show it")
{
    preferences chosen;
    problem problem;
    const char *path = unit_scratch_file("preferences.yaml", "keys:\n  look: [F2]\n  east: [x]\n");
    ck_assert_msg(preferences_load(&chosen, path, shipped_skin(), &problem), "%s", problem.text);
    ui *ui = show_game(scene(room));
    bindings_make(&ui->bindings, &chosen);
    schema_release(&preferences_schema, &chosen);
    press_keys(ui, "lx");
    ck_assert_int_eq(commands_given(), 1);
    assert_shown(ui, "F2 look");
}

TEST("bad preferences are reported with their line, and the rest holds")
{
    preferences chosen;
    problem problem;
    const char *path =
        unit_scratch_file("preferences.yaml", "animation: no\nkeys:\n  look: [Ef2]\n");
    ck_assert(!preferences_load(&chosen, path, shipped_skin(), &problem));
    ck_assert_ptr_nonnull(strstr(problem.text, "preferences.yaml:3"));
    ck_assert(!chosen.animation);
    ck_assert_int_eq(chosen.keys.count, 0);
}

TEST("a second bad preference is not passed over")
{
    preferences chosen;
    problem problem;
    const char *path =
        unit_scratch_file("preferences.yaml", "theme: lihgt\nanimation: no\nmuose: no\n");
    ck_assert(!preferences_load(&chosen, path, shipped_skin(), &problem));
    ck_assert_ptr_nonnull(strstr(problem.text, "preferences.yaml:1"));
    ck_assert_ptr_nonnull(strstr(problem.text, "line 3 is refused"));
    ck_assert(!chosen.animation);
}

/* One row of floor, with the player at its west end. */
static game *corridor(int length)
{
    char map[BOARD_LIMIT + 2] = "@";
    memset(map + 1, '.', (size_t)length - 1);
    map[length] = '\n';
    return scene(map);
}

TEST("ground is remembered, and creatures are not")
{
    game *game = scene("h=@..................\n");
    ui *ui = show_game_on(game, (terminal_kind){.colours = 256});
    int16_t lit = tile_cells(ui, 1, 0)->ink;
    ck_assert_str_eq(tile_text(ui, 20, 0), "  ");
    press_keys(ui, "llllllllllllll");
    ck_assert_str_eq(tile_text(ui, 0, 0), ". ");
    ck_assert_str_eq(tile_text(ui, 1, 0), "= ");
    ck_assert_int_ne(tile_cells(ui, 1, 0)->ink, lit);
}

TEST("the camera moves in jumps, and all that is in sight stays on the map")
{
    ui *ui = show_game(corridor(100));
    int jumps = 0;
    ui_draw(ui);
    for (int x = 1; x <= 80; x++) {
        point before = ui->journal.map.camera;
        press_keys(ui, "l");
        ck_assert_str_eq(tile_text(ui, x, 0), "@ ");
        ck_assert(frame_shows(ui, (point){x + 8, 0}));
        jumps += !point_equal(before, ui->journal.map.camera);
    }
    ck_assert_int_le(jumps, 80 / 4);
}

TEST("explore stops when an enemy appears, and queued keys are dropped")
{
    game *game = corridor(60);
    add_creature(game, "post", SIDE_HOSTILE, 30, 0);
    ui *ui = show_game(game);
    press_keys(ui, "l");
    ck_assert(!ui->drop_type_ahead);
    press_keys(ui, "o");
    ck_assert_int_eq(game_player(game)->at.x, 30 - actor_sight(game, game_player(game)));
    ck_assert(ui->drop_type_ahead);
}

TEST("explore stops for a find, a stranger or a hazard that comes into sight")
{
    game *game = corridor(90);
    dc_cause nobody = dc_cause_of(game->world, DC_ENVIRONMENT, NULL);
    int sight = actor_sight(game, game_player(game));
    add_creature(game, "post", SIDE_NEUTRAL, 20, 0);
    zone_place(game, (point){25, 0}, row_of(game, TABLE_ZONE, "test_oil"), &nobody);
    loot_drop(game, (point){28, 0}, row_of(game, TABLE_ITEM, "squib"), 1);
    ui *ui = show_game(game);
    const int sighted[] = {20, 25, 28};
    for (int index = 0; index < COUNT_OF(sighted); index++) {
        press_keys(ui, "o");
        ck_assert_int_eq(game_player(game)->at.x, sighted[index] - sight);
    }
}

TEST("a held explore key never strikes a blow")
{
    game *game = corridor(40);
    actor *enemy = add_creature(game, "post", SIDE_HOSTILE, 5, 0);
    ui *ui = show_game(game);
    press_keys(ui, "oooooooooo");
    ck_assert_int_eq(actor_hp(game, enemy), 100);
}

TEST("travel is off for the confused")
{
    game *game = corridor(40);
    afflict(game, game_player(game), "confuse", "");
    ui *ui = show_game(game);
    press_keys(ui, "o");
    ck_assert_int_eq(commands_given(), 0);
    assert_shown(ui, "no state to find your way");
}

TEST("travel leads towards the objective")
{
    game *game = campaign_at(1, 0);
    ui *ui = show_game(game);
    point goal = objective_current(game).goal;
    int before = point_steps(game_player(game)->at, goal);
    press_keys(ui, ">>>");
    ck_assert_int_lt(point_steps(game_player(game)->at, goal), before);
}

TEST("the mouse moves, describes, aims and presses hints")
{
    game *game = scene("@....0....\n..........\n");
    give(game, "squib", 1);
    ui *ui = show_game(game);
    point_at(ui, INPUT_HOVER, 5, 0);
    assert_shown(ui, ground_terrain_at(game, (point){5, 0})->name + 1);
    point_at(ui, INPUT_CLICK, 3, 1);
    ck_assert(point_equal(game_player(game)->at, (point){3, 1}));
    press_keys(ui, "<Click 2,23><Click 60,1>");
    point_at(ui, INPUT_CLICK, 9, 0);
    ck_assert_int_eq(pack_count(game, game_player(game), row_of(game, TABLE_ITEM, "squib")), 1);
    point_at(ui, INPUT_CLICK, 9, 0);
    ck_assert_int_eq(pack_count(game, game_player(game), row_of(game, TABLE_ITEM, "squib")), 0);
}

TEST("a refusal says what stands in the way, and takes no turn")
{
    game *game = scene("@..h\n");
    give(game, "gun", 1);
    ui *ui = show_game(game);
    press_keys(ui, "fff");
    assert_shown(ui, "Your gun will be ready in 2 turns.");
    afflict(game, game_player(game), "freeze", "");
    press_keys(ui, "l");
    assert_shown(ui, "frozen");
    ck_assert_int_eq(commands_given(), 1);
}

TEST("the last row says what will become of a step")
{
    game *game = scene("@...\n");
    ui *ui = show_game(game);
    afflict(game, game_player(game), "confuse", "");
    assert_shown(ui, "Confused: steps are reversed");
}

TEST("a refusal names the obstacle, and takes the place of the one before")
{
    ui *ui = show_game(scene("#@=\n"));
    press_keys(ui, "hl");
    assert_shown(ui,
                 phrase_of("blocked: %s.", ground_terrain_at(ui->game, (point){2, 0})->name).text);
    ck_assert_int_eq(ui->journal.log.messages.count, 1);
}

TEST("the journal alone brings back which ground is still lit")
{
    game *game = scene("...............@..........\n");
    ui *ui = show_game_on(game, (terminal_kind){.colours = 256});
    int behind = game_player(game)->at.x + actor_sight(game, game_player(game));
    int16_t lit = tile_cells(ui, behind, 0)->ink;
    press_keys(ui, "hh");
    ck_assert(!player_sees(game, (point){behind, 0}));
    journal saved = ui->journal;
    ui->journal = (journal){0};
    ui_attach(ui, game, &saved);
    ck_assert_int_eq(tile_cells(ui, behind, 0)->ink, lit);
}

TEST("at a goal that is still to be held, the way to wait is given")
{
    game *game = campaign_at(1, 0);
    game_player(game)->at = objective_current(game).goal;
    ui *ui = show_game(game);
    press_keys(ui, ">");
    assert_shown(ui, "Wait here (.)");
    ck_assert_int_eq(commands_given(), 0);
}

TEST("travel goes on through oil that fills the way")
{
    game *game = corridor(8);
    dc_cause own = dc_cause_of(game->world, game_player(game)->handle, NULL);
    for (int x = 2; x <= 4; x++)
        zone_place(game, (point){x, 0}, row_of(game, TABLE_ZONE, "oil"), &own);
    point_at(show_game(game), INPUT_CLICK, 7, 0);
    ck_assert_int_eq(game_player(game)->at.x, 7);
}

TEST("travel passes one in disguise as it would anyone")
{
    game *game = scene("@.........\n..........\n..........\n..........\n..........\n");
    afflict(game, add_creature(game, "post", SIDE_HOSTILE, 5, 4), "outfit", "townsfolk");
    point_at(show_game(game), INPUT_CLICK, 9, 0);
    ck_assert_int_eq(game_player(game)->at.x, 9);
}
