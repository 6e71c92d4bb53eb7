#!/usr/bin/env python3
"""Records the playthroughs again, finding a fitting seed for each: record.py DANGERCLOSE."""

import itertools
import json
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
SEEDS = range(1, 1001)
PROGRAM = sys.argv[-1]

Script = list[str]
Fields = dict[str, Any]


def play(bot: str, seed: int) -> tuple[Fields, Script]:
    with tempfile.TemporaryDirectory() as folder:
        options = ["--games=1", f"--seed={seed}", f"--bot={bot}", "--json", f"--record={folder}"]
        result = json.loads(subprocess.check_output([PROGRAM, "simulate", *options]))
        return result, next(Path(folder).iterdir()).read_text().splitlines()


def passes(script: Script, *options: str) -> bool:
    text = "\n".join(script).encode()
    command = [PROGRAM, "run", *options, "-"]
    return subprocess.run(command, input=text, capture_output=True, check=False).returncode == 0


def events_of(script: Script) -> list[Fields]:
    with tempfile.NamedTemporaryFile() as log:
        passes(script, f"--events={log.name}")
        return [json.loads(line) for line in Path(log.name).read_text().splitlines()]


def first_district(script: Script) -> Script:
    """Up to the end of the first report on how the run stands."""
    report = next(i for i, line in enumerate(script) if line.startswith("expect run"))
    return script[:report] + list(itertools.takewhile(bool, script[report:]))


def expect_soonest(script: Script, start: int, expectation: str) -> int | None:
    """Inserts an expectation at the first place where it holds, and returns the next place."""
    for place in range(start, len(script)):
        if passes([*script[:place], expectation]):
            script.insert(place, expectation)
            return place + 1
    return None


def campaign_won(seed: int) -> Script | None:
    result, script = play("careful", seed)
    return script if result["wins"] else None


def campaign_lost(seed: int) -> Script | None:
    result, script = play("careful", seed)
    return script if result["lost_in"]["lighthouse"] else None


def quays_won(seed: int) -> Script | None:
    result, script = play("careful", seed)
    return None if result["lost_in"]["quays"] else first_district(script)


def quays_lost(seed: int) -> Script | None:
    result, script = play("reckless" if seed < SEEDS[-1] // 2 else "random", seed)
    return script if result["lost_in"]["quays"] else None


def militia_turn(seed: int) -> Script | None:
    """The game until someone whom a blast has turned strikes back."""
    script = first_district(play("reckless", seed)[1])
    events = events_of(script)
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
        place = place and expect_soonest(script, place, expectation)
    return script[:place] if place else None


STORIES: dict[str, tuple[str, Callable[[int], Script | None]]] = {
    "campaign-won": ("a careful grenadier relights the lamp", campaign_won),
    "campaign-lost": ("a careful grenadier falls at the Lighthouse", campaign_lost),
    "quays-won": ("the militia's line is relieved", quays_won),
    "quays-lost": ("a heedless grenadier falls on the Quays", quays_lost),
    "quays-militia-turn": ("the militia turn on a careless thrower", militia_turn),
}


def record(name: str, title: str, attempt: Callable[[int], Script | None]) -> None:
    for seed in SEEDS:
        if script := attempt(seed):
            script = [f"scenario {title}" if x.startswith("scenario ") else x for x in script]
            if not passes(script):
                sys.exit(f"{name}: the recording of seed {seed} does not play back")
            (HERE / f"{name}.play").write_text("\n".join(script) + "\n")
            print(f"{name}.play: seed {seed}")
            return
    sys.exit(f"{name}: no seed up to {SEEDS[-1]} tells this story")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for name, (title, attempt) in STORIES.items():
        record(name, title, attempt)


if __name__ == "__main__":
    main()
