"""A vector's world, and its actors by name."""

from typing import Any

from .. import native as c
from ..library import Library
from ..world import World

Json = dict[str, Any]

FLAGS = {"player": c.DC_ACTOR_PLAYER, "revivable": c.DC_ACTOR_REVIVABLE,
         "ignores_friendly_hits": c.DC_ACTOR_IGNORES_FRIENDLY_HITS,
         "unforgiving": c.DC_ACTOR_UNFORGIVING}
TRAITS = {"attributes": c.DC_TRAIT_ATTRIBUTE, "elements": c.DC_TRAIT_ELEMENT,
          "resists": c.DC_TRAIT_RESISTANCE, "inflicts": c.DC_TRAIT_STATUS_ATTACK,
          "resists_tags": c.DC_TRAIT_TAG_RESISTANCE}


def span(value: int | str) -> int:
    return c.DC_FOREVER if value == "forever" else int(value)


class Stage:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.world = World(library)
        self.handles = {"world": c.DC_ENVIRONMENT}
        self.names = {c.DC_ENVIRONMENT: "world"}
        self.hook = c.dc_mitigation_hook(0)  # null until a step gives one
        self.dice = "rolled"
        self.launched = c.dc_cause()  # by the last such step
        self.outcome = c.dc_outcome()  # of the last hit

    def set_hook(self, percent: int, plus: int) -> None:
        def hook(_context: object, _hit: object, _status: int, amount: int) -> int:
            return min(amount * percent // 100 + plus, c.DC_MAX_AMOUNT)

        self.hook = c.dc_mitigation_hook(hook)
        self.library.dc_set_mitigation_hook(self.world.pointer, self.hook, None)

    def reload(self) -> None:
        snapshot = self.world.save()
        self.world = World(self.library)
        self.world.load(snapshot)
        self.world.suppose(self.dice)
        self.library.dc_set_mitigation_hook(self.world.pointer, self.hook, None)

    def add(self, actors: list[Json]) -> None:
        """All are added before any is set up, since an owner may come after its pet."""
        for actor in actors:
            handle = self.world.add_actor()
            self.handles[actor["actor"]], self.names[handle] = handle, actor["actor"]
        for actor in actors:
            self.adjust(actor)

    def adjust(self, keys: Json) -> None:
        world, library, actor = self.world, self.library, self.handles[keys["actor"]]
        if "team" in keys:
            world.call(library.dc_set_team, actor, keys["team"])
        if "owner" in keys:
            world.call(library.dc_set_owner, actor, self.handles[keys["owner"]])
        if "falls" in keys:
            world.call(library.dc_set_falls, actor, keys["falls"])
        if "role" in keys:
            world.call(library.dc_set_role, actor, world.add_name(c.DC_NAMES_ROLE, keys["role"]))
        for name, flag in FLAGS.items():
            if name in keys:
                world.call(library.dc_set_flags, actor, flag, keys[name])
        for name, trait in TRAITS.items():
            world.set_traits(actor, trait, keys.get(name, {}))
        if "hp" in keys or "shield" in keys:
            world.call(library.dc_set_vitals, actor, keys.get("hp", c.DC_NONE),
                       keys.get("shield", c.DC_NONE))

    def cause(self, step: Json) -> c.dc_cause:
        """To the library, action 0 means that there is none."""
        if step.get("launched"):
            return self.launched
        return self.world.cause(self.handles[step["source"]], step.get("weapon", ""),
                                step.get("action", -1) + 1)
