/* The game has already finished the turn when it starts to play out. Each event becomes an effect
 * with a start and an end, in the order of the turn. Creatures are drawn as they were before the
 * changes that have yet to start. The fullest turn takes under three seconds. */
#include "view/effects.h"

#include "base/bounds.h"
#include "combat/charge.h"
#include "sim/actor.h"
#include "sim/senses.h"
#include "ui/phrase.h"
#include "view/frame.h"
#include "view/map.h"

/* All in ms. A pace is for one tile. */
enum {
    FRAME = 25,
    LOB_PACE = 25,
    SHOT_PACE = 12,
    ARC_SPAN = 75,
    BURST_SPAN = 225,
    BLOW_SPAN = 125,
    PUSH_SPAN = 75,
    NUMBER_SPAN = 400,
    ACT_PAUSE = 100, /* before each act, for the eye to leave the last */
    CHAIN_DELAY = 75,
    LATEST_START = 2400, /* later effects all start together */
};

static int add_effect(timeline *timeline, effect effect, int span)
{
    effect.end = effect.start + span;
    LIST_PUSH(timeline->effects, effect);
    timeline->end = effect.end > timeline->end ? effect.end : timeline->end;
    return effect.end;
}

/* Returns the time at which the results of the use should appear. */
static int schedule_use(const game *game, timeline *timeline, effect effect)
{
    const item *item = game_item(game, effect.item);
    int steps = point_steps(effect.from, effect.at);
    if (item->shape == SHAPE_CONE) {
        effect.type = EFFECT_CONE;
        effect.radius = 10 * item->range + 5;
        return add_effect(timeline, effect, BURST_SPAN) - BURST_SPAN / 2;
    }
    if (steps == 0 || item->shape == SHAPE_AROUND)
        return effect.start;
    if (steps == 1 && item->shape != SHAPE_LOB) {
        effect.type = EFFECT_BLOW;
        return add_effect(timeline, effect, BLOW_SPAN);
    }
    bool flies = item->shape != SHAPE_SPOT && item->shape != SHAPE_CHAIN;
    effect.type = flies ? EFFECT_FLIGHT : EFFECT_ARC;
    return add_effect(timeline, effect,
                      flies ? steps * (item->shape == SHAPE_LOB ? LOB_PACE : SHOT_PACE) : ARC_SPAN);
}

/* Damage from the player's own side has a colour of its own. */
static colour ink_of_wound(const game *game, const game_event *event)
{
    const actor *source = game_actor(game, event->source);
    const actor *target = game_actor(game, event->target);
    if (event->rule.type == DC_EVENT_HEAL)
        return COLOUR_GOOD;
    return source && target && side_is_friendly(guise_team(game, source)) &&
                   guise_team(game, target) != SIDE_HOSTILE
               ? COLOUR_TEAM
               : COLOUR_YELLOW;
}

/* Steps are all taken together, and nothing waits for a wound's number. */
static void schedule_change(const game *game, timeline *timeline, const game_event *event,
                            effect effect)
{
    dc_event_type rule = event->rule.type;
    effect.who = event->type == EVENT_STEPPED ? event->source : event->target;
    if (event->type == EVENT_STEPPED && timeline->end > 0) {
        effect.type = EFFECT_MOVE;
        effect.start += ACT_PAUSE;
        add_effect(timeline, effect, 0);
    } else if (event->type == EVENT_PUSHED) {
        effect.type = EFFECT_MOVE;
        effect.start += PUSH_SPAN;
        add_effect(timeline, effect, 0);
    } else if (event->type == EVENT_SUMMONED) {
        effect.type = EFFECT_ARRIVAL;
        effect.start = timeline->end;
        add_effect(timeline, effect, 0);
    } else if (event->type == EVENT_RULE && rule == DC_EVENT_KILLED) {
        effect.type = EFFECT_DEATH;
        effect.start += NUMBER_SPAN / 2;
        add_effect(timeline, effect, 0);
    } else if (event->type == EVENT_RULE && (rule == DC_EVENT_DAMAGE || rule == DC_EVENT_HEAL) &&
               event->rule.amount > 0 && (timeline->end > 0 || senses_fight_is_on(game))) {
        effect.type = EFFECT_WOUND;
        effect.hp_lost = rule == DC_EVENT_HEAL ? -event->rule.amount : event->rule.amount;
        effect.ink = ink_of_wound(game, event);
        add_effect(timeline, effect, NUMBER_SPAN);
    }
}

static int schedule_event(const game *game, timeline *timeline, const game_event *event, int cue)
{
    effect effect = {.start = cue, .from = event->from, .at = event->at, .item = event->item};
    if (event->type == EVENT_USED && board_contains(&game->board, event->from)) {
        effect.start += cue > 0 ? ACT_PAUSE : 0;
        if (game_item(game, event->item)->shape == SHAPE_LOB &&
            phrase_is_nameless(game, event->source))
            effect.from = effect.at; /* its flight would show whose it is */
        return schedule_use(game, timeline, effect);
    }
    if (event->type == EVENT_ARC) {
        effect.type = EFFECT_ARC;
        return add_effect(timeline, effect, ARC_SPAN);
    }
    if (event->type == EVENT_BURST) {
        effect.type = EFFECT_BURST;
        effect.radius = event->amount;
        effect.start += cue > 0 ? ACT_PAUSE : 0;
        return add_effect(timeline, effect, BURST_SPAN) - BURST_SPAN + CHAIN_DELAY;
    }
    schedule_change(game, timeline, event, effect);
    return cue;
}

void effects_begin(ui *ui, int32_t first)
{
    const game *game = ui->game;
    timeline *timeline = ui->timeline;
    effects_skip(timeline);
    int cue = 0;
    for (int32_t index = first; ui->animation && index < game->events.count; index++) {
        const game_event *event = &game->events.items[index];
        if (event->type == EVENT_BOARD || event->type == EVENT_DISTRICT) {
            effects_skip(timeline); /* what came before was somewhere else */
            return;
        }
        if (event->seen || event->source_seen)
            cue = schedule_event(game, timeline, event, cue < LATEST_START ? cue : LATEST_START);
    }
}

void effects_skip(timeline *timeline)
{
    timeline->effects.count = timeline->now = timeline->end = 0;
}

int effects_next_tick(const timeline *timeline)
{
    return effects_are_playing(timeline) ? FRAME : NO_TICK;
}

void effects_advance(timeline *timeline, int elapsed)
{
    if (elapsed >= timeline->end - timeline->now)
        effects_skip(timeline);
    else
        timeline->now += elapsed;
}

earlier_self effects_look_back(const timeline *timeline, const actor *actor)
{
    earlier_self self = {.at = actor->at};
    for (int32_t index = timeline->effects.count - 1; index >= 0; index--) {
        const effect *each = &timeline->effects.items[index];
        if (each->who != actor->handle || each->start <= timeline->now)
            continue;
        self.at = each->type == EFFECT_MOVE      ? each->from
                  : each->type == EFFECT_ARRIVAL ? self.at
                                                 : each->at;
        self.hp_to_lose += each->hp_lost;
        self.is_yet_to_come |= each->type == EFFECT_ARRIVAL;
        self.is_there = !self.is_yet_to_come && (self.is_there || each->type == EFFECT_DEATH);
    }
    return self;
}

static colour ink_of(const ui *ui, const effect *effect)
{
    colour own = colour_find(game_item(ui->game, effect->item)->look.colour);
    return own == COLOUR_NONE || own == COLOUR_WHITE ? COLOUR_AMBER : own;
}

static void put_spark(ui *ui, point tile, style style, uint32_t left, uint32_t right)
{
    if (player_sees(ui->game, tile))
        map_put(ui, tile, (sprite){.codes = {left, right}, .styles = {style, style}});
}

static void draw_line(ui *ui, const effect *effect, int percent)
{
    static const uint32_t strokes[] = {'|', '/', '-', '\\'};
    const item *item = game_item(ui->game, effect->item);
    point tiles[LINE_LIMIT];
    int steps = point_steps(effect->from, effect->at);
    if (steps == 0 || steps > LINE_LIMIT)
        return;
    int count = line_trace(&ui->game->board, effect->from, effect->at, steps, 0, tiles);
    uint32_t stroke = strokes[point_direction(effect->from, effect->at) % COUNT_OF(strokes)];
    style style = STYLE(ink_of(ui, effect), BOLD);
    for (int index = 0; index < count; index++) {
        if (effect->type == EFFECT_ARC)
            put_spark(ui, tiles[index], style, index + 1 < count ? stroke : 0, '*');
        else if (index == percent * count / 100)
            put_spark(ui, tiles[index], style, item->shape == SHAPE_LOB ? 'o' : stroke, 0);
    }
}

static bool is_reached(const ui *ui, const effect *effect, point centre, point tile)
{
    const board *board = &ui->game->board;
    if (!board_contains(board, tile) || point_tenths(centre, tile) > effect->radius ||
        (board_remembered_traits(board, tile) & TERRAIN_WALL) ||
        !line_is_clear(board, &board->remembered, centre, tile, TERRAIN_WALL))
        return false;
    if (effect->type != EFFECT_CONE)
        return true;
    charge cone = {
        .item = effect->item, .from = effect->from, .at = effect->at, .radius = effect->radius};
    return charge_reaches(ui->game, &cone, tile);
}

/* A white front, the item's own colour behind it, and smoke behind that. */
static void draw_burst(ui *ui, const effect *effect, int percent)
{
    point centre = effect->type == EFFECT_CONE ? effect->from : effect->at;
    int reach = effect->radius / 10 + 1;
    int front = (effect->radius + 30) * percent / 100;
    bool unicode = ui->canvas.unicode;
    for (int y = centre.y - reach; y <= centre.y + reach; y++)
        for (int x = centre.x - reach; x <= centre.x + reach; x++) {
            point tile = {x, y};
            if (!player_sees(ui->game, tile) || !is_reached(ui, effect, centre, tile))
                continue;
            int behind = front - point_tenths(centre, tile);
            uint32_t mark = behind < 10   ? (unicode ? U'█' : '#')
                            : behind < 20 ? (unicode ? U'▓' : '*')
                                          : (unicode ? U'░' : ':');
            colour ink = behind < 10   ? COLOUR_BRIGHT
                         : behind < 20 ? ink_of(ui, effect)
                                       : COLOUR_DARK_GREY;
            if (behind >= 0 && behind < 30)
                put_spark(ui, tile, STYLE(ink, BOLD), mark, mark);
        }
}

/* Over the head of whoever was hit. A small tile has room only for a flash. */
static void draw_wound(ui *ui, const effect *effect)
{
    const actor *who = game_actor(ui->game, effect->who);
    pen pen = map_pen(ui, who ? effects_look_back(ui->timeline, who).at : effect->at, 0);
    phrase number = phrase_of("%+d", -effect->hp_lost);
    pen.x +=
        frame_is_close(ui) ? clamp((pen.end - pen.x - text_columns(number.text)) / 2, 0, 4) : 1;
    map_write(&pen, STYLE(effect->ink, BOLD | REVERSE),
              frame_is_close(ui)    ? number.text
              : effect->hp_lost > 0 ? "-"
                                    : "+");
}

/* Whoever acts is lit up meanwhile. */
static void draw_effect(ui *ui, const effect *effect, int percent)
{
    if (effect->type == EFFECT_WOUND)
        draw_wound(ui, effect);
    else if (effect->type == EFFECT_BURST || effect->type == EFFECT_CONE)
        draw_burst(ui, effect, percent);
    else if (effect->type == EFFECT_BLOW)
        map_tint(ui, effect->at, 0, COLOUR_ON_FIRE);
    else
        draw_line(ui, effect, percent);
    if (effect->type != EFFECT_WOUND && effect->type != EFFECT_BURST &&
        player_sees(ui->game, effect->from))
        map_tint(ui, effect->from, 0, COLOUR_ON_AIM);
}

void effects_draw(ui *ui)
{
    int now = ui->timeline->now;
    LIST_EACH (const effect, each, ui->timeline->effects)
        if (now >= each->start && now < each->end)
            draw_effect(ui, each, (now - each->start) * 100 / (each->end - each->start));
}
