/* profile.json. Adding to it reads the file, merges the news, and replaces the file if anything
 * changed. It names everything by id, and keeps the ids that the present content does not know. */
#include "store/saves/profile.h"

#include "base/bounds.h"
#include "base/text.h"
#include "campaign/campaign.h"
#include "sim/actors/guise.h"
#include "store/saves/keepsake.h"

enum { KILL_LIMIT = 1000000000 };

static const field puzzle_fields[] = {
    {FIELD(puzzle_result, id, FIELD_NAME)},
    {FIELD(puzzle_result, turns, FIELD_NUMBER), .max = TURN_LIMIT},
};
static const schema puzzle_schema = SCHEMA(puzzle_result, puzzle_fields);

static const field sighting_fields[] = {
    {FIELD(sighting, id, FIELD_NAME)},
    {FIELD(sighting, killed, FIELD_NUMBER), .max = KILL_LIMIT},
};
static const schema sighting_schema = SCHEMA(sighting, sighting_fields);

static const field victory_fields[] = {
    {FIELD(victory, campaign, FIELD_NAME)},
    {FIELD(victory, difficulty, FIELD_NAME)},
};
static const schema victory_schema = SCHEMA(victory, victory_fields);

static const field profile_fields[] = {
    {FIELD_LIST(profile, puzzles, FIELD_RECORD), .record = &puzzle_schema},
    {FIELD_LIST(profile, bestiary, FIELD_RECORD), .record = &sighting_schema},
    {FIELD_LIST(profile, victories, FIELD_RECORD), .record = &victory_schema},
};
static const schema profile_schema = SCHEMA(profile, profile_fields);

static const keepsake profile_file = {"profile", &profile_format, "profile", &profile_schema};

bool profile_load(profile *profile, problem *problem)
{
    return keepsake_load(&profile_file, profile, problem);
}

void profile_free(profile *profile)
{
    LIST_FREE(profile->puzzles);
    LIST_FREE(profile->bestiary);
    LIST_FREE(profile->victories);
}

const puzzle_result *profile_puzzle(const profile *profile, const char *id)
{
    LIST_EACH (const puzzle_result, each, profile->puzzles)
        if (text_equal(each->id, id))
            return each;
    return NULL;
}

const sighting *profile_sighting(const profile *profile, const char *id)
{
    LIST_EACH (const sighting, each, profile->bestiary)
        if (text_equal(each->id, id))
            return each;
    return NULL;
}

bool profile_has_won(const profile *profile, const char *campaign, const char *difficulty)
{
    LIST_EACH (const victory, each, profile->victories)
        if (text_equal(each->campaign, campaign) && text_equal(each->difficulty, difficulty))
            return true;
    return false;
}

bool profile_note_puzzle(profile *profile, const char *id, int32_t turns)
{
    const puzzle_result *known = profile_puzzle(profile, id);
    puzzle_result result = {.turns = turns};
    text_copy(result.id, sizeof result.id, id);
    if (known && known->turns <= turns)
        return false;
    if (known)
        profile->puzzles.items[known - profile->puzzles.items] = result;
    else
        LIST_PUSH(profile->puzzles, result);
    return true;
}

bool profile_note_creature(profile *profile, const char *id, int32_t killed)
{
    const sighting *known = profile_sighting(profile, id);
    sighting seen = {.killed = smaller(killed + (known ? known->killed : 0), KILL_LIMIT)};
    text_copy(seen.id, sizeof seen.id, id);
    if (known)
        profile->bestiary.items[known - profile->bestiary.items] = seen;
    else
        LIST_PUSH(profile->bestiary, seen);
    return !known || killed > 0;
}

bool profile_note_victory(profile *profile, const char *campaign, const char *difficulty)
{
    victory won = {0};
    if (profile_has_won(profile, campaign, difficulty))
        return false;
    text_copy(won.campaign, sizeof won.campaign, campaign);
    text_copy(won.difficulty, sizeof won.difficulty, difficulty);
    LIST_PUSH(profile->victories, won);
    return true;
}

static void note_if_seen(profile *profile, const game *game, const actor *other)
{
    if (other && other != game_player(game) && game_kind(game, other) &&
        player_sees(game, other->at))
        profile_note_creature(profile, guise_kind(game, other)->id, 0);
}

void profile_note_game(profile *profile, const game *game)
{
    const actor *player = game_player(game);
    LIST_EACH (const actor, each, game->actors)
        note_if_seen(profile, game, each->present ? each : NULL);
    LIST_EACH (const game_event, each, game->events) {
        /* Someone may come and go within one turn. */
        note_if_seen(profile, game, game_actor(game, each->source));
        note_if_seen(profile, game, game_actor(game, each->target));
        bool is_kill = each->type == EVENT_RULE && each->rule.type == DC_EVENT_KILLED;
        const actor *dead =
            is_kill && each->source == player->handle ? game_actor(game, each->target) : NULL;
        if (dead && dead != player && game_kind(game, dead))
            profile_note_creature(profile, game_kind(game, dead)->id, 1);
    }
    int32_t difficulty = campaign_progress(game)->outcome == RUN_WON
                             ? campaign_start_of(game).difficulty
                             : NO_REFERENCE;
    if (difficulty != NO_REFERENCE)
        profile_note_victory(profile, game->content->campaign_id,
                             content_id(game->content, TABLE_DIFFICULTY, difficulty));
}

bool profile_add(profile *news, problem *problem)
{
    profile stored;
    struct problem damage;
    bool changed = false;
    profile_load(&stored, &damage);
    LIST_EACH (const puzzle_result, each, news->puzzles)
        changed |= profile_note_puzzle(&stored, each->id, each->turns);
    LIST_EACH (const sighting, each, news->bestiary)
        changed |= profile_note_creature(&stored, each->id, each->killed);
    LIST_EACH (const victory, each, news->victories)
        changed |= profile_note_victory(&stored, each->campaign, each->difficulty);
    bool fine = !changed || keepsake_store(&profile_file, &stored, problem);
    profile_free(&stored);
    if (fine)
        profile_free(news);
    return fine;
}
