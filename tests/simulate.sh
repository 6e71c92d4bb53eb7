#!/usr/bin/env bash
# dangerclose simulate, from the command line.
# shellcheck source=tests/tap.sh
. "$(dirname "$0")/tap.sh"

simulate() { "$DANGERCLOSE" simulate "$@"; }

# holds EXPRESSION: a Python expression about `lines`, the JSON objects on standard input.
holds() {
    python3 -c "import json, sys
lines = [json.loads(line) for line in sys.stdin]
assert ($1), lines"
}

refuses() {
    local status=0
    simulate "${@:2}" >"$scratch/out" 2>"$scratch/error" || status=$?
    ((status == 2))
    grep -F -- "$1" "$scratch/error"
    none <"$scratch/out"
}

ignores_jobs() {
    local study=(--games 5 --bot 'careful,random' --mode 'siege,full' --max-turns 250 "$@")
    simulate "${study[@]}" --jobs 1 >"$scratch/one"
    simulate "${study[@]}" --jobs 3 | cmp - "$scratch/one"
}

names_each_trial() {
    simulate --games 2 --seed 7 --bot careful,no-grenades --mode off,full --max-turns 20 --json |
        holds '[(x["bot"], x["mode"], x["seed"], x["games"]) for x in lines] ==
            [(bot, mode, "7", 2) for bot in ("careful", "no-grenades") for mode in ("off", "full")]'
}

counts_the_limit_apart() {
    simulate --games 3 --max-turns 5 --json |
        holds '[lines[0][key] for key in ("wins", "turn_limit", "turns")] == [0, 3, 15]
            and sum(lines[0]["lost_in"].values()) == 0'
}

adds_up() {
    for range in '1 4' '1 3' '4 1'; do
        simulate --seed "${range% *}" --games "${range#* }" --bot reckless --json
    done | holds 'all(lines[0][key] == lines[1][key] + lines[2][key] for key in lines[0]["intervals"])
        and lines[0]["wins"] + sum(lines[0]["lost_in"].values()) == 4'
}

# Wilson's upper bound for none in 10 is 27.75%. For a mean of two, t is 12.706.
gives_known_intervals() {
    simulate --games 10 --max-turns 1 --json |
        holds '[round(x, 4) for x in lines[0]["intervals"]["wins"]] == [0, 0.2775]'
    for range in '1 2' '1 1' '2 1'; do
        simulate --seed "${range% *}" --games "${range#* }" --json
    done | holds 'abs(lines[0]["intervals"]["turns"][1] - lines[0]["turns"] / 2
        - 12.706 * abs(lines[1]["turns"] - lines[2]["turns"]) / 2) < 0.1'
}

compares_seed_for_seed() {
    simulate --games 12 --bot reckless --mode off,off,full --max-turns 200 --json |
        holds '"differences" not in lines[0] and lines[0]["team_damage"] == 0
            and all(gap == [0, 0] for gap in lines[1]["differences"].values())
            and lines[2]["differences"]["team_damage"][0] > 0'
}

draws_charts() {
    simulate --games 12 --bot reckless --mode off --rules default --max-turns 200 >"$scratch/out"
    grep -x 'Team damage a game: none' "$scratch/out"
    simulate --games 12 --bot reckless --mode off,full --max-turns 200 --audit >"$scratch/out"
    grep -A2 -x 'Team damage a game' "$scratch/out" | grep 'reckless full |##.* more$'
    awk 'length > 79' "$scratch/out" | none
}

compares_rules_files() {
    simulate --campaign classic --games 1 --max-turns 5 --rules harbor-before --rules default --json |
        holds '[x["mode"] for x in lines] == ["harbor-before", "siege"]'
}

never_throws() {
    simulate --games 3 --bot careful,no-grenades --json |
        holds 'lines[0]["throws"] > 0 and lines[1]["throws"] == 0'
}

audit_changes_nothing() {
    { simulate --games 2 --json && simulate --games 2 --json --audit; } |
        holds 'lines[0].items() <= lines[1].items()
            and 0 < lines[1]["dilemma_turns"] < lines[1]["throw_turns"]
            and "drowned" not in lines[1]["never_met"]["creatures"]'
}

records() {
    simulate --games 2 --bot reckless,random --rules default --rules stendhal --max-turns 150 \
        --jobs 2 --record "$scratch/new/games"
    [[ $("$DANGERCLOSE" run "$scratch"/new/games/*.play | grep -c '^ok') == 8 ]]
}

# The Cisterns' standing orders change both the mode and a setting.
records_from_under_orders() {
    echo 'campaigns: {wet: {like: breakwater, with: {campaign: {districts: [cisterns, quays]}}}}' >"$scratch/wet.yaml"
    echo 'settings: {revive_hp: 40%}' >"$scratch/mine.yaml"
    simulate --mod "$scratch/wet.yaml" --campaign wet --games 1 --record "$scratch/wet" \
        --rules default --rules "$scratch/mine.yaml" "$@"
    "$DANGERCLOSE" run "$scratch"/wet/*.play
}

counts_boards_apart() {
    "$DANGERCLOSE" simulate --mod "$(dirname "$0")/scenarios/yards.yaml" --campaign twins --games 1 |
        awk '$1 == "twins" && $3 == 1 { boards++ } END { exit boards != 2 }'
}

touch "$scratch/file"
check 'the table does not depend on --jobs' ignores_jobs
check 'nor does the JSON, or the audit' ignores_jobs --json --audit
check 'JSON has a line for each bot and mode' names_each_trial
check 'a game that reaches the turn limit is a loss, counted apart' counts_the_limit_apart
check 'ranges of seeds add up to the whole study' adds_up
check 'intervals agree with the textbook' gives_known_intervals
check 'policies are compared seed for seed' compares_seed_for_seed
check 'charts mark clear differences, and fit 80 columns' draws_charts
check 'each rules file is a policy of its own' compares_rules_files
check 'boards with one label are counted apart' counts_boards_apart
check 'no-grenades never throws' never_throws
check 'the audit changes no result' audit_changes_nothing
check 'every recording plays back' records
check 'so does one that begins under standing orders' records_from_under_orders
check 'and one whose own mode overrules them' records_from_under_orders --mode full
check 'an unknown bot is refused with the nearest' refuses careful --bot carefull
check 'an unknown mode is refused with the nearest' refuses siege --mode seige
check 'a seed range that overflows is refused' refuses seed --seed 18446744073709551615 --games 2
check 'a recording that cannot be written is an error' refuses file --record "$scratch/file/games"
finish
