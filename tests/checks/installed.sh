#!/usr/bin/env bash
# The game installed as $1 works from any directory, on the data installed in $2.
# shellcheck source=../tap.sh
source "$(dirname "$0")/../tap.sh"
cd "$scratch" || exit

uses_installed_data() {
    diff -r "$top/data" "$2"
    [[ ! -e ${1%/*}/dangerclose-data ]]
}

check 'all the data is installed, and no link to the source' uses_installed_data "$@"
check 'a bot plays the main campaign' "$1" simulate --games 1 --max-turns 100
check 'every campaign loads' "$1" check "$2"
check 'a sample rules file is found by name' "$1" rules --rules stendhal
check 'the shipped vectors are found' cmp <("$1" vectors) "$2/vectors.jsonl"
check 'the screen is drawn' "$1" run - <<<$'scenario x\ncampaign\nexpect screen contains "Quays"'
finish
