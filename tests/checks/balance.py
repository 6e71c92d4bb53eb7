#!/usr/bin/python3
"""Holds Breakwater to its balance targets: balance.py DANGERCLOSE [--short] [SIMULATE-OPTION...]

The short form plays few seeds, so it lets each figure miss its bounds by its sampling error. It
leaves out the creatures and items never met, of which few games can say nothing.
"""
import json
import math
import os
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

Game = dict[str, Any]  # the line of JSON for one seed
Check = tuple[bool, str]

SHORT = "--short" in sys.argv
OPTIONS = [word for word in sys.argv[2:] if word != "--short"]
SEEDS = 40 if SHORT else 100
PLANNER_SEEDS = 14 if SHORT else 100
CLASSIC_SEEDS = 2 if SHORT else 20
STANDARD_ERRORS = 2.58 if SHORT else 0  # 99%, since many figures are judged at once

HEROES = ["grenadier", "medic", "apothecary"]
TOP_OF_LADDER = "tide_8"
# The most that each bot may win, as a share of what `careful` does.
LESSER_BOTS = {"lazy": 1 / 5, "saint": 1 / 2, "tactless": 1 / 2}
RARE_PERK = 10  # games, in fewer of which a perk has no win rate to speak of


class Figure(NamedTuple):
    value: float
    error: float  # standard


def simulate(seeds: int, *options: str) -> list[Game]:
    def play(seed: int) -> Game:
        command = [sys.argv[1], "simulate", "--json", "--games=1", f"--seed={seed}"]
        game: Game = json.loads(subprocess.check_output([*command, *options, *OPTIONS]))
        return game

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(play, range(1, seeds + 1)))


def rate(count: int, trials: int) -> Figure:
    """The error is Agresti and Coull's, which is not zero at none or at all."""
    middle = (count + 2) / (trials + 4)
    return Figure(count / max(trials, 1), math.sqrt(middle * (1 - middle) / (trials + 4)))


def win_rate(games: list[Game]) -> Figure:
    return rate(sum(game["wins"] for game in games), len(games))


def ratio(pairs: list[tuple[int, int]]) -> Figure:
    """Of two totals, given each game's part of both."""
    whole = sum(below for _, below in pairs)
    if not whole:
        return Figure(math.nan, math.inf)
    value, count = sum(above for above, _ in pairs) / whole, len(pairs)
    squares = sum((above - value * below) ** 2 for above, below in pairs)
    spread = math.sqrt(squares * count / (count - 1)) if count > 1 else math.inf
    return Figure(value, spread / whole)


def between(what: str, figure: Figure, low: float = 0, high: float = math.inf) -> Check:
    slack = STANDARD_ERRORS * figure.error if SHORT else 0
    met = slack == math.inf or low - slack <= figure.value <= high + slack
    allowed = f"{low:.2f} to {high:.2f}" + (f", give or take {slack:.2f}" if SHORT else "")
    return met, f"{what}: {figure.value:.2f}, of {allowed}"


def of_wins(planners: list[list[Game]], top: list[Game], careful: list[Game],
            lesser: list[list[Game]]) -> list[Check]:
    def beside(other: Figure, share: float) -> Figure:
        return Figure(other.value, math.hypot(other.error, share * usual.error))

    usual = win_rate(careful)
    one_more_win = 1 / PLANNER_SEEDS
    return [
        *(between(f"planner's wins as the {hero}", win_rate(games), 0.6, 0.9)
          for hero, games in zip(HEROES, planners)),
        between("planner's wins at the top of the ladder", win_rate(top), 0.05, 0.3),
        between("careful's wins", usual, 0.25, 0.6),
        between("planner's wins beside careful's", beside(win_rate(planners[0]), 1),
                usual.value + one_more_win / 2, 1),
        *(between(f"{bot}'s wins", beside(win_rate(games), share), high=share * usual.value)
          for (bot, share), games in zip(LESSER_BOTS.items(), lesser)),
    ]


def of_a_won_run(careful: list[Game]) -> list[Check]:
    def of(above: str, below: str) -> Figure:
        return ratio([(game[above], game[below]) for game in careful if game["wins"]])

    return [
        between("turns in a run that careful wins", of("turns", "wins"), high=450),
        between("kills in it", of("kills", "wins"), high=130),
        between("falls on its side", of("falls", "wins"), high=12),
        between("turns that are throws", of("throws", "turns"), 0.2, 1),
        between("turns that are waits", of("waits", "turns"), high=0.1),
        between("throws that hit its own side", of("throws_on_own", "throws"), 0.25, 0.6),
        between("fight turns with a clean throw", of("clean_throw_turns", "fight_turns"), 0.5, 1),
    ]


def of_grenades(careful: list[Game]) -> Check:
    thrown: Counter[str] = sum((Counter(game["throws_of"]) for game in careful), Counter())
    most = thrown.most_common(1)[0][0]
    share = ratio([(game["throws_of"].get(most, 0), game["throws"]) for game in careful])
    return between(f"throws of {most}, the most thrown", share, high=0.35)


def of_perks(planners: list[list[Game]]) -> list[Check]:
    """Each run is set against its own hero's rate. Whoever lives longer collects more, so this
    overstates what a perk is worth."""
    runs = [(game, win_rate(games).value) for games in planners for game in games]
    shares, gains = {}, {}
    for perk in sorted({perk for game, _ in runs for perk in game["games_with"]}):
        had = [(game["wins"], usual) for game, usual in runs if perk in game["games_with"]]
        wins = sum(won for won, _ in had)
        shares[perk] = rate(wins, sum(game["wins"] for game, _ in runs))
        if len(had) >= RARE_PERK or SHORT:
            gain = sum(won - usual for won, usual in had) / len(had)
            gains[perk] = Figure(gain, rate(wins, len(had)).error)

    def surest(figures: dict[str, Figure]) -> str:
        return max(figures, key=lambda k: figures[k].value - STANDARD_ERRORS * figures[k].error)

    commonest, strongest = surest(shares), surest(gains)
    return [
        between(f"wins with {commonest}, the commonest perk", shares[commonest], high=0.5),
        between(f"win rate gained with {strongest}, the most", gains[strongest], -1, 0.2),
    ]


def all_is_met(games: list[Game], field: str, kind: str) -> Check:
    unmet = set.intersection(*(set(game[field][kind]) for game in games))
    return not unmet, f"{kind} never met: {', '.join(sorted(unmet)) or 'none'}"


def none_stall(games: list[Game]) -> Check:
    stalled = [f"{g['bot']} in {g['campaign']}, seed {g['seed']}" for g in games if g["turn_limit"]]
    return not stalled, f"runs that stall: {'; '.join(stalled) or 'none'}"


def main() -> int:
    planners = [simulate(PLANNER_SEEDS, "--bot=planner", f"--hero={hero}", "--audit")
                for hero in HEROES]
    top = simulate(PLANNER_SEEDS, "--bot=planner", f"--difficulty={TOP_OF_LADDER}", "--audit")
    careful = simulate(SEEDS, "--audit")
    lesser = [simulate(SEEDS, f"--bot={bot}") for bot in LESSER_BOTS]
    audited = sum(planners, top + careful)
    checks = [
        *of_wins(planners, top, careful, lesser),
        *of_a_won_run(careful),
        none_stall(sum(lesser, audited) + simulate(CLASSIC_SEEDS, "--campaign=classic")),
        of_grenades(careful),
        *of_perks(planners),
        all_is_met(audited, "never_met", "statuses"),
        *(all_is_met(audited, "never_met_in_use", kind) for kind in ("creatures", "items")
          if not SHORT),
    ]
    print(f"1..{len(checks)}")
    for number, (met, sentence) in enumerate(checks, 1):
        print(f"{'ok' if met else 'not ok'} {number} - {sentence}")
    return 0 if all(met for met, _ in checks) else 1


if __name__ == "__main__":
    sys.exit(main())
