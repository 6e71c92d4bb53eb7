/* Writes a tile's card as a sheet: the creature and its attitude, then fuses, zone, loot and
 * ground. */
#include "view/card.h"

#include "combat/charge.h"
#include "combat/movement.h"
#include "sim/actor.h"
#include "sim/ground.h"
#include "sim/pack.h"
#include "ui/page.h"
#include "ui/phrase.h"
#include "view/figure.h"
#include "view/map.h"
#include "view/panel.h"

static void write_paragraph(sheet *sheet, style style, const char *text)
{
    if (text && *text)
        sheet_say(sheet, style, "%s", text);
}

static void write_title(sheet *sheet, sprite sprite, colour ink, const char *name)
{
    sheet_gap(sheet);
    sheet_label(sheet, TILE_COLUMNS + 1, PLAIN(ink), "");
    pen pen = pen_in(sheet->canvas, sheet->area, sheet->rows - sheet->skip - 1);
    sprite_write(&pen, sprite);
    sheet_more(sheet, STYLE(ink, BOLD), "%s", phrase_capitalised(name).text);
}

static void write_status(const ui *ui, sheet *sheet, const actor *actor,
                         const status_info *status_info)
{
    const game *game = ui->game;
    dc_status_state state;
    style own = STYLE(status_info->overlay.colour, BOLD);
    sheet_label(sheet, 2, own, "");
    pen chip = pen_in(sheet->canvas, sheet->area, sheet->rows - sheet->skip - 1);
    sprite_write_chip(ui, &chip, &status_info->overlay);
    sheet_more(sheet, own, "%s", status_info->overlay.label);
    if (status_info->instances > 1)
        sheet_more(sheet, own, " x%d", status_info->instances);
    sheet_more(sheet, PLAIN(COLOUR_TEXT), " %s",
               status_info->time_left > LONG_TIME && status_info->time_left != DC_FOREVER
                   ? "for a long time"
                   : phrase_turns(status_info->time_left).text);
    if (dc_inspect_status(game->world, actor->handle, status_info->index, &state, sizeof state))
        sheet_more(sheet, PLAIN(COLOUR_DIM), ", from %s", phrase_cause(game, &state.cause).text);
}

/* The latest hit that turned the actor hostile. */
static const hit_record *find_grievance(const ui *ui, const actor *actor)
{
    const hit_record *found = NULL;
    LIST_EACH (const hit_record, each, ui->journal.history.hits)
        if (each->response == RESPONSE_TURNS && each->who == actor->handle)
            found = each;
    return found;
}

static phrase temper_phrase(const ui *ui, const actor *actor)
{
    const game *game = ui->game;
    side side = guise_side(game, actor);
    int32_t allowed;
    int32_t hits = dc_friend_hits(game->world, actor->handle, game_player(game)->handle, &allowed);
    bool fighting = dc_time_left(game->world, actor->handle, DC_TIMER_COMBAT) > 0;
    const char *when = fighting ? "In a fight" : "Out of a fight";
    const hit_record *grievance = side == SIDE_HOSTILE ? find_grievance(ui, actor) : NULL;
    if (side != guise_team(game, actor))
        return grievance
                   ? phrase_of("Turned on you over your %s, on turn %d: %s.", grievance->weapon,
                               grievance->turn, phrase_grievance(grievance).text)
                   : phrase_of("Holds a grudge against you.");
    if (side == SIDE_HOSTILE || actor == game_player(game))
        return (phrase){""};
    if (side == SIDE_NEUTRAL)
        return phrase_of("Turns on you at the first hit.");
    if (allowed >= DC_UNLIMITED_HITS)
        return phrase_of("%s: forgives any number of your hits.", when);
    if (allowed == 0)
        return phrase_of("%s: forgives no hit of yours.", when);
    dc_time fading = dc_forgets_in(game->world, actor->handle, game_player(game)->handle);
    return phrase_of(
        "%s: forgives %d hit%s, and has had %d.%s", when, allowed, phrase_plural(allowed), hits,
        hits > 0 ? phrase_of(" One is forgotten in %s.", phrase_turns(fading).text).text : "");
}

/* Names the status, if any, to which the number just written is due. */
static void write_cause(sheet *sheet, const game *game, const actor *actor, int32_t attribute)
{
    int32_t status = status_info_altering(game, actor, attribute, EITHER_WAY);
    if (status != DC_NONE)
        sheet_more(sheet, PLAIN(COLOUR_WARNING), " (%s)",
                   status_info_overlay(sheet->ui, status).label);
}

static void write_vitals(sheet *sheet, const game *game, const actor *actor)
{
    const dc_world *world = game->world;
    int32_t hp = guise_hp(game, actor);
    int32_t shield = dc_get_actor(world, actor->handle)->shield;
    sheet_label(sheet, 0, PLAIN(COLOUR_TEXT), "");
    if (actor_is_downed(game, actor))
        sheet_more(sheet, tone_style(TONE_DANGER), "Down: bleeds out in %s",
                   phrase_turns(dc_time_left(world, actor->handle, DC_TIMER_BLEEDOUT)).text);
    else
        sheet_more(sheet, PLAIN(colour_of_health(hp, guise_max_hp(game, actor))), "HP %d/%d", hp,
                   guise_max_hp(game, actor));
    if (hp > 0)
        write_cause(sheet, game, actor, DC_MAX_HP);
    if (shield > 0)
        sheet_more(sheet, PLAIN(COLOUR_MANA), ", shield %d", shield);
    if (hp > 0) {
        sheet_more(sheet, PLAIN(COLOUR_DIM), ", defense %d",
                   dc_attribute(world, actor->handle, DC_DEFENSE));
        write_cause(sheet, game, actor, DC_DEFENSE);
    }
    if (dc_time_left(world, actor->handle, DC_TIMER_BUBBLE) > 0)
        write_paragraph(sheet, PLAIN(COLOUR_CYAN),
                        "In a revive bubble: safe from friendly blasts.");
    if (dc_time_left(world, actor->handle, DC_TIMER_INVULNERABLE) > 0)
        write_paragraph(sheet, PLAIN(COLOUR_CYAN), "Invulnerable for now.");
    if (actor->held_by)
        write_paragraph(sheet, PLAIN(COLOUR_WARNING), "Held hostage.");
}

static void write_trick(sheet *sheet, const game *game, const actor *actor, int32_t row)
{
    const item *item = game_item(game, row);
    charge charge = charge_prepare(game, actor, row, actor->at);
    sheet_label(sheet, 2, PLAIN(COLOUR_DIM), "-");
    sheet_more(sheet, PLAIN(COLOUR_TEXT), "%s", item->name);
    if (charge.amount > 0)
        sheet_more(sheet, PLAIN(COLOUR_BRIGHT), item->traits & ITEM_HELPFUL ? " +%d" : " %d",
                   charge.amount);
    if (charge.amount != charge_at_rest(game, actor, row, actor->at).amount)
        write_cause(sheet, game, actor, DC_ATTACK);
    if (item->range > 1)
        sheet_more(sheet, PLAIN(COLOUR_DIM), ", range %d", item->range);
    if (charge.push > 0)
        sheet_more(sheet, PLAIN(COLOUR_DIM), item->traits & ITEM_PULLS ? ", pulls" : ", pushes");
    LIST_EACH (const affliction, each, item->statuses)
        sheet_more(
            sheet, PLAIN(COLOUR_DIM), ", %s",
            status_info_overlay(sheet->ui, game_bound(game, TABLE_STATUS, each->status)).label);
}

static void write_abilities(sheet *sheet, const game *game, const actor *actor)
{
    const creature *kind = guise_kind(game, actor);
    sheet_gap(sheet);
    LIST_EACH (const int32_t, each, kind->uses)
        write_trick(sheet, game, actor, *each);
    if (kind->on_death != NO_REFERENCE)
        sheet_say(sheet, PLAIN(COLOUR_WARNING), "On its death: %s, which is its killer's doing.",
                  game_item(game, kind->on_death)->name);
    for (int32_t element = 1; element < dc_count(game->world, DC_NAMES_ELEMENT); element++) {
        int32_t factor = dc_element_factor(game->world, actor->handle, element);
        if (factor != 100)
            sheet_say(sheet, PLAIN(COLOUR_TEXT), "Takes %s from %s.",
                      phrase_share(sheet->canvas, factor).text,
                      dc_name(game->world, DC_NAMES_ELEMENT, element));
    }
}

static void write_actor(const ui *ui, sheet *sheet, const actor *actor)
{
    const game *game = ui->game;
    const creature *kind = guise_kind(game, actor);
    side side = guise_side(game, actor);
    bool is_player = actor == game_player(game);
    write_title(sheet, figure_tag(ui, actor, NULL), colour_of_side(side),
                is_player ? "you" : guise_name(game, actor));
    if (!is_player)
        sheet_more(sheet, PLAIN(colour_of_side(side)), ", %s", phrase_side(side));
    if (kind && *actor->name)
        sheet_more(sheet, PLAIN(COLOUR_DIM), " (%s)", kind->name);
    write_vitals(sheet, game, actor);
    status_info statuses[STATUS_INFO_LIMIT];
    for (int index = 0, count = status_info_list(ui, actor, statuses); index < count; index++)
        write_status(ui, sheet, actor, &statuses[index]);
    write_paragraph(sheet, PLAIN(side == guise_team(game, actor) ? COLOUR_TEXT : COLOUR_TEAM),
                    temper_phrase(ui, actor).text);
    if (kind && !is_player)
        write_abilities(sheet, game, actor);
    if (kind && kind->about) {
        sheet_gap(sheet);
        write_paragraph(sheet, PLAIN(COLOUR_DIM), kind->about);
    }
}

static void write_zone(const ui *ui, sheet *sheet, const zone *zone)
{
    const game *game = ui->game;
    const zone_kind *kind = &game->content->zones.items[zone->kind];
    write_title(sheet, sprite_of_look(ui, &kind->look), COLOUR_TEXT, kind->name);
    if (zone->ends_at > 0)
        sheet_more(sheet, PLAIN(COLOUR_TEXT), ", %s",
                   phrase_turns(zone->ends_at - game_now(game)).text);
    if (game_actor(game, zone->cause.instigator))
        sheet_more(sheet, PLAIN(COLOUR_TEXT), ", from %s", phrase_cause(game, &zone->cause).text);
    if (map_zone_spares_allies(game, zone))
        write_paragraph(sheet, PLAIN(COLOUR_GOOD), "Safe for your allies.");
    write_paragraph(sheet, PLAIN(COLOUR_DIM), kind->about);
}

static void write_things(const ui *ui, sheet *sheet, point tile)
{
    const game *game = ui->game;
    LIST_EACH (const charge, fuse, game->fuses)
        if (point_equal(fuse->at, tile) && map_fuse_is_known(game, fuse)) {
            write_title(sheet, sprite_of_look(ui, &game_item(game, fuse->item)->look),
                        COLOUR_DANGER, phrase_cause(game, &fuse->cause).text);
            sheet_more(sheet, PLAIN(COLOUR_DANGER), ": bursts in %s",
                       phrase_turns(fuse->bursts_at - game_now(game)).text);
        }
    if (player_sees(game, tile) && game_zone_at(game, tile))
        write_zone(ui, sheet, game_zone_at(game, tile));
    LIST_EACH (const loot, each, game->loot)
        if (each->seen && point_equal(each->at, tile)) {
            const item *item = game_item(game, each->item);
            write_title(sheet, sprite_of_look(ui, &item->look), COLOUR_TEXT, item->name);
            if (each->count > 1)
                sheet_more(sheet, PLAIN(COLOUR_TEXT), " x%d", each->count);
            write_paragraph(sheet, PLAIN(COLOUR_DIM), phrase_about(game, each->item));
        }
}

static int write_card(const ui *ui, sheet sheet, point tile)
{
    const game *game = ui->game;
    const terrain *terrain = ground_remembered_at(game, tile);
    if (map_actor_in_sight(game, tile))
        write_actor(ui, &sheet, map_actor_in_sight(game, tile));
    write_things(ui, &sheet, tile);
    if (!terrain) {
        write_paragraph(&sheet, PLAIN(COLOUR_DIM), "You have not seen this place.");
    } else if (terrain->about || sheet.rows == 0) {
        write_title(&sheet, sprite_of_look(ui, &terrain->look), COLOUR_TEXT, terrain->name);
        write_paragraph(&sheet, PLAIN(COLOUR_DIM), terrain->about);
        if (terrain->toil > 0)
            sheet_say(&sheet, PLAIN(COLOUR_TEXT), "Step into it %d more times to work it by hand.",
                      movement_turns_of_work(game, tile));
        if (!player_sees(game, tile))
            write_paragraph(&sheet, PLAIN(COLOUR_DIM), "Out of sight.");
    }
    return sheet.rows;
}

bool card_draw(ui *ui, rect area, point tile)
{
    int *scroll = &ui->panel->scroll;
    sheet trial = {.ui = ui, .canvas = &ui->canvas, .area = {.width = area.width}};
    int hidden = write_card(ui, trial, tile) - area.height;
    *scroll = hidden <= 0 ? 0 : *scroll < hidden ? *scroll : hidden;
    write_card(ui, (sheet){.ui = ui, .canvas = &ui->canvas, .area = area, .skip = *scroll}, tile);
    return *scroll < hidden;
}

bool card_has_news(const game *game, point tile)
{
    const terrain *terrain = ground_remembered_at(game, tile);
    const loot *loot = loot_at(game, tile);
    return terrain && (terrain->about || !map_is_bare(game, tile) || (loot && loot->seen) ||
                       (player_sees(game, tile) && game_zone_at(game, tile)));
}
