/* Runs the scene again up to the last use of an item, forecasts that command under each mode, and
 * shows the forecasts side by side: a column for each mode, and a few rows for each victim. */
#include "modes/range/compare.h"

#include "sim/actors/actor.h"
#include "ui/pages/page.h"

enum { NAME_WIDTH = 14, LEAST_COLUMN = 10, MOST_COLUMN = 16 };

typedef struct comparison {
    page page;
    runner *before;           /* the scene as the throw was made */
    LIST(forecast) forecasts; /* by mode */
    LIST(dc_actor) victims;   /* under any of them */
    int first_mode, shown_modes;
} comparison;

/* The verb of a change that uses an item; otherwise -1. */
static int verb_of(const change *change)
{
    for (int verb = 0; verb < VERB_COUNT; verb++)
        if (verb_forms[verb].uses_item &&
            statement_begins(&(statement){.text = change->text}, verb_forms[verb].name))
            return verb;
    return -1;
}

static void add_victim(comparison *table, dc_actor who)
{
    LIST_EACH (const dc_actor, each, table->victims)
        if (*each == who)
            return;
    LIST_PUSH(table->victims, who);
}

/* Allies come first and enemies last, as in one forecast. */
static void forecast_all(comparison *table, command command)
{
    game *game = runner_game(table->before);
    int32_t in_force = dc_get_mode(game->world);
    for (int32_t mode = 0; mode < dc_count(game->world, DC_NAMES_MODE); mode++) {
        LIST_PUSH(table->forecasts, (forecast){0});
        dc_set_mode(game->world, mode);
        forecast_command(game, game_player(game), command, &table->forecasts.items[mode]);
    }
    dc_set_mode(game->world, in_force);
    for (side side = 0; side < SIDE_COUNT; side++)
        LIST_EACH (const forecast, each, table->forecasts)
            LIST_EACH (const victim, victim, each->victims)
                if (victim->side == side)
                    add_victim(table, victim->who);
}

static const victim *victim_in(const forecast *forecast, dc_actor who)
{
    LIST_EACH (const victim, each, forecast->victims)
        if (each->who == who)
            return each;
    return NULL;
}

/* Each of a victim's rows says one thing, or nothing. */
typedef phrase aspect(const dc_world *world, const victim *victim);

static phrase damage_aspect(const dc_world *world, const victim *victim)
{
    (void)world;
    if (!victim->harmed)
        return victim->healed ? phrase_of("+%d", victim->healed)
                              : phrase_of("%s", victim->reason >= 0 ? "safe" : "0");
    if (victim->fate != FATE_STANDS)
        return phrase_of("%d %s", -victim->damage, victim->fate == FATE_DOWNED ? "down" : "dies");
    return side_is_friendly(victim->side) ? phrase_of("%d %d%%", -victim->damage, victim->policy)
                                          : phrase_of("%d", -victim->damage);
}

static phrase push_aspect(const dc_world *world, const victim *victim)
{
    (void)world;
    int tiles = point_steps(victim->from, victim->lands);
    if (victim->falls_in != NO_REFERENCE)
        return phrase_of("falls in");
    return tiles ? phrase_of("push %d", tiles) : (phrase){""};
}

static phrase status_aspect(const dc_world *world, const victim *victim)
{
    if (victim->status_count == 0)
        return (phrase){""};
    return phrase_of("%s%s", dc_name(world, DC_NAMES_STATUS, victim->statuses[0].status),
                     victim->status_count > 1 ? "+" : "");
}

static phrase response_aspect(const dc_world *world, const victim *victim)
{
    (void)world;
    if (victim->response != RESPONSE_FORGIVES)
        return phrase_of("%s", victim->response == RESPONSE_TURNS ? "TURNS" : "");
    return phrase_of("hit %d/%d", victim->hits, victim->allowed);
}

static int column_width(const comparison *table, const sheet *sheet)
{
    int width = (sheet->area.width - NAME_WIDTH) / table->forecasts.count;
    return width < LEAST_COLUMN ? LEAST_COLUMN : width > MOST_COLUMN ? MOST_COLUMN : width;
}

static style victim_style(const victim *victim)
{
    if (victim->side == SIDE_HOSTILE)
        return PLAIN(COLOUR_TEXT);
    if (victim->fate != FATE_STANDS || victim->response == RESPONSE_TURNS)
        return STYLE(COLOUR_DANGER, BOLD);
    return PLAIN(victim->harmed ? COLOUR_WARNING : COLOUR_GOOD);
}

static bool has_aspect(const comparison *table, dc_actor who, aspect *read)
{
    LIST_EACH (const forecast, each, table->forecasts)
        if (victim_in(each, who) &&
            read(runner_game(table->before)->world, victim_in(each, who)).text[0])
            return true;
    return false;
}

static void write_aspect(const comparison *table, pen row, int width, dc_actor who, aspect *read)
{
    for (int shown = 0; shown < table->shown_modes; shown++) {
        const victim *found = victim_in(&table->forecasts.items[table->first_mode + shown], who);
        pen_column(&row, width, found ? victim_style(found) : PLAIN(COLOUR_DIM),
                   found ? read(runner_game(table->before)->world, found).text : "");
    }
}

static void write_victim(const comparison *table, sheet *sheet, dc_actor who)
{
    static aspect *const aspects[] = {damage_aspect, response_aspect, push_aspect, status_aspect};
    const game *game = runner_game(table->before);
    const actor *actor = game_actor(game, who);
    side side = actor_side(game, actor);
    const char *labels[COUNT_OF(aspects)] = {actor_name(game, actor),
                                             actor == game_player(game) ? "" : phrase_side(side)};
    for (int index = 0, rows = 0; index < COUNT_OF(aspects); index++) {
        if (!has_aspect(table, who, aspects[index]) || (index > 0 && side == SIDE_HOSTILE))
            continue;
        pen row = sheet_row(sheet);
        pen_column(&row, NAME_WIDTH - 1,
                   rows ? PLAIN(COLOUR_DIM) : STYLE(colour_of_side(side), BOLD),
                   phrase_of("%s%s", rows ? " " : "", labels[rows] ? labels[rows] : "").text);
        row.x++;
        write_aspect(table, row, column_width(table, sheet), who, aspects[index]);
        rows++;
    }
}

static void write_team_damage(const comparison *table, sheet *sheet)
{
    pen row = sheet_row(sheet);
    pen_column(&row, NAME_WIDTH, STYLE(COLOUR_TEAM, BOLD), "Team damage");
    for (int shown = 0; shown < table->shown_modes; shown++) {
        int64_t total = 0;
        LIST_EACH (const victim, each, table->forecasts.items[table->first_mode + shown].victims)
            total += side_is_friendly(each->side) && !each->is_user ? each->damage : 0;
        pen_column(&row, column_width(table, sheet), STYLE(total ? COLOUR_TEAM : COLOUR_GOOD, BOLD),
                   quantity_format(QUANTITY_NUMBER, total).text);
    }
}

/* The heading is drawn over the top row in view, so that it stays as the rest scrolls. */
static void write_head(const comparison *table, const sheet *sheet)
{
    const dc_world *world = runner_game(table->before)->world;
    pen head = pen_in(sheet->canvas, sheet->area, 0);
    pen_column(&head, NAME_WIDTH, PLAIN(COLOUR_DIM), "");
    for (int32_t mode = table->first_mode; mode < table->first_mode + table->shown_modes; mode++) {
        pen_column(&head, column_width(table, sheet) - 1,
                   STYLE(COLOUR_TITLE, mode == dc_get_mode(world) ? REVERSE : UNDERLINE),
                   dc_name(world, DC_NAMES_MODE, mode));
        pen_put(&head, PLAIN(COLOUR_DIM), ' ');
    }
}

static void write_table(page *self, sheet *sheet)
{
    comparison *table = (comparison *)self;
    int fit = (sheet->area.width - NAME_WIDTH) / column_width(table, sheet);
    table->shown_modes = fit < table->forecasts.count ? fit : table->forecasts.count;
    if (table->first_mode > table->forecasts.count - table->shown_modes)
        table->first_mode = table->forecasts.count - table->shown_modes;
    sheet_row(sheet);
    write_team_damage(table, sheet);
    sheet_gap(sheet);
    LIST_EACH (const dc_actor, each, table->victims)
        write_victim(table, sheet, *each);
    if (table->victims.count == 0)
        sheet_say(sheet, PLAIN(COLOUR_DIM), "It reaches nobody.");
    write_head(table, sheet);
}

static bool take_input(page *self, ui *ui, input input)
{
    comparison *table = (comparison *)self;
    int way = (int)ui_action(ui, input);
    if (way == EAST || (way == WEST && table->first_mode > 0))
        table->first_mode += way == EAST ? 1 : -1;
    return way == EAST || way == WEST;
}

static void hint(page *self, ui *ui, pen *pen)
{
    (void)ui;
    const comparison *table = (comparison *)self;
    if (table->shown_modes < table->forecasts.count)
        pen_hint(pen, "Left Right", "more modes");
    else
        pen_right(pen, PLAIN(COLOUR_DIM), "HP lost, and the policy's share");
}

static void release(page *self)
{
    comparison *table = (comparison *)self;
    LIST_EACH (forecast, each, table->forecasts)
        forecast_free(each);
    LIST_FREE(table->forecasts);
    LIST_FREE(table->victims);
    runner_free(table->before);
}

void compare_open(sandbox *box)
{
    int32_t last = box->changes.count - 1;
    while (last >= 0 && verb_of(&box->changes.items[last]) < 0)
        last--;
    if (last < 0) {
        ui_say(box->practice.ui, TONE_WARNING, "Throw, fire or cast something first.");
        return;
    }
    const change *use = &box->changes.items[last];
    comparison *made = page_open(
        box->practice.ui, sizeof *made, LAYOUT_TABS,
        phrase_of("%s: the forecast under every mode", phrase_capitalised(use->text).text).text);
    made->page.write = write_table;
    made->page.input = take_input;
    made->page.hints = hint;
    made->page.release = release;
    made->before = runner_new(&box->setup);
    sandbox_replay(box, made->before, last);
    command command;
    if (runner_read_command(made->before, use->text, &command))
        forecast_all(made, command);
}
