/* Makes and frees the working memory. */
#include "ai/cache.h"

#include <stdlib.h>

#include "ai/ai.h"

ai_cache *ai_cache_new(void)
{
    return allocate(sizeof(ai_cache));
}

ai_cache *ai_cache_of(const game *game)
{
    return game->ai;
}

void ai_cache_free(ai_cache *cache)
{
    if (!cache)
        return;
    for (int bucket = 0; bucket < SEARCH_BUCKETS; bucket++)
        LIST_FREE(cache->buckets[bucket]);
    LIST_FREE(cache->visits);
    LIST_FREE(cache->route);
    LIST_FREE(cache->seen);
    LIST_FREE(cache->occupants);
    free(cache);
}
