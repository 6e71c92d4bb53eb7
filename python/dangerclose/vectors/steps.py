"""Carries out each step of a vector but `check`."""

from ctypes import byref

from .. import native as c
from ..world import Affliction, encoded
from . import rules
from .stage import Json, Stage, span

STATUS_KEYS = ["status", "chance", "amount", "every", "step", "key", "strength"]
HIT_KEYS = ["kind", "amount", "push", "distance", "radius", "magic", "lethal", "cures", "cure_tags"]
GEAR = {"attribute": c.DC_TRAIT_ATTRIBUTE, "element": c.DC_TRAIT_ELEMENT,
        "resist": c.DC_TRAIT_RESISTANCE, "inflict": c.DC_TRAIT_STATUS_ATTACK,
        "resist_tag": c.DC_TRAIT_TAG_RESISTANCE}


def affliction(keys: Json) -> Affliction:
    return Affliction(duration=span(keys.get("duration", 0)),
                      **{key: keys[key] for key in STATUS_KEYS if key in keys})


def lands(stage: Stage, step: Json) -> bool:
    source, target = stage.handles[step["source"]], stage.handles[step["target"]]
    accuracy = stage.world.attempt(source, "attack", only_ask=True).accuracy
    return stage.world.roll_hit(source, accuracy, target)


def hit(stage: Stage, step: Json) -> None:
    if step.get("aimed") and not lands(stage, step):
        return
    element = step.get("element", "none")
    stage.world.add_name(c.DC_NAMES_ELEMENT, element)
    for tag in step.get("cure_tags", ()):
        stage.world.add_name(c.DC_NAMES_TAG, tag)
    stage.outcome = stage.world.hit(
        stage.cause(step), stage.handles[step["target"]], element=element,
        helpful=step.get("helpful", step["do"] == "heal"), forecast=step["do"] == "forecast",
        self_percent=step.get("self", c.DC_NONE), immunity=span(step.get("immunity", 0)),
        statuses=[affliction(keys) for keys in step.get("statuses", ())],
        **{key: step[key] for key in HIT_KEYS if key in step})


def cure(stage: Stage, step: Json) -> None:
    world, target = stage.world, stage.handles[step["target"]]
    if "key" in step or "source" in step:
        source = stage.handles[step["source"]] if "source" in step else c.DC_NOBODY
        world.call(stage.library.dc_cure_matching, target, world.status(step["status"]),
                   encoded(step.get("key")), source)
    else:
        world.cure(target, step["status"], span(step["immunity"]))


def perform(stage: Stage, step: Json) -> None:
    world, library = stage.world, stage.library

    def who(key: str) -> int:
        return stage.handles[step[key]]

    match step["do"]:
        case "rules":
            rules.apply(world, step["rules"])
        case "team_mode":
            world.set_mode(step["mode"], step["team"])
        case "relate":
            world.relate(step["team"], step["other"], step["relation"])
        case "hook":
            stage.set_hook(step["percent"], step["plus"])
        case "add":
            stage.add([step])
        case "adjust":
            stage.adjust(step)
        case "gear":
            world.set_traits(who("actor"), GEAR[step["trait"]], {step["name"]: step["change"]},
                             add=True)
        case "dice":
            stage.dice = step["dice"]
            world.suppose(stage.dice)
        case "remove":
            world.remove_actor(who("actor"))
        case "advance":
            world.advance(step["time"])
        case "launch":
            stage.launched = stage.cause(step)
        case "hit" | "heal" | "forecast":
            hit(stage, step)
        case "afflict":
            world.afflict(who("target"), affliction(step), stage.cause(step))
        case "cure":
            cure(stage, step)
        case "cure_instance":
            world.call(library.dc_cure_instance, who("target"), step["number"] - 1)
        case "cure_tag":
            world.add_name(c.DC_NAMES_TAG, step["tag"])
            world.cure_tagged(who("target"), step["tag"], span(step["immunity"]))
        case "attempt":
            world.attempt(who("actor"), step["act"], step.get("ability"))
        case "invulnerable":
            world.call(library.dc_set_invulnerable, who("actor"), span(step["time"]))
        case "combat":
            world.call(library.dc_set_combat, who("actor"), step["fighting"])
        case "witness":
            world.call(library.dc_witness, who("target"), byref(stage.cause(step)))
        case "amends":
            world.call(library.dc_make_amends, who("actor"), step["team"])
        case "start_revive":
            world.start_revive(who("source"), who("target"), step.get("time"))
        case "stop_revive":
            world.call(library.dc_cancel_revive, who("actor"))
        case "instant_revive":
            world.revive(who("source"), who("target"), step.get("percent"))
        case "clear_strikes":
            world.clear_strikes(who("actor"))
        case "kill":
            world.call(library.dc_kill, who("target"), byref(stage.cause(step)))
        case "respawn":
            world.call(library.dc_respawn, who("actor"))
        case "reload":
            stage.reload()
        case other:
            raise ValueError(f"there is no step {other!r}")
