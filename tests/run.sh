#!/usr/bin/env bash
# `dangerclose run` from the outside: files, options and exit statuses.
# shellcheck source=tests/tap.sh
. "$(dirname "$0")/tap.sh"
cd "$scratch" || exit

printf 'scenario holds\nactor mara side=ally\nhit you mara amount=9\nexpect mara hp 100\n' >good.play
printf 'scenario does not hold\nexpect you hp 1\n' >false.play
printf 'scenario makes no sense\nwiat\n' >bad.play
printf 'mode: full\n' >full.yaml

exits() {
    local status=0
    "$DANGERCLOSE" run "${@:2}" >out 2>errors || status=$?
    test "$status" = "$1"
}

numbers_across_files() {
    exits 1 good.play false.play good.play
    test "$(grep -v '^#' out | cut -d- -f1 | tr -d '\n')" = '1..3ok 1 not ok 2 ok 3 '
}

reads_standard_input() {
    exits 0 - <good.play
    grep -q '^ok 1 - holds$' out
}

names_the_line() {
    exits 2 false.play bad.play
    grep -q "^bad.play:2: .*'wait'" errors
}

writes_events() {
    exits 0 --events log good.play
    grep -q '^{"time":0,"event":"blocked_friendly",.*}$' log
    "$DANGERCLOSE" run --events - good.play | grep -c '^{"time":0,'
    exits 2 --events missing/log good.play
    exits 2 --events false.play good.play
    grep -q scenario false.play
}

takes_rules() {
    exits 1 --rules full.yaml good.play
    exits 1 good.play --mode full
    exits 0 --rules full.yaml --mode siege good.play
    exits 2 --rules good.play good.play
}

finds_rules_beside_the_script() {
    mkdir elsewhere
    printf 'mode: off\n' >elsewhere/full.yaml
    printf 'scenario a\nrules full.yaml\nexpect run mode=off\n' >elsewhere/a.play
    exits 0 elsewhere/a.play
}

check 'scenarios are numbered across files, and a failure exits 1' numbers_across_files
check '- is standard input' reads_standard_input
check 'nonsense exits 2, with file and line' names_the_line
check 'a missing file exits 2' exits 2 good.play gone.play
check 'no file exits 2' exits 2
check '--events writes the log, and never over a script' writes_events
check '--rules and --mode hold for every scenario' takes_rules
check 'a rules file is looked for beside the script' finds_rules_beside_the_script
finish
