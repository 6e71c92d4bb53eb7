"""The package as a host uses it."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from ctypes.util import find_library
from pathlib import Path

from dangerclose import Affliction, Error, Library, World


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

    def test_mistakes_raise(self):
        self.world.remove_actor(self.ally)
        for code, mistake in [
            ("actor", lambda: self.world.actor(self.ally)),
            ("actor", lambda: self.world.hit(self.you, self.ally)),
            ("argument", lambda: self.world.hit(self.you, self.you, 2**32 + 5)),
            ("argument", lambda: self.world.advance(2**64)),
            ("argument", lambda: self.world.set_mode("nonsense")),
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
        page = (Path(__file__).parents[2] / "docs/vectors.md").read_text(encoding="utf-8")
        example = re.search(r"```python\n(.*?)```", page, re.S)[1]
        printed = subprocess.check_output([sys.executable, "-c", example], text=True)
        self.assertEqual(printed.splitlines(), re.findall(r"# (.*)", example))
