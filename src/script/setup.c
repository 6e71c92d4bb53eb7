/* The statements that choose the seed and the rules, start a campaign and hand out items and
 * perks. `recorded` compares the rules, content and release with a recording's, for a caveat in
 * the report. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "campaign/campaign.h"
#include "formats/file.h"
#include "formats/words.h"
#include "script/line.h"
#include "script/statements.h"
#include "sim/actor.h"
#include "sim/pack.h"
#include "store/data.h"
#include "store/save.h"
#include "turn/sim.h"

enum { GIVE_LIMIT = 9999, DUMMY_MANA = 100 };

static void do_seed(line *line)
{
    uint64_t seed = take_bits(line, "seed", 10);
    if (line_is_whole(line))
        game_reseed(line->game, seed);
}

static int32_t take_team(line *line)
{
    return text_find(side_names, line_peek(line)) >= 0
               ? take_choice(line, side_names, "side")
               : take_number(line, "team", 0, DC_MAX_AMOUNT);
}

static void do_mode(line *line)
{
    static const char *const keys[] = {"team", NULL};
    dc_world *world = line->game->world;
    uint32_t given = 0;
    int32_t mode = take_rule_word(line, DC_NAMES_MODE);
    int32_t team = take_key(line, keys, &given) >= 0 ? take_team(line) : DC_NONE;
    line->scenario->mode_was_chosen |= team == DC_NONE;
    if (team == DC_NONE && campaign_progress(line->game)->outcome == RUN_GOING)
        campaign_keep_mode(line->game);
    if (team != DC_NONE)
        NOTE(line, NOTE_STEP, "team_mode", {"team", .number = team},
             word_fact("mode", DC_NAMES_MODE, mode));
    if (line_is_whole(line))
        line_answer(line, team == DC_NONE ? dc_set_mode(world, mode)
                                          : dc_set_team_mode(world, team, mode));
}

static void do_set(line *line)
{
    dc_setting setting = (dc_setting)take_rule_word(line, DC_NAMES_SETTING);
    if (line_is_bad(line))
        return;
    const dc_setting_info *about = dc_about_setting(setting);
    take_if(line, "=");
    int64_t value =
        take_quantity(line, setting_quantity(setting), about->name, about->least, about->most);
    if (line_is_whole(line))
        line_answer(line, dc_set_setting(line->game->world, setting, value));
}

/* Shifts the block's line numbers, so that a message names the line of the script. */
static bool apply_block(line *line)
{
    const char *body = line->statement->body;
    tree tree;
    problem why;
    if (!tree_parse(line->where.file, body, strlen(body), &tree, &why))
        return problem_at(line->problem, (origin){line->where.file, line->where.line + why.line},
                          "%s", why.text + why.cause);
    LIST_EACH (node, each, tree.nodes)
        each->where.line += line->where.line;
    bool fine = data_apply_tree(line->scenario->setup->data, tree.nodes.items, line->game->world,
                                line->problem);
    tree_free(&tree);
    return fine;
}

/* Looks beside the script, then in the working directory, then among the samples. */
static bool apply_file(line *line, const char *name)
{
    const filename beside = path_beside(line->where.file, name);
    const char *path =
        file_exists(beside.text) && !file_is_directory(beside.text) ? beside.text : name;
    problem why;
    bool fine = data_apply_rules(line->scenario->setup->data, path, line->game->world, &why);
    if (!fine && why.line == 0)
        return problem_at(line->problem, line->where, "%s", why.text);
    if (!fine)
        *line->problem = why;
    return fine;
}

static void do_rules(line *line)
{
    const char *name = line->statement->body ? NULL : take_word(line, "rules file");
    if (line_is_whole(line) && line_check(line, name ? apply_file(line, name) : apply_block(line)))
        game_bind(line->game);
}

/* The value of KEY=PATH, for free(), or NULL. It is looked for beside the script first. */
static char *take_path(line *line, const char *key)
{
    if (!take_if(line, key))
        return NULL;
    take_equals(line, key);
    const char *name = take_word(line, "path");
    const filename beside = path_beside(line->where.file, name);
    return duplicate_text(file_exists(beside.text) ? beside.text : name);
}

static void do_load(line *line)
{
    scenario *scenario = line->scenario;
    const char *campaign = take_word(line, "campaign");
    char *directory = take_path(line, "data");
    path_list mods = {0};
    for (char *path; (path = take_path(line, "mod"));)
        LIST_PUSH(mods, path);
    if (!scenario->setup->shelf)
        line_reject(line, "no other content can be loaded here");
    if (scenario->statements_run > 1)
        line_reject(line, "'load' starts the scenario again, so it comes first");
    problem why = {0};
    const text_list named = {mods.items, mods.count, mods.capacity};
    const game_data *data = line_is_whole(line)
                                ? shelf_get_from(scenario->setup->shelf, directory, campaign,
                                                 mods.count ? &named : NULL, &why)
                                : NULL;
    path_list_free(&mods);
    free(directory);
    if (!data) {
        line_reject(line, "%s", why.line ? why.text : why.text + why.cause);
        return;
    }
    scenario_load(scenario, data->content, data->rules);
    line->game = scenario->game;
}

static void do_resume(line *line)
{
    const char *saved = line->statement->body;
    problem why;
    if (!saved)
        line_reject(line, "'resume' stands alone on its line, above a saved game");
    if (!saved || !line_is_whole(line))
        return;
    game *loaded = save_decode_over(line->game, saved, &why);
    if (loaded)
        scenario_replace_game(line->scenario, line->game = loaded, false);
    else
        line_reject(line, "the saved game does not load: %s", why.text + why.cause);
}

static void do_teams(line *line)
{
    int32_t team = take_team(line);
    int32_t other = take_team(line);
    dc_relation relation = (dc_relation)take_rule_word(line, DC_NAMES_RELATION);
    NOTE(line, NOTE_STEP, "relate", {"team", .number = team}, {"other", .number = other},
         word_fact("relation", DC_NAMES_RELATION, relation));
    if (line_is_whole(line))
        line_answer(line, dc_set_team_relation(line->game->world, team, other, relation));
}

static void do_hook(line *line)
{
    static const char *const keys[] = {"plus", NULL};
    uint32_t given = 0;
    mitigation hook = {.is_set = true, .percent = take_percent(line, "share", 0, DC_MAX_PERCENT)};
    if (take_key(line, keys, &given) >= 0)
        hook.plus = take_number(line, "plus", -DC_MAX_AMOUNT, DC_MAX_AMOUNT);
    NOTE(line, NOTE_STEP, "hook", {"percent", .number = hook.percent},
         {"plus", .number = hook.plus});
    if (line_is_whole(line))
        scenario_set_hook(line->scenario, hook);
}

static void take_choices(line *line, run_start *start)
{
    static const char *const keys[] = {"hero", "with", NULL};
    for (uint32_t given = 0; line_has_more(line); given &= 1) {
        if (take_key(line, keys, &given) == 0)
            start->hero = take_content(line, TABLE_HERO);
        else if (start->squad_count < SQUAD_CHOICES)
            start->squad[start->squad_count++] = take_content(line, TABLE_CREATURE);
        else
            line_reject(line, "a squad starts with %d members at most", SQUAD_CHOICES);
    }
}

static void do_campaign(line *line)
{
    const runner_setup *setup = line->scenario->setup;
    const content *content = line->game->content;
    const game_data *data = shelf_find(setup->shelf, content);
    run_start start = run_start_default(line->game->seed);
    if (line->scenario->mode_was_chosen || (data && data->mode_was_chosen))
        start.mode = dc_get_mode(line->game->world);
    if (setup->difficulty)
        start.difficulty = content_find(content, TABLE_DIFFICULTY, setup->difficulty);
    if (setup->hero)
        start.hero = word_of_content(content, TABLE_HERO, setup->hero, NO_ORIGIN, &(problem){0});
    if (line_has_operand(line))
        start.difficulty = take_content(line, TABLE_DIFFICULTY);
    take_choices(line, &start);
    if (campaign_progress(line->game)->outcome != RUN_NONE)
        line_reject(line, "a scenario has one campaign at most");
    if (line_is_whole(line))
        campaign_begin(line->game, &start);
}

static void do_district(line *line)
{
    int32_t count = content_count(line->game->content, TABLE_DISTRICT);
    bool numbered = strspn(line_peek(line), "0123456789") > 0;
    int32_t district =
        numbered ? take_number(line, "district", 1, count) - 1 : take_content(line, TABLE_DISTRICT);
    if (campaign_progress(line->game)->outcome != RUN_GOING)
        line_reject(line, "'district' needs a 'campaign' that is still going");
    if (!line_is_whole(line))
        return;
    line->scenario->tiles_tried = 0;
    campaign_skip_to(line->game, district);
}

/* An actor with no kind has no mana, so it gets some with its first spell. */
static void lend_mana(game *game, actor *actor, int32_t item)
{
    if (game_kind(game, actor) || game_item(game, item)->mana == 0 ||
        actor_max_mana(game, actor) > 0)
        return;
    stats_add(game, actor, &(stats){.mana = DUMMY_MANA}, 1);
    actor->mana = DUMMY_MANA;
    actor->mana_at = game_now(game);
}

static void do_give(line *line)
{
    actor *actor = take_actor(line);
    int32_t item = take_content(line, TABLE_ITEM);
    int32_t count = line_has_more(line) ? take_number(line, "count", -GIVE_LIMIT, GIVE_LIMIT) : 1;
    if (!line_is_whole(line))
        return;
    pack_give(line->game, actor, item, count);
    if (count > 0)
        lend_mana(line->game, actor, item);
}

static void do_grant(line *line)
{
    int32_t perk = take_content(line, TABLE_PERK);
    LIST_EACH (const int32_t, held, line->game->perks) {
        if (*held == perk)
            line_reject(line, "you have that perk already");
    }
    if (line_is_whole(line))
        LIST_PUSH(line->game->perks, perk);
}

static void do_recorded(line *line)
{
    enum { RULES, CONTENT, RELEASE };
    static const char *const keys[] = {
        [RULES] = "rules", [CONTENT] = "content", [RELEASE] = "release", NULL};
    const uint64_t hashes[] = {dc_rules_hash(line->game->world), content_hash(line->game->content)};
    bool differs[CONTENT + 1] = {0};
    uint32_t given = 0;
    const char *release = PACKAGE_VERSION;
    for (int key; (key = take_key(line, keys, &given)) >= 0;) {
        if (key == RELEASE)
            release = take_word(line, "release");
        else
            differs[key] = take_bits(line, "hash", 16) != hashes[key];
    }
    if (!line_is_whole(line))
        return;
    scenario *scenario = line->scenario;
    scenario->is_recording = true;
    scenario->is_foreign = strcmp(release, PACKAGE_VERSION) != 0;
    scenario->caveat[0] = '\0';
    if (scenario->is_foreign)
        text_format(
            scenario->caveat, sizeof scenario->caveat,
            "this was recorded under another release, %.20s, and only that one can verify it",
            release);
    else if (differs[RULES] || differs[CONTENT])
        text_format(scenario->caveat, sizeof scenario->caveat, "this was recorded under other %s",
                    !differs[CONTENT] ? "rules"
                    : differs[RULES]  ? "rules and other content"
                                      : "content");
}

const statement_form setup_statements[] = {
    {"load", do_load, SETS_UP},         {"resume", do_resume, SETS_UP},
    {"seed", do_seed, SETS_UP},         {"mode", do_mode, SETS_UP},
    {"set", do_set, SETS_UP},           {"rules", do_rules, SETS_UP},
    {"campaign", do_campaign, SETS_UP}, {"district", do_district, SETS_UP},
    {"recorded", do_recorded, SETS_UP}, {"teams", do_teams, SETS_UP},
    {"hook", do_hook, SETS_UP},         {"give", do_give, SETS_UP},
    {"grant", do_grant, SETS_UP},       {0},
};
