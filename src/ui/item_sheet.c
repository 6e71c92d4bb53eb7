/* An item's description: its numbers in the player's hands, and who is safe from it. */
#include "ui/item_sheet.h"

#include "base/bounds.h"
#include "base/text.h"
#include "combat/charge.h"
#include "sim/actor.h"
#include "ui/phrase.h"

#define TEXT PLAIN(COLOUR_TEXT)

/* Writes the label before the first of a list, and a comma before the rest. */
static void next_in_list(sheet *sheet, int *count, const char *label)
{
    if ((*count)++ == 0)
        sheet_label(sheet, FIELD_WIDTH, PLAIN(COLOUR_DIM), label);
    else
        sheet_more(sheet, TEXT, ", ");
}

static phrase shape_phrase(const item *item, const charge *charge, int range)
{
    phrase radius = phrase_tenths(charge->radius);
    switch (item->shape) {
    case SHAPE_SELF:
        return phrase_of("you%s", item->class == CLASS_SUPPLY ? " or a neighbour" : "");
    case SHAPE_TOUCH:
        return phrase_of("a neighbour");
    case SHAPE_SHOT:
        return phrase_of("the first in line, to %d tiles", range);
    case SHAPE_PIERCE:
        return phrase_of("everyone in line, to %d tiles", range);
    case SHAPE_CONE:
        return phrase_of("a cone, to %d tiles", range);
    case SHAPE_LOB:
        return phrase_of("radius %s, up to %d tiles off", radius.text, range);
    case SHAPE_AROUND:
        return phrase_of("radius %s, around you", radius.text);
    case SHAPE_CHAIN:
        return phrase_of("one within %d tiles, then %d more", range, item->jumps);
    default:
        return phrase_of("one in sight, within %d tiles", range);
    }
}

/* What is left of a burst away from its centre. The core is asked about a hit by nobody, so
 * nothing is said under a mode in which that falls off otherwise than a hit on an enemy. */
static void write_falloff(sheet *sheet, const charge *charge)
{
    static const struct {
        point off;
        const char *words;
    } places[] = {{{1, 0}, "beside"}, {{1, 1}, "diagonal"}, {{2, 0}, "at two tiles"}};
    const game *game = sheet->ui->game;
    dc_world *world = game->world;
    const dc_outcome *outcome;
    dc_hit hit;
    int count = 0;
    charge_hit(game, charge, game_player(game), &hit);
    hit.cause = dc_cause_of(world, DC_ENVIRONMENT, "");
    dc_row row = dc_policy(world, dc_get_mode(world), DC_RELATION_HOSTILE, hit.kind, DC_ROLE_NONE);
    phrase steps = {""};
    for (; count < COUNT_OF(places); count++) {
        hit.distance = point_tenths((point){0, 0}, places[count].off);
        if (hit.distance > hit.radius || dc_forecast(world, &hit, &outcome) != DC_OK ||
            outcome->trace.row.edge != row.edge ||
            outcome->trace.amounts[DC_STAGE_FALLOFF] == hit.amount)
            break;
        steps = phrase_of("%s%s%d %s", steps.text, count ? ", " : "",
                          outcome->trace.amounts[DC_STAGE_FALLOFF], places[count].words);
    }
    if (count > 0)
        sheet_more(sheet, TEXT, " (%s)", steps.text);
}

static void write_force(sheet *sheet, const item *item, const charge *charge)
{
    const game *game = sheet->ui->game;
    int count = 0;
    int32_t at_rest = charge_at_rest(game, game_player(game), charge->item, charge->at).amount;
    if (charge->amount > 0 || at_rest > 0) {
        next_in_list(sheet, &count, item->traits & ITEM_HELPFUL ? "Heals" : "Damage");
        sheet_more(sheet, STYLE(COLOUR_BRIGHT, BOLD), "%d", charge->amount);
        if (item->element != NO_REFERENCE)
            sheet_more(sheet, TEXT, " %s", content_id(game->content, TABLE_ELEMENT, item->element));
        if (item->shape == SHAPE_LOB)
            write_falloff(sheet, charge);
        int32_t status = status_info_altering(game, game_player(game), DC_ATTACK, EITHER_WAY);
        if (status != DC_NONE && charge->amount != at_rest)
            sheet_more(sheet, PLAIN(COLOUR_WARNING), " as you are %s",
                       status_info_overlay(sheet->ui, status).word);
    }
    if (charge->push > 0) {
        next_in_list(sheet, &count, "Force");
        sheet_more(sheet, TEXT, "%s %d tile%s%s", item->traits & ITEM_PULLS ? "pulls" : "pushes",
                   charge->push, phrase_plural(charge->push),
                   item->shape == SHAPE_LOB ? " at its heart" : "");
    }
}

static phrase status_label(const sheet *sheet, int32_t row)
{
    int32_t status = game_bound(sheet->ui->game, TABLE_STATUS, row);
    return phrase_of("%s", status_info_overlay(sheet->ui, status).label);
}

static void write_statuses(sheet *sheet, const item *item)
{
    const game *game = sheet->ui->game;
    int count = 0;
    LIST_EACH (const affliction, each, item->statuses) {
        next_in_list(sheet, &count, "Brings");
        sheet_more(sheet, TEXT, "%s", status_label(sheet, each->status).text);
        if (each->amount > 0)
            sheet_more(sheet, TEXT, " (%d HP)", each->amount);
        else if (each->lasts > 0)
            sheet_more(sheet, TEXT, " for %s", phrase_turns(each->lasts).text);
        if (each->chance < 100)
            sheet_more(sheet, TEXT, " (%d%% chance)", each->chance);
    }
    count = 0;
    LIST_EACH (const int32_t, each, item->cures) {
        next_in_list(sheet, &count, "Cures");
        sheet_more(sheet, TEXT, "%s", status_label(sheet, *each).text);
    }
    if (count > 0 && item->immunity > 0)
        sheet_more(sheet, TEXT, "; immune for %s", phrase_turns(item->immunity).text);
    if (item->zone != NO_REFERENCE)
        sheet_field(sheet, "Leaves", "%s", game->content->zones.items[item->zone].name);
}

static void write_costs(sheet *sheet, int32_t row)
{
    const game *game = sheet->ui->game;
    const item *item = game_item(game, row);
    int32_t fuse = item_fuse(game, game_player(game), row);
    if (item->class == CLASS_GRENADE)
        sheet_field(sheet, "Fuse", "%s", fuse ? phrase_turns(fuse).text : "none");
    if (item->mana > 0)
        sheet_field(sheet, "Mana", "%d (you have %d)", item->mana,
                    actor_mana(game, game_player(game)));
    if (item->cooldown > 0)
        sheet_field(sheet, item->class == CLASS_WEAPON ? "Reload" : "Rest", "%s",
                    phrase_turns(item->cooldown).text);
}

static void write_share(sheet *sheet, const char *who, colour ink, dc_row row, int32_t amount)
{
    sheet_label(sheet, larger(FIELD_WIDTH, text_columns(who) + 1), PLAIN(ink), who);
    if (!row.damage && !row.status && !row.knockback)
        sheet_more(sheet, PLAIN(COLOUR_GOOD), "safe");
    else if (amount > 0 && sheet->runs_on)
        sheet_more(sheet, PLAIN(COLOUR_WARNING), "%s",
                   phrase_share(sheet->canvas, row.damage).text);
    else if (amount > 0)
        sheet_more(sheet, PLAIN(COLOUR_WARNING), "%s: up to %d damage",
                   phrase_share(sheet->canvas, row.damage).text, dc_scale(amount, row.damage));
    else
        sheet_more(sheet, PLAIN(COLOUR_WARNING), "%s%s",
                   phrase_share(sheet->canvas, row.status).text,
                   sheet->runs_on ? "" : " of the effect");
}

static void write_shares(sheet *sheet, const charge *charge)
{
    const game *game = sheet->ui->game;
    const dc_world *world = game->world;
    int32_t mode = dc_get_mode(world);
    dc_hit hit;
    dc_mode_def def;
    charge_hit(game, charge, game_player(game), &hit);
    dc_get_mode_def(world, mode, &def, sizeof def);
    if (sheet->runs_on)
        sheet_say(sheet, PLAIN(COLOUR_TEAM), "Under %s:", def.name);
    else
        sheet_heading(sheet, phrase_of("Under %s rules", def.name).text);
    const dc_outcome *own;
    if (game_item(game, charge->item)->shape == SHAPE_LOB &&
        dc_forecast(game->world, &hit, &own) == DC_OK)
        write_share(sheet, "You", COLOUR_BRIGHT, own->trace.row, hit.amount);
    write_share(sheet, "Allies", COLOUR_ALLY,
                dc_policy(world, mode, DC_RELATION_ALLY, hit.kind, DC_ROLE_NONE), hit.amount);
    write_share(sheet, "Friends", COLOUR_FRIEND,
                dc_policy(world, mode, DC_RELATION_FRIEND, hit.kind, DC_ROLE_NONE), hit.amount);
    /* A role's row never covers the thrower, who may well be a medic. */
    for (const dc_role_rows *each = def.roles; each < def.roles + def.role_count; each++)
        write_share(sheet,
                    phrase_of(" %s %s", each->role == DC_ROLE_MEDIC ? "another" : "a",
                              dc_name(world, DC_NAMES_ROLE, each->role))
                        .text,
                    COLOUR_ALLY, each->rows[hit.kind], hit.amount);
    write_share(sheet, "Neutrals", COLOUR_NEUTRAL,
                dc_policy(world, mode, DC_RELATION_NEUTRAL, hit.kind, DC_ROLE_NONE), hit.amount);
}

/* "nails (radius 2, 10 damage)": a second burst that a perk adds to a grenade. */
static void write_rider(sheet *sheet, int *count, int32_t row)
{
    const content *content = sheet->ui->game->content;
    if (row == NO_REFERENCE)
        return;
    const item *rider = &content->items.items[row];
    next_in_list(sheet, count, "Then");
    bool is_only_a_status = rider->amount == 0 && rider->statuses.count == 1;
    sheet_more(sheet, PLAIN(COLOUR_MANA), "%s",
               sheet->runs_on && is_only_a_status
                   ? status_label(sheet, rider->statuses.items[0].status).text
                   : rider->name);
    if (sheet->runs_on)
        return;
    sheet_more(sheet, TEXT, " (radius %s", phrase_tenths(rider->radius).text);
    if (rider->amount > 0)
        sheet_more(sheet, TEXT, rider->traits & ITEM_HELPFUL ? ", heals %d" : ", %d damage",
                   rider->amount);
    if (rider->push > 0)
        sheet_more(sheet, TEXT, rider->traits & ITEM_PULLS ? ", pulls %d" : ", pushes %d",
                   rider->push);
    LIST_EACH (const affliction, each, rider->statuses) {
        sheet_more(sheet, TEXT, ", %s", status_label(sheet, each->status).text);
        if (each->chance < 100)
            sheet_more(sheet, TEXT, " %d%%", each->chance);
    }
    sheet_more(sheet, TEXT, ")");
}

/* The numbers above it have these perks in them already. */
static void write_perks(sheet *sheet, int32_t row)
{
    const game *game = sheet->ui->game;
    perk_list perks;
    int count = 0;
    perks_list(&perks, game, game_player(game), row);
    if (perks.count > 0 && !sheet->runs_on)
        sheet_field(sheet, "With", "%s", phrase_perks(game, row).text);
    for (int32_t index = 0; index < perks.count; index++)
        write_rider(sheet, &count, perks.items[index]->rider);
}

static void write_fitting(sheet *sheet, const perk *perk)
{
    const game *game = sheet->ui->game;
    int count = 0;
    LIST_EACH (const int32_t, each, perk->grenades) {
        next_in_list(sheet, &count, "Fits");
        sheet_more(sheet, TEXT, "%s", game_item(game, *each)->name);
    }
    if (count == 0)
        sheet_field(sheet, "Fits", "every grenade");
    count = 0;
    write_rider(sheet, &count, perk->rider);
    sheet_field(sheet, "Works", "while worn; you can wear %d", game->content->basics.gear_slots);
}

static void write_ratings(sheet *sheet, const char *label, table table, const rating_list *ratings)
{
    int count = 0;
    LIST_EACH (const rating, each, *ratings) {
        next_in_list(sheet, &count, label);
        sheet_more(sheet, TEXT, table == TABLE_ELEMENT ? "%s %+d%%" : "%s %d%%",
                   content_id(sheet->ui->game->content, table, each->of), each->value);
    }
}

static void write_gear(sheet *sheet, const stats *worn)
{
    const struct {
        const char *name;
        int32_t value;
    } parts[] = {
        {"HP", worn->hp},           {"shield", worn->shield},
        {"mana", worn->mana},       {"attack", worn->attack},
        {"defense", worn->defense}, {"magic defense", worn->magic_defense},
        {"sight", worn->sight},     {"accuracy", worn->accuracy},
        {"evasion", worn->evasion},
    };
    for (int index = 0, count = 0; index < COUNT_OF(parts); index++) {
        if (parts[index].value == 0)
            continue;
        next_in_list(sheet, &count, "Gives");
        sheet_more(sheet, TEXT, "%s %+d", parts[index].name, parts[index].value);
    }
    write_ratings(sheet, "Resists", TABLE_STATUS, &worn->resists);
    write_ratings(sheet, "Harm from", TABLE_ELEMENT, &worn->elements);
    write_ratings(sheet, "Inflicts", TABLE_STATUS, &worn->inflicts);
}

static charge charge_now(const game *game, int32_t row)
{
    return charge_prepare(game, game_player(game), row, game_player(game)->at);
}

static void write_use(sheet *sheet, charge charge)
{
    const game *game = sheet->ui->game;
    const actor *player = game_player(game);
    int32_t row = charge.item;
    const item *item = game_item(game, row);
    write_force(sheet, item, &charge);
    sheet_field(sheet, "Reaches", "%s",
                shape_phrase(item, &charge, item_range(game, player, row)).text);
    write_costs(sheet, row);
    write_statuses(sheet, item);
    write_perks(sheet, row);
}

static void write_harm_to_each_side(sheet *sheet, int32_t row)
{
    const game *game = sheet->ui->game;
    const item *item = game_item(game, row);
    charge charge = charge_now(game, row);
    if (!(item->traits & ITEM_HELPFUL) && item->shape != SHAPE_SELF)
        write_shares(sheet, &charge);
}

/* The perks that were made for this grenade, whose words may overrule its own. */
static perk_list own_perks(const game *game, int32_t item)
{
    perk_list all;
    perk_list own = {0};
    perks_list(&all, game, game_player(game), item);
    for (int32_t i = 0; i < all.count; i++)
        if (all.items[i]->grenades.count > 0 && all.items[i]->about)
            own.items[own.count++] = all.items[i];
    return own;
}

static void write_changes(sheet *sheet, const perk_list *perks)
{
    for (int32_t i = 0; i < perks->count; i++)
        sheet_say(sheet, PLAIN(COLOUR_DIM), "Now: %s", perks->items[i]->about);
}

void item_sheet_write(sheet *sheet, int32_t item)
{
    const struct item *shown = game_item(sheet->ui->game, item);
    sheet_heading(sheet, phrase_capitalised(shown->name).text);
    const char *about = phrase_about(sheet->ui->game, item);
    if (about)
        sheet_say(sheet, PLAIN(COLOUR_DIM), "%s", about);
    perk_list perks = own_perks(sheet->ui->game, item);
    write_changes(sheet, &perks);
    if (shown->class == CLASS_GOODS)
        return;
    sheet_gap(sheet);
    if (shown->perk != NO_REFERENCE)
        write_fitting(sheet, &sheet->ui->game->content->perks.items[shown->perk]);
    if (shown->class == CLASS_GEAR) {
        write_gear(sheet, &shown->worn);
        return;
    }
    write_use(sheet, charge_now(sheet->ui->game, item));
    write_harm_to_each_side(sheet, item);
}

void item_sheet_write_numbers(sheet *sheet, int32_t item)
{
    const game *game = sheet->ui->game;
    sheet->runs_on = true;
    write_use(sheet, charge_at_rest(game, game_player(game), item, game_player(game)->at));
    sheet->runs_on = false;
}

enum { DETAIL_FORCE, DETAIL_EFFECTS, DETAIL_USE, DETAIL_ALL };

static void write_in_detail(sheet *sheet, int32_t row, int detail)
{
    const item *item = game_item(sheet->ui->game, row);
    charge charge = charge_now(sheet->ui->game, row);
    canvas_fill(sheet->canvas, sheet->area, PLAIN(COLOUR_NONE), ' ');
    sheet_say(sheet, TEXT, "%s", "");
    sheet->runs_on = true;
    if (detail >= DETAIL_USE)
        write_use(sheet, charge);
    else
        write_force(sheet, item, &charge);
    if (detail == DETAIL_EFFECTS)
        write_statuses(sheet, item);
    if (detail == DETAIL_ALL)
        write_harm_to_each_side(sheet, row);
    sheet->runs_on = false;
}

/* The rows that so many columns of text take, allowing for a ragged edge. */
static int rows_of(const sheet *sheet, int columns)
{
    int width = larger(sheet->area.width - 4, 1);
    return (columns + width - 1) / width;
}

/* Where the area is too small, whole parts are left out. An item's own words are never shown
 * without its perks'. */
void item_sheet_write_brief(sheet *sheet, int32_t item)
{
    const struct sheet blank = *sheet;
    for (int detail = DETAIL_ALL; detail >= DETAIL_FORCE; detail--) {
        *sheet = blank;
        write_in_detail(sheet, item, detail);
        if (sheet->rows <= sheet->area.height)
            break;
    }
    const char *about = game_item(sheet->ui->game, item)->about;
    perk_list perks = own_perks(sheet->ui->game, item);
    int room = sheet->area.height - sheet->rows;
    for (int32_t i = 0; i < perks.count; i++)
        room -= rows_of(sheet, text_columns("Now: ") + text_columns(perks.items[i]->about));
    if (about && rows_of(sheet, text_columns(about)) <= room)
        sheet_say(sheet, PLAIN(COLOUR_DIM), "%s", about);
    if (room >= 0)
        write_changes(sheet, &perks);
}
