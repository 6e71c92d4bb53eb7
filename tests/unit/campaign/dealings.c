/* Talk, trade, favours, recruiting, amends and witnesses. */
#include "campaign/dealings.h"
#include "campaign/trip.h"
#include "sim/actor.h"
#include "sim/pack.h"

static actor *angered(game *game, const char *kind)
{
    actor *other = add_neighbour(game, kind);
    wound(game, game_player(game), other, 10);
    ck_assert_int_eq(actor_side(game, other), SIDE_HOSTILE);
    return other;
}

TEST("someone says each line in turn, and gives gift and blessing only once")
{
    game *game = trip("plain");
    command talk = dealing_with(game, VERB_TALK, NULL, add_neighbour(game, "trader"));
    play(game, talk);
    ck_assert(was_said(game, "one") && has_status(game, game_player(game), "protect"));
    play(game, talk);
    ck_assert(was_said(game, "two"));
    play(game, talk);
    ck_assert(was_said(game, "one"));
    ck_assert_int_eq(carried(game, "crumb"), 1);
}

TEST("trade takes coin, and stops when the purse or the stock runs out")
{
    game *game = trip("plain");
    const actor *trader = add_neighbour(game, "trader");
    command buy = dealing_with(game, VERB_BUY, "pebble", trader);
    play(game, buy);
    play(game, buy);
    ck_assert_int_eq(carried(game, "coin"), 0);
    ck_assert_int_eq(command_play(game, buy), REFUSED_TOO_DEAR);
    pack_give(game, game_player(game), row_of(game, TABLE_ITEM, "coin"), 100);
    play(game, buy);
    ck_assert_int_eq(command_play(game, buy), REFUSED_SOLD_OUT);
    ck_assert_int_eq(carried(game, "pebble"), 3);

    dealing lines[DEALING_LIMIT];
    ck_assert_int_eq(dealings_list(game, trader, lines), 2);
    ck_assert_str_eq(lines[1].text, "Sold out: pebble");
}

TEST("prices rise for each person wronged, and someone who has turned will not trade")
{
    game *game = trip("plain");
    kill_off(game, game_player(game), add_neighbour(game, "folk"));
    const actor *trader = add_neighbour(game, "trader");
    command buy = dealing_with(game, VERB_BUY, "pebble", trader);
    play(game, buy);
    ck_assert_int_eq(carried(game, "coin"), 20 - 15);
    wound(game, game_player(game), trader, 1);
    ck_assert_int_eq(command_play(game, buy), REFUSED_UNWILLING);
}

TEST("a favour is asked, done and rewarded once")
{
    game *game = trip("plain");
    const actor *beggar = add_neighbour(game, "beggar");
    command talk = dealing_with(game, VERB_TALK, NULL, beggar);
    command offer = dealing_with(game, VERB_OFFER, "salve", beggar);
    play(game, talk);
    ck_assert(was_said(game, "please"));
    ck_assert_int_eq(command_play(game, offer), REFUSED_NOT_CARRIED);
    pack_give(game, game_player(game), offer.what, 2);
    play(game, offer);
    ck_assert(was_said(game, "thanks"));
    ck_assert_int_eq(carried(game, "pebble"), 2);
    ck_assert_int_eq(command_play(game, offer), REFUSED_UNWILLING);
    play(game, talk);
    ck_assert(was_said(game, "hello"));
}

TEST("a friend who has fought beside the player can be recruited, while the squad has room")
{
    game *game = trip("plain");
    const actor *guard = add_neighbour(game, "guard");
    const actor *second = add_neighbour(game, "guard");
    const actor *enemy = add_neighbour(game, "lump");
    command recruit = dealing_with(game, VERB_RECRUIT, NULL, guard);
    for (int deeds = 0; deeds < 3; deeds++) {
        ck_assert_int_eq(command_play(game, recruit), REFUSED_UNWILLING);
        wound(game, guard, enemy, 1);
        wound(game, second, enemy, 1);
    }
    play(game, recruit);
    ck_assert_int_eq(actor_side(game, guard), SIDE_ALLY);
    ck_assert_int_eq(command_play(game, dealing_with(game, VERB_RECRUIT, NULL, second)),
                     REFUSED_NO_SLOT);
    move_on(game);
    ck_assert_int_eq(actor_side(game, first_of(game, "guard")), SIDE_ALLY);
}

TEST("a gift wins a friend's trust, and a forgiven hit costs none of it")
{
    game *game = trip("plain");
    const actor *guard = add_neighbour(game, "guard");
    command gift = dealing_with(game, VERB_OFFER, "salve", guard);
    command recruit = dealing_with(game, VERB_RECRUIT, NULL, guard);
    pack_give(game, game_player(game), gift.what, 1);
    play(game, gift);
    ck_assert_int_eq(check_command(game, game_player(game), recruit), ACCEPTED);
    dc_set_combat(game->world, guard->handle, true);
    wound(game, game_player(game), guard, 1);
    ck_assert_int_eq(actor_side(game, guard), SIDE_FRIEND);
    ck_assert_int_eq(check_command(game, game_player(game), recruit), ACCEPTED);
}

TEST("amends take their price in coin, or a gift that is worth as much")
{
    game *game = trip("plain");
    const actor *guard = angered(game, "guard");
    play(game, dealing_with(game, VERB_OFFER, "coin", guard));
    ck_assert_int_eq(actor_side(game, guard), SIDE_FRIEND);
    ck_assert_int_eq(carried(game, "coin"), 20 - 6);

    const actor *folk = angered(game, "folk");
    pack_give(game, game_player(game), row_of(game, TABLE_ITEM, "crumb"), 1);
    pack_give(game, game_player(game), row_of(game, TABLE_ITEM, "salve"), 1);
    ck_assert_int_eq(command_play(game, dealing_with(game, VERB_OFFER, "crumb", folk)),
                     REFUSED_UNWILLING);
    play(game, dealing_with(game, VERB_OFFER, "salve", folk));
    ck_assert_int_eq(actor_side(game, folk), SIDE_NEUTRAL);
}

TEST("aid wins back someone who turned, unless nothing would")
{
    game *game = trip("plain");
    const actor *guard = angered(game, "guard");
    const actor *trader = angered(game, "trader");
    play(game, using(game, "balm", guard->at.x, guard->at.y));
    play(game, using(game, "balm", trader->at.x, trader->at.y));
    ck_assert_int_eq(actor_side(game, guard), SIDE_FRIEND);
    ck_assert_int_eq(actor_side(game, trader), SIDE_HOSTILE);
}

TEST("those who see the player kill a townsman turn, and those who do not see it do not")
{
    game *game = trip("plain");
    const actor *witness = add_neighbour(game, "folk");
    const actor *absent = add_creature(game, "folk", SIDE_NEUTRAL, campaign_progress(game)->exit.x,
                                       campaign_progress(game)->exit.y);
    kill_off(game, NULL, add_neighbour(game, "folk"));
    ck_assert_int_eq(actor_side(game, witness), SIDE_NEUTRAL);
    ck_assert_int_eq(campaign_progress(game)->wronged, 0);
    kill_off(game, game_player(game), add_neighbour(game, "folk"));
    ck_assert_int_eq(actor_side(game, witness), SIDE_HOSTILE);
    ck_assert_int_eq(actor_side(game, absent), SIDE_NEUTRAL);
    ck_assert_int_eq(campaign_progress(game)->wronged, 1);
}

TEST("the list of dealings gives each its price, and says why one cannot be done")
{
    game *game = trip("plain");
    dealing list[DEALING_LIMIT];
    ck_assert_int_eq(dealings_list(game, add_neighbour(game, "trader"), list), 2);
    ck_assert_str_eq(list[1].text, "Buy pebble for 10 (you have 20)");
    ck_assert_int_eq(dealings_list(game, add_neighbour(game, "guard"), list), 1);
    ck_assert_str_eq(list[0].text, "Recruit (trust 0 of 3)");
    ck_assert_int_eq(list[0].refusal, REFUSED_UNWILLING);
    ck_assert_int_eq(dealings_list(game, angered(game, "folk"), list), 1);
    ck_assert_str_eq(list[0].text, "Make amends: pay 4 (you have 20)");
    ck_assert_int_eq(dealings_list(game, add_neighbour(game, "lump"), list), 0);
}
