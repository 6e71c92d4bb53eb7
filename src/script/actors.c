/* The statements that add, adjust and remove actors. `actor` and `adjust` take the same
 * KEY=VALUE pairs into a description, check it as a whole, and then apply it. */
#include <string.h>

#include "base/text.h"
#include "combat/arrival.h"
#include "formats/words.h"
#include "script/condition.h"
#include "script/line.h"
#include "script/statements.h"
#include "sim/actor.h"
#include "sim/roster.h"
#include "turn/acts.h"
#include "turn/command.h"

enum key {
    KEY_SIDE,
    KEY_OWNER,
    KEY_TEAM,
    KEY_AT,
    KEY_KIND,
    KEY_HP,
    KEY_SHIELD,
    KEY_FALLS,
    KEY_MANA,
    KEY_ROLE,
    KEY_PLAYER,
    KEY_REVIVABLE,
    KEY_IGNORES,
    KEY_UNFORGIVING,
    KEY_COUNT
};

static const char *const keys[KEY_COUNT + 1] = {
    [KEY_SIDE] = "side",
    [KEY_OWNER] = "owner",
    [KEY_TEAM] = "team",
    [KEY_AT] = "at",
    [KEY_KIND] = "kind",
    [KEY_HP] = "hp",
    [KEY_SHIELD] = "shield",
    [KEY_FALLS] = "falls",
    [KEY_MANA] = "mana",
    [KEY_ROLE] = "role",
    [KEY_PLAYER] = "player",
    [KEY_REVIVABLE] = "revivable",
    [KEY_IGNORES] = "ignores_friendly_hits",
    [KEY_UNFORGIVING] = "unforgiving",
};

static const uint32_t flag_of[KEY_COUNT] = {
    [KEY_PLAYER] = DC_ACTOR_PLAYER,
    [KEY_REVIVABLE] = DC_ACTOR_REVIVABLE,
    [KEY_IGNORES] = DC_ACTOR_IGNORES_FRIENDLY_HITS,
    [KEY_UNFORGIVING] = DC_ACTOR_UNFORGIVING,
};

/* The keys that are written PREFIX.NAME. */
static const struct family {
    const char *prefix;
    dc_trait trait;
    dc_names names;
} families[] = {
    {"resist", DC_TRAIT_RESISTANCE, DC_NAMES_STATUS},
    {"element", DC_TRAIT_ELEMENT, DC_NAMES_ELEMENT},
    {"inflict", DC_TRAIT_STATUS_ATTACK, DC_NAMES_STATUS},
    {"resist_tag", DC_TRAIT_TAG_RESISTANCE, DC_NAMES_TAG},
};

typedef struct trait {
    dc_trait trait;
    int32_t id, value;
} trait;

/* All the keys are read before any is applied, so their order does not matter. */
typedef struct description {
    uint32_t given;
    int32_t values[KEY_COUNT];
    int32_t max_hp; /* from hp=NOW/MAX, or 0 */
    dc_actor owner;
    point at;
    trait traits[WORD_LIMIT];
    int trait_count;
} description;

static bool has(const description *wanted, enum key key)
{
    return wanted->given >> key & 1;
}

static const trait *find_trait(const description *wanted, dc_trait kind, int32_t id)
{
    for (int i = 0; i < wanted->trait_count; i++)
        if (wanted->traits[i].trait == kind && wanted->traits[i].id == id)
            return &wanted->traits[i];
    return NULL;
}

static int32_t take_attribute_value(line *line, const char *key, int32_t attribute)
{
    int64_t value =
        condition_take_value(line, &(fact){key, .type = condition_attribute_type(attribute)})
            .number;
    int least = attribute == DC_MAX_HP ? 1 : 0;
    if (value < least || value > DC_MAX_AMOUNT)
        line_reject(line, "%s must be from %d to %d", key, least, DC_MAX_AMOUNT);
    return (int32_t)value;
}

static void take_trait(line *line, description *wanted, dc_trait kind, dc_names names)
{
    const char *key = line_peek(line);
    trait found = {kind, take_rule_word(line, names), 0};
    if (find_trait(wanted, kind, found.id))
        line_reject(line, "%.60s is given twice", key);
    take_equals(line, key);
    found.value = kind == DC_TRAIT_ATTRIBUTE
                      ? take_attribute_value(line, key, found.id)
                      : take_percent(line, key, -DC_MAX_AMOUNT, DC_MAX_AMOUNT);
    wanted->traits[wanted->trait_count++] = found;
}

static void take_hp(line *line, description *wanted)
{
    char *typed = take_word(line, "hp");
    char *slash = strchr(typed, '/');
    int64_t now = 0;
    int64_t most = 0;
    if (slash)
        *slash = '\0';
    if (line_is_bad(line) ||
        (slash &&
         !line_check(line, word_quantity(QUANTITY_NUMBER, "max HP", slash + 1, 1, DC_MAX_AMOUNT,
                                         &most, line->where, line->problem))))
        return;
    line_check(line, word_quantity(QUANTITY_NUMBER, "hp", typed, 1, slash ? most : DC_MAX_AMOUNT,
                                   &now, line->where, line->problem));
    wanted->values[KEY_HP] = (int32_t)now;
    wanted->max_hp = (int32_t)most;
}

static void take_value(line *line, description *wanted, int key)
{
    if (key == KEY_OWNER)
        wanted->owner = take_actor(line)->handle;
    else if (key == KEY_AT)
        wanted->at = take_tile(line);
    else if (key == KEY_HP)
        take_hp(line, wanted);
    else if (key == KEY_SIDE)
        wanted->values[key] = take_choice(line, side_names, "side");
    else if (key == KEY_KIND)
        wanted->values[key] = take_content(line, TABLE_CREATURE);
    else if (key == KEY_ROLE)
        wanted->values[key] = take_rule_word(line, DC_NAMES_ROLE);
    else if (key >= 0)
        wanted->values[key] = flag_of[key] ? take_switch(line, keys[key])
                                           : take_number(line, keys[key], 0, DC_MAX_AMOUNT);
}

static void reject_key(line *line)
{
    const dc_world *world = line->game->world;
    char *typed = take_word(line, "key");
    char *dot = strchr(typed, '.');
    nearest search = {.typed = typed};
    if (dot)
        *dot = '\0';
    for (int i = 0; i < COUNT_OF(families); i++)
        nearest_offer(&search, families[i].prefix);
    if (!dot) {
        nearest_offer_all(&search, keys);
        for (int32_t i = 0; i < dc_count(world, DC_NAMES_ATTRIBUTE); i++)
            nearest_offer(&search, dc_name(world, DC_NAMES_ATTRIBUTE, i));
    }
    if (text_equal(search.best, typed))
        line_reject(line, "write %s.NAME=VALUE", search.best);
    line_reject_unknown(line, "key", &search);
}

static void take_pair(line *line, description *wanted)
{
    for (int i = 0; i < COUNT_OF(families); i++) {
        if (take_prefix(line, families[i].prefix)) {
            take_trait(line, wanted, families[i].trait, families[i].names);
            return;
        }
    }
    if (text_find(keys, line_peek(line)) >= 0)
        take_value(line, wanted, take_key(line, keys, &wanted->given));
    else if (dc_find(line->game->world, DC_NAMES_ATTRIBUTE, line_peek(line)) != DC_NONE)
        take_trait(line, wanted, DC_TRAIT_ATTRIBUTE, DC_NAMES_ATTRIBUTE);
    else
        reject_key(line);
}

/* `actor` is NULL when the statement adds a new one. */
static bool take_description(line *line, description *wanted, const actor *actor)
{
    while (line_has_more(line))
        take_pair(line, wanted);
    const trait *max_hp = find_trait(wanted, DC_TRAIT_ATTRIBUTE, DC_MAX_HP);
    if (has(wanted, KEY_SIDE) + has(wanted, KEY_OWNER) + has(wanted, KEY_TEAM) > 1)
        line_reject(line, "give only one of side, owner and team");
    if (max_hp && (wanted->values[KEY_HP] > max_hp->value ||
                   (wanted->max_hp && wanted->max_hp != max_hp->value)))
        line_reject(line, "hp and max_hp disagree");
    if (max_hp || !wanted->max_hp)
        wanted->max_hp = max_hp ? max_hp->value : wanted->values[KEY_HP];
    if (has(wanted, KEY_AT) && !line_is_bad(line))
        placement_may_pin(line, actor, wanted->at);
    return line_is_whole(line);
}

static void apply_vitals(line *line, const description *wanted, actor *actor)
{
    dc_world *world = line->game->world;
    int32_t hp = has(wanted, KEY_HP) ? wanted->values[KEY_HP] : wanted->max_hp;
    if (wanted->max_hp)
        line_answer(line, dc_set_trait(world, actor->handle, DC_TRAIT_ATTRIBUTE, DC_MAX_HP,
                                       wanted->max_hp));
    line_answer(line,
                dc_set_vitals(world, actor->handle, hp ? hp : DC_NONE,
                              has(wanted, KEY_SHIELD) ? wanted->values[KEY_SHIELD] : DC_NONE));
    if (has(wanted, KEY_MANA)) {
        stats more = {.mana = wanted->values[KEY_MANA] - actor_max_mana(line->game, actor)};
        if (more.mana > 0)
            stats_add(line->game, actor, &more, 1);
        actor->mana = wanted->values[KEY_MANA];
        actor->mana_at = game_now(line->game);
    }
}

static void apply(line *line, const description *wanted, actor *actor)
{
    dc_world *world = line->game->world;
    if (has(wanted, KEY_TEAM))
        line_answer(line, dc_set_team(world, actor->handle, wanted->values[KEY_TEAM]));
    if (has(wanted, KEY_FALLS))
        line_answer(line, dc_set_falls(world, actor->handle, wanted->values[KEY_FALLS]));
    if (has(wanted, KEY_ROLE))
        line_answer(line, dc_set_role(world, actor->handle, wanted->values[KEY_ROLE]));
    for (enum key key = 0; key < KEY_COUNT; key++)
        if (flag_of[key] && has(wanted, key))
            line_answer(line,
                        dc_set_flags(world, actor->handle, flag_of[key], wanted->values[key]));
    for (const trait *each = wanted->traits; each < wanted->traits + wanted->trait_count; each++)
        line_answer(line, dc_set_trait(world, actor->handle, each->trait, each->id, each->value));
    apply_vitals(line, wanted, actor);
    if (has(wanted, KEY_AT))
        placement_pin(line, actor, wanted->at);
}

static void do_adjust(line *line)
{
    actor *actor = take_actor(line);
    description wanted = {0};
    if (!take_description(line, &wanted, actor))
        return;
    if (dc_get_actor(line->game->world, actor->handle)->state == DC_STATE_DEAD) {
        line_fail(line, "the dead cannot be adjusted");
        return;
    }
    if (has(&wanted, KEY_KIND))
        roster_set_kind(line->game, actor, wanted.values[KEY_KIND]);
    else
        NOTE(line, NOTE_ACTOR, "adjust", actor_fact("actor", actor->handle));
    if (has(&wanted, KEY_SIDE))
        roster_join(line->game, actor, (side)wanted.values[KEY_SIDE]);
    if (has(&wanted, KEY_OWNER)) {
        roster_join(line->game, actor,
                    actor_team(line->game, game_actor(line->game, wanted.owner)));
        line_answer(line, dc_set_owner(line->game->world, actor->handle, wanted.owner));
    }
    apply(line, &wanted, actor);
}

/* Adds to one trait, as a host does for gear that is put on or taken off. */
static void do_gear(line *line)
{
    dc_actor actor = take_actor(line)->handle;
    const struct family *family =
        &(struct family){"attribute", DC_TRAIT_ATTRIBUTE, DC_NAMES_ATTRIBUTE};
    for (int i = 0; i < COUNT_OF(families) && family->trait == DC_TRAIT_ATTRIBUTE; i++)
        if (take_prefix(line, families[i].prefix))
            family = &families[i];
    int32_t id = take_rule_word(line, family->names);
    take_equals(line, family->prefix);
    int32_t change = take_number(line, "change", -DC_MAX_AMOUNT, DC_MAX_AMOUNT);
    NOTE(line, NOTE_STEP, "gear", actor_fact("actor", actor), text_fact("trait", family->prefix),
         word_fact("name", family->names, id), {"change", .number = change});
    if (line_is_whole(line))
        line_answer(line, dc_add_trait(line->game->world, actor, family->trait, id, change));
}

static void check_name(line *line, const char *name)
{
    static const char *const reserved[] = {"world", "event", "no", "screen", "hash", NULL};
    if (!*name || strlen(name) >= sizeof(((actor *)0)->name))
        line_reject(line, "a name is from 1 to %zu bytes long", sizeof(((actor *)0)->name) - 1);
    else if (text_find(reserved, name) >= 0)
        line_reject(line, "'%s' means something else, so it cannot name an actor", name);
    else if (names_find(&line->scenario->names, name))
        line_reject(line, "there is already an actor called '%s'; 'adjust' changes one", name);
}

static actor *add_actor(game *game, const description *wanted)
{
    int32_t kind = has(wanted, KEY_KIND) ? wanted->values[KEY_KIND] : NO_REFERENCE;
    int32_t usual = kind == NO_REFERENCE ? SIDE_HOSTILE : game->content->creatures.items[kind].side;
    return roster_spawn(game, kind,
                        (side)(has(wanted, KEY_SIDE) ? wanted->values[KEY_SIDE] : usual),
                        wanted->owner, NOWHERE);
}

static void do_actor(line *line)
{
    if (text_equal(line_peek(line), "you")) {
        do_adjust(line);
        return;
    }
    if (line_has_more(line) && !line_has_operand(line))
        line_reject(line, "the actor's name comes before its keys");
    const char *name = take_word(line, "actor's name");
    description wanted = {0};
    check_name(line, name);
    if (!take_description(line, &wanted, NULL))
        return;
    actor *added = add_actor(line->game, &wanted);
    if (!added) {
        line_reject(line, "a game holds at most %d actors, and a pet at most %d owners above it",
                    ACTOR_LIMIT, DC_MAX_OWNERS);
        return;
    }
    text_copy(added->name, sizeof added->name, name);
    names_add(&line->scenario->names, name, added->handle);
    if (!has(&wanted, KEY_KIND))
        NOTE(line, NOTE_NEWCOMER, "add", actor_fact("actor", added->handle));
    apply(line, &wanted, added);
    if (!has(&wanted, KEY_AT))
        placement_anywhere(line, added);
}

/* Forgetting renumbers every actor, so a run of removals is swept up once, by its last. */
static void do_remove(line *line)
{
    if (!names_find(&line->scenario->names, line_peek(line)))
        roster_forget_marked(line->game); /* KIND.N must not count those who are gone */
    const char *name = line_peek(line);
    actor *actor = take_actor(line);
    if (line->verdict == VERDICT_FINE && actor == game_player(line->game))
        line_reject(line, "you cannot be removed");
    if (roster_is_marked(actor))
        line_fail(line, "%.60s is no longer in the game", name);
    NOTE(line, NOTE_STEP, "remove", actor_fact("actor", actor->handle));
    if (line_is_whole(line))
        roster_mark_to_forget(line->game, actor);
    if (line->verdict != VERDICT_FINE || !(line->statement->needs & NEEDS_NO_SWEEP))
        roster_forget_marked(line->game);
}

static void do_still(line *line)
{
    const actor *only = line_has_more(line) ? take_actor(line) : NULL;
    if (line->verdict == VERDICT_FINE && only == game_player(line->game))
        line_reject(line, "you cannot be kept still");
    if (!line_is_whole(line))
        return;
    LIST_EACH (actor, each, line->game->actors)
        if (only ? each == only : each != game_player(line->game)) {
            actor_spend_time(line->game, each, LONGEST_ACTION);
            each->act = (shown_act){.item = NO_REFERENCE};
        }
}

/* With no name, everyone who has no act yet chooses one. */
static void do_intend(line *line)
{
    if (!line_has_more(line)) {
        acts_choose(line->game);
        return;
    }
    actor *self = take_actor(line);
    int verb = take_verb(line);
    if (verb < 0)
        return;
    command command = take_command(line, (enum verb)verb);
    bool is_an_act =
        verb_forms[verb].uses_item || verb == VERB_WAIT || verb == VERB_MOVE || verb == VERB_REVIVE;
    if (line->verdict == VERDICT_FINE &&
        (self->kind == NO_REFERENCE || actor_is_player(line->game, self)))
        line_reject(line, "only a creature shows an act; give it a kind");
    else if (!is_an_act)
        line_reject(line, "a creature cannot %s", verb_forms[verb].name);
    if (line_is_whole(line) && !acts_commit(line->game, self, command))
        line_fail(line, "it cannot do that: %s",
                  refusal_text(check_overridden(line->game, self, command)));
}

static void do_arrive(line *line)
{
    arrival arrival = {.kind = take_content(line, TABLE_CREATURE)};
    arrival.at = take_tile(line);
    if (line_is_whole(line) && !arrival_mark(line->game, arrival))
        line_fail(line, "there is no room for it at %d,%d", arrival.at.x, arrival.at.y);
}

const statement_form actors_statements[] = {
    {"actor", do_actor, SETS_UP},   {"adjust", do_adjust, SETS_UP},
    {"gear", do_gear, SETS_UP},     {"remove", do_remove, SETS_UP},
    {"still", do_still, SETS_UP},   {"intend", do_intend, SETS_UP},
    {"arrive", do_arrive, SETS_UP}, {0},
};
