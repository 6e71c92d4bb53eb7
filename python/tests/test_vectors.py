"""The shipped vectors fit the schema, pass, and would not pass with other expectations."""

import copy
import json
import os
import re
import subprocess
import sys
import unittest
from pathlib import Path

import jsonschema

from dangerclose import Library
from dangerclose.vectors import Failure, read, run

TOP = Path(__file__).parents[2]
LINES = (TOP / "data/vectors.jsonl").read_bytes().splitlines()
VECTORS = read(LINES)
SCHEMA = json.loads((TOP / "docs/vectors.schema.json").read_bytes())
PAGE = (TOP / "docs/vectors.md").read_text(encoding="utf-8")
OPPOSITES = {"=": "!=", "!=": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}


def subjects(vector):
    return [subject for step in vector["steps"] for subject in step.get("expect", ())]


def places(value):
    """Every container within a value, with each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def command(*arguments, lines, **variables):
    return subprocess.run([sys.executable, "-m", "dangerclose.vectors", *arguments],
                          input=b"\n".join(lines), capture_output=True,
                          env={**os.environ, **variables})


class Shipped(unittest.TestCase):
    library = Library()

    def test_each_passes(self):
        self.assertGreaterEqual(len(VECTORS), 250)
        for vector in VECTORS:
            with self.subTest(vector["name"]):
                run(vector, self.library)

    def test_each_fails_when_any_condition_is_turned_round(self):
        for vector in copy.deepcopy(VECTORS):
            for subject in subjects(vector):
                for condition in [subject["count"]] if "count" in subject else subject["that"]:
                    condition["op"] = OPPOSITES[condition["op"]]
                    with self.subTest(vector["name"]), self.assertRaises(Failure):
                        run(vector, self.library)
                    condition["op"] = OPPOSITES[condition["op"]]

    def test_a_roll_that_matters_must_be_forced(self):
        vector = copy.deepcopy(next(each for each in VECTORS if "met by a roll" in each["name"]))
        del vector["steps"][0]["rolls"]
        with self.assertRaisesRegex(Failure, "step 1: the roll for blind"):
            run(vector, self.library)

    def test_a_roll_must_be_a_number(self):
        vector = copy.deepcopy(next(each for each in VECTORS if "met by a roll" in each["name"]))
        vector["steps"][0]["rolls"][0]["roll"] = "high"
        with self.assertRaisesRegex(Failure, "step 1: .*'high'"):
            run(vector, self.library)

    def test_a_value_of_the_wrong_type_is_a_message_and_no_crash(self):
        vector = copy.deepcopy(next(each for each in VECTORS if "met by a roll" in each["name"]))
        refused = 0
        for container, key in list(places(vector)):
            kept = container[key]
            for container[key] in (None, "n/a", [], {}):
                try:
                    run(read([json.dumps(vector)])[0], self.library)
                except (Failure, ValueError):
                    refused += 1
            container[key] = kept
        self.assertGreater(refused, 100)

    def test_whole_numbers_may_have_a_point(self):
        pointed = json.dumps(json.loads(LINES[0], parse_int=float))
        self.assertEqual(json.dumps(read([pointed])), json.dumps(VECTORS[:1]))

    def test_each_fits_the_schema(self):
        jsonschema.Draft202012Validator.check_schema(SCHEMA)
        validator = jsonschema.Draft202012Validator(SCHEMA)
        for vector in VECTORS:
            with self.subTest(vector["name"]):
                validator.validate(vector)
        for step in [{"do": "dance"}, {"do": "advance"}, {"do": "reload", "time": 1}]:
            self.assertFalse(validator.is_valid({**VECTORS[0], "steps": [step]}))

    def test_every_topic_has_tests_that_need_no_other(self):
        alone = {vector["topics"][0] for vector in VECTORS if len(vector["topics"]) == 1}
        self.assertEqual(alone, set(SCHEMA["$defs"]["topic"]["enum"]))

    def test_every_step_and_field_is_used_and_documented(self):
        definitions = SCHEMA["$defs"]
        steps = set(definitions["step"]["properties"]["do"]["enum"])
        self.assertEqual(steps, {step["do"] for vector in VECTORS for step in vector["steps"]})
        words = steps | set(definitions["topic"]["enum"])
        for form in definitions["expectation"]["allOf"]:
            [of] = form["if"]["properties"]["of"]["enum"]
            fields = form["then"]["properties"]["that"]["items"]["properties"]["field"]["enum"]
            used = {condition["field"] for vector in VECTORS for subject in subjects(vector)
                    for condition in subject["that"] if subject["of"] == of}
            with self.subTest(of):
                self.assertEqual(used, set(fields))
            words |= used
        self.assertEqual(words - set(re.findall(r"`(\w+)`", PAGE)), set())


class Command(unittest.TestCase):
    def test_runs_the_chosen_topics(self):
        wanted = [each for each in VECTORS if each["topics"] in (["basics"], ["tolerance"])]
        result = command("--topics", "tolerance", lines=LINES)
        self.assertEqual((result.returncode, result.stdout.count(b"\nok ")), (0, len(wanted)))

    def test_reports_a_failure(self):
        result = command(lines=[json.dumps({**VECTORS[0], "steps": [{"do": "dance"}]}).encode()])
        self.assertEqual(result.returncode, 1)
        self.assertIn(b"\n# step 1: there is no step 'dance'", result.stdout)

    def test_takes_any_line_end(self):
        result = command(lines=[LINES[0] + b"\r" + LINES[1] + b"\r", LINES[2]])
        self.assertEqual((result.returncode, result.stdout.count(b"\nok ")), (0, 3))

    def test_prints_a_name_that_the_locale_lacks(self):
        line = json.dumps({**VECTORS[0], "name": "Zo\xeb"}).encode()
        self.assertIn(b"ok 1 - Zo\\xeb", command(lines=[line], PYTHONIOENCODING="ascii").stdout)

    def test_refuses_bad_input(self):
        for arguments, lines, message in [
            ([], [LINES[0], b"{"], b"<stdin>: line 2 is not JSON: Expecting"),
            ([], [b'{"time": 1.5}'], b"line 1 is no vector: 1.5 is not a whole number"),
            ([], [b'{"time": Infinity}'], b"Infinity is not a whole number"),
            ([], [b'{"version": 1, "name": null}'], b"'name' is missing, or is not a str"),
            ([], [b'{"version": 2}'], b"line 1 is no vector"),
            ([], [], b"no vector to run"),
            (["--topics", "tolerence"], LINES, b"no vector has the topic"),
        ]:
            result = command(*arguments, lines=lines)
            self.assertEqual(result.returncode, 2)
            self.assertIn(message, result.stderr)
