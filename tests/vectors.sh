#!/usr/bin/env bash
# `dangerclose vectors`. python/tests runs the shipped vectors against the library.
# shellcheck source=tap.sh
source "$(dirname "$0")/tap.sh"
cd "$scratch" || exit

# export_as STATUS ARGUMENT...: exports standard input to `out` and `notes`, and wants that status.
export_as() {
    local status=0
    cat >a.play
    "$DANGERCLOSE" vectors "${@:2}" a.play >out 2>notes || status=$?
    cat notes
    ((status == $1))
}

# holds EXPRESSION: is true in Python of the one vector, v, that was written.
holds() {
    python3 -c 'import json, sys
[v] = map(json.loads, open("out", encoding="utf-8"))
assert eval(sys.argv[1]), v' "$1"
}

shipped_are_current() {
    local LC_ALL=C
    "$DANGERCLOSE" vectors "$top"/{data/rules,tests/scenarios}/*.play >fresh 2>notes
    "$DANGERCLOSE" vectors | cmp - fresh || { echo "run 'make vectors'" && false; }
    (($(wc -l <fresh) >= 250))
}

shipped_take_no_rules() {
    local status=0
    "$DANGERCLOSE" vectors --mode full >out 2>notes || status=$?
    ((status == 2)) && [[ ! -s out ]] && grep 'carry their own rules' notes
}

skips_the_game() {
    local statement
    for statement in 'move east' 'actor a kind=drowned' 'expect you at 4,4' 'expect you mana 0' \
        'expect no event burst' 'expect no event source=drowned' 'expect tile 1,1 zone=none'; do
        export_as 0 <<<$'scenario grid\n'"$statement"$'\nscenario plain\nexpect you hp 100'
        grep "^a.play:2: skipped 'grid'" notes
        holds 'v["name"] == "plain"'
    done
}

leaves_out_a_failure() {
    export_as 1 <<<$'scenario wrong\nexpect you hp 1\nscenario right\nexpect you hp 100'
    grep '^a.play:2: expected you hp = 1, found 100' notes
    holds 'v["name"] == "right"'
}

refuses() {
    export_as "$1" <<<"$3"
    grep "$2" notes && [[ ! -s out ]]
}

keeps_the_scripts_values() {
    export_as 0 <<<$'scenario x\nhit world you amount=5\nexpect you hp>3'
    holds 'v["steps"][1]["expect"][0]["that"] == [{"field": "hp", "op": ">", "value": 3}]'
}

carries_a_designers_rules() {
    cat >mine.yaml <<<'
settings: {friend_hit_gap: 2s}
statuses:
  hex: {type: debuff, duration: 3s, prevents: [haste]}'
    export_as 0 --rules mine.yaml --mode full <<<$'scenario x\nafflict you hex\nexpect you has hex'
    holds 'v["rules"]["settings"]["friend_hit_gap"] == 2000 and list(v["rules"]["modes"]) == ["full"]'
    holds 'list(v["rules"]["statuses"]) == ["haste", "hex"]'
}

forces_what_was_left_to_chance() {
    local seed count script=$'scenario x\nactor a\nhit you a status=blind chance=50\nexpect a has blind'
    for seed in {1..12}; do
        count=$("$DANGERCLOSE" run --seed "$seed" - <<<"$script" | grep -c '^not ok' || true)
        export_as "$count" --seed "$seed" <<<"$script"
        ((count == 1)) || holds 'v["steps"][0]["rolls"][0]["roll"] <= 50'
        echo "$count" >>counts
    done
    [[ $(sort -u counts | xargs) == '0 1' ]]
}

ends_a_check_at_any_statement() {
    export_as 0 <<<$'scenario x\nhit world you amount=1\nexpect event\nroll status 5\nexpect no event'
    holds '[step["do"] for step in v["steps"]] == ["hit", "check", "check"]'
}

survives_any_text() {
    export_as 0 <<'END'
scenario "q" \ é
actor "a \"b\" \\"
hit you "a \"b\" \\" amount=1 weapon="\"é\\"
expect event damage
END
    holds 'v["name"] == "\"q\" \\ \xe9" and v["actors"][1]["actor"] == "a \"b\" \\"'
    holds 'v["steps"][0]["weapon"] == "\"\xe9\\"'
    printf 'scenario x\nexpect you hp 100\n' >$'\xff\t.play'
    "$DANGERCLOSE" vectors $'\xff\t.play' >out
    holds 'v["file"].endswith(".play")'
}

check 'the shipped vectors are those of the scenarios, and at least 250' shipped_are_current
check 'the shipped vectors take no other rules' shipped_take_no_rules
check 'a scenario that needs the game is skipped with a note' skips_the_game
check 'a scenario that fails is left out' leaves_out_a_failure
check 'a scenario that expects nothing fails' refuses 1 'expects nothing' $'scenario x\nadvance 1s'
check 'a file with no scenario fails' refuses 1 'no scenario' '# empty'
check 'a mistake is bad input' refuses 2 "did you mean 'afflict'" $'scenario x\naflict you blind'
check "a check has the script's values, and no others" keeps_the_scripts_values
check "a designer's rules go into the vector" carries_a_designers_rules
check 'a roll that was left to chance is forced as it fell' forces_what_was_left_to_chance
check 'a statement with no step still ends a check' ends_a_check_at_any_statement
check 'quotes, backslashes and stray bytes leave the JSON whole' survives_any_text
finish
