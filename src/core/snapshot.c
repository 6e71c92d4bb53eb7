/* A world as bytes. Each stored struct is described once, for saving, loading and hashing.
 *
 * These tables are the format, and only grow. To store something new, raise SNAPSHOT_VERSION and
 * add a field with `.since` that version. An older snapshot leaves it 0, or a setting's default. */
#include "base/hash.h"
#include "core/codec.h"
#include "core/internal.h"

enum { SNAPSHOT_VERSION = 1, SNAPSHOT_MARK = 0x57434421, FIRST_SETTINGS = 21 };

_Static_assert((int)SETTING_COUNT == FIRST_SETTINGS, "a new setting needs a field of its own");
_Static_assert(sizeof(dc_state) == sizeof(int32_t), "enums are stored as 32-bit numbers");

#define SIZE(type, member) sizeof(((type *)0)->member)
#define PLACE(type, member) .offset = offsetof(type, member), .size = SIZE(type, member)
#define NUMBER(type, member) FIELD_NUMBER, PLACE(type, member)
#define FLAG(type, member) FIELD_FLAG, PLACE(type, member)
#define TEXT(type, member) FIELD_TEXT, PLACE(type, member)
#define RECORD(type, member, fields) FIELD_RECORD, PLACE(type, member), .record = (fields)
#define COUNTED(type, member) .counted_by = offsetof(type, member)

// clang-format off
static const field label_fields[] = {{TEXT(label, text)}, {0}};
static const field entry_fields[] = {{NUMBER(entry, key)}, {NUMBER(entry, value)}, {0}};

static const field row_fields[] = {
    {NUMBER(dc_row, damage)}, {NUMBER(dc_row, status)}, {NUMBER(dc_row, knockback)},
    {NUMBER(dc_row, edge)},
    {0}};

static const field role_fields[] = {
    {NUMBER(dc_role_rows, role)},
    {RECORD(dc_role_rows, rows[0], row_fields), .repeat = DC_KINDS},
    {0}};

static const field mode_fields[] = {
    {TEXT(dc_mode_def, name)}, {TEXT(dc_mode_def, description)},
    {RECORD(dc_mode_def, rows[0][0], row_fields), .repeat = DC_SHIELDED_RELATIONS * DC_KINDS},
    {RECORD(dc_mode_def, roles[0], role_fields), .repeat = DC_MAX_ROLE_ROWS,
     COUNTED(dc_mode_def, role_count)},
    {FLAG(dc_mode_def, friendlies_break_revives)},
    {0}};

static const field effect_fields[] = {
    {NUMBER(dc_effect, type)}, {NUMBER(dc_effect, id)}, {NUMBER(dc_effect, value)},
    {0}};

static const field status_fields[] = {
    {TEXT(dc_status_def, name)}, {TEXT(dc_status_def, description)},
    {TEXT(dc_status_def, overlay)}, {TEXT(dc_status_def, look)},
    {TEXT(dc_status_def, aliases[0]), .repeat = DC_MAX_ALIASES, COUNTED(dc_status_def, alias_count)},
    {NUMBER(dc_status_def, type)}, {NUMBER(dc_status_def, stacking)}, {NUMBER(dc_status_def, cap)},
    {NUMBER(dc_status_def, duration)}, {NUMBER(dc_status_def, every)},
    {NUMBER(dc_status_def, amount)}, {NUMBER(dc_status_def, step)},
    {NUMBER(dc_status_def, element)}, {NUMBER(dc_status_def, flags)},
    {NUMBER(dc_status_def, forbids)}, {NUMBER(dc_status_def, stumble_after)},
    {NUMBER(dc_status_def, raise_hp)},
    {RECORD(dc_status_def, effects[0], effect_fields), .repeat = DC_MAX_EFFECTS,
     COUNTED(dc_status_def, effect_count)},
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
    {NUMBER(instance, status)}, {NUMBER(instance, amount)}, {NUMBER(instance, step)},
    {NUMBER(instance, steps_taken)}, {FLAG(instance, heals)}, {FLAG(instance, inactive)},
    {NUMBER(instance, every)}, {NUMBER(instance, next_tick)}, {NUMBER(instance, ends)},
    {NUMBER(instance, order)}, {RECORD(instance, cause, cause_fields)}, {TEXT(instance, key)},
    {0}};

static const field slot_fields[] = {
    {NUMBER(actor, info.id)}, {NUMBER(actor, generation)}, {NUMBER(actor, next_free)},
    {0}};

static const field actor_fields[] = {
    {NUMBER(actor, info.user)}, {NUMBER(actor, info.owner)}, {NUMBER(actor, info.reviver)},
    {NUMBER(actor, info.patient)}, {NUMBER(actor, info.state)}, {NUMBER(actor, info.hp)},
    {NUMBER(actor, info.shield)}, {NUMBER(actor, info.team)}, {NUMBER(actor, info.role)},
    {NUMBER(actor, info.flags)}, {NUMBER(actor, info.strikes)}, {NUMBER(actor, info.damage)},
    {NUMBER(actor, info.kills)}, {NUMBER(actor, info.team_damage)},
    {NUMBER(actor, info.team_kills)}, {NUMBER(actor, info.neutral_damage)},
    {NUMBER(actor, info.neutral_kills)}, {NUMBER(actor, info.self_damage)},
    {NUMBER(actor, info.blocked_hits)},
    {NUMBER(actor, base[0]), .repeat = DC_MAX_ATTRIBUTES},
    {NUMBER(actor, combat_ends)}, {NUMBER(actor, invulnerability_ends)},
    {NUMBER(actor, lockout_ends)},
    {NUMBER(actor, offending_actions[0]), .repeat = REMEMBERED_ACTIONS},
    {0}};

static const field downed_fields[] = {
    {RECORD(actor, felling, wound_fields)}, {NUMBER(actor, timer_ends)},
    {NUMBER(actor, timer_order)}, {NUMBER(actor, paused_bleedout)}, {NUMBER(actor, bubble_ends)},
    {0}};

static const field setting_fields[] = {
    {NUMBER(dc_world, settings[0]), .repeat = FIRST_SETTINGS}, {NUMBER(dc_world, mode)},
    {0}};

static const field world_fields[] = {
    {NUMBER(dc_world, now)}, {NUMBER(dc_world, random.state)}, {NUMBER(dc_world, last_action)},
    {NUMBER(dc_world, last_order)}, {NUMBER(dc_world, first_free)},
    {0}};
// clang-format on

static void code_rules(codec *codec, const dc_world *world)
{
    const tables *tables = &world->tables;
    dci_code_record(codec, world, setting_fields);
    CODE_ARRAY(codec, tables->roles, label_fields, DC_MAX_NAMES);
    CODE_ARRAY(codec, tables->elements, label_fields, DC_MAX_NAMES);
    CODE_ARRAY(codec, tables->attributes, label_fields, DC_MAX_ATTRIBUTES);
    CODE_ARRAY(codec, tables->purposes, label_fields, DC_MAX_NAMES);
    CODE_ARRAY(codec, tables->modes, mode_fields, DC_MAX_NAMES);
    CODE_ARRAY(codec, tables->statuses, status_fields, DC_MAX_NAMES);
}

static void code_wounds(codec *codec, const actor *self)
{
    int32_t count = self->lists.wounds.count;
    if (codec->job == CODEC_READS) {
        CODE_ARRAY(codec, self->lists.wounds, wound_fields, MOST_WOUNDS);
        return;
    }
    dci_code_count(codec, &count, MOST_WOUNDS);
    for (int32_t i = 0; i < count; i++)
        dci_code_record(codec, wound_at(self, i), wound_fields);
}

static void code_slot(codec *codec, const actor *self)
{
    dci_code_record(codec, self, slot_fields);
    if (!self->info.id)
        return;
    dci_code_record(codec, self, actor_fields);
    if (self->info.state == DC_STATE_DOWNED)
        dci_code_record(codec, self, downed_fields);
    CODE_ARRAY(codec, self->lists.instances, instance_fields, DC_MAX_INSTANCES);
    code_wounds(codec, self);
    CODE_ARRAY(codec, self->lists.traits, entry_fields, 3 * DC_MAX_NAMES);
    CODE_ARRAY(codec, self->lists.immunities, entry_fields, DC_MAX_NAMES);
    CODE_ARRAY(codec, self->lists.grudges, entry_fields, INT32_MAX - 1);
    CODE_ARRAY(codec, self->lists.offences, entry_fields, INT32_MAX - 1);
}

/* Returns how many slots follow. */
static int32_t code_all_but_slots(codec *codec, const dc_world *world)
{
    int32_t mark = SNAPSHOT_MARK;
    int32_t slots = world->actors.count;
    dci_code_count(codec, &mark, INT32_MAX);
    dci_code_count(codec, &codec->version, INT32_MAX);
    if (mark != SNAPSHOT_MARK || codec->version < 1)
        codec->error = DC_ERROR_SNAPSHOT;
    else if (codec->version > SNAPSHOT_VERSION)
        codec->error = DC_ERROR_VERSION;
    code_rules(codec, world);
    dci_code_record(codec, world, world_fields);
    CODE_ARRAY(codec, world->team_relations, entry_fields, INT32_MAX - 1);
    dci_code_count(codec, &slots, DC_MAX_ACTORS);
    return slots;
}

static codec put_world(codec codec, const dc_world *world)
{
    codec.version = SNAPSHOT_VERSION;
    int32_t slots = code_all_but_slots(&codec, world);
    for (int32_t slot = 0; slot < slots; slot++)
        code_slot(&codec, &world->actors.items[slot]);
    return codec;
}

size_t dc_world_save(const dc_world *world, void *buffer, size_t capacity)
{
    size_t size = put_world((codec){.job = CODEC_WRITES}, world).at;
    if (buffer && size <= capacity)
        put_world((codec){.job = CODEC_WRITES, .out = buffer}, world);
    return size;
}

uint64_t dc_world_hash(const dc_world *world)
{
    return put_world((codec){.job = CODEC_HASHES, .hash = HASH_START}, world).hash;
}

uint64_t dc_rules_hash(const dc_world *world)
{
    codec codec = {.job = CODEC_HASHES, .hash = HASH_START};
    code_rules(&codec, world);
    return codec.hash;
}

static uint64_t stamp_with(uint64_t stamp, const void *record, const field *fields)
{
    codec codec = {.job = CODEC_HASHES, .hash = stamp};
    dci_code_record(&codec, record, fields);
    return codec.hash;
}

uint64_t dci_stamp_status(uint64_t stamp, const dc_status_def *def)
{
    return stamp_with(stamp, def, status_fields);
}

uint64_t dci_stamp_mode(uint64_t stamp, const dc_mode_def *def)
{
    return stamp_with(stamp, def, mode_fields);
}

static dc_error take_world(codec *codec, dc_world *world)
{
    int32_t slots = code_all_but_slots(codec, world);
    while (world->actors.count < slots && codec->error == DC_OK) {
        if (!dci_make_slots(world, world->actors.count + 1))
            return DC_ERROR_MEMORY;
        code_slot(codec, &world->actors.items[world->actors.count++]);
    }
    if (codec->error != DC_OK)
        return codec->error;
    return codec->at == codec->size && dci_is_sound_world(world) ? DC_OK : DC_ERROR_SNAPSHOT;
}

static void work_out_the_rest(dc_world *world)
{
    world->tables.stamp = dc_rules_hash(world);
    for (int32_t slot = 0; slot < world->actors.count; slot++)
        dci_forget_links(&world->actors.items[slot]);
    for (int32_t slot = 0; slot < world->actors.count; slot++)
        if (world->actors.items[slot].info.id) {
            count_grudges(&world->actors.items[slot]);
            dci_link_pet(world, &world->actors.items[slot]);
            dci_refresh(world, &world->actors.items[slot]);
        }
}

dc_error dc_world_load(dc_world *world, const void *bytes, size_t size)
{
    dc_world staged = {.memory = world->memory};
    codec codec = {
        .job = CODEC_READS, .in = bytes, .size = bytes ? size : 0, .memory = &staged.memory};
    dci_reset_settings(&staged);
    dc_error error = take_world(&codec, &staged);
    if (error == DC_OK) {
        work_out_the_rest(&staged);
        error = dc_world_copy(world, &staged);
    }
    dci_release(&staged);
    return error;
}
