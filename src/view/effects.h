/* Animation: what the last command's events look like, played over the scene that they left. */
#ifndef VIEW_EFFECTS_H
#define VIEW_EFFECTS_H

#include "ui/ui_state.h"

typedef enum effect_type {
    EFFECT_FLIGHT,
    EFFECT_ARC,
    EFFECT_BURST,
    EFFECT_CONE,
    EFFECT_BLOW, /* at a neighbour */

    /* Each of these is a change to somebody, which is not shown before it starts. */
    EFFECT_MOVE,
    EFFECT_WOUND,
    EFFECT_DEATH,
    EFFECT_ARRIVAL,
} effect_type;

typedef struct effect {
    effect_type type;
    int start, end; /* ms from the start of the timeline */
    point from, at;
    int32_t item, radius;
    dc_actor who;
    int32_t hp_lost;
    colour ink; /* of a wound's number */
} effect;

typedef struct timeline {
    LIST(effect) effects;
    int now;
    int end; /* 0 when nothing is playing */
} timeline;

/* Replaces the timeline with the effects of the events from game->events[first] on. */
void effects_begin(ui *ui, int32_t first);
void effects_skip(timeline *timeline);
int effects_next_tick(const timeline *timeline); /* or NO_TICK */
void effects_advance(timeline *timeline, int elapsed);

static inline bool effects_are_playing(const timeline *timeline)
{
    return timeline->now < timeline->end;
}

/* How somebody was at this moment of the turn that is playing out. */
typedef struct earlier_self {
    point at;
    int32_t hp_to_lose;
    bool is_there;       /* and yet to die */
    bool is_yet_to_come; /* onto the board */
} earlier_self;

earlier_self effects_look_back(const timeline *timeline, const actor *actor);

void effects_draw(ui *ui);

#endif
