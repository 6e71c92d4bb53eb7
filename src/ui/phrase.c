/* Names, numbers and statuses in the player's words. */
#include "ui/phrase.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "combat/charge.h"
#include "sim/actor.h"
#include "sim/pack.h"

/* ---- Phrases --------------------------------------------------------------------------------- */
/* Names, times and reasons as the player reads them. A phrase is a small string returned by
 * value, so nothing needs freeing. */

phrase phrase_of(const char *format, ...)
{
    phrase made;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    if (length >= (int)sizeof made.text) /* it may end in half a character */
        text_copy(made.text, sizeof made.text, made.text);
    return made;
}

phrase phrase_capitalised(const char *text)
{
    phrase made = phrase_of("%s", text);
    if (made.text[0] >= 'a' && made.text[0] <= 'z')
        made.text[0] = (char)(made.text[0] - 'a' + 'A');
    return made;
}

phrase phrase_spaced(const char *id)
{
    phrase made = phrase_of("%s", id);
    for (char *mark = made.text; (mark = strchr(mark, '_'));)
        *mark = ' ';
    return made;
}

phrase phrase_short_name(const char *name)
{
    const char *last = strrchr(name, ' ');
    bool is_class = last && text_find(item_class_names, last + 1) >= 0;
    return phrase_of("%.*s", (int)(is_class ? (size_t)(last - name) : strlen(name)), name);
}

const char *phrase_last_word(const char *name)
{
    return strrchr(name, ' ') ? strrchr(name, ' ') + 1 : name;
}

phrase phrase_name(const game *game, const actor *actor)
{
    if (!actor || actor == game_player(game))
        return phrase_of("%s", actor ? "you" : "something");
    return phrase_of("%s%s", guise_is_named(game, actor) ? "" : "the ", guise_name(game, actor));
}

phrase phrase_possessive(const game *game, const actor *actor)
{
    return actor == game_player(game) ? phrase_of("your")
                                      : phrase_of("%s's", phrase_name(game, actor).text);
}

phrase phrase_lifting(const game *game, const actor *fallen)
{
    const actor *reviver = game_actor(game, actor_info(game, fallen)->reviver);
    return phrase_of("%s %s lifting %s.", phrase_capitalised(phrase_name(game, reviver).text).text,
                     reviver == game_player(game) ? "are" : "is", phrase_name(game, fallen).text);
}

phrase phrase_share(const canvas *canvas, int32_t percent)
{
    return phrase_of("%s%g", canvas_pick(canvas, "×", "x"), percent / 100.0);
}

phrase phrase_bearing(const canvas *canvas, point from, point to, bool in_capitals)
{
    static const char *const arrows[] = {"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};
    static const char *const capitals[] = {"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    direction way = point_direction(from, to);
    return phrase_of(
        "%s", canvas_pick(canvas, arrows[way], in_capitals ? capitals[way] : direction_names[way]));
}

const char *phrase_side(side side)
{
    return side == SIDE_HOSTILE ? "enemy" : side_names[side];
}

const char *phrase_plural(int count)
{
    return count == 1 ? "" : "s";
}

int phrase_turn_count(dc_time span)
{
    return span / TURN >= INT32_MAX ? INT32_MAX : (int)((span + TURN - 1) / TURN);
}

phrase phrase_turns(dc_time span)
{
    if (span == DC_FOREVER)
        return phrase_of("until cured");
    return phrase_of("%d turn%s", phrase_turn_count(span), phrase_plural(phrase_turn_count(span)));
}

phrase phrase_tenths(int32_t tenths)
{
    return tenths % 10 ? phrase_of("%d.%d", tenths / 10, tenths % 10)
                       : phrase_of("%d", tenths / 10);
}

phrase phrase_block(dc_reason reason, dc_relation relation, dc_kind kind)
{
    static const char *const kinds[DC_KINDS] = {[DC_KIND_DIRECT] = "direct fire",
                                                [DC_KIND_SPLASH] = "blasts",
                                                [DC_KIND_DOT] = "lingering harm",
                                                [DC_KIND_DISPLACEMENT] = "falls and collisions"};
    switch (reason) {
    case DC_REASON_POLICY:
        if (relation == DC_RELATION_SELF)
            return phrase_of("nobody is hurt by their own %s", kinds[kind]);
        return phrase_of("%s are safe from %s", relation == DC_RELATION_ALLY ? "allies" : "friends",
                         kinds[kind]);
    case DC_REASON_DOWNED:
        return phrase_of("the downed are safe from their own side");
    case DC_REASON_REVIVE_BUBBLE:
        return phrase_of("the revive bubble stops friendly blasts");
    case DC_REASON_INVULNERABLE:
        return phrase_of("invulnerable for now");
    default:
        return phrase_spaced(dc_name(NULL, DC_NAMES_REASON, (int32_t)reason));
    }
}

bool allowance_is_for_fights(int32_t allowance)
{
    return allowance == DC_SETTING_ALLY_HITS_IN_COMBAT ||
           allowance == DC_SETTING_FRIEND_HITS_IN_COMBAT;
}

const char *phrase_fight(bool in_combat)
{
    return in_combat ? "in a fight" : "outside a fight";
}

void phrase_list(char *list, size_t size, const char *item, int index, int count)
{
    size_t used = index == 0 ? 0 : strlen(list);
    text_format(list + used, size - used, "%s%s",
                index == 0           ? ""
                : index + 1 == count ? " and "
                                     : ", ",
                item);
}

phrase phrase_grievance(const hit_record *record)
{
    if (record->witnessed)
        return phrase_of("a witness to the killing");
    if (record->relation == DC_RELATION_NEUTRAL)
        return phrase_of("a neutral forgives no hit");
    if (record->allowed == 0)
        return phrase_of("no hit is forgiven %s", phrase_fight(record->in_combat));
    return phrase_of("hit %d, with %d forgiven", record->hits, record->allowed);
}

phrase phrase_item_supply(const game *game, int32_t item)
{
    const struct item *held = game_item(game, item);
    const holding *holding = pack_holding(game, game_player(game), item);
    if (status_info_cooldown(game, item) > 0)
        return phrase_turns(status_info_cooldown(game, item));
    if (held->class == CLASS_SPELL)
        return phrase_of("%d mana", held->mana);
    return phrase_of("x%d", holding ? holding->count : 0);
}

phrase phrase_cause(const game *game, const dc_cause *cause)
{
    const actor *owner =
        phrase_is_unattributed(game, cause) ? NULL : game_actor(game, cause->instigator);
    if (!*cause->source)
        return owner ? phrase_name(game, owner) : phrase_of("the world");
    return phrase_of("%s %s", owner ? phrase_possessive(game, owner).text : "the", cause->source);
}

phrase phrase_setting(const dc_world *world, dc_setting setting)
{
    int64_t value = dc_get_setting(world, setting);
    dc_unit unit = dc_about_setting(setting)->unit;
    if (unit == DC_UNIT_TIME)
        return phrase_turns(value);
    return quantity_format(unit == DC_UNIT_PERCENT ? QUANTITY_PERCENT : QUANTITY_NUMBER, value);
}

phrase phrase_perks(const game *game, int32_t item)
{
    phrase names = {""};
    perk_list perks;
    perks_list(&perks, game, game_player(game), item);
    for (int32_t i = 0; i < perks.count; i++)
        names = phrase_of("%s%s%s", names.text, i ? ", " : "", perks.items[i]->name);
    return names;
}

const char *phrase_about(const game *game, int32_t item)
{
    const struct item *shown = game_item(game, item);
    return shown->about || shown->perk == NO_REFERENCE
               ? shown->about
               : game->content->perks.items[shown->perk].about;
}

bool phrase_withholds(const game *game, unsigned what)
{
    const campaign_plan *plan = &game->content->campaign;
    return (plan->first_withholds & what) &&
           dc_find(game->world, DC_NAMES_MODE, plan->first_mode) == dc_get_mode(game->world);
}

bool phrase_is_unattributed(const game *game, const dc_cause *cause)
{
    return side_is_friendly((side)cause->team) && !(cause->flags & DC_CAUSE_PLAYER) &&
           phrase_withholds(game, WITHHOLDS_NAMES);
}

bool phrase_is_nameless(const game *game, dc_actor thrower)
{
    if (!phrase_withholds(game, WITHHOLDS_NAMES) || !game_actor(game, thrower))
        return false;
    dc_cause cause = dc_cause_of(game->world, thrower, "");
    return phrase_is_unattributed(game, &cause);
}

/* ---- Statuses -------------------------------------------------------------------------------- */
/* Reads an actor's statuses from the core, merges the instances of each, and finds its overlay
 * in the skin. */

static bool is_harmful(dc_status_type type)
{
    return type == DC_TYPE_DAMAGE_OVER_TIME || type == DC_TYPE_DEBUFF;
}

/* A status that borrows another's overlay, or has none, goes by its own name. */
static overlay overlay_named(const ui *ui, const char *name, const char *id, dc_status_type type)
{
    const overlay *known = LIST_FIND(ui->skin->overlays, *id ? id : name);
    bool is_its_own = known && (!*id || text_equal(id, name));
    overlay made = {.colour = is_harmful(type) ? COLOUR_WARNING : COLOUR_GOOD,
                    .gravity = is_harmful(type) ? 50 : 10};
    if (known)
        made = *known;
    else if (type != DC_TYPE_COOLDOWN && type != DC_TYPE_OUTFIT)
        made.mark[0] = is_harmful(type) ? '3' : '4'; /* the legend tells such statuses apart */
    if (!is_its_own || !*made.label)
        text_copy(made.label, sizeof made.label, phrase_spaced(name).text);
    if (!is_its_own)
        text_format(made.word, sizeof made.word, "under %s", made.label);
    return made;
}

overlay status_info_overlay(const ui *ui, int32_t status)
{
    dc_status_def def;
    if (dc_get_status_def(ui->game->world, status, &def, sizeof def) != DC_OK)
        return (overlay){0};
    overlay found = overlay_named(ui, def.name, def.overlay, def.type);
    if (def.flags & DC_STATUS_KNOCKS_OUT)
        found.mark[0] = '\0';
    return found;
}

static int add_status(const ui *ui, const dc_status_view *view, int32_t index, status_info *all,
                      int count)
{
    for (status_info *same = all; same < all + count; same++)
        if (same->status == view->status) {
            same->instances++;
            same->index = view->time_left > same->time_left ? index : same->index;
            same->time_left = view->time_left > same->time_left ? view->time_left : same->time_left;
            return count;
        }
    if (count == STATUS_INFO_LIMIT)
        return count;
    status_info fresh = {view->time_left, view->status, 1, index,
                         overlay_named(ui, view->name, view->overlay, view->type)};
    int slot = count;
    for (; slot > 0 && all[slot - 1].overlay.gravity < fresh.overlay.gravity; slot--)
        all[slot] = all[slot - 1];
    all[slot] = fresh;
    return count + 1;
}

int status_info_list(const ui *ui, const actor *actor, status_info statuses[STATUS_INFO_LIMIT])
{
    int count = 0;
    dc_status_view view;
    for (int32_t i = 0; dc_view_status(ui->game->world, actor->handle, i, &view, sizeof view); i++)
        if (view.type != DC_TYPE_COOLDOWN &&
            !(*view.look && guise_of(ui->game, actor) != NO_REFERENCE))
            count = add_status(ui, &view, i, statuses, count);
    return count;
}

/* The value of a status's first effect on an attribute, or 0. */
static int32_t effect_on(const game *game, int32_t status, int32_t attribute)
{
    dc_status_def def;
    world_or_abort(dc_get_status_def(game->world, status, &def, sizeof def));
    for (const dc_effect *each = def.effects; each < def.effects + def.effect_count; each++)
        if (each->id == attribute && each->value != 0 &&
            (each->type == DC_EFFECT_ATTRIBUTE || each->type == DC_EFFECT_ADDS ||
             each->type == DC_EFFECT_SETS))
            return each->value;
    return 0;
}

bool status_info_alters(const game *game, int32_t status, int32_t attribute)
{
    return effect_on(game, status, attribute) != 0;
}

int32_t status_info_altering(const game *game, const actor *actor, int32_t attribute, unsigned ways)
{
    dc_status_view view;
    for (int32_t i = 0; dc_view_status(game->world, actor->handle, i, &view, sizeof view); i++) {
        int32_t value = effect_on(game, view.status, attribute);
        if (value != 0 && (ways & (value > 0 ? RAISES : LOWERS)))
            return view.status;
    }
    return DC_NONE;
}

bool status_info_knocks_out(const game *game, int32_t status)
{
    dc_status_def def;
    return dc_get_status_def(game->world, status, &def, sizeof def) == DC_OK &&
           (def.flags & DC_STATUS_KNOCKS_OUT);
}

dc_time status_info_cooldown(const game *game, int32_t item)
{
    dc_actor player = game_player(game)->handle;
    dc_status_view view;
    for (int32_t i = 0; dc_view_status(game->world, player, i, &view, sizeof view); i++)
        if (view.type == DC_TYPE_COOLDOWN && text_equal(view.affects, game_item(game, item)->id))
            return view.time_left;
    return 0;
}
