#!/usr/bin/env python3
"""Plays the study again and rewrites the tables in study.md: study.py DANGERCLOSE [SECTION]..."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

PAGE = Path(__file__).resolve().with_suffix(".md")
TABLE_ALONE = "docs/examples/table-alone.yaml"
BUBBLE_ALONE = "docs/examples/bubble-alone.yaml"
# Each is given for a hundred games, or for one.
MEASURES = {
    "medics_downed_reviving": ("Medics downed reviving, in 100 games", 100),
    "own_grenade_defeats": ("Own-grenade defeats, %", 100),
    "revives_broken": ("Revives broken, in 100 games", 100),
    "wins": ("Wins, %", 100),
    "team_damage": ("Team damage", 1),
    "team_kills": ("Team kills", 1),
    "friends_turned": ("Friends turned", 1),
}
KEYS = list(MEASURES)

Trial = dict[str, Any]


def cell(trial: Trial, key: str) -> str:
    scale = MEASURES[key][1]
    places = 1 if scale > 1 else 0 if key == "team_damage" else 2
    numbers = (trial[key] / trial["games"], *trial["intervals"][key])
    value, low, high = (f"{scale * number:.{places}f}" for number in numbers)
    least, most = trial.get("differences", {}).get(key, (0, 0))
    mark = "**" if least > 0 or most < 0 else ""
    return f"{mark}{value}{mark} ({low}–{high})" if float(high) else f"{mark}0{mark}"


def markdown(head: list[str], rows: list[list[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in [head, ["---"] * len(head), *rows])


def table(trials: list[Trial], names: list[str], keys: list[str]) -> str:
    rows = [[name, *(cell(trial, key) for key in keys)] for name, trial in zip(names, trials)]
    return markdown(["", *(MEASURES[key][0] for key in keys)], rows)


def harbor(trials: list[Trial]) -> str:
    return table(trials, ["One switch", "Layered"], KEYS[:6])


def shares(trials: list[Trial]) -> str:
    rows = []
    for key in KEYS[:3]:
        neither, with_table, with_bubble, both = (trial[key] for trial in trials)
        fall = neither - both
        first, last = neither - with_table, with_bubble - both
        parts = [fall / neither, (first + last) / 2 / fall, 1 - (first + last) / 2 / fall]
        rows.append([MEASURES[key][0].split(",")[0], *(f"{part:.0%}" for part in parts)])
    arms = table(trials, ["Neither", "The table alone", "The bubble alone", "Both"], KEYS[:4])
    return arms + "\n" + markdown(["", "Falls by", "The table's share", "The bubble's share"], rows)


def modes(trials: list[Trial]) -> str:
    return table(trials, [f"`{each['bot']}`, `{each['mode']}`" for each in trials], KEYS[3:])


SECTIONS: dict[str, tuple[str, Callable[[list[Trial]], str]]] = {
    "harbor": ("--campaign=harbor --games=400 --rules=harbor-before --rules=default", harbor),
    "shares": (
        "--campaign=harbor --games=2000 --rules=harbor-before"
        f" --rules={TABLE_ALONE} --rules={BUBBLE_ALONE} --rules=default",
        shares,
    ),
    "modes": (
        "--campaign=classic --games=200 --bot=careful,reckless"
        " --mode=siege,off,scaled,roles,split,full",
        modes,
    ),
}


def section(program: str, name: str) -> str:
    options, write = SECTIONS[name]
    command = [program, "simulate", *options.split(), "--json", f"--jobs={os.cpu_count() or 1}"]
    lines = subprocess.check_output(command, cwd=PAGE.parents[1]).splitlines()
    return f"    dangerclose simulate {options}\n\n{write([json.loads(line) for line in lines])}"


def main() -> None:
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(SECTIONS):
        sys.exit(f"{__doc__}\nThe sections are: {', '.join(SECTIONS)}")
    program = os.path.abspath(sys.argv[1]) if os.sep in sys.argv[1] else sys.argv[1]
    for name in sys.argv[2:] or SECTIONS:
        text = section(program, name)
        page = PAGE.read_text(encoding="utf-8")
        page = re.sub(f"(?s)(<!-- {name} -->\n).*?(<!-- end -->)", f"\\1\n{text}\n\\2", page)
        PAGE.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()
