/* Finds actors by name, ignoring letter case. A name that the script gave comes first, then a
 * name in the game, then a kind of creature: `drowned` is the first of its kind, and `drowned.2`
 * the second. */
#include "script/scenario/names.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "script/syntax/wording.h"

/* Indexes into game->actors, in order. Newcomers are added as they are met; after any other change
 * to the roster it is made again. */
typedef struct roll_call {
    uint32_t roster_changes;
    int32_t called;
    reference_list self_named; /* whose name the script did not give */
    LIST(reference_list) by_kind;
} roll_call;

void names_leave_game(name_table *names)
{
    if (!names->roll_call)
        return;
    LIST_EACH (reference_list, each, names->roll_call->by_kind)
        LIST_FREE(*each);
    LIST_FREE(names->roll_call->by_kind);
    LIST_FREE(names->roll_call->self_named);
    *names->roll_call = (roll_call){0};
}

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
    names_leave_game(names);
    free(names->roll_call);
}

void names_add(name_table *names, const char *name, dc_actor handle)
{
    named_actor *added = allocate(sizeof *added);
    *added = (named_actor){.handle = handle, .pin = NOWHERE};
    text_copy(added->name, sizeof added->name, name);
    LIST_PUSH(names->in_order, added);
    if (!names->roll_call)
        names->roll_call = allocate(sizeof *names->roll_call);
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

static const roll_call *call_roll(const name_table *names, const game *game)
{
    roll_call *roll = names->roll_call;
    if (roll->roster_changes != game->roster_changes) {
        roll->roster_changes = game->roster_changes;
        roll->called = roll->self_named.count = 0;
        LIST_EACH (reference_list, each, roll->by_kind)
            each->count = 0;
    }
    while (roll->by_kind.count < game->content->creatures.count)
        LIST_PUSH(roll->by_kind, (reference_list){0});
    for (; roll->called < game->actors.count; roll->called++) {
        const actor *each = &game->actors.items[roll->called];
        if (each->name[0] && !names_find(names, each->name))
            LIST_PUSH(roll->self_named, roll->called);
        if (each->kind != NO_REFERENCE)
            LIST_PUSH(roll->by_kind.items[each->kind], roll->called);
    }
    return roll;
}

dc_actor names_handle(const name_table *names, const game *game, const char *name)
{
    const named_actor *named = names_find(names, name);
    if (named)
        return named->handle;
    const roll_call *roll = call_roll(names, game);
    LIST_EACH (const int32_t, index, roll->self_named)
        if (text_equal(game->actors.items[*index].name, name))
            return game->actors.items[*index].handle;

    int64_t ordinal;
    int32_t kind = read_kind(game->content, name, &ordinal);
    if (kind == NO_REFERENCE || ordinal > roll->by_kind.items[kind].count)
        return DC_NOBODY;
    return game->actors.items[roll->by_kind.items[kind].items[ordinal - 1]].handle;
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
