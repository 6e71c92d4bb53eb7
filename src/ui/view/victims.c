/* Lists those whom a forecast touches: a row with the name and the outcome, then wrapped notes on
 * the policy, the effects and the response. */
#include "ui/view/victims.h"

#include "sim/actors/actor.h"
#include "sim/actors/guise.h"
#include "ui/describe/sprite.h"
#include "ui/describe/status_info.h"
#include "ui/view/panel.h"

enum { INDENT = 2, LIKELY = 50 /* percent */ };

static bool is_spared(const victim *victim)
{
    return victim->reason >= 0 && !victim->harmed && !victim->helped;
}

phrase victims_risk(const forecast *forecast)
{
    int counts[SIDE_COUNT] = {0};
    bool self = false;
    LIST_EACH (const victim, each, forecast->victims) {
        self |= each->harmed && each->is_user;
        counts[each->side] += each->harmed && !each->is_user;
    }
    int friendlies = counts[SIDE_ALLY] + counts[SIDE_FRIEND];
    int others = friendlies + counts[SIDE_NEUTRAL];
    const char *where = forecast->area.count > 0 ? "IN BLAST" : "AT RISK";
    if (others == 0)
        return self ? phrase_of("YOU ARE %s", where) : (phrase){""};
    const char *who = others == friendlies ? (others == 1 ? "FRIENDLY" : "FRIENDLIES")
                      : friendlies == 0    ? (others == 1 ? "NEUTRAL" : "NEUTRALS")
                                           : "NON-HOSTILES";
    return phrase_of("%s%d %s %s", self ? "YOU AND " : "", others, who, where);
}

phrase victims_doubt(const game *game, const forecast *forecast)
{
    (void)game;
    if (forecast->thrown_back)
        return phrase_of("It will be THROWN BACK");
    return forecast->unseen.count > 0 ? phrase_of("Reaches ground out of sight") : (phrase){""};
}

/* Short notes that run on under a victim's name, and are never split. */
typedef struct notes {
    pen pen;
    rect area;
    bool started;
} notes;

static void note(notes *notes, style style, const char *text)
{
    pen *pen = &notes->pen;
    int left = notes->area.x + INDENT;
    if (notes->started && pen->x + 2 + text_columns(text) <= pen->end) {
        pen_flow(pen, notes->area, left, PLAIN(COLOUR_DIM), ", ");
    } else {
        pen->y++;
        pen->x = left;
    }
    notes->started = true;
    pen_flow(pen, notes->area, left, style, text);
}

static void note_response(notes *notes, const victim *victim)
{
    style grave = STYLE(COLOUR_DANGER, BOLD);
    if (victim->response == RESPONSE_TURNS) {
        note(notes, grave, "TURNS ON YOU");
    } else if (victim->response == RESPONSE_FORGIVES) {
        note(notes, PLAIN(COLOUR_WARNING),
             phrase_of("hit %d of %d", victim->hits, victim->allowed).text);
        if (victim->hits >= victim->allowed)
            note(notes, grave, "last chance");
    }
    if (victim->allowance != DC_NONE)
        note(notes, PLAIN(COLOUR_DIM), phrase_fight(allowance_is_for_fights(victim->allowance)));
    if (victim->succumbs)
        note(notes, grave, "may FALL to it");
    if (victim->wrongful)
        note(notes, grave, "a strike");
    if (victim->amends)
        note(notes, PLAIN(COLOUR_GOOD), "makes peace");
}

static void note_effects(const ui *ui, notes *notes, const victim *victim)
{
    const game *game = ui->game;
    if (!point_equal(victim->stands, victim->from) && victim->side != SIDE_HOSTILE)
        note(notes, PLAIN(COLOUR_WARNING), "will move");
    if (victim->chance < 100)
        note(notes, PLAIN(COLOUR_TEXT), phrase_of("%d%% to hit", victim->chance).text);
    if (victim->falls_in != NO_REFERENCE)
        note(notes, PLAIN(COLOUR_WATER),
             phrase_of("into %s", game->content->terrain.items[victim->falls_in].name).text);
    else if (victim->fate != FATE_KILLED && !point_equal(victim->from, victim->lands))
        note(notes, PLAIN(COLOUR_DIM),
             phrase_of("push %d", point_steps(victim->from, victim->lands)).text);
    for (int index = 0; index < victim->status_count && victim->fate == FATE_STANDS; index++) {
        const struct status_chance *each = &victim->statuses[index];
        note(notes, PLAIN(status_info_overlay(ui, each->status).colour),
             phrase_of("%s %d%%",
                       phrase_spaced(dc_name(game->world, DC_NAMES_STATUS, each->status)).text,
                       each->chance)
                 .text);
    }
}

static void note_standing(notes *notes, const victim *victim)
{
    static const char *const names[] = {
        [DC_RELATION_SELF] = "self",     [DC_RELATION_ALLY] = "ally",
        [DC_RELATION_FRIEND] = "friend", [DC_RELATION_NEUTRAL] = "neutral",
        [DC_RELATION_HOSTILE] = "enemy", [DC_RELATION_NONE] = "anyone"};
    const char *side = names[victim->relation];
    style style = PLAIN(colour_of_side(victim->side));
    if (victim->witness)
        note(notes, style, phrase_of("%s, sees it", side).text);
    else if (victim->side != SIDE_HOSTILE && (victim->harmed || victim->reason == DC_REASON_POLICY))
        note(notes, style, phrase_of("%s %d%%", side, victim->policy).text);
    if (is_spared(victim) && victim->reason != DC_REASON_POLICY)
        note(notes, PLAIN(COLOUR_GOOD),
             phrase_spaced(dc_name(NULL, DC_NAMES_REASON, victim->reason)).text);
}

static void write_outcome(pen *pen, const victim *victim)
{
    bool hostile = victim->side == SIDE_HOSTILE;
    style harm = hostile ? PLAIN(COLOUR_TEXT) : STYLE(COLOUR_WARNING, BOLD);
    if (victim->fate != FATE_STANDS)
        pen_right(pen, STYLE(hostile ? COLOUR_GOOD : COLOUR_DANGER, BOLD),
                  victim->fate == FATE_DOWNED ? " DOWN"
                  : hostile                   ? " dies"
                                              : " DIES");
    if (victim->damage > 0)
        pen_right(pen, harm, phrase_of(" -%d", victim->damage).text);
    if (victim->healed > 0)
        pen_right(pen, PLAIN(hostile ? COLOUR_WARNING : COLOUR_GOOD),
                  phrase_of(" +%d", victim->healed).text);
    if (is_spared(victim))
        pen_right(pen, PLAIN(COLOUR_GOOD), " safe");
}

/* Returns its rows. With `drawn` false it only counts them. */
static int draw_victim(ui *ui, rect area, const victim *victim, bool drawn)
{
    const actor *who = game_actor(ui->game, victim->who);
    if (!who)
        return 0;
    if (drawn) {
        pen pen = pen_in(&ui->canvas, area, 0);
        bool at_risk = victim->side != SIDE_HOSTILE && victim->harmed;
        sprite_write(&pen, sprite_of_actor(ui, who));
        pen_text(&pen, STYLE(COLOUR_WARNING, BOLD), at_risk ? "! " : " ");
        write_outcome(&pen, victim);
        pen_text(&pen, PLAIN(colour_of_side(victim->side)),
                 victim->is_user ? "You" : guise_name(ui->game, who));
        phrase hp = phrase_of(" %d hp", guise_hp(ui->game, who));
        if (victim->damage > 0 && victim->fate == FATE_STANDS &&
            pen.end - pen.x >= text_columns(hp.text))
            pen_text(&pen, PLAIN(COLOUR_DIM), hp.text);
    }
    notes notes = {{drawn ? &ui->canvas : NULL, area.x, area.y, area.x + area.width}, area, false};
    note_standing(&notes, victim);
    note_effects(ui, &notes, victim);
    note_response(&notes, victim);
    return notes.pen.y - area.y + 1;
}

static void draw_tally(ui *ui, rect *area, const forecast *forecast)
{
    int hit = 0;
    int killed = 0;
    LIST_EACH (const victim, each, forecast->victims) {
        hit += each->side == SIDE_HOSTILE && each->harmed;
        killed += each->side == SIDE_HOSTILE && each->fate != FATE_STANDS && each->chance >= LIKELY;
    }
    if (hit < 2 && forecast->chained.count == 0 && forecast->victims.count > 0)
        return;
    pen pen = panel_take_row(ui, area);
    if (forecast->chained.count > 0 && killed > 0) {
        pen_format(&pen, PLAIN(COLOUR_DANGER), "chain %d", forecast->chained.count);
        pen = panel_take_row(ui, area);
    } else if (forecast->chained.count > 0)
        pen_right(&pen, PLAIN(COLOUR_DANGER), phrase_of(" chain %d", forecast->chained.count).text);
    if (hit > 0)
        pen_format(&pen, PLAIN(COLOUR_TEXT), "%d enem%s", hit, hit == 1 ? "y" : "ies");
    else
        pen_text(&pen, PLAIN(COLOUR_DIM),
                 forecast->chained.count ? "No enemy" : "Nobody that you see");
    if (killed > 0)
        pen_format(&pen, PLAIN(COLOUR_GOOD), ", %d die%s", killed, killed == 1 ? "s" : "");
}

/* The first victim from which all the rest fit. */
static int last_start(ui *ui, rect area, const forecast *forecast)
{
    int start = forecast->victims.count;
    int rows = 0;
    while (start > 0 && (rows += draw_victim(ui, area, &forecast->victims.items[start - 1],
                                             false)) <= area.height - (start > 1))
        start--;
    return start < forecast->victims.count || start == 0 ? start : start - 1;
}

bool victims_draw(ui *ui, rect area, const forecast *forecast)
{
    int rows_of_doubt =
        pen_paragraph(&ui->canvas, area, 0, PLAIN(COLOUR_WARNING),
                      forecast->at_risk > 0 ? victims_doubt(ui->game, forecast).text : "");
    area.y += rows_of_doubt;
    area.height -= rows_of_doubt;
    if (forecast->clears != NO_REFERENCE) {
        pen pen = panel_take_row(ui, &area);
        pen_format(&pen, PLAIN(COLOUR_GOOD), "Breaks the %s",
                   ui->game->content->terrain.items[forecast->clears].name);
    }
    draw_tally(ui, &area, forecast);
    int last = last_start(ui, area, forecast);
    int *scroll = &ui->panel->scroll;
    *scroll = *scroll < last ? *scroll : last;
    pen footer = pen_in(&ui->canvas, area, area.height - 1);
    area.height -= last > 0;
    int index = *scroll;
    for (; index < forecast->victims.count && area.height > 0; index++) {
        const victim *each = &forecast->victims.items[index];
        if (index > *scroll && draw_victim(ui, area, each, false) > area.height)
            break;
        int rows = draw_victim(ui, area, each, true);
        area.y += rows;
        area.height -= rows;
    }
    if (last == 0)
        return false;
    if (*scroll > 0)
        pen_hint(&footer, bindings_label(&ui->bindings, ACTION_SCROLL_UP).text,
                 phrase_of("%d above", *scroll).text);
    if (index < forecast->victims.count)
        pen_hint(&footer, bindings_label(&ui->bindings, ACTION_SCROLL_DOWN).text,
                 phrase_of("%d more", forecast->victims.count - index).text);
    return true;
}
