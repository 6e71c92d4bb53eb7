/* Faults in the campaign's content: its plan, and each district's route, stops and set pieces. */
#include <stdio.h>
#include <string.h>

#include "content/check.h"
#include "content/district.h"
#include "content/layout.h"

enum { PIECE_SIDE = 64 }; /* more than any cell's */

/* A district's content, and the first fault found in it. */
typedef struct survey {
    const content *content;
    const district *plan;
    content_fault *fault;
    bool on_boards;
} survey;

static bool blame_district(const survey *survey, const char *cause)
{
    return content_blame(survey->fault, TABLE_DISTRICT,
                         (int32_t)(survey->plan - survey->content->districts.items), cause);
}

static bool blame_piece(const survey *survey, const piece *piece, const char *cause)
{
    char text[sizeof survey->fault->cause];
    (void)snprintf(text, sizeof text, "in %s, %s", survey->plan->id, cause);
    return content_blame(survey->fault, TABLE_PIECE,
                         (int32_t)(piece - survey->content->pieces.items), text);
}

static bool is_known(const survey *survey, const piece *piece, char symbol)
{
    return symbol == ' ' || find_mark(survey->content, survey->plan, piece, symbol) ||
           plain_terrain(survey->content, survey->plan, symbol) != NO_REFERENCE;
}

/* The traits that a character may have, whichever of its terrains is drawn. */
static unsigned traits_of(const survey *survey, const piece *piece, char symbol)
{
    const terrain *terrains = survey->content->terrain.items;
    const map_mark *mark = find_mark(survey->content, survey->plan, piece, symbol);
    if (!mark)
        return terrains[plain_terrain(survey->content, survey->plan, symbol)].traits;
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

static bool check_piece(const survey *survey, const stop *stop, const piece *piece)
{
    point size = piece_size(piece);
    if (survey->on_boards && (size.x < 3 || size.y < 3))
        return blame_piece(survey, piece, "a board is at least 3 tiles each way");
    if (!survey->on_boards &&
        (size.x > survey->plan->cell_width - 2 || size.y > survey->plan->cell_height - 2))
        return blame_piece(survey, piece, "it must be 2 tiles smaller than a cell each way");
    point heart = NOWHERE;
    int hearts = 0;
    for (point at = {0, 0}; at.y < size.y; at.y++) {
        const char *row = piece->map.items[at.y];
        for (at.x = 0; row && row[at.x]; at.x++) {
            if (row[at.x] == '.' || row[at.x] == '#')
                continue;
            const map_mark *mark = find_mark(survey->content, survey->plan, piece, row[at.x]);
            if (!mark && !is_known(survey, piece, row[at.x]))
                return blame_piece(survey, piece,
                                   "its map has a character that is no mark or terrain");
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

static bool check_scatter(const survey *survey, const scatter_list *scatters)
{
    LIST_EACH (const scatter, each, *scatters)
        if (each->symbol[0] == ' ' || !is_known(survey, NULL, each->symbol[0]))
            return blame_district(survey, "`scatter` has a character that is no mark or terrain");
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

static const char *cell_fault(const content *content, const stop *stop)
{
    if (has_board_keys(content, stop) || stop->task == TASK_HOLD || stop->task == TASK_ESCORT)
        return "a stop of its route has a key or task for `boards` only, such as `enemies`, "
               "`turns` or `hold`; write `boards` for `route`";
    return NULL;
}

static const char *board_fault(const district *plan, const stop *stop)
{
    if (stop->task == TASK_HOLD && stop->turns == 0)
        return "the task `hold` needs `turns`";
    if (stop->task == TASK_ESCORT && stop->pieces.count == 0)
        return "the task `escort` needs a piece, with a heart to make for";
    if (stop->task == TASK_NONE && (!is_empty(&stop->enemies) || stop->waves.count > 0))
        return "a board with enemies or waves needs a task, such as `secure`";
    if (stop->may_lose > 0 && stop->task != TASK_ESCORT && stop->task != TASK_RESCUE)
        return "`may_lose` is for the tasks `escort` and `rescue`";
    if (stop->optional && (stop == plan->boards.items || stop[-1].optional || !stop->offer))
        return "an `optional` board needs an `offer`, and a board before it that is not optional";
    if (!stop->optional && (stop->offer || stop->chance < 100))
        return "`offer` and `chance` are for a board that is `optional`";
    return NULL;
}

static bool check_stop(const survey *survey, const stop *stop)
{
    const char *fault =
        survey->on_boards ? board_fault(survey->plan, stop) : cell_fault(survey->content, stop);
    if (fault)
        return blame_district(survey, fault);
    for (const char *symbol = stop->holds; *symbol; symbol++)
        if (!is_known(survey, NULL, *symbol))
            return blame_district(survey, "`holds` has a character that is no mark or terrain");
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
    const district *plan = survey->plan;
    const terrain *terrains = survey->content->terrain.items;
    random_stream random = {0};
    layout layout;
    dc_setting setting;
    int64_t value;
    LIST_EACH (const setting_order, each, plan->settings)
        if (!setting_order_read(each, &setting, &value))
            return blame_district(survey, "`settings` has a name that is no setting, or a value "
                                          "that it cannot take; `dangerclose rules` lists them");
    if (!survey->on_boards && plan->way == NO_REFERENCE)
        return blame_district(survey, "it needs `boards`, or a `route` and a `way`");
    if (!traits_are_open(terrains[plan->floor].traits) ||
        (!survey->on_boards && !traits_are_open(terrains[plan->way].traits)))
        return blame_district(survey, "its floor and way must be safe to walk on");
    if (traits_are_passable(terrains[plan->fill].traits))
        return blame_district(survey, "its fill must be solid or deadly");
    if (survey->on_boards)
        return check_stops(survey, &plan->boards);
    if (plan->route.count < 2 || !lay_out(plan, &random, &layout))
        return blame_district(survey, "its route needs 2 stops or more, and room to wind through "
                                      "its cells without running beside itself");
    return check_scatter(survey, &plan->scatter) && check_stops(survey, &plan->route) &&
           check_stops(survey, &plan->asides);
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

bool content_check_campaign(const content *content, content_fault *fault)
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
