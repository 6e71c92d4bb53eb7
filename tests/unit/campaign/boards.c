/* Whole runs of the main campaign, with every enemy struck dead: what must hold on each board,
 * whatever its numbers. Also runs that were saved by earlier releases, or under other content. */
#include <jansson.h>
#include <stdlib.h>

#include "campaign/boards.h"
#include "campaign/game.h"
#include "campaign/objective.h"
#include "campaign/plan.h"
#include "campaign/rewards.h"
#include "campaign/travel.h"
#include "campaign/trip.h"
#include "combat/blast.h"
#include "sim/actor.h"
#include "sim/ground.h"
#include "sim/pack.h"
#include "store/save.h"

enum { SEEDS = 12, MOST_COMMANDS = 2000 };

/* Ends the present fight by force: its enemies die, and its own side mends. */
static void prevail(game *game)
{
    const dc_cause fate = dc_cause_of(game->world, DC_ENVIRONMENT, NULL);
    LIST_EACH (const actor, each, game->actors)
        if (each->present && actor_team(game, each) == SIDE_HOSTILE)
            dc_kill(game->world, each->handle, &fate);
        else if (each->present && dc_revive(game->world, DC_ENVIRONMENT, each->handle) != DC_OK)
            dc_set_vitals(game->world, each->handle, actor_max_hp(game, each), 1000);
    aftermath_settle(game);
}

static void go_on(game *game)
{
    const objective objective = objective_current(game);
    if (command_play(game, plain_command(VERB_DETOUR)) == ACCEPTED ||
        command_play(game, plain_command(VERB_LEAVE)) == ACCEPTED)
        return;
    prevail(game);
    if (!objective.met && (board_traits(&game->board, objective.goal) & TERRAIN_GOAL))
        ground_set_terrain(game, objective.goal, game->content->basics.floor);
    if (boards_are_played(game))
        wait_turns(game, 1);
    else
        jump_to(game, objective.goal);
}

static void check_limits(const game *game)
{
    int enemies = 0;
    LIST_EACH (actor *const, each, game->living)
        enemies += actor_team(game, *each) == SIDE_HOSTILE;
    ck_assert_msg(game->board.width <= 13 && game->board.height <= 9, "%s",
                  plan_district(game)->id);
    ck_assert_int_le(enemies, 7);
    ck_assert_int_le(game->living.count, 14);
}

static void check_staging(const game *game, reference_list *scenes)
{
    int32_t piece = plan_site(game)->piece;
    ck_assert(game->board.is_open);
    ck_assert_msg(!references_hold(scenes, piece), "%s comes twice",
                  content_id(game->content, TABLE_PIECE, piece));
    if (piece != NO_REFERENCE)
        LIST_PUSH(*scenes, piece);
    LIST_EACH (const rating, each, campaign_progress(game)->belt)
        ck_assert_int_ge(pack_count(game, game_player(game), each->of), each->value);
    LIST_EACH (actor *const, each, game->living)
        ck_assert(actor_can_stand(game, *each, board_traits(&game->board, (*each)->at)));
}

static void check_offer(const game *game, const reward *offered)
{
    reward_words words;
    reward_describe(game, *offered, &words);
    ck_assert(words.title[0]);
    if (offered->kind == REWARD_KIND || offered->kind == REWARD_MORE)
        ck_assert((belt_size(game, offered->item) > 0) == (offered->kind == REWARD_MORE));
    if (offered->perk == NO_REFERENCE)
        return;
    const reference_list *fits = &game->content->perks.items[offered->perk].grenades;
    bool is_of_use = fits->count == 0;
    LIST_EACH (const int32_t, each, *fits)
        is_of_use |= belt_size(game, *each) > 0;
    ck_assert_msg(is_of_use && !references_hold(&game->perks, offered->perk), "%s", words.title);
}

static void take_a_reward(game *game)
{
    const progress *progress = campaign_progress(game);
    int32_t total = 0;
    LIST_EACH (const reward, each, progress->rewards)
        check_offer(game, each);
    play(game, (command){VERB_CHOOSE, game->turns % progress->rewards.count, NOWHERE});
    LIST_EACH (const rating, each, progress->belt)
        total += each->value;
    ck_assert_int_le(progress->belt.count, plan_of(game)->belt.kinds);
    ck_assert_int_le(total, plan_of(game)->belt.most);
}

TEST_EACH("every board is small and new, and every reward is of use", seed, SEEDS)
{
    const game_data *data = shipped_campaign("breakwater");
    const reference_list *heroes = &data->content->campaign.heroes;
    run_start start = run_start_default((uint64_t)seed);
    start.hero = heroes->items[seed % heroes->count];
    game *game = campaign_new(data->content, data->rules, &start);
    reference_list scenes = {0};
    int32_t boards = 0;
    for (int i = 0; i < MOST_COMMANDS && !game_is_over(game); i++) {
        check_limits(game);
        if (count_events(game, EVENT_BOARD) > 0) {
            check_staging(game, &scenes);
            boards++;
        }
        if (campaign_progress(game)->rewards.count > 0)
            take_a_reward(game);
        else
            go_on(game);
    }
    ck_assert_int_eq(campaign_progress(game)->outcome, RUN_WON);
    ck_assert_int_ge(boards, route_length(game));
    LIST_FREE(scenes);
    game_free(game);
}

TEST_EACH("supplies give way while there are three other families of reward", seed, SEEDS)
{
    const game_data *data = shipped_campaign("breakwater");
    run_start start = run_start_default((uint64_t)seed);
    game *game = campaign_new(data->content, data->rules, &start);
    rewards_offer(game, REWARD_CHOICES);
    ck_assert_int_eq(campaign_progress(game)->rewards.count, REWARD_CHOICES);
    LIST_EACH (const reward, each, campaign_progress(game)->rewards)
        ck_assert_int_ne(each->kind, REWARD_SUPPLY);
    game_free(game);
}

TEST_EACH("an offer holds nothing from the one before, while there is anything else", seed, SEEDS)
{
    const game_data *data = shipped_campaign("breakwater");
    run_start start = run_start_default((uint64_t)seed);
    game *game = campaign_new(data->content, data->rules, &start);
    const progress *progress = campaign_progress(game);
    rewards_offer(game, REWARD_CHOICES);
    rewards_offer(game, REWARD_CHOICES);
    ck_assert_int_eq(progress->offered.count, 2 * REWARD_CHOICES);
    for (int i = 0; i < REWARD_CHOICES; i++)
        LIST_EACH (const reward, later, progress->rewards)
            ck_assert(later->item != progress->offered.items[i].item ||
                      later->perk != progress->offered.items[i].perk);
    game_free(game);
}

/* Whether a perk comes up in thirty offers to a grenadier who has another, or NULL. */
static bool is_ever_offered(const char *perk, const char *owned)
{
    const game_data *data = shipped_campaign("breakwater");
    run_start start = run_start_default(1);
    game *game = campaign_new(data->content, data->rules, &start);
    bool is_offered = false;
    if (owned)
        LIST_PUSH(game->perks, content_find(game->content, TABLE_PERK, owned));
    for (int offer = 0; offer < 30; offer++)
        rewards_offer(game, REWARD_CHOICES);
    LIST_EACH (const reward, each, campaign_progress(game)->offered)
        is_offered |= each->perk == content_find(game->content, TABLE_PERK, perk);
    game_free(game);
    return is_offered;
}

TEST("a fitting for a fuse is offered only while the frag has one")
{
    ck_assert(is_ever_offered("sticky", NULL));
    ck_assert(!is_ever_offered("sticky", "short_fuse"));
}

TEST("a push and a pull are never offered for one grenade")
{
    ck_assert(is_ever_offered("heave", NULL) && is_ever_offered("lodestone", NULL));
    ck_assert(!is_ever_offered("heave", "lodestone"));
    ck_assert(!is_ever_offered("lodestone", "heave"));
}

TEST_EACH("no two districts of a run share their company's names", seed, SEEDS)
{
    enum { NAMES = 60, COMPANY = 4 };
    const game_data *data = shipped_campaign("breakwater");
    run_start start = run_start_default((uint64_t)seed);
    game *game = campaign_new(data->content, data->rules, &start);
    bool is_used[NAMES] = {false};
    for (int stage = 0; stage < plan_of(game)->stages.count; stage++) {
        for (int i = 0; i < COMPANY; i++) {
            int32_t name = (game->hooks->first_name(game, NAMES) + i) % NAMES;
            ck_assert(!is_used[name]);
            is_used[name] = true;
        }
        LIST_PUSH(campaign_progress(game)->visited, campaign_progress(game)->district);
    }
    game_free(game);
}

static int32_t stored_count(const json_t *root, const char *list)
{
    return (int32_t)json_array_size(json_object_get(json_object_get(root, "game"), list));
}

TEST_EACH("an old save from the thick of a fight opens whole, and can be won", which, 3)
{
    static const char *const saves[] = {"tests/unit/campaign/fixture/classic-1.0.0.json",
                                        "tests/unit/campaign/fixture/classic-1.1.0.json",
                                        "tests/unit/campaign/fixture/fight-1.1.0.json"};
    const char *path = unit_source_path(saves[which]);
    problem problem;
    json_t *root = json_load_file(path, 0, NULL);
    game *game = save_read(path, shipped_shelf(), NULL, &problem);
    ck_assert_msg(game, "%s", problem.text);
    ck_assert_int_eq(game->actors.count, stored_count(root, "actors"));
    ck_assert_int_ge(game->holdings.count, stored_count(root, "holdings"));
    ck_assert_int_eq(game->perks.count, stored_count(root, "perks"));
    ck_assert_int_eq(route_number(game), 3);
    ck_assert_int_gt(game->living.count, 14);
    ck_assert_int_eq(
        dc_get_setting(game->world, DC_SETTING_FALL_LIMIT),
        dc_get_setting(shipped_campaign(game->content->campaign_id)->rules, DC_SETTING_FALL_LIMIT));
    for (int i = 0; i < MOST_COMMANDS && !game_is_over(game); i++)
        go_on(game);
    ck_assert_int_eq(campaign_progress(game)->outcome, RUN_WON);
    ck_assert_int_eq(route_number(game), 6);
    json_decref(root);
    game_free(game);
}

TEST("an old save's running dose keeps its share of its victim's HP")
{
    problem problem;
    game *game = save_read(unit_source_path("tests/unit/campaign/fixture/fight-1.1.0.json"),
                           shipped_shelf(), NULL, &problem);
    const actor *player = game_player(game);
    int32_t most = actor_max_hp(game, player);
    dc_affliction poison = dc_affliction_of(dc_find(game->world, DC_NAMES_STATUS, "poison"));
    poison.amount = 60;
    poison.step = 20;
    set_attribute(game, player, DC_MAX_HP, 10 * most);
    ck_assert_int_eq(dc_cure_matching(game->world, player->handle, DC_NONE, NULL, DC_NOBODY),
                     DC_OK);
    const dc_cause cause = dc_cause_of(game->world, DC_ENVIRONMENT, "bad water");
    ck_assert_int_eq(dc_afflict(game->world, player->handle, &cause, &poison, NULL), DC_OK);

    ck_assert_pstr_eq(game_upgrade(game, NULL), NULL);
    dc_status_state dose;
    ck_assert_int_eq(actor_max_hp(game, player), most);
    ck_assert(dc_inspect_status(game->world, player->handle, 0, &dose, sizeof dose));
    ck_assert_int_eq(dose.amount, 6);
    ck_assert_int_eq(dose.step, 2);
    ck_assert_str_eq(dose.cause.source, "bad water");
    game_free(game);
}

TEST("a save holds its district whole, and finds the rest of its route by id")
{
    problem problem;
    buffer text = save_encode(trip("plain"), NULL);
    content *edited = data_load_content(unit_source_path("tests/unit/campaign/fixture"), NULL,
                                        shipped_data()->rules, &problem);
    stop *task =
        &edited->districts.items[content_find(edited, TABLE_DISTRICT, "post")].route.items[1];
    *task->label = '\0';
    task->gives.count = 0;
    LIST_FREE(edited->campaign.stages.items[0].districts);
    LIST_REMOVE(edited->campaign.stages, 0);

    game *game = save_decode("save", text.data, text.size, edited, NULL, &problem);
    ck_assert_msg(game, "%s", problem.text);
    ck_assert_str_eq(objective_current(game).text, "Posts");
    move_on(game);
    ck_assert_int_eq(carried(game, "salve"), 1);
    ck_assert_str_eq(plan_district(game)->id, "sluice");
    free(text.data);
    game_free(game);
    content_free(edited);
}
