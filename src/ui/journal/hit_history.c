/* A bounded list of hits. When it is full, the hit with the greatest age for its weight is
 * dropped. */
#include "ui/journal/hit_history.h"

bool hit_record_is_non_hostile(const hit_record *hit)
{
    return hit->relation != DC_RELATION_HOSTILE && hit->relation != DC_RELATION_NONE;
}

/* A hit that turned somebody hostile weighs most, so that a fight full of ticks does not push it
 * out. */
static int hit_weight(const hit_record *hit)
{
    if (hit->response == RESPONSE_TURNS)
        return 100;
    if (hit->response == RESPONSE_FORGIVES)
        return 40;
    bool among_friends = hit_record_is_non_hostile(hit) && !hit->healed;
    if (hit->by_player && among_friends)
        return hit->kind == DC_KIND_DOT && hit->fate == FATE_STANDS ? 4 : 40;
    return hit->kind == DC_KIND_DOT ? 1 : hit->by_player || among_friends ? 8 : 2;
}

void hit_history_add(hit_history *history, const hit_record *hit)
{
    int32_t count = history->hits.count;
    if (count >= HIT_HISTORY_LIMIT) {
        int32_t stalest = 0;
        for (int32_t index = 1; index < count; index++)
            if ((int64_t)(count - index) * hit_weight(&history->hits.items[stalest]) >
                (int64_t)(count - stalest) * hit_weight(&history->hits.items[index]))
                stalest = index;
        LIST_REMOVE(history->hits, stalest);
    }
    LIST_PUSH(history->hits, *hit);
    history->added++;
}

void hit_history_retract(hit_history *history, int64_t added)
{
    for (; history->added > added; history->added--)
        history->hits.count -= history->hits.count > 0;
}
