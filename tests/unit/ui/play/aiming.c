/* Aiming and the prompt. A squib does 40 at its centre, 25 a tile off and 10 two tiles off. */
#include <string.h>

#include "campaign/game.h"
#include "play/play.h"
#include "sim/actor.h"
#include "sim/roster.h"
#include "ui/driver.h"
#include "view/frame.h"

static const char common[] = ".........\n"
                             ".........\n"
                             "@....haf.\n"
                             ".........\n"
                             ".........\n";

static ui *aim_at(game *game, const char *item, int x, int y)
{
    give(game, item, 9);
    ui *ui = show_game_on(game, (terminal_kind){.colours = 256});
    aim_or_use(ui, row_of(game, TABLE_ITEM, item));
    point_at(ui, INPUT_HOVER, x, y);
    return ui;
}

static void start_fight(game *game, const actor *actor)
{
    dc_set_combat(game->world, actor->handle, true);
}

TEST("an aim shows its blast and what each victim will lose")
{
    game *game = scene(common);
    start_fight(game, who(game, 7, 2));
    ui *ui = aim_at(game, "squib", 5, 2);
    ck_assert_str_eq(tile_text(ui, 5, 0), "* ");
    ck_assert_str_eq(tile_text(ui, 4, 0), ". ");
    assert_shown(ui, "100>60\n");
    assert_shown(ui, "100>84\n");
    assert_shown(ui, "takes x0.65");
    assert_shown(ui, "100>90\n");
    assert_shown(ui, "HITS the dummy and 1 more");
}

TEST("the blast is amber only with a non-hostile at risk")
{
    ui *ui = aim_at(scene(common), "squib", 5, 2);
    int16_t amber = ui->canvas.palette.shades[COLOUR_WARNING];
    ck_assert_int_eq(tile_cells(ui, 4, 1)->ink, amber);
    ck_assert_int_eq(tile_cells(ui, 6, 2)[1].code, '!');
    press_keys(ui, "hh");
    ck_assert_int_ne(tile_cells(ui, 4, 1)->ink, amber);
    assert_not_shown(ui, "HITS");
}

TEST("the cursor starts on the nearest enemy whoever is near it, and Tab visits all in reach")
{
    game *game = scene("@.a..hf.h\n");
    give(game, "squib", 1);
    ui *ui = show_game(game);
    press_keys(ui, "1");
    static const int visited[] = {5, 2, 6, 0, 5};
    for (int index = 0; index < COUNT_OF(visited); index++) {
        const canvas *canvas = ui_draw(ui);
        ck_assert(point_equal(canvas->cursor, frame_cell(ui, (point){visited[index], 0})));
        press_keys(ui, "<Tab>");
    }
}

TEST("chained barrels and landing places are marked")
{
    ui *ui = aim_at(scene("@....0.0.\n"), "squib", 4, 0);
    ck_assert_str_eq(tile_text(ui, 7, 0), "0*");
    ui = aim_at(scene("@....h.~~\n"), "thumper", 4, 0);
    ck_assert_str_eq(tile_text(ui, 7, 0), "(a");
    assert_shown(ui, "into deep water");
    assert_shown(ui, "100>XX");
}

TEST("every link of a chain is marked as the first is")
{
    game *game = scene("@...h.h.h.h\n");
    set_attribute(game, game_player(game), game->binding->mana, 10);
    game_player(game)->mana = 10;
    ui *ui = aim_at(game, "bolt", 4, 0);
    ck_assert_int_ne(tile_cells(ui, 6, 0)->paper, DEFAULT_SHADE);
    ck_assert_int_ne(tile_cells(ui, 8, 0)->paper, DEFAULT_SHADE);
    ck_assert_int_eq(tile_cells(ui, 10, 0)->paper, DEFAULT_SHADE);
}

TEST("a status's chance, a shot's chance and a spared ally are listed")
{
    assert_shown(aim_at(scene(common), "dart", 5, 2), "blind 60%");
    game *game = scene("@.a.h.n\n");
    set_attribute(game, who(game, 4, 0), DC_EVASION, 30);
    ui *ui = aim_at(game, "gun", 4, 0);
    assert_shown(ui, " safe");
    assert_shown(ui, "70% to hit");
    assert_shown(ui, "30% to hit");
    assert_shown(ui, "The dummy MAY TURN ON YOU  MAY HIT the dummy");
}

TEST("with more victims than rows, non-hostiles come first and the rest scroll")
{
    game *game = scene("......hhhhh\n......hhhhh\n@.....hhhhh\n......hhhhh\n......hhhha\n");
    set_attribute(game, game_player(game), DC_SIGHT, 12);
    ui *ui = aim_at(game, "wide_squib", 7, 2);
    assert_shown(ui, "*oo");
    assert_shown(ui, " more");
    press_keys(ui, "]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]");
    assert_not_shown(ui, "*oo");
    assert_not_shown(ui, " more");
    press_keys(ui, "[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[");
    assert_shown(ui, "*oo");
}

TEST("an aim out of reach says so, and is not thrown")
{
    ui *ui = aim_at(scene(common), "squib", 8, 2);
    press_keys(ui, "<Enter>");
    assert_shown(ui, "That is out of reach: its range is 7.");
    ck_assert_int_eq(commands_given(), 0);
}

TEST("a hit that will be forgiven asks nothing")
{
    ui *ui = aim_at(scene("@....ha\n"), "squib", 5, 0);
    press_keys(ui, "<Enter>");
    ck_assert_int_eq(commands_given(), 1);
}

TEST("type-ahead and movement keys cannot answer the prompt")
{
    ui *ui = aim_at(scene("@....hn\n"), "squib", 5, 0);
    ui->drop_type_ahead = false;
    press_keys(ui, "<Enter>");
    ck_assert(ui->drop_type_ahead);
    press_keys(ui, "<Enter>hjklyubn123456789.st<Space><Up><Home><PgDn><Tab><Click 3,3>");
    assert_shown(ui, "will turn on you");
    ck_assert_int_eq(commands_given(), 0);
    press_keys(ui, "Y");
    ck_assert_int_eq(commands_given(), 1);
    assert_shown(ui, "turns on you: a neutral forgives no hit!");
}

TEST("cancelling changes neither the state nor the recording")
{
    game *game = scene("@....hn\n");
    give(game, "squib", 1);
    give(game, "gun", 1);
    give(game, "bolt", 1);
    ui *ui = show_game(game);
    uint64_t before = game_hash(game);
    press_keys(ui, "t<Enter>");
    point_at(ui, INPUT_HOVER, 6, 0);
    press_keys(ui, "<Enter>");
    assert_shown(ui, "go ahead");
    press_keys(ui, "<Esc><Esc>t<Esc>f<Tab><Esc>z<Esc>a<Esc>x<Tab><Esc>");
    assert_shown(ui, "1 throw");
    ck_assert_uint_eq(game_hash(game), before);
    ck_assert_int_eq(commands_given(), 0);
}

TEST("a step that strikes asks first, if the blow would down a friend")
{
    game *game = scene("@.a\n");
    add_creature(game, "balloon", SIDE_HOSTILE, 1, 0);
    dc_set_vitals(game->world, who(game, 2, 0)->handle, 1, DC_NONE);
    ui *ui = show_game(game);
    press_keys(ui, "l");
    assert_shown(ui, "go ahead");
    ck_assert_int_eq(commands_given(), 0);
}

TEST("a lit fuse counts down, and its forecast follows the scene")
{
    game *game = scene("@....h.....\n...........\n..........a\n");
    actor *ally = who(game, 10, 2);
    ui *ui = aim_at(game, "bomb", 4, 0);
    press_keys(ui, "<Enter>");
    ck_assert_str_eq(tile_text(ui, 4, 0), "Q1");
    assert_shown(ui, "Lit: your bomb, 1t");
    assert_shown(ui, "100>75\n");
    assert_not_shown(ui, "100>84");
    roster_place(game, ally, (point){4, 1});
    assert_shown(ui, "100>84\n");
}

static char *aim_beside_a_hidden_room(const char *room)
{
    game *game = scene(room);
    ui *ui = aim_at(game, "wide_squib", 5, 0);
    return duplicate_text(frame_text(ui));
}

TEST("two worlds that differ only in what is unseen draw the same screen")
{
    char *empty = aim_beside_a_hidden_room("@...h..\n######.\n######.\n.......\n######.\n");
    char *full = aim_beside_a_hidden_room("@...h..\n######.\n######n\n..h0..f\n######h\n");
    ck_assert_str_eq(empty, full);
    free(empty);
    free(full);
}

TEST("the choice of grenades says what each does to allies and to its user, by mode")
{
    game *game = scene(common);
    give(game, "squib", 1);
    ui *ui = show_game(game);
    press_keys(ui, "t");
    assert_shown(ui, "You x0.5  Allies x0.65  Friends x1");
    set_mode(game, "off");
    assert_shown(ui, "You x0.5  Allies safe  Friends safe");
}

TEST("the aim keeps both brackets next to a creature")
{
    game *game = scene("@...hh..\n");
    give(game, "gun", 1);
    ui *ui = show_game(game);
    press_keys(ui, "fl");
    ck_assert_int_eq(tile_text(ui, 4, 0)[1], '[');
    ck_assert_int_eq(tile_text(ui, 5, 0)[1], ']');
}

TEST("a helpful grenade is aimed like any other, even by a player who is alone")
{
    game *game = scene("@....\n");
    give(game, "healing", 1);
    ui *ui = show_game(game);
    press_keys(ui, "1");
    ck_assert_int_eq(commands_given(), 0);
    assert_shown(ui, "Enter throw");
}
