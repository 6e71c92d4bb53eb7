/* Hits that would flood the log are gathered, and each group gets one line with names in it: the
 * wounds of each member of the squad, the player's lingering harm to others, and the witnesses of a
 * killing. A hit that fells or turns somebody is never gathered. */
#include "ui/log/summary.h"

#include <string.h>

#include "sim/actors/guise.h"
#include "ui/describe/phrase.h"
#include "ui/describe/status_info.h"

typedef enum group { GROUP_NONE, GROUP_WOUNDS, GROUP_LINGERING, GROUP_WITNESSES } group;

enum { MOST_NAMED = 12 };

static group group_of(const game *game, const seen_hit *hit)
{
    const hit_record *record = &hit->record;
    bool lingers = record->kind == DC_KIND_DOT;
    if (record->fate != FATE_STANDS || record->response == RESPONSE_TURNS || record->blocked ||
        record->healed)
        return GROUP_NONE;
    if (record->witnessed)
        return GROUP_WITNESSES;
    if (record->applied == 0)
        return GROUP_NONE;
    if (lingers && record->by_player && seen_hit_is_friendly_fire(game, hit))
        return GROUP_LINGERING;
    if (hit->target == game_player(game))
        return lingers ? GROUP_WOUNDS : GROUP_NONE;
    bool is_ordinary = lingers || !seen_hit_is_friendly_fire(game, hit);
    return is_ordinary && guise_side(game, hit->target) == SIDE_ALLY ? GROUP_WOUNDS : GROUP_NONE;
}

/* Names, each with what was added up for it. */
typedef struct tally {
    struct share {
        phrase name;
        dc_actor who;
        int64_t amount;
    } items[MOST_NAMED];
    int32_t count;
    int64_t total;
} tally;

static void add_share(tally *tally, const char *name, dc_actor who, int64_t amount)
{
    tally->total += amount;
    LIST_EACH (struct share, each, *tally)
        if (each->who == who && strcmp(each->name.text, name) == 0) {
            each->amount += amount;
            return;
        }
    if (tally->count < MOST_NAMED)
        tally->items[tally->count++] = (struct share){phrase_of("%s", name), who, amount};
}

static void list_shares(char *list, size_t size, const tally *tally, bool with_amounts)
{
    for (int index = 0; index < tally->count; index++) {
        const struct share *each = &tally->items[index];
        phrase_list(list, size,
                    with_amounts
                        ? phrase_of("%s (%lld)", each->name.text, (long long)each->amount).text
                        : each->name.text,
                    index, tally->count);
    }
}

/* "poison", "the drowned"; or the weapon, if nobody else is known to be behind it. */
static phrase origin_of(const seen_hit *hit)
{
    const hit_record *record = &hit->record;
    if (hit->event->rule.status != DC_NONE)
        return phrase_of("%s", record->weapon);
    if (record->kind != DC_KIND_DOT && hit->source && hit->source != hit->target)
        return phrase_of("%s", record->source);
    return phrase_of("the %s", *record->weapon ? record->weapon : "blow");
}

static void tell_wounds(ui *ui, const seen_hit *first, const tally *sources, const char *states)
{
    char list[MESSAGE_SIZE / 2];
    bool is_player = first->target == game_player(ui->game);
    list_shares(list, sizeof list, sources, false);
    ui_say(ui, TONE_WARNING, "%s take%s %lld from %s%s.",
           phrase_capitalised(first->record.target).text, is_player ? "" : "s",
           (long long)sources->total, list, states);
}

bool summary_tell(ui *ui, const seen_hit_list *hits, const seen_hit *hit)
{
    group group = group_of(ui->game, hit);
    tally tally = {0};
    phrase states = {""};
    if (group == GROUP_NONE)
        return false;
    LIST_EACH (const seen_hit, each, *hits) {
        const hit_record *record = &each->record;
        if ((group == GROUP_WOUNDS && each->target != hit->target) ||
            group_of(ui->game, each) != group)
            continue;
        if (each < hit)
            return true;
        if (group != GROUP_WOUNDS)
            add_share(&tally, record->target, record->who, record->applied);
        else
            add_share(&tally, origin_of(each).text, DC_NOBODY, record->applied);
        if (each->status_count > 0 && record->kind != DC_KIND_DOT)
            states = phrase_of(": %s", status_info_overlay(ui, each->statuses[0]).word);
    }

    char list[MESSAGE_SIZE / 2];
    list_shares(list, sizeof list, &tally, group == GROUP_LINGERING);
    if (group == GROUP_WOUNDS)
        tell_wounds(ui, hit, &tally, states.text);
    else if (group == GROUP_LINGERING)
        ui_say(ui, TONE_WARNING, "[team] Your %s still hurts %s.",
               *hit->event->rule.cause.source ? hit->event->rule.cause.source : hit->record.weapon,
               list);
    else
        ui_say(ui, TONE_WARNING, "It was seen by %s, and counts as a hit.", list);
    return true;
}
