"""The package as a host uses it."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from ctypes import sizeof
from ctypes.util import find_library
from pathlib import Path

from dangerclose import Affliction, Error, Library, World, native


class Hosting(unittest.TestCase):
    def setUp(self):
        self.world = World()
        self.you = self.world.add_actor(player=True)
        self.ally = self.world.add_actor()

    def test_a_forecast_changes_nothing(self):
        outcome = self.world.hit(self.you, self.ally, 40, kind="splash", forecast=True)
        self.assertEqual((outcome.hp_lost, self.world.actor(self.ally).hp), (26, 100))
        self.assertEqual(self.world.events(), [])

    def test_dice_see_the_status_and_its_chance(self):
        seen = []
        self.world.set_dice(lambda *roll: seen.append(roll) or 31)
        self.world.set_mode("full")
        self.world.hit(self.you, self.ally, statuses=[Affliction("blind", chance=30)])
        self.assertEqual(seen, [("blind", 30)])
        self.assertEqual([event.reason for event in self.world.events()], ["resisted"])

    def test_rules_come_from_a_snapshot(self):
        tuned = World()
        tuned.set_mode("off")
        self.world.apply_rules(tuned.save())
        self.assertEqual(self.world.hit(self.you, self.ally, 40, kind="splash").hp_lost, 0)

    def test_a_mirror_follows_the_rules_and_the_teams(self):
        self.world.set_mode("off", team=0)
        self.world.relate(0, 1, "friend")
        foe, mirror = self.world.add_actor(team=1), World()
        mirror.load(self.world.save_rules())
        self.assertEqual(mirror.actors(), [])
        for actor in (self.you, foe):
            mirror.load_actor(self.world.save_actor(actor, client=True), client=True)
        self.assertEqual((mirror.mode(team=0), mirror.relation(self.you, foe)), ("off", "friend"))
        self.world.set_mode("full", team=0)
        self.world.relate(0, 1, "hostile")
        mirror.mirror_rules(self.world.save_rules())
        self.assertEqual((mirror.mode(team=0), mirror.relation(self.you, foe)), ("full", "hostile"))

    def test_a_revive_that_can_start_has_no_refusal(self):
        mate, foe = self.world.add_actor(revivable=True), self.world.add_actor(team=1)
        self.assertEqual(self.world.revive_refusal(self.you, mate), "not_downed")
        self.world.hit(foe, mate, 100)
        self.assertIsNone(self.world.revive_refusal(self.you, mate))

    def test_the_downed_are_revived_and_the_dead_respawn(self):
        world, you = self.world, self.you
        mate, foe = world.add_actor(revivable=True), world.add_actor(team=1)
        world.set("bleedout", 7000)
        world.hit(foe, mate, 100)
        self.assertEqual((world.state(mate), world.is_standing(mate)), ("downed", False))
        self.assertEqual((world.time_left(mate, "bleedout"), world.next_deadline), (7000, 7000))
        world.start_revive(you, mate)
        self.assertEqual(world.time_left(mate, "revive"), world.get("revive_time"))
        world.cancel_revive(you)
        self.assertEqual(world.time_left(mate, "revive"), 0)
        world.revive(you, mate)
        self.assertEqual(world.state(mate), "up")
        world.kill(mate, foe)
        self.assertEqual((world.state(mate), world.events()[-1].source), ("dead", foe))
        world.respawn(mate)
        self.assertEqual(world.actor(mate).hp, 100)

    def test_a_revive_is_timed_and_falls_are_limited(self):
        world, foe = self.world, self.world.add_actor(team=1)
        mate = world.add_actor(revivable=True)
        world.set("fall_limit", 2)
        world.hit(foe, mate, 100)
        world.start_revive(self.you, mate, 1000)
        world.advance(250)
        self.assertEqual((world.revivers(mate), world.revive_progress(mate)), ([self.you], 25))
        world.advance(60000)
        self.assertEqual(world.copy().hit(foe, mate, 100).state, native.DC_STATE_DEAD)
        world.set_falls(mate, 0)
        self.assertEqual(world.hit(foe, mate, 100).state, native.DC_STATE_DOWNED)

    def test_a_tag_is_cured(self):
        world, blind = self.world, native.dc_status_def()
        world.add_name(native.DC_NAMES_TAG, "limbs")
        world.call(world.library.dc_get_status_def, world.status("blind"), blind, sizeof(blind))
        blind.tags = 1 << world.add_name(native.DC_NAMES_TAG, "eyes")
        world.call(world.library.dc_define_status, blind, None)
        world.afflict(self.you, Affliction("blind"))
        for tag, stays in ("limbs", True), ("eyes", False):
            world.cure_tagged(self.you, tag)
            self.assertEqual(world.has_status(self.you, "blind"), stays)

    def test_a_friend_in_combat_forgives_three_actions(self):
        world, you = self.world, self.you
        world.set_mode("full")
        world.set_team(self.ally, 1)
        world.relate(0, 1, "friend")
        world.set_combat(self.ally)
        for hits in 1, 2, 3, 4:
            self.assertFalse(world.has_grudge(self.ally))
            self.assertEqual(world.friend_hits(self.ally, you), (hits - 1, 3))
            volley = world.cause(you, action=world.new_action())
            world.hit(volley, self.ally, 1)
            world.advance(world.get("friend_hit_gap"))
            world.hit(volley, self.ally, 1)
        self.assertTrue(world.has_grudge(self.ally, 0))
        world.make_amends(self.ally, 0)
        self.assertEqual((world.relation(you, self.ally), world.mode(1)), ("friend", "full"))
        bystander = world.add_actor(team=2)
        world.relate(0, 2, "neutral")
        world.witness(bystander, you)
        self.assertTrue(world.has_grudge(bystander))

    def test_an_actor_is_changed_in_place(self):
        world, ally = self.world, self.ally
        world.set_vitals(ally, shield=5)
        world.set_owner(ally, self.you)
        world.set_role(ally, "pet")
        world.set_invulnerable(ally, 300)
        world.afflict(self.you, Affliction("blind"))
        info = world.actor(ally)
        self.assertEqual((info.hp, info.shield, info.owner), (100, 5, self.you))
        self.assertEqual(info.role, native.DC_ROLE_PET)
        self.assertEqual(world.time_left(ally, "invulnerable"), 300)
        self.assertEqual(world.attribute(ally, "accuracy"), 100)
        self.assertEqual([world.has_status(one, "blind") for one in world.actors()], [True, False])

    def test_a_copy_rolls_alike_until_it_is_seeded(self):
        def rolls(world):
            return [world.roll_hit(self.you, 50, self.ally) for _ in range(64)]

        same, other = self.world.copy(), self.world.copy()
        self.assertEqual(same.hash(), self.world.hash())
        other.seed(2)
        self.assertTrue(rolls(self.world) == rolls(same) != rolls(other))

    def test_a_mirror_follows_those_who_change(self):
        mirror = World()
        self.world.hit(self.you, self.ally, 40, kind="splash")
        for actor in self.world.changed():
            mirror.load_actor(self.world.save_actor(actor, client=True), client=True)
        self.assertEqual((mirror.actor(self.ally).hp, self.world.changed()), (74, []))
        elsewhere = World()
        carried = elsewhere.load_actor(self.world.save_actor(self.ally))
        self.assertEqual(elsewhere.actor(carried).hp, 74)

    def test_mistakes_raise(self):
        self.world.remove_actor(self.ally)
        for code, mistake in [
            ("actor", lambda: self.world.actor(self.ally)),
            ("actor", lambda: self.world.hit(self.you, self.ally)),
            ("argument", lambda: self.world.hit(self.you, self.you, 2**32 + 5)),
            ("argument", lambda: self.world.advance(2**64)),
            ("argument", lambda: self.world.set_mode("nonsense")),
            ("argument", lambda: self.world.time_left(self.you, "nonsense")),
            ("actor", lambda: self.world.save_actor(self.ally)),
            ("state", lambda: self.world.revive(self.you, self.you)),
            ("snapshot", lambda: self.world.load(b"nonsense")),
        ]:
            with self.assertRaises(Error) as caught:
                mistake()
            self.assertEqual(caught.exception.code, code)

    def test_another_library_is_refused(self):
        with self.assertRaisesRegex(OSError, "lacks dc_version"):
            Library(find_library("m"))

    def test_the_library_is_found_by_its_soname_with_no_tools(self):
        with tempfile.TemporaryDirectory() as folder:
            shutil.copy(os.environ["DANGERCLOSE_LIBRARY"], Path(folder, "libdangerclose.so.1"))
            bare = {"PATH": folder, "LD_LIBRARY_PATH": folder,
                    "PYTHONPATH": str(Path(__file__).parents[1])}
            subprocess.run([sys.executable, "-Bc", "import dangerclose; dangerclose.World()"],
                           env=bare, check=True)

    def test_the_example_in_the_docs_prints_what_it_says(self):
        page = (Path(__file__).parents[2] / "docs/languages.md").read_text(encoding="utf-8")
        example = re.search(r"```python\n(.*?)```", page, re.S)[1]
        printed = subprocess.check_output([sys.executable, "-c", example], text=True)
        self.assertEqual(printed.splitlines(), re.findall(r"# (.*)", example))
