/* The pages and menus. Each call pushes a screen, which takes itself off again. */
#ifndef UI_SCREENS_SCREENS_H
#define UI_SCREENS_SCREENS_H

#include "store/saves/scores.h"
#include "ui/ui.h"

/* Over a game */

void open_inventory(ui *ui);
void open_orders(ui *ui);
void open_dealings(ui *ui, const actor *neighbour);
void open_perks(ui *ui); /* also opened unasked when a perk falls due */
void open_downed(ui *ui);
void open_arrival(ui *ui); /* while the game holds the events of leaving the last district */
void open_messages(ui *ui);
void open_help(ui *ui);
void open_policy(ui *ui);
void open_why(ui *ui);
void open_abandon(ui *ui); /* asks first */
void open_ending(ui *ui);  /* opened when the run is over; leaving it requests the title */

/* The end screen as plain text, for free(). */
char *ending_report(const ui *ui);

/* Adds where the run's files went to the end screen, if that is open. Either may be NULL. */
void ending_name_files(ui *ui, const char *report, const char *recording);

/* With or without a game */

/* Whatever it points to must outlive the screen. */
typedef struct title_setup {
    const content *content;
    const dc_world *rules;      /* the modes on offer; the one in force is offered first */
    run_start start;            /* what the new-game page offers first */
    const char *saved;          /* a line about the run in progress; NULL if there is none */
    const score_table *scores;  /* or NULL */
    const char *const *replays; /* names to show; REQUEST_REPLAY gives an index into them */
    int replay_count;
} title_setup;

/* It answers with requests, and stays open. */
void open_title(ui *ui, const title_setup *setup);

typedef struct offer {
    const char *text;
    request_type request; /* REQUEST_NONE only closes the notice */
} offer;

/* A message, with answers to choose from or, if `count` is 0, only to be read. It is all copied. */
void open_notice(ui *ui, const char *title, const char *text, const offer *offers, int count);

#endif
