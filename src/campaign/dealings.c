/* Talk, trade, favours, amends and recruiting. They work outside a run too. */
#include <stdio.h>

#include "campaign/run.h"
#include "sim/actors/actor.h"
#include "sim/actors/pack.h"

enum { PRICE_OF_A_DEED = 2 };

typedef enum purpose { UNWANTED, AS_AMENDS, AS_FAVOUR, AS_GIFT } purpose;

static int32_t purse(const game *game)
{
    return pack_count(game, game_player(game), plan_of(game)->coin);
}

static int32_t price_of(const game *game, int32_t item)
{
    enum { MOST_MARKED = 20 };
    int32_t wronged = campaign_progress(game)->wronged < MOST_MARKED
                          ? campaign_progress(game)->wronged
                          : MOST_MARKED;
    return dc_scale(game_item(game, item)->price, 100 + wronged * plan_of(game)->markup);
}

static bool may_be_recruited(const game *game, const actor *other)
{
    return part_of(game, other)->recruit > 0 && actor_side(game, other) == SIDE_FRIEND;
}

static purpose purpose_of(const game *game, const actor *other, int32_t item)
{
    const part *part = part_of(game, other);
    const struct item *thing = game_item(game, item);
    int32_t worth = item == plan_of(game)->coin ? purse(game) : thing->price;
    if (holds_grudge(game, other))
        return part->amends > 0 && worth >= part->amends ? AS_AMENDS : UNWANTED;
    if (item == part->wants && !campaign_standing(game, other)->helped)
        return AS_FAVOUR;
    return may_be_recruited(game, other) && thing->class == CLASS_SUPPLY ? AS_GIFT : UNWANTED;
}

static refusal check_offer(const game *game, const actor *other, int32_t item)
{
    if (pack_count(game, game_player(game), item) == 0)
        return REFUSED_NOT_CARRIED;
    return purpose_of(game, other, item) == UNWANTED ? REFUSED_UNWILLING : ACCEPTED;
}

static bool is_for_sale(const game *game, const actor *other, int32_t item)
{
    return pack_count(game, other, item) > 0 && game_item(game, item)->price > 0 &&
           item != plan_of(game)->coin;
}

static refusal check_purchase(const game *game, const actor *other, int32_t item)
{
    if (!is_for_sale(game, other, item))
        return REFUSED_WRONG_ITEM;
    return purse(game) < price_of(game, item) ? REFUSED_TOO_DEAR : ACCEPTED;
}

static refusal check_recruit(const game *game, const actor *other)
{
    if (!may_be_recruited(game, other) ||
        campaign_standing(game, other)->deeds < part_of(game, other)->recruit)
        return REFUSED_UNWILLING;
    return squad_size(game) < plan_of(game)->squad_limit ? ACCEPTED : REFUSED_NO_SLOT;
}

static bool can_listen(const game *game, const actor *other)
{
    const dc_verdict *verdict = dc_ask(game->world, other->handle, DC_ACT_OTHER, NULL);
    return actor_team(game, other) != SIDE_HOSTILE && verdict &&
           verdict->answer != DC_ANSWER_FORBIDDEN;
}

refusal check_dealing(const game *game, command command)
{
    const actor *other = game_actor_at(game, command.at);
    if (point_steps(game_player(game)->at, command.at) > 1)
        return REFUSED_TOO_FAR;
    if (!other || other == game_player(game))
        return REFUSED_NOBODY;
    if (!can_listen(game, other))
        return REFUSED_UNWILLING;
    if (command.verb == VERB_OFFER)
        return check_offer(game, other, command.what);
    if (holds_grudge(game, other))
        return REFUSED_UNWILLING;
    if (command.verb == VERB_BUY)
        return check_purchase(game, other, command.what);
    if (command.verb == VERB_RECRUIT)
        return check_recruit(game, other);
    return part_of(game, other)->talk.count > 0 ? ACCEPTED : REFUSED_UNWILLING;
}

static void say(game *game, const actor *speaker, const char *text)
{
    if (text)
        event_emit(game, EVENT_SPEECH, speaker, game_player(game))->text = text;
}

static void talk(game *game, actor *other)
{
    const part *part = part_of(game, other);
    bool asking = part->asks && !campaign_standing(game, other)->helped;
    say(game, other,
        asking ? part->asks
               : part->talk.items[campaign_standing(game, other)->talks % part->talk.count]);
    if (campaign_standing(game, other)->talks == 0) {
        hand_over_items(game, &part->gives);
        bestow(game, other->handle, part->boon, game_player(game));
    }
    add_to(&campaign_standing(game, other)->talks, 1);
}

static void buy(game *game, const actor *other, int32_t item)
{
    pack_give(game, game_player(game), plan_of(game)->coin, -price_of(game, item));
    pack_give(game, other, item, -1);
    hand_over_item(game, item, 1);
}

void make_amends(game *game, actor *other)
{
    dc_make_amends(game->world, other->handle,
                   dc_get_actor(game->world, game_player(game)->handle)->team);
    campaign_standing(game, other)->deeds = 0;
}

static void offer(game *game, actor *other, int32_t item)
{
    const part *part = part_of(game, other);
    purpose purpose = purpose_of(game, other, item);
    bool paying = purpose == AS_AMENDS && item == plan_of(game)->coin;
    pack_give(game, game_player(game), item, paying ? -part->amends : -1);
    if (purpose == AS_AMENDS)
        make_amends(game, other);
    if (purpose == AS_GIFT)
        add_to(&campaign_standing(game, other)->deeds,
               game_item(game, item)->price / PRICE_OF_A_DEED);
    if (purpose == AS_FAVOUR) {
        campaign_standing(game, other)->helped = true;
        say(game, other, part->thanks);
        hand_over_items(game, &part->reward);
    }
    if (game_item(game, item)->class == CLASS_SUPPLY)
        bestow(game, game_player(game)->handle, item, other);
}

void strike_deal(game *game, command command)
{
    actor *other = game_actor_at(game, command.at);
    if (command.verb == VERB_TALK) {
        talk(game, other);
    } else if (command.verb == VERB_BUY) {
        buy(game, other, command.what);
    } else if (command.verb == VERB_OFFER) {
        offer(game, other, command.what);
    } else {
        enlist(game, other);
        event_emit(game, EVENT_RECRUITED, game_player(game), other);
    }
}

/* The list of dealings, as it is built. */
typedef struct menu {
    const game *game;
    const actor *other;
    dealing *dealings;
    int count;
    char spare[CAMPAIGN_TEXT]; /* takes the text of whatever does not fit */
} menu;

/* Returns the place for its text. */
static char *add(menu *menu, verb verb, int32_t item)
{
    if (menu->count == DEALING_LIMIT)
        return menu->spare;
    dealing *added = &menu->dealings[menu->count++];
    added->command = (command){verb, item, menu->other->at};
    added->refusal = check_command(menu->game, game_player(menu->game), added->command);
    return added->text;
}

static void list_recruiting(menu *menu)
{
    const actor *other = menu->other;
    int32_t needed = part_of(menu->game, other)->recruit;
    char *text = add(menu, VERB_RECRUIT, NO_REFERENCE);
    if (campaign_standing(menu->game, other)->deeds < needed)
        (void)snprintf(text, CAMPAIGN_TEXT, "Recruit (trust %d of %d)",
                       campaign_standing(menu->game, other)->deeds, needed);
    else if (check_recruit(menu->game, other) != ACCEPTED)
        (void)snprintf(text, CAMPAIGN_TEXT, "Recruit (the squad is full)");
    else
        (void)snprintf(text, CAMPAIGN_TEXT, "Recruit");
}

static void list_wares(menu *menu)
{
    const game *game = menu->game;
    LIST_EACH (const holding, each, game->holdings)
        if (each->owner == menu->other->handle && is_for_sale(game, menu->other, each->item))
            (void)snprintf(add(menu, VERB_BUY, each->item), CAMPAIGN_TEXT,
                           "Buy %s for %d (you have %d)", game_item(game, each->item)->name,
                           price_of(game, each->item), purse(game));
}

static void list_friendly(menu *menu)
{
    const part *part = part_of(menu->game, menu->other);
    if (part->talk.count > 0)
        (void)snprintf(add(menu, VERB_TALK, NO_REFERENCE), CAMPAIGN_TEXT, "Talk");
    if (part->wants != NO_REFERENCE && !campaign_standing(menu->game, menu->other)->helped)
        (void)snprintf(add(menu, VERB_OFFER, part->wants), CAMPAIGN_TEXT, "Hand over: %s",
                       game_item(menu->game, part->wants)->name);
    if (may_be_recruited(menu->game, menu->other))
        list_recruiting(menu);
    list_wares(menu);
}

static void list_presents(menu *menu, purpose purpose, const char *words)
{
    const game *game = menu->game;
    LIST_EACH (const holding, each, game->holdings)
        if (each->owner == game_player(game)->handle &&
            game_item(game, each->item)->class == CLASS_SUPPLY &&
            purpose_of(game, menu->other, each->item) == purpose)
            (void)snprintf(add(menu, VERB_OFFER, each->item), CAMPAIGN_TEXT, "%s: %s", words,
                           game_item(game, each->item)->name);
}

int campaign_dealings(const game *game, const actor *other, dealing dealings[DEALING_LIMIT])
{
    menu menu = {game, other, dealings, 0, ""};
    const part *part = part_of(game, other);
    if (other == game_player(game) || actor_team(game, other) == SIDE_HOSTILE)
        return 0;
    if (!holds_grudge(game, other)) {
        list_friendly(&menu);
        if (campaign_standing(game, other)->deeds < part->recruit)
            list_presents(&menu, AS_GIFT, "Win trust with a gift");
    } else if (part->amends > 0 && plan_of(game)->coin != NO_REFERENCE) {
        (void)snprintf(add(&menu, VERB_OFFER, plan_of(game)->coin), CAMPAIGN_TEXT,
                       "Make amends: pay %d (you have %d)", part->amends, purse(game));
        list_presents(&menu, AS_AMENDS, "Make amends");
    }
    return menu.count;
}
