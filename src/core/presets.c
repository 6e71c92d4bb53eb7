/* The names, modes and statuses that every world starts with. All are data that a host could
 * have defined through the API. A new one goes last in its table, so that the others keep their
 * ids.
 *
 * Rules: "The policy" and "Statuses" in docs/rules.md. */
#include "presets.h"

#include "settings.h"

enum { POISON }; /* its id, for zombie's effect: poison is the first status */

#define ACT(name) (1U << DC_ACT_##name)
#define MOVING (ACT(MOVE) | ACT(TRAVEL))
#define CASTING (ACT(CAST) | ACT(SPELL_ATTACK))
#define ACTING (MOVING | CASTING | ACT(ATTACK) | ACT(ABILITY) | ACT(OTHER) | ACT(SPECIAL))

/* STATUS gives a status an overlay of its own name, and BARE gives it none. */
#define BARE(word, kind, again)                                                                    \
    .name = #word, .type = DC_TYPE_##kind, .stacking = DC_STACKING_##again
#define STATUS(word, kind, again) BARE(word, kind, again), .overlay = #word
#define LASTS(seconds) .duration = INT64_C(1000) * (seconds), .cap = 1
#define DOSE(total, each, limit)                                                                   \
    .duration = DC_FOREVER, .every = 1000, .amount = (total), .step = (each), .cap = (limit)
#define ALIASES(...)                                                                               \
    .aliases = {__VA_ARGS__}, .alias_count = LENGTH(((const char *[]){__VA_ARGS__}))
#define EFFECTS(...) .effects = {__VA_ARGS__}, .effect_count = LENGTH(((dc_effect[]){__VA_ARGS__}))
// clang-format off
#define MODIFIER(attribute, percent) {DC_EFFECT_ATTRIBUTE, DC_##attribute, percent}
#define ELEMENT(element, percent) {DC_EFFECT_ELEMENT, DC_ELEMENT_##element, percent}

/* A row with one percentage for damage, status and knockback; then such rows for the four kinds. */
#define ROW(percent) {percent, percent, percent, DC_NONE}
#define ROWS(direct, others) {ROW(direct), ROW(others), ROW(others), ROW(others)}
#define ALL(percent) ROWS(percent, percent)

static const char *const preset_labels[LABEL_SETS][DC_MAX_ATTRIBUTES] = {
    [DC_NAMES_ROLE] = {"none", "medic", "pet", "summon"},
    [DC_NAMES_ELEMENT] = {"none", "fire", "ice", "lightning"},
    [DC_NAMES_ATTRIBUTE] = {"attack", "defense", "magic_defense", "accuracy", "evasion", "max_hp",
                            "sight", "move_time", "attack_time"},
    [DC_NAMES_PURPOSE] = {"status", "hit"},
};

/* The rows are those of self, ally and friend. */
static const dc_mode_def preset_modes[] = {
    {.name = "off", .rows = {ALL(50), ALL(0), ALL(0)},
     .description = "Nothing of yours harms an ally or a friend"},
    {.name = "full", .rows = {ALL(100), ALL(100), ALL(100)}, .friendlies_break_revives = true,
     .description = "Everyone takes everything, you included"},
    {.name = "scaled", .rows = {ALL(50), ALL(50), ALL(50)},
     .description = "Allies, friends and you take half"},
    {.name = "split", .rows = {ALL(50), ROWS(0, 100), ROWS(0, 100)},
     .friendlies_break_revives = true,
     .description = "Shots pass allies and friends; blasts, fires and falls do not"},
    {.name = "roles", .rows = {ALL(50), ALL(100), ALL(100)}, .role_count = 3,
     .roles = {{DC_ROLE_MEDIC, ALL(0)}, {DC_ROLE_PET, ALL(0)}, {DC_ROLE_SUMMON, ALL(0)}},
     .description = "Medics, pets and summons are safe; everyone else takes it all"},
    {.name = "siege", .rows = {ALL(50), ROWS(0, 65), ALL(100)},
     .description = "Shots pass allies and blasts are softened; friends take it all"},
};

static const dc_status_def preset_statuses[] = {
    {STATUS(poison, DAMAGE_OVER_TIME, STACK), DOSE(10, 1, 7), ALIASES("poisoned"),
     .description = "Loses HP in ticks; doses work side by side"},
    {STATUS(burn, DAMAGE_OVER_TIME, REFRESH), DOSE(10, 2, 1), ALIASES("burning"),
     .element = DC_ELEMENT_FIRE, EFFECTS(MODIFIER(ATTACK, -25)),
     .description = "Takes fire damage in ticks, and hits less hard"},
    {STATUS(blind, DEBUFF, REFRESH), LASTS(5), ALIASES("dark", "darkness", "blindness"),
     EFFECTS(MODIFIER(ACCURACY, -50), MODIFIER(SIGHT, -90)),
     .description = "Sees almost nothing, and often misses"},
    {STATUS(confuse, DEBUFF, IGNORE), LASTS(5), ALIASES("muddle", "confusion", "confused"),
     .flags = DC_STATUS_REVERSES | DC_STATUS_RANDOMIZES | DC_STATUS_EXCUSES,
     .description = "A player walks backwards; anyone else acts at random"},
    {STATUS(dizzy, DEBUFF, REFRESH), LASTS(5), EFFECTS(MODIFIER(EVASION, -50)),
     .description = "Dodges badly"},
    {STATUS(fear, DEBUFF, REFRESH), LASTS(5), ALIASES("afraid"),
     EFFECTS(MODIFIER(ATTACK, -25), MODIFIER(DEFENSE, -25)),
     .description = "Attacks and defends less well"},
    {STATUS(freeze, DEBUFF, IGNORE), LASTS(3), ALIASES("frozen"), .forbids = MOVING,
     .description = "Cannot move, but can be pushed"},
    {STATUS(oil, DEBUFF, REFRESH), LASTS(10), ALIASES("oiled"), EFFECTS(ELEMENT(FIRE, 100)),
     .description = "Takes far more from fire"},
    {STATUS(paralysis, DEBUFF, IGNORE), LASTS(3), ALIASES("paralyze", "paralyzed", "paralysed"),
     .forbids = ACT(ATTACK),
     .description = "Cannot strike, shoot or throw"},
    {STATUS(shock, DEBUFF, IGNORE), LASTS(10), ALIASES("shocked"), .stumble_after = 3,
     .description = "Loses a step after a few in a row"},
    {STATUS(silence, DEBUFF, REFRESH), LASTS(5), ALIASES("mute", "silenced"), .forbids = CASTING,
     .description = "Cannot cast spells"},
    {STATUS(sleep, DEBUFF, IGNORE), LASTS(5), ALIASES("asleep"), .forbids = ACTING,
     .flags = DC_STATUS_LOCKOUT | DC_STATUS_ENDS_ON_BLOW,
     .description = "Cannot act until a blow or a blast wakes it"},
    {STATUS(slow, DEBUFF, REFRESH), LASTS(5), ALIASES("slowed"),
     EFFECTS(MODIFIER(ATTACK_TIME, 100)),
     .description = "Takes longer to attack"},
    {STATUS(heavy, DEBUFF, IGNORE), LASTS(5), EFFECTS(MODIFIER(MOVE_TIME, 200)),
     .description = "Takes far longer to move"},
    {STATUS(weaken, DEBUFF, REFRESH), LASTS(10), ALIASES("weakened"),
     EFFECTS(MODIFIER(MAX_HP, -25)),
     .description = "Has less max HP"},
    {STATUS(zombie, DEBUFF, IGNORE), LASTS(10), ALIASES("zombified"),
     EFFECTS(MODIFIER(MOVE_TIME, 100), {DC_EFFECT_PREVENTS, POISON, 0}),
     .flags = DC_STATUS_INVERTS_HEALING,
     .description = "Moves slowly, is hurt by instant healing, and cannot be poisoned"},

    {BARE(death, DEBUFF, IGNORE), LASTS(1), ALIASES("ko", "knockout"),
     .flags = DC_STATUS_RISKY | DC_STATUS_UNSCALED | DC_STATUS_KNOCKS_OUT,
     .description = "Knocked out at once"},
    {STATUS(doom, DEBUFF, IGNORE), LASTS(10), ALIASES("condemned", "countdown", "doomed"),
     .flags = DC_STATUS_RISKY | DC_STATUS_UNSCALED | DC_STATUS_KNOCKS_OUT_ON_EXPIRY,
     .description = "Knocked out when the time is up, unless cured"},
    {STATUS(stone, DEBUFF, IGNORE), .duration = DC_FOREVER, .cap = 1,
     ALIASES("petrified", "petrify"), .forbids = ACTING,
     .flags = DC_STATUS_RISKY | DC_STATUS_LOCKOUT | DC_STATUS_UNSCALED | DC_STATUS_UNTIL_CURED,
     .description = "Cannot act until cured"},
    {STATUS(tiny, DEBUFF, IGNORE), LASTS(10), ALIASES("toad", "frog", "mini"), .look = "toad",
     EFFECTS(MODIFIER(ATTACK, -75), MODIFIER(DEFENSE, -75)),
     .forbids = CASTING | ACT(ABILITY), .flags = DC_STATUS_RISKY,
     .description = "A feeble toad, with physical attacks only"},
    {STATUS(berserk, MIXED, IGNORE), LASTS(5), EFFECTS(MODIFIER(ATTACK, 100)),
     .flags = DC_STATUS_RISKY | DC_STATUS_LOCKOUT | DC_STATUS_FORCES | DC_STATUS_EXCUSES,
     .description = "Hits much harder, and attacks whoever is nearest"},
    {STATUS(concentrate, MIXED, IGNORE), LASTS(10), EFFECTS(MODIFIER(ATTACK, 100)),
     .flags = DC_STATUS_COSTS_TURN | DC_STATUS_SURE_HIT | DC_STATUS_ENDS_ON_ATTACK,
     .description = "Costs a turn; the next attack is much harder and cannot miss"},

    {STATUS(eat, HEAL_OVER_TIME, QUEUE), DOSE(10, 1, 9), ALIASES("eating"),
     .flags = DC_STATUS_ENDS_WHEN_FULL,
     .description = "Gains HP in ticks, the fastest meal first, until full"},
    {STATUS(regen, HEAL_OVER_TIME, REFRESH), DOSE(20, 2, 1), ALIASES("regeneration"),
     .description = "Gains HP in ticks"},
    {STATUS(autoraise, BUFF, IGNORE), LASTS(60), ALIASES("reraise", "autolife"), .raise_hp = 30,
     .description = "Stands again, once, on reaching 0 HP"},
    {STATUS(focus, BUFF, REFRESH), LASTS(10), EFFECTS(MODIFIER(ATTACK, 50), MODIFIER(ACCURACY, 50)),
     .flags = DC_STATUS_ENDS_ON_ATTACK,
     .description = "The next attack is harder and surer"},
    {STATUS(haste, BUFF, REFRESH), LASTS(5), ALIASES("hasted"),
     EFFECTS(MODIFIER(ATTACK_TIME, -50), MODIFIER(MOVE_TIME, -50)),
     .description = "Moves and attacks faster"},
    {STATUS(protect, BUFF, REFRESH), LASTS(10), EFFECTS(MODIFIER(DEFENSE, 50)),
     .description = "Has more defense"},
    {STATUS(shell, BUFF, REFRESH), LASTS(10), EFFECTS(MODIFIER(MAGIC_DEFENSE, 50)),
     .description = "Has more magic defense"},
    {STATUS(reflect, BUFF, REFRESH), LASTS(10), .flags = DC_STATUS_REFLECTS,
     .description = "Direct magic returns to its caster"},
    {STATUS(warm, BUFF, REFRESH), LASTS(10), EFFECTS(ELEMENT(ICE, -50)),
     .description = "Takes less from ice"},
    {STATUS(special, BUFF, REFRESH), LASTS(10), .flags = DC_STATUS_KEYED | DC_STATUS_ALLOWS,
     .description = "May do something that is otherwise forbidden"},
    {BARE(cooldown, COOLDOWN, REFRESH), LASTS(5), .flags = DC_STATUS_KEYED,
     .description = "Cannot use one ability yet"},
    {BARE(outfit, OUTFIT, REFRESH), LASTS(60),
     .description = "Looks like something else"},
};
// clang-format on

bool dci_presets_install(dc_world *world)
{
    rule_tables *tables = &world->tables;
    for (int names = 0; names < LABEL_SETS; names++)
        for (const char *const *name = preset_labels[names]; *name; name++)
            if (dc_add_name(world, (dc_names)names, *name, NULL) != DC_OK)
                return false;
    if (!RESERVE(world, tables->modes, LENGTH(preset_modes)) ||
        !RESERVE(world, tables->statuses, LENGTH(preset_statuses)))
        return false;
    memcpy(tables->modes.items, preset_modes, sizeof preset_modes);
    memcpy(tables->statuses.items, preset_statuses, sizeof preset_statuses);
    tables->modes.count = LENGTH(preset_modes);
    tables->statuses.count = LENGTH(preset_statuses);
    world->mode = dc_find(world, DC_NAMES_MODE, "siege");
    dci_settings_reset(world);
    return true;
}
