/* The close view, on open boards of pieces.yaml's creatures. A brute has 40 HP and hits for 10. */
#include <string.h>

#include "sim/actor.h"
#include "ui/phrase.h"
#include "ui/screens/desk.h"
#include "ui/sprite.h"
#include "view/frame.h"
#include "view/panel.h"

/* The player is at 4,4. */
static desk *staged(const char *statements)
{
    char all[2048];
    (void)snprintf(all, sizeof all,
                   "load classic mod=\"%s\"\nmap\n.............\n.............\n.............\n"
                   ".............\n....@........\n.............\n.............\n"
                   "..........~~~\n..........~~~\nend\nopen\n%s\nintend\n",
                   unit_source_path("tests/scenarios/pieces.yaml"), statements);
    desk *desk = desk_scene(all);
    desk->ui->canvas.unicode = false;
    return desk;
}

/* Both rows of a tile, as "top/foot". */
static const char *tile(desk *desk, int x, int y)
{
    static char text[10] = "..../....";
    const canvas *canvas = ui_draw(desk->ui);
    point at = frame_cell(desk->ui, (point){x, y});
    for (int cell = 0; cell < 8; cell++)
        text[cell + cell / 4] = (char)canvas_cell(canvas, at.x + cell % 4, at.y + cell / 4)->code;
    return text;
}

static void point_to(desk *desk, input_type type, int x, int y)
{
    ui_draw(desk->ui);
    ui_input(desk->ui, (input){.type = type, .at = frame_cell(desk->ui, (point){x, y})});
}

TEST("a tile shows a creature's side, status, act and HP at the end of a wait")
{
    desk *desk = staged("actor Ann side=friend at=9,4 hp=50\nactor foe kind=brute at=8,4\n"
                        "afflict foe oil for=5s\nactor Odo side=ally at=1,1 hp=7\n"
                        "actor Peg side=neutral at=2,1 hp=12\ncombat Ann on");
    ck_assert_str_eq(tile(desk, 8, 4), ",  E/ab40");
    ck_assert_str_eq(tile(desk, 9, 4), "    /=A40");
    ck_assert_str_eq(tile(desk, 1, 1), "    /+O7 ");
    ck_assert_str_eq(tile(desk, 2, 1), "    / P12");
    assert_shows(desk, "hits Ann -10");
    assert_shows(desk, "50>40");
    assert_shows(desk, ", oil");
}

TEST("no two tags are alike, and each begins a row of the panel")
{
    desk *desk = staged("actor one kind=brute at=8,1\nactor two kind=brute at=8,3\n"
                        "actor Ann side=friend at=0,0\nactor Abe side=friend at=1,0\n"
                        "actor Al side=friend at=2,0\ncombat Ann on\ncombat Abe on\ncombat Al on");
    static const char *const rows[] = {"ab one", "bb two", "=A Ann", "=B Abe", "=L Al"};
    static const point places[] = {{8, 1}, {8, 3}, {0, 0}, {1, 0}, {2, 0}};
    for (int index = 0; index < COUNT_OF(rows); index++) {
        ck_assert_mem_eq(tile(desk, places[index].x, places[index].y) + 5, rows[index], 2);
        assert_shows(desk, rows[index]);
    }
}

TEST("an aim starts on the nearest enemy, and shows a push and the blow that it turns")
{
    desk *desk = staged("actor Ann side=friend at=8,5 hp=50\nactor foe kind=brute at=8,4\n"
                        "actor far kind=caller at=12,0\ngive you shove\ncombat Ann on");
    press(desk, "1");
    ck_assert_str_eq(tile(desk, 9, 4), "push/(ab)");
    ck_assert_str_eq(tile(desk, 8, 5), "    /=A50");
    ck_assert_str_eq(tile(desk, 9, 5) + 7, "x ");
    assert_shows(desk, "Your shove hits");
    assert_shows(desk, "hits air");
    press(desk, "<Enter>");
    desk_say(desk, "expect foe at=9,4 hp=39\nexpect Ann hp=50");
}

TEST("an aim shows a foiled act, a death and a drowning")
{
    desk *desk = staged("actor Ann side=friend at=9,6\nactor foe kind=runt at=9,7\n"
                        "give you lull\ngive you pebble\ngive you shove\nmove s\nmove s\nmove s");
    press(desk, "1");
    ck_assert_mem_eq(tile(desk, 9, 7) + 2, "no", 2);
    assert_shows(desk, "foiled, +sleep");
    press(desk, "2");
    ck_assert_str_eq(tile(desk, 9, 7) + 5, "abXX");
    press(desk, "3");
    ck_assert_str_eq(tile(desk, 10, 7), "fall/(ab)");
    assert_shows(desk, "into deep water");
}

TEST("patience that a throw spends shows in the pips and the tag, and so does a turning")
{
    desk *desk = staged("actor Ann side=friend at=9,4\nactor foe kind=caller at=12,0\n"
                        "combat Ann on\nhit you Ann amount=1\ngive you shove 9\nwait");
    assert_shows(desk, "#oo 20t");
    press(desk, "1");
    point_to(desk, INPUT_HOVER, 9, 4);
    assert_shows(desk, "#*o");
    assert_shows(desk, "HITS Ann");
    ck_assert_int_eq(tile(desk, 9, 4)[5], '-');
    desk_say(desk, "set friend_hits_in_combat 1");
    ck_assert_int_eq(tile(desk, 9, 4)[5], '/');
    assert_shows(desk, "Ann TURNS ON YOU");
}

TEST("a roll is shown with its odds, and a share as a factor")
{
    desk *desk = staged("actor Odo side=ally at=4,1\nactor foe kind=brute at=9,4\n"
                        "give you maybe_lull\ngive you pebble");
    press(desk, "1");
    assert_shows(desk, "+sleep 70%");
    press(desk, "2<Tab>");
    assert_shows(desk, "takes x0.65");
    assert_hides(desk, "%");
}

TEST("an arrival is marked with its kind")
{
    desk *desk = staged("arrive brute 9,2");
    ck_assert_str_eq(tile(desk, 9, 2), "new /( b)");
    assert_shows(desk, "New: brute");
}

TEST("a newcomer who will not outlive the turn is said to die")
{
    desk *desk = staged("actor foe kind=blob at=8,4 hp=5\ngive you bomb\ngive you pebble\n"
                        "actor keg kind=keg at=9,4 hp=5\nstill");
    press(desk, "2");
    assert_shows(desk, "New: runt");
    assert_hides(desk, "(dies)");
    press(desk, "1");
    assert_shows(desk, "(dies)");
}

TEST("a threatened tile keeps its mark when someone will end the turn on it")
{
    desk *desk = staged("actor foe kind=archer at=8,4\nactor other kind=brute at=7,3");
    desk_say(desk, "intend foe use dart you\nintend other move s");
    ck_assert_str_eq(tile(desk, 7, 4), "   x/(bb)");
}

TEST("a step that is struck is shown first, though staying would be worse")
{
    desk *desk = staged("actor foe kind=brute at=4,3\nactor far kind=archer at=8,4");
    desk_say(desk, "intend far use dart you");
    assert_shows(desk, "100>80");
    press(desk, "h");
    assert_shows(desk, "If you step west");
    assert_shows(desk, "100>90");
}

TEST("a refused aim says why, and the rest of the screen shows a wait")
{
    desk *desk =
        staged("actor Ann side=friend at=12,1\nactor foe kind=brute at=12,0\ngive you shove");
    press(desk, "1<Enter>");
    assert_shows(desk, "That is out of reach: its range is 8.");
    assert_shows(desk, "hits Ann -10");
    desk_say(desk, "expect run turn=0");
}

TEST("a grenade keeps its key when another runs out, and the belt stays while a menu is open")
{
    desk *desk = staged("actor foe kind=brute at=11,4\ngive you shove\ngive you pebble 2");
    press(desk, "1<Enter>t");
    assert_shows(desk, "1 shove x0 2 pebble x2");
    assert_shows(desk, "100/100");
}

TEST("a step into a blow is shown first, and the same key again takes it")
{
    desk *desk = staged("actor foe kind=archer at=5,0\nactor Ann side=friend at=5,7\n"
                        "intend foe use dart 5,5");
    press(desk, "l");
    desk_say(desk, "expect run turn=0");
    assert_shows(desk, "You lose 10 HP");
    ck_assert(desk->ui->drop_type_ahead);
    press(desk, "l");
    desk_say(desk, "expect you at=5,4 hp=90");
}

TEST("a step out of a blow is taken at once, and may be tried first by key or by mouse")
{
    desk *desk = staged("actor foe kind=brute at=5,4");
    assert_shows(desk, "100>90");
    press(desk, "vh");
    assert_shows(desk, "If you step west");
    assert_hides(desk, "100>90");
    press(desk, "<Esc>");
    point_to(desk, INPUT_HOVER, 3, 3);
    assert_shows(desk, "If you step north-west");
    desk_say(desk, "expect run turn=0");
    press(desk, "h");
    desk_say(desk, "expect you at=3,4 hp=100");
}

TEST("the mouse picks from the belt, throws and waits")
{
    desk *desk = staged("actor foe kind=runt at=8,4\ngive you pebble");
    click_on(desk, "wait  ");
    desk_say(desk, "expect foe at=7,4");
    click_on(desk, "pebble");
    point_to(desk, INPUT_CLICK, 7, 4);
    desk_say(desk, "expect foe state=dead");
}

TEST("digging takes a turn a step, and says how many are left")
{
    desk *desk = staged("terrain heap 5,4");
    press(desk, "l");
    desk_say(desk, "expect run turn=1");
    assert_shows(desk, "You work at the heap: 2 more turns.");
}

TEST("a turn plays out in order, and then the screen is still")
{
    desk *desk = staged("actor Ann side=friend at=9,4 hp=50\nactor foe kind=brute at=8,4\n"
                        "give you pebble");
    int foe_hit = 0;
    int ann_hit = 0;
    int elapsed = 0;
    desk->ui->animation = true;
    press(desk, "1<Enter>");
    ck_assert_str_eq(tile(desk, 8, 4) + 5, "ab40");
    for (int span; (span = ui_next_tick(desk->ui)) != NO_TICK && elapsed < 3000;) {
        ui_tick(desk->ui, span);
        elapsed += span;
        foe_hit = !foe_hit && strstr(tile(desk, 8, 4), "-20") ? elapsed : foe_hit;
        ann_hit = !ann_hit && strstr(tile(desk, 9, 4), "-10") ? elapsed : ann_hit;
    }
    ck_assert(foe_hit > 0 && ann_hit > foe_hit);
    ck_assert_int_lt(elapsed, 1500);
}

TEST("overlays come to rest when nobody is at the keys")
{
    desk *desk = staged("actor foe kind=brute at=8,4\nafflict foe confuse for=9s");
    int ticks = 0;
    desk->ui->animation = desk->ui->canvas.unicode = true;
    for (ui_draw(desk->ui); ui_next_tick(desk->ui) != NO_TICK && ticks < 1000; ticks++)
        ui_tick(desk->ui, ui_next_tick(desk->ui));
    ck_assert(ticks > 0 && ticks < 1000);
}

TEST("no two overlays begin alike in a UTF-8 locale, and none is a mark of the board's")
{
    desk *desk = staged("");
    desk->ui->canvas.unicode = true;
    LIST_EACH (const overlay, one, desk->skin.overlays) {
        ck_assert_msg(!strchr("NESWneswAH*[]x", one->mark[0]), "%s", one->id);
        for (const overlay *other = desk->skin.overlays.items; other < one; other++)
            ck_assert_msg(sprite_chip_mark(desk->ui, one, 0) !=
                              sprite_chip_mark(desk->ui, other, 0),
                          "%s and %s", one->id, other->id);
    }
}

TEST("a side keeps its colour when downed, tinted or in a blast")
{
    desk *desk = staged("actor Ann kind=pikeman at=8,4\nactor Odo side=ally at=8,5\n"
                        "afflict Ann zombie for=9s\nhit world Odo amount=900\n"
                        "actor foe kind=brute at=9,4\ngive you bomb");
    const palette *palette = &desk->ui->canvas.palette;
    desk->ui->canvas.palette = skin_palette(&desk->skin, skin_theme(&desk->skin, ""), 256);
    press(desk, "1");
    static const struct {
        point at;
        side side;
    } all[] = {{{8, 4}, SIDE_FRIEND}, {{8, 5}, SIDE_ALLY}, {{9, 4}, SIDE_HOSTILE}};
    const canvas *canvas = ui_draw(desk->ui);
    for (int index = 0; index < COUNT_OF(all); index++) {
        point at = frame_cell(desk->ui, all[index].at);
        ck_assert_int_eq(canvas_cell(canvas, at.x + 1, at.y + 1)->ink,
                         palette->shades[colour_of_side(all[index].side)]);
    }
    point body = frame_cell(desk->ui, all[0].at);
    ck_assert_int_eq(canvas_cell(canvas, body.x + 2, body.y + 1)->ink,
                     palette->shades[COLOUR_PALE_GREEN]);
}

TEST("tiles grow with the terminal, and a key keeps them small")
{
    desk *desk = staged("actor foe kind=brute at=8,4");
    ui_resize(desk->ui, 160, 48);
    ui_draw(desk->ui);
    ck_assert(point_equal(desk->ui->frame->tile, (point){8, 4}));
    press(desk, "Z");
    ui_draw(desk->ui);
    ck_assert(point_equal(desk->ui->frame->tile, (point){2, 1}));
}

TEST("one who is in disguise looks just like the one whom it passes for")
{
    desk *desk = staged("actor one kind=townsfolk at=1,1\nactor two kind=brute at=10,3\n"
                        "afflict two outfit key=townsfolk for=50s");
    ck_assert_int_eq(tile(desk, 10, 3)[5], ' ');
    assert_hides(desk, "brute");
    assert_shows(desk, "may be false");
}

TEST("one who walks into the blast is still shown there")
{
    desk *desk = staged("actor foe kind=runt at=9,4\ngive you bomb");
    press(desk, "1h");
    ck_assert_str_eq(tile(desk, 9, 4) + 5, "abXX");
    ck_assert_str_eq(tile(desk, 8, 4) + 5, "(ab)");
}

TEST("a hit that is about to be forgotten still fills its pip")
{
    desk *desk = staged("actor Ann side=friend at=9,4\n"
                        "combat Ann on\nhit you Ann amount=1\nwait 20");
    desk_say(desk, "expect Ann hits=1");
    assert_shows(desk, "#oo 1t");
}

static desk *with_odo_down(const char *statements)
{
    desk *desk = staged("actor Odo side=ally at=3,4\nhit world Odo amount=900\n"
                        "set revive_time 1500ms\nactor far kind=caller at=12,0\n"
                        "afflict far silence for=forever");
    desk_say(desk, statements);
    return desk;
}

TEST("a revive says how long it takes before it is begun, and when it ends")
{
    desk *desk = with_odo_down("intend");
    press(desk, "r");
    assert_shows(desk, "up in 3");
    press(desk, "r.");
    assert_shows(desk, "gets up");
    press(desk, ".");
    desk_say(desk, "expect Odo state=up");
}

TEST_EACH("a revive that a blow or a throw will break is shown broken", throws, 2)
{
    desk *desk = with_odo_down("give you pebble\nrevive 3,4\nactor foe kind=archer at=8,4");
    desk_say(desk, throws ? "intend foe wait" : "intend foe use dart 4,4");
    press(desk, throws ? "1" : "v");
    assert_shows(desk, "revive BROKEN");
    assert_shows(desk, "Odo's revive is BROKEN");
    assert_hides(desk, "up in");
    press(desk, "<Enter>");
    ck_assert(!actor_patient(desk->ui->game, game_player(desk->ui->game)));
}

TEST("a blow is shown whole, however little HP is left, and on the downed it hastens death")
{
    desk *desk = staged("actor Odo side=ally at=9,4 hp=4\nactor one kind=brute at=8,4\n"
                        "actor two kind=brute at=10,4\nset bleedout 4s\nset bleedout_per_hit 1s\n"
                        "intend one use thump 9,4\nintend two use thump 9,4");
    assert_shows(desk, "ab one hits Odo -10");
    assert_shows(desk, "bb two hits Odo -10");
    desk_say(desk, "wait\nintend one use thump 9,4\nintend two wait");
    assert_shows(desk, "t to live");
    desk_say(desk, "intend two use thump 9,4");
    assert_shows(desk, "BLEEDS OUT");
}

TEST("one who strikes before dying does not look foiled")
{
    desk *desk = staged("actor Ann side=friend at=9,4\nactor foe kind=runt at=8,4\n"
                        "give you bomb\ngive you pebble");
    press(desk, "1");
    assert_shows(desk, "then dies");
    press(desk, "2");
    assert_shows(desk, "falls first");
    assert_hides(desk, "then dies");
}

TEST("harm that a throw goes on to do within the turn is the throw's, and is named")
{
    desk *desk = staged("actor Odo side=ally at=8,5 hp=1\nactor foe kind=caller at=8,4\n"
                        "give you torch\nintend foe wait");
    press(desk, "1j");
    assert_shows(desk, "Your torch hits");
    assert_shows(desk, "your fire -1");
    assert_shows(desk, "DOWNS Odo");
    press(desk, "<Enter>");
    assert_shows(desk, "This will down Odo.");
}

TEST("a waking and a seizure are shown before they happen")
{
    desk *desk = staged("actor Ann side=friend at=9,1\nactor foe kind=captor at=10,1\n"
                        "actor two kind=brute at=6,4\nafflict two sleep for=9s\ngive you pebble\n"
                        "intend foe use grab 9,1");
    assert_shows(desk, "is SEIZED");
    assert_hides(desk, "BROKEN");
    press(desk, "1");
    assert_shows(desk, "sleep BROKEN by you");
}

TEST("everyone keeps their letter through deaths, turnings, a change of looks and a load")
{
    desk *desk = staged("actor Abe side=neutral at=2,0\nactor Ann side=neutral at=0,0\n"
                        "actor one kind=caller at=8,1\nactor two kind=caller at=8,3");
    ck_assert_mem_eq(tile(desk, 8, 3) + 5, "bb", 2);
    ck_assert_mem_eq(tile(desk, 0, 0) + 5, " N", 2);
    desk_say(desk, "kill one by=you\nkill Abe by=world\nhit you Ann amount=1\nafflict two tiny");
    for (int loads = 0; loads < 2; loads++) {
        ck_assert_mem_eq(tile(desk, 8, 3) + 5, "bb", 2);
        ck_assert_mem_eq(tile(desk, 0, 0) + 5, "/N", 2);
        *desk->ui->panel = (panel){.hover = NOWHERE};
    }
}

TEST("the blast is marked on a creature's tile, and fire leaves room round itself")
{
    desk *desk = staged("actor foe kind=caller at=8,4\ngive you bomb\nzone fire 1,1");
    ck_assert_str_eq(tile(desk, 1, 1), " ^  /   ^");
    ck_assert_ptr_null(strchr(tile(desk, 8, 4), '*'));
    press(desk, "1");
    ck_assert_ptr_nonnull(strchr(tile(desk, 8, 4), '*'));
}

TEST("a board of fourteen, all at blows, folds no row away")
{
    desk *desk = staged("actor Odo side=ally at=0,8");
    for (int x = 0; x < 12; x += 2)
        desk_say(desk, phrase_of("actor Person%d kind=pikeman at=%d,0\n"
                                 "actor monster%d kind=brute at=%d,1\nintend",
                                 x, x, x, x)
                           .text);
    assert_hides(desk, " more");
    assert_shows(desk, "+O Odo");
}

TEST("a legend of eighteen statuses has them all")
{
    static const char *const statuses[] = {
        "poison", "burn",   "blind",   "shock", "confuse", "zombie",  "oil",   "slow",    "silence",
        "freeze", "weaken", "protect", "shell", "haste",   "reflect", "heavy", "berserk", "doom"};
    desk *desk = staged("");
    for (int index = 0; index < COUNT_OF(statuses); index++)
        desk_say(desk, phrase_of("actor a%d side=neutral at=%d,%d\nafflict a%d %s", index,
                                 index % 9, index / 9, index, statuses[index])
                           .text);
    const canvas *canvas = ui_draw(desk->ui);
    rect legend = desk->ui->frame->legend;
    int marks = 0;
    for (int y = legend.y; y < legend.y + legend.height; y++)
        for (int x = 0; x < legend.width; x++)
            marks += (canvas_cell(canvas, x, y)->attributes & BOLD) != 0;
    ck_assert_int_eq(marks, COUNT_OF(statuses));
}

TEST("a helpful grenade that would harm no enemy starts on whoever is nearest")
{
    desk *desk = staged("actor Ann side=friend at=5,4\nactor foe kind=caller at=8,4\n"
                        "give you balm");
    press(desk, "1");
    point cursor = ui_draw(desk->ui)->cursor;
    ck_assert(point_equal(frame_tile(desk->ui, (input){.type = INPUT_HOVER, .at = cursor}),
                          (point){5, 4}));
}

TEST("a fall says how long is left to live, and the count is that at the turn's end")
{
    desk *desk = staged("actor Odo side=ally at=9,4 hp=4\nactor foe kind=brute at=8,4\n"
                        "set bleedout 2s");
    assert_shows(desk, "3t to live");
    press(desk, ".");
    ck_assert_str_eq(tile(desk, 9, 4) + 5, "+O_2");
    assert_hides(desk, "_3");
}

TEST("a swap is shown with each in the other's place")
{
    desk *desk = staged("actor Odo side=ally at=5,4\nactor foe kind=caller at=12,0");
    press(desk, "vl");
    ck_assert_mem_eq(tile(desk, 4, 4) + 5, "+O", 2);
    ck_assert_mem_eq(tile(desk, 5, 4) + 5, " @", 2);
}

TEST_EACH("a blow or a throw that loses the next turn says so, and must be insisted on", throws, 2)
{
    desk *desk = staged("actor foe kind=brute at=5,4\ngive you pebble\n"
                        "afflict you slow for=10s");
    press(desk, throws ? "1<Enter><Enter>" : "ll");
    assert_shows(desk, "You lose 10 HP and your NEXT TURN");
    desk_say(desk, "expect run turn=0");
    press(desk, "Y");
    assert_shows(desk, "you can only wait");
}

TEST("a grenade that cannot be thrown now is greyed on the belt")
{
    desk *desk = staged("actor foe kind=brute at=9,4\ngive you pebble");
    canvas *canvas = &desk->ui->canvas;
    canvas->palette = skin_palette(&desk->skin, skin_theme(&desk->skin, "dark"), 256);
    const char *frame = frame_of(desk);
    const char *row = strchr(frame, '\n') + 1;
    const cell *first = canvas_cell(canvas, (int)(strstr(row, "pebble") - row), 1);
    ck_assert_int_eq(first->ink, canvas->palette.shades[COLOUR_TEXT]);
    desk_say(desk, "afflict you paralysis for=10s");
    frame_of(desk);
    ck_assert_int_eq(first->ink, canvas->palette.shades[COLOUR_BORDER]);
}

TEST("a turn is lost to whatever stops both steps and blows, though supplies may still be used")
{
    desk *desk = staged("actor foe kind=brute at=9,4\nafflict you paralysis for=10s\n"
                        "afflict you freeze for=10s");
    press(desk, "v");
    assert_shows(desk, "You lose many TURNS");
}

static void add_bystanders(desk *desk, int columns, int top, int bottom)
{
    for (int index = 0; index < columns * (bottom - top + 1); index++)
        desk_say(desk, phrase_of("actor Bystander%d side=neutral at=%d,%d", index, index % columns,
                                 top + index / columns)
                           .text);
}

TEST("the shortest rows keep a name, an act and a fate, and only the untouched are folded away")
{
    desk *desk = staged("actor Watkin kind=pikeman at=9,0 hp=20\nactor foe kind=brute at=8,0\n"
                        "actor Maud side=ally at=9,2 hp=4\nactor two kind=brute at=8,2");
    add_bystanders(desk, 9, 7, 8);
    assert_shows(desk, "Watkin ooo hits ab -10");
    assert_shows(desk, "ab foe hits Watkin -10");
    assert_shows(desk, "4>KO");
    assert_shows(desk, "Bystander");
    assert_shows(desk, " untouched");
}

TEST("the shortest rows still say what fells one of your own")
{
    desk *desk = staged("actor Maud side=ally at=9,2 hp=1\nactor foe kind=brute at=1,0\n"
                        "afflict Maud poison every=500ms");
    add_bystanders(desk, 7, 6, 8);
    assert_shows(desk, " untouched");
    assert_shows(desk, "poison -1");
}

TEST("a crowded roll runs on under the map while a throw is aimed")
{
    desk *desk = staged("give you bomb");
    add_bystanders(desk, 10, 7, 8);
    desk_say(desk, "actor Bystander20 side=neutral at=0,6\nactor Bystander21 side=neutral at=1,6");
    assert_shows(desk, " untouched");
    press(desk, "1");
    for (int index = 0; index < 22; index++)
        assert_shows(desk, phrase_of("Bystander%d ", index).text);
    ck_assert(!strstr(desk->frame, " untouched"));
}

TEST("a panel that scrolls has no blank row")
{
    desk *desk = staged("give you bomb");
    for (int index = 0; index < 12; index++)
        desk_say(desk, phrase_of("actor Wilhelmina%d kind=pikeman at=%d,0 hp=1\n"
                                 "actor monster%d kind=brute at=%d,1\nintend",
                                 index, index, index, index)
                           .text);
    for (int scrolled = 0; scrolled < 4; scrolled++) {
        assert_shows(desk, " more");
        ck_assert_msg(!strstr(desk->frame, "|\n"), "%s", desk->frame);
        press(desk, "]");
    }
}

TEST("a status that a throw gives to a whole crowd is named once")
{
    desk *desk = staged("actor one kind=brute at=8,4\nactor two kind=brute at=9,4\n"
                        "actor three kind=brute at=8,3\nactor four kind=brute at=8,5\n"
                        "give you oil");
    press(desk, "1");
    assert_shows(desk, "All standing: +oil");
    ck_assert_ptr_null(strstr(strstr(desk->frame, "+oil") + 1, "+oil"));
}

TEST("a hit that will not be counted says why")
{
    desk *desk = staged("actor Ann side=friend at=9,4\nactor foe kind=caller at=12,0\n"
                        "combat Ann on\ngive you pebble");
    press(desk, "1<Tab>");
    assert_hides(desk, "excused");
    desk_say(desk, "afflict you confuse for=9s");
    assert_shows(desk, "excused: confused");
}

TEST("the player's part of a loss is named by its weapon")
{
    desk *desk = staged("actor foe kind=brute at=8,4\nactor two kind=brute at=9,4\n"
                        "give you pebble");
    desk_say(desk, "intend two use thump 8,4");
    press(desk, "1");
    assert_shows(desk, "your pebble -20");
}

TEST("a slow step is asked about too, and on the lost turn each key gives the true reason")
{
    desk *desk = with_odo_down("actor foe kind=brute at=9,4\nafflict you zombie for=20s\nintend");
    for (int step = 0; step < 4 && !shows(desk, "NEXT TURN"); step++)
        press(desk, step % 2 ? "j" : "k");
    assert_shows(desk, "You lose your NEXT TURN");
    press(desk, "Yr");
    assert_shows(desk, "You are too slow to act this turn.");
    assert_hides(desk, "Nobody beside you");
}

TEST("an arrival is marked over whoever will have left its tile, and beside whoever stays")
{
    desk *desk = staged("arrive brute 9,2\nactor foe kind=runt at=9,2\ngive you pebble");
    desk_say(desk, "intend foe wait");
    ck_assert_ptr_null(strstr(tile(desk, 9, 2), "new"));
    assert_shows(desk, "( b)");
    press(desk, "1");
    ck_assert_mem_eq(tile(desk, 9, 2), "new", 3);
    ck_assert_str_eq(tile(desk, 9, 2) + 5, "abXX");
    assert_shows(desk, "New: brute where ab was");
}

TEST("a friend outside a fight is wary, and still shows its pips")
{
    desk *desk = staged("actor Ann side=friend at=9,4\nset combat_grace 0\ncombat Ann on\n"
                        "hit you Ann amount=1\ncombat Ann off\nwait");
    assert_shows(desk, "#oo 20t wary");
}

TEST("a friend's blow that will wake one whom the throw puts to sleep is named")
{
    desk *desk = staged("actor Ann kind=pikeman at=9,4\nactor foe kind=brute at=8,4\n"
                        "give you lull");
    press(desk, "1");
    assert_shows(desk, "sleep BROKEN by Ann");
}

TEST("a blow or a most HP that a status has lessened names that status")
{
    desk *desk =
        staged("actor foe kind=brute at=5,4\nafflict foe weaken for=9s\nafflict foe tiny for=9s");
    assert_shows(desk, "(tiny)");
    press(desk, "x");
    assert_shows(desk, "HP 30/30 (weaken)");
}

TEST("the footer says first of all that a throw hits the thrower")
{
    desk *desk = staged("actor Odo side=ally at=5,5\nactor foe kind=caller at=5,4\ngive you bomb");
    press(desk, "1");
    assert_shows(desk, "!! HITS YOURSELF (-");
}

TEST("a status that comes only after a blow is not given as the cause of it")
{
    desk *desk = staged("actor foe kind=brute at=5,4\nzone fire 5,4\ncure foe burn");
    desk_say(desk, "intend foe use thump 4,4");
    assert_shows(desk, "hits you -10");
    assert_shows(desk, "+burn");
    assert_hides(desk, "(burning)");
}
