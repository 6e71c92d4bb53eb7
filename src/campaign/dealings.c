/* The campaign's verbs: talk, trade, gifts, rewards and leaving. */
#include "campaign/dealings.h"

#include <stdio.h>

#include "campaign/boards.h"
#include "campaign/campaign.h"
#include "campaign/people.h"
#include "campaign/plan.h"
#include "campaign/rewards.h"
#include "campaign/tasks.h"
#include "campaign/travel.h"
#include "sim/actor.h"
#include "sim/pack.h"

/* Dealings. Talking, buying, offering and recruiting: first the checks, then the actions, then the
 * menu. What a creature says, sells and wants is its `part` in the content. An offer is taken as
 * amends for a grudge, as the favour that was asked for, or as a gift that earns trust towards
 * recruiting. */

enum { PRICE_OF_TRUST = 2 };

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

static refusal check_offer(const game *game, command command)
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

static refusal check_buy(const game *game, command command)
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

static refusal check_recruit(const game *game, command command)
{
    const actor *other = game_actor_at(game, command.at);
    if (!may_be_recruited(game, other) || other->standing.trust < plan_part(game, other)->recruit)
        return REFUSED_UNWILLING;
    return people_squad_has_room(game) ? ACCEPTED : REFUSED_NO_SLOT;
}

static bool can_listen(const game *game, const actor *other)
{
    return actor_team(game, other) != SIDE_HOSTILE &&
           !actor_forbidden(game, other, DC_ACT_OTHER, NULL);
}

/* A neighbour who can act. */
static refusal check_listener(const game *game, command command)
{
    const actor *other = game_actor_at(game, command.at);
    if (point_steps(game_player(game)->at, command.at) > 1)
        return REFUSED_TOO_FAR;
    if (!other || other == game_player(game))
        return REFUSED_NOBODY;
    return can_listen(game, other) ? ACCEPTED : REFUSED_UNWILLING;
}

/* A listener who holds no grudge. */
static refusal check_willing(const game *game, command command)
{
    refusal refusal = check_listener(game, command);
    if (refusal != ACCEPTED)
        return refusal;
    return people_holds_grudge(game, game_actor_at(game, command.at)) ? REFUSED_UNWILLING
                                                                      : ACCEPTED;
}

static refusal check_talk(const game *game, command command)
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

static void talk(game *game, command command)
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

static void buy(game *game, command command)
{
    int32_t item = command.what;
    pack_give(game, game_player(game), plan_of(game)->coin, -price_of(game, item));
    pack_give(game, game_actor_at(game, command.at), item, -1);
    grant_item(game, item, 1);
}

static void offer(game *game, command command)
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
        progress_add(&other->standing.trust, game_item(game, item)->price / PRICE_OF_TRUST);
    if (purpose == AS_FAVOUR) {
        other->standing.helped = true;
        say(game, other, part->thanks);
        grant_items(game, &part->reward);
    }
    if (game_item(game, item)->class == CLASS_SUPPLY)
        grant_effect(game, game_player(game)->handle, item, other);
}

static void recruit(game *game, command command)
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
    if (other->standing.trust < needed)
        (void)snprintf(text, CAMPAIGN_TEXT, "Recruit (trust %d of %d)", other->standing.trust,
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
        if (other->standing.trust < part->recruit)
            list_presents(&menu, AS_GIFT, "Win trust with a gift");
    } else if (part->amends > 0 && plan_of(game)->coin != NO_REFERENCE) {
        if (purse(game) > 0 || plan_of(game)->bounty > 0)
            (void)snprintf(add(&menu, VERB_OFFER, plan_of(game)->coin), CAMPAIGN_TEXT,
                           "Make amends: pay %d (you have %d)", part->amends, purse(game));
        list_presents(&menu, AS_AMENDS, "Make amends");
    }
    return menu.count;
}

/* One table says, for each of the campaign's verbs, when it is allowed, what it
 * does and how long it takes. */

static refusal check_in_run(const game *game, command command)
{
    (void)command;
    return campaign_progress(game)->outcome == RUN_GOING ? ACCEPTED : REFUSED_NO_CAMPAIGN;
}

static refusal check_perk(const game *game, command command)
{
    int32_t perks[PERK_CHOICES];
    for (int i = levels_perk_offer(game, perks); i-- > 0;)
        if (perks[i] == command.what)
            return ACCEPTED;
    return REFUSED_NO_PERK;
}

static refusal check_retreat(const game *game, command command)
{
    (void)command;
    if (!actor_is_downed(game, game_player(game)))
        return REFUSED_NOT_DOWNED;
    return !campaign_progress(game)->retreated && !boards_are_played(game) &&
                   !actor_is_fixed(game, game_player(game)) && people_bearer(game)
               ? ACCEPTED
               : REFUSED_NO_RETREAT;
}

static refusal check_free_to_go(const game *game, command command)
{
    const actor *player = game_player(game);
    if (check_in_run(game, command) != ACCEPTED)
        return REFUSED_NO_CAMPAIGN;
    if (!boards_are_played(game) && !(board_traits(&game->board, player->at) & TERRAIN_EXIT))
        return REFUSED_NOT_AT_EXIT;
    if (!tasks_may_leave(game))
        return REFUSED_OBJECTIVE;
    return actor_is_fixed(game, player) ? REFUSED_HELD : ACCEPTED;
}

static refusal check_leaving(const game *game, command command)
{
    int32_t offers[FORK_LIMIT];
    const reference_list ways = {offers, boards_is_last(game) ? route_offers(game, offers) : 0,
                                 FORK_LIMIT};
    return command.what == NO_REFERENCE || references_hold(&ways, command.what) ? ACCEPTED
                                                                                : REFUSED_NO_WAY;
}

static refusal check_detour(const game *game, command command)
{
    (void)command;
    return boards_side_room(game) ? ACCEPTED : REFUSED_NO_WAY;
}

static refusal check_choice(const game *game, command command)
{
    return command.what < campaign_progress(game)->rewards.count ? ACCEPTED : REFUSED_NO_REWARD;
}

static void take_perk(game *game, command command)
{
    LIST_PUSH(game->perks, command.what);
    campaign_progress(game)->perks_due--;
}

static void choose(game *game, command command)
{
    rewards_take(game, command.what);
}

static void detour(game *game, command command)
{
    (void)command;
    travel_detour(game);
}

static void fall_back(game *game, command command)
{
    (void)command;
    travel_retreat(game);
}

static void leave(game *game, command command)
{
    travel_leave(game, command.what);
}

static void abandon(game *game, command command)
{
    (void)command;
    ending_reach(game, RUN_ABANDONED);
}

static const struct verb_rules {
    refusal (*needs)(const game *game, command command); /* a check that several verbs share */
    refusal (*check)(const game *game, command command); /* then the verb's own, or NULL */
    void (*perform)(game *game, command command);
    int32_t time; /* ms */
} rules_of_verb[VERB_COUNT] = {
    [VERB_TALK] = {check_willing, check_talk, talk, TURN},
    [VERB_BUY] = {check_willing, check_buy, buy, TURN},
    [VERB_OFFER] = {check_listener, check_offer, offer, TURN},
    [VERB_RECRUIT] = {check_willing, check_recruit, recruit, TURN},
    [VERB_PERK] = {check_in_run, check_perk, take_perk, 0},
    [VERB_RETREAT] = {check_in_run, check_retreat, fall_back, TURN},
    [VERB_LEAVE] = {check_free_to_go, check_leaving, leave, 0},
    [VERB_ABANDON] = {check_in_run, NULL, abandon, 0},
    [VERB_CHOOSE] = {check_in_run, check_choice, choose, 0},
    [VERB_DETOUR] = {check_free_to_go, check_detour, detour, 0},
};
_Static_assert(VERB_COUNT == 20, "a new verb needs a row above, unless the sim carries it out");

refusal verbs_check(const game *game, command command)
{
    const struct verb_rules *rules = &rules_of_verb[command.verb];
    refusal refusal = rules->needs(game, command);
    return refusal == ACCEPTED && rules->check ? rules->check(game, command) : refusal;
}

int32_t verbs_perform(game *game, command command)
{
    rules_of_verb[command.verb].perform(game, command);
    return rules_of_verb[command.verb].time;
}
