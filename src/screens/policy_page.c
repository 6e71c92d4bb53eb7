/* The policy in force: its table, how much each side forgives, and the other modes beside it. */
#include "screens/screens.h"

#include "campaign/progress.h"
#include "ui/page.h"
#include "ui/phrase.h"

enum { WHO_WIDTH = 14, SHARE_WIDTH = 15 };

static bool is_even(dc_row row)
{
    return row.damage == row.status && row.damage == row.knockback;
}

static void write_share(pen *pen, dc_row row)
{
    if (!is_even(row))
        pen_column(pen, SHARE_WIDTH, PLAIN(COLOUR_WARNING),
                   phrase_of("%s/%g/%g", phrase_share(pen->canvas, row.damage).text,
                             row.status / 100.0, row.knockback / 100.0)
                       .text);
    else if (row.damage == 0)
        pen_column(pen, SHARE_WIDTH, STYLE(COLOUR_GOOD, BOLD), "safe");
    else
        pen_column(pen, SHARE_WIDTH, PLAIN(row.damage < 100 ? COLOUR_WARNING : COLOUR_DANGER),
                   phrase_share(pen->canvas, row.damage).text);
}

/* Returns whether each cell is a single number. */
static bool write_shares(sheet *sheet, const char *who, colour ink, const dc_row rows[DC_KINDS])
{
    pen row = sheet_row(sheet);
    bool even = true;
    pen_column(&row, WHO_WIDTH, PLAIN(ink), who);
    for (int kind = 0; kind < DC_KINDS; kind++) {
        write_share(&row, rows[kind]);
        even &= is_even(rows[kind]);
    }
    return even;
}

void policy_page_write_table(sheet *sheet, const dc_world *world, int32_t mode)
{
    static const char *const kinds[DC_KINDS] = {[DC_KIND_DIRECT] = "Direct fire",
                                                [DC_KIND_SPLASH] = "Blasts",
                                                [DC_KIND_DOT] = "Fire, poison",
                                                [DC_KIND_DISPLACEMENT] = "Falls, slams"};
    dc_mode_def def;
    dc_row strangers[DC_KINDS];
    dc_get_mode_def(world, mode, &def, sizeof def);
    pen head = sheet_row(sheet);
    pen_column(&head, WHO_WIDTH, PLAIN(COLOUR_DIM), "Your harm to");
    for (int kind = 0; kind < DC_KINDS; kind++) {
        pen_column(&head, SHARE_WIDTH, STYLE(COLOUR_TEXT, UNDERLINE), kinds[kind]);
        strangers[kind] = dc_policy(world, mode, DC_RELATION_NEUTRAL, (dc_kind)kind, DC_ROLE_NONE);
    }
    bool even = write_shares(sheet, "yourself", COLOUR_BRIGHT, def.rows[DC_RELATION_SELF]);
    even &= write_shares(sheet, "allies", COLOUR_ALLY, def.rows[DC_RELATION_ALLY]);
    even &= write_shares(sheet, "friends", COLOUR_FRIEND, def.rows[DC_RELATION_FRIEND]);
    for (const dc_role_rows *each = def.roles; each < def.roles + def.role_count; each++)
        even &= write_shares(sheet,
                             phrase_of(" but a %s", dc_name(world, DC_NAMES_ROLE, each->role)).text,
                             COLOUR_ALLY, each->rows);
    write_shares(sheet, "anyone else", COLOUR_NEUTRAL, strangers);
    if (!even)
        sheet_say(sheet, PLAIN(COLOUR_DIM), "Three figures are damage, status and knockback.");
}

void policy_page_write_orders(sheet *sheet, const district *district)
{
    const game *game = sheet->ui->game;
    int32_t orders = game_bound(game, TABLE_MODE, district->orders);
    dc_mode_def def;
    if (dc_get_mode_def(game->world, orders, &def, sizeof def) != DC_OK)
        return;
    sheet_label(sheet, FIELD_WIDTH, PLAIN(COLOUR_DIM), "Orders");
    sheet_more(sheet, STYLE(COLOUR_TEAM, BOLD), "%s", def.name);
    if (campaign_progress(game)->has_own_mode && orders != dc_get_mode(game->world))
        sheet_more(sheet, PLAIN(COLOUR_TEXT), ", but this run keeps to %s.",
                   dc_name(game->world, DC_NAMES_MODE, dc_get_mode(game->world)));
    else
        sheet_more(sheet, PLAIN(COLOUR_TEXT), ": %s.", def.description);
}

static phrase allowance_phrase(const dc_world *world, dc_setting setting)
{
    int64_t hits = dc_get_setting(world, setting);
    if (hits == 0 || hits >= DC_UNLIMITED_HITS)
        return phrase_of("%s", hits ? "any number of hits" : "nothing");
    return phrase_of("%d hit%s", (int)hits, phrase_plural((int)hits));
}

static void write_allowance(sheet *sheet, const char *who, colour ink, dc_setting in,
                            dc_setting out)
{
    const dc_world *world = sheet->ui->game->world;
    sheet_label(sheet, WHO_WIDTH, PLAIN(ink), who);
    sheet_more(sheet, PLAIN(COLOUR_TEXT), "forgive %s in a fight, %s outside one",
               allowance_phrase(world, in).text, allowance_phrase(world, out).text);
}

static void write_patience(sheet *sheet, const dc_world *world)
{
    sheet_gap(sheet);
    write_allowance(sheet, "Allies", COLOUR_ALLY, DC_SETTING_ALLY_HITS_IN_COMBAT,
                    DC_SETTING_ALLY_HITS_OUT_OF_COMBAT);
    write_allowance(sheet, "Friends", COLOUR_FRIEND, DC_SETTING_FRIEND_HITS_IN_COMBAT,
                    DC_SETTING_FRIEND_HITS_OUT_OF_COMBAT);
    sheet_label(sheet, WHO_WIDTH, PLAIN(COLOUR_NEUTRAL), "Neutrals");
    sheet_more(sheet, PLAIN(COLOUR_TEXT), "turn on you at the first hit");
    sheet_label(sheet, WHO_WIDTH, PLAIN(COLOUR_DIM), "A hit");
    sheet_more(sheet, PLAIN(COLOUR_TEXT), "is remembered for %s; ticks do not count",
               phrase_setting(world, DC_SETTING_FRIEND_HIT_TIMER).text);
}

static void write_revives(sheet *sheet, const dc_world *world, const dc_mode_def *def)
{
    sheet_label(sheet, WHO_WIDTH, PLAIN(COLOUR_DIM), "A revive");
    sheet_more(sheet, PLAIN(COLOUR_TEXT), "takes %s; your side %s",
               phrase_setting(world, DC_SETTING_REVIVE_TIME).text,
               def->friendlies_break_revives ? "breaks it by any blow, blast or push"
                                             : "must fell, stun or swap to break it");
    if (dc_get_setting(world, DC_SETTING_REVIVE_BUBBLE) == 0)
        return;
    sheet_label(sheet, WHO_WIDTH, PLAIN(COLOUR_DIM), "Its bubble");
    sheet_more(sheet, PLAIN(COLOUR_TEXT), "stops your side's blasts for the first %s",
               phrase_setting(world, DC_SETTING_REVIVE_BUBBLE).text);
}

static void write_policy(page *self, sheet *sheet)
{
    const dc_world *world = sheet->ui->game->world;
    int32_t mode = page_value(self);
    bool in_force = mode == dc_get_mode(world);
    dc_mode_def def;
    dc_get_mode_def(world, mode, &def, sizeof def);
    sheet_say(sheet, STYLE(in_force ? COLOUR_GOOD : COLOUR_DIM, BOLD), "%s ",
              in_force ? "In force." : "Not in force.");
    sheet_more(sheet, PLAIN(COLOUR_TEXT), "%s", phrase_capitalised(def.description).text);
    sheet_gap(sheet);
    policy_page_write_table(sheet, world, mode);
    write_patience(sheet, world);
    write_revives(sheet, world, &def);
    uint32_t warnings = dc_check_mode(world, mode);
    for (int32_t bit = 0; bit < dc_count(NULL, DC_NAMES_WARNING); bit++)
        if (warnings >> bit & 1)
            sheet_say(sheet, PLAIN(COLOUR_WARNING), "Warning: %s",
                      dc_describe(NULL, DC_NAMES_WARNING, bit));
}

void policy_page_open(ui *ui)
{
    const dc_world *world = ui->game->world;
    page *made = page_open(ui, sizeof *made, LAYOUT_TABS, "Friendly-fire policy");
    made->write = write_policy;
    made->opener = ACTION_POLICY;
    for (int32_t mode = 0; mode < dc_count(world, DC_NAMES_MODE); mode++)
        page_add(made, dc_name(world, DC_NAMES_MODE, mode), mode);
    page_point_at(made, dc_get_mode(world));
}
