#!/usr/bin/env bash
# The game installed as $1 works from any directory, on the data installed in $2. It is run in the
# build directory, with MAKE, and with a host's COMPILE command and LINK flags.
# shellcheck source=../tap.sh
source "$(dirname "$0")/../tap.sh"
build=$PWD
cd "$scratch" || exit

uses_installed_data() {
    diff -r --exclude scenarios "$top/data" "$2"
    [[ ! -e ${1%/*}/dangerclose-data ]]
}

exports_rules() {
    local compile link
    read -ra compile <<<"${COMPILE:?}"
    read -ra link <<<"${LINK:?}"
    printf '%s\n' 'mode: full' 'settings: {bleedout: 7s}' \
        'statuses: {rust: {type: debuff, duration: 4s, modifiers: {mana: -50%}}}' >tuned.yaml
    "$1" rules --rules tuned.yaml --format snapshot >rules.bin
    "$1" rules --rules tuned.yaml --format c >rules.h
    echo '#include "rules.h"
        const unsigned char *rules = dangerclose_rules;
        unsigned rules_size = sizeof dangerclose_rules;' >rules.c
    "${compile[@]}" "$top/tests/checks/tuned.c" rules.c "${link[@]}" -o tuned
    diff - <(./tuned <rules.bin) <<<'mode full, bleedout 7000, amends 1, no actor, added: tonic rust'
}

takes_a_prefix() {
    "$MAKE" -s -C "$build" install-data DESTDIR="$scratch/root" program_transform_name='s,^,my-,'
    find root -name dangerclose.6 -o -path '*/completions/dangerclose' | none
    [[ $(find root -path '*/man6/my-dangerclose.6') ]]
    # shellcheck source=../../src/app/completion/dangerclose
    source "$(find root -path '*/completions/my-dangerclose')"
    [[ $(complete -p) == 'complete -F _dangerclose my-dangerclose' ]]
}

check "a designer's rules load in a host, as they were tried" exports_rules "$1"
check "the manual and the completion take the program's prefix" takes_a_prefix
check 'all the data is installed, and no link to the source' uses_installed_data "$@"
check 'a bot plays the main campaign' "$1" simulate --games 1 --max-turns 100
check 'every campaign loads' "$1" check "$2"
check 'a sample rules file is found by name' "$1" rules --rules stendhal
check 'the shipped vectors are found' cmp <("$1" vectors) "$2/vectors.jsonl"
check 'the rules are listed' grep -q revive-bubble <("$1" show)
check 'the scenarios are installed, and pass' "$1" run "$2"/{rules,scenarios}/*.play
check 'the screen is drawn' "$1" run - <<<$'scenario x\ncampaign\nexpect screen contains "Quays"'
finish
