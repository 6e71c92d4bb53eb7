#!/usr/bin/env python3
"""Plays the study again and rewrites the tables in study.md: study.py DANGERCLOSE [GAMES]."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

PAGE = Path(__file__).with_suffix(".md")
GAMES = 200
BOTS = ("careful", "reckless")
STUDIES = {
    "modes": ["--mode=siege,off,scaled,roles,split,full"],
    "harbor": ["--rules=harbor-before", "--rules=default"],
}
# Each is given for a hundred games, or for one.
MEASURES = {
    "wins": ("Wins, %", 100),
    "team_damage": ("Team damage", 1),
    "team_kills": ("Team kills", 1),
    "friends_turned": ("Friends turned", 1),
    "revives_broken": ("Revives broken, in 100 games", 100),
    "medics_downed_reviving": ("Medics downed reviving, in 100 games", 100),
    "own_grenade_defeats": ("Own-grenade defeats, %", 100),
}

Trial = dict[str, Any]


def cell(trial: Trial, key: str) -> str:
    scale = MEASURES[key][1]
    places = 1 if scale > 1 else 0 if key == "team_damage" else 2
    numbers = (trial[key] / trial["games"], *trial["intervals"][key])
    value, low, high = (f"{scale * number:.{places}f}" for number in numbers)
    least, most = trial.get("differences", {}).get(key, (0, 0))
    mark = "**" if least > 0 or most < 0 else ""
    return f"{mark}{value}{mark} ({low}–{high})" if float(high) else f"{mark}0{mark}"


def table(trials: list[Trial]) -> str:
    rows = [["Bot", "Policy", *(title for title, _ in MEASURES.values())]]
    rows.append(["---"] * len(rows[0]))
    for trial in trials:
        names = [f"`{trial['bot']}`", f"`{trial['mode']}`"]
        rows.append(names + [cell(trial, key) for key in MEASURES])
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def section(program: str, options: list[str]) -> str:
    command = [program, "simulate", *options, "--json", f"--jobs={os.cpu_count() or 1}"]
    trials = [json.loads(line) for line in subprocess.check_output(command).splitlines()]
    return f"    dangerclose simulate {' '.join(options)}\n\n{table(trials)}"


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    games = sys.argv[2] if len(sys.argv) == 3 else GAMES
    page = PAGE.read_text(encoding="utf-8")
    for name, policies in STUDIES.items():
        text = section(sys.argv[1], [f"--games={games}", f"--bot={','.join(BOTS)}", *policies])
        page = re.sub(f"(?s)(<!-- {name} -->\n).*?(<!-- end -->)", f"\\1\n{text}\n\\2", page)
    PAGE.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()
