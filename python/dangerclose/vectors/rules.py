"""Gives a world the rules of a vector. Definitions start blank, so no preset shows through."""

from ctypes import byref, sizeof
from typing import Any

from .. import native as c
from ..world import World
from .stage import Json, span

EFFECTS = {
    "modifiers": (c.DC_EFFECT_ATTRIBUTE, c.DC_NAMES_ATTRIBUTE),
    "adds": (c.DC_EFFECT_ADDS, c.DC_NAMES_ATTRIBUTE),
    "sets": (c.DC_EFFECT_SETS, c.DC_NAMES_ATTRIBUTE),
    "elements": (c.DC_EFFECT_ELEMENT, c.DC_NAMES_ELEMENT),
    "resists": (c.DC_EFFECT_RESISTANCE, c.DC_NAMES_STATUS),
    "prevents": (c.DC_EFFECT_PREVENTS, c.DC_NAMES_STATUS),
    "resists_tags": (c.DC_EFFECT_TAG_RESISTANCE, c.DC_NAMES_TAG),
    "prevents_tags": (c.DC_EFFECT_PREVENTS_TAG, c.DC_NAMES_TAG),
}
NUMBERS = ["cap", "duration", "amount", "every", "step", "stumble_after", "raise_hp", "shield"]


def fill_rows(world: World, rows: Any, kinds: Json) -> None:
    for kind, row in kinds.items():
        rows[world.find(c.DC_NAMES_KIND, kind)] = c.dc_row(**{"edge": c.DC_NONE, **row})


def define_mode(world: World, name: str, keys: Json) -> None:
    mode = c.dc_mode_def(size=sizeof(c.dc_mode_def), name=name.encode(),
                         friendlies_break_revives=keys["friendlies_break_revives"],
                         role_count=len(keys["roles"]))
    for relation in ("self", "ally", "friend"):
        fill_rows(world, mode.rows[world.find(c.DC_NAMES_RELATION, relation)], keys[relation])
    for index, (role, kinds) in enumerate(keys["roles"].items()):
        mode.roles[index].role = world.add_name(c.DC_NAMES_ROLE, role)
        fill_rows(world, mode.roles[index].rows, kinds)
    world.call(world.library.dc_define_mode, byref(mode), None)


def blank_status(world: World, name: str) -> c.dc_status_def:
    status = c.dc_status_def()
    world.call(world.library.dc_get_status_def, c.DC_NONE, byref(status), sizeof(status))
    status.name = name.encode()
    return status


def effects_of(world: World, keys: Json) -> list[c.dc_effect]:
    effects = []
    for key, (effect, names) in EFFECTS.items():
        for name in keys.get(key, ()):
            is_status = names == c.DC_NAMES_STATUS
            number = world.status(name) if is_status else world.add_name(names, name)
            value = keys[key][name] if isinstance(keys[key], dict) else 0
            effects.append(c.dc_effect(effect, number, value))
    return effects


def define_status(world: World, name: str, keys: Json) -> None:
    status = blank_status(world, name)
    status.type = world.find(c.DC_NAMES_STATUS_TYPE, keys["type"])
    status.stacking = world.find(c.DC_NAMES_STACKING, keys["stacking"])
    status.element = world.add_name(c.DC_NAMES_ELEMENT, keys.get("element", "none"))
    status.forbids = sum(1 << world.find(c.DC_NAMES_ACT, act) for act in keys.get("forbids", ()))
    status.flags = sum(
        1 << world.find(c.DC_NAMES_STATUS_FLAG, flag) for flag in keys.get("flags", ()))
    status.tags = sum(1 << world.add_name(c.DC_NAMES_TAG, tag) for tag in keys.get("tags", ()))
    for key in NUMBERS:
        if key in keys:
            setattr(status, key, span(keys[key]))
    effects = effects_of(world, keys)
    status.effect_count = len(effects)
    status.effects[:len(effects)] = effects
    world.call(world.library.dc_define_status, byref(status), None)


def forget_presets(world: World) -> None:
    """A vector may give a status a name that is a preset's alias."""
    for number in range(world.library.dc_count(world.pointer, c.DC_NAMES_STATUS)):
        blank = blank_status(world, world.name(c.DC_NAMES_STATUS, number) or "")
        world.call(world.library.dc_define_status, byref(blank), None)


def apply(world: World, rules: Json) -> None:
    for name, value in rules.get("settings", {}).items():
        world.set(name, int(value))
    for name, keys in rules.get("modes", {}).items():
        define_mode(world, name, keys)
    if "mode" in rules:
        world.set_mode(rules["mode"])
    statuses = rules.get("statuses", {})
    for name in statuses:  # first the names, since one may affect another that comes later
        found = world.library.dc_find(world.pointer, c.DC_NAMES_STATUS, name.encode())
        if world.name(c.DC_NAMES_STATUS, found) != name:
            world.call(world.library.dc_define_status, byref(blank_status(world, name)), None)
    for name, keys in statuses.items():
        define_status(world, name, keys)
