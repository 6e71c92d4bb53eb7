"""Reads vectors, takes their steps in order, and tests their checks."""

import ctypes
import json
import operator
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from ..events import Event
from ..library import Error, Library
from . import fields, rules, steps
from .stage import Json, Stage, span

VERSION = 1
KEYS = {"name": str, "topics": list, "rules": dict, "teams": list, "actors": list, "steps": list}
OPERATORS: dict[str, Callable[[Any, Any], bool]] = {
    "=": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt,
    ">=": operator.ge}


class Failure(Exception):
    """A vector did not pass. The message names the step."""


def whole(text: str) -> int:
    """A vector holds no fraction, but another tool may write 12 as 12.0."""
    if not float(text).is_integer():
        raise ValueError(f"{text} is not a whole number")
    return int(float(text))


def parse(line: str | bytes) -> Json:
    vector = json.loads(line, parse_float=whole, parse_constant=whole)
    if not isinstance(vector, dict) or vector.get("version") != VERSION:
        raise ValueError(f"it must be an object whose version is {VERSION}")
    for key, kind in KEYS.items():
        if not isinstance(vector.get(key), kind):
            raise ValueError(f"{key!r} is missing, or is not a {kind.__name__}")
    if not all(isinstance(topic, str) for topic in vector["topics"]):
        raise ValueError("each topic must be text")
    return vector


def read(lines: Iterable[str | bytes]) -> list[Json]:
    """Raises ValueError at a line that is no vector."""
    vectors = []
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            vectors.append(parse(line))
        except json.JSONDecodeError as problem:
            raise ValueError(f"line {number} is not JSON: {problem.msg}, "
                             f"at column {problem.colno}") from problem
        except ValueError as problem:
            raise ValueError(f"line {number} is no vector: {problem}") from problem
    return vectors


def holds(condition: Json, found: fields.Value) -> bool:
    compare, wanted = OPERATORS[condition["op"]], condition["value"]
    if isinstance(found, int):
        return compare(found, span(wanted))
    if found is not None and condition.get("field") == "weapon":
        return compare(found.encode().lower(), wanted.encode().lower())
    return compare(found, wanted)


def matches(stage: Stage, subject: Json, event: Event) -> bool:
    found = [fields.of_event(stage, event, condition["field"]) for condition in subject["that"]]
    return (subject.get("type", event.type) == event.type and None not in found
            and all(map(holds, subject["that"], found)))


def numbered(events: list[Event]) -> list[Event]:
    """To a vector, the hits and ticks since the last check are 1, 2 and so on, and none is 0."""
    numbers: dict[int | None, int] = {None: 0}
    return [replace(event, hit=numbers.setdefault(event.hit, len(numbers))) for event in events]


def check(stage: Stage, subject: Json, events: list[Event]) -> None:
    if subject["of"] == "event":
        count = sum(matches(stage, subject, event) for event in events)
        if not holds(subject["count"], count):
            raise ValueError(f"expected {json.dumps(subject)}, found {count}")
        return
    for condition in subject["that"]:
        found = fields.of_state(stage, subject, condition)
        if not holds(condition, found):
            wanted = json.dumps({**subject, "that": [condition]})
            raise ValueError(f"expected {wanted}, found {json.dumps(found)}")


def take_step(stage: Stage, step: Json) -> None:
    # Read here, since an exception in the library's callback would be lost.
    rolls = [(roll["status"], int(roll["roll"])) for roll in step.get("rolls", ())]
    unforced = []

    def dice(status: str | None, chance: int) -> int:
        for index, (rolled_for, _) in enumerate(rolls):
            if rolled_for == status:
                return rolls.pop(index)[1]
        if 0 < chance < 100:
            unforced.append(status or "the aim")
        return 1

    stage.world.set_dice(dice)
    try:
        steps.perform(stage, step)
    except Error as error:
        if error.code != "state":
            raise
    else:
        if step.get("refused"):
            raise ValueError("expected a refusal, but the rules allowed it")
    if unforced:
        raise ValueError(f"the roll for {unforced[0]} matters, and is not forced")


def run(vector: Json, library: Library | None = None) -> None:
    """Raises Failure unless the vector passes."""
    stage, where = Stage(library or Library()), "the opening"
    events: list[Event] = []
    try:
        rules.forget_presets(stage.world)
        rules.apply(stage.world, vector["rules"])
        for pair in vector["teams"]:
            stage.world.relate(pair["team"], pair["other"], pair["relation"])
        stage.add(vector["actors"])
        for number, step in enumerate(vector["steps"], 1):
            where = f"step {number}"
            if step["do"] == "check":
                events = numbered(events)
                for subject in step["expect"]:
                    check(stage, subject, events)
                events = []
            else:
                take_step(stage, step)
                events += stage.world.events()
    except KeyError as problem:
        raise Failure(f"{where}: {problem} is missing or unknown") from problem
    except (Error, AttributeError, TypeError, ValueError, ctypes.ArgumentError) as problem:
        raise Failure(f"{where}: {problem}") from problem
