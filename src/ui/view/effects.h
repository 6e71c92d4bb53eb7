/* Animation: what the last command's events look like, played over the scene that they left. */
#ifndef UI_VIEW_EFFECTS_H
#define UI_VIEW_EFFECTS_H

#include "ui/state/ui_state.h"

typedef enum effect_type {
    EFFECT_FLIGHT,
    EFFECT_ARC,
    EFFECT_BURST,
    EFFECT_CONE,
    EFFECT_GHOST, /* a victim, drawn where it stood until the hit lands */
} effect_type;

typedef struct effect {
    effect_type type;
    int start, end; /* ms from the start of the timeline */
    point from, at;
    int32_t item, radius;
    dc_actor who;
} effect;

typedef struct timeline {
    LIST(effect) effects;
    int now;
    int landed; /* when the last effect ends, and the numbers appear */
    int end;    /* 0 when nothing is playing */
} timeline;

/* Replaces the timeline with the effects of the events from game->events[first] on. */
void effects_begin(ui *ui, int32_t first);
void effects_skip(timeline *timeline);
int effects_next_tick(const timeline *timeline); /* or NO_TICK */
void effects_advance(timeline *timeline, int elapsed);

bool effects_hide(const timeline *timeline, dc_actor who);
void effects_draw(ui *ui);

#endif
