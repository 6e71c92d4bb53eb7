/* Finds actors by name, ignoring letter case. A name that the script gave comes first, then a
 * name in the game, then a kind of creature: `drowned` is the first of its kind, and `drowned.2`
 * the second. */
#include "script/scenario/names.h"

#include <search.h>
#include <string.h>

#include "base/text.h"
#include "script/syntax/wording.h"

static int compare_names(const void *one, const void *other)
{
    const char *a = one;
    const char *b = other;
    for (; *a && text_lower(*a) == text_lower(*b); a++)
        b++;
    return text_lower(*a) - text_lower(*b);
}

void names_free(name_table *names)
{
    LIST_EACH (named_actor *, each, names->in_order) {
        tdelete(*each, &names->by_name, compare_names);
        free(*each);
    }
    LIST_FREE(names->in_order);
}

void names_add(name_table *names, const char *name, dc_actor handle)
{
    named_actor *added = allocate(sizeof *added);
    *added = (named_actor){.handle = handle, .pin = NOWHERE};
    text_copy(added->name, sizeof added->name, name);
    LIST_PUSH(names->in_order, added);
    or_abort(tsearch(added, &names->by_name, compare_names));
}

named_actor *names_find(const name_table *names, const char *name)
{
    phrase plain;
    text_copy(plain.text, sizeof plain.text, name);
    named_actor *const *found = tfind(plain.text, &names->by_name, compare_names);
    return found ? *found : NULL;
}

/* The kind in KIND or KIND.N, or NO_REFERENCE. */
static int32_t read_kind(const content *content, const char *name, int64_t *ordinal)
{
    phrase id;
    char *dot = strrchr(text_copy(id.text, sizeof id.text, name), '.');
    *ordinal = 1;
    if (dot && quantity_parse(QUANTITY_NUMBER, dot + 1, 1, ACTOR_LIMIT, ordinal))
        *dot = '\0';
    return content_find(content, TABLE_CREATURE, id.text);
}

dc_actor names_handle(const name_table *names, const game *game, const char *name)
{
    const named_actor *named = names_find(names, name);
    if (named)
        return named->handle;
    LIST_EACH (const actor, each, game->actors) {
        if (each->name[0] && text_equal(each->name, name))
            return each->handle;
    }
    int64_t ordinal;
    int32_t kind = read_kind(game->content, name, &ordinal);
    LIST_EACH (const actor, each, game->actors) {
        if (kind != NO_REFERENCE && each->kind == kind && --ordinal == 0)
            return each->handle;
    }
    return DC_NOBODY;
}

bool names_is_kind(const content *content, const char *name)
{
    int64_t ordinal;
    return read_kind(content, name, &ordinal) != NO_REFERENCE;
}

void names_offer(const game *game, nearest *search)
{
    LIST_EACH (const actor, each, game->actors) {
        const creature *kind = game_kind(game, each);
        nearest_offer(search, each->name[0] || !kind ? each->name : kind->id);
    }
    nearest_offer(search, "you");
}

phrase names_phrase(const name_table *names, const game *game, dc_actor handle)
{
    const actor *actor = game_actor(game, handle);
    phrase result = {"nobody"};
    if (handle == DC_ENVIRONMENT)
        return (phrase){"world"};
    if (actor) {
        text_copy(result.text, sizeof result.text, actor_wording(game, actor).text);
        return result;
    }
    LIST_EACH (named_actor *const, each, names->in_order) {
        if ((*each)->handle == handle)
            text_copy(result.text, sizeof result.text, (*each)->name);
    }
    return result;
}
