/* An ending is the first of the plan's epilogues that fits the run, a line for each member of
 * the squad, and a count of the saved and the wronged. It is worked out on request, and never
 * stored. */
#include "campaign/ending.h"

#include "base/text.h"
#include "campaign/deeds.h"
#include "campaign/people.h"
#include "campaign/plan.h"
#include "sim/actors/actor.h"
#include <stdio.h>
#include <string.h>

enum {
    SCORE_WIN = 2000,
    SCORE_SAVED = 40,
    SCORE_SQUAD = 150, /* for each who sees the end of a run that is won */
    SCORE_WRONGED = -60,
};

void ending_reach(game *game, run_outcome outcome)
{
    people_count_grudges(game);
    campaign_progress(game)->rewards.count = 0;
    campaign_progress(game)->outcome = (int32_t)outcome;
    event_emit(game, EVENT_ENDED, NULL, game_player(game))->amount = (int32_t)outcome;
}

static const epilogue *fitting_epilogue(const game *game)
{
    const progress *progress = campaign_progress(game);
    LIST_EACH (const epilogue, each, plan_of(game)->endings)
        if (each->won == (progress->outcome == RUN_WON) && progress->saved >= each->saved &&
            progress->wronged >= each->wronged && people_squad_size(game) >= each->squad)
            return each;
    return NULL;
}

/* The last line is kept for the head count. */
static void add_line(ending *ending, const char *subject, const char *text)
{
    if (text && ending->line_count < ENDING_LINES - 1)
        (void)snprintf(ending->lines[ending->line_count++], CAMPAIGN_TEXT, "%.32s%s%s", subject,
                       *subject ? " " : "", text);
}

static const char *fate_of(const game *game, const actor *member)
{
    if (dc_get_actor(game->world, member->handle)->state == DC_STATE_DEAD)
        return plan_part(game, member)->fell;
    if (people_holds_grudge(game, member))
        return plan_of(game)->notices.estranged;
    return campaign_progress(game)->outcome == RUN_WON ? plan_part(game, member)->lived : NULL;
}

static bool has_kept(const game *game, const conduct *conduct)
{
    return campaign_progress(game)->outcome == RUN_WON &&
           deeds_count(game, (deed)conduct->deed) <= conduct->most;
}

static int32_t total_score(const game *game)
{
    const progress *progress = campaign_progress(game);
    int32_t score =
        progress->experience + progress->saved * SCORE_SAVED + progress->wronged * SCORE_WRONGED;
    if (progress->outcome == RUN_WON)
        score += SCORE_WIN + people_squad_size(game) * SCORE_SQUAD;
    LIST_EACH (const conduct, each, plan_of(game)->conducts)
        score += has_kept(game, each) ? each->points : 0;
    return dc_scale(score, plan_difficulty(game)->score);
}

void ending_describe(const game *game, ending *ending)
{
    memset(ending, 0, sizeof *ending);
    if (campaign_progress(game)->outcome == RUN_NONE)
        return;
    const epilogue *epilogue = fitting_epilogue(game);
    if (epilogue) {
        (void)snprintf(ending->title, CAMPAIGN_TEXT, "%s", epilogue->title ? epilogue->title : "");
        LIST_EACH (char *const, line, epilogue->lines)
            add_line(ending, "", *line);
    }
    LIST_EACH (const actor, each, game->actors)
        if (each->standing.enlisted)
            add_line(ending, actor_name(game, each), fate_of(game, each));
    LIST_EACH (const conduct, each, plan_of(game)->conducts) {
        char line[CAMPAIGN_TEXT];
        if (has_kept(game, each))
            add_line(ending, "Conduct:",
                     text_format(line, sizeof line, "%s (+%d)", each->title, each->points));
    }
    (void)snprintf(ending->lines[ending->line_count++], CAMPAIGN_TEXT,
                   "People saved: %d. People wronged: %d.", campaign_progress(game)->saved,
                   campaign_progress(game)->wronged);
    ending->score = total_score(game);
}
