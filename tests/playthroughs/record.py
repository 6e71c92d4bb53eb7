#!/usr/bin/env python3
"""Records the playthroughs again, or only those named: record.py DANGERCLOSE [NAME]...

A playthrough is a bot's recorded game, with readable facts in place of the hashes, so that it fails
only when play changes. Each keeps its seed for as long as that seed tells its story. To add one,
add a row to STORIES.
"""

import itertools
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
HEADING = "# A bot's game, written by record.py. `dangerclose replay` shows it."
SEEDS = range(1, 1001)
FACTS_EVERY = 50  # turns

Script = list[str]
Fields = dict[str, Any]


@dataclass
class Game:
    """The game that `dangerclose simulate OPTIONS` plays on one seed."""

    program: str
    options: list[str]
    seed: int

    def recording(self, *options: str) -> Script:
        with tempfile.TemporaryDirectory() as folder:
            command = [self.program, "simulate", "--games=1", f"--seed={self.seed}"]
            subprocess.check_output([*command, *self.options, *options, f"--record={folder}"])
            (file,) = Path(folder).iterdir()
            return file.read_text().splitlines()

    def facts_at(self, turn: int) -> Script:
        """How the run and the player stand, from a recording that stops at that turn."""
        script = self.recording(f"--max-turns={turn}")
        return [line for line in script if line.startswith(("expect run ", "expect you "))][-2:]

    def passes(self, script: Script, *options: str) -> bool:
        command = [self.program, "run", *options, "-"]
        done = subprocess.run(command, input="\n".join(script), text=True, capture_output=True)
        return done.returncode == 0

    def events(self, script: Script) -> list[Fields]:
        with tempfile.NamedTemporaryFile() as log:
            self.passes(script, f"--events={log.name}")
            return [json.loads(line) for line in Path(log.name).read_text().splitlines()]


# A plot takes a game's recording. It returns the part to keep, or None if the game does not fit.
Plot = Callable[[Game, Script], Script | None]


def last_report(script: Script) -> set[str]:
    return set([line for line in script if line.startswith("expect run ")][-1].split())


def first_district(script: Script) -> Script:
    """Up to the end of the first report on how the run stands."""
    report = next(i for i, line in enumerate(script) if line.startswith("expect run "))
    return script[:report] + list(itertools.takewhile(bool, script[report:]))


def ends(*tests: str) -> Plot:
    """The whole game, if its last `expect run` holds these tests."""
    return lambda _, script: script if set(tests) <= last_report(script) else None


def wins_first_district(_: Game, script: Script) -> Script | None:
    script = first_district(script)
    return None if "outcome=lost" in last_report(script) else script


def expect_soonest(game: Game, script: Script, start: int, expectation: str) -> int | None:
    """Inserts an expectation at the first place where it holds, and returns the next place."""
    for place in range(start, len(script)):
        if game.passes([*script[:place], expectation]):
            script.insert(place, expectation)
            return place + 1
    return None


def militia_turn(game: Game, script: Script) -> Script | None:
    """The game until someone whom a blast has turned strikes back."""
    script = first_district(script)
    events = game.events(script)
    blast = {"event": "turned_hostile", "source": "you", "relation": "friend", "kind": "splash"}
    turned = {event["target"] for event in events if blast.items() <= event.items()}
    blow = {"event": "damage", "target": "you", "relation": "hostile"}
    avengers = [e["source"] for e in events if blow.items() <= e.items() and e["source"] in turned]
    if not avengers:
        return None
    who = f'"{avengers[0]}"'
    place: int | None = next(i for i, line in enumerate(script) if line.startswith("expect"))
    for expectation in (
        f"expect event turned_hostile source=you target={who} relation=friend kind=splash",
        f"expect {who} kind=militia side=hostile",
        f"expect event damage source={who} target=you",
    ):
        place = place and expect_soonest(game, script, place, expectation)
    return script[:place] if place else None


def times_of(game: Game, script: Script, **fields: str) -> set[object]:
    return {event["time"] for event in game.events(script) if fields.items() <= event.items()}


def militia_downed(game: Game, script: Script) -> Script | None:
    falls = times_of(game, script, event="downed", relation="friend", kind="splash")
    return script if falls else None


def medic_saved(game: Game, script: Script) -> Script | None:
    saves = times_of(game, script, event="blocked_friendly", target="you", reason="revive_bubble")
    return script if saves and "outcome=won" in last_report(script) else None


@dataclass
class Story:
    title: str
    options: str  # for `dangerclose simulate`: the campaign, and any bot, mode, rules or difficulty
    plot: Plot


CAREFUL = "--campaign=classic --bot=careful"
RECKLESS = "--campaign=classic --bot=reckless --max-turns=500"  # for the first district
STORIES = {
    "breakwater-won": Story(
        "a careful grenadier wins through six districts",
        "--campaign=breakwater --bot=careful",
        ends("outcome=won"),
    ),
    "harbor-before": Story(
        "under one switch, the squad's own grenade downs the militia",
        "--campaign=harbor --rules=harbor-before",
        militia_downed,
    ),
    "harbor-layered": Story(
        "under the layered policy, the bubble saves the medic and the mole is held",
        "--campaign=harbor",
        medic_saved,
    ),
    "campaign-won": Story("a careful grenadier relights the lamp", CAREFUL, ends("outcome=won")),
    "campaign-lost": Story(
        "a careful grenadier falls at the Lighthouse",
        CAREFUL,
        ends("outcome=lost", "district=lighthouse"),
    ),
    "quays-won": Story("the militia's line is relieved", CAREFUL, wins_first_district),
    "quays-lost": Story(
        "a heedless grenadier falls on the Quays",
        f"{RECKLESS} --difficulty=last_stand",
        ends("outcome=lost", "district=quays"),
    ),
    "quays-militia-turn": Story("the militia turn on a careless thrower", RECKLESS, militia_turn),
}


def readable(game: Game, script: Script, title: str) -> Script:
    """Drops every hash, and states facts in place of one in each FACTS_EVERY turns."""
    lines = [HEADING, f"scenario {title}"]
    stated = 0
    for line in script:
        if checkpoint := re.fullmatch(r"expect hash \w+ +# turn (\d+)", line):
            turn = int(checkpoint[1])
            if turn // FACTS_EVERY > stated // FACTS_EVERY and not lines[-1].startswith("expect"):
                lines += game.facts_at(turn)
            stated = turn
        elif not line.startswith(("#", "scenario ", "recorded ")):
            lines.append(line)
    return lines


def record(program: str, name: str, story: Story) -> None:
    file = HERE / f"{name}.play"
    present = re.findall(r"^seed (\d+)$", file.read_text(), re.MULTILINE) if file.exists() else []
    for seed in (*map(int, present), *SEEDS):
        game = Game(program, story.options.split(), seed)
        if script := story.plot(game, game.recording()):
            script = readable(game, script, story.title)
            if not game.passes(script):
                sys.exit(f"{file.name}: the recording of seed {seed} does not play back")
            file.write_text("\n".join(script) + "\n")
            print(f"{file.name}: seed {seed}")
            return
    sys.exit(f"{file.name}: no seed up to {SEEDS[-1]} tells this story")


def main() -> None:
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(STORIES):
        sys.exit(f"{__doc__}\nThe names are: {', '.join(STORIES)}")
    for name in sys.argv[2:] or STORIES:
        record(sys.argv[1], name, STORIES[name])


if __name__ == "__main__":
    main()
