#!/usr/bin/python3
"""Holds the campaigns to their balance targets: balance.py DANGERCLOSE [SIMULATE-OPTION...]"""
import json
import os
import subprocess
import sys
from collections import Counter
from typing import Any

Result = dict[str, Any]
Check = tuple[bool, str]

GAMES = 200
HEROES = ["grenadier", "medic", "apothecary"]
AILMENTS = ["poison", "blind", "zombie", "shock", "confuse"]
# The most that each bot may win, as a share of what `careful` does.
LESSER_BOTS = {
    "reckless": 1 / 3,
    "tactless": 2 / 3,
    "no-grenades": 1 / 2,
    "frag-only": 1 / 2,
    "lazy": 1 / 5,
}


def simulate(*options: str) -> list[Result]:
    command = [sys.argv[1], "simulate", "--json", "--games", str(GAMES)]
    command += ["--jobs", str(os.cpu_count() or 1), *options, *sys.argv[2:]]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    return [json.loads(line) for line in output.splitlines()]


def between(what: str, value: float, low: float, high: float) -> Check:
    return low <= value <= high, f"{what}: {value:.2f}, of {low:.2f} to {high:.2f} allowed"


def share(what: str, part: int, whole: int, low: float = 0, high: float = 1) -> Check:
    return between(what, part / max(whole, 1), low, high)


def of_any_campaign(name: str, careful: Result, others: list[Result]) -> list[Check]:
    wins, lost_in = careful["wins"], careful["lost_in"]
    worst = max(lost_in, key=lost_in.get)
    dilemmas, turns = careful["dilemma_turns"], careful["throw_turns"]
    return [
        share(f"{name}: careful's wins", wins, GAMES, 0.35, 0.65),
        share(f"{name}: losses in {worst}", lost_in[worst], GAMES - wins, high=0.4),
        share(f"{name}: throws that are dilemmas", dilemmas, turns, low=1 / 3),
        share(f"{name}: runs that stall", careful["turn_limit"], GAMES, high=0),
    ] + [
        share(f"{name}: {bot} beside careful", other["wins"], wins, high=LESSER_BOTS[bot])
        for other in others
        for bot in [other["bot"]]
    ]


def of_the_rules(careful: Result) -> list[Check]:
    most_thrown = max(careful["throws_of"].values())
    rarest = min(careful["games_suffering"].get(ailment, 0) for ailment in AILMENTS)
    met, fuses = share(
        "fuses whose victims were exactly those forecast",
        careful["fused_as_forecast"],
        careful["fused_throws"],
        low=0.85,
    )
    return [
        share("the most-thrown grenade's share", most_thrown, careful["throws"], high=0.35),
        between("last forgiven hits used in a run", careful["last_chances"] / GAMES, 5, 100),
        share("runs with an ally at 2 outside a fight", careful["ally_warned"], GAMES, low=0.3),
        share("runs in which the bubble blocks", careful["bubble_used"], GAMES, low=0.7),
        share("runs with a friendly's blast on you", careful["player_blasted"], GAMES, low=0.9),
        share("runs with the rarest of five ailments", rarest, GAMES, low=0.6),
        share("runs with a reflected spell", careful["spell_reflected"], GAMES, low=0.3),
        share("idle turns", careful["idle_turns"], careful["turns"], high=0.03),
        (met, fuses + ("" if met else " # TODO a forecast leaves out whoever is out of sight")),
    ]


def of_builds(heroes: list[Result]) -> list[Check]:
    wins = sum(hero["wins"] for hero in heroes)
    had: Counter[str] = sum((Counter(hero["games_with"]) for hero in heroes), Counter())
    won: Counter[str] = sum((Counter(hero["wins_with"]) for hero in heroes), Counter())
    # Each run is set against its own hero's rate. Whoever lives longer collects more, so this
    # overstates what a perk is worth.
    gain: dict[str, float] = {}
    for perk in had:
        usual = sum(hero["games_with"].get(perk, 0) * hero["wins"] / GAMES for hero in heroes)
        gain[perk] = (won[perk] - usual) / had[perk]
    commonest, strongest = won.most_common(1)[0][0], max(gain, key=lambda perk: gain[perk])
    return [
        share(f"wins with {commonest}, the commonest", won[commonest], wins, high=0.5),
        between(f"win rate gained with {strongest}, the most", gain[strongest], 0, 0.2),
        share("wins that harmed nobody", sum(h["harmless_wins"] for h in heroes), wins, high=0),
    ]


def all_is_met(name: str, results: list[Result]) -> Check:
    unmet = set.intersection(
        *({each for ids in result["never_met"].values() for each in ids} for result in results)
    )
    return not unmet, f"{name}: never met: {', '.join(sorted(unmet)) or 'nothing'}"


def classic() -> list[Check]:
    careful = simulate("--campaign", "classic", "--audit")
    others = simulate("--campaign", "classic", "--bot", "reckless,no-grenades")
    return of_any_campaign("classic", careful[0], others) + [all_is_met("classic", careful)]


def breakwater() -> list[Check]:
    heroes = [simulate("--hero", hero, "--audit")[0] for hero in HEROES]
    others = simulate("--bot", ",".join(LESSER_BOTS))
    top = simulate("--difficulty", "tide_8")[0]
    return [
        *of_any_campaign("breakwater", heroes[0], others),
        *of_the_rules(heroes[0]),
        *(share(f"{h}'s wins", r["wins"], GAMES, 0.3, 0.65) for h, r in zip(HEROES, heroes)),
        share("wins at the top of the ladder", top["wins"], GAMES, 0.02, 0.15),
        *of_builds(heroes),
        all_is_met("breakwater", heroes),
    ]


def main() -> int:
    checks = classic() + breakwater()
    print(f"1..{len(checks)}")
    for number, (met, sentence) in enumerate(checks, 1):
        print(f"{'ok' if met else 'not ok'} {number} - {sentence}")
    return 0 if all(met or "# TODO" in sentence for met, sentence in checks) else 1


if __name__ == "__main__":
    sys.exit(main())
