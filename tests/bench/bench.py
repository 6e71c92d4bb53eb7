#!/usr/bin/env python3
"""Prints the figures of docs/performance.md beside their targets. `make bench` runs it.

The arguments name the parts to run: terminal, turn, library, scaling, jobs.
Needs Linux, and Debian's nethack-console, valgrind and time.
"""
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Callable, NamedTuple

GAME = "./dangerclose"
LIBRARY = "tests/bench/library"
NETHACK = "/usr/games/nethack-console"
NETHACK_FILES = Path("/usr/lib/games/nethack")
TIME = "/usr/bin/time"
HERE = Path(__file__).parent
ROUNDS = 7
WALK = "h l j k s"

Figures = dict[str, float]


class Sitting(NamedTuple):
    command: list[str]
    keys: str
    count: int
    setup: str = ""
    resumes: bool = False


SITTINGS = {
    "nethack": Sitting(
        [NETHACK, "-u", "bench-Val-Hum-Fem-Law"], WALK, 40, setup=r"\x1b \x1b"
    ),
    "walking": Sitting([GAME, "new", "--seed", "1", "--no-animation"], WALK, 40),
    "exploring": Sitting([GAME, "new", "--seed", "1", "--no-animation"], "h h h h l l l l", 16),
    "fighting": Sitting([GAME, "continue", "--no-animation"], WALK, 10, resumes=True),
    "aiming": Sitting([GAME, "continue", "--no-animation"], "h l j k", 40, "t a", resumes=True),
    "animated": Sitting([GAME, "range", str(HERE / "ailing.play")], "s", 1),
}


def output(*command: object, **variables: str) -> subprocess.CompletedProcess[str]:
    words = [str(word) for word in command]
    done = subprocess.run(words, capture_output=True, text=True, env=os.environ | variables)
    if done.returncode:
        sys.exit(f"bench: {' '.join(words)} failed:\n{done.stdout[-2000:]}{done.stderr}")
    return done


def report(what: str, figure: str, target: str, met: bool, peer: str = "") -> None:
    print(f"{what:<42}{figure:>12}{peer:>10}  {target:<16}{'' if met else 'MISSED'}".rstrip(), flush=True)


def at_most(what: str, value: float, most: float, unit: str = "", peer: str = "") -> None:
    shown = f"{value:,.0f}" if isinstance(value, int) else f"{value:.2f}"
    report(what, shown + unit, f"<= {most:,}{unit}", value <= most, peer)


def make_playground(path: Path) -> str:
    """NetHack is killed after each sitting, and in its own playground the leavings would pile up."""
    path.mkdir()
    for file in NETHACK_FILES.iterdir():
        (path / file.name).symlink_to(file)
    for name in "perm", "record":
        (path / name).touch()
    return str(path)


def sit(sitting: Sitting, scratch: Path) -> Figures:
    home = Path(tempfile.mkdtemp(dir=scratch))
    if sitting.resumes:
        shutil.copytree(scratch / "busiest", home, dirs_exist_ok=True)
    done = output(
        sys.executable, HERE / "ptybench.py", "--keys", sitting.keys, "--setup", sitting.setup,
        "--count", sitting.count, "--limit", 2, "--", *sitting.command,
        XDG_DATA_HOME=str(home), XDG_CONFIG_HOME=str(home), LC_ALL="C.UTF-8",
        NETHACKDIR=make_playground(home / "nethack"),
        NETHACKOPTIONS="time,color,pettype:none,!legacy,!news",
    )
    return json.loads(done.stdout)


def terminal(scratch: Path) -> None:
    """The programs take turns, so that a change in the machine's load falls on all alike."""
    output("tests/bench/busiest", "dangerclose-data", "sea_wall", XDG_DATA_HOME=str(scratch / "busiest"))
    rounds = [{name: sit(each, scratch) for name, each in SITTINGS.items()} for _ in range(ROUNDS)]

    def figure(sitting: str, name: str) -> float:
        return median(each[sitting][name] for each in rounds)

    def compare(what: str, sitting: str, name: str, unit: str, times: float) -> None:
        own, peer = figure(sitting, name), figure("nethack", name)
        report(what, f"{own:.2f}{unit}", f"{own / peer:.2f}x <= {times}x", own <= peer * times, f"{peer:.2f}{unit}")

    compare("Key to last byte, walking", "walking", "latency_median_ms", " ms", 1.1)
    compare("  in the Sea Wall's busiest fight", "fighting", "latency_median_ms", " ms", 2)
    compare("  aiming there", "aiming", "latency_median_ms", " ms", 2)
    compare("Start to first map", "walking", "startup_ms", " ms", 1.5)
    compare("Peak RSS", "walking", "peak_rss_mib", " MiB", 1)
    at_most("Bytes a key, walking", figure("walking", "bytes_per_key_median"), 150,
            peer=str(figure("nethack", "bytes_per_key_median")))
    report("  pacing four steps each way", str(figure("exploring", "bytes_per_key_median")), "", True)
    at_most("Idle: wake-ups", figure("walking", "idle_wake_ups"), 0)
    at_most("Idle: bytes", figure("walking", "idle_bytes"), 0)
    if not figure("animated", "idle_bytes"):
        sys.exit("bench: no overlay moved")
    at_most("Idle with overlays animating: CPU", float(figure("animated", "idle_cpu_percent")), 1, "%")


def instructions(*command: object) -> int:
    done = output("valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null", *command)
    return sum(int(count.replace(",", "")) for count in re.findall(r"I +refs: +([\d,]+)", done.stderr))


def instructions_each(*command: object, count: int = 10_000) -> int:
    """Of one repetition: the difference between two runs leaves out the setting up."""
    return round((instructions(*command, 2 * count) - instructions(*command, count)) / count)


def turn(_: Path) -> None:
    command = (GAME, "simulate", "--bot", "careful", "--games", 10, "--json")
    turns = json.loads(output(*command).stdout)["turns"]
    at_most("Instructions a turn, careful bot", instructions(*command) // turns, 100_000)


def library(_: Path) -> None:
    at_most("Instructions a plain hit", instructions_each(LIBRARY, "hits"), 600)
    at_most("Allocations once warm", int(output(LIBRARY, "hits", 10_000).stdout), 0)
    few, many = (instructions_each(LIBRARY, "advance", actors) for actors in (10, 100_000))
    report("Idle dc_advance, 10 and 100,000 actors", f"{few}, {many}", "the same", many <= few)


def peak_kib(*command: object) -> int:
    return int(output(TIME, "--format=%M", *command).stderr.split()[-1])


def scaling(scratch: Path) -> None:
    def script(lines: list[str]) -> tuple[object, ...]:
        path = scratch / "scaling.play"
        path.write_text("\n".join(["scenario scaling", *lines, "expect you hp 100", ""]))
        return GAME, "run", path

    def crowd(count: int) -> list[str]:
        return [f"actor a{number} side=hostile" for number in range(count)]

    def blows(count: int) -> list[str]:
        return crowd(1) + ["hit you a0 kind=direct amount=1", "heal a0 a0 amount=1"] * (count // 2)

    loads: list[tuple[str, int, Callable[[int], tuple[object, ...]]]] = [
        ("actors", 10_000, lambda count: (LIBRARY, "actors", count)),
        ("statuses", 10_000, lambda count: (LIBRARY, "statuses", count)),
        ("script lines", 10_000, lambda count: script(blows(count))),
        ("save size", 100, lambda count: script(crowd(count) + ["reload"] * 10)),
    ]
    for name, count, command in loads:
        for what, measure in ("instructions", instructions), ("memory", peak_kib):
            small, large = (measure(*command(size)) for size in (count, 10 * count))
            at_most(f"Ten times the {name}: {what}", large / small, 12, "x")


def jobs(_: Path) -> None:
    def seconds(count: int) -> float:
        started = time.perf_counter()
        output(GAME, "simulate", "--games", 100, "--jobs", count, "--json")
        return time.perf_counter() - started

    gain = median(seconds(1) / seconds(2) for _ in range(3))
    report("simulate --jobs 2 against --jobs 1", f"{gain:.2f}x", ">= 1.8x", gain >= 1.8)


def main() -> None:
    parts = {part.__name__: part for part in (terminal, turn, library, scaling, jobs)}
    chosen = sys.argv[1:] or list(parts)
    if not set(chosen) <= set(parts) or not all(map(shutil.which, (NETHACK, "valgrind", TIME))):
        sys.exit(__doc__)
    print(f"{'':<42}{'Danger Close':>12}{'NetHack':>10}  Target")
    with tempfile.TemporaryDirectory() as scratch:
        for name in chosen:
            parts[name](Path(scratch))


if __name__ == "__main__":
    main()
