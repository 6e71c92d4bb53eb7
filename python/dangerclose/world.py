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

    def apply_rules(self, snapshot: bytes) -> None:
        """Takes what `dangerclose rules --format snapshot` writes."""
        self.call(self.library.dc_apply_rules, snapshot, len(snapshot))

    def set_dice(self, dice: Dice) -> None:
        reference = weakref.ref(self)

        def hook(_: object, roll: Any) -> int:
            world = reference()
            status = world.name(c.DC_NAMES_STATUS, roll.contents.status) if world else None
            return dice(status, roll.contents.chance)

        self._roll_hook = c.dc_roll_hook(hook)
        self.library.dc_set_roll_hook(self.pointer, self._roll_hook, None)

    @property
    def now(self) -> int:
        return self.library.dc_now(self.pointer)

    def advance(self, span: int) -> None:
        self.call(self.library.dc_advance, int64(span))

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

    def set_traits(self, actor: int, trait: int, values: Mapping[str, int]) -> None:
        """`trait` is a DC_TRAIT, and the keys are attributes, elements or statuses to match."""
        names = {c.DC_TRAIT_ATTRIBUTE: c.DC_NAMES_ATTRIBUTE, c.DC_TRAIT_ELEMENT: c.DC_NAMES_ELEMENT}
        for name, value in values.items():
            number = self.add_name(names[trait], name) if trait in names else self.status(name)
            self.call(self.library.dc_set_trait, actor, trait, number, int32(value))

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

    def _affliction(self, wanted: Affliction) -> c.dc_affliction:
        return c.dc_affliction(
            status=self.status(wanted.status), chance=int32(wanted.chance),
            duration=int64(wanted.duration), every=int64(wanted.every),
            amount=int32(wanted.amount), step=int32(wanted.step), key=wanted.key.encode())

    def hit(self, source: int | c.dc_cause, target: int, amount: int = 0, *, kind: str = "direct",
            push: int = 0, distance: int = 0, radius: int = 0, element: str = "none",
            magic: bool = False, lethal: bool = False, helpful: bool = False,
            self_percent: int = c.DC_NONE, statuses: Sequence[Affliction] = (),
            cures: Sequence[str] = (), immunity: int = 0, forecast: bool = False) -> c.dc_outcome:
        """Resolves a hit, or with `forecast` only says what it would do."""
        hit = c.dc_hit()
        self.library.dc_hit_init(byref(hit), sizeof(hit))
        hit.cause = self.cause(source) if isinstance(source, int) else source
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
        outcome = pointer(c.dc_outcome())
        self.call(self.library.dc_forecast if forecast else self.library.dc_resolve, byref(hit),
                  byref(outcome))
        return copy_of(outcome.contents)

    def afflict(self, target: int, affliction: Affliction,
                source: int | c.dc_cause = c.DC_ENVIRONMENT) -> None:
        cause = self.cause(source) if isinstance(source, int) else source
        self.call(self.library.dc_afflict_scaled, target, byref(cause),
                  byref(self._affliction(affliction)), int32(affliction.strength), None)

    def cure(self, target: int, status: str, immunity: int = 0) -> None:
        self.call(self.library.dc_cure, target, self.status(status), int64(immunity))

    def attempt(self, actor: int, act: str, ability: str | None = None, *,
                only_ask: bool = False) -> c.dc_verdict:
        function = self.library.dc_ask if only_ask else self.library.dc_attempt
        verdict = function(self.pointer, actor, self.find(c.DC_NAMES_ACT, act), encoded(ability))
        if not verdict:
            self.library.check(c.DC_ERROR_ARGUMENT)
        found: c.dc_verdict = copy_of(verdict.contents)
        return found
