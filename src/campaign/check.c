/* Checks a loaded run for faults that its schema cannot see. */
#include "campaign/campaign.h"

static bool site_is_on_board(const board *board, const site *site)
{
    LIST_EACH (const point, each, site->breaches)
        if (!board_contains(board, *each))
            return false;
    LIST_EACH (const extra, each, site->extras)
        if (!board_contains(board, each->at) || each->kind == NO_REFERENCE)
            return false;
    return board_contains(board, site->heart);
}

const char *campaign_check_state(const game *game)
{
    const progress *progress = campaign_progress(game);
    if (progress->outcome == RUN_NONE)
        return NULL;
    if (progress->district == NO_REFERENCE || progress->difficulty == NO_REFERENCE ||
        progress->level < 1)
        return "the run has no district, difficulty or level";
    if (!board_contains(&game->board, progress->entrance) || progress->sites.count > CELL_LIMIT)
        return "the run's entrance or sites do not fit its board";
    LIST_EACH (const site, each, progress->sites)
        if (!site_is_on_board(&game->board, each))
            return "one of the run's sites is off the board";
    LIST_EACH (const reservist, each, progress->reserve)
        if (each->kind == NO_REFERENCE)
            return "the run's reserve holds an unknown creature";
    LIST_EACH (const actor, each, game->actors)
        if (campaign_standing(game, each)->site > progress->sites.count)
            return "someone belongs to a site that the run does not have";
    return NULL;
}
