#!/usr/bin/python3
"""Holds the Harbor Siege section of docs/study.md to the game: harbor.py DANGERCLOSE [--short]

Each table must be what docs/study.py would write, and must bear out the claims under it. The short
form leaves out the table that bots play, which any change to them or to the generator may move.
"""
import os
import re
import runpy
import sys
from pathlib import Path

STUDY = runpy.run_path(str(Path(__file__).resolve().parents[2] / "docs" / "study.py"))

Check = tuple[bool, str]


def rows_of(table: str) -> list[list[str]]:
    return [line.split(" | ")[1:] for line in table.splitlines() if line.startswith("| ")][2:]


def number(cell: str) -> float:
    return float(re.findall(r"-?[\d.]+", cell)[0])


def claims_of_parts(text: str) -> list[Check]:
    hp, felled, broken = zip(*([number(cell) for cell in row] for row in rows_of(text)))
    none, table, bubble, warning, every = range(5)
    return [
        (felled[table] < min(felled[bubble], felled[warning]), "the table keeps the most standing"),
        (
            broken[none] > broken[bubble] == broken[table] == 0 and felled[bubble] == felled[none],
            "the bubble saves the revive and nobody else, and the table saves it too",
        ),
        (hp[warning] < min(hp[table], hp[bubble]), "the warning saves the most HP"),
        (felled[every] == 1, "one dies whatever is mended"),
    ]


def claims_of_staging(text: str) -> list[Check]:
    shipped, *others = rows_of(text)
    return [
        (all(number(row[-1]) < 50 for row in others), "less than half of the fall is left"),
        (all(number(half) == 100 for half in shipped[0].split("→")), "careful wins either half"),
        (number(shipped[1]) == 0, "no friendly breaks its revive"),
    ]


def main(program: str, *options: str) -> int:
    names = ["policies", "parts"] + ([] if "--short" in options else ["staging"])
    tables = {name: STUDY["SECTIONS"][name](os.path.abspath(program)) for name in names}
    page = STUDY["PAGE"].read_text(encoding="utf-8")
    checks = [(text in page, f"the table `{name}` is current") for name, text in tables.items()]
    checks += claims_of_parts(tables["parts"])
    checks += claims_of_staging(tables["staging"]) if "staging" in tables else []
    print(f"1..{len(checks)}")
    for count, (holds, claim) in enumerate(checks, 1):
        print(f"{'ok' if holds else 'not ok'} {count} - {claim}")
    return 0 if all(holds for holds, _ in checks) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
