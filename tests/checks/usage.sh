#!/usr/bin/env bash
# The command line: help, and what is said about bad usage.
# shellcheck source=../tap.sh
source "$(dirname "$0")/../tap.sh"

# refuses TEXT ARGUMENT...: exits 2, with the text on standard error and nothing on standard output.
refuses() {
    local status=0
    "$DANGERCLOSE" "${@:2}" </dev/null >"$scratch/out" 2>"$scratch/err" || status=$?
    cat "$scratch/err"
    ((status == 2))
    grep -qF -e "$1" "$scratch/err"
    none <"$scratch/out"
}

prints() {
    [[ $("$DANGERCLOSE" "${@:2}") == *"$1"* ]]
}

reports_a_full_disk() {
    local status=0
    "$DANGERCLOSE" rules >/dev/full || status=$?
    ((status == 2))
}

for command in new continue tutorial puzzle range replay show run simulate rules check vectors; do
    check "$command has its own help" prints "Usage: dangerclose $command " "$command" --help
done
check '--version names the program' prints 'dangerclose 1.' --version
check 'a value may follow an equals sign' prints 'mode: full' rules --mode=full
check 'a mistyped command gets a suggestion' refuses "did you mean 'continue'" contineu
check 'a mistyped rule gets a suggestion' refuses "did you mean 'revive-bubble'" show revive-buble
check 'a word that names no rule finds those that speak of it' refuses '  hit-timer ' show fFriendHitTimer
check "a status's alias names its rule" refuses 'needs a terminal' show Toad
check 'a mistyped option gets a suggestion' refuses "did you mean '--seed'" new --sede 1
check "another command's option is refused" refuses '--jobs does not apply' new --jobs 2
check 'a missing value is refused' refuses '--seed needs a value' new --seed
check 'a negative seed is refused' refuses 'whole number' new --seed -1
check '--daily belongs to new' refuses '--daily does not apply' continue --daily
check 'a seed past 64 bits is refused' refuses 'whole number' new --seed 18446744073709551616
check 'a missing file name is refused' refuses 'usage: dangerclose replay' replay
check 'check sends a script to run' refuses "'dangerclose run' checks" check a.play
check 'a stray word is refused' refuses "unexpected argument 'now'" new now
check 'an escape in a word is not echoed' refuses "'?[2J'" new $'\e[2J'
check 'a mistyped mode gets a suggestion' refuses "did you mean 'siege'" new --mode seige
check 'a mistyped difficulty gets a suggestion' refuses "did you mean 'veteran'" new --difficulty vetran
check 'a mistyped theme gets a suggestion' refuses "did you mean 'light'" new --theme lihgt
check 'a missing data directory is named' refuses "$scratch/none" new --data "$scratch/none"
for command in '' new continue tutorial puzzle range; do
    check "${command:-the title} needs a terminal" refuses 'needs a terminal' ${command:+"$command"}
done
check 'output that cannot be written is an error' reports_a_full_disk
finish
