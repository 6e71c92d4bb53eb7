/* Turns a crowd into a list of creatures: first its random picks, then its fixed members. */
#include "campaign/mapgen/crowd.h"

int32_t crowd_pick(random_stream *random, const reference_list *rows)
{
    return rows->count ? rows->items[random_below(random, rows->count)] : NO_REFERENCE;
}

void crowd_draw(const content *content, int32_t percent, random_stream *random, const crowd *crowd,
                reference_list *kinds)
{
    kinds->count = 0;
    for (int pick = 0; pick < crowd->picks && crowd->any.count > 0; pick++)
        LIST_PUSH(*kinds, crowd_pick(random, &crowd->any));
    LIST_EACH (const rating, each, crowd->creatures) {
        const creature *kind = &content->creatures.items[each->of];
        bool hostile = kind->side == SIDE_HOSTILE && !(kind->traits & CREATURE_UNIQUE);
        int32_t count = hostile ? dc_scale(each->value, percent) : each->value;
        for (int32_t i = 0; i < count; i++)
            LIST_PUSH(*kinds, each->of);
    }
}
