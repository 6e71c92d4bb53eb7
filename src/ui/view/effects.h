/* Animation: what the last command's events look like, played over the scene that they left. */
#ifndef UI_VIEW_EFFECTS_H
#define UI_VIEW_EFFECTS_H

#include "ui/ui.h"

typedef enum effect_type {
    EFFECT_FLIGHT,
    EFFECT_ARC,
    EFFECT_BURST,
    EFFECT_CONE,
    EFFECT_GHOST, /* a victim, as it stood until the blow landed */
} effect_type;

typedef struct effect {
    effect_type type;
    int start, end; /* ms into the show */
    point from, at;
    int32_t item, radius;
    dc_actor who;
} effect;

typedef struct show {
    LIST(effect) effects;
    int now;
    int landed; /* when the last effect ends, and the numbers appear */
    int end;    /* 0 when nothing is playing */
} show;

/* Replaces the show by one of the events from game->events[first] on. */
void show_begin(ui *ui, int32_t first);
void show_skip(show *show);
int show_next_tick(const show *show); /* or NO_TICK */
void show_advance(show *show, int elapsed);

bool show_hides(const show *show, dc_actor who);
void show_draw(ui *ui);

#endif
