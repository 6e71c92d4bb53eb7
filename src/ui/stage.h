/* What the parts of the playing screen share, and none of which is saved. Private to src/ui. */
#ifndef UI_STAGE_H
#define UI_STAGE_H

#include "sim/forecast/forecast.h"
#include "ui/describe/phrase.h"
#include "ui/describe/sprite.h"
#include "ui/view/effects.h"

enum { TILE_COLUMNS = 2, HINT_LIMIT = 16 };

typedef enum journey_type {
    JOURNEY_NONE,
    JOURNEY_EXPLORE,
    JOURNEY_TRAVEL,
    JOURNEY_WAIT, /* for a rescue, or for a revive to end */
} journey_type;

typedef struct journey {
    journey_type type;
    point goal;
    int steps;
} journey;

/* Where the parts of the playing screen lie on the canvas. */
typedef struct frame {
    rect map, panel, guide, log, hints;
    int rule;     /* the row between the map and what is under it */
    point corner; /* the tile at the map's top left */
} frame;

/* A stretch of the last row that a click presses a key with. */
typedef struct hint_spot {
    int from, to;
    action action;
} hint_spot;

typedef struct stage {
    frame frame;
    show show;
    journey journey;
    forecast forecast; /* for whoever needs one for a moment */
    phrase refusal;    /* the last that was logged */

    LIST(dc_actor) foes; /* in sight after the last command */
    LIST(dc_actor) met;  /* everybody else who has been in sight in this district */
    int32_t loot_seen, hp;
    bool zone_in_sight;
    bool danger;   /* appeared during the last command */
    bool alarmed;  /* that, or anything else that is worth stopping for */
    bool perk_due; /* and its menu has been opened */

    int32_t last_item[CLASS_GOODS + 1]; /* by class: what the player last aimed */
    point hover;                        /* the tile under the mouse */
    int scroll;                         /* of the panel's list */
    hint_spot spots[HINT_LIMIT];
    int spot_count;

    int64_t clock; /* ms of animation */
    bool restless; /* the last frame had something that changes with the clock */
} stage;

/* frame.c */

/* Lays the screen out, and moves the camera if it must to show `focus`. */
void frame_prepare(ui *ui, point focus);
point frame_cell(const ui *ui, point tile);  /* its left column, maybe outside the map */
point frame_tile(const ui *ui, input input); /* under the mouse; NOWHERE for a key or off the map */
bool frame_shows(const ui *ui, point tile);

/* The rules, with the district, the objective, the mode and the turn; the guide; and the log. */
void frame_draw(ui *ui);

/* A pen on the last row, with no hint on it yet. */
pen hints_begin(ui *ui);

/* A click on a hint as that hint's key; any other input as it is. */
input hints_resolve(const ui *ui, input input);

/* log.c */
void log_draw(ui *ui, rect area);

/* map.c. With `exact`, only what is in sight at this moment is lit. */
void map_draw(ui *ui, bool exact);
void map_put(ui *ui, point tile, figure figure); /* keeps the background, unless it has its own */
void map_tint(ui *ui, point tile, colour paper);
void map_put_terrain(ui *ui, point tile);
const actor *actor_in_sight(const game *game, point at); /* or NULL */
bool fuse_is_known(const game *game, const charge *fuse);
bool zone_spares_allies(const game *game, const zone *zone);

/* Whether a mark may cover a tile without hiding anybody or anything that matters. */
bool map_is_bare(const game *game, point tile);

/* marks.c: a forecast on the map. `lit` is for a fuse that is already burning. */
void marks_draw(ui *ui, const forecast *forecast, bool lit);
void marks_draw_reticle(ui *ui, point tile, colour ink);

/* Draws the blast of each fuse that the player knows of. Returns the most pressing, or NULL. */
const charge *marks_draw_fuses(ui *ui);

/* panel.c. Each takes its rows off the top of `area`. */
pen take_row(ui *ui, rect *area);
void panel_draw_player(ui *ui, rect *area, bool brief);
void panel_draw_company(ui *ui, rect *area);
void panel_draw_heading(ui *ui, rect *area, const char *heading, const char *aside);
colour health_colour(int32_t hp, int32_t most);

/* feed.c: at most so many recent kills, at the foot of the area. Returns the rows that it took. */
int feed_draw(ui *ui, rect area, int most);

/* victims.c: a forecast in the panel, from the victim stage->scroll on. True if some are hidden. */
bool victims_draw(ui *ui, rect area, const forecast *forecast);
phrase risk_phrase(const forecast *forecast); /* "2 FRIENDLIES IN BLAST"; empty if none */

/* Moves the panel's list if the input asks for that. */
bool panel_scroll(ui *ui, input input);

/* card.c: all that is known of a tile. True if some of it did not fit. */
bool card_draw(ui *ui, rect area, point tile);
bool card_has_news(const game *game, point tile); /* it is more than bare ground */

/* The screens */
void open_play(ui *ui);
void open_reference(ui *ui, action action); /* help, why, policy or messages; else nothing */
void open_look(ui *ui, point start);
void open_picker(ui *ui, item_class class);
void open_aim(ui *ui, int32_t item, point start); /* NOWHERE for the best safe aim */
void open_prompt(ui *ui, command command, bool over_aim);

/* aim.c: the screen with an aim on its map. Returns the part of the panel that is left. */
rect aim_draw_scene(ui *ui, const forecast *forecast, point at, bool possible);

/* act.c */

/* Gives a command with no prompt. False, and the reason logged, if it is refused. */
bool perform_command(ui *ui, command command);
bool command_is_grave(ui *ui, command command);

void say_refusal(ui *ui, const char *reason);
phrase refusal_phrase(const ui *ui, command command, refusal refusal);

/* watch.c: takes note of what is in sight and of the events from `first` on, and raises the alarm
 * at anything new. */
void keep_watch(ui *ui, int32_t first);

/* journey.c */
void journey_begin(ui *ui, journey_type type, point goal);
void journey_step(ui *ui);

#endif
