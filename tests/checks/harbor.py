#!/usr/bin/python3
"""Checks that the layered policy mends Harbor Siege: harbor.py DANGERCLOSE [SIMULATE-OPTION...]"""
import json
import os
import subprocess
import sys

MEASURES = ("medics_downed_reviving", "own_grenade_defeats")


def main(program: str, *options: str) -> int:
    command = [program, "simulate", "--json", "--campaign=harbor", "--games=400"]
    command += ["--rules=harbor-before", "--rules=default", f"--jobs={os.cpu_count() or 1}"]
    before, after = map(json.loads, subprocess.check_output([*command, *options]).splitlines())
    # A fall is clear when the whole interval of the difference, seed for seed, is below zero.
    falls = [after["differences"][key][1] < 0 for key in MEASURES]
    print(f"1..{len(MEASURES)}")
    for number, (key, fell) in enumerate(zip(MEASURES, falls), 1):
        verdict = "ok" if fell else "not ok"
        print(f"{verdict} {number} - {key} falls clearly: from {before[key]} to {after[key]}")
    return 0 if all(falls) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
