/* Runs the scene again up to the last use of an item, and forecasts that command under each mode.
 * The list has a row for each mode, and the sheet tells the chosen one in full. */
#include "modes/range.h"

#include "sim/actor.h"
#include "ui/page.h"
#include "ui/phrase.h"

#define MODE_COLUMNS "%-16.15s%-6s"

enum { NAME_WIDTH = 16, LISTED_VICTIMS = 5 };

typedef struct comparison {
    page page;
    runner *before;           /* the scene as the throw was made */
    LIST(forecast) forecasts; /* by mode */
    LIST(dc_actor) listed;    /* the first who are not enemies, under any of them */
} comparison;

static bool uses_an_item(const change *change)
{
    for (int verb = 0; verb < VERB_COUNT; verb++)
        if (verb_forms[verb].uses_item &&
            statement_begins(&(statement){.text = change->text}, verb_forms[verb].name))
            return true;
    return false;
}

/* Those that the world lacks. A role goes by its name, and one that nobody here has is left out. */
static void borrow_modes(dc_world *world, const dc_world *lender)
{
    for (int32_t mode = 0; lender && mode < dc_count(lender, DC_NAMES_MODE); mode++) {
        dc_mode_def def;
        int32_t kept = 0;
        dc_get_mode_def(lender, mode, &def, sizeof def);
        for (int32_t index = 0; index < def.role_count; index++) {
            dc_role_rows rows = def.roles[index];
            rows.role = dc_find(world, DC_NAMES_ROLE, dc_name(lender, DC_NAMES_ROLE, rows.role));
            if (rows.role != DC_NONE)
                def.roles[kept++] = rows;
        }
        def.role_count = kept;
        if (dc_find(world, DC_NAMES_MODE, def.name) == DC_NONE)
            dc_define_mode(world, &def, &(int32_t){0});
    }
}

static void borrow_from_campaigns(game *game, shelf *shelf)
{
    const game_data *own = shelf_find(shelf, game->content);
    for (int32_t index = 0; own && index < own->layers.campaigns.count; index++) {
        const game_data *data =
            shelf_get(shelf, own->layers.campaigns.items[index].id, NULL, &(problem){0});
        borrow_modes(game->world, data ? data->rules : NULL);
        borrow_modes(game->world, data ? data->first_rules : NULL);
    }
}

static void list_victims(comparison *table, const forecast *forecast)
{
    LIST_EACH (const victim, victim, forecast->victims) {
        bool is_new = victim->side != SIDE_HOSTILE;
        LIST_EACH (const dc_actor, each, table->listed)
            is_new &= *each != victim->who;
        if (is_new && table->listed.count < LISTED_VICTIMS)
            LIST_PUSH(table->listed, victim->who);
    }
}

static phrase loss_of(const victim *victim)
{
    if (!victim)
        return (phrase){""};
    if (!victim->harmed)
        return victim->healed ? phrase_of("+%d", victim->healed)
                              : phrase_of("%s", victim->reason >= 0 ? "safe" : "0");
    return phrase_of("%d%s", -victim->damage,
                     victim->fate == FATE_KILLED          ? " dies"
                     : victim->fate == FATE_DOWNED        ? " down"
                     : victim->response == RESPONSE_TURNS ? " TURNS"
                                                          : "");
}

static void add_heading(comparison *table, const game *game)
{
    phrase row = phrase_of(" " MODE_COLUMNS, "Mode", "Team");
    LIST_EACH (const dc_actor, each, table->listed)
        row = phrase_of("%s%-10.9s", row.text,
                        phrase_capitalised(actor_name(game, game_actor(game, *each))).text);
    page_add_heading(&table->page, row.text);
}

static void add_mode(comparison *table, const dc_world *world, int32_t mode)
{
    const forecast *forecast = &table->forecasts.items[mode];
    int64_t total = 0;
    LIST_EACH (const victim, each, forecast->victims)
        total += side_is_friendly(each->side) && !each->is_user ? each->damage : 0;
    phrase row = phrase_of(MODE_COLUMNS, dc_name(world, DC_NAMES_MODE, mode),
                           quantity_format(QUANTITY_NUMBER, total).text);
    LIST_EACH (const dc_actor, each, table->listed)
        row = phrase_of("%s%-10s", row.text, loss_of(forecast_victim(forecast, *each)).text);
    page_add(&table->page, row.text, mode)->style = PLAIN(forecast->grave     ? COLOUR_DANGER
                                                          : forecast->at_risk ? COLOUR_WARNING
                                                                              : COLOUR_GOOD);
}

static void forecast_all(comparison *table, game *game, command command)
{
    int32_t in_force = dc_get_mode(game->world);
    for (int32_t mode = 0; mode < dc_count(game->world, DC_NAMES_MODE); mode++) {
        LIST_PUSH(table->forecasts, (forecast){0});
        dc_set_mode(game->world, mode);
        forecast_command(game, game_player(game), command, &table->forecasts.items[mode]);
        list_victims(table, &table->forecasts.items[mode]);
    }
    dc_set_mode(game->world, in_force);
    add_heading(table, game);
    for (int32_t mode = 0; mode < table->forecasts.count; mode++)
        add_mode(table, game->world, mode);
    page_point_at(&table->page, in_force);
}

static void write_victim(sheet *sheet, const game *game, const victim *victim)
{
    style plain = PLAIN(COLOUR_TEXT);
    int tiles = point_steps(victim->from, victim->lands);
    sheet_label(sheet, NAME_WIDTH, STYLE(colour_of_side(victim->side), BOLD),
                phrase_capitalised(actor_name(game, game_actor(game, victim->who))).text);
    sheet_more(sheet, plain, "%s", loss_of(victim).text);
    if (victim->harmed && side_is_friendly(victim->side))
        sheet_more(sheet, plain, ", takes %s", phrase_share(sheet->canvas, victim->policy).text);
    if (victim->response == RESPONSE_FORGIVES)
        sheet_more(sheet, plain, ", hit %d of %d", victim->hits, victim->allowed);
    if (tiles > 0)
        sheet_more(sheet, plain, ", pushed %d%s", tiles,
                   victim->falls_in == NO_REFERENCE ? "" : " and falls in");
    for (int32_t index = 0; index < victim->status_count; index++)
        sheet_more(sheet, plain, ", %s",
                   dc_name(game->world, DC_NAMES_STATUS, victim->statuses[index].status));
}

static void write_mode(page *self, sheet *sheet)
{
    const comparison *table = (comparison *)self;
    const game *game = runner_game(table->before);
    int32_t mode = page_value(self);
    if (mode == NO_REFERENCE)
        return;
    sheet_say(sheet, PLAIN(COLOUR_TITLE), "%s%s",
              mode == dc_get_mode(game->world) ? "In force. " : "",
              phrase_capitalised(dc_describe(game->world, DC_NAMES_MODE, mode)).text);
    LIST_EACH (const victim, each, table->forecasts.items[mode].victims)
        write_victim(sheet, game, each);
    if (table->forecasts.items[mode].victims.count == 0)
        sheet_say(sheet, PLAIN(COLOUR_DIM), "It reaches nobody.");
}

static void release(page *self)
{
    comparison *table = (comparison *)self;
    LIST_EACH (forecast, each, table->forecasts)
        forecast_free(each);
    LIST_FREE(table->forecasts);
    LIST_FREE(table->listed);
    runner_free(table->before);
}

void compare_open(sandbox *box)
{
    int32_t last = box->changes.count - 1;
    while (last >= 0 && !uses_an_item(&box->changes.items[last]))
        last--;
    if (last < 0) {
        ui_say(box->practice.ui, TONE_WARNING, "Throw, fire or cast something first.");
        return;
    }
    const char *use = box->changes.items[last].text;
    comparison *made =
        page_open(box->practice.ui, sizeof *made, LAYOUT_ABOVE,
                  phrase_of("%s: HP lost under every mode", phrase_capitalised(use).text).text);
    made->page.write = write_mode;
    made->page.release = release;
    made->before = runner_new(&box->setup);
    sandbox_replay(box, made->before, last);
    borrow_from_campaigns(runner_game(made->before), box->setup.shelf);
    command command;
    if (runner_read_command(made->before, use, &command))
        forecast_all(made, runner_game(made->before), command);
}
