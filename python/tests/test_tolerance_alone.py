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

    def heal(self, step):
        target = self.actors[step["target"]]
        gain = min(step["amount"], target["attributes"]["max_hp"] - target["hp"])
        if gain and target["hp"]:
            target["hp"] += gain
            relation = self.relation(step["source"], step["target"])
            self.emit("heal", step, amount=gain, relation=relation)
            source = self.actors.get(step["source"], {})
            if self.settings["aid_makes_amends"] and source.get("player"):
                self.amends({"actor": step["target"], "team": source["team"]})

    def hit(self, step):
        target = self.actors[step["target"]]
        step = {**step, "relation": self.relation(step["source"], step["target"])}
        loss = target["hp"] if step.get("lethal") else min(step["amount"], target["hp"])
        if not loss:
            return
        target["hp"] -= loss
        self.emit("damage", step, amount=loss)
        if not target["hp"]:
            target["state"] = "dead"
            self.emit("killed", step)
        elif step["kind"] == "dot":
            self.events[-1]["offence"] = "dot"
        else:
            damage = self.events[-1]
            damage["allowance"] = self.allowance(step["target"], step["source"])
            damage["offence"] = self.offend(step, witnessed=False)

    def witness(self, step):
        relation = self.relation(step["source"], step["target"])
        if relation != "ally":
            self.offend({**step, "relation": relation, "kind": "direct"}, witnessed=True)

    def amends(self, step):
        grudges = self.actors[step["actor"]]["grudges"]
        if step["team"] in grudges:
            grudges.remove(step["team"])
            self.emit("amends", {"target": step["actor"]})

    def remembered(self, victim, player):
        times = self.actors[victim]["lists"].get(player, [])
        return [time for time in times if self.now - time <= self.settings["friend_hit_timer"]]

    def allowance(self, victim, player):
        when = "in" if self.now < self.actors[victim]["combat_until"] else "out_of"
        return f"{self.relation(player, victim)}_hits_{when}_combat"

    def allowed(self, victim, player):
        return self.settings.get(self.allowance(victim, player), 0)

    def offend(self, step, witnessed):
        names = step["target"], step["source"]
        victim, player = self.actors[names[0]], self.actors.get(names[1], {})
        friendly = step["relation"] in ("ally", "friend")
        if (not player.get("player") or victim.get("player") or victim["state"] != "up"
                or not (friendly or step["relation"] == "neutral")
                or (friendly and victim.get("ignores_friendly_hits"))
                or step.get("action") in victim["actions"][-8:]):
            return None
        if "action" in step:
            victim["actions"].append(step["action"])
        times, allowed = self.remembered(*names), self.allowed(*names)
        if allowed >= 1000:
            victim["lists"][names[1]] = [self.now]
            return "unlimited"
        counts = not times or self.now - times[-1] >= self.settings["friend_hit_gap"]
        if counts:
            times.append(self.now)
        turns = len(times) > allowed
        victim["lists"][names[1]] = [] if turns else times
        if turns:
            victim["grudges"].add(player["team"])
        self.emit("turned_hostile" if turns else "forgiven", step, hits=len(times), allowed=allowed,
                  witnessed=witnessed)
        return "counted" if counts else "too_soon"

    def read(self, name, field, of):
        if name is None:
            return self.now
        actor = self.actors[name]
        return {
            "grudge": lambda: bool(actor["grudges"]),
            "combat": lambda: self.now < actor["combat_until"],
            "relation": lambda: self.relation(of, name),
            "hits": lambda: len(self.remembered(name, of)),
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
