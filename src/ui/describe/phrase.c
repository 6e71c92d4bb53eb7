/* Names, spans and reasons in the words that the player reads. */
#include "ui/describe/phrase.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "sim/actors/actor.h"
#include "sim/actors/pack.h"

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

static phrase copied(const char *text)
{
    phrase made;
    text_copy(made.text, sizeof made.text, text);
    return made;
}

phrase capitalised(const char *text)
{
    phrase made = copied(text);
    if (made.text[0] >= 'a' && made.text[0] <= 'z')
        made.text[0] = (char)(made.text[0] - 'a' + 'A');
    return made;
}

phrase spaced(const char *id)
{
    phrase made = copied(id);
    for (char *mark = made.text; (mark = strchr(mark, '_'));)
        *mark = ' ';
    return made;
}

phrase name_of(const game *game, const actor *actor)
{
    if (!actor || actor == game_player(game))
        return copied(actor ? "you" : "something");
    return phrase_of("%s%s", actor_is_named(game, actor) ? "" : "the ", actor_name(game, actor));
}

phrase possessive_of(const game *game, const actor *actor)
{
    return actor == game_player(game) ? copied("your")
                                      : phrase_of("%s's", name_of(game, actor).text);
}

const char *side_word(side side)
{
    return side == SIDE_HOSTILE ? "enemy" : side_names[side];
}

const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

int turns_in(dc_time span)
{
    return span / TURN >= INT32_MAX ? INT32_MAX : (int)((span + TURN - 1) / TURN);
}

phrase turns_phrase(dc_time span)
{
    if (span == DC_FOREVER)
        return copied("until cured");
    return phrase_of("%d turn%s", turns_in(span), plural(turns_in(span)));
}

phrase tenths_phrase(int32_t tenths)
{
    return tenths % 10 ? phrase_of("%d.%d", tenths / 10, tenths % 10)
                       : phrase_of("%d", tenths / 10);
}

phrase block_phrase(dc_reason reason, dc_relation relation, dc_kind kind)
{
    static const char *const kinds[DC_KINDS] = {"direct fire", "blasts", "lingering harm",
                                                "falls and collisions"};
    switch (reason) {
    case DC_REASON_POLICY:
        if (relation == DC_RELATION_SELF)
            return phrase_of("nobody is hurt by their own %s", kinds[kind]);
        return phrase_of("%s are safe from %s", relation == DC_RELATION_ALLY ? "allies" : "friends",
                         kinds[kind]);
    case DC_REASON_DOWNED:
        return copied("the downed are safe from their own side");
    case DC_REASON_REVIVE_BUBBLE:
        return copied("the revive bubble stops friendly blasts");
    case DC_REASON_INVULNERABLE:
        return copied("invulnerable for now");
    default:
        return spaced(dc_name(NULL, DC_NAMES_REASON, (int32_t)reason));
    }
}

phrase grievance_phrase(const hit_record *record)
{
    if (record->witnessed)
        return copied("a witness to the killing");
    if (record->relation == DC_RELATION_NEUTRAL)
        return copied("a neutral forgives no hit");
    if (record->allowed == 0)
        return phrase_of("no hit is forgiven %s a fight", record->in_combat ? "in" : "outside");
    return phrase_of("hit %d, with %d forgiven", record->hits, record->allowed);
}

dc_time item_rest(const game *game, int32_t item)
{
    dc_actor player = game_player(game)->handle;
    dc_status_view view;
    for (int32_t i = 0; dc_view_status(game->world, player, i, &view, sizeof view); i++)
        if (view.type == DC_TYPE_COOLDOWN && text_equal(view.affects, game_item(game, item)->id))
            return view.time_left;
    return 0;
}

phrase item_standing(const game *game, int32_t item)
{
    const struct item *held = game_item(game, item);
    const holding *holding = pack_holding(game, game_player(game), item);
    if (item_rest(game, item) > 0)
        return turns_phrase(item_rest(game, item));
    if (held->class == CLASS_SPELL)
        return phrase_of("%d mana", held->mana);
    return phrase_of("x%d", holding ? holding->count : 0);
}

bool status_knocks_out(const game *game, int32_t status)
{
    dc_status_def def;
    return dc_get_status_def(game->world, status, &def, sizeof def) == DC_OK &&
           (def.flags & DC_STATUS_KNOCKS_OUT);
}

phrase cause_phrase(const game *game, const dc_cause *cause)
{
    const actor *owner = game_actor(game, cause->instigator);
    if (!*cause->source)
        return owner ? name_of(game, owner) : phrase_of("the world");
    return phrase_of("%s %s", owner ? possessive_of(game, owner).text : "the", cause->source);
}
