/* Writes commands and actors as the words that a script would use for them, quoted where needed.
 * Recordings, the range and failure messages all use it. */
#include "script/syntax/wording.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

static const char *operand_of(const content *content, command command)
{
    static const char *const choices[REWARD_CHOICES] = {"1", "2", "3"};
    unsigned takes = verb_forms[command.verb].takes;
    if (command.what == NO_REFERENCE)
        return NULL;
    if (takes & TAKES_DIRECTION)
        return direction_names[command.what];
    if (takes & TAKES_ORDER)
        return order_names[command.what];
    if (takes & TAKES_CHOICE)
        return choices[command.what];
    if (takes & TAKES_DISTRICT)
        return content_id(content, TABLE_DISTRICT, command.what);
    if (takes & (TAKES_ITEM | TAKES_PERK))
        return content_id(content, takes & TAKES_ITEM ? TABLE_ITEM : TABLE_PERK, command.what);
    return NULL;
}

/* The last two bytes that it looks for begin the curly quotes. */
wording name_wording(const char *text)
{
    wording result = {"\""};
    size_t used = 1;
    if (!strpbrk(text, " #\"=<>'`,\xC2\xE2")) {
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

/* A script reads a no-break space as a plain one, so that is written as its bytes too. */
static void write_path(const char *key, const char *path, FILE *out)
{
    (void)fprintf(out, " %s=\"", key);
    for (const char *next = path; *path;) {
        uint32_t character = text_next(&next);
        for (; path < next; path++)
            if (text_is_control(character) || character == 0xA0)
                (void)fprintf(out, "\\x%02X", (unsigned char)*path);
            else
                (void)fprintf(out, "%s%c", strchr("\"\\", *path) ? "\\" : "", *path);
    }
    (void)fputc('"', out);
}

void content_write_loading(const content *content, FILE *out)
{
    if (content->mods.count == 0 && !content->directory &&
        strcmp(content->campaign_id, CLASSIC) == 0)
        return;
    (void)fprintf(out, "load %s", name_wording(content->campaign_id).text);
    if (content->directory)
        write_path("data", content->directory, out);
    LIST_EACH (char *const, path, content->mods)
        write_path("mod", *path, out);
    (void)fputc('\n', out);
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

/* Whether a statement would take the actor's name for this actor, and for nothing else. */
static bool name_will_do(const game *game, const actor *actor)
{
    static const char *const reserved[] = {"you",   "world",   "none",     "nobody",  "event",
                                           "no",    "screen",  "hash",     "run",     "tile",
                                           "wound", "attempt", "forecast", "outlook", NULL};
    for (const struct actor *other = game->actors.items; other < actor; other++)
        if (text_equal(other->name, actor->name))
            return false;
    return actor->name[0] && text_find(reserved, actor->name) < 0;
}

wording actor_wording(const game *game, const actor *actor)
{
    const creature *kind = game_kind(game, actor);
    if (actor == game_player(game))
        return (wording){"you"};
    if (!kind || name_will_do(game, actor))
        return name_wording(actor->name);
    int ordinal = 1;
    for (const struct actor *other = game->actors.items; other < actor; other++)
        ordinal += other->kind == actor->kind;
    wording result;
    return name_wording(text_format(result.text, sizeof result.text, "%s.%d", kind->id, ordinal));
}
