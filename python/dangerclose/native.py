"""The declarations of dangerclose.h, which documents them. `make bindings` writes this file."""

from __future__ import annotations

from collections.abc import Callable
from ctypes import (
    CFUNCTYPE, POINTER, Array, Structure, c_bool, c_char, c_char_p, c_int, c_int32, c_int64,
    c_size_t, c_uint32, c_uint64, c_void_p)
from typing import Any

RELEASE = "1.2.0"

DC_VERSION_MAJOR = 1
DC_VERSION_MINOR = 2
DC_VERSION_PATCH = 0
DC_VERSION = 10200
DC_NOBODY = 0
DC_ENVIRONMENT = 1
DC_NONE = -1
DC_FOREVER = 9223372036854775807
DC_NAME_SIZE = 32
DC_TEXT_SIZE = 128
DC_MAX_AMOUNT = 1000000000
DC_MAX_PERCENT = 1000
DC_MAX_DISTANCE = 10000000
DC_MAX_SPAN = 1000000000000
DC_MAX_TIME = 1000000000000000
DC_MAX_TICKS = 1000000
DC_MAX_ACTORS = 1000000
DC_MAX_OWNERS = 8
DC_MAX_INSTANCES = 256
DC_MAX_NAMES = 256
DC_MAX_ATTRIBUTES = 24
DC_MAX_TAGS = 64
DC_MAX_REVIVERS = 4
DC_MAX_HIT_STATUSES = 8
DC_UNLIMITED_HITS = 1000
DC_KINDS = 4
DC_SHIELDED_RELATIONS = 3
DC_MAX_ROLE_ROWS = 8
DC_MAX_EFFECTS = 16
DC_MAX_ALIASES = 6
DC_SURE_HIT = 2147483647
DC_STAGES = 8
DC_OK = 0
DC_ERROR_ARGUMENT = 1
DC_ERROR_ACTOR = 2
DC_ERROR_STATE = 3
DC_ERROR_MEMORY = 4
DC_ERROR_LIMIT = 5
DC_ERROR_NAME = 6
DC_ERROR_SNAPSHOT = 7
DC_ERROR_VERSION = 8
DC_ERROR_BUSY = 9
DC_NAMES_STATUS = 0
DC_NAMES_MODE = 1
DC_NAMES_ROLE = 2
DC_NAMES_ELEMENT = 3
DC_NAMES_ATTRIBUTE = 4
DC_NAMES_PURPOSE = 5
DC_NAMES_SETTING = 6
DC_NAMES_UNIT = 7
DC_NAMES_ERROR = 8
DC_NAMES_RELATION = 9
DC_NAMES_KIND = 10
DC_NAMES_STATE = 11
DC_NAMES_EVENT = 12
DC_NAMES_REASON = 13
DC_NAMES_REACTION = 14
DC_NAMES_STAGE = 15
DC_NAMES_ACT = 16
DC_NAMES_ANSWER = 17
DC_NAMES_STATUS_TYPE = 18
DC_NAMES_STACKING = 19
DC_NAMES_EFFECT = 20
DC_NAMES_STATUS_FLAG = 21
DC_NAMES_WARNING = 22
DC_NAMES_OFFENCE = 23
DC_NAMES_TAG = 24
DC_ROLE_NONE = 0
DC_ROLE_MEDIC = 1
DC_ROLE_PET = 2
DC_ROLE_SUMMON = 3
DC_ELEMENT_NONE = 0
DC_ELEMENT_FIRE = 1
DC_ELEMENT_ICE = 2
DC_ELEMENT_LIGHTNING = 3
DC_PURPOSE_STATUS = 0
DC_PURPOSE_HIT = 1
DC_ATTACK = 0
DC_DEFENSE = 1
DC_MAGIC_DEFENSE = 2
DC_ACCURACY = 3
DC_EVASION = 4
DC_MAX_HP = 5
DC_SIGHT = 6
DC_MOVE_TIME = 7
DC_ATTACK_TIME = 8
DC_DICE_ROLLED = 0
DC_DICE_SUCCEED = 1
DC_DICE_FAIL = 2
DC_SETTING_FRIEND_HIT_TIMER = 0
DC_SETTING_FRIEND_HIT_GAP = 1
DC_SETTING_FRIEND_HITS_IN_COMBAT = 2
DC_SETTING_FRIEND_HITS_OUT_OF_COMBAT = 3
DC_SETTING_ALLY_HITS_IN_COMBAT = 4
DC_SETTING_ALLY_HITS_OUT_OF_COMBAT = 5
DC_SETTING_COMBAT_GRACE = 6
DC_SETTING_SPLASH_EDGE = 7
DC_SETTING_BLEEDOUT = 8
DC_SETTING_BLEEDOUT_PER_HIT = 9
DC_SETTING_REVIVE_TIME = 10
DC_SETTING_REVIVE_BUBBLE = 11
DC_SETTING_REVIVE_HP = 12
DC_SETTING_REVIVE_INVULNERABILITY = 13
DC_SETTING_STRIKE_LIMIT = 14
DC_SETTING_RECAP_WOUNDS = 15
DC_SETTING_LOCKOUT_IMMUNITY = 16
DC_SETTING_RISKY_GUARD = 17
DC_SETTING_MODIFIER_FLOOR = 18
DC_SETTING_MIN_HIT_CHANCE = 19
DC_SETTING_MAX_HIT_CHANCE = 20
DC_SETTING_AID_MAKES_AMENDS = 21
DC_SETTING_CARRY_FRACTIONS = 22
DC_SETTING_OWNERS_ANSWER = 23
DC_SETTING_FALL_LIMIT = 24
DC_SETTING_BLEEDOUT_PER_FALL = 25
DC_SETTING_BLEEDOUT_PER_DAMAGE = 26
DC_SETTING_MAX_REVIVERS = 27
DC_SETTING_EXTRA_REVIVER_SPEED = 28
DC_SETTING_SELF_REVIVE_TIME = 29
DC_SETTING_DOWNED_MAY_MOVE = 30
DC_SETTING_DOWNED_MAY_ATTACK = 31
DC_SETTING_DOWNED_MAY_CAST = 32
DC_SETTING_DOWNED_MAY_USE = 33
DC_SETTING_SPARE_DOWNED = 34
DC_UNIT_COUNT = 0
DC_UNIT_TIME = 1
DC_UNIT_PERCENT = 2
DC_UNIT_SWITCH = 3
DC_RELATION_SELF = 0
DC_RELATION_ALLY = 1
DC_RELATION_FRIEND = 2
DC_RELATION_NEUTRAL = 3
DC_RELATION_HOSTILE = 4
DC_RELATION_NONE = 5
DC_KIND_DIRECT = 0
DC_KIND_SPLASH = 1
DC_KIND_DOT = 2
DC_KIND_DISPLACEMENT = 3
DC_WARNING_PUSH_WITHOUT_DAMAGE = 1
DC_WARNING_STATUS_WITHOUT_DAMAGE = 2
DC_WARNING_SPLASH_WITHOUT_BUBBLE = 4
DC_STATE_UP = 0
DC_STATE_DOWNED = 1
DC_STATE_DEAD = 2
DC_ACTOR_PLAYER = 1
DC_ACTOR_REVIVABLE = 2
DC_ACTOR_IGNORES_FRIENDLY_HITS = 4
DC_ACTOR_UNFORGIVING = 8
DC_TRAIT_ATTRIBUTE = 0
DC_TRAIT_ELEMENT = 1
DC_TRAIT_RESISTANCE = 2
DC_TRAIT_STATUS_ATTACK = 3
DC_TRAIT_TAG_RESISTANCE = 4
DC_TIMER_BLEEDOUT = 0
DC_TIMER_REVIVE = 1
DC_TIMER_BUBBLE = 2
DC_TIMER_INVULNERABLE = 3
DC_TIMER_COMBAT = 4
DC_TIMER_NEXT_BLEEDOUT = 5
DC_CAUSE_PLAYER = 1
DC_CAUSE_BLAMELESS = 2
DC_TYPE_HEAL_OVER_TIME = 0
DC_TYPE_DAMAGE_OVER_TIME = 1
DC_TYPE_BUFF = 2
DC_TYPE_DEBUFF = 3
DC_TYPE_MIXED = 4
DC_TYPE_COOLDOWN = 5
DC_TYPE_OUTFIT = 6
DC_STACKING_IGNORE = 0
DC_STACKING_REFRESH = 1
DC_STACKING_STACK = 2
DC_STACKING_QUEUE = 3
DC_STACKING_EXTEND = 4
DC_STACKING_STRONGEST = 5
DC_ACT_MOVE = 0
DC_ACT_ATTACK = 1
DC_ACT_CAST = 2
DC_ACT_SPELL_ATTACK = 3
DC_ACT_ABILITY = 4
DC_ACT_OTHER = 5
DC_ACT_WAIT = 6
DC_ACT_TRAVEL = 7
DC_ACT_SPECIAL = 8
DC_STATUS_RISKY = 1
DC_STATUS_LOCKOUT = 2
DC_STATUS_KEYED = 4
DC_STATUS_UNSCALED = 8
DC_STATUS_UNTIL_CURED = 16
DC_STATUS_ENDS_ON_BLOW = 32
DC_STATUS_ENDS_ON_ATTACK = 64
DC_STATUS_ENDS_WHEN_FULL = 128
DC_STATUS_REVERSES = 256
DC_STATUS_RANDOMIZES = 512
DC_STATUS_FORCES = 1024
DC_STATUS_EXCUSES = 2048
DC_STATUS_ALLOWS = 4096
DC_STATUS_COSTS_TURN = 8192
DC_STATUS_SURE_HIT = 16384
DC_STATUS_INVERTS_HEALING = 32768
DC_STATUS_REFLECTS = 65536
DC_STATUS_KNOCKS_OUT = 131072
DC_STATUS_KNOCKS_OUT_ON_EXPIRY = 262144
DC_STATUS_OUTLASTS_DOWNING = 524288
DC_STATUS_SHARE_OF_MAX_HP = 1048576
DC_EFFECT_ATTRIBUTE = 0
DC_EFFECT_ELEMENT = 1
DC_EFFECT_RESISTANCE = 2
DC_EFFECT_PREVENTS = 3
DC_EFFECT_ADDS = 4
DC_EFFECT_SETS = 5
DC_EFFECT_TAG_RESISTANCE = 6
DC_EFFECT_PREVENTS_TAG = 7
DC_REASON_NONE = 0
DC_REASON_POLICY = 1
DC_REASON_DOWNED = 2
DC_REASON_REVIVE_BUBBLE = 3
DC_REASON_INVULNERABLE = 4
DC_REASON_OUT_OF_RANGE = 5
DC_REASON_DEAD = 6
DC_REASON_RESISTED = 7
DC_REASON_IMMUNE = 8
DC_REASON_DUPLICATE = 9
DC_REASON_CAP = 10
DC_REASON_RISKY = 11
DC_REASON_EXPIRED = 12
DC_REASON_CURED = 13
DC_REASON_SPENT = 14
DC_REASON_DAMAGE = 15
DC_REASON_PUSH = 16
DC_REASON_CANCELLED = 17
DC_REASON_NOT_DOWNED = 18
DC_REASON_UNABLE = 19
DC_REASON_OCCUPIED = 20
DC_REASON_NO_SELF_REVIVE = 21
DC_ANSWER_ALLOWED = 0
DC_ANSWER_FORBIDDEN = 1
DC_ANSWER_LOST = 2
DC_ANSWER_REVERSED = 3
DC_ANSWER_RANDOM = 4
DC_ANSWER_FORCED = 5
DC_HIT_HELPFUL = 1
DC_HIT_MAGIC = 2
DC_HIT_LETHAL = 4
DC_HIT_BARE = 8
DC_STAGE_BASE = 0
DC_STAGE_FALLOFF = 1
DC_STAGE_POLICY = 2
DC_STAGE_GATES = 3
DC_STAGE_ELEMENT = 4
DC_STAGE_DEFENSE = 5
DC_STAGE_SHIELD = 6
DC_STAGE_APPLIED = 7
DC_REACTION_NONE = 0
DC_REACTION_FORGIVES = 1
DC_REACTION_TURNS_HOSTILE = 2
DC_OFFENCE_NONE = 0
DC_OFFENCE_COUNTED = 1
DC_OFFENCE_TOO_SOON = 2
DC_OFFENCE_UNLIMITED = 3
DC_OFFENCE_NO_TRUST = 4
DC_OFFENCE_BY_NPC = 5
DC_OFFENCE_BLAMELESS = 6
DC_OFFENCE_DOT = 7
DC_OFFENCE_MEANT_WELL = 8
DC_OFFENCE_ON_PLAYER = 9
DC_OFFENCE_ON_DEAD = 10
DC_OFFENCE_IGNORED = 11
DC_OFFENCE_SAME_ACTION = 12
DC_EVENT_DAMAGE = 0
DC_EVENT_HEAL = 1
DC_EVENT_KNOCKBACK = 2
DC_EVENT_BLOCKED_FRIENDLY = 3
DC_EVENT_BLOCKED = 4
DC_EVENT_STATUS_ON = 5
DC_EVENT_STATUS_OFF = 6
DC_EVENT_STATUS_REFUSED = 7
DC_EVENT_FORGIVEN = 8
DC_EVENT_TURNED_HOSTILE = 9
DC_EVENT_DOWNED = 10
DC_EVENT_KILLED = 11
DC_EVENT_REVIVE_STARTED = 12
DC_EVENT_REVIVE_CANCELLED = 13
DC_EVENT_REVIVED = 14
DC_EVENT_RAISED = 15
DC_EVENT_REFLECTED = 16
DC_EVENT_STRIKE = 17
DC_EVENT_STRIKE_LIMIT = 18
DC_EVENT_AMENDS = 19
DC_EVENT_RESPAWNED = 20
DC_EVENT_SUPPOSED = 21
DC_EVENT_TEAM_KILL = 1
DC_EVENT_WAS_REVIVING = 2
DC_EVENT_WAS_DOWNED = 4
DC_EVENT_WITNESSED = 8
DC_EVENT_LAST_FALL = 16
DC_EVENT_SUCCEEDED = 32
DC_EVENT_SHARED = 64
DC_DETAIL_WHOLE = 0
DC_DETAIL_CLIENT = 1


class dc_world_def(Structure):
    size: int
    allocate: Any
    context: Any
    rules: Any


class dc_roll_info(Structure):
    purpose: int
    sides: int
    chance: int
    status: int
    source: int
    target: int


class dc_setting_info(Structure):
    name: bytes | None
    creation_kit_name: bytes | None
    description: bytes | None
    unit: int
    initial: int
    least: int
    most: int


class dc_row(Structure):
    damage: int
    status: int
    knockback: int
    edge: int


class dc_role_rows(Structure):
    role: int
    rows: Array[Any]


class dc_mode_def(Structure):
    size: int
    name: bytes
    description: bytes
    rows: Array[Any]
    friendlies_break_revives: bool
    roles: Array[Any]
    role_count: int


class dc_actor_def(Structure):
    size: int
    user: int
    owner: int
    team: int
    role: int
    flags: int
    max_hp: int
    hp: int
    shield: int


class dc_actor_info(Structure):
    id: int
    user: int
    owner: int
    reviver: int
    patient: int
    state: int
    hp: int
    shield: int
    team: int
    role: int
    flags: int
    status_count: int
    pet_count: int
    grudge_count: int
    strikes: int
    damage: int
    kills: int
    team_damage: int
    team_kills: int
    neutral_damage: int
    neutral_kills: int
    self_damage: int
    blocked_hits: int
    falls: int
    reviver_count: int
    status_shield: int


class dc_cause(Structure):
    instigator: int
    owner: int
    action: int
    team: int
    flags: int
    source: bytes


class dc_effect(Structure):
    type: int
    id: int
    value: int


class dc_status_def(Structure):
    size: int
    name: bytes
    description: bytes
    overlay: bytes
    look: bytes
    aliases: Array[Any]
    alias_count: int
    type: int
    stacking: int
    cap: int
    duration: int
    every: int
    amount: int
    step: int
    element: int
    flags: int
    forbids: int
    stumble_after: int
    raise_hp: int
    effect_count: int
    effects: Array[Any]
    tags: int
    shield: int


class dc_affliction(Structure):
    status: int
    chance: int
    duration: int
    every: int
    amount: int
    step: int
    key: bytes


class dc_status_view(Structure):
    status: int
    type: int
    time_left: int
    name: bytes
    affects: bytes
    overlay: bytes
    look: bytes


class dc_status_state(Structure):
    status: int
    amount: int
    step: int
    inactive: bool
    every: int
    next_tick: int
    time_left: int
    cause: dc_cause
    key: bytes
    strength: int
    shield: int


class dc_verdict(Structure):
    answer: int
    status: int
    attack_percent: int
    accuracy: int


class dc_hit(Structure):
    size: int
    cause: dc_cause
    target: int
    kind: int
    flags: int
    amount: int
    push: int
    distance: int
    radius: int
    element: int
    self_percent: int
    status_count: int
    statuses: Any
    strengths: Any
    cures: Any
    immunity: int
    cure_count: int
    tag: int
    cure_tags: int


class dc_trace(Structure):
    amounts: Array[Any]
    row: dc_row
    role: int
    element_factor: int
    gate: int


class dc_status_result(Structure):
    status: int
    chance: int
    refusal: int


class dc_outcome(Structure):
    next: Any
    target: int
    relation: int
    blocked: int
    trace: dc_trace
    hp_lost: int
    healed: int
    absorbed: int
    push: int
    state: int
    felled: bool
    raised: bool
    reflected: bool
    cancels_revive: bool
    reaction: int
    hits: int
    allowed: int
    status_count: int
    statuses: Array[Any]
    offence: int
    allowance: int
    mitigated: int
    cured: int
    wrongful: bool
    amends: bool
    harmed: bool
    hit: int


class dc_prognosis(Structure):
    falls_in: int
    cause: dc_cause
    status: int
    hp: int
    state: int
    wrongful: bool


class dc_wound(Structure):
    time: int
    cause: dc_cause
    amount: int
    relation: int
    kind: int
    status: int


class dc_event(Structure):
    type: int
    flags: int
    time: int
    target: int
    cause: dc_cause
    relation: int
    kind: int
    reason: int
    status: int
    element: int
    amount: int
    hits: int
    allowed: int
    trace: dc_trace
    id: int
    user: int
    instigator_user: int
    offence: int
    allowance: int
    mitigated: int
    wrongful: bool
    costs_turn: bool
    harmed: bool
    hit: int
    breaker: int
    breaker_relation: int
    purpose: int


dc_allocator = CFUNCTYPE(
    c_void_p, c_void_p, c_void_p, c_size_t, c_size_t)


dc_roll_hook = CFUNCTYPE(
    c_int32, c_void_p, POINTER(dc_roll_info))


dc_mitigation_hook = CFUNCTYPE(
    c_int32, c_void_p, POINTER(dc_hit), c_int32, c_int32)


dc_world_def._fields_ = [
    ("size", c_size_t),
    ("allocate", dc_allocator),
    ("context", c_void_p),
    ("rules", c_void_p),
]


dc_roll_info._fields_ = [
    ("purpose", c_int32),
    ("sides", c_int32),
    ("chance", c_int32),
    ("status", c_int32),
    ("source", c_uint64),
    ("target", c_uint64),
]


dc_setting_info._fields_ = [
    ("name", c_char_p),
    ("creation_kit_name", c_char_p),
    ("description", c_char_p),
    ("unit", c_int),
    ("initial", c_int64),
    ("least", c_int64),
    ("most", c_int64),
]


dc_row._fields_ = [
    ("damage", c_int32),
    ("status", c_int32),
    ("knockback", c_int32),
    ("edge", c_int32),
]


dc_role_rows._fields_ = [
    ("role", c_int32),
    ("rows", dc_row * 4),
]


dc_mode_def._fields_ = [
    ("size", c_size_t),
    ("name", c_char * 32),
    ("description", c_char * 128),
    ("rows", dc_row * 4 * 3),
    ("friendlies_break_revives", c_bool),
    ("roles", dc_role_rows * 8),
    ("role_count", c_int32),
]


dc_actor_def._fields_ = [
    ("size", c_size_t),
    ("user", c_uint64),
    ("owner", c_uint64),
    ("team", c_int32),
    ("role", c_int32),
    ("flags", c_uint32),
    ("max_hp", c_int32),
    ("hp", c_int32),
    ("shield", c_int32),
]


dc_actor_info._fields_ = [
    ("id", c_uint64),
    ("user", c_uint64),
    ("owner", c_uint64),
    ("reviver", c_uint64),
    ("patient", c_uint64),
    ("state", c_int),
    ("hp", c_int32),
    ("shield", c_int32),
    ("team", c_int32),
    ("role", c_int32),
    ("flags", c_uint32),
    ("status_count", c_int32),
    ("pet_count", c_int32),
    ("grudge_count", c_int32),
    ("strikes", c_int32),
    ("damage", c_int64),
    ("kills", c_int64),
    ("team_damage", c_int64),
    ("team_kills", c_int64),
    ("neutral_damage", c_int64),
    ("neutral_kills", c_int64),
    ("self_damage", c_int64),
    ("blocked_hits", c_int64),
    ("falls", c_int32),
    ("reviver_count", c_int32),
    ("status_shield", c_int32),
]


dc_cause._fields_ = [
    ("instigator", c_uint64),
    ("owner", c_uint64),
    ("action", c_uint64),
    ("team", c_int32),
    ("flags", c_uint32),
    ("source", c_char * 32),
]


dc_effect._fields_ = [
    ("type", c_int),
    ("id", c_int32),
    ("value", c_int32),
]


dc_status_def._fields_ = [
    ("size", c_size_t),
    ("name", c_char * 32),
    ("description", c_char * 128),
    ("overlay", c_char * 32),
    ("look", c_char * 32),
    ("aliases", c_char * 32 * 6),
    ("alias_count", c_int32),
    ("type", c_int),
    ("stacking", c_int),
    ("cap", c_int32),
    ("duration", c_int64),
    ("every", c_int64),
    ("amount", c_int32),
    ("step", c_int32),
    ("element", c_int32),
    ("flags", c_uint32),
    ("forbids", c_uint32),
    ("stumble_after", c_int32),
    ("raise_hp", c_int32),
    ("effect_count", c_int32),
    ("effects", dc_effect * 16),
    ("tags", c_uint64),
    ("shield", c_int64),
]


dc_affliction._fields_ = [
    ("status", c_int32),
    ("chance", c_int32),
    ("duration", c_int64),
    ("every", c_int64),
    ("amount", c_int32),
    ("step", c_int32),
    ("key", c_char * 32),
]


dc_status_view._fields_ = [
    ("status", c_int32),
    ("type", c_int),
    ("time_left", c_int64),
    ("name", c_char * 32),
    ("affects", c_char * 32),
    ("overlay", c_char * 32),
    ("look", c_char * 32),
]


dc_status_state._fields_ = [
    ("status", c_int32),
    ("amount", c_int32),
    ("step", c_int32),
    ("inactive", c_bool),
    ("every", c_int64),
    ("next_tick", c_int64),
    ("time_left", c_int64),
    ("cause", dc_cause),
    ("key", c_char * 32),
    ("strength", c_int64),
    ("shield", c_int64),
]


dc_verdict._fields_ = [
    ("answer", c_int),
    ("status", c_int32),
    ("attack_percent", c_int32),
    ("accuracy", c_int32),
]


dc_hit._fields_ = [
    ("size", c_size_t),
    ("cause", dc_cause),
    ("target", c_uint64),
    ("kind", c_int),
    ("flags", c_uint32),
    ("amount", c_int32),
    ("push", c_int32),
    ("distance", c_int32),
    ("radius", c_int32),
    ("element", c_int32),
    ("self_percent", c_int32),
    ("status_count", c_int32),
    ("statuses", POINTER(dc_affliction)),
    ("strengths", POINTER(c_int32)),
    ("cures", POINTER(c_int32)),
    ("immunity", c_int64),
    ("cure_count", c_int32),
    ("tag", c_int32),
    ("cure_tags", c_uint64),
]


dc_trace._fields_ = [
    ("amounts", c_int32 * 8),
    ("row", dc_row),
    ("role", c_int32),
    ("element_factor", c_int32),
    ("gate", c_int),
]


dc_status_result._fields_ = [
    ("status", c_int32),
    ("chance", c_int32),
    ("refusal", c_int),
]


dc_outcome._fields_ = [
    ("next", POINTER(dc_outcome)),
    ("target", c_uint64),
    ("relation", c_int),
    ("blocked", c_int),
    ("trace", dc_trace),
    ("hp_lost", c_int32),
    ("healed", c_int32),
    ("absorbed", c_int32),
    ("push", c_int32),
    ("state", c_int),
    ("felled", c_bool),
    ("raised", c_bool),
    ("reflected", c_bool),
    ("cancels_revive", c_bool),
    ("reaction", c_int),
    ("hits", c_int32),
    ("allowed", c_int32),
    ("status_count", c_int32),
    ("statuses", dc_status_result * 16),
    ("offence", c_int),
    ("allowance", c_int32),
    ("mitigated", c_int32),
    ("cured", c_int32),
    ("wrongful", c_bool),
    ("amends", c_bool),
    ("harmed", c_bool),
    ("hit", c_uint64),
]


dc_prognosis._fields_ = [
    ("falls_in", c_int64),
    ("cause", dc_cause),
    ("status", c_int32),
    ("hp", c_int32),
    ("state", c_int),
    ("wrongful", c_bool),
]


dc_wound._fields_ = [
    ("time", c_int64),
    ("cause", dc_cause),
    ("amount", c_int32),
    ("relation", c_int),
    ("kind", c_int),
    ("status", c_int32),
]


dc_event._fields_ = [
    ("type", c_int),
    ("flags", c_uint32),
    ("time", c_int64),
    ("target", c_uint64),
    ("cause", dc_cause),
    ("relation", c_int),
    ("kind", c_int),
    ("reason", c_int),
    ("status", c_int32),
    ("element", c_int32),
    ("amount", c_int32),
    ("hits", c_int32),
    ("allowed", c_int32),
    ("trace", dc_trace),
    ("id", c_uint64),
    ("user", c_uint64),
    ("instigator_user", c_uint64),
    ("offence", c_int),
    ("allowance", c_int32),
    ("mitigated", c_int32),
    ("wrongful", c_bool),
    ("costs_turn", c_bool),
    ("harmed", c_bool),
    ("hit", c_uint64),
    ("breaker", c_uint64),
    ("breaker_relation", c_int),
    ("purpose", c_int32),
]


class Functions:
    dc_version: Callable[[], int]
    dc_scale: Callable[[int, int], int]
    dc_count: Callable[[Any, int], int]
    dc_find: Callable[[Any, int, bytes | None], int]
    dc_name: Callable[[Any, int, int], bytes | None]
    dc_describe: Callable[[Any, int, int], bytes | None]
    dc_add_name: Callable[[Any, int, bytes | None, Any], int]
    dc_world_new: Callable[[Any], Any]
    dc_world_free: Callable[[Any], None]
    dc_world_copy: Callable[[Any, Any], int]
    dc_world_save: Callable[[Any, Any, int], int]
    dc_world_load: Callable[[Any, Any, int], int]
    dc_apply_rules: Callable[[Any, Any, int], int]
    dc_world_hash: Callable[[Any], int]
    dc_rules_hash: Callable[[Any], int]
    dc_check_world: Callable[[Any], bytes | None]
    dc_now: Callable[[Any], int]
    dc_advance: Callable[[Any, int], int]
    dc_next_deadline: Callable[[Any], int]
    dc_set_roll_hook: Callable[[Any, Any, Any], None]
    dc_seed: Callable[[Any, int], None]
    dc_set_dice: Callable[[Any, int], int]
    dc_roll: Callable[[Any, int, int, int, int], int]
    dc_about_setting: Callable[[int], Any]
    dc_get_setting: Callable[[Any, int], int]
    dc_set_setting: Callable[[Any, int, int], int]
    dc_get_mode_def: Callable[[Any, int, Any, int], int]
    dc_define_mode: Callable[[Any, Any, Any], int]
    dc_get_mode: Callable[[Any], int]
    dc_set_mode: Callable[[Any, int], int]
    dc_set_team_mode: Callable[[Any, int, int], int]
    dc_team_mode: Callable[[Any, int], int]
    dc_policy: Callable[[Any, int, int, int, int], dc_row]
    dc_check_mode: Callable[[Any, int], int]
    dc_add_actor: Callable[[Any, Any, Any], int]
    dc_remove_actor: Callable[[Any, int], int]
    dc_is_standing: Callable[[Any, int], bool]
    dc_get_actor: Callable[[Any, int], Any]
    dc_next_actor: Callable[[Any, int], int]
    dc_next_pet: Callable[[Any, int, int], int]
    dc_set_flags: Callable[[Any, int, int, bool], int]
    dc_set_role: Callable[[Any, int, int], int]
    dc_set_user: Callable[[Any, int, int], int]
    dc_set_vitals: Callable[[Any, int, int, int], int]
    dc_get_trait: Callable[[Any, int, int, int], int]
    dc_set_trait: Callable[[Any, int, int, int, int], int]
    dc_add_trait: Callable[[Any, int, int, int, int], int]
    dc_attribute: Callable[[Any, int, int], int]
    dc_resistance: Callable[[Any, int, int], int]
    dc_element_factor: Callable[[Any, int, int], int]
    dc_time_left: Callable[[Any, int, int], int]
    dc_set_invulnerable: Callable[[Any, int, int], int]
    dc_set_team_relation: Callable[[Any, int, int, int], int]
    dc_team_relation: Callable[[Any, int, int], int]
    dc_copy_teams: Callable[[Any, Any], int]
    dc_set_team: Callable[[Any, int, int], int]
    dc_set_owner: Callable[[Any, int, int], int]
    dc_relation_of: Callable[[Any, int, int], int]
    dc_has_grudge: Callable[[Any, int, int], bool]
    dc_cause_of: Callable[[Any, int, bytes | None], dc_cause]
    dc_new_action: Callable[[Any], int]
    dc_cause_relation: Callable[[Any, Any, int], int]
    dc_get_status_def: Callable[[Any, int, Any, int], int]
    dc_define_status: Callable[[Any, Any, Any], int]
    dc_affliction_of: Callable[[int], dc_affliction]
    dc_afflict: Callable[[Any, int, Any, Any, Any], int]
    dc_afflict_scaled: Callable[[Any, int, Any, Any, int, Any], int]
    dc_cure: Callable[[Any, int, int, int], int]
    dc_cure_tagged: Callable[[Any, int, int, int], int]
    dc_cure_matching: Callable[[Any, int, int, bytes | None, int], int]
    dc_cure_instance: Callable[[Any, int, int], int]
    dc_has_status: Callable[[Any, int, int], int]
    dc_immunity_left: Callable[[Any, int, int], int]
    dc_view_status: Callable[[Any, int, int, Any, int], bool]
    dc_inspect_status: Callable[[Any, int, int, Any, int], bool]
    dc_attempt: Callable[[Any, int, int, bytes | None], Any]
    dc_ask: Callable[[Any, int, int, bytes | None], Any]
    dc_hit_chance: Callable[[Any, int, int], int]
    dc_roll_hit: Callable[[Any, int, int, int], bool]
    dc_hit_init: Callable[[Any, int], None]
    dc_set_mitigation_hook: Callable[[Any, Any, Any], None]
    dc_resolve: Callable[[Any, Any, Any], int]
    dc_forecast: Callable[[Any, Any, Any], int]
    dc_forecast_action: Callable[[Any, Any, int, Any], int]
    dc_may_strike: Callable[[Any, Any, int], bool]
    dc_forecast_statuses: Callable[[Any, int, int, Any], int]
    dc_set_combat: Callable[[Any, int, bool], int]
    dc_friend_hits: Callable[[Any, int, int, Any], int]
    dc_reaction_to: Callable[[Any, Any, int], int]
    dc_forgets_in: Callable[[Any, int, int], int]
    dc_make_amends: Callable[[Any, int, int], int]
    dc_witness: Callable[[Any, int, Any], int]
    dc_start_revive: Callable[[Any, int, int], int]
    dc_start_timed_revive: Callable[[Any, int, int, int], int]
    dc_revive_refusal: Callable[[Any, int, int], int]
    dc_cancel_revive: Callable[[Any, int], int]
    dc_reviver: Callable[[Any, int, int], int]
    dc_revive_progress: Callable[[Any, int], int]
    dc_revive: Callable[[Any, int, int], int]
    dc_revive_with: Callable[[Any, int, int, int], int]
    dc_set_falls: Callable[[Any, int, int], int]
    dc_kill: Callable[[Any, int, Any], int]
    dc_respawn: Callable[[Any, int], int]
    dc_recap: Callable[[Any, int, int], Any]
    dc_is_wrongful: Callable[[Any, Any, int], bool]
    dc_clear_strikes: Callable[[Any, int], int]
    dc_next_event: Callable[[Any], Any]
    dc_actor_save: Callable[[Any, int, int, Any, int], int]
    dc_actor_load: Callable[[Any, Any, int, int, Any], int]
    dc_next_changed: Callable[[Any], int]


# The result, and then the parameters.
SIGNATURES: dict[str, list[Any]] = {
    "dc_version": [
        c_int32],
    "dc_scale": [
        c_int32, c_int32, c_int32],
    "dc_count": [
        c_int32, c_void_p, c_int],
    "dc_find": [
        c_int32, c_void_p, c_int, c_char_p],
    "dc_name": [
        c_char_p, c_void_p, c_int, c_int32],
    "dc_describe": [
        c_char_p, c_void_p, c_int, c_int32],
    "dc_add_name": [
        c_int, c_void_p, c_int, c_char_p, POINTER(c_int32)],
    "dc_world_new": [
        c_void_p, POINTER(dc_world_def)],
    "dc_world_free": [
        None, c_void_p],
    "dc_world_copy": [
        c_int, c_void_p, c_void_p],
    "dc_world_save": [
        c_size_t, c_void_p, c_void_p, c_size_t],
    "dc_world_load": [
        c_int, c_void_p, c_void_p, c_size_t],
    "dc_apply_rules": [
        c_int, c_void_p, c_void_p, c_size_t],
    "dc_world_hash": [
        c_uint64, c_void_p],
    "dc_rules_hash": [
        c_uint64, c_void_p],
    "dc_check_world": [
        c_char_p, c_void_p],
    "dc_now": [
        c_int64, c_void_p],
    "dc_advance": [
        c_int, c_void_p, c_int64],
    "dc_next_deadline": [
        c_int64, c_void_p],
    "dc_set_roll_hook": [
        None, c_void_p, dc_roll_hook, c_void_p],
    "dc_seed": [
        None, c_void_p, c_uint64],
    "dc_set_dice": [
        c_int, c_void_p, c_int],
    "dc_roll": [
        c_int32, c_void_p, c_int32, c_int32, c_int32, c_uint64],
    "dc_about_setting": [
        POINTER(dc_setting_info), c_int],
    "dc_get_setting": [
        c_int64, c_void_p, c_int],
    "dc_set_setting": [
        c_int, c_void_p, c_int, c_int64],
    "dc_get_mode_def": [
        c_int, c_void_p, c_int32, POINTER(dc_mode_def), c_size_t],
    "dc_define_mode": [
        c_int, c_void_p, POINTER(dc_mode_def), POINTER(c_int32)],
    "dc_get_mode": [
        c_int32, c_void_p],
    "dc_set_mode": [
        c_int, c_void_p, c_int32],
    "dc_set_team_mode": [
        c_int, c_void_p, c_int32, c_int32],
    "dc_team_mode": [
        c_int32, c_void_p, c_int32],
    "dc_policy": [
        dc_row, c_void_p, c_int32, c_int, c_int, c_int32],
    "dc_check_mode": [
        c_uint32, c_void_p, c_int32],
    "dc_add_actor": [
        c_int, c_void_p, POINTER(dc_actor_def), POINTER(c_uint64)],
    "dc_remove_actor": [
        c_int, c_void_p, c_uint64],
    "dc_is_standing": [
        c_bool, c_void_p, c_uint64],
    "dc_get_actor": [
        POINTER(dc_actor_info), c_void_p, c_uint64],
    "dc_next_actor": [
        c_uint64, c_void_p, c_uint64],
    "dc_next_pet": [
        c_uint64, c_void_p, c_uint64, c_uint64],
    "dc_set_flags": [
        c_int, c_void_p, c_uint64, c_uint32, c_bool],
    "dc_set_role": [
        c_int, c_void_p, c_uint64, c_int32],
    "dc_set_user": [
        c_int, c_void_p, c_uint64, c_uint64],
    "dc_set_vitals": [
        c_int, c_void_p, c_uint64, c_int32, c_int32],
    "dc_get_trait": [
        c_int32, c_void_p, c_uint64, c_int, c_int32],
    "dc_set_trait": [
        c_int, c_void_p, c_uint64, c_int, c_int32, c_int32],
    "dc_add_trait": [
        c_int, c_void_p, c_uint64, c_int, c_int32, c_int32],
    "dc_attribute": [
        c_int32, c_void_p, c_uint64, c_int32],
    "dc_resistance": [
        c_int32, c_void_p, c_uint64, c_int32],
    "dc_element_factor": [
        c_int32, c_void_p, c_uint64, c_int32],
    "dc_time_left": [
        c_int64, c_void_p, c_uint64, c_int],
    "dc_set_invulnerable": [
        c_int, c_void_p, c_uint64, c_int64],
    "dc_set_team_relation": [
        c_int, c_void_p, c_int32, c_int32, c_int],
    "dc_team_relation": [
        c_int, c_void_p, c_int32, c_int32],
    "dc_copy_teams": [
        c_int, c_void_p, c_void_p],
    "dc_set_team": [
        c_int, c_void_p, c_uint64, c_int32],
    "dc_set_owner": [
        c_int, c_void_p, c_uint64, c_uint64],
    "dc_relation_of": [
        c_int, c_void_p, c_uint64, c_uint64],
    "dc_has_grudge": [
        c_bool, c_void_p, c_uint64, c_int32],
    "dc_cause_of": [
        dc_cause, c_void_p, c_uint64, c_char_p],
    "dc_new_action": [
        c_uint64, c_void_p],
    "dc_cause_relation": [
        c_int, c_void_p, POINTER(dc_cause), c_uint64],
    "dc_get_status_def": [
        c_int, c_void_p, c_int32, POINTER(dc_status_def), c_size_t],
    "dc_define_status": [
        c_int, c_void_p, POINTER(dc_status_def), POINTER(c_int32)],
    "dc_affliction_of": [
        dc_affliction, c_int32],
    "dc_afflict": [
        c_int, c_void_p, c_uint64, POINTER(dc_cause), POINTER(dc_affliction), POINTER(c_int)],
    "dc_afflict_scaled": [
        c_int, c_void_p, c_uint64, POINTER(dc_cause), POINTER(dc_affliction), c_int32,
        POINTER(c_int)],
    "dc_cure": [
        c_int, c_void_p, c_uint64, c_int32, c_int64],
    "dc_cure_tagged": [
        c_int, c_void_p, c_uint64, c_uint64, c_int64],
    "dc_cure_matching": [
        c_int, c_void_p, c_uint64, c_int32, c_char_p, c_uint64],
    "dc_cure_instance": [
        c_int, c_void_p, c_uint64, c_int32],
    "dc_has_status": [
        c_int32, c_void_p, c_uint64, c_int32],
    "dc_immunity_left": [
        c_int64, c_void_p, c_uint64, c_int32],
    "dc_view_status": [
        c_bool, c_void_p, c_uint64, c_int32, POINTER(dc_status_view), c_size_t],
    "dc_inspect_status": [
        c_bool, c_void_p, c_uint64, c_int32, POINTER(dc_status_state), c_size_t],
    "dc_attempt": [
        POINTER(dc_verdict), c_void_p, c_uint64, c_int, c_char_p],
    "dc_ask": [
        POINTER(dc_verdict), c_void_p, c_uint64, c_int, c_char_p],
    "dc_hit_chance": [
        c_int32, c_void_p, c_int32, c_uint64],
    "dc_roll_hit": [
        c_bool, c_void_p, c_uint64, c_int32, c_uint64],
    "dc_hit_init": [
        None, POINTER(dc_hit), c_size_t],
    "dc_set_mitigation_hook": [
        None, c_void_p, dc_mitigation_hook, c_void_p],
    "dc_resolve": [
        c_int, c_void_p, POINTER(dc_hit), POINTER(POINTER(dc_outcome))],
    "dc_forecast": [
        c_int, c_void_p, POINTER(dc_hit), POINTER(POINTER(dc_outcome))],
    "dc_forecast_action": [
        c_int, c_void_p, POINTER(dc_hit), c_size_t, POINTER(POINTER(dc_outcome))],
    "dc_may_strike": [
        c_bool, c_void_p, POINTER(dc_cause), c_uint64],
    "dc_forecast_statuses": [
        c_int, c_void_p, c_uint64, c_int64, POINTER(POINTER(dc_prognosis))],
    "dc_set_combat": [
        c_int, c_void_p, c_uint64, c_bool],
    "dc_friend_hits": [
        c_int32, c_void_p, c_uint64, c_uint64, POINTER(c_int32)],
    "dc_reaction_to": [
        c_int, c_void_p, POINTER(dc_cause), c_uint64],
    "dc_forgets_in": [
        c_int64, c_void_p, c_uint64, c_uint64],
    "dc_make_amends": [
        c_int, c_void_p, c_uint64, c_int32],
    "dc_witness": [
        c_int, c_void_p, c_uint64, POINTER(dc_cause)],
    "dc_start_revive": [
        c_int, c_void_p, c_uint64, c_uint64],
    "dc_start_timed_revive": [
        c_int, c_void_p, c_uint64, c_uint64, c_int64],
    "dc_revive_refusal": [
        c_int, c_void_p, c_uint64, c_uint64],
    "dc_cancel_revive": [
        c_int, c_void_p, c_uint64],
    "dc_reviver": [
        c_uint64, c_void_p, c_uint64, c_int32],
    "dc_revive_progress": [
        c_int32, c_void_p, c_uint64],
    "dc_revive": [
        c_int, c_void_p, c_uint64, c_uint64],
    "dc_revive_with": [
        c_int, c_void_p, c_uint64, c_uint64, c_int32],
    "dc_set_falls": [
        c_int, c_void_p, c_uint64, c_int32],
    "dc_kill": [
        c_int, c_void_p, c_uint64, POINTER(dc_cause)],
    "dc_respawn": [
        c_int, c_void_p, c_uint64],
    "dc_recap": [
        POINTER(dc_wound), c_void_p, c_uint64, c_int32],
    "dc_is_wrongful": [
        c_bool, c_void_p, POINTER(dc_cause), c_uint64],
    "dc_clear_strikes": [
        c_int, c_void_p, c_uint64],
    "dc_next_event": [
        POINTER(dc_event), c_void_p],
    "dc_actor_save": [
        c_size_t, c_void_p, c_uint64, c_int, c_void_p, c_size_t],
    "dc_actor_load": [
        c_int, c_void_p, c_void_p, c_size_t, c_int, POINTER(c_uint64)],
    "dc_next_changed": [
        c_uint64, c_void_p],
}
