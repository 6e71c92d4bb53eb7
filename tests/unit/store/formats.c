/* The samples in tests/formats, which every release must open and find whole. */
#include "campaign/campaign.h"
#include "draw/preferences.h"
#include "fixture.h"
#include "formats/file.h"
#include "script/recorder.h"
#include "sim/actor.h"
#include "store/records.h"
#include "store/save.h"
#include "turn/clock.h"
#include "ui/journal.h"

static const char *const releases[] = {"1.0.0", "1.1.0", "1.2.0"};
enum { RELEASES = COUNT_OF(releases) };

static const char *name_in(int release, const char *file)
{
    return kept(duplicate_text(path_join(releases[release], file).text));
}

static const char *sample(const char *name)
{
    return kept(duplicate_text(path_join(unit_source_path("tests/formats"), name).text));
}

/* Where the game would have left it. */
static void install(const char *name, const char *as)
{
    problem problem;
    const char *text = contents_of(sample(name));
    ck_assert(file_replace(home_data_path(as).text, NULL, text, strlen(text), &problem));
}

static const actor *called(const game *game, const char *name)
{
    LIST_EACH (const actor, each, game->actors)
        if (strcmp(each->name, name) == 0)
            return each;
    ck_abort_msg("no %s", name);
    return NULL;
}

static game *first_save(int release, save_extras extras)
{
    problem problem;
    install(name_in(release, "save.json"), "save.json");
    game *game = kept(save_read(save_path(SAVE_LATEST).text, shipped_shelf(), extras, &problem));
    ck_assert_msg(game, "%s", problem.text);
    return game;
}

TEST_EACH("each release's save has its run, rules and log", release, RELEASES)
{
    journal *journal = kept(allocate(sizeof *journal));
    recording_mark *mark = kept(allocate(sizeof *mark));
    const game *game =
        first_save(release, (save_extra[]){{"journal", &journal_schema, journal},
                                           {"recording", &recording_mark_schema, mark},
                                           {0}});
    ck_assert_uint_eq(game->seed, UINT64_MAX);
    ck_assert_int_eq(game->turns, 3);
    ck_assert_int_eq(campaign_progress(game)->outcome, RUN_GOING);
    ck_assert_str_eq(dc_name(game->world, DC_NAMES_MODE, dc_get_mode(game->world)), "scaled");
    ck_assert_int_eq(dc_get_setting(game->world, DC_SETTING_BLEEDOUT), 7000);
    ck_assert_str_eq(journal->log.messages.items->text, "Fern: \"Watch it!\"");
    ck_assert_int_eq(journal->history.hits.items->applied, 5);
    ck_assert_int_eq(mark->length, 321);
}

TEST_EACH("each release's save has its hit list, grudge, and the source of a poison", release,
          RELEASES)
{
    const game *game = first_save(release, NULL);
    const actor *nell = called(game, "nell");
    dc_actor you = game_player(game)->handle;
    ck_assert_int_eq(actor_hp(game, called(game, "fern")), 95);
    ck_assert_int_eq(dc_friend_hits(game->world, called(game, "fern")->handle, you, NULL), 1);
    ck_assert_int_eq(actor_team(game, nell), SIDE_NEUTRAL);
    ck_assert_int_eq(actor_side(game, nell), SIDE_HOSTILE);
    dc_status_state poison;
    ck_assert(dc_inspect_status(game->world, nell->handle, 0, &poison, sizeof poison));
    ck_assert_str_eq(dc_name(game->world, DC_NAMES_STATUS, poison.status), "poison");
    ck_assert_int_eq(poison.amount, 40);
    ck_assert_uint_eq(poison.cause.instigator, you);
}

TEST_EACH("each release's save has its fire, and a fuse that still bursts", release, RELEASES)
{
    game *game = first_save(release, NULL);
    dc_actor you = game_player(game)->handle;
    ck_assert_uint_eq(game_zone_at(game, called(game, "nell")->at)->cause.instigator, you);
    ck_assert_int_eq(game->fuses.count, 1);
    clock_advance(game, game->fuses.items->bursts_at - game_now(game));
    ck_assert_int_gt(dc_get_actor(game->world, you)->self_damage, 0);
}

static void assert_has_ids(const content *content, const char *file)
{
    char *rest = contents_of(sample(file));
    int count = 0;
    for (char *id; (id = strsep(&rest, "\n")) && *id; count++) {
        int table = text_find(table_names, strsep(&id, " "));
        ck_assert_msg(content_find(content, table, id) != NO_REFERENCE, "no %s", id);
    }
    ck_assert_int_gt(count, 0);
}

TEST("every id that a save of any release could name is still in the content")
{
    for (int release = 0; release < RELEASES; release++)
        assert_has_ids(shipped_data()->content, name_in(release, "ids.txt"));
    assert_has_ids(shipped_campaign("breakwater")->content, "1.1.0/main-ids.txt");
    assert_has_ids(shipped_campaign("breakwater")->content, "1.2.0/main-ids.txt");
}

TEST("a save of Breakwater from 1.1.0 has its hero, squad and district")
{
    problem problem;
    install("1.1.0/main-save.json", "save.json");
    game *game = kept(save_read(save_path(SAVE_LATEST).text, shipped_shelf(), NULL, &problem));
    ck_assert_msg(game, "%s", problem.text);
    const progress *progress = campaign_progress(game);
    ck_assert_str_eq(content_id(game->content, TABLE_HERO, progress->hero), "medic");
    ck_assert_str_eq(content_id(game->content, TABLE_CREATURE, progress->squad.items[0]),
                     "drummer");
    ck_assert_str_eq(content_id(game->content, TABLE_DISTRICT, progress->district), "saltpans");
}

TEST("a profile of 1.1.0 has its puzzle, creature and victory")
{
    problem problem;
    profile *profile = kept(allocate(sizeof *profile));
    install("1.1.0/profile.json", "profile.json");
    ck_assert(profile_load(profile, &problem));
    ck_assert_int_eq(profile->puzzles.items->turns, 2);
    ck_assert_int_eq(profile->bestiary.items->killed, 150);
    ck_assert_str_eq(profile->victories.items->difficulty, "veteran");
}

TEST_EACH("each release's snapshot has its clock, rules and scoreboard", release, RELEASES)
{
    problem problem;
    buffer bytes;
    ck_assert(file_read(sample(name_in(release, "snapshot.bin")), MEBIBYTE, &bytes, &problem));
    dc_world *world = kept(dc_world_new(NULL));
    ck_assert_int_eq(dc_world_load(world, kept(bytes.data), bytes.size), DC_OK);
    ck_assert_int_eq(dc_now(world), 1250);
    ck_assert_int_eq(dc_get_setting(world, DC_SETTING_BLEEDOUT), 7000);
    const dc_actor_info *you = dc_get_actor(world, dc_next_actor(world, DC_NOBODY));
    ck_assert_int_eq(you->team_damage, 5);
    ck_assert_int_eq(you->neutral_damage, 1);
}

TEST_EACH("each release's scores are whole", release, RELEASES)
{
    problem problem;
    score_table table;
    install(name_in(release, "scores.json"), "scores.json");
    ck_assert(scores_load(&table, &problem));
    const score *best = kept(table.scores.items);
    ck_assert_int_eq(best->points, 1200);
    ck_assert_int_eq(best->outcome, RUN_WON);
    ck_assert_uint_eq(best->seed, UINT64_MAX);
    ck_assert_int_eq(best->team_damage, 33);
    ck_assert_str_eq(best->ending, "The lamp is lit");
}

TEST("scores of 1.0.0 stay in the table beside new ones, as the classic campaign's")
{
    problem problem;
    score_table table;
    install("1.0.0/scores.json", "scores.json");
    ck_assert(scores_add(&(score){.campaign = "breakwater", .hero = "Surgeon"}, &problem));
    ck_assert(scores_load(&table, &problem));
    const score *scores = kept(table.scores.items);
    ck_assert_int_eq(scores[0].points, 1200);
    ck_assert_str_eq(scores[0].campaign, CLASSIC);
    ck_assert_str_eq(scores[1].hero, "Surgeon");
}

TEST("rules of 1.0.0 are whole")
{
    const dc_world *world = rules_from(contents_of(sample("1.0.0/rules.yaml")));
    const dc_row splash = dc_policy(world, dc_get_mode(world), DC_RELATION_ALLY, DC_KIND_SPLASH, 0);
    ck_assert_int_eq(splash.damage, 50);
    ck_assert_int_eq(splash.status, 20);
    ck_assert_int_eq(splash.knockback, 0);
    ck_assert_int_eq(splash.edge, 5);
    ck_assert_int_eq(dc_get_setting(world, DC_SETTING_FRIEND_HIT_TIMER), 8000);
    dc_status_def def = {0};
    ck_assert(!dc_get_status_def(world, dc_find(world, DC_NAMES_STATUS, "rust"), &def, sizeof def));
    ck_assert_int_eq(def.every, 500);
    ck_assert_int_eq(def.effect_count, 5);
    ck_assert_uint_eq(def.forbids, 1U << DC_ACT_TRAVEL);
}

TEST("content of 1.0.0 is whole")
{
    const content *content = content_with(contents_of(sample("1.0.0/content.yaml")));
    const item *puffball = &content->items.items[content_find(content, TABLE_ITEM, "puffball")];
    ck_assert_int_eq(puffball->statuses.items->chance, 35);
    ck_assert_int_eq(content->zones.items[puffball->zone].lasts, 2000);
}

TEST("preferences of 1.0.0 are whole")
{
    problem problem;
    preferences *preferences = kept(allocate(sizeof *preferences));
    skin *skin = kept(allocate(sizeof *skin));
    ck_assert(skin_load(skin, unit_source_path("data"), NULL, &problem));
    ck_assert(preferences_load(preferences, sample("1.0.0/preferences.yaml"), skin, &problem));
    ck_assert_str_eq(preferences->theme, "light");
    ck_assert(!preferences->animation);
    bindings bindings;
    bindings_make(&bindings, preferences);
    ck_assert_int_eq(bindings_action(&bindings, 'T'), ACTION_THROW);
}

TEST("the library's names of 1.0.0 keep their ids")
{
    static const struct {
        dc_names names;
        int32_t presets;
    } sets[] = {{DC_NAMES_STATUS, 34}, {DC_NAMES_MODE, 6},      {DC_NAMES_ROLE, 4},
                {DC_NAMES_ELEMENT, 4}, {DC_NAMES_ATTRIBUTE, 9}, {DC_NAMES_PURPOSE, 2}};
    const dc_world *then = first_save(0, NULL)->world;
    const dc_world *now = kept(dc_world_new(NULL));
    for (int i = 0; i < COUNT_OF(sets); i++)
        for (int32_t id = 0; id < sets[i].presets; id++)
            ck_assert_str_eq(dc_name(now, sets[i].names, id), dc_name(then, sets[i].names, id));
}
