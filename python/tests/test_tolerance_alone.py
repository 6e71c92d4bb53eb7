"""An engine with the basics and tolerance, which does not use the library, passes their vectors.
So those need nothing that they do not list."""

import json
import operator
import unittest
from pathlib import Path

OPERATORS = {"=": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le,
             ">": operator.gt, ">=": operator.ge}
ATTRIBUTES = {"attack": 10, "accuracy": 100, "sight": 10, "move_time": 500, "attack_time": 500,
              "max_hp": 100}


class Engine:
    def __init__(self, vector):
        self.settings = dict(vector["rules"]["settings"])
        self.now, self.events, self.actors, self.teams = 0, [], {}, {}
        for pair in vector["teams"]:
            self.relate(pair)
        for actor in vector["actors"]:
            self.add(actor)

    def rules(self, step):
        self.settings.update(step["rules"].get("settings", {}))

    def relate(self, step):
        self.teams[frozenset([step["team"], step["other"]])] = step["relation"]

    def add(self, step):
        self.actors[step["actor"]] = {"role": "none", "state": "up", "grudges": set(), "lists": {},
                                      "combat_until": 0, "actions": [], "attributes": ATTRIBUTES}
        self.adjust(step)

    def adjust(self, step):
        actor = self.actors[step["actor"]]
        actor.update(step, attributes={**actor["attributes"], **step.get("attributes", {})})

    def advance(self, step):
        self.now += step["time"]

    def combat(self, step):
        actor = self.actors[step["actor"]]
        ends = min(actor["combat_until"], self.now + self.settings["combat_grace"])
        actor["combat_until"] = float("inf") if step["fighting"] else ends

    def relation(self, source, target):
        if source in ("world", target):
            return "none" if source == "world" else "self"
        one, other = self.actors[source], self.actors[target]
        if one["team"] in other["grudges"] or other["team"] in one["grudges"]:
            return "hostile"
        usual = "ally" if one["team"] == other["team"] else "hostile"
        return self.teams.get(frozenset([one["team"], other["team"]]), usual)

    def emit(self, what, step, **fields):
        self.events.append({**step, "type": what, "time": self.now, **fields})

    def related(self, step):
        """To the action that turned it, a victim stays what it was."""
        action, was = self.actors[step["target"]].get("turned_by", (None, None))
        is_same = action is not None and action == step.get("action")
        return {**step, "kind": step.get("kind", "direct"),
                "relation": was if is_same else self.relation(step["source"], step["target"])}

    def heal(self, step):
        step, target = self.related(step), self.actors[step["target"]]
        if target["state"] != "up":
            return
        gain = min(step["amount"], target["attributes"]["max_hp"] - target["hp"])
        target["hp"] += gain
        if gain:
            self.emit("heal", step, amount=gain)
        source = self.actors.get(step["source"], {})
        if (self.settings["aid_makes_amends"] and source.get("player")
                and step["kind"] in ("direct", "splash") and not target.get("unforgiving")):
            self.amends({**step, "actor": step["target"], "team": source["team"]})

    def hit(self, step):
        step, target = self.related(step), self.actors[step["target"]]
        loss = target["hp"] if step.get("lethal") else min(step["amount"], target["hp"])
        if not loss:
            return
        target["hp"] -= loss
        self.emit("damage", step, amount=loss)
        damage = self.events[-1]
        if not target["hp"]:
            target["state"] = "dead"
            self.emit("killed", step)
        excuse = self.excuse(step)
        damage.update({"offence": excuse} if excuse else self.offend(step, witnessed=False))

    def witness(self, step):
        step = self.related(step)
        if step["relation"] != "ally" and not self.excuse(step):
            self.offend(step, witnessed=True)

    def amends(self, step):
        grudges = self.actors[step["actor"]]["grudges"]
        assert not (step.get("refused") and step["team"] in grudges)
        if step["team"] in grudges:
            grudges.remove(step["team"])
            self.emit("amends", {**step, "target": step["actor"]})

    def remembered(self, victim, player):
        times = self.actors[victim]["lists"].get(player, [])
        return [time for time in times if self.now - time <= self.settings["friend_hit_timer"]]

    def forgets_in(self, victim, player):
        times = self.remembered(victim, player)
        return times[0] + self.settings["friend_hit_timer"] + 1 - self.now if times else 0

    def allowance(self, victim, player):
        when = "in" if self.now < self.actors[victim]["combat_until"] else "out_of"
        return f"{self.relation(player, victim)}_hits_{when}_combat"

    def allowed(self, victim, player):
        return self.settings.get(self.allowance(victim, player), 0)

    def excuse(self, step):
        victim, player = self.actors[step["target"]], self.actors.get(step["source"], {})
        friendly = step["relation"] in ("ally", "friend")
        excuses = {
            "no_trust": not friendly and step["relation"] != "neutral",
            "by_npc": not player.get("player"),
            "dot": step["kind"] == "dot",
            "on_player": victim.get("player"),
            "on_dead": victim["state"] == "dead",
            "ignored": friendly and victim.get("ignores_friendly_hits"),
            "same_action": step.get("action") in victim["actions"][-8:],
        }
        return next((excuse for excuse, fits in excuses.items() if fits), None)

    def offend(self, step, witnessed):
        names = step["target"], step["source"]
        victim, player = self.actors[names[0]], self.actors[names[1]]
        if "action" in step:
            victim["actions"].append(step["action"])
        times = [] if step["relation"] == "neutral" else self.remembered(*names)
        allowed = self.allowed(*names)
        verdict = {"offence": "unlimited", "allowance": self.allowance(*names)}
        if allowed >= 1000:
            victim["lists"][names[1]] = [self.now]
            return verdict
        counts = not times or self.now - times[-1] >= self.settings["friend_hit_gap"]
        verdict["offence"] = "counted" if counts else "too_soon"
        if counts:
            times.append(self.now)
        turns = len(times) > allowed
        victim["lists"][names[1]] = [] if turns else times
        if turns:
            victim["grudges"].add(player["team"])
            victim["turned_by"] = step.get("action"), step["relation"]
        self.emit("turned_hostile" if turns else "forgiven", step, hits=len(times), allowed=allowed,
                  witnessed=witnessed, **verdict)
        return verdict

    def read(self, name, field, of):
        if name is None:
            return self.now
        actor = self.actors[name]
        return {
            "grudge": lambda: bool(actor["grudges"]),
            "combat": lambda: self.now < actor["combat_until"],
            "relation": lambda: self.relation(of, name),
            "hits": lambda: len(self.remembered(name, of)),
            "forgets_in": lambda: self.forgets_in(name, of),
            "allowed": lambda: self.allowed(name, of),
            "attribute": lambda: actor["attributes"].get(of, 0),
        }.get(field, lambda: actor[field])()

    def check(self, step):
        def holds(condition, found):
            return found is not None and OPERATORS[condition["op"]](found, condition["value"])

        for subject in step["expect"]:
            if subject["of"] == "event":
                count = sum(subject.get("type", event["type"]) == event["type"]
                            and all(holds(one, event.get(one["field"])) for one in subject["that"])
                            for event in self.events)
                assert holds(subject["count"], count), subject
                continue
            for one in subject["that"]:
                assert holds(one, self.read(subject.get("actor"), one["field"], one.get("of"))), one
        self.events = []


class ToleranceAlone(unittest.TestCase):
    def test_passes(self):
        lines = (Path(__file__).parents[2] / "data/vectors.jsonl").read_bytes().splitlines()
        vectors = [vector for vector in map(json.loads, lines)
                   if vector["topics"] in (["basics"], ["tolerance"])]
        self.assertGreater(len(vectors), 30)
        for vector in vectors:
            with self.subTest(vector["name"]):
                engine = Engine(vector)
                for step in vector["steps"]:
                    getattr(engine, step["do"])(step)
