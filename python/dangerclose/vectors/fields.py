"""Reads what a vector's conditions ask about. Actors and ids come back as names."""

from ctypes import byref, c_int32

from .. import native as c
from ..events import Event
from ..library import text
from .stage import Json, Stage

Value = int | str | None

PLAIN = {"hp", "shield", "team", "strikes", "damage", "kills", "team_damage", "team_kills",
         "neutral_damage", "neutral_kills", "self_damage", "blocked_hits", "falls", "status_shield"}
STAGES = ["base", "falloff", "policy", "gates", "element", "defense", "shield", "applied"]
RESULTS = ["hp_lost", "mitigated", "push", "cured", "harmed", "felled", "raised", "reflected",
           "cancels_revive", "healed", "absorbed", "wrongful", "amends"]
WARNINGS = {"push_without_damage": c.DC_WARNING_PUSH_WITHOUT_DAMAGE,
            "status_without_damage": c.DC_WARNING_STATUS_WITHOUT_DAMAGE,
            "splash_without_bubble": c.DC_WARNING_SPLASH_WITHOUT_BUBBLE}


def of_status(stage: Stage, actor: int, field: str, name: str) -> Value:
    world, library, status = stage.world, stage.library, stage.world.status(name)
    if field == "left":
        return max((view.time_left for view in world.statuses(actor) if view.status == status),
                   default=0)
    read = {"has": library.dc_has_status, "immune": library.dc_immunity_left,
            "resist": library.dc_resistance}[field]
    return read(world.pointer, actor, status)


def of_pair(stage: Stage, actor: int, field: str, other: int) -> Value:
    world, library = stage.world, stage.library
    if field == "relation":
        return world.relation(actor, other)
    if field == "may_strike":
        return library.dc_may_strike(world.pointer, byref(world.cause(actor)), other)
    if field == "reaction":
        reaction = library.dc_reaction_to(world.pointer, byref(world.cause(other)), actor)
        return world.name(c.DC_NAMES_REACTION, reaction)
    if field == "wrongful":
        return library.dc_is_wrongful(world.pointer, byref(world.cause(other)), actor)
    if field == "forgets_in":
        return library.dc_forgets_in(world.pointer, actor, other)
    if field == "revive_refusal":
        return world.revive_refusal(actor, other) or "none"
    if field == "chance":
        accuracy = world.attempt(actor, "attack", only_ask=True).accuracy
        return library.dc_hit_chance(world.pointer, accuracy, other)
    allowed = c_int32()
    hits = library.dc_friend_hits(world.pointer, actor, other, byref(allowed))
    return {"hits": hits, "allowed": allowed.value}[field]


def of_actor(stage: Stage, actor: int, field: str, of: str | int | None) -> Value:
    world, library, info = stage.world, stage.library, stage.world.actor(actor)
    if field in PLAIN:
        return int(getattr(info, field))
    if field == "falls_in":
        return world.falls_in(actor)
    if isinstance(of, int):
        return {"reviver": stage.names.get(library.dc_reviver(world.pointer, actor, of - 1))}[field]
    if of is None:
        return {
            "state": world.name(c.DC_NAMES_STATE, info.state),
            "role": world.name(c.DC_NAMES_ROLE, info.role),
            "owner": stage.names.get(info.owner),
            "grudge": library.dc_has_grudge(world.pointer, actor, c.DC_NONE),
            "combat": library.dc_time_left(world.pointer, actor, c.DC_TIMER_COMBAT) > 0,
            "bleedout": library.dc_time_left(world.pointer, actor, c.DC_TIMER_BLEEDOUT),
            "next_bleedout": world.time_left(actor, "next_bleedout"),
            "revivers": info.reviver_count,
            "revive_left": library.dc_time_left(world.pointer, actor, c.DC_TIMER_REVIVE),
            "revive_progress": library.dc_revive_progress(world.pointer, actor),
            "bubble_left": world.time_left(actor, "bubble"),
            "invulnerable_left": world.time_left(actor, "invulnerable"),
            "standing": library.dc_is_standing(world.pointer, actor),
            "wounds": len(world.recap(actor)),
            "statuses": info.status_count,
        }[field]
    if field == "attribute":
        return library.dc_attribute(world.pointer, actor, world.add_name(c.DC_NAMES_ATTRIBUTE, of))
    if field == "element":
        element = world.add_name(c.DC_NAMES_ELEMENT, of)
        return library.dc_element_factor(world.pointer, actor, element) - 100
    if field in ("has", "left", "immune", "resist"):
        return of_status(stage, actor, field, of)
    return of_pair(stage, actor, field, stage.handles[of])


def of_wound(stage: Stage, actor: int, number: int) -> dict[str, Value]:
    world, wounds = stage.world, stage.world.recap(actor)
    if len(wounds) < number:
        raise ValueError(f"there are only {len(wounds)} wounds")
    wound = wounds[number - 1]
    return {"source": stage.names.get(wound.cause.instigator), "weapon": text(wound.cause.source),
            "amount": wound.amount, "time": wound.time,
            "relation": world.name(c.DC_NAMES_RELATION, wound.relation),
            "kind": world.name(c.DC_NAMES_KIND, wound.kind),
            "status": world.name(c.DC_NAMES_STATUS, wound.status)}


def of_attempt(stage: Stage, actor: int, act: str, ability: str | None) -> dict[str, Value]:
    verdict = stage.world.attempt(actor, act, ability, only_ask=True)
    return {"answer": stage.world.name(c.DC_NAMES_ANSWER, verdict.answer),
            "status": stage.world.name(c.DC_NAMES_STATUS, verdict.status),
            "attack": verdict.attack_percent, "accuracy": verdict.accuracy}


def of_outcome(stage: Stage) -> dict[str, Value]:
    outcome, trace, name = stage.outcome, stage.outcome.trace, stage.world.name
    return {**dict(zip(STAGES, trace.amounts)),
            **{field: getattr(outcome, field) for field in RESULTS},
            "row_damage": trace.row.damage, "row_status": trace.row.status,
            "row_knockback": trace.row.knockback, "role": name(c.DC_NAMES_ROLE, trace.role),
            "factor": trace.element_factor, "gate": name(c.DC_NAMES_REASON, trace.gate),
            "blocked": name(c.DC_NAMES_REASON, outcome.blocked),
            "target": stage.names.get(outcome.target),
            "relation": name(c.DC_NAMES_RELATION, outcome.relation),
            "state": name(c.DC_NAMES_STATE, outcome.state),
            "reaction": name(c.DC_NAMES_REACTION, outcome.reaction)}


def of_world(stage: Stage) -> dict[str, Value]:
    world, library = stage.world, stage.library
    warnings = library.dc_check_mode(world.pointer, library.dc_get_mode(world.pointer))
    return {"time": world.now, "mode": world.mode(), "next_deadline": world.next_deadline,
            **{name: bool(warnings & bit) for name, bit in WARNINGS.items()}}


def of_row(stage: Stage, subject: Json) -> dict[str, Value]:
    world, library = stage.world, stage.library
    row = library.dc_policy(world.pointer, library.dc_get_mode(world.pointer),
                            world.find(c.DC_NAMES_RELATION, subject["relation"]),
                            world.find(c.DC_NAMES_KIND, subject["kind"]),
                            world.add_name(c.DC_NAMES_ROLE, subject["role"]))
    return {"damage": row.damage, "status": row.status, "knockback": row.knockback,
            "edge": row.edge}


def of_state(stage: Stage, subject: Json, condition: Json) -> Value:
    """For every subject but events."""
    field = condition["field"]
    if subject["of"] == "world":
        return of_world(stage)[field]
    if subject["of"] == "row":
        return of_row(stage, subject)[field]
    if subject["of"] == "outcome":
        return of_outcome(stage)[field]
    actor = stage.handles[subject["actor"]]
    if subject["of"] == "wound":
        return of_wound(stage, actor, subject["number"])[field]
    if subject["of"] == "attempt":
        return of_attempt(stage, actor, subject["act"], subject.get("ability"))[field]
    return of_actor(stage, actor, field, condition.get("of"))


def of_event(stage: Stage, event: Event, field: str) -> Value:
    value: Value = vars(event)[field]
    if field in ("source", "target", "owner", "breaker") and isinstance(value, int):
        return stage.names.get(value)
    return value
