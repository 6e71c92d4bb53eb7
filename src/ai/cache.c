/* Makes and frees the working memory. */
#include "ai/cache.h"

#include "ai/ai.h"

ai_cache *ai_cache_of(const game *game)
{
    /* The cache is no part of the game's state, so even a query may make it. */
    if (!game->ai)
        ((struct game *)game)->ai = allocate(sizeof(ai_cache));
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
    LIST_FREE(cache->figures);
    free(cache);
}
