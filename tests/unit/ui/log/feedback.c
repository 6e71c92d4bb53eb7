/* What the player is told of a hit: the log, the kill feed and the marks on the map.
 */
#include <string.h>

#include "base/text.h"
#include "sim/actor.h"
#include "ui/driver.h"
#include "ui/narrate_hit.h"

static const char yard[] = ".........\n"
                           "@....ha..\n"
                           ".........\n";

static void use(ui *ui, const char *item, int x, int y)
{
    play(ui->game, using(ui->game, item, x, y));
    ui_observe(ui, 0);
}

TEST("a hit on one's own side is in the log, and a hit on an enemy only in the history")
{
    ui *ui = show_game(scene(yard));
    use(ui, "squib", 5, 1);
    assert_shown(ui, "[team] Your squib hits");
    assert_shown(ui, "for 16 (hit 1 of 3).");
    assert_not_shown(ui, "for 40");
    press_keys(ui, "m");
    assert_shown(ui, "for 40");
}

TEST("a hit is kept for the why screen, stage by stage")
{
    game *game = scene("@.....a\n");
    set_attribute(game, who(game, 6, 0), DC_DEFENSE, 3);
    ui *ui = show_game(game);
    use(ui, "squib", 5, 0);
    ck_assert_int_eq(ui->journal.history.hits.count, 1);
    const hit_record *hit = ui->journal.history.hits.items;
    ck_assert_int_eq(hit->base, 40);
    ck_assert_int_eq(hit->after_falloff, 25);
    ck_assert_int_eq(hit->after_policy, 16);
    ck_assert_int_eq(hit->applied, 13);
    ck_assert_int_eq(hit->policy, 65);
    ck_assert(hit->response == RESPONSE_FORGIVES && hit->hits == 1 && !hit->in_combat);
}

TEST("a blocked hit says why")
{
    ui *ui = show_game(scene("@.a.h\n"));
    use(ui, "gun", 4, 0);
    assert_shown(ui, "harmlessly: allies are safe from direct fire.");
}

TEST("the kill feed marks team kills and names the weapon")
{
    game *game = scene(yard);
    dc_set_vitals(game->world, who(game, 5, 1)->handle, 1, DC_NONE);
    dc_set_vitals(game->world, who(game, 6, 1)->handle, 1, DC_NONE);
    text_copy(who(game, 5, 1)->name, ID_SIZE, "Grim");
    text_copy(who(game, 6, 1)->name, ID_SIZE, "Mara");
    ui *ui = show_game(game);
    use(ui, "squib", 5, 1);
    assert_shown(ui, "|TEAM you>Mara       squib");
    assert_shown(ui, "|you>Grim            squib");
    assert_shown(ui, "[TEAM KILL] Your squib");
    assert_shown(ui, "Strike 1 of 3");
}

TEST("a friend speaks up as her patience runs out, and look says why she turned")
{
    game *game = scene("@......\n");
    actor *friend = add_creature(game, "militia", SIDE_FRIEND, 6, 0);
    const sayings *says = &game->content->creatures.items[friend->kind].says;
    const text_list *expected[] = {&says->hit, &says->hit, &says->last_chance, &says->turned};
    afflict(game, friend, "stone", "");
    ui *ui = show_game(game);
    for (int hit = 0; hit < COUNT_OF(expected); hit++) {
        dc_set_combat(game->world, friend->handle, true);
        use(ui, "wide_squib", 6, 0);
        bool said = false;
        LIST_EACH (char *const, line, *expected[hit])
            for (int back = 1; back <= ui->journal.log.fresh; back++)
                said |=
                    strstr(
                        ui->journal.log.messages.items[ui->journal.log.messages.count - back].text,
                        *line) != NULL;
        ck_assert_msg(said, "hit %d:\n%s", hit + 1, frame_text(ui));
    }
    assert_shown(ui, "turns on you: hit 4, with 3 forgiven!");
    press_keys(ui, "x");
    assert_shown(ui, "Turned on you over your");
}

TEST("a zone of the player's side looks different, and so does one that is safe for allies")
{
    game *game = scene(yard);
    ui *ui = show_game(game);
    use(ui, "torch", 3, 1);
    ck_assert_str_eq(tile_text(ui, 3, 0), "^'");
    set_mode(game, "off");
    ck_assert_str_eq(tile_text(ui, 3, 0), "^+");
}

TEST("a revive shows its bubble, and one key sees it through")
{
    game *game = scene(".@.\n.a.\n");
    actor *ally = who(game, 1, 1);
    dc_set_flags(game->world, ally->handle, DC_ACTOR_REVIVABLE, true);
    dc_cause cause = dc_cause_of(game->world, DC_ENVIRONMENT, "rock");
    dc_afflict(game->world, ally->handle, &cause,
               &(dc_affliction){.status = dc_find(game->world, DC_NAMES_STATUS, "death")}, NULL);
    ui *ui = show_game_on(game, (terminal_kind){.animation = true});
    ck_assert_int_eq(tile_cells(ui, 1, 1)[1].code, '_');
    assert_shown(ui, "_40\n");
    assert_shown(ui, "r revive");
    press_keys(ui, "r");
    ck_assert_str_eq(tile_text(ui, 1, 0), "@)");
    for (int tick = 0; tick < 20 && ui_next_tick(ui) != NO_TICK; tick++)
        ui_tick(ui, ui_next_tick(ui));
    ck_assert(actor_is_up(game, ally));
    ck_assert_int_eq(game->turns, 4);
}

TEST("a crowded turn keeps its gravest news, and never waits for a key")
{
    ui *ui = show_game(scene(yard));
    ui_say(ui, TONE_DANGER, "The roof is coming down.");
    for (int line = 0; line < 40; line++)
        ui_say(ui, TONE_PLAIN, "Some small thing happens, number %d.", line);
    assert_shown(ui, "The roof is coming down.");
    assert_shown(ui, "number 39.");
    press_keys(ui, "l");
    ck_assert_int_eq(commands_given(), 1);
}

TEST("any key skips an animation, and still counts")
{
    ui *ui = show_game_on(scene(yard), (terminal_kind){.animation = true});
    use(ui, "squib", 5, 1);
    press_keys(ui, "j");
    ck_assert_int_eq(game_player(ui->game)->at.y, 2);
    ck_assert_int_eq(ui_next_tick(ui), NO_TICK);
}

TEST("a name with escapes in it stays text")
{
    game *game = scene(yard);
    memcpy(who(game, 6, 1)->name, "\033[2J%n", sizeof "\033[2J%n");
    ui *ui = show_game(game);
    use(ui, "squib", 5, 1);
    assert_shown(ui, "?[2J%n for 16");
    assert_not_shown(ui, "\033");
}

TEST("nobody repeats a line while another is unsaid")
{
    game *game = scene("@......\n");
    actor *friend = add_creature(game, "militia", SIDE_FRIEND, 6, 0);
    char *lines[] = {"Ouch.", "Mind out.", "Not again."};
    ui *ui = show_game(game);
    for (int said = 0; said < COUNT_OF(lines); said++)
        narrate_saying(ui, friend, &(text_list){.items = lines, .count = COUNT_OF(lines)});
    for (int line = 0; line < COUNT_OF(lines); line++)
        assert_shown(ui, lines[line]);
}

TEST("a crowded turn says where the rest of its news is")
{
    ui *ui = show_game(scene(yard));
    for (int index = 0; index < 30; index++)
        ui_say(ui, TONE_PLAIN, "Something happens, for time number %d.", index);
    assert_shown(ui, "(m: ");
}

TEST("a full history keeps a new kill by poison as long as it keeps the player's blasts")
{
    hit_history history = {0};
    hit_record blast = {.relation = DC_RELATION_HOSTILE, .kind = DC_KIND_SPLASH, .by_player = true};
    hit_record kill = {.relation = DC_RELATION_HOSTILE, .kind = DC_KIND_DOT, .fate = FATE_KILLED};
    for (int index = 0; index < 2 * HIT_HISTORY_LIMIT; index++)
        hit_history_add(&history, index == HIT_HISTORY_LIMIT ? &kill : &blast);
    ck_assert_int_eq(history.hits.items[0].fate, FATE_KILLED);
    LIST_FREE(history.hits);
}
