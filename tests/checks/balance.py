#!/usr/bin/python3
"""Holds the campaign to its balance targets: balance.py DANGERCLOSE [SIMULATE-OPTION...]"""
import json
import os
import subprocess
import sys
from typing import Any

Result = dict[str, Any]


def simulate(program: str, *options: str) -> list[Result]:
    command = [program, "simulate", "--json", "--games", "200", "--jobs", str(os.cpu_count() or 1)]
    output = subprocess.run([*command, *options], check=True, stdout=subprocess.PIPE).stdout
    return [json.loads(line) for line in output.splitlines()]


def targets(careful: Result, reckless: Result, unarmed: Result) -> list[tuple[bool, str]]:
    wins, games = careful["wins"], careful["games"]
    lost_in: dict[str, int] = careful["lost_in"]
    district, losses = max(lost_in.items(), key=lambda pair: pair[1])
    dilemmas, turns = careful["dilemma_turns"], careful["throw_turns"]
    unmet = [name for names in careful["never_met"].values() for name in names]
    return [
        (35 * games <= 100 * wins <= 65 * games, f"careful wins 35 to 65%: {wins} of {games}"),
        (
            3 * reckless["wins"] <= wins,
            f"reckless wins a third as often at most: {reckless['wins']}",
        ),
        (2 * unarmed["wins"] <= wins, f"no-grenades wins half as often at most: {unarmed['wins']}"),
        (
            100 * losses <= 40 * (games - wins),
            f"no district has over 40% of the losses: {district} has {losses} of {games - wins}",
        ),
        (3 * dilemmas >= turns, f"a third of the throws are dilemmas: {dilemmas} of {turns}"),
        (not unmet, f"nothing goes unmet: {', '.join(unmet) or 'nothing does'}"),
        (not careful["turn_limit"], f"careful never runs out of turns: {careful['turn_limit']}"),
    ]


def main(program: str, *options: str) -> int:
    results = targets(
        *simulate(program, "--bot", "careful", "--audit", *options),
        *simulate(program, "--bot", "reckless,no-grenades", *options),
    )
    print(f"1..{len(results)}")
    for number, (met, sentence) in enumerate(results, 1):
        print(f"{'ok' if met else 'not ok'} {number} - {sentence}")
    return 0 if all(met for met, _ in results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
