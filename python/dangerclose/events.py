"""Events, with names in place of ids."""

from collections.abc import Callable
from dataclasses import dataclass

from . import native as c
from .library import text

STOPPED = {"blocked_friendly", "blocked"}
STATUSES = {"status_on", "status_off", "status_refused"}
FELLED = {"downed", "killed"}
REACTIONS = {"forgiven", "turned_hostile"}
COUNTED = REACTIONS | {"strike", "strike_limit"}
JUDGED = REACTIONS | {"damage", "knockback", "status_on"}


@dataclass(frozen=True)
class Event:
    """A field that this type of event does not have is None. Actors are handles."""

    type: str
    time: int
    target: int
    source: int | None
    owner: int | None
    weapon: str | None
    kind: str | None
    relation: str | None
    amount: int | None
    distance: int | None
    policy: int | None
    element: str | None
    status: str | None
    chance: int | None
    succeeded: bool | None
    costs_turn: bool | None
    reason: str | None
    hits: int | None
    allowed: int | None
    witnessed: bool | None
    team_kill: bool | None
    wrongful: bool | None
    last_fall: bool | None
    shared: bool | None
    breaker: int | None
    harmed: bool | None
    hit: int | None
    offence: str | None
    allowance: str | None


def read_event(raw: c.dc_event, name: Callable[[int, int], str | None]) -> Event:
    """`name` gives the name of an id in a set, or None for DC_NONE."""
    what = name(c.DC_NAMES_EVENT, raw.type) or ""
    caused = raw.cause.instigator != c.DC_NOBODY
    harmful = what in STOPPED | FELLED | {"damage"}
    has_amount = what in {"damage", "heal", "revived", "raised", "respawned"}
    has_status = harmful or what in STATUSES | {"heal", "raised", "supposed"}
    has_reason = what in STOPPED | STATUSES | FELLED | {"revive_cancelled"}
    return Event(
        type=what,
        time=raw.time,
        target=raw.target,
        source=raw.cause.instigator or None,
        owner=raw.cause.owner or None,
        weapon=text(raw.cause.source) or None,
        kind=name(c.DC_NAMES_KIND, raw.kind) if caused else None,
        relation=name(c.DC_NAMES_RELATION, raw.relation) if caused else None,
        amount=raw.amount if has_amount else None,
        distance=raw.amount if what == "knockback" else None,
        policy=raw.trace.row.damage if what == "damage" else None,
        element=name(c.DC_NAMES_ELEMENT, raw.element) if harmful and raw.element else None,
        status=name(c.DC_NAMES_STATUS, raw.status) if has_status else None,
        chance=raw.amount if what in {"status_on", "status_refused", "supposed"} else None,
        succeeded=bool(raw.flags & c.DC_EVENT_SUCCEEDED) if what == "supposed" else None,
        costs_turn=raw.costs_turn if what == "status_on" else None,
        reason=name(c.DC_NAMES_REASON, raw.reason) if has_reason and raw.reason else None,
        hits=raw.hits if what in COUNTED else None,
        allowed=raw.allowed if what in COUNTED else None,
        witnessed=bool(raw.flags & c.DC_EVENT_WITNESSED) if what in REACTIONS else None,
        team_kill=bool(raw.flags & c.DC_EVENT_TEAM_KILL) if what in FELLED else None,
        wrongful=raw.wrongful if what in FELLED else None,
        last_fall=bool(raw.flags & c.DC_EVENT_LAST_FALL) if what == "killed" else None,
        shared=bool(raw.flags & c.DC_EVENT_SHARED) if what.startswith("revive_") else None,
        breaker=raw.breaker or None,
        harmed=raw.harmed if what in {"status_on", "status_refused"} else None,
        hit=raw.hit or None,
        offence=name(c.DC_NAMES_OFFENCE, raw.offence) if what in JUDGED else None,
        allowance=name(c.DC_NAMES_SETTING, raw.allowance) if what in JUDGED else None,
    )
