/* In the close view a creature has its tile to itself, and no mark covers any of it:
 *
 *     °o°←     its overlays, and its shown act
 *     cz12     its tag, and its HP at the end of the turn
 *
 * Only an arrival on its tile takes the place of its overlays.
 * Larger tiles add its HP now, and then its name. A tag keeps the colour of its side whatever
 * happens; a status's tint goes to the rest of the body. */
#include "view/figure.h"

#include "base/bounds.h"
#include "base/text.h"
#include "sim/actor.h"
#include "turn/acts.h"
#include "ui/phrase.h"
#include "view/effects.h"
#include "view/frame.h"
#include "view/map.h"
#include "view/marks.h"
#include "view/panel.h"

enum { MOST_HP_SHOWN = 99 };

static const prospect *prospect_of(const outlook *outlook, const actor *actor)
{
    return outlook ? outlook_prospect(outlook, actor->handle) : NULL;
}

static bool is_shown(const ui *ui, const actor *actor)
{
    return effects_look_back(ui->timeline, actor).is_there ||
           (actor->present && player_knows(ui->game, actor) &&
            !effects_look_back(ui->timeline, actor).is_yet_to_come);
}

/* Tags. Enemies have small letters and everyone else capitals, until those run out. Digits are kept
 * for HP, so that two neighbours never run together. */

/* The place of someone's letter, or -1. */
static int slot_of(const lettering *letters, dc_actor who)
{
    for (int slot = 0; slot < COUNT_OF(letters->holders); slot++)
        if (letters->holders[slot] == who)
            return slot;
    return -1;
}

static uint32_t letter_of(const lettering *letters, const actor *actor)
{
    int slot = slot_of(letters, actor->handle);
    return (uint32_t)(slot < 0 ? '#' : slot < LETTERS ? 'a' + slot : 'A' + slot - LETTERS);
}

/* Gives the first free letter from a place on. One of the dead is taken only if none is free. */
static void deal_letter(const game *game, lettering *letters, dc_actor who, int first)
{
    int count = COUNT_OF(letters->holders);
    for (int tried = 0; tried < 2 * count && slot_of(letters, who) < 0; tried++) {
        dc_actor *holder = &letters->holders[(first + tried) % count];
        const actor *held = *holder == DC_NOBODY ? NULL : game_actor(game, *holder);
        if (!held || (tried >= count && !held->present))
            *holder = who;
    }
}

/* Its initial if that is free, or else another letter of its name. */
static int slot_for_name(const lettering *letters, const char *name)
{
    for (; *name; name++) {
        int slot = LETTERS + text_lower(*name) - 'a';
        if (slot >= LETTERS && slot < 2 * LETTERS && letters->holders[slot] == DC_NOBODY)
            return slot;
    }
    return LETTERS;
}

/* On a board those who have died or left are dealt to as well, so that a fight that is loaded has
 * the letters that it had. Only a leftover of the last board is not. */
static bool needs_a_letter(const ui *ui, const actor *actor)
{
    const game *game = ui->game;
    return !actor_is_player(game, actor) &&
           (is_shown(ui, actor) ||
            (game->board.is_open && (actor->present || actor->standing.site > 0 ||
                                     actor_team(game, actor) == SIDE_HOSTILE ||
                                     actor_info(game, actor)->state == DC_STATE_DEAD)));
}

void figure_deal_letters(ui *ui)
{
    const game *game = ui->game;
    panel *panel = ui->panel;
    bool goes_on = false;
    LIST_EACH (const actor, each, game->actors)
        goes_on |= is_shown(ui, each) && slot_of(&panel->enemies, each->handle) >= 0;
    if (!goes_on)
        panel->enemies = (lettering){0};
    LIST_EACH (const actor, each, game->actors) {
        if (!needs_a_letter(ui, each))
            continue;
        if (actor_team(game, each) == SIDE_HOSTILE)
            deal_letter(game, &panel->enemies, each->handle, 0);
        if (guise_team(game, each) != SIDE_HOSTILE)
            deal_letter(game, &panel->others, each->handle,
                        slot_for_name(&panel->others, guise_name(game, each)));
    }
}

int32_t figure_hits_held(const game *game, const actor *actor, const prospect *prospect,
                         int32_t *allowed)
{
    int32_t hits = dc_friend_hits(game->world, actor->handle, game_player(game)->handle, allowed);
    if (side_is_friendly(guise_side(game, actor)) &&
        (actor_info(game, actor)->flags & DC_ACTOR_IGNORES_FRIENDLY_HITS))
        *allowed = DC_UNLIMITED_HITS;
    if (prospect && prospect->side_after == SIDE_HOSTILE && *allowed < DC_UNLIMITED_HITS)
        return *allowed + 1;
    return prospect ? larger(hits, prospect->hits_after) : hits;
}

/* A friend's mark has a stroke for each hit that it will still forgive. */
static uint32_t friend_mark(const ui *ui, const actor *actor, const prospect *prospect)
{
    int32_t allowed;
    int32_t hits = figure_hits_held(ui->game, actor, prospect, &allowed);
    int32_t left = allowed - hits;
    return left <= 0 ? '!' : left == 1 ? '-' : left == 2 || !ui->canvas.unicode ? '=' : U'≡';
}

sprite figure_tag(const ui *ui, const actor *actor, const outlook *outlook)
{
    if (!frame_is_close(ui))
        return sprite_of_actor(ui, actor);
    const prospect *prospect = prospect_of(outlook, actor);
    side side = guise_side(ui->game, actor);
    bool is_player = actor_is_player(ui->game, actor);
    style style = STYLE(is_player ? COLOUR_BRIGHT : colour_of_side(side), REVERSE);
    const creature *kind = guise_kind(ui->game, actor);
    sprite tag = {.codes = {' ', is_player ? '@' : letter_of(&ui->panel->others, actor)},
                  .styles = {style, style}};
    if (guise_team(ui->game, actor) == SIDE_HOSTILE && !is_player) {
        tag.codes[0] = letter_of(&ui->panel->enemies, actor);
        tag.codes[1] = kind ? sprite_glyph_of_look(ui, &kind->look) : sprite_glyph(ui, actor);
    } else if (side == SIDE_HOSTILE || (prospect && prospect->side_after == SIDE_HOSTILE)) {
        tag.codes[0] = '/';
        tag.styles[0].ink = COLOUR_HOSTILE;
    } else if (side == SIDE_FRIEND) {
        tag.codes[0] = friend_mark(ui, actor, prospect);
    } else if (side == SIDE_ALLY && !is_player) {
        tag.codes[0] = '+';
    }
    return tag;
}

/* Health */

static bool is_hit_by_own_side(const game *game, const outlook *outlook, dc_actor who)
{
    const actor *target = game_actor(game, who);
    LIST_EACH (const blow, each, outlook->blows) {
        const actor *source = each->target == who ? game_actor(game, each->source) : NULL;
        if (source && target && each->damage > 0 && side_is_friendly(guise_side(game, source)) &&
            guise_side(game, target) != SIDE_HOSTILE)
            return true;
    }
    return false;
}

static phrase hp_text(int32_t hp, bool is_short)
{
    return is_short && hp > MOST_HP_SHOWN ? phrase_of("++") : phrase_of("%d", hp);
}

/* With `is_short`, only how it ends the turn, in two columns. */
static phrase health_of(const ui *ui, const actor *actor, const outlook *outlook, bool is_short,
                        style *style)
{
    const game *game = ui->game;
    const prospect *prospect = prospect_of(outlook, actor);
    int32_t pending = effects_look_back(ui->timeline, actor).hp_to_lose;
    dc_state state = actor_info(game, actor)->state;
    int32_t hp = guise_hp(game, actor) + pending;
    phrase now = hp_text(hp, is_short);
    *style = PLAIN(COLOUR_TEXT);
    if (state == DC_STATE_DOWNED && pending == 0) {
        const struct game *then = prospect && prospect->state_after == state ? outlook->end : game;
        int turns = phrase_turn_count(dc_time_left(then->world, actor->handle, DC_TIMER_BLEEDOUT));
        now = is_short && turns > 9 ? phrase_of("__") : phrase_of("_%d", turns);
        *style = STYLE(COLOUR_DANGER, BOLD);
    }
    if (!prospect || (prospect->hp_after == hp && prospect->state_after == state))
        return now;
    *style = STYLE(prospect->hp_after > hp                            ? COLOUR_GOOD
                   : is_hit_by_own_side(game, outlook, actor->handle) ? COLOUR_TEAM
                                                                      : COLOUR_YELLOW,
                   BOLD | (is_short ? UNDERLINE : 0));
    if (prospect->side == SIDE_HOSTILE && prospect->state_after != DC_STATE_UP &&
        prospect->result == RESULT_DONE && prospect->act.kind == ACT_USE)
        style->ink = COLOUR_DANGER; /* it strikes first */
    phrase after = prospect->state_after == DC_STATE_UP
                       ? hp_text(prospect->hp_after, is_short)
                       : phrase_of(prospect->state_after == DC_STATE_DOWNED ? "KO" : "XX");
    return is_short ? after
                    : phrase_of("%s%s%s", now.text, canvas_pick(&ui->canvas, "→", ">"), after.text);
}

phrase figure_health(const ui *ui, const actor *actor, const outlook *outlook, style *style)
{
    return health_of(ui, actor, outlook, false, style);
}

/* Acts */

/* Empty for one who waits. */
static phrase act_mark(const ui *ui, const actor *actor, const prospect *prospect, style *style)
{
    const canvas *canvas = &ui->canvas;
    const shown_act *act = prospect ? &prospect->act : &actor->act;
    point from = prospect ? prospect->from : actor->at;
    point aim = acts_aim(ui->game, act, from);
    *style = PLAIN(COLOUR_TEXT);
    if (act->kind == ACT_UNDECIDED || act->kind == ACT_WAIT || act->kind == ACT_REST ||
        (!prospect && phrase_is_nameless(ui->game, actor->handle)))
        return (phrase){""};
    if (prospect && (prospect->result == RESULT_FOILED || prospect->result == RESULT_FELLED ||
                     prospect->misses)) {
        *style = STYLE(prospect->side == SIDE_HOSTILE ? COLOUR_GOOD : COLOUR_WARNING,
                       BOLD | (act->kind == ACT_STEP ? 0 : REVERSE));
        return phrase_of("%s", canvas_pick(canvas, "✗", "no"));
    }
    if (act->kind == ACT_STEP)
        return point_equal(from, aim) ? (phrase){""} : phrase_bearing(canvas, from, aim, false);
    *style = STYLE(COLOUR_GOOD, BOLD);
    if (act->kind == ACT_REVIVE ||
        (act->kind == ACT_USE && (game_item(ui->game, act->item)->traits & ITEM_HELPFUL)))
        return phrase_of("%s", canvas_pick(canvas, "✚", "H"));
    *style = STYLE(guise_side(ui->game, actor) == SIDE_HOSTILE ? COLOUR_ORANGE : COLOUR_BRIGHT,
                   BOLD | (canvas->unicode ? REVERSE : 0));
    if (act->kind == ACT_THROW_BACK)
        return phrase_bearing(canvas, from, game_player(ui->game)->at, true);
    return point_equal(from, aim) ? phrase_of("%s", canvas_pick(canvas, "✱", "A"))
                                  : phrase_bearing(canvas, from, aim, true);
}

/* Drawing */

/* One overlay has its whole picture, if there is room. Where there are more than fit, the last
 * place is underlined, and shows the rest in turn. */
static void draw_overlays(ui *ui, pen pen, const overlay *all, int count)
{
    int64_t beat = ui->animation ? ui->clock / OVERLAY_BEAT : 0;
    int room = pen.end - pen.x;
    int pictures = ui->canvas.unicode ? smaller(count, (room - count) / (PICTURE_COLUMNS - 1)) : 0;
    for (int index = 0; index < smaller(count, room); index++) {
        int sharing = index == room - 1 ? count - index : 1;
        const overlay *shown = &all[index + beat / BEATS_EACH % sharing];
        phrase art = sprite_overlay_text(ui, shown, index < pictures, beat);
        ui->canvas.animated |= sharing > 1 || sprite_overlay_moves(ui, shown);
        map_write(&pen, STYLE(shown->colour, BOLD | (sharing > 1 ? UNDERLINE : 0)), art.text);
    }
}

static void write_right(pen *pen, style style, const char *text)
{
    struct pen right = *pen;
    right.x = pen->end = clamp(pen->end - text_columns(text), pen->x, pen->end);
    map_write(&right, style, text);
}

static void write_centred(pen pen, style style, const char *text)
{
    pen.x += clamp((pen.end - pen.x - text_columns(text)) / 2, 0, pen.end - pen.x);
    map_write(&pen, style, text);
}

/* In the first cell of the upper row that is left, from the second on. */
static void mark_blast(ui *ui, point at, const forecast *action)
{
    for (int column = 1; column <= ui->frame->tile.x; column++) {
        pen pen = map_pen(ui, at, 0);
        pen.x += column % ui->frame->tile.x;
        if (map_is_free(&pen)) {
            map_write(&pen, PLAIN(action->at_risk > 0 ? COLOUR_WARNING : COLOUR_BRIGHT), "*");
            return;
        }
    }
}

static bool has_arrival(const outlook *outlook, point at)
{
    for (int32_t i = 0; outlook && i < outlook->prospects.count; i++) {
        const prospect *each = &outlook->prospects.items[i];
        if (point_equal(each->stands, NOWHERE) && point_equal(each->ends, at))
            return true;
    }
    return false;
}

static void draw_close(ui *ui, const actor *actor, const outlook *outlook, point at)
{
    const prospect *prospect = prospect_of(outlook, actor);
    int rows = ui->frame->tile.y;
    overlay all[SPRITE_OVERLAY_LIMIT];
    int count = sprite_overlays(ui, actor, all);
    map_clear(ui, at);
    if (outlook && count == 0)
        marks_draw_new_zone(ui, outlook, at);
    pen head = map_pen(ui, at, 0);
    pen body = map_pen(ui, at, 1);
    body.x += rows - 2;
    sprite tag = figure_tag(ui, actor, outlook);
    sprite_write(&body, tag);

    style ink;
    phrase act = act_mark(ui, actor, prospect, &ink);
    if (effects_are_playing(ui->timeline) || !actor_is_up(ui->game, actor))
        act = (phrase){""};
    if (rows == 2) {
        int overlays_end = head.end - (ui->canvas.unicode ? 1 : 2);
        write_right(&head, ink, act.text);
        head.end = overlays_end;
    } else {
        body.x += text_columns(act.text) == 1;
        map_write(&body, ink, act.text);
    }
    head.x += count <= 2 ? rows - 2 : 0;
    if (has_arrival(outlook, at)) {
        head = map_pen(ui, at, 0);
        map_write(&head, STYLE(COLOUR_YELLOW, BOLD), text_columns(act.text) > 1 ? "new " : "new");
    }
    draw_overlays(ui, head, all, count);
    if (outlook && points_hold(&outlook->action.area, at))
        mark_blast(ui, at, &outlook->action);

    phrase health = health_of(ui, actor, outlook, rows == 2, &ink);
    pen foot = rows == 2 ? body : map_pen(ui, at, smaller(rows - 1, 3));
    if (text_columns(health.text) > foot.end - foot.x)
        health = health_of(ui, actor, outlook, true, &ink);
    for (int index = count - 1; index >= 0; index--)
        if (all[index].tint != COLOUR_NONE)
            ink = STYLE(all[index].tint, ink.attributes | REVERSE);
    write_centred(foot, ink, health.text);
    if (rows > 3)
        write_centred(map_pen(ui, at, 2), PLAIN(tag.styles[1].ink),
                      actor_is_player(ui->game, actor) ? "you" : guise_name(ui->game, actor));
}

/* On a plain background, so that it reads in fire, gas or water. Beside it is an arrival's mark or
 * its overlay, or else a warning that the player's action harms it, or else its act. */
static void draw_small(ui *ui, const actor *actor, const outlook *outlook, point at)
{
    sprite sprite = sprite_of_actor(ui, actor);
    const victim *victim = outlook ? forecast_victim(&outlook->action, actor->handle) : NULL;
    style ink = PLAIN(COLOUR_NONE);
    phrase act = outlook ? act_mark(ui, actor, prospect_of(outlook, actor), &ink) : (phrase){""};
    const char *mark = act.text;
    if (victim && victim->harmed && victim->side != SIDE_HOSTILE) {
        sprite.codes[1] = sprite.codes[1] == ' ' ? '!' : sprite.codes[1];
        sprite.styles[1] = STYLE(COLOUR_WARNING, BOLD | REVERSE);
    } else if (has_arrival(outlook, at)) {
        sprite.codes[1] = '(';
        sprite.styles[1] = STYLE(COLOUR_YELLOW, BOLD);
    } else if (sprite.codes[1] == ' ' && *mark && ui->canvas.unicode) {
        sprite.codes[1] = text_next(&mark);
        sprite.styles[1] = ink;
    }
    map_put(ui, at, sprite);
}

/* Two who swap have no free tile for a mark, so they are drawn as they will stand. */
static point place_to_draw(const ui *ui, const actor *actor, const outlook *outlook)
{
    const struct actor *player = game_player(ui->game);
    for (int32_t i = 0; outlook && i < outlook->end->events.count; i++) {
        const game_event *event = &outlook->end->events.items[i];
        if (event->type != EVENT_SWAPPED || event->source != player->handle)
            continue;
        if (actor == player)
            return game_actor(ui->game, event->target)->at;
        if (actor->handle == event->target)
            return player->at;
    }
    return effects_look_back(ui->timeline, actor).at;
}

void figure_draw_all(ui *ui, const outlook *outlook)
{
    LIST_EACH (const actor, each, ui->game->actors) {
        if (!is_shown(ui, each))
            continue;
        point at = place_to_draw(ui, each, outlook);
        if (!frame_shows(ui, at))
            continue;
        if (dc_time_left(ui->game->world, each->handle, DC_TIMER_BUBBLE) > 0)
            map_tint(ui, at, 0, COLOUR_ON_BUBBLE);
        if (frame_is_close(ui))
            draw_close(ui, each, outlook, at);
        else
            draw_small(ui, each, outlook, at);
    }
}
