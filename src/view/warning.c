/* The line under the map has room for an alarm or two, so the gravest come first. With none, it
 * says whom the action spares. */
#include "view/warning.h"

#include "base/bounds.h"
#include "base/text.h"
#include "sim/actor.h"
#include "view/befall.h"
#include "view/entry.h"

phrase warning_odds(const outlook *outlook, outcome outcome)
{
    int32_t odds = outlook->outcome_odds[outcome];
    return odds < 100 ? phrase_of(" (%d%%)", odds) : phrase_of("%s", outlook->doubts ? "?" : "");
}

phrase warning_abandonment(const ui *ui, const outlook *outlook)
{
    const stakes *stakes = preview_stakes(ui, outlook);
    const actor *left = game_actor(ui->game, stakes->abandoned);
    if (stakes->abandoned_count > 1)
        return phrase_of("%d people are LEFT TO DIE", stakes->abandoned_count);
    return left ? phrase_of("%s is LEFT TO DIE",
                            phrase_capitalised(phrase_name(ui->game, left).text).text)
                : (phrase){""};
}

/* Such harm is excused, so it is not called a hit. */
static bool only_lingers_on(const victim *victim)
{
    return victim->lingers && !victim->is_user && victim->side != SIDE_HOSTILE &&
           victim->fate == FATE_STANDS && !victim->succumbs && victim->response == RESPONSE_NONE;
}

static phrase lingering(const game *game, const forecast *action)
{
    phrase words = {""};
    int count = 0;
    LIST_EACH (const victim, each, action->victims)
        if (only_lingers_on(each))
            words = ++count > 1 ? phrase_of("Lingers on %d", count)
                                : phrase_of("Lingers on %s",
                                            phrase_name(game, game_actor(game, each->who)).text);
    return words;
}

/* "HITS YOURSELF (-12) and Ann": those on the player's side whom the action harms and leaves with
 * this fate. Or empty. One who has turned is named only for a fall, and the player's own fall has
 * its own alarm. */
static phrase friendly_fire(const game *game, const forecast *action, fate fate)
{
    static const char *const verbs[][2] = {[FATE_STANDS] = {"MAY HIT ", "HITS "},
                                           [FATE_DOWNED] = {"MAY DOWN ", "DOWNS "},
                                           [FATE_KILLED] = {"MAY KILL ", "KILLS "}};
    bool is_sure = false;
    phrase names[2] = {{""}, {""}};
    int count = 0;
    LIST_EACH (const victim, each, action->victims) {
        bool is_enemy = fate == FATE_STANDS
                            ? each->side == SIDE_HOSTILE
                            : guise_team(game, game_actor(game, each->who)) == SIDE_HOSTILE;
        if (!each->harmed || is_enemy || (each->is_user ? FATE_STANDS : each->fate) != fate ||
            (each->is_user && !forecast_hits_user(action)) || only_lingers_on(each) ||
            count++ >= COUNT_OF(names))
            continue;
        is_sure |= each->chance == 100;
        names[count - 1] = !each->is_user     ? phrase_name(game, game_actor(game, each->who))
                           : each->damage > 0 ? phrase_of("YOURSELF (-%d)", each->damage)
                                              : phrase_of("YOURSELF");
    }
    if (count > 2 || (count == 2 && text_equal(names[0].text, names[1].text)))
        names[1] = phrase_of("%d more", count - 1);
    return phrase_of("%s%s%s%s%s", fate == FATE_STANDS && forecast_hits_user(action) ? "!! " : "",
                     count > 0 ? verbs[fate][is_sure] : "", names[0].text, count > 1 ? " and " : "",
                     names[1].text);
}

/* It comes back to the tile that it was thrown from, unless a wall stops it short. */
static phrase throwing_back(const ui *ui, const forecast *action)
{
    const game *game = ui->game;
    point here = game_player(game)->at;
    phrase where = phrase_of("your tile");
    if (!point_equal(action->comes_back_to, here))
        where = phrase_of("%d %s of you", point_steps(here, action->comes_back_to),
                          phrase_bearing(&ui->canvas, here, action->comes_back_to, false).text);
    return phrase_of(
        "%s THROWS IT BACK to %s",
        phrase_capitalised(phrase_name(game, game_actor(game, action->fielder)).text).text,
        where.text);
}

static phrase turning(const game *game, const outlook *outlook)
{
    phrase words = {""};
    int count = 0;
    LIST_EACH (const prospect, each, outlook->prospects) {
        const actor *who = game_actor(game, each->who);
        const victim *victim = forecast_victim(&outlook->action, each->who);
        if (!who || !befall_turns(each, victim))
            continue;
        int32_t chance = victim && victim->response == RESPONSE_TURNS ? victim->chance : each->odds;
        words = ++count > 1 ? phrase_of("%d TURN ON YOU", count)
                            : phrase_of("%s %s ON YOU",
                                        phrase_capitalised(phrase_name(game, who).text).text,
                                        chance < 100 ? "MAY TURN" : "TURNS");
    }
    return words;
}

static phrase mending(const forecast *action)
{
    int enemies = 0;
    LIST_EACH (const victim, each, action->victims)
        enemies += each->side == SIDE_HOSTILE && each->healed > 0 && !each->amends;
    return enemies > 1 ? phrase_of("HEALS %d enemies", enemies)
                       : phrase_of("%s", enemies ? "HEALS an enemy" : "");
}

/* Whether the action raises a mirror that is gone again before any spell has met it. */
static bool wastes_a_mirror(const outlook *outlook)
{
    const dc_world *end = outlook->end->world;
    dc_status_def def;
    LIST_EACH (const game_event, event, outlook->end->events)
        if (event->type == EVENT_RULE && event->rule.type == DC_EVENT_REFLECTED)
            return false;
    LIST_EACH (const victim, each, outlook->action.victims)
        for (int32_t i = 0; i < each->status_count; i++)
            if (dc_get_status_def(end, each->statuses[i].status, &def, sizeof def) == DC_OK &&
                (def.flags & DC_STATUS_REFLECTS) &&
                !dc_has_status(end, each->who, each->statuses[i].status))
                return true;
    return false;
}

/* What the turn costs the player, if that is more than HP; else empty. */
static phrase own_peril(const ui *ui, const outlook *outlook)
{
    const prospect *player = &outlook->prospects.items[0];
    if (player->state_after != DC_STATE_UP && actor_is_up(ui->game, game_player(ui->game)))
        return phrase_of("You %sgo DOWN%s", player->odds < 100 ? "may " : "",
                         outlook->then_waits ? " if you wait" : "");
    phrase lost = phrase_of("all CONTROL");
    if (preview_loses_turn(ui, outlook)) {
        phrase turns = preview_lockout(outlook);
        lost = *turns.text ? phrase_of("%s TURNS", turns.text) : phrase_of("your NEXT TURN");
    } else if (!preview_loses_control(ui, outlook)) {
        return (phrase){""};
    }
    return player->hp_after < player->hp
               ? phrase_of("You lose %d HP and %s", player->hp - player->hp_after, lost.text)
               : phrase_of("You lose %s", lost.text);
}

/* Those who are no enemy, and fall or die in this turn by other means than the player's action:
 * either those who surely do, or those for whom it hangs on a roll. */
static phrase other_losses(const game *game, const outlook *outlook, bool is_sure)
{
    static const char *const verbs[][2] = {
        [DC_STATE_DOWNED] = {"may go DOWN", "goes DOWN"}, [DC_STATE_DEAD] = {"may DIE", "DIES"}};
    phrase words = {""};
    int count = 0;
    bool all_die = true;
    LIST_EACH (const prospect, each, outlook->prospects) {
        const actor *who = game_actor(game, each->who);
        const victim *victim = forecast_victim(&outlook->action, each->who);
        if (!who || actor_is_player(game, who) || each->side == SIDE_HOSTILE ||
            each->state_after == DC_STATE_UP || each->state_after == actor_info(game, who)->state ||
            (victim && victim->harmed &&
             victim->fate == (each->state_after == DC_STATE_DEAD ? FATE_KILLED : FATE_DOWNED)) ||
            (each->odds == 100) != is_sure)
            continue;
        all_die &= each->state_after == DC_STATE_DEAD;
        words = ++count > 1
                    ? phrase_of("%d people %s%s", count, is_sure ? "" : "may ",
                                all_die ? "DIE" : "FALL")
                    : phrase_of("%s %s", phrase_capitalised(phrase_name(game, who).text).text,
                                verbs[each->state_after][is_sure]);
    }
    return words;
}

static phrase broken_revive(const game *game, const outlook *outlook)
{
    LIST_EACH (const game_event, event, outlook->end->events)
        if (entry_breaks_revive(outlook->end, event) && outlook_prospect(outlook, event->target))
            return phrase_of(
                "%s revive is BROKEN",
                phrase_capitalised(phrase_possessive(game, game_actor(game, event->target)).text)
                    .text);
    return (phrase){""};
}

/* Whether a shot or throw is known to touch nobody, but for friends whom it spares. */
static bool hits_nobody(const game *game, const outlook *outlook)
{
    const forecast *action = &outlook->action;
    LIST_EACH (const victim, each, action->victims)
        if (each->harmed || each->helped || each->side == SIDE_HOSTILE)
            return false;
    LIST_EACH (const blow, each, outlook->blows)
        if (each->source == game_player(game)->handle && !game_actor(game, each->target))
            return false; /* a newcomer is no victim yet */
    return action->path.count + action->area.count > 0 && action->unseen.count == 0 &&
           !action->bursts_later && !action->fielder && !(outlook->doubts & DOUBT_BLIND);
}

static bool changes_ground(const ui *ui, const outlook *outlook)
{
    LIST_EACH (const traced_tile, each, outlook->end->trace.tiles)
        if (each->by == game_player(ui->game)->handle &&
            (each->use == TILE_BROKEN || each->use == TILE_SETS_OFF ||
             (each->use == TILE_REACHED && preview_new_zone(ui, outlook, each->at, each->at))))
            return true;
    return false;
}

/* The first is always written, and the rest if they fit whole. */
static void write_alarm(pen *pen, int start, colour ink, phrase alarm)
{
    if (*alarm.text && (pen->x == start || pen->x + text_columns(alarm.text) + 2 <= pen->end))
        pen_format(pen, STYLE(ink, BOLD | REVERSE), " %s ", alarm.text);
}

/* With no alarm: whom the action spares, and what the player loses. */
static void write_all_clear(ui *ui, pen *pen, const outlook *outlook, bool others_fall)
{
    const forecast *action = &outlook->action;
    const prospect *player = &outlook->prospects.items[0];
    bool tells = action->item != NO_REFERENCE && !phrase_withholds(ui->game, WITHHOLDS_WARNINGS);
    bool is_idle = tells && hits_nobody(ui->game, outlook);
    if (is_idle && changes_ground(ui, outlook))
        pen_text(pen, PLAIN(COLOUR_GOOD), "You hit only the ground");
    else if (is_idle)
        pen_text(pen, STYLE(COLOUR_WARNING, BOLD), "You hit nobody");
    if (action->unseen.count > 0)
        pen_text(pen, STYLE(COLOUR_WARNING, BOLD), "Reaches ground out of sight");
    else if (player->hp_after < player->hp)
        pen_format(pen, STYLE(COLOUR_DANGER, BOLD), "%s %d HP", is_idle ? ", and lose" : "You lose",
                   player->hp - player->hp_after);
    else if (tells && !is_idle)
        pen_format(pen, PLAIN(COLOUR_GOOD), "You hit no friendly%s", others_fall ? ", but" : "");
}

void warning_write(ui *ui, pen *pen, const outlook *outlook)
{
    const struct outlook *whole = preview_to_draw(ui, outlook);
    const forecast *action = &whole->action;
    int32_t loss = outlook->outcome_odds[OUTCOME_RUN_LOST];
    int start = pen->x;
    if (loss > 0)
        write_alarm(pen, start, COLOUR_DANGER,
                    phrase_of("This %s THE RUN%s", loss < 100 ? "MAY LOSE" : "LOSES",
                              warning_odds(outlook, OUTCOME_RUN_LOST).text));
    else if (outlook->outcome_odds[OUTCOME_TASK_FAILS] > 0)
        write_alarm(pen, start, COLOUR_DANGER,
                    phrase_of("Task FAILS%s", warning_odds(outlook, OUTCOME_TASK_FAILS).text));
    else if (preview_stakes(ui, outlook)->is_on_the_brink)
        write_alarm(
            pen, start, COLOUR_DANGER,
            phrase_of("Bleeding out %s TURN loses the run", outlook->acts_again ? "THIS" : "NEXT"));
    const victim *self = forecast_victim(action, game_player(ui->game)->handle);
    bool fells_self_later =
        self && self->fate != FATE_STANDS && outlook->prospects.items[0].state_after == DC_STATE_UP;
    write_alarm(pen, start, COLOUR_DANGER, own_peril(ui, fells_self_later ? whole : outlook));
    write_alarm(pen, start, COLOUR_DANGER, warning_abandonment(ui, outlook));
    write_alarm(pen, start, COLOUR_DANGER, friendly_fire(ui->game, action, FATE_KILLED));
    write_alarm(pen, start, COLOUR_DANGER, friendly_fire(ui->game, action, FATE_DOWNED));
    write_alarm(pen, start, COLOUR_DANGER, turning(ui->game, whole));
    write_alarm(pen, start, forecast_hits_user(action) ? COLOUR_DANGER : COLOUR_WARNING,
                action->fielder ? throwing_back(ui, action)
                                : friendly_fire(ui->game, action, FATE_STANDS));
    write_alarm(pen, start, COLOUR_WARNING, lingering(ui->game, action));
    write_alarm(pen, start, COLOUR_WARNING, broken_revive(ui->game, outlook));
    write_alarm(pen, start, COLOUR_WARNING, mending(action));
    if (wastes_a_mirror(whole))
        write_alarm(pen, start, COLOUR_WARNING, phrase_of("Sends NOTHING back"));
    phrase losses = other_losses(ui->game, outlook, true);
    phrase risks = other_losses(ui->game, outlook, false);
    bool others_fall = *losses.text || *risks.text;
    if (pen->x == start)
        write_all_clear(ui, pen, outlook, others_fall);
    pen->x += others_fall && pen->x > start;
    write_alarm(pen, start, COLOUR_WARNING, losses);
    write_alarm(pen, start, COLOUR_WARNING, risks);
}
