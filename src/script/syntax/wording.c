/* Writes commands and actors as the words that a script would use for them, quoted where needed.
 * Recordings, the range and failure messages all use it. */
#include "script/syntax/wording.h"

#include <string.h>

#include "base/text.h"

static const char *operand_of(const content *content, command command)
{
    unsigned takes = verb_forms[command.verb].takes;
    if (command.what == NO_REFERENCE)
        return NULL;
    if (takes & TAKES_DIRECTION)
        return direction_names[command.what];
    if (takes & TAKES_ORDER)
        return order_names[command.what];
    if (takes & (TAKES_ITEM | TAKES_PERK))
        return content_id(content, takes & TAKES_ITEM ? TABLE_ITEM : TABLE_PERK, command.what);
    return NULL;
}

wording name_wording(const char *text)
{
    wording result = {"\""};
    size_t used = 1;
    if (!strpbrk(text, " #\"=<>")) {
        text_copy(result.text, sizeof result.text, text);
        return result;
    }
    for (; *text && used + 4 <= sizeof result.text; text++) {
        if (*text == '"' || *text == '\\')
            result.text[used++] = '\\';
        result.text[used++] = *text;
    }
    result.text[used] = '"';
    return result;
}

wording command_wording(const content *content, command command)
{
    const verb_form *form = &verb_forms[command.verb];
    const char *operand = operand_of(content, command);
    char place[32] = "";
    wording result;
    if (form->takes & TAKES_PLACE && command.at.x >= 0 && command.at.y >= 0)
        text_format(place, sizeof place, " %d,%d", command.at.x, command.at.y);
    text_format(result.text, sizeof result.text, "%s%s%s%s", form->name, operand ? " " : "",
                name_wording(operand ? operand : "").text, place);
    return result;
}

wording actor_wording(const game *game, const actor *actor)
{
    const creature *kind = game_kind(game, actor);
    if (actor == game_player(game))
        return (wording){"you"};
    if (actor->name[0] || !kind)
        return name_wording(actor->name);
    int ordinal = 1;
    for (const struct actor *other = game->actors.items; other < actor; other++)
        ordinal += other->kind == actor->kind;
    wording result;
    return name_wording(text_format(result.text, sizeof result.text, "%s.%d", kind->id, ordinal));
}
