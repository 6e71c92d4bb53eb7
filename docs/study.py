#!/usr/bin/env python3
"""Plays the study again and rewrites the tables in study.md: study.py DANGERCLOSE [SECTION]..."""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

PAGE = Path(__file__).resolve().with_suffix(".md")
EXAMPLES = "docs/examples"
BEFORE = "--rules=harbor-before"
# Each is given for a hundred games, or for one.
MEASURES = {
    "wins": ("Wins, %", 100),
    "team_damage": ("Team damage", 1),
    "team_kills": ("Team kills", 1),
    "friends_turned": ("Friends turned", 1),
    "revives_broken": ("Revives broken", 1),
}

Trial = dict[str, Any]
Event = dict[str, Any]


def cell(trial: Trial, key: str) -> str:
    scale = MEASURES[key][1]
    places = 1 if scale > 1 else 0 if key == "team_damage" else 2
    numbers = (trial[key] / trial["games"], *trial["intervals"][key])
    value, low, high = (f"{scale * number:.{places}f}" for number in numbers)
    least, most = trial.get("differences", {}).get(key, (0, 0))
    mark = "**" if least > 0 or most < 0 else ""
    return f"{mark}{value}{mark}" + (f" ({low}–{high})" if low != high else "")


def markdown(head: list[str], rows: list[list[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in [head, ["---"] * len(head), *rows])


def table(trials: list[Trial], names: list[str], keys: list[str]) -> str:
    rows = [[name, *(cell(trial, key) for key in keys)] for name, trial in zip(names, trials)]
    return markdown(["", *(MEASURES[key][0] for key in keys)], rows)


def output(program: str, *arguments: str, text: str = "") -> str:
    command = [program, *arguments]
    return subprocess.check_output(command, cwd=PAGE.parents[1], input=text, text=True)


def simulate(program: str, options: str) -> list[Trial]:
    lines = output(program, "simulate", *options.split(), "--json", f"--jobs={os.cpu_count() or 1}")
    return [json.loads(line) for line in lines.splitlines()]


def policies(program: str) -> str:
    """The rules of each half, as `dangerclose rules` prints them."""
    rows = {
        "A blast on the squad, the medic too": r"ally: .*?splash: (\w+%)",
        "A blast on the militia": r"friend: .*?splash: (\w+%)",
        "A friendly's hit breaks a revive": r"friendlies_break_revives: (\w+)",
        "A revive takes": r"revive_time: (\S+)",
        "Its bubble lasts": r"revive_bubble: (\S+)",
    }
    head, columns = [""], []
    for options in (BEFORE, ""):
        rules = output(program, "rules", "--campaign=harbor", *options.split())
        mode = re.findall(r"(?m)^mode: (\S+)", rules)[0]
        in_force = rules.partition(f"\n  {mode}:\n")[2] + rules
        head.append(f"`{mode}`")
        columns.append([re.findall(pattern, in_force)[0] for pattern in rows.values()])
    return markdown(head, [list(row) for row in zip(rows, *columns)])


def play(program: str, rules: str, commands: list[str]) -> list[Event]:
    script = ["scenario the obvious medic", "load harbor", "seed 1", "campaign veteran", *commands]
    with tempfile.NamedTemporaryFile() as log:
        lines = "\n".join([*script, "expect run district=mole"])
        output(program, "run", *rules.split(), f"--events={log.name}", "-", text=lines)
        return [json.loads(line) for line in Path(log.name).read_text().splitlines()]


def obvious_medic(program: str, rules: str, is_warned: bool) -> list[int]:
    """Does as each board's news says, as far as its first throw. Returns a row of `parts`."""
    # On this seed the casualty lies at 4,3, and the last board's cursor starts at 2,3.
    commands = ["wait", "leave", "revive 4,3", "wait"]
    if any(event["event"] == "revive_cancelled" for event in play(program, rules, commands)):
        commands += ["revive 4,3", "wait"]
    commands += ["wait", "leave", "wait", "leave", f"throw frag {'1,3' if is_warned else '2,3'}"]
    events = play(program, rules, commands)
    own = [event for event in events if event.get("relation") in ("ally", "friend")]
    return [
        sum(event["amount"] for event in own if event["event"] == "damage"),
        sum(event["event"] in ("downed", "killed") for event in own),
        sum(event["event"] == "revive_cancelled" for event in events),
    ]


def parts(program: str) -> str:
    arms = {
        "No part": (BEFORE, False),
        "The table alone": (f"--rules={EXAMPLES}/table-alone.yaml", False),
        "The bubble alone": (f"--rules={EXAMPLES}/bubble-alone.yaml", False),
        "The warning alone, heeded": (BEFORE, True),
        "All of them": ("", True),
    }
    rows = [[name, *map(str, obvious_medic(program, *arm))] for name, arm in arms.items()]
    return markdown(["", "HP lost to friendly blasts", "Felled by them", "Revives broken"], rows)


def staging(program: str) -> str:
    options = f"--campaign=harbor --games=200 {BEFORE} --rules=default"
    wary, unstaged = (f"--mod={EXAMPLES}/{name}.yaml" for name in ("wary-squad", "unstaged"))
    settings = {
        "As shipped": "",
        "Without the staging": unstaged,
        "Without the habit": wary,
        "Without either": f"{unstaged} {wary}",
    }
    keys = ["wins", "revives_broken", "team_damage", "team_kills"]
    pairs = [simulate(program, f"{options} {mods}") for mods in settings.values()]
    falls = [before["team_kills"] - after["team_kills"] for before, after in pairs]
    rows = [
        [name, *(" → ".join(cell(trial, key) for trial in pair) for key in keys)]
        + [f"{round(100 * fall / falls[0])}%"]
        for name, pair, fall in zip(settings, pairs, falls)
    ]
    head = ["", *(MEASURES[key][0] for key in keys), "Of the fall in team kills, there is left"]
    return f"    dangerclose simulate {options} [{unstaged}] [{wary}]\n\n{markdown(head, rows)}"


def modes(program: str) -> str:
    options = (
        "--campaign=classic --games=100 --bot=careful,reckless"
        " --mode=siege,off,scaled,roles,split,full"
    )
    trials = simulate(program, options)
    names = [f"`{each['bot']}`, `{each['mode']}`" for each in trials]
    keys = ["wins", "team_damage", "team_kills", "friends_turned"]
    return f"    dangerclose simulate {options}\n\n{table(trials, names, keys)}"


SECTIONS: dict[str, Callable[[str], str]] = {
    section.__name__: section for section in (policies, parts, staging, modes)
}


def main() -> None:
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(SECTIONS):
        sys.exit(f"{__doc__}\nThe sections are: {', '.join(SECTIONS)}")
    program = os.path.abspath(sys.argv[1]) if os.sep in sys.argv[1] else sys.argv[1]
    for name in sys.argv[2:] or SECTIONS:
        text = SECTIONS[name](program)
        page = PAGE.read_text(encoding="utf-8")
        page = re.sub(f"(?s)(<!-- {name} -->\n).*?(<!-- end -->)", f"\\1\n{text}\n\\2", page)
        PAGE.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()
