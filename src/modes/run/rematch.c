/* Makes the game for each half. */
#include "modes/run/rematch.h"

#include "campaign/campaign.h"
#include "campaign/game.h"
#include "store/json/json.h"
#include "ui/screens/halves.h"

bool rematch_is_wanted(const game_data *data, const run_start *start)
{
    return data->first_rules && !data->mode_was_chosen &&
           (start->mode == DC_NONE || start->mode == dc_get_mode(data->rules));
}

game *rematch_first(const game_data *data, const run_start *start)
{
    game *game = game_new(data->content, data->first_rules, start->seed);
    campaign_begin(game, start);
    return game;
}

game *rematch_second(const session *session, const char *stored_rules, journal *journal)
{
    const game *first = session->ui->game;
    run_start start = campaign_start_of(first);
    start.mode = DC_NONE;
    *journal = (struct journal){
        .map.camera = NOWHERE, .half = HALF_SECOND, .first = halves_result_of(first)};
    dc_world *stored = or_abort(dc_world_new(NULL));
    const dc_world *rules = world_from_text(stored, stored_rules) == DC_OK
                                ? stored
                                : shelf_find(session->setup.shelf, first->content)->rules;
    game *second = campaign_new(first->content, rules, &start);
    dc_world_free(stored);
    return second;
}
