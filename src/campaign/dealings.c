/* Talking, buying, offering and recruiting: first the checks, then the actions, then the menu.
 * What a creature says, sells and wants is its `part` in the content. An offer is taken as
 * amends for a grudge, as the favour that was asked for, or as a gift that earns deeds towards
 * recruiting. */
#include "campaign/dealings.h"

#include "campaign/grants.h"
#include "campaign/people.h"
#include "campaign/plan.h"
#include "campaign/rewards.h"
#include "sim/actors/actor.h"
#include "sim/actors/pack.h"
#include <stdio.h>

enum { PRICE_OF_A_DEED = 2 };

/* What someone would take an offered item as. */
typedef enum purpose { UNWANTED, AS_AMENDS, AS_FAVOUR, AS_GIFT } purpose;

static int32_t purse(const game *game)
{
    return pack_count(game, game_player(game), plan_of(game)->coin);
}

static int32_t price_of(const game *game, int32_t item)
{
    enum { MOST_MARKED = 20 }; /* people wronged beyond this raise prices no further */
    int32_t wronged = campaign_progress(game)->wronged < MOST_MARKED
                          ? campaign_progress(game)->wronged
                          : MOST_MARKED;
    return dc_scale(game_item(game, item)->price, 100 + wronged * plan_of(game)->markup);
}

static bool may_be_recruited(const game *game, const actor *other)
{
    return plan_part(game, other)->recruit > 0 && actor_side(game, other) == SIDE_FRIEND;
}

static purpose purpose_of(const game *game, const actor *other, int32_t item)
{
    const part *part = plan_part(game, other);
    const struct item *thing = game_item(game, item);
    int32_t worth = item == plan_of(game)->coin ? purse(game) : thing->price;
    if (people_holds_grudge(game, other))
        return part->amends > 0 && worth >= part->amends ? AS_AMENDS : UNWANTED;
    if (item == part->wants && !other->standing.helped)
        return AS_FAVOUR;
    return may_be_recruited(game, other) && thing->class == CLASS_SUPPLY ? AS_GIFT : UNWANTED;
}

refusal dealings_check_offer(const game *game, command command)
{
    const actor *other = game_actor_at(game, command.at);
    int32_t item = command.what;
    if (pack_count(game, game_player(game), item) == 0)
        return REFUSED_NOT_CARRIED;
    return purpose_of(game, other, item) == UNWANTED ? REFUSED_UNWILLING : ACCEPTED;
}

static bool is_stocked(const game *game, const actor *other, int32_t item)
{
    LIST_EACH (const rating, each, plan_part(game, other)->wares)
        if (each->of == item)
            return true;
    return false;
}

static bool has_price(const game *game, int32_t item)
{
    return game_item(game, item)->price > 0 && item != plan_of(game)->coin;
}

refusal dealings_check_buy(const game *game, command command)
{
    const actor *other = game_actor_at(game, command.at);
    if (!has_price(game, command.what))
        return REFUSED_WRONG_ITEM;
    if (pack_count(game, other, command.what) == 0)
        return is_stocked(game, other, command.what) ? REFUSED_SOLD_OUT : REFUSED_WRONG_ITEM;
    if (!rewards_is_of_use(game, command.what))
        return REFUSED_NO_USE;
    return purse(game) < price_of(game, command.what) ? REFUSED_TOO_DEAR : ACCEPTED;
}

refusal dealings_check_recruit(const game *game, command command)
{
    const actor *other = game_actor_at(game, command.at);
    if (!may_be_recruited(game, other) || other->standing.deeds < plan_part(game, other)->recruit)
        return REFUSED_UNWILLING;
    return people_squad_has_room(game) ? ACCEPTED : REFUSED_NO_SLOT;
}

static bool can_listen(const game *game, const actor *other)
{
    return actor_team(game, other) != SIDE_HOSTILE &&
           !actor_forbidden(game, other, DC_ACT_OTHER, NULL);
}

refusal dealings_check_listener(const game *game, command command)
{
    const actor *other = game_actor_at(game, command.at);
    if (point_steps(game_player(game)->at, command.at) > 1)
        return REFUSED_TOO_FAR;
    if (!other || other == game_player(game))
        return REFUSED_NOBODY;
    return can_listen(game, other) ? ACCEPTED : REFUSED_UNWILLING;
}

refusal dealings_check_willing(const game *game, command command)
{
    refusal refusal = dealings_check_listener(game, command);
    if (refusal != ACCEPTED)
        return refusal;
    return people_holds_grudge(game, game_actor_at(game, command.at)) ? REFUSED_UNWILLING
                                                                      : ACCEPTED;
}

refusal dealings_check_talk(const game *game, command command)
{
    return plan_part(game, game_actor_at(game, command.at))->talk.count > 0 ? ACCEPTED
                                                                            : REFUSED_UNWILLING;
}

static void say(game *game, const actor *speaker, const char *text)
{
    if (text)
        event_emit(game, EVENT_SPEECH, speaker, game_player(game))->text = text;
}

/* A boon that allows the use of an item is given again if it has been lost. */
static bool is_lost_permission(const game *game, int32_t boon)
{
    if (boon != NO_REFERENCE)
        LIST_EACH (const affliction, each, game_item(game, boon)->statuses) {
            int32_t item = content_find(game->content, TABLE_ITEM, each->key);
            if (item != NO_REFERENCE && game_item(game, item)->needs_special &&
                actor_forbidden(game, game_player(game), DC_ACT_SPECIAL, each->key))
                return true;
        }
    return false;
}

void dealings_talk(game *game, command command)
{
    actor *other = game_actor_at(game, command.at);
    const part *part = plan_part(game, other);
    bool asking = part->asks && !other->standing.helped;
    if (asking)
        say(game, other, part->asks);
    else if (part->talk.count > 0)
        say(game, other, part->talk.items[other->standing.talks % part->talk.count]);
    bool first = other->standing.talks == 0;
    if (first)
        grant_items(game, &part->gives);
    if (first || is_lost_permission(game, part->boon))
        grant_effect(game, other->handle, part->boon, game_player(game));
    progress_add(&other->standing.talks, 1);
}

void dealings_buy(game *game, command command)
{
    int32_t item = command.what;
    pack_give(game, game_player(game), plan_of(game)->coin, -price_of(game, item));
    pack_give(game, game_actor_at(game, command.at), item, -1);
    grant_item(game, item, 1);
}

void dealings_offer(game *game, command command)
{
    actor *other = game_actor_at(game, command.at);
    int32_t item = command.what;
    const part *part = plan_part(game, other);
    purpose purpose = purpose_of(game, other, item);
    bool paying = purpose == AS_AMENDS && item == plan_of(game)->coin;
    pack_give(game, game_player(game), item, paying ? -part->amends : -1);
    if (purpose == AS_AMENDS)
        people_make_amends(game, other);
    if (purpose == AS_GIFT)
        progress_add(&other->standing.deeds, game_item(game, item)->price / PRICE_OF_A_DEED);
    if (purpose == AS_FAVOUR) {
        other->standing.helped = true;
        say(game, other, part->thanks);
        grant_items(game, &part->reward);
    }
    if (game_item(game, item)->class == CLASS_SUPPLY)
        grant_effect(game, game_player(game)->handle, item, other);
}

void dealings_recruit(game *game, command command)
{
    actor *other = game_actor_at(game, command.at);
    people_enlist(game, other);
    event_emit(game, EVENT_RECRUITED, game_player(game), other);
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
    int32_t needed = plan_part(menu->game, other)->recruit;
    char *text = add(menu, VERB_RECRUIT, NO_REFERENCE);
    if (other->standing.deeds < needed)
        (void)snprintf(text, CAMPAIGN_TEXT, "Recruit (trust %d of %d)", other->standing.deeds,
                       needed);
    else if (!people_squad_has_room(menu->game))
        (void)snprintf(text, CAMPAIGN_TEXT, "Recruit (the squad is full)");
    else
        (void)snprintf(text, CAMPAIGN_TEXT, "Recruit");
}

static void list_ware(menu *menu, int32_t item)
{
    const game *game = menu->game;
    const char *name = game_item(game, item)->name;
    if (!has_price(game, item))
        return;
    char *text = add(menu, VERB_BUY, item);
    if (pack_count(game, menu->other, item) == 0)
        (void)snprintf(text, CAMPAIGN_TEXT, "Sold out: %s", name);
    else
        (void)snprintf(text, CAMPAIGN_TEXT, "Buy %s for %d (you have %d)", name,
                       price_of(game, item), purse(game));
}

/* What is sold out keeps its line, so that a purchase moves no other. */
static void list_wares(menu *menu)
{
    LIST_EACH (const rating, each, plan_part(menu->game, menu->other)->wares)
        list_ware(menu, each->of);
    PACK_EACH (each, menu->game, menu->other)
        if (!is_stocked(menu->game, menu->other, each->item))
            list_ware(menu, each->item);
}

static void list_friendly(menu *menu)
{
    const part *part = plan_part(menu->game, menu->other);
    if (part->talk.count > 0)
        (void)snprintf(add(menu, VERB_TALK, NO_REFERENCE), CAMPAIGN_TEXT, "Talk");
    list_wares(menu);
    if (part->wants != NO_REFERENCE && !menu->other->standing.helped)
        (void)snprintf(add(menu, VERB_OFFER, part->wants), CAMPAIGN_TEXT, "Hand over: %s",
                       game_item(menu->game, part->wants)->name);
    if (may_be_recruited(menu->game, menu->other))
        list_recruiting(menu);
}

static void list_presents(menu *menu, purpose purpose, const char *words)
{
    const game *game = menu->game;
    PACK_EACH (each, game, game_player(game))
        if (game_item(game, each->item)->class == CLASS_SUPPLY &&
            purpose_of(game, menu->other, each->item) == purpose)
            (void)snprintf(add(menu, VERB_OFFER, each->item), CAMPAIGN_TEXT, "%s: %s", words,
                           game_item(game, each->item)->name);
}

int dealings_list(const game *game, const actor *other, dealing dealings[DEALING_LIMIT])
{
    menu menu = {game, other, dealings, 0, ""};
    const part *part = plan_part(game, other);
    if (other == game_player(game) || actor_team(game, other) == SIDE_HOSTILE)
        return 0;
    if (!people_holds_grudge(game, other)) {
        list_friendly(&menu);
        if (other->standing.deeds < part->recruit)
            list_presents(&menu, AS_GIFT, "Win trust with a gift");
    } else if (part->amends > 0 && plan_of(game)->coin != NO_REFERENCE) {
        if (purse(game) > 0 || plan_of(game)->bounty > 0)
            (void)snprintf(add(&menu, VERB_OFFER, plan_of(game)->coin), CAMPAIGN_TEXT,
                           "Make amends: pay %d (you have %d)", part->amends, purse(game));
        list_presents(&menu, AS_AMENDS, "Make amends");
    }
    return menu.count;
}
