#!/usr/bin/env bash
# Follows docs/extending.md: saves its mod and its script, and runs them.
# shellcheck source=tests/tap.sh
. "$(dirname "$0")/../tap.sh"
cd "$scratch" || exit

# The text of the guide's code blocks in one language.
blocks() {
    local fence='```'
    sed -n "/^$fence$1/,/^$fence\$/{/^$fence/!p}" "$top/docs/extending.md"
}

needs_the_mod() {
    local status=0
    "$DANGERCLOSE" run tar.play || status=$?
    ((status == 2))
}

bot_meets_it() {
    "$DANGERCLOSE" simulate --mod tar.yaml --campaign pitch --games 6 --audit --json | python3 -c '
import json, sys
never_met = sum(json.load(sys.stdin)["never_met"].values(), [])
assert not {"tar", "tarred", "caulker"} & set(never_met), never_met'
}

blocks yaml >tar.yaml
blocks play >tar.play
check "the guide's mod loads in every campaign" "$DANGERCLOSE" check tar.yaml
check "the guide's script passes" "$DANGERCLOSE" run --mod tar.yaml tar.play
check 'the script does not pass without the mod' needs_the_mod
check 'a bot meets the new status, grenade and creature' bot_meets_it
finish
