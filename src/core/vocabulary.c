/* The names of the public enums, each list in the order of its enum's values. Scripts, rules
 * files and logs use these names, so they never change. No rule lives here. */
#include "vocabulary.h"

static const char *const unit_names[] = {"count", "time", "percent", "switch"};

static const term error_names[] = {
    {"ok", "no error"},
    {"argument", "a number, id, name or size is out of range"},
    {"actor", "there is no such actor"},
    {"state", "the actor is in no state for this"},
    {"memory", "out of memory"},
    {"limit", "there would be more than the library's limit"},
    {"name", "the name belongs to something else"},
    {"snapshot", "not a snapshot, or a damaged one"},
    {"version", "a snapshot from a later release"},
    {"busy", "a hook tried to change its own world"},
};

static const char *const relation_names[] = {"self",    "ally",    "friend",
                                             "neutral", "hostile", "none"};

static const char *const kind_names[] = {"direct", "splash", "dot", "displacement"};

static const char *const state_names[] = {"up", "downed", "dead"};

static const char *const event_names[] = {
    "damage",    "heal",       "knockback",      "blocked_friendly", "blocked",
    "status_on", "status_off", "status_refused", "forgiven",         "turned_hostile",
    "downed",    "killed",     "revive_started", "revive_cancelled", "revived",
    "raised",    "reflected",  "strike",         "strike_limit",     "amends",
    "respawned", "supposed"};

static const char *const reason_names[] = {
    "none",       "policy",   "downed",   "revive_bubble", "invulnerable", "out_of_range",
    "dead",       "resisted", "immune",   "duplicate",     "cap",          "risky",
    "expired",    "cured",    "spent",    "damage",        "push",         "cancelled",
    "not_downed", "unable",   "occupied", "no_self_revive"};

static const char *const reaction_names[] = {"none", "forgives", "turns_hostile"};

static const char *const stage_names[] = {"base",    "falloff", "policy", "gates",
                                          "element", "defense", "shield", "applied"};

static const char *const act_names[] = {"move",  "attack", "cast",   "spell_attack", "ability",
                                        "other", "wait",   "travel", "special"};

static const char *const answer_names[] = {"allowed",  "forbidden", "lost",
                                           "reversed", "random",    "forced"};

static const char *const status_type_names[] = {
    "heal_over_time", "damage_over_time", "buff", "debuff", "mixed", "cooldown", "outfit"};

static const char *const stacking_names[] = {"ignore", "refresh", "stack",
                                             "queue",  "extend",  "strongest"};

static const char *const effect_names[] = {"attribute",      "element",     "resistance",
                                           "prevents",       "points",      "sets",
                                           "tag_resistance", "prevents_tag"};

static const term status_flag_names[] = {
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
    {"outlasts_downing", "stays when the actor is downed"},
    {"share_of_max_hp", "a dose's amount and step are percentages of max HP"},
};

static const term warning_names[] = {
    {"push_without_damage", "friendlies take no damage but are still pushed about"},
    {"status_without_damage", "friendlies take no damage but still get harmful statuses"},
    {"splash_without_bubble", "splash reaches allies, and no bubble guards a revive"},
};

static const term offence_names[] = {
    {"none", "nothing harmful landed"},
    {"counted", "it counts against the allowance"},
    {"too_soon", "it came too soon after the last to be counted"},
    {"unlimited", "the allowance has no limit"},
    {"no_trust", "there was no trust to lose"},
    {"by_npc", "only a player's own hits count"},
    {"blameless", "the hit was reflected, or made while out of control"},
    {"dot", "lingering harm is credited, but not blamed"},
    {"meant_well", "it was meant to heal"},
    {"on_player", "players keep no count"},
    {"on_dead", "the dead keep no count"},
    {"ignored", "this one never minds friendly hits"},
    {"same_action", "one action counts only once"},
};

#define PLAIN(list) .names = (list), .count = LENGTH(list)
#define EXPLAINED(list) .terms = (list), .count = LENGTH(list)

static const struct vocabulary {
    const char *const *names;
    const term *terms;
    int32_t count;
} vocabularies[] = {
    [DC_NAMES_UNIT] = {PLAIN(unit_names)},
    [DC_NAMES_ERROR] = {EXPLAINED(error_names)},
    [DC_NAMES_RELATION] = {PLAIN(relation_names)},
    [DC_NAMES_KIND] = {PLAIN(kind_names)},
    [DC_NAMES_STATE] = {PLAIN(state_names)},
    [DC_NAMES_EVENT] = {PLAIN(event_names)},
    [DC_NAMES_REASON] = {PLAIN(reason_names)},
    [DC_NAMES_REACTION] = {PLAIN(reaction_names)},
    [DC_NAMES_STAGE] = {PLAIN(stage_names)},
    [DC_NAMES_ACT] = {PLAIN(act_names)},
    [DC_NAMES_ANSWER] = {PLAIN(answer_names)},
    [DC_NAMES_STATUS_TYPE] = {PLAIN(status_type_names)},
    [DC_NAMES_STACKING] = {PLAIN(stacking_names)},
    [DC_NAMES_EFFECT] = {PLAIN(effect_names)},
    [DC_NAMES_STATUS_FLAG] = {EXPLAINED(status_flag_names)},
    [DC_NAMES_WARNING] = {EXPLAINED(warning_names)},
    [DC_NAMES_OFFENCE] = {EXPLAINED(offence_names)},
};

int32_t dci_vocabulary_count(dc_names names)
{
    return within(names, 0, LENGTH(vocabularies) - 1) ? vocabularies[names].count : 0;
}

term dci_vocabulary_term(dc_names names, int32_t id)
{
    const struct vocabulary *set = &vocabularies[names];
    return set->terms ? set->terms[id] : (term){set->names[id], ""};
}
