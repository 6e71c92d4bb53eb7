/* Lists the hit history. For the chosen hit it shows the amount after each stage of the core's
 * pipeline, and the target's response. */
#include "screens/screens.h"

#include <string.h>

#include "ui/page.h"
#include "ui/phrase.h"

enum { STAGE_WIDTH = 44, BAR_WIDTH = 20, FRESH_TURNS = 2, RECENT_TURNS = 40 };

static const char *kind_word(int32_t kind)
{
    static const char *const words[DC_KINDS] = {[DC_KIND_DIRECT] = "direct fire",
                                                [DC_KIND_SPLASH] = "a blast",
                                                [DC_KIND_DOT] = "lingering harm",
                                                [DC_KIND_DISPLACEMENT] = "a fall or slam"};
    return words[kind];
}

static const char *relation_word(int32_t relation)
{
    static const char *const words[] = {
        [DC_RELATION_SELF] = "oneself",     [DC_RELATION_ALLY] = "an ally",
        [DC_RELATION_FRIEND] = "a friend",  [DC_RELATION_NEUTRAL] = "a neutral",
        [DC_RELATION_HOSTILE] = "an enemy", [DC_RELATION_NONE] = "anyone"};
    return words[relation];
}

static phrase summary_of(const hit_record *hit)
{
    bool yours = strcmp(hit->source, "you") == 0;
    if (hit->witnessed)
        return phrase_of("%s saw you kill", phrase_capitalised(hit->target).text);
    phrase means = !hit->weapon[0]   ? phrase_capitalised(hit->source)
                   : yours           ? phrase_of("Your %s", hit->weapon)
                   : !hit->source[0] ? phrase_of("____'s %s", hit->weapon)
                   : hit->relation == DC_RELATION_NONE || strstr(hit->weapon, "'s ")
                       ? phrase_capitalised(hit->weapon)
                       : phrase_of("%s's %s", phrase_capitalised(hit->source).text, hit->weapon);
    static const char *const verbs[DC_KINDS] = {[DC_KIND_DIRECT] = "hit",
                                                [DC_KIND_SPLASH] = "hit",
                                                [DC_KIND_DOT] = "hurt",
                                                [DC_KIND_DISPLACEMENT] = "flung"};
    const char *verb = hit->blocked ? "spared" : hit->healed ? "healed" : verbs[hit->kind];
    return phrase_of("%s %s %s", means.text, verb, hit->target);
}

static phrase result_of(const hit_record *hit)
{
    if (hit->response == RESPONSE_TURNS)
        return phrase_of("TURNED ON YOU");
    if (hit->blocked)
        return phrase_of("blocked");
    phrase amount = hit->applied ? phrase_of("%+d", hit->healed ? hit->applied : -hit->applied)
                                 : phrase_of("%.20s", hit->statuses);
    if (hit->fate != FATE_STANDS)
        return phrase_of("%s, %s", hit->fate == FATE_DOWNED ? "down" : "dead", amount.text);
    if (hit->response == RESPONSE_FORGIVES)
        return phrase_of("hit %d of %d, %s", hit->hits, hit->allowed, amount.text);
    return amount;
}

static style style_of(const hit_record *hit)
{
    if (hit->response == RESPONSE_TURNS)
        return PLAIN(COLOUR_DANGER);
    if (hit->blocked || hit->healed)
        return PLAIN(COLOUR_GOOD);
    return PLAIN(hit_record_is_non_hostile(hit) ? COLOUR_TEAM : COLOUR_TEXT);
}

static void write_stage(sheet *sheet, const hit_record *hit, int32_t amount, const char *why)
{
    pen row = sheet_row(sheet);
    pen_format(&row, STYLE(COLOUR_BRIGHT, BOLD), "%5d  ", amount);
    pen_column(&row, STAGE_WIDTH, PLAIN(COLOUR_TEXT), why);
    int32_t most = hit->base > hit->after_element ? hit->base : hit->after_element;
    pen_bar(&row, BAR_WIDTH, hit->healed ? COLOUR_GOOD : COLOUR_WARNING, amount, most);
}

static phrase policy_phrase(const canvas *canvas, const hit_record *hit)
{
    if (hit->relation == DC_RELATION_HOSTILE)
        return phrase_of("no policy holds between enemies");
    if (hit->relation == DC_RELATION_NONE)
        return phrase_of("no policy shields from this");
    if (hit->relation == DC_RELATION_NEUTRAL)
        return phrase_of("no policy shields a neutral");
    phrase whom =
        hit->role[0] ? phrase_of("a %s", hit->role) : phrase_of("%s", relation_word(hit->relation));
    return phrase_of("%s: %s to %s, %s", hit->mode, kind_word(hit->kind), whom.text,
                     phrase_share(canvas, hit->policy).text);
}

static void write_mitigation(sheet *sheet, const hit_record *hit)
{
    if (hit->after_element != hit->after_gates)
        write_stage(sheet, hit, hit->after_element,
                    phrase_of("%s to %s, %s", hit->element_factor > 100 ? "weak" : "resistant",
                              hit->element, phrase_share(sheet->canvas, hit->element_factor).text)
                        .text);
    if (hit->after_defense != hit->after_element)
        write_stage(sheet, hit, hit->after_defense,
                    phrase_of("armour takes %d", hit->after_element - hit->after_defense).text);
    if (hit->after_shield != hit->after_defense)
        write_stage(sheet, hit, hit->after_shield,
                    phrase_of("a shield takes %d", hit->after_defense - hit->after_shield).text);
}

static void write_trace(sheet *sheet, const hit_record *hit)
{
    phrase perks =
        hit->perk_percent ? phrase_of(", with %+d%% from perks", hit->perk_percent) : (phrase){""};
    write_stage(sheet, hit, hit->base,
                phrase_of("%s%s", hit->healed ? "healing" : "base damage", perks.text).text);
    if (hit->after_falloff != hit->base)
        write_stage(sheet, hit, hit->after_falloff, "after falloff from the centre");
    if (!hit->healed)
        write_stage(sheet, hit, hit->after_policy, policy_phrase(sheet->canvas, hit).text);
    if (hit->blocked && hit->gate != DC_REASON_POLICY)
        write_stage(sheet, hit, hit->after_gates, "stopped whole");
    if (hit->blocked)
        return;
    if (!hit->healed)
        write_mitigation(sheet, hit);
    write_stage(sheet, hit, hit->applied, hit->healed ? "HP gained" : "HP lost");
}

static void write_effects(sheet *sheet, const hit_record *hit)
{
    if (hit->blocked) {
        phrase reason =
            phrase_block((dc_reason)hit->gate, (dc_relation)hit->relation, (dc_kind)hit->kind);
        sheet_say(sheet, PLAIN(COLOUR_GOOD), "Blocked: %s. A blocked hit angers nobody.",
                  reason.text);
        return;
    }
    if (!hit->push && !hit->statuses[0] && hit->fate == FATE_STANDS)
        return;
    sheet_say(sheet, PLAIN(COLOUR_TEXT), "%s", "");
    if (hit->push)
        sheet_more(sheet, PLAIN(COLOUR_TEXT), "Pushed %d tile%s. ", hit->push,
                   phrase_plural(hit->push));
    if (hit->statuses[0])
        sheet_more(sheet, PLAIN(COLOUR_TEXT), "Status: %s. ", hit->statuses);
    if (hit->fate != FATE_STANDS)
        sheet_more(sheet, PLAIN(COLOUR_DANGER), hit->fate == FATE_DOWNED ? "Downed." : "Killed.");
}

static void write_turning(sheet *sheet, const hit_record *hit)
{
    const char *when = phrase_fight(hit->in_combat);
    style text = PLAIN(COLOUR_TEXT);
    sheet_say(sheet, STYLE(COLOUR_DANGER, BOLD), "%s turned on you. ",
              phrase_capitalised(hit->target).text);
    if (hit->witnessed)
        sheet_more(sheet, text, "Seeing you kill someone who was no enemy counts as a hit. ");
    if (hit->relation == DC_RELATION_NEUTRAL)
        sheet_more(sheet, text, "A neutral turns at the first hit, in a fight or out of one.");
    else if (hit->allowed == 0)
        sheet_more(sheet, text, "%s forgives nothing %s.",
                   phrase_capitalised(relation_word(hit->relation)).text, when);
    else
        sheet_more(sheet, text, "That was hit %d within %s, and %s forgives %d %s.", hit->hits,
                   phrase_setting(sheet->ui->game->world, DC_SETTING_FRIEND_HIT_TIMER).text,
                   relation_word(hit->relation), hit->allowed, when);
}

/* The hits that the victim still held against the player, as far as they are on record. */
static void write_earlier(sheet *sheet, const hit_record *hit)
{
    const hit_record *oldest = sheet->ui->journal.history.hits.items;
    int32_t wanted = hit->hits - 1;
    for (const hit_record *each = hit; each > oldest && wanted > 0;) {
        each--;
        if (each->response != RESPONSE_FORGIVES || each->who != hit->who)
            continue;
        if (wanted-- == hit->hits - 1)
            sheet_say(sheet, PLAIN(COLOUR_DIM), "Before it: ");
        sheet_more(sheet, PLAIN(COLOUR_DIM), "%s on turn %d%s",
                   each->witnessed ? "a killing" : each->weapon, each->turn, wanted ? ", " : ".");
    }
}

static void write_forgiving(sheet *sheet, const hit_record *hit)
{
    const char *when = phrase_fight(hit->in_combat);
    if (hit->offence == DC_OFFENCE_UNLIMITED) {
        sheet_say(sheet, PLAIN(COLOUR_TEXT), "Forgiven: %s forgives any number of hits %s.",
                  relation_word(hit->relation), when);
        return;
    }
    sheet_say(sheet, STYLE(COLOUR_WARNING, BOLD), "Forgiven: hit %d of the %d allowed %s. ",
              hit->hits, hit->allowed, when);
    sheet_more(sheet, PLAIN(COLOUR_TEXT), "%s%sEach is forgotten after %s.",
               hit->offence == DC_OFFENCE_TOO_SOON
                   ? "It came too soon after the last to add to the count. "
                   : "",
               hit->hits == hit->allowed ? "One more is too many. " : "",
               phrase_setting(sheet->ui->game->world, DC_SETTING_FRIEND_HIT_TIMER).text);
}

static void write_response(sheet *sheet, const hit_record *hit)
{
    if (hit->response == RESPONSE_TURNS)
        write_turning(sheet, hit);
    else if (hit->response == RESPONSE_FORGIVES || hit->offence == DC_OFFENCE_UNLIMITED)
        write_forgiving(sheet, hit);
    else if (hit->offence != DC_OFFENCE_NONE && hit->offence != DC_OFFENCE_NO_TRUST)
        sheet_say(sheet, PLAIN(COLOUR_DIM), "No offence: %s.",
                  dc_describe(NULL, DC_NAMES_OFFENCE, hit->offence));
    if (hit->response != RESPONSE_NONE)
        write_earlier(sheet, hit);
    if (hit->response == RESPONSE_TURNS)
        sheet_prose(sheet, PLAIN(COLOUR_DIM),
                    "Healing, a revive or a gift ({talk}), may make amends.");
}

static void write_hit(page *self, sheet *sheet)
{
    if (page_value(self) == NO_REFERENCE) {
        sheet_say(sheet, PLAIN(COLOUR_TEXT),
                  "Nobody has been hit yet. Each hit that you see will be explained here, from "
                  "its base damage to what its victim thought of it.");
        return;
    }
    const hit_record *hit = &sheet->ui->journal.history.hits.items[page_value(self)];
    if (!hit->witnessed && hit->base > 0) {
        write_trace(sheet, hit);
        sheet_gap(sheet);
    } else if (!hit->witnessed && !hit->healed) {
        sheet_say(sheet, PLAIN(COLOUR_TEXT), "No damage; %s.",
                  policy_phrase(sheet->canvas, hit).text);
    }
    if (!hit->source[0])
        sheet_say(sheet, PLAIN(COLOUR_WARNING),
                  "No attacker is on record: the blast carried no team.");
    if (hit->perks[0])
        sheet_say(sheet, PLAIN(COLOUR_MANA),
                  hit->rider ? "A second burst, from your %s." : "Thrown with: %s.", hit->perks);
    write_effects(sheet, hit);
    write_response(sheet, hit);
}

/* How likely a hit is to be the one that the player has in mind. */
static int interest_of(const hit_record *hit, int32_t age)
{
    if (hit->response == RESPONSE_TURNS && age <= RECENT_TURNS)
        return 4;
    if (!hit_record_is_non_hostile(hit) || age > FRESH_TURNS)
        return 0;
    if (!hit->by_player)
        return hit->fate == FATE_STANDS ? 0 : 1;
    return hit->response == RESPONSE_FORGIVES ? 3 : 2;
}

static int32_t likeliest(const ui *ui)
{
    int32_t best = NO_REFERENCE;
    int most = 0;
    for (int32_t index = 0; index < ui->journal.history.hits.count; index++) {
        const hit_record *hit = &ui->journal.history.hits.items[index];
        int interest = interest_of(hit, ui->game->turns - hit->turn);
        if (interest >= most) {
            best = index;
            most = interest;
        }
    }
    return best;
}

void why_open(ui *ui)
{
    page *made = page_open(ui, sizeof *made, LAYOUT_ABOVE, "Why: recent hits, the newest first");
    made->write = write_hit;
    made->opener = ACTION_WHY;
    for (int32_t index = ui->journal.history.hits.count - 1; index >= 0; index--) {
        const hit_record *hit = &ui->journal.history.hits.items[index];
        entry *added =
            page_add(made, phrase_of("turn %-4d %s", hit->turn, summary_of(hit).text).text, index);
        added->note = result_of(hit);
        added->style = style_of(hit);
    }
    page_point_at(made, likeliest(ui));
}
