/* Faults in the content that no single field shows. */
#include "content/content.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "content/district.h"
#include "core/dangerclose.h"

/* Fills in a fault, and returns false. */
static bool content_blame(content_fault *fault, int table, int32_t row, const char *cause)
{
    fault->table = table;
    fault->row = row;
    (void)snprintf(fault->cause, sizeof fault->cause, "%s", cause);
    return false;
}

/* Faults in the campaign's content: its plan, and each district's route, stops and
 * set pieces. */

enum { PIECE_SIDE = 64 }; /* more than any cell's */

/* A district's content, and the first fault found in it. */
typedef struct survey {
    const content *content;
    const district *district;
    content_fault *fault;
    bool on_boards;
} survey;

static bool blame_district(const survey *survey, const char *cause)
{
    return content_blame(survey->fault, TABLE_DISTRICT,
                         (int32_t)(survey->district - survey->content->districts.items), cause);
}

static bool blame_piece(const survey *survey, const piece *piece, const char *cause)
{
    char text[sizeof survey->fault->cause];
    (void)snprintf(text, sizeof text, "in %s, %s", survey->district->id, cause);
    return content_blame(survey->fault, TABLE_PIECE,
                         (int32_t)(piece - survey->content->pieces.items), text);
}

static bool is_known(const survey *survey, const piece *piece, char symbol)
{
    return symbol == ' ' || find_mark(survey->content, survey->district, piece, symbol) ||
           plain_terrain(survey->content, survey->district, symbol) != NO_REFERENCE;
}

/* The traits that a character may have, whichever of its terrains is drawn. */
static unsigned traits_of(const survey *survey, const piece *piece, char symbol)
{
    const terrain *terrains = survey->content->terrain.items;
    const map_mark *mark = find_mark(survey->content, survey->district, piece, symbol);
    if (!mark)
        return terrains[plain_terrain(survey->content, survey->district, symbol)].traits;
    unsigned traits = 0;
    LIST_EACH (const int32_t, each, mark->terrain)
        traits |= terrains[*each].traits;
    return traits;
}

/* A blank, as everything beyond the map is. */
static char symbol_at(const piece *piece, point at)
{
    const char *row = at.y >= 0 && at.y < piece->map.count ? piece->map.items[at.y] : NULL;
    return row && at.x >= 0 && (size_t)at.x < strlen(row) ? row[at.x] : ' ';
}

static bool leads_out(const survey *survey, const piece *piece, point at, uint64_t seen[PIECE_SIDE])
{
    point size = piece_size(piece);
    if (at.x < 0 || at.y < 0 || at.x >= size.x || at.y >= size.y)
        return true;
    char symbol = symbol_at(piece, at);
    if ((seen[at.y] >> at.x & 1) ||
        (symbol != ' ' && !traits_are_passable(traits_of(survey, piece, symbol))))
        return false;
    seen[at.y] |= UINT64_C(1) << at.x;
    for (int way = 0; way < DIRECTION_COUNT; way += 2)
        if (leads_out(survey, piece, point_step(at, way), seen))
            return true;
    return false;
}

/* Ways begin on any open side of a solid heart, so each must lead out. */
static bool heart_is_reachable(const survey *survey, const piece *piece, point heart)
{
    bool solid = !traits_are_open(traits_of(survey, piece, symbol_at(piece, heart)));
    if (!solid)
        return leads_out(survey, piece, heart, (uint64_t[PIECE_SIDE]){0});
    int sides = 0;
    for (int way = 0; way < DIRECTION_COUNT; way += 2) {
        point side = point_step(heart, way);
        char symbol = symbol_at(piece, side);
        if (symbol == ' ' || !traits_are_open(traits_of(survey, piece, symbol)))
            continue;
        if (!leads_out(survey, piece, side, (uint64_t[PIECE_SIDE]){0}))
            return false;
        sides++;
    }
    return sides > 0;
}

static bool needs_goal(const stop *stop)
{
    return stop->task == TASK_WORK || stop->task == TASK_BREACH;
}

static bool needs_heart(const stop *stop)
{
    return needs_goal(stop) || stop->task == TASK_ESCORT;
}

static bool check_heart(const survey *survey, const stop *stop, const piece *piece, point heart)
{
    unsigned traits = traits_of(survey, piece, symbol_at(piece, heart));
    if (needs_goal(stop) && !(traits & TERRAIN_GOAL))
        return blame_piece(survey, piece,
                           "its task is `work` or `breach`, but its heart is no goal terrain");
    if ((!survey->on_boards || stop->task == TASK_ESCORT) && !needs_goal(stop) &&
        !traits_are_open(traits))
        return blame_piece(survey, piece, "its heart must be open ground");
    return survey->on_boards || heart_is_reachable(survey, piece, heart) ||
           blame_piece(survey, piece, "no straight steps lead from its heart to its edge");
}

static bool blame_tile(const survey *survey, const piece *piece, point at)
{
    char cause[sizeof survey->fault->cause];
    char symbol = piece->map.items[at.y][at.x];
    return blame_piece(survey, piece,
                       text_format(cause, sizeof cause,
                                   "the '%c' at row %d, column %d of its map is no mark or terrain",
                                   symbol, at.y + 1, at.x + 1));
}

static bool check_piece(const survey *survey, const stop *stop, const piece *piece)
{
    point size = piece_size(piece);
    if (survey->on_boards && (size.x < 3 || size.y < 3))
        return blame_piece(survey, piece, "a board is at least 3 tiles each way");
    if (!survey->on_boards &&
        (size.x > survey->district->cell_width - 2 || size.y > survey->district->cell_height - 2))
        return blame_piece(survey, piece, "it must be 2 tiles smaller than a cell each way");
    point heart = NOWHERE;
    int hearts = 0;
    for (point at = {0, 0}; at.y < size.y; at.y++) {
        const char *row = piece->map.items[at.y];
        for (at.x = 0; row && row[at.x]; at.x++) {
            if (row[at.x] == '.' || row[at.x] == '#')
                continue;
            const map_mark *mark = find_mark(survey->content, survey->district, piece, row[at.x]);
            if (!mark && !is_known(survey, piece, row[at.x]))
                return blame_tile(survey, piece, at);
            if (mark && mark->landmark == LANDMARK_HEART && row[at.x] != ' ') {
                heart = at;
                hearts++;
            }
        }
    }
    if (hearts == 0 && survey->on_boards && !needs_heart(stop))
        return true;
    if (hearts != 1)
        return blame_piece(survey, piece, "its map needs exactly one heart, such as @");
    return check_heart(survey, stop, piece, heart);
}

static bool blame_symbol(const survey *survey, const char *key, char symbol)
{
    char cause[sizeof survey->fault->cause];
    return blame_district(
        survey,
        text_format(cause, sizeof cause, "the '%c' in `%s` is no mark or terrain", symbol, key));
}

static bool check_scatter(const survey *survey, const scatter_list *scatters)
{
    LIST_EACH (const scatter, each, *scatters)
        if (each->symbol[0] == ' ' || !is_known(survey, NULL, each->symbol[0]))
            return blame_symbol(survey, "scatter", each->symbol[0]);
    return true;
}

static bool is_empty(const crowd *crowd)
{
    return crowd->creatures.count + crowd->any.count == 0;
}

/* Whether any of the keys from `width` on, which are a board's, is not at its preset. */
static bool has_board_keys(const content *content, const stop *given)
{
    schema keys = stop_schema;
    stop plain;
    schema_preset(&stop_schema, &plain);
    for (; keys.fields->offset != offsetof(stop, width); keys.fields++)
        keys.field_count--;
    LIST_EACH (const wave, each, given->waves)
        if (each->turn > 0 || each->from_breach)
            return true;
    return schema_hash(0, &keys, given, content_namer, content) !=
           schema_hash(0, &keys, &plain, content_namer, content);
}

static const char *board_fault(const district *district, const stop *stop)
{
    if (stop->task == TASK_HOLD && stop->turns == 0)
        return "the task `hold` needs `turns`";
    if (stop->task == TASK_ESCORT && stop->pieces.count == 0)
        return "the task `escort` needs a piece, with a heart to make for";
    if (stop->task == TASK_NONE && (!is_empty(&stop->enemies) || stop->waves.count > 0))
        return "a board with enemies or waves needs a task, such as `secure`";
    if (stop->may_lose > 0 && stop->task != TASK_ESCORT && stop->task != TASK_RESCUE)
        return "`may_lose` is for the tasks `escort` and `rescue`";
    if (stop->optional && (stop == district->boards.items || stop[-1].optional || !stop->offer))
        return "an `optional` board needs an `offer`, and a board before it that is not optional";
    if (!stop->optional && (stop->offer || stop->chance < 100))
        return "`offer` and `chance` are for a board that is `optional`";
    return NULL;
}

/* Whom a board's task is about. Without one of them it would be done as soon as it began. */
static bool is_subject(const creature *kind, task task)
{
    if (task == TASK_SLAY)
        return creature_is_quarry(kind);
    if (task == TASK_RESCUE)
        return kind->side != SIDE_HOSTILE && kind->part.begins_with != NO_REFERENCE;
    return kind->side == SIDE_FRIEND || kind->side == SIDE_NEUTRAL;
}

static bool crowd_has_subject(const survey *survey, const stop *stop, const crowd *crowd)
{
    const creature *kinds = survey->content->creatures.items;
    bool found = false;
    LIST_EACH (const rating, each, crowd->creatures)
        found |= each->value > 0 && is_subject(&kinds[each->of], (task)stop->task);
    LIST_EACH (const int32_t, each, crowd->any)
        found |= is_subject(&kinds[*each], (task)stop->task);
    return found;
}

static bool marks_have_subject(const survey *survey, const stop *stop, const piece *piece,
                               const char *symbols)
{
    for (; symbols && *symbols; symbols++) {
        const map_mark *mark = find_mark(survey->content, survey->district, piece, *symbols);
        if (mark && crowd_has_subject(survey, stop, &mark->crowd))
            return true;
    }
    return false;
}

/* Whichever of its pieces is drawn. */
static bool board_has_subject(const survey *survey, const stop *stop)
{
    bool found = crowd_has_subject(survey, stop, &stop->enemies) ||
                 crowd_has_subject(survey, stop, &stop->people) ||
                 marks_have_subject(survey, stop, NULL, stop->holds);
    LIST_EACH (const scatter, each, stop->scatter)
        found |= marks_have_subject(survey, stop, NULL, each->symbol);
    LIST_EACH (const wave, each, stop->waves)
        found |= stop->task == TASK_SLAY && crowd_has_subject(survey, stop, &each->crowd);
    LIST_EACH (const int32_t, each, stop->pieces) {
        const piece *piece = &survey->content->pieces.items[*each];
        bool is_drawn = found;
        LIST_EACH (char *const, row, piece->map)
            is_drawn |= marks_have_subject(survey, stop, piece, *row);
        if (!is_drawn)
            return false;
    }
    return found || stop->pieces.count > 0;
}

static const char *subject_fault(const survey *survey, const stop *stop)
{
    const char *fault =
        stop->task == TASK_SLAY     ? "the task `slay` needs an enemy that is `unique`"
        : stop->task == TASK_RESCUE ? "the task `rescue` needs someone who `begins_with` a wound"
        : stop->task == TASK_ESCORT ? "the task `escort` needs a friend or a neutral to escort"
                                    : NULL;
    return fault && !board_has_subject(survey, stop) ? fault : NULL;
}

static bool check_stop(const survey *survey, const stop *stop)
{
    const char *fault = survey->on_boards ? board_fault(survey->district, stop) : NULL;
    if (!fault && survey->on_boards)
        fault = subject_fault(survey, stop);
    if (!survey->on_boards && (has_board_keys(survey->content, stop) || stop->task == TASK_HOLD ||
                               stop->task == TASK_ESCORT))
        fault = "a stop of its route has a key or task for `boards` only, such as `enemies`, "
                "`turns` or `hold`; write `boards` for `route`";
    if (fault)
        return blame_district(survey, fault);
    for (const char *symbol = stop->holds; *symbol; symbol++)
        if (!is_known(survey, NULL, *symbol))
            return blame_symbol(survey, "holds", *symbol);
    if (needs_goal(stop) && stop->pieces.count == 0)
        return blame_district(survey,
                              "the task `work` or `breach` needs a piece, with something to work");
    if (stop->task != TASK_NONE && !stop->label[0])
        return blame_district(survey, "a stop with a task needs a label");
    LIST_EACH (const int32_t, each, stop->pieces)
        if (!check_piece(survey, stop, &survey->content->pieces.items[*each]))
            return false;
    return check_scatter(survey, &stop->scatter);
}

static bool check_stops(const survey *survey, const stop_list *stops)
{
    LIST_EACH (const stop, each, *stops)
        if (!check_stop(survey, each))
            return false;
    return true;
}

static bool check_district(const survey *survey)
{
    const district *district = survey->district;
    const terrain *terrains = survey->content->terrain.items;
    random_stream random = {0};
    layout layout;
    dc_setting setting;
    int64_t value;
    LIST_EACH (const setting_order, each, district->settings)
        if (!setting_order_read(each, &setting, &value))
            return blame_district(survey, "`settings` has a name that is no setting, or a value "
                                          "that it cannot take; `dangerclose rules` lists them");
    if (!survey->on_boards && district->way == NO_REFERENCE)
        return blame_district(survey, "it needs `boards`, or a `route` and a `way`");
    if (!traits_are_open(terrains[district->floor].traits) ||
        (!survey->on_boards && !traits_are_open(terrains[district->way].traits)))
        return blame_district(survey, "its floor and way must be safe to walk on");
    if (traits_are_passable(terrains[district->fill].traits))
        return blame_district(survey, "its fill must be solid or deadly");
    if (survey->on_boards)
        return check_stops(survey, &district->boards);
    if (district->route.count < 2 || !lay_out(district, &random, &layout))
        return blame_district(survey, "its route needs 2 stops or more, and room to wind through "
                                      "its cells without running beside itself");
    return check_scatter(survey, &district->scatter) && check_stops(survey, &district->route) &&
           check_stops(survey, &district->asides);
}

/* However the player chooses, each stage must have a district left. */
static bool may_run_dry(const campaign_plan *plan, const stage *last)
{
    int32_t taken = 0;
    for (const stage *earlier = plan->stages.items; earlier < last; earlier++) {
        bool shares = false;
        LIST_EACH (const int32_t, each, earlier->districts)
            shares |= references_hold(&last->districts, *each);
        taken += shares;
    }
    return taken >= last->districts.count;
}

static const char *choices_fault(const content *content)
{
    const campaign_plan *plan = &content->campaign;
    LIST_EACH (const stage, each, plan->stages)
        if (may_run_dry(plan, each))
            return each->districts.count == 1
                       ? "the campaign lists a district twice"
                       : "a stage needs more districts than the stages before it can take away";
    LIST_EACH (const int32_t, each, plan->heroes)
        if (content->heroes.items[*each].squad.count > plan->squad_limit)
            return "a hero's squad is larger than the `squad_limit`";
        else if (plan->recruits.count > 0 &&
                 content->heroes.items[*each].squad.count > SQUAD_CHOICES)
            return "a hero's squad may be 6 at most, where there are `recruits` to pick from";
    return NULL;
}

static bool are_all(const content *content, const reference_list *items, item_class class)
{
    LIST_EACH (const int32_t, each, *items)
        if (content->items.items[*each].class != (int32_t) class)
            return false;
    return true;
}

static const char *rewards_fault(const content *content)
{
    const campaign_plan *plan = &content->campaign;
    bool are_grenades = are_all(content, &plan->rewards.grenades, CLASS_GRENADE);
    LIST_EACH (const int32_t, each, plan->heroes)
        are_grenades &= are_all(content, &content->heroes.items[*each].grenades, CLASS_GRENADE);
    if (!are_grenades)
        return "the `grenades` of the rewards and of each hero need `class: grenade`";
    return are_all(content, &plan->rewards.fittings, CLASS_GEAR)
               ? NULL
               : "the `fittings` of the rewards need `class: gear`";
}

static const char *plan_fault(const content *content)
{
    const campaign_plan *plan = &content->campaign;
    if (plan->difficulty == NO_REFERENCE || plan->heroes.count == 0 || plan->exit == NO_REFERENCE ||
        plan->coin == NO_REFERENCE || !campaign_has_districts(content))
        return "`campaign` needs a difficulty, a hero, an exit, a coin and districts";
    if (content->terrain.items[plan->exit].traits != TERRAIN_EXIT)
        return "the campaign's exit must be terrain whose only trait is `exit`";
    if (plan->levels.count >= LEVEL_LIMIT)
        return "the campaign may have 100 levels at most";
    return choices_fault(content) ? choices_fault(content) : rewards_fault(content);
}

static bool content_check_campaign(const content *content, content_fault *fault)
{
    bool has_campaign = content->districts.count > 0;
    if (has_campaign && plan_fault(content))
        return content_blame(fault, TABLE_DISTRICT, NO_REFERENCE, plan_fault(content));
    for (int32_t row = 0; row < content->pieces.count; row++) {
        point size = piece_size(&content->pieces.items[row]);
        if (size.x < 1 || size.y > CELL_SIDE_LIMIT)
            return content_blame(fault, TABLE_PIECE, row, "its map needs from 1 to 48 rows");
    }
    LIST_EACH (const district, each, content->districts)
        if (!check_district(&(survey){content, each, fault, district_has_boards(each)}))
            return false;
    return true;
}

/* The tables */

enum { TERRAIN_LIMIT = GRID_NOTHING };

static const char *terrain_fault(const content *content, int32_t row)
{
    const terrain *terrain = &content->terrain.items[row];
    if (row >= TERRAIN_LIMIT)
        return "there may be 255 kinds of terrain at most";
    if (terrain->symbol[0] && content_terrain_of(content, terrain->symbol[0]) != row)
        return "another terrain has this symbol";
    if (terrain->symbol[0] == '@')
        return "the symbol @ stands for the player";
    if ((terrain->traits & TERRAIN_WALL) && !(terrain->traits & TERRAIN_SOLID))
        return "a wall must be solid too";
    if ((terrain->traits & (TERRAIN_DOOR | TERRAIN_GOAL)) && terrain->worked == NO_REFERENCE)
        return "a door or goal needs `worked`, the terrain that it becomes";
    bool stays = terrain->broken.burst != NO_REFERENCE && terrain->broken.becomes == NO_REFERENCE;
    LIST_EACH (const reaction, each, terrain->touched_by)
        stays |= each->burst != NO_REFERENCE && each->becomes == NO_REFERENCE;
    return stays ? "ground that bursts must become something else, or it would burst for ever"
                 : NULL;
}

static const char *zone_fault(const content *content, int32_t row)
{
    const zone_kind *zone = &content->zones.items[row];
    if (zone->spreads && (zone->effect == NO_REFERENCE ||
                          content->items.items[zone->effect].element == NO_REFERENCE))
        return "a zone that spreads needs an effect with an element";
    return NULL;
}

static const char *item_fault(const content *content, int32_t row)
{
    const item *item = &content->items.items[row];
    if (item->class == CLASS_GRENADE && item->shape != SHAPE_LOB)
        return "a grenade needs `shape: lob`";
    if (item->class == CLASS_WEAPON && item->shape == SHAPE_SELF)
        return "a weapon needs a shape that reaches someone else";
    if (item->fuse > 0 && item->shape != SHAPE_LOB)
        return "only something lobbed can have a fuse";
    if ((item->shape == SHAPE_AROUND || item->shape == SHAPE_CHAIN) && item->radius == 0)
        return "this shape needs a radius";
    if ((item->traits & (ITEM_LEAPS | ITEM_SEIZES)) && item->shape != SHAPE_TOUCH)
        return "what leaps or seizes needs `shape: touch`";
    if (item->statuses.count > DC_MAX_HIT_STATUSES)
        return "an item may bring 8 statuses at most";
    return NULL;
}

static const char *creature_fault(const content *content, int32_t row)
{
    const creature *creature = &content->creatures.items[row];
    if (creature->stats.hp < 1)
        return "a creature needs at least 1 hp";
    if (creature->stats.move_time < 0 || creature->stats.attack_time < 0)
        return "a creature's times cannot be negative";
    if (creature->becomes != NO_REFERENCE && creature->becomes_below == 0)
        return "`becomes` needs `becomes_below`, a share of its HP";
    return NULL;
}

static bool check_table(const content *content, int table,
                        const char *(*fault_of)(const struct content *, int32_t),
                        content_fault *fault)
{
    for (int32_t row = 0; row < content_count(content, table); row++)
        if (fault_of(content, row))
            return content_blame(fault, table, row, fault_of(content, row));
    return true;
}

static bool check_basics(const content *content, content_fault *fault)
{
    const basics *basics = &content->basics;
    if (basics->floor == NO_REFERENCE || basics->wall == NO_REFERENCE ||
        basics->unarmed == NO_REFERENCE || basics->collision == NO_REFERENCE)
        return content_blame(fault, TABLE_TERRAIN, NO_REFERENCE, "the content has no `basics`");
    if (content->terrain.items[basics->floor].traits & (TERRAIN_SOLID | TERRAIN_DEADLY))
        return content_blame(fault, TABLE_TERRAIN, basics->floor,
                             "the basic floor must be safe to walk on");
    if (content->items.items[basics->unarmed].shape != SHAPE_TOUCH)
        return content_blame(fault, TABLE_ITEM, basics->unarmed,
                             "the unarmed blow needs `shape: touch`");
    return true;
}

bool content_check(const content *content, content_fault *fault)
{
    return check_basics(content, fault) &&
           check_table(content, TABLE_TERRAIN, terrain_fault, fault) &&
           check_table(content, TABLE_ZONE, zone_fault, fault) &&
           check_table(content, TABLE_ITEM, item_fault, fault) &&
           check_table(content, TABLE_CREATURE, creature_fault, fault) &&
           content_check_campaign(content, fault);
}

/* A search through what the ground may turn into while bursts go on. Its places are the kinds of
 * terrain, and after them the kinds of zone. */
typedef struct chain_search {
    const content *content;
    const bool *bursts_with; /* for each element, whether some reaction's burst has it */
    bool *seen;
    int32_t start;
} chain_search;

static const reaction_list *touches_of(const content *content, int32_t place)
{
    int32_t zone = place - content->terrain.count;
    return zone < 0 ? &content->terrain.items[place].touched_by
                    : &content->zones.items[zone].touched_by;
}

static bool leads_back(const chain_search *search, const reaction *reaction);

static bool goes_on(const chain_search *search, int32_t place, bool must_burst)
{
    const content *content = search->content;
    const reaction *broken =
        place < content->terrain.count ? &content->terrain.items[place].broken : NULL;
    LIST_EACH (const reaction, each, *touches_of(content, place))
        if (search->bursts_with[each->element] && (!must_burst || each->burst != NO_REFERENCE) &&
            leads_back(search, each))
            return true;
    return broken && (!must_burst || broken->burst != NO_REFERENCE) && leads_back(search, broken);
}

static bool reaches_start(const chain_search *search, int32_t row, int32_t first_place)
{
    int32_t place = first_place + row;
    if (row == NO_REFERENCE || search->seen[place])
        return false;
    search->seen[place] = true;
    return place == search->start || goes_on(search, place, false);
}

static bool leads_back(const chain_search *search, const reaction *reaction)
{
    const content *content = search->content;
    int32_t laid =
        reaction->burst == NO_REFERENCE ? NO_REFERENCE : content->items.items[reaction->burst].zone;
    return reaches_start(search, reaction->becomes, 0) ||
           reaches_start(search, reaction->zone, content->terrain.count) ||
           reaches_start(search, laid, content->terrain.count);
}

static void note_element(const content *content, const reaction *reaction, bool *bursts_with)
{
    if (reaction->burst != NO_REFERENCE &&
        content->items.items[reaction->burst].element != NO_REFERENCE)
        bursts_with[content->items.items[reaction->burst].element] = true;
}

/* The first place that bursts and can turn into itself again, or NO_REFERENCE. */
static int32_t find_endless_ground(const content *content)
{
    int32_t places = content->terrain.count + content->zones.count;
    int32_t found = NO_REFERENCE;
    bool bursts_with[DC_MAX_NAMES] = {0};
    LIST_EACH (const terrain, each, content->terrain)
        note_element(content, &each->broken, bursts_with);
    for (int32_t place = 0; place < places; place++)
        LIST_EACH (const reaction, each, *touches_of(content, place))
            note_element(content, each, bursts_with);
    for (int32_t place = 0; place < places && found == NO_REFERENCE; place++) {
        const chain_search search = {content, bursts_with, allocate((size_t)places * sizeof(bool)),
                                     place};
        found = goes_on(&search, place, true) ? place : NO_REFERENCE;
        free(search.seen);
    }
    return found;
}

static const char *endless_death(const content *content, int32_t row)
{
    const creature *creature = &content->creatures.items[row];
    if (creature->on_death == NO_REFERENCE)
        return NULL;
    const item *burst = &content->items.items[creature->on_death];
    LIST_EACH (const rating, each, burst->summons)
        if (each->of == row && each->value > 0 && burst->amount >= creature->stats.hp &&
            !(burst->traits & ITEM_HELPFUL))
            return "its `on_death` summons it and kills it, so it would burst for ever; summon "
                   "another creature";
    return NULL;
}

static const char *endless_ladder(const content *content, int32_t row)
{
    const difficulty *rungs = content->difficulties.items;
    int32_t below = rungs[row].after;
    for (int32_t steps = content->difficulties.count; steps > 0 && below != NO_REFERENCE; steps--) {
        if (below == row)
            return "its `after` leads back to itself, so no win could open it; name an easier "
                   "difficulty, or write `after: none`";
        below = rungs[below].after;
    }
    return NULL;
}

bool content_check_chains(const content *content, content_fault *fault)
{
    static const char cause[] = "it bursts and comes back, so it would burst for ever; make it "
                                "become something that does not turn into it";
    int32_t place = find_endless_ground(content);
    if (place >= content->terrain.count)
        return content_blame(fault, TABLE_ZONE, place - content->terrain.count, cause);
    if (place != NO_REFERENCE)
        return content_blame(fault, TABLE_TERRAIN, place, cause);
    return check_table(content, TABLE_CREATURE, endless_death, fault) &&
           check_table(content, TABLE_DIFFICULTY, endless_ladder, fault);
}

/* A key that needs another to take effect. */
typedef struct dependence {
    const char *key;
    bool is_idle;
    const char *why;
} dependence;

static const char *first_idle(const dependence *each, const char *key)
{
    for (; each->key; each++)
        if (each->is_idle && text_equal(each->key, key))
            return each->why;
    return NULL;
}

static const char *idle_in_item(const item *item, const char *key)
{
    bool has_area =
        item->shape == SHAPE_LOB || item->shape == SHAPE_AROUND || item->shape == SHAPE_CHAIN;
    const dependence dependences[] = {
        {"jumps", item->jumps > 0 && item->shape != SHAPE_CHAIN, "without `shape: chain`"},
        {"scatter", item->scatter > 0 && item->shape != SHAPE_LOB, "without `shape: lob`"},
        {"radius", item->radius > 0 && item->class == CLASS_WEAPON && !has_area,
         "without a `shape` of lob, around or chain"},
        {"immunity", item->immunity > 0 && item->cures.count == 0, "without `cures`"},
        {"worn", item->class != CLASS_GEAR, "without `class: gear`"},
        {"perk", item->perk != NO_REFERENCE && item->class != CLASS_GEAR, "without `class: gear`"},
        {0},
    };
    return first_idle(dependences, key);
}

static const char *idle_in_creature(const creature *creature, const char *key)
{
    bool wants = creature->part.wants != NO_REFERENCE;
    const dependence dependences[] = {
        {"becomes_below", creature->becomes_below > 0 && creature->becomes == NO_REFERENCE,
         "without `becomes`"},
        {"part.thanks", !wants, "without `wants`"},
        {"part.reward", creature->part.reward.count > 0 && !wants, "without `wants`"},
        {0},
    };
    return first_idle(dependences, key);
}

static const char *idle_in_terrain(const terrain *terrain, const char *key)
{
    const dependence dependences[] = {
        {"toil", terrain->toil > 0 && terrain->worked == NO_REFERENCE, "without `worked`"},
        {"broken.element", terrain->broken.element != NO_REFERENCE,
         "under `broken`; write `touched_by: {ELEMENT: ...}`"},
        {"broken.conducts", terrain->broken.conducts > 0,
         "under `broken`; write it under `touched_by`"},
        {0},
    };
    return first_idle(dependences, key);
}

static const char *idle_in_district(const district *district, const char *key)
{
    bool on_boards = district_has_boards(district);
    const dependence dependences[] = {
        {"asides", on_boards, "on `boards`; write a board with `optional: yes`"},
        {"scatter", on_boards, "on `boards`; write it under each board"},
        {"tide_after", on_boards, "on `boards`; write the campaign's `board_tide`"},
        {"tide_every", on_boards, "on `boards`; write the campaign's `board_tide`"},
        {"columns", on_boards, "on `boards`; write each board's `width`"},
        {"rows", on_boards, "on `boards`; write each board's `height`"},
        {"rooms", on_boards, "on `boards`; write each board's `pieces`"},
        {"way_width", on_boards, "on `boards`, which no way joins; leave it out"},
        {"loops", on_boards, "on `boards`, which no way joins; leave it out"},
        {"cell_width", on_boards, "on `boards`; write each board's `width`"},
        {"cell_height", on_boards, "on `boards`; write each board's `height`"},
        {0},
    };
    return first_idle(dependences, key);
}

const char *content_idle_key(const content *content, int table, int32_t row, const char *key)
{
    switch (table) {
    case TABLE_ITEM:
        return idle_in_item(&content->items.items[row], key);
    case TABLE_CREATURE:
        return idle_in_creature(&content->creatures.items[row], key);
    case TABLE_DISTRICT:
        return idle_in_district(&content->districts.items[row], key);
    case TABLE_TERRAIN:
        return idle_in_terrain(&content->terrain.items[row], key);
    default:
        return NULL;
    }
}
