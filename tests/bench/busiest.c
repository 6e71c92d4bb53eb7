/* busiest DATA CAMPAIGN DISTRICT: lets the careful bot fight through a district, and leaves as the
 * player's save the turn on which the most creatures were in sight; or, given one more word, the
 * last. */
#include "bots/bot.h"
#include "campaign/campaign.h"
#include "campaign/game.h"
#include "formats/words.h"
#include "play/ui.h"
#include "sim/actor.h"
#include "sim/state.h"
#include "store/data.h"
#include "store/save.h"

enum { SEED = 1, MOST_COMMANDS = 1000 };

static int count_in_sight(const game *game)
{
    int count = 0;
    LIST_EACH (actor *const, each, game->living)
        count += player_sees(game, (*each)->at);
    return count;
}

static bool save_busiest(const game_data *data, const skin *skin, int32_t district, bool at_exit,
                         problem *problem)
{
    game *game = game_new(data->content, data->rules, SEED);
    bot *bot = bot_new(BOT_CAREFUL, SEED);
    ui *ui = ui_new(&(ui_options){.skin = skin});
    const save_extra extras[] = {{"journal", &journal_schema, &ui->journal}, {0}};
    save_keeper keeper = {0};
    bool fine = true;
    int most = 0;
    campaign_begin(game, NULL);
    campaign_skip_to(game, district);
    ui_attach(ui, game, NULL);
    for (int i = 0; i < MOST_COMMANDS && fine; i++) {
        if (game_is_over(game) || campaign_progress(game)->district != district)
            break;
        command next = bot_choose(bot, game);
        if (at_exit ? next.verb == VERB_LEAVE
                    : count_in_sight(game) > most && actor_is_up(game, game_player(game))) {
            most = count_in_sight(game);
            fine = save_write(&keeper, game, extras, problem);
        }
        command_play(game, next);
        ui_observe(ui, 0);
    }
    ui_free(ui);
    bot_free(bot);
    game_free(game);
    return fine;
}

int main(int argc, char **argv)
{
    game_data data = {0};
    skin skin;
    problem problem;
    bool fine =
        argc >= 4
            ? data_load(&(data_request){.directory = argv[1], .campaign = argv[2]}, &data, &problem)
            : problem_at(&problem, NO_ORIGIN, "usage: busiest DATA CAMPAIGN DISTRICT [exit]");
    fine = fine && skin_load(&skin, argv[1], NULL, &problem);
    if (fine) {
        int32_t district =
            word_of_content(data.content, TABLE_DISTRICT, argv[3], NO_ORIGIN, &problem);
        fine = district != NO_REFERENCE && save_busiest(&data, &skin, district, argc > 4, &problem);
        skin_free(&skin);
        data_free(&data);
    }
    if (!fine)
        problem_print(&problem);
    return !fine;
}
