#!/usr/bin/env python3
"""Prints the table of docs/performance.md, and then how it compares with the targets.

`make bench` runs it. The arguments name the parts to run: terminal, turn, library, scaling, jobs.
Needs Linux, and Debian's nethack-console, valgrind and time. Exits 1 if a target is missed.
"""
import json
import math
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import NamedTuple

from program import Answer, Program

GAME = "./dangerclose"
DATA = "dangerclose-data"
LIBRARY = "tests/bench/library"
NETHACK = "/usr/games/nethack-console"
NETHACK_FILES = Path("/usr/lib/games/nethack")
TIME = "/usr/bin/time"
HERE = Path(__file__).parent
ROUNDS = 7
SEEDS = range(1, 51)
WALK = "hljks"
IDLE_SECONDS = 2


class Row(NamedTuple):
    what: str
    value: float
    form: str = "{:,.0f}"
    nethack: float | None = None
    most: float | None = None  # the target: for the ratio to NetHack, if there is one

    def judged(self) -> float:
        return self.value / self.nethack if self.nethack else self.value


class Sitting(NamedTuple):
    command: list[str]
    keys: str  # pressed in a cycle
    presses: int
    setup: str = ""  # keys that are pressed first, and not measured
    fight_of: str = ""  # the campaign whose busiest fight it continues


class Measured(NamedTuple):
    start: Answer
    answers: list[Answer]  # to the keys that drew something
    peak_mib: float


class Campaign(NamedTuple):
    seed: int
    keys: list[str]
    turns: int


def new_game(seed: int) -> list[str]:
    return [GAME, "new", "--seed", str(seed), "--no-animation"]


CONTINUE = [GAME, "continue", "--no-animation"]
SITTINGS = {
    "nethack": Sitting([NETHACK, "-u", "bench-Val-Hum-Fem-Law"], WALK, 150, setup="  "),
    "starting": Sitting(new_game(1), WALK, 2),
    "walking": Sitting([*new_game(1), "--campaign=classic"], WALK, 40),
    "fighting": Sitting(CONTINUE, "shlj", 4, fight_of="breakwater"),
    "classic": Sitting(CONTINUE, WALK, 10, fight_of="classic"),
    "aiming": Sitting(CONTINUE, "hljk", 40, setup="1", fight_of="breakwater"),
}


def output(*command: object, **variables: str) -> subprocess.CompletedProcess[str]:
    words = [str(word) for word in command]
    done = subprocess.run(words, capture_output=True, text=True, env=os.environ | variables)
    if done.returncode:
        sys.exit(f"bench: {' '.join(words)} failed:\n{done.stdout[-2000:]}{done.stderr}")
    return done


def launch(command: list[str], home: Path) -> Program:
    """NetHack gets a playground of its own, because it leaves lock files when it is killed."""
    playground = home / "nethack"
    playground.mkdir(parents=True)
    for file in NETHACK_FILES.iterdir():
        (playground / file.name).symlink_to(file)
    for name in "perm", "record":
        (playground / name).touch()
    return Program(command, {
        "XDG_DATA_HOME": str(home), "XDG_CONFIG_HOME": str(home), "LC_ALL": "C.UTF-8",
        "NETHACKDIR": str(playground), "NETHACKOPTIONS": "time,color,pettype:none,!legacy,!news",
    })


def press_all(program: Program, keys: Iterable[str]) -> list[Answer]:
    return [answer for answer in map(program.press, keys) if answer.size]


def sit(sitting: Sitting, scratch: Path) -> Measured:
    home = Path(tempfile.mkdtemp(dir=scratch))
    if sitting.fight_of:
        shutil.copytree(scratch / sitting.fight_of, home, dirs_exist_ok=True)
    with launch(sitting.command, home) as program:
        press_all(program, sitting.setup)
        answers = press_all(program, islice(cycle(sitting.keys), sitting.presses))
        return Measured(program.start, answers, program.peak_mib())


def find_campaign() -> Campaign:
    """The first run that the careful bot wins at the keyboard."""
    for seed in SEEDS:
        run = json.loads(output("tests/bench/typist", DATA, seed).stdout)
        if run["untyped"] > run["commands"] / 50:
            sys.exit(f"bench: typist found no keys for {run['untyped']} commands of seed {seed}")
        if run["won"]:
            return Campaign(seed, run["keys"], run["turns"])
    sys.exit(f"bench: the bot wins with no seed up to {SEEDS[-1]}")


def check_finished(campaign: Campaign, home: Path) -> None:
    path = home / "dangerclose/scores.json"
    scores = json.loads(path.read_text())["table"]["scores"] if path.exists() else []
    if [(score["outcome"], score["turns"]) for score in scores] != [("won", campaign.turns)]:
        sys.exit("bench: the campaign's keys played a different run in the real program")


def slowest_percent(values: Iterable[float]) -> float:
    """The 99th percentile, by nearest rank."""
    ordered = sorted(values)
    return ordered[math.ceil(0.99 * len(ordered)) - 1]


def keys_beside_nethack(scratch: Path) -> Iterator[Row]:
    """Each round holds every sitting and a part of the campaign, so all meet the same load."""
    for name in "breakwater", "classic":
        output("tests/bench/busiest", DATA, name, "sea_wall", XDG_DATA_HOME=str(scratch / name))
    campaign = find_campaign()
    share = math.ceil(len(campaign.keys) / ROUNDS)
    rounds: list[dict[str, Measured]] = []
    whole: list[Answer] = []
    with launch(new_game(campaign.seed), scratch / "campaign") as program:
        for first in range(0, len(campaign.keys), share):
            rounds.append({name: sit(each, scratch) for name, each in SITTINGS.items()})
            whole += press_all(program, campaign.keys[first:first + share])
    check_finished(campaign, scratch / "campaign")

    def compare(what: str, sitting: str, figure: Callable[[Measured], float], form: str,
                most: float | None = None) -> Row:
        own, peer = (median(figure(each[name]) for each in rounds) for name in (sitting, "nethack"))
        return Row(what, own, form, peer, most)

    def latency(measured: Measured) -> float:
        return median(answer.latency for answer in measured.answers)

    def size(measured: Measured) -> float:
        return median(answer.size for answer in measured.answers)

    ms = "{:.2f} ms"
    nethack = [answer for each in rounds for answer in each["nethack"].answers]
    yield compare("A key, walking", "walking", latency, ms, 1.4)
    yield compare("A key on the fullest board", "fighting", latency, ms, 2.5)
    yield compare("A key while aiming there", "aiming", latency, ms, 2.5)
    yield compare("A key in classic's busiest fight", "classic", latency, ms, 2.5)
    yield Row("Slowest 1% of a campaign's keys", slowest_percent(a.latency for a in whole), ms,
              slowest_percent(a.latency for a in nethack), 5)
    yield Row("The same in CPU time, with the saves", slowest_percent(a.cpu for a in whole), ms,
              slowest_percent(a.cpu for a in nethack))
    yield Row("Keys in that campaign", len(whole))
    yield compare("Start to first map", "starting", lambda each: each.start.latency, ms, 2.5)
    yield compare("Peak RSS", "starting", lambda each: each.peak_mib, "{:.2f} MiB", 1.25)
    yield compare("Bytes a key, walking", "walking", size, "{:.0f}")


def terminal(scratch: Path) -> Iterator[Row]:
    yield from keys_beside_nethack(scratch)
    with launch(new_game(1), scratch / "still") as program:
        still = program.idle(IDLE_SECONDS)
    with launch([GAME, "range", str(HERE / "ailing.play")], scratch / "animated") as program:
        program.press("s")
        animated = program.idle(IDLE_SECONDS)
    if not animated.size:
        sys.exit("bench: no overlay moved")
    yield Row("Idle: wake-ups", still.wake_ups, most=0)
    yield Row("Idle: bytes", still.size, most=0)
    yield Row("Idle with overlays animating: CPU", animated.cpu_percent, "{:.2f}%")


def instructions(*command: object) -> int:
    done = output("valgrind", "--tool=cachegrind", "--cache-sim=no",
                  "--cachegrind-out-file=/dev/null", *command)
    counts = re.findall(r"I +refs: +([\d,]+)", done.stderr)
    return sum(int(count.replace(",", "")) for count in counts)


def instructions_each(*command: object, count: int = 10_000) -> int:
    """Of one repetition: the difference between two runs leaves out the setting up."""
    return round((instructions(*command, 2 * count) - instructions(*command, count)) / count)


def instructions_in(function: str, *command: object) -> tuple[int, str]:
    """Of all the calls of one function; and what the command printed."""
    done = output("valgrind", "--tool=callgrind", f"--toggle-collect={function}",
                  "--callgrind-out-file=/dev/null", *command)
    return int(re.findall(r"Collected : (\d+)", done.stderr)[0]), done.stdout


def turn(_: Path) -> Iterator[Row]:
    for campaign, games in ("breakwater", 5), ("classic", 1):
        count, line = instructions_in("command_play", GAME, "simulate", "--campaign", campaign,
                                      "--games", games, "--json")
        yield Row(f"Instructions a turn without the bot, {campaign}",
                  count / json.loads(line)["turns"], most=150_000)
    yield Row("Instructions a frag's forecast, full board",
              instructions_each("tests/bench/forecast", DATA, count=100))


def library(_: Path) -> Iterator[Row]:
    yield Row("Instructions a plain hit", instructions_each(LIBRARY, "hits"), most=800)
    yield Row("Allocations once warm", int(output(LIBRARY, "hits", 10_000).stdout), most=0)
    yield Row("Instructions to copy a world of 14 actors", instructions_each(LIBRARY, "copies", 14))
    few, many = (instructions_each(LIBRARY, "advance", actors) for actors in (10, 100_000))
    yield Row("Instructions an idle dc_advance, 10 actors", few)
    yield Row("The same with 100,000 actors", many, most=few)
    for actors in 200, 20_000:
        size = int(output(LIBRARY, "news", actors, 100).stdout)
        yield Row(f"Bytes to tell a client of a hit, {actors:,} actors", size, most=300)
    few, many = (instructions_each(LIBRARY, "news", actors, count=1000) for actors in (200, 20_000))
    yield Row("Instructions for that, 200 actors", few)
    yield Row("The same with 20,000 actors", many, most=1.01 * few)


def peak_kib(*command: object) -> int:
    return int(output(TIME, "--format=%M", *command).stderr.split()[-1])


def field(count: int) -> list[str]:
    """So many creatures, you included, one to every three tiles of a square map."""
    side = math.ceil(math.sqrt(3 * count))
    places = (divmod(3 * number, side) for number in range(1, count))
    return ["map", *["." * side] * side, "end", "actor you at=0,0 hp=100000",
            *(f"actor a{x}_{y} kind=drowned at={x},{y}" for y, x in places)]


def scaling(scratch: Path) -> Iterator[Row]:
    def script(lines: list[str]) -> tuple[object, ...]:
        path = scratch / "scaling.play"
        path.write_text("\n".join(["scenario scaling", *lines, "expect you state=up", ""]))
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

    def each(line: str) -> Callable[[int], tuple[object, ...]]:
        return lambda count: script(crowd(count) + [line.format(n) for n in range(count)])

    loads += [(f"`{verb}` lines", 1000, each(f"{verb} a{{}} {rest}"))
              for verb, rest in (("give", "musket"), ("join", "ally"), ("remove", ""))]
    loads += [
        ("`loot` lines", 1000, lambda count: script(
            [f"loot frag {n % 100},{n // 100}" for n in range(count)])),
        ("`expect KIND.N`", 1000, lambda count: script(
            field(count) + [f"expect drowned.{n} state=up" for n in range(1, count)])),
        ("creatures, ten turns", 2000, lambda count: script(field(count) + ["wait 10"])),
    ]
    for name, count, command in loads:
        for what, measure in ("instructions", instructions), ("memory", peak_kib):
            small, large = (measure(*command(size)) for size in (count, 10 * count))
            yield Row(f"Ten times the {name}: {what}", large / small, "{:.2f}x", most=15)


def jobs(_: Path) -> Iterator[Row]:
    def seconds(count: int, *options: object) -> float:
        started = time.perf_counter()
        output(GAME, "simulate", "--jobs", count, "--json", *options)
        return time.perf_counter() - started

    gain = median(seconds(1, "--games=50") / seconds(2, "--games=50") for _ in range(3))
    yield Row("Speed of simulate with --jobs 2", gain, "{:.2f}x")
    yield Row("100 runs of planner with --jobs 2", seconds(2, "--bot=planner", "--games=100"),
              "{:,.0f} s", most=20 * 60)


def print_line(what: str, own: str, peer: str = "", ratio: str = "") -> None:
    print(f"{what:<48}{own:>12}{peer:>10}{ratio:>8}".rstrip(), flush=True)


def print_row(row: Row) -> None:
    beside = (row.form.format(row.nethack), f"{row.judged():.2f}x") if row.nethack else ()
    print_line(row.what, row.form.format(row.value), *beside)


def print_targets(rows: list[Row]) -> bool:
    """Returns whether all are met."""
    all_met = True
    print()
    print_line("Targets", "Measured", "At most")
    for row in rows:
        if row.most is not None:
            form, met = "{:.2f}x" if row.nethack else row.form, row.judged() <= row.most
            print_line(row.what, form.format(row.judged()), form.format(row.most),
                       "met" if met else "MISSED")
            all_met &= met
    return all_met


def main() -> None:
    parts = {part.__name__: part for part in (terminal, turn, library, scaling, jobs)}
    chosen = sys.argv[1:] or list(parts)
    if not set(chosen) <= set(parts) or not all(map(shutil.which, (NETHACK, "valgrind", TIME))):
        sys.exit(__doc__)
    rows = []
    print_line("", "Danger Close", "NetHack", "Ratio")
    with tempfile.TemporaryDirectory() as scratch:
        for name in chosen:
            for row in parts[name](Path(scratch)):
                print_row(row)
                rows.append(row)
    sys.exit(not print_targets(rows))


if __name__ == "__main__":
    main()
