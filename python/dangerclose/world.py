"""A world of the library's, with names in place of ids and exceptions in place of errors."""

import weakref
from collections.abc import Callable, Mapping, Sequence
from ctypes import byref, c_int32, c_uint64, create_string_buffer, pointer, sizeof
from dataclasses import dataclass
from typing import Any, TypeVar

from . import native as c
from .events import Event, read_event
from .library import Error, Library, int32, int64, text

Struct = TypeVar("Struct", c.dc_actor_info, c.dc_outcome, c.dc_verdict, c.dc_wound)

# Gets the status being inflicted, if any, and its chance. Returns the roll, or 0 for a random one.
Dice = Callable[[str | None, int], int]


@dataclass(frozen=True)
class Affliction:
    """A status to apply. A time or a part of a dose that is 0 takes the definition's."""

    status: str
    chance: int = 100
    duration: int = 0
    amount: int = 0
    every: int = 0
    step: int = 0
    key: str = ""
    strength: int = 100


def copy_of(struct: Struct) -> Struct:
    """The library's own struct lasts only until one of the next calls."""
    return type(struct).from_buffer_copy(struct)


def encoded(name: str | None) -> bytes | None:
    return None if name is None else name.encode()


class World:
    """Actors are handles and times are milliseconds. For a call that has no method here, pass
    `pointer` to a function of `library`."""

    def __init__(self, library: Library | None = None) -> None:
        self.library = library or Library()
        self.pointer = self.library.dc_world_new(None)
        if not self.pointer:
            raise MemoryError
        weakref.finalize(self, self.library.dc_world_free, self.pointer)
        self._roll_hook: object = None

    def call(self, function: Callable[..., int], *arguments: object) -> None:
        """Calls a function that takes the world and returns a dc_error."""
        self.library.check(function(self.pointer, *arguments))

    # Names

    def find(self, names: int, name: str) -> int:
        found = self.library.dc_find(self.pointer, names, name.encode())
        if found == c.DC_NONE:
            raise Error("argument", f"nothing of that kind is called {name!r}")
        return found

    def name(self, names: int, number: int) -> str | None:
        return text(self.library.dc_name(self.pointer, names, number)) or None

    def add_name(self, names: int, name: str) -> int:
        """The id of a role, element or attribute, which is added if it is new."""
        number = c_int32()
        self.call(self.library.dc_add_name, names, name.encode(), byref(number))
        return number.value

    def status(self, name: str) -> int:
        return self.find(c.DC_NAMES_STATUS, name)

    # Rules, time and snapshots

    def set(self, setting: str, value: int) -> None:
        self.call(self.library.dc_set_setting, self.find(c.DC_NAMES_SETTING, setting), int64(value))

    def set_mode(self, mode: str, team: int | None = None) -> None:
        number = self.find(c.DC_NAMES_MODE, mode)
        if team is None:
            self.call(self.library.dc_set_mode, number)
        else:
            self.call(self.library.dc_set_team_mode, int32(team), number)

    def get(self, setting: str) -> int:
        return self.library.dc_get_setting(self.pointer, self.find(c.DC_NAMES_SETTING, setting))

    def mode(self, team: int | None = None) -> str | None:
        number = (self.library.dc_get_mode(self.pointer) if team is None
                  else self.library.dc_team_mode(self.pointer, int32(team)))
        return self.name(c.DC_NAMES_MODE, number)

    def apply_rules(self, snapshot: bytes) -> None:
        """Takes what `dangerclose rules --format snapshot` writes."""
        self.call(self.library.dc_apply_rules, snapshot, len(snapshot))

    def save_rules(self) -> bytes:
        """The rules and the teams' modes and relations, with no actor and no secret."""
        empty = World(self.library)
        empty.apply_rules(self.save())
        empty.call(self.library.dc_copy_teams, self.pointer)
        return empty.save()

    def mirror_rules(self, snapshot: bytes) -> None:
        """Brings a mirror up to date with the server's `save_rules`. Its actors stay."""
        server = World(self.library)
        server.load(snapshot)
        self.apply_rules(snapshot)
        self.call(self.library.dc_copy_teams, server.pointer)

    def suppose(self, dice: str) -> None:
        """Has every roll "succeed" or "fail" where it can, or be "rolled" again."""
        number = getattr(c, f"DC_DICE_{dice.upper()}", None)
        if number is None:
            raise Error("argument", f"dice cannot be {dice!r}")
        self.call(self.library.dc_set_dice, number)

    def set_dice(self, dice: Dice) -> None:
        reference = weakref.ref(self)

        def hook(_: object, roll: Any) -> int:
            world = reference()
            status = world.name(c.DC_NAMES_STATUS, roll.contents.status) if world else None
            return dice(status, roll.contents.chance)

        self._roll_hook = c.dc_roll_hook(hook)
        self.library.dc_set_roll_hook(self.pointer, self._roll_hook, None)

    def seed(self, seed: int) -> None:
        self.library.dc_seed(self.pointer, seed)

    @property
    def now(self) -> int:
        return self.library.dc_now(self.pointer)

    def advance(self, span: int) -> None:
        self.call(self.library.dc_advance, int64(span))

    @property
    def next_deadline(self) -> int:
        return self.library.dc_next_deadline(self.pointer)

    def copy(self) -> "World":
        """Another world with the same handles, and no hook or event, to try things out on."""
        scratch = World(self.library)
        scratch.call(self.library.dc_world_copy, self.pointer)
        return scratch

    def hash(self) -> int:
        return self.library.dc_world_hash(self.pointer)

    def save(self) -> bytes:
        buffer = create_string_buffer(self.library.dc_world_save(self.pointer, None, 0))
        self.library.dc_world_save(self.pointer, buffer, len(buffer))
        return buffer.raw

    def load(self, snapshot: bytes) -> None:
        self.call(self.library.dc_world_load, snapshot, len(snapshot))

    def events(self) -> list[Event]:
        """Those that have not been read yet."""
        events = []
        while raw := self.library.dc_next_event(self.pointer):
            events.append(read_event(raw.contents, self.name))
        return events

    # Actors and teams

    def add_actor(self, team: int = 0, *, max_hp: int = 100, player: bool = False,
                  revivable: bool = False, owner: int = c.DC_NOBODY) -> int:
        flags = player * c.DC_ACTOR_PLAYER | revivable * c.DC_ACTOR_REVIVABLE
        wanted = c.dc_actor_def(size=sizeof(c.dc_actor_def), team=int32(team), owner=owner,
                                flags=flags, max_hp=int32(max_hp))
        handle = c_uint64()
        self.call(self.library.dc_add_actor, byref(wanted), byref(handle))
        return handle.value

    def remove_actor(self, actor: int) -> None:
        self.call(self.library.dc_remove_actor, actor)

    def actor(self, actor: int) -> c.dc_actor_info:
        info = self.library.dc_get_actor(self.pointer, actor)
        if not info:
            self.library.check(c.DC_ERROR_ACTOR)
        found: c.dc_actor_info = copy_of(info.contents)
        return found

    def actors(self) -> list[int]:
        found, actor = [], c.DC_NOBODY
        while actor := self.library.dc_next_actor(self.pointer, actor):
            found.append(actor)
        return found

    def state(self, actor: int) -> str | None:
        return self.name(c.DC_NAMES_STATE, self.actor(actor).state)

    def is_standing(self, actor: int) -> bool:
        return self.library.dc_is_standing(self.pointer, actor)

    def attribute(self, actor: int, attribute: str) -> int:
        """The value in force, statuses included."""
        number = self.find(c.DC_NAMES_ATTRIBUTE, attribute)
        return self.library.dc_attribute(self.pointer, self.actor(actor).id, number)

    def time_left(self, actor: int, timer: str) -> int:
        """Of "bleedout", "revive", "bubble", "invulnerable", "combat" or "next_bleedout"; 0 if it
        is not running."""
        number = getattr(c, f"DC_TIMER_{timer.upper()}", None)
        if number is None:
            raise Error("argument", f"no timer is called {timer!r}")
        return self.library.dc_time_left(self.pointer, self.actor(actor).id, number)

    def set_vitals(self, actor: int, *, hp: int = c.DC_NONE, shield: int = c.DC_NONE) -> None:
        self.call(self.library.dc_set_vitals, actor, int32(hp), int32(shield))

    def set_invulnerable(self, actor: int, span: int) -> None:
        self.call(self.library.dc_set_invulnerable, actor, int64(span))

    def set_team(self, actor: int, team: int) -> None:
        self.call(self.library.dc_set_team, actor, int32(team))

    def set_owner(self, actor: int, owner: int) -> None:
        self.call(self.library.dc_set_owner, actor, owner)

    def set_role(self, actor: int, role: str) -> None:
        self.call(self.library.dc_set_role, actor, self.find(c.DC_NAMES_ROLE, role))

    def set_traits(self, actor: int, trait: int, values: Mapping[str, int], *,
                   add: bool = False) -> None:
        """`trait` is a DC_TRAIT, and the keys are attributes, elements, statuses or tags. With
        `add` the values are changes, as for gear."""
        function = self.library.dc_add_trait if add else self.library.dc_set_trait
        names = {c.DC_TRAIT_ATTRIBUTE: c.DC_NAMES_ATTRIBUTE, c.DC_TRAIT_ELEMENT: c.DC_NAMES_ELEMENT,
                 c.DC_TRAIT_TAG_RESISTANCE: c.DC_NAMES_TAG}
        for name, value in values.items():
            number = self.add_name(names[trait], name) if trait in names else self.status(name)
            self.call(function, actor, trait, number, int32(value))

    def relate(self, team: int, other: int, relation: str) -> None:
        self.call(self.library.dc_set_team_relation, int32(team), int32(other),
                  self.find(c.DC_NAMES_RELATION, relation))

    def relation(self, actor: int, other: int) -> str | None:
        found = self.library.dc_relation_of(self.pointer, actor, other)
        return self.name(c.DC_NAMES_RELATION, found)

    def statuses(self, actor: int) -> list[c.dc_status_view]:
        views = [c.dc_status_view() for _ in range(self.actor(actor).status_count)]
        for index, view in enumerate(views):
            self.library.dc_view_status(self.pointer, actor, index, byref(view), sizeof(view))
        return views

    def recap(self, actor: int) -> list[c.dc_wound]:
        """Its recent wounds, the latest first."""
        wounds: list[c.dc_wound] = []
        while wound := self.library.dc_recap(self.pointer, actor, len(wounds)):
            wounds.append(copy_of(wound.contents))
        return wounds

    # Hits and statuses

    def cause(self, source: int, weapon: str = "", action: int = 0) -> c.dc_cause:
        cause = self.library.dc_cause_of(self.pointer, source, weapon.encode())
        cause.action = action
        return cause

    def new_action(self) -> int:
        """For the cause of hits that are to offend each victim only once."""
        return self.library.dc_new_action(self.pointer)

    def _cause(self, source: int | c.dc_cause) -> c.dc_cause:
        return self.cause(source) if isinstance(source, int) else source

    def _affliction(self, wanted: Affliction) -> c.dc_affliction:
        return c.dc_affliction(
            status=self.status(wanted.status), chance=int32(wanted.chance),
            duration=int64(wanted.duration), every=int64(wanted.every),
            amount=int32(wanted.amount), step=int32(wanted.step), key=wanted.key.encode())

    def hit(self, source: int | c.dc_cause, target: int, amount: int = 0, *, kind: str = "direct",
            push: int = 0, distance: int = 0, radius: int = 0, element: str = "none",
            magic: bool = False, lethal: bool = False, helpful: bool = False,
            self_percent: int = c.DC_NONE, statuses: Sequence[Affliction] = (),
            cures: Sequence[str] = (), cure_tags: Sequence[str] = (), immunity: int = 0,
            forecast: bool = False) -> c.dc_outcome:
        """Resolves a hit, or with `forecast` only says what it would do."""
        hit = c.dc_hit()
        self.library.dc_hit_init(byref(hit), sizeof(hit))
        hit.cause = self._cause(source)
        hit.target, hit.amount, hit.push = target, int32(amount), int32(push)
        hit.distance, hit.radius = int32(distance), int32(radius)
        hit.kind = self.find(c.DC_NAMES_KIND, kind)
        hit.element = self.find(c.DC_NAMES_ELEMENT, element)
        hit.flags = magic * c.DC_HIT_MAGIC | lethal * c.DC_HIT_LETHAL | helpful * c.DC_HIT_HELPFUL
        hit.self_percent, hit.immunity = int32(self_percent), int64(immunity)
        hit.status_count, hit.cure_count = len(statuses), len(cures)
        hit.statuses = (c.dc_affliction * len(statuses))(*map(self._affliction, statuses))
        hit.strengths = (c_int32 * len(statuses))(*(int32(one.strength) for one in statuses))
        hit.cures = (c_int32 * len(cures))(*map(self.status, cures))
        hit.cure_tags = sum({1 << self.find(c.DC_NAMES_TAG, tag) for tag in cure_tags})
        outcome = pointer(c.dc_outcome())
        self.call(self.library.dc_forecast if forecast else self.library.dc_resolve, byref(hit),
                  byref(outcome))
        return copy_of(outcome.contents)

    def afflict(self, target: int, affliction: Affliction,
                source: int | c.dc_cause = c.DC_ENVIRONMENT) -> None:
        self.call(self.library.dc_afflict_scaled, target, byref(self._cause(source)),
                  byref(self._affliction(affliction)), int32(affliction.strength), None)

    def cure(self, target: int, status: str, immunity: int = 0) -> None:
        self.call(self.library.dc_cure, target, self.status(status), int64(immunity))

    def cure_tagged(self, target: int, tag: str, immunity: int = 0) -> None:
        self.call(self.library.dc_cure_tagged, target, 1 << self.find(c.DC_NAMES_TAG, tag),
                  int64(immunity))

    def falls_in(self, actor: int) -> int:
        """How long until its statuses fell it, or DC_FOREVER."""
        prognosis = pointer(c.dc_prognosis())
        self.call(self.library.dc_forecast_statuses, actor, c.DC_FOREVER, byref(prognosis))
        return prognosis.contents.falls_in

    def has_status(self, actor: int, status: str) -> bool:
        return self.library.dc_has_status(self.pointer, actor, self.status(status)) > 0

    def attempt(self, actor: int, act: str, ability: str | None = None, *,
                only_ask: bool = False) -> c.dc_verdict:
        function = self.library.dc_ask if only_ask else self.library.dc_attempt
        verdict = function(self.pointer, actor, self.find(c.DC_NAMES_ACT, act), encoded(ability))
        if not verdict:
            self.library.check(c.DC_ERROR_ARGUMENT)
        found: c.dc_verdict = copy_of(verdict.contents)
        return found

    def roll_hit(self, attacker: int, accuracy: int, target: int) -> bool:
        """Whether an aimed attack lands, with the accuracy of its verdict."""
        return self.library.dc_roll_hit(self.pointer, attacker, int32(accuracy), target)

    # Tolerance

    def set_combat(self, actor: int, fighting: bool = True) -> None:
        self.call(self.library.dc_set_combat, actor, fighting)

    def friend_hits(self, victim: int, player: int) -> tuple[int, int]:
        """How many hits the victim holds against the player, and how many it would forgive."""
        allowed = c_int32()
        hits = self.library.dc_friend_hits(self.pointer, victim, player, byref(allowed))
        return hits, allowed.value

    def has_grudge(self, actor: int, team: int = c.DC_NONE) -> bool:
        return self.library.dc_has_grudge(self.pointer, actor, int32(team))

    def make_amends(self, actor: int, team: int) -> None:
        self.call(self.library.dc_make_amends, actor, int32(team))

    def witness(self, witness: int, killer: int | c.dc_cause) -> None:
        self.call(self.library.dc_witness, witness, byref(self._cause(killer)))

    def clear_strikes(self, actor: int) -> None:
        self.call(self.library.dc_clear_strikes, actor)

    # Revives, deaths and respawns

    def start_revive(self, reviver: int, target: int, span: int | None = None) -> None:
        """Starts a revive or joins one. `span` is how long this reviver would take alone."""
        if span is None:
            self.call(self.library.dc_start_revive, reviver, target)
        else:
            self.call(self.library.dc_start_timed_revive, reviver, target, int64(span))

    def revive_refusal(self, reviver: int, target: int) -> str | None:
        """Why that revive could not start, or None if it could."""
        found = self.library.dc_revive_refusal(self.pointer, reviver, target)
        return self.name(c.DC_NAMES_REASON, found) if found else None

    def revivers(self, downed: int) -> list[int]:
        count = self.actor(downed).reviver_count
        return [self.library.dc_reviver(self.pointer, downed, index) for index in range(count)]

    def revive_progress(self, actor: int) -> int:
        """In percent."""
        return self.library.dc_revive_progress(self.pointer, actor)

    def cancel_revive(self, actor: int) -> None:
        self.call(self.library.dc_cancel_revive, actor)

    def revive(self, reviver: int, target: int, percent: int | None = None) -> None:
        """Stands the downed up at once, with `percent` of its max HP in place of `revive_hp`."""
        if percent is None:
            self.call(self.library.dc_revive, reviver, target)
        else:
            self.call(self.library.dc_revive_with, reviver, target, int32(percent))

    def set_falls(self, actor: int, falls: int) -> None:
        self.call(self.library.dc_set_falls, actor, int32(falls))

    def kill(self, target: int, source: int | c.dc_cause = c.DC_ENVIRONMENT) -> None:
        self.call(self.library.dc_kill, target, byref(self._cause(source)))

    def respawn(self, actor: int) -> None:
        self.call(self.library.dc_respawn, actor)

    # One actor as bytes, for another world or, with `client`, for a mirror of this one

    def save_actor(self, actor: int, *, client: bool = False) -> bytes:
        detail = c.DC_DETAIL_CLIENT if client else c.DC_DETAIL_WHOLE
        size = self.library.dc_actor_save(self.pointer, actor, detail, None, 0)
        if not size:
            self.library.check(c.DC_ERROR_ACTOR)
        buffer = create_string_buffer(size)
        self.library.dc_actor_save(self.pointer, actor, detail, buffer, size)
        return buffer.raw

    def load_actor(self, record: bytes, *, client: bool = False) -> int:
        detail = c.DC_DETAIL_CLIENT if client else c.DC_DETAIL_WHOLE
        handle = c_uint64()
        self.call(self.library.dc_actor_load, record, len(record), detail, byref(handle))
        return handle.value

    def changed(self) -> list[int]:
        """The actors that were added, changed or removed since this last gave them."""
        return list(iter(lambda: self.library.dc_next_changed(self.pointer), c.DC_NOBODY))
