/* The JSON Lines log of events. */
#include "store/event_log.h"

#include <jansson.h>

#include "campaign/game.h"
#include "combat/blast.h"
#include "fixture.h"
#include "sim/roster.h"
#include "turn/clock.h"

static json_t *logged(const game *game, const game_event *event, const char *scenario)
{
    buffer text = {0};
    FILE *out = open_memstream(&text.data, &text.size);
    event_log_write(out, game, event, scenario);
    ck_assert_int_eq(fclose(out), 0);
    ck_assert_ptr_eq(strchr(kept(text.data), '\n'), text.data + text.size - 1);
    return kept(json_loads(text.data, 0, NULL));
}

static const char *word(const json_t *line, const char *key)
{
    return json_string_value(json_object_get(line, key));
}

/* The first event when the player hits an ally called Mara for 20, a second into the game. */
static json_t *hit_on_ally(dc_kind kind, const char *scenario)
{
    game *game = kept(game_new(shipped_data()->content, shipped_data()->rules, 1));
    actor *mara = roster_spawn(game, NO_REFERENCE, SIDE_ALLY, DC_NOBODY, NOWHERE);
    strcpy(mara->name, "Mara");
    clock_advance(game, 1000);
    dc_hit hit;
    dc_hit_init(&hit, sizeof hit);
    hit.cause = dc_cause_of(game->world, game_player(game)->handle, "frag grenade");
    hit.target = mara->handle;
    hit.kind = kind;
    hit.amount = 20;
    dc_resolve(game->world, &hit, NULL);
    aftermath_settle(game);
    return logged(game, game->events.items, scenario);
}

TEST("a wound is logged with its time, people, weapon and amount")
{
    const json_t *line = hit_on_ally(DC_KIND_SPLASH, NULL);
    ck_assert_str_eq(word(line, "event"), "damage");
    ck_assert_str_eq(word(line, "source"), "you");
    ck_assert_str_eq(word(line, "target"), "Mara");
    ck_assert_str_eq(word(line, "relation"), "ally");
    ck_assert_str_eq(word(line, "weapon"), "frag grenade");
    ck_assert_int_eq(json_integer_value(json_object_get(line, "time")), 1000);
    ck_assert_int_eq(json_integer_value(json_object_get(line, "amount")), 13);
    ck_assert_ptr_null(json_object_get(line, "reason"));
}

TEST("a blocked hit is logged with its reason")
{
    const json_t *line = hit_on_ally(DC_KIND_DIRECT, NULL);
    ck_assert_str_eq(word(line, "event"), "blocked_friendly");
    ck_assert_str_eq(word(line, "reason"), "policy");
}

TEST("a title cannot break out of its line")
{
    const json_t *line = hit_on_ally(DC_KIND_DIRECT, "\"%n\"\n\x1b\xff");
    ck_assert_str_eq(word(line, "scenario"), "\"%n\"\n??");
}

TEST("every type of event has a name of its own")
{
    for (int one = 0; one < event_name_count(); one++)
        for (int other = 0; other < one; other++)
            if (strcmp(event_name_at(one), event_name_at(other)) == 0)
                ck_abort_msg("%s is there twice", event_name_at(one));
    ck_assert_str_eq(event_name_at(event_name_count() - 1), event_type_names[EVENT_TYPE_COUNT - 1]);
}
