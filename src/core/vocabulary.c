/* The names of the header's enums, in the order of their values. */
#include "core/internal.h"

static const char *const units[] = {"count", "time", "percent", "switch"};

static const term errors[] = {
    {"ok", "no error"},
    {"argument", "a number, id, name or size is out of range"},
    {"actor", "there is no such actor"},
    {"state", "the actor is in no state for this"},
    {"memory", "out of memory"},
    {"limit", "there would be more than the library's limit"},
    {"name", "the name belongs to something else"},
    {"snapshot", "not a snapshot, or a damaged one"},
    {"version", "a snapshot from a later release"},
};

static const char *const relations[] = {"self", "ally", "friend", "neutral", "hostile", "none"};

static const char *const kinds[] = {"direct", "splash", "dot", "displacement"};

static const char *const states[] = {"up", "downed", "dead"};

static const char *const events[] = {
    "damage",    "heal",       "knockback",      "blocked_friendly", "blocked",
    "status_on", "status_off", "status_refused", "forgiven",         "turned_hostile",
    "downed",    "killed",     "revive_started", "revive_cancelled", "revived",
    "raised",    "reflected",  "strike",         "strike_limit",     "amends"};

static const char *const reasons[] = {
    "none",    "policy",   "downed", "revive_bubble", "invulnerable", "out_of_range",
    "dead",    "resisted", "immune", "duplicate",     "cap",          "risky",
    "expired", "cured",    "spent",  "damage",        "push",         "cancelled"};

static const char *const reactions[] = {"none", "forgives", "turns_hostile"};

static const char *const stages[] = {"base",    "falloff", "policy", "gates",
                                     "element", "defense", "shield", "applied"};

static const char *const acts[] = {"move",  "attack", "cast",   "spell_attack", "ability",
                                   "other", "wait",   "travel", "special"};

static const char *const answers[] = {"allowed",  "forbidden", "lost",
                                      "reversed", "random",    "forced"};

static const char *const status_types[] = {"heal_over_time", "damage_over_time", "buff",  "debuff",
                                           "mixed",          "cooldown",         "outfit"};

static const char *const stackings[] = {"ignore", "refresh", "stack", "queue"};

static const char *const effects[] = {"attribute", "element", "resistance", "prevents"};

static const term status_flags[] = {
    {"risky", "refused on a player who has no ally standing"},
    {"lockout", "its end gives a short immunity to every lockout status"},
    {"keyed", "stacks apart for each key, such as an ability's name"},
    {"unscaled", "the policy stops it or lets it land whole"},
    {"until_cured", "never runs out, whatever time it is given"},
    {"ends_on_blow", "direct or splash damage ends it"},
    {"ends_on_attack", "the next attack spends it"},
    {"ends_when_full", "a tick that heals nothing ends every instance"},
    {"reverses", "a player's directions are reversed, and travel is off"},
    {"randomizes", "an NPC acts at random"},
    {"forces", "the actor attacks whoever is nearest"},
    {"excuses", "if another inflicted it, the actor's hits are no offence"},
    {"allows", "allows the special act that its key names"},
    {"costs_turn", "the host charges a turn for it"},
    {"sure_hit", "aimed attacks cannot miss"},
    {"inverts_healing", "instant healing becomes a harmful hit"},
    {"reflects", "direct magic returns to its caster"},
    {"knocks_out", "takes all HP at once"},
    {"knocks_out_on_expiry", "takes all HP when it runs out, as a dot hit"},
};

static const term warnings[] = {
    {"push_without_damage", "friendlies take no damage but are still pushed about"},
    {"status_without_damage", "friendlies take no damage but still get harmful statuses"},
    {"splash_without_bubble", "splash reaches allies, and no bubble guards a revive"},
};

#define PLAIN(list) .names = (list), .count = LENGTH(list)
#define EXPLAINED(list) .terms = (list), .count = LENGTH(list)

static const struct vocabulary {
    const char *const *names;
    const term *terms;
    int32_t count;
} vocabularies[] = {
    [DC_NAMES_UNIT] = {PLAIN(units)},
    [DC_NAMES_ERROR] = {EXPLAINED(errors)},
    [DC_NAMES_RELATION] = {PLAIN(relations)},
    [DC_NAMES_KIND] = {PLAIN(kinds)},
    [DC_NAMES_STATE] = {PLAIN(states)},
    [DC_NAMES_EVENT] = {PLAIN(events)},
    [DC_NAMES_REASON] = {PLAIN(reasons)},
    [DC_NAMES_REACTION] = {PLAIN(reactions)},
    [DC_NAMES_STAGE] = {PLAIN(stages)},
    [DC_NAMES_ACT] = {PLAIN(acts)},
    [DC_NAMES_ANSWER] = {PLAIN(answers)},
    [DC_NAMES_STATUS_TYPE] = {PLAIN(status_types)},
    [DC_NAMES_STACKING] = {PLAIN(stackings)},
    [DC_NAMES_EFFECT] = {PLAIN(effects)},
    [DC_NAMES_STATUS_FLAG] = {EXPLAINED(status_flags)},
    [DC_NAMES_WARNING] = {EXPLAINED(warnings)},
};

int32_t dci_count_terms(dc_names names)
{
    return within(names, 0, LENGTH(vocabularies) - 1) ? vocabularies[names].count : 0;
}

term dci_term(dc_names names, int32_t id)
{
    const struct vocabulary *set = &vocabularies[names];
    return set->terms ? set->terms[id] : (term){set->names[id], ""};
}
