/* The tasks of a district's sites. The exit opens when all are done. */
#ifndef CAMPAIGN_TASKS_H
#define CAMPAIGN_TASKS_H

#include "campaign/campaign.h"

/* Once a turn: wakes the sites that have come into view, and moves each task on. */
void tasks_update(game *game);

/* The index of the first site whose task is not done, or -1. */
int tasks_next(const game *game);

/* Where the player should go for a site's task. */
point tasks_goal(const game *game, int index);

static inline bool tasks_are_done(const game *game)
{
    return tasks_next(game) < 0;
}

/* Whether a site's last wave has come and been beaten off. */
bool tasks_waves_are_over(const game *game, int index);

/* Whether all is done, or on a board no enemy is left and what remains may be given up. */
bool tasks_may_leave(const game *game);

/* The rest is for a board. */

/* Of the turn that was played on this scratch game: how the fight stands, and its reward. */
stakes tasks_foresee(const game *end);

/* Whether someone who is escorted over a board stands where the turn's end takes them to safety. */
bool tasks_sees_across(const game *game, const actor *person);

/* Whether tasks_update() would lift someone or see them across, even in the middle of a turn. */
bool tasks_will_help_anyone(const game *end);

/* How the fight on a board stands, before tasks_update() acts on it. */
fight_result tasks_result(const game *game);
bool tasks_aim_is_met(const game *game);     /* whatever enemies are left */
bool tasks_hold_runs_over(const game *game); /* its time is up, but someone is down */
int tasks_enemies_who_run(const game *game); /* a board's last so many */
int tasks_fallen(const game *game);          /* who lie downed, of all but the enemy */
int tasks_people_left(const game *game);     /* to be escorted, or else to be lifted */
void tasks_give_up(game *game);              /* ends it, as failed if it is unfinished */

#endif
