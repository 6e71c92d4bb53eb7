/* Each stored struct is described once, in a table that serves saving, loading and hashing. No rule
 * lives here.
 *
 * These tables are the format, and only grow. To store something new, raise FORMAT_VERSION and add
 * a field with `.since` that version. Older bytes leave it 0, or a setting's default. */
#include "stored.h"

enum { FIRST_SETTINGS = 21, SECOND_SETTINGS = 3, THIRD_SETTINGS = 11 }; /* added by each version */

STATIC_CHECK(each_setting_has_a_field,
             (int)SETTING_COUNT == FIRST_SETTINGS + SECOND_SETTINGS + THIRD_SETTINGS);
STATIC_CHECK(enums_are_32_bits, sizeof(dc_state) == sizeof(int32_t));

static bool is_occupied(const void *slot)
{
    return ((const actor_record *)slot)->info.id != DC_NOBODY;
}

static bool is_downed(const void *slot)
{
    return ((const actor_record *)slot)->info.state == DC_STATE_DOWNED;
}

static bool is_being_revived(const void *slot)
{
    return ((const actor_record *)slot)->info.reviver_count > 0;
}

void dci_stored_upgrade(const dc_world *world, actor_record *self, int32_t version)
{
    if (version >= 3 || !self->info.reviver)
        return;
    self->whole_revive = world->settings[DC_SETTING_REVIVE_TIME];
    self->revivers[self->info.reviver_count++] =
        (reviver_entry){self->info.reviver, self->whole_revive};
}

#define SIZE(type, member) sizeof(((type *)0)->member)
#define PLACE(type, member) .offset = offsetof(type, member), .size = SIZE(type, member)
#define NUMBER(type, member) FIELD_NUMBER, PLACE(type, member)
#define FLAG(type, member) FIELD_FLAG, PLACE(type, member)
#define TEXT(type, member) FIELD_TEXT, PLACE(type, member)
#define RECORD(type, member, fields) FIELD_RECORD, PLACE(type, member), .record = (fields)
#define ITEMS(type, array) .offset = offsetof(type, array), .size = SIZE(type, array.items[0])
#define LIST(type, array, fields, most)                                                            \
    FIELD_ARRAY, ITEMS(type, array), .record = (fields), .limit = (most)
#define MORE(fields) FIELD_RECORD, .record = (fields) /* further fields of the same struct */
#define COUNTED(type, member) .counted_by = offsetof(type, member)

// clang-format off
const field dci_stored_label[] = {{TEXT(label, text)}, {0}};
static const field entry_fields[] = {{NUMBER(entry, key)}, {NUMBER(entry, value)}, {0}};

static const field row_fields[] = {
    {NUMBER(dc_row, damage)}, {NUMBER(dc_row, status)}, {NUMBER(dc_row, knockback)},
    {NUMBER(dc_row, edge)},
    {0}};

static const field role_fields[] = {
    {NUMBER(dc_role_rows, role)},
    {RECORD(dc_role_rows, rows[0], row_fields), .repeat = DC_KINDS},
    {0}};

const field dci_stored_mode[] = {
    {TEXT(dc_mode_def, name)}, {TEXT(dc_mode_def, description)},
    {RECORD(dc_mode_def, rows[0][0], row_fields), .repeat = DC_SHIELDED_RELATIONS * DC_KINDS},
    {RECORD(dc_mode_def, roles[0], role_fields), .repeat = DC_MAX_ROLE_ROWS,
     COUNTED(dc_mode_def, role_count)},
    {FLAG(dc_mode_def, friendlies_break_revives)},
    {0}};

static const field effect_fields[] = {
    {NUMBER(dc_effect, type)}, {NUMBER(dc_effect, id)}, {NUMBER(dc_effect, value)},
    {0}};

const field dci_stored_status[] = {
    {TEXT(dc_status_def, name)}, {TEXT(dc_status_def, description)},
    {TEXT(dc_status_def, overlay)}, {TEXT(dc_status_def, look)},
    {TEXT(dc_status_def, aliases[0]), .repeat = DC_MAX_ALIASES,
     COUNTED(dc_status_def, alias_count)},
    {NUMBER(dc_status_def, type)}, {NUMBER(dc_status_def, stacking)}, {NUMBER(dc_status_def, cap)},
    {NUMBER(dc_status_def, duration)}, {NUMBER(dc_status_def, every)},
    {NUMBER(dc_status_def, amount)}, {NUMBER(dc_status_def, step)},
    {NUMBER(dc_status_def, element)}, {NUMBER(dc_status_def, flags)},
    {NUMBER(dc_status_def, forbids)}, {NUMBER(dc_status_def, stumble_after)},
    {NUMBER(dc_status_def, raise_hp)},
    {RECORD(dc_status_def, effects[0], effect_fields), .repeat = DC_MAX_EFFECTS,
     COUNTED(dc_status_def, effect_count)},
    {NUMBER(dc_status_def, tags), .since = 3}, {NUMBER(dc_status_def, shield), .since = 3},
    {0}};

static const field cause_fields[] = {
    {NUMBER(dc_cause, instigator)}, {NUMBER(dc_cause, owner)}, {NUMBER(dc_cause, action)},
    {NUMBER(dc_cause, team)}, {NUMBER(dc_cause, flags)}, {TEXT(dc_cause, source)},
    {0}};

static const field wound_fields[] = {
    {NUMBER(dc_wound, time)}, {RECORD(dc_wound, cause, cause_fields)}, {NUMBER(dc_wound, amount)},
    {NUMBER(dc_wound, relation)}, {NUMBER(dc_wound, kind)}, {NUMBER(dc_wound, status)},
    {0}};

static const field instance_fields[] = {
    {NUMBER(status_instance, status)}, {NUMBER(status_instance, amount)},
    {NUMBER(status_instance, step)}, {NUMBER(status_instance, steps_taken)},
    {FLAG(status_instance, heals)}, {FLAG(status_instance, inactive)},
    {NUMBER(status_instance, every)}, {NUMBER(status_instance, next_tick)},
    {NUMBER(status_instance, ends)}, {NUMBER(status_instance, order)},
    {RECORD(status_instance, cause, cause_fields)}, {TEXT(status_instance, key)},
    {NUMBER(status_instance, strength), .since = 2},
    {NUMBER(status_instance, shield), .since = 3},
    {0}};

static const field reviver_fields[] = {
    {NUMBER(reviver_entry, who)}, {NUMBER(reviver_entry, alone)},
    {0}};

static const field revive_fields[] = {
    {RECORD(actor_record, revivers[0], reviver_fields), .repeat = DC_MAX_REVIVERS,
     COUNTED(actor_record, info.reviver_count)},
    {NUMBER(actor_record, whole_revive), .only_if = is_being_revived},
    {0}};

static const field downed_fields[] = {
    {RECORD(actor_record, downing_wound, wound_fields)}, {NUMBER(actor_record, timer_ends)},
    {NUMBER(actor_record, timer_order)}, {NUMBER(actor_record, paused_bleedout)},
    {NUMBER(actor_record, bubble_ends)},
    {MORE(revive_fields), .since = 3},
    {0}};

static const field vital_fields[] = {
    {NUMBER(actor_record, info.user)}, {NUMBER(actor_record, info.owner)},
    {NUMBER(actor_record, info.reviver)}, {NUMBER(actor_record, info.patient)},
    {NUMBER(actor_record, info.state)}, {NUMBER(actor_record, info.hp)},
    {NUMBER(actor_record, info.shield)}, {NUMBER(actor_record, info.team)},
    {NUMBER(actor_record, info.role)}, {NUMBER(actor_record, info.flags)},
    {NUMBER(actor_record, info.strikes)}, {NUMBER(actor_record, info.damage)},
    {NUMBER(actor_record, info.kills)}, {NUMBER(actor_record, info.team_damage)},
    {NUMBER(actor_record, info.team_kills)}, {NUMBER(actor_record, info.neutral_damage)},
    {NUMBER(actor_record, info.neutral_kills)}, {NUMBER(actor_record, info.self_damage)},
    {NUMBER(actor_record, info.blocked_hits)},
    {NUMBER(actor_record, base[0]), .repeat = DC_MAX_ATTRIBUTES},
    {NUMBER(actor_record, combat_ends)}, {NUMBER(actor_record, invulnerability_ends)},
    {NUMBER(actor_record, lockout_ends)},
    {NUMBER(actor_record, info.falls), .since = 3},
    {0}};

const field dci_stored_actor[] = {
    {MORE(vital_fields)},
    {NUMBER(actor_record, offending_actions[0]), .repeat = REMEMBERED_ACTIONS},
    {MORE(downed_fields), .only_if = is_downed},
    {LIST(actor_record, lists.instances, instance_fields, DC_MAX_INSTANCES)},
    {LIST(actor_record, lists.wounds, wound_fields, MOST_WOUNDS),
     .ring_start = offsetof(actor_record, latest_wound)},
    {LIST(actor_record, lists.traits, entry_fields, 3 * DC_MAX_NAMES + DC_MAX_TAGS)},
    {LIST(actor_record, lists.immunities, entry_fields, DC_MAX_NAMES)},
    {LIST(actor_record, lists.grudges, entry_fields, INT32_MAX - 1)},
    {LIST(actor_record, lists.offences, entry_fields, INT32_MAX - 1)},
    {NUMBER(actor_record, turning_action), .since = 2},
    {NUMBER(actor_record, carried), .since = 2},
    {0}};

static const field slot_fields[] = {
    {NUMBER(actor_record, info.id)}, {NUMBER(actor_record, generation)},
    {NUMBER(actor_record, next_free)},
    {MORE(dci_stored_actor), .only_if = is_occupied},
    {0}};

const field dci_stored_rules[] = {
    {NUMBER(dc_world, settings[0]), .repeat = FIRST_SETTINGS}, {NUMBER(dc_world, mode)},
    {LIST(dc_world, tables.labels[DC_NAMES_ROLE], dci_stored_label, DC_MAX_NAMES)},
    {LIST(dc_world, tables.labels[DC_NAMES_ELEMENT], dci_stored_label, DC_MAX_NAMES)},
    {LIST(dc_world, tables.labels[DC_NAMES_ATTRIBUTE], dci_stored_label, DC_MAX_ATTRIBUTES)},
    {LIST(dc_world, tables.labels[DC_NAMES_PURPOSE], dci_stored_label, DC_MAX_NAMES)},
    {LIST(dc_world, tables.modes, dci_stored_mode, DC_MAX_NAMES)},
    {LIST(dc_world, tables.statuses, dci_stored_status, DC_MAX_NAMES)},
    {NUMBER(dc_world, settings[FIRST_SETTINGS]), .repeat = SECOND_SETTINGS, .since = 2},
    {NUMBER(dc_world, settings[FIRST_SETTINGS + SECOND_SETTINGS]), .repeat = THIRD_SETTINGS,
     .since = 3},
    {LIST(dc_world, tables.labels[TAG_SET], dci_stored_label, DC_MAX_TAGS), .since = 3},
    {0}};

const field dci_stored_world[] = {
    {MORE(dci_stored_rules)},
    {NUMBER(dc_world, now)}, {NUMBER(dc_world, random_state)}, {NUMBER(dc_world, last_action)},
    {NUMBER(dc_world, last_order)}, {NUMBER(dc_world, first_free)},
    {LIST(dc_world, team_relations, entry_fields, INT32_MAX - 1)},
    {LIST(dc_world, actors, slot_fields, DC_MAX_ACTORS)},
    {NUMBER(dc_world, last_event), .since = 2},
    {LIST(dc_world, team_modes, entry_fields, INT32_MAX - 1), .since = 2},
    {0}};

const field dci_stored_actor_header[] = {
    {NUMBER(actor_header, detail)},
    {NUMBER(actor_header, names)},
    {NUMBER(actor_header, now)},
    {NUMBER(actor_header, handle)},
    {FLAG(actor_header, gone)},
    {0}};

const field dci_stored_used_name[] = {
    {NUMBER(used_name, set)}, {NUMBER(used_name, id)}, {TEXT(used_name, text)},
    {0}};

const field dci_stored_glossary[] = {
    {LIST(actor_header, glossary, dci_stored_used_name, LABEL_SETS * DC_MAX_NAMES), .since = 3},
    {0}};

static const field seen_downed_fields[] = {
    {NUMBER(actor_record, timer_ends)},
    {NUMBER(actor_record, paused_bleedout)},
    {NUMBER(actor_record, bubble_ends)},
    {MORE(revive_fields), .since = 3},
    {0}};

const field dci_stored_seen[] = {
    {MORE(vital_fields)},
    {MORE(seen_downed_fields), .only_if = is_downed},
    {LIST(actor_record, lists.traits, entry_fields, 3 * DC_MAX_NAMES + DC_MAX_TAGS)},
    {LIST(actor_record, lists.immunities, entry_fields, DC_MAX_NAMES)},
    {LIST(actor_record, lists.grudges, entry_fields, INT32_MAX - 1)},
    {LIST(actor_record, lists.offences, entry_fields, INT32_MAX - 1)},
    {NUMBER(actor_record, carried)},
    {0}};

const field dci_stored_seen_status[] = {
    {NUMBER(status_instance, status)},
    {NUMBER(status_instance, strength)},
    {NUMBER(status_instance, steps_taken)},
    {FLAG(status_instance, inactive)},
    {NUMBER(status_instance, ends)},
    {NUMBER(status_instance, cause.instigator)},
    {TEXT(status_instance, key)},
    {NUMBER(status_instance, shield), .since = 3},
    {0}};

const field dci_stored_seen_statuses[] = {
    {LIST(actor_record, lists.instances, dci_stored_seen_status, DC_MAX_INSTANCES)},
    {0}};
// clang-format on
