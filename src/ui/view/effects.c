/* The game has already finished the command when its animation starts. Each event becomes an
 * effect with a start and an end, drawn over the final scene; the floating numbers follow the
 * last. It all takes well under a second. */
#include "ui/view/effects.h"

#include "sim/actors/pack.h"
#include "sim/combat/charge.h"
#include "ui/describe/phrase.h"
#include "ui/view/frame.h"
#include "ui/view/map.h"

/* All in ms. A pace is for one tile. */
enum {
    FRAME = 25,
    LOB_PACE = 25,
    SHOT_PACE = 12,
    ARC_SPAN = 75,
    BURST_SPAN = 225,
    NUMBER_SPAN = 900,
    CHAIN_DELAY = 75,
    LATEST_START = 700, /* later effects all start together */
    RISE_AFTER = 300,   /* a number then floats up a row */
};

static int add_effect(timeline *timeline, effect effect, int span)
{
    effect.end = effect.start + span;
    LIST_PUSH(timeline->effects, effect);
    timeline->landed = effect.end > timeline->landed ? effect.end : timeline->landed;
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
    if (steps < 2 || item->shape == SHAPE_AROUND)
        return effect.start;
    bool flies = item->shape != SHAPE_SPOT && item->shape != SHAPE_CHAIN;
    effect.type = flies ? EFFECT_FLIGHT : EFFECT_ARC;
    return add_effect(timeline, effect,
                      flies ? steps * (item->shape == SHAPE_LOB ? LOB_PACE : SHOT_PACE) : ARC_SPAN);
}

static int schedule_event(const game *game, timeline *timeline, const game_event *event, int cue)
{
    effect effect = {.start = cue, .from = event->from, .at = event->at, .item = event->item};
    if (event->type == EVENT_USED && board_contains(&game->board, event->from))
        return schedule_use(game, timeline, effect);
    if (event->type == EVENT_ARC) {
        effect.type = EFFECT_ARC;
        return add_effect(timeline, effect, ARC_SPAN);
    }
    if (event->type == EVENT_BURST) {
        effect.type = EFFECT_BURST;
        effect.radius = event->amount;
        return add_effect(timeline, effect, BURST_SPAN) - BURST_SPAN + CHAIN_DELAY;
    }
    bool moves = event->rule.type == DC_EVENT_KILLED || event->rule.type == DC_EVENT_KNOCKBACK;
    if (event->type == EVENT_RULE && moves && event->seen &&
        !effects_hide(timeline, event->target)) {
        effect = (struct effect){.type = EFFECT_GHOST, .at = event->at, .who = event->target};
        add_effect(timeline, effect, cue);
    }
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
        if (event->seen || event->source_seen)
            cue = schedule_event(game, timeline, event, cue < LATEST_START ? cue : LATEST_START);
    }
    if (ui->animation)
        timeline->end = timeline->landed + (ui->journal.map.floaters.count > 0 ? NUMBER_SPAN : 0);
}

void effects_skip(timeline *timeline)
{
    timeline->effects.count = timeline->now = timeline->landed = timeline->end = 0;
}

int effects_next_tick(const timeline *timeline)
{
    if (timeline->now >= timeline->end)
        return NO_TICK;
    if (timeline->now < timeline->landed)
        return FRAME;
    int rise = timeline->landed + RISE_AFTER;
    return (timeline->now < rise ? rise : timeline->end) - timeline->now;
}

void effects_advance(timeline *timeline, int elapsed)
{
    if (elapsed >= timeline->end - timeline->now)
        effects_skip(timeline);
    else
        timeline->now += elapsed;
}

bool effects_hide(const timeline *timeline, dc_actor who)
{
    LIST_EACH (const effect, each, timeline->effects)
        if (each->type == EFFECT_GHOST && each->who == who && timeline->now < each->end)
            return true;
    return false;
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

/* A white front, the item's own colour behind it, and smoke behind that. Until the front comes,
 * whatever the burst will leave on the ground is hidden. */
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
            if (percent >= 0 && behind >= 0 && behind < 30)
                put_spark(ui, tile, STYLE(ink, BOLD), mark, mark);
            else if (behind < 0 && game_zone_at(ui->game, tile) && map_is_bare(ui->game, tile))
                map_put_terrain(ui, tile);
        }
}

static void draw_effect(ui *ui, const effect *effect, int now)
{
    if (now >= effect->end)
        return;
    int percent =
        now < effect->start ? -100 : (now - effect->start) * 100 / (effect->end - effect->start);
    const actor *ghost = game_actor(ui->game, effect->who);
    if (ghost)
        map_put(ui, effect->at, sprite_of_actor(ui, ghost));
    else if (effect->type == EFFECT_BURST || effect->type == EFFECT_CONE)
        draw_burst(ui, effect, percent);
    else if (effect->type != EFFECT_GHOST && percent >= 0)
        draw_line(ui, effect, percent);
}

/* Numbers never cover a creature, a thing or each other. */
typedef struct taken {
    point items[64];
    int32_t count;
} taken;

static bool has_room(const ui *ui, const taken *taken, point tile, int tiles)
{
    for (point at = tile; at.x < tile.x + tiles; at.x++) {
        const loot *loot = loot_at(ui->game, at);
        unsigned traits = board_remembered_traits(&ui->game->board, at);
        if (!frame_shows(ui, at) || !map_is_bare(ui->game, at) || (loot && loot->seen) ||
            (traits & (TERRAIN_SOLID | TERRAIN_WALL)) == TERRAIN_SOLID)
            return false;
        LIST_EACH (const point, each, *taken)
            if (point_equal(*each, at))
                return false;
    }
    return taken->count + tiles <= COUNT_OF(taken->items);
}

static void draw_floater(ui *ui, const floater *floater, bool risen, taken *taken)
{
    phrase text = floater->amount == 0
                      ? phrase_of("safe")
                      : phrase_of("%+d%s", floater->amount, floater->tone == TONE_TEAM ? "!" : "");
    int tiles = (text_columns(text.text) + 1) / TILE_COLUMNS;
    const point places[] = {{0, 0}, {0, -1},     {1 - tiles, -1}, {0, 1}, {1 - tiles, 1},
                            {1, 0}, {-tiles, 0}, {1, -1},         {1, 1}};
    style style =
        floater->tone == TONE_PLAIN ? PLAIN(COLOUR_BRIGHT) : tone_style((tone)floater->tone);
    style.attributes = BOLD;
    for (int turn = 0; turn < COUNT_OF(places); turn++) {
        point place = places[(turn + risen) % COUNT_OF(places)];
        point tile = {floater->at.x + place.x, floater->at.y + place.y};
        if (!has_room(ui, taken, tile, tiles))
            continue;
        for (int column = 0; text.text[column]; column++) {
            sprite digit = {.styles = {style, style}};
            digit.codes[column % TILE_COLUMNS] = (uint32_t)text.text[column];
            map_put(ui, (point){tile.x + column / TILE_COLUMNS, tile.y}, digit);
        }
        for (int index = 0; index < tiles; index++)
            taken->items[taken->count++] = (point){tile.x + index, tile.y};
        return;
    }
}

/* Without animation the numbers stay until the next command. Friendly fire gets room first. */
void effects_draw(ui *ui)
{
    const timeline *timeline = ui->timeline;
    taken taken = {.count = 0};
    for (int pass = 0; pass < 2; pass++)
        LIST_EACH (const effect, each, timeline->effects)
            if ((each->type == EFFECT_GHOST) == (pass == 0))
                draw_effect(ui, each, timeline->now);
    if (ui->animation && (timeline->now < timeline->landed || timeline->end == 0))
        return;
    for (int pass = 0; pass < 2; pass++)
        LIST_EACH (const floater, each, ui->journal.map.floaters)
            if ((each->tone == TONE_TEAM) == (pass == 0))
                draw_floater(ui, each, timeline->now >= timeline->landed + RISE_AFTER, &taken);
}
